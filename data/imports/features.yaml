# What the rules say of basic attacks and the commonest class features, in words that run by
# themselves. Character files give these as bare names. A list is by tier; {dice} is filled from it.
powers:
  melee basic attack:
    range: Melee weapon
    lines: {Attack: Strength vs. AC, Hit: "1[W] damage."}
  ranged basic attack:
    range: Ranged weapon
    lines: {Attack: Dexterity vs. AC, Hit: "1[W] damage."}
  combat challenge:
    range: melee 1
    lines:
      Trigger: An adjacent enemy marked by you shifts or makes an attack that leaves you out.
      Target: the triggering enemy
      Effect: You make a melee basic attack against it.
  hunter's quarry:
    range: ranged sight
    dice: [1d6, 2d6, 3d6]
    lines:
      Target: one enemy
      Effect: >-
        The target is your quarry until the end of the encounter.
        Once per round, you deal {dice} extra damage to your quarry.
  warlock's curse:
    range: ranged sight
    dice: [1d6, 2d6, 3d6]
    lines:
      Target: one enemy
      Effect: You curse the target. Once per turn, you deal {dice} extra damage to a cursed enemy.
  divine challenge:
    range: close burst 5
    dice: [3, 6, 9]
    lines:
      Target: one creature in the burst
      Effect: >-
        You mark the target. The first time each round it makes an attack that leaves you out,
        it takes {dice} + Charisma modifier radiant damage.
  healing word: &word
    range: close burst {burst}
    lines:
      Target: you or one ally in the burst
      Effect: The target can spend a healing surge and regain {heal}d6{lore} extra hit points.
      Special: "{times} per encounter, but only once per round."
  inspiring word: *word
  majestic word:
    range: close burst {burst}
    lines:
      Target: you or one ally in the burst
      Effect: >-
        The target can spend a healing surge and regain {lesser_heal}Charisma modifier extra hit points.
        A slide of 1 square is up to the player.
      Special: "{times} per encounter, but only once per round."
  healing spirit:
    range: close burst 5
    lines:
      Target: you or one ally in the burst
      Effect: >-
        The target can spend a healing surge.
        A second ally, if one is next to the spirit, regains {heal}d6 hit points.
      Special: "{times} per encounter, but only once per round."
  call spirit companion:
    range: close burst 20
    lines:
      Target: as named
      Effect: The spirit appears. Keep in mind whom it stands next to.
traits:
  dwarven resilience:
    effect: You can use your second wind as a minor action.
  sneak attack:
    dice: [2d6, 3d6, 5d6]
    effect: Once per turn, you deal {dice} extra damage to an enemy granting combat advantage to you.
  combat challenge:
    effect: Whenever you attack an enemy, you mark that enemy until the end of your next turn.
# Feats and features that only change the file's totals, or that play no part in a fight.
counted: >-
  proficiency|expertise|(weapon|implement|skill) (focus|talent|training)|bonus|toughness|durable
  |improved (defenses|initiative)|great fortitude|lightning reflexes|iron will|unarmored agility
  |ritual|origin|trance|language|selection|spellbook|cantrips|talents?$|starting feature|level \d+ (\w+ )?feature
