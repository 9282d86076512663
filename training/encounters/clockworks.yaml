title: Inside the great clock
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Dagny
    side: party
    aliases: [gunslinger]
    pronouns: she
    band: 2
    powers:
      - {name: Pistol, usage: at-will, action: standard, range: ranged 15, weapon: pistol, basic: true}
      - {name: Long Rifle, usage: at-will, action: standard, range: ranged 15, weapon: rifle, basic: true}
      - {name: Saber, usage: at-will, action: standard, range: melee 1, weapon: saber, basic: true}
      - {name: Deadeye Shot, usage: at-will, action: standard, range: ranged 12}
      - {name: Disarming Shot, usage: daily, action: standard, range: ranged 12}
      - {name: Adrenaline, usage: encounter, action: free, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Rufus
    side: party
    aliases: [barbarian]
    pronouns: he
    band: 2
    powers:
      - {name: Sledge, usage: at-will, action: standard, range: melee 1, weapon: hammer, basic: true}
      - {name: Throwing Axe, usage: at-will, action: standard, range: ranged 15, weapon: axe, basic: true}
      - {name: See Red, usage: daily, action: minor, range: personal}
      - {name: Overhand Smash, usage: at-will, action: standard, range: melee 1}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Mei
    side: party
    aliases: [monk]
    pronouns: she
    band: 2
    powers:
      - {name: Fists, usage: at-will, action: standard, range: melee 1, weapon: unarmed, basic: true}
      - {name: Bo Staff, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Hundred Hands, usage: at-will, action: standard, range: melee 1}
      - {name: Still Water, usage: daily, action: minor, range: personal}
      - {name: Swat Arrow, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Cornelius
    side: party
    aliases: [wizard]
    pronouns: he
    band: 2
    powers:
      - {name: Cane, usage: at-will, action: standard, range: melee 1, weapon: cane, basic: true}
      - {name: Acid Fleck, usage: at-will, action: standard, range: ranged 12}
      - {name: Rust Wave, usage: daily, action: standard, range: close blast 3}
      - {name: Force Darts, usage: daily, action: standard, range: ranged 12}
      - {name: Slow Time, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Feather Step, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Blink Away, usage: daily, action: minor, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Tibby
    side: party
    aliases: [bard]
    pronouns: she
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Sling, usage: at-will, action: standard, range: ranged 15, weapon: sling, basic: true}
      - {name: Round of Applause, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Chin Up, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Hot Metal, usage: daily, action: standard, range: ranged 12}
      - {name: Raspberry, usage: at-will, action: standard, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Anselm
    side: party
    aliases: [cleric]
    pronouns: he
    band: 2
    powers:
      - {name: Mace, usage: at-will, action: standard, range: melee 1, weapon: mace, basic: true}
      - {name: Censure, usage: at-will, action: standard, range: ranged 12}
      - {name: Beam of Grace, usage: daily, action: standard, range: ranged 12}
      - {name: Far Blessing, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Warding Light, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Great Mending, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Wick
    side: party
    aliases: [druid]
    pronouns: they
    band: 2
    powers:
      - {name: Scimitar, usage: at-will, action: standard, range: melee 1, weapon: scimitar, basic: true}
      - {name: Borrow Shape, usage: encounter, action: minor, range: personal, effect: you turn into a beast}
      - {name: Handful of Fire, usage: at-will, action: standard, range: ranged 12}
      - {name: Rolling Ember, usage: daily, action: minor, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Clockmaker
    side: foes
    aliases: [old lady, inventor]
    pronouns: she
    band: 2
    powers:
      - {name: Wrench, usage: at-will, action: standard, range: melee 1, weapon: wrench, basic: true}
      - {name: Arc Gun, usage: at-will, action: standard, range: ranged 15, weapon: gun, basic: true}
      - {name: Overwind, usage: daily, action: minor, range: ranged 12}
      - {name: Flash Bomb, usage: daily, action: standard, range: area burst 2 within 20}
  - name: Brass Golem
    side: foes
    aliases: [golem, robot]
    pronouns: it
    band: 2
    powers:
      - {name: Fist, usage: at-will, action: standard, range: melee 1, weapon: fist, basic: true}
      - {name: Steam Vent, usage: recharge 5, action: standard, range: close blast 3}
  - name: Gear Spider
    count: 4
    side: foes
    aliases: [spider]
    pronouns: it
    band: 2
    powers:
      - {name: Blade Leg, usage: at-will, action: standard, range: melee 1, weapon: blade, basic: true}
      - {name: Bolt Thrower, usage: at-will, action: standard, range: ranged 15, weapon: bolt thrower, basic: true}
