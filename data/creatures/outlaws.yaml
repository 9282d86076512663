# Goblins and road thieves, levels 1 to 5.
creatures:
  - name: Goblin Potboy
    side: foes
    level: 1
    role: skirmisher
    rank: minion
    size: small
    pronouns: it
    defenses: {ac: 15, fortitude: 12, reflex: 14, will: 11}
    initiative: 3
    powers:
      - name: Kindling Club
        basic: true
        range: melee 1
        weapon: club
        attack: +6 vs AC
        hit: 4 damage

  - name: Goblin Pebbler
    side: foes
    level: 1
    role: artillery
    size: small
    pronouns: it
    hp: 26
    defenses: {ac: 13, fortitude: 12, reflex: 14, will: 12}
    initiative: 3
    powers:
      - name: Paring Knife
        basic: true
        range: melee 1
        weapon: knife
        attack: +6 vs AC
        hit: 1d4+3 damage
      - name: Whistling Pebble
        basic: true
        range: ranged 20
        weapon: sling
        attack: +8 vs AC
        hit: 1d8+4 damage
      - name: Wasp Pot
        usage: encounter
        range: area burst 1 within 10
        keywords: [poison]
        attack: +4 vs Fortitude
        hit: 1d6+3 poison damage

  - name: Goblin Ankler
    side: foes
    level: 2
    role: skirmisher
    size: small
    pronouns: it
    hp: 36
    defenses: {ac: 16, fortitude: 13, reflex: 15, will: 13}
    initiative: 5
    shift: 2
    traits:
      - name: Low Blows
        effect: The ankler deals 1d6 extra damage to a prone target.
    powers:
      - name: Notched Sickle
        basic: true
        range: melee 1
        weapon: sickle
        attack: +7 vs AC
        hit: 1d8+5 damage
      - name: Hook the Heel
        usage: recharge 5
        range: melee 1
        weapon: sickle
        attack: +5 vs Reflex
        hit: 1d8+3 damage, and the target falls prone.

  - name: Tollgate Thug
    side: foes
    level: 2
    role: brute
    pronouns: he
    hp: 44
    defenses: {ac: 14, fortitude: 15, reflex: 13, will: 13}
    initiative: 1
    powers:
      - name: Studded Cudgel
        basic: true
        range: melee 1
        weapon: cudgel
        attack: +7 vs AC
        hit: 2d6+5 damage
      - name: Pay Up
        usage: encounter
        range: melee 1
        weapon: cudgel
        attack: +7 vs AC
        hit: 2d6+9 damage, and the thug pushes the target 1 square.

  - name: Turncoat Pikeman
    side: foes
    level: 3
    role: soldier
    pronouns: he
    hp: 46
    defenses: {ac: 19, fortitude: 16, reflex: 14, will: 14}
    speed: 5
    initiative: 4
    powers:
      - name: Levelled Pike
        basic: true
        range: melee 2
        weapon: pike
        attack: +8 vs AC
        hit: 1d10+5 damage, and the target is marked until the end of the pikeman's next turn.
      - name: Butt of the Pike
        action: immediate interrupt
        range: melee 1
        target: the triggering enemy
        weapon: staff
        trigger: An adjacent enemy marked by the pikeman shifts.
        attack: +8 vs AC
        hit: 1d6+4 damage

  - name: Hedgerow Captain
    side: foes
    level: 5
    role: soldier
    rank: elite
    pronouns: she
    hp: 124
    defenses: {ac: 21, fortitude: 17, reflex: 18, will: 17}
    initiative: 6
    powers:
      - name: Stolen Sabre
        basic: true
        range: melee 1
        weapon: sabre
        attack: +10 vs AC
        hit: 2d6+6 damage
      - name: Saddle Crossbow
        basic: true
        range: ranged 15/30
        weapon: crossbow
        attack: +10 vs AC
        hit: 2d6+5 damage
      - name: Cut and Come Again
        range: melee 1
        effect: The captain uses stolen sabre twice.
      - name: Double Shares
        usage: encounter
        action: minor
        range: close burst 5
        target: each ally in the burst
        effect: The target gains 5 temporary hit points.
