# Invented for typed-c6. Labels are model-labelled.
title: Treachery at the tourney
ruleset: bands
bands: [{"name": "pavilions", "cover": true}, {"name": "horse lines"}, {"name": "churned mud", "difficult": true}, {"name": "jousting lane"}, {"name": "grandstand", "cover": true}, {"name": "royal box"}]
monsters: dm
start: {"order": ["Bertrand", "Zinnia", "Cosimo", "Thessaly"], "adjacent": [["Bertrand", "Black Knight 1"], ["Bertrand", "Black Knight 2"], ["Zinnia", "Warhorse 1"], ["Cosimo", "Countess Vane"]]}
creatures:
  - {"name": "Bertrand", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["fighter", "human"], "band": 4, "damage_taken": 31, "powers": [
      {"name": "Flail", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "flail", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Spear", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "spear", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Shield Slam", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "flail", "attack": "+10 vs AC", "hit": "1d8+4 damage, and you push the target 2 squares", "keywords": ["weapon"]},
      {"name": "Wide Arc", "usage": "at-will", "action": "standard", "range": "melee 1", "weapon": "flail", "attack": "+10 vs AC", "hit": "1d8+4 damage", "target": "one or two creatures", "keywords": ["weapon"]},
      {"name": "Chain Trip", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "flail", "attack": "+10 vs AC", "hit": "2d8+4 damage, and the target is knocked prone", "keywords": ["weapon"]},
      {"name": "Champion's Answer", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "flail", "attack": "+10 vs AC", "hit": "3d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Zinnia", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["shaman", "elf"], "band": 3, "powers": [
      {"name": "Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Spirit Fangs", "usage": "at-will", "action": "standard", "range": "ranged 5", "attack": "+8 vs Will", "hit": "1d8+4 damage"},
      {"name": "Ancestor's Balm", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "keywords": ["healing"]},
      {"name": "Hailstones", "usage": "encounter", "action": "standard", "range": "area burst 1 within 10", "attack": "+8 vs Reflex", "hit": "2d8+4 cold damage", "target": "each enemy in the burst", "keywords": ["cold"]},
      {"name": "Briar Field", "usage": "daily", "action": "standard", "range": "area burst 2 within 10", "attack": "+8 vs Reflex", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "hit": "1d8+4 damage", "target": "each enemy in the burst", "keywords": ["zone"]},
      {"name": "Bear's Blessing", "usage": "encounter", "action": "minor", "range": "ranged 5", "effect": "The target gains 6 temporary hit points.", "target": "you or one ally"}]}
  - {"name": "Cosimo", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["assassin", "drow"], "band": 5, "powers": [
      {"name": "Short Sword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Blowpipe", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "weapon": "blowpipe", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Death Shroud", "usage": "at-will", "action": "free", "range": "ranged 10", "effect": "The target is cursed until the end of the encounter. Once per round, you deal 1d6 extra damage to a cursed enemy."},
      {"name": "Garrote", "usage": "at-will", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and the target is grabbed"},
      {"name": "Nightshade Kiss", "usage": "encounter", "action": "standard", "range": "melee 1", "weapon": "sword", "attack": "+10 vs AC", "hit": "2d8+4 poison damage, and the target is weakened (save ends)", "keywords": ["weapon", "poison"]},
      {"name": "Final Curtain", "usage": "daily", "action": "standard", "range": "melee 1", "weapon": "sword", "attack": "+10 vs AC", "hit": "4d8+4 damage", "keywords": ["weapon"]},
      {"name": "Shade Hop", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
  - {"name": "Thessaly", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["seeker", "razorclaw"], "band": 1, "conditions": ["dazed"], "powers": [
      {"name": "Longbow", "usage": "at-will", "action": "standard", "range": "ranged 20", "basic": true, "weapon": "longbow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Hunting Knife", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "knife", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Hornet Arrow", "usage": "at-will", "action": "standard", "range": "ranged 20", "weapon": "longbow", "attack": "+10 vs AC", "hit": "1d8+4 poison damage", "keywords": ["weapon", "poison"]},
      {"name": "Clinging Shot", "usage": "at-will", "action": "standard", "range": "ranged 20", "weapon": "longbow", "attack": "+10 vs AC", "hit": "1d8+4 damage, and the target is slowed (save ends)", "keywords": ["weapon"]},
      {"name": "Thunder Shaft", "usage": "encounter", "action": "standard", "range": "area burst 1 within 10", "weapon": "longbow", "attack": "+10 vs AC", "hit": "1d8+4 thunder damage", "target": "each enemy in the burst", "keywords": ["weapon", "thunder"]},
      {"name": "Sky Serpent", "usage": "daily", "action": "standard", "range": "ranged 20", "weapon": "longbow", "attack": "+10 vs AC", "hit": "3d8+4 lightning damage", "keywords": ["weapon", "lightning"]}]}
  - {"name": "Black Knight 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 4, "role": "soldier", "powers": [
      {"name": "Broadsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Pommel Smash", "usage": "recharge 5", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and the target is dazed (save ends)"}]}
  - {"name": "Black Knight 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 4, "role": "soldier", "conditions": ["prone"], "powers": [
      {"name": "Broadsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "sword", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Pommel Smash", "usage": "recharge 5", "action": "standard", "range": "melee 1", "attack": "+8 vs Fortitude", "hit": "1d8+4 damage, and the target is dazed (save ends)"}]}
  - {"name": "Hired Crossbowman 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 5, "role": "artillery", "damage_taken": 31, "powers": [
      {"name": "Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 15", "basic": true, "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Aimed Bolt", "usage": "encounter", "action": "standard", "range": "ranged 15", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "2d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Hired Crossbowman 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 5, "role": "artillery", "powers": [
      {"name": "Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 15", "basic": true, "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Aimed Bolt", "usage": "encounter", "action": "standard", "range": "ranged 15", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "2d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Hired Crossbowman 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "band": 2, "role": "artillery", "powers": [
      {"name": "Crossbow", "usage": "at-will", "action": "standard", "range": "ranged 15", "basic": true, "weapon": "crossbow", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]},
      {"name": "Aimed Bolt", "usage": "encounter", "action": "standard", "range": "ranged 15", "weapon": "crossbow", "attack": "+10 vs AC", "hit": "2d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Squire 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "band": 3, "role": "minion", "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Squire 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "band": 3, "role": "minion", "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Squire 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "band": 3, "role": "minion", "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Squire 4", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "band": 3, "role": "minion", "powers": [
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Warhorse 1", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["horse"], "band": 3, "size": "large", "powers": [
      {"name": "Hooves", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Trample", "usage": "encounter", "action": "standard", "range": "melee 1", "attack": "+8 vs Reflex", "hit": "2d8+4 damage, and the target is knocked prone"}]}
  - {"name": "Warhorse 2", "side": "foes", "level": 5, "pronouns": "it", "hp": 50, "aliases": ["horse"], "band": 2, "size": "large", "powers": [
      {"name": "Hooves", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 damage"},
      {"name": "Trample", "usage": "encounter", "action": "standard", "range": "melee 1", "attack": "+8 vs Reflex", "hit": "2d8+4 damage, and the target is knocked prone"}]}
  - {"name": "Countess Vane", "side": "foes", "level": 5, "pronouns": "she", "hp": 110, "aliases": ["countess", "traitor"], "band": 5, "rank": "elite", "role": "controller", "powers": [
      {"name": "Poisoned Fan", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "attack": "+10 vs AC", "hit": "1d8+4 poison damage", "keywords": ["poison"]},
      {"name": "Imperious Command", "usage": "at-will", "action": "standard", "range": "ranged 10", "attack": "+8 vs Will", "hit": "1d8+4 psychic damage, and you slide the target 2 squares", "keywords": ["psychic"]},
      {"name": "Rose Thorns", "usage": "recharge 5", "action": "standard", "range": "close burst 2", "attack": "+8 vs Reflex", "hit": "2d8+4 damage", "target": "each enemy in the burst"}]}
