title: The counting house after dark
ruleset: bands
bands: 3
monsters: dm
creatures:
  - name: Lucan
    side: party
    aliases: [rogue, thief]
    pronouns: he
    band: 2
    powers:
      - {name: Stiletto, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Blowgun, usage: at-will, action: standard, range: ranged 20, weapon: blowgun, basic: true}
      - {name: Backstab, usage: encounter, action: standard, range: melee 1}
      - {name: Duck and Weave, usage: encounter, action: immediate interrupt, range: personal}
      - {name: Flash Powder, usage: daily, action: standard, range: close blast 3}
      - {name: Elixir, usage: daily, action: minor, range: melee 1, effect: one creature regains hit points}
  - name: Gudrun
    side: party
    aliases: [fighter, dwarf]
    pronouns: she
    band: 2
    powers:
      - {name: Halberd, usage: at-will, action: standard, range: melee 1, weapon: halberd, basic: true}
      - {name: Light Crossbow, usage: at-will, action: standard, range: ranged 20, weapon: crossbow, basic: true}
      - {name: Disarming Cut, usage: encounter, action: standard, range: melee 1}
      - {name: Lunge, usage: at-will, action: standard, range: melee 1}
      - {name: Rally, usage: encounter, action: minor, range: ranged 12, effect: one ally gains temporary hit points}
      - {name: Extra Push, usage: encounter, action: free, range: personal}
      - {name: Elixir, usage: daily, action: minor, range: melee 1, effect: one creature regains hit points}
  - name: Zephyrine
    side: party
    aliases: [Zeph, sorcerer]
    pronouns: she
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, weapon: dagger, basic: true}
      - {name: Frost Needle, usage: at-will, action: standard, range: ranged 12}
      - {name: Chain Spark, usage: daily, action: standard, range: ranged 12}
      - {name: Shatter Note, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Gale, usage: daily, action: standard, range: close blast 3}
      - {name: Hasty Casting, usage: encounter, action: free, range: personal}
      - {name: Negate, usage: encounter, action: immediate interrupt, range: ranged 12}
      - {name: Swap Places, usage: encounter, action: minor, range: ranged 12}
  - name: Brother Tobit
    side: party
    aliases: [Tobit, priest]
    pronouns: he
    band: 2
    powers:
      - {name: Mace, usage: at-will, action: standard, range: melee 1, weapon: mace, basic: true}
      - {name: Scolding Light, usage: at-will, action: standard, range: ranged 12}
      - {name: Binding Word, usage: daily, action: standard, range: ranged 12}
      - {name: Balm, usage: daily, action: standard, range: melee 1, effect: one ally regains hit points}
      - {name: Quick Mercy, usage: encounter, action: minor, range: ranged 12, effect: one ally regains hit points}
      - {name: Hush, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Sanctum, usage: encounter, action: minor, range: ranged 12}
  - name: Wick
    side: party
    aliases: [monk, tabaxi]
    pronouns: they
    band: 2
    powers:
      - {name: Claws, usage: at-will, action: standard, range: melee 1, weapon: claws, basic: true}
      - {name: Throwing Star, usage: at-will, action: standard, range: ranged 20, weapon: shuriken, basic: true}
      - {name: Whirling Kick, usage: at-will, action: standard, range: melee 1}
      - {name: Pressure Point, usage: encounter, action: standard, range: melee 1}
      - {name: Still Mind, usage: daily, action: minor, range: personal}
      - {name: Soft Landing, usage: encounter, action: immediate interrupt, range: personal}
  - name: Arabella
    side: party
    aliases: [Bella, bard]
    pronouns: she
    band: 2
    powers:
      - {name: Sword Cane, usage: at-will, action: standard, range: melee 1, weapon: sword, basic: true}
      - {name: Withering Remark, usage: at-will, action: standard, range: ranged 12}
      - {name: Encore, usage: encounter, action: minor, range: ranged 12, effect: one ally gains an inspiration die}
      - {name: Fit of Giggles, usage: daily, action: standard, range: ranged 12}
      - {name: Glitter Cloud, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Frog Curse, usage: daily, action: standard, range: ranged 12}
      - {name: Upstage, usage: encounter, action: immediate interrupt, range: ranged 12}
  - name: Brass Sentinel
    count: 2
    side: foes
    aliases: [sentinel, robot]
    pronouns: it
    band: 2
    powers:
      - {name: Piston Fist, usage: at-will, action: standard, range: melee 1, weapon: fist, basic: true}
      - {name: Steam Vent, usage: recharge 5, action: standard, range: close blast 5}
      - {name: Eye Beam, usage: at-will, action: standard, range: ranged 12}
  - name: Guard
    count: 4
    side: foes
    aliases: [watchman]
    pronouns: he
    band: 2
    powers:
      - {name: Truncheon, usage: at-will, action: standard, range: melee 1, weapon: club, basic: true}
      - {name: Crossbow, usage: at-will, action: standard, range: ranged 20, weapon: crossbow, basic: true}
  - name: Madame Orsolya
    side: foes
    aliases: [banker]
    pronouns: she
    band: 2
    powers:
      - {name: Poisoned Fan, usage: at-will, action: standard, range: melee 1, weapon: fan, basic: true}
      - {name: Coin Storm, usage: daily, action: standard, range: area burst 2 within 20}
      - {name: Compel, usage: daily, action: standard, range: ranged 12}
      - {name: Vanish, usage: daily, action: minor, range: personal}
  - name: Mimic
    side: foes
    aliases: [chest]
    pronouns: it
    band: 2
    powers:
      - {name: Bite, usage: at-will, action: standard, range: melee 1, weapon: teeth, basic: true}
      - {name: Sticky Tongue, usage: at-will, action: standard, range: ranged 12}
