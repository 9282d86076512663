# Labels for this scene are model-labelled.
title: "Weeds in the orangery"
ruleset: "bands"
bands: [{"name": "potting shed", "cover": true}, {"name": "lily pond", "difficult": true}, {"name": "glasshouse"}, {"name": "rose garden", "difficult": true}, {"name": "lawn"}, {"name": "hedge maze", "cover": true}, {"name": "terrace"}]
monsters: "dm"
start: {"order": ["Anselm", "Liesl", "Sorrel", "Bettany"], "adjacent": [["Anselm", "Vine Horror 1"], ["Anselm", "Moss Troll"], ["Sorrel", "Twig Creeper 2"], ["Bettany", "Vine Horror 2"]]}
creatures:
  - {"name": "Anselm", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["paladin", "dragonborn"], "band": 4, "powers": [
      {"name": "Longsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "longsword", "attack": "+10 vs AC", "hit": "1d8+5 damage", "keywords": ["weapon"]},
      {"name": "Oath of Combat", "usage": "at-will", "action": "minor", "range": "ranged 5", "effect": "The target is marked until the end of your next turn."},
      {"name": "Shining Cut", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "longsword", "attack": "+10 vs AC", "hit": "1d8+5 radiant damage", "keywords": ["weapon", "radiant"]},
      {"name": "Bracing Strike", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "longsword", "attack": "+10 vs AC", "hit": "1d8+5 damage, and you gain 5 temporary hit points", "keywords": ["weapon"]},
      {"name": "Frost Breath", "usage": "encounter", "action": "minor", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Reflex", "hit": "1d6+3 cold damage", "keywords": ["cold"]},
      {"name": "Healing Hands", "usage": "daily", "action": "minor", "range": "melee 1", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally", "keywords": ["healing"]},
      {"name": "Doom of Tyrants", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "longsword", "attack": "+10 vs AC", "hit": "3d8+5 damage, and the target is weakened (save ends)", "miss": "Half damage.", "keywords": ["weapon"]}]}
  - {"name": "Liesl", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["ranger", "elf"], "band": 6, "powers": [
      {"name": "Longbow", "usage": "at-will", "action": "standard", "range": "ranged 20/40", "basic": true, "target": "one creature", "weapon": "longbow", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Shortsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "shortsword", "attack": "+10 vs AC", "hit": "1d6+3 damage", "keywords": ["weapon"]},
      {"name": "Paired Arrows", "usage": "at-will", "action": "standard", "range": "ranged 20/40", "target": "one or two creatures", "weapon": "longbow", "attack": "+10 vs AC", "hit": "1d10+1 damage", "keywords": ["weapon"]},
      {"name": "Tracker's Quarry", "usage": "at-will", "action": "minor", "range": "ranged 20", "effect": "The target is your quarry until the end of the encounter. Once per round, you deal 1d6 extra damage to your quarry."},
      {"name": "Nailing Shot", "usage": "encounter", "action": "standard", "range": "ranged 20/40", "target": "one creature", "weapon": "longbow", "attack": "+10 vs AC", "hit": "2d10+5 damage, and the target is immobilized until the end of your next turn", "keywords": ["weapon"]},
      {"name": "Hail of Shafts", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "weapon": "longbow", "attack": "+10 vs AC", "hit": "2d10+5 damage", "miss": "Half damage.", "keywords": ["weapon"]}]}
  - {"name": "Sorrel", "side": "party", "level": 5, "pronouns": "they", "hp": 50, "aliases": ["sorcerer", "tiefling"], "band": 5, "conditions": ["slowed"], "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d4+1 damage", "keywords": ["weapon"]},
      {"name": "Spark Orb", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d10+6 lightning damage", "keywords": ["lightning"]},
      {"name": "Flame Fan", "usage": "at-will", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Reflex", "hit": "1d8+6 fire damage", "keywords": ["fire"]},
      {"name": "Thunder Ring", "usage": "encounter", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "attack": "+8 vs Fortitude", "hit": "2d6+6 thunder damage, and you push the target 2 squares", "keywords": ["thunder"]},
      {"name": "Venom Lance", "usage": "encounter", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "2d8+6 poison damage, and ongoing 5 poison damage (save ends)", "keywords": ["poison"]},
      {"name": "Falling Star", "usage": "daily", "action": "standard", "range": "area burst 2 within 10", "target": "each creature in the burst", "attack": "+8 vs Reflex", "hit": "3d6+6 radiant damage", "miss": "Half damage.", "keywords": ["radiant"]},
      {"name": "Storm Hop", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
  - {"name": "Bettany", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["bard", "halfling"], "size": "small", "band": 4, "damage_taken": 30, "conditions": ["prone"], "powers": [
      {"name": "Rapier", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "rapier", "attack": "+10 vs AC", "hit": "1d8+3 damage", "keywords": ["weapon"]},
      {"name": "Cutting Jest", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "1d6+5 psychic damage, and the target takes a -2 penalty to AC until the end of your next turn", "keywords": ["psychic"]},
      {"name": "Dancing Point", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "rapier", "attack": "+10 vs AC", "hit": "1d8+5 damage, and you slide the target 1 square", "keywords": ["weapon"]},
      {"name": "Heartening Verse", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "uses": 2, "keywords": ["healing"]},
      {"name": "Lullaby", "usage": "encounter", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "1d8+5 psychic damage, and the target is dazed until the end of your next turn", "keywords": ["psychic"]},
      {"name": "Endless Refrain", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Will", "hit": "2d6+5 thunder damage", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "keywords": ["thunder", "zone"]}]}
  - {"name": "Vine Horror 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "soldier", "band": 4, "powers": [
      {"name": "Claw", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "1d8+6 damage"},
      {"name": "Strangle", "usage": "recharge 5", "action": "standard", "range": "melee 2", "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d8+6 damage, and the target is grabbed"}]}
  - {"name": "Vine Horror 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "soldier", "band": 4, "damage_taken": 30, "powers": [
      {"name": "Claw", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "1d8+6 damage"},
      {"name": "Strangle", "usage": "recharge 5", "action": "standard", "range": "melee 2", "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d8+6 damage, and the target is grabbed"}]}
  - {"name": "Twig Creeper 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "band": 5, "powers": [
      {"name": "Scratch", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "5 damage"}]}
  - {"name": "Twig Creeper 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "band": 5, "powers": [
      {"name": "Scratch", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "5 damage"}]}
  - {"name": "Twig Creeper 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "band": 3, "powers": [
      {"name": "Scratch", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "5 damage"}]}
  - {"name": "Twig Creeper 4", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "band": 3, "powers": [
      {"name": "Scratch", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "5 damage"}]}
  - {"name": "Satyr Archer 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "artillery", "band": 1, "powers": [
      {"name": "Shortbow", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "basic": true, "target": "one creature", "weapon": "shortbow", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Sleep Dart", "usage": "recharge 5", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d6+4 poison damage, and the target is slowed (save ends)", "keywords": ["poison"]}]}
  - {"name": "Satyr Archer 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "artillery", "band": 3, "conditions": ["dazed"], "powers": [
      {"name": "Shortbow", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "basic": true, "target": "one creature", "weapon": "shortbow", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Sleep Dart", "usage": "recharge 5", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d6+4 poison damage, and the target is slowed (save ends)", "keywords": ["poison"]}]}
  - {"name": "Moss Troll", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "brute", "size": "large", "band": 4, "powers": [
      {"name": "Fist", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "2d8+6 damage"},
      {"name": "Hurl Urn", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "2d6+5 damage"},
      {"name": "Stomp", "usage": "recharge 5", "action": "standard", "range": "close burst 2", "target": "each enemy in the burst", "attack": "+8 vs Fortitude", "hit": "2d6+4 damage, and the target is knocked prone"}]}
  - {"name": "Aunt Nettle", "side": "foes", "level": 5, "pronouns": "she", "hp": 110, "aliases": ["hag", "witch"], "role": "controller", "rank": "elite", "band": 2, "powers": [
      {"name": "Sickle", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "sickle", "attack": "+10 vs AC", "hit": "1d8+5 damage", "keywords": ["weapon"]},
      {"name": "Thorn Hex", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "2d6+5 necrotic damage", "keywords": ["necrotic"]},
      {"name": "Pollen Cloud", "usage": "recharge 5", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Fortitude", "hit": "2d6+3 poison damage, and the target is dazed (save ends)", "keywords": ["poison"]}]}
