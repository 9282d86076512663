title: Boarders at the wreck of the Marigold
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Captain Isolde
    side: party
    aliases: [Isolde, swashbuckler]
    pronouns: she
    band: 2
    powers:
      - {name: Cutlass, usage: at-will, action: standard, range: melee 1, weapon: cutlass, basic: true}
      - {name: Flintlock, usage: at-will, action: standard, range: ranged 20, weapon: pistol, basic: true}
      - {name: Flourish, usage: encounter, action: standard, range: melee 1}
      - {name: Parry, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Taunt, usage: encounter, action: minor, range: ranged 12}
      - {name: Tonic, usage: daily, action: minor, range: melee 1, effect: one creature regains hit points}
  - name: Dunmore
    side: party
    aliases: [Dun, barbarian, dwarf]
    pronouns: he
    band: 2
    powers:
      - {name: Maul, usage: at-will, action: standard, range: melee 1, weapon: maul, basic: true}
      - {name: Harpoon, usage: at-will, action: standard, range: ranged 20, weapon: harpoon, basic: true}
      - {name: Sea Rage, usage: daily, action: minor, range: personal}
      - {name: Overhead Smash, usage: at-will, action: standard, range: melee 1}
      - {name: Thick Hide, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Tonic, usage: daily, action: minor, range: melee 1, effect: one creature regains hit points}
  - name: Quill
    side: party
    aliases: [artificer, kenku]
    pronouns: he
    band: 2
    powers:
      - {name: Wrench, usage: at-will, action: standard, range: melee 1, weapon: wrench, basic: true}
      - {name: Musket, usage: at-will, action: standard, range: ranged 20, weapon: musket, basic: true}
      - {name: Tar Bomb, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Shock Coil, usage: at-will, action: standard, range: ranged 12}
      - {name: Clockwork Crab, usage: encounter, action: minor, range: ranged 12}
      - {name: Patch Up, usage: daily, action: standard, range: melee 1, effect: one ally regains hit points}
      - {name: Scattershot, usage: daily, action: standard, range: close blast 3}
  - name: Marisol
    side: party
    aliases: [Mari, druid]
    pronouns: she
    band: 2
    powers:
      - {name: Spear, usage: at-will, action: standard, range: melee 1, weapon: spear, basic: true}
      - {name: Salt Spray, usage: at-will, action: standard, range: ranged 12}
      - {name: Riptide, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Storm Call, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Kelp Bind, usage: daily, action: standard, range: ranged 12}
      - {name: Sea Shape, usage: daily, action: minor, range: personal, effect: you turn into a beast}
      - {name: Gentle Tide, usage: encounter, action: minor, range: ranged 12, effect: one ally regains hit points}
  - name: Evander
    side: party
    aliases: [Van, bard]
    pronouns: he
    band: 2
    powers:
      - {name: Rapier, usage: at-will, action: standard, range: melee 1, weapon: rapier, basic: true}
      - {name: Sling, usage: at-will, action: standard, range: ranged 20, weapon: sling, basic: true}
      - {name: Barbed Quip, usage: at-will, action: standard, range: ranged 12}
      - {name: Shanty, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Discord, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Beguile, usage: daily, action: standard, range: ranged 12}
      - {name: Jinx, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Stage Door, usage: encounter, action: move, range: personal, effect: you teleport 10 squares}
  - name: Reef Hag
    side: foes
    aliases: [hag, witch]
    pronouns: she
    band: 2
    powers:
      - {name: Talons, usage: at-will, action: standard, range: melee 1, weapon: talons, basic: true}
      - {name: Drowning Gaze, usage: daily, action: standard, range: ranged 12}
      - {name: Brine Bolt, usage: at-will, action: standard, range: ranged 12}
      - {name: Mist Form, usage: daily, action: minor, range: personal}
  - name: Sea Serpent
    side: foes
    aliases: [serpent, snake]
    pronouns: it
    band: 2
    powers:
      - {name: Bite, usage: at-will, action: standard, range: melee 1, weapon: teeth, basic: true}
      - {name: Tail Lash, usage: at-will, action: standard, range: melee 1, weapon: tail, basic: true}
      - {name: Constrict, usage: encounter, action: standard, range: melee 1}
      - {name: Scalding Breath, usage: recharge 5, action: standard, range: close blast 5}
  - name: Fishman
    count: 5
    side: foes
    aliases: [fish guy]
    pronouns: he
    band: 2
    powers:
      - {name: Trident, usage: at-will, action: standard, range: melee 1, weapon: trident, basic: true}
      - {name: Net, usage: at-will, action: standard, range: ranged 20, weapon: net, basic: true}
