title: The Gate
bands: 4
creatures:
  - name: Ida
    side: party
    hp: 40
    band: 2
    skills: {thievery: 40, perception: 2}
    powers:
      - {name: Sword, basic: true, keywords: [weapon], attack: +30 vs AC, hit: 5 damage}
      - {name: Spark, range: ranged 20, attack: +30 vs Reflex, hit: 5 lightning damage}
      - name: Rally
        attack: +30 vs AC
        hit: 1 damage, and one ally within 20 squares gains 4 temporary hit points.
      - name: Seal
        attack: +30 vs AC
        hit: The next ally who hits the target before the end of your next turn regains 6 hit points.
  - {name: Troll, side: foes, hp: 100, band: 2, regeneration: 5, resist: {fire: 5}, damage_taken: 20}
  - {name: Bo, side: party, hp: 40, band: 2, damage_taken: 10}
  - {name: Cy, side: party, hp: 40, band: 2, damage_taken: 10}
start:
  order: [Ida, Troll, Bo, Cy]
  adjacent: [[Ida, Troll], [Ida, Bo], [Ida, Cy]]
