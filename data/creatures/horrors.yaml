# The dead and the made, levels 3 to 10.
creatures:
  - name: Plague Pit Skeleton
    side: foes
    level: 4
    role: soldier
    rank: minion
    pronouns: it
    defenses: {ac: 19, fortitude: 16, reflex: 16, will: 14}
    speed: 5
    initiative: 4
    immune: [poison]
    powers:
      - name: Rusted Shovel
        basic: true
        range: melee 1
        weapon: shovel
        attack: +9 vs AC
        hit: 6 damage

  - name: Weir Zombie
    side: foes
    level: 3
    role: brute
    pronouns: it
    hp: 56
    defenses: {ac: 15, fortitude: 17, reflex: 13, will: 14}
    speed: 4
    initiative: 0
    immune: [poison]
    vulnerable: {radiant: 5}
    powers:
      - name: Sodden Fist
        basic: true
        range: melee 1
        attack: +8 vs AC
        hit: 2d6+6 damage
      - name: Drag Under
        range: melee 1
        attack: +6 vs Fortitude
        hit: 1d8+5 damage, and the target is grabbed (escape DC 13).

  - name: Candle Ghost
    side: foes
    level: 6
    role: lurker
    pronouns: it
    hp: 48
    defenses: {ac: 19, fortitude: 16, reflex: 19, will: 18}
    fly: 6
    initiative: 9
    resist: {necrotic: 10}
    vulnerable: {radiant: 5}
    immune: [poison]
    powers:
      - name: Snuffing Touch
        basic: true
        range: melee 1
        attack: +9 vs Reflex
        hit: 2d6+7 necrotic damage
      - name: Gutter
        usage: recharge 5
        range: melee 1
        attack: +9 vs Will
        hit: 2d8+7 necrotic damage, and the target is blinded (save ends).

  - name: Tithe Cultist
    side: foes
    level: 8
    role: artillery
    rank: minion
    pronouns: they
    defenses: {ac: 20, fortitude: 19, reflex: 20, will: 21}
    initiative: 6
    powers:
      - name: Offering Knife
        basic: true
        range: melee 1
        weapon: knife
        attack: +13 vs AC
        hit: 6 damage
      - name: Muttered Debt
        basic: true
        range: ranged 10
        attack: +13 vs Will
        hit: 8 psychic damage

  - name: Belfry Golem
    side: foes
    level: 9
    role: soldier
    rank: elite
    size: large
    pronouns: it
    hp: 196
    defenses: {ac: 25, fortitude: 23, reflex: 19, will: 20}
    speed: 5
    initiative: 5
    immune: [poison]
    resist: {thunder: 10}
    powers:
      - name: Clapper Fist
        basic: true
        range: melee 2
        attack: +14 vs AC
        hit: 2d8+8 damage, and the target is marked until the end of the golem's next turn.
      - name: Ring the Changes
        range: melee 2
        effect: The golem uses clapper fist twice.
      - name: Midnight Stroke
        usage: recharge 6
        range: close burst 2
        attack: +12 vs Fortitude
        hit: 2d10+6 thunder damage, and the target is dazed (save ends).
        miss: Half damage.

  - name: Marl Pit Troll
    side: foes
    level: 9
    role: brute
    size: large
    pronouns: it
    hp: 118
    defenses: {ac: 21, fortitude: 23, reflex: 20, will: 19}
    initiative: 6
    regeneration: 5
    vulnerable: {fire: 5}
    powers:
      - name: Clay-Caked Claw
        basic: true
        range: melee 2
        attack: +14 vs AC
        hit: 3d8+8 damage
      - name: Lobbed Boulder
        basic: true
        range: ranged 10
        attack: +12 vs AC
        hit: 2d8+8 damage

  - name: Frostbitten Hag
    side: foes
    level: 10
    role: controller
    pronouns: she
    hp: 104
    defenses: {ac: 24, fortitude: 21, reflex: 22, will: 23}
    initiative: 7
    resist: {cold: 10}
    powers:
      - name: Icicle Nails
        basic: true
        range: melee 1
        attack: +15 vs AC
        hit: 2d8+9 cold damage
      - name: Chilblain Hex
        range: ranged 10
        attack: +13 vs Fortitude
        hit: 2d8+7 cold damage, and the target is slowed (save ends).
      - name: Long Winter
        usage: encounter
        range: area burst 2 within 10
        target: each enemy in the burst
        attack: +13 vs Fortitude
        hit: 2d6+7 cold damage, and the target is immobilized (save ends).
        effect: >-
          The burst creates a zone that lasts until the end of the hag's next turn. Any enemy that
          starts its turn in the zone takes 5 cold damage.
