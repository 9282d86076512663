# Labels for this scene are model-labelled.
title: "Night raid on the sheepfold"
ruleset: "bands"
bands: [{"name": "pine wood", "cover": true}, {"name": "scree", "difficult": true}, {"name": "stream", "difficult": true}, {"name": "meadow"}, {"name": "sheep pen", "cover": true}, {"name": "cottage", "cover": true}, {"name": "lane"}]
monsters: "dm"
start: {"order": ["Gudrun", "Emeric", "Rook", "Fiala", "Jory"], "adjacent": [["Gudrun", "Dire Wolf 1"], ["Gudrun", "Varga"], ["Rook", "Dire Wolf 2"], ["Fiala", "Bandit Rustler 1"]]}
creatures:
  - {"name": "Gudrun", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["fighter", "dwarf"], "band": 4, "powers": [
      {"name": "Warhammer", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Throwing Axe", "usage": "at-will", "action": "standard", "range": "ranged 5/10", "basic": true, "target": "one creature", "weapon": "throwing axe", "attack": "+10 vs AC", "hit": "1d6+5 damage", "keywords": ["weapon"]},
      {"name": "Shield Punch", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "1d10+5 damage, and you push the target 1 square", "keywords": ["weapon"]},
      {"name": "Dent Armor", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "1d10+3 damage, and the target takes a -2 penalty to AC until the end of your next turn", "keywords": ["weapon"]},
      {"name": "Bell Ringer", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "warhammer", "attack": "+8 vs Fortitude", "hit": "2d10+5 damage, and the target is dazed until the end of your next turn", "keywords": ["weapon"]},
      {"name": "Clear the Floor", "usage": "daily", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "weapon": "warhammer", "attack": "+10 vs AC", "hit": "2d10+5 damage, and the target is knocked prone", "miss": "Half damage.", "keywords": ["weapon"]}]}
  - {"name": "Emeric", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["invoker", "deva"], "band": 6, "powers": [
      {"name": "Rod", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "rod", "attack": "+10 vs AC", "hit": "1d6 damage", "keywords": ["weapon"]},
      {"name": "Sun Spear", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d8+5 radiant damage", "keywords": ["radiant"]},
      {"name": "Forked Wrath", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one or two creatures", "attack": "+8 vs Fortitude", "hit": "1d6+5 lightning damage", "keywords": ["lightning"]},
      {"name": "Trumpet of Judgment", "usage": "encounter", "action": "standard", "range": "close blast 5", "target": "each creature in the blast", "attack": "+8 vs Fortitude", "hit": "2d6+5 thunder damage, and you push the target 2 squares", "keywords": ["thunder"]},
      {"name": "Chains of Law", "usage": "encounter", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "1d10+5 damage, and the target is immobilized until the end of your next turn"},
      {"name": "Pillar of Embers", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Reflex", "hit": "2d8+5 fire damage", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "keywords": ["fire", "zone"]}]}
  - {"name": "Rook", "side": "party", "level": 5, "pronouns": "they", "hp": 50, "aliases": ["rogue", "changeling"], "band": 4, "conditions": ["prone"], "powers": [
      {"name": "Shortsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "shortsword", "attack": "+10 vs AC", "hit": "1d6+4 damage", "keywords": ["weapon"]},
      {"name": "Throwing Knife", "usage": "at-will", "action": "standard", "range": "ranged 5/10", "basic": true, "target": "one creature", "weapon": "knife", "attack": "+10 vs AC", "hit": "1d4+4 damage", "keywords": ["weapon"]},
      {"name": "Low Blow", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "shortsword", "attack": "+10 vs AC", "hit": "1d6+7 damage", "keywords": ["weapon"]},
      {"name": "Leg Slash", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "shortsword", "attack": "+10 vs AC", "hit": "2d6+6 damage, and the target is slowed (save ends)", "keywords": ["weapon"]},
      {"name": "Fan of Knives", "usage": "daily", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "weapon": "knife", "attack": "+10 vs AC", "hit": "2d4+6 damage, and ongoing 5 damage (save ends)", "miss": "Half damage.", "keywords": ["weapon"]},
      {"name": "Slip Aside", "usage": "encounter", "action": "move", "range": "personal", "effect": "You shift 3 squares."},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points instead of your surge value.", "keywords": ["healing"]}]}
  - {"name": "Fiala", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["shaman", "shifter"], "band": 5, "damage_taken": 30, "powers": [
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+1 damage", "keywords": ["weapon"]},
      {"name": "Owl Talon", "usage": "at-will", "action": "standard", "range": "ranged 5", "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d8+5 damage, and one ally gains 3 temporary hit points"},
      {"name": "North Wind Bite", "usage": "at-will", "action": "standard", "range": "ranged 5", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d10+5 cold damage", "keywords": ["cold"]},
      {"name": "Spirit Balm", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "uses": 2, "keywords": ["healing"]},
      {"name": "Ancestors' Wail", "usage": "encounter", "action": "standard", "range": "close burst 2", "target": "each enemy in the burst", "attack": "+8 vs Will", "hit": "1d10+5 psychic damage", "keywords": ["psychic"]},
      {"name": "Stampede of Ghosts", "usage": "daily", "action": "standard", "range": "area burst 2 within 10", "target": "each creature in the burst", "attack": "+8 vs Fortitude", "hit": "2d10+5 damage, and the target is knocked prone", "miss": "Half damage."}]}
  - {"name": "Jory", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["ranger", "human"], "band": 6, "powers": [
      {"name": "Longbow", "usage": "at-will", "action": "standard", "range": "ranged 20/40", "basic": true, "target": "one creature", "weapon": "longbow", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Hatchet", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "hatchet", "attack": "+10 vs AC", "hit": "1d6+2 damage", "keywords": ["weapon"]},
      {"name": "Quick Pair", "usage": "at-will", "action": "standard", "range": "ranged 20/40", "target": "one or two creatures", "weapon": "longbow", "attack": "+10 vs AC", "hit": "1d10+1 damage", "keywords": ["weapon"]},
      {"name": "Poacher's Quarry", "usage": "at-will", "action": "minor", "range": "ranged 20", "effect": "The target is your quarry until the end of the encounter. Once per round, you deal 1d6 extra damage to your quarry."},
      {"name": "Knockback Shot", "usage": "encounter", "action": "standard", "range": "ranged 20/40", "target": "one creature", "weapon": "longbow", "attack": "+10 vs AC", "hit": "2d10+5 damage, and you push the target 2 squares", "keywords": ["weapon"]},
      {"name": "Heartseeker", "usage": "daily", "action": "standard", "range": "ranged 20/40", "target": "one creature", "weapon": "longbow", "attack": "+10 vs AC", "hit": "3d10+5 damage", "miss": "Half damage.", "keywords": ["weapon"]}]}
  - {"name": "Dire Wolf 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "skirmisher", "band": 4, "damage_taken": 30, "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "1d8+6 damage"},
      {"name": "Drag Down", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d8+6 damage, and the target is knocked prone"}]}
  - {"name": "Dire Wolf 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "skirmisher", "band": 4, "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "1d8+6 damage"},
      {"name": "Drag Down", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d8+6 damage, and the target is knocked prone"}]}
  - {"name": "Dire Wolf 3", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "role": "skirmisher", "band": 3, "powers": [
      {"name": "Bite", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "1d8+6 damage"},
      {"name": "Drag Down", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "1d8+6 damage, and the target is knocked prone"}]}
  - {"name": "Bandit Rustler 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "band": 5, "powers": [
      {"name": "Cudgel", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Bandit Rustler 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "band": 4, "powers": [
      {"name": "Cudgel", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Bandit Rustler 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "band": 4, "powers": [
      {"name": "Cudgel", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Bandit Rustler 4", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "band": 3, "powers": [
      {"name": "Cudgel", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Bandit Crossbowman 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "artillery", "band": 1, "powers": [
      {"name": "Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "basic": true, "target": "one creature", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+7 damage", "keywords": ["weapon"]},
      {"name": "Dirk", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d4+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Bandit Crossbowman 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "artillery", "band": 2, "conditions": ["blinded"], "powers": [
      {"name": "Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "basic": true, "target": "one creature", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+7 damage", "keywords": ["weapon"]},
      {"name": "Dirk", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d4+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Varga", "side": "foes", "level": 5, "pronouns": "she", "hp": 110, "aliases": ["werewolf", "alpha"], "role": "brute", "rank": "elite", "band": 4, "powers": [
      {"name": "Claws", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "attack": "+10 vs AC", "hit": "2d6+6 damage"},
      {"name": "Rending Leap", "usage": "recharge 5", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+10 vs AC", "hit": "3d6+6 damage, and ongoing 5 damage (save ends)"},
      {"name": "Dread Howl", "usage": "encounter", "action": "standard", "range": "close burst 3", "target": "each enemy in the burst", "attack": "+8 vs Will", "hit": "1d8+4 psychic damage, and you push the target 2 squares", "keywords": ["psychic"]}]}
