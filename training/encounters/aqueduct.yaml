# Hobgoblin Pikeman 2 is the only bloodied foe, Odo the only bloodied hero. Sefa is prone; the War Boar is slowed.
title: The broken aqueduct
ruleset: bands
bands:
- {name: olive grove, cover: true}
- goat track
- {name: rubble, difficult: true, cover: true}
- dry channel
- {name: pump house, cover: true}
- {name: sluice gate, difficult: true}
monsters: dm
start:
  order: [Hedda, Ilvane, Hobgoblin Pikeman 1, Sefa, Odo, Warcaster Vrask]
  adjacent:
  - [Hedda, Hobgoblin Pikeman 1]
  - [Hedda, Hobgoblin Pikeman 2]
  - [Odo, Hobgoblin Pikeman 3]
  - [Sefa, War Boar]
creatures:
- name: Hedda
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [fighter, human]
  band: 4
  powers:
  - name: Battleaxe
    usage: at-will
    action: standard
    range: melee 1
    weapon: battleaxe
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
  - name: Rim Shot
    usage: at-will
    action: standard
    range: melee 1
    weapon: battleaxe
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+3 damage, and you push the target 1 square
  - name: Reaper's Circle
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    weapon: battleaxe
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Anvil Drop
    usage: daily
    action: standard
    range: melee 1
    weapon: battleaxe
    keywords: [weapon]
    attack: +10 vs AC
    hit: 3d10+5 damage, and the target is knocked prone
  - name: Not So Fast
    usage: encounter
    action: immediate interrupt
    range: melee 1
    weapon: battleaxe
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage
    trigger: An adjacent enemy shifts
- name: Ilvane
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [wizard, elf]
  band: 5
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
  - name: Cinder Dart
    usage: at-will
    action: standard
    range: ranged 20
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 1d10+5 fire damage
  - name: Rime Fan
    usage: encounter
    action: standard
    range: close blast 3
    target: each enemy in the blast
    keywords: [cold]
    attack: +8 vs Fortitude
    hit: 2d6+5 cold damage, and the target is slowed until the end of your next turn
  - name: Choking Fog
    usage: daily
    action: standard
    range: area burst 1 within 10
    keywords: [poison, zone]
    attack: +8 vs Fortitude
    hit: 1d10+5 poison damage
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
  - name: Sidelong Door
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 5 squares.
  - name: Glass Ward
    usage: encounter
    action: immediate interrupt
    range: personal
    keywords: [force]
    trigger: An attack hits you
    effect: You gain a +4 power bonus to AC until the end of your next turn.
- name: Odo
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [cleric, dwarf]
  band: 4
  damage_taken: 30
  powers:
  - name: Warhammer
    usage: at-will
    action: standard
    range: melee 1
    weapon: warhammer
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+3 damage
  - name: Dawn Ray
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [radiant]
    attack: +8 vs Reflex
    hit: 1d8+5 radiant damage
  - name: Mending Prayer
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    keywords: [healing]
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
  - name: Temple Bell
    usage: encounter
    action: standard
    range: close burst 2
    target: each enemy in the burst
    keywords: [thunder]
    attack: +8 vs Fortitude
    hit: 1d8+5 thunder damage
  - {name: Stone Blessing, usage: encounter, action: minor, range: ranged 5, target: you or one ally, effect: The target gains a +2 power bonus to AC until the end of your next turn.}
- name: Sefa
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [rogue, halfling]
  band: 3
  conditions: [prone]
  powers:
  - name: Short Sword
    usage: at-will
    action: standard
    range: melee 1
    weapon: short sword
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+2 damage
  - name: Hand Crossbow
    usage: at-will
    action: standard
    range: ranged 10/20
    weapon: hand crossbow
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d6+5 damage
  - name: Kidney Jab
    usage: at-will
    action: standard
    range: melee 1
    weapon: short sword
    keywords: [weapon]
    attack: +8 vs Reflex
    hit: 1d6+5 damage
  - {name: Pocket Sand, usage: encounter, action: standard, range: melee 1, attack: +8 vs Fortitude, hit: '1d6+5 damage, and the target is blinded until the end of your next turn'}
  - name: Last Laugh
    usage: daily
    action: standard
    range: melee 1
    weapon: short sword
    keywords: [weapon]
    attack: +10 vs AC
    hit: 3d6+5 damage, and ongoing 5 damage (save ends)
  - name: Potion of Healing
    usage: encounter
    action: minor
    range: personal
    keywords: [healing]
    effect: You spend a healing surge and regain 10 hit points.
- name: Hobgoblin Pikeman 1
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  role: soldier
  powers:
  - name: Pike
    usage: at-will
    action: standard
    range: melee 2
    weapon: pike
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Leg Hook
    usage: recharge 5
    action: standard
    range: melee 2
    weapon: pike
    keywords: [weapon]
    attack: +8 vs Reflex
    hit: 1d10+3 damage, and the target is knocked prone
- name: Hobgoblin Pikeman 2
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  role: soldier
  damage_taken: 31
  powers:
  - name: Pike
    usage: at-will
    action: standard
    range: melee 2
    weapon: pike
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Leg Hook
    usage: recharge 5
    action: standard
    range: melee 2
    weapon: pike
    keywords: [weapon]
    attack: +8 vs Reflex
    hit: 1d10+3 damage, and the target is knocked prone
- name: Hobgoblin Pikeman 3
  side: foes
  level: 5
  pronouns: he
  hp: 50
  band: 4
  role: soldier
  powers:
  - name: Pike
    usage: at-will
    action: standard
    range: melee 2
    weapon: pike
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d10+5 damage
  - name: Leg Hook
    usage: recharge 5
    action: standard
    range: melee 2
    weapon: pike
    keywords: [weapon]
    attack: +8 vs Reflex
    hit: 1d10+3 damage, and the target is knocked prone
- name: Goblin Sniper 1
  side: foes
  level: 5
  pronouns: she
  hp: 50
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
    hit: 1d8+6 damage
- name: Goblin Sniper 2
  side: foes
  level: 5
  pronouns: she
  hp: 50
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
    hit: 1d8+6 damage
- name: Goblin Runt 1
  side: foes
  level: 5
  pronouns: he
  hp: 1
  band: 3
  role: minion
  powers:
  - name: Shiv
    usage: at-will
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 5 damage
- name: Goblin Runt 2
  side: foes
  level: 5
  pronouns: he
  hp: 1
  band: 3
  role: minion
  powers:
  - name: Shiv
    usage: at-will
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 5 damage
- name: Goblin Runt 3
  side: foes
  level: 5
  pronouns: he
  hp: 1
  band: 3
  role: minion
  powers:
  - name: Shiv
    usage: at-will
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 5 damage
- name: Goblin Runt 4
  side: foes
  level: 5
  pronouns: he
  hp: 1
  band: 3
  role: minion
  powers:
  - name: Shiv
    usage: at-will
    action: standard
    range: melee 1
    weapon: dagger
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 5 damage
- name: War Boar
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 3
  size: large
  role: brute
  conditions: [slowed]
  powers:
  - {name: Gore, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 2d8+5 damage}
- name: Warcaster Vrask
  side: foes
  level: 5
  pronouns: he
  hp: 50
  aliases: [boss, mage]
  band: 2
  role: controller
  powers:
  - name: Iron Rod
    usage: at-will
    action: standard
    range: melee 1
    weapon: mace
    keywords: [weapon]
    basic: true
    attack: +10 vs AC
    hit: 1d8+4 damage
  - name: Spark Lash
    usage: at-will
    action: standard
    range: ranged 10
    keywords: [lightning]
    attack: +8 vs Reflex
    hit: 2d6+4 lightning damage
  - name: Concussion
    usage: recharge 5
    action: standard
    range: area burst 1 within 10
    keywords: [force]
    attack: +8 vs Fortitude
    hit: 2d6+4 force damage, and the target is dazed (save ends)
