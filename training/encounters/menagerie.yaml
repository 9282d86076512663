# A rushed convention game. Cage Guard 3 is the only bloodied foe, Hollis the only bloodied hero.
# Baboon 2 is dazed, Juno is grabbed by the Owlbear, Hollis is prone. Labels are model-labelled.
title: The baron's menagerie
ruleset: distances
width: 5
features: [corner, wall, doorway]
start:
  order: [Sefa, Darrow, Juno, Hollis, Ketch]
  distance: [[Darrow, Cage Guard 1, adjacent], [Darrow, Cage Guard 2, adjacent], [Hollis, Cage Guard 3, adjacent], [Juno, Owlbear, adjacent], [Sefa, Baboon 1, adjacent], [Sefa, Baboon 2, close], [Darrow, Hollis, close], [Darrow, Ketch, close], [Ketch, Juno, close], [Darrow, Keeper Voss, mid], [Ketch, Dart Thrower 1, short], [Ketch, Dart Thrower 2, short]]
monsters: dm
creatures:
  - {name: Sefa, side: party, level: 5, pronouns: she, aliases: [monk, githzerai], hp: 50, powers: [
      {name: Unarmed Strike, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: fist, keywords: [weapon], hit: "1d8+4 damage"},
      {name: Shuriken, usage: at-will, action: standard, range: ranged 6/12, attack: "+10 vs AC", basic: true, weapon: shuriken, keywords: [weapon], hit: "1d4+4 damage"},
      {name: Heron Kick, usage: at-will, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "1d10+5 damage, and you push the target 1 square"},
      {name: Falling Leaves, usage: at-will, action: standard, range: close burst 1, attack: "+8 vs Reflex", target: each enemy in the burst, hit: "1d8+5 damage"},
      {name: Stone Palm, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "2d8+5 damage, and the target is dazed until the end of your next turn"},
      {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: "You spend a healing surge and regain 10 hit points."}]}
  - {name: Darrow, side: party, level: 5, pronouns: he, aliases: [swordmage, genasi], hp: 50, powers: [
      {name: Longsword, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: longsword, keywords: [weapon], hit: "1d8+5 damage"},
      {name: Warding Sigil, usage: at-will, action: minor, range: close burst 2, effect: "The target is marked until the end of your next turn."},
      {name: Frost Edge, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: longsword, keywords: [weapon, cold], hit: "1d8+5 cold damage"},
      {name: Spark Leash, usage: at-will, action: standard, range: ranged 3, attack: "+8 vs Fortitude", keywords: [lightning], hit: "1d6+5 lightning damage, and you pull the target 2 squares"},
      {name: Flame Wheel, usage: encounter, action: standard, range: close burst 1, attack: "+8 vs Reflex", target: each enemy in the burst, keywords: [fire], hit: "2d6+5 fire damage"},
      {name: Rift Hop, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: "You teleport 5 squares."}]}
  - {name: Juno, side: party, level: 5, pronouns: she, aliases: [druid, elf], hp: 50, conditions: [grabbed], powers: [
      {name: Staff, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: staff, keywords: [weapon], hit: "1d8+1 damage"},
      {name: Nettle Lash, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Fortitude", keywords: [poison], hit: "1d8+5 poison damage"},
      {name: Savage Maul, usage: at-will, action: standard, range: melee 1, attack: "+8 vs Reflex", hit: "1d10+5 damage"},
      {name: Hailstones, usage: encounter, action: standard, range: area burst 1 within 10, attack: "+8 vs Reflex", target: each enemy in the burst, keywords: [cold], hit: "2d6+5 cold damage"},
      {name: Briar Patch, usage: daily, action: standard, range: area burst 2 within 10, attack: "+8 vs Reflex", target: each enemy in the burst, keywords: [zone], hit: "1d10+5 damage", effect: "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists."}]}
  - {name: Hollis, side: party, level: 5, pronouns: he, aliases: [bard, half-elf], hp: 50, damage_taken: 30, conditions: [prone], powers: [
      {name: Rapier, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: rapier, keywords: [weapon], hit: "1d8+2 damage"},
      {name: Cutting Remark, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Will", keywords: [psychic], hit: "1d6+5 psychic damage"},
      {name: Soothing Verse, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Brass Fanfare, usage: encounter, action: standard, range: close blast 3, attack: "+8 vs Fortitude", target: each enemy in the blast, keywords: [thunder], hit: "2d6+5 thunder damage"},
      {name: Last Laugh, usage: daily, action: standard, range: ranged 10, attack: "+8 vs Will", keywords: [psychic], hit: "3d8+5 psychic damage"}]}
  - {name: Ketch, side: party, level: 5, pronouns: he, aliases: [artificer, warforged], hp: 50, powers: [
      {name: Wrench, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: wrench, keywords: [weapon], hit: "1d8+2 damage"},
      {name: Crossbow, usage: at-will, action: standard, range: ranged 15/30, attack: "+10 vs AC", basic: true, weapon: crossbow, keywords: [weapon], hit: "1d8+3 damage"},
      {name: Acid Rivet, usage: at-will, action: standard, range: ranged 15, attack: "+10 vs AC", keywords: [acid], hit: "1d8+5 acid damage"},
      {name: Quick Repair, usage: encounter, action: minor, range: ranged 5, target: you or one ally, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Snap Plating, usage: encounter, action: immediate interrupt, range: personal, effect: "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."},
      {name: Shock Mine, usage: daily, action: standard, range: area burst 1 within 10, attack: "+8 vs Reflex", target: each enemy in the burst, keywords: [lightning], hit: "3d6+5 lightning damage"}]}
  - {name: Cage Guard 1, side: foes, level: 5, pronouns: he, hp: 50, role: soldier, powers: [
      {name: Cudgel, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: cudgel, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Weighted Net, usage: encounter, action: standard, range: ranged 5, attack: "+8 vs Reflex", hit: "1d4+2 damage, and the target is immobilized (save ends)"}]}
  - {name: Cage Guard 2, side: foes, level: 5, pronouns: he, hp: 50, role: soldier, powers: [
      {name: Cudgel, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: cudgel, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Weighted Net, usage: encounter, action: standard, range: ranged 5, attack: "+8 vs Reflex", hit: "1d4+2 damage, and the target is immobilized (save ends)"}]}
  - {name: Cage Guard 3, side: foes, level: 5, pronouns: he, hp: 50, role: soldier, damage_taken: 32, powers: [
      {name: Cudgel, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: cudgel, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Weighted Net, usage: encounter, action: standard, range: ranged 5, attack: "+8 vs Reflex", hit: "1d4+2 damage, and the target is immobilized (save ends)"}]}
  - {name: Baboon 1, side: foes, level: 5, pronouns: it, hp: 50, powers: [
      {name: Bite, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "1d6+6 damage"}]}
  - {name: Baboon 2, side: foes, level: 5, pronouns: it, hp: 50, conditions: [dazed], powers: [
      {name: Bite, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "1d6+6 damage"}]}
  - {name: Dart Thrower 1, side: foes, level: 5, pronouns: she, role: minion, powers: [
      {name: Dart, usage: at-will, action: standard, range: ranged 10, attack: "+10 vs AC", basic: true, weapon: dart, keywords: [weapon], hit: "5 damage"}]}
  - {name: Dart Thrower 2, side: foes, level: 5, pronouns: she, role: minion, powers: [
      {name: Dart, usage: at-will, action: standard, range: ranged 10, attack: "+10 vs AC", basic: true, weapon: dart, keywords: [weapon], hit: "5 damage"}]}
  - {name: Owlbear, side: foes, level: 5, pronouns: it, hp: 120, size: large, role: brute, rank: elite, powers: [
      {name: Claw, usage: at-will, action: standard, range: melee 2, attack: "+10 vs AC", basic: true, hit: "2d6+6 damage"},
      {name: Deafening Hoot, usage: recharge 5, action: standard, range: close burst 2, attack: "+8 vs Fortitude", target: each enemy in the burst, keywords: [thunder], hit: "2d6+3 thunder damage"}]}
  - {name: Keeper Voss, side: foes, level: 5, pronouns: he, aliases: [beastmaster], hp: 50, role: controller, powers: [
      {name: Whip, usage: at-will, action: standard, range: melee 2, attack: "+10 vs AC", basic: true, weapon: whip, keywords: [weapon], hit: "1d6+6 damage"},
      {name: Pepper Bomb, usage: recharge 5, action: standard, range: area burst 1 within 10, attack: "+8 vs Fortitude", target: each enemy in the burst, hit: "1d10+4 damage, and the target is blinded (save ends)"}]}
