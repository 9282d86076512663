# Invented for typed-c4. Labels are model-labelled.
title: Lights on the peat moor
ruleset: bands
bands: [{"name": "standing stones", "cover": true}, {"name": "heather"}, {"name": "peat cuttings", "difficult": true}, {"name": "plank walkway"}, {"name": "black mire", "difficult": true}, {"name": "reed beds", "cover": true}, {"name": "shepherd's hut", "cover": true}]
monsters: dm
start: {"order": ["Ansgar", "Elspeth", "Kestrel", "Mungo", "Jory"], "adjacent": [["Ansgar", "Bog Mummy 1"], ["Ansgar", "Moss Troll"], ["Kestrel", "Bog Mummy 2"], ["Kestrel", "Marsh Wisp 1"]]}
creatures:
  - {"name": "Ansgar", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["warden", "goliath"], "band": 4, "powers": [
      {"name": "Warpick", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "pick", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Nature's Glare", "usage": "at-will", "action": "free", "range": "close burst 1", "effect": "The target is marked until the end of your next turn."},
      {"name": "Root Strike", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "pick", "attack": "+10 vs AC", "hit": "1d8+4 damage, and the target is slowed (save ends)", "keywords": ["weapon"]},
      {"name": "Stoneskin Blow", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "pick", "attack": "+10 vs AC", "hit": "1d8+4 damage, and you gain 5 temporary hit points", "keywords": ["weapon"]},
      {"name": "Quaking Stomp", "usage": "encounter", "action": "standard", "range": "close burst 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 thunder damage, and the target is knocked prone", "target": "each enemy in the burst", "keywords": ["thunder"]},
      {"name": "Avalanche Fist", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "pick", "attack": "+10 vs AC", "hit": "3d8+4 damage, and you push the target 2 squares", "keywords": ["weapon"]}]}
  - {"name": "Elspeth", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["invoker", "deva"], "band": 2, "powers": [
      {"name": "Rod", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "rod", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Sun Splinter", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "attack": "+8 vs Reflex", "hit": "1d8+4 radiant damage", "keywords": ["radiant"]},
      {"name": "Forked Decree", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Fortitude", "hit": "1d8+4 lightning damage", "target": "one or two creatures", "keywords": ["lightning"]},
      {"name": "Voice of Doom", "usage": "encounter", "action": "standard", "range": "close blast 5", "attack": "+8 vs Will", "hit": "1d8+4 psychic damage, and the target is dazed (save ends)", "target": "each enemy in the blast", "keywords": ["psychic"]},
      {"name": "Burning Psalm", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "hit": "2d8+4 fire damage", "target": "each enemy in the burst", "keywords": ["fire", "zone"]},
      {"name": "Guarding Sigil", "usage": "encounter", "action": "minor", "range": "ranged 10", "effect": "The target gains a +2 power bonus to AC until the end of your next turn.", "target": "you or one ally"}]}
  - {"name": "Kestrel", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["avenger", "elf"], "band": 3, "damage_taken": 31, "powers": [
      {"name": "Falchion", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "falchion", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Sworn Prey", "usage": "at-will", "action": "minor", "range": "ranged 10", "effect": "The target is your quarry until the end of the encounter. Once per round, you deal 1d6 extra damage to your quarry."},
      {"name": "Hounding Cut", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "falchion", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Beckoning Light", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "1d8+4 radiant damage, and you pull the target 2 squares", "keywords": ["radiant"]},
      {"name": "Last Rites", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "falchion", "attack": "+10 vs AC", "hit": "4d8+4 damage", "keywords": ["weapon"]},
      {"name": "Veil Step", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
  - {"name": "Mungo", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["artificer", "gnome"], "band": 2, "conditions": ["prone"], "powers": [
      {"name": "Wrench", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "wrench", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 15", "basic": true, "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Fizzing Flask", "usage": "at-will", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "hit": "1d8+4 acid damage", "target": "each enemy in the burst", "keywords": ["acid"]},
      {"name": "Restorative Tonic", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "keywords": ["healing"]},
      {"name": "Magnet Bolt", "usage": "encounter", "action": "standard", "range": "ranged 15", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "2d8+4 force damage, and you slide the target 2 squares", "keywords": ["weapon", "force"]},
      {"name": "Clockwork Bomb", "usage": "daily", "action": "standard", "range": "area burst 2 within 10", "attack": "+8 vs Reflex", "hit": "3d8+4 thunder damage", "target": "each enemy in the burst", "keywords": ["thunder"]}]}
  - {"name": "Jory", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["sorcerer", "human"], "band": 1, "powers": [
      {"name": "Knife", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "knife", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Wild Spark", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "attack": "+8 vs Reflex", "hit": "1d8+4 lightning damage", "keywords": ["lightning"]},
      {"name": "Frost Breath", "usage": "at-will", "action": "standard", "range": "close blast 3", "attack": "+8 vs Fortitude", "hit": "1d8+4 cold damage", "target": "each enemy in the blast", "keywords": ["cold"]},
      {"name": "Comet Fall", "usage": "daily", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "3d8+4 fire damage, and ongoing 5 fire damage (save ends)", "keywords": ["fire"]},
      {"name": "Gust Shield", "usage": "encounter", "action": "immediate interrupt", "range": "personal", "effect": "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points.", "keywords": ["healing"]}]}
  - {"name": "Bog Mummy 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "band": 4, "powers": [
      {"name": "Slam", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Peat Embrace", "usage": "recharge 5", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and the target is grabbed"}]}
  - {"name": "Bog Mummy 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "band": 3, "powers": [
      {"name": "Slam", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Peat Embrace", "usage": "recharge 5", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and the target is grabbed"}]}
  - {"name": "Bog Mummy 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "band": 5, "damage_taken": 31, "powers": [
      {"name": "Slam", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Peat Embrace", "usage": "recharge 5", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and the target is grabbed"}]}
  - {"name": "Marsh Wisp 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "band": 3, "role": "lurker", "powers": [
      {"name": "Shock", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+8 vs Reflex", "hit": "1d8+4 lightning damage", "keywords": ["lightning"]},
      {"name": "False Lantern", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 damage, and you pull the target 2 squares"}]}
  - {"name": "Marsh Wisp 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "band": 6, "role": "lurker", "powers": [
      {"name": "Shock", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+8 vs Reflex", "hit": "1d8+4 lightning damage", "keywords": ["lightning"]},
      {"name": "False Lantern", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 damage, and you pull the target 2 squares"}]}
  - {"name": "Fen Toad 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 5, "role": "minion", "powers": [
      {"name": "Tongue", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Fen Toad 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 5, "role": "minion", "powers": [
      {"name": "Tongue", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Fen Toad 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 5, "role": "minion", "powers": [
      {"name": "Tongue", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Moss Troll", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 4, "size": "large", "role": "brute", "powers": [
      {"name": "Claw", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "attack": "+10 vs AC", "hit": "2d8+4 damage"},
      {"name": "Mud Clod", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Flailing Arms", "usage": "recharge 5", "action": "standard", "range": "close burst 2", "attack": "+10 vs AC", "hit": "1d8+4 damage, and you push the target 2 squares", "target": "each enemy in the burst"}]}
  - {"name": "Granny Sedge", "side": "foes", "level": 5, "pronouns": "she", "hp": 110, "aliases": ["hag"], "band": 6, "rank": "elite", "role": "controller", "powers": [
      {"name": "Nails", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Withering Stare", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 necrotic damage, and the target is weakened (save ends)", "keywords": ["necrotic"]},
      {"name": "Midge Cloud", "usage": "recharge 5", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Fortitude", "hit": "1d8+4 poison damage", "target": "each enemy in the burst", "keywords": ["poison"]}]}
