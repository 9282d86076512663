# Invented for typed-c9. Labels are model-labelled.
title: Thaw at the icehouse
ruleset: bands
bands: [{"name": "pine wood", "cover": true}, {"name": "sledge track"}, {"name": "frozen lake", "difficult": true}, {"name": "fishing shacks", "cover": true}, {"name": "sawdust heaps", "difficult": true}, {"name": "ice cellar", "cover": true}]
monsters: dm
start: {"order": ["Ketil", "Freya", "Orsolya", "Leif"], "adjacent": [["Ketil", "Yeti"], ["Freya", "Winter Wolf 1"], ["Freya", "Winter Wolf 2"], ["Orsolya", "Frost Berserker 1"]]}
creatures:
  - {"name": "Ketil", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["fighter", "dwarf"], "band": 3, "powers": [
      {"name": "Waraxe", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "axe", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Harpoon", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "harpoon", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Hooking Blow", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "axe", "attack": "+10 vs AC", "hit": "1d8+4 damage, and you slide the target 2 squares", "keywords": ["weapon"]},
      {"name": "Bell Ringer", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "axe", "attack": "+8 vs Fortitude", "hit": "2d8+4 damage, and the target is dazed (save ends)", "keywords": ["weapon"]},
      {"name": "Steel Blizzard", "usage": "encounter", "action": "standard", "range": "close burst 1", "weapon": "axe", "attack": "+10 vs AC", "hit": "1d8+4 damage", "target": "each enemy in the burst", "keywords": ["weapon"]},
      {"name": "Giant Feller", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "axe", "attack": "+10 vs AC", "hit": "3d8+4 damage, and the target is knocked prone", "keywords": ["weapon"]}]}
  - {"name": "Freya", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["druid", "human"], "band": 2, "damage_taken": 31, "powers": [
      {"name": "Cudgel", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "club", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Lynx Pounce", "usage": "at-will", "action": "standard", "range": "melee 1", "attack": "+8 vs Reflex", "hit": "1d8+4 damage"},
      {"name": "Ember Seed", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Reflex", "hit": "1d8+4 fire damage", "keywords": ["fire"]},
      {"name": "Gale Ring", "usage": "encounter", "action": "standard", "range": "close burst 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and you push the target 2 squares", "target": "each enemy in the burst"},
      {"name": "Crow Flock", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "hit": "2d8+4 damage", "target": "each enemy in the burst", "keywords": ["zone"]},
      {"name": "Healing Berry", "usage": "encounter", "action": "minor", "range": "melee 1", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally", "keywords": ["healing"]}]}
  - {"name": "Orsolya", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["warlock", "gnome"], "band": 4, "powers": [
      {"name": "Dirk", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Witchfire", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "attack": "+8 vs Reflex", "hit": "1d8+4 fire damage", "keywords": ["fire"]},
      {"name": "Fey Curse", "usage": "at-will", "action": "minor", "range": "ranged 10", "effect": "The target is cursed until the end of the encounter. Once per round, you deal 1d6 extra damage to a cursed enemy."},
      {"name": "Moon Madness", "usage": "encounter", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "2d8+4 psychic damage, and you slide the target 2 squares", "keywords": ["psychic"]},
      {"name": "Thorn Coffin", "usage": "daily", "action": "standard", "range": "ranged 10", "attack": "+8 vs Fortitude", "hit": "3d8+4 poison damage, and the target is restrained (save ends)", "keywords": ["poison"]},
      {"name": "Moth Step", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
  - {"name": "Leif", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["warlord", "goliath"], "band": 2, "conditions": ["prone"], "powers": [
      {"name": "Longspear", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Javelin", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "javelin", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Wedge Thrust", "usage": "at-will", "action": "standard", "range": "melee 2", "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+4 damage, and you push the target 2 squares", "keywords": ["weapon"]},
      {"name": "Battle Cheer", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "keywords": ["healing"]},
      {"name": "Snap Out of It", "usage": "encounter", "action": "minor", "range": "ranged 10", "effect": "The target makes a saving throw.", "target": "you or one ally"},
      {"name": "Jarl's Onslaught", "usage": "daily", "action": "standard", "range": "melee 2", "weapon": "spear", "attack": "+10 vs AC", "hit": "3d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Winter Wolf 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "band": 2, "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Icy Breath", "usage": "recharge 5", "action": "standard", "range": "close blast 3", "attack": "+8 vs Reflex", "hit": "1d8+4 cold damage", "target": "each enemy in the blast", "keywords": ["cold"]}]}
  - {"name": "Winter Wolf 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "band": 2, "damage_taken": 31, "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Icy Breath", "usage": "recharge 5", "action": "standard", "range": "close blast 3", "attack": "+8 vs Reflex", "hit": "1d8+4 cold damage", "target": "each enemy in the blast", "keywords": ["cold"]}]}
  - {"name": "Winter Wolf 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "band": 1, "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Icy Breath", "usage": "recharge 5", "action": "standard", "range": "close blast 3", "attack": "+8 vs Reflex", "hit": "1d8+4 cold damage", "target": "each enemy in the blast", "keywords": ["cold"]}]}
  - {"name": "Frost Berserker 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 4, "role": "brute", "powers": [
      {"name": "Greataxe", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "axe", "attack": "+10 vs AC", "hit": "2d8+4 damage", "keywords": ["weapon"]},
      {"name": "Mad Whirl", "usage": "encounter", "action": "standard", "range": "close burst 1", "weapon": "axe", "attack": "+10 vs AC", "hit": "1d8+4 damage", "target": "each enemy in the burst", "keywords": ["weapon"]}]}
  - {"name": "Frost Berserker 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 5, "role": "brute", "powers": [
      {"name": "Greataxe", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "axe", "attack": "+10 vs AC", "hit": "2d8+4 damage", "keywords": ["weapon"]},
      {"name": "Mad Whirl", "usage": "encounter", "action": "standard", "range": "close burst 1", "weapon": "axe", "attack": "+10 vs AC", "hit": "1d8+4 damage", "target": "each enemy in the burst", "keywords": ["weapon"]}]}
  - {"name": "Ice Imp 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 5, "role": "minion", "powers": [
      {"name": "Icicle", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 cold damage", "keywords": ["cold"]}]}
  - {"name": "Ice Imp 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 5, "role": "minion", "powers": [
      {"name": "Icicle", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 cold damage", "keywords": ["cold"]}]}
  - {"name": "Ice Imp 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 6, "role": "minion", "powers": [
      {"name": "Icicle", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 cold damage", "keywords": ["cold"]}]}
  - {"name": "Ice Imp 4", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "band": 6, "role": "minion", "powers": [
      {"name": "Icicle", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 cold damage", "keywords": ["cold"]}]}
  - {"name": "Yeti", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 3, "size": "large", "conditions": ["slowed"], "powers": [
      {"name": "Maul", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "2d8+4 damage"},
      {"name": "Ice Chunk", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Dread Howl", "usage": "recharge 5", "action": "standard", "range": "close burst 3", "attack": "+8 vs Will", "hit": "1d8+4 thunder damage", "target": "each enemy in the burst", "keywords": ["thunder"]}]}
  - {"name": "Rime Witch", "side": "foes", "level": 5, "pronouns": "she", "hp": 110, "aliases": ["sorceress"], "band": 6, "rank": "elite", "role": "controller", "powers": [
      {"name": "Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Numbing Ray", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Fortitude", "hit": "1d8+4 cold damage, and the target is slowed (save ends)", "keywords": ["cold"]},
      {"name": "Whiteout", "usage": "recharge 5", "action": "standard", "range": "area burst 2 within 10", "attack": "+8 vs Fortitude", "hit": "1d8+4 cold damage, and the target is blinded (save ends)", "target": "each enemy in the burst", "keywords": ["cold"]}]}
