# Basic attacks and the commonest class features in our own words, for character files that give
# them as bare names. A printed card is used instead if it leaves no more to the DM.
power:
  melee basic attack:
    range: Melee weapon
    keywords: [weapon]
    Attack: Strength vs. AC
    Hit: "1[W] + Strength modifier damage.\nLevel 21: 2[W] + Strength modifier damage."
  ranged basic attack:
    range: Ranged weapon
    keywords: [weapon]
    Attack: Dexterity vs. AC
    Hit: "1[W] + Dexterity modifier damage.\nLevel 21: 2[W] + Dexterity modifier damage."
  combat challenge:
    range: melee 1
    Trigger: An adjacent enemy marked by you shifts or makes an attack that leaves you out.
    Target: the triggering enemy
    Effect: You make a melee basic attack against it.
  hunter's quarry: &quarry
    range: ranged sight
    Target: one enemy
    Effect: |-
      The target is your quarry until the end of the encounter.
      Once per round, you deal 1d6 extra damage to your quarry.
      Level 11: 2d6 extra damage.
      Level 21: 3d6 extra damage.
  warlock's curse: &curse
    range: ranged sight
    Target: one enemy
    Effect: |-
      You curse the target. Once per turn, you deal 1d6 extra damage to a cursed enemy.
      Level 11: 2d6 extra damage.
      Level 21: 3d6 extra damage.
  divine challenge: &challenge
    range: close burst 5
    keywords: [divine, radiant]
    Target: one creature in the burst
    Effect: |-
      You mark the target until you use this power again or until you end a turn without engaging it.
      Until the mark ends, the first time each round it makes an attack that leaves you out,
      it takes 3 (6 at 11th level, 9 at 21st level) + your Charisma modifier radiant damage.
    Special: &once You can use this power only once per turn.
  rage strike:
    range: Melee weapon
    keywords: [primal, weapon]
    Requirement: You must be raging.
    Target: one creature
    Effect: You expend an unused rage power.
    Attack: Strength vs. AC
    Hit: >-
      3[W] + Strength modifier damage, by the level of the expended power:
      4[W] + Strength modifier from level 5, 5[W] + Strength modifier from level 9,
      6[W] + Strength modifier from level 15, 7[W] + Strength modifier from level 19,
      8[W] + Strength modifier from level 25, 9[W] + Strength modifier from level 29.
    Miss: Half damage.
    Special: You can use this power twice per day.
  healing word: &word
    range: &growing close burst 5 (10 at 11th level, 15 at 21st level)
    keywords: [healing]
    Target: &ally you or one ally in the burst
    Effect: |-
      The target can spend a healing surge and regain 1d6 extra hit points.
      Level 6: 2d6 extra hit points.
      Level 11: 3d6 extra hit points.
      Level 16: 4d6 extra hit points.
      Level 21: 5d6 extra hit points.
      Level 26: 6d6 extra hit points.
    Special: &twice >-
      Twice per encounter, but only once per round.
      At 16th level, you can use this power three times per encounter.
  inspiring word: *word
  majestic word:
    range: *growing
    keywords: [healing]
    Target: *ally
    Effect: |-
      You slide the target 1 square.
      The target can spend a healing surge and regain Charisma modifier extra hit points.
      Level 6: 1d6 + Charisma modifier extra hit points.
      Level 11: 2d6 + Charisma modifier extra hit points.
      Level 16: 3d6 + Charisma modifier extra hit points.
      Level 21: 4d6 + Charisma modifier extra hit points.
      Level 26: 5d6 + Charisma modifier extra hit points.
    Special: *twice
  healing spirit:
    range: close burst 5
    keywords: [healing]
    Target: *ally
    Effect: |-
      One ally other than the target adjacent to your spirit companion regains 1d6 hit points.
      Level 6: 2d6 hit points.
      Level 11: 3d6 hit points.
      Level 16: 4d6 hit points.
      Level 21: 5d6 hit points.
      Level 26: 6d6 hit points.
      Effect: The target can spend a healing surge.
    Special: *twice
  call spirit companion:
    range: close burst 20
    keywords: [conjuration]
    Effect: You conjure your spirit companion in an unoccupied square in the burst.
  oath of enmity: &oath
    range: close burst 10
    keywords: [divine]
    Target: one enemy you can see in the burst
    Effect: |-
      You swear your oath against the target.
      Until the end of the encounter, when you make a melee attack against the target and no other
      enemy is adjacent to you, you make two attack rolls and use either result.
  assassin's shroud: &shroud
    range: close burst 10
    keywords: [shadow]
    Target: one enemy you can see in the burst
    Effect: |-
      You lay a shroud on the target, to a maximum of 4, and when you attack it, you can spend them
      all for 1d6 + 0 (3 at 11th level, 6 at 21st level) damage each, or one fewer on a miss.
    Special: *once
  aegis of shielding: &shielding
    range: close burst 2
    keywords: [arcane]
    Target: one creature in the burst
    Effect: |-
      You mark the target until you use this power again.
      Until the mark ends, when the target hits with an attack that does not include you and is
      within 10 squares of you, you can use an immediate interrupt to reduce the damage by
      5 (10 at 11th level, 15 at 21st level) + your Constitution modifier.
  aegis of assault: &assault
    range: close burst 2
    keywords: [arcane, teleportation]
    Target: one creature in the burst
    Effect: |-
      You mark the target until you use this power again.
      Until the mark ends, when the target hits with an attack that does not include you and is
      within 10 squares of you, you can use an immediate reaction to teleport to a square adjacent
      to the target and make a melee basic attack against it.
  aegis of ensnarement: &ensnarement
    range: close burst 2
    keywords: [arcane, teleportation]
    Target: one creature in the burst
    Effect: |-
      You mark the target until you use this power again.
      Until the mark ends, when the target hits with an attack that does not include you and is
      within 10 squares of you, you can use an immediate reaction to teleport the target to a square
      adjacent to you, and the target grants combat advantage until the end of your next turn.
  wild shape:
    range: personal
    keywords: [polymorph, primal]
    Effect: |-
      If you are in beast form, you can shift 1 square.
      You change from your humanoid form to beast form or vice versa.
    Special: You can use this power only once per round.
  # A hybrid has a lesser form of each, and gets that whatever card is printed.
  hunter's quarry (hybrid):
    <<: *quarry
    Effect: |-
      The target is your quarry until the end of the encounter.
      Once per round, you deal 1d6 extra damage to your quarry with a ranger or ranger paragon path power.
      Level 11: 2d6 extra damage.
      Level 21: 3d6 extra damage.
  warlock's curse (hybrid):
    <<: *curse
    Effect: |-
      You curse the target. Once per turn, you deal 1d6 extra damage to a cursed enemy with a warlock or warlock paragon path power.
      Level 11: 2d6 extra damage.
      Level 21: 3d6 extra damage.
  divine challenge (hybrid):
    <<: *challenge
    Effect: |-
      You mark the target until you use this power again or until you end a turn without engaging it.
      Until the mark ends, the first time each round it makes an attack that leaves you out,
      it takes 0 (2 at 11th level, 4 at 21st level) + your Charisma modifier radiant damage.
  oath of enmity (hybrid):
    <<: *oath
    Effect: |-
      You swear your oath against the target.
      Until the end of the encounter, when you make a melee avenger or avenger paragon path attack against the target and no
      other enemy is adjacent to you, you make two attack rolls and use either result.
  assassin's shroud (hybrid):
    <<: *shroud
    Effect: |-
      You lay a shroud on the target, to a maximum of 2, and when you attack it with an assassin or assassin paragon path power,
      you can spend them all for 1d6 + 0 (3 at 11th level, 6 at 21st level) damage each, or one fewer on a miss.
  aegis of shielding (hybrid):
    <<: *shielding
    usage: encounter
    Special: &regained You regain the use of this power when its mark is lost.
  aegis of assault (hybrid):
    <<: *assault
    usage: encounter
    Special: *regained
  aegis of ensnarement (hybrid):
    <<: *ensnarement
    usage: encounter
    Special: *regained
feature:
  combat superiority:
    Benefit: >-
      You gain a bonus to opportunity attack rolls equal to your Wisdom modifier.
      Whenever you hit an enemy with an opportunity attack, that enemy stops moving.
  nature's wrath:
    Benefit: At the end of your turn, you mark each adjacent enemy until the end of your next turn.
  rune master:
    Benefit: |-
      While you are in the rune of destruction, your allies gain a +1 bonus to attack rolls against
      enemies adjacent to you.
      While you are in the rune of protection, each ally adjacent to you has resist 2 to all damage.
      Level 11: Resist 4.
      Level 21: Resist 6.
  dwarven resilience:
    Benefit: You can use your second wind as a minor action.
  sneak attack:
    Benefit: |-
      Once per turn, you deal 2d6 extra damage to an enemy granting combat advantage to you.
      Level 11: 3d6 extra damage.
      Level 21: 5d6 extra damage.
  combat challenge:
    Benefit: Whenever you attack an enemy, you mark that enemy until the end of your next turn.
  sneak attack (hybrid):
    Benefit: |-
      Once per turn, you deal 2d6 extra damage to an enemy granting combat advantage to you with a rogue or rogue paragon path power.
      Level 11: 3d6 extra damage.
      Level 21: 5d6 extra damage.
  combat challenge (hybrid):
    Benefit: >-
      Whenever you attack an enemy with a fighter or fighter paragon path power, you mark that enemy until the end of your
      next turn.
  nature's wrath (hybrid):
    Benefit: At the end of your turn, you mark one adjacent enemy until the end of your next turn.
  healer's lore:
    Benefit: >-
      When you use a cleric healing power that restores hit points, add your Wisdom modifier to the
      amount restored, but only if the healing involves the creature spending a healing surge.
  stand your ground:
    Benefit: >-
      When an effect pulls, pushes, or slides you, you move 1 square less than the effect specifies.
      You can make a saving throw to avoid being knocked prone.
# Of armor and superior implements. The rules, or the builder's totals, see to those with no text.
property:
  accurate: ""
  barbed: ""
  deadly: ""
  distant: ""
  empowered: ""
  energized: ""
  forceful: ""
  undeniable: ""
  unerring: ""
  unstoppable: ""
  durable: Once per encounter, when you take damage, you reduce the damage by {}.
  shielding: >-
    When you hit with this implement, you gain a +1 shield bonus to AC and Reflex until the start of
    your next turn.
  tough: >-
    Once per encounter, when an attack against your AC scores a critical hit against you, the
    critical hit becomes a normal hit.
# By their names: the feats and features that play no part in a fight, or only lead to others.
idle: >-
  ritual|origin|trance|language|selection|spellbook|cantrips|talents?$(?<!weapon talent)
  |^bonus |^swap |skill (focus|training|versatility)|(armor|weapon|shield) proficiency|^toughness
  |^channel divinity$|racial (power|traits)$|subrace|^(weapon|implement) (focus|expertise)|^encumbered speed
# And those that only change the file's totals, so that nothing is lost if their text is unknown.
counted: >-
  proficiency|(weapon|implement) (focus|talent)|bonus|durable|improved (defenses|initiative)
  |great fortitude|lightning reflexes|iron will|unarmored agility
