title: Ambush in the mangroves
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Kesh
    side: party
    aliases: [barbarian]
    pronouns: she
    band: 2
    powers:
      - {name: Greataxe, usage: at-will, action: standard, range: melee 1, weapon: axe, basic: true}
      - {name: Harpoon, usage: at-will, action: standard, range: ranged 15, weapon: harpoon, basic: true}
      - {name: Blood Up, usage: daily, action: minor, range: personal}
      - {name: Heedless Blow, usage: at-will, action: standard, range: melee 1}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Alaric
    side: party
    aliases: [paladin]
    pronouns: he
    band: 2
    powers:
      - {name: Morningstar, usage: at-will, action: standard, range: melee 1, weapon: morningstar, basic: true}
      - {name: Javelin, usage: at-will, action: standard, range: ranged 15, weapon: javelin, basic: true}
      - {name: Bright Smite, usage: encounter, action: free, range: personal}
      - {name: Mercy Touch, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Blessing, usage: daily, action: standard, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Pru
    side: party
    aliases: [ranger]
    pronouns: she
    band: 2
    powers:
      - {name: Longbow, usage: at-will, action: standard, range: ranged 15, weapon: longbow, basic: true}
      - {name: Shortsword, usage: at-will, action: standard, range: melee 1, weapon: shortsword, basic: true}
      - {name: Tracker's Eye, usage: daily, action: minor, range: ranged 12}
      - {name: Rain of Needles, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Snare Arrow, usage: daily, action: standard, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Ignatius
    side: party
    aliases: [sorcerer, Iggy]
    pronouns: he
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Static Jolt, usage: at-will, action: standard, range: ranged 12}
      - {name: Storm Line, usage: daily, action: standard, range: close blast 3}
      - {name: Prism Ball, usage: daily, action: standard, range: ranged 12}
      - {name: Shrink, usage: daily, action: standard, range: ranged 12}
      - {name: Split Spell, usage: encounter, action: free, range: personal}
      - {name: Wind Guard, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Lark
    side: party
    aliases: [bard]
    pronouns: they
    band: 2
    powers:
      - {name: Rapier, usage: at-will, action: standard, range: melee 1, weapon: rapier, basic: true}
      - {name: High Praise, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Second Verse, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Boom Note, usage: daily, action: standard, range: close blast 3}
      - {name: Trip Tongue, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Ulla
    side: party
    aliases: [druid]
    pronouns: she
    band: 2
    powers:
      - {name: Staff, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Take Shape, usage: encounter, action: minor, range: personal, effect: you turn into a beast}
      - {name: Water Whip, usage: at-will, action: standard, range: ranged 12}
      - {name: Big Wave, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Reed Salve, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Lizard Chief
    side: foes
    aliases: [chief]
    pronouns: he
    band: 2
    powers:
      - {name: Trident, usage: at-will, action: standard, range: melee 1, weapon: trident, basic: true}
      - {name: Tail Sweep, usage: encounter, action: standard, range: close burst 3}
  - name: Lizardfolk
    count: 4
    side: foes
    aliases: [lizard guy]
    pronouns: he
    band: 2
    powers:
      - {name: Club, usage: at-will, action: standard, range: melee 1, weapon: club, basic: true}
      - {name: Blowgun, usage: at-will, action: standard, range: ranged 15, weapon: blowgun, basic: true}
  - name: Crocodile
    count: 2
    side: foes
    aliases: [croc, gator]
    pronouns: it
    band: 2
    powers:
      - {name: Bite, usage: at-will, action: standard, range: melee 1, weapon: teeth, basic: true}
      - {name: Death Roll, usage: at-will, action: standard, range: melee 1}
  - name: Mud Shaman
    side: foes
    aliases: [shaman]
    pronouns: she
    band: 2
    powers:
      - {name: Bone Knife, usage: at-will, action: standard, range: melee 1, weapon: knife, basic: true}
      - {name: Biting Flies, usage: daily, action: standard, range: ranged 12}
      - {name: Grasping Roots, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Mud Mend, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
