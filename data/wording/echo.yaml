# How each action is echoed. A [bracketed] stretch is kept only if all of its fields are given.
# {no_FIELD} is given when the field is empty, and {not_FIELD} when it is false.

# What a creature does. Its name goes in front when it is not its turn.
deeds:
  move: "[{double}double ]{how}[ dragging {dragging}][{wade}, wading in][ {squares}][ from {away_from}][ to {to}][ to {band}][ to altitude {altitude}]"
  use: "[{power}][{no_power}basic attack][ on {targets}][ in {band}][, also {others}][, moving from {away_from}][, moving to {to}][, or else on {fallback}][, {shove}{no_shove_band}][, forcing toward {shove_band}][, forcing into or out of {shove_zone}][{knock_out}, to knock out][ ({told})]"
  charge: "[{running}running ]charge[ {targets}][ with {power}][ ({told})]"
  grab: "grab[ {targets}][ with {power}][ ({told})]"
  bull_rush: "bull rush[ {targets}][ ({told})]"
  coup_de_grace: "coup de grace[ on {targets}][ with {power}][ ({told})]"
  aid: "aid[ {targets}][ against {others}][ ({told})]"
  aid_defense: "defend[ {targets}][ against {others}]"
  mark: "mark[ {targets}][{no_targets} as many as possible][ with {power}]"
  release: "let go[ of {targets}]"
  stand: stand up
  drop_prone: drop prone
  escape: "escape[ ({told})]"
  take_cover: take cover
  flee: flee
  second_wind: second wind
  total_defense: total defense
  action_point: action point
  save: "saving throw[ at {bonus:+}][ ({told})]"
  delay: "delay[ until after {after}]"
  act_now: act now
  end_turn: "end turn[ ({told})]"
  play_turn: play the turn automatically
  spend_surge: "spend [{several}{count} surges][{single}a surge][{no_count}surges as needed]"
  ready: "ready[ {then}][, trigger: {trigger}]"
  sustain: "sustain[ {power}]"
  move_zone: "move [{power}][{no_power}the zone][ onto {targets}][ to {band}][{spare_allies}, sparing allies]"
  dismiss: "dismiss [{power}][{no_power}the zone]"
  activate: "activate [{power}][{no_power}the aura]"
  position: "{spot}[ ({targets})]"
  check: "{skill} check[{aiding} to aid][{not_aiding} on {targets}][{aiding} {targets}][, DC {dc}][ ({told})]"
  improvise: "stunt[: {text}][ (on {targets})]"
  wield: "switch to the {weapon}"
  standing_order: "{power}: {order}"

# What the DM says, or the table.
rulings:
  rest: "{length} rest"
  damage: "[{dice}][{no_dice}{amount}][ {types}] damage[ to {targets}]"
  heal: "heal[ {targets}] by [{dice}][{no_dice}{amount}]"
  temp_hp: "[{dice}][{no_dice}{amount}] temporary hit points[ to {targets}]"
  condition: "[{targets}: ]{condition}[ by {by}][ ({until})]"
  end_condition: "[{targets}: ][no longer {condition}][{no_condition}all effects end]"
  modifier: "[{targets}: ]{amount:+} {to}[ {types}][ ({until})]"
  ongoing: "[{targets}: ]ongoing {amount}[ {types}] damage[ ({until})]"
  remind: "reminder[ on {targets}]: {text}[ ({until})]"
  push: "push[ {targets}] by {squares}[ from {by}][ toward {band}][, into or out of {zone}]"
  pull: "pull[ {targets}] by {squares}[ toward {by}][ toward {band}][, into or out of {zone}]"
  slide: "slide[ {targets}] by {squares}[, moved by {by}][, next to {others}][, toward {band}][, into or out of {zone}]"
  fall: "[{targets}: ]fall of {squares}"
  spawn: "add {count} × {like}[ in {band}][ at {distance}][ next to {beside}]"
  remove: "remove[ {targets}]"
  kill: "kill[ {targets}]"
  knock_out: "knock out[ {targets}]"
  surrender: "surrender[ by {targets}]"
  reveal: "reveal[ {targets}]"
  conceal: "hide[ {targets}] from the players"
  surprise: "surprised[: {targets}]"
  place: "place[ {targets}][ in {band}][ at altitude {altitude}]"
  adjacent: "{targets}[{not_holds} not] next to [{others}][{no_others}{actor}]"
  distance: "{targets}[ at {distance}][ at {squares}][ from {others}]"
  hard_corner: "[{not_holds}no ]hard corner between {targets}[ and {others}]"
  opposite_sides: "{targets}[{not_holds} not] on opposite sides[ of {others}]"
  in_line: "{targets}[{not_holds} not] in a line"
  terrain: "terrain[ of {band}][ of {power}]:[{difficult} difficult][{not_difficult} not difficult][{cover} cover][{not_cover} no cover][ harder by {penalty}][ {width} squares wide][ a {feature}][ {light}][{underwater} under water][{not_underwater} not under water]"
  initiative: "initiative:[ {counts}][ {targets}][ after {after}][ before {before}]"
  set: "[{targets}: ]{stat} set[ to {amount}]"
  revise: "fill in {power}"
  restore: "[{targets}: ]{power} restored"
  expend: "[{targets}: ]{power} spent"
  control: "[{targets}: ][{plays} ][{dice}]"
  end_fight: end the fight
  amend: "amend the last attack[ by {attacker}][ on {targets}]:[ {power}][ ({outcome})][ {circumstance}][ {bonus:+} to hit][ {amount} damage][ it catches {catches}][{also} as well]"
  undo: "undo[{several} {count} lines]"
  redo: "redo[{several} {count} lines]"
  anyway: do it anyway
  query: "ask about {topic}[: {power}][: {targets}][ and {others}][ of {about}]"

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
  until start of next turn: "until the start of [{whose}'s][{no_whose}their] next turn"
  until end of next turn: "until the end of [{whose}'s][{no_whose}their] next turn"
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
