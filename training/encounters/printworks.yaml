# Optimisers on a virtual tabletop. Enforcer 2 is the only bloodied foe, Vesna the only bloodied hero.
# Ink Ooze 1 is dazed, Sharpshooter 2 is prone, Tarn is grabbed by the Press Golem. Labels are model-labelled.
title: Raid on the printworks
ruleset: distances
width: 6
features: [corner, wall, doorway]
start:
  order: [Vesna, Lucan, Tarn, Ophira, Kesh]
  distance: [[Vesna, Enforcer 1, adjacent], [Vesna, Enforcer 2, adjacent], [Tarn, Press Golem, adjacent], [Kesh, Ink Ooze 1, adjacent], [Kesh, Ink Ooze 2, close], [Lucan, Vesna, close], [Lucan, Enforcer 3, close], [Ophira, Lucan, close], [Ophira, Tarn, close], [Ophira, Sharpshooter 1, short-mid], [Ophira, Sharpshooter 2, short-mid], [Lucan, Censor Pell, mid]]
monsters: dm
creatures:
  - {name: Vesna, side: party, level: 5, pronouns: she, aliases: [swordmage, eladrin], hp: 50, damage_taken: 28, powers: [
      {name: Bastard Sword, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: bastard sword, keywords: [weapon], hit: "1d10+5 damage"},
      {name: Binding Aegis, usage: at-will, action: minor, range: close burst 2, effect: "The target is marked until the end of your next turn."},
      {name: Humming Blade, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: bastard sword, keywords: [weapon, thunder], hit: "1d10+5 thunder damage"},
      {name: Shard Burst, usage: at-will, action: standard, range: close burst 1, attack: "+8 vs Reflex", target: each enemy in the burst, keywords: [force], hit: "1d6+5 force damage"},
      {name: Fold Space, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: "You teleport 5 squares."},
      {name: Mirror Parry, usage: encounter, action: immediate interrupt, range: personal, effect: "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."}]}
  - {name: Lucan, side: party, level: 5, pronouns: he, aliases: [warlord, tiefling], hp: 50, powers: [
      {name: Longspear, usage: at-will, action: standard, range: melee 2, attack: "+10 vs AC", basic: true, weapon: longspear, keywords: [weapon], hit: "1d10+4 damage"},
      {name: Javelin, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: javelin, keywords: [weapon], hit: "1d6+4 damage"},
      {name: Probing Thrust, usage: at-will, action: standard, range: melee 2, attack: "+8 vs Reflex", weapon: longspear, keywords: [weapon], hit: "1d10+4 damage"},
      {name: Steady On, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Break Their Line, usage: encounter, action: standard, range: melee 2, attack: "+10 vs AC", weapon: longspear, keywords: [weapon], hit: "2d10+4 damage, and the target is knocked prone"},
      {name: Master Plan, usage: daily, action: standard, range: melee 2, attack: "+10 vs AC", weapon: longspear, keywords: [weapon], hit: "3d10+4 damage"}]}
  - {name: Tarn, side: party, level: 5, pronouns: he, aliases: [avenger, githzerai], hp: 50, conditions: [grabbed], powers: [
      {name: Fullblade, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: fullblade, keywords: [weapon], hit: "1d12+2 damage"},
      {name: Grim Oath, usage: at-will, action: minor, range: ranged 10, effect: "You roll twice on melee attacks against the target."},
      {name: Relentless Cut, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: fullblade, keywords: [weapon], hit: "1d12+5 damage"},
      {name: Radiant Tether, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", keywords: [radiant], hit: "1d8+5 radiant damage, and you pull the target 2 squares"},
      {name: Day of Reckoning, usage: daily, action: standard, range: melee 1, attack: "+10 vs AC", weapon: fullblade, keywords: [weapon], hit: "3d12+5 damage"},
      {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: "You spend a healing surge and regain 10 hit points."}]}
  - {name: Ophira, side: party, level: 5, pronouns: she, aliases: [warlock, half-elf], hp: 50, powers: [
      {name: Dagger, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: dagger, keywords: [weapon], hit: "1d4+1 damage"},
      {name: Pact Lash, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", basic: true, hit: "1d10+6 damage"},
      {name: Withering Curse, usage: at-will, action: minor, range: ranged 10, effect: "The target is cursed until the end of the encounter. Once per round, you deal 1d6 extra damage to a cursed enemy."},
      {name: Mind Splinter, usage: encounter, action: standard, range: ranged 10, attack: "+8 vs Will", keywords: [psychic], hit: "2d8+6 psychic damage, and the target is dazed until the end of your next turn"},
      {name: Winter's Due, usage: encounter, action: standard, range: close blast 3, attack: "+8 vs Fortitude", target: each enemy in the blast, keywords: [cold], hit: "2d6+6 cold damage"},
      {name: Night Garden, usage: daily, action: standard, range: area burst 1 within 10, attack: "+8 vs Fortitude", target: each enemy in the burst, keywords: [necrotic, zone], hit: "2d8+6 necrotic damage", effect: "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists."}]}
  - {name: Kesh, side: party, level: 5, pronouns: they, aliases: [rogue, kenku], hp: 50, powers: [
      {name: Rapier, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: rapier, keywords: [weapon], hit: "1d8+2 damage"},
      {name: Shuriken, usage: at-will, action: standard, range: ranged 6/12, attack: "+10 vs AC", basic: true, weapon: shuriken, keywords: [weapon], hit: "1d6+5 damage"},
      {name: Artful Stab, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: rapier, keywords: [weapon], hit: "1d8+8 damage"},
      {name: Gut Punch, usage: encounter, action: minor, range: melee 1, attack: "+8 vs Fortitude", hit: "1d8+5 damage"},
      {name: Crossed Stars, usage: encounter, action: standard, range: ranged 6/12, attack: "+10 vs AC", weapon: shuriken, target: one or two creatures, keywords: [weapon], hit: "1d6+8 damage"},
      {name: Lights Out, usage: daily, action: standard, range: melee 1, attack: "+8 vs Fortitude", weapon: rapier, keywords: [weapon], hit: "2d8+5 damage, and the target is stunned (save ends)"}]}
  - {name: Enforcer 1, side: foes, level: 5, pronouns: he, hp: 50, role: soldier, powers: [
      {name: Truncheon, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: truncheon, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Shield Shove, usage: recharge 5, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "1d6+5 damage, and you push the target 2 squares"}]}
  - {name: Enforcer 2, side: foes, level: 5, pronouns: he, hp: 50, role: soldier, damage_taken: 30, powers: [
      {name: Truncheon, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: truncheon, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Shield Shove, usage: recharge 5, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "1d6+5 damage, and you push the target 2 squares"}]}
  - {name: Enforcer 3, side: foes, level: 5, pronouns: he, hp: 50, role: soldier, powers: [
      {name: Truncheon, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: truncheon, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Shield Shove, usage: recharge 5, action: standard, range: melee 1, attack: "+8 vs Fortitude", hit: "1d6+5 damage, and you push the target 2 squares"}]}
  - {name: Sharpshooter 1, side: foes, level: 5, pronouns: she, hp: 50, role: artillery, powers: [
      {name: Crossbow, usage: at-will, action: standard, range: ranged 15/30, attack: "+10 vs AC", basic: true, weapon: crossbow, keywords: [weapon], hit: "1d10+6 damage"},
      {name: Aimed Shot, usage: encounter, action: standard, range: ranged 15/30, attack: "+8 vs Reflex", weapon: crossbow, keywords: [weapon], hit: "2d10+6 damage"}]}
  - {name: Sharpshooter 2, side: foes, level: 5, pronouns: she, hp: 50, role: artillery, conditions: [prone], powers: [
      {name: Crossbow, usage: at-will, action: standard, range: ranged 15/30, attack: "+10 vs AC", basic: true, weapon: crossbow, keywords: [weapon], hit: "1d10+6 damage"},
      {name: Aimed Shot, usage: encounter, action: standard, range: ranged 15/30, attack: "+8 vs Reflex", weapon: crossbow, keywords: [weapon], hit: "2d10+6 damage"}]}
  - {name: Ink Ooze 1, side: foes, level: 5, pronouns: it, hp: 50, conditions: [dazed], powers: [
      {name: Pseudopod, usage: at-will, action: standard, range: melee 1, attack: "+8 vs Fortitude", basic: true, keywords: [acid], hit: "1d8+5 acid damage"}]}
  - {name: Ink Ooze 2, side: foes, level: 5, pronouns: it, hp: 50, powers: [
      {name: Pseudopod, usage: at-will, action: standard, range: melee 1, attack: "+8 vs Fortitude", basic: true, keywords: [acid], hit: "1d8+5 acid damage"}]}
  - {name: Press Golem, side: foes, level: 5, pronouns: it, aliases: [construct], hp: 120, size: large, rank: elite, powers: [
      {name: Slam, usage: at-will, action: standard, range: melee 2, attack: "+10 vs AC", basic: true, hit: "2d8+6 damage"},
      {name: Steam Vent, usage: recharge 5, action: standard, range: close burst 2, attack: "+8 vs Reflex", target: each enemy in the burst, keywords: [fire], hit: "2d6+4 fire damage"}]}
  - {name: Censor Pell, side: foes, level: 5, pronouns: he, aliases: [mage, leader], hp: 50, role: controller, powers: [
      {name: Redact, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Will", basic: true, keywords: [psychic], hit: "2d6+4 psychic damage"},
      {name: Paper Storm, usage: recharge 5, action: standard, range: area burst 1 within 10, attack: "+8 vs Reflex", target: each enemy in the burst, hit: "2d6+4 damage"},
      {name: Errata, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: "You teleport 5 squares."}]}
