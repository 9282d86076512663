# The sample fight. Copy it to start one of your own.
title: Smoke over the farm
description: >-
  The smoke led you off the wagon road to what is left of Tansy Farm. Vesna went ahead to look for
  survivors, and found the raiders instead, still filling their sacks on the lawn. Two of them
  have her by the sleeves. Her friends are a shout away, in the ruins of the barn.
suggestions:
  - I shift away from the two orcs and throw a close burst 2
  - what can I do?
  - done
ruleset: bands
monsters: auto

bands:
  - name: cornfield
    description: Corn stands chest high, enough to swallow anyone small.
    cover: true
    cover_height: 4
  - name: back lawn
    description: Trampled grass, with nothing to hide behind.
  - name: burnt farmhouse
    description: Fallen rafters and hot ash, between stumps of wall.
    difficult: true
    cover: true
  - name: front lawn
    description: Open grass, where the farmhands lie as the fire left them.
  - name: burnt barn
    description: Charred planks, ankle deep. Nothing is left standing.
    difficult: true
  - name: scorched field
    description: Black stubble, and here and there a stand of corn that the fire missed.
    cover: if asked
  - name: wagon road
    description: Two ruts of bare earth, leading back to town.

creatures:
  - name: Vesna
    side: party
    aliases: [wizard, mage]
    pronouns: she
    level: 3
    role: controller
    hp: 34
    surges: 8
    defenses: {ac: 17, fortitude: 13, reflex: 16, will: 16}
    speed: 6
    shift: 2
    initiative: 4
    skills: {arcana: 10, history: 10, insight: 8, perception: 3}
    band: 4
    powers:
      - name: Staff Rap
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: staff
        attack: +4 vs AC
        hit: 1d8 damage
      - name: Sleet Needle
        basic: true
        range: ranged 20
        keywords: [arcane, cold, implement]
        attack: +7 vs Fortitude
        hit: 1d10+6 cold damage, and the target is slowed until the end of your next turn.
      - name: Spark Scatter
        range: area burst 1 within 10
        target: each enemy in the burst
        keywords: [arcane, lightning, implement]
        attack: +7 vs Reflex
        hit: 1d6+5 lightning damage
      - name: Cinder Wheel
        usage: encounter
        range: close burst 2
        target: each enemy in the burst
        keywords: [arcane, fire, implement]
        attack: +7 vs Reflex
        hit: 2d6+5 fire damage
        effect: You gain 5 temporary hit points.
      - name: Hailstone Patch
        usage: daily
        range: area burst 2 within 10
        target: each enemy in the burst
        keywords: [arcane, cold, implement, zone]
        attack: +7 vs Fortitude
        hit: 2d6+5 cold damage, and the target is slowed (save ends).
        miss: Half damage.
        effect: >-
          The burst creates a zone that lasts until the end of your next turn. Any enemy that
          starts its turn in the zone takes 5 cold damage.
        sustain: "Minor: The zone persists."
      - name: Pane of Air
        usage: encounter
        action: immediate interrupt
        range: personal
        keywords: [arcane, force]
        trigger: You are hit by an attack.
        effect: You gain a +4 power bonus to all defenses until the end of your next turn.

  - name: Hadrik
    side: party
    aliases: [fighter, dwarf]
    pronouns: he
    level: 3
    role: defender
    hp: 44
    surges: 12
    defenses: {ac: 20, fortitude: 17, reflex: 15, will: 14}
    speed: 5
    initiative: 2
    skills: {athletics: 9, endurance: 10, intimidate: 6}
    band: 5
    powers:
      - name: Hammer Knock
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: warhammer
        attack: +9 vs AC
        hit: 1d10+5 damage
      - name: Hurled Hatchet
        basic: true
        range: ranged 5/10
        keywords: [weapon]
        weapon: handaxe
        attack: +8 vs AC
        hit: 1d6+4 damage
      - name: Goading Clout
        range: melee 1
        keywords: [martial, weapon]
        weapon: warhammer
        attack: +9 vs AC
        hit: 1d10+5 damage
        effect: The target is marked until the end of your next turn.
      - name: Slammed Door
        aliases: [shield bash]
        usage: encounter
        range: melee 1
        keywords: [martial, weapon]
        weapon: shield
        attack: +7 vs Fortitude
        hit: 2d8+5 damage, and you push the target 1 square and knock it prone.
      - name: Threshing Swing
        usage: encounter
        range: close burst 1
        target: each enemy in the burst
        keywords: [martial, weapon]
        weapon: warhammer
        attack: +9 vs AC
        hit: 1d10+5 damage
        effect: The target is marked until the end of your next turn.
      - name: Ring the Anvil
        usage: daily
        range: melee 1
        keywords: [martial, weapon]
        weapon: warhammer
        attack: +9 vs AC
        hit: 3d10+5 damage, and the target is dazed (save ends).
        miss: Half damage.
      - name: Toll Gate
        action: immediate interrupt
        range: melee 1
        target: the triggering enemy
        keywords: [martial, weapon]
        weapon: warhammer
        trigger: An adjacent enemy marked by you shifts or makes an attack that does not include you.
        attack: +9 vs AC
        hit: 1d10+5 damage

  - name: Linnet
    side: party
    aliases: [rogue, halfling]
    pronouns: she
    level: 3
    role: striker
    size: small
    hp: 35
    surges: 7
    defenses: {ac: 18, fortitude: 13, reflex: 18, will: 15}
    speed: 6
    initiative: 5
    skills: {acrobatics: 12, bluff: 9, perception: 6, stealth: 10, thievery: 12}
    band: 5
    traits:
      - name: Soft Spots
        effect: >-
          Once per turn, you deal 2d6 extra damage to a target that is granting combat advantage
          to you.
    powers:
      - name: Dagger Flick
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: dagger
        attack: +10 vs AC
        hit: 1d4+5 damage
      - name: Hip Bolt
        basic: true
        range: ranged 10/20
        keywords: [weapon]
        weapon: hand crossbow
        attack: +8 vs AC
        hit: 1d6+5 damage
      - name: Under the Ribs
        range: melee 1
        keywords: [martial, weapon]
        weapon: dagger
        attack: +10 vs AC
        hit: 1d4+8 damage
      - name: Fistful of Ash
        usage: encounter
        range: melee 1
        keywords: [martial, weapon]
        weapon: dagger
        attack: +10 vs Reflex
        hit: >-
          2d4+5 damage, and the target grants combat advantage until the end of your next turn.
      - name: Red Ribbon
        usage: daily
        range: melee 1
        keywords: [martial, weapon]
        weapon: dagger
        attack: +10 vs AC
        hit: 3d4+5 damage, and ongoing 5 damage (save ends).
        miss: Half damage.

  - name: Oswin
    side: party
    aliases: [cleric, priest]
    pronouns: he
    level: 3
    role: leader
    hp: 36
    surges: 9
    defenses: {ac: 18, fortitude: 14, reflex: 13, will: 17}
    speed: 5
    initiative: 1
    skills: {diplomacy: 8, heal: 10, insight: 10, religion: 6}
    band: 5
    powers:
      - name: Mace Swing
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: mace
        attack: +7 vs AC
        hit: 1d8+3 damage
      - name: Lantern Ray
        range: ranged 10
        keywords: [divine, radiant, implement]
        attack: +7 vs Reflex
        hit: >-
          1d10+6 radiant damage, and the target takes a -2 penalty to attack rolls until the end of
          your next turn.
      - name: Harvest Bell
        usage: encounter
        range: close burst 3
        target: each enemy in the burst
        keywords: [divine, thunder, implement]
        attack: +7 vs Will
        hit: 1d6+5 thunder damage
      - name: Noonday Verdict
        usage: daily
        range: ranged 10
        keywords: [divine, radiant, implement]
        attack: +7 vs Will
        hit: 3d8+5 radiant damage, and the target is blinded (save ends).
        miss: Half damage.
      - name: Hearth Blessing
        usage: encounter
        uses: 2
        action: minor
        range: close burst 5
        target: you or one ally in the burst
        keywords: [divine, healing]
        effect: The target can spend a healing surge and regain 1d6+4 additional hit points.

  - name: Orc Hewer
    count: 2
    side: foes
    pronouns: he
    level: 3
    role: brute
    hp: 32
    defenses: {ac: 15, fortitude: 16, reflex: 14, will: 13}
    speed: 6
    initiative: 2
    band: 4
    powers:
      - name: Felling Axe
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: greataxe
        attack: +9 vs AC
        hit: 1d12+6 damage

  - name: Orc Forager
    count: 8
    side: foes
    pronouns: it
    level: 2
    rank: minion
    defenses: {ac: 15, fortitude: 14, reflex: 13, will: 12}
    speed: 6
    initiative: 1
    band: 4
    powers:
      - name: Stolen Pitchfork
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: pitchfork
        attack: +7 vs AC
        hit: 4 damage

  - name: Orc Slinger
    count: 2
    side: foes
    pronouns: she
    level: 2
    role: artillery
    hp: 15
    defenses: {ac: 14, fortitude: 13, reflex: 15, will: 13}
    speed: 6
    initiative: 3
    band: 3
    powers:
      - name: Skinning Knife
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: knife
        attack: +7 vs AC
        hit: 1d6+3 damage
      - name: River Stone
        basic: true
        range: ranged 20
        keywords: [weapon]
        weapon: sling
        attack: +8 vs AC
        hit: 1d8+4 damage

  - name: Orc Ashcaller
    side: foes
    aliases: [shaman, witch]
    pronouns: she
    level: 3
    role: controller
    hp: 26
    defenses: {ac: 16, fortitude: 14, reflex: 14, will: 16}
    speed: 6
    initiative: 2
    resist: {fire: 5}
    band: 3
    powers:
      - name: Charred Crook
        basic: true
        range: melee 1
        keywords: [weapon]
        weapon: staff
        attack: +8 vs AC
        hit: 1d8+4 damage
      - name: Spit Embers
        range: ranged 10
        keywords: [fire]
        attack: +6 vs Reflex
        hit: 1d6+4 fire damage, and ongoing 5 fire damage (save ends).
      - name: Smothering Smoke
        usage: recharge 5
        range: area burst 1 within 10
        target: each enemy in the burst
        keywords: [poison]
        attack: +6 vs Fortitude
        hit: >-
          2d6+4 poison damage, and the target is weakened until the end of the ashcaller's next
          turn.

start:
  order: [Vesna, Hadrik, Orc Hewer 1, Orc Hewer 2, Linnet, Orc Ashcaller, Oswin, Orc Slinger 1, Orc Slinger 2]
  adjacent:
    - [Vesna, Orc Hewer 1]
    - [Vesna, Orc Hewer 2]
