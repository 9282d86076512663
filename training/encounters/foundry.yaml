# Forge Hound 1 is the only bloodied foe, Perrin the only bloodied hero.
title: The night shift
ruleset: distances
width: 5
features: [corner, wall, doorway]
start:
  order: [Korga, Valdis, Perrin, Ysolde, Grummet, Overseer Thrane]
  adjacent: [[Korga, Forge Hound 1], [Korga, Forge Hound 2], [Grummet, Slag Golem], [Perrin, Duergar Smith 1]]
  distance: [[Valdis, Overseer Thrane, 7], [Ysolde, Coal Imp 1, 9]]
creatures:
  - {name: Korga, side: party, level: 5, pronouns: she, aliases: [runepriest, half-orc], hp: 50, powers: [
      {name: Hammer, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: hammer, basic: true, attack: +10 vs AC, hit: 1d10+4 damage},
      {name: Rune of Ruin, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: hammer, attack: +10 vs AC, hit: 1d10+5 damage},
      {name: Rune of Binding, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: hammer, attack: +10 vs AC, hit: '1d6+5 damage, and the target is immobilized until the end of your next turn'},
      {name: Mend, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: The target can spend a healing surge and regain 1d6 extra hit points.},
      {name: Last Word, usage: daily, action: standard, range: close blast 3, target: each enemy in the blast, keywords: [thunder], attack: +8 vs Fortitude, hit: 3d6+5 thunder damage}]}
  - {name: Valdis, side: party, level: 5, pronouns: he, aliases: [vampire], hp: 50, powers: [
      {name: Slam, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 1d8+4 damage},
      {name: Long Drink, usage: encounter, action: standard, range: melee 1, keywords: [shadow], attack: +8 vs Fortitude, hit: '2d10+5 damage, and you gain 5 temporary hit points'},
      {name: Come Hither, usage: at-will, action: standard, range: ranged 5, keywords: [charm, psychic], attack: +8 vs Will, hit: '1d8+5 psychic damage, and you pull the target 3 squares'},
      {name: Mist Form, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: You teleport 6 squares.}]}
  - {name: Perrin, side: party, level: 5, pronouns: he, aliases: [skald, halfling], damage_taken: 32, conditions: [prone], hp: 50, powers: [
      {name: Scimitar, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: scimitar, basic: true, attack: +10 vs AC, hit: 1d8+5 damage},
      {name: Shortbow, usage: at-will, action: standard, range: ranged 15/30, keywords: [weapon], weapon: shortbow, basic: true, attack: +10 vs AC, hit: 1d8+3 damage},
      {name: Punch Line, usage: encounter, action: standard, range: melee 1, keywords: [weapon], weapon: scimitar, attack: +10 vs AC, hit: '2d8+5 damage, and the target is dazed until the end of your next turn'},
      {name: Encore, usage: encounter, action: minor, range: ranged 5, target: one ally, keywords: [arcane], effect: The target makes a saving throw.},
      {name: Duck, usage: encounter, action: immediate interrupt, range: personal, keywords: [martial], effect: 'Trigger: an attack hits you. You gain a +4 bonus to AC until the end of your next turn.'}]}
  - {name: Ysolde, side: party, level: 5, pronouns: she, aliases: [elementalist, sorcerer], hp: 50, powers: [
      {name: Dagger, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: dagger, basic: true, attack: +10 vs AC, hit: 1d4 damage},
      {name: Cinder Shot, usage: at-will, action: standard, range: ranged 10, keywords: [fire], attack: +8 vs Reflex, hit: 1d12+7 fire damage},
      {name: Hailstone, usage: at-will, action: standard, range: ranged 10, keywords: [cold], attack: +8 vs Fortitude, hit: 1d8+7 cold damage},
      {name: Double Spark, usage: encounter, action: standard, range: ranged 10, target: one or two creatures, keywords: [lightning], attack: +8 vs Reflex, hit: 1d10+7 lightning damage},
      {name: Dust Devil, usage: daily, action: standard, range: area burst 2 within 10, keywords: [zone], attack: +8 vs Fortitude, hit: 2d6+7 damage, effect: 'The burst creates a zone until the end of your next turn. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'}]}
  - {name: Grummet, side: party, level: 5, pronouns: he, aliases: [berserker, barbarian], conditions: [grabbed], hp: 50, powers: [
      {name: Greataxe, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: greataxe, basic: true, attack: +10 vs AC, hit: 1d12+5 damage},
      {name: Chop Down, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: greataxe, attack: +10 vs AC, hit: '1d12+5 damage, and the target is knocked prone'},
      {name: Windmill, usage: encounter, action: standard, range: close burst 1, target: each enemy in the burst, keywords: [weapon], weapon: greataxe, attack: +10 vs AC, hit: 1d12+5 damage},
      {name: Temper Tantrum, usage: daily, action: standard, range: melee 1, keywords: [weapon, rage], weapon: greataxe, attack: +10 vs AC, hit: 3d12+5 damage}]}
  - {name: Forge Hound 1, side: foes, level: 5, pronouns: it, aliases: [dog], damage_taken: 30, hp: 50, powers: &hound [
      {name: Bite, usage: at-will, action: standard, range: melee 1, keywords: [fire], basic: true, attack: +10 vs AC, hit: 1d8+5 fire damage}]}
  - {name: Forge Hound 2, side: foes, level: 5, pronouns: it, aliases: [dog], hp: 50, powers: *hound}
  - {name: Duergar Smith 1, side: foes, level: 5, pronouns: he, role: soldier, hp: 50, powers: &smith [
      {name: Tongs, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: tongs, basic: true, attack: +10 vs AC, hit: 1d8+5 damage},
      {name: Beard Quills, usage: encounter, action: minor, range: ranged 3, keywords: [poison], attack: +10 vs AC, hit: 1d8+3 poison damage}]}
  - {name: Duergar Smith 2, side: foes, level: 5, pronouns: he, role: soldier, hp: 50, powers: *smith}
  - {name: Duergar Smith 3, side: foes, level: 5, pronouns: he, role: soldier, conditions: [weakened], hp: 50, powers: *smith}
  - {name: Coal Imp 1, side: foes, level: 5, pronouns: it, role: minion, powers: &imp [
      {name: Hot Coal, usage: at-will, action: standard, range: ranged 10, keywords: [fire], basic: true, attack: +8 vs Reflex, hit: 5 fire damage}]}
  - {name: Coal Imp 2, side: foes, level: 5, pronouns: it, role: minion, powers: *imp}
  - {name: Coal Imp 3, side: foes, level: 5, pronouns: it, role: minion, powers: *imp}
  - {name: Slag Golem, side: foes, level: 5, pronouns: it, aliases: [construct], size: large, role: brute, hp: 50, powers: [
      {name: Fist, usage: at-will, action: standard, range: melee 2, basic: true, attack: +10 vs AC, hit: 2d8+6 damage}]}
  - {name: Overseer Thrane, side: foes, level: 5, pronouns: she, aliases: [foreman, boss], rank: elite, hp: 108, powers: [
      {name: Chain, usage: at-will, action: standard, range: melee 2, keywords: [weapon], weapon: chain, basic: true, attack: +10 vs AC, hit: 2d4+7 damage},
      {name: Back to Work, usage: at-will, action: minor, range: ranged 10, keywords: [fear], attack: +8 vs Will, hit: 1d6+3 psychic damage},
      {name: Steam Vent, usage: recharge 5, action: standard, range: area burst 1 within 10, keywords: [fire], attack: +8 vs Reflex, hit: 2d6+5 fire damage}]}
