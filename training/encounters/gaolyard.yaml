# Guard 2 and Sparrow are the only bloodied creatures. Guard 1 is prone, the Chain Ghost is slowed.
title: Break at the gaol
ruleset: distances
width: 6
features: [corner, wall, doorway]
monsters: dm
creatures:
- name: Flint
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [battlemind, warforged]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  powers:
  - name: Flail
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: flail
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+3 damage
  - name: Mind Your Head
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: flail
    keywords: [psychic, weapon]
    attack: +10 vs AC
    hit: 1d10+5 psychic damage
  - name: Make Room
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: flail
    keywords: [weapon]
    attack: +8 vs Fortitude
    hit: 1d10+5 damage, and you push the target 2 squares
  - name: Iron Chorus
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    keywords: [thunder]
    attack: +8 vs Will
    hit: 2d6+5 thunder damage
  - name: Lights Out
    usage: daily
    action: standard
    range: melee 1
    target: one creature
    weapon: flail
    keywords: [weapon]
    attack: +10 vs AC
    hit: 3d10+5 damage, and the target is blinded (save ends)
    miss: Half damage.
  - {name: Brace, usage: encounter, action: minor, range: personal, effect: You gain 8 temporary hit points.}
- name: Kesh
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [monk, githzerai]
  defenses: {ac: 20, fortitude: 17, reflex: 16, will: 17}
  speed: 6
  surges: 8
  powers:
  - name: Fist
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: unarmed
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+3 damage
  - name: Shuriken
    usage: at-will
    action: standard
    range: ranged 6
    target: one creature
    basic: true
    weapon: shuriken
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d4+5 damage
  - {name: Low Tide, usage: at-will, action: standard, range: melee 1, target: one creature, attack: +8 vs Fortitude, hit: '1d8+5 damage, and the target is knocked prone'}
  - {name: Turning Wheel, usage: at-will, action: standard, range: close burst 1, target: each enemy in the burst, attack: +8 vs Reflex, hit: 1d8+5 damage}
  - {name: Open Door, usage: encounter, action: standard, range: melee 1, target: one creature, attack: +8 vs Will, hit: '2d10+5 damage, and the target is dazed until the end of your next turn'}
  - name: Burning Stair
    usage: daily
    action: standard
    range: close blast 3
    target: each creature in the blast
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 3d8+5 fire damage
    miss: Half damage.
  - {name: Light Feet, usage: encounter, action: move, range: personal, effect: You shift 4 squares.}
- name: Sparrow
  side: party
  level: 5
  pronouns: they
  hp: 50
  aliases: [artificer, halfling]
  defenses: {ac: 21, fortitude: 16, reflex: 16, will: 17}
  speed: 6
  surges: 8
  damage_taken: 28
  powers:
  - name: Mace
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: mace
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+1 damage
  - name: Crossbow
    usage: at-will
    action: standard
    range: ranged 15
    target: one creature
    basic: true
    weapon: crossbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+3 damage
  - name: Live Wire
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [lightning]
    attack: +8 vs Reflex
    hit: 1d8+5 lightning damage
  - name: Patch Up
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
    keywords: [healing]
  - name: Spilled Flask
    usage: encounter
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [acid]
    attack: +8 vs Reflex
    hit: 2d6+5 acid damage
  - name: Tin Storm
    usage: daily
    action: standard
    range: area burst 2 within 10
    target: each creature in the burst
    keywords: [force, zone]
    attack: +8 vs Fortitude
    hit: 2d6+5 force damage
    miss: Half damage.
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
- name: Prudence
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [psion, human]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  powers:
  - name: Staff
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: staff
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8 damage
  - name: Second Thoughts
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [psychic]
    attack: +8 vs Will
    hit: 1d8+5 psychic damage, and the target is slowed until the end of your next turn
  - name: Shove Off
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [force]
    attack: +8 vs Fortitude
    hit: 1d6+5 force damage, and you push the target 2 squares
  - name: White Noise
    usage: encounter
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [psychic]
    attack: +8 vs Will
    hit: 2d6+5 psychic damage, and the target is dazed until the end of your next turn
  - name: Dead Weight
    usage: daily
    action: standard
    range: ranged 10
    target: one creature
    keywords: [force]
    attack: +8 vs Fortitude
    hit: 3d8+5 force damage, and the target is immobilized (save ends)
    miss: Half damage.
  - name: Elsewhere
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
- name: Jailer
  side: foes
  level: 5
  pronouns: he
  hp: 50
  aliases: [turnkey, ogre]
  size: large
  role: brute
  powers:
  - name: Club
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: club
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d8+5 damage
  - {name: Key Ring, usage: recharge 5, action: standard, range: close burst 1, target: each enemy in the burst, attack: +8 vs Reflex, hit: '2d6+4 damage, and the target is dazed (save ends)'}
- name: Guard 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  role: soldier
  conditions: [prone]
  powers: &id001
  - name: Spear
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: spear
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+6 damage
  - name: Crossbow
    usage: at-will
    action: standard
    range: ranged 15
    target: one creature
    basic: true
    weapon: crossbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+4 damage
- name: Guard 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  role: soldier
  damage_taken: 30
  powers: *id001
- name: Guard 3
  side: foes
  level: 5
  pronouns: he
  hp: 50
  role: soldier
  powers: *id001
- name: Guard Dog
  side: foes
  level: 5
  pronouns: it
  hp: 50
  aliases: [mastiff]
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, target: one creature, basic: true, attack: +10 vs AC, hit: 1d8+5 damage}
  - {name: Drag Down, usage: encounter, action: standard, range: melee 1, target: one creature, attack: +8 vs Fortitude, hit: '1d8+5 damage, and the target is knocked prone'}
- name: Chain Ghost
  side: foes
  level: 5
  pronouns: she
  hp: 50
  role: controller
  conditions: [slowed]
  powers:
  - name: Cold Touch
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    keywords: [cold]
    attack: +8 vs Reflex
    hit: 1d8+5 cold damage
  - name: Rattle
    usage: recharge 5
    action: standard
    range: close blast 5
    target: each creature in the blast
    keywords: [psychic]
    attack: +8 vs Will
    hit: 2d6+4 psychic damage
  - {name: Shackle, usage: at-will, action: standard, range: ranged 10, target: one creature, attack: +8 vs Reflex, hit: '1d6+4 damage, and the target is immobilized (save ends)'}
- name: Trusty 1
  side: foes
  level: 5
  pronouns: he
  hp: 1
  aliases: [convict]
  role: minion
  powers: &id002
  - name: Shiv
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: shiv
    keywords: [weapon]
    attack: +10 vs AC
    hit: 5 damage
- name: Trusty 2
  side: foes
  level: 5
  pronouns: he
  hp: 1
  aliases: [convict]
  role: minion
  powers: *id002
- name: Trusty 3
  side: foes
  level: 5
  pronouns: he
  hp: 1
  aliases: [convict]
  role: minion
  powers: *id002
start:
  order: [Flint, Kesh, Sparrow, Prudence, Jailer, Guard 1, Guard 2, Guard 3, Guard Dog, Chain Ghost, Trusty 1, Trusty 2, Trusty 3]
  adjacent:
  - [Flint, Jailer]
  - [Kesh, Guard 1]
  - [Kesh, Guard 2]
  - [Sparrow, Guard Dog]
