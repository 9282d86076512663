# Drowned Knight 2 is the only bloodied foe, Ysolde the only bloodied hero. Fenn is prone; the Giant Eel is dazed.
title: The causeway at low tide
ruleset: bands
bands:
- {name: dunes, cover: true}
- shingle beach
- {name: tide pools, difficult: true}
- causeway
- {name: shipwreck, cover: true, difficult: true}
- chapel steps
- {name: graveyard, cover: true}
monsters: dm
start:
  order: [Ysolde, Morrow, Drowned Knight 1, Fenn, Briony, Auntie Kelp]
  adjacent:
  - [Ysolde, Drowned Knight 1]
  - [Ysolde, Drowned Knight 2]
  - [Fenn, Giant Eel]
creatures:
- name: Ysolde
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [paladin]
  band: 4
  damage_taken: 29
  powers:
  - name: Longsword
    usage: at-will
    action: standard
    range: melee 1
    weapon: longsword
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+5 damage
  - name: Oath of Reckoning
    usage: at-will
    action: minor
    range: close burst 5
    target: one creature in the burst
    keywords: [divine]
    effect: The target is marked.
  - name: Gleaming Stroke
    usage: at-will
    action: standard
    range: melee 1
    weapon: longsword
    keywords: [radiant, weapon]
    attack: +10 vs AC
    hit: 1d8+5 radiant damage
  - name: Merciful Touch
    usage: encounter
    action: minor
    range: melee 1
    keywords: [healing]
    effect: The target can spend a healing surge.
  - name: Daybreak Verdict
    usage: daily
    action: standard
    range: melee 1
    weapon: longsword
    keywords: [radiant, weapon]
    attack: +10 vs AC
    hit: 3d8+5 radiant damage
  - name: Martyr's Shield
    usage: encounter
    action: immediate interrupt
    range: close burst 2
    target: one ally
    keywords: [divine]
    trigger: An ally is hit
    effect: The attack hits you instead.
- name: Morrow
  side: party
  level: 5
  pronouns: they
  hp: 50
  aliases: [warlock, tiefling]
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
    hit: 1d4+1 damage
  - name: Starless Bolt
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [necrotic]
    basic: true
    attack: +8 vs Reflex
    hit: 1d10+5 necrotic damage
  - {name: Bitter Hex, usage: at-will, action: minor, range: ranged 10, target: one enemy, effect: You deal 1d6 extra damage to the target once per round.}
  - name: Garden of Teeth
    usage: daily
    action: standard
    range: area burst 1 within 10
    keywords: [zone]
    attack: +8 vs Fortitude
    hit: 2d8+5 damage
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
  - name: Moth Walk
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
- name: Fenn
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [monk]
  band: 3
  conditions: [prone]
  powers:
  - name: Unarmed Strike
    usage: at-will
    action: standard
    range: melee 1
    weapon: unarmed
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+3 damage
  - name: Shuriken
    usage: at-will
    action: standard
    range: ranged 6/12
    weapon: shuriken
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d4+5 damage
  - name: Heron Kick
    usage: at-will
    action: standard
    range: melee 1
    keywords: [psionic]
    attack: +8 vs Fortitude
    hit: 1d10+5 damage, and the target is knocked prone
  - name: Whirling Reeds
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    keywords: [psionic]
    attack: +8 vs Reflex
    hit: 2d8+5 damage
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Briony
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [druid, elf]
  band: 6
  powers:
  - name: Sickle
    usage: at-will
    action: standard
    range: melee 1
    weapon: sickle
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+1 damage
  - name: Nettle Lash
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [poison]
    attack: +8 vs Fortitude
    hit: 1d8+5 poison damage, and you pull the target 2 squares
  - name: Spring's Breath
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    keywords: [healing]
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
  - name: Gale of Crows
    usage: encounter
    action: standard
    range: close blast 5
    target: each enemy in the blast
    keywords: [primal]
    attack: +8 vs Reflex
    hit: 2d6+5 damage
  - name: Call the Levin
    usage: daily
    action: standard
    range: ranged 20
    keywords: [lightning]
    attack: +8 vs Reflex
    hit: 3d8+5 lightning damage
- name: Drowned Knight 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  role: soldier
  powers:
  - name: Barnacled Blade
    usage: at-will
    action: standard
    range: melee 1
    weapon: longsword
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Brine Breath
    usage: recharge 5
    action: standard
    range: close blast 3
    target: each enemy in the blast
    keywords: [cold]
    attack: +8 vs Fortitude
    hit: 2d6+4 cold damage
- name: Drowned Knight 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  role: soldier
  damage_taken: 32
  powers:
  - name: Barnacled Blade
    usage: at-will
    action: standard
    range: melee 1
    weapon: longsword
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Brine Breath
    usage: recharge 5
    action: standard
    range: close blast 3
    target: each enemy in the blast
    keywords: [cold]
    attack: +8 vs Fortitude
    hit: 2d6+4 cold damage
- name: Shore Crab 1
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 2
  role: minion
  powers:
  - {name: Pinch, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Shore Crab 2
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 2
  role: minion
  powers:
  - {name: Pinch, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Shore Crab 3
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 2
  role: minion
  powers:
  - {name: Pinch, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Shore Crab 4
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 2
  role: minion
  powers:
  - {name: Pinch, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Giant Eel
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 3
  size: large
  role: brute
  conditions: [dazed]
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 2d8+5 damage}
- name: Wrecker 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 1
  role: artillery
  powers:
  - name: Harpoon
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: javelin
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
- name: Wrecker 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 1
  role: artillery
  powers:
  - name: Harpoon
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: javelin
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
- name: Auntie Kelp
  side: foes
  level: 5
  pronouns: she
  hp: 110
  aliases: [hag, witch]
  band: 2
  role: controller
  rank: elite
  powers:
  - {name: Talons, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 2d6+5 damage}
  - name: Siren Croon
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [charm]
    attack: +8 vs Will
    hit: 1d8+5 psychic damage, and you pull the target 3 squares
  - name: Undertow
    usage: recharge 5
    action: standard
    range: area burst 2 within 10
    keywords: [cold]
    attack: +8 vs Fortitude
    hit: 2d6+4 cold damage, and the target is knocked prone
