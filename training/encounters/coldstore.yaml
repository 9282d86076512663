title: Under the ice house
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Hedda
    side: party
    aliases: [fighter]
    pronouns: she
    band: 2
    powers:
      - {name: Battleaxe, usage: at-will, action: standard, range: melee 1, weapon: axe, basic: true}
      - {name: Light Hammer, usage: at-will, action: standard, range: ranged 15, weapon: light hammer, basic: true}
      - {name: Sweeping Cut, usage: at-will, action: standard, range: melee 1}
      - {name: Extra Effort, usage: encounter, action: free, range: personal}
      - {name: Shield Cover, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Pell
    side: party
    aliases: [rogue]
    pronouns: he
    band: 2
    powers:
      - {name: Shortsword, usage: at-will, action: standard, range: melee 1, weapon: shortsword, basic: true}
      - {name: Shortbow, usage: at-will, action: standard, range: ranged 15, weapon: shortbow, basic: true}
      - {name: Duck Aside, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Smoke Pellet, usage: daily, action: minor, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Osric
    side: party
    aliases: [sorcerer]
    pronouns: he
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Ember Flick, usage: at-will, action: standard, range: ranged 12}
      - {name: Rolling Blaze, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Forked Spark, usage: daily, action: standard, range: ranged 12}
      - {name: Hurry Spell, usage: encounter, action: free, range: personal}
      - {name: Unravel, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Side Step, usage: daily, action: minor, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Junia
    side: party
    aliases: [bard]
    pronouns: she
    band: 2
    powers:
      - {name: Rapier, usage: at-will, action: standard, range: melee 1, weapon: rapier, basic: true}
      - {name: Good Cheer, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Lullaby, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Kind Refrain, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Cheap Insult, usage: at-will, action: standard, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Tolliver
    side: party
    aliases: [druid, Tolly]
    pronouns: he
    band: 2
    powers:
      - {name: Staff, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Animal Shape, usage: encounter, action: minor, range: personal, effect: you turn into a beast}
      - {name: Frost Nip, usage: at-will, action: standard, range: ranged 12}
      - {name: Pillar of Sun, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Root Snare, usage: daily, action: standard, range: ranged 12}
      - {name: Moss Poultice, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Ketta
    side: party
    aliases: [ranger]
    pronouns: she
    band: 2
    powers:
      - {name: Longbow, usage: at-will, action: standard, range: ranged 15, weapon: longbow, basic: true}
      - {name: Hatchet, usage: at-will, action: standard, range: melee 1, weapon: hatchet, basic: true}
      - {name: Prey Mark, usage: daily, action: minor, range: ranged 12}
      - {name: Barbed Arrow, usage: daily, action: standard, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Frost Troll
    side: foes
    aliases: [troll]
    pronouns: it
    band: 2
    powers:
      - {name: Claw, usage: at-will, action: standard, range: melee 1, weapon: claw, basic: true}
      - {name: Bite, usage: at-will, action: standard, range: melee 1}
      - {name: Ice Chunk, usage: at-will, action: standard, range: ranged 15, weapon: ice chunk, basic: true}
  - name: White Wolf
    count: 3
    side: foes
    aliases: [wolf]
    pronouns: it
    band: 2
    powers:
      - {name: Bite, usage: at-will, action: standard, range: melee 1, weapon: teeth, basic: true}
      - {name: Cold Breath, usage: recharge 5, action: standard, range: close blast 3}
  - name: Rime Witch
    side: foes
    aliases: [witch]
    pronouns: she
    band: 2
    powers:
      - {name: Icicle, usage: at-will, action: standard, range: ranged 15, weapon: icicle, basic: true}
      - {name: Hailfall, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Freeze Blood, usage: daily, action: standard, range: ranged 12}
      - {name: Mirror of Ice, usage: encounter, action: immediate interrupt, range: personal}
