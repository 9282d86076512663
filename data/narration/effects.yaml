# Lasting effects and healing. See weapons.yaml for how phrases are written.

# `label` names a rider in a list; `gained` continues "{target} ...".
riders:
  condition: {label: "{what}", gained: "(is|are) {what}"}
  prone: {label: prone, gained: "(is|are) knocked prone"}
  marked: {label: "marked by {source}", gained: "(is|are) marked by {source}"}
  grabbed: {label: "grabbed by {source}", gained: "(is|are) grabbed by {source}"}
  cursed: {label: "cursed by {source}", gained: "(is|are) cursed by {source}"}
  quarry: {label: "quarry of {source}", gained: "(is|are) the quarry of {source}"}
  granting combat advantage: {label: granting combat advantage, gained: grant(s) combat advantage}
  ongoing: {label: "ongoing {what}", gained: "take(s) ongoing {what}"}
  bonus: {label: "{what}", gained: "gain(s) {what}"}
  penalty: {label: "{what}", gained: "take(s) {what}"}
  resist: {label: "resist {what}", gained: "gain(s) resist {what}"}
  vulnerable: {label: "vulnerable {what}", gained: "(is|are) vulnerable {what}"}
  regeneration: {label: "regeneration {what}", gained: "gain(s) regeneration {what}"}
  extra_damage: {label: "{what} on a hit", gained: "deal(s) {what} on a hit"}
  conditional_damage: {label: "{what}", gained: "deal(s) {what}"}
  watch: {label: "{what}", gained: "(is|are) under {what}"}
  reminder: {label: "“{what}”", gained: "carr(ies|y) the note “{what}”"}

rider_parts:
  damage: "{amount} {types}damage"
  extra: "{amount} extra {types}damage"
  modifier: "{amount} to {stats}"
  once: "{what}, once"
  against: "{what} against {other}"
  escape: "{what} (escape DC {number})"
  while_bloodied: "{what} while bloodied"
  at_most: "{what}, or else"
  an_effect: an effect
  source: "{what}, from {source}"
  owned_power: "{owner}'s {power}"

tests:
  quarry: "{what} to the quarry"
  cursed: "{what} to the cursed"
  marked: "{what} against marked foes"
  prone: "{what} against the prone"
  bloodied: "{what} against the bloodied"
  own bloodied: "{what} while bloodied"
  advantage: "{what} with combat advantage"
  flanks: "{what} when flanking"
  charge: "{what} on a charge"
  basic: "{what} with basic attacks"
  opportunity: "{what} in opportunity attacks"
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
  while_in: "{what} while in {region}"

# An effect that its bearer's own deed ends.
cutoffs:
  attacks: "{what} until making an attack"
  hits: "{what} until landing a hit"
  moves: "{what} until moving"

ended:
  condition: "{target} (is|are) no longer {what}"
  other: "{target} no longer (has|have) {what}"

healing:
  heal:
    - "{target} breathe(s) easier"
    - "{target} straighten(s) as the pain ebbs"
    - strength flows back into {target.object}
    - some of {target.s} hurts close
  revived:
    - "{target} gasp(s) and come(s) back from the brink"
    - "{target} stir(s), awake and alive"
  temporary:
    - "{target} (is|are) braced for the next blow"
    - "{target} (is|are) steeled against what comes next"
  none:
    - "{target} (is|are) no better for it"

saves:
  made:
    - "{target} (is|are) no longer {what}"
    - "{target} (is|are) {what} no longer"
  made_other:
    - "{target} (is|are) rid of the {what}"
    - "{target} shake(s) off the {what}"
  failed:
    - "{target} (is|are) still {what}"
    - "{target} remain(s) {what}"
  failed_other:
    - "{target} cannot shake off the {what}"
    - "{target} (is|are) not yet rid of the {what}"
  holding:
    - "{target} cling(s) to life"
    - "{target} (is|are) still breathing"
  slipping:
    - "{target} slip(s) closer to death"
    - "{target.s} breathing grows fainter"
  died:
    - "{target} let(s) out a last breath, and (is|are) dead"

checks:
  made: "{target} succeed(s) at {skill}"
  failed: "{target} fail(s) at {skill}"
  open: "{target} tr(ies|y) {skill}"
