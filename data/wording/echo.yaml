# How each action is echoed. They are Jinja templates, with single braces.

# What a creature does. Its name goes in front when it is not its turn.
deeds:
  move: "{% if double %}double {% endif %}{how}{% if dragging %} dragging {dragging}{% endif %}{% if wade %}, wading in{% endif %}{% if squares %} {squares}{% endif %}{% if away_from %} from {away_from}{% endif %}{% if to %} to {to}{% endif %}{% if band %} to {band}{% endif %}{% if altitude is not none %} to altitude {altitude}{% endif %}"
  use: "{% if power %}{power}{% else %}basic attack{% endif %}{% if targets %} on {targets}{% endif %}{% if band %} in {band}{% endif %}{% if others %}, also {others}{% endif %}{% if away_from %}, moving from {away_from}{% endif %}{% if to %}, moving to {to}{% endif %}{% if fallback %}, or else on {fallback}{% endif %}{% if shove and not shove_band %}, {shove}{% endif %}{% if shove_band %}, forcing toward {shove_band}{% endif %}{% if shove_zone %}, forcing into or out of {shove_zone}{% endif %}{% if knock_out %}, to knock out{% endif %}{% if augment %}, augment {augment}{% endif %}{% if option %}, choosing {option}{% endif %}{% if told %} ({told}){% endif %}"
  charge: "{% if running %}running {% endif %}charge{% if targets %} {targets}{% endif %}{% if power %} with {power}{% endif %}{% if told %} ({told}){% endif %}"
  grab: "grab{% if targets %} {targets}{% endif %}{% if power %} with {power}{% endif %}{% if told %} ({told}){% endif %}"
  bull_rush: "bull rush{% if targets %} {targets}{% endif %}{% if power %} with {power}{% endif %}{% if told %} ({told}){% endif %}"
  coup_de_grace: "coup de grace{% if targets %} on {targets}{% endif %}{% if power %} with {power}{% endif %}{% if told %} ({told}){% endif %}"
  aid: "aid{% if targets %} {targets}{% endif %}{% if others %} against {others}{% endif %}{% if told %} ({told}){% endif %}"
  aid_defense: "defend{% if targets %} {targets}{% endif %}{% if others %} against {others}{% endif %}{% if told %} ({told}){% endif %}"
  mark: "mark{% if targets %} {targets}{% else %} as many as possible{% endif %}{% if power %} with {power}{% endif %}"
  release: "let go{% if targets %} of {targets}{% endif %}"
  stand: stand up
  drop_prone: drop prone
  escape: "escape{% if told %} ({told}){% endif %}"
  take_cover: take cover
  flee: flee
  second_wind: second wind
  total_defense: total defense
  action_point: action point
  save: "saving throw{% if bonus %} at {bonus|signed}{% endif %}{% if told %} ({told}){% endif %}"
  delay: "delay{% if after %} until after {after}{% endif %}"
  act_now: act now
  end_turn: "end turn{% if told %} ({told}){% endif %}"
  play_turn: play the turn automatically
  spend_surge: "spend {% if several and count %}{count} surges{% endif %}{% if single %}a surge{% endif %}{% if not count %}surges as needed{% endif %}"
  ready: "ready{% if then %} {then}{% endif %}{% if trigger %}, trigger: {trigger}{% endif %}"
  sustain: "sustain{% if power %} {power}{% endif %}{% if targets %} on {targets}{% endif %}{% if band %} in {band}{% endif %}"
  move_zone: "move {% if power %}{power}{% else %}the zone{% endif %}{% if targets %} onto {targets}{% endif %}{% if band %} to {band}{% endif %}{% if spare_allies %}, sparing allies{% endif %}"
  dismiss: "dismiss {% if power %}{power}{% else %}the zone{% endif %}"
  activate: "activate {% if power %}{power}{% else %}the aura{% endif %}"
  position: "{spot}{% if targets %} ({targets}){% endif %}"
  check: "{skill} check{% if aiding %} to aid{% endif %}{% if aiding is false and targets %} on {targets}{% endif %}{% if aiding and targets %} {targets}{% endif %}{% if dc is not none %}, DC {dc}{% endif %}{% if told %} ({told}){% endif %}"
  improvise: "stunt{% if text %}: {text}{% endif %}{% if targets %} (on {targets}){% endif %}"
  wield: "switch to the {weapon}"
  standing_order: "{power}: {order}"

# What the DM says, or the table.
rulings:
  rest: "{length} rest"
  damage: "{% if dice %}{dice}{% endif %}{% if not dice and amount is not none %}{amount}{% endif %}{% if types %} {types}{% endif %} damage{% if targets %} to {targets}{% endif %}"
  heal: "heal{% if targets %} {targets}{% endif %} by {% if dice %}{dice}{% endif %}{% if not dice and amount is not none %}{amount}{% endif %}"
  temp_hp: "{% if dice %}{dice}{% endif %}{% if not dice and amount is not none %}{amount}{% endif %} temporary hit points{% if targets %} to {targets}{% endif %}"
  condition: "{% if targets %}{targets}: {% endif %}{condition}{% if by %} by {by}{% endif %}{% if limit %} {limit}{% endif %}{% if until %} ({until}){% endif %}"
  end_condition: "{% if targets %}{targets}: {% endif %}{% if condition %}no longer {condition}{% elif power %}{power} ends{% else %}all effects end{% endif %}"
  modifier: "{% if targets %}{targets}: {% endif %}{amount|signed} {to}{% if types %} {types}{% endif %}{% if weapons %} (weapons only){% endif %}{% if limit %} {limit}{% endif %}{% if until %} ({until}){% endif %}"
  ongoing: "{% if targets %}{targets}: {% endif %}ongoing {amount}{% if types %} {types}{% endif %} damage{% if limit %} {limit}{% endif %}{% if until %} ({until}){% endif %}"
  remind: "reminder{% if targets %} on {targets}{% endif %}: {text}{% if limit %} {limit}{% endif %}{% if until %} ({until}){% endif %}"
  ruling: "ruling{% if targets %} on {targets}{% endif %}{% if text %}: {text}{% endif %}{% if limit %} {limit}{% endif %}{% if until %} ({until}){% endif %}"
  push: "push{% if targets %} {targets}{% endif %} by {squares}{% if by %} from {by}{% endif %}{% if band %} toward {band}{% endif %}{% if zone %}, into or out of {zone}{% endif %}"
  pull: "pull{% if targets %} {targets}{% endif %} by {squares}{% if by %} toward {by}{% endif %}{% if band %} toward {band}{% endif %}{% if zone %}, into or out of {zone}{% endif %}"
  slide: "slide{% if targets %} {targets}{% endif %} by {squares}{% if by %}, moved by {by}{% endif %}{% if others %}, next to {others}{% endif %}{% if band %}, toward {band}{% endif %}{% if zone %}, into or out of {zone}{% endif %}"
  fall: "{% if targets %}{targets}: {% endif %}fall of {squares}"
  spawn: "add {count} × {like}{% if band %} in {band}{% endif %}{% if distance %} at {distance}{% endif %}{% if beside %} next to {beside}{% endif %}{% if round %}, in round {round}{% endif %}"
  remove: "remove{% if targets %} {targets}{% endif %}"
  kill: "kill{% if targets %} {targets}{% endif %}"
  knock_out: "knock out{% if targets %} {targets}{% endif %}"
  surrender: "surrender{% if targets %} by {targets}{% endif %}"
  reveal: "reveal{% if targets %} {targets}{% endif %}"
  conceal: "hide{% if targets %} {targets}{% endif %} from the players"
  surprise: "surprised{% if targets %}: {targets}{% endif %}"
  place: "place{% if targets %} {targets}{% endif %}{% if band %} in {band}{% endif %}{% if altitude is not none %} at altitude {altitude}{% endif %}"
  adjacent: "{targets}{% if holds is false %} not{% endif %} next to {% if others %}{others}{% endif %}{% if not others and actor %}{actor}{% endif %}"
  distance: "{targets}{% if distance %} at {distance}{% endif %}{% if squares %} at {squares}{% endif %}{% if others %} from {others}{% endif %}"
  hard_corner: "{% if holds is false %}no {% endif %}hard corner between {targets}{% if others %} and {others}{% endif %}"
  opposite_sides: "{targets}{% if holds is false %} not{% endif %} on opposite sides{% if others %} of {others}{% endif %}"
  in_line: "{targets}{% if holds is false %} not{% endif %} in a line"
  terrain: "terrain{% if band %} of {band}{% endif %}{% if power %} of {power}{% endif %}:{% if difficult %} difficult{% endif %}{% if difficult is false %} not difficult{% endif %}{% if cover %} cover{% endif %}{% if cover is false %} no cover{% endif %}{% if penalty is not none %} harder by {penalty}{% endif %}{% if width %} {width} squares wide{% endif %}{% if feature %} a {feature}{% endif %}{% if light %} {light}{% endif %}{% if sight %} {sight}{% endif %}{% if underwater %} under water{% endif %}{% if underwater is false %} not under water{% endif %}"
  initiative: "initiative:{% if counts %} {counts}{% endif %}{% if targets %} {targets}{% endif %}{% if after %} after {after}{% endif %}{% if before %} before {before}{% endif %}"
  set: "{% if targets %}{targets}: {% endif %}{stat} set{% if amount is not none %} to {amount}{% endif %}"
  revise: "fill in {power}"
  restore: "{% if targets %}{targets}: {% endif %}{power} restored"
  expend: "{% if targets %}{targets}: {% endif %}{power} spent"
  control: "{targets or ('the foes' if plays else 'the party')}: {% if plays %}{plays} {% endif %}{% if dice %}{dice}{% endif %}"
  end_fight: end the fight
  amend: "amend the last attack{% if attacker %} by {attacker}{% endif %}{% if targets %} on {targets}{% endif %}:{% if power %} {power}{% endif %}{% if outcome %} ({outcome}){% endif %}{% if circumstance %} {circumstance}{% endif %}{% if bonus %} {bonus|signed} to hit{% endif %}{% if amount is not none %} {amount} damage{% endif %}{% if catches %} it catches {catches}{% endif %}{% if also %} as well{% endif %}{% if told %} {told}{% endif %}"
  undo: "undo{% if several and count %} {count} lines{% endif %}"
  redo: "redo{% if several and count %} {count} lines{% endif %}"
  anyway: do it anyway
  query: "ask about {topic}{% if power %}: {power}{% endif %}{% if targets %}: {targets}{% endif %}{% if others %} vs {others}{% endif %}{% if terms %}: {terms}{% endif %}{% if band %} in {band}{% endif %}{% if about %} of {about}{% endif %}"

# A field's value, where the word itself would not do.
terms:
  how walk: move
  shove far: forcing out of the band
  shove near: forcing within the band
  shove none: with no forced movement
  spot corner: back into the corner
  spot wall: back to the wall
  spot doorway: hold the doorway
  spot line: form a line
  spot guard: guard the way
  spot encircle: encircle
  order always: always use it
  order never: never use it
  order ask: ask each time
  condition ongoing: taking ongoing damage
  condition modifier: under a bonus or penalty
  condition reminder: under a reminder
  until start of next turn: "until the start of {% if whose %}{whose}'s{% else %}their{% endif %} next turn"
  until end of next turn: "until the end of {% if whose %}{whose}'s{% else %}their{% endif %} next turn"
  until end of this turn: until the end of this turn
  until end of encounter: until the end of the encounter
  to attack: to attack rolls
  to damage: to damage
  to ac: to AC
  to fortitude: to Fortitude
  to reflex: to Reflex
  to will: to Will
  to defenses: to all defenses
  to saves: to saving throws
  to speed: to speed
  to checks: to checks
  stat hp: hit points
  stat max_hp: maximum hit points
  stat temp_hp: temporary hit points
  stat action_points: action points
  stat ac: AC
  stat fortitude: Fortitude
  stat reflex: Reflex
  stat will: Will
  plays auto: automatic turns
  plays dm: turns by hand
  dice auto: automatic dice
  dice own: real dice
  topic why: the last roll
  topic field: the field
  topic order: the order of turns
  topic turn: the turn
  topic actions: what can be done
  topic power: a power
  topic adjacent: who is adjacent
  topic charge: charging
  topic recap: the story so far
  topic help: what to say
