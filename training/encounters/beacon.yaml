title: The beacon on the pass
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Ysolde
    side: party
    aliases: [paladin]
    pronouns: she
    band: 2
    powers:
      - {name: Glaive, usage: at-will, action: standard, range: melee 1, weapon: glaive, basic: true}
      - {name: Javelin, usage: at-will, action: standard, range: ranged 15, weapon: javelin, basic: true}
      - {name: Burning Smite, usage: encounter, action: free, range: personal}
      - {name: Healing Touch, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Call Out, usage: daily, action: minor, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Crispin
    side: party
    aliases: [warlock]
    pronouns: he
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Grave Bolt, usage: at-will, action: standard, range: ranged 12}
      - {name: Evil Eye, usage: daily, action: minor, range: ranged 12}
      - {name: Hungry Dark, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Mist Walk, usage: daily, action: minor, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Bodo
    side: party
    aliases: [bard, gnome]
    pronouns: he
    band: 2
    powers:
      - {name: Shortsword, usage: at-will, action: standard, range: melee 1, weapon: shortsword, basic: true}
      - {name: Attaboy, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Get Well, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Dazzle Pattern, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Snide Remark, usage: at-will, action: standard, range: ranged 12}
      - {name: Spoil Aim, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Rhea
    side: party
    aliases: [druid]
    pronouns: she
    band: 2
    powers:
      - {name: Spear, usage: at-will, action: standard, range: melee 1, weapon: spear, basic: true}
      - {name: Wild Form, usage: encounter, action: minor, range: personal, effect: you turn into a beast}
      - {name: Storm Call, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Vine Snap, usage: at-will, action: standard, range: ranged 12}
      - {name: Dew of Life, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Halvard
    side: party
    aliases: [archer, fighter]
    pronouns: he
    band: 2
    powers:
      - {name: Heavy Crossbow, usage: at-will, action: standard, range: ranged 15, weapon: crossbow, basic: true}
      - {name: Longsword, usage: at-will, action: standard, range: melee 1, weapon: longsword, basic: true}
      - {name: Pinning Shot, usage: daily, action: standard, range: ranged 12}
      - {name: Careful Shot, usage: at-will, action: standard, range: ranged 12}
      - {name: Second Gear, usage: encounter, action: free, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Wyvern
    side: foes
    aliases: [dragon]
    pronouns: it
    band: 2
    powers:
      - {name: Bite, usage: at-will, action: standard, range: melee 1, weapon: teeth, basic: true}
      - {name: Stinger, usage: at-will, action: standard, range: melee 1}
      - {name: Wing Buffet, usage: encounter, action: standard, range: close burst 3}
  - name: Harpy
    count: 3
    side: foes
    aliases: [bird lady]
    pronouns: she
    band: 2
    powers:
      - {name: Talons, usage: at-will, action: standard, range: melee 1, weapon: talons, basic: true}
      - {name: Luring Song, usage: encounter, action: standard, range: close burst 3}
  - name: Orc Rider
    side: foes
    aliases: [orc, rider]
    pronouns: he
    band: 2
    powers:
      - {name: Lance, usage: at-will, action: standard, range: melee 1, weapon: lance, basic: true}
      - {name: Shortbow, usage: at-will, action: standard, range: ranged 15, weapon: shortbow, basic: true}
      - {name: War Cry, usage: daily, action: minor, range: personal}
