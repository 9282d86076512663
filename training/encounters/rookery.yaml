# Teenagers in a group chat. Crow Cultist 2 is the only bloodied foe, Blaze the only bloodied hero.
# Scarecrow is prone; Luna is dazed; Nyx is grabbed by the Giant Raven. Labels are model-labelled.
title: The rookery on Gallows Hill
ruleset: bands
bands: [{name: graveyard, cover: true}, gate, {name: pumpkin patch, difficult: true}, lawn, {name: greenhouse, cover: true}, bell tower]
start:
  order: [Blaze, Nyx, Grug, Luna, Theo]
  adjacent: [[Grug, Crow Cultist 1], [Grug, Crow Cultist 2], [Blaze, Scarecrow], [Nyx, Giant Raven]]
monsters: dm
creatures:
  - {name: Blaze, side: party, level: 5, pronouns: he, aliases: [sorcerer, dragonborn], hp: 50, band: 4, damage_taken: 31, powers: [
      {name: Dagger, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: dagger, keywords: [weapon], hit: "1d4+3 damage"},
      {name: Chaos Spark, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", basic: true, keywords: [lightning], hit: "1d10+6 lightning damage"},
      {name: Acid Belch, usage: encounter, action: minor, range: close blast 3, attack: "+8 vs Reflex", target: each enemy in the blast, keywords: [acid], hit: "1d6+3 acid damage"},
      {name: Meteor Punch, usage: daily, action: standard, range: area burst 1 within 10, attack: "+8 vs Reflex", target: each enemy in the burst, keywords: [fire], hit: "3d8+6 fire damage"},
      {name: Scale Shield, usage: encounter, action: immediate interrupt, range: personal, effect: "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."},
      {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: "You spend a healing surge and regain 10 hit points."}]}
  - {name: Nyx, side: party, level: 5, pronouns: she, aliases: [assassin, shade], hp: 50, band: 4, conditions: [grabbed], powers: [
      {name: Katar, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: katar, keywords: [weapon], hit: "1d6+5 damage"},
      {name: Blowgun, usage: at-will, action: standard, range: ranged 5/10, attack: "+10 vs AC", basic: true, weapon: blowgun, keywords: [weapon], hit: "1d4+5 damage"},
      {name: Death Curse, usage: at-will, action: minor, range: ranged 10, effect: "The target is cursed until the end of the encounter. Once per round, you deal 1d6 extra damage to a cursed enemy."},
      {name: Silent Slice, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: katar, keywords: [weapon], hit: "1d6+7 damage"},
      {name: Nightshade Kiss, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Fortitude", weapon: katar, keywords: [weapon, poison], hit: "2d6+5 poison damage"},
      {name: Shadow Jump, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: "You teleport 5 squares."}]}
  - {name: Grug, side: party, level: 5, pronouns: he, aliases: [barbarian, half-orc], hp: 50, band: 4, powers: [
      {name: Maul, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: maul, keywords: [weapon], hit: "2d6+5 damage"},
      {name: Handaxe, usage: at-will, action: standard, range: ranged 5/10, attack: "+10 vs AC", basic: true, weapon: handaxe, keywords: [weapon], hit: "1d6+5 damage"},
      {name: Skull Cracker, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: maul, keywords: [weapon], hit: "2d6+7 damage"},
      {name: Tornado Swing, usage: encounter, action: standard, range: close burst 1, attack: "+10 vs AC", weapon: maul, target: each enemy in the burst, keywords: [weapon], hit: "2d6+5 damage"},
      {name: Avalanche Rage, usage: daily, action: standard, range: melee 1, attack: "+10 vs AC", weapon: maul, keywords: [weapon], hit: "6d6+5 damage, and the target is knocked prone"}]}
  - {name: Luna, side: party, level: 5, pronouns: she, aliases: [druid, elf], hp: 50, band: 5, conditions: [dazed], powers: [
      {name: Staff, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: staff, keywords: [weapon], hit: "1d8 damage"},
      {name: Moonbeam, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Will", keywords: [radiant], hit: "1d8+5 radiant damage"},
      {name: Vine Snare, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", hit: "1d6+5 damage, and you pull the target 2 squares"},
      {name: Frostbloom, usage: encounter, action: standard, range: area burst 1 within 10, attack: "+8 vs Fortitude", target: each enemy in the burst, keywords: [cold], hit: "2d6+5 cold damage"},
      {name: Bee Storm, usage: daily, action: standard, range: area burst 1 within 10, attack: "+8 vs Fortitude", target: each enemy in the burst, keywords: [zone], hit: "2d6+5 damage", effect: "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists."}]}
  - {name: Theo, side: party, level: 5, pronouns: he, aliases: [paladin, human], hp: 50, band: 5, powers: [
      {name: Longsword, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: longsword, keywords: [weapon], hit: "1d8+4 damage"},
      {name: Holy Dare, usage: at-will, action: minor, range: ranged 5, effect: "The target is marked until the end of your next turn."},
      {name: Shining Strike, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: longsword, keywords: [weapon, radiant], hit: "1d8+5 radiant damage"},
      {name: Thunder Smite, usage: encounter, action: standard, range: melee 1, attack: "+10 vs AC", weapon: longsword, keywords: [weapon, thunder], hit: "2d8+5 thunder damage, and you push the target 2 squares"},
      {name: Healing Light, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."}]}
  - {name: Crow Cultist 1, side: foes, level: 5, pronouns: he, hp: 50, band: 4, powers: [
      {name: Sickle, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: sickle, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Sling, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: sling, keywords: [weapon], hit: "1d6+5 damage"}]}
  - {name: Crow Cultist 2, side: foes, level: 5, pronouns: he, hp: 50, band: 4, damage_taken: 33, powers: [
      {name: Sickle, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: sickle, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Sling, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: sling, keywords: [weapon], hit: "1d6+5 damage"}]}
  - {name: Crow Cultist 3, side: foes, level: 5, pronouns: he, hp: 50, band: 2, powers: [
      {name: Sickle, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: sickle, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Sling, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: sling, keywords: [weapon], hit: "1d6+5 damage"}]}
  - {name: Imp 1, side: foes, level: 5, pronouns: it, band: 3, role: minion, powers: [
      {name: Sting, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "5 damage"}]}
  - {name: Imp 2, side: foes, level: 5, pronouns: it, band: 3, role: minion, powers: [
      {name: Sting, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "5 damage"}]}
  - {name: Imp 3, side: foes, level: 5, pronouns: it, band: 3, role: minion, powers: [
      {name: Sting, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "5 damage"}]}
  - {name: Imp 4, side: foes, level: 5, pronouns: it, band: 3, role: minion, powers: [
      {name: Sting, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "5 damage"}]}
  - {name: Scarecrow, side: foes, level: 5, pronouns: it, hp: 50, band: 4, conditions: [prone], powers: [
      {name: Pitchfork, usage: at-will, action: standard, range: melee 2, attack: "+10 vs AC", basic: true, weapon: pitchfork, keywords: [weapon], hit: "1d10+6 damage"},
      {name: Horrid Stare, usage: recharge 5, action: minor, range: ranged 5, attack: "+8 vs Will", keywords: [fear], hit: "1d6 psychic damage"}]}
  - {name: Giant Raven, side: foes, level: 5, pronouns: it, aliases: [bird], hp: 50, band: 4, size: large, powers: [
      {name: Peck, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "2d6+5 damage"},
      {name: Wing Buffet, usage: recharge 5, action: standard, range: close burst 1, attack: "+8 vs Fortitude", target: each enemy in the burst, hit: "1d8+5 damage, and you push the target 2 squares"}]}
  - {name: Granny Rook, side: foes, level: 5, pronouns: she, aliases: [hag, witch], hp: 110, band: 1, rank: elite, powers: [
      {name: Evil Stitch, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Will", basic: true, keywords: [psychic], hit: "2d6+5 psychic damage"},
      {name: Feather Storm, usage: recharge 5, action: standard, range: area burst 1 within 10, attack: "+8 vs Reflex", target: each enemy in the burst, hit: "2d6+5 damage"}]}
