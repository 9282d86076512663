# A long-running forum thread. Dune Bandit 1 is the only bloodied foe, Brother Ilyas the only bloodied hero.
# Giant Scorpion is slowed; Nahla is prone. Labels are model-labelled.
title: The well at Seven Palms
ruleset: bands
bands: [{name: high dune, difficult: true}, salt flat, {name: ruined shrine, cover: true}, waterhole, {name: palm grove, cover: true}, {name: tents, cover: true}, caravan trail]
start:
  order: [Corvane, Nahla, Brother Ilyas, Quill, Ashka]
  adjacent: [[Corvane, Dune Bandit 1], [Corvane, Dune Bandit 2], [Nahla, Giant Scorpion], [Brother Ilyas, Dune Bandit 3]]
monsters: dm
creatures:
  - {name: Corvane, side: party, level: 5, pronouns: he, aliases: [warden, goliath], hp: 50, band: 4, powers: [
      {name: Greataxe, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: greataxe, keywords: [weapon], hit: "1d12+5 damage"},
      {name: Throwing Hammer, usage: at-will, action: standard, range: ranged 5/10, attack: "+10 vs AC", basic: true, weapon: hammer, keywords: [weapon], hit: "1d6+5 damage"},
      {name: Root Strike, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", weapon: greataxe, keywords: [weapon], hit: "1d12+5 damage, and the target is slowed until the end of your next turn"},
      {name: Quaking Stomp, usage: encounter, action: standard, range: close burst 1, attack: "+8 vs Fortitude", target: each enemy in the burst, keywords: [thunder], hit: "1d12+5 thunder damage, and the target is knocked prone"},
      {name: Mountain's Wrath, usage: daily, action: standard, range: melee 1, attack: "+10 vs AC", weapon: greataxe, keywords: [weapon], hit: "3d12+5 damage"}]}
  - {name: Nahla, side: party, level: 5, pronouns: she, aliases: [rogue, drow], hp: 50, band: 4, conditions: [prone], powers: [
      {name: Short Sword, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: short sword, keywords: [weapon], hit: "1d6+3 damage"},
      {name: Throwing Knife, usage: at-will, action: standard, range: ranged 5/10, attack: "+10 vs AC", basic: true, weapon: knife, keywords: [weapon], hit: "1d4+5 damage"},
      {name: Viper Feint, usage: at-will, action: standard, range: melee 1, attack: "+8 vs Reflex", weapon: short sword, keywords: [weapon], hit: "1d6+6 damage"},
      {name: Hamstring, usage: encounter, action: standard, range: melee 1, attack: "+10 vs AC", weapon: short sword, keywords: [weapon], hit: "2d6+6 damage, and the target is immobilized until the end of your next turn"},
      {name: Sidestep, usage: encounter, action: immediate interrupt, range: personal, effect: "Trigger: an attack hits you. You gain a +4 power bonus to AC until the end of your next turn."},
      {name: Potion of Healing, usage: encounter, action: minor, range: personal, keywords: [healing], effect: "You spend a healing surge and regain 10 hit points."}]}
  - {name: Brother Ilyas, side: party, level: 5, pronouns: he, aliases: [cleric, deva], hp: 50, band: 4, damage_taken: 28, powers: [
      {name: Mace, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: mace, keywords: [weapon], hit: "1d8+2 damage"},
      {name: Noon Ray, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", keywords: [radiant], hit: "1d8+5 radiant damage"},
      {name: Merciful Word, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Searing Hymn, usage: encounter, action: standard, range: close blast 3, attack: "+8 vs Will", target: each enemy in the blast, keywords: [radiant], hit: "2d6+5 radiant damage"},
      {name: Hallowed Ground, usage: daily, action: standard, range: area burst 1 within 10, attack: "+8 vs Will", target: each enemy in the burst, keywords: [radiant, zone], hit: "2d6+5 radiant damage", effect: "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists."}]}
  - {name: Quill, side: party, level: 5, pronouns: they, aliases: [warlock, gnome], hp: 50, band: 5, powers: [
      {name: Dagger, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: dagger, keywords: [weapon], hit: "1d4+1 damage"},
      {name: Star Needle, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Reflex", basic: true, hit: "1d10+5 damage"},
      {name: Baleful Hex, usage: at-will, action: minor, range: ranged 10, effect: "The target is cursed until the end of the encounter. Once per round, you deal 1d6 extra damage to a cursed enemy."},
      {name: Creeping Dread, usage: encounter, action: standard, range: ranged 10, attack: "+8 vs Will", keywords: [psychic], hit: "2d8+5 psychic damage, and the target is dazed until the end of your next turn"},
      {name: Void Door, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: "You teleport 5 squares."},
      {name: Comet Fall, usage: daily, action: standard, range: area burst 2 within 10, attack: "+8 vs Reflex", target: each enemy in the burst, keywords: [fire], hit: "3d6+5 fire damage"}]}
  - {name: Ashka, side: party, level: 5, pronouns: she, aliases: [shaman, shifter], hp: 50, band: 6, powers: [
      {name: Spear, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: spear, keywords: [weapon], hit: "1d8+1 damage"},
      {name: Jackal's Bite, usage: at-will, action: standard, range: ranged 10, attack: "+8 vs Fortitude", hit: "1d10+5 damage"},
      {name: Cool Spring, usage: encounter, action: minor, range: close burst 5, target: you or one ally in the burst, keywords: [healing], effect: "The target can spend a healing surge and regain 1d6 extra hit points."},
      {name: Twin Vultures, usage: encounter, action: standard, range: ranged 10, attack: "+8 vs Reflex", target: one or two creatures, hit: "1d10+5 damage"},
      {name: Sand Devil, usage: daily, action: standard, range: area burst 1 within 10, attack: "+8 vs Fortitude", target: each enemy in the burst, keywords: [zone], hit: "2d6+5 damage", effect: "The burst creates a zone until the end of your next turn. A creature that starts its turn in the zone takes 5 damage. As a move action, you can move the zone 4 squares. Sustain minor: the zone persists."}]}
  - {name: Dune Bandit 1, side: foes, level: 5, pronouns: he, hp: 50, band: 4, damage_taken: 30, powers: [
      {name: Scimitar, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: scimitar, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Dirty Trick, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Reflex", hit: "1d8+3 damage, and the target is blinded until the end of your next turn"}]}
  - {name: Dune Bandit 2, side: foes, level: 5, pronouns: he, hp: 50, band: 4, powers: [
      {name: Scimitar, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: scimitar, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Dirty Trick, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Reflex", hit: "1d8+3 damage, and the target is blinded until the end of your next turn"}]}
  - {name: Dune Bandit 3, side: foes, level: 5, pronouns: he, hp: 50, band: 4, powers: [
      {name: Scimitar, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, weapon: scimitar, keywords: [weapon], hit: "1d8+6 damage"},
      {name: Dirty Trick, usage: encounter, action: standard, range: melee 1, attack: "+8 vs Reflex", hit: "1d8+3 damage, and the target is blinded until the end of your next turn"}]}
  - {name: Camel Lancer 1, side: foes, level: 5, pronouns: she, hp: 50, band: 2, powers: [
      {name: Lance, usage: at-will, action: standard, range: melee 2, attack: "+10 vs AC", basic: true, weapon: lance, keywords: [weapon], hit: "1d10+6 damage"},
      {name: Javelin, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: javelin, keywords: [weapon], hit: "1d6+6 damage"}]}
  - {name: Camel Lancer 2, side: foes, level: 5, pronouns: she, hp: 50, band: 2, powers: [
      {name: Lance, usage: at-will, action: standard, range: melee 2, attack: "+10 vs AC", basic: true, weapon: lance, keywords: [weapon], hit: "1d10+6 damage"},
      {name: Javelin, usage: at-will, action: standard, range: ranged 10/20, attack: "+10 vs AC", basic: true, weapon: javelin, keywords: [weapon], hit: "1d6+6 damage"}]}
  - {name: Giant Scorpion, side: foes, level: 5, pronouns: it, hp: 50, band: 4, size: large, conditions: [slowed], powers: [
      {name: Pincer, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "1d10+6 damage"},
      {name: Tail Sting, usage: recharge 5, action: standard, range: melee 2, attack: "+8 vs Fortitude", keywords: [poison], hit: "2d6+4 poison damage"}]}
  - {name: Dust Mephit 1, side: foes, level: 5, pronouns: it, band: 3, role: minion, powers: [
      {name: Scratch, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "5 damage"}]}
  - {name: Dust Mephit 2, side: foes, level: 5, pronouns: it, band: 3, role: minion, powers: [
      {name: Scratch, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "5 damage"}]}
  - {name: Dust Mephit 3, side: foes, level: 5, pronouns: it, band: 3, role: minion, powers: [
      {name: Scratch, usage: at-will, action: standard, range: melee 1, attack: "+10 vs AC", basic: true, hit: "5 damage"}]}
  - {name: Vizier Zafir, side: foes, level: 5, pronouns: he, aliases: [sorcerer], hp: 50, band: 1, role: controller, powers: [
      {name: Glass Shard, usage: at-will, action: standard, range: ranged 20, attack: "+8 vs Reflex", basic: true, hit: "2d6+5 damage"},
      {name: Scouring Wind, usage: recharge 5, action: standard, range: close blast 5, attack: "+8 vs Fortitude", target: each enemy in the blast, hit: "2d6+4 damage, and you push the target 2 squares"},
      {name: Mirage Step, usage: encounter, action: move, range: personal, keywords: [teleportation], effect: "You teleport 5 squares."}]}
