# Labels for this scene are model-labelled.
title: "The burning scriptorium"
ruleset: "distances"
width: 6
features: ["corner", "wall", "doorway"]
monsters: "dm"
start: {"order": ["Dorran", "Kesh", "Maelis", "Wystan"], "adjacent": [["Dorran", "Cultist Zealot 1"], ["Dorran", "Cultist Zealot 2"], ["Kesh", "Paper Golem"], ["Maelis", "Ink Imp 1"], ["Wystan", "Cultist Zealot 3"]]}
creatures:
  - {"name": "Dorran", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["warden", "goliath"], "powers": [
      {"name": "Maul", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "maul", "attack": "+10 vs AC", "hit": "2d6+5 damage", "keywords": ["weapon"]},
      {"name": "Throwing Hammer", "usage": "at-will", "action": "standard", "range": "ranged 5/10", "basic": true, "target": "one creature", "weapon": "throwing hammer", "attack": "+10 vs AC", "hit": "1d6+5 damage", "keywords": ["weapon"]},
      {"name": "Root Snare", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "maul", "attack": "+10 vs AC", "hit": "2d6+5 damage, and the target is slowed until the end of your next turn", "keywords": ["weapon"]},
      {"name": "Bark Hide Blow", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "maul", "attack": "+10 vs AC", "hit": "2d6+5 damage, and you gain 5 temporary hit points", "keywords": ["weapon"]},
      {"name": "Quake Stomp", "usage": "encounter", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "attack": "+8 vs Fortitude", "hit": "1d10+5 thunder damage, and the target is knocked prone", "keywords": ["thunder"]},
      {"name": "Winter's Weight", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "maul", "attack": "+10 vs AC", "hit": "4d6+5 cold damage, and the target is immobilized (save ends)", "miss": "Half damage.", "keywords": ["weapon", "cold"]}]}
  - {"name": "Kesh", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["monk", "githzerai"], "conditions": ["grabbed"], "powers": [
      {"name": "Unarmed Strike", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Shuriken", "usage": "at-will", "action": "standard", "range": "ranged 6/12", "basic": true, "target": "one creature", "weapon": "shuriken", "attack": "+10 vs AC", "hit": "1d4+4 damage", "keywords": ["weapon"]},
      {"name": "Heron Kick", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d10+5 damage, and you push the target 1 square"},
      {"name": "Whirling Palms", "usage": "at-will", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "attack": "+8 vs Reflex", "hit": "1d8+5 damage"},
      {"name": "Temple Bell", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Will", "hit": "2d8+5 thunder damage, and the target is dazed until the end of your next turn", "keywords": ["thunder"]},
      {"name": "Burning Fist", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Reflex", "hit": "3d8+5 fire damage, and ongoing 5 fire damage (save ends)", "miss": "Half damage.", "keywords": ["fire"]},
      {"name": "Willow Step", "usage": "encounter", "action": "move", "range": "personal", "effect": "You shift 3 squares."}]}
  - {"name": "Maelis", "side": "party", "level": 5, "pronouns": "they", "hp": 50, "aliases": ["warlock", "half-elf"], "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d4+1 damage", "keywords": ["weapon"]},
      {"name": "Void Bolt", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d10+5 necrotic damage", "keywords": ["necrotic"]},
      {"name": "Pact Curse", "usage": "at-will", "action": "minor", "range": "ranged 10", "effect": "The target is cursed until the end of the encounter. Once per round, you deal 1d6 extra damage to a cursed enemy."},
      {"name": "Nightmare Glance", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "1d6+5 psychic damage, and the target takes a -2 penalty to AC until the end of your next turn", "keywords": ["psychic"]},
      {"name": "Soul Sip", "usage": "encounter", "action": "standard", "range": "ranged 5", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "2d8+5 necrotic damage, and you gain 5 temporary hit points", "keywords": ["necrotic"]},
      {"name": "Well of Shadows", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Fortitude", "hit": "2d10+5 cold damage", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "keywords": ["cold", "zone"]},
      {"name": "Mirror Walk", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
  - {"name": "Wystan", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["warlord", "human"], "damage_taken": 30, "powers": [
      {"name": "Glaive", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "target": "one creature", "weapon": "glaive", "attack": "+10 vs AC", "hit": "2d4+4 damage", "keywords": ["weapon"]},
      {"name": "Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "basic": true, "target": "one creature", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+1 damage", "keywords": ["weapon"]},
      {"name": "Show the Gap", "usage": "at-will", "action": "standard", "range": "melee 2", "target": "one creature", "weapon": "glaive", "attack": "+10 vs AC", "hit": "2d4+4 damage, and one ally gains a +2 power bonus to its next attack roll against the target", "keywords": ["weapon"]},
      {"name": "Hook and Haul", "usage": "encounter", "action": "standard", "range": "melee 2", "target": "one creature", "weapon": "glaive", "attack": "+10 vs AC", "hit": "4d4+4 damage, and you pull the target 1 square", "keywords": ["weapon"]},
      {"name": "Steady On", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "uses": 2, "keywords": ["healing"]},
      {"name": "Break Their Ranks", "usage": "daily", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "weapon": "glaive", "attack": "+10 vs AC", "hit": "4d4+4 damage, and you push the target 1 square", "miss": "Half damage.", "keywords": ["weapon"]},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points instead of your surge value.", "keywords": ["healing"]}]}
  - {"name": "Cultist Zealot 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "powers": [
      {"name": "Scimitar", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "scimitar", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Frenzied Cut", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "scimitar", "attack": "+10 vs AC", "hit": "2d8+6 damage, and ongoing 5 damage (save ends)", "keywords": ["weapon"]}]}
  - {"name": "Cultist Zealot 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "conditions": ["prone"], "powers": [
      {"name": "Scimitar", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "scimitar", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Frenzied Cut", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "scimitar", "attack": "+10 vs AC", "hit": "2d8+6 damage, and ongoing 5 damage (save ends)", "keywords": ["weapon"]}]}
  - {"name": "Cultist Zealot 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "damage_taken": 30, "powers": [
      {"name": "Scimitar", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "scimitar", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Frenzied Cut", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "scimitar", "attack": "+10 vs AC", "hit": "2d8+6 damage, and ongoing 5 damage (save ends)", "keywords": ["weapon"]}]}
  - {"name": "Ink Imp 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "lurker", "size": "small", "powers": [
      {"name": "Sting", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "1d6+5 poison damage", "keywords": ["poison"]},
      {"name": "Ink Spray", "usage": "recharge 5", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Reflex", "hit": "1d6+3 acid damage, and the target is blinded until the end of your next turn", "keywords": ["acid"]}]}
  - {"name": "Ink Imp 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "lurker", "size": "small", "conditions": ["slowed"], "powers": [
      {"name": "Sting", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "1d6+5 poison damage", "keywords": ["poison"]},
      {"name": "Ink Spray", "usage": "recharge 5", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Reflex", "hit": "1d6+3 acid damage, and the target is blinded until the end of your next turn", "keywords": ["acid"]}]}
  - {"name": "Paper Golem", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "brute", "size": "large", "powers": [
      {"name": "Slam", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "2d8+6 damage"},
      {"name": "Thousand Cuts", "usage": "recharge 5", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "attack": "+8 vs Reflex", "hit": "2d6+5 damage"}]}
  - {"name": "Novice 1", "side": "foes", "level": 5, "pronouns": "she", "hp": 1, "role": "minion", "powers": [
      {"name": "Club", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Novice 2", "side": "foes", "level": 5, "pronouns": "she", "hp": 1, "role": "minion", "powers": [
      {"name": "Club", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Novice 3", "side": "foes", "level": 5, "pronouns": "she", "hp": 1, "role": "minion", "powers": [
      {"name": "Club", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Novice 4", "side": "foes", "level": 5, "pronouns": "she", "hp": 1, "role": "minion", "powers": [
      {"name": "Club", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Abbot Crake", "side": "foes", "level": 5, "pronouns": "he", "hp": 110, "aliases": ["abbot", "priest"], "role": "controller", "rank": "elite", "powers": [
      {"name": "Crozier", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8+5 damage", "keywords": ["weapon"]},
      {"name": "Searing Word", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Reflex", "hit": "2d6+5 fire damage", "keywords": ["fire"]},
      {"name": "Anathema", "usage": "recharge 5", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Will", "hit": "2d6+4 psychic damage, and the target is dazed (save ends)", "keywords": ["psychic"]},
      {"name": "Page Turn", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
