title: Harvest fair at the windmill
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Petronella
    side: party
    aliases: [Nell, paladin]
    pronouns: she
    band: 2
    powers:
      - {name: Lance, usage: at-will, action: standard, range: melee 1, weapon: lance, basic: true}
      - {name: Longsword, usage: at-will, action: standard, range: melee 1, weapon: longsword, basic: true}
      - {name: Holy Strike, usage: encounter, action: standard, range: melee 1}
      - {name: Restoring Hands, usage: daily, action: standard, range: melee 1, effect: one ally regains hit points}
      - {name: Call Out, usage: encounter, action: minor, range: ranged 12}
      - {name: Shield Friend, usage: encounter, action: immediate interrupt, range: ranged 12}
  - name: Jasper
    side: party
    aliases: [Jas, bard]
    pronouns: he
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Hand Crossbow, usage: at-will, action: standard, range: ranged 20, weapon: crossbow, basic: true}
      - {name: Rude Rhyme, usage: at-will, action: standard, range: ranged 12}
      - {name: Pep Talk, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Boom Chord, usage: daily, action: standard, range: close blast 3}
      - {name: Dancing Feet, usage: daily, action: standard, range: ranged 12}
      - {name: Get Well Song, usage: encounter, action: minor, range: ranged 12, effect: one ally regains hit points}
      - {name: Sour Grapes, usage: encounter, action: immediate interrupt, range: ranged 12}
  - name: Ulla
    side: party
    aliases: [barbarian]
    pronouns: she
    band: 2
    powers:
      - {name: Pitchfork, usage: at-will, action: standard, range: melee 1, weapon: pitchfork, basic: true}
      - {name: Woodaxe, usage: at-will, action: standard, range: melee 1, weapon: axe, basic: true}
      - {name: Temper, usage: daily, action: minor, range: personal}
      - {name: Haymaker, usage: at-will, action: standard, range: melee 1}
      - {name: Shrug Off, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Cider Flask, usage: daily, action: minor, range: melee 1, effect: one creature regains hit points}
  - name: Crispin
    side: party
    aliases: [alchemist, gnome]
    pronouns: he
    band: 2
    powers:
      - {name: Ladle, usage: at-will, action: standard, range: melee 1, weapon: club, basic: true}
      - {name: Acid Flask, usage: at-will, action: standard, range: ranged 12}
      - {name: Fire Jar, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Freezing Mist, usage: daily, action: standard, range: close blast 3}
      - {name: Growth Serum, usage: daily, action: standard, range: melee 1}
      - {name: Pick-Me-Up, usage: daily, action: minor, range: melee 1, effect: one creature regains hit points}
  - name: Linnet
    side: party
    aliases: [Lin, witch]
    pronouns: she
    band: 2
    powers:
      - {name: Broom, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Thistle Dart, usage: at-will, action: standard, range: ranged 12}
      - {name: Jinx Mark, usage: encounter, action: minor, range: ranged 12}
      - {name: Crow Swarm, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Root Cage, usage: daily, action: standard, range: ranged 12}
      - {name: Hare Shape, usage: daily, action: minor, range: personal, effect: you turn into a beast}
      - {name: Undo Charm, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Moonbolt, usage: daily, action: standard, range: ranged 12}
  - name: Hob
    side: party
    aliases: [poacher, ranger]
    pronouns: he
    band: 2
    powers:
      - {name: Hunting Bow, usage: at-will, action: standard, range: ranged 20, weapon: longbow, basic: true}
      - {name: Skinning Knife, usage: at-will, action: standard, range: melee 1, weapon: knife, basic: true}
      - {name: Bola, usage: daily, action: standard, range: ranged 12}
      - {name: Snap Shot, usage: at-will, action: standard, range: ranged 12}
      - {name: Prey Sense, usage: encounter, action: minor, range: ranged 12}
      - {name: Bear Trap, usage: daily, action: standard, range: melee 1}
      - {name: Cider Flask, usage: daily, action: minor, range: melee 1, effect: one creature regains hit points}
  - name: Harvest King
    side: foes
    aliases: [king, pumpkin guy]
    pronouns: he
    band: 2
    powers:
      - {name: Scythe, usage: at-will, action: standard, range: melee 1, weapon: scythe, basic: true}
      - {name: Strangling Vine, usage: at-will, action: standard, range: ranged 12}
      - {name: Ember Breath, usage: recharge 5, action: standard, range: close blast 5}
      - {name: Reap, usage: encounter, action: standard, range: close burst 2}
  - name: Scarecrow
    count: 4
    side: foes
    aliases: [straw man]
    pronouns: it
    band: 2
    powers:
      - {name: Claws, usage: at-will, action: standard, range: melee 1, weapon: claws, basic: true}
      - {name: Leer, usage: at-will, action: standard, range: ranged 12}
  - name: Dire Boar
    side: foes
    aliases: [boar, pig]
    pronouns: it
    band: 2
    powers:
      - {name: Tusks, usage: at-will, action: standard, range: melee 1, weapon: tusks, basic: true}
      - {name: Trample, usage: encounter, action: standard, range: melee 1}
