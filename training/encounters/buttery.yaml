# Labels for this scene are model-labelled.
title: "Rats in the castle buttery"
ruleset: "distances"
width: 5
features: ["corner", "wall", "doorway"]
monsters: "dm"
start: {"order": ["Hamish", "Calla", "Pomeroy", "Nuala"], "adjacent": [["Hamish", "Wererat 1"], ["Hamish", "Ochre Ooze"], ["Calla", "Wererat 2"], ["Pomeroy", "Giant Rat 1"]]}
creatures:
  - {"name": "Hamish", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["warden", "dwarf"], "powers": [
      {"name": "Warhammer", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Handaxe", "usage": "at-will", "action": "standard", "range": "ranged 5/10", "basic": true, "target": "one creature", "weapon": "handaxe", "attack": "+10 vs AC", "hit": "1d6+5 damage", "keywords": ["weapon"]},
      {"name": "Stone Grip", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "1d10+5 damage, and the target is slowed until the end of your next turn", "keywords": ["weapon"]},
      {"name": "Vine Yank", "usage": "at-will", "action": "standard", "range": "melee 2", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d8+5 damage, and you pull the target 1 square"},
      {"name": "Rockfall Ring", "usage": "encounter", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "attack": "+8 vs Fortitude", "hit": "1d10+5 damage, and the target is knocked prone"},
      {"name": "Glacier Maul", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "3d10+5 cold damage", "miss": "Half damage.", "keywords": ["weapon", "cold"]},
      {"name": "Oak Heart", "usage": "encounter", "action": "minor", "range": "ranged 5", "effect": "The target gains 5 temporary hit points.", "target": "you or one ally"}]}
  - {"name": "Calla", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["assassin", "tiefling"], "damage_taken": 30, "conditions": ["grabbed"], "powers": [
      {"name": "Shortsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "shortsword", "attack": "+10 vs AC", "hit": "1d6+4 damage", "keywords": ["weapon"]},
      {"name": "Hand Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "hand crossbow", "attack": "+10 vs AC", "hit": "1d6+4 damage", "keywords": ["weapon"]},
      {"name": "Quiet Cut", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "shortsword", "attack": "+10 vs AC", "hit": "1d6+7 damage", "keywords": ["weapon"]},
      {"name": "Nightshade Stab", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "shortsword", "attack": "+10 vs AC", "hit": "2d6+5 poison damage, and ongoing 5 poison damage (save ends)", "keywords": ["weapon", "poison"]},
      {"name": "Black Veil", "usage": "daily", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "3d6+5 psychic damage, and the target is blinded (save ends)", "miss": "Half damage.", "keywords": ["psychic"]},
      {"name": "Shade Hop", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points instead of your surge value.", "keywords": ["healing"]}]}
  - {"name": "Pomeroy", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["wizard", "human"], "powers": [
      {"name": "Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8 damage", "keywords": ["weapon"]},
      {"name": "Seeking Mote", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "target": "one creature", "attack": "+8 vs Reflex", "hit": "2d4+5 force damage", "keywords": ["force"]},
      {"name": "Candle Burst", "usage": "at-will", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Reflex", "hit": "1d6+5 fire damage", "keywords": ["fire"]},
      {"name": "Slamming Door", "usage": "at-will", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Fortitude", "hit": "1d6+5 thunder damage, and you push the target 2 squares", "keywords": ["thunder"]},
      {"name": "Dizzy Spell", "usage": "encounter", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "2d6+5 psychic damage, and the target is dazed until the end of your next turn", "keywords": ["psychic"]},
      {"name": "Freezing Fog", "usage": "daily", "action": "standard", "range": "area burst 2 within 10", "target": "each creature in the burst", "attack": "+8 vs Fortitude", "hit": "1d10+5 cold damage", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "keywords": ["cold", "zone"]},
      {"name": "Ward of Panes", "usage": "encounter", "action": "immediate interrupt", "range": "personal", "effect": "Trigger: an attack hits you. You gain a +4 power bonus to AC and Reflex until the end of your next turn."}]}
  - {"name": "Nuala", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["ardent", "half-elf"], "powers": [
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Sling", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "sling", "attack": "+10 vs AC", "hit": "1d6+1 damage", "keywords": ["weapon"]},
      {"name": "Rousing Thrust", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+5 damage, and one ally gains 3 temporary hit points", "keywords": ["weapon"]},
      {"name": "Unnerving Jab", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+5 damage, and the target takes a -2 penalty to AC until the end of your next turn", "keywords": ["weapon"]},
      {"name": "Surge of Hope", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "uses": 2, "keywords": ["healing"]},
      {"name": "Wave of Dread", "usage": "encounter", "action": "standard", "range": "close burst 2", "target": "each enemy in the burst", "attack": "+8 vs Will", "hit": "1d10+5 psychic damage, and you push the target 1 square", "keywords": ["psychic"]},
      {"name": "Shared Fury", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "spear", "attack": "+10 vs AC", "hit": "3d8+5 damage, and one ally gains a +2 power bonus to its next attack roll against the target", "miss": "Half damage.", "keywords": ["weapon"]}]}
  - {"name": "Wererat 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "skirmisher", "damage_taken": 30, "powers": [
      {"name": "Shortsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "shortsword", "attack": "+10 vs AC", "hit": "1d6+6 damage", "keywords": ["weapon"]},
      {"name": "Filthy Bite", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d6+4 damage, and ongoing 5 damage (save ends)"}]}
  - {"name": "Wererat 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "skirmisher", "powers": [
      {"name": "Shortsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "shortsword", "attack": "+10 vs AC", "hit": "1d6+6 damage", "keywords": ["weapon"]},
      {"name": "Filthy Bite", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d6+4 damage, and ongoing 5 damage (save ends)"}]}
  - {"name": "Wererat 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "skirmisher", "conditions": ["prone"], "powers": [
      {"name": "Shortsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "shortsword", "attack": "+10 vs AC", "hit": "1d6+6 damage", "keywords": ["weapon"]},
      {"name": "Filthy Bite", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d6+4 damage, and ongoing 5 damage (save ends)"}]}
  - {"name": "Giant Rat 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "powers": [
      {"name": "Gnaw", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "4 damage"}]}
  - {"name": "Giant Rat 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "powers": [
      {"name": "Gnaw", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "4 damage"}]}
  - {"name": "Giant Rat 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "powers": [
      {"name": "Gnaw", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "4 damage"}]}
  - {"name": "Giant Rat 4", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "powers": [
      {"name": "Gnaw", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "4 damage"}]}
  - {"name": "Goblin Cook 1", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "size": "small", "powers": [
      {"name": "Thrown Cleaver", "usage": "at-will", "action": "standard", "range": "ranged 5/10", "basic": true, "target": "one creature", "weapon": "cleaver", "attack": "+10 vs AC", "hit": "1d6+6 damage", "keywords": ["weapon"]},
      {"name": "Scalding Pot", "usage": "encounter", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Reflex", "hit": "2d6+3 fire damage", "keywords": ["fire"]}]}
  - {"name": "Goblin Cook 2", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "size": "small", "conditions": ["dazed"], "powers": [
      {"name": "Thrown Cleaver", "usage": "at-will", "action": "standard", "range": "ranged 5/10", "basic": true, "target": "one creature", "weapon": "cleaver", "attack": "+10 vs AC", "hit": "1d6+6 damage", "keywords": ["weapon"]},
      {"name": "Scalding Pot", "usage": "encounter", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Reflex", "hit": "2d6+3 fire damage", "keywords": ["fire"]}]}
  - {"name": "Ochre Ooze", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "brute", "size": "large", "powers": [
      {"name": "Pseudopod", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "2d6+5 acid damage", "keywords": ["acid"]},
      {"name": "Acid Splatter", "usage": "recharge 5", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "attack": "+8 vs Reflex", "hit": "1d8+5 acid damage", "keywords": ["acid"]}]}
  - {"name": "Piper Grell", "side": "foes", "level": 5, "pronouns": "he", "hp": 110, "aliases": ["piper"], "role": "controller", "rank": "elite", "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d4+5 damage", "keywords": ["weapon"]},
      {"name": "Shrill Note", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "2d6+4 thunder damage", "keywords": ["thunder"]},
      {"name": "Maddening Reel", "usage": "recharge 5", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Will", "hit": "2d6+3 psychic damage, and you slide the target 2 squares", "keywords": ["psychic"]}]}
