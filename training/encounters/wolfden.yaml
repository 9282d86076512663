# A Distances fight whose names are everyday words, or lie inside each other.
title: The wolf den
ruleset: distances
features: [corner, wall, doorway]
creatures:
  - name: Will
    side: party
    level: 2
    pronouns: he
    powers:
      - {name: Spear, range: melee 1, weapon: spear, basic: true, attack: +7 vs AC, hit: 1d8+4 damage}
      - {name: Stand Fast, usage: encounter, action: minor, range: personal, effect: You gain 5 temporary hit points.}
      - {name: Hit and Fade, range: melee 1, weapon: spear, attack: +7 vs AC, hit: 1d8+2 damage}
      - {name: Wolf Bite, usage: daily, range: melee 1, weapon: spear, attack: +7 vs AC, hit: 3d8+4 damage}
  - name: Zoë
    side: party
    level: 2
    pronouns: she
    powers:
      - {name: Flèche, range: ranged 10, keywords: [force], attack: +5 vs Reflex, hit: 1d8+4 force damage}
      - {name: Greater Flèche, usage: daily, range: ranged 10, keywords: [force], attack: +5 vs Reflex, hit: 3d8+4 force damage}
  - {name: Wolf, side: foes, level: 2, powers: &bite [{name: Bite, range: melee 1, basic: true, attack: +7 vs AC, hit: 1d6+4 damage}]}
  - {name: Dire Wolf, side: foes, level: 4, powers: *bite}
  - {name: Wolf Tamer, side: foes, level: 3, powers: [{name: Whip, range: melee 2, basic: true, attack: +8 vs AC, hit: 1d6+5 damage}]}
start:
  order: [Will, Zoë]
  adjacent: [[Will, Wolf], [Will, Dire Wolf]]
  distance: [[Zoë, Wolf Tamer, 6], [Will, Wolf Tamer, 5]]
