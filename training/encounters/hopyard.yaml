# Bandit 3 is the only bloodied foe, Dobbs the only bloodied hero. Juniper is grabbed by the Owlbear; Guard Dog 1 is prone.
title: Trouble in the hop yard
ruleset: bands
bands:
- {name: hedgerow, cover: true}
- lane
- {name: hop poles, difficult: true, cover: true}
- courtyard
- {name: brewhouse, cover: true}
- {name: duck pond, difficult: true}
monsters: dm
start:
  order: [Tamsin, Dobbs, Zephyr, Juniper, Red Maud]
  adjacent:
  - [Tamsin, Bandit 1]
  - [Tamsin, Bandit 2]
  - [Dobbs, Bandit 3]
  - [Juniper, Owlbear]
creatures:
- name: Tamsin
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [barbarian, half-orc]
  band: 4
  powers:
  - name: Greataxe
    usage: at-will
    action: standard
    range: melee 1
    weapon: greataxe
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d12+5 damage
  - name: Throwing Hammer
    usage: at-will
    action: standard
    range: ranged 5/10
    weapon: throwing hammer
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+5 damage
  - name: Wild Chop
    usage: at-will
    action: standard
    range: melee 1
    weapon: greataxe
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d12+8 damage
  - name: Threshing Floor
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: greataxe
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d12+5 damage
  - name: Bear's Fury
    usage: daily
    action: standard
    range: melee 1
    weapon: greataxe
    keywords: [rage, weapon]
    attack: +10 vs AC
    hit: 3d12+5 damage
- name: Dobbs
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [warlord, human]
  band: 4
  damage_taken: 31
  powers:
  - name: Spear
    usage: at-will
    action: standard
    range: melee 1
    weapon: spear
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+4 damage
  - name: Opening Jab
    usage: at-will
    action: standard
    range: melee 1
    weapon: spear
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+4 damage, and you slide the target 1 square
  - name: Chin Up
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    keywords: [healing]
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
  - name: Watch Yourself
    usage: encounter
    action: immediate interrupt
    range: ranged 10
    target: one ally
    keywords: [martial]
    trigger: An ally is hit
    effect: The target gains a +4 power bonus to AC against the attack.
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Zephyr
  side: party
  level: 5
  pronouns: they
  hp: 50
  aliases: [sorcerer, dragonborn]
  band: 5
  powers:
  - name: Dagger
    usage: at-will
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d4+2 damage
  - name: Frost Spark
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [cold]
    basic: true
    attack: +8 vs Fortitude
    hit: 1d8+7 cold damage
  - name: Flame Gout
    usage: encounter
    action: standard
    range: close blast 3
    target: each enemy in the blast
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d8+7 fire damage
  - name: Thunder Egg
    usage: encounter
    action: standard
    range: area burst 1 within 10
    keywords: [thunder]
    attack: +8 vs Fortitude
    hit: 1d10+7 thunder damage
  - name: Acid Rain
    usage: daily
    action: standard
    range: area burst 2 within 10
    keywords: [acid, zone]
    attack: +8 vs Reflex
    hit: 2d6+7 acid damage
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
  - name: Pop Across
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
- name: Juniper
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [ranger, gnome]
  band: 3
  conditions: [grabbed]
  powers:
  - name: Shortbow
    usage: at-will
    action: standard
    range: ranged 15/30
    weapon: shortbow
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+5 damage
  - name: Knife
    usage: at-will
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d4+2 damage
  - name: Double Nock
    usage: at-will
    action: standard
    range: ranged 15/30
    target: one or two creatures
    weapon: shortbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+1 damage
  - name: Hobbling Arrow
    usage: encounter
    action: standard
    range: ranged 15/30
    weapon: shortbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d8+5 damage, and the target is slowed until the end of your next turn
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Bandit 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  powers:
  - name: Cudgel
    usage: at-will
    action: standard
    range: melee 1
    weapon: club
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+5 damage
  - name: Sling
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: sling
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+5 damage
- name: Bandit 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  powers:
  - name: Cudgel
    usage: at-will
    action: standard
    range: melee 1
    weapon: club
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+5 damage
  - name: Sling
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: sling
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+5 damage
- name: Bandit 3
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  damage_taken: 33
  powers:
  - name: Cudgel
    usage: at-will
    action: standard
    range: melee 1
    weapon: club
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+5 damage
  - name: Sling
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: sling
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+5 damage
- name: Guard Dog 1
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 2
  conditions: [prone]
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 1d8+5 damage}
- name: Guard Dog 2
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 2
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 1d8+5 damage}
- name: Owlbear
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 3
  size: large
  role: brute
  powers:
  - {name: Claw, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 2d6+6 damage}
  - name: Screech
    usage: recharge 5
    action: standard
    range: close burst 2
    target: each enemy in the burst
    keywords: [thunder]
    attack: +8 vs Fortitude
    hit: 1d6+5 thunder damage, and the target is dazed until the end of your next turn
- name: Red Maud
  side: foes
  level: 5
  pronouns: she
  hp: 50
  aliases: [leader, chief]
  band: 1
  role: artillery
  powers:
  - name: Crossbow
    usage: at-will
    action: standard
    range: ranged 15/30
    weapon: crossbow
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+6 damage
  - name: Fire Pot
    usage: encounter
    action: standard
    range: area burst 1 within 10
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d6+4 fire damage
