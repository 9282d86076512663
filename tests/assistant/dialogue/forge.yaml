# For careless answers: powers that differ in a word, foes that differ in a state, and a reroll.
title: The cold forge
bands: [gate, yard, smithy]
creatures:
  - name: Tam
    side: party
    pronouns: he
    band: 2
    hp: 30
    initiative: 3
    powers:
      - {name: Cudgel, basic: true, range: melee 1, attack: +7 vs AC, hit: 1d8+4 damage}
      - {name: Sun Lance, range: ranged 10, attack: +5 vs Reflex, hit: 1d8+9 radiant damage}
      - {name: Winter Writ, usage: daily, range: ranged 20, attack: +5 vs Will, hit: 2d6+9 cold damage}
      - {name: Soot Storm, usage: encounter, range: close burst 1, target: each enemy in the burst, attack: +5 vs Reflex, hit: 1d6+4 fire damage}
      - {name: Second Look, usage: encounter, action: free, range: personal, trigger: You miss with an attack., effect: Reroll the attack roll.}
      - name: Good Cheer
        usage: encounter
        action: minor
        range: close burst 5
        target: you or one ally
        effect: The target can spend a healing surge and regain 1d6+2 extra hit points.
  - {name: Una, side: party, pronouns: she, band: 2, hp: 40, damage_taken: 30, initiative: 4}
  - {name: Bellows Boy, count: 2, side: foes, band: 2, hp: 60, defenses: {ac: 15, fortitude: 14, reflex: 14, will: 14}}
  - {name: Slag Hound, side: foes, band: 3, hp: 60, damage_taken: 31, defenses: {ac: 15, fortitude: 14, reflex: 14, will: 14}}
start:
  order: [Tam, Una, Bellows Boy 1, Bellows Boy 2, Slag Hound]
  adjacent: [[Tam, Bellows Boy 1], [Tam, Bellows Boy 2]]
