# Troglodyte Mauler 1 is the only bloodied foe, Kesh the only bloodied hero. Brannoch is prone; Cave Stinger 2 is slowed.
title: The old cistern
ruleset: distances
width: 4
features: [corner, wall, doorway]
monsters: dm
start:
  order: [Kesh, Vash, Sabeth, Brannoch, Orrin, Deep Chanter]
  distance:
  - [Brannoch, Troglodyte Mauler 1, adjacent]
  - [Brannoch, Troglodyte Mauler 2, adjacent]
  - [Kesh, Otyugh, adjacent]
  - [Vash, Troglodyte Mauler 3, adjacent]
  - [Brannoch, Kesh, close]
  - [Brannoch, Vash, close]
  - [Brannoch, Orrin, close]
  - [Orrin, Sabeth, close]
  - [Sabeth, Cave Stinger 1, short]
  - [Sabeth, Cave Stinger 2, short]
  - [Brannoch, Bloat Leech 1, short]
  - [Brannoch, Deep Chanter, mid]
creatures:
- name: Brannoch
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [warden, goliath, defender]
  conditions: [prone]
  powers:
  - name: Melee Basic Attack
    usage: at-will
    action: standard
    range: melee 1
    weapon: warhammer
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Ranged Basic Attack
    usage: at-will
    action: standard
    range: ranged 5/10
    weapon: handaxe
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+5 damage
  - name: Root Strike
    usage: at-will
    action: standard
    range: melee 1
    weapon: warhammer
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage, and the target is slowed until the end of your next turn
  - name: Quake Ring
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: warhammer
    keywords: [weapon]
    attack: +8 vs Fortitude
    hit: 1d10+5 damage, and the target is knocked prone
  - name: Granite Answer
    usage: encounter
    action: immediate interrupt
    range: melee 1
    weapon: warhammer
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage
    trigger: An adjacent enemy attacks an ally
- name: Kesh
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [rogue, drow]
  damage_taken: 30
  powers:
  - name: Melee Basic Attack
    usage: at-will
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d4+2 damage
  - name: Ranged Basic Attack
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: hand crossbow
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+5 damage
  - name: Vein Finder
    usage: at-will
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    attack: +8 vs Reflex
    hit: 1d4+7 damage
  - name: Quick Nick
    usage: encounter
    action: minor
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d4+5 damage
  - name: Lights Out
    usage: daily
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    attack: +8 vs Fortitude
    hit: 2d4+7 damage, and the target is stunned until the end of your next turn
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Orrin
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [artificer, dwarf]
  powers:
  - name: Melee Basic Attack
    usage: at-will
    action: standard
    range: melee 1
    weapon: mace
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+1 damage
  - name: Galvanic Rivet
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [lightning]
    attack: +8 vs Reflex
    hit: 1d8+5 lightning damage
  - name: Tonic Mist
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    keywords: [healing]
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
  - {name: Keen Oil, usage: encounter, action: minor, range: ranged 5, target: one ally, effect: The target gains a +2 power bonus to attack rolls until the end of your next turn.}
  - name: Scrap Bomb
    usage: encounter
    action: standard
    range: area burst 1 within 10
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d6+5 fire damage
- name: Sabeth
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [psion, controller]
  powers:
  - name: Melee Basic Attack
    usage: at-will
    action: standard
    range: melee 1
    weapon: quarterstaff
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8 damage
  - name: Mind Splinter
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [psychic]
    attack: +8 vs Will
    hit: 1d10+5 psychic damage
  - name: Twin Migraine
    usage: encounter
    action: standard
    range: ranged 10
    target: one or two creatures
    keywords: [psychic]
    attack: +8 vs Will
    hit: 1d8+5 psychic damage, and the target is dazed until the end of your next turn
  - name: Gravity Well
    usage: daily
    action: standard
    range: area burst 1 within 10
    keywords: [force, zone]
    attack: +8 vs Fortitude
    hit: 2d6+5 force damage
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
  - name: Fold Space
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
- name: Vash
  side: party
  level: 5
  pronouns: they
  hp: 50
  aliases: [avenger, githzerai]
  powers:
  - name: Melee Basic Attack
    usage: at-will
    action: standard
    range: melee 1
    weapon: fullblade
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d12+2 damage
  - name: Death Warrant
    usage: at-will
    action: minor
    range: ranged 10
    target: one enemy
    keywords: [divine]
    effect: You roll twice on melee attacks against the target.
  - name: Pursuing Cut
    usage: at-will
    action: standard
    range: melee 1
    weapon: fullblade
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d12+5 damage
  - name: White Sentence
    usage: daily
    action: standard
    range: melee 1
    weapon: fullblade
    keywords: [radiant, weapon]
    attack: +10 vs AC
    hit: 3d12+5 radiant damage
- name: Troglodyte Mauler 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  role: soldier
  damage_taken: 32
  powers:
  - name: Greatclub
    usage: at-will
    action: standard
    range: melee 1
    weapon: greatclub
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 2d4+6 damage
  - name: Javelin
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: javelin
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+5 damage
- name: Troglodyte Mauler 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  role: soldier
  powers:
  - name: Greatclub
    usage: at-will
    action: standard
    range: melee 1
    weapon: greatclub
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 2d4+6 damage
  - name: Javelin
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: javelin
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+5 damage
- name: Troglodyte Mauler 3
  side: foes
  level: 5
  pronouns: he
  hp: 50
  role: soldier
  powers:
  - name: Greatclub
    usage: at-will
    action: standard
    range: melee 1
    weapon: greatclub
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 2d4+6 damage
  - name: Javelin
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: javelin
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+5 damage
- name: Cave Stinger 1
  side: foes
  level: 5
  pronouns: it
  hp: 50
  role: lurker
  powers:
  - name: Sting
    usage: at-will
    action: standard
    range: melee 1
    keywords: [poison]
    basic: true
    attack: +10 vs AC
    hit: 1d8+5 poison damage
- name: Cave Stinger 2
  side: foes
  level: 5
  pronouns: it
  hp: 50
  role: lurker
  conditions: [slowed]
  powers:
  - name: Sting
    usage: at-will
    action: standard
    range: melee 1
    keywords: [poison]
    basic: true
    attack: +10 vs AC
    hit: 1d8+5 poison damage
- name: Bloat Leech 1
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  powers:
  - {name: Suck, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Bloat Leech 2
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  powers:
  - {name: Suck, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Bloat Leech 3
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  powers:
  - {name: Suck, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Bloat Leech 4
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  powers:
  - {name: Suck, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Otyugh
  side: foes
  level: 5
  pronouns: it
  hp: 120
  size: large
  role: brute
  rank: elite
  powers:
  - {name: Tentacle, usage: at-will, action: standard, range: melee 2, basic: true, attack: +10 vs AC, hit: 2d6+6 damage}
  - name: Filth Spray
    usage: recharge 5
    action: standard
    range: close blast 3
    target: each enemy in the blast
    keywords: [poison]
    attack: +8 vs Fortitude
    hit: 2d6+4 poison damage
- name: Deep Chanter
  side: foes
  level: 5
  pronouns: she
  hp: 50
  aliases: [priestess]
  role: artillery
  powers:
  - name: Venom Ray
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [poison]
    basic: true
    attack: +8 vs Fortitude
    hit: 2d6+4 poison damage
  - {name: Cave In, usage: encounter, action: standard, range: area burst 1 within 10, attack: +8 vs Reflex, hit: 2d8+4 damage}
