# Wax Soldier 1 and Mercy are the only bloodied creatures. Wax Soldier 2 is immobilized, Pike is prone.
title: Night at the waxworks
ruleset: distances
width: 5
features: [corner, wall, doorway]
monsters: dm
creatures:
- name: Grey
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [swordmage, eladrin]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  powers:
  - name: Broadsword
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: broadsword
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+4 damage
  - name: Hot Knife
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: broadsword
    keywords: [fire, weapon]
    attack: +10 vs AC
    hit: 1d10+5 fire damage
  - name: Short Leash
    usage: at-will
    action: standard
    range: ranged 3
    target: one creature
    keywords: [force]
    attack: +8 vs Fortitude
    hit: 1d6+5 force damage, and you pull the target 2 squares
  - name: Glass Circle
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    keywords: [cold]
    attack: +8 vs Reflex
    hit: 2d6+5 cold damage
  - name: Thunder Oath
    usage: daily
    action: standard
    range: melee 1
    target: one creature
    weapon: broadsword
    keywords: [thunder, weapon]
    attack: +10 vs AC
    hit: 3d10+5 thunder damage, and the target is knocked prone
    miss: Half damage.
  - name: Back Door
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
- name: Vashti
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [warden, goliath]
  defenses: {ac: 20, fortitude: 17, reflex: 16, will: 17}
  speed: 6
  surges: 8
  powers:
  - name: Pick
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: pick
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+4 damage
  - name: Javelin
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    basic: true
    weapon: javelin
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d6+4 damage
  - name: Dig In
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: pick
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+5 damage, and you gain 3 temporary hit points
  - {name: Landslide, usage: encounter, action: standard, range: close blast 3, target: each creature in the blast, attack: +8 vs Fortitude, hit: '2d6+5 damage, and the target is knocked prone'}
  - name: Long Winter
    usage: daily
    action: standard
    range: close burst 1
    target: each enemy in the burst
    keywords: [cold]
    attack: +8 vs Fortitude
    hit: 2d8+5 cold damage, and the target is slowed (save ends)
    miss: Half damage.
  - {name: Deep Breath, usage: encounter, action: minor, range: personal, effect: You gain a +2 power bonus to all defenses until the end of your next turn.}
- name: Mercy
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [bard, tiefling]
  defenses: {ac: 21, fortitude: 16, reflex: 16, will: 17}
  speed: 6
  surges: 8
  damage_taken: 30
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
  - name: Bad Review
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [psychic]
    attack: +8 vs Will
    hit: 1d6+5 psychic damage
  - name: Stage Left
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: rapier
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+5 damage, and you slide the target 1 square
  - name: Encore
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
    keywords: [healing]
  - name: High Note
    usage: encounter
    action: standard
    range: close blast 5
    target: each creature in the blast
    keywords: [thunder]
    attack: +8 vs Fortitude
    hit: 2d6+5 thunder damage
  - name: Curtain Call
    usage: daily
    action: standard
    range: ranged 10
    target: one creature
    keywords: [radiant]
    attack: +8 vs Will
    hit: 3d8+5 radiant damage, and the target is blinded (save ends)
    miss: Half damage.
- name: Pike
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [invoker, dwarf]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  conditions: [prone]
  powers:
  - name: Mace
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: mace
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+1 damage
  - name: Candle Bolt
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [radiant]
    attack: +8 vs Reflex
    hit: 1d8+5 radiant damage
  - name: Fair Warning
    usage: at-will
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [psychic]
    attack: +8 vs Will
    hit: 1d6+5 psychic damage
  - name: Not So Fast
    usage: encounter
    action: standard
    range: ranged 10
    target: one creature
    keywords: [lightning]
    attack: +8 vs Fortitude
    hit: 2d6+5 lightning damage, and the target is slowed until the end of your next turn
  - name: Furnace Floor
    usage: daily
    action: standard
    range: area burst 2 within 10
    target: each creature in the burst
    keywords: [fire, zone]
    attack: +8 vs Reflex
    hit: 2d6+5 fire damage
    miss: Half damage.
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Wax King
  side: foes
  level: 5
  pronouns: he
  hp: 50
  size: large
  role: brute
  rank: elite
  powers:
  - name: Sceptre
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: sceptre
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d8+5 damage
  - name: Molten Decree
    usage: recharge 5
    action: standard
    range: close blast 3
    target: each creature in the blast
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 2d6+5 fire damage
- name: Wax Soldier 1
  side: foes
  level: 5
  pronouns: it
  hp: 50
  role: soldier
  damage_taken: 29
  powers: &id001
  - name: Sabre
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: sabre
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d8+6 damage
  - {name: Shield Slam, usage: encounter, action: standard, range: melee 1, target: one creature, attack: +8 vs Fortitude, hit: '1d8+4 damage, and the target is knocked prone'}
- name: Wax Soldier 2
  side: foes
  level: 5
  pronouns: it
  hp: 50
  role: soldier
  conditions: [immobilized]
  powers: *id001
- name: Curator
  side: foes
  level: 5
  pronouns: she
  hp: 50
  aliases: [necromancer]
  role: controller
  powers:
  - name: Cane
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: cane
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d6+4 damage
  - {name: Hold That Pose, usage: at-will, action: standard, range: ranged 10, target: one creature, attack: +8 vs Will, hit: '1d8+4 damage, and the target is immobilized (save ends)'}
  - name: Fumes
    usage: recharge 5
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [poison]
    attack: +8 vs Fortitude
    hit: 2d6+4 poison damage
- name: Jester
  side: foes
  level: 5
  pronouns: he
  hp: 50
  aliases: [clown]
  powers:
  - name: Razor
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: razor
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d6+7 damage
  - name: Juggling Knife
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    basic: true
    weapon: knife
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d6+5 damage
  - {name: Cartwheel, usage: encounter, action: move, range: personal, effect: You shift 4 squares.}
- name: Candle Imp 1
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  powers: &id002
  - name: Singe
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 5 fire damage
  - name: Spit Wax
    usage: at-will
    action: standard
    range: ranged 5
    target: one creature
    basic: true
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 4 fire damage
- name: Candle Imp 2
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  powers: *id002
- name: Candle Imp 3
  side: foes
  level: 5
  pronouns: it
  hp: 1
  role: minion
  powers: *id002
start:
  order: [Grey, Vashti, Mercy, Pike, Wax King, Wax Soldier 1, Wax Soldier 2, Curator, Jester, Candle Imp 1, Candle Imp 2, Candle Imp 3]
  adjacent:
  - [Grey, Wax King]
  - [Vashti, Wax Soldier 1]
  - [Vashti, Wax Soldier 2]
  - [Mercy, Jester]
