title: The flooded salt works
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Brannoch
    side: party
    aliases: [paladin]
    pronouns: he
    band: 2
    powers:
      - {name: Longsword, usage: at-will, action: standard, range: melee 1, weapon: longsword, basic: true}
      - {name: Javelin, usage: at-will, action: standard, range: ranged 15, weapon: javelin, basic: true}
      - {name: Dawn Smite, usage: encounter, action: free, range: personal}
      - {name: Kind Hands, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Oath of Pursuit, usage: daily, action: minor, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Tamsin
    side: party
    aliases: [gunner]
    pronouns: she
    band: 2
    powers:
      - {name: Revolver, usage: at-will, action: standard, range: ranged 15, weapon: pistol, basic: true}
      - {name: Musket, usage: at-will, action: standard, range: ranged 15, weapon: musket, basic: true}
      - {name: Knife, usage: at-will, action: standard, range: melee 1, weapon: knife, basic: true}
      - {name: Steady Shot, usage: at-will, action: standard, range: ranged 12}
      - {name: Double Time, usage: encounter, action: free, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Yevi
    side: party
    aliases: [monk]
    pronouns: they
    band: 2
    powers:
      - {name: Fists, usage: at-will, action: standard, range: melee 1, weapon: unarmed, basic: true}
      - {name: Quarterstaff, usage: at-will, action: standard, range: melee 1, weapon: quarterstaff, basic: true}
      - {name: Rain of Blows, usage: at-will, action: standard, range: melee 1}
      - {name: Ringing Palm, usage: encounter, action: free, range: personal}
      - {name: Catch Missile, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Marguerite
    side: party
    aliases: [cleric, Margo]
    pronouns: she
    band: 2
    powers:
      - {name: Mace, usage: at-will, action: standard, range: melee 1, weapon: mace, basic: true}
      - {name: Pale Fire, usage: at-will, action: standard, range: ranged 12}
      - {name: Soft Word, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Floating Hammer, usage: daily, action: minor, range: ranged 12}
      - {name: Circle of Relief, usage: encounter, action: standard, range: close burst 3}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Dov
    side: party
    aliases: [warlock]
    pronouns: he
    band: 2
    powers:
      - {name: Sickle, usage: at-will, action: standard, range: melee 1, weapon: sickle, basic: true}
      - {name: Void Ray, usage: at-will, action: standard, range: ranged 12}
      - {name: Ill Luck, usage: daily, action: minor, range: ranged 12}
      - {name: Black Briars, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Spiteful Spark, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Brine Hag
    side: foes
    aliases: [hag]
    pronouns: she
    band: 2
    powers:
      - {name: Claws, usage: at-will, action: standard, range: melee 1, weapon: claws, basic: true}
      - {name: Drowning Look, usage: daily, action: standard, range: ranged 12}
      - {name: Salt Spray, usage: recharge 5, action: standard, range: close blast 3}
  - name: Giant Crab
    count: 3
    side: foes
    aliases: [crab]
    pronouns: it
    band: 2
    powers:
      - {name: Pincer, usage: at-will, action: standard, range: melee 1, weapon: pincer, basic: true}
  - name: Drowned Man
    count: 3
    side: foes
    aliases: [zombie]
    pronouns: he
    band: 2
    powers:
      - {name: Slam, usage: at-will, action: standard, range: melee 1, weapon: fists, basic: true}
      - {name: Boathook, usage: at-will, action: standard, range: melee 1, weapon: boathook, basic: true}
