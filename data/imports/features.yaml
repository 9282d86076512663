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
  hunter's quarry:
    range: ranged sight
    Target: one enemy
    Effect: |-
      The target is your quarry until the end of the encounter.
      Once per round, you deal 1d6 extra damage to your quarry.
      Level 11: 2d6 extra damage.
      Level 21: 3d6 extra damage.
  warlock's curse:
    range: ranged sight
    Target: one enemy
    Effect: |-
      You curse the target. Once per turn, you deal 1d6 extra damage to a cursed enemy.
      Level 11: 2d6 extra damage.
      Level 21: 3d6 extra damage.
  divine challenge:
    range: close burst 5
    keywords: [divine, radiant]
    Target: one creature in the burst
    Effect: |-
      You mark the target. The first time each round it makes an attack that leaves you out,
      it takes 3 + Charisma modifier radiant damage.
      Level 11: 6 + Charisma modifier radiant damage.
      Level 21: 9 + Charisma modifier radiant damage.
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
feature:
  dwarven resilience:
    Benefit: You can use your second wind as a minor action.
  sneak attack:
    Benefit: |-
      Once per turn, you deal 2d6 extra damage to an enemy granting combat advantage to you.
      Level 11: 3d6 extra damage.
      Level 21: 5d6 extra damage.
  combat challenge:
    Benefit: Whenever you attack an enemy, you mark that enemy until the end of your next turn.
  healer's lore:
    Benefit: >-
      When you use a healing power, the target regains additional hit points equal to your Wisdom
      modifier.
  stand your ground:
    Benefit: >-
      When an effect pulls, pushes, or slides you, you move 1 square less than the effect specifies.
      You can make a saving throw to avoid being knocked prone.
# By their names: the feats and features that play no part in a fight, or only lead to others.
idle: >-
  ritual|origin|trance|language|selection|spellbook|cantrips|talents?$(?<!weapon talent)
  |^bonus |^swap |skill (focus|training|versatility)|(armor|weapon|shield) proficiency|^toughness
  |^channel divinity$|racial (power|traits)$|subrace|^(weapon|implement) (focus|expertise)|^encumbered speed
# And those that only change the file's totals, so that nothing is lost if their text is unknown.
counted: >-
  proficiency|(weapon|implement) (focus|talent)|bonus|durable|improved (defenses|initiative)
  |great fortitude|lightning reflexes|iron will|unarmored agility
