# Kiln Bandit 2 is the only bloodied foe, Dame Petra the only bloodied hero. Slag Hound 1 is prone.
title: Ambush at the lime kilns
ruleset: bands
bands:
  - {name: pine woods, cover: true}
  - {name: creek, difficult: true}
  - cart track
  - {name: kilns, cover: true}
  - {name: rubble slope, difficult: true}
  - ledge
monsters: dm
creatures:
  - name: Dame Petra
    side: party
    level: 6
    aliases: [paladin, dragonborn]
    pronouns: she
    hp: 62
    damage_taken: 35
    band: 3
    powers:
      - {name: Flail, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: flail, basic: true, attack: +11 vs AC, hit: 1d10+6 damage}
      - {name: Oathbound Blow, usage: at-will, action: standard, range: melee 1, keywords: [divine, radiant, weapon], weapon: flail, attack: +11 vs AC, hit: 1d10+6 radiant damage}
      - {name: Call to Account, usage: at-will, action: minor, range: close burst 5, keywords: [divine], target: one creature in the burst, effect: You mark the target.}
      - {name: Kindly Touch, usage: daily, action: minor, range: melee 1, keywords: [divine, healing], uses: 3, effect: The target regains hit points as if it had spent a healing surge.}
      - {name: Furnace Breath, usage: encounter, action: minor, range: close blast 3, keywords: [fire], attack: +8 vs Reflex, hit: 1d6+3 fire damage}
      - {name: Gavel of Heaven, usage: encounter, action: standard, range: melee 1, keywords: [divine, thunder, weapon], weapon: flail, attack: +11 vs AC, hit: '2d10+6 thunder damage, and the target is knocked prone'}
      - {name: Last Sunrise, usage: daily, action: standard, range: melee 1, keywords: [divine, radiant, weapon], weapon: flail, attack: +11 vs AC, hit: 3d10+6 radiant damage, miss: Half damage.}
  - name: Moss
    side: party
    level: 6
    aliases: [druid, shifter]
    pronouns: they
    hp: 51
    band: 2
    powers:
      - {name: Club, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: club, basic: true, attack: +6 vs AC, hit: 1d6+1 damage}
      - {name: Nettle Dart, usage: at-will, action: standard, range: ranged 10, keywords: [primal, implement, poison], attack: +9 vs Fortitude, hit: 1d8+6 poison damage}
      - {name: Lynx Maul, usage: at-will, action: standard, range: melee 1, keywords: [primal, implement], attack: +9 vs Reflex, hit: '1d8+6 damage, and the target is slowed until the end of your next turn'}
      - {name: Sleet Squall, usage: encounter, action: standard, range: area burst 1 within 10, keywords: [primal, cold, implement], attack: +9 vs Fortitude, hit: 2d6+6 cold damage}
      - {name: Hungry Briars, usage: daily, action: standard, range: area burst 2 within 10, keywords: [primal, implement, zone], attack: +9 vs Reflex, hit: '1d10+6 damage, and the target is immobilized (save ends)', effect: The burst creates a zone until the end of your next turn., sustain: minor}
  - name: Tamsin
    side: party
    level: 6
    aliases: [ranger, elf]
    pronouns: she
    hp: 50
    band: 1
    powers:
      - {name: Longbow, usage: at-will, action: standard, range: ranged 20/40, keywords: [weapon], weapon: longbow, basic: true, attack: +11 vs AC, hit: 1d10+6 damage}
      - {name: Hatchet, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: hatchet, basic: true, attack: +8 vs AC, hit: 1d6+3 damage}
      - {name: Double Nock, usage: at-will, action: standard, range: ranged 20/40, keywords: [martial, weapon], weapon: longbow, attack: '+11 vs AC, two attacks', hit: 1d10+2 damage, target: one or two creatures}
      - {name: Chosen Prey, usage: at-will, action: minor, range: ranged 20, effect: 'Once per round, you deal 1d6 extra damage to the target.'}
      - {name: Boot Nailer, usage: encounter, action: standard, range: ranged 20/40, keywords: [martial, weapon], weapon: longbow, attack: +11 vs AC, hit: '2d10+6 damage, and the target is immobilized until the end of your next turn'}
      - {name: Heartwood Arrow, usage: daily, action: standard, range: ranged 20/40, keywords: [martial, weapon], weapon: longbow, attack: +11 vs AC, hit: 3d10+6 damage, miss: Half damage.}
  - name: Cobb
    side: party
    level: 6
    aliases: [artificer, warforged]
    pronouns: he
    hp: 53
    band: 3
    powers:
      - {name: Wrench, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: wrench, basic: true, attack: +8 vs AC, hit: 1d8+3 damage}
      - {name: Crossbow, usage: at-will, action: standard, range: ranged 15/30, keywords: [weapon], weapon: crossbow, basic: true, attack: +8 vs AC, hit: 1d8+3 damage}
      - {name: Static Rivet, usage: at-will, action: standard, range: ranged 10, keywords: [arcane, implement, lightning], attack: +9 vs Reflex, hit: 1d8+6 lightning damage}
      - {name: Quick Patch, usage: encounter, action: minor, range: close burst 5, keywords: [arcane, healing], target: you or one ally in the burst, uses: 2, effect: The target can spend a healing surge and regain 4 extra hit points.}
      - {name: Vitriol Flask, usage: encounter, action: standard, range: area burst 1 within 10, keywords: [acid, arcane, implement], attack: +9 vs Reflex, hit: 2d6+6 acid damage}
      - {name: Boiler Burst, usage: daily, action: standard, range: close burst 2, keywords: [arcane, fire, implement], attack: +9 vs Fortitude, hit: 3d6+6 fire damage, target: each enemy in the burst}
  - name: Lucian
    side: party
    level: 6
    aliases: [warlock]
    pronouns: he
    hp: 52
    band: 4
    powers:
      - {name: Knife, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: knife, basic: true, attack: +7 vs AC, hit: 1d4+1 damage}
      - {name: Gloom Bolt, usage: at-will, action: standard, range: ranged 10, keywords: [arcane, implement, necrotic], basic: true, attack: +9 vs Reflex, hit: 1d10+6 necrotic damage}
      - {name: Black Ledger, usage: at-will, action: minor, range: ranged 10, keywords: [arcane], aliases: [curse], effect: 'Once per round, you deal 1d6 extra damage to the target.'}
      - {name: Whispered Debt, usage: encounter, action: standard, range: ranged 10, keywords: [arcane, implement, psychic], attack: +9 vs Will, hit: '2d8+6 psychic damage, and the target is dazed until the end of your next turn'}
      - {name: Crown of Worms, usage: daily, action: standard, range: ranged 10, keywords: [arcane, implement], attack: +9 vs Fortitude, hit: '3d8+6 damage, and ongoing 5 damage (save ends)'}
      - {name: Candle Step, usage: encounter, action: move, range: personal, keywords: [arcane, teleportation], effect: You teleport 4 squares.}
      - {name: Bitter Draught, usage: daily, action: minor, range: personal, keywords: [healing], aliases: [potion], effect: You spend a healing surge and regain 10 hit points.}
  - name: Kiln Bandit 1
    side: foes
    level: 5
    role: skirmisher
    hp: 62
    band: 3
    powers: &kiln-bandit
      - {name: Pick, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: pick, basic: true, attack: +10 vs AC, hit: 2d6+6 damage}
  - {name: Kiln Bandit 2, side: foes, level: 5, role: skirmisher, hp: 62, band: 3, damage_taken: 40, powers: *kiln-bandit}
  - {name: Kiln Bandit 3, side: foes, level: 5, role: skirmisher, hp: 62, band: 4, powers: *kiln-bandit}
  - name: Goblin Slinger 1
    side: foes
    level: 5
    role: artillery
    hp: 48
    band: 5
    powers: &goblin-slinger
      - {name: Sling, usage: at-will, action: standard, range: ranged 10/20, keywords: [weapon], weapon: sling, basic: true, attack: +12 vs AC, hit: 1d8+8 damage}
      - {name: Quicklime Pot, usage: encounter, action: standard, range: area burst 1 within 10, keywords: [acid], attack: +10 vs Reflex, hit: 2d6+4 acid damage}
  - {name: Goblin Slinger 2, side: foes, level: 5, role: artillery, hp: 48, band: 6, powers: *goblin-slinger}
  - name: Slag Hound 1
    side: foes
    level: 5
    role: brute
    hp: 74
    band: 3
    conditions: [prone]
    powers: &slag-hound
      - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +10 vs AC, hit: 2d8+7 damage}
  - {name: Slag Hound 2, side: foes, level: 5, role: brute, hp: 74, band: 2, powers: *slag-hound}
  - name: Chalk Giant
    side: foes
    level: 8
    role: brute
    rank: elite
    size: large
    pronouns: he
    hp: 200
    band: 4
    powers:
      - {name: Maul, usage: at-will, action: standard, range: melee 2, keywords: [weapon], weapon: maul, basic: true, attack: +13 vs AC, hit: 3d8+7 damage}
      - {name: Hurled Boulder, usage: at-will, action: standard, range: ranged 15, attack: +13 vs AC, hit: 2d8+8 damage}
  - name: Nan Hemlock
    side: foes
    level: 7
    role: controller
    aliases: [witch]
    pronouns: she
    hp: 78
    band: 6
    powers:
      - {name: Ladle, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: ladle, basic: true, attack: +12 vs AC, hit: 1d8+7 damage}
      - {name: Sour Look, usage: at-will, action: standard, range: ranged 10, keywords: [psychic], attack: +10 vs Will, hit: '2d6+6 psychic damage, and the target is weakened (save ends)'}
start:
  order: [Tamsin, Lucian, Kiln Bandit 1, Kiln Bandit 2, Kiln Bandit 3, Dame Petra, Chalk Giant, Moss, Goblin Slinger 1, Goblin Slinger 2, Cobb, Slag Hound 1, Slag Hound 2, Nan Hemlock]
  adjacent: [[Dame Petra, Kiln Bandit 1], [Dame Petra, Kiln Bandit 2], [Cobb, Slag Hound 1], [Moss, Slag Hound 2], [Lucian, Kiln Bandit 3]]
