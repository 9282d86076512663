# Lasting effects, as the rows and the status name them.

riders:
  condition: "{what}"
  marked: "marked by {source}"
  grabbed: "grabbed by {source}"
  cursed: "cursed by {source}"
  quarry: "quarry of {source}"
  ongoing: "ongoing {what}"
  modifier: "{what}"
  resist: "resist {what}"
  vulnerable: "vulnerable {what}"
  regeneration: "regeneration {what}"
  extra_damage: "{what} on a hit"
  conditional_damage: "{what}"
  watch: "{what}"
  reminder: "“{what}”"

rider_parts:
  ruling: 'the ruling "{what}"'
  damage: "{amount} {types}damage"
  extra: "{amount} extra {types}damage"
  modifier: "{amount} to {stats}"
  once: "{what}, once"
  against: "{what} against {other}"
  escape: "{what} (escape DC {number})"
  while_bloodied: "{what} while bloodied"
  at_most: "{what}, or else"
  effect_of: "the effect of {power}"
  no_regeneration: the pause in regeneration
  an_effect: an effect
  makers: its maker's
  source: "{what}, from {source}"
  suppressed: "{what} (suppressed)"
  owned_power: "{owner}'s {power|owned}"

# Rules that list things. The others are worded as on a card.
rule_words:
  no action: "no {what} actions"
  exposed: "no benefit from being {what}"
  sees through: "able to see the {what}"
  sees dimly: "treating others as {what}"
  no immunity: "no immunity to {what}"

tests:
  quarry: "{what} to the quarry"
  cursed: "{what} to the cursed"
  marked: "{what} against marked foes"
  prone: "{what} against the prone"
  bloodied: "{what} against the bloodied"
  own bloodied: "{what} while bloodied"
  advantage: "{what} with combat advantage"
  by companion: "{what} while next to the companion"
  flanks: "{what} when flanking"
  charge: "{what} on a charge"
  basic: "{what} with basic attacks"
  opportunity: "{what} in opportunity attacks"
  weapons: "{what} (weapons only)"
  sort: "{what} ({sort} attacks only)"
  other: "{what} where it applies"

stats:
  attack: attack rolls
  damage: damage
  ac: AC
  fortitude: Fortitude
  reflex: Reflex
  will: Will
  defenses: all defenses
  saves: saving throws
  speed: speed
  checks: checks

durations:
  save ends: "{what} (save ends)"
  start of next turn: "{what} until the start of {whose} next turn"
  end of next turn: "{what} until the end of {whose} next turn"
  end of this turn: "{what} until the end of this turn"
  end of encounter: "{what} until the end of the encounter"
  while_beside: "{what} while next to {source}"
  while_in: "{what} while in {region}"

# An effect that its bearer's own deed ends.
cutoffs:
  attacks: "{what} until making an attack"
  hits: "{what} until landing a hit"
  moves: "{what} until moving"
