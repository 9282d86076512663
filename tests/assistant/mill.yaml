# The scene of the table's tests. It is small, and nothing in it acts by itself.
title: The old mill
description: The wheel still turns.
bands: [{name: mill race, difficult: true}, yard, {name: orchard, cover: true}, lane, ridge]
creatures:
  - name: Hedda
    side: party
    pronouns: she
    hp: 40
    surges: 9
    defenses: {ac: 18, fortitude: 16, reflex: 13, will: 12}
    band: 2
    powers:
      - {name: Hammer, basic: true, range: melee 1, weapon: hammer, attack: +7 vs AC, hit: 1d10+4 damage}
      - {name: Anvil Drop, usage: daily, range: melee 1, attack: +7 vs AC, hit: 3d10+4 damage, miss: Half damage.}
  - name: Osk
    side: party
    pronouns: he
    hp: 24
    surges: 6
    defenses: {ac: 14, fortitude: 11, reflex: 14, will: 15}
    band: 3
    powers:
      - {name: Frost Dart, basic: true, range: ranged 10, attack: +5 vs Reflex, hit: 1d6+4 cold damage}
      - {name: Ember Rain, range: area burst 1 within 10, attack: +5 vs Reflex, hit: 1d6+4 fire damage}
      - name: Ward
        usage: encounter
        action: immediate interrupt
        range: personal
        trigger: You are hit by an attack.
        effect: You gain a +4 power bonus to AC and Reflex until the end of your next turn.
  - name: Gnoll
    count: 2
    side: foes
    hp: 37
    defenses: {ac: 17, fortitude: 15, reflex: 14, will: 11}
    band: 2
    powers:
      - {name: Flail, basic: true, range: melee 1, attack: +6 vs AC, hit: 1d8+3 damage}
      - {name: Cackling Lunge, usage: encounter, range: melee 1, attack: +6 vs AC, hit: 2d8+3 damage}
  - name: Hyena Slinger
    side: foes
    role: artillery
    hp: 29
    defenses: {ac: 17, fortitude: 15, reflex: 14, will: 11}
    band: 5
    powers:
      - {name: Sling, basic: true, range: ranged 20, attack: +6 vs AC, hit: 1d6+3 damage}
start:
  order: [Hedda, Osk, Hyena Slinger, Gnoll 1, Gnoll 2]
  adjacent: [[Hedda, Gnoll 1], [Hedda, Gnoll 2]]
