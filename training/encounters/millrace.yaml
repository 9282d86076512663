# A Discord game. Gnoll Reaver 2 is the only bloodied foe, Tamsin the only bloodied hero.
# Hyena 1 and Odo are prone; Tamsin is slowed. Labels are model-labelled.
title: Trouble at the mill
ruleset: bands
bands: [{name: willow grove, cover: true}, footbridge, {name: millpond, difficult: true}, courtyard, {name: granary, cover: true}, cart track]
start:
  order: [Garrick, Ysolde, Tamsin, Odo, Fenn]
  adjacent: [[Garrick, Gnoll Reaver 1], [Garrick, Gnoll Reaver 2], [Tamsin, Hyena 2], [Odo, Hyena 1]]
monsters: dm
creatures:
  - {name: Garrick, side: party, level: 5, pronouns: he, aliases: [paladin, human], hp: 50, band: 4, powers: [
      {name: Broadsword, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: broadsword, keywords: [weapon], hit: "1d10+5 damage"},
      {name: Sworn Challenge, usage: at-will, action: minor, range: ranged 5, keywords: [divine], effect: "The target is marked until the end of your next turn."},
      {name: Dawn Cut, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: broadsword, keywords: [weapon, radiant], hit: "1d10+5 radiant damage"},
      {name: Toppling Smite, usage: encounter, action: standard, range: melee 1, attack: "+10 vs AC", weapon: broadsword, keywords: [weapon], hit: "2d10+5 damage, and the target is knocked prone"},
      {name: Mending Touch, usage: daily, action: minor, range: melee 1, target: you or one ally, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Final Verdict, usage: daily, action: standard, range: melee 1, attack: "+10 vs AC", weapon: broadsword, keywords: [weapon], hit: "4d10+5 damage"}]}
  - {name: Ysolde, side: party, level: 5, pronouns: she, aliases: [warlock, tiefling], hp: 50, band: 5, powers: [
      {name: Sickle, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: sickle, keywords: [weapon], hit: "1d6+1 damage"},
      {name: Gloom Bolt, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", basic: true, keywords: [necrotic], hit: "1d10+5 necrotic damage"},
      {name: Black Curse, usage: at-will, action: minor, range: ranged 10, effect: "The target is cursed until the end of the encounter. Once per round, you deal 1d6 extra damage to a cursed enemy."},
      {name: Cinder Gout, usage: encounter, action: standard, range: close blast 3, attack: "+8 vs Reflex", target: each enemy in the blast, keywords: [fire], hit: "2d6+5 fire damage"},
      {name: Moth Cloud, usage: daily, action: standard, range: area burst 1 within 10, attack: "+8 vs Fortitude", target: each enemy in the burst, keywords: [zone], hit: "2d6+5 damage", effect: "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists."},
      {name: Smoke Step, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: "You teleport 5 squares."}]}
  - {name: Tamsin, side: party, level: 5, pronouns: she, aliases: [rogue, halfling], hp: 50, band: 4, damage_taken: 29, conditions: [slowed], powers: [
      {name: Dagger, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: dagger, keywords: [weapon], hit: "1d4+4 damage"},
      {name: Hand Crossbow, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: hand crossbow, keywords: [weapon], hit: "1d6+4 damage"},
      {name: Kidney Jab, usage: at-will, action: standard, range: melee 1, attack: "+8 vs Reflex", weapon: dagger, keywords: [weapon], hit: "1d4+7 damage"},
      {name: Pocket Sand, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "1d4+7 damage, and the target is blinded until the end of your next turn"},
      {name: Slippery Dodge, usage: encounter, action: immediate interrupt, range: personal, effect: "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."},
      {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: "You spend a healing surge and regain 10 hit points."}]}
  - {name: Odo, side: party, level: 5, pronouns: he, aliases: [warlord, dwarf], hp: 50, band: 4, conditions: [prone], powers: [
      {name: Warhammer, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: warhammer, keywords: [weapon], hit: "1d10+4 damage"},
      {name: Javelin, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: javelin, keywords: [weapon], hit: "1d6+4 damage"},
      {name: Opening Gambit, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: warhammer, keywords: [weapon], hit: "1d10+4 damage, and you push the target 1 square"},
      {name: Rallying Shout, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Anvil Chorus, usage: daily, action: standard, range: close burst 1, attack: "+10 vs AC", weapon: warhammer, target: each enemy in the burst, keywords: [weapon, thunder], hit: "2d10+4 thunder damage"}]}
  - {name: Fenn, side: party, level: 5, pronouns: they, aliases: [ranger, elf], hp: 50, band: 6, powers: [
      {name: Longbow, usage: at-will, action: standard, range: ranged 20/40, attack: "+10 vs AC", basic: true, weapon: longbow, keywords: [weapon], hit: "1d10+5 damage"},
      {name: Hatchet, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: hatchet, keywords: [weapon], hit: "1d6+2 damage"},
      {name: Double Nock, usage: at-will, action: standard, range: ranged 20/40, attack: "+10 vs AC", weapon: longbow, target: one or two creatures, keywords: [weapon], hit: "1d10+2 damage"},
      {name: Stalker's Quarry, usage: at-will, action: minor, range: ranged 20, effect: "The target is your quarry until the end of the encounter. Once per round, you deal 1d6 extra damage to your quarry."},
      {name: Hobbling Shot, usage: encounter, action: standard, range: ranged 20/40, attack: "+10 vs AC", weapon: longbow, keywords: [weapon], hit: "2d10+5 damage, and the target is slowed (save ends)"},
      {name: Arrow Rain, usage: daily, action: standard, range: area burst 1 within 10, attack: "+10 vs AC", weapon: longbow, target: each enemy in the burst, keywords: [weapon], hit: "2d10+5 damage"}]}
  - {name: Gnoll Reaver 1, side: foes, level: 5, pronouns: he, hp: 50, band: 4, powers: [
      {name: Flail, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: flail, keywords: [weapon], hit: "1d10+6 damage"},
      {name: Blood Frenzy, usage: encounter, action: standard, range: close burst 1, attack: "+10 vs AC", weapon: flail, target: each enemy in the burst, keywords: [weapon], hit: "1d10+4 damage"}]}
  - {name: Gnoll Reaver 2, side: foes, level: 5, pronouns: he, hp: 50, band: 4, damage_taken: 31, powers: [
      {name: Flail, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: flail, keywords: [weapon], hit: "1d10+6 damage"},
      {name: Blood Frenzy, usage: encounter, action: standard, range: close burst 1, attack: "+10 vs AC", weapon: flail, target: each enemy in the burst, keywords: [weapon], hit: "1d10+4 damage"}]}
  - {name: Gnoll Reaver 3, side: foes, level: 5, pronouns: he, hp: 50, band: 3, powers: [
      {name: Flail, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: flail, keywords: [weapon], hit: "1d10+6 damage"},
      {name: Blood Frenzy, usage: encounter, action: standard, range: close burst 1, attack: "+10 vs AC", weapon: flail, target: each enemy in the burst, keywords: [weapon], hit: "1d10+4 damage"}]}
  - {name: Hyena 1, side: foes, level: 5, pronouns: it, hp: 50, band: 4, conditions: [prone], powers: [
      {name: Bite, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "1d6+5 damage"}]}
  - {name: Hyena 2, side: foes, level: 5, pronouns: it, hp: 50, band: 4, powers: [
      {name: Bite, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "1d6+5 damage"}]}
  - {name: Gnoll Sniper 1, side: foes, level: 5, pronouns: she, hp: 50, band: 1, role: artillery, powers: [
      {name: Shortbow, usage: at-will, action: standard, range: ranged 15/30, attack: "+10 vs AC", basic: true, weapon: shortbow, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Barbed Arrow, usage: recharge 5, action: standard, range: ranged 15/30, attack: "+10 vs AC", weapon: shortbow, keywords: [weapon], hit: "1d8+6 damage, and ongoing 5 damage (save ends)"}]}
  - {name: Gnoll Sniper 2, side: foes, level: 5, pronouns: she, hp: 50, band: 1, role: artillery, powers: [
      {name: Shortbow, usage: at-will, action: standard, range: ranged 15/30, attack: "+10 vs AC", basic: true, weapon: shortbow, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Barbed Arrow, usage: recharge 5, action: standard, range: ranged 15/30, attack: "+10 vs AC", weapon: shortbow, keywords: [weapon], hit: "1d8+6 damage, and ongoing 5 damage (save ends)"}]}
  - {name: Krazha, side: foes, level: 5, pronouns: she, aliases: [priestess, boss], hp: 110, band: 2, rank: elite, powers: [
      {name: Bone Rod, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: rod, keywords: [weapon], hit: "1d8+5 damage"},
      {name: Mad Cackle, usage: recharge 5, action: standard, range: close burst 3, attack: "+8 vs Will", target: each enemy in the burst, keywords: [psychic], hit: "2d6+4 psychic damage"},
      {name: Bile Spit, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Fortitude", keywords: [acid], hit: "2d6+4 acid damage"}]}
