# Goat Rider 2 and Dawn are the only bloodied creatures. The Eagle is dazed, June is prone.
title: Ambush on the pilgrim way
ruleset: bands
bands:
- {name: goat track, difficult: true}
- {name: rope bridge}
- {name: prayer wall, cover: true}
- {name: shrine court}
- {name: bell tower, cover: true}
monsters: dm
creatures:
- name: Dawn
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [runepriest, minotaur]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 4
  damage_taken: 27
  powers:
  - name: Warhammer
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: warhammer
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+4 damage
  - name: Mark My Words
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: warhammer
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage, and the target is slowed until the end of your next turn
  - name: Kind Word
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
    keywords: [healing]
  - name: Letter of Fire
    usage: encounter
    action: standard
    range: close blast 3
    target: each creature in the blast
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d6+5 fire damage
  - name: Full Stop
    usage: daily
    action: standard
    range: melee 1
    target: one creature
    weapon: warhammer
    keywords: [thunder, weapon]
    attack: +8 vs Fortitude
    hit: 3d10+5 thunder damage, and the target is stunned until the end of your next turn
    miss: Half damage.
  - {name: Stone Script, usage: encounter, action: minor, range: personal, effect: You gain a +2 power bonus to AC until the end of your next turn.}
- name: Rook
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [barbarian, half-orc]
  defenses: {ac: 20, fortitude: 17, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 3
  powers:
  - name: Greataxe
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: greataxe
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d12+5 damage
  - name: Throwing Hammer
    usage: at-will
    action: standard
    range: ranged 5
    target: one creature
    basic: true
    weapon: hammer
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d6+5 damage
  - name: Split Wood
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: greataxe
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d12+8 damage
  - name: Over You Go
    usage: encounter
    action: standard
    range: melee 1
    target: one creature
    weapon: greataxe
    keywords: [weapon]
    attack: +8 vs Fortitude
    hit: 2d12+5 damage, and the target is knocked prone
  - name: Mountain Roar
    usage: encounter
    action: standard
    range: close blast 3
    target: each creature in the blast
    keywords: [thunder]
    attack: +8 vs Will
    hit: 1d8+4 thunder damage, and you push the target 2 squares
  - name: Bad Temper
    usage: daily
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: greataxe
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d12+5 damage
    miss: Half damage.
- name: June
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [seeker, elf]
  defenses: {ac: 21, fortitude: 16, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 2
  conditions: [prone]
  powers:
  - name: Longbow
    usage: at-will
    action: standard
    range: ranged 20
    target: one creature
    basic: true
    weapon: longbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+4 damage
  - name: Knife
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: knife
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d4+2 damage
  - name: Bee Line
    usage: at-will
    action: standard
    range: ranged 20
    target: one creature
    weapon: longbow
    keywords: [poison, weapon]
    attack: +10 vs AC
    hit: 1d10+5 poison damage
  - name: Stay Put
    usage: encounter
    action: standard
    range: ranged 20
    target: one creature
    weapon: longbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d10+5 damage, and the target is immobilized until the end of your next turn
  - name: Briar Patch
    usage: daily
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    weapon: longbow
    keywords: [zone, weapon]
    attack: +8 vs Reflex
    hit: 2d10+5 damage
    miss: Half damage.
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
  - {name: Deer Leap, usage: encounter, action: move, range: personal, effect: You shift 3 squares.}
- name: Sixpence
  side: party
  level: 5
  pronouns: they
  hp: 50
  aliases: [sorcerer, kobold]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 1
  powers:
  - name: Dagger
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: dagger
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d4+3 damage
  - name: Loose Change
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [force]
    attack: +8 vs Reflex
    hit: 1d10+7 force damage
  - name: Cold Snap
    usage: at-will
    action: standard
    range: close burst 1
    target: each enemy in the burst
    keywords: [cold]
    attack: +8 vs Fortitude
    hit: 1d6+7 cold damage
  - name: Tall Order
    usage: encounter
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [lightning]
    attack: +8 vs Reflex
    hit: 2d8+7 lightning damage
  - name: All In
    usage: daily
    action: standard
    range: ranged 10
    target: one creature
    keywords: [psychic]
    attack: +8 vs Will
    hit: 4d8+7 psychic damage, and the target is dazed (save ends)
    miss: Half damage.
  - name: Heads or Tails
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
- name: Yeti
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 4
  size: large
  role: brute
  powers:
  - {name: Claws, usage: at-will, action: standard, range: melee 1, target: one creature, basic: true, attack: +10 vs AC, hit: 2d6+6 damage}
  - name: Frost Breath
    usage: recharge 5
    action: standard
    range: close blast 3
    target: each creature in the blast
    keywords: [cold]
    attack: +8 vs Fortitude
    hit: 2d6+4 cold damage
- name: Goat Rider 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  powers: &id001
  - name: Lance
    usage: at-will
    action: standard
    range: melee 2
    target: one creature
    basic: true
    weapon: lance
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage
  - {name: Trample, usage: encounter, action: standard, range: melee 1, target: one creature, attack: +8 vs Reflex, hit: '2d6+4 damage, and the target is knocked prone'}
- name: Goat Rider 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 3
  damage_taken: 32
  powers: *id001
- name: Eagle
  side: foes
  level: 5
  pronouns: it
  hp: 50
  aliases: [bird]
  band: 2
  conditions: [dazed]
  powers:
  - {name: Talons, usage: at-will, action: standard, range: melee 1, target: one creature, basic: true, attack: +10 vs AC, hit: 1d8+5 damage}
- name: False Abbot
  side: foes
  level: 5
  pronouns: he
  hp: 50
  aliases: [priest]
  band: 5
  role: controller
  powers:
  - name: Crozier
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: staff
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+4 damage
  - name: Toll the Bell
    usage: recharge 5
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [thunder]
    attack: +8 vs Fortitude
    hit: 2d6+4 thunder damage
  - name: Kneel
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [psychic]
    attack: +8 vs Will
    hit: 1d8+4 psychic damage, and the target is knocked prone
- name: Pilgrim 1
  side: foes
  level: 5
  pronouns: she
  hp: 1
  aliases: [cultist]
  band: 4
  role: minion
  powers: &id002
  - name: Cudgel
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: cudgel
    keywords: [weapon]
    attack: +10 vs AC
    hit: 5 damage
  - {name: Stone, usage: at-will, action: standard, range: ranged 10, target: one creature, basic: true, attack: +10 vs AC, hit: 4 damage}
- name: Pilgrim 2
  side: foes
  level: 5
  pronouns: she
  hp: 1
  aliases: [cultist]
  band: 4
  role: minion
  powers: *id002
- name: Pilgrim 3
  side: foes
  level: 5
  pronouns: she
  hp: 1
  aliases: [cultist]
  band: 3
  role: minion
  powers: *id002
start:
  order: [Dawn, Rook, June, Sixpence, Yeti, Goat Rider 1, Goat Rider 2, Eagle, False Abbot, Pilgrim 1, Pilgrim 2, Pilgrim 3]
  adjacent:
  - [Dawn, Yeti]
  - [Dawn, Goat Rider 1]
  - [Rook, Goat Rider 2]
  - [June, Eagle]
