# Invented for typed-c3. Labels are model-labelled.
title: Press gang at the ropewalk
ruleset: bands
bands: [{"name": "hemp bales", "cover": true}, {"name": "spinning floor"}, {"name": "tar kettles", "difficult": true}, {"name": "loading ramp"}, {"name": "quayside"}, {"name": "moored barge", "cover": true}]
monsters: dm
start: {"order": ["Gudrun", "Lucan", "Nyx", "Perrin"], "adjacent": [["Gudrun", "Pirate Cutthroat 1"], ["Gudrun", "Pirate Cutthroat 2"], ["Nyx", "Mastiff 1"], ["Lucan", "Captain Ebb"]]}
creatures:
  - {"name": "Gudrun", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["barbarian", "orc"], "band": 3, "powers": [
      {"name": "Greataxe", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "greataxe", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Hatchet", "usage": "at-will", "action": "standard", "range": "ranged 5", "basic": true, "weapon": "hatchet", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Howling Chop", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "greataxe", "attack": "+10 vs AC", "hit": "1d8+4 thunder damage", "keywords": ["weapon", "thunder"]},
      {"name": "Bowl Over", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "greataxe", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is knocked prone", "keywords": ["weapon"]},
      {"name": "Red Harvest", "usage": "encounter", "action": "standard", "range": "close burst 1", "weapon": "greataxe", "attack": "+10 vs AC", "hit": "1d8+4 damage", "target": "each enemy in the burst", "keywords": ["weapon"]},
      {"name": "Wildfire Rage", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "greataxe", "attack": "+10 vs AC", "hit": "3d8+4 fire damage", "keywords": ["weapon", "fire"]}]}
  - {"name": "Lucan", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["bard", "half-elf"], "band": 4, "damage_taken": 31, "powers": [
      {"name": "Sabre", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sabre", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Cutting Remark", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 psychic damage", "keywords": ["psychic"]},
      {"name": "Luring Tune", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 damage, and you slide the target 2 squares"},
      {"name": "Heartening Verse", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "keywords": ["healing"]},
      {"name": "Shattering Note", "usage": "encounter", "action": "standard", "range": "close blast 3", "attack": "+8 vs Fortitude", "hit": "2d8+4 thunder damage", "target": "each enemy in the blast", "keywords": ["thunder"]},
      {"name": "Dirge of Gulls", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Will", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "hit": "2d8+4 damage", "target": "each enemy in the burst", "keywords": ["zone"]}]}
  - {"name": "Nyx", "side": "party", "level": 5, "pronouns": "they", "hp": 50, "aliases": ["monk", "githzerai"], "band": 2, "powers": [
      {"name": "Fist", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "unarmed", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Crane Kick", "usage": "at-will", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and you push the target 2 squares"},
      {"name": "Whirling Reeds", "usage": "at-will", "action": "standard", "range": "close burst 1", "attack": "+8 vs Reflex", "hit": "1d8+4 damage", "target": "each enemy in the burst"},
      {"name": "Temple Tap", "usage": "encounter", "action": "standard", "range": "melee 1", "attack": "+8 vs Will", "hit": "2d8+4 damage, and the target is dazed (save ends)"},
      {"name": "Iron Lotus", "usage": "daily", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "3d8+4 damage, and the target is stunned (save ends)"},
      {"name": "Swaying Willow", "usage": "encounter", "action": "immediate interrupt", "range": "personal", "effect": "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."}]}
  - {"name": "Perrin", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["ranger", "halfling"], "band": 1, "conditions": ["slowed"], "powers": [
      {"name": "Shortbow", "usage": "at-will", "action": "standard", "range": "ranged 15", "basic": true, "weapon": "shortbow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Kukri", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "kukri", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Paired Arrows", "usage": "at-will", "action": "standard", "range": "ranged 15", "weapon": "shortbow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "target": "one or two creatures", "keywords": ["weapon"]},
      {"name": "Tracker's Quarry", "usage": "at-will", "action": "minor", "range": "ranged 20", "effect": "The target is your quarry until the end of the encounter. Once per round, you deal 1d6 extra damage to your quarry."},
      {"name": "Boot Nailer", "usage": "encounter", "action": "standard", "range": "ranged 15", "weapon": "shortbow", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is immobilized (save ends)", "keywords": ["weapon"]},
      {"name": "Feathered Storm", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "weapon": "shortbow", "attack": "+10 vs AC", "hit": "2d8+4 damage", "target": "each enemy in the burst", "keywords": ["weapon"]},
      {"name": "Lucky Break", "usage": "encounter", "action": "free", "range": "personal", "effect": "Reroll an attack roll and use the second result."}]}
  - {"name": "Pirate Cutthroat 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 3, "damage_taken": 31, "powers": [
      {"name": "Cutlass", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "cutlass", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Dirty Knee", "usage": "encounter", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and the target is dazed (save ends)"}]}
  - {"name": "Pirate Cutthroat 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 3, "powers": [
      {"name": "Cutlass", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "cutlass", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Dirty Knee", "usage": "encounter", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and the target is dazed (save ends)"}]}
  - {"name": "Pirate Cutthroat 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 5, "powers": [
      {"name": "Cutlass", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "cutlass", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Dirty Knee", "usage": "encounter", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and the target is dazed (save ends)"}]}
  - {"name": "Pirate Harpooner 1", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "band": 6, "role": "artillery", "powers": [
      {"name": "Harpoon", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "harpoon", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Reel In", "usage": "recharge 5", "action": "standard", "range": "ranged 10", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and you pull the target 2 squares"}]}
  - {"name": "Pirate Harpooner 2", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "band": 6, "role": "artillery", "powers": [
      {"name": "Harpoon", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "harpoon", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Reel In", "usage": "recharge 5", "action": "standard", "range": "ranged 10", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and you pull the target 2 squares"}]}
  - {"name": "Deckhand 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "band": 4, "role": "minion", "powers": [
      {"name": "Belaying Pin", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "pin", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Deckhand 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "band": 4, "role": "minion", "powers": [
      {"name": "Belaying Pin", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "pin", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Deckhand 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "band": 5, "role": "minion", "powers": [
      {"name": "Belaying Pin", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "pin", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Deckhand 4", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "band": 5, "role": "minion", "powers": [
      {"name": "Belaying Pin", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "pin", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Mastiff 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["dog"], "band": 2, "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Mastiff 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["dog"], "band": 5, "conditions": ["prone"], "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Captain Ebb", "side": "foes", "level": 5, "pronouns": "she", "hp": 110, "aliases": ["captain"], "band": 4, "rank": "elite", "powers": [
      {"name": "Boarding Axe", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "axe", "attack": "+10 vs AC", "hit": "2d8+4 damage", "keywords": ["weapon"]},
      {"name": "Pistol Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Powder Keg", "usage": "recharge 5", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "hit": "2d8+4 fire damage", "target": "each enemy in the burst", "keywords": ["fire"]}]}
