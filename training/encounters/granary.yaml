# Husk Guard 1 is the only bloodied foe, Yevgenia the only bloodied hero. Rat Piper 2 is slowed.
title: Under the granary
ruleset: distances
width: 5
features: [corner, wall, doorway]
monsters: dm
creatures:
  - name: Dax
    side: party
    level: 9
    aliases: [battlemind, minotaur]
    pronouns: he
    hp: 82
    powers:
      - {name: Morningstar, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: morningstar, basic: true, attack: +14 vs AC, hit: 1d10+7 damage}
      - {name: Iron Thought, usage: at-will, action: standard, range: melee 1, keywords: [psionic, weapon], weapon: morningstar, attack: +14 vs AC, hit: '1d10+7 damage, and you push the target 1 square'}
      - {name: Nagging Doubt, usage: at-will, action: minor, range: close burst 3, keywords: [psionic], target: one or two creatures in the burst, effect: You mark the target.}
      - {name: Gravity Well, usage: encounter, action: standard, range: close burst 1, keywords: [psionic, weapon], weapon: morningstar, attack: +14 vs Fortitude, hit: '1d10+7 damage, and the target is knocked prone', target: each enemy in the burst}
      - {name: Skull Quake, usage: daily, action: standard, range: melee 1, keywords: [psionic, psychic, weapon], weapon: morningstar, attack: +14 vs Will, hit: '3d10+7 psychic damage, and the target is dazed (save ends)'}
      - {name: Payback Pulse, usage: encounter, action: immediate reaction, range: melee 1, keywords: [psionic, force], trigger: An adjacent enemy hits an ally., effect: The target takes 8 force damage.}
  - name: Yevgenia
    side: party
    level: 9
    aliases: [psion, kalashtar]
    pronouns: she
    hp: 57
    damage_taken: 33
    powers:
      - {name: Staff, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: staff, basic: true, attack: +7 vs AC, hit: 1d8+1 damage}
      - {name: Migraine, usage: at-will, action: standard, range: ranged 10, keywords: [psionic, implement, psychic], attack: +12 vs Will, hit: 1d10+7 psychic damage}
      - {name: Unseen Shove, usage: at-will, action: standard, range: ranged 10, keywords: [psionic, force, implement], attack: +12 vs Fortitude, hit: '1d6+7 force damage, and you slide the target 2 squares'}
      - {name: Mass Vertigo, usage: encounter, action: standard, range: area burst 1 within 10, keywords: [psionic, implement, psychic], attack: +12 vs Will, hit: '2d6+7 psychic damage, and the target is knocked prone'}
      - {name: Shard Cyclone, usage: daily, action: standard, range: area burst 1 within 10, keywords: [psionic, force, implement, zone], attack: +12 vs Reflex, hit: 3d6+7 force damage, effect: 'The burst creates a zone until the end of your next turn. As a move action, you can move the zone 5 squares.', sustain: minor}
      - {name: Fold Space, usage: encounter, action: move, range: personal, keywords: [psionic, teleportation], effect: You teleport 5 squares.}
  - name: Hrolf
    side: party
    level: 9
    aliases: [runepriest, dwarf]
    pronouns: he
    hp: 70
    powers:
      - {name: Maul, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: maul, basic: true, attack: +13 vs AC, hit: 2d6+7 damage}
      - {name: Mark of the Anvil, usage: at-will, action: standard, range: melee 1, keywords: [divine, weapon], weapon: maul, attack: +13 vs AC, hit: '2d6+7 damage, and one ally gains a +2 power bonus to AC until the end of your next turn'}
      - {name: Glyph of Knitting, usage: encounter, action: minor, range: close burst 5, keywords: [divine, healing], target: you or one ally in the burst, uses: 2, effect: The target can spend a healing surge and regain 1d6 extra hit points.}
      - {name: Forge Letter, usage: encounter, action: standard, range: close blast 3, keywords: [divine, fire, weapon], weapon: maul, attack: +13 vs Reflex, hit: 2d6+7 fire damage, target: each enemy in the blast}
      - {name: Final Stanza, usage: daily, action: standard, range: melee 1, keywords: [divine, thunder, weapon], weapon: maul, attack: +13 vs AC, hit: 4d6+7 thunder damage, miss: Half damage.}
  - name: Kiri
    side: party
    level: 9
    aliases: [seeker, wilden]
    pronouns: she
    hp: 65
    powers:
      - {name: Greatbow, usage: at-will, action: standard, range: ranged 25/50, keywords: [weapon], weapon: greatbow, basic: true, attack: +14 vs AC, hit: 1d12+7 damage}
      - {name: Skinning Knife, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: knife, basic: true, attack: +10 vs AC, hit: 1d4+2 damage}
      - {name: Wasp Arrow, usage: at-will, action: standard, range: ranged 25/50, keywords: [primal, poison, weapon], weapon: greatbow, attack: +14 vs AC, hit: 1d12+7 poison damage}
      - {name: Rime Shot, usage: at-will, action: standard, range: ranged 25/50, keywords: [primal, cold, weapon], weapon: greatbow, attack: +14 vs AC, hit: '1d12+7 cold damage, and the target is slowed until the end of your next turn'}
      - {name: Splitting Reed, usage: encounter, action: standard, range: ranged 25/50, keywords: [primal, weapon], weapon: greatbow, attack: +14 vs AC, hit: 1d12+7 damage, target: 'one, two or three creatures'}
      - {name: Thunderbird Feather, usage: daily, action: standard, range: area burst 1 within 20, keywords: [primal, lightning, weapon], weapon: greatbow, attack: +14 vs Reflex, hit: 2d12+7 lightning damage, miss: Half damage.}
  - name: Sable
    side: party
    level: 9
    aliases: [assassin, drow]
    pronouns: he
    hp: 56
    powers:
      - {name: Kukri, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: kukri, basic: true, attack: +14 vs AC, hit: 1d6+7 damage}
      - {name: Blowgun, usage: at-will, action: standard, range: ranged 5/10, keywords: [weapon], weapon: blowgun, basic: true, attack: +14 vs AC, hit: 1d4+7 damage}
      - {name: Quiet Cut, usage: at-will, action: standard, range: melee 1, keywords: [shadow, weapon], weapon: kukri, attack: +14 vs AC, hit: 2d6+7 damage}
      - {name: Death's Tally, usage: at-will, action: free, range: ranged 10, keywords: [shadow], effect: Your next hit on the target deals 1d6 extra damage.}
      - {name: Ink Garrote, usage: encounter, action: standard, range: ranged 5, keywords: [shadow, implement], attack: +12 vs Fortitude, hit: '2d8+7 damage, and you pull the target 2 squares'}
      - {name: Closed Casket, usage: daily, action: standard, range: melee 1, keywords: [shadow, necrotic, weapon], weapon: kukri, attack: +14 vs AC, hit: '4d6+7 necrotic damage, and ongoing 5 damage (save ends)'}
      - {name: Mooncap Elixir, usage: daily, action: minor, range: personal, keywords: [healing], aliases: [potion], effect: You spend a healing surge and regain 10 hit points.}
  - name: Husk Guard 1
    side: foes
    level: 9
    role: soldier
    hp: 96
    damage_taken: 60
    powers: &husk-guard
      - {name: Pitchfork, usage: at-will, action: standard, range: melee 2, keywords: [weapon], weapon: pitchfork, basic: true, attack: +16 vs AC, hit: 2d8+8 damage}
  - {name: Husk Guard 2, side: foes, level: 9, role: soldier, hp: 96, powers: *husk-guard}
  - name: Rat Piper 1
    side: foes
    level: 8
    role: artillery
    hp: 68
    powers: &rat-piper
      - {name: Shiv, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: shiv, basic: true, attack: +13 vs AC, hit: 1d6+8 damage}
      - {name: Shrill Note, usage: at-will, action: standard, range: ranged 15, keywords: [thunder], attack: +13 vs Fortitude, hit: 2d6+9 thunder damage}
  - {name: Rat Piper 2, side: foes, level: 8, role: artillery, hp: 68, conditions: [slowed], powers: *rat-piper}
  - name: Giant Weevil 1
    side: foes
    level: 8
    rank: minion
    powers: &giant-weevil
      - {name: Mandibles, usage: at-will, action: standard, range: melee 1, basic: true, attack: +13 vs AC, hit: 8 damage}
  - {name: Giant Weevil 2, side: foes, level: 8, rank: minion, powers: *giant-weevil}
  - {name: Giant Weevil 3, side: foes, level: 8, rank: minion, powers: *giant-weevil}
  - {name: Giant Weevil 4, side: foes, level: 8, rank: minion, powers: *giant-weevil}
  - name: The Miller
    side: foes
    level: 11
    role: brute
    rank: elite
    pronouns: he
    hp: 260
    powers:
      - {name: Millstone, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: millstone, basic: true, attack: +16 vs AC, hit: 3d8+10 damage}
      - {name: Choking Flour, usage: recharge 5, action: standard, range: close burst 2, keywords: [poison], attack: +14 vs Fortitude, hit: '2d8+7 poison damage, and the target is blinded until the end of its next turn'}
  - name: Blight Ooze
    side: foes
    level: 9
    role: lurker
    size: large
    pronouns: it
    hp: 78
    powers:
      - {name: Pseudopod, usage: at-will, action: standard, range: melee 2, keywords: [acid], basic: true, attack: +12 vs Reflex, hit: '2d8+8 acid damage, and the target is grabbed'}
start:
  order: [Sable, Kiri, Rat Piper 1, Rat Piper 2, Dax, The Miller, Yevgenia, Husk Guard 1, Husk Guard 2, Hrolf, Blight Ooze, Giant Weevil 1, Giant Weevil 2, Giant Weevil 3, Giant Weevil 4]
  adjacent: [[Dax, The Miller], [Dax, Husk Guard 1], [Hrolf, Husk Guard 2], [Sable, Blight Ooze], [Yevgenia, Giant Weevil 1], [Yevgenia, Giant Weevil 2]]
  distance: [[Kiri, Rat Piper 1, 6], [Kiri, Rat Piper 2, 11], [Kiri, The Miller, 7], [Hrolf, Yevgenia, 3], [Sable, Rat Piper 1, 4]]
