# Answers to questions about the fight. A [bracketed] stretch is kept only if all of its parts are given.
table:
  # Status
  order: "Next: {names}"
  defenses: >-
    {name}: AC {ac}, Fortitude {fortitude}, Reflex {reflex}, Will {will}[; resist {resist}][;
    vulnerable {vulnerable}][; immune to {immune}]
  nobody_has_conditions: Nobody is under any condition.
  surges: "{name}: {surges} left, worth {value} each, and {points}."

  # Powers
  options: >-
    [{can_move}You can move, shift or take cover. ][You can also charge, grab, ready or delay; try
    "{example}". ][{has_wind}You have your second wind. ][{has_point}You have an action point. ]Say
    "done" to end the turn.
  options_afterwards: 'Say "short rest" or "extended rest", or have someone spend surges.'
  usage: "{usage}[{spent} (spent)][ ({left} left)]"
  aura: "{name} (aura {size}): {effect}"
  powers_seen: "So far {name} has shown:"
  no_powers_seen: "So far {name} has shown no powers."
  no_such_power: No such power is known.
  left_to_the_dm: "Left to the DM: {clauses}"

  # Reach and distance
  reach: "{powers}:[ {now}][{both};][ after a move, {later}]"
  reach_by_charge: "A charge: {names}"
  no_reach: "{actor} cannot reach {whom}[ with {power}] from here."
  adjacent: "{name} is next to {others}[{is_flanked}, and is flanked]."
  flanked: "Flanked: {names}."
  can_charge_these: "{actor} can charge: {names}."
  can_charge: "Yes, {actor} can charge {name}[, with a chance of {risk} to get there]."
  cannot_charge: "Not from here. {why}[ This would work: {way}.]"
  on_the_field: on the field
  is_adjacent: "next to {whom}[, in {place}]"
  is_in_band: "in {place} with {whom}, but not adjacent[, at altitude {altitude}]"
  is_bands_away: "in {place}, {bands} from {whom}[, at altitude {altitude}]"
  is_at_distance: "at {distance} range from {whom}[, at altitude {altitude}]"
  rounds_away: "; a move and a charge {charge}, ranged 10 {ranged_10}, ranged 20 {ranged_20}"
  in_rounds: "in {rounds}"
  this_turn: this turn
  never: never

  # Rolls
  nothing_rolled: No such roll has been made lately.
  success: success
  failure: failure
  why_attack: >-
    {actor}, {power} on {target}: [{die} on the die {bonus} bonus][{terms}][ = {total}][{is_decreed}
    as called] against {defense}[ {value}][ (with {defense_terms})]: {outcome}.[{is_one} A 1 always
    misses.][{is_twenty} A 20 always hits, but is critical only if the total would hit.]
  why_damage: "Damage[ ({dice})]: [{rolled}{terms} = ]{amount}[ {types}]."
  why_move: "{actor} rolled {die} on a d6 to change band[, needing {needed} or less]: {outcome}."
  why_save: "{actor}, saving against {against}: [{die} on the die {bonus} = {total}, needing 10: ]{outcome}."
  why_check: "{actor}, {skill} check[: {die} on the die {bonus} = {total}][ against DC {dc}][: {outcome}]."
  recap: "Round {round}, with {standing} standing.[ Down or gone: {fallen}.]"
  recap_over: "The fight lasted {rounds}.[{won} The party won.][{lost} The party lost.][ {xp} XP, {each} each.]"
  recap_latest: "The latest:"
  odds_of: "odds of {what}"
  no_odds: "{actor} has no attack to weigh up. Name a power and a target."
  no_risk: That takes no roll.
  odds_band: "To change band: {chance}."
  odds_area: "Caught for certain: {certain}. Enemies caught, on average: {likely}."
  odds_allies: "Risk to allies: {risk}."
  odds_table: "To hit, for {actor}:"
  odds_hit: "To hit: {chances}."
  odds_secret: The chance to hit a foe is the DM's secret.
  help: "There are no commands: say it as you would at the table. For example:"

# Rows of examples, with "|" between them.
help:
  act: "{example} | charge {far_foe} | second wind | ready an attack for when {far_foe} moves | done"
  move: "shift away from {foe} | move toward {far_foe}[{bands} | take cover][{distances} | back into the corner]"
  real dice: "attack {foe}, 19 vs AC, 8 damage | we roll our own dice"
  ask: "who can I reach? | what are my odds? | why did that miss? | who is next? | status | show the field"
  as the DM: "{foe} takes 5 fire damage | {hero} is dazed, save ends | set {hero} to 12 | they surrender"
  correct: "undo | redo | that had cover | do it anyway | cancel"
