# Invented for typed-c5. Labels are model-labelled.
title: The counterfeiters' mint
ruleset: distances
features: [corner, wall, doorway]
monsters: dm
start: {"order": ["Roswitha", "Fitch", "Yevane", "Dunstan"], "adjacent": [["Roswitha", "Duergar Guard 1"], ["Roswitha", "Duergar Guard 2"], ["Fitch", "Brass Golem"], ["Yevane", "Duergar Alchemist 1"]]}
creatures:
  - {"name": "Roswitha", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["swordmage", "genasi"], "powers": [
      {"name": "Longsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "longsword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Binding Aegis", "usage": "at-will", "action": "minor", "range": "close burst 2", "effect": "The target is marked until the end of your next turn."},
      {"name": "Cinder Edge", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "longsword", "attack": "+10 vs AC", "hit": "1d8+4 fire damage", "keywords": ["weapon", "fire"]},
      {"name": "Blade Ripple", "usage": "at-will", "action": "standard", "range": "close burst 1", "attack": "+8 vs Reflex", "hit": "1d8+4 force damage", "target": "each enemy in the burst", "keywords": ["force"]},
      {"name": "Storm Leash", "usage": "encounter", "action": "standard", "range": "ranged 5", "attack": "+8 vs Fortitude", "hit": "2d8+4 lightning damage, and you pull the target 2 squares", "keywords": ["lightning"]},
      {"name": "Glacier Cut", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "longsword", "attack": "+10 vs AC", "hit": "3d8+4 cold damage, and the target is immobilized (save ends)", "keywords": ["weapon", "cold"]},
      {"name": "Fold Space", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
  - {"name": "Fitch", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["rogue", "goblin"], "damage_taken": 31, "conditions": ["grabbed"], "powers": [
      {"name": "Stiletto", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "stiletto", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Hand Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Sneaky Jab", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "stiletto", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Hamstring", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "stiletto", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is slowed (save ends)", "keywords": ["weapon"]},
      {"name": "Red Smile", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "stiletto", "attack": "+10 vs AC", "hit": "3d8+4 damage, and ongoing 5 damage (save ends)", "keywords": ["weapon"]},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points.", "keywords": ["healing"]}]}
  - {"name": "Yevane", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["psion", "kalashtar"], "powers": [
      {"name": "Cane", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "cane", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Thought Spike", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "attack": "+8 vs Will", "hit": "1d8+4 psychic damage", "keywords": ["psychic"]},
      {"name": "Unseen Shove", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Fortitude", "hit": "1d8+4 force damage, and you push the target 2 squares", "keywords": ["force"]},
      {"name": "Migraine", "usage": "encounter", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Will", "hit": "1d8+4 psychic damage, and the target is dazed (save ends)", "target": "each enemy in the burst", "keywords": ["psychic"]},
      {"name": "Hall of Whispers", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Will", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "hit": "2d8+4 psychic damage", "target": "each enemy in the burst", "keywords": ["psychic", "zone"]},
      {"name": "Mental Bulwark", "usage": "encounter", "action": "immediate interrupt", "range": "personal", "effect": "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."}]}
  - {"name": "Dunstan", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["runepriest", "dwarf"], "conditions": ["prone"], "powers": [
      {"name": "Warhammer", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "warhammer", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Sling", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "sling", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Rune of Ruin", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Rune of Repair", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "keywords": ["healing"]},
      {"name": "Forge Flare", "usage": "encounter", "action": "standard", "range": "close blast 3", "attack": "+8 vs Reflex", "hit": "2d8+4 fire damage", "target": "each enemy in the blast", "keywords": ["fire"]},
      {"name": "Steadying Glyph", "usage": "encounter", "action": "minor", "range": "ranged 5", "effect": "The target makes a saving throw.", "target": "you or one ally"},
      {"name": "Doom Anvil", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "3d8+4 thunder damage, and the target is knocked prone", "keywords": ["weapon", "thunder"]}]}
  - {"name": "Duergar Guard 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "powers": [
      {"name": "Mattock", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "mattock", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Beard Quills", "usage": "encounter", "action": "standard", "range": "ranged 5", "attack": "+10 vs AC", "hit": "1d8+4 poison damage", "keywords": ["poison"]}]}
  - {"name": "Duergar Guard 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "damage_taken": 31, "role": "soldier", "powers": [
      {"name": "Mattock", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "mattock", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Beard Quills", "usage": "encounter", "action": "standard", "range": "ranged 5", "attack": "+10 vs AC", "hit": "1d8+4 poison damage", "keywords": ["poison"]}]}
  - {"name": "Duergar Guard 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "powers": [
      {"name": "Mattock", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "mattock", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Beard Quills", "usage": "encounter", "action": "standard", "range": "ranged 5", "attack": "+10 vs AC", "hit": "1d8+4 poison damage", "keywords": ["poison"]}]}
  - {"name": "Duergar Alchemist 1", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "powers": [
      {"name": "Ladle", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "ladle", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Molten Lead", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "1d8+4 fire damage", "keywords": ["fire"]},
      {"name": "Acid Fumes", "usage": "recharge 5", "action": "standard", "range": "close blast 3", "attack": "+8 vs Fortitude", "hit": "1d8+4 acid damage", "target": "each enemy in the blast", "keywords": ["acid"]}]}
  - {"name": "Duergar Alchemist 2", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "powers": [
      {"name": "Ladle", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "ladle", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Molten Lead", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "1d8+4 fire damage", "keywords": ["fire"]},
      {"name": "Acid Fumes", "usage": "recharge 5", "action": "standard", "range": "close blast 3", "attack": "+8 vs Fortitude", "hit": "1d8+4 acid damage", "target": "each enemy in the blast", "keywords": ["acid"]}]}
  - {"name": "Coin Scarab 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "aliases": ["beetle"], "role": "minion", "powers": [
      {"name": "Pincers", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Coin Scarab 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "aliases": ["beetle"], "role": "minion", "powers": [
      {"name": "Pincers", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Coin Scarab 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "aliases": ["beetle"], "role": "minion", "powers": [
      {"name": "Pincers", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Coin Scarab 4", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "aliases": ["beetle"], "role": "minion", "conditions": ["prone"], "powers": [
      {"name": "Pincers", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Brass Golem", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["construct"], "size": "large", "role": "brute", "powers": [
      {"name": "Fist", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "attack": "+10 vs AC", "hit": "2d8+4 damage"},
      {"name": "Stamping Press", "usage": "at-will", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "2d8+4 damage"},
      {"name": "Steam Vent", "usage": "recharge 5", "action": "standard", "range": "close burst 2", "attack": "+8 vs Fortitude", "hit": "1d8+4 fire damage", "target": "each enemy in the burst", "keywords": ["fire"]}]}
  - {"name": "Master Quill", "side": "foes", "level": 5, "pronouns": "he", "hp": 110, "aliases": ["forger", "boss"], "rank": "elite", "powers": [
      {"name": "Sword Cane", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Gilded Ray", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "1d8+4 radiant damage, and the target is blinded (save ends)", "keywords": ["radiant"]},
      {"name": "Vanishing Act", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
