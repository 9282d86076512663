# Invented for typed-c8. Labels are model-labelled.
title: Last night at the playhouse
ruleset: distances
features: [corner, wall, doorway]
monsters: dm
start: {"order": ["Maud", "Emeric", "Wisteria", "Hob", "Skarn"], "adjacent": [["Maud", "Marionette 1"], ["Maud", "Marionette 2"], ["Emeric", "Gargoyle"], ["Wisteria", "Masked Cultist 1"]]}
creatures:
  - {"name": "Maud", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["paladin", "dwarf"], "powers": [
      {"name": "Battleaxe", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "axe", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Throwing Axe", "usage": "at-will", "action": "standard", "range": "ranged 5", "basic": true, "weapon": "throwing axe", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Solemn Challenge", "usage": "at-will", "action": "minor", "range": "ranged 5", "effect": "The target is marked until the end of your next turn."},
      {"name": "Lantern Strike", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "axe", "attack": "+10 vs AC", "hit": "1d8+4 radiant damage", "keywords": ["weapon", "radiant"]},
      {"name": "Humbling Smite", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "axe", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is knocked prone", "keywords": ["weapon"]},
      {"name": "Ring of Oaths", "usage": "daily", "action": "standard", "range": "close burst 1", "weapon": "axe", "attack": "+10 vs AC", "hit": "2d8+4 radiant damage", "target": "each enemy in the burst", "keywords": ["weapon", "radiant"]},
      {"name": "Mercy's Touch", "usage": "daily", "action": "minor", "range": "melee 1", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally", "keywords": ["healing"]}]}
  - {"name": "Emeric", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["monk", "human"], "damage_taken": 31, "conditions": ["prone"], "powers": [
      {"name": "Open Palm", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "unarmed", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Darts", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "dart", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Tiger Rake", "usage": "at-will", "action": "standard", "range": "melee 1", "attack": "+8 vs Reflex", "hit": "1d8+4 damage"},
      {"name": "Gale Kick", "usage": "encounter", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "2d8+4 damage, and you push the target 2 squares"},
      {"name": "Hundred Hands", "usage": "daily", "action": "standard", "range": "close blast 3", "attack": "+8 vs Reflex", "hit": "3d8+4 damage", "target": "each enemy in the blast"},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points.", "keywords": ["healing"]}]}
  - {"name": "Wisteria", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["wizard", "eladrin"], "powers": [
      {"name": "Wand Poke", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Prism Ray", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "attack": "+8 vs Reflex", "hit": "1d8+4 radiant damage", "keywords": ["radiant"]},
      {"name": "Phantom Knives", "usage": "at-will", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Will", "hit": "1d8+4 psychic damage", "target": "each enemy in the burst", "keywords": ["psychic"]},
      {"name": "Drowsy Charm", "usage": "encounter", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 damage, and the target is dazed (save ends)"},
      {"name": "Flame Fan", "usage": "encounter", "action": "standard", "range": "close blast 3", "attack": "+8 vs Reflex", "hit": "2d8+4 fire damage", "target": "each enemy in the blast", "keywords": ["fire"]},
      {"name": "Web of Shadows", "usage": "daily", "action": "standard", "range": "area burst 2 within 10", "attack": "+8 vs Reflex", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "hit": "1d8+4 necrotic damage", "target": "each enemy in the burst", "keywords": ["necrotic", "zone"]},
      {"name": "Twilight Step", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
  - {"name": "Hob", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["bard", "halfling"], "conditions": ["immobilized"], "powers": [
      {"name": "Rapier", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "rapier", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Shortbow", "usage": "at-will", "action": "standard", "range": "ranged 15", "basic": true, "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Heckle", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 psychic damage", "keywords": ["psychic"]},
      {"name": "Encore", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "keywords": ["healing"]},
      {"name": "Cymbal Crash", "usage": "encounter", "action": "standard", "range": "close burst 2", "attack": "+8 vs Fortitude", "hit": "1d8+4 thunder damage", "target": "each enemy in the burst", "keywords": ["thunder"]},
      {"name": "Showstopper", "usage": "daily", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "3d8+4 psychic damage, and the target is stunned (save ends)", "keywords": ["psychic"]}]}
  - {"name": "Skarn", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["barbarian", "minotaur"], "powers": [
      {"name": "Greatsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "greatsword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Reckless Hew", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "greatsword", "attack": "+10 vs AC", "hit": "2d8+4 damage", "keywords": ["weapon"]},
      {"name": "Horn Toss", "usage": "encounter", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and you slide the target 2 squares"},
      {"name": "Double Cleaver", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "greatsword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "target": "one or two creatures", "keywords": ["weapon"]},
      {"name": "Thunderhoof Rage", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "greatsword", "attack": "+10 vs AC", "hit": "3d8+4 thunder damage", "keywords": ["weapon", "thunder"]}]}
  - {"name": "Marionette 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["puppet"], "damage_taken": 31, "powers": [
      {"name": "Wooden Sword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Tangling Strings", "usage": "recharge 5", "action": "standard", "range": "ranged 5", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is immobilized (save ends)"}]}
  - {"name": "Marionette 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["puppet"], "powers": [
      {"name": "Wooden Sword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Tangling Strings", "usage": "recharge 5", "action": "standard", "range": "ranged 5", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is immobilized (save ends)"}]}
  - {"name": "Marionette 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["puppet"], "powers": [
      {"name": "Wooden Sword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Tangling Strings", "usage": "recharge 5", "action": "standard", "range": "ranged 5", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is immobilized (save ends)"}]}
  - {"name": "Masked Cultist 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Hissed Hex", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 necrotic damage", "keywords": ["necrotic"]}]}
  - {"name": "Masked Cultist 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "conditions": ["dazed"], "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Hissed Hex", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 necrotic damage", "keywords": ["necrotic"]}]}
  - {"name": "Masked Chorister 1", "side": "foes", "level": 5, "pronouns": "she", "hp": 1, "role": "minion", "powers": [
      {"name": "Shriek", "usage": "at-will", "action": "standard", "range": "ranged 5", "basic": true, "attack": "+8 vs Fortitude", "hit": "1d8+4 thunder damage", "keywords": ["thunder"]}]}
  - {"name": "Masked Chorister 2", "side": "foes", "level": 5, "pronouns": "she", "hp": 1, "role": "minion", "powers": [
      {"name": "Shriek", "usage": "at-will", "action": "standard", "range": "ranged 5", "basic": true, "attack": "+8 vs Fortitude", "hit": "1d8+4 thunder damage", "keywords": ["thunder"]}]}
  - {"name": "Masked Chorister 3", "side": "foes", "level": 5, "pronouns": "she", "hp": 1, "role": "minion", "powers": [
      {"name": "Shriek", "usage": "at-will", "action": "standard", "range": "ranged 5", "basic": true, "attack": "+8 vs Fortitude", "hit": "1d8+4 thunder damage", "keywords": ["thunder"]}]}
  - {"name": "Masked Chorister 4", "side": "foes", "level": 5, "pronouns": "she", "hp": 1, "role": "minion", "powers": [
      {"name": "Shriek", "usage": "at-will", "action": "standard", "range": "ranged 5", "basic": true, "attack": "+8 vs Fortitude", "hit": "1d8+4 thunder damage", "keywords": ["thunder"]}]}
  - {"name": "Gargoyle", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "size": "large", "powers": [
      {"name": "Talons", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "2d8+4 damage"},
      {"name": "Wing Buffet", "usage": "recharge 5", "action": "standard", "range": "close burst 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and you push the target 2 squares", "target": "each enemy in the burst"}]}
  - {"name": "The Director", "side": "foes", "level": 5, "pronouns": "he", "hp": 110, "aliases": ["ghost", "phantom"], "rank": "elite", "role": "controller", "powers": [
      {"name": "Chill Touch", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+8 vs Fortitude", "hit": "1d8+4 cold damage", "keywords": ["cold"]},
      {"name": "Stage Fright", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 psychic damage, and you push the target 2 squares", "keywords": ["psychic"]},
      {"name": "Falling Scenery", "usage": "recharge 5", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "hit": "2d8+4 damage, and the target is knocked prone", "target": "each enemy in the burst"}]}
