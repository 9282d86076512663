# Labels for this scene are model-labelled.
title: "The dead in the cider house"
ruleset: "bands"
bands: [{"name": "graveyard", "cover": true}, {"name": "ditch", "difficult": true}, {"name": "pear orchard", "cover": true}, {"name": "cart yard"}, {"name": "press house", "cover": true}, {"name": "cellar steps", "difficult": true}]
monsters: "dm"
start: {"order": ["Torvald", "Asha", "Lucan", "Minnow"], "adjacent": [["Torvald", "Zombie 1"], ["Torvald", "Zombie 2"], ["Asha", "Wight"], ["Minnow", "Crawling Claw 1"]]}
creatures:
  - {"name": "Torvald", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["battlemind", "dwarf"], "band": 4, "powers": [
      {"name": "Craghammer", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "hammer", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Mental Challenge", "usage": "at-will", "action": "minor", "range": "ranged 3", "effect": "The target is marked until the end of your next turn."},
      {"name": "Iron Thought", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "hammer", "attack": "+10 vs AC", "hit": "1d10+5 damage, and you gain 5 temporary hit points", "keywords": ["weapon"]},
      {"name": "Bull's Will", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "hammer", "attack": "+10 vs AC", "hit": "1d10+5 damage, and you push the target 2 squares", "keywords": ["weapon"]},
      {"name": "Skull Echo", "usage": "encounter", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "weapon": "hammer", "attack": "+10 vs AC", "hit": "1d10+5 psychic damage", "keywords": ["weapon", "psychic"]},
      {"name": "Anchor Blow", "usage": "daily", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "hammer", "attack": "+10 vs AC", "hit": "3d10+5 damage, and the target is immobilized (save ends)", "miss": "Half damage.", "keywords": ["weapon"]}]}
  - {"name": "Asha", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["cleric", "human"], "band": 4, "conditions": ["dazed"], "powers": [
      {"name": "Morningstar", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "morningstar", "attack": "+10 vs AC", "hit": "1d10+3 damage", "keywords": ["weapon"]},
      {"name": "Dawn Ray", "usage": "at-will", "action": "standard", "range": "ranged 5", "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d8+5 radiant damage, and one ally gains a +2 power bonus to its next attack roll against the target", "keywords": ["radiant"]},
      {"name": "Warding Blow", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "morningstar", "attack": "+10 vs AC", "hit": "1d10+4 damage, and one ally gains 3 temporary hit points", "keywords": ["weapon"]},
      {"name": "Word of Comfort", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "uses": 2, "keywords": ["healing"]},
      {"name": "Scatter the Dead", "usage": "encounter", "action": "standard", "range": "close burst 2", "target": "each enemy in the burst", "attack": "+8 vs Will", "hit": "1d10+5 radiant damage, and you push the target 3 squares", "keywords": ["radiant"]},
      {"name": "Hallowed Ground", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Will", "hit": "2d6+5 radiant damage", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "keywords": ["radiant", "zone"]}]}
  - {"name": "Lucan", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["wizard", "eladrin"], "band": 5, "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d4 damage", "keywords": ["weapon"]},
      {"name": "Arcane Pellet", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "target": "one creature", "attack": "+8 vs Reflex", "hit": "2d4+5 force damage", "keywords": ["force"]},
      {"name": "Caustic Splash", "usage": "at-will", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Reflex", "hit": "1d6+5 acid damage", "keywords": ["acid"]},
      {"name": "Dragon's Cough", "usage": "encounter", "action": "standard", "range": "close blast 5", "target": "each creature in the blast", "attack": "+8 vs Reflex", "hit": "2d6+5 fire damage", "keywords": ["fire"]},
      {"name": "Icy Shackles", "usage": "encounter", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "2d8+5 cold damage, and the target is immobilized until the end of your next turn", "keywords": ["cold"]},
      {"name": "Ball Lightning", "usage": "daily", "action": "standard", "range": "area burst 2 within 10", "target": "each creature in the burst", "attack": "+8 vs Reflex", "hit": "3d6+5 lightning damage", "miss": "Half damage.", "keywords": ["lightning"]},
      {"name": "Twilight Step", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]},
      {"name": "Deflect", "usage": "encounter", "action": "immediate interrupt", "range": "personal", "effect": "Trigger: an attack hits you. You gain a +4 power bonus to AC and Reflex until the end of your next turn."}]}
  - {"name": "Minnow", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["rogue", "halfling"], "size": "small", "band": 5, "damage_taken": 30, "powers": [
      {"name": "Rapier", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "rapier", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Sling", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "sling", "attack": "+10 vs AC", "hit": "1d6+4 damage", "keywords": ["weapon"]},
      {"name": "Needle Point", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "rapier", "attack": "+8 vs Reflex", "hit": "1d8+5 damage", "keywords": ["weapon"]},
      {"name": "Trip Up", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "rapier", "attack": "+10 vs AC", "hit": "2d8+5 damage, and the target is knocked prone", "keywords": ["weapon"]},
      {"name": "Between the Eyes", "usage": "daily", "action": "standard", "range": "ranged 10/20", "target": "one creature", "weapon": "sling", "attack": "+10 vs AC", "hit": "3d6+5 damage, and the target is dazed (save ends)", "miss": "Half damage.", "keywords": ["weapon"]},
      {"name": "Scamper", "usage": "encounter", "action": "move", "range": "personal", "effect": "You shift 3 squares."},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points instead of your surge value.", "keywords": ["healing"]}]}
  - {"name": "Zombie 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "brute", "band": 4, "conditions": ["prone"], "powers": [
      {"name": "Slam", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "2d6+5 damage"},
      {"name": "Clutch", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d6+5 damage, and the target is grabbed"}]}
  - {"name": "Zombie 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "brute", "band": 4, "powers": [
      {"name": "Slam", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "2d6+5 damage"},
      {"name": "Clutch", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d6+5 damage, and the target is grabbed"}]}
  - {"name": "Zombie 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "brute", "band": 3, "damage_taken": 30, "powers": [
      {"name": "Slam", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "2d6+5 damage"},
      {"name": "Clutch", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d6+5 damage, and the target is grabbed"}]}
  - {"name": "Crawling Claw 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "band": 5, "powers": [
      {"name": "Rake", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "4 damage"}]}
  - {"name": "Crawling Claw 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "band": 4, "powers": [
      {"name": "Rake", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "4 damage"}]}
  - {"name": "Crawling Claw 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "band": 4, "powers": [
      {"name": "Rake", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "4 damage"}]}
  - {"name": "Crawling Claw 4", "side": "foes", "level": 5, "pronouns": "it", "hp": 1, "role": "minion", "size": "small", "band": 3, "powers": [
      {"name": "Rake", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "4 damage"}]}
  - {"name": "Bone Archer 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "artillery", "band": 1, "powers": [
      {"name": "Shortbow", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "basic": true, "target": "one creature", "weapon": "shortbow", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Grave Arrow", "usage": "recharge 5", "action": "standard", "range": "ranged 15/30", "target": "one creature", "weapon": "shortbow", "attack": "+10 vs AC", "hit": "1d8+6 necrotic damage, and the target is weakened until the end of your next turn", "keywords": ["weapon", "necrotic"]}]}
  - {"name": "Bone Archer 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "artillery", "band": 3, "powers": [
      {"name": "Shortbow", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "basic": true, "target": "one creature", "weapon": "shortbow", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Grave Arrow", "usage": "recharge 5", "action": "standard", "range": "ranged 15/30", "target": "one creature", "weapon": "shortbow", "attack": "+10 vs AC", "hit": "1d8+6 necrotic damage, and the target is weakened until the end of your next turn", "keywords": ["weapon", "necrotic"]}]}
  - {"name": "Wight", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "soldier", "band": 4, "powers": [
      {"name": "Longsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "longsword", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Draining Touch", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "2d6+4 necrotic damage, and the target is weakened (save ends)", "keywords": ["necrotic"]}]}
  - {"name": "Widow Harl", "side": "foes", "level": 5, "pronouns": "she", "hp": 110, "aliases": ["necromancer", "widow"], "role": "controller", "rank": "elite", "band": 2, "powers": [
      {"name": "Cane", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "staff", "attack": "+10 vs AC", "hit": "1d6+4 damage", "keywords": ["weapon"]},
      {"name": "Rot Ray", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "2d6+5 necrotic damage", "keywords": ["necrotic"]},
      {"name": "Keening", "usage": "recharge 5", "action": "standard", "range": "close blast 5", "target": "each creature in the blast", "attack": "+8 vs Will", "hit": "2d6+3 psychic damage, and you push the target 2 squares", "keywords": ["psychic"]},
      {"name": "Mist Walk", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
