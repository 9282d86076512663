# Frost Reaver 2 is the only bloodied foe, Tamsin the only bloodied hero.
title: Ambush under the glacier
ruleset: bands
bands: [{name: ice cave, cover: true}, rope bridge, {name: snowdrift, difficult: true}, frozen lake, {name: pine woods, cover: true}, base camp, ridge]
start:
  order: [Dagmar, Emeric, Tamsin, Jubal, Hazel, Queen Skadra]
  adjacent: [[Dagmar, Frost Reaver 1], [Dagmar, Frost Reaver 2], [Tamsin, Yeti]]
creatures:
  - {name: Dagmar, side: party, level: 5, pronouns: she, aliases: [blackguard, paladin], band: 4, hp: 50, powers: [
      {name: Flail, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: flail, basic: true, attack: +10 vs AC, hit: 1d10+5 damage},
      {name: Spite, usage: at-will, action: standard, range: melee 1, keywords: [weapon, necrotic], weapon: flail, attack: +10 vs AC, hit: 1d10+7 necrotic damage},
      {name: Dread Blow, usage: encounter, action: standard, range: melee 1, keywords: [weapon], weapon: flail, attack: +10 vs AC, hit: '2d10+5 damage, and you push the target 2 squares'},
      {name: Crushing Blow, usage: encounter, action: standard, range: melee 1, keywords: [weapon], weapon: flail, attack: +10 vs AC, hit: '2d10+5 damage, and the target is knocked prone'},
      {name: Long Night, usage: daily, action: standard, range: close burst 2, target: each enemy in the burst, keywords: [shadow], attack: +8 vs Will, hit: 3d6+5 damage}]}
  - {name: Emeric, side: party, level: 5, pronouns: he, aliases: [bladesinger, eladrin], band: 4, hp: 50, powers: [
      {name: Longsword, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: longsword, basic: true, attack: +10 vs AC, hit: 1d8+5 damage},
      {name: Bright Needle, usage: at-will, action: standard, range: ranged 10, keywords: [radiant], attack: +8 vs Reflex, hit: 1d8+5 radiant damage},
      {name: Hot Streak, usage: encounter, action: standard, range: close blast 5, target: each enemy in the blast, keywords: [fire], attack: +8 vs Reflex, hit: 2d6+5 fire damage},
      {name: Skip, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: You teleport 5 squares.},
      {name: Parry, usage: encounter, action: immediate interrupt, range: personal, keywords: [arcane], effect: 'Trigger: an attack hits you. You gain a +4 bonus to AC until the end of your next turn.'}]}
  - {name: Tamsin, side: party, level: 5, pronouns: she, aliases: [monk, human], band: 3, damage_taken: 28, hp: 50, powers: [
      {name: Kick, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 1d8+3 damage},
      {name: Drunken Step, usage: at-will, action: standard, range: melee 1, keywords: [psionic], attack: +8 vs Will, hit: '1d8+5 damage, and you slide the target 1 square'},
      {name: One Two, usage: encounter, action: standard, range: melee 1, target: one or two creatures, keywords: [psionic], attack: +8 vs Reflex, hit: 1d10+5 damage},
      {name: Temple Bell, usage: daily, action: standard, range: melee 1, keywords: [thunder], attack: +8 vs Fortitude, hit: 3d10+5 thunder damage},
      {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: You spend a healing surge and regain 10 hit points.}]}
  - {name: Jubal, side: party, level: 5, pronouns: he, aliases: [hexblade, warlock], band: 5, hp: 50, powers: [
      {name: Pact Blade, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: sword, basic: true, attack: +10 vs AC, hit: 1d10+5 damage},
      {name: Hex, usage: at-will, action: minor, range: ranged 10, keywords: [arcane], effect: 'Once per round, you deal 1d6 extra damage to the target.'},
      {name: Nightshade, usage: at-will, action: standard, range: ranged 10, keywords: [poison], attack: +8 vs Fortitude, hit: 1d10+5 poison damage},
      {name: Cold Feet, usage: encounter, action: standard, range: ranged 10, keywords: [fear, psychic], attack: +8 vs Will, hit: '2d6+5 psychic damage, and the target is immobilized until the end of your next turn'}]}
  - {name: Hazel, side: party, level: 5, pronouns: they, aliases: [sentinel, druid], band: 6, hp: 50, powers: [
      {name: Sling, usage: at-will, action: standard, range: ranged 10/20, keywords: [weapon], weapon: sling, basic: true, attack: +10 vs AC, hit: 1d6+2 damage},
      {name: Bramble Dart, usage: at-will, action: standard, range: ranged 10, keywords: [primal], attack: +8 vs Reflex, hit: 1d8+5 damage},
      {name: Warm Up, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: The target can spend a healing surge and regain 1d6 extra hit points.},
      {name: Crow Storm, usage: daily, action: standard, range: area burst 1 within 10, keywords: [zone], attack: +8 vs Reflex, hit: 2d6+5 damage, effect: 'The burst creates a zone until the end of your next turn. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'}]}
  - {name: Frost Reaver 1, side: foes, level: 5, pronouns: he, band: 4, role: brute, hp: 50, powers: &reaver [
      {name: Ice Axe, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: axe, basic: true, attack: +10 vs AC, hit: 1d12+5 damage}]}
  - {name: Frost Reaver 2, side: foes, level: 5, pronouns: he, band: 4, role: brute, damage_taken: 34, hp: 50, powers: *reaver}
  - {name: Frost Reaver 3, side: foes, level: 5, pronouns: he, band: 4, role: brute, hp: 50, powers: *reaver}
  - {name: Snow Stalker 1, side: foes, level: 5, pronouns: she, band: 2, role: artillery, conditions: [prone], hp: 50, powers: &stalker [
      {name: Harpoon, usage: at-will, action: standard, range: ranged 10/20, keywords: [weapon], weapon: harpoon, basic: true, attack: +10 vs AC, hit: 1d8+5 damage}]}
  - {name: Snow Stalker 2, side: foes, level: 5, pronouns: she, band: 2, role: artillery, hp: 50, powers: *stalker}
  - {name: Sled Wolf 1, side: foes, level: 5, pronouns: it, band: 3, role: minion, powers: &wolf [
      {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}]}
  - {name: Sled Wolf 2, side: foes, level: 5, pronouns: it, band: 3, role: minion, powers: *wolf}
  - {name: Sled Wolf 3, side: foes, level: 5, pronouns: it, band: 3, role: minion, powers: *wolf}
  - {name: Sled Wolf 4, side: foes, level: 5, pronouns: it, band: 3, role: minion, powers: *wolf}
  - {name: Yeti, side: foes, level: 5, pronouns: it, band: 3, size: large, hp: 50, powers: [
      {name: Claws, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 2d6+6 damage},
      {name: Howl, usage: recharge 5, action: standard, range: close blast 5, target: each enemy in the blast, keywords: [fear, thunder], attack: +8 vs Will, hit: 1d8+4 thunder damage}]}
  - {name: Queen Skadra, side: foes, level: 5, pronouns: she, aliases: [witch, boss], band: 1, rank: elite, hp: 104, powers: [
      {name: Icicle, usage: at-will, action: standard, range: ranged 10, keywords: [cold], basic: true, attack: +8 vs Reflex, hit: 2d6+5 cold damage},
      {name: Whiteout, usage: recharge 5, action: standard, range: area burst 2 within 10, keywords: [cold], attack: +8 vs Fortitude, hit: '1d10+5 cold damage, and the target is blinded until the end of your next turn'},
      {name: Cold Shoulder, usage: at-will, action: minor, range: ranged 5, keywords: [charm], attack: +8 vs Will, hit: The target is slowed until the end of your next turn.}]}
