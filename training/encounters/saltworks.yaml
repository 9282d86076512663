# Brine Cutthroat 3 is the only bloodied foe, Grum the only bloodied hero. Harpooner 2 is prone.
title: Low tide at the saltworks
ruleset: bands
bands:
  - {name: tide flats, difficult: true}
  - boardwalk
  - {name: drying sheds, cover: true}
  - salt pans
  - {name: windmill, cover: true}
  - sea wall
monsters: dm
creatures:
  - name: Orsolya
    side: party
    level: 4
    aliases: [warden, goliath]
    pronouns: she
    hp: 56
    band: 4
    powers:
      - {name: Warhammer, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: warhammer, basic: true, attack: +9 vs AC, hit: 1d10+5 damage}
      - {name: Throwing Hammer, usage: at-will, action: standard, range: ranged 5/10, keywords: [weapon], weapon: throwing hammer, basic: true, attack: +8 vs AC, hit: 1d6+4 damage}
      - {name: Rootbind Blow, usage: at-will, action: standard, range: melee 1, keywords: [primal, weapon], weapon: warhammer, attack: +9 vs AC, hit: '1d10+5 damage, and the target is slowed until the end of your next turn'}
      - {name: Granite Swing, usage: at-will, action: standard, range: melee 1, keywords: [primal, weapon], weapon: warhammer, attack: +9 vs AC, hit: '1d10+5 damage, and you gain 3 temporary hit points'}
      - {name: Rockslide Stomp, usage: encounter, action: standard, range: close burst 1, keywords: [primal, weapon], weapon: warhammer, attack: +9 vs Fortitude, hit: '1d10+5 damage, and the target is knocked prone', target: each enemy in the burst}
      - {name: Wrath of the Old Oak, usage: daily, action: standard, range: melee 1, keywords: [primal, weapon], weapon: warhammer, attack: +9 vs AC, hit: '3d10+5 damage, and the target is immobilized (save ends)', miss: Half damage.}
      - {name: Bramble Rebuke, usage: at-will, action: immediate interrupt, range: melee 1, keywords: [primal, weapon], weapon: warhammer, attack: +9 vs Fortitude, hit: 1d10+5 damage, trigger: An enemy marked by you makes an attack that does not include you.}
  - name: Fenwick
    side: party
    level: 4
    aliases: [bard, half-elf]
    pronouns: he
    hp: 40
    band: 3
    powers:
      - {name: Rapier, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: rapier, basic: true, attack: +7 vs AC, hit: 1d8+2 damage}
      - {name: Shortbow, usage: at-will, action: standard, range: ranged 15/30, keywords: [weapon], weapon: shortbow, basic: true, attack: +6 vs AC, hit: 1d8+2 damage}
      - {name: Cutting Limerick, usage: at-will, action: standard, range: ranged 10, keywords: [arcane, implement, psychic], attack: +7 vs Will, hit: '1d6+5 psychic damage, and the target takes a -2 penalty to attack rolls until the end of your next turn'}
      - {name: Dancing Cue, usage: at-will, action: standard, range: melee 1, keywords: [arcane, weapon], weapon: rapier, attack: +10 vs AC, hit: '1d8+5 damage, and one ally can shift 1 square'}
      - {name: Rallying Verse, usage: encounter, action: minor, range: close burst 5, keywords: [arcane, healing], target: you or one ally in the burst, uses: 2, effect: The target can spend a healing surge and regain 4 extra hit points.}
      - {name: Shattering Note, usage: encounter, action: standard, range: close blast 3, keywords: [arcane, implement, thunder], attack: +7 vs Fortitude, hit: '2d6+5 thunder damage, and you push the target 2 squares'}
      - {name: Dirge of Lead, usage: daily, action: standard, range: area burst 1 within 10, keywords: [arcane, implement, zone], attack: +7 vs Will, hit: '2d6+5 damage, and the target is slowed (save ends)', effect: 'The burst creates a zone until the end of your next turn. As a move action, you can move the zone 3 squares.', sustain: minor}
  - name: Zhaleh
    side: party
    level: 4
    aliases: [sorcerer, tiefling]
    pronouns: she
    hp: 39
    band: 2
    powers:
      - {name: Dagger, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: dagger, basic: true, attack: +6 vs AC, hit: 1d4+1 damage}
      - {name: Spark Lash, usage: at-will, action: standard, range: ranged 10, keywords: [arcane, implement, lightning], attack: +8 vs Reflex, hit: 1d8+8 lightning damage}
      - {name: Cinder Fan, usage: at-will, action: standard, range: close blast 3, keywords: [arcane, fire, implement], attack: +8 vs Reflex, hit: 1d8+8 fire damage}
      - {name: Hailstone Burst, usage: encounter, action: standard, range: area burst 1 within 10, keywords: [arcane, cold, implement], attack: +8 vs Fortitude, hit: 2d6+8 cold damage}
      - {name: Caustic Comet, usage: daily, action: standard, range: ranged 20, keywords: [acid, arcane, implement], attack: +8 vs Reflex, hit: '3d10+8 acid damage, and ongoing 5 acid damage (save ends)', miss: Half damage.}
      - {name: Smoke Hop, usage: encounter, action: move, range: personal, keywords: [arcane, teleportation], effect: You teleport 4 squares.}
  - name: Grum
    side: party
    level: 4
    aliases: [barbarian, half-orc]
    pronouns: he
    hp: 50
    damage_taken: 29
    band: 4
    powers:
      - {name: Greataxe, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: greataxe, basic: true, attack: +9 vs AC, hit: 1d12+5 damage}
      - {name: Javelin, usage: at-will, action: standard, range: ranged 10/20, keywords: [weapon], weapon: javelin, basic: true, attack: +8 vs AC, hit: 1d6+4 damage}
      - {name: Bone Splitter, usage: at-will, action: standard, range: melee 1, keywords: [primal, weapon], weapon: greataxe, attack: +9 vs AC, hit: 1d12+1d8+5 damage}
      - {name: Headlong Hew, usage: at-will, action: standard, range: melee 1, keywords: [primal, weapon], weapon: greataxe, attack: +9 vs AC, hit: 1d12+1d6+5 damage, special: 'When charging, you can use this power in place of a melee basic attack.'}
      - {name: Red Whirl, usage: encounter, action: standard, range: close burst 1, keywords: [primal, weapon], weapon: greataxe, attack: +9 vs AC, hit: 1d12+5 damage, target: each enemy in the burst}
      - {name: Mad Boar Rage, usage: daily, action: standard, range: melee 1, keywords: [primal, rage, weapon], weapon: greataxe, attack: +9 vs AC, hit: 3d12+5 damage, miss: Half damage.}
      - {name: Kelp Tonic, usage: daily, action: minor, range: personal, keywords: [healing], aliases: [potion], effect: You spend a healing surge and regain 10 hit points.}
  - name: Brine Cutthroat 1
    side: foes
    level: 3
    role: skirmisher
    hp: 46
    band: 4
    powers: &brine-cutthroat
      - {name: Cutlass, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: cutlass, basic: true, attack: +8 vs AC, hit: 1d8+6 damage}
      - {name: Salt in the Eyes, usage: encounter, action: standard, range: melee 1, attack: +6 vs Reflex, hit: The target is blinded until the end of its next turn.}
  - {name: Brine Cutthroat 2, side: foes, level: 3, role: skirmisher, hp: 46, band: 3, powers: *brine-cutthroat}
  - {name: Brine Cutthroat 3, side: foes, level: 3, role: skirmisher, hp: 46, band: 4, damage_taken: 30, powers: *brine-cutthroat}
  - name: Harpooner 1
    side: foes
    level: 3
    role: artillery
    hp: 38
    band: 5
    powers: &harpooner
      - {name: Gaff, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: gaff, basic: true, attack: +8 vs AC, hit: 1d6+4 damage}
      - {name: Harpoon, usage: at-will, action: standard, range: ranged 10/20, keywords: [weapon], weapon: harpoon, basic: true, attack: +10 vs AC, hit: '1d10+5 damage, and you pull the target 2 squares'}
  - {name: Harpooner 2, side: foes, level: 3, role: artillery, hp: 38, band: 6, conditions: [prone], powers: *harpooner}
  - name: Mud Crab 1
    side: foes
    level: 3
    rank: minion
    band: 2
    powers: &mud-crab
      - {name: Pinch, usage: at-will, action: standard, range: melee 1, basic: true, attack: +8 vs AC, hit: 5 damage}
  - {name: Mud Crab 2, side: foes, level: 3, rank: minion, band: 1, powers: *mud-crab}
  - {name: Mud Crab 3, side: foes, level: 3, rank: minion, band: 1, powers: *mud-crab}
  - name: Reef Troll
    side: foes
    level: 5
    role: brute
    size: large
    hp: 78
    band: 4
    powers:
      - {name: Claw, usage: at-will, action: standard, range: melee 2, basic: true, attack: +10 vs AC, hit: 2d6+8 damage}
      - {name: Bilge Spew, usage: recharge 5, action: standard, range: close blast 3, keywords: [poison], attack: +8 vs Fortitude, hit: 2d6+5 poison damage}
  - name: Captain Ysolde Marl
    side: foes
    level: 5
    role: controller
    rank: elite
    pronouns: she
    hp: 120
    band: 6
    powers:
      - {name: Sabre, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: sabre, basic: true, attack: +10 vs AC, hit: 1d8+8 damage}
      - {name: Drowning Stare, usage: at-will, action: standard, range: ranged 10, keywords: [psychic], attack: +8 vs Will, hit: '1d10+6 psychic damage, and the target is dazed (save ends)'}
      - {name: Rogue Wave, usage: recharge 5, action: standard, range: area burst 2 within 10, keywords: [cold], attack: +8 vs Fortitude, hit: '2d6+5 cold damage, and the target is knocked prone'}
start:
  order: [Grum, Brine Cutthroat 1, Brine Cutthroat 2, Brine Cutthroat 3, Zhaleh, Reef Troll, Orsolya, Harpooner 1, Harpooner 2, Fenwick, Captain Ysolde Marl, Mud Crab 1, Mud Crab 2, Mud Crab 3]
  adjacent: [[Orsolya, Reef Troll], [Orsolya, Brine Cutthroat 1], [Grum, Brine Cutthroat 3], [Grum, Reef Troll], [Fenwick, Brine Cutthroat 2], [Zhaleh, Mud Crab 1]]
