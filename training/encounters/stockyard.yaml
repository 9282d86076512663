title: Trouble at the stockyard
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Emmet
    side: party
    aliases: [ranger]
    pronouns: he
    band: 2
    powers:
      - {name: Longbow, usage: at-will, action: standard, range: ranged 15, weapon: longbow, basic: true}
      - {name: Shortsword, usage: at-will, action: standard, range: melee 1, weapon: shortsword, basic: true}
      - {name: Hunter's Brand, usage: daily, action: minor, range: ranged 12}
      - {name: Arrow Storm, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Field Dressing, usage: daily, action: standard, range: melee 1, effect: one ally regains 15 hit points}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Sabine
    side: party
    aliases: [warlock]
    pronouns: she
    band: 2
    powers:
      - {name: Pact Sword, usage: at-will, action: standard, range: melee 1, weapon: sword, basic: true}
      - {name: Shadow Lash, usage: at-will, action: standard, range: ranged 12}
      - {name: Jinx, usage: daily, action: minor, range: ranged 12}
      - {name: Dread Shout, usage: encounter, action: standard, range: close burst 3}
      - {name: Frost Coat, usage: daily, action: minor, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Norrin
    side: party
    aliases: [cleric]
    pronouns: he
    band: 2
    powers:
      - {name: Mace, usage: at-will, action: standard, range: melee 1, weapon: mace, basic: true}
      - {name: Scolding Flame, usage: at-will, action: standard, range: ranged 12}
      - {name: Spirit Axe, usage: daily, action: minor, range: ranged 12}
      - {name: Steady Word, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Stop Still, usage: daily, action: standard, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Vesna
    side: party
    aliases: [rogue]
    pronouns: she
    band: 2
    powers:
      - {name: Shortsword, usage: at-will, action: standard, range: melee 1, weapon: shortsword, basic: true}
      - {name: Thrown Knife, usage: at-will, action: standard, range: ranged 15, weapon: knife, basic: true}
      - {name: Twist Away, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Hob
    side: party
    aliases: [barbarian, half-orc]
    pronouns: he
    band: 2
    powers:
      - {name: Greatclub, usage: at-will, action: standard, range: melee 1, weapon: club, basic: true}
      - {name: Javelin, usage: at-will, action: standard, range: ranged 15, weapon: javelin, basic: true}
      - {name: Boil Over, usage: daily, action: minor, range: personal}
      - {name: Big Swing, usage: at-will, action: standard, range: melee 1}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Calla
    side: party
    aliases: [druid]
    pronouns: she
    band: 2
    powers:
      - {name: Staff, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Beast Guise, usage: encounter, action: minor, range: personal, effect: you turn into a beast}
      - {name: Pebble Shot, usage: at-will, action: standard, range: ranged 12}
      - {name: Tanglegrass, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Fire Fence, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Perrin
    side: party
    aliases: [bard]
    pronouns: he
    band: 2
    powers:
      - {name: Rapier, usage: at-will, action: standard, range: melee 1, weapon: rapier, basic: true}
      - {name: Kind Lyric, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Pick Me Up, usage: daily, action: minor, range: ranged 12, effect: one ally regains 10 hit points}
      - {name: Mean Lyric, usage: at-will, action: standard, range: ranged 12}
      - {name: Shatter Note, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Throw Off, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Gnoll Packlord
    side: foes
    aliases: [pack leader, boss]
    pronouns: she
    band: 2
    powers:
      - {name: Glaive, usage: at-will, action: standard, range: melee 1, weapon: glaive, basic: true}
      - {name: Bite, usage: at-will, action: standard, range: melee 1}
      - {name: Blood Howl, usage: encounter, action: standard, range: close burst 3}
  - name: Gnoll
    count: 5
    side: foes
    pronouns: he
    band: 2
    powers:
      - {name: Spear, usage: at-will, action: standard, range: melee 1, weapon: spear, basic: true}
      - {name: Longbow, usage: at-will, action: standard, range: ranged 15, weapon: longbow, basic: true}
  - name: Hyena
    count: 3
    side: foes
    aliases: [dog]
    pronouns: it
    band: 2
    powers:
      - {name: Bite, usage: at-will, action: standard, range: melee 1, weapon: teeth, basic: true}
  - name: Demon Bull
    side: foes
    aliases: [bull, cow]
    pronouns: it
    band: 2
    powers:
      - {name: Gore, usage: at-will, action: standard, range: melee 1, weapon: horns, basic: true}
      - {name: Trample, usage: at-will, action: standard, range: melee 1}
      - {name: Sulfur Snort, usage: recharge 5, action: standard, range: close blast 3}
