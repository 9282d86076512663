# Glass Sentry 2 is the only bloodied foe, Wick the only bloodied hero. Star Cultist 3 is dazed.
title: The stopped observatory
ruleset: distances
width: 8
features: [corner, wall, doorway]
monsters: dm
creatures:
  - name: Ilvane
    side: party
    level: 7
    aliases: [swordmage, genasi]
    pronouns: she
    hp: 66
    powers:
      - {name: Broadsword, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: broadsword, basic: true, attack: +12 vs AC, hit: 1d10+6 damage}
      - {name: Ember Edge, usage: at-will, action: standard, range: melee 1, keywords: [arcane, fire, weapon], weapon: broadsword, attack: +12 vs AC, hit: '1d10+6 fire damage, and another enemy adjacent to the target takes 3 fire damage'}
      - {name: Ring of Razors, usage: at-will, action: standard, range: close burst 1, keywords: [arcane, force, implement], attack: +10 vs Reflex, hit: 1d6+6 force damage, target: each enemy in the burst}
      - {name: Warding Sigil, usage: at-will, action: minor, range: close burst 2, keywords: [arcane], target: one creature in the burst, effect: You mark the target.}
      - {name: Tether Bolt, usage: encounter, action: standard, range: ranged 5, keywords: [arcane, implement, lightning], attack: +10 vs Fortitude, hit: '2d6+6 lightning damage, and you pull the target 3 squares'}
      - {name: Winter's Verdict, usage: daily, action: standard, range: melee 1, keywords: [arcane, cold, weapon], weapon: broadsword, attack: +12 vs AC, hit: '2d10+6 cold damage, and the target is immobilized (save ends)', miss: Half damage.}
      - {name: Sidelong Door, usage: encounter, action: move, range: personal, keywords: [arcane, teleportation], effect: You teleport 3 squares.}
  - name: Old Bartok
    side: party
    level: 7
    aliases: [shaman, dwarf]
    pronouns: he
    hp: 58
    powers:
      - {name: Spear, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: spear, basic: true, attack: +7 vs AC, hit: 1d8+2 damage}
      - {name: Badger's Bite, usage: at-will, action: standard, range: ranged 5, keywords: [primal, implement], attack: +10 vs Fortitude, hit: 1d10+6 damage}
      - {name: Ancestor's Nudge, usage: at-will, action: standard, range: ranged 5, keywords: [primal, implement, psychic], attack: +10 vs Will, hit: '1d6+6 psychic damage, and one ally gains 3 temporary hit points'}
      - {name: Mending Smoke, usage: encounter, action: minor, range: close burst 5, keywords: [primal, healing], target: you or one ally in the burst, uses: 2, effect: The target can spend a healing surge and regain 2d6 extra hit points.}
      - {name: Stampede of Elk, usage: encounter, action: standard, range: close blast 5, keywords: [primal, implement], attack: +10 vs Fortitude, hit: '1d10+6 damage, and the target is knocked prone', target: each enemy in the blast}
      - {name: Peat Fog, usage: daily, action: standard, range: area burst 2 within 10, keywords: [primal, implement, poison, zone], attack: +10 vs Fortitude, hit: 2d6+6 poison damage, effect: 'The burst creates a zone until the end of your next turn. As a move action, you can move the zone 4 squares.', sustain: minor}
  - name: Sister Jun
    side: party
    level: 7
    aliases: [monk, githzerai]
    pronouns: she
    hp: 55
    powers:
      - {name: Unarmed Strike, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: fist, basic: true, attack: +9 vs AC, hit: 1d8+3 damage}
      - {name: Shuriken, usage: at-will, action: standard, range: ranged 6/12, keywords: [weapon], weapon: shuriken, basic: true, attack: +12 vs AC, hit: 1d4+6 damage}
      - {name: Heron Kick, usage: at-will, action: standard, range: melee 1, keywords: [psionic, implement], attack: +10 vs Fortitude, hit: '1d10+6 damage, and you push the target 1 square'}
      - {name: Falling Leaves, usage: at-will, action: standard, range: close burst 1, keywords: [psionic, implement], attack: +10 vs Reflex, hit: 1d8+6 damage, target: each enemy in the burst}
      - {name: Echo Palm, usage: at-will, action: free, range: melee 1, keywords: [psionic], trigger: You hit with an attack during your turn., effect: The target takes 5 damage.}
      - {name: Temple Bell, usage: encounter, action: standard, range: melee 1, keywords: [psionic, implement, thunder], attack: +10 vs Fortitude, hit: '2d10+6 thunder damage, and the target is dazed until the end of your next turn'}
      - {name: Nine Rivers Fist, usage: daily, action: standard, range: melee 1, keywords: [psionic, implement], attack: +10 vs Reflex, hit: 3d10+6 damage, miss: Half damage.}
  - name: Wick
    side: party
    level: 7
    aliases: [rogue, gnome]
    pronouns: they
    hp: 54
    damage_taken: 31
    powers:
      - {name: Short Sword, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: short sword, basic: true, attack: +9 vs AC, hit: 1d6+2 damage}
      - {name: Hand Crossbow, usage: at-will, action: standard, range: ranged 10/20, keywords: [weapon], weapon: hand crossbow, basic: true, attack: +12 vs AC, hit: 1d6+6 damage}
      - {name: Kidney Jab, usage: at-will, action: standard, range: melee 1, keywords: [martial, weapon], weapon: short sword, attack: +13 vs Reflex, hit: 1d6+6 damage}
      - {name: Cheap Shot, usage: at-will, action: standard, range: ranged 10/20, keywords: [martial, weapon], weapon: hand crossbow, attack: +12 vs AC, hit: 1d6+9 damage}
      - {name: Hamstring Two-Step, usage: encounter, action: standard, range: melee 1, keywords: [martial, weapon], weapon: short sword, attack: +13 vs AC, hit: '2d6+6 damage, and the target is slowed until the end of your next turn'}
      - {name: Lights Out, usage: daily, action: standard, range: melee 1, keywords: [martial, weapon], weapon: short sword, attack: +13 vs Fortitude, hit: '3d6+6 damage, and the target is blinded (save ends)'}
      - {name: Not the Face, usage: encounter, action: immediate interrupt, range: personal, keywords: [martial], trigger: An attack hits you., effect: You gain a +4 bonus to all defenses against the attack.}
      - {name: Plum Cordial, usage: daily, action: minor, range: personal, keywords: [healing], aliases: [potion], effect: You spend a healing surge and regain 10 hit points.}
  - name: Ezekar
    side: party
    level: 7
    aliases: [invoker, deva]
    pronouns: he
    hp: 50
    powers:
      - {name: Staff, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: staff, basic: true, attack: +6 vs AC, hit: 1d8+1 damage}
      - {name: Noon Ray, usage: at-will, action: standard, range: ranged 10, keywords: [divine, implement, radiant], basic: true, attack: +10 vs Reflex, hit: 1d8+6 radiant damage}
      - {name: Forked Decree, usage: at-will, action: standard, range: ranged 10, keywords: [divine, implement, lightning], attack: +10 vs Reflex, hit: 1d6+6 lightning damage, target: one or two creatures}
      - {name: Voice of the Mountain, usage: encounter, action: standard, range: close blast 3, keywords: [divine, implement, thunder], attack: +10 vs Fortitude, hit: '2d6+6 thunder damage, and you push the target 2 squares'}
      - {name: Pillar of Ash, usage: daily, action: standard, range: area burst 1 within 10, keywords: [divine, fire, implement], attack: +10 vs Reflex, hit: '3d6+6 fire damage, and ongoing 5 fire damage (save ends)', miss: Half damage.}
  - name: Glass Sentry 1
    side: foes
    level: 7
    role: soldier
    hp: 80
    pronouns: it
    powers: &glass-sentry
      - {name: Halberd, usage: at-will, action: standard, range: melee 2, keywords: [weapon], weapon: halberd, basic: true, attack: +14 vs AC, hit: 2d6+8 damage}
      - {name: Prism Flash, usage: encounter, action: standard, range: close burst 1, keywords: [radiant], attack: +10 vs Will, hit: '1d8+6 radiant damage, and the target is dazed until the end of its next turn'}
  - {name: Glass Sentry 2, side: foes, level: 7, role: soldier, hp: 80, pronouns: it, damage_taken: 47, powers: *glass-sentry}
  - name: Star Cultist 1
    side: foes
    level: 6
    role: skirmisher
    hp: 68
    powers: &star-cultist
      - {name: Sickle, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: sickle, basic: true, attack: +11 vs AC, hit: 2d6+7 damage}
      - {name: Sling, usage: at-will, action: standard, range: ranged 10/20, keywords: [weapon], weapon: sling, basic: true, attack: +11 vs AC, hit: 1d8+7 damage}
  - {name: Star Cultist 2, side: foes, level: 6, role: skirmisher, hp: 68, powers: *star-cultist}
  - {name: Star Cultist 3, side: foes, level: 6, role: skirmisher, hp: 68, conditions: [dazed], powers: *star-cultist}
  - name: Void Moth 1
    side: foes
    level: 6
    rank: minion
    powers: &void-moth
      - {name: Wing Dust, usage: at-will, action: standard, range: melee 1, keywords: [necrotic], basic: true, attack: +9 vs Fortitude, hit: 7 necrotic damage}
  - {name: Void Moth 2, side: foes, level: 6, rank: minion, powers: *void-moth}
  - {name: Void Moth 3, side: foes, level: 6, rank: minion, powers: *void-moth}
  - {name: Void Moth 4, side: foes, level: 6, rank: minion, powers: *void-moth}
  - name: Astronomer Quill
    side: foes
    level: 8
    role: artillery
    rank: elite
    pronouns: he
    hp: 136
    powers:
      - {name: Brass Rod, usage: at-will, action: standard, range: melee 1, keywords: [weapon], weapon: rod, basic: true, attack: +13 vs AC, hit: 1d8+7 damage}
      - {name: Cold Starlight, usage: at-will, action: standard, range: ranged 20, keywords: [cold], attack: +13 vs Reflex, hit: 2d6+9 cold damage}
      - {name: Meteor Seed, usage: recharge 5, action: standard, range: area burst 1 within 10, keywords: [fire], attack: +13 vs Reflex, hit: 3d6+8 fire damage}
  - name: Orrery Hound
    side: foes
    level: 7
    role: brute
    size: large
    pronouns: it
    hp: 96
    powers:
      - {name: Bite, usage: at-will, action: standard, range: melee 1, basic: true, attack: +12 vs AC, hit: '2d10+8 damage, and the target is grabbed'}
      - {name: Grinding Howl, usage: recharge 5, action: standard, range: close blast 3, keywords: [thunder], attack: +10 vs Fortitude, hit: 2d8+6 thunder damage}
start:
  order: [Sister Jun, Wick, Orrery Hound, Ilvane, Star Cultist 1, Star Cultist 2, Star Cultist 3, Ezekar, Glass Sentry 1, Glass Sentry 2, Old Bartok, Astronomer Quill, Void Moth 1, Void Moth 2, Void Moth 3, Void Moth 4]
  adjacent: [[Ilvane, Glass Sentry 1], [Ilvane, Glass Sentry 2], [Wick, Orrery Hound], [Sister Jun, Star Cultist 1], [Sister Jun, Star Cultist 2], [Ezekar, Void Moth 1]]
  distance: [[Ezekar, Astronomer Quill, 9], [Ilvane, Astronomer Quill, 6], [Old Bartok, Wick, 3], [Old Bartok, Star Cultist 3, 4], [Sister Jun, Void Moth 2, 4]]
