title: Night shift at the tannery
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Odalys
    side: party
    aliases: [paladin]
    pronouns: she
    band: 2
    powers:
      - {name: Warhammer, usage: at-will, action: standard, range: melee 1, weapon: warhammer, basic: true}
      - {name: Javelin, usage: at-will, action: standard, range: ranged 20, weapon: javelin, basic: true}
      - {name: Dawn Brand, usage: encounter, action: standard, range: melee 1}
      - {name: Mercy's Palm, usage: daily, action: standard, range: melee 1, effect: one ally regains hit points}
      - {name: Stand Fast, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Oath of Ruin, usage: encounter, action: minor, range: ranged 12}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Fenwick
    side: party
    aliases: [Fen, rogue, halfling]
    pronouns: he
    band: 2
    powers:
      - {name: Rapier, usage: at-will, action: standard, range: melee 1, weapon: rapier, basic: true}
      - {name: Hand Crossbow, usage: at-will, action: standard, range: ranged 20, weapon: crossbow, basic: true}
      - {name: Hamstring, usage: encounter, action: standard, range: melee 1}
      - {name: Slip Aside, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Smoke Pellet, usage: encounter, action: standard, range: close burst 2}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Brakka
    side: party
    aliases: [barbarian, half-orc]
    pronouns: she
    band: 2
    powers:
      - {name: Greatsword, usage: at-will, action: standard, range: melee 1, weapon: greatsword, basic: true}
      - {name: Handaxe, usage: at-will, action: standard, range: ranged 20, weapon: handaxe, basic: true}
      - {name: Blood Fury, usage: daily, action: minor, range: personal}
      - {name: Wild Swing, usage: at-will, action: standard, range: melee 1}
      - {name: Earthshaker, usage: encounter, action: standard, range: close burst 2}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Ilvane
    side: party
    aliases: [wizard, elf]
    pronouns: he
    band: 2
    powers:
      - {name: Quarterstaff, usage: at-will, action: standard, range: melee 1, weapon: quarterstaff, basic: true}
      - {name: Cinder Dart, usage: at-will, action: standard, range: ranged 12}
      - {name: Glass Storm, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Gravity Well, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Mirror Ward, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Unravel, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Blink Step, usage: encounter, action: move, range: personal, effect: you teleport 6 squares}
      - {name: Leaden Limbs, usage: daily, action: standard, range: ranged 12}
  - name: Mopsy
    side: party
    aliases: [druid, gnome]
    pronouns: she
    band: 2
    powers:
      - {name: Sickle, usage: at-will, action: standard, range: melee 1, weapon: sickle, basic: true}
      - {name: Nettle Lash, usage: at-will, action: standard, range: ranged 12}
      - {name: Bramble Snare, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Beast Skin, usage: daily, action: minor, range: personal, effect: you turn into a beast}
      - {name: Dewdrop, usage: encounter, action: minor, range: ranged 12, effect: one ally regains hit points}
      - {name: Hornet Cloud, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Moonfall, usage: daily, action: standard, range: ranged 12}
  - name: Thaddeus
    side: party
    aliases: [Thad, bard]
    pronouns: he
    band: 2
    powers:
      - {name: Scimitar, usage: at-will, action: standard, range: melee 1, weapon: scimitar, basic: true}
      - {name: Heckle, usage: at-will, action: standard, range: ranged 12}
      - {name: Rousing Verse, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Brass Fanfare, usage: daily, action: standard, range: close blast 3}
      - {name: Lullaby, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Soothing Refrain, usage: encounter, action: minor, range: ranged 12, effect: one ally regains hit points}
  - name: Hide Golem
    side: foes
    aliases: [golem]
    pronouns: it
    band: 2
    powers:
      - {name: Slam, usage: at-will, action: standard, range: melee 1, weapon: fists, basic: true}
      - {name: Lye Spray, usage: recharge 5, action: standard, range: close blast 5}
      - {name: Smother, usage: encounter, action: standard, range: melee 1}
  - name: Foreman Gritch
    side: foes
    aliases: [foreman]
    pronouns: he
    band: 2
    powers:
      - {name: Cleaver, usage: at-will, action: standard, range: melee 1, weapon: cleaver, basic: true}
      - {name: Hook Chain, usage: at-will, action: standard, range: ranged 20, weapon: chain, basic: true}
      - {name: Bark Orders, usage: encounter, action: minor, range: ranged 12}
  - name: Vat Rat
    count: 4
    side: foes
    aliases: [rat]
    pronouns: it
    band: 2
    powers:
      - {name: Bite, usage: at-will, action: standard, range: melee 1, weapon: teeth, basic: true}
      - {name: Filth Spit, usage: at-will, action: standard, range: ranged 12}
