# Labels for this scene are model-labelled.
title: "Ambush at the eel weir"
ruleset: "bands"
bands: [{"name": "reeds", "cover": true, "difficult": true}, {"name": "mudflat", "difficult": true}, {"name": "weir"}, {"name": "jetty"}, {"name": "smoke hut", "cover": true}, {"name": "village green"}]
monsters: "dm"
start: {"order": ["Ulka", "Perrin", "Nim", "Tavi"], "adjacent": [["Ulka", "Lizardfolk Hunter 1"], ["Ulka", "Crocodile"], ["Perrin", "Lizardfolk Hunter 2"], ["Tavi", "Giant Frog 1"]]}
creatures:
  - {"name": "Ulka", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["barbarian", "half-orc"], "band": 4, "damage_taken": 30, "powers": [
      {"name": "Greatsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "greatsword", "attack": "+10 vs AC", "hit": "1d10+6 damage", "keywords": ["weapon"]},
      {"name": "Handaxe", "usage": "at-will", "action": "standard", "range": "ranged 5/10", "basic": true, "target": "one creature", "weapon": "handaxe", "attack": "+10 vs AC", "hit": "1d6+5 damage", "keywords": ["weapon"]},
      {"name": "Howling Hack", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "greatsword", "attack": "+10 vs AC", "hit": "2d8+6 damage", "keywords": ["weapon"]},
      {"name": "Bowl Over", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "greatsword", "attack": "+10 vs AC", "hit": "2d10+6 damage, and the target is knocked prone", "keywords": ["weapon"]},
      {"name": "Steel Cyclone", "usage": "encounter", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "weapon": "greatsword", "attack": "+10 vs AC", "hit": "1d10+6 damage", "keywords": ["weapon"]},
      {"name": "Red Bear Rage", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "greatsword", "attack": "+10 vs AC", "hit": "3d10+6 damage, and you gain 5 temporary hit points", "miss": "Half damage.", "keywords": ["weapon"]}]}
  - {"name": "Perrin", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["swordmage", "genasi"], "band": 4, "powers": [
      {"name": "Broadsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "broadsword", "attack": "+10 vs AC", "hit": "1d10+4 damage", "keywords": ["weapon"]},
      {"name": "Binding Aegis", "usage": "at-will", "action": "minor", "range": "ranged 2", "effect": "The target is marked until the end of your next turn."},
      {"name": "Cinder Edge", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "broadsword", "attack": "+10 vs AC", "hit": "1d10+5 fire damage", "keywords": ["weapon", "fire"]},
      {"name": "Static Tether", "usage": "at-will", "action": "standard", "range": "ranged 3", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d6+5 lightning damage, and you pull the target 2 squares", "keywords": ["lightning"]},
      {"name": "Frost Arc", "usage": "encounter", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Reflex", "hit": "2d6+5 cold damage, and the target is slowed until the end of your next turn", "keywords": ["cold"]},
      {"name": "Etching Blade", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "broadsword", "attack": "+10 vs AC", "hit": "2d10+5 acid damage, and ongoing 5 acid damage (save ends)", "miss": "Half damage.", "keywords": ["weapon", "acid"]},
      {"name": "Rune Parry", "usage": "encounter", "action": "immediate interrupt", "range": "personal", "effect": "Trigger: an attack hits you. You gain a +4 power bonus to AC and Reflex until the end of your next turn."}]}
  - {"name": "Nim", "side": "party", "level": 5, "pronouns": "they", "hp": 50, "aliases": ["druid", "elf"], "band": 5, "powers": [
      {"name": "Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8+1 damage", "keywords": ["weapon"]},
      {"name": "Briar Dart", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d8+5 damage, and you slide the target 1 square"},
      {"name": "Hailstones", "usage": "at-will", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Fortitude", "hit": "1d6+5 cold damage", "keywords": ["cold"]},
      {"name": "Sky Spear", "usage": "encounter", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Reflex", "hit": "2d8+5 lightning damage, and the target is dazed until the end of your next turn", "keywords": ["lightning"]},
      {"name": "Midge Cloud", "usage": "daily", "action": "standard", "range": "area burst 2 within 10", "target": "each creature in the burst", "attack": "+8 vs Fortitude", "hit": "1d10+5 poison damage", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "keywords": ["poison", "zone"]},
      {"name": "Oakflesh", "usage": "encounter", "action": "minor", "range": "ranged 5", "effect": "The target gains 5 temporary hit points.", "target": "you or one ally"}]}
  - {"name": "Tavi", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["artificer", "gnome"], "size": "small", "band": 5, "powers": [
      {"name": "Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "basic": true, "target": "one creature", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Hammer", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "hammer", "attack": "+10 vs AC", "hit": "1d6+1 damage", "keywords": ["weapon"]},
      {"name": "Tracer Bolt", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "target": "one creature", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+5 damage, and one ally gains a +2 power bonus to its next attack roll against the target", "keywords": ["weapon"]},
      {"name": "Boom Flask", "usage": "encounter", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Fortitude", "hit": "2d6+5 thunder damage, and you push the target 1 square", "keywords": ["thunder"]},
      {"name": "Tonic Spray", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "uses": 2, "keywords": ["healing"]},
      {"name": "Glue Bomb", "usage": "daily", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Reflex", "hit": "2d8+5 damage, and the target is immobilized (save ends)", "miss": "Half damage."},
      {"name": "Spring Boots", "usage": "encounter", "action": "move", "range": "personal", "effect": "You shift 3 squares."}]}
  - {"name": "Lizardfolk Hunter 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "skirmisher", "band": 4, "powers": [
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Javelin", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "javelin", "attack": "+10 vs AC", "hit": "1d6+6 damage", "keywords": ["weapon"]},
      {"name": "Tail Sweep", "usage": "recharge 5", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is knocked prone"}]}
  - {"name": "Lizardfolk Hunter 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "skirmisher", "band": 4, "conditions": ["dazed"], "powers": [
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Javelin", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "javelin", "attack": "+10 vs AC", "hit": "1d6+6 damage", "keywords": ["weapon"]},
      {"name": "Tail Sweep", "usage": "recharge 5", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is knocked prone"}]}
  - {"name": "Lizardfolk Hunter 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "skirmisher", "band": 3, "powers": [
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Javelin", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "javelin", "attack": "+10 vs AC", "hit": "1d6+6 damage", "keywords": ["weapon"]},
      {"name": "Tail Sweep", "usage": "recharge 5", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is knocked prone"}]}
  - {"name": "Bullywug Darter 1", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "band": 2, "powers": [
      {"name": "Blowgun", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "blowgun", "attack": "+10 vs AC", "hit": "1d6+6 poison damage", "keywords": ["weapon", "poison"]},
      {"name": "Croak", "usage": "encounter", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Fortitude", "hit": "2d6+3 thunder damage", "keywords": ["thunder"]}]}
  - {"name": "Bullywug Darter 2", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "band": 1, "damage_taken": 30, "powers": [
      {"name": "Blowgun", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "blowgun", "attack": "+10 vs AC", "hit": "1d6+6 poison damage", "keywords": ["weapon", "poison"]},
      {"name": "Croak", "usage": "encounter", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Fortitude", "hit": "2d6+3 thunder damage", "keywords": ["thunder"]}]}
  - {"name": "Crocodile", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["croc"], "role": "brute", "size": "large", "band": 4, "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "2d8+5 damage, and the target is grabbed"},
      {"name": "Death Roll", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "3d8+5 damage, and the target is knocked prone"}]}
  - {"name": "Giant Frog 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "band": 5, "powers": [
      {"name": "Tongue", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "5 damage"}]}
  - {"name": "Giant Frog 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "band": 3, "powers": [
      {"name": "Tongue", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "5 damage"}]}
  - {"name": "Giant Frog 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "band": 3, "powers": [
      {"name": "Tongue", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "5 damage"}]}
  - {"name": "Marsh Mystic", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "controller", "band": 2, "powers": [
      {"name": "Bone Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Leech Bolt", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "2d6+4 necrotic damage", "keywords": ["necrotic"]},
      {"name": "Sucking Mud", "usage": "recharge 5", "action": "standard", "range": "area burst 2 within 10", "target": "each creature in the burst", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is immobilized (save ends)"}]}
