# Temple Guard 3 is the only bloodied foe, Oswin the only bloodied hero.
title: Midnight in the belfry
ruleset: distances
width: 6
features: [corner, wall, doorway]
start:
  order: [Ilyra, Tenzo, Hulda, Oswin, Dovic, Abbot Crake]
  adjacent: [[Ilyra, Temple Guard 1], [Ilyra, Temple Guard 2], [Tenzo, Gargoyle], [Hulda, Temple Guard 3]]
  distance: [[Oswin, Abbot Crake, 8], [Dovic, Masked Acolyte 1, 6]]
creatures:
  - {name: Ilyra, side: party, level: 5, pronouns: she, aliases: [swordmage, genasi], hp: 50, powers: [
      {name: Broadsword, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: broadsword, basic: true, attack: +10 vs AC, hit: 1d10+4 damage},
      {name: Warding Sigil, usage: at-will, action: minor, range: ranged 5, keywords: [arcane], effect: The target is marked until the end of your next turn.},
      {name: Frost Edge, usage: at-will, action: standard, range: melee 1, keywords: [weapon, cold], weapon: broadsword, attack: +10 vs AC, hit: 1d10+5 cold damage},
      {name: Flame Edge, usage: at-will, action: standard, range: melee 1, keywords: [weapon, fire], weapon: broadsword, attack: +10 vs AC, hit: 1d10+5 fire damage},
      {name: Ring of Knives, usage: encounter, action: standard, range: close burst 1, target: each enemy in the burst, keywords: [force], attack: +8 vs Reflex, hit: 2d6+5 force damage},
      {name: Side Door, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: You teleport 4 squares.}]}
  - {name: Tenzo, side: party, level: 5, pronouns: he, aliases: [monk, githzerai], conditions: [grabbed], hp: 50, powers: [
      {name: Unarmed Strike, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: fist, basic: true, attack: +10 vs AC, hit: 1d8+2 damage},
      {name: Shuriken, usage: at-will, action: standard, range: ranged 6/12, keywords: [weapon], weapon: shuriken, basic: true, attack: +10 vs AC, hit: 1d4+5 damage},
      {name: Falling Leaf, usage: at-will, action: standard, range: melee 1, keywords: [psionic], attack: +8 vs Fortitude, hit: '1d8+5 damage, and the target is knocked prone'},
      {name: Open Hand, usage: at-will, action: standard, range: melee 1, keywords: [psionic], attack: +8 vs Reflex, hit: 1d10+5 damage},
      {name: Thousand Cranes, usage: daily, action: standard, range: close blast 3, target: each enemy in the blast, keywords: [psionic], attack: +8 vs Reflex, hit: 3d8+5 damage}]}
  - {name: Hulda, side: party, level: 5, pronouns: she, aliases: [warden, dwarf], conditions: [prone], hp: 50, powers: [
      {name: Warhammer, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: warhammer, basic: true, attack: +10 vs AC, hit: 1d10+5 damage},
      {name: Root Hold, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: warhammer, attack: +10 vs AC, hit: '1d10+5 damage, and the target is slowed until the end of your next turn'},
      {name: Rockslide, usage: encounter, action: standard, range: close burst 2, target: each enemy in the burst, keywords: [primal], attack: +8 vs Fortitude, hit: 1d10+5 damage},
      {name: Thick Skin, usage: encounter, action: minor, range: personal, keywords: [primal], effect: You gain 8 temporary hit points.}]}
  - {name: Oswin, side: party, level: 5, pronouns: he, aliases: [invoker, prophet], damage_taken: 29, hp: 50, powers: [
      {name: Staff, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: staff, basic: true, attack: +10 vs AC, hit: 1d8 damage},
      {name: Sun Dart, usage: at-will, action: standard, range: ranged 10, keywords: [radiant], attack: +8 vs Reflex, hit: 1d8+5 radiant damage},
      {name: Three Warnings, usage: at-will, action: standard, range: ranged 10, target: 'one, two, or three creatures', keywords: [psychic], attack: +8 vs Will, hit: 1d4+5 psychic damage},
      {name: Pillar of Salt, usage: encounter, action: standard, range: ranged 10, keywords: [divine], attack: +8 vs Fortitude, hit: '2d6+5 damage, and the target is immobilized until the end of your next turn'},
      {name: Locust Cloud, usage: daily, action: standard, range: area burst 1 within 10, keywords: [zone], attack: +8 vs Fortitude, hit: 2d6+5 damage, effect: 'The burst creates a zone until the end of your next turn. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'}]}
  - {name: Dovic, side: party, level: 5, pronouns: they, aliases: [artificer, warforged], hp: 50, powers: [
      {name: Crossbow, usage: at-will, action: standard, range: ranged 15/30, keywords: [weapon], weapon: crossbow, basic: true, attack: +10 vs AC, hit: 1d8+2 damage},
      {name: Shock Bolt, usage: at-will, action: standard, range: ranged 15, keywords: [weapon, lightning], weapon: crossbow, attack: +10 vs AC, hit: 1d8+5 lightning damage},
      {name: Quick Fix, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: The target can spend a healing surge and regain 1d6 extra hit points.},
      {name: Acid Flask, usage: encounter, action: standard, range: area burst 1 within 10, keywords: [acid], attack: +8 vs Reflex, hit: 2d6+5 acid damage}]}
  - {name: Temple Guard 1, side: foes, level: 5, pronouns: he, role: soldier, hp: 50, powers: &guard [
      {name: Halberd, usage: at-will, action: standard, range: melee 2, keywords: [weapon], weapon: halberd, basic: true, attack: +10 vs AC, hit: 1d10+5 damage}]}
  - {name: Temple Guard 2, side: foes, level: 5, pronouns: he, role: soldier, hp: 50, powers: *guard}
  - {name: Temple Guard 3, side: foes, level: 5, pronouns: he, role: soldier, damage_taken: 28, hp: 50, powers: *guard}
  - {name: Masked Acolyte 1, side: foes, level: 5, pronouns: she, hp: 50, powers: &acolyte [
      {name: Shadow Bolt, usage: at-will, action: standard, range: ranged 10, keywords: [necrotic], basic: true, attack: +8 vs Reflex, hit: 1d8+5 necrotic damage}]}
  - {name: Masked Acolyte 2, side: foes, level: 5, pronouns: she, conditions: [dazed], hp: 50, powers: *acolyte}
  - {name: Belfry Bat 1, side: foes, level: 5, pronouns: it, role: minion, powers: &bat [
      {name: Nip, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}]}
  - {name: Belfry Bat 2, side: foes, level: 5, pronouns: it, role: minion, powers: *bat}
  - {name: Belfry Bat 3, side: foes, level: 5, pronouns: it, role: minion, powers: *bat}
  - {name: Belfry Bat 4, side: foes, level: 5, pronouns: it, role: minion, powers: *bat}
  - {name: Gargoyle, side: foes, level: 5, pronouns: it, aliases: [statue], size: large, hp: 50, powers: [
      {name: Claw, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 2d6+5 damage}]}
  - {name: Abbot Crake, side: foes, level: 5, pronouns: he, aliases: [priest, old man], rank: elite, hp: 105, powers: [
      {name: Censer, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: censer, basic: true, attack: +10 vs AC, hit: 1d8+6 damage},
      {name: Death Knell, usage: recharge 5, action: standard, range: close burst 3, target: each enemy in the burst, keywords: [thunder], attack: +8 vs Fortitude, hit: 2d6+5 thunder damage},
      {name: Kneel, usage: at-will, action: minor, range: ranged 10, keywords: [charm], attack: +8 vs Will, hit: The target is knocked prone.}]}
