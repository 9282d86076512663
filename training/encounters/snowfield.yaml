# A family game typed on phones, mostly by beginners. Frost Goblin 3 is the only bloodied foe, Marta the only bloodied hero.
# Winter Wolf 2 is immobilized; Wick is prone; Anya is slowed. Labels are model-labelled.
title: The pass in winter
ruleset: bands
bands: [{name: ice cave, cover: true}, {name: snowdrift, difficult: true}, frozen lake, campfire, {name: pine woods, cover: true}, {name: cabin, cover: true}]
start:
  order: [Marta, Rowan, Wick, Anya, Dov]
  adjacent: [[Marta, Yeti], [Dov, Frost Goblin 1], [Dov, Frost Goblin 3], [Wick, Winter Wolf 1]]
monsters: dm
creatures:
  - {name: Marta, side: party, level: 5, pronouns: she, aliases: [paladin, dwarf], hp: 50, band: 4, damage_taken: 27, powers: [
      {name: Warhammer, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: warhammer, keywords: [weapon], hit: "1d10+4 damage"},
      {name: Noble Challenge, usage: at-will, action: minor, range: ranged 5, effect: "The target is marked until the end of your next turn."},
      {name: Guardian Blow, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: warhammer, keywords: [weapon], hit: "1d10+5 damage"},
      {name: Blazing Smite, usage: encounter, action: standard, range: melee 1, attack: "+10 vs AC", weapon: warhammer, keywords: [weapon, fire], hit: "2d10+5 fire damage"},
      {name: Kind Hands, usage: daily, action: minor, range: melee 1, target: you or one ally, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: "You spend a healing surge and regain 10 hit points."}]}
  - {name: Rowan, side: party, level: 5, pronouns: he, aliases: [ranger, elf], hp: 50, band: 5, powers: [
      {name: Longbow, usage: at-will, action: standard, range: ranged 20/40, attack: "+10 vs AC", basic: true, weapon: longbow, keywords: [weapon], hit: "1d10+5 damage"},
      {name: Hunting Knife, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: knife, keywords: [weapon], hit: "1d4+2 damage"},
      {name: Quick Pair, usage: at-will, action: standard, range: ranged 20/40, attack: "+10 vs AC", weapon: longbow, target: one or two creatures, keywords: [weapon], hit: "1d10+2 damage"},
      {name: Name the Quarry, usage: at-will, action: minor, range: ranged 20, effect: "The target is your quarry until the end of the encounter. Once per round, you deal 1d6 extra damage to your quarry."},
      {name: Pinning Arrow, usage: encounter, action: standard, range: ranged 20/40, attack: "+10 vs AC", weapon: longbow, keywords: [weapon], hit: "2d10+5 damage, and the target is immobilized (save ends)"},
      {name: Eagle Shot, usage: daily, action: standard, range: ranged 20/40, attack: "+10 vs AC", weapon: longbow, keywords: [weapon], hit: "4d10+5 damage"}]}
  - {name: Wick, side: party, level: 5, pronouns: they, aliases: [wizard, gnome], hp: 50, band: 4, conditions: [prone], powers: [
      {name: Staff, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: staff, keywords: [weapon], hit: "1d8 damage"},
      {name: Glimmer Bolt, usage: at-will, action: standard, range: ranged 20, attack: "+8 vs Reflex", basic: true, keywords: [force], hit: "2d4+5 force damage"},
      {name: Boom Clap, usage: at-will, action: standard, range: close blast 3, attack: "+8 vs Fortitude", target: each enemy in the blast, keywords: [thunder], hit: "1d6+5 thunder damage, and you push the target 2 squares"},
      {name: Drowsy Dust, usage: encounter, action: standard, range: ranged 10, attack: "+8 vs Will", hit: "1d6+5 damage, and the target is dazed until the end of your next turn"},
      {name: Bonfire, usage: daily, action: standard, range: area burst 1 within 10, attack: "+8 vs Reflex", target: each enemy in the burst, keywords: [fire, zone], hit: "2d6+5 fire damage", effect: "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists."},
      {name: Hop Skip, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: "You teleport 5 squares."}]}
  - {name: Anya, side: party, level: 5, pronouns: she, aliases: [shaman, human], hp: 50, band: 5, conditions: [slowed], powers: [
      {name: Spear, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: spear, keywords: [weapon], hit: "1d8+1 damage"},
      {name: Bear Swipe, usage: at-will, action: standard, range: ranged 5, attack: "+8 vs Fortitude", hit: "1d10+5 damage"},
      {name: Warm Breath, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Storm Antlers, usage: encounter, action: standard, range: area burst 1 within 10, attack: "+8 vs Reflex", target: each enemy in the burst, keywords: [lightning], hit: "2d6+5 lightning damage"},
      {name: Ancestor's Roar, usage: daily, action: standard, range: close burst 3, attack: "+8 vs Will", target: each enemy in the burst, keywords: [psychic], hit: "2d8+5 psychic damage"}]}
  - {name: Dov, side: party, level: 5, pronouns: he, aliases: [monk, half-orc], hp: 50, band: 4, powers: [
      {name: Fist, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: fist, keywords: [weapon], hit: "1d8+4 damage"},
      {name: Sling, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: sling, keywords: [weapon], hit: "1d6+4 damage"},
      {name: Tiger Paw, usage: at-will, action: standard, range: melee 1, attack: "+8 vs Reflex", hit: "1d10+5 damage"},
      {name: Broom Sweep, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "2d8+5 damage, and the target is knocked prone"},
      {name: Hundred Hands, usage: daily, action: standard, range: close burst 1, attack: "+8 vs Reflex", target: each enemy in the burst, hit: "3d8+5 damage"},
      {name: Bend Like Grass, usage: encounter, action: immediate interrupt, range: personal, effect: "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."}]}
  - {name: Frost Goblin 1, side: foes, level: 5, pronouns: he, hp: 50, band: 4, powers: [
      {name: Ice Pick, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: pick, keywords: [weapon], hit: "1d8+5 damage"},
      {name: Snowball, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", basic: true, keywords: [cold], hit: "1d6+5 cold damage"}]}
  - {name: Frost Goblin 2, side: foes, level: 5, pronouns: he, hp: 50, band: 3, powers: [
      {name: Ice Pick, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: pick, keywords: [weapon], hit: "1d8+5 damage"},
      {name: Snowball, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", basic: true, keywords: [cold], hit: "1d6+5 cold damage"}]}
  - {name: Frost Goblin 3, side: foes, level: 5, pronouns: he, hp: 50, band: 4, damage_taken: 30, powers: [
      {name: Ice Pick, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: pick, keywords: [weapon], hit: "1d8+5 damage"},
      {name: Snowball, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", basic: true, keywords: [cold], hit: "1d6+5 cold damage"}]}
  - {name: Frost Goblin 4, side: foes, level: 5, pronouns: he, hp: 50, band: 3, powers: [
      {name: Ice Pick, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: pick, keywords: [weapon], hit: "1d8+5 damage"},
      {name: Snowball, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", basic: true, keywords: [cold], hit: "1d6+5 cold damage"}]}
  - {name: Winter Wolf 1, side: foes, level: 5, pronouns: it, hp: 50, band: 4, powers: [
      {name: Bite, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "1d10+5 damage"},
      {name: Freezing Breath, usage: recharge 5, action: standard, range: close blast 3, attack: "+8 vs Reflex", target: each enemy in the blast, keywords: [cold], hit: "2d6+4 cold damage"}]}
  - {name: Winter Wolf 2, side: foes, level: 5, pronouns: it, hp: 50, band: 3, conditions: [immobilized], powers: [
      {name: Bite, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "1d10+5 damage"},
      {name: Freezing Breath, usage: recharge 5, action: standard, range: close blast 3, attack: "+8 vs Reflex", target: each enemy in the blast, keywords: [cold], hit: "2d6+4 cold damage"}]}
  - {name: Yeti, side: foes, level: 5, pronouns: he, hp: 120, band: 4, size: large, role: brute, rank: elite, powers: [
      {name: Claws, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "2d6+7 damage"},
      {name: Terrible Howl, usage: recharge 5, action: standard, range: close burst 3, attack: "+8 vs Will", target: each enemy in the burst, keywords: [fear], hit: "1d8+4 psychic damage"}]}
  - {name: Queen Isolde, side: foes, level: 5, pronouns: she, aliases: [queen, witch], hp: 50, band: 1, role: controller, powers: [
      {name: Icicle, usage: at-will, action: standard, range: ranged 20, attack: "+8 vs Reflex", basic: true, keywords: [cold], hit: "2d6+5 cold damage"},
      {name: Whiteout, usage: recharge 5, action: standard, range: area burst 2 within 10, attack: "+8 vs Fortitude", target: each enemy in the burst, keywords: [cold], hit: "1d10+4 cold damage, and the target is blinded until the end of your next turn"}]}
