title: Whiteout on the pass
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Hrolf
    side: party
    aliases: [fighter]
    pronouns: he
    band: 2
    powers:
      - {name: Battleaxe, usage: at-will, action: standard, range: melee 1, weapon: battleaxe, basic: true}
      - {name: Throwing Hammer, usage: at-will, action: standard, range: ranged 20, weapon: throwing hammer, basic: true}
      - {name: Trip Strike, usage: encounter, action: standard, range: melee 1}
      - {name: Goading Blow, usage: encounter, action: standard, range: melee 1}
      - {name: Intercept, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Battle Surge, usage: encounter, action: free, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Sunniva
    side: party
    aliases: [Sunny, cleric]
    pronouns: she
    band: 2
    powers:
      - {name: Morningstar, usage: at-will, action: standard, range: melee 1, weapon: morningstar, basic: true}
      - {name: Hearth Spark, usage: at-will, action: standard, range: ranged 12}
      - {name: Pillar of Noon, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Kindle Life, usage: encounter, action: minor, range: ranged 12, effect: one ally regains hit points}
      - {name: Circle of Warmth, usage: daily, action: standard, range: area burst 2 within 20, effect: allies regain hit points}
      - {name: Blessing, usage: encounter, action: minor, range: ranged 12}
      - {name: Ghost Hammer, usage: encounter, action: minor, range: ranged 12}
  - name: Kestrel
    side: party
    aliases: [Kes, rogue]
    pronouns: she
    band: 2
    powers:
      - {name: Shortsword, usage: at-will, action: standard, range: melee 1, weapon: shortsword, basic: true}
      - {name: Shortbow, usage: at-will, action: standard, range: ranged 20, weapon: shortbow, basic: true}
      - {name: Throwing Knife, usage: at-will, action: standard, range: ranged 20, weapon: knife, basic: true}
      - {name: Roll With It, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Cheap Trick, usage: encounter, action: standard, range: melee 1}
      - {name: Lucky Coin, usage: encounter, action: free, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Obadiah
    side: party
    aliases: [Obie, wizard]
    pronouns: he
    band: 2
    powers:
      - {name: Cane, usage: at-will, action: standard, range: melee 1, weapon: cane, basic: true}
      - {name: Ember Shot, usage: at-will, action: standard, range: ranged 12}
      - {name: Magma Burst, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Seeking Needles, usage: daily, action: standard, range: ranged 12}
      - {name: Flame Curtain, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Force Buckler, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Shrink, usage: daily, action: standard, range: ranged 12}
      - {name: Feather Flight, usage: daily, action: standard, range: melee 1, effect: one creature can fly}
  - name: Yara
    side: party
    aliases: [ranger]
    pronouns: she
    band: 2
    powers:
      - {name: Longbow, usage: at-will, action: standard, range: ranged 20, weapon: longbow, basic: true}
      - {name: Twin Scimitars, usage: at-will, action: standard, range: melee 1, weapon: scimitar, basic: true}
      - {name: Predator's Eye, usage: encounter, action: minor, range: ranged 12}
      - {name: Thunder Arrow, usage: daily, action: standard, range: ranged 12}
      - {name: Spike Field, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Poultice, usage: daily, action: standard, range: melee 1, effect: one ally regains hit points}
  - name: Pockets
    side: party
    aliases: [goblin, warlock]
    pronouns: he
    band: 2
    powers:
      - {name: Club, usage: at-will, action: standard, range: melee 1, weapon: club, basic: true}
      - {name: Witch Fire, usage: at-will, action: standard, range: ranged 12}
      - {name: Bad Luck, usage: encounter, action: minor, range: ranged 12}
      - {name: Grasping Shadows, usage: encounter, action: standard, range: close burst 2}
      - {name: Terrify, usage: daily, action: standard, range: close blast 3}
      - {name: Smoke Step, usage: encounter, action: move, range: personal, effect: you teleport 6 squares}
  - name: Rime Drake
    side: foes
    aliases: [drake, dragon]
    pronouns: she
    band: 2
    powers:
      - {name: Bite, usage: at-will, action: standard, range: melee 1, weapon: teeth, basic: true}
      - {name: Claw, usage: at-will, action: standard, range: melee 1, weapon: claw, basic: true}
      - {name: Tail Sweep, usage: encounter, action: standard, range: close burst 2}
      - {name: Frost Breath, usage: recharge 5, action: standard, range: close blast 5}
      - {name: Wing Buffet, usage: daily, action: standard, range: close blast 3}
  - name: Ice Ogre
    count: 2
    side: foes
    aliases: [ogre]
    pronouns: he
    band: 2
    powers:
      - {name: Greatclub, usage: at-will, action: standard, range: melee 1, weapon: greatclub, basic: true}
      - {name: Boulder, usage: at-will, action: standard, range: ranged 20, weapon: rock, basic: true}
      - {name: Stomp, usage: encounter, action: standard, range: close burst 2}
  - name: Snow Wolf
    count: 3
    side: foes
    aliases: [wolf]
    pronouns: it
    band: 2
    powers:
      - {name: Bite, usage: at-will, action: standard, range: melee 1, weapon: teeth, basic: true}
      - {name: Pounce, usage: encounter, action: standard, range: melee 1}
      - {name: Howl, usage: encounter, action: standard, range: close burst 2}
