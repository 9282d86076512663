# Gnoll Reaver 3 is the only bloodied foe, Cade the only bloodied hero. Hyena 2 is prone; Petra is dazed; the Minotaur is slowed.
title: Raid on the lumber mill
ruleset: bands
bands:
- {name: pine woods, cover: true}
- {name: stump field, difficult: true}
- {name: log pile, cover: true}
- mill yard
- {name: saw shed, cover: true}
- footbridge
- {name: millrace, difficult: true}
monsters: dm
start:
  order: [Nim, Gnoll Reaver 1, Gnoll Reaver 2, Gnoll Reaver 3, Cade, Skarra, Petra, Ezra]
  adjacent:
  - [Cade, Gnoll Reaver 1]
  - [Cade, Gnoll Reaver 2]
  - [Cade, Minotaur]
  - [Nim, Hyena 1]
  - [Nim, Hyena 2]
creatures:
- name: Cade
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [fighter, human]
  band: 4
  damage_taken: 31
  powers:
  - name: Glaive
    usage: at-will
    action: standard
    range: melee 2
    weapon: glaive
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 2d4+5 damage
  - name: Hook and Haul
    usage: at-will
    action: standard
    range: melee 2
    weapon: glaive
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d4+5 damage, and you slide the target 1 square
  - name: Mowing Arc
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: glaive
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d4+5 damage
  - name: Cut Short
    usage: encounter
    action: immediate interrupt
    range: melee 2
    weapon: glaive
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d4+5 damage
    trigger: An enemy moves next to you
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Petra
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [shaman, dwarf]
  band: 5
  conditions: [dazed]
  powers:
  - name: Spear
    usage: at-will
    action: standard
    range: melee 1
    weapon: spear
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+2 damage
  - name: Badger Spirit
    usage: at-will
    action: standard
    range: ranged 5
    keywords: [primal]
    attack: +8 vs Fortitude
    hit: 1d10+5 damage
  - name: Sap and Honey
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    keywords: [healing]
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
  - name: Hailstones
    usage: daily
    action: standard
    range: area burst 1 within 10
    keywords: [cold, zone]
    attack: +8 vs Fortitude
    hit: 2d6+5 cold damage
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
- name: Ezra
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [wizard, eladrin]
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
  - name: Arc Needle
    usage: at-will
    action: standard
    range: ranged 20
    keywords: [lightning]
    basic: true
    attack: +8 vs Reflex
    hit: 2d4+5 lightning damage
  - name: Furnace Door
    usage: encounter
    action: standard
    range: close blast 3
    target: each enemy in the blast
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d8+5 fire damage
  - name: Slip Between
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
- name: Nim
  side: party
  level: 5
  pronouns: they
  hp: 50
  aliases: [assassin, changeling]
  band: 3
  powers:
  - name: Kukri
    usage: at-will
    action: standard
    range: melee 1
    weapon: kukri
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+4 damage
  - name: Blowgun
    usage: at-will
    action: standard
    range: ranged 5/10
    weapon: blowgun
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d4+5 damage
  - name: Shade Cut
    usage: at-will
    action: standard
    range: melee 1
    weapon: kukri
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d6+7 damage
  - name: Widow's Kiss
    usage: daily
    action: standard
    range: melee 1
    weapon: kukri
    keywords: [poison, weapon]
    attack: +8 vs Fortitude
    hit: 3d6+5 poison damage
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Gnoll Reaver 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  role: brute
  powers:
  - name: Flail
    usage: at-will
    action: standard
    range: melee 1
    weapon: flail
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+6 damage
  - name: Frenzy
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: flail
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+4 damage
- name: Gnoll Reaver 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  role: brute
  powers:
  - name: Flail
    usage: at-will
    action: standard
    range: melee 1
    weapon: flail
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+6 damage
  - name: Frenzy
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: flail
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+4 damage
- name: Gnoll Reaver 3
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  role: brute
  damage_taken: 33
  powers:
  - name: Flail
    usage: at-will
    action: standard
    range: melee 1
    weapon: flail
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+6 damage
  - name: Frenzy
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: flail
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+4 damage
- name: Gnoll Bowman 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  aliases: [archer]
  band: 1
  role: artillery
  powers:
  - name: Longbow
    usage: at-will
    action: standard
    range: ranged 20/40
    weapon: longbow
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Barbed Shot
    usage: recharge 5
    action: standard
    range: ranged 20/40
    weapon: longbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage, and ongoing 5 damage (save ends)
- name: Gnoll Bowman 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  aliases: [archer]
  band: 1
  role: artillery
  powers:
  - name: Longbow
    usage: at-will
    action: standard
    range: ranged 20/40
    weapon: longbow
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Barbed Shot
    usage: recharge 5
    action: standard
    range: ranged 20/40
    weapon: longbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage, and ongoing 5 damage (save ends)
- name: Hyena 1
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 3
  role: minion
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Hyena 2
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 3
  role: minion
  conditions: [prone]
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Hyena 3
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 3
  role: minion
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Hyena 4
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 3
  role: minion
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Minotaur
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  size: large
  role: brute
  conditions: [slowed]
  powers:
  - name: Greataxe
    usage: at-will
    action: standard
    range: melee 1
    weapon: greataxe
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 2d8+6 damage
  - {name: Horn Toss, usage: recharge 5, action: standard, range: melee 1, attack: +8 vs Fortitude, hit: '2d6+5 damage, and you push the target 3 squares'}
- name: Skarra
  side: foes
  level: 5
  pronouns: she
  hp: 110
  aliases: [matriarch, priestess]
  band: 2
  role: controller
  rank: elite
  powers:
  - name: Bone Club
    usage: at-will
    action: standard
    range: melee 1
    weapon: club
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+6 damage
  - name: Cackle
    usage: at-will
    action: minor
    range: ranged 10
    keywords: [fear]
    attack: +8 vs Will
    hit: 1d6 psychic damage
  - name: Carrion Cloud
    usage: encounter
    action: standard
    range: area burst 1 within 10
    keywords: [necrotic, zone]
    attack: +8 vs Fortitude
    hit: 2d6+4 necrotic damage
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
  - name: Blood Leap
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 6 squares.
