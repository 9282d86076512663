title: The tollhouse on the north road
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Odrun
    side: party
    aliases: [barbarian]
    pronouns: he
    band: 2
    powers:
      - {name: Maul, usage: at-will, action: standard, range: melee 1, weapon: maul, basic: true}
      - {name: Handaxe, usage: at-will, action: standard, range: ranged 15, weapon: handaxe, basic: true}
      - {name: Red Temper, usage: daily, action: minor, range: personal}
      - {name: Wild Swing, usage: at-will, action: standard, range: melee 1}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Sefa
    side: party
    aliases: [ranger]
    pronouns: she
    band: 2
    powers:
      - {name: Longbow, usage: at-will, action: standard, range: ranged 15, weapon: longbow, basic: true}
      - {name: Scimitar, usage: at-will, action: standard, range: melee 1, weapon: scimitar, basic: true}
      - {name: Quarry Sign, usage: daily, action: minor, range: ranged 12}
      - {name: Splinter Volley, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Wendel
    side: party
    aliases: [bard]
    pronouns: he
    band: 2
    powers:
      - {name: Rapier, usage: at-will, action: standard, range: melee 1, weapon: rapier, basic: true}
      - {name: Rousing Verse, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Mending Tune, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Sour Note, usage: at-will, action: standard, range: ranged 12}
      - {name: Heckle, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Ilka
    side: party
    aliases: [druid]
    pronouns: she
    band: 2
    powers:
      - {name: Club, usage: at-will, action: standard, range: melee 1, weapon: club, basic: true}
      - {name: Beast Form, usage: encounter, action: minor, range: personal, effect: you turn into a beast}
      - {name: Nettle Lash, usage: at-will, action: standard, range: ranged 12}
      - {name: Sucking Mud, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Green Balm, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Corvane
    side: party
    aliases: [wizard]
    pronouns: he
    band: 2
    powers:
      - {name: Staff, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Cinder Dart, usage: at-will, action: standard, range: ranged 12}
      - {name: Glass Storm, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Leaden Limbs, usage: daily, action: standard, range: ranged 12}
      - {name: Quick Ward, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Nim
    side: party
    aliases: [rogue, halfling]
    pronouns: she
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Hand Crossbow, usage: at-will, action: standard, range: ranged 15, weapon: crossbow, basic: true}
      - {name: Roll With It, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Bandit Captain
    side: foes
    aliases: [captain]
    pronouns: she
    band: 2
    powers:
      - {name: Saber, usage: at-will, action: standard, range: melee 1, weapon: saber, basic: true}
      - {name: Pistol, usage: at-will, action: standard, range: ranged 15, weapon: pistol, basic: true}
      - {name: Bark Orders, usage: daily, action: minor, range: ranged 12}
  - name: Bandit
    count: 4
    side: foes
    pronouns: he
    band: 2
    powers:
      - {name: Cudgel, usage: at-will, action: standard, range: melee 1, weapon: cudgel, basic: true}
      - {name: Crossbow, usage: at-will, action: standard, range: ranged 15, weapon: crossbow, basic: true}
  - name: Ogre
    side: foes
    pronouns: he
    band: 2
    powers:
      - {name: Greatclub, usage: at-will, action: standard, range: melee 1, weapon: greatclub, basic: true}
      - {name: Rock, usage: at-will, action: standard, range: ranged 15, weapon: rock, basic: true}
      - {name: Stomp, usage: encounter, action: standard, range: close burst 3}
