# Invented for typed-c2. Labels are model-labelled.
title: Steam and scales
ruleset: distances
features: [corner, wall, doorway]
monsters: dm
start: {"order": ["Tancred", "Sabeth", "Ilka", "Borro"], "adjacent": [["Tancred", "Lizardfolk Brave 1"], ["Tancred", "Lizardfolk Brave 2"], ["Ilka", "Crocodile"], ["Borro", "Lizardfolk Brave 3"]]}
creatures:
  - {"name": "Tancred", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["paladin", "dragonborn"], "powers": [
      {"name": "Bastard Sword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Javelin", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "javelin", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Righteous Dare", "usage": "at-will", "action": "minor", "range": "ranged 5", "effect": "The target is marked until the end of your next turn."},
      {"name": "Steadfast Cut", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage, and you gain 5 temporary hit points", "keywords": ["weapon"]},
      {"name": "Ringing Smite", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "sword", "attack": "+10 vs AC", "hit": "2d8+4 thunder damage, and the target is knocked prone", "keywords": ["weapon", "thunder"]},
      {"name": "Blazing Smite", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "sword", "attack": "+10 vs AC", "hit": "2d8+4 fire damage", "keywords": ["weapon", "fire"]},
      {"name": "Gentle Hands", "usage": "daily", "action": "minor", "range": "melee 1", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally", "keywords": ["healing"]}]}
  - {"name": "Sabeth", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["warlock", "tiefling"], "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Umbral Lash", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "attack": "+8 vs Reflex", "hit": "1d8+4 necrotic damage", "keywords": ["necrotic"]},
      {"name": "Bitter Curse", "usage": "at-will", "action": "minor", "range": "ranged 10", "effect": "The target is cursed until the end of the encounter. Once per round, you deal 1d6 extra damage to a cursed enemy."},
      {"name": "Mind Splinter", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 psychic damage", "keywords": ["psychic"]},
      {"name": "Leeching Kiss", "usage": "encounter", "action": "standard", "range": "ranged 5", "attack": "+8 vs Fortitude", "hit": "2d8+4 necrotic damage, and you gain 5 temporary hit points", "keywords": ["necrotic"]},
      {"name": "Starless Pit", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Fortitude", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "hit": "2d8+4 cold damage", "target": "each enemy in the burst", "keywords": ["cold", "zone"]},
      {"name": "Mirror Walk", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
  - {"name": "Ilka", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["druid", "shifter"], "conditions": ["grabbed"], "powers": [
      {"name": "Sickle", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sickle", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Vine Snare", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and you pull the target 2 squares"},
      {"name": "Spark Shower", "usage": "at-will", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "hit": "1d8+4 lightning damage", "target": "each enemy in the burst", "keywords": ["lightning"]},
      {"name": "Nettle Burst", "usage": "encounter", "action": "standard", "range": "close burst 2", "attack": "+8 vs Fortitude", "hit": "1d8+4 poison damage", "target": "each enemy in the burst", "keywords": ["poison"]},
      {"name": "Oakhide", "usage": "encounter", "action": "minor", "range": "ranged 5", "effect": "The target gains a +2 power bonus to AC until the end of your next turn.", "target": "you or one ally"},
      {"name": "Winter's Jaw", "usage": "daily", "action": "standard", "range": "ranged 10", "attack": "+8 vs Fortitude", "hit": "3d8+4 cold damage, and the target is immobilized (save ends)", "keywords": ["cold"]}]}
  - {"name": "Borro", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["warlord", "half-orc"], "damage_taken": 31, "conditions": ["prone"], "powers": [
      {"name": "Glaive", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "weapon": "glaive", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 15", "basic": true, "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Herding Swipe", "usage": "at-will", "action": "standard", "range": "melee 2", "weapon": "glaive", "attack": "+10 vs AC", "hit": "1d8+4 damage, and you slide the target 2 squares", "keywords": ["weapon"]},
      {"name": "Chin Up", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "keywords": ["healing"]},
      {"name": "Banner Strike", "usage": "daily", "action": "standard", "range": "melee 2", "weapon": "glaive", "attack": "+10 vs AC", "hit": "3d8+4 damage", "keywords": ["weapon"]},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points.", "keywords": ["healing"]}]}
  - {"name": "Lizardfolk Brave 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "powers": [
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Tail Sweep", "usage": "encounter", "action": "standard", "range": "close burst 1", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is knocked prone", "target": "each enemy in the burst"}]}
  - {"name": "Lizardfolk Brave 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "powers": [
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Tail Sweep", "usage": "encounter", "action": "standard", "range": "close burst 1", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is knocked prone", "target": "each enemy in the burst"}]}
  - {"name": "Lizardfolk Brave 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "damage_taken": 31, "powers": [
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Tail Sweep", "usage": "encounter", "action": "standard", "range": "close burst 1", "attack": "+8 vs Reflex", "hit": "1d8+4 damage, and the target is knocked prone", "target": "each enemy in the burst"}]}
  - {"name": "Lizardfolk Darter 1", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "powers": [
      {"name": "Blowgun", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "blowgun", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Sleepy Dart", "usage": "recharge 5", "action": "standard", "range": "ranged 10", "attack": "+8 vs Fortitude", "hit": "1d8+4 poison damage, and the target is slowed (save ends)", "keywords": ["poison"]}]}
  - {"name": "Lizardfolk Darter 2", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "conditions": ["dazed"], "powers": [
      {"name": "Blowgun", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "blowgun", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Sleepy Dart", "usage": "recharge 5", "action": "standard", "range": "ranged 10", "attack": "+8 vs Fortitude", "hit": "1d8+4 poison damage, and the target is slowed (save ends)", "keywords": ["poison"]}]}
  - {"name": "Steam Mephit 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "powers": [
      {"name": "Scald", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 fire damage", "keywords": ["fire"]}]}
  - {"name": "Steam Mephit 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "powers": [
      {"name": "Scald", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 fire damage", "keywords": ["fire"]}]}
  - {"name": "Steam Mephit 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "powers": [
      {"name": "Scald", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 fire damage", "keywords": ["fire"]}]}
  - {"name": "Steam Mephit 4", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "powers": [
      {"name": "Scald", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 fire damage", "keywords": ["fire"]}]}
  - {"name": "Crocodile", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["croc"], "size": "large", "powers": [
      {"name": "Jaws", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage, and the target is grabbed"},
      {"name": "Death Roll", "usage": "at-will", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "2d8+4 damage"}]}
  - {"name": "Vessk", "side": "foes", "level": 5, "pronouns": "he", "hp": 110, "aliases": ["mystic", "chief"], "rank": "elite", "role": "controller", "powers": [
      {"name": "Totem Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Brine Bolt", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "1d8+4 acid damage", "keywords": ["acid"]},
      {"name": "Geyser", "usage": "recharge 5", "action": "standard", "range": "close blast 5", "attack": "+8 vs Fortitude", "hit": "2d8+4 fire damage", "target": "each enemy in the blast", "keywords": ["fire"]},
      {"name": "Mist Stride", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
