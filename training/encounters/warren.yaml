title: The spider warren
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Aldous
    side: party
    aliases: [paladin, knight]
    pronouns: he
    band: 2
    powers:
      - {name: Greatsword, usage: at-will, action: standard, range: melee 1, weapon: greatsword, basic: true}
      - {name: Javelin, usage: at-will, action: standard, range: ranged 20, weapon: javelin, basic: true}
      - {name: Searing Smite, usage: encounter, action: standard, range: melee 1}
      - {name: Healing Touch, usage: daily, action: standard, range: melee 1, effect: one ally regains hit points}
      - {name: Challenge, usage: encounter, action: minor, range: ranged 12}
      - {name: Guardian's Step, usage: encounter, action: immediate interrupt, range: ranged 12}
  - name: Rhiannon
    side: party
    aliases: [Rhi, druid]
    pronouns: she
    band: 2
    powers:
      - {name: Shillelagh, usage: at-will, action: standard, range: melee 1, weapon: club, basic: true}
      - {name: Flame Seed, usage: at-will, action: standard, range: ranged 12}
      - {name: Wildfire, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Stone Spikes, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Totem Form, usage: daily, action: minor, range: personal, effect: you turn into a beast}
      - {name: Green Mending, usage: encounter, action: minor, range: ranged 12, effect: one ally regains hit points}
      - {name: Fresh Wind, usage: daily, action: standard, range: close blast 3}
  - name: Skiv
    side: party
    aliases: [kobold, rogue]
    pronouns: he
    band: 2
    powers:
      - {name: Knife, usage: at-will, action: standard, range: melee 1, weapon: knife, basic: true}
      - {name: Sling, usage: at-will, action: standard, range: ranged 20, weapon: sling, basic: true}
      - {name: Low Blow, usage: encounter, action: standard, range: melee 1}
      - {name: Cower, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Firepot, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Antidote, usage: daily, action: minor, range: melee 1}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Ysolde
    side: party
    aliases: [wizard]
    pronouns: she
    band: 2
    powers:
      - {name: Staff, usage: at-will, action: standard, range: melee 1, weapon: staff, basic: true}
      - {name: Acid Bead, usage: at-will, action: standard, range: ranged 12}
      - {name: Scorching Fan, usage: daily, action: standard, range: close blast 3}
      - {name: Starfall, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Slumber, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Arcane Aegis, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Far Step, usage: encounter, action: move, range: personal, effect: you teleport 6 squares}
      - {name: Crumble, usage: daily, action: standard, range: ranged 12}
  - name: Mungo
    side: party
    aliases: [barbarian, firbolg]
    pronouns: he
    band: 2
    powers:
      - {name: Greataxe, usage: at-will, action: standard, range: melee 1, weapon: greataxe, basic: true}
      - {name: Rock, usage: at-will, action: standard, range: ranged 20, weapon: rock, basic: true}
      - {name: Red Mist, usage: daily, action: minor, range: personal}
      - {name: Cleaving Blow, usage: at-will, action: standard, range: melee 1}
      - {name: Bellow, usage: encounter, action: standard, range: close burst 2}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Calla
    side: party
    aliases: [archer, ranger]
    pronouns: she
    band: 2
    powers:
      - {name: Recurve Bow, usage: at-will, action: standard, range: ranged 20, weapon: longbow, basic: true}
      - {name: Machete, usage: at-will, action: standard, range: melee 1, weapon: machete, basic: true}
      - {name: Death Mark, usage: encounter, action: minor, range: ranged 12}
      - {name: Double Nock, usage: at-will, action: standard, range: ranged 12}
      - {name: Burning Arrow, usage: daily, action: standard, range: ranged 12}
      - {name: Arrow Rain, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Healing Potion, usage: daily, action: minor, range: melee 1}
  - name: Devereux
    side: party
    aliases: [Dev, warlock]
    pronouns: he
    band: 2
    powers:
      - {name: Pact Blade, usage: at-will, action: standard, range: melee 1, weapon: sword, basic: true}
      - {name: Soul Bolt, usage: at-will, action: standard, range: ranged 12}
      - {name: Malediction, usage: encounter, action: minor, range: ranged 12}
      - {name: Frost Armor, usage: daily, action: minor, range: personal}
      - {name: Life Drain, usage: daily, action: standard, range: ranged 12}
      - {name: Exile, usage: daily, action: standard, range: ranged 12}
  - name: Brood Mother
    side: foes
    aliases: [big spider]
    pronouns: she
    band: 2
    powers:
      - {name: Fangs, usage: at-will, action: standard, range: melee 1, weapon: fangs, basic: true}
      - {name: Impale, usage: encounter, action: standard, range: melee 1}
      - {name: Web Spray, usage: recharge 5, action: standard, range: close blast 5}
      - {name: Venom Spit, usage: at-will, action: standard, range: ranged 12}
  - name: Cave Spider
    count: 4
    side: foes
    aliases: [spider]
    pronouns: it
    band: 2
    powers:
      - {name: Bite, usage: at-will, action: standard, range: melee 1, weapon: fangs, basic: true}
      - {name: Web Shot, usage: at-will, action: standard, range: ranged 12}
  - name: Silk Cultist
    count: 2
    side: foes
    aliases: [cultist]
    pronouns: he
    band: 2
    powers:
      - {name: Sickle, usage: at-will, action: standard, range: melee 1, weapon: sickle, basic: true}
      - {name: Curse of Threads, usage: daily, action: standard, range: ranged 12}
