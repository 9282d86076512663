# Creatures of the wild, levels 1 to 10.
creatures:
  - name: Granary Rat
    side: foes
    level: 1
    role: brute
    rank: minion
    size: small
    pronouns: it
    defenses: {ac: 13, fortitude: 13, reflex: 14, will: 11}
    initiative: 2
    powers:
      - name: Yellow Teeth
        basic: true
        range: melee 1
        attack: +6 vs AC
        hit: 5 damage

  - name: Heath Wolf
    side: foes
    level: 2
    role: skirmisher
    pronouns: it
    hp: 38
    defenses: {ac: 16, fortitude: 14, reflex: 15, will: 13}
    speed: 8
    initiative: 5
    powers:
      - name: Worrying Bite
        basic: true
        range: melee 1
        attack: +7 vs AC
        hit: >-
          1d8+5 damage. If the wolf has combat advantage against the target, the target falls prone.

  - name: Rafter Spider
    side: foes
    level: 4
    role: lurker
    pronouns: it
    hp: 44
    defenses: {ac: 18, fortitude: 15, reflex: 17, will: 15}
    initiative: 8
    traits:
      - name: Patient Hunter
        effect: The spider deals 1d6 extra damage to an immobilized target.
    powers:
      - name: Dripping Fangs
        basic: true
        range: melee 1
        attack: +9 vs AC
        hit: 1d6+4 damage, and ongoing 5 poison damage (save ends).
      - name: Sticky Skein
        usage: recharge 4
        action: minor
        range: ranged 5
        attack: +7 vs Reflex
        hit: The target is immobilized (save ends).

  - name: Millpond Toad
    side: foes
    level: 5
    role: controller
    size: large
    pronouns: it
    hp: 64
    defenses: {ac: 19, fortitude: 18, reflex: 16, will: 16}
    speed: 5
    initiative: 3
    powers:
      - name: Gaping Maw
        basic: true
        range: melee 1
        attack: +10 vs AC
        hit: 2d6+6 damage
      - name: Reeling Tongue
        range: ranged 5
        attack: +8 vs Reflex
        hit: 1d10+5 damage, and the toad pulls the target 3 squares.
      - name: Bog Croak
        usage: recharge 6
        range: close burst 2
        target: each enemy in the burst
        attack: +8 vs Fortitude
        hit: 1d8+5 thunder damage, and the target is dazed until the end of the toad's next turn.

  - name: Quarry Bear
    side: foes
    level: 6
    role: brute
    rank: elite
    size: large
    pronouns: it
    hp: 172
    defenses: {ac: 18, fortitude: 20, reflex: 17, will: 17}
    initiative: 4
    powers:
      - name: Digging Claw
        basic: true
        range: melee 1
        attack: +11 vs AC
        hit: 2d8+8 damage
      - name: Left and Right
        range: melee 1
        effect: The bear uses digging claw twice.
      - name: Rockfall Rush
        usage: recharge 5
        range: close burst 1
        target: each enemy in the burst
        weapon: paw
        attack: +9 vs Fortitude
        hit: 2d8+6 damage, and the target falls prone.

  - name: Squall Hawk
    side: foes
    level: 8
    role: artillery
    size: large
    pronouns: it
    hp: 68
    defenses: {ac: 20, fortitude: 19, reflex: 22, will: 19}
    speed: 4
    fly: 8
    initiative: 8
    resist: {lightning: 10}
    powers:
      - name: Hooked Talons
        basic: true
        range: melee 1
        attack: +13 vs AC
        hit: 2d6+5 damage
      - name: Static Quill
        basic: true
        range: ranged 20
        attack: +13 vs Reflex
        hit: 2d8+7 lightning damage
      - name: Downdraught
        usage: recharge 5
        range: area burst 1 within 10
        target: each enemy in the burst
        attack: +11 vs Fortitude
        hit: 2d6+7 thunder damage, and the target falls prone.

  - name: Peat Dragon
    side: foes
    level: 7
    role: brute
    rank: solo
    size: large
    pronouns: it
    hp: 330
    defenses: {ac: 20, fortitude: 21, reflex: 18, will: 18}
    fly: 6
    initiative: 5
    resist: {fire: 10}
    auras:
      - name: Slow Smoulder
        size: 1
        effect: An enemy that starts its turn in the aura takes 3 fire damage.
    traits:
      - name: Stubborn as Sod
        effect: At the end of its turn, any dazing or stunning effect on it ends.
    powers:
      - name: Black Jaws
        basic: true
        range: melee 2
        attack: +12 vs AC
        hit: 2d10+8 damage
      - name: Turf Claw
        range: melee 2
        attack: +12 vs AC
        hit: 2d6+7 damage
      - name: Tear the Ground
        range: melee 2
        effect: The dragon uses black jaws and turf claw.
      - name: Moorburn
        usage: recharge 5
        range: close blast 5
        attack: +10 vs Reflex
        hit: 2d8+6 fire damage, and ongoing 5 fire damage (save ends).
        miss: Half damage.
      - name: Sullen Tail
        action: immediate reaction
        range: melee 2
        target: the triggering enemy
        trigger: An enemy hits the dragon with a melee attack.
        attack: +10 vs Reflex
        hit: 1d10+5 damage, and the target falls prone.
