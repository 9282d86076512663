# Thorn Hound 1 and Wren are the only bloodied creatures. The Boar is dazed, Hope is prone.
title: Harvest of thorns
ruleset: bands
bands:
- {name: sunken lane, cover: true}
- {name: vine rows, cover: true, difficult: true}
- {name: press yard}
- {name: well head}
- {name: manor steps}
monsters: dm
creatures:
- name: Hope
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [avenger, tiefling]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 3
  conditions: [prone]
  powers:
  - name: Greatsword
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: greatsword
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+3 damage
  - name: No Way Out
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: greatsword
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage, and the target is slowed until the end of your next turn
  - name: Long Reproach
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [radiant]
    attack: +8 vs Reflex
    hit: 1d8+5 radiant damage
  - {name: Sworn Foe, usage: encounter, action: minor, range: ranged 10, target: one creature, effect: You roll twice on melee attacks against the target until the end of the encounter.}
  - name: Settle Up
    usage: encounter
    action: standard
    range: melee 1
    target: one creature
    weapon: greatsword
    keywords: [weapon]
    attack: +10 vs AC
    hit: 2d10+5 damage, and the target is dazed until the end of your next turn
  - name: Final Notice
    usage: daily
    action: standard
    range: melee 1
    target: one creature
    weapon: greatsword
    keywords: [weapon]
    attack: +10 vs AC
    hit: 3d10+5 damage
    miss: Half damage.
- name: Torvald
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [warden, dwarf]
  defenses: {ac: 20, fortitude: 17, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 3
  powers:
  - name: Warhammer
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: warhammer
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+4 damage
  - name: Handaxe
    usage: at-will
    action: standard
    range: ranged 5
    target: one creature
    basic: true
    weapon: handaxe
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d6+4 damage
  - name: Root and Branch
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    weapon: warhammer
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+5 damage, and the target is slowed until the end of your next turn
  - name: Shake the Ground
    usage: encounter
    action: standard
    range: close burst 1
    target: each enemy in the burst
    keywords: [thunder]
    attack: +8 vs Fortitude
    hit: 1d10+5 thunder damage, and the target is knocked prone
  - {name: Thorn Lash, usage: encounter, action: standard, range: ranged 5, target: one creature, attack: +8 vs Reflex, hit: '2d6+5 damage, and you pull the target 3 squares'}
  - {name: Old Oak Form, usage: daily, action: minor, range: personal, effect: You gain resist 3 to all damage until the end of the encounter.}
- name: Wren
  side: party
  level: 5
  pronouns: she
  hp: 50
  aliases: [sorcerer, gnome]
  defenses: {ac: 21, fortitude: 16, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 2
  damage_taken: 29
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
    hit: 1d4+2 damage
  - name: Sour Note
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [acid]
    attack: +8 vs Reflex
    hit: 1d10+7 acid damage
  - name: Hot Air
    usage: at-will
    action: standard
    range: close blast 3
    target: each creature in the blast
    keywords: [fire]
    attack: +8 vs Reflex
    hit: 1d8+7 fire damage
  - name: Cold Feet
    usage: encounter
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [cold]
    attack: +8 vs Fortitude
    hit: 2d6+7 cold damage, and the target is immobilized until the end of your next turn
  - name: Bolt from the Blue
    usage: daily
    action: standard
    range: ranged 20
    target: one creature
    keywords: [lightning]
    attack: +8 vs Reflex
    hit: 3d10+7 lightning damage
    miss: Half damage.
  - name: Sidestep
    usage: encounter
    action: move
    range: personal
    keywords: [teleportation]
    effect: You teleport 4 squares.
- name: Old Moss
  side: party
  level: 5
  pronouns: he
  hp: 50
  aliases: [shaman, half-orc]
  defenses: {ac: 19, fortitude: 18, reflex: 16, will: 17}
  speed: 6
  surges: 8
  band: 1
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
  - name: Wolf at the Door
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    keywords: [psychic]
    attack: +8 vs Will
    hit: 1d8+5 psychic damage
  - name: Mend
    usage: encounter
    action: minor
    range: close burst 5
    target: you or one ally in the burst
    effect: The target can spend a healing surge and regain 1d6 extra hit points.
    keywords: [healing]
  - name: Hard Rain
    usage: encounter
    action: standard
    range: close blast 5
    target: each creature in the blast
    keywords: [lightning]
    attack: +8 vs Fortitude
    hit: 1d10+5 lightning damage
  - name: Gnat Cloud
    usage: daily
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [poison, zone]
    attack: +8 vs Fortitude
    hit: 2d6+5 poison damage
    miss: Half damage.
    effect: 'The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'
  - {name: Thick Skin, usage: encounter, action: minor, range: ranged 5, target: one ally, effect: The target gains 8 temporary hit points.}
- name: Steward
  side: foes
  level: 5
  pronouns: he
  hp: 50
  aliases: [butler]
  band: 3
  role: soldier
  powers:
  - name: Halberd
    usage: at-will
    action: standard
    range: melee 2
    target: one creature
    basic: true
    weapon: halberd
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d10+6 damage
  - name: Know Your Place
    usage: recharge 5
    action: standard
    range: ranged 5
    target: one creature
    keywords: [psychic]
    attack: +8 vs Will
    hit: 2d6+4 psychic damage, and the target is knocked prone
- name: Boar
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 3
  size: large
  role: brute
  conditions: [dazed]
  powers:
  - {name: Tusks, usage: at-will, action: standard, range: melee 1, target: one creature, basic: true, attack: +10 vs AC, hit: 2d8+4 damage}
- name: Thorn Hound 1
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 3
  damage_taken: 31
  powers: &id001
  - {name: Bite, usage: at-will, action: standard, range: melee 1, target: one creature, basic: true, attack: +10 vs AC, hit: 1d8+5 damage}
  - name: Howl
    usage: encounter
    action: standard
    range: close burst 2
    target: each enemy in the burst
    keywords: [thunder]
    attack: +8 vs Will
    hit: 1d6+4 thunder damage
- name: Thorn Hound 2
  side: foes
  level: 5
  pronouns: it
  hp: 50
  band: 2
  powers: *id001
- name: Vine Witch
  side: foes
  level: 5
  pronouns: she
  hp: 50
  aliases: [hag]
  band: 5
  role: controller
  powers:
  - name: Sickle
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: sickle
    keywords: [weapon]
    attack: +10 vs AC
    hit: 1d6+5 damage
  - {name: Strangle, usage: at-will, action: standard, range: ranged 10, target: one creature, attack: +8 vs Reflex, hit: '1d8+4 damage, and the target is restrained (save ends)'}
  - name: Sour Grapes
    usage: recharge 5
    action: standard
    range: area burst 1 within 10
    target: each creature in the burst
    keywords: [poison]
    attack: +8 vs Fortitude
    hit: 2d6+4 poison damage
- name: Picker 1
  side: foes
  level: 5
  pronouns: they
  hp: 1
  band: 4
  role: minion
  powers: &id002
  - name: Knife
    usage: at-will
    action: standard
    range: melee 1
    target: one creature
    basic: true
    weapon: knife
    keywords: [weapon]
    attack: +10 vs AC
    hit: 5 damage
  - name: Sling
    usage: at-will
    action: standard
    range: ranged 10
    target: one creature
    basic: true
    weapon: sling
    keywords: [weapon]
    attack: +10 vs AC
    hit: 4 damage
- name: Picker 2
  side: foes
  level: 5
  pronouns: they
  hp: 1
  band: 4
  role: minion
  powers: *id002
- name: Picker 3
  side: foes
  level: 5
  pronouns: they
  hp: 1
  band: 4
  role: minion
  powers: *id002
- name: Picker 4
  side: foes
  level: 5
  pronouns: they
  hp: 1
  band: 4
  role: minion
  powers: *id002
start:
  order: [Hope, Torvald, Wren, Old Moss, Steward, Boar, Thorn Hound 1, Thorn Hound 2, Vine Witch, Picker 1, Picker 2, Picker 3, Picker 4]
  adjacent:
  - [Hope, Steward]
  - [Torvald, Boar]
  - [Torvald, Thorn Hound 1]
  - [Wren, Thorn Hound 2]
