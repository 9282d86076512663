# Invented for typed-c1. Labels are model-labelled.
title: Raid on the beekeepers
ruleset: bands
bands: [{"name": "birch copse", "cover": true}, {"name": "clover meadow"}, {"name": "beehives", "cover": true}, {"name": "honey shed", "cover": true}, {"name": "duck pond", "difficult": true}, {"name": "sunken lane"}]
monsters: dm
start: {"order": ["Hedda", "Corvin", "Oswin", "Wrenna"], "adjacent": [["Hedda", "Bugbear Thug 1"], ["Hedda", "Bugbear Thug 2"], ["Wrenna", "Giant Wasp 1"], ["Oswin", "Cave Bear"]]}
creatures:
  - {"name": "Hedda", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["fighter", "goliath"], "band": 3, "powers": [
      {"name": "Maul", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "maul", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Throwing Hammer", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "throwing hammer", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Driving Blow", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "maul", "attack": "+10 vs AC", "hit": "1d8+4 damage, and you push the target 2 squares", "keywords": ["weapon"]},
      {"name": "Ankle Breaker", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "maul", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is knocked prone", "keywords": ["weapon"]},
      {"name": "Threshing Circle", "usage": "encounter", "action": "standard", "range": "close burst 1", "weapon": "maul", "attack": "+10 vs AC", "hit": "1d8+4 damage", "target": "each enemy in the burst", "keywords": ["weapon"]},
      {"name": "Mountain Breaker", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "maul", "attack": "+10 vs AC", "hit": "3d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Corvin", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["wizard", "human"], "band": 5, "powers": [
      {"name": "Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Force Dart", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "attack": "+8 vs Reflex", "hit": "1d8+4 force damage", "keywords": ["force"]},
      {"name": "Ember Bloom", "usage": "at-will", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "hit": "1d8+4 fire damage", "target": "each enemy in the burst", "keywords": ["fire"]},
      {"name": "Rime Needle", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Fortitude", "hit": "1d8+4 cold damage, and the target is slowed (save ends)", "keywords": ["cold"]},
      {"name": "Choking Fog", "usage": "daily", "action": "standard", "range": "area burst 2 within 10", "attack": "+8 vs Fortitude", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "hit": "1d8+4 poison damage", "target": "each enemy in the burst", "keywords": ["poison", "zone"]},
      {"name": "Blink Away", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]},
      {"name": "Glass Ward", "usage": "encounter", "action": "immediate interrupt", "range": "personal", "effect": "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."}]}
  - {"name": "Oswin", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["cleric", "dwarf"], "band": 4, "conditions": ["prone"], "powers": [
      {"name": "Morningstar", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "morningstar", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Noon Ray", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "1d8+4 radiant damage", "keywords": ["radiant"]},
      {"name": "Kindly Word", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "keywords": ["healing"]},
      {"name": "Pealing Hymn", "usage": "encounter", "action": "standard", "range": "close blast 3", "attack": "+8 vs Fortitude", "hit": "1d8+4 thunder damage, and you push the target 2 squares", "target": "each enemy in the blast", "keywords": ["thunder"]},
      {"name": "Pillar of Dawn", "usage": "daily", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "3d8+4 radiant damage", "keywords": ["radiant"]},
      {"name": "Saint's Wrath", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "morningstar", "attack": "+10 vs AC", "hit": "3d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Wrenna", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["rogue", "gnome"], "band": 4, "damage_taken": 31, "powers": [
      {"name": "Rapier", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "rapier", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Shuriken", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "shuriken", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Quick Pinprick", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "rapier", "attack": "+8 vs Reflex", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Cheap Shot", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "rapier", "attack": "+10 vs AC", "hit": "1d8+4 damage, and the target is dazed (save ends)", "keywords": ["weapon"]},
      {"name": "Fan of Steel", "usage": "daily", "action": "standard", "range": "close blast 3", "weapon": "shuriken", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is blinded (save ends)", "target": "each enemy in the blast", "keywords": ["weapon"]},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points.", "keywords": ["healing"]}]}
  - {"name": "Bugbear Thug 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 3, "powers": [
      {"name": "Cudgel", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "cudgel", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Skull Rattler", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "cudgel", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is dazed (save ends)", "keywords": ["weapon"]}]}
  - {"name": "Bugbear Thug 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 3, "damage_taken": 31, "powers": [
      {"name": "Cudgel", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "cudgel", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Skull Rattler", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "cudgel", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is dazed (save ends)", "keywords": ["weapon"]}]}
  - {"name": "Bugbear Thug 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 2, "powers": [
      {"name": "Cudgel", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "cudgel", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Skull Rattler", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "cudgel", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is dazed (save ends)", "keywords": ["weapon"]}]}
  - {"name": "Goblin Slinger 1", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "band": 1, "role": "artillery", "powers": [
      {"name": "Sling", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "weapon": "sling", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Tar Pot", "usage": "recharge 5", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is immobilized (save ends)", "target": "each enemy in the burst"}]}
  - {"name": "Goblin Slinger 2", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "band": 1, "role": "artillery", "powers": [
      {"name": "Sling", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "weapon": "sling", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Tar Pot", "usage": "recharge 5", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is immobilized (save ends)", "target": "each enemy in the burst"}]}
  - {"name": "Giant Wasp 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 4, "role": "minion", "powers": [
      {"name": "Sting", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Giant Wasp 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 2, "role": "minion", "powers": [
      {"name": "Sting", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Giant Wasp 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 2, "role": "minion", "powers": [
      {"name": "Sting", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Cave Bear", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "band": 4, "size": "large", "role": "brute", "powers": [
      {"name": "Claws", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "2d8+4 damage"},
      {"name": "Terrible Roar", "usage": "recharge 5", "action": "standard", "range": "close blast 5", "attack": "+8 vs Will", "hit": "1d8+4 thunder damage", "target": "each enemy in the blast", "keywords": ["thunder"]}]}
  - {"name": "Zugga", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["hexer", "witch"], "band": 2, "role": "controller", "powers": [
      {"name": "Crooked Stick", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "stick", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Itching Hex", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 psychic damage", "keywords": ["psychic"]},
      {"name": "Sour Rain", "usage": "recharge 5", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Fortitude", "hit": "2d8+4 acid damage", "target": "each enemy in the burst", "keywords": ["acid"]}]}
