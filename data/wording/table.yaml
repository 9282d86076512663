# The table's own sentences. They are Jinja templates, with single braces.
table:
  dm: DM
  nobody: nobody
  anyone: anyone
  or: "; or "

  # The opening
  suggestions: "Say what you do, in your own words. To start, try:"
  own_initiative: 'For your own rolls, say "initiative: {counts}"{% if more %} and so on{% endif %}.'
  party_arrives: "The party, as the last fight left it{% if unrested %}, with no short rest{% endif %}:"
  example_power: "{power} on {target}"
  example_attack: "attack {target}"
  example_move: "move toward {target}"
  example_defense: total defense
  example_rest: short rest
  example_status: status
  example_help: help
  example_options: what can I do?
  example_done: done
  switches: "{% if monsters %}--monsters {monsters} {% endif %}{% if dice %}--dice {dice}{% endif %}"

  # Readings
  echo: "{reading}{% if overruled %} (by the DM's word){% endif %}"
  told_die: "{number} on the die{% if outcome %}, {outcome}{% endif %}"
  told_total: "{number} in total{% if outcome %}, {outcome}{% endif %}"
  told_unsure: "{number}{% if outcome %}, {outcome}{% endif %}"
  told_amount: "{number}{% if is_damage %} damage{% endif %}"
  unclear: >-
    I couldn't make an action of that.{% if words %} "{words}" is new to me.{% endif %}{% if known %} I did catch {known}.{% endif %}
    Try something like "{example}", or say "help".
  unclear_ruling: >-
    I didn't understand that ruling, so nothing changed. These would work: {% if foe %}"{foe} takes 5 fire
    damage", {% endif %}"{hero} is dazed, save ends" or "set {hero} to 12".
  no_such_actor: 'Nobody in this fight is called "{actor}".'
  too_long: "That line is over the limit of {limit|thousands} characters."
  preview_doubt: "{reading} ?"
  rolls_for_you: rolled for you
  cancels: cancel

  # Questions
  ask_target: 'which one{% if words %} is "{words}"{% endif %}?'
  ask_power: 'which power{% if words %} is "{words}"{% endif %}?'
  ask_actor: who does?
  ask_reading: Which was meant?
  ask_unread: 'I couldn''t read {% if not words %}all of that{% endif %}{% if words %}"{words}"{% endif %}. Go ahead without it?'
  ask_far_back: That was in round {words}. Go back, and play all that followed again?
  ask_polite: Do that now?
  ask_confirm: Is this right?
  ask_within: "{reading}: {question}"
  some_power: a power
  attack_words: hit attack target get kill stab shoot smack whack
  ask_several: "{question} (Enter takes {numbers})"
  ask_roll: "{request} (Enter rolls for you)"
  ask_play_on: Automatic turns are paused. Play on?
  option: "{label}{% if notes %} ({notes}){% endif %}"
  more_options: "(or name one of {count} more)"
  same_band: same band
  next_to: "on {names}"
  misheard: I'm not sure that I heard that right. Say it again, or type it.
  not_an_answer: 'That doesn''t answer the question. Give an answer, press Enter, or say "cancel".'
  answer_first: 'Not done yet{% if what %}: {what}{% endif %}. Answer the question first, or say "cancel".'
  would_drop: 'Not done yet{% if what %}: {what}{% endif %}. Answer this first, or say that again to drop what is waiting.'
  fits_several: "That fits {numbers}. Which of them?"
  sequel_unplayed: 'Not done yet: {% if what %}{what}{% else %}the rest of that{% endif %}. Say it again when its time comes.'
  roll_corrected: "{right}, not {wrong}"
  held: "Still to come{% if what %}: {what}{% endif %}."
  under_way: "Under way: {what}."
  dice_unused: 'No roll was wanted just then, so "{dice}" was not used.'
  dropped: "Dropped{% if what %}: {what}{% endif %}."
  called_off: Called off. Nothing was spent.
  turn_starts_over: That turn starts over, by hand.
  paused: 'Paused. Declare for whoever is up, or say "play the turn".'

  offer: "{happening}{% if card %} {card}{% endif %} Does {user} use {power}?"
  offer_of_attack: "{actor} attacks {target}{% if power %} with {power}{% endif %}{% if opportunity %}, as an opportunity attack{% endif %}: {result}."
  offer_of_damage: "{target} is taking {result}{% if actor %} from {actor}{% endif %}{% if power %} ({power}){% endif %}."
  offer_change: "With {power}: {result}."
  offer_roll: "a {outcome}{% if total is not none and defense %}, {total} against {defense}{% endif %}{% if value is not none %} {value}{% endif %}"
  offer_amount: "{amount}{% if types %} {types}{% endif %} damage"
  offer_card: "({power}: {does})"

  # Seats
  no_such_hero: 'No hero in this fight is called "{name}". The party is {party}.'
  ask_of_seat: '{hero} said "{line}". {question}'
  ask_of_dm: "For the DM, from {hero}: {what}. Allow it?"
  ask_held: "{hero} is up. Still do this: {what}?"
  held_for_turn: "Held until the turn comes: {what}."
  waiting_for_dm: Waiting for the DM.
  wait_for_answer: "Not done yet{% if what %}: {what}{% endif %}. Say it again once the waiting question is answered."
  request_granted: "The DM allows it: {what}."
  request_denied: "The DM says no: {what}."
  request_outdated: The fight has moved on since that was asked, so nothing has changed.
  too_many_requests: 'The DM has {most} requests of yours already. Wait, or say "cancel".'
  not_waiting: That question is no longer waiting.
  not_yours_to_answer: That question is for someone else to answer.
  not_yours_to_drop: That line is not yours to cancel. Answer, or press Enter.
  not_your_turn: "It is not {hero}'s turn."

  # Refusals and faults
  advice: '{% if remedies %}You could: {remedies}. {% endif %}{% if can_overrule %}The DM can say "do it anyway".{% endif %}'
  remedy_words: do that, ok do that, yes do that, do that then, let's do that, do that instead
  spoiled: "Not spent: {action}. {why}"
  nothing_to_overrule: There is no refusal that the DM's word could overrule.
  handed_over: >-
    An automatic turn could not be played{% if bug %} ({bug}){% endif %}. Declare for {actor} yourself, or say "done".
  not_saved: "That line was not played, because it could not be saved. {why} Then say it again."
  bug: >-
    That line ran into a bug in mapless ({bug}), so none of it happened. Try other words, or
    give the result as the DM.
  bug_in_narration: >-
    That was played, but a bug in mapless ({bug}) kept it from being told. Say "status".

  # Undo and amendments
  undone: "Took back: {what}{% if also %}, and {also}{% endif %}."
  redone: "Put back: {what}."
  nothing_to_undo: There is nothing to undo.
  nothing_to_redo: There is nothing to redo.
  automatic_turn: automatic turn
  automatic_turns: automatic turns
  later_step: later step
  now: "now {changes}"
  no_longer: "no longer {changes}"
  unhappened: "Taken back: {what}."
  past_attack: "a {outcome} by {actor} on {target}{% if power %} with {power}{% endif %}"
  past_damage: "{amount} damage to {target}"
  past_heal: "{% if amount is not none %}{amount} {% endif %}hit points for {target}"
  past_save: "a {% if failed %}failed {% endif %}save by {actor}"
  past_move: "a {% if failed %}failed {% endif %}move by {actor}"
  amended: "Amended{% if later %}, and {later} played again with the same rolls{% endif %}."
  nothing_to_amend: "There is no recent attack{% if attacker %} by {attacker}{% endif %}{% if targets %} on {targets}{% endif %} that this could change."
  cannot_amend: "That attack cannot be amended so.{% if why %} {why}{% endif %} Nothing has changed."
  amendment_breaks: >-
    Nothing has changed, because a later line would no longer work: {what}.{% if why %} {why}{% endif %} Undo back to
    the attack, or set the numbers by hand.

  # Learned phrases
  offer_lesson: 'Shall I remember that "{phrase}" is {meaning}? If so, say "remember".'
  remember_words: remember, remember it, remember that, yes remember, yes remember it, yes remember that
  learned: 'From now on, "{phrase}" is {meaning}. To change that, edit {file}.'
  phrases_file: |
    # Words that your table has taught mapless: on the left what you say, on the right the power
    # or creature that it means. Edit this file freely.
    version: {version}
    phrases:
  phrases_shape: >-
    a file of phrases has only "version:" and "phrases:", and under that one line for each, such as
    "zappy hands: Spark Scatter".
  phrases_version: "this mapless reads version {ours} of this file. Upgrade mapless to use it."

  # Secrets
  secret_ruling: a ruling of the DM's
  secret_creature: hidden from the players
  secret_defenses: "The defenses of {name} are the DM's secret."
  secret_numbers: "The numbers of {name} are the DM's secret."

  # The field
  field_terrain: "{% if difficult %}difficult, {% endif %}{% if cover %}cover, {% endif %}{sight}"
  field_melee: in melee
  field_from: from
  field_place: place
  field_width: "{width} wide"
  field_zones: zones
  field_zone: "◌ {power}{% if inside %}: {inside}{% endif %}"
  field_legend: "{mark} bloodied"

  # Status
  health: "{hp}/{most} hp{% if temporary %} + {temporary} temporary{% endif %}{% if state %}, {state}{% endif %}"
  not_bloodied: not bloodied
  dying: "dying{% if stable %} but stable{% endif %}{% if saves %}, {saves}{% endif %}"
  failed_death_save: failed death save
  delaying: delaying
  readied: "has readied an action{% if trigger %} ({trigger}){% endif %}"
  spent: "has spent {powers}"
  spent_power: "{power}{% if left %} ({left} left){% endif %}"
  turn: "Round {round}: {actor} is up. Actions left: {left}."
  no_actions: none
  fight_is_over: The fight is over.
  no_conditions: no conditions

notes:
  check_makes: "That makes the {word} DC for level {limit} ({number}). What comes of it is the DM's to say."
  only_fetched: "{actor} takes out {power}, a minor action, and has no action left to use it. It stays in hand."
  check_falls_short: "That is short of even the easy DC for level {limit} ({number})."

# Beside a name on the field.
spots:
  corner: in a corner
  wall: at a wall
  doorway: in the doorway
  line: in line
  guard: guarding
  encircle: encircling
