# Wererat 2 is the only bloodied foe, Bram the only bloodied hero. The Rat Swarm is prone.
title: Trouble at the lock
ruleset: bands
bands:
- {name: tow path}
- {name: reed bed, cover: true, difficult: true}
- {name: lock gate}
- {name: coal barge, cover: true}
- {name: pump house, cover: true}
monsters: dm
creatures:
- name: Ash
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [swordmage, genasi]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 3
  powers:
  - name: Longsword
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: longsword
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+4 damage
  - name: Cinder Edge
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: longsword
    keywords: [fire, weapon]
    attack: +10 vs AC
    hit: 1d8+5 fire damage
  - name: Come Here
    usage: at-will
    action: standard
    range: ranged 3
    target: one creature
    keywords: [lightning]
    attack: +8 vs Fortitude
    hit: 1d6+5 lightning damage, and you pull the target 2 squares
  - name: Ring of Knives
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    keywords: [force]
    attack: +8 vs Reflex
    hit: 2d6+5 force damage
  - name: Winter Verdict
    usage: daily
    action: standard
    range: melee 1
    target: one creature
    weapon: longsword
    keywords: [cold, weapon]
    attack: +10 vs AC
    hit: 2d8+5 cold damage, and the target is immobilized (save ends)
    miss: Half damage.
  - name: Blink Out
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
- name: Bram
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [barbarian, goliath]
  defenses: {ac: 20, fortitude: 17, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 4
  damage_taken: 30
  powers:
  - name: Maul
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: maul
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d6+5 damage
  - name: Javelin
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    basic: true
    weapon: javelin
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d6+5 damage
  - name: Heavy Hand
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: maul
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d6+5 damage, and you push the target 1 square
  - name: Sit Down
    usage: encounter
    action: standard
    range: melee 1
    target: one creature
    weapon: maul
    keywords: [weapon]
    attack: +8 vs Fortitude
    hit: 2d6+5 damage, and the target is knocked prone
  - name: Clear the Deck
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: maul
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d6+5 damage
  - name: Red Tide Rage
    usage: daily
    action: standard
    range: melee 1
    target: one creature
    weapon: maul
    keywords: [weapon]
    attack: +10 vs AC
    hit: 6d6+5 damage
    miss: Half damage.
- name: Reed
  side: party
  level: 5
  pronouns: they
  hp: 50
  aliases: [bard, half-elf]
  defenses: {ac: 21, fortitude: 16, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 3
  powers:
  - name: Rapier
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: rapier
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+3 damage
  - name: Shortbow
    usage: at-will
    action: standard
    range: ranged 15
    target: one creature
    basic: true
    weapon: shortbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+2 damage
  - name: Cheap Shot
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [psychic]
    attack: +8 vs Will
    hit: 1d6+5 psychic damage
  - name: Chin Up
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
    keywords: [healing]
  - name: Last Orders
    usage: encounter
    action: standard
    range: close blast 3
    target: each creature in the blast
    keywords: [thunder]
    attack: +8 vs Fortitude
    hit: 2d6+5 thunder damage, and you push the target 2 squares
  - name: Cradle Song
    usage: daily
    action: standard
    range: ranged 10
    target: one creature
    keywords: [psychic]
    attack: +8 vs Will
    hit: 2d8+5 psychic damage, and the target is dazed (save ends)
    miss: Half damage.
- name: Isaude
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [invoker, deva]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 1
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
  - name: Noon Lance
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [radiant]
    attack: +8 vs Reflex
    hit: 1d8+5 radiant damage
  - name: Small Mercies
    usage: at-will
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [lightning]
    attack: +8 vs Reflex
    hit: 1d6+5 lightning damage
  - name: Hold Still
    usage: encounter
    action: standard
    range: ranged 10
    target: one creature
    keywords: [cold]
    attack: +8 vs Will
    hit: 2d6+5 cold damage, and the target is immobilized until the end of your next turn
  - name: Ash Fall
    usage: daily
    action: standard
    range: area burst 2 within 10
    target: each creature in the burst
    keywords: [fire, zone]
    attack: +8 vs Fortitude
    hit: 2d6+5 fire damage
    miss: Half damage.
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Captain
  side: foes
  level: 5
  pronouns: she
  hp: 50
  aliases: [smuggler]
  band: 3
  role: soldier
  powers:
  - name: Cutlass
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: cutlass
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+6 damage
  - name: Broadside
    usage: recharge 5
    action: standard
    range: close blast 3
    target: each creature in the blast
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d6+4 fire damage
- name: Wererat 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  powers: &id001
  - name: Shortsword
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: shortsword
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d6+6 damage
  - {name: Filthy Bite, usage: at-will, action: standard, range: melee 1, target: one creature, attack: +10 vs AC, hit: '1d4+5 damage, and the target takes ongoing 5 damage (save ends)'}
- name: Wererat 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 3
  damage_taken: 30
  powers: *id001
- name: Rat Swarm
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 4
  conditions: [prone]
  powers:
  - {name: Gnaw, usage: at-will, action: standard, range: melee 1, target: one creature, basic: true, attack: +10 vs AC, hit: 1d10+4 damage}
- name: Lookout 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 2
  role: artillery
  powers: &id002
  - name: Crossbow
    usage: at-will
    action: standard
    range: ranged 15
    target: one creature
    basic: true
    weapon: crossbow
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+6 damage
- name: Lookout 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 5
  role: artillery
  powers: *id002
- name: Deckhand 1
  side: foes
  level: 5
  pronouns: he
  hp: 1
  band: 4
  role: minion
  powers: &id003
  - name: Boathook
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: boathook
    keywords: [weapon]
    attack: +10 vs AC
    hit: 5 damage
- name: Deckhand 2
  side: foes
  level: 5
  pronouns: he
  hp: 1
  band: 4
  role: minion
  powers: *id003
- name: Deckhand 3
  side: foes
  level: 5
  pronouns: he
  hp: 1
  band: 4
  role: minion
  powers: *id003
start:
  order: [Ash, Bram, Reed, Isaude, Captain, Wererat 1, Wererat 2, Rat Swarm, Lookout 1, Lookout 2, Deckhand 1, Deckhand 2, Deckhand 3]
  adjacent:
  - [Ash, Captain]
  - [Bram, Wererat 1]
  - [Bram, Rat Swarm]
  - [Reed, Wererat 2]
