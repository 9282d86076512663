# Labels for this scene are model-labelled.
title: "Pirates at the lazaret"
ruleset: "bands"
bands: [{"name": "longboat"}, {"name": "surf", "difficult": true}, {"name": "beach"}, {"name": "boardwalk"}, {"name": "sick ward", "cover": true}, {"name": "chapel", "cover": true}]
monsters: "dm"
start: {"order": ["Rufus", "Isolde", "Eshe", "Vano"], "adjacent": [["Rufus", "Pirate Cutthroat 1"], ["Rufus", "Captain Sloe"], ["Isolde", "Pirate Cutthroat 2"], ["Eshe", "Deckhand 1"]]}
creatures:
  - {"name": "Rufus", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["fighter", "half-orc"], "band": 4, "damage_taken": 30, "powers": [
      {"name": "Halberd", "usage": "at-will", "action": "standard", "range": "melee 2", "basic": true, "target": "one creature", "weapon": "halberd", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Dagger", "usage": "at-will", "action": "standard", "range": "ranged 5/10", "basic": true, "target": "one creature", "weapon": "dagger", "attack": "+10 vs AC", "hit": "1d4+5 damage", "keywords": ["weapon"]},
      {"name": "Herding Jab", "usage": "at-will", "action": "standard", "range": "melee 2", "target": "one creature", "weapon": "halberd", "attack": "+10 vs AC", "hit": "1d10+5 damage, and you slide the target 1 square", "keywords": ["weapon"]},
      {"name": "Sure Chop", "usage": "at-will", "action": "standard", "range": "melee 2", "target": "one creature", "weapon": "halberd", "attack": "+8 vs Reflex", "hit": "1d10+3 damage", "keywords": ["weapon"]},
      {"name": "Ankle Hook", "usage": "encounter", "action": "standard", "range": "melee 2", "target": "one creature", "weapon": "halberd", "attack": "+10 vs AC", "hit": "2d10+5 damage, and the target is knocked prone", "keywords": ["weapon"]},
      {"name": "Windmill", "usage": "encounter", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "weapon": "halberd", "attack": "+10 vs AC", "hit": "1d10+5 damage", "keywords": ["weapon"]},
      {"name": "Headsman's Due", "usage": "daily", "action": "standard", "range": "melee 2", "target": "one creature", "weapon": "halberd", "attack": "+10 vs AC", "hit": "3d10+5 damage, and ongoing 5 damage (save ends)", "miss": "Half damage.", "keywords": ["weapon"]}]}
  - {"name": "Isolde", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["bard", "half-elf"], "band": 4, "powers": [
      {"name": "Longsword", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "longsword", "attack": "+10 vs AC", "hit": "1d8+3 damage", "keywords": ["weapon"]},
      {"name": "Shortbow", "usage": "at-will", "action": "standard", "range": "ranged 15/30", "basic": true, "target": "one creature", "weapon": "shortbow", "attack": "+10 vs AC", "hit": "1d8+2 damage", "keywords": ["weapon"]},
      {"name": "Sour Note", "usage": "at-will", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "1d6+5 psychic damage, and the target takes a -2 penalty to AC until the end of your next turn", "keywords": ["psychic"]},
      {"name": "Marching Beat", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "longsword", "attack": "+10 vs AC", "hit": "1d8+5 damage, and one ally gains 3 temporary hit points", "keywords": ["weapon"]},
      {"name": "Soothing Air", "usage": "encounter", "action": "minor", "range": "close burst 5", "effect": "The target can spend a healing surge and regain 1d6 extra hit points.", "target": "you or one ally in the burst", "uses": 2, "keywords": ["healing"]},
      {"name": "Crescendo", "usage": "encounter", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Fortitude", "hit": "2d6+5 thunder damage, and you push the target 2 squares", "keywords": ["thunder"]},
      {"name": "Siren Song", "usage": "daily", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Will", "hit": "3d6+5 psychic damage, and you pull the target 3 squares", "miss": "Half damage.", "keywords": ["psychic"]}]}
  - {"name": "Eshe", "side": "party", "level": 5, "pronouns": "she", "hp": 50, "aliases": ["sorcerer", "drow"], "band": 5, "powers": [
      {"name": "Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "staff", "attack": "+10 vs AC", "hit": "1d8+1 damage", "keywords": ["weapon"]},
      {"name": "Chaos Spark", "usage": "at-will", "action": "standard", "range": "ranged 10", "basic": true, "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d10+6 lightning damage", "keywords": ["lightning"]},
      {"name": "Sleet Spray", "usage": "at-will", "action": "standard", "range": "close blast 3", "target": "each creature in the blast", "attack": "+8 vs Fortitude", "hit": "1d8+6 cold damage", "keywords": ["cold"]},
      {"name": "Flash Powder", "usage": "encounter", "action": "standard", "range": "ranged 10", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "2d6+6 radiant damage, and the target is blinded until the end of your next turn", "keywords": ["radiant"]},
      {"name": "Fire Halo", "usage": "encounter", "action": "standard", "range": "close burst 2", "target": "each enemy in the burst", "attack": "+8 vs Reflex", "hit": "2d6+6 fire damage", "keywords": ["fire"]},
      {"name": "Waterspout", "usage": "daily", "action": "standard", "range": "area burst 1 within 10", "target": "each creature in the burst", "attack": "+8 vs Fortitude", "hit": "2d8+6 damage", "effect": "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.", "keywords": ["zone"]},
      {"name": "Gust Jump", "usage": "encounter", "action": "move", "range": "personal", "effect": "You teleport 5 squares.", "keywords": ["teleportation"]}]}
  - {"name": "Vano", "side": "party", "level": 5, "pronouns": "he", "hp": 50, "aliases": ["ranger", "shifter"], "band": 5, "conditions": ["prone"], "powers": [
      {"name": "Scimitar", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "scimitar", "attack": "+10 vs AC", "hit": "1d8+5 damage", "keywords": ["weapon"]},
      {"name": "Longbow", "usage": "at-will", "action": "standard", "range": "ranged 20/40", "basic": true, "target": "one creature", "weapon": "longbow", "attack": "+10 vs AC", "hit": "1d10+3 damage", "keywords": ["weapon"]},
      {"name": "Twin Fangs", "usage": "at-will", "action": "standard", "range": "melee 1", "target": "one or two creatures", "weapon": "scimitar", "attack": "+10 vs AC", "hit": "1d8+2 damage", "keywords": ["weapon"]},
      {"name": "Stalker's Quarry", "usage": "at-will", "action": "minor", "range": "ranged 20", "effect": "The target is your quarry until the end of the encounter. Once per round, you deal 1d6 extra damage to your quarry."},
      {"name": "Crippling Slice", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "weapon": "scimitar", "attack": "+10 vs AC", "hit": "2d8+5 damage, and the target is slowed (save ends)", "keywords": ["weapon"]},
      {"name": "Blade Storm", "usage": "daily", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "weapon": "scimitar", "attack": "+10 vs AC", "hit": "2d8+5 damage", "miss": "Half damage.", "keywords": ["weapon"]},
      {"name": "Potion of Healing", "usage": "encounter", "action": "minor", "range": "personal", "effect": "You spend a healing surge and regain 10 hit points instead of your surge value.", "keywords": ["healing"]}]}
  - {"name": "Pirate Cutthroat 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "skirmisher", "band": 4, "powers": [
      {"name": "Cutlass", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "cutlass", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Dirty Trick", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d6+4 damage, and the target is blinded until the end of your next turn"}]}
  - {"name": "Pirate Cutthroat 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "skirmisher", "band": 4, "conditions": ["dazed"], "powers": [
      {"name": "Cutlass", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "cutlass", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Dirty Trick", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d6+4 damage, and the target is blinded until the end of your next turn"}]}
  - {"name": "Pirate Cutthroat 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "skirmisher", "band": 3, "damage_taken": 30, "powers": [
      {"name": "Cutlass", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "cutlass", "attack": "+10 vs AC", "hit": "1d8+6 damage", "keywords": ["weapon"]},
      {"name": "Dirty Trick", "usage": "encounter", "action": "standard", "range": "melee 1", "target": "one creature", "attack": "+8 vs Reflex", "hit": "1d6+4 damage, and the target is blinded until the end of your next turn"}]}
  - {"name": "Deckhand 1", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "band": 5, "powers": [
      {"name": "Belaying Pin", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Deckhand 2", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "band": 4, "powers": [
      {"name": "Belaying Pin", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Deckhand 3", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "band": 3, "powers": [
      {"name": "Belaying Pin", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Deckhand 4", "side": "foes", "level": 5, "pronouns": "he", "hp": 1, "role": "minion", "band": 3, "powers": [
      {"name": "Belaying Pin", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "club", "attack": "+10 vs AC", "hit": "5 damage", "keywords": ["weapon"]}]}
  - {"name": "Sahuagin Harpooner 1", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "band": 2, "powers": [
      {"name": "Harpoon", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "harpoon", "attack": "+10 vs AC", "hit": "1d8+6 damage, and you pull the target 1 square", "keywords": ["weapon"]},
      {"name": "Trident", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "trident", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Sahuagin Harpooner 2", "side": "foes", "level": 5, "pronouns": "she", "hp": 50, "role": "artillery", "band": 3, "powers": [
      {"name": "Harpoon", "usage": "at-will", "action": "standard", "range": "ranged 10/20", "basic": true, "target": "one creature", "weapon": "harpoon", "attack": "+10 vs AC", "hit": "1d8+6 damage, and you pull the target 1 square", "keywords": ["weapon"]},
      {"name": "Trident", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "trident", "attack": "+10 vs AC", "hit": "1d8+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Captain Sloe", "side": "foes", "level": 5, "pronouns": "she", "hp": 110, "aliases": ["captain"], "role": "soldier", "rank": "elite", "band": 4, "powers": [
      {"name": "Sabre", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "sabre", "attack": "+10 vs AC", "hit": "1d10+6 damage", "keywords": ["weapon"]},
      {"name": "Flurry of Steel", "usage": "recharge 5", "action": "standard", "range": "close burst 1", "target": "each enemy in the burst", "weapon": "sabre", "attack": "+10 vs AC", "hit": "1d10+4 damage", "keywords": ["weapon"]}]}
  - {"name": "Tide Caller", "side": "foes", "level": 5, "pronouns": "he", "hp": 50, "role": "controller", "band": 1, "powers": [
      {"name": "Driftwood Staff", "usage": "at-will", "action": "standard", "range": "melee 1", "basic": true, "target": "one creature", "weapon": "staff", "attack": "+10 vs AC", "hit": "1d6+4 damage", "keywords": ["weapon"]},
      {"name": "Brine Jet", "usage": "at-will", "action": "standard", "range": "ranged 20", "target": "one creature", "attack": "+8 vs Fortitude", "hit": "2d6+4 cold damage, and you push the target 1 square", "keywords": ["cold"]},
      {"name": "Undertow", "usage": "recharge 5", "action": "standard", "range": "area burst 2 within 10", "target": "each creature in the burst", "attack": "+8 vs Reflex", "hit": "1d10+4 damage, and the target is knocked prone"}]}
