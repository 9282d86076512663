# The arithmetic beside the prose, and the lines that mark the passing of a fight.
rolls:
  versus: "vs {defense}"
  told: "as called"
  outcomes: {hit: hit, miss: miss, critical: crit}
  damage: "{amount} {types}"
  mixed: "{amount} damage ({shares})"
  mixed_and_changed: "{amount} damage (of {shares})"
  untyped: damage
  absorbed: "{damage} ({number} temp)"
  halved: "{sum}, halved to {amount}"
  halved_by: "{sum}, halved to {amount} ({why})"
  only: "{reason} ({who})"
  hp: "{hp}/{max_hp} hp"
  results: {bloodied: bloodied, dying: dying, dead: dies, knocked out: knocked out}
  causes: {ongoing: ongoing, fall: fall, dm: "", effect: "", hit: "", miss: ""}
  healed: "regains {amount}"
  healed_unknown: regains hit points
  temporary: "{amount} temporary hp"
  temporary_unknown: temporary hp
  save: save
  death_save: death save
  saved: {true: saved, false: fails}
  failures: "{number} of 3 failures"
  passed: {true: passes, false: fails}
  dc: "vs DC {number}"
  band_roll: "d6: {die}, needs {needed} or less"
  arrived: {true: made it, false: fails}
  away: from {names}
  to: to {names}
  beside: next to {names}
  altitude: altitude {number}
  ends: "{what} ends"
  caption: "{actor}: {power}"
  occasions: {turn: "", charge: " (charge)", opportunity: " (opportunity)", trigger: " (triggered)", granted: " (granted)"}

milestones:
  round: Round {number}
  surprise: Surprise round
  turn: "{name}'s turn"
  flavor: "“{text}” ({power})"
  initiative: "Initiative: {order}"
  ruling: "For the DM{source}: {text}"
  ruling_source: " ({what})"
  ruling_on: "{what} on {targets}"
  spoiled: "{why} That action is not spent."
  spoiled_too: "The same goes for {others}."
  xp: "{xp} XP, {each} each"

# Keys of notes in data/wording/ that get special treatment.
# Told after the power, not before.
area_notes:
  [area_share, caught_beside, left_out_of_blast, outside_the_area, outside_the_band, width_rolled]
# Put with the rolls.
arithmetic_notes:
  [area_share, caught_beside, recharge_failed, rerolled, second_move_spent, wade_share, width_rolled]
upkeep_notes: [recharge_failed, second_move_spent]  # of those, the ones not worth posting
meeting_notes: [press_brings_together]  # left out when the passage shows the two together
lead_up_notes: [action_point, drags, gets_behind, stood, turn_lost]  # told before the deed that follows
# Several in a row share a sentence.
joint_notes: [crowded_out, press_brings_together, revealed, routed]
