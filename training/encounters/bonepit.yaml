title: The pit behind the plague chapel
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Maud
    side: party
    aliases: [cleric]
    pronouns: she
    band: 2
    powers:
      - {name: Flail, usage: at-will, action: standard, range: melee 1, weapon: flail, basic: true}
      - {name: Holy Spark, usage: at-will, action: standard, range: ranged 12}
      - {name: Rebuke Dead, usage: encounter, action: standard, range: close burst 3}
      - {name: Ghost Blade, usage: daily, action: minor, range: ranged 12}
      - {name: Word of Comfort, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Bind Wounds, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Torvik
    side: party
    aliases: [fighter, dwarf]
    pronouns: he
    band: 2
    powers:
      - {name: Warhammer, usage: at-will, action: standard, range: melee 1, weapon: hammer, basic: true}
      - {name: Handaxe, usage: at-will, action: standard, range: ranged 15, weapon: handaxe, basic: true}
      - {name: Trip Strike, usage: at-will, action: standard, range: melee 1}
      - {name: Burst of Effort, usage: encounter, action: free, range: personal}
      - {name: Parry, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Elowen
    side: party
    aliases: [wizard, elf]
    pronouns: she
    band: 2
    powers:
      - {name: Staff, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Flame Mote, usage: at-will, action: standard, range: ranged 12}
      - {name: Sunburst Orb, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Searing Lines, usage: daily, action: standard, range: ranged 12}
      - {name: Sticky Net, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Spell Break, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Jasper
    side: party
    aliases: [rogue]
    pronouns: he
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Light Crossbow, usage: at-will, action: standard, range: ranged 15, weapon: crossbow, basic: true}
      - {name: Flinch, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Fast Boots, usage: daily, action: minor, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Ondine
    side: party
    aliases: [bard]
    pronouns: she
    band: 2
    powers:
      - {name: Rapier, usage: at-will, action: standard, range: melee 1, weapon: rapier, basic: true}
      - {name: Encore, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Soothing Air, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Harsh Whisper, usage: daily, action: standard, range: ranged 12}
      - {name: Jeer, usage: at-will, action: standard, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Grub
    side: party
    aliases: [druid, goblin]
    pronouns: he
    band: 2
    powers:
      - {name: Club, usage: at-will, action: standard, range: melee 1, weapon: club, basic: true}
      - {name: Critter Shape, usage: encounter, action: minor, range: personal, effect: you turn into a beast}
      - {name: Spore Puff, usage: at-will, action: standard, range: ranged 12}
      - {name: Thorn Carpet, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Necromancer
    side: foes
    aliases: [wizard guy]
    pronouns: he
    band: 2
    powers:
      - {name: Staff, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Life Drain, usage: daily, action: standard, range: ranged 12}
      - {name: Rot Cloud, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Bone Shield, usage: encounter, action: immediate interrupt, range: personal}
  - name: Skeleton
    count: 5
    side: foes
    pronouns: it
    band: 2
    powers:
      - {name: Shortsword, usage: at-will, action: standard, range: melee 1, weapon: shortsword, basic: true}
      - {name: Shortbow, usage: at-will, action: standard, range: ranged 15, weapon: shortbow, basic: true}
  - name: Ghoul
    count: 2
    side: foes
    pronouns: it
    band: 2
    powers:
      - {name: Claws, usage: at-will, action: standard, range: melee 1, weapon: claws, basic: true}
      - {name: Bite, usage: at-will, action: standard, range: melee 1}
  - name: Bone Hulk
    side: foes
    aliases: [hulk]
    pronouns: it
    band: 2
    powers:
      - {name: Slam, usage: at-will, action: standard, range: melee 1, weapon: fists, basic: true}
      - {name: Shard Burst, usage: encounter, action: standard, range: close burst 3}
