# Invented for typed-c7. Labels are model-labelled.
title: Night attack on the caravanserai
ruleset: bands
bands: [{"name": "dunes", "difficult": true}, {"name": "palm grove", "cover": true}, {"name": "gatehouse", "cover": true}, {"name": "fountain court"}, {"name": "camel stalls", "difficult": true}, {"name": "flat roof"}]
monsters: dm
start: {"order": ["Idris", "Una", "Qadir", "Vashti"], "adjacent": [["Idris", "Dune Reaver 1"], ["Idris", "Dune Reaver 2"], ["Una", "Giant Scorpion"], ["Qadir", "Jackal 1"]]}
creatures:
  - {"name": "Idris", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["battlemind", "human"], "band": 3, "powers": [
      {"name": "Khopesh", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "khopesh", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Mind Hook", "usage": "at-will", "action": "minor", "range": "close burst 3", "effect": "The target is marked until the end of your next turn."},
      {"name": "Iron Thought", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "khopesh", "attack": "+10 vs AC", "hit": "1d8+4 damage, and you push the target 2 squares", "keywords": ["weapon"]},
      {"name": "Dizzy Spiral", "usage": "encounter", "action": "standard", "range": "close burst 1", "weapon": "khopesh", "attack": "+10 vs AC", "hit": "1d8+4 psychic damage", "target": "each enemy in the burst", "keywords": ["weapon", "psychic"]},
      {"name": "Weight of Ages", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "khopesh", "attack": "+10 vs AC", "hit": "3d8+4 damage, and the target is knocked prone", "keywords": ["weapon"]},
      {"name": "Steel Will", "usage": "encounter", "action": "immediate interrupt", "range": "personal", "effect": "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."}]}
  - {"name": "Una", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["ardent", "half-elf"], "band": 4, "damage_taken": 31, "conditions": ["slowed"], "powers": [
      {"name": "Halberd", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "weapon": "halberd", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Sling", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "sling", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Kindling Strike", "usage": "at-will", "action": "standard", "range": "melee 2", "weapon": "halberd", "attack": "+10 vs AC", "hit": "1d8+4 damage, and you gain 5 temporary hit points", "keywords": ["weapon"]},
      {"name": "Surge of Joy", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "keywords": ["healing"]},
      {"name": "Wave of Grief", "usage": "encounter", "action": "standard", "range": "close blast 3", "attack": "+8 vs Will", "hit": "2d8+4 psychic damage, and the target is weakened (save ends)", "target": "each enemy in the blast", "keywords": ["psychic"]},
      {"name": "Ecstatic Blow", "usage": "daily", "action": "standard", "range": "melee 2", "weapon": "halberd", "attack": "+10 vs AC", "hit": "3d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Qadir", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["sorcerer", "genasi"], "band": 5, "powers": [
      {"name": "Jambiya", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Sand Bolt", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "attack": "+8 vs Reflex", "hit": "1d8+4 damage"},
      {"name": "Scouring Wind", "usage": "at-will", "action": "standard", "range": "close blast 3", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and you push the target 2 squares", "target": "each enemy in the blast"},
      {"name": "Glass Lance", "usage": "encounter", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "2d8+4 fire damage, and ongoing 5 fire damage (save ends)", "keywords": ["fire"]},
      {"name": "Dust Devil", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "hit": "2d8+4 damage", "target": "each enemy in the burst", "keywords": ["zone"]},
      {"name": "Mirage Step", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
  - {"name": "Vashti", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["ranger", "tiefling"], "band": 6, "powers": [
      {"name": "Recurve Bow", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Scimitar", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "scimitar", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Double Draw", "usage": "at-will", "action": "standard", "range": "ranged 20", "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "target": "one or two creatures", "keywords": ["weapon"]},
      {"name": "Falcon's Quarry", "usage": "at-will", "action": "minor", "range": "ranged 20", "effect": "The target is your quarry until the end of the encounter. Once per round, you deal 1d6 extra damage to your quarry."},
      {"name": "Eye Shot", "usage": "encounter", "action": "standard", "range": "ranged 20", "weapon": "bow", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is blinded (save ends)", "keywords": ["weapon"]},
      {"name": "Heartseeker", "usage": "daily", "action": "standard", "range": "ranged 20", "weapon": "bow", "attack": "+10 vs AC", "hit": "4d8+4 damage", "keywords": ["weapon"]},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points.", "keywords": ["healing"]}]}
  - {"name": "Dune Reaver 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["bandit"], "band": 3, "powers": [
      {"name": "Tulwar", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Bola", "usage": "encounter", "action": "standard", "range": "ranged 5", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is knocked prone"}]}
  - {"name": "Dune Reaver 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["bandit"], "band": 3, "powers": [
      {"name": "Tulwar", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Bola", "usage": "encounter", "action": "standard", "range": "ranged 5", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is knocked prone"}]}
  - {"name": "Dune Reaver 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["bandit"], "band": 2, "damage_taken": 31, "powers": [
      {"name": "Tulwar", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Bola", "usage": "encounter", "action": "standard", "range": "ranged 5", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is knocked prone"}]}
  - {"name": "Jackal 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 5, "role": "minion", "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Jackal 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 4, "role": "minion", "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Jackal 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 4, "role": "minion", "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"}]}
  - {"name": "Giant Scorpion", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "band": 4, "size": "large", "powers": [
      {"name": "Claw", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage, and the target is grabbed"},
      {"name": "Tail Sting", "usage": "recharge 5", "action": "standard", "range": "melee 2", "attack": "+8 vs Fortitude", "hit": "2d8+4 poison damage", "keywords": ["poison"]}]}
  - {"name": "Veiled Archer 1", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "band": 1, "role": "artillery", "conditions": ["prone"], "powers": [
      {"name": "Shortbow", "usage": "at-will", "action": "standard", "range": "ranged 15", "basic": true, "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Fire Arrow", "usage": "recharge 5", "action": "standard", "range": "ranged 15", "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 fire damage, and ongoing 5 fire damage (save ends)", "keywords": ["weapon", "fire"]}]}
  - {"name": "Veiled Archer 2", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "band": 2, "role": "artillery", "powers": [
      {"name": "Shortbow", "usage": "at-will", "action": "standard", "range": "ranged 15", "basic": true, "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Fire Arrow", "usage": "recharge 5", "action": "standard", "range": "ranged 15", "weapon": "bow", "attack": "+10 vs AC", "hit": "1d8+4 fire damage, and ongoing 5 fire damage (save ends)", "keywords": ["weapon", "fire"]}]}
  - {"name": "Efreet", "side": "foes", "level": 5, "pronouns": "he", "hp": 110, "aliases": ["genie"], "band": 1, "rank": "elite", "size": "large", "powers": [
      {"name": "Burning Blade", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "2d8+4 fire damage", "keywords": ["weapon", "fire"]},
      {"name": "Cinder Toss", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "1d8+4 fire damage", "keywords": ["fire"]},
      {"name": "Furnace Wind", "usage": "recharge 5", "action": "standard", "range": "close blast 5", "attack": "+8 vs Reflex", "hit": "2d8+4 fire damage", "target": "each enemy in the blast", "keywords": ["fire"]}]}
