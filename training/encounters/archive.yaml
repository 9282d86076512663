# Clay Sentinel 1 is the only bloodied foe, Thessaly the only bloodied hero. Garrow is grabbed by the Paper Serpent; Ink Cultist 3 is prone.
title: The sealed archive
ruleset: distances
width: 6
features: [corner, wall, doorway]
monsters: dm
start:
  order: [Corvane, Thessaly, Garrow, Nuala, Curator Quill]
  distance:
  - [Corvane, Clay Sentinel 1, adjacent]
  - [Corvane, Clay Sentinel 2, adjacent]
  - [Garrow, Paper Serpent, adjacent]
  - [Thessaly, Ink Cultist 3, adjacent]
  - [Corvane, Thessaly, close]
  - [Corvane, Nuala, close]
  - [Corvane, Garrow, close]
  - [Nuala, Book Mite 1, short]
  - [Corvane, Ink Cultist 1, short-mid]
  - [Corvane, Ink Cultist 2, short-mid]
  - [Corvane, Curator Quill, mid]
creatures:
- name: Corvane
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [swordmage, genasi]
  powers:
  - name: Broadsword
    usage: at-will
    action: standard
    range: melee 1
    weapon: broadsword
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Warding Sigil
    usage: at-will
    action: minor
    range: close burst 2
    target: one creature in the burst
    keywords: [arcane]
    effect: The target is marked.
  - name: Ember Edge
    usage: at-will
    action: standard
    range: melee 1
    weapon: broadsword
    keywords: [fire, weapon]
    attack: +10 vs AC
    hit: 1d10+5 fire damage
  - name: Ring of Knives
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    keywords: [force]
    attack: +8 vs Reflex
    hit: 2d6+5 force damage
  - name: Blink Step
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 4 squares.
  - name: Mirror Parry
    usage: encounter
    action: immediate interrupt
    range: personal
    keywords: [arcane]
    trigger: An attack hits you
    effect: You gain a +4 power bonus to AC until the end of your next turn.
- name: Thessaly
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [bard, half-elf]
  damage_taken: 28
  powers:
  - name: Rapier
    usage: at-will
    action: standard
    range: melee 1
    weapon: rapier
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+3 damage
  - name: Barbed Verse
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [psychic]
    attack: +8 vs Will
    hit: 1d6+5 psychic damage
  - name: Rousing Chorus
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    keywords: [healing]
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
  - name: Shatter Note
    usage: encounter
    action: standard
    range: close blast 3
    target: each enemy in the blast
    keywords: [thunder]
    attack: +8 vs Fortitude
    hit: 2d6+5 thunder damage, and you push the target 2 squares
  - name: Lullaby of Lead
    usage: daily
    action: standard
    range: ranged 10
    keywords: [charm]
    attack: +8 vs Will
    hit: 2d8+5 psychic damage, and the target is dazed (save ends)
- name: Garrow
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [ranger, shifter]
  conditions: [grabbed]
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
  - name: Hatchet
    usage: at-will
    action: standard
    range: melee 1
    weapon: handaxe
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+3 damage
  - name: Forked Flight
    usage: at-will
    action: standard
    range: ranged 20/40
    target: one or two creatures
    weapon: longbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+1 damage
  - {name: Prey Sign, usage: at-will, action: minor, range: ranged 20, target: one enemy, effect: You deal 1d6 extra damage to the target once per round.}
  - name: Heart Seeker
    usage: daily
    action: standard
    range: ranged 20/40
    weapon: longbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 3d10+5 damage
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Nuala
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [invoker, deva]
  powers:
  - name: Quarterstaff
    usage: at-will
    action: standard
    range: melee 1
    weapon: quarterstaff
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8 damage
  - name: Sun Needle
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [radiant]
    basic: true
    attack: +8 vs Reflex
    hit: 1d8+5 radiant damage
  - name: Chains of Law
    usage: encounter
    action: standard
    range: ranged 10
    keywords: [force]
    attack: +8 vs Fortitude
    hit: 2d6+5 force damage, and the target is immobilized until the end of your next turn
  - name: Pillar of Salt
    usage: daily
    action: standard
    range: area burst 1 within 10
    keywords: [radiant, zone]
    attack: +8 vs Fortitude
    hit: 2d6+5 radiant damage
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
  - name: Word of Dread
    usage: encounter
    action: standard
    range: close burst 2
    target: each enemy in the burst
    keywords: [fear]
    attack: +8 vs Will
    hit: 1d8+5 psychic damage
- name: Clay Sentinel 1
  side: foes
  level: 5
  pronouns: it
  hp: 50
  aliases: [golem]
  role: soldier
  damage_taken: 30
  powers:
  - {name: Stone Fist, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 1d10+6 damage}
  - {name: Tremor Stomp, usage: recharge 5, action: standard, range: close burst 1, target: each enemy in the burst, attack: +8 vs Fortitude, hit: '1d8+5 damage, and the target is knocked prone'}
- name: Clay Sentinel 2
  side: foes
  level: 5
  pronouns: it
  hp: 50
  aliases: [golem]
  role: soldier
  powers:
  - {name: Stone Fist, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 1d10+6 damage}
  - {name: Tremor Stomp, usage: recharge 5, action: standard, range: close burst 1, target: each enemy in the burst, attack: +8 vs Fortitude, hit: '1d8+5 damage, and the target is knocked prone'}
- name: Ink Cultist 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  role: artillery
  powers:
  - name: Sickle
    usage: at-will
    action: standard
    range: melee 1
    weapon: sickle
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+4 damage
  - name: Black Spatter
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [acid]
    basic: true
    attack: +8 vs Reflex
    hit: 1d8+6 acid damage
- name: Ink Cultist 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  role: artillery
  powers:
  - name: Sickle
    usage: at-will
    action: standard
    range: melee 1
    weapon: sickle
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+4 damage
  - name: Black Spatter
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [acid]
    basic: true
    attack: +8 vs Reflex
    hit: 1d8+6 acid damage
- name: Ink Cultist 3
  side: foes
  level: 5
  pronouns: he
  hp: 50
  role: artillery
  conditions: [prone]
  powers:
  - name: Sickle
    usage: at-will
    action: standard
    range: melee 1
    weapon: sickle
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+4 damage
  - name: Black Spatter
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [acid]
    basic: true
    attack: +8 vs Reflex
    hit: 1d8+6 acid damage
- name: Book Mite 1
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  size: small
  powers:
  - {name: Nibble, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Book Mite 2
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  size: small
  powers:
  - {name: Nibble, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Book Mite 3
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  size: small
  powers:
  - {name: Nibble, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Book Mite 4
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  size: small
  powers:
  - {name: Nibble, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Paper Serpent
  side: foes
  level: 5
  pronouns: it
  hp: 50
  aliases: [snake]
  size: large
  role: brute
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 2d6+6 damage}
  - {name: Constrict, usage: at-will, action: standard, range: melee 1, target: one grabbed creature, attack: +8 vs Fortitude, hit: 2d8+5 damage}
- name: Curator Quill
  side: foes
  level: 5
  pronouns: she
  hp: 110
  aliases: [lich]
  role: controller
  rank: elite
  powers:
  - name: Withering Touch
    usage: at-will
    action: standard
    range: melee 1
    keywords: [necrotic]
    basic: true
    attack: +8 vs Fortitude
    hit: 2d6+5 necrotic damage
  - name: Redact
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [psychic]
    attack: +8 vs Will
    hit: 2d6+4 psychic damage, and the target is dazed until the end of your next turn
  - {name: Page Storm, usage: recharge 5, action: standard, range: close blast 5, target: each enemy in the blast, attack: +8 vs Reflex, hit: 2d8+4 damage}
