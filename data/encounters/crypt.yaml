# A fight under the Distances rules: a narrow passage, a doorway, and guards.
title: The chandlers' crypt
description: >-
  The Guild of Chandlers buried its masters in wax, and somebody has been lighting the wicks. You
  have forced the door at the foot of the stair. Beyond it runs a passage three paces wide. Small
  dripping things are already scuttling up it; behind them two tall figures stand guard, and behind
  those a woman in a widow's veil goes on trimming her candles.
suggestions:
  - how far is the widow?
  - I hold the doorway
  - I throw my spear at dripling 1
ruleset: distances
width: 3
features: [doorway, wall, corner, cover]
monsters: auto

creatures:
  - name: Ysolde
    side: party
    aliases: [knight, fighter]
    pronouns: she
    level: 2
    role: defender
    hp: 37
    surges: 11
    defenses: {ac: 20, fortitude: 16, reflex: 14, will: 14}
    speed: 5
    initiative: 2
    skills: {athletics: 8, endurance: 7, intimidate: 7}
    powers:
      - name: Plain Cut
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: broadsword
        attack: +8 vs AC
        hit: 1d10+4 damage
      - name: Flung Spear
        basic: true
        range: ranged 10/20
        keywords: [weapon]
        weapon: javelin
        attack: +7 vs AC
        hit: 1d6+4 damage
      - name: Eyes on Me
        range: melee 1
        keywords: [martial, weapon]
        weapon: broadsword
        attack: +8 vs AC
        hit: 1d10+4 damage
        effect: The target is marked until the end of your next turn.
      - name: Boot to the Belt
        aliases: [kick]
        usage: encounter
        range: melee 1
        keywords: [martial]
        attack: +6 vs Fortitude
        hit: 2d8+4 damage, and you push the target 2 squares.
      - name: Clear the Step
        usage: daily
        range: close burst 1
        target: each enemy in the burst
        keywords: [martial, weapon]
        weapon: broadsword
        attack: +8 vs AC
        hit: 2d10+4 damage
        miss: Half damage.
      - name: Not So Fast
        action: immediate interrupt
        range: melee 1
        target: the triggering enemy
        keywords: [martial, weapon]
        weapon: broadsword
        trigger: An adjacent enemy marked by you shifts or makes an attack that does not include you.
        attack: +8 vs AC
        hit: 1d10+4 damage

  - name: Fenwick
    side: party
    aliases: [rogue, thief]
    pronouns: he
    level: 2
    role: striker
    hp: 30
    surges: 7
    defenses: {ac: 17, fortitude: 13, reflex: 17, will: 13}
    speed: 6
    initiative: 5
    skills: {acrobatics: 10, perception: 7, stealth: 10, thievery: 10}
    traits:
      - name: Seam Finder
        effect: >-
          Once per turn, you deal 2d6 extra damage to a target that is granting combat advantage
          to you.
    powers:
      - name: Quick Point
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: rapier
        attack: +8 vs AC
        hit: 1d8+4 damage
      - name: Sleeve Knife
        basic: true
        range: ranged 5/10
        keywords: [weapon]
        weapon: dagger
        attack: +9 vs AC
        hit: 1d4+4 damage
      - name: Unpick the Stitches
        range: melee 1
        keywords: [martial, weapon]
        weapon: rapier
        attack: +8 vs Reflex
        hit: 1d8+4 damage
      - name: After You
        usage: encounter
        range: melee 1
        keywords: [martial, weapon]
        weapon: rapier
        attack: +8 vs AC
        hit: 2d8+4 damage, and you slide the target 1 square.
      - name: Last Word
        usage: daily
        range: melee 1
        keywords: [martial, weapon]
        weapon: rapier
        attack: +8 vs AC
        hit: 3d8+4 damage, and ongoing 5 damage (save ends).
        miss: Half damage.

  - name: Quill
    side: party
    aliases: [wizard, mage]
    pronouns: they
    level: 2
    role: controller
    hp: 27
    surges: 7
    defenses: {ac: 15, fortitude: 12, reflex: 15, will: 15}
    speed: 6
    initiative: 3
    skills: {arcana: 10, dungeoneering: 8, history: 10}
    powers:
      - name: Cane Swipe
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: staff
        attack: +3 vs AC
        hit: 1d8 damage
      - name: Glass Splinter
        basic: true
        range: ranged 20
        keywords: [arcane, force, implement]
        attack: +5 vs Reflex
        hit: 2d4+4 force damage
      - name: Flashpan
        range: area burst 1 within 10
        target: each creature in the burst
        keywords: [arcane, fire, implement]
        attack: +5 vs Reflex
        hit: 1d6+4 fire damage
      - name: Cellar Draught
        usage: encounter
        range: close blast 3
        target: each enemy in the blast
        keywords: [arcane, cold, implement]
        attack: +5 vs Fortitude
        hit: 2d6+4 cold damage, and you push the target 2 squares.
      - name: Bed of Coals
        usage: daily
        range: area burst 1 within 10
        target: each enemy in the burst
        keywords: [arcane, fire, implement, zone]
        attack: +5 vs Reflex
        hit: 2d6+4 fire damage
        miss: Half damage.
        effect: >-
          The burst creates a zone that lasts until the end of your next turn. Any enemy that
          starts its turn in the zone takes 4 fire damage.
        sustain: "Minor: The zone persists."

  - name: Barnaby
    side: party
    aliases: [cleric, friar]
    pronouns: he
    level: 2
    role: leader
    hp: 31
    surges: 9
    defenses: {ac: 17, fortitude: 14, reflex: 12, will: 16}
    speed: 5
    initiative: 1
    skills: {heal: 10, insight: 10, religion: 7}
    powers:
      - name: Cudgel Thump
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: club
        attack: +6 vs AC
        hit: 1d8+3 damage
      - name: Crack of Dawn
        range: ranged 10
        keywords: [divine, radiant, implement]
        attack: +5 vs Reflex
        hit: 1d8+4 radiant damage
      - name: Come and Be Counted
        usage: encounter
        range: ranged 10
        keywords: [divine, psychic, implement]
        attack: +5 vs Will
        hit: 2d6+4 psychic damage, and you pull the target 3 squares.
      - name: Vespers
        usage: daily
        range: close burst 5
        target: each enemy in the burst
        keywords: [divine, radiant, implement]
        attack: +5 vs Will
        hit: 1d10+4 radiant damage, and the target is dazed until the end of your next turn.
        miss: Half damage.
      - name: Mending Psalm
        usage: encounter
        uses: 2
        action: minor
        range: close burst 5
        target: you or one ally in the burst
        keywords: [divine, healing]
        effect: The target can spend a healing surge and regain 1d6+3 additional hit points.

  - name: Dripling
    count: 5
    side: foes
    pronouns: it
    level: 1
    rank: minion
    size: small
    defenses: {ac: 15, fortitude: 12, reflex: 14, will: 12}
    speed: 6
    initiative: 3
    powers:
      - name: Scalding Paw
        basic: true
        range: melee 1
        attack: +6 vs AC
        hit: 4 damage

  - name: Tallow Sentry
    count: 2
    side: foes
    aliases: [guard]
    pronouns: it
    level: 2
    role: soldier
    hp: 26
    defenses: {ac: 17, fortitude: 15, reflex: 13, will: 13}
    speed: 5
    initiative: 2
    vulnerable: {fire: 3}
    spot: guard
    powers:
      - name: Iron Snuffer
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: mace
        attack: +7 vs AC
        hit: 1d8+4 damage, and the target is marked until the end of the sentry's next turn.
      - name: Gob of Wax
        range: ranged 10
        attack: +5 vs Reflex
        hit: 1d4+3 damage, and the target is slowed until the end of the sentry's next turn.

  - name: Wick Imp
    side: foes
    pronouns: it
    level: 2
    role: artillery
    size: small
    hp: 20
    defenses: {ac: 14, fortitude: 12, reflex: 15, will: 14}
    speed: 6
    initiative: 3
    resist: {fire: 5}
    powers:
      - name: Hot Pinch
        basic: true
        range: melee 1
        attack: +7 vs AC
        hit: 1d4+3 fire damage
      - name: Flicked Flame
        basic: true
        range: ranged 15
        keywords: [fire]
        attack: +6 vs Reflex
        hit: 1d6+4 fire damage

  - name: Candle Widow
    side: foes
    pronouns: she
    level: 3
    role: controller
    hp: 30
    defenses: {ac: 16, fortitude: 14, reflex: 15, will: 16}
    speed: 6
    initiative: 2
    powers:
      - name: Wick Shears
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: shears
        attack: +8 vs AC
        hit: 1d8+4 damage
      - name: Moth to the Flame
        range: ranged 15
        keywords: [psychic]
        attack: +6 vs Will
        hit: 1d8+5 psychic damage, and the widow pulls the target 1 square.
      - name: Rain of Tallow
        usage: recharge 6
        range: area burst 1 within 10
        target: each enemy in the burst
        keywords: [fire]
        attack: +6 vs Reflex
        hit: 1d6+2 fire damage, and ongoing 2 fire damage (save ends).

start:
  order: [Ysolde, Dripling 1, Dripling 2, Dripling 3, Dripling 4, Dripling 5, Quill]
  distance:
    - [Ysolde, Dripling 1, 5]
    - [Ysolde, Dripling 2, 5]
    - [Ysolde, Dripling 3, 6]
    - [Ysolde, Dripling 4, 6]
    - [Ysolde, Dripling 5, 6]
    - [Dripling 1, Dripling 2, adjacent]
    - [Ysolde, Tallow Sentry 1, 8]
    - [Ysolde, Tallow Sentry 2, 8]
    - [Tallow Sentry 1, Tallow Sentry 2, 1]
    - [Ysolde, Wick Imp, 12]
    - [Ysolde, Candle Widow, 12]
