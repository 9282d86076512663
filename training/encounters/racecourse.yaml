# A chatty pub game, British and Australian. Bruiser 1 is the only bloodied foe, Cass the only bloodied hero.
# Nightmare is slowed; Pickpocket 2 and Mungo are prone; Idris is grabbed by the Troll. Labels are model-labelled.
title: A fixed race
ruleset: bands
bands: [{name: grandstand, cover: true}, finish line, {name: water jump, difficult: true}, paddock, {name: stables, cover: true}, {name: beer tent, cover: true}, meadow]
start:
  order: [Cass, Mungo, Idris, Perpetua, Bryn]
  adjacent: [[Cass, Bruiser 1], [Cass, Bruiser 2], [Idris, Troll], [Mungo, Nightmare]]
monsters: dm
creatures:
  - {name: Cass, side: party, level: 5, pronouns: she, aliases: [fighter, human], hp: 50, band: 4, damage_taken: 29, powers: [
      {name: Flail, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: flail, keywords: [weapon], hit: "1d10+5 damage"},
      {name: Throwing Axe, usage: at-will, action: standard, range: ranged 5/10, attack: "+10 vs AC", basic: true, weapon: handaxe, keywords: [weapon], hit: "1d6+5 damage"},
      {name: Shoulder Barge, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: flail, keywords: [weapon], hit: "1d10+5 damage, and you push the target 1 square"},
      {name: Last Orders, usage: encounter, action: standard, range: close burst 1, attack: "+10 vs AC", weapon: flail, target: each enemy in the burst, keywords: [weapon], hit: "1d10+5 damage"},
      {name: Haymaker, usage: daily, action: standard, range: melee 1, attack: "+10 vs AC", weapon: flail, keywords: [weapon], hit: "3d10+5 damage, and the target is dazed (save ends)"},
      {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: "You spend a healing surge and regain 10 hit points."}]}
  - {name: Mungo, side: party, level: 5, pronouns: he, aliases: [warlord, halfling], hp: 50, band: 4, conditions: [prone], powers: [
      {name: Short Sword, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: short sword, keywords: [weapon], hit: "1d6+4 damage"},
      {name: Sling, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: sling, keywords: [weapon], hit: "1d6+3 damage"},
      {name: Harrying Jab, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: short sword, keywords: [weapon], hit: "1d6+5 damage"},
      {name: Chin Up, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Ankle Tap, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Reflex", weapon: short sword, keywords: [weapon], hit: "2d6+4 damage, and the target is knocked prone"}]}
  - {name: Idris, side: party, level: 5, pronouns: he, aliases: [monk, deva], hp: 50, band: 4, conditions: [grabbed], powers: [
      {name: Quarterstaff, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: quarterstaff, keywords: [weapon], hit: "1d8+4 damage"},
      {name: Cobra Hand, usage: at-will, action: standard, range: melee 1, attack: "+8 vs Reflex", hit: "1d10+5 damage"},
      {name: Temple Bell, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Fortitude", keywords: [thunder], hit: "2d10+5 thunder damage"},
      {name: Whirling Reed, usage: daily, action: standard, range: close burst 1, attack: "+8 vs Reflex", target: each enemy in the burst, hit: "3d8+5 damage"},
      {name: Duck and Weave, usage: encounter, action: immediate interrupt, range: personal, effect: "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."}]}
  - {name: Perpetua, side: party, level: 5, pronouns: she, aliases: [warlock, tiefling], hp: 50, band: 6, powers: [
      {name: Dagger, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: dagger, keywords: [weapon], hit: "1d4+1 damage"},
      {name: Brimstone Dart, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", basic: true, keywords: [fire], hit: "1d10+5 fire damage"},
      {name: Debtor's Curse, usage: at-will, action: minor, range: ranged 10, effect: "The target is cursed until the end of the encounter. Once per round, you deal 1d6 extra damage to a cursed enemy."},
      {name: Green Envy, usage: encounter, action: standard, range: ranged 10, attack: "+8 vs Will", keywords: [psychic], hit: "2d8+5 psychic damage"},
      {name: Acid Drizzle, usage: daily, action: standard, range: area burst 1 within 10, attack: "+8 vs Fortitude", target: each enemy in the burst, keywords: [acid], hit: "2d8+5 acid damage"},
      {name: Back Door, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: "You teleport 5 squares."}]}
  - {name: Bryn, side: party, level: 5, pronouns: they, aliases: [druid, shifter], hp: 50, band: 5, powers: [
      {name: Sickle, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: sickle, keywords: [weapon], hit: "1d6+1 damage"},
      {name: Thistle Shot, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", hit: "1d8+5 damage"},
      {name: Cold Snap, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Fortitude", keywords: [cold], hit: "1d6+5 cold damage, and the target is slowed until the end of your next turn"},
      {name: Gale, usage: encounter, action: standard, range: close blast 5, attack: "+8 vs Fortitude", target: each enemy in the blast, hit: "2d6+5 damage, and you push the target 3 squares"},
      {name: Midge Swarm, usage: daily, action: standard, range: area burst 1 within 10, attack: "+8 vs Fortitude", target: each enemy in the burst, keywords: [zone], hit: "2d6+5 damage", effect: "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists."},
      {name: Herbal Remedy, usage: encounter, action: minor, range: ranged 5, target: you or one ally, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."}]}
  - {name: Bruiser 1, side: foes, level: 5, pronouns: he, hp: 50, band: 4, role: brute, damage_taken: 30, powers: [
      {name: Cosh, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: club, keywords: [weapon], hit: "1d10+6 damage"},
      {name: Headbutt, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "1d8+6 damage, and the target is dazed until the end of your next turn"}]}
  - {name: Bruiser 2, side: foes, level: 5, pronouns: he, hp: 50, band: 4, role: brute, powers: [
      {name: Cosh, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: club, keywords: [weapon], hit: "1d10+6 damage"},
      {name: Headbutt, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "1d8+6 damage, and the target is dazed until the end of your next turn"}]}
  - {name: Bruiser 3, side: foes, level: 5, pronouns: he, hp: 50, band: 3, role: brute, powers: [
      {name: Cosh, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: club, keywords: [weapon], hit: "1d10+6 damage"},
      {name: Headbutt, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "1d8+6 damage, and the target is dazed until the end of your next turn"}]}
  - {name: Pickpocket 1, side: foes, level: 5, pronouns: she, band: 2, role: minion, powers: [
      {name: Shiv, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: knife, keywords: [weapon], hit: "5 damage"},
      {name: Bottle, usage: at-will, action: standard, range: ranged 5, attack: "+10 vs AC", basic: true, hit: "4 damage"}]}
  - {name: Pickpocket 2, side: foes, level: 5, pronouns: she, band: 2, role: minion, conditions: [prone], powers: [
      {name: Shiv, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: knife, keywords: [weapon], hit: "5 damage"},
      {name: Bottle, usage: at-will, action: standard, range: ranged 5, attack: "+10 vs AC", basic: true, hit: "4 damage"}]}
  - {name: Pickpocket 3, side: foes, level: 5, pronouns: she, band: 2, role: minion, powers: [
      {name: Shiv, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: knife, keywords: [weapon], hit: "5 damage"},
      {name: Bottle, usage: at-will, action: standard, range: ranged 5, attack: "+10 vs AC", basic: true, hit: "4 damage"}]}
  - {name: Troll, side: foes, level: 5, pronouns: he, hp: 50, band: 4, size: large, role: brute, powers: [
      {name: Claw, usage: at-will, action: standard, range: melee 2, attack: "+10 vs AC", basic: true, hit: "2d6+6 damage"}]}
  - {name: Nightmare, side: foes, level: 5, pronouns: it, aliases: [horse], hp: 50, band: 4, size: large, conditions: [slowed], powers: [
      {name: Hooves, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, keywords: [fire], hit: "2d6+5 fire damage"},
      {name: Smoke Snort, usage: recharge 5, action: standard, range: close blast 3, attack: "+8 vs Fortitude", target: each enemy in the blast, hit: "1d8+4 damage, and the target is blinded until the end of your next turn"}]}
  - {name: Honest Jack, side: foes, level: 5, pronouns: he, aliases: [bookie, boss], hp: 100, band: 1, rank: elite, powers: [
      {name: Hand Crossbow, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: hand crossbow, keywords: [weapon], hit: "1d6+8 damage"},
      {name: Long Odds, usage: recharge 5, action: minor, range: ranged 10, attack: "+8 vs Will", keywords: [psychic], hit: "1d6+3 psychic damage"},
      {name: Flash Powder, usage: encounter, action: standard, range: area burst 1 within 10, attack: "+8 vs Reflex", target: each enemy in the burst, hit: "2d6+3 damage, and the target is blinded until the end of your next turn"}]}
