# Ghoul Cook 1 is the only bloodied foe, Marek the only bloodied hero. Lucia is grabbed by the Dough Golem; Fire Imp 2 is dazed.
title: The duke's kitchens
ruleset: distances
width: 5
features: [corner, wall, doorway]
monsters: dm
start:
  order: [Yuki, Marek, Thiago, Lucia, Steward Valdis]
  distance:
  - [Marek, Ghoul Cook 1, adjacent]
  - [Marek, Ghoul Cook 2, adjacent]
  - [Lucia, Dough Golem, adjacent]
  - [Thiago, Larder Rat 1, adjacent]
  - [Marek, Lucia, close]
  - [Marek, Thiago, close]
  - [Marek, Yuki, close]
  - [Yuki, Fire Imp 1, short]
  - [Yuki, Fire Imp 2, short]
  - [Yuki, Fire Imp 3, short-mid]
  - [Marek, Steward Valdis, mid]
creatures:
- name: Marek
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [fighter, warrior]
  damage_taken: 30
  powers:
  - name: Flail
    usage: at-will
    action: standard
    range: melee 1
    weapon: flail
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Javelin
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: javelin
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+5 damage
  - name: Chain Trip
    usage: at-will
    action: standard
    range: melee 1
    weapon: flail
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+3 damage, and the target is knocked prone
  - name: Iron Windmill
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: flail
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Raised Shield
    usage: encounter
    action: immediate interrupt
    range: personal
    keywords: [martial]
    trigger: An attack hits you
    effect: You gain a +4 power bonus to AC until the end of your next turn.
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Lucia
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [runepriest, dwarf]
  conditions: [grabbed]
  powers:
  - name: Hammer
    usage: at-will
    action: standard
    range: melee 1
    weapon: warhammer
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+4 damage
  - name: Rune of Thunder
    usage: at-will
    action: standard
    range: melee 1
    weapon: warhammer
    keywords: [thunder, weapon]
    attack: +10 vs AC
    hit: 1d10+5 thunder damage
  - name: Rune of Health
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    keywords: [healing]
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
  - name: Burning Letters
    usage: encounter
    action: standard
    range: close blast 3
    target: each enemy in the blast
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d6+5 fire damage
  - name: Final Glyph
    usage: daily
    action: standard
    range: melee 1
    weapon: warhammer
    keywords: [radiant, weapon]
    attack: +10 vs AC
    hit: 3d10+5 radiant damage
- name: Yuki
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [seeker, elf]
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
  - name: Knife
    usage: at-will
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d4+2 damage
  - name: Wasp Arrow
    usage: at-will
    action: standard
    range: ranged 20/40
    weapon: longbow
    keywords: [poison, weapon]
    attack: +10 vs AC
    hit: 1d10+5 poison damage
  - name: Split Feather
    usage: encounter
    action: standard
    range: ranged 20/40
    target: one or two creatures
    weapon: longbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Thorn Field
    usage: daily
    action: standard
    range: area burst 1 within 10
    weapon: longbow
    keywords: [zone, weapon]
    attack: +10 vs AC
    hit: 2d10+5 damage
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
- name: Thiago
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [sorcerer, tiefling]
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
  - name: Storm Finger
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [lightning]
    basic: true
    attack: +8 vs Reflex
    hit: 1d8+7 lightning damage
  - name: Ice Flower
    usage: encounter
    action: standard
    range: close burst 2
    target: each enemy in the burst
    keywords: [cold]
    attack: +8 vs Fortitude
    hit: 2d6+7 cold damage
  - name: Small Comet
    usage: daily
    action: standard
    range: ranged 20
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 4d6+7 fire damage
  - name: Wind Jump
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
- name: Ghoul Cook 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  role: soldier
  damage_taken: 31
  powers:
  - name: Cleaver
    usage: at-will
    action: standard
    range: melee 1
    weapon: handaxe
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Boiling Pot
    usage: encounter
    action: standard
    range: close blast 3
    target: each enemy in the blast
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d6+4 fire damage
- name: Ghoul Cook 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  role: soldier
  powers:
  - name: Cleaver
    usage: at-will
    action: standard
    range: melee 1
    weapon: handaxe
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Boiling Pot
    usage: encounter
    action: standard
    range: close blast 3
    target: each enemy in the blast
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d6+4 fire damage
- name: Fire Imp 1
  side: foes
  level: 5
  pronouns: it
  hp: 50
  role: artillery
  size: small
  powers:
  - name: Hot Coal
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [fire]
    basic: true
    attack: +8 vs Reflex
    hit: 1d8+5 fire damage
  - {name: Tail, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 1d6+4 damage}
- name: Fire Imp 2
  side: foes
  level: 5
  pronouns: it
  hp: 50
  role: artillery
  size: small
  conditions: [dazed]
  powers:
  - name: Hot Coal
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [fire]
    basic: true
    attack: +8 vs Reflex
    hit: 1d8+5 fire damage
  - {name: Tail, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 1d6+4 damage}
- name: Fire Imp 3
  side: foes
  level: 5
  pronouns: it
  hp: 50
  role: artillery
  size: small
  powers:
  - name: Hot Coal
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [fire]
    basic: true
    attack: +8 vs Reflex
    hit: 1d8+5 fire damage
  - {name: Tail, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 1d6+4 damage}
- name: Larder Rat 1
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Larder Rat 2
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Larder Rat 3
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Larder Rat 4
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Dough Golem
  side: foes
  level: 5
  pronouns: it
  hp: 50
  size: large
  role: brute
  powers:
  - {name: Slam, usage: at-will, action: standard, range: melee 2, basic: true, attack: +10 vs AC, hit: 2d8+6 damage}
  - {name: Smother, usage: at-will, action: standard, range: melee 1, target: one grabbed creature, attack: +8 vs Fortitude, hit: 2d8+5 damage}
- name: Steward Valdis
  side: foes
  level: 5
  pronouns: he
  hp: 110
  aliases: [vampire, butler]
  role: controller
  rank: elite
  powers:
  - name: Cane
    usage: at-will
    action: standard
    range: melee 1
    weapon: club
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+6 damage
  - name: Cold Stare
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [psychic]
    attack: +8 vs Will
    hit: 2d6+4 psychic damage, and the target is slowed (save ends)
