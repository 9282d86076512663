# Invented for typed-c10. Labels are model-labelled.
title: Ambush on the rice terraces
ruleset: bands
bands: [{"name": "bamboo thicket", "cover": true}, {"name": "flooded paddy", "difficult": true}, {"name": "earthen dyke"}, {"name": "water wheel", "cover": true}, {"name": "stone stairs"}, {"name": "hilltop shrine", "cover": true}, {"name": "cliff path"}]
monsters: dm
start: {"order": ["Daichi", "Suyin", "Pema", "Tarquin"], "adjacent": [["Daichi", "Oni"], ["Daichi", "Hobgoblin Spearman 1"], ["Suyin", "Hobgoblin Spearman 2"], ["Pema", "Temple Tiger 1"]]}
creatures:
  - {"name": "Daichi", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["knight", "fighter"], "band": 3, "powers": [
      {"name": "Katana", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Yumi", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Pressing Cut", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage, and you push the target 2 squares", "keywords": ["weapon"]},
      {"name": "Falling Leaf", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "sword", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is knocked prone", "keywords": ["weapon"]},
      {"name": "Full Moon Sweep", "usage": "encounter", "action": "standard", "range": "close burst 1", "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "target": "each enemy in the burst", "keywords": ["weapon"]},
      {"name": "One Perfect Stroke", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "sword", "attack": "+10 vs AC", "hit": "4d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Suyin", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["rogue", "changeling"], "band": 4, "damage_taken": 31, "powers": [
      {"name": "Tanto", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Throwing Star", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "shuriken", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Needle Thrust", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "dagger", "attack": "+8 vs Reflex", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Pepper Cloud", "usage": "encounter", "action": "standard", "range": "close blast 3", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and the target is blinded (save ends)", "target": "each enemy in the blast"},
      {"name": "Viper's Gift", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "dagger", "attack": "+10 vs AC", "hit": "3d8+4 poison damage, and ongoing 5 poison damage (save ends)", "keywords": ["weapon", "poison"]},
      {"name": "Duck and Roll", "usage": "encounter", "action": "immediate interrupt", "range": "personal", "effect": "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points.", "keywords": ["healing"]}]}
  - {"name": "Pema", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["cleric", "deva"], "band": 5, "powers": [
      {"name": "Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Candle Ray", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "1d8+4 radiant damage", "keywords": ["radiant"]},
      {"name": "Soothing Sutra", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "keywords": ["healing"]},
      {"name": "Gong of Warning", "usage": "encounter", "action": "standard", "range": "close burst 2", "attack": "+8 vs Will", "hit": "1d8+4 thunder damage, and the target is dazed (save ends)", "target": "each enemy in the burst", "keywords": ["thunder"]},
      {"name": "Lotus Ward", "usage": "encounter", "action": "minor", "range": "ranged 5", "effect": "The target gains a +2 power bonus to AC until the end of your next turn.", "target": "you or one ally"},
      {"name": "Circle of Incense", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Will", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "hit": "2d8+4 radiant damage", "target": "each enemy in the burst", "keywords": ["radiant", "zone"]}]}
  - {"name": "Tarquin", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["wizard", "tiefling"], "band": 6, "conditions": ["weakened"], "powers": [
      {"name": "Walking Stick", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "stick", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Jade Dart", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "attack": "+8 vs Reflex", "hit": "1d8+4 force damage", "keywords": ["force"]},
      {"name": "Acid Rain", "usage": "at-will", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "hit": "1d8+4 acid damage", "target": "each enemy in the burst", "keywords": ["acid"]},
      {"name": "Twin Sparks", "usage": "encounter", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "2d8+4 lightning damage", "target": "one or two creatures", "keywords": ["lightning"]},
      {"name": "Dragon's Cough", "usage": "daily", "action": "standard", "range": "close blast 5", "attack": "+8 vs Reflex", "hit": "3d8+4 fire damage", "target": "each enemy in the blast", "keywords": ["fire"]},
      {"name": "Paper Door", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
  - {"name": "Hobgoblin Spearman 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 3, "role": "soldier", "powers": [
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Phalanx Jab", "usage": "encounter", "action": "standard", "range": "melee 2", "weapon": "spear", "attack": "+10 vs AC", "hit": "2d8+4 damage, and you push the target 2 squares", "keywords": ["weapon"]}]}
  - {"name": "Hobgoblin Spearman 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 4, "role": "soldier", "powers": [
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Phalanx Jab", "usage": "encounter", "action": "standard", "range": "melee 2", "weapon": "spear", "attack": "+10 vs AC", "hit": "2d8+4 damage, and you push the target 2 squares", "keywords": ["weapon"]}]}
  - {"name": "Hobgoblin Spearman 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 2, "role": "soldier", "damage_taken": 31, "powers": [
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Phalanx Jab", "usage": "encounter", "action": "standard", "range": "melee 2", "weapon": "spear", "attack": "+10 vs AC", "hit": "2d8+4 damage, and you push the target 2 squares", "keywords": ["weapon"]}]}
  - {"name": "Hobgoblin Bowman 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 1, "role": "artillery", "powers": [
      {"name": "Longbow", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Whistling Arrow", "usage": "recharge 5", "action": "standard", "range": "ranged 20", "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 thunder damage, and the target is dazed (save ends)", "keywords": ["weapon", "thunder"]}]}
  - {"name": "Hobgoblin Bowman 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 7, "role": "artillery", "powers": [
      {"name": "Longbow", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Whistling Arrow", "usage": "recharge 5", "action": "standard", "range": "ranged 20", "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 thunder damage, and the target is dazed (save ends)", "keywords": ["weapon", "thunder"]}]}
  - {"name": "Kappa 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "aliases": ["turtle"], "band": 2, "role": "minion", "powers": [
      {"name": "Beak", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Kappa 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "aliases": ["turtle"], "band": 2, "role": "minion", "powers": [
      {"name": "Beak", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Kappa 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "aliases": ["turtle"], "band": 2, "role": "minion", "powers": [
      {"name": "Beak", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Temple Tiger 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["cat"], "band": 5, "powers": [
      {"name": "Claws", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Mauling Leap", "usage": "recharge 5", "action": "standard", "range": "melee 1", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is knocked prone"}]}
  - {"name": "Temple Tiger 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["cat"], "band": 6, "conditions": ["prone"], "powers": [
      {"name": "Claws", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Mauling Leap", "usage": "recharge 5", "action": "standard", "range": "melee 1", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is knocked prone"}]}
  - {"name": "Oni", "side": "foes", "level": 5, "pronouns": "she", "hp": 110, "aliases": ["demon"], "band": 3, "size": "large", "rank": "elite", "powers": [
      {"name": "Iron Club", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "weapon": "club", "attack": "+10 vs AC", "hit": "2d8+4 damage", "keywords": ["weapon"]},
      {"name": "Nightmare Gaze", "usage": "at-will", "action": "minor", "range": "ranged 5", "attack": "+8 vs Will", "hit": "1d8+4 psychic damage", "keywords": ["psychic"]},
      {"name": "Black Breath", "usage": "recharge 5", "action": "standard", "range": "close blast 3", "attack": "+8 vs Fortitude", "hit": "2d8+4 necrotic damage", "target": "each enemy in the blast", "keywords": ["necrotic"]}]}
