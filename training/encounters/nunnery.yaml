# Grognards. Wight 1 is the only bloodied foe, Borin the only bloodied hero.
# Gargoyle is prone, Acolyte 2 is slowed, Elspeth is grabbed by the Chain Horror. Labels are model-labelled.
title: The drowned nunnery
ruleset: distances
width: 4
features: [corner, wall, doorway]
start:
  order: [Borin, Maldred, Elspeth, Sir Hugh, Finch]
  distance: [[Borin, Wight 1, adjacent], [Sir Hugh, Wight 2, adjacent], [Finch, Gargoyle, adjacent], [Elspeth, Chain Horror, adjacent], [Borin, Sir Hugh, close], [Borin, Elspeth, close], [Maldred, Borin, close], [Maldred, Acolyte 1, short], [Maldred, Acolyte 2, short], [Maldred, Acolyte 3, short], [Borin, Abbess Merrow, mid]]
monsters: dm
creatures:
  - {name: Borin, side: party, level: 5, pronouns: he, aliases: [fighter, dwarf], hp: 50, damage_taken: 30, powers: [
      {name: Battleaxe, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: battleaxe, keywords: [weapon], hit: "1d10+5 damage"},
      {name: Heavy Crossbow, usage: at-will, action: standard, range: ranged 20/40, attack: "+10 vs AC", basic: true, weapon: crossbow, keywords: [weapon], hit: "1d10+1 damage"},
      {name: Hewing Blow, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: battleaxe, keywords: [weapon], hit: "1d10+7 damage"},
      {name: Leg Hook, usage: encounter, action: standard, range: melee 1, attack: "+10 vs AC", weapon: battleaxe, keywords: [weapon], hit: "2d10+5 damage, and the target is knocked prone"},
      {name: Ring of Steel, usage: daily, action: standard, range: close burst 1, attack: "+10 vs AC", weapon: battleaxe, target: each enemy in the burst, keywords: [weapon], hit: "2d10+5 damage"},
      {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: "You spend a healing surge and regain 10 hit points."}]}
  - {name: Maldred, side: party, level: 5, pronouns: he, aliases: [wizard, magic-user], hp: 50, powers: [
      {name: Staff, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: staff, keywords: [weapon], hit: "1d8 damage"},
      {name: Force Dart, usage: at-will, action: standard, range: ranged 20, attack: "+8 vs Reflex", basic: true, keywords: [force], hit: "2d4+5 force damage"},
      {name: Fan of Flame, usage: encounter, action: standard, range: close blast 5, attack: "+8 vs Reflex", target: each enemy in the blast, keywords: [fire], hit: "2d6+5 fire damage"},
      {name: Choking Fog, usage: daily, action: standard, range: area burst 2 within 10, attack: "+8 vs Fortitude", target: each enemy in the burst, keywords: [poison, zone], hit: "1d10+5 poison damage", effect: "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists."},
      {name: Blink Away, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: "You teleport 5 squares."},
      {name: Arcane Buckler, usage: encounter, action: immediate interrupt, range: personal, effect: "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."}]}
  - {name: Elspeth, side: party, level: 5, pronouns: she, aliases: [cleric, human], hp: 50, conditions: [grabbed], powers: [
      {name: Morningstar, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: morningstar, keywords: [weapon], hit: "1d10+3 damage"},
      {name: Sun Lance, usage: at-will, action: standard, range: ranged 5, attack: "+8 vs Reflex", keywords: [radiant], hit: "1d8+5 radiant damage"},
      {name: Rebuke the Dead, usage: encounter, action: standard, range: close burst 2, attack: "+8 vs Will", target: each enemy in the burst, keywords: [radiant], hit: "1d10+5 radiant damage, and you push the target 3 squares"},
      {name: Cure Wounds, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Pillar of Fire, usage: daily, action: standard, range: ranged 10, attack: "+8 vs Reflex", keywords: [fire], hit: "3d8+5 fire damage"}]}
  - {name: Sir Hugh, side: party, level: 5, pronouns: he, aliases: [warlord, knight], hp: 50, powers: [
      {name: Glaive, usage: at-will, action: standard, range: melee 2, attack: "+10 vs AC", basic: true, weapon: glaive, keywords: [weapon], hit: "2d4+5 damage"},
      {name: Javelin, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: javelin, keywords: [weapon], hit: "1d6+5 damage"},
      {name: Pressing Attack, usage: at-will, action: standard, range: melee 2, attack: "+10 vs AC", weapon: glaive, keywords: [weapon], hit: "2d4+5 damage, and you push the target 1 square"},
      {name: Stout Heart, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Call Out, usage: at-will, action: minor, range: ranged 5, effect: "The target is marked until the end of your next turn."},
      {name: Crowning Stroke, usage: daily, action: standard, range: melee 2, attack: "+10 vs AC", weapon: glaive, keywords: [weapon], hit: "6d4+5 damage"}]}
  - {name: Finch, side: party, level: 5, pronouns: she, aliases: [rogue, thief, halfling], hp: 50, powers: [
      {name: Short Sword, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: short sword, keywords: [weapon], hit: "1d6+2 damage"},
      {name: Sling, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: sling, keywords: [weapon], hit: "1d6+5 damage"},
      {name: Low Cut, usage: at-will, action: standard, range: melee 1, attack: "+8 vs Reflex", weapon: short sword, keywords: [weapon], hit: "1d6+6 damage"},
      {name: Sap, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "1d6+6 damage, and the target is dazed until the end of your next turn"},
      {name: Hail of Stones, usage: daily, action: standard, range: close blast 3, attack: "+10 vs AC", weapon: sling, target: each enemy in the blast, keywords: [weapon], hit: "2d6+5 damage"}]}
  - {name: Wight 1, side: foes, level: 5, pronouns: it, hp: 50, damage_taken: 29, powers: [
      {name: Claw, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, keywords: [necrotic], hit: "1d8+6 necrotic damage"},
      {name: Soul Drain, usage: recharge 5, action: standard, range: melee 1, attack: "+8 vs Fortitude", keywords: [necrotic], hit: "2d8+4 necrotic damage, and the target is weakened (save ends)"}]}
  - {name: Wight 2, side: foes, level: 5, pronouns: it, hp: 50, powers: [
      {name: Claw, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, keywords: [necrotic], hit: "1d8+6 necrotic damage"},
      {name: Soul Drain, usage: recharge 5, action: standard, range: melee 1, attack: "+8 vs Fortitude", keywords: [necrotic], hit: "2d8+4 necrotic damage, and the target is weakened (save ends)"}]}
  - {name: Acolyte 1, side: foes, level: 5, pronouns: she, hp: 50, powers: [
      {name: Censer, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: censer, keywords: [weapon], hit: "1d8+5 damage"},
      {name: Light Crossbow, usage: at-will, action: standard, range: ranged 15/30, attack: "+10 vs AC", basic: true, weapon: crossbow, keywords: [weapon], hit: "1d8+5 damage"}]}
  - {name: Acolyte 2, side: foes, level: 5, pronouns: she, hp: 50, conditions: [slowed], powers: [
      {name: Censer, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: censer, keywords: [weapon], hit: "1d8+5 damage"},
      {name: Light Crossbow, usage: at-will, action: standard, range: ranged 15/30, attack: "+10 vs AC", basic: true, weapon: crossbow, keywords: [weapon], hit: "1d8+5 damage"}]}
  - {name: Acolyte 3, side: foes, level: 5, pronouns: she, hp: 50, powers: [
      {name: Censer, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: censer, keywords: [weapon], hit: "1d8+5 damage"},
      {name: Light Crossbow, usage: at-will, action: standard, range: ranged 15/30, attack: "+10 vs AC", basic: true, weapon: crossbow, keywords: [weapon], hit: "1d8+5 damage"}]}
  - {name: Gargoyle, side: foes, level: 5, pronouns: it, hp: 50, conditions: [prone], role: lurker, powers: [
      {name: Talons, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "2d6+5 damage"}]}
  - {name: Chain Horror, side: foes, level: 5, pronouns: it, hp: 50, size: large, role: brute, powers: [
      {name: Lash, usage: at-will, action: standard, range: melee 2, attack: "+10 vs AC", basic: true, hit: "2d6+6 damage"},
      {name: Constrict, usage: at-will, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "3d6+4 damage"}]}
  - {name: Abbess Merrow, side: foes, level: 5, pronouns: she, aliases: [abbess, lich], hp: 110, rank: elite, powers: [
      {name: Withering Ray, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Fortitude", basic: true, keywords: [necrotic], hit: "2d6+5 necrotic damage"},
      {name: Dirge, usage: recharge 5, action: standard, range: close burst 5, attack: "+8 vs Will", target: each enemy in the burst, keywords: [psychic], hit: "2d6+3 psychic damage"},
      {name: Mist Walk, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: "You teleport 5 squares."}]}
