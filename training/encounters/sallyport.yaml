# Labels for this scene are model-labelled.
title: "Holding the sally port"
ruleset: "distances"
width: 4
features: ["corner", "wall", "doorway"]
monsters: "dm"
start: {"order": ["Baldwin", "Yeva", "Quill", "Signe"], "adjacent": [["Baldwin", "Duergar Halberdier 1"], ["Baldwin", "Duergar Halberdier 2"], ["Yeva", "Minotaur"], ["Signe", "Kobold Sapper 1"]]}
creatures:
  - {"name": "Baldwin", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["paladin", "human"], "powers": [
      {"name": "Bastard Sword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "bastard sword", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Javelin", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "javelin", "attack": "+10 vs AC", "hit": "1d6+4 damage", "keywords": ["weapon"]},
      {"name": "Call Out", "usage": "at-will", "action": "minor", "range": "ranged 5", "effect": "The target is marked until the end of your next turn."},
      {"name": "Sapping Strike", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "bastard sword", "attack": "+10 vs AC", "hit": "1d10+5 damage, and the target takes a -2 penalty to AC until the end of your next turn", "keywords": ["weapon"]},
      {"name": "Thunder Smite", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "bastard sword", "attack": "+10 vs AC", "hit": "2d10+5 thunder damage, and the target is knocked prone", "keywords": ["weapon", "thunder"]},
      {"name": "Searing Smite", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "bastard sword", "attack": "+10 vs AC", "hit": "2d10+5 fire damage", "keywords": ["weapon", "fire"]},
      {"name": "Merciful Touch", "usage": "daily", "action": "minor", "range": "melee 1", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally", "keywords": ["healing"]},
      {"name": "Corona", "usage": "daily", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "attack": "+8 vs Will", "hit": "2d8+5 radiant damage", "miss": "Half damage.", "keywords": ["radiant"]}]}
  - {"name": "Yeva", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["avenger", "elf"], "damage_taken": 30, "powers": [
      {"name": "Falchion", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "falchion", "attack": "+10 vs AC", "hit": "2d4+4 damage", "keywords": ["weapon"]},
      {"name": "Pursuing Cut", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "falchion", "attack": "+10 vs AC", "hit": "2d4+5 damage, and you slide the target 1 square", "keywords": ["weapon"]},
      {"name": "Beckoning Light", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "1d8+5 radiant damage, and you pull the target 2 squares", "keywords": ["radiant"]},
      {"name": "No Escape", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "falchion", "attack": "+10 vs AC", "hit": "4d4+5 damage, and the target is immobilized until the end of your next turn", "keywords": ["weapon"]},
      {"name": "Last Rites", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "falchion", "attack": "+10 vs AC", "hit": "6d4+5 damage", "miss": "Half damage.", "keywords": ["weapon"]},
      {"name": "Ghost Stride", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points instead of your surge value.", "keywords": ["healing"]}]}
  - {"name": "Quill", "side": "party", "level": 5, "pronouns": "they", "hp": 50, "aliases": ["psion", "kalashtar"], "powers": [
      {"name": "Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8 damage", "keywords": ["weapon"]},
      {"name": "Mind Spike", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "1d10+5 psychic damage", "keywords": ["psychic"]},
      {"name": "Kinetic Shove", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d8+5 force damage, and you push the target 2 squares", "keywords": ["force"]},
      {"name": "Static Scream", "usage": "encounter", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Will", "hit": "2d6+5 psychic damage, and the target is dazed until the end of your next turn", "keywords": ["psychic"]},
      {"name": "Repulsion", "usage": "encounter", "action": "standard", "range": "close burst 2", "target": "each enemy in the burst", "attack": "+8 vs Fortitude", "hit": "1d8+5 force damage, and you push the target 3 squares", "keywords": ["force"]},
      {"name": "Whirling Debris", "usage": "daily", "action": "standard", "range": "area burst 2 within 10", "target": "each creature in the burst", "attack": "+8 vs Reflex", "hit": "2d6+5 damage", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "keywords": ["zone"]},
      {"name": "Thought Shield", "usage": "encounter", "action": "immediate interrupt", "range": "personal", "effect": "Trigger: an attack hits you. You gain a +4 power bonus to AC and Reflex until the end of your next turn."}]}
  - {"name": "Signe", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["runepriest", "dwarf"], "conditions": ["slowed"], "powers": [
      {"name": "Warhammer", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "1d10+4 damage", "keywords": ["weapon"]},
      {"name": "Sling", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "sling", "attack": "+10 vs AC", "hit": "1d6 damage", "keywords": ["weapon"]},
      {"name": "Rune of Shelter", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "1d10+4 damage, and one ally gains 3 temporary hit points", "keywords": ["weapon"]},
      {"name": "Knitting Glyph", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "uses": 2, "keywords": ["healing"]},
      {"name": "Forge Breath", "usage": "encounter", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Reflex", "hit": "2d6+4 fire damage", "keywords": ["fire"]},
      {"name": "Word of Ruin", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "3d10+4 damage, and the target is weakened (save ends)", "miss": "Half damage.", "keywords": ["weapon"]}]}
  - {"name": "Duergar Halberdier 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "powers": [
      {"name": "Halberd", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "target": "one creature", "weapon": "halberd", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Beard Quills", "usage": "encounter", "action": "minor", "range": "ranged 3", "target": "one creature", "attack": "+10 vs AC", "hit": "1d8+3 damage, and ongoing 2 poison damage (save ends)"}]}
  - {"name": "Duergar Halberdier 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "damage_taken": 30, "powers": [
      {"name": "Halberd", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "target": "one creature", "weapon": "halberd", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Beard Quills", "usage": "encounter", "action": "minor", "range": "ranged 3", "target": "one creature", "attack": "+10 vs AC", "hit": "1d8+3 damage, and ongoing 2 poison damage (save ends)"}]}
  - {"name": "Duergar Halberdier 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "powers": [
      {"name": "Halberd", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "target": "one creature", "weapon": "halberd", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Beard Quills", "usage": "encounter", "action": "minor", "range": "ranged 3", "target": "one creature", "attack": "+10 vs AC", "hit": "1d8+3 damage, and ongoing 2 poison damage (save ends)"}]}
  - {"name": "Kobold Sapper 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "size": "small", "powers": [
      {"name": "Pick", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "pick", "attack": "+10 vs AC", "hit": "4 damage", "keywords": ["weapon"]}]}
  - {"name": "Kobold Sapper 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "size": "small", "powers": [
      {"name": "Pick", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "pick", "attack": "+10 vs AC", "hit": "4 damage", "keywords": ["weapon"]}]}
  - {"name": "Kobold Sapper 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "size": "small", "powers": [
      {"name": "Pick", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "pick", "attack": "+10 vs AC", "hit": "4 damage", "keywords": ["weapon"]}]}
  - {"name": "Kobold Sapper 4", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "size": "small", "powers": [
      {"name": "Pick", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "pick", "attack": "+10 vs AC", "hit": "4 damage", "keywords": ["weapon"]}]}
  - {"name": "Kobold Sapper 5", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "size": "small", "powers": [
      {"name": "Pick", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "pick", "attack": "+10 vs AC", "hit": "4 damage", "keywords": ["weapon"]}]}
  - {"name": "Duergar Arbalester 1", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "conditions": ["prone"], "powers": [
      {"name": "Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "basic": true, "target": "one creature", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+7 damage", "keywords": ["weapon"]},
      {"name": "Bolt Storm", "usage": "recharge 5", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+5 damage", "keywords": ["weapon"]}]}
  - {"name": "Duergar Arbalester 2", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "powers": [
      {"name": "Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "basic": true, "target": "one creature", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+7 damage", "keywords": ["weapon"]},
      {"name": "Bolt Storm", "usage": "recharge 5", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+5 damage", "keywords": ["weapon"]}]}
  - {"name": "Minotaur", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "brute", "size": "large", "powers": [
      {"name": "Greataxe", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "greataxe", "attack": "+10 vs AC", "hit": "2d8+6 damage", "keywords": ["weapon"]},
      {"name": "Gore", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "2d6+6 damage, and the target is knocked prone"}]}
  - {"name": "Theurge Morn", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["theurge"], "role": "controller", "powers": [
      {"name": "Mace", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "mace", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Brimstone Bolt", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Reflex", "hit": "2d6+4 fire damage", "keywords": ["fire"]},
      {"name": "Choking Fumes", "usage": "recharge 5", "action": "standard", "range": "close blast 5", "target": "each creature in the blast", "attack": "+8 vs Fortitude", "hit": "1d10+4 poison damage, and the target is blinded until the end of your next turn", "keywords": ["poison"]}]}
