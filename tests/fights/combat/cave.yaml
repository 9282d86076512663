# No rule set or options: the `cave` fixture gives those, and the order.
creatures:
  - name: Bren
    side: party
    pronouns: she
    hp: 40
    surges: 9
    skills: {heal: 8, athletics: 8}
    defenses: {ac: 18, fortitude: 16, reflex: 13, will: 12}
    powers:
      - {name: Sword, basic: true, range: melee 1, attack: +8 vs AC, hit: 5 damage}
      - name: Follow Through
        range: melee 1
        attack: +8 vs AC
        hit: >-
          5 damage. Make a secondary attack. Secondary Target: One creature other than the primary
          target. Secondary Attack: +8 vs AC. Hit: 3 damage.
      - name: Stand Fast
        action: immediate interrupt
        range: melee 1
        trigger: An adjacent enemy marked by you shifts or makes an attack that leaves you out.
        effect: You make a melee basic attack against it.
      - name: Rally
        usage: encounter
        action: minor
        range: close burst 5
        target: you or one ally in the burst
        effect: The target can spend a healing surge and regain 1d6 extra hit points.
        special: Twice per encounter.
      - name: Dare
        action: minor
        range: ranged 10
        effect: >-
          You mark the target. The first time each round it makes an attack that leaves you out,
          it takes 6 radiant damage.
  - name: Pip
    side: party
    hp: 40
    defenses: {ac: 18}
    traits:
      - name: Sneak Attack
        effect: >-
          Once per round, when you have combat advantage against an enemy and hit it, the attack
          deals 2d6 extra damage.
    powers:
      - {name: Knife, basic: true, range: melee 1, attack: +8 vs AC, hit: 4 damage}
      - name: Jinx
        usage: encounter
        action: immediate interrupt
        range: personal
        trigger: You are hit by a ranged attack.
        effect: The attacker must reroll the attack and use the second roll.
      - name: Ward
        usage: encounter
        action: immediate interrupt
        range: personal
        trigger: You are hit by an attack.
        effect: You gain a +4 bonus to AC until the end of your next turn.
  - name: Mira
    side: party
    hp: 40
    powers:
      - {name: Bolt, basic: true, range: ranged 20, attack: +8 vs Reflex, hit: 6 fire damage}
      - name: Quarry
        action: minor
        range: ranged 20
        effect: >-
          The target is your quarry until the end of the encounter.
          Once per round, you deal 1d6 extra damage to your quarry.
      - name: Curse
        action: minor
        range: ranged 20
        effect: You curse the target. Once per turn, you deal 1d4 extra damage to a cursed enemy.
      - name: Fog
        usage: daily
        range: area burst 1 within 20
        effect: >-
          The burst creates a zone until the end of your next turn. A creature that starts its
          turn in the zone takes 3 poison damage.
        sustain: "Minor: the zone persists."
      - name: Wisp
        usage: daily
        range: ranged 20
        attack: +8 vs Reflex
        hit: 1 cold damage
        effect: >-
          You conjure a pale wisp in an unoccupied square within range. Any creature that starts
          its turn adjacent to the wisp takes 2 cold damage.
        sustain: "Minor: the wisp persists."
      - {name: Luck, usage: encounter, action: free, effect: Reroll an attack roll.}
  - name: Orc
    side: foes
    hp: 60
    powers: [{name: Club, basic: true, range: melee 1, attack: +8 vs AC, hit: 7 damage}]
  - name: Drake
    side: foes
    rank: solo
    hp: 200
    resist: {fire: 5}
    powers:
      - {name: Bite, basic: true, range: melee 1, attack: +8 vs AC, hit: 3 damage}
      - {name: Frenzy, effect: The drake uses bite twice.}
      - name: Spit
        usage: recharge 5
        range: ranged 20
        attack: +8 vs Reflex
        hit: >-
          The target is slowed (save ends).
          First Failed Saving Throw: The target is immobilized instead of slowed (save ends).
  - {name: Rat, side: foes, role: minion}
start:
  order: [ORDER]
  adjacent: [[Bren, Orc], [Pip, Orc], [Bren, Pip], [Bren, Drake]]
