title: The kiln under Harrow Hill
description: Heat rolls up the stair. Something long uncoils from the old firing pit.
bands:
  - stair
  - {name: drying racks, cover: true}
  - workfloor
  - {name: slag heap, difficult: true}
  - firing pit
monsters: dm
creatures:
  - name: Kael
    side: party
    level: 6
    role: defender
    aliases: [fighter]
    pronouns: he
    dice: own
    band: 2
    hp: 61
    surges: 12
    speed: 5
    initiative: 4
    defenses: {ac: 23, fortitude: 21, reflex: 17, will: 16}
    skills: {athletics: 12}
    powers:
      - {name: Longsword, basic: true, range: melee 1, attack: +13 vs AC, hit: 1d8+7 damage}
      - name: Hounding Cut
        range: melee 1
        attack: +13 vs AC
        hit: 1d8+7 damage
        effect: You mark the target until the end of your next turn.
      - name: Reaping Circle
        usage: encounter
        range: close burst 1
        target: each enemy in the burst
        attack: +13 vs AC
        hit: 1d8+7 damage
      - name: Anvil Breaker
        usage: daily
        range: melee 1
        attack: +13 vs AC
        hit: 3d8+7 damage, and ongoing 5 damage (save ends).
        miss: Half damage.
      - name: Eyes on Me
        action: immediate interrupt
        effect: Whenever an adjacent enemy marked by you shifts or makes an attack that does not include you, you make a melee basic attack against it.
      - name: Potion of Healing
        usage: daily
        action: minor
        effect: You spend a healing surge and regain 10 hit points.
  - name: Sorrel
    side: party
    level: 6
    role: striker
    aliases: [ranger]
    pronouns: she
    dice: own
    band: 1
    hp: 50
    surges: 7
    initiative: 8
    defenses: {ac: 21, fortitude: 17, reflex: 20, will: 17}
    powers:
      - {name: Longbow, basic: true, range: ranged 20/40, attack: +13 vs AC, hit: 1d10+7 damage}
      - name: Paired Shot
        range: ranged 20/40
        target: one or two creatures
        attack: +13 vs AC, two attacks
        hit: 1d10+3 damage
      - name: Pinning Arrow
        usage: encounter
        range: ranged 20/40
        attack: +13 vs AC
        hit: 2d10+7 damage, and the target is slowed (save ends).
      - name: Hunter's Eye
        aliases: [quarry]
        action: minor
        range: ranged sight
        effect: The target is your quarry until the end of the encounter. Once per round, you deal 1d6 extra damage to your quarry.
  - name: Mira
    side: party
    level: 6
    role: controller
    aliases: [wizard]
    pronouns: she
    dice: own
    band: 1
    hp: 42
    surges: 7
    initiative: 5
    defenses: {ac: 19, fortitude: 16, reflex: 19, will: 20}
    skills: {arcana: 13}
    powers:
      - {name: Frost Dart, basic: true, range: ranged 20, attack: +10 vs Reflex, hit: 2d4+7 cold damage}
      - name: Spark Shower
        range: area burst 1 within 10
        attack: +10 vs Reflex
        hit: 1d6+7 lightning damage
      - name: Sleet Fan
        usage: encounter
        range: close blast 5
        attack: +10 vs Fortitude
        hit: 2d6+7 cold damage
        miss: Half damage.
      - name: Choking Cloud
        usage: daily
        range: area burst 2 within 20
        attack: +10 vs Fortitude
        hit: 1d10+7 poison damage
        effect: >
          The burst creates a zone that lasts until the end of your next turn.
          Any creature that enters the zone or starts its turn there takes 7 poison damage.
          As a move action, you can move the zone 6 squares.
        sustain: "Minor: The zone persists."
      - name: Glass Shield
        usage: encounter
        action: immediate interrupt
        trigger: You are hit by an attack.
        effect: You gain a +4 power bonus to AC and Reflex until the end of your next turn.
  - name: Brenna
    side: party
    level: 6
    role: leader
    aliases: [cleric]
    pronouns: she
    dice: own
    band: 2
    hp: 52
    surges: 9
    speed: 5
    initiative: 3
    defenses: {ac: 21, fortitude: 18, reflex: 16, will: 21}
    skills: {heal: 12}
    powers:
      - {name: Mace, basic: true, range: melee 1, attack: +11 vs AC, hit: 1d8+5 damage}
      - name: Guiding Ray
        range: ranged 10
        attack: +10 vs Reflex
        hit: 1d8+7 radiant damage, and one ally within 5 squares gains a +2 power bonus to its next attack roll against the target.
      - name: Noon Bell
        usage: encounter
        range: close burst 3
        target: each enemy in the burst
        attack: +10 vs Will
        hit: 1d8+7 radiant damage, and the target is dazed until the end of your next turn.
      - name: Kind Word
        usage: encounter
        uses: 2
        action: minor
        range: close burst 10
        target: you or one ally
        effect: The target can spend a healing surge and regain 2d6 extra hit points.
  - name: Pip
    side: party
    level: 6
    role: striker
    aliases: [rogue, halfling]
    pronouns: he
    size: small
    dice: own
    band: 2
    hp: 49
    surges: 7
    initiative: 9
    defenses: {ac: 21, fortitude: 16, reflex: 22, will: 18}
    skills: {stealth: 13, acrobatics: 13}
    traits:
      - name: Low Blow
        effect: Once per round, you deal 2d6 extra damage against a creature granting combat advantage to you.
    powers:
      - {name: Dagger, basic: true, range: melee 1 or ranged 5/10, attack: +14 vs AC, hit: 1d4+7 damage}
      - {name: Needle Jab, range: melee 1, attack: +14 vs Reflex, hit: 1d4+7 damage}
      - name: Hamstring
        usage: encounter
        range: melee 1
        attack: +14 vs AC
        hit: 2d4+7 damage, and the target falls prone.
  - name: Kiln Dragon
    side: foes
    level: 7
    role: soldier
    rank: solo
    size: large
    band: 4
    hp: 300
    speed: 6
    fly: 8
    initiative: 8
    resist: {fire: 15}
    defenses: {ac: 22, fortitude: 21, reflex: 19, will: 18}
    traits:
      - {name: Restless Coils, effect: The dragon takes a second turn at its initiative - 10.}
      - {name: Shake It Off, effect: "At the end of its turn, any dazing or stunning effect on it ends."}
    powers:
      - {name: Bite, basic: true, range: melee 2, attack: +12 vs AC, hit: 1d10+5 damage plus 3 fire damage}
      - {name: Claw, range: melee 2, attack: +12 vs AC, hit: 1d6+3 damage}
      - {name: Rake, effect: The dragon uses claw twice.}
      - name: Kiln Breath
        usage: recharge 5
        range: close blast 5
        attack: +10 vs Reflex
        hit: 2d6+4 fire damage, and ongoing 5 fire damage (save ends).
        miss: Half damage.
      - name: Dreadful Roar
        usage: encounter
        range: close burst 5
        target: each enemy in the burst
        attack: +10 vs Will
        hit: The target is dazed until the end of the dragon's next turn.
  - name: Kobold
    side: foes
    count: 10
    level: 4
    rank: minion
    size: small
    band: 3
    initiative: 5
    defenses: {ac: 18, fortitude: 15, reflex: 17, will: 15}
    powers:
      - {name: Spear, basic: true, range: melee 1, attack: +9 vs AC, hit: 5 damage}
      - {name: Javelin, range: ranged 10/20, attack: +9 vs AC, hit: 4 damage}
