# Bandit 2 and Odo are bloodied, the mastiff is prone, and Bridge Guard 2 is dazed.
title: The toll bridge
ruleset: bands
bands:
  - {name: pine woods, cover: true}
  - towpath
  - {name: toll house, cover: true}
  - stone bridge
  - {name: reed bed, difficult: true}
  - watchtower
creatures:
  - name: Hedda
    side: party
    level: 4
    aliases: [barbarian, goliath]
    pronouns: she
    band: 4
    powers:
      - {name: Greataxe, range: melee 1, weapon: greataxe, basic: true, attack: +9 vs AC, hit: 1d12+5 damage}
      - {name: Javelin, range: ranged 10/20, weapon: javelin, basic: true, attack: +8 vs AC, hit: 1d6+5 damage}
      - {name: Wide Arc, range: melee 1, weapon: greataxe, attack: +9 vs AC, hit: "1d12+5 damage, and another enemy adjacent to you takes 3 damage"}
      - {name: Howling Rush, range: melee 1, weapon: greataxe, attack: +9 vs AC, hit: 1d12+7 damage, special: "When charging, you can use this power in place of a melee basic attack."}
      - {name: Felling Blow, usage: encounter, range: melee 1, weapon: greataxe, attack: +9 vs AC, hit: "2d12+5 damage, and the target is knocked prone"}
      - {name: Whirling Iron, usage: encounter, range: close burst 1, target: each enemy in the burst, weapon: greataxe, attack: +9 vs AC, hit: 1d12+5 damage}
      - {name: Winter Rage, usage: daily, range: melee 1, keywords: [cold, rage], weapon: greataxe, attack: +9 vs AC, hit: 3d12+5 cold damage, miss: Half damage.}
      - {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: You spend a healing surge and regain 10 hit points.}
  - name: Šakal
    side: party
    level: 4
    aliases: [sorcerer]
    pronouns: he
    shift: 2
    band: 4
    powers:
      - {name: Dagger, range: melee 1, weapon: dagger, basic: true, attack: +5 vs AC, hit: 1d4+1 damage}
      - {name: Spark Dart, range: ranged 10, keywords: [arcane, lightning], basic: true, attack: +7 vs Reflex, hit: 1d8+5 lightning damage}
      - {name: Cinder Spray, range: close blast 3, keywords: [arcane, fire], attack: +7 vs Reflex, hit: 1d8+5 fire damage}
      - {name: Hoarfrost, range: ranged 10, keywords: [arcane, cold], attack: +7 vs Fortitude, hit: "1d6+5 cold damage, and the target is slowed until the end of your next turn"}
      - {name: Thunder Ring, usage: encounter, range: close burst 2, target: each enemy in the burst, keywords: [arcane, thunder], attack: +7 vs Fortitude, hit: "2d6+5 thunder damage, and you push the target 2 squares"}
      - {name: Bitter Fog, usage: daily, range: area burst 1 within 10, keywords: [acid, arcane, zone], attack: +7 vs Fortitude, hit: 1d10+5 acid damage, effect: "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 acid damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists."}
      - {name: Blink Step, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: You teleport 5 squares.}
      - {name: Ward, usage: encounter, action: immediate interrupt, range: personal, trigger: An attack hits you., effect: You gain a +4 power bonus to AC and Reflex until the end of your next turn.}
  - name: Dan
    side: party
    level: 4
    aliases: [bard]
    pronouns: he
    band: 5
    powers:
      - {name: Rapier, range: melee 1, weapon: rapier, basic: true, attack: +7 vs AC, hit: 1d8+2 damage}
      - {name: Cutting Jest, range: ranged 10, keywords: [arcane, psychic], attack: +7 vs Will, hit: "1d6+4 psychic damage, and the target takes a -2 penalty to attack rolls until the end of your next turn"}
      - {name: Leading Thrust, range: melee 1, weapon: rapier, attack: +9 vs AC, hit: "1d8+4 damage, and one ally within 5 squares gains 3 temporary hit points"}
      - {name: Mending Verse, usage: encounter, uses: 2, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [arcane, healing], effect: The target can spend a healing surge and regain 4 extra hit points.}
      - {name: Sour Note, usage: daily, range: ranged 10, keywords: [arcane, thunder], attack: +7 vs Will, hit: "2d8+4 thunder damage, and the target is dazed (save ends)"}
      - {name: Lullaby, usage: daily, range: area burst 1 within 10, target: each enemy in the burst, keywords: [arcane], attack: +7 vs Will, hit: The target is slowed (save ends).}
  - name: Daniel
    side: party
    level: 4
    aliases: [ranger]
    pronouns: he
    band: 6
    powers:
      - {name: Longbow, range: ranged 20/40, weapon: longbow, basic: true, attack: +9 vs AC, hit: 1d10+5 damage}
      - {name: Short Sword, range: melee 1, weapon: short sword, basic: true, attack: +7 vs AC, hit: 1d6+2 damage}
      - {name: Double Shot, range: ranged 20/40, target: one or two creatures, weapon: longbow, attack: "+9 vs AC, two attacks", hit: 1d10+1 damage}
      - {name: Hunter's Eye, action: minor, range: ranged 20, target: one enemy, effect: The target is your quarry until the end of the encounter.}
      - {name: Pinning Arrow, usage: daily, range: ranged 20/40, weapon: longbow, attack: +9 vs AC, hit: "2d10+5 damage, and the target is immobilized (save ends)"}
  - name: Odo
    side: party
    level: 4
    aliases: [monk, halfling]
    pronouns: they
    hp: 40
    damage_taken: 24
    band: 5
    powers:
      - {name: Melee Basic Attack, range: melee 1, weapon: quarterstaff, basic: true, attack: +6 vs AC, hit: 1d8+2 damage}
      - {name: Ranged Basic Attack, range: ranged 10/20, weapon: sling, basic: true, attack: +8 vs AC, hit: 1d6+4 damage}
      - {name: Crane's Kick, range: melee 1, attack: +7 vs Fortitude, hit: "1d10+4 damage, and you push the target 1 square"}
      - {name: Five Winds, range: close burst 1, target: each enemy in the burst, attack: +7 vs Reflex, hit: 1d8+4 damage}
      - {name: Flurry of Palms, action: free, range: melee 1, effect: The target takes 4 damage.}
      - {name: Tumble, usage: encounter, action: move, range: personal, effect: You shift 3 squares.}
  - name: Bandit 1
    side: foes
    level: 3
    pronouns: he
    hp: 40
    band: 4
    powers: &bandit
      - {name: Cutlass, range: melee 1, weapon: cutlass, basic: true, attack: +8 vs AC, hit: 1d8+5 damage}
      - {name: Thrown Knife, range: ranged 5/10, weapon: knife, basic: true, attack: +8 vs AC, hit: 1d4+5 damage}
      - {name: Dirty Trick, usage: encounter, range: melee 1, attack: +6 vs Reflex, hit: "1d8+5 damage, and the target is dazed (save ends)"}
  - {name: Bandit 2, side: foes, level: 3, pronouns: he, hp: 40, damage_taken: 25, band: 4, powers: *bandit}
  - {name: Bridge Guard 1, side: foes, level: 3, role: soldier, band: 3, powers: &guard [{name: Halberd, range: melee 2, weapon: halberd, basic: true, attack: +8 vs AC, hit: 1d10+4 damage}]}
  - {name: Bridge Guard 2, side: foes, level: 3, role: soldier, band: 3, conditions: [dazed], powers: *guard}
  - name: Crossbowman
    count: 2
    side: foes
    level: 3
    role: artillery
    band: 2
    powers:
      - {name: Crossbow, range: ranged 15/30, weapon: crossbow, basic: true, attack: +10 vs AC, hit: 1d8+5 damage}
  - name: River Rat
    count: 10
    side: foes
    level: 2
    role: minion
    band: 4
    powers:
      - {name: Shiv, range: melee 1, weapon: dagger, basic: true, attack: +7 vs AC, hit: 4 damage}
      - {name: Thrown Rock, range: ranged 10, weapon: rock, basic: true, attack: +7 vs AC, hit: 3 damage}
  - name: Moss Troll
    side: foes
    level: 6
    role: brute
    size: large
    band: 4
    powers:
      - {name: Claw, range: melee 2, basic: true, attack: +11 vs AC, hit: 2d6+6 damage}
      - {name: Bog Breath, usage: recharge 5, range: close blast 3, keywords: [poison], attack: +9 vs Fortitude, hit: 2d6+4 poison damage}
  - {name: Mastiff, side: foes, level: 2, band: 5, conditions: [prone], powers: [{name: Bite, range: melee 1, basic: true, attack: +7 vs AC, hit: 1d6+5 damage}]}
  - name: Captain Kal'thas
    side: foes
    level: 7
    role: controller
    rank: elite
    pronouns: she
    band: 3
    powers:
      - {name: Sabre, range: melee 1, weapon: sabre, basic: true, attack: +12 vs AC, hit: 1d8+7 damage}
      - {name: Witch Bolt, range: ranged 10, keywords: [necrotic], basic: true, attack: +10 vs Reflex, hit: 2d6+6 necrotic damage}
start:
  order: [Šakal, Hedda, Moss Troll, Dan, Daniel, Odo]
  adjacent: [[Šakal, Bandit 1], [Šakal, Bandit 2], [Hedda, Moss Troll], [Odo, Mastiff], [Odo, Dan]]
