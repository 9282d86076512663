# Reef Raider 1 and Cliff are the only bloodied creatures. Reef Raider 2 is prone, the King Crab is slowed.
title: Low water at the pier
ruleset: bands
bands:
- {name: sand dunes, cover: true}
- {name: shingle beach, difficult: true}
- {name: boat shed, cover: true}
- {name: long pier}
- {name: tide pool, difficult: true}
monsters: dm
creatures:
- name: Brook
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [avenger, elf]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 4
  powers:
  - name: Falchion
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: falchion
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d4+3 damage
  - name: Close Quarters
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: falchion
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d4+5 damage
  - name: Far Cry
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [radiant]
    attack: +8 vs Will
    hit: 1d8+5 radiant damage, and you pull the target 1 square
  - {name: Name the Guilty, usage: encounter, action: minor, range: ranged 10, target: one creature, effect: You roll twice on melee attacks against the target until the end of the encounter.}
  - name: Clean Sweep
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: falchion
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d4+5 damage
  - name: Last Word
    usage: daily
    action: standard
    range: melee 1
    target: one creature
    weapon: falchion
    keywords: [weapon]
    attack: +10 vs AC
    hit: 6d4+5 damage, and the target takes ongoing 5 damage (save ends)
    miss: Half damage.
- name: Tamsin
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [ardent, human]
  defenses: {ac: 20, fortitude: 17, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 4
  powers:
  - name: Glaive
    usage: at-will
    action: standard
    range: melee 2
    target: one creature
    basic: true
    weapon: glaive
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d4+4 damage
  - name: Cheer Up
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
    keywords: [healing]
  - name: Raw Nerve
    usage: at-will
    action: standard
    range: melee 2
    target: one creature
    weapon: glaive
    keywords: [psychic, weapon]
    attack: +10 vs AC
    hit: 2d4+5 psychic damage
  - name: Cold Shoulder
    usage: encounter
    action: standard
    range: melee 2
    target: one creature
    weapon: glaive
    keywords: [cold, weapon]
    attack: +10 vs AC
    hit: 4d4+5 cold damage, and you push the target 2 squares
  - name: Wave of Dread
    usage: daily
    action: standard
    range: close blast 3
    target: each creature in the blast
    keywords: [psychic]
    attack: +8 vs Will
    hit: 3d6+5 psychic damage, and the target is dazed (save ends)
    miss: Half damage.
  - {name: Stiff Upper Lip, usage: encounter, action: minor, range: ranged 5, target: one ally, effect: The target gains 8 temporary hit points.}
- name: Cliff
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [barbarian, dragonborn]
  defenses: {ac: 21, fortitude: 16, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 3
  damage_taken: 31
  powers:
  - name: Greatclub
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: greatclub
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d4+5 damage
  - name: Harpoon
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    basic: true
    weapon: harpoon
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+5 damage
  - name: Big Swing
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: greatclub
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d4+8 damage
  - name: Heave Ho
    usage: encounter
    action: standard
    range: melee 1
    target: one creature
    weapon: greatclub
    keywords: [weapon]
    attack: +8 vs Fortitude
    hit: 4d4+5 damage, and the target is knocked prone
  - name: Salt Breath
    usage: encounter
    action: minor
    range: close blast 3
    target: each creature in the blast
    keywords: [acid]
    attack: +8 vs Reflex
    hit: 1d6+3 acid damage
  - name: Storm Rage
    usage: daily
    action: standard
    range: melee 1
    target: one creature
    weapon: greatclub
    keywords: [lightning, weapon]
    attack: +10 vs AC
    hit: 6d4+5 lightning damage
    miss: Half damage.
- name: Gull
  side: party
  level: 5
  pronouns: they
  hp: 50
  aliases: [shaman, shifter]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 2
  powers:
  - name: Spear
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: spear
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+2 damage
  - name: Sea Fret
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [cold]
    attack: +8 vs Fortitude
    hit: 1d8+5 cold damage, and the target is slowed until the end of your next turn
  - {name: Pecking Order, usage: at-will, action: standard, range: area burst 1 within 10, target: each creature in the burst, attack: +8 vs Reflex, hit: 1d6+5 damage}
  - name: Safe Harbour
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
    keywords: [healing]
  - name: Sunstroke
    usage: encounter
    action: standard
    range: ranged 10
    target: one creature
    keywords: [fire]
    attack: +8 vs Fortitude
    hit: 2d8+5 fire damage, and the target is weakened until the end of your next turn
  - name: Undertow
    usage: daily
    action: standard
    range: area burst 2 within 10
    target: each creature in the burst
    keywords: [zone]
    attack: +8 vs Fortitude
    hit: 2d6+5 damage
    miss: Half damage.
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
- name: Nim
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [sorcerer, drow]
  defenses: {ac: 20, fortitude: 17, reflex: 16, will: 17}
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
  - name: Spark
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [lightning]
    attack: +8 vs Reflex
    hit: 1d10+7 lightning damage
  - name: Loud Noises
    usage: at-will
    action: standard
    range: close blast 3
    target: each creature in the blast
    keywords: [thunder]
    attack: +8 vs Fortitude
    hit: 1d6+7 thunder damage
  - name: Black Spot
    usage: encounter
    action: standard
    range: ranged 10
    target: one creature
    keywords: [necrotic]
    attack: +8 vs Will
    hit: 2d8+7 necrotic damage, and the target is blinded until the end of your next turn
  - name: Shooting Star
    usage: daily
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [radiant]
    attack: +8 vs Reflex
    hit: 3d6+7 radiant damage
    miss: Half damage.
  - name: Slip Away
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
- name: King Crab
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 4
  size: large
  role: soldier
  conditions: [slowed]
  powers:
  - {name: Pincer, usage: at-will, action: standard, range: melee 1, target: one creature, basic: true, attack: +10 vs AC, hit: '2d6+5 damage, and the target is grabbed'}
  - name: Foam
    usage: recharge 5
    action: standard
    range: close blast 3
    target: each creature in the blast
    keywords: [acid]
    attack: +8 vs Fortitude
    hit: 2d6+3 acid damage
- name: Reef Raider 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  aliases: [fishman]
  band: 4
  damage_taken: 30
  powers: &id001
  - name: Trident
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: trident
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+6 damage
  - {name: Net, usage: encounter, action: standard, range: ranged 5, target: one creature, attack: +8 vs Reflex, hit: '1d4+3 damage, and the target is restrained (save ends)'}
- name: Reef Raider 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  aliases: [fishman]
  band: 3
  conditions: [prone]
  powers: *id001
- name: Eel
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 4
  powers:
  - {name: Bite, usage: at-will, action: standard, range: melee 1, target: one creature, basic: true, attack: +10 vs AC, hit: 1d8+5 damage}
  - name: Jolt
    usage: recharge 5
    action: standard
    range: close burst 1
    target: each enemy in the burst
    keywords: [lightning]
    attack: +8 vs Fortitude
    hit: 2d6+3 lightning damage
- name: Tide Caller
  side: foes
  level: 5
  pronouns: she
  hp: 50
  aliases: [priestess]
  band: 5
  role: controller
  powers:
  - name: Coral Rod
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: rod
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d6+4 damage
  - {name: Water Jet, usage: at-will, action: standard, range: ranged 10, target: one creature, attack: +8 vs Fortitude, hit: '1d8+5 damage, and you push the target 2 squares'}
  - name: Breaker
    usage: recharge 5
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [cold]
    attack: +8 vs Reflex
    hit: 2d6+4 cold damage
- name: Shore Crab 1
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 2
  role: minion
  size: small
  powers: &id002
  - {name: Nip, usage: at-will, action: standard, range: melee 1, target: one creature, basic: true, attack: +10 vs AC, hit: 5 damage}
- name: Shore Crab 2
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 2
  role: minion
  size: small
  powers: *id002
- name: Shore Crab 3
  side: foes
  level: 5
  pronouns: it
  hp: 1
  band: 2
  role: minion
  size: small
  powers: *id002
start:
  order: [Brook, Tamsin, Cliff, Gull, Nim, King Crab, Reef Raider 1, Reef Raider 2, Eel, Tide Caller, Shore Crab 1, Shore Crab 2, Shore Crab 3]
  adjacent:
  - [Brook, King Crab]
  - [Tamsin, Reef Raider 1]
  - [Tamsin, Eel]
  - [Cliff, Reef Raider 2]
