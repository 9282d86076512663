title: Noon on the ziggurat steps
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Nasrin
    side: party
    aliases: [fighter]
    pronouns: she
    band: 2
    powers:
      - {name: Khopesh, usage: at-will, action: standard, range: melee 1, weapon: sword, basic: true}
      - {name: Spear, usage: at-will, action: standard, range: melee 1, weapon: spear, basic: true}
      - {name: Shortbow, usage: at-will, action: standard, range: ranged 20, weapon: shortbow, basic: true}
      - {name: Shield Rush, usage: encounter, action: standard, range: melee 1}
      - {name: Feint, usage: encounter, action: minor, range: ranged 12}
      - {name: Adrenaline, usage: encounter, action: free, range: personal}
      - {name: Healing Salve, usage: daily, action: minor, range: melee 1, effect: one creature regains hit points}
  - name: Bartleby
    side: party
    aliases: [Bart, wizard, professor]
    pronouns: he
    band: 2
    powers:
      - {name: Walking Stick, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Static Jolt, usage: at-will, action: standard, range: ranged 12}
      - {name: Thunder Lance, usage: daily, action: standard, range: close blast 3}
      - {name: Hailstone Barrage, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Glue Trap, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Dispel, usage: daily, action: standard, range: ranged 12}
      - {name: Decoy, usage: daily, action: minor, range: personal}
      - {name: Abjure, usage: encounter, action: immediate interrupt, range: ranged 12}
  - name: Oona
    side: party
    aliases: [cleric, halfling]
    pronouns: she
    band: 2
    powers:
      - {name: Sling, usage: at-will, action: standard, range: ranged 20, weapon: sling, basic: true}
      - {name: Hammer, usage: at-will, action: standard, range: melee 1, weapon: hammer, basic: true}
      - {name: Toll of Dusk, usage: at-will, action: standard, range: ranged 12}
      - {name: Radiant Spear, usage: daily, action: standard, range: ranged 12}
      - {name: Small Mercy, usage: encounter, action: minor, range: ranged 12, effect: one ally regains hit points}
      - {name: Great Mercy, usage: daily, action: standard, range: area burst 2 within 20, effect: allies regain hit points}
      - {name: Cleanse, usage: daily, action: standard, range: melee 1}
      - {name: Guardian Flame, usage: encounter, action: minor, range: ranged 12}
  - name: Tycho
    side: party
    aliases: [gunner]
    pronouns: he
    band: 2
    powers:
      - {name: Revolver, usage: at-will, action: standard, range: ranged 20, weapon: pistol, basic: true}
      - {name: Long Rifle, usage: at-will, action: standard, range: ranged 20, weapon: rifle, basic: true}
      - {name: Bowie Knife, usage: at-will, action: standard, range: melee 1, weapon: knife, basic: true}
      - {name: Trick Shot, usage: at-will, action: standard, range: ranged 12}
      - {name: Fan the Hammer, usage: daily, action: standard, range: close blast 3}
      - {name: Steady Aim, usage: daily, action: minor, range: personal}
      - {name: Dynamite, usage: daily, action: standard, range: area burst 2 within 20}
  - name: Vesper
    side: party
    aliases: [Ves, assassin, rogue]
    pronouns: she
    band: 2
    powers:
      - {name: Kukri, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Throwing Needle, usage: at-will, action: standard, range: ranged 20, weapon: dart, basic: true}
      - {name: Garrote, usage: encounter, action: standard, range: melee 1}
      - {name: Venom Coat, usage: daily, action: minor, range: personal}
      - {name: Sidestep, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Shade Walk, usage: encounter, action: move, range: personal, effect: you teleport 6 squares}
  - name: Gorrum
    side: party
    aliases: [minotaur, barbarian]
    pronouns: he
    band: 2
    powers:
      - {name: Great Maul, usage: at-will, action: standard, range: melee 1, weapon: maul, basic: true}
      - {name: Horns, usage: at-will, action: standard, range: melee 1, weapon: horns, basic: true}
      - {name: Battle Trance, usage: daily, action: minor, range: personal}
      - {name: Ground Pound, usage: encounter, action: standard, range: close burst 2}
      - {name: Savage Blow, usage: at-will, action: standard, range: melee 1}
      - {name: Healing Salve, usage: daily, action: minor, range: melee 1, effect: one creature regains hit points}
  - name: Mummy Queen
    side: foes
    aliases: [queen, mummy]
    pronouns: she
    band: 2
    powers:
      - {name: Rotting Touch, usage: at-will, action: standard, range: melee 1, weapon: fist, basic: true}
      - {name: Dread Stare, usage: daily, action: standard, range: ranged 12}
      - {name: Sandstorm, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Locust Breath, usage: recharge 5, action: standard, range: close blast 5}
  - name: Giant Scorpion
    count: 2
    side: foes
    aliases: [scorpion]
    pronouns: it
    band: 2
    powers:
      - {name: Pincer, usage: at-will, action: standard, range: melee 1, weapon: claw, basic: true}
      - {name: Sting, usage: at-will, action: standard, range: melee 1, weapon: stinger, basic: true}
  - name: Jackal Warrior
    count: 3
    side: foes
    aliases: [jackal]
    pronouns: he
    band: 2
    powers:
      - {name: Glaive, usage: at-will, action: standard, range: melee 1, weapon: glaive, basic: true}
      - {name: Javelin, usage: at-will, action: standard, range: ranged 20, weapon: javelin, basic: true}
