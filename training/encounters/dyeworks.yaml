title: Night raid on the dye works
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Garrick
    side: party
    aliases: [barbarian]
    pronouns: he
    band: 2
    powers:
      - {name: Greatsword, usage: at-will, action: standard, range: melee 1, weapon: greatsword, basic: true}
      - {name: Spear, usage: at-will, action: standard, range: ranged 15, weapon: spear, basic: true}
      - {name: Battle Fury, usage: daily, action: minor, range: personal}
      - {name: All Out Swing, usage: at-will, action: standard, range: melee 1}
      - {name: Thick Hide, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Lio
    side: party
    aliases: [monk]
    pronouns: he
    band: 2
    powers:
      - {name: Fists, usage: at-will, action: standard, range: melee 1, weapon: unarmed, basic: true}
      - {name: Darts, usage: at-will, action: standard, range: ranged 15, weapon: dart, basic: true}
      - {name: Quick Hands, usage: at-will, action: standard, range: melee 1}
      - {name: Nerve Strike, usage: encounter, action: free, range: personal}
      - {name: Wind Stride, usage: daily, action: minor, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Anneke
    side: party
    aliases: [wizard]
    pronouns: she
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Chill Needle, usage: at-will, action: standard, range: ranged 12}
      - {name: Seeking Stars, usage: daily, action: standard, range: ranged 12}
      - {name: Tar Pit, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Thunder Fan, usage: daily, action: standard, range: close blast 3}
      - {name: Quicken Ally, usage: daily, action: standard, range: melee 1}
      - {name: Force Pane, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Bertram
    side: party
    aliases: [cleric]
    pronouns: he
    band: 2
    powers:
      - {name: Warhammer, usage: at-will, action: standard, range: melee 1, weapon: warhammer, basic: true}
      - {name: Bell Toll, usage: at-will, action: standard, range: ranged 12}
      - {name: Lance of Day, usage: daily, action: standard, range: ranged 12}
      - {name: Quiet Prayer, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Close Wounds, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Watchful Spirits, usage: encounter, action: standard, range: close burst 3}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Zuri
    side: party
    aliases: [rogue]
    pronouns: she
    band: 2
    powers:
      - {name: Rapier, usage: at-will, action: standard, range: melee 1, weapon: rapier, basic: true}
      - {name: Throwing Knife, usage: at-will, action: standard, range: ranged 15, weapon: knife, basic: true}
      - {name: Slip the Blow, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Lucky Coin, usage: encounter, action: free, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Fenn
    side: party
    aliases: [bard]
    pronouns: they
    band: 2
    powers:
      - {name: Shortsword, usage: at-will, action: standard, range: melee 1, weapon: shortsword, basic: true}
      - {name: Hand Crossbow, usage: at-will, action: standard, range: ranged 15, weapon: crossbow, basic: true}
      - {name: Pep Talk, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Giggle Fit, usage: daily, action: standard, range: ranged 12}
      - {name: Crash Chord, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Patch Up, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Moss
    side: party
    aliases: [druid]
    pronouns: she
    band: 2
    powers:
      - {name: Sickle, usage: at-will, action: standard, range: melee 1, weapon: sickle, basic: true}
      - {name: Change Skin, usage: encounter, action: minor, range: personal, effect: you turn into a beast}
      - {name: Thistle Dart, usage: at-will, action: standard, range: ranged 12}
      - {name: Gale, usage: daily, action: standard, range: close blast 3}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Cult Leader
    side: foes
    aliases: [priest]
    pronouns: he
    band: 2
    powers:
      - {name: Ritual Knife, usage: at-will, action: standard, range: melee 1, weapon: knife, basic: true}
      - {name: Wither, usage: daily, action: standard, range: ranged 12}
      - {name: Command to Kneel, usage: daily, action: standard, range: ranged 12}
      - {name: Shadow Hop, usage: daily, action: minor, range: personal}
  - name: Cultist
    count: 5
    side: foes
    pronouns: he
    band: 2
    powers:
      - {name: Scimitar, usage: at-will, action: standard, range: melee 1, weapon: scimitar, basic: true}
      - {name: Sling, usage: at-will, action: standard, range: ranged 15, weapon: sling, basic: true}
  - name: Vat Ooze
    side: foes
    aliases: [ooze, blob]
    pronouns: it
    band: 2
    powers:
      - {name: Pseudopod, usage: at-will, action: standard, range: melee 1, weapon: pseudopod, basic: true}
      - {name: Engulf, usage: at-will, action: standard, range: melee 1}
      - {name: Acid Spit, usage: at-will, action: standard, range: ranged 15, weapon: acid spit, basic: true}
