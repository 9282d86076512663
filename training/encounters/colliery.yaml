# Kobold Digger 2 is the only bloodied foe, Alfie the only bloodied hero. Gwen is prone; the Pit Troll is slowed.
title: Trouble at the pit
ruleset: bands
bands:
- {name: slag heap, difficult: true}
- {name: engine shed, cover: true}
- tramway
- pit head
- {name: coal wagons, cover: true}
- canal bank
- {name: allotments, difficult: true}
monsters: dm
start:
  order: [Alfie, Gwen, Morag, Percival, Pit Troll, Overseer Snikk]
  adjacent:
  - [Gwen, Kobold Digger 1]
  - [Gwen, Kobold Digger 2]
  - [Alfie, Pit Troll]
creatures:
- name: Gwen
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [fighter, dwarf]
  band: 4
  conditions: [prone]
  powers:
  - name: War Pick
    usage: at-will
    action: standard
    range: melee 1
    weapon: war pick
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
    hit: 1d6+2 damage
  - name: Shoulder Barge
    usage: at-will
    action: standard
    range: melee 1
    weapon: war pick
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+5 damage, and you push the target 1 square
  - name: Last Orders
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: war pick
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+5 damage
  - name: Skull Splitter
    usage: daily
    action: standard
    range: melee 1
    weapon: war pick
    keywords: [weapon]
    attack: +10 vs AC
    hit: 3d8+5 damage
- name: Alfie
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [rogue, thief]
  band: 3
  damage_taken: 32
  powers:
  - name: Dagger
    usage: at-will
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d4+4 damage
  - name: Crossbow
    usage: at-will
    action: standard
    range: ranged 15/30
    weapon: crossbow
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+5 damage
  - name: Low Blow
    usage: at-will
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    attack: +8 vs Reflex
    hit: 1d4+7 damage
  - name: Cosh
    usage: encounter
    action: standard
    range: melee 1
    weapon: club
    keywords: [weapon]
    attack: +8 vs Fortitude
    hit: 1d6+5 damage, and the target is dazed until the end of your next turn
  - name: Duck and Weave
    usage: encounter
    action: immediate interrupt
    range: personal
    keywords: [martial]
    trigger: An attack hits you
    effect: You take half damage.
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Percival
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [cleric, vicar]
  band: 5
  powers:
  - name: Mace
    usage: at-will
    action: standard
    range: melee 1
    weapon: mace
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+3 damage
  - name: Stern Rebuke
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [radiant]
    attack: +8 vs Will
    hit: 1d8+5 radiant damage
  - name: Words of Comfort
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    keywords: [healing]
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
  - name: Armour of Grace
    usage: encounter
    action: minor
    range: ranged 5
    target: you or one ally
    keywords: [divine]
    effect: The target gains a +2 power bonus to AC until the end of your next turn.
  - name: Evensong
    usage: daily
    action: standard
    range: close burst 3
    target: each enemy in the burst
    keywords: [radiant]
    attack: +8 vs Will
    hit: 2d8+5 radiant damage
- name: Morag
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [wizard, witch]
  band: 6
  powers:
  - name: Staff
    usage: at-will
    action: standard
    range: melee 1
    weapon: quarterstaff
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8 damage
  - name: Grey Bolt
    usage: at-will
    action: standard
    range: ranged 20
    keywords: [force]
    basic: true
    attack: +8 vs Reflex
    hit: 2d4+5 force damage
  - name: Sleet Shower
    usage: at-will
    action: standard
    range: area burst 1 within 10
    keywords: [cold]
    attack: +8 vs Fortitude
    hit: 1d6+5 cold damage
  - name: Bonfire Night
    usage: encounter
    action: standard
    range: close blast 5
    target: each enemy in the blast
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d6+5 fire damage
  - name: Pea Souper
    usage: daily
    action: standard
    range: area burst 2 within 10
    keywords: [poison, zone]
    attack: +8 vs Fortitude
    hit: 1d10+5 poison damage
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
  - name: Short Cut
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
- name: Kobold Digger 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  size: small
  powers:
  - name: Shovel
    usage: at-will
    action: standard
    range: melee 1
    weapon: club
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+5 damage
- name: Kobold Digger 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  size: small
  damage_taken: 30
  powers:
  - name: Shovel
    usage: at-will
    action: standard
    range: melee 1
    weapon: club
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+5 damage
- name: Kobold Digger 3
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  size: small
  powers:
  - name: Shovel
    usage: at-will
    action: standard
    range: melee 1
    weapon: club
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+5 damage
- name: Kobold Blaster 1
  side: foes
  level: 5
  pronouns: she
  hp: 50
  band: 2
  role: artillery
  size: small
  powers:
  - name: Sling
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: sling
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+6 damage
  - name: Powder Keg
    usage: encounter
    action: standard
    range: area burst 1 within 10
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d6+4 fire damage
- name: Kobold Blaster 2
  side: foes
  level: 5
  pronouns: she
  hp: 50
  band: 2
  role: artillery
  size: small
  powers:
  - name: Sling
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: sling
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+6 damage
  - name: Powder Keg
    usage: encounter
    action: standard
    range: area burst 1 within 10
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d6+4 fire damage
- name: Soot Bat 1
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 1
  role: minion
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Soot Bat 2
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 1
  role: minion
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Soot Bat 3
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 1
  role: minion
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Pit Troll
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 3
  size: large
  role: brute
  conditions: [slowed]
  powers:
  - {name: Claw, usage: at-will, action: standard, range: melee 2, basic: true, attack: +10 vs AC, hit: 2d6+6 damage}
  - {name: Girder Sweep, usage: recharge 5, action: standard, range: close burst 2, target: each enemy in the burst, attack: +8 vs Reflex, hit: '2d6+4 damage, and the target is knocked prone'}
- name: Overseer Snikk
  side: foes
  level: 5
  pronouns: he
  hp: 50
  aliases: [gaffer, boss]
  band: 2
  role: controller
  powers:
  - name: Whip
    usage: at-will
    action: standard
    range: melee 2
    weapon: whip
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+6 damage
  - name: Scalding Steam
    usage: recharge 5
    action: standard
    range: close blast 3
    target: each enemy in the blast
    keywords: [fire]
    attack: +8 vs Fortitude
    hit: 2d6+5 fire damage
