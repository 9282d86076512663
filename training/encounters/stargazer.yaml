title: The stargazer's tower
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Ansa
    side: party
    aliases: [paladin]
    pronouns: she
    band: 2
    powers:
      - {name: Longsword, usage: at-will, action: standard, range: melee 1, weapon: longsword, basic: true}
      - {name: Handaxe, usage: at-will, action: standard, range: ranged 15, weapon: handaxe, basic: true}
      - {name: Radiant Smite, usage: encounter, action: free, range: personal}
      - {name: Laying On, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Step In, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Florian
    side: party
    aliases: [bard]
    pronouns: he
    band: 2
    powers:
      - {name: Rapier, usage: at-will, action: standard, range: melee 1, weapon: rapier, basic: true}
      - {name: Hand Crossbow, usage: at-will, action: standard, range: ranged 15, weapon: crossbow, basic: true}
      - {name: Bravo, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Gentle Air, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Mock, usage: at-will, action: standard, range: ranged 12}
      - {name: Make a Toad, usage: daily, action: standard, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Teodor
    side: party
    aliases: [wizard, Teo]
    pronouns: he
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Spark Bolt, usage: at-will, action: standard, range: ranged 12}
      - {name: Comet, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Frost Fan, usage: daily, action: standard, range: close blast 3}
      - {name: Send Away, usage: daily, action: standard, range: ranged 12}
      - {name: Cancel Magic, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Lend Wings, usage: daily, action: standard, range: melee 1}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Oona
    side: party
    aliases: [druid]
    pronouns: she
    band: 2
    powers:
      - {name: Sickle, usage: at-will, action: standard, range: melee 1, weapon: sickle, basic: true}
      - {name: Animal Skin, usage: encounter, action: minor, range: personal, effect: you turn into a beast}
      - {name: Briar Whip, usage: at-will, action: standard, range: ranged 12}
      - {name: Moon Shaft, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Sap Mend, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Rikke
    side: party
    aliases: [fighter, archer]
    pronouns: she
    band: 2
    powers:
      - {name: Longbow, usage: at-will, action: standard, range: ranged 15, weapon: longbow, basic: true}
      - {name: Rapier, usage: at-will, action: standard, range: melee 1, weapon: rapier, basic: true}
      - {name: Goading Shot, usage: daily, action: standard, range: ranged 12}
      - {name: Power Shot, usage: at-will, action: standard, range: ranged 12}
      - {name: Push Through, usage: encounter, action: free, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Sully
    side: party
    aliases: [rogue]
    pronouns: he
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Thrown Dagger, usage: at-will, action: standard, range: ranged 15, weapon: dagger, basic: true}
      - {name: Half Dodge, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Cloak of Dusk, usage: daily, action: minor, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Astrologer
    side: foes
    aliases: [old man, mage]
    pronouns: he
    band: 2
    powers:
      - {name: Staff, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Star Ray, usage: at-will, action: standard, range: ranged 15, weapon: ray, basic: true}
      - {name: Gravity Well, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Mind Spike, usage: daily, action: standard, range: ranged 12}
      - {name: Fold Space, usage: daily, action: minor, range: personal}
  - name: Gargoyle
    count: 3
    side: foes
    aliases: [statue]
    pronouns: it
    band: 2
    powers:
      - {name: Claws, usage: at-will, action: standard, range: melee 1, weapon: claws, basic: true}
      - {name: Bite, usage: at-will, action: standard, range: melee 1}
  - name: Void Horror
    side: foes
    aliases: [horror, tentacle thing]
    pronouns: it
    band: 2
    powers:
      - {name: Tentacle, usage: at-will, action: standard, range: melee 1, weapon: tentacle, basic: true}
      - {name: Swallow, usage: at-will, action: standard, range: melee 1}
      - {name: Maddening Hum, usage: encounter, action: standard, range: close burst 3}
