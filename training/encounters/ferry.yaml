# Bog Cutthroat 2 is the only bloodied foe, Lio the only bloodied hero.
title: Toll at the ferry
ruleset: bands
bands: [{name: reed bed, cover: true}, jetty, {name: mudflat, difficult: true}, towpath, {name: toll house, cover: true}, stone bridge]
start:
  order: [Ursk, Lio, Zadie, Anselm, Wren, Captain Morwen]
  adjacent: [[Ursk, Bog Cutthroat 1], [Ursk, Bog Cutthroat 2], [Lio, Crocodile]]
creatures:
  - {name: Ursk, side: party, level: 5, pronouns: he, aliases: [barbarian, goliath], band: 3, hp: 50, powers: [
      {name: Maul, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: maul, basic: true, attack: +10 vs AC, hit: 2d6+5 damage},
      {name: Javelin, usage: at-will, action: standard, range: ranged 10/20, keywords: [weapon], weapon: javelin, basic: true, attack: +10 vs AC, hit: 1d6+5 damage},
      {name: Bone Breaker, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: maul, attack: +10 vs AC, hit: '2d6+5 damage, and you push the target 1 square'},
      {name: Clear the Room, usage: encounter, action: standard, range: close burst 1, target: each enemy in the burst, keywords: [weapon], weapon: maul, attack: +10 vs AC, hit: 2d6+5 damage},
      {name: Red Morning, usage: daily, action: standard, range: melee 1, keywords: [weapon, rage], weapon: maul, attack: +10 vs AC, hit: 6d6+5 damage}]}
  - {name: Lio, side: party, level: 5, pronouns: he, aliases: [bard, gnome], band: 4, damage_taken: 30, hp: 50, powers: [
      {name: Rapier, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: rapier, basic: true, attack: +10 vs AC, hit: 1d8+2 damage},
      {name: Cheap Shot, usage: at-will, action: standard, range: ranged 10, keywords: [psychic], attack: +8 vs Will, hit: 1d6+4 psychic damage},
      {name: Sour Note, usage: encounter, action: standard, range: close blast 3, target: each enemy in the blast, keywords: [thunder], attack: +8 vs Fortitude, hit: 2d6+4 thunder damage},
      {name: Kind Word, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: The target can spend a healing surge and regain 1d6 extra hit points.},
      {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: You spend a healing surge and regain 10 hit points.}]}
  - {name: Zadie, side: party, level: 5, pronouns: she, aliases: [sorcerer, tiefling], band: 5, hp: 50, powers: [
      {name: Dagger, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: dagger, basic: true, attack: +10 vs AC, hit: 1d4+1 damage},
      {name: Acid Spit, usage: at-will, action: standard, range: ranged 20, keywords: [acid], attack: +8 vs Reflex, hit: 1d10+7 acid damage},
      {name: Static Lash, usage: at-will, action: standard, range: ranged 10, keywords: [lightning], attack: +8 vs Reflex, hit: 1d8+7 lightning damage},
      {name: Ember Fan, usage: encounter, action: standard, range: close blast 3, target: each enemy in the blast, keywords: [fire], attack: +8 vs Reflex, hit: 2d8+7 fire damage},
      {name: Bad Weather, usage: daily, action: standard, range: area burst 1 within 10, keywords: [cold, zone], attack: +8 vs Fortitude, hit: 2d6+7 cold damage, effect: 'The burst creates a zone until the end of your next turn. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'}]}
  - {name: Anselm, side: party, level: 5, pronouns: he, aliases: [avenger, deva], band: 4, hp: 50, powers: [
      {name: Greatsword, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: greatsword, basic: true, attack: +10 vs AC, hit: 1d10+2 damage},
      {name: Hunter's Vow, usage: at-will, action: minor, range: ranged 10, keywords: [divine], effect: You roll twice on melee attacks against the target.},
      {name: Righteous Cut, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: greatsword, attack: +10 vs AC, hit: 1d10+5 damage},
      {name: Final Cut, usage: encounter, action: standard, range: melee 1, keywords: [weapon], weapon: greatsword, attack: +10 vs AC, hit: '2d10+5 damage, and the target is dazed until the end of your next turn'},
      {name: Veil Walk, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: You teleport 5 squares.}]}
  - {name: Wren, side: party, level: 5, pronouns: she, aliases: [shaman, elf], band: 5, hp: 50, powers: [
      {name: Spear, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: spear, basic: true, attack: +10 vs AC, hit: 1d8+1 damage},
      {name: Owl Talon, usage: at-will, action: standard, range: ranged 5, keywords: [primal], attack: +8 vs Reflex, hit: '1d8+4 damage, and the target is slowed until the end of your next turn'},
      {name: Mending Rain, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: The target can spend a healing surge and regain 1d6 extra hit points.},
      {name: Twin Foxes, usage: encounter, action: standard, range: ranged 10, target: one or two creatures, keywords: [primal], attack: +8 vs Will, hit: 1d10+4 damage}]}
  - {name: Bog Cutthroat 1, side: foes, level: 5, pronouns: he, band: 3, hp: 50, powers: &cutthroat [
      {name: Cutlass, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: cutlass, basic: true, attack: +10 vs AC, hit: 1d8+5 damage}]}
  - {name: Bog Cutthroat 2, side: foes, level: 5, pronouns: he, band: 3, damage_taken: 31, hp: 50, powers: *cutthroat}
  - {name: Bog Cutthroat 3, side: foes, level: 5, pronouns: he, band: 3, hp: 50, powers: *cutthroat}
  - {name: Marsh Slinger 1, side: foes, level: 5, pronouns: she, band: 1, role: artillery, hp: 50, powers: &slinger [
      {name: Sling, usage: at-will, action: standard, range: ranged 10/20, keywords: [weapon], weapon: sling, basic: true, attack: +10 vs AC, hit: 1d6+6 damage}]}
  - {name: Marsh Slinger 2, side: foes, level: 5, pronouns: she, band: 1, role: artillery, hp: 50, powers: *slinger}
  - {name: Mud Rat 1, side: foes, level: 5, pronouns: it, band: 2, role: minion, powers: &rat [
      {name: Gnaw, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 5 damage}]}
  - {name: Mud Rat 2, side: foes, level: 5, pronouns: it, band: 2, role: minion, powers: *rat}
  - {name: Mud Rat 3, side: foes, level: 5, pronouns: it, band: 2, role: minion, powers: *rat}
  - {name: Crocodile, side: foes, level: 5, pronouns: it, band: 4, size: large, conditions: [prone], hp: 50, powers: [
      {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 2d6+6 damage}]}
  - {name: Captain Morwen, side: foes, level: 5, pronouns: she, aliases: [boss, pirate], band: 2, rank: elite, hp: 110, powers: [
      {name: Boathook, usage: at-will, action: standard, range: melee 2, keywords: [weapon], weapon: boathook, basic: true, attack: +10 vs AC, hit: 1d10+6 damage},
      {name: Pay Up, usage: at-will, action: minor, range: ranged 10, keywords: [fear], attack: +8 vs Will, hit: 1d6 psychic damage},
      {name: Lamp Oil, usage: recharge 5, action: standard, range: area burst 1 within 10, keywords: [fire], attack: +8 vs Reflex, hit: 2d6+4 fire damage}]}
