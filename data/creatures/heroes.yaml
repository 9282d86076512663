# First-level heroes, one for each role.
creatures:
  - name: Ragna
    side: party
    level: 1
    role: defender
    pronouns: she
    aliases: [fighter]
    hp: 31
    defenses: {ac: 19, fortitude: 16, reflex: 13, will: 12}
    surges: 12
    speed: 5
    initiative: 1
    skills: {athletics: 8, endurance: 7, intimidate: 5}
    powers:
      - name: Sword Stroke
        basic: true
        range: melee 1
        weapon: longsword
        attack: +8 vs AC
        hit: 1d8+4 damage
      - name: Flung Javelin
        basic: true
        range: ranged 10/20
        weapon: javelin
        attack: +6 vs AC
        hit: 1d6+4 damage
      - name: Name the Quarrel
        range: melee 1
        weapon: longsword
        attack: +8 vs AC
        hit: 1d8+4 damage
        effect: The target is marked until the end of your next turn.
      - name: Rim of the Shield
        usage: encounter
        range: melee 1
        weapon: shield
        attack: +6 vs Fortitude
        hit: 2d8+4 damage, and you knock the target prone.
        effect: The target is marked until the end of your next turn.
      - name: Ferry Toll
        usage: daily
        range: melee 1
        weapon: longsword
        attack: +8 vs AC
        hit: 3d8+4 damage
        miss: Half damage.
        effect: You gain 5 temporary hit points.
      - name: Back to Me
        action: immediate interrupt
        range: melee 1
        target: the triggering enemy
        weapon: longsword
        trigger: >-
          An adjacent enemy marked by you shifts or makes an attack that does not include you.
        attack: +8 vs AC
        hit: 1d8+4 damage

  - name: Corbin
    side: party
    level: 1
    role: striker
    pronouns: he
    aliases: [ranger]
    hp: 24
    defenses: {ac: 16, fortitude: 13, reflex: 16, will: 12}
    surges: 7
    speed: 6
    initiative: 4
    skills: {nature: 7, perception: 7, stealth: 9}
    traits:
      - name: Poacher's Eye
        effect: Once per round, you deal 1d6 extra damage to your quarry.
    powers:
      - name: Belt Knife
        basic: true
        range: melee 1
        weapon: knife
        attack: +5 vs AC
        hit: 1d4+2 damage
      - name: Plain Arrow
        basic: true
        range: ranged 20/40
        weapon: longbow
        attack: +7 vs AC
        hit: 1d10+4 damage
      - name: Pick the Stag
        action: minor
        range: ranged 20
        target: one enemy
        effect: The target is your quarry until the end of the encounter.
      - name: Burr Arrow
        range: ranged 20/40
        weapon: longbow
        attack: +7 vs AC
        hit: 1d10+4 damage, and the target is slowed until the end of your next turn.
      - name: A Brace for the Pot
        usage: encounter
        range: ranged 20/40
        target: one or two creatures
        weapon: longbow
        attack: +7 vs AC
        hit: 1d10+6 damage
      - name: Barbed Broadhead
        usage: daily
        range: ranged 20/40
        weapon: longbow
        attack: +7 vs AC
        hit: 2d10+4 damage, and ongoing 5 damage (save ends).
        miss: Half damage.

  - name: Dorrit
    side: party
    level: 1
    role: leader
    pronouns: she
    aliases: [warlord]
    hp: 25
    defenses: {ac: 17, fortitude: 15, reflex: 12, will: 15}
    surges: 8
    speed: 5
    initiative: 2
    skills: {athletics: 7, diplomacy: 8, heal: 5}
    powers:
      - name: Spear Poke
        basic: true
        range: melee 2
        weapon: spear
        attack: +6 vs AC
        hit: 1d10+4 damage
      - name: Pry Open
        range: melee 2
        weapon: spear
        attack: +6 vs AC
        hit: 1d10+4 damage, and the target takes a -2 penalty to AC until the end of your next turn.
      - name: Drillmaster's Lesson
        usage: encounter
        range: melee 2
        weapon: spear
        attack: +6 vs AC
        hit: 2d10+4 damage, and the target grants combat advantage until the end of your next turn.
      - name: Plant the Colours
        usage: daily
        range: melee 2
        weapon: spear
        attack: +6 vs AC
        hit: 3d10+4 damage
        miss: Half damage.
        effect: You and each ally within 5 squares of you gain 5 temporary hit points.
      - name: Walk It Off, Soldier
        usage: encounter
        uses: 2
        action: minor
        range: close burst 5
        target: you or one ally in the burst
        keywords: [healing]
        effect: The target can spend a healing surge and regain 1d6 additional hit points.

  - name: Sorrel
    side: party
    level: 1
    role: controller
    pronouns: they
    aliases: [wizard]
    hp: 22
    defenses: {ac: 15, fortitude: 11, reflex: 14, will: 15}
    surges: 7
    speed: 6
    initiative: 2
    skills: {arcana: 9, history: 9, insight: 7}
    powers:
      - name: Walking Stick
        basic: true
        range: melee 1
        weapon: staff
        attack: +2 vs AC
        hit: 1d8 damage
      - name: Glass Dart
        basic: true
        range: ranged 20
        keywords: [force, implement]
        attack: +5 vs Reflex
        hit: 2d4+4 force damage
      - name: Kettle Burst
        range: area burst 1 within 10
        target: each enemy in the burst
        keywords: [fire, implement]
        attack: +5 vs Reflex
        hit: 1d6+4 fire damage
      - name: Belfry Clap
        usage: encounter
        range: close blast 3
        target: each enemy in the blast
        keywords: [thunder, implement]
        attack: +5 vs Fortitude
        hit: 2d6+4 thunder damage, and you push the target 2 squares.
      - name: Vitriol Drizzle
        usage: daily
        range: area burst 2 within 10
        target: each enemy in the burst
        keywords: [acid, implement]
        attack: +5 vs Reflex
        hit: 2d6+4 acid damage, and ongoing 5 acid damage (save ends).
        miss: Half damage.
