# Strongman 1 is the only bloodied foe, Bex the only bloodied hero.
title: Last night of the fair
ruleset: bands
bands: [ticket booth, {name: animal cages, cover: true}, sawdust ring, {name: collapsed tent, difficult: true}, {name: carousel, cover: true}, duck pond]
start:
  order: [Bex, Quill, Magnus, Rosalind, Nokoa, Ringmaster Volk]
  adjacent: [[Bex, Strongman 1], [Magnus, Dancing Bear], [Magnus, Strongman 2]]
creatures:
  - {name: Bex, side: party, level: 5, pronouns: she, aliases: [assassin, drow], band: 3, damage_taken: 27, hp: 50, powers: [
      {name: Short Sword, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: short sword, basic: true, attack: +10 vs AC, hit: 1d6+5 damage},
      {name: Blowgun, usage: at-will, action: standard, range: ranged 5/10, keywords: [weapon], weapon: blowgun, basic: true, attack: +10 vs AC, hit: 1d4+5 damage},
      {name: Black Spot, usage: at-will, action: free, range: ranged 10, keywords: [shadow], effect: Your next hit on the target deals 1d6 extra damage.},
      {name: Paper Cut, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: short sword, attack: +10 vs AC, hit: 1d6+6 damage},
      {name: Lights Out, usage: encounter, action: standard, range: melee 1, keywords: [weapon], weapon: short sword, attack: +10 vs AC, hit: '2d6+6 damage, and the target is blinded until the end of your next turn'},
      {name: Slip Away, usage: encounter, action: move, range: personal, keywords: [shadow], effect: You shift 4 squares.}]}
  - {name: Quill, side: party, level: 5, pronouns: they, aliases: [psion, kalashtar], band: 5, hp: 50, powers: [
      {name: Staff, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: staff, basic: true, attack: +10 vs AC, hit: 1d8 damage},
      {name: Brain Freeze, usage: at-will, action: standard, range: ranged 10, keywords: [psychic], attack: +8 vs Will, hit: '1d10+5 psychic damage, and the target is slowed until the end of your next turn'},
      {name: Big Push, usage: at-will, action: standard, range: ranged 10, keywords: [force], attack: +8 vs Fortitude, hit: '1d8+5 force damage, and you push the target 2 squares'},
      {name: White Noise, usage: daily, action: standard, range: area burst 1 within 10, keywords: [psychic, zone], attack: +8 vs Will, hit: 2d6+5 psychic damage, effect: 'The burst creates a zone until the end of your next turn. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists.'}]}
  - {name: Magnus, side: party, level: 5, pronouns: he, aliases: [battlemind, minotaur], band: 3, hp: 50, powers: [
      {name: Battleaxe, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: battleaxe, basic: true, attack: +10 vs AC, hit: 1d10+4 damage},
      {name: Iron Argument, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: battleaxe, attack: +10 vs AC, hit: 1d10+5 damage},
      {name: Stampede, usage: encounter, action: standard, range: close blast 3, target: each enemy in the blast, keywords: [psionic], attack: +8 vs Fortitude, hit: '2d6+5 damage, and the target is knocked prone'},
      {name: Heavy Thought, usage: daily, action: standard, range: melee 1, keywords: [weapon], weapon: battleaxe, attack: +10 vs AC, hit: 3d10+5 damage},
      {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: You spend a healing surge and regain 10 hit points.}]}
  - {name: Rosalind, side: party, level: 5, pronouns: she, aliases: [ardent, Roz], band: 4, hp: 50, powers: [
      {name: Glaive, usage: at-will, action: standard, range: melee 2, keywords: [weapon], weapon: glaive, basic: true, attack: +10 vs AC, hit: 1d8+3 damage},
      {name: Mood Swing, usage: at-will, action: standard, range: melee 2, keywords: [weapon], weapon: glaive, attack: +10 vs AC, hit: '1d8+5 damage, and one ally gains 3 temporary hit points'},
      {name: Pep Talk, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: The target can spend a healing surge and regain 1d6 extra hit points.},
      {name: Panic Wave, usage: encounter, action: standard, range: close burst 2, target: each enemy in the burst, keywords: [fear, psychic], attack: +8 vs Will, hit: 1d8+5 psychic damage}]}
  - {name: Nokoa, side: party, level: 5, pronouns: he, aliases: [seeker, shifter], band: 6, hp: 50, powers: [
      {name: Longbow, usage: at-will, action: standard, range: ranged 20/40, keywords: [weapon], weapon: longbow, basic: true, attack: +10 vs AC, hit: 1d10+4 damage},
      {name: Wasp Arrow, usage: at-will, action: standard, range: ranged 20, keywords: [weapon, poison], weapon: longbow, attack: +10 vs AC, hit: 1d10+5 poison damage},
      {name: Thunder Arrow, usage: at-will, action: standard, range: ranged 20, keywords: [weapon, thunder], weapon: longbow, attack: +10 vs AC, hit: 1d10+5 thunder damage},
      {name: Forked Flight, usage: encounter, action: standard, range: ranged 20, target: one or two creatures, keywords: [weapon], weapon: longbow, attack: +10 vs AC, hit: 1d10+5 damage}]}
  - {name: Strongman 1, side: foes, level: 5, pronouns: he, band: 3, role: brute, damage_taken: 33, hp: 50, powers: &strongman [
      {name: Mallet, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: mallet, basic: true, attack: +10 vs AC, hit: 2d6+6 damage}]}
  - {name: Strongman 2, side: foes, level: 5, pronouns: he, band: 3, role: brute, hp: 50, powers: *strongman}
  - {name: Knife Juggler 1, side: foes, level: 5, pronouns: she, band: 2, role: artillery, hp: 50, powers: &juggler [
      {name: Thrown Knife, usage: at-will, action: standard, range: ranged 10, keywords: [weapon], weapon: knife, basic: true, attack: +10 vs AC, hit: 1d6+6 damage}]}
  - {name: Knife Juggler 2, side: foes, level: 5, pronouns: she, band: 2, role: artillery, hp: 50, powers: *juggler}
  - {name: Grinning Clown 1, side: foes, level: 5, pronouns: he, band: 4, role: minion, powers: &clown [
      {name: Slapstick, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: club, basic: true, attack: +10 vs AC, hit: 5 damage}]}
  - {name: Grinning Clown 2, side: foes, level: 5, pronouns: he, band: 4, role: minion, powers: *clown}
  - {name: Grinning Clown 3, side: foes, level: 5, pronouns: he, band: 4, role: minion, powers: *clown}
  - {name: Grinning Clown 4, side: foes, level: 5, pronouns: he, band: 4, role: minion, powers: *clown}
  - {name: Dancing Bear, side: foes, level: 5, pronouns: it, band: 3, size: large, conditions: [slowed], hp: 50, powers: [
      {name: Swipe, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 2d8+4 damage}]}
  - {name: Ringmaster Volk, side: foes, level: 5, pronouns: he, aliases: [boss], band: 1, rank: elite, hp: 100, powers: [
      {name: Whip, usage: at-will, action: standard, range: melee 2, keywords: [weapon], weapon: whip, basic: true, attack: +10 vs AC, hit: 1d6+7 damage},
      {name: Step Right Up, usage: at-will, action: standard, range: ranged 10, keywords: [charm], attack: +8 vs Will, hit: '1d8+4 psychic damage, and you pull the target 3 squares'},
      {name: Fire Breath, usage: recharge 5, action: standard, range: close blast 5, target: each enemy in the blast, keywords: [fire], attack: +8 vs Reflex, hit: 2d8+4 fire damage}]}
