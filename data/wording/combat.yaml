# Sentences for the 4e core. assistant/wording.py lists what the braces can hold.
refusals:
  absurd_number: That number makes no sense here. Give one from 0 to {limit}.
  action_point_in_surprise: Nobody can spend an action point in a surprise round.
  action_point_used: "{actor} can spend only one action point {word}."
  aid_needs_an_enemy: "Aid hinders an enemy next to the helper, and {actor} has none."
  attacks_itself: "That would be {actor} attacking {actor}. Name another target, or say who acts."
  barred_by: "{actor} cannot use {power} while under {word}."
  cannot: "{actor} is {word}."
  cannot_close: "{actor} is not next to {targets}, and cannot close in while {word}."
  cannot_fly: "{actor} has no fly speed."
  cannot_react: "{actor} is {word}, and cannot react."
  cannot_teleport: "{actor} has no power that teleports."
  charge_ended_turn: A charge ends the turn's actions, and {actor} has charged.
  dominated: "{actor} is dominated, and can use only what is at-will."
  fight_is_over: The fight is over. The party can rest and spend surges, or "undo" goes back.
  full_health: "{actor} is not hurt."
  gone: "{actor} is out of the fight ({word})."
  heroes_only: Only heroes have a second wind.
  holding_nobody: "{actor} is not grabbing anyone."
  immediate_used: "{actor} has already taken an immediate action this round."
  needs_active: "{actor} needs {word} to be active for {power}."
  no_action_left: "{actor} has no {word} action left this turn."
  no_action_point: "{actor} has no action point."
  no_actions: "{actor} is {word}, and cannot act."
  no_attack_under_way: "{power} changes an attack, and none is under way. It is offered when it can help."
  no_aura_off: "{actor} has no such aura that is off."
  no_companion: "{actor} has no companion on the field for that power to reach from."
  no_power_points: "{actor} has too few power points: {number} left."
  no_save_needed: Nothing on {actor} can be ended by a save.
  no_second_move: "A double move takes two move actions, and {actor} has only one to spare."
  no_such_augment: "{power} has no augment {number}.{% if word %} It takes {word}.{% endif %}"
  no_such_creature: There is no "{word}" in this fight.
  no_such_effect: No such effect ({word}) is on {targets}.
  no_such_power: "{actor} has no {power}."
  no_surges: "{actor} has no healing surges left."
  no_target: "{actor} has nobody in reach for {power}."
  no_zone: "{actor} has no such zone or lasting power."
  nobody_named: Say who is meant.
  not_a_deed: That is not something a creature can do on its turn.
  not_adjacent: "{actor} must be next to {targets} for that."
  not_cowed_before: "{actor} has failed to intimidate {targets}, and cannot try again in this fight."
  not_helpless: A coup de grace needs a helpless target, and {targets} is not.
  not_holding: "{actor} is not grabbing {targets}."
  not_on_a_charge: "A charge ends in a melee basic attack or a bull rush, and {power} cannot stand in for one."
  not_playing: "{actor} can delay only as the turn begins."
  not_prone: "{actor} is already standing."
  not_recharged: "{power} has not recharged yet."
  not_spent: "{actor} has not spent {power}."
  nothing_to_escape: "{actor} is neither grabbed nor in a zone. To get away from someone, shift or move."
  nothing_to_sustain: "{actor} has nothing like that to sustain."
  nothing_waiting: "{actor} is not delaying, and has no action readied."
  nowhere_to_hide: "{actor} is in plain sight. Hiding takes cover or concealment."
  once_per: "{power} can be used only once per {word}."
  one_action: "{actor} is {word}, and has taken the one action that allows."
  one_of_a_kind: "{actor} can use only one {power} power per {word}."
  only_a_conjuration: "{targets} is a conjuration, and cannot be attacked."
  opportunity_used: "{actor} has already taken an opportunity action this turn."
  others_first: >-
    The turn is with {others}, and then {targets} before {actor}. Say "done" to pass a turn, or
    "delay" to put it off.
  out_of_turn: The turn is with {others}, not {actor}.
  own_turn: "{actor} can take an {word} action only in someone else's turn."
  power_spent: "{actor} has spent {power}. It comes back after {word} rest."
  prone: "{actor} is prone, and can only crawl or teleport without standing up."
  requirement: "{actor} does not meet the requirement of {power}."
  rest_in_a_fight: Nobody can rest in the middle of a fight. If it is over, say "end the fight".
  rooted: "{actor} is {word}, and cannot move."
  sustained_already: "{power} already lasts through the next turn."
  target_fell: "{targets} had already fallen."
  thought_better: That was called off.
  too_big: "{power} works on a creature at most one size larger, and {targets} is too big for {actor}."
  too_late_to_delay: "{actor} has already acted, so it is too late to delay. Readying an action may do."
  too_many_aiders: "{targets} has all the help that counts: {limit} can aid one roll."
  too_many_creatures: A fight holds from 1 to {limit} creatures.
  too_many_targets: "{power} takes at most {limit} of them."
  turn_missed: "{actor} lost that turn."
  cannot_approach: "{power} keeps {actor} from coming any nearer to {targets}."
  cannot_target: "{power} keeps {actor} from attacking {targets}."
  unfit_target: '{power} cannot be used on {targets}: its card says "{word}".'
  unreadable_dice: '"{word}" is not a roll that can be made.'
  zone_is_fixed: "{power} cannot be moved."

questions:
  anywhere_to_hide: "Is there anything for {targets} to hide behind or in?"
  die_or_total: Is {number} the die or the total?
  does_it_hold: >-
    {% if word %}{others}'s {power|owned}{% if targets %}, on {targets}{% endif %}: is it so that "{word}"?{% else %}For
    the DM ({others}): something on its stat block has a condition. Does it hold{% if targets %} for {targets}{% endif %}?{% endif %}
  feat: "A stunt by {others}. Suggested: a standard action, and {power} against DC {number}."
  how_much: >-
    {% if word %}{others}'s {power|owned}: how much is "{word}"?{% else %}For the DM ({others}): something
    on its stat block needs a number. How much?{% endif %}
  impossible_amount: "The damage or healing of {power} goes from {word}, so {number} cannot come up. Use it anyway?"
  impossible_roll: "That attack, save or check goes from {word}, so {number} cannot come up. Use it anyway?"
  offer_hiding: Does {actor} try to hide, with {power}?
  offer_on_affliction: "{targets} comes under an effect that a save can end. Does {actor} use {power}?"
  offer_on_approach: "{others} comes next to {targets}. Does {actor} use {power}?"
  offer_on_bloodied: "{targets} is bloodied. Does {actor} use {power}?"
  offer_on_damage: "{targets} is taking damage. Does {actor} use {power}?"
  offer_on_drop: "{targets} is going down. Does {actor} use {power}?"
  offer_on_failed_save: "{others} fails a saving throw. Does {actor} use {power}?"
  offer_on_hit: "{others} hits {targets} with {word}. Does {actor} use {power}?"
  offer_on_miss: "{others} misses {targets} with {word}. Does {actor} use {power}?"
  offer_on_move: "{others} moves. Does {actor} use {power}?"
  offer_on_opportunity_hit: "{others} hits {targets} with an opportunity attack. Does {actor} use {power}?"
  offer_on_opportunity_miss: "{others} misses {targets} with an opportunity attack. Does {actor} use {power}?"
  offer_on_shift: "{others} tries to slip away. Does {actor} use {power}?"
  offer_on_shove: "{others} is about to move {targets}. Does {actor} use {power}?"
  offer_part: "{power}: {word}. Does {actor} want that?"
  offer_power: The trigger for {power} has come. Does {actor} use it?
  offer_sustain: "{power} is about to end. Does {actor} sustain it, as a {word} action?"
  readied_for_attack: '{actor} readied an action ("{word}"), and {targets} is attacking. Does that set it off?'
  readied_now: '{actor} readied an action ("{word}"), and {targets} is moving. Does that set it off?'
  roll_again: "{actor} rolls the attack again ({word})."
  roll_attack: "{actor}, roll {power} against {targets} ({word})."
  roll_check: "{actor}, roll {power} ({word})."
  roll_damage: "{actor}, roll damage for {power} ({word})."
  roll_death_save: "{actor}, roll a death save ({word})."
  roll_healing: "{actor}, roll the healing of {power} ({word})."
  roll_more_damage: "{actor}, roll damage for the next hit of {power} ({word})."
  roll_opportunity: "{actor}, roll an opportunity attack against {targets} ({word})."
  roll_save: "{actor}, save against {power} ({word})."
  roll_share: "{actor}, how much of the {number} is {power} damage ({word})?"
  shift_after_escape: "{actor} breaks free. Shift away from {targets}?"
  skip_squad: "Still to act: {targets}. Skip them?"
  stunt: >-
    A stunt by {others}. Suggested: a standard action, {power} against DC {number}, and {word}
    damage to {targets}.
  take_free_approach: "{power} lets {actor} {word} next to {targets}. Take it?"
  take_free_move: "{power} lets {actor} {word} away. Take it?"
  take_opportunity: Does {actor} make an opportunity attack on {targets}?
  which_attack: Which attack does {actor} make?
  which_aura: "Which aura?"
  which_benefit: What does {power} give {targets}?
  which_centre: Where does {power} land?
  which_ends: Which effect on {targets} ends?
  which_evil: Which does {actor} choose, from {power}?
  which_harm: What does {power} do to {targets}?
  which_option: What does {actor} do with {power}?
  which_other: Which {word} for {power}?
  which_place: Whom does {power} appear next to?
  which_expended: "Which power does {actor} give up for {power}?"
  which_regained: Which power does {actor} regain?
  which_save: Which effect does {actor} save against?
  which_sustained: Which power does {actor} sustain?
  which_target: Who is the target of {power}?
  which_type: Which type of damage does {actor} resist?
  which_zone: Which zone?

table:
  one_action: one, of any kind

terminal:
  one_action_left: one action left

options:
  always: always
  by_hand: I will rule it myself
  die: the die
  it_works: it just works
  never: never
  roll_it: roll it
  saving_throw: a saving throw
  temp_hp: temporary hit points
  total: the total

notes:
  action_point: "{actor} spends an action point."
  arrived: "Reinforcements: {targets}."
  attack_foiled: "{actor} never lands the attack on {targets}."
  aura_on: "{actor} takes up {power} again."
  blank_card: "{power} has no text, so what it does is the DM's to say."
  cannot_heal: "{actor} cannot regain hit points."
  cannot_spend_surges: "{actor} cannot spend healing surges."
  concealed: "Hidden from the players: {targets}."
  delay_lapsed: "{actor} never came back in, so the delayed turn is lost."
  delayed: "{actor} delays, and can act by name at any time."
  delayed_until: "{actor} delays until after {targets}, and can act by name before that."
  dice_rolled: The dice roll themselves for {targets}.
  free_attack_made: "{actor} has already made one free attack this turn, and gets no other."
  knows_nothing: "{actor} recalls nothing about {targets}."
  knows_its_kind: "{actor} knows what {targets} is: {word}."
  knows_its_ways: "{actor} also knows the resistances, vulnerabilities and powers of {targets}: the DM reads them out."
  drag_fails: "{actor} cannot shift {targets} (Strength check: {word})."
  drags: "{actor} hauls {targets} along (Strength check: {word})."
  dropped_prone: "{actor} drops prone."
  expended: "{actor} has spent {power}."
  extended_rest: The party sleeps, and wakes with hit points, surges and powers restored.
  fell: "{actor} falls {number} feet."
  fell_short: "{actor} does not get to {targets}, and keeps {power} unspent."
  felled: "{actor} collapses, dying."
  fled: "{actor} is gone from the fight."
  free_move_unused: "{actor} stays put. To use the move, undo and say where it goes."
  granted: "{actor} gains {number} extra {word}."
  held_back: "Holding back this round: {targets}."
  held_fast: "{actor} is restrained, and does not budge."
  hit_points_set: "{actor} is now at {number} hp."
  hit_points_capped: "{actor} is now at {number} hp, which is the maximum. For more, set max hp first."
  immovable: "No {word} can move {actor}."
  immune: "{actor} cannot be {word}."
  immune_to: "{actor} is immune to {word}."
  killed: That is the end of {targets}.
  knocked_out: "Knocked out: {targets}."
  lands_upright: "{actor} lands unhurt, and is not prone."
  light_set: "It is now {word} here."
  milestone: "A milestone: an action point each for {targets}."
  no_regeneration: "{actor} does not regenerate this turn."
  nobody_marked: "{actor} finds nobody to mark."
  not_offered_again: >-
    {power} is not offered again in this fight. To use it, name it with an attack or just after one.
  not_called_for: "{power} was not called for, and is not spent."
  nothing_to_change: No attack is under way for {power} to change.
  nothing_to_hit: "{actor} has nobody in reach for the rest of {power}."
  cannot_save: "{actor} cannot save against {word} just now."
  towed: "{actor} drags {targets} along."
  nothing_to_save: "{actor} has nothing to save against."
  now_automatic: "Playing by themselves from now on: {targets}."
  now_declared: The DM now declares for {targets}.
  number_set: "{actor} now has {word} {number}."
  on_dry_land: "The fight is no longer under water."
  out_of_surges: "{actor} has no healing surge to spend."
  own_dice: Real dice from now on for {targets}.
  readied: "{actor} readies an action, and waits."
  readied_goes: This is what {actor} was waiting for.
  recharge_failed: "{power} does not recharge for {actor} (rolled {number}, needs {limit})."
  recharged: "{actor} recharges {power} (rolled {number})."
  redirected: "With {power}, it falls on {actor}{% if targets %} instead of {targets}{% endif %}."
  regained: "{actor} has {power} back."
  reliable: "{power} is reliable, so the miss does not spend it."
  removed: "Out of the fight: {targets}."
  forfeited: "{actor} loses the unspent {word}."
  initiative_changed: "{power}: the initiative of {actor} is now {number}."
  rerolled: "{power}: rolled again, in place of the {number}."
  revealed: "Now in plain sight: {targets}."
  rolled_twice: "{power} lets {actor} roll twice: {number} stands, and {limit} does not."
  routed: "Running for good: {targets}."
  short_rest: The party takes a short rest. Encounter powers are back, and anyone can spend surges.
  stabilized: "{actor} is stable, and makes no more death saves."
  standing_order: "Standing order for {power}: {word}."
  stands_firm: "{actor} is not moved."
  still_dying: "Still dying: {targets}. It takes healing, first aid or a short rest."
  stood: "{actor} stands up."
  stunt_by_hand: "{actor} tries it, and the DM says what comes of it."
  stunt_works: "{actor} pulls it off."
  summoned: "{targets} appears next to {others}."
  surges_left: "Surges left to {actor}: {number}."
  surges_lost: "Healing surges drained from {actor}: {number}."
  surrendered: "Laying down arms: {targets}."
  survives: "{power} keeps {actor} up, at {number} hp."
  sustained: "{actor} sustains {power}."
  swapped: "{actor} and {targets} change places."
  swarm_unmoved: "{actor} is a swarm, which no {word} attack can move."
  told: "{power}: {word}"
  too_late_to_react: "{power} comes after the effect, and by then {actor} is {word} and cannot use it."
  turn_dominated: "{actor} is dominated: whoever did it chooses this turn's one action."
  turn_lost: "{actor} is {word}, and loses the turn."
  under_water: "The fight is under water."
  unharmed: "{actor} takes no harm from it."
  unhurt: "{actor} is not hurt, and keeps the surge."
  vanished: "{actor} vanishes."
  will_rise: "{actor} is down, but not dead: {power}."
  zone_ended: "{power} fades."
  zone_made: "{power} stays on the field."
