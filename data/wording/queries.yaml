# Answers to questions about the fight. They are Jinja templates, with single braces.
table:
  "yes": "Yes. {text}"
  "no": "No. {text}"
  nothing: nothing
  none: none
  not_on_the_field: Nobody like that is on the field.

  # Turns
  still_to_act: "Still to act this round: {names}."
  order_from_now: "From this turn on: {names}."
  comes_after: "After {names}: {other}."
  comes_before: "Before {names}: {other}."
  goes_now: "{name} is up now{% if ahead %}, and again after {ahead}{% endif %}."
  goes_next: "{name} is next."
  goes_after: "{name} goes after {ahead}."
  order: "Next: {names}"
  ruling_withheld: "For the DM ({owners}): something on its stat block applies now."
  turn_of_the_dm: "Round {round}: the DM is up."

  # Status
  standing: "{side}: {count} of {total} up{% if up %} ({up}){% endif %}.{% if down %} Down or gone: {down}.{% endif %}"
  yet_to_arrive: "Yet to arrive: {names}."
  side_party: the party
  side_foes: foes
  nobody_is: Nobody is.
  numbers: >-
    {name}: level {level}{% if rank %} {rank}{% endif %}{% if role %} {role}{% endif %} ({kinds}), speed {speed}{% if usual is not none %} (usually {usual}){% endif %}{% if fly %}, fly
    {fly}{% endif %}, shift {shift}, initiative {initiative}{% if bloodied %}, bloodied at {bloodied}{% endif %}.
  resistances: "{name}: resists {resist}; vulnerable to {vulnerable}; immune to {immune}."
  no_saves: "{% if is_all %}Nobody has a save to make.{% endif %}{% if names %}There is no save for {names} to make.{% endif %}"
  no_save_against: 'No save against "{what}" is on record.{% if has_others %} These are:{% endif %}'
  saves_are_made: A save is made at the end of the creature's turn, and needs 10 or more on a d20.
  saves_left_to_the_dm: 'mapless does not run "{what}". This was left to the DM:'
  defenses: >-
    {name}: AC {ac}, Fortitude {fortitude}, Reflex {reflex}, Will {will}{% if resist %}; resist {resist}{% endif %}{% if vulnerable %};
    vulnerable {vulnerable}{% endif %}{% if immune %}; immune to {immune}{% endif %}{% if lowest %}. Lowest: {lowest}{% endif %}
  nobody_has: "Nobody is under {% if is_any %}any condition{% endif %}{% if what %}that ({what}){% endif %}."
  surges: "{name}: {surges} left, worth {value} each, and {points}."

  # Powers
  options: >-
    {% if can_move %}You can move, shift or take cover. {% endif %}{% if example %}You can also charge, grab, ready or delay; try
    "{example}". {% endif %}{% if has_wind %}You have your second wind. {% endif %}{% if has_point %}You have an action point. {% endif %}Say
    "done" to end the turn.
  options_afterwards: 'Say "short rest" or "extended rest", or have someone spend surges.'
  usage: "{usage}{% if spent %} (spent){% endif %}{% if left %} ({left} left){% endif %}"
  aura: "{name} (aura {size}): {effect}"
  powers_seen: "So far {name} has shown:"
  no_powers_seen: "So far {name} has shown no powers."
  no_such_power: No such power is known.
  has_no_such_power: There is no power like that on the sheet.
  has_second_wind: "{name} still has a second wind."
  has_no_second_wind: "{name} has used a second wind. It comes back with a short rest."
  has_immediate: "{name} has taken no immediate action this round."
  has_no_immediate: "{name} has taken this round's immediate action."
  uses_at_will: "{power} is at-will, so {name} never runs out of it."
  uses_left: "{name} has {power}: {left} left."
  uses_spent: >-
    {name} has spent {power}.{% if recharge %} It recharges on a d6 of {recharge} or more, rolled as each of its
    owner's turns starts.{% endif %}{% if rest %} It comes back with {rest} rest.{% endif %}
  secret_uses: What a foe has left to use is the DM's secret.
  understood_as: "Understood as:"
  left_to_the_dm: "Left to the DM: {clauses}"

  # Reach and distance
  reach: "{powers}:{% if now %} {now}{% endif %}{% if both %};{% endif %}{% if later %} after a move, {later}{% endif %}"
  reach_by_charge: "A charge: {names}"
  no_reach: "{actor} cannot reach anyone{% if power %} with {power}{% endif %} from here."
  reach_by: "{actor} can reach {names}: {ways}."
  out_of_reach: "{actor} cannot reach {names}{% if power %} with {power}{% endif %} this turn: {where}."
  reach_now: "from here with {powers}"
  power_at: "{power}{% if is_long %} (long range, −2){% endif %}"
  reach_after_move: "after a move{% if risk %} ({risk} to get there){% endif %} with {powers}"
  reach_by_way: "{way}{% if risk %} ({risk} to get there){% endif %}"
  not_in_melee: not in melee this turn
  already_there: they are adjacent already
  by_walk: by a move
  by_walk_walk: by two moves
  by_charge: by a charge
  by_running_charge: by a running charge
  by_walk_charge: by a move and a charge
  by_run_charge: by a run and a charge
  adjacent: "{name} is next to {others}{% if is_flanked %}, and is flanked{% endif %}{% if is_not_flanked %}, and is not flanked{% endif %}."
  flanked: "Flanked: {names}."
  can_charge_these: "{actor} can charge: {names}."
  can_charge: "Yes, {actor} can charge {name}{% if risk %}, with a chance of {risk} to get there{% endif %}."
  cannot_charge: "Not from here. {why}{% if way %} This would work: {way}.{% endif %}"
  on_the_field: on the field
  is_adjacent: "next to {whom}{% if place %}, in {place}{% endif %}"
  is_in_band: "in {place} with {whom}, but not adjacent{% if altitude is not none %}, at altitude {altitude}{% endif %}"
  is_bands_away: "in {place}, {bands} from {whom}{% if altitude is not none %}, at altitude {altitude}{% endif %}"
  is_at_distance: "at {distance} range from {whom}{% if altitude is not none %}, at altitude {altitude}{% endif %}"
  rounds_away: "; a move and a charge {charge}, ranged 10 {ranged_10}, ranged 20 {ranged_20}"
  in_rounds: "in {rounds}"
  this_turn: this turn
  never: never

  # The place
  guards: "Guarding: {names}."
  no_cover: no cover
  band_ground: "{band} has {has}."
  open_ground: open ground and no cover
  cover_in: "There is cover in {bands}."
  no_room_in_bands: Under Bands the place has no width, and a corner, a wall or a doorway is the DM's to allow.
  place_has: "The place is {% if width %}{width} wide{% endif %}{% if is_open %}open ground{% endif %}.{% if features %} It offers: {features}.{% endif %}"
  feature_unknown: "Nobody has said whether there is any {feature} here. That is up to the DM."

  # Areas
  no_area: "{actor} has no such burst or blast to use."
  spares_allies: "{power} affects only enemies."
  catches_nobody: "{power} would catch no enemy from here."
  catches: >-
    {power}{% if centre %} on {centre}{% endif %} catches {likely} on average{% if wanted %}, {wanted} of them among those named{% endif %}.{% if certain %} For
    certain: {certain}.{% endif %}{% if risk %} Risk to allies: {risk}.{% endif %}

  # Combat advantage
  has_advantage: "{actor} has combat advantage against {names}: {why}."
  no_advantage: "{actor} has no combat advantage against {names} just now."
  had_advantage: "{actor} had combat advantage for {power} on {target}: {why}."
  had_no_advantage: "{actor} had no combat advantage for {power} on {target}."
  no_such_attack: "There has been no such attack lately{% if with_advantage %} with combat advantage{% endif %}."
  advantage_decreed: by the DM's word
  by_flanking: "flanking{% if allies %} with {allies}{% endif %}"
  by_unseen: the attacker is unseen
  by_prone: the target is prone (in melee only)
  by_condition: "the target is {condition}"
  flanks_now: "{actor} flanks {names} already."
  flanks_after_move: "After a move, {actor} would flank {names}."
  flanks_by_charge: "With a charge, {actor} would flank {names}."
  cannot_flank: "{actor} cannot get a flank{% if partners %} with {partners}{% endif %} this turn."

  # Opportunity attacks and other answers to a deed
  provokes: "{what} provokes an opportunity attack from {names}."
  provokes_nobody: "{what} provokes adjacent enemies, but none next to {actor} can strike now."
  does_not_provoke: "{what} does not provoke an opportunity attack."
  would_provoke: "{what}: that would {% if names %}provoke an opportunity attack from {names}{% endif %}{% if both %}, and {% endif %}{% if powers %}set off {powers}{% endif %}."
  would_not_provoke: "{what}: that would provoke nobody."
  sets_off_power: "{name}'s {power|owned}"
  threats: "Able to make an opportunity attack on {actor}: {names}."
  can_strike: "{name} can make an opportunity attack on an adjacent enemy that provokes one."
  cannot_strike: "{name} cannot make opportunity attacks."
  nothing_to_answer: "No enemy of {name} has moved or attacked lately."
  did_answer: "{name} did answer that, with {powers}."
  was_not_adjacent: "{name} was not next to {enemy}, so there was no opportunity attack."
  did_not_provoke: "What {enemy} did gave {name} no opportunity attack."
  was_not_marked: "{enemy} was not marked by {name}."
  was_too_far: "{enemy} was too far from {name}."
  ordered_never: its standing order is "never".
  its_trigger: "it was declined, or that was not its trigger: {trigger}"
  deed ranged attack: a ranged or area attack (though not a close one)
  deed melee attack: a melee attack
  deed area burst: an area burst
  deed close burst: a close burst
  deed close blast: a close blast
  deed move: walking away
  deed run: running
  deed crawl: crawling
  deed charge: charging
  deed shift: shifting
  deed stand: standing up
  deed teleport: teleporting
  deed forced movement: being pushed, pulled or slid
  deed second wind: a second wind
  deed total defense: total defense
  deed potion: drinking a potion
  deed grab: a grab
  deed bull rush: a bull rush
  deed escape: escaping a grab
  deed first aid: first aid

  # A power on offer
  no_offer: No power is on offer just now.
  no_stakes: No roll waits on this answer.
  offer_changes: "{power} would make it a {outcome}{% if total is not none and defense and value is not none %}: {total} against {defense} {value}{% endif %}."
  offer_leaves: "With {power} it would still be a {outcome}."
  offer_damage: "With {power} it would be {amount}."
  offer_unsure: "What {power} makes of it depends on dice that have not been rolled."
  would_take: "{name} is about to take {amount} damage."
  damage_to_come: "Its damage has not been rolled.{% if hit %} Hit: {hit}{% endif %}"

  # The glossary
  gist: "{% if other %}That is a rule of {other}, which this fight does not use. {% endif %}{text}{% if rule %} ({rule}){% endif %}"
  no_such_rule: "There is no rule {rule}. They run from B1 to B24, C1 to C12 and D1 to D17."

  # Rolls
  unrolled: "No attack was rolled for {actor}'s {power|owned}: that was left to the DM."
  why_caught: "The {shape} of {power} caught {names}."
  was_harmed: >-
    {name} took {amount}{% if is_ongoing %} ongoing{% endif %}{% if types %} {types}{% endif %} damage{% if actor and power %} from {actor}'s {power|owned}{% endif %} in round
    {round}. Now: {health}.
  was_healed: "{name} was healed{% if amount is not none %} for {amount}{% endif %}{% if actor and power %} by {actor}'s {power|owned}{% endif %} in round {round}. Now: {health}."
  no_harm: "No such damage has been dealt{% if names %} to {names}{% endif %} lately."
  no_healing: "No healing has been recorded{% if names %} for {names}{% endif %} lately."
  nothing_rolled: No such roll has been made lately.
  success: success
  failure: failure
  why_attack: >-
    {actor}, {power} on {target}: {% if die is not none and bonus %}{die} on the die {bonus} bonus{% endif %}{% if terms %}{terms}{% endif %}{% if total is not none %} = {total}{% endif %}{% if is_decreed %}
    as called{% endif %} against {defense}{% if value is not none %} {value}{% endif %}{% if defense_terms %} (with {defense_terms}){% endif %}: {outcome}{% if margin is not none %} by {margin}{% endif %}.{% if is_one %} A 1 always
    misses.{% endif %}{% if is_twenty %} A 20 always hits, but is critical only if the total would hit.{% endif %}
  why_damage: "Damage{% if dice %} ({dice}){% endif %}: {% if rolled is not none and terms %}{rolled}{terms} = {% endif %}{amount}{% if types %} {types}{% endif %}."
  why_move: "{actor} rolled {die} on a d6 to change band{% if needed is not none %}, needing {needed} or less{% endif %}: {outcome}."
  why_save: "{actor}, saving against {against}: {% if die is not none and bonus and total is not none %}{die} on the die {bonus} = {total}, needing 10: {% endif %}{outcome}."
  why_check: "{actor}, {skill} check{% if die is not none and bonus and total is not none %}: {die} on the die {bonus} = {total}{% endif %}{% if dc is not none %} against DC {dc}{% endif %}{% if outcome %}: {outcome}{% endif %}."
  recap: "Round {round}, with {standing} standing.{% if fallen %} Down or gone: {fallen}.{% endif %}"
  recap_over: "The fight lasted {rounds}.{% if won %} The party won.{% endif %}{% if lost %} The party lost.{% endif %}{% if xp and each %} {xp} XP, {each} each.{% endif %}"
  recap_latest: "The latest:"
  odds_of: "odds of {what}"
  no_odds: "{actor} has no attack to weigh up. Name a power and a target."
  no_risk: That takes no roll.
  odds_band: "To change band: {chance}{% if needs %} ({needs} or less on a d6){% endif %}."
  odds_area: "Caught for certain: {certain}. Enemies caught, on average: {likely}."
  odds_allies: "Risk to allies: {risk}."
  odds_table: "To hit, for {actor}:"
  odds_row: "{chances}{% if modifiers %} ({modifiers}){% endif %}"
  odds_modifiers: "The roll has {modifiers}."
  odds_hit: "To hit: {chances}."
  odds_secret: The chance to hit a foe is the DM's secret.
  help: "There are no commands: say it as you would at the table. For example:"

# For the echo of a query.
terms:
  topic sheet: a sheet
  topic standing: who is still up
  topic uses: uses left
  topic terrain: the place
  topic catch: whom an area catches
  topic provoke: provoking
  topic reaction: a missed opening
  topic advantage: combat advantage
  topic past_advantage: combat advantage in the last attack
  topic flank: flanking
  topic offer: the power on offer
  topic harm: the last damage
  topic healing: the last healing
  topic rule: a rule
  topic hindrance: what the rules allow

# Rows of examples, with "|" between them.
help:
  act: "{example} | charge {far_foe} | second wind | ready an attack for when {far_foe} moves | done"
  move: "shift away from {foe} | move toward {far_foe}{% if bands %} | take cover{% endif %}{% if distances %} | back into the corner{% endif %}"
  real dice: "attack {foe}, 19 vs AC, 8 damage | we roll our own dice"
  ask: "who can I reach? | what are my odds? | why did that miss? | what does dazed do? | who is next? | status | show the field"
  as the DM: "{foe} takes 5 fire damage | {hero} is dazed, save ends | set {hero} to 12 | they surrender"
  correct: "undo | redo | that had cover | do it anyway | cancel"
