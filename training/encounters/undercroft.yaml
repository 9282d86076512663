title: Bones under the abbey
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Corwen
    side: party
    aliases: [fighter]
    pronouns: he
    band: 2
    powers:
      - {name: Longsword, usage: at-will, action: standard, range: melee 1, weapon: longsword, basic: true}
      - {name: Heavy Crossbow, usage: at-will, action: standard, range: ranged 20, weapon: crossbow, basic: true}
      - {name: Shield Slam, usage: at-will, action: standard, range: melee 1}
      - {name: Riposte, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Burst of Effort, usage: encounter, action: free, range: personal}
      - {name: Sweeping Arc, usage: encounter, action: standard, range: close burst 2}
      - {name: Healing Draught, usage: daily, action: minor, range: melee 1, effect: one creature regains hit points}
  - name: Sister Amabel
    side: party
    aliases: [Amabel, cleric]
    pronouns: she
    band: 2
    powers:
      - {name: Flail, usage: at-will, action: standard, range: melee 1, weapon: flail, basic: true}
      - {name: Candle Flame, usage: at-will, action: standard, range: ranged 12}
      - {name: Sunlance, usage: daily, action: standard, range: ranged 12}
      - {name: Mend Flesh, usage: daily, action: standard, range: melee 1, effect: one ally regains hit points}
      - {name: Whispered Prayer, usage: encounter, action: minor, range: ranged 12, effect: one ally regains hit points}
      - {name: Banish the Dead, usage: encounter, action: standard, range: close burst 2}
      - {name: Halo of Bells, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Warding Sign, usage: encounter, action: minor, range: ranged 12}
  - name: Nix
    side: party
    aliases: [warlock, tiefling]
    pronouns: they
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Void Ray, usage: at-will, action: standard, range: ranged 12}
      - {name: Evil Eye, usage: encounter, action: minor, range: ranged 12}
      - {name: Hungry Dark, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Spiteful Rebuke, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Shadow Hop, usage: encounter, action: move, range: personal, effect: you teleport 6 squares}
      - {name: Puppet Strings, usage: daily, action: standard, range: ranged 12}
  - name: Tamsin
    side: party
    aliases: [Tam, ranger]
    pronouns: she
    band: 2
    powers:
      - {name: Longbow, usage: at-will, action: standard, range: ranged 20, weapon: longbow, basic: true}
      - {name: Hatchet, usage: at-will, action: standard, range: melee 1, weapon: hatchet, basic: true}
      - {name: Quarry Sign, usage: encounter, action: minor, range: ranged 12}
      - {name: Splinter Volley, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Pinning Arrow, usage: daily, action: standard, range: ranged 12}
      - {name: Frost Arrow, usage: daily, action: standard, range: ranged 12}
      - {name: Healing Draught, usage: daily, action: minor, range: melee 1, effect: one creature regains hit points}
  - name: Joss
    side: party
    aliases: [monk]
    pronouns: he
    band: 2
    powers:
      - {name: Unarmed Strike, usage: at-will, action: standard, range: melee 1, weapon: fists, basic: true}
      - {name: Bo Staff, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Dart, usage: at-will, action: standard, range: ranged 20, weapon: dart, basic: true}
      - {name: Rain of Fists, usage: at-will, action: standard, range: melee 1}
      - {name: Numbing Palm, usage: encounter, action: standard, range: melee 1}
      - {name: Catch Arrow, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Wind Stride, usage: daily, action: minor, range: personal}
  - name: Perpetua
    side: party
    aliases: [Pet, sorcerer]
    pronouns: she
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Spark, usage: at-will, action: standard, range: ranged 12}
      - {name: Forked Bolt, usage: daily, action: standard, range: close blast 3}
      - {name: Sunburst Orb, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Twin Casting, usage: encounter, action: free, range: personal}
      - {name: Spell Snuff, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Quickening, usage: daily, action: standard, range: melee 1}
      - {name: Veil, usage: daily, action: standard, range: melee 1, effect: one creature turns invisible}
  - name: Abbot Malgrave
    side: foes
    aliases: [abbot, lich]
    pronouns: he
    band: 2
    powers:
      - {name: Crozier, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Wither, usage: daily, action: standard, range: ranged 12}
      - {name: Grave Chill, usage: recharge 5, action: standard, range: close blast 5}
      - {name: Raise Bones, usage: daily, action: minor, range: personal}
      - {name: Bone Shield, usage: encounter, action: immediate interrupt, range: personal}
  - name: Skeleton Archer
    count: 3
    side: foes
    aliases: [skeleton, archer]
    pronouns: it
    band: 2
    powers:
      - {name: Shortbow, usage: at-will, action: standard, range: ranged 20, weapon: shortbow, basic: true}
      - {name: Rusty Knife, usage: at-will, action: standard, range: melee 1, weapon: knife, basic: true}
  - name: Ghoul
    count: 2
    side: foes
    pronouns: it
    band: 2
    powers:
      - {name: Claws, usage: at-will, action: standard, range: melee 1, weapon: claws, basic: true}
      - {name: Bite, usage: at-will, action: standard, range: melee 1, weapon: teeth, basic: true}
  - name: Crypt Bat
    side: foes
    aliases: [bat]
    pronouns: it
    band: 2
    powers:
      - {name: Fangs, usage: at-will, action: standard, range: melee 1, weapon: fangs, basic: true}
      - {name: Shriek, usage: recharge 5, action: standard, range: close blast 5}
