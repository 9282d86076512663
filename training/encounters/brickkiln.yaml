# Labels for this scene are model-labelled.
title: "Ash at the brick kilns"
ruleset: "bands"
bands: [{"name": "clay pit", "difficult": true}, {"name": "drying racks", "cover": true}, {"name": "kiln"}, {"name": "loading yard"}, {"name": "brick stacks", "cover": true}, {"name": "towpath"}]
monsters: "dm"
start: {"order": ["Hedda", "Ivo", "Orsolya", "Corwin"], "adjacent": [["Hedda", "Hobgoblin Guard 1"], ["Hedda", "Hobgoblin Guard 2"], ["Corwin", "Guard Drake 1"], ["Orsolya", "Bugbear"]]}
creatures:
  - {"name": "Hedda", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["fighter", "goliath"], "band": 4, "powers": [
      {"name": "Battleaxe", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "battleaxe", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Javelin", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "javelin", "attack": "+10 vs AC", "hit": "1d6+5 damage", "keywords": ["weapon"]},
      {"name": "Crowding Blow", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "battleaxe", "attack": "+10 vs AC", "hit": "1d10+5 damage, and you push the target 1 square", "keywords": ["weapon"]},
      {"name": "Hamstring Chop", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "battleaxe", "attack": "+10 vs AC", "hit": "1d10+3 damage, and the target is slowed until the end of your next turn", "keywords": ["weapon"]},
      {"name": "Reaping Circle", "usage": "encounter", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "weapon": "battleaxe", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Timber Fall", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "battleaxe", "attack": "+10 vs AC", "hit": "2d10+5 damage, and the target is knocked prone", "keywords": ["weapon"]},
      {"name": "Mountain Splitter", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "battleaxe", "attack": "+10 vs AC", "hit": "3d10+5 damage", "miss": "Half damage.", "keywords": ["weapon"]}]}
  - {"name": "Ivo", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["wizard", "gnome"], "size": "small", "band": 5, "powers": [
      {"name": "Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8 damage", "keywords": ["weapon"]},
      {"name": "Force Dart", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "target": "one creature", "attack": "+8 vs Reflex", "hit": "2d4+5 force damage", "keywords": ["force"]},
      {"name": "Ember Bloom", "usage": "at-will", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Reflex", "hit": "1d6+5 fire damage", "keywords": ["fire"]},
      {"name": "Rime Needle", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d6+5 cold damage, and the target is slowed until the end of your next turn", "keywords": ["cold"]},
      {"name": "Gale Clap", "usage": "encounter", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Fortitude", "hit": "2d6+5 thunder damage, and you push the target 2 squares", "keywords": ["thunder"]},
      {"name": "Acid Mist", "usage": "daily", "action": "standard", "range": "area burst 2 within 10", "target": "each creature in the burst", "attack": "+8 vs Fortitude", "hit": "1d10+5 acid damage", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "keywords": ["acid", "zone"]},
      {"name": "Blink Away", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]},
      {"name": "Glass Ward", "usage": "encounter", "action": "immediate interrupt", "range": "personal", "effect": "Trigger: an attack hits you. You gain a +4 power bonus to AC and Reflex until the end of your next turn."}]}
  - {"name": "Orsolya", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["cleric", "dwarf"], "band": 4, "powers": [
      {"name": "Mace", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "mace", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Guiding Ray", "usage": "at-will", "action": "standard", "range": "ranged 5", "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d8+5 radiant damage, and one ally gains a +2 power bonus to its next attack roll against the target", "keywords": ["radiant"]},
      {"name": "Shepherd's Rod", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "mace", "attack": "+10 vs AC", "hit": "1d8+4 damage, and one ally gains 3 temporary hit points", "keywords": ["weapon"]},
      {"name": "Mending Prayer", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "uses": 2, "keywords": ["healing"]},
      {"name": "Voice of Awe", "usage": "encounter", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "2d6+5 psychic damage, and the target is dazed until the end of your next turn", "keywords": ["psychic"]},
      {"name": "Noonday Flare", "usage": "daily", "action": "standard", "range": "close burst 2", "target": "each enemy in the burst", "attack": "+8 vs Will", "hit": "2d8+5 radiant damage", "miss": "Half damage.", "keywords": ["radiant"]}]}
  - {"name": "Corwin", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["rogue", "elf"], "band": 5, "damage_taken": 30, "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d4+4 damage", "keywords": ["weapon"]},
      {"name": "Hand Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "hand crossbow", "attack": "+10 vs AC", "hit": "1d6+4 damage", "keywords": ["weapon"]},
      {"name": "Rib Tickler", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "dagger", "attack": "+8 vs Reflex", "hit": "1d4+6 damage", "keywords": ["weapon"]},
      {"name": "Eye Gouge", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "dagger", "attack": "+10 vs AC", "hit": "2d4+6 damage, and the target is blinded until the end of your next turn", "keywords": ["weapon"]},
      {"name": "Open Vein", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "dagger", "attack": "+10 vs AC", "hit": "3d4+6 damage, and ongoing 5 damage (save ends)", "miss": "Half damage.", "keywords": ["weapon"]},
      {"name": "Quick Roll", "usage": "encounter", "action": "move", "range": "personal", "effect": "You shift 3 squares."},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points instead of your surge value.", "keywords": ["healing"]}]}
  - {"name": "Hobgoblin Guard 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "band": 4, "powers": [
      {"name": "Flail", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "flail", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Shield Slam", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d10+5 damage, and the target is knocked prone"}]}
  - {"name": "Hobgoblin Guard 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "band": 4, "damage_taken": 30, "powers": [
      {"name": "Flail", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "flail", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Shield Slam", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d10+5 damage, and the target is knocked prone"}]}
  - {"name": "Hobgoblin Guard 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "band": 3, "powers": [
      {"name": "Flail", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "flail", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Shield Slam", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d10+5 damage, and the target is knocked prone"}]}
  - {"name": "Goblin Slinger 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "artillery", "size": "small", "band": 2, "powers": [
      {"name": "Sling", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "sling", "attack": "+10 vs AC", "hit": "1d6+6 damage", "keywords": ["weapon"]},
      {"name": "Knife", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "knife", "attack": "+10 vs AC", "hit": "1d4+3 damage", "keywords": ["weapon"]},
      {"name": "Fire Pot", "usage": "encounter", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Reflex", "hit": "2d6+3 fire damage", "keywords": ["fire"]}]}
  - {"name": "Goblin Slinger 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "artillery", "size": "small", "band": 2, "powers": [
      {"name": "Sling", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "sling", "attack": "+10 vs AC", "hit": "1d6+6 damage", "keywords": ["weapon"]},
      {"name": "Knife", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "knife", "attack": "+10 vs AC", "hit": "1d4+3 damage", "keywords": ["weapon"]},
      {"name": "Fire Pot", "usage": "encounter", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Reflex", "hit": "2d6+3 fire damage", "keywords": ["fire"]}]}
  - {"name": "Guard Drake 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "skirmisher", "band": 5, "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "1d10+5 damage"}]}
  - {"name": "Guard Drake 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "skirmisher", "band": 3, "conditions": ["prone"], "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "1d10+5 damage"}]}
  - {"name": "Bugbear", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "brute", "size": "large", "band": 4, "powers": [
      {"name": "Morningstar", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "morningstar", "attack": "+10 vs AC", "hit": "2d8+5 damage", "keywords": ["weapon"]},
      {"name": "Skull Rattler", "usage": "recharge 5", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "attack": "+8 vs Fortitude", "hit": "2d6+5 damage, and the target is dazed until the end of your next turn"}]}
  - {"name": "Warcaster Zul", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["warcaster"], "role": "controller", "band": 3, "powers": [
      {"name": "Rod", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "rod", "attack": "+10 vs AC", "hit": "1d6+4 damage", "keywords": ["weapon"]},
      {"name": "Shock Lash", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Reflex", "hit": "2d6+4 lightning damage", "keywords": ["lightning"]},
      {"name": "Force Wave", "usage": "recharge 5", "action": "standard", "range": "close blast 5", "target": "each creature in the blast", "attack": "+8 vs Fortitude", "hit": "2d6+4 force damage, and you push the target 2 squares", "keywords": ["force"]}]}
