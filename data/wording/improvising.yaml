# What the DM throws in: plain dice, afterthoughts, comings and goings, treasure, traps and mounts.

deeds:
  deed: "small deed{% if text %}: {text}{% endif %}"
  mount: "mount{% if targets %} {targets}{% endif %}"
  dismount: dismount
  disable: "disable {% if targets %}{targets}{% else %}the trap{% endif %}{% if told %} ({told}){% endif %}"

rulings:
  roll: "roll {dice}{% if secret %} in secret{% endif %}"
  strike: "{% if source %}{source} attacks{% else %}attack{% endif %} {targets}: {% if bonus %}{bonus|signed} {% endif %}vs {defense}{% if dice or amount %}, {dice or amount}{% if types %} {types}{% endif %} damage{% endif %}{% if conditions %}, {conditions}{% endif %}{% if until %} ({until}){% endif %}{% if told %} ({told}){% endif %}"
  extra: "{dice or amount} extra{% if types %} {types}{% endif %} damage on the last hit{% if by %} by {by}{% endif %}{% if targets %} on {targets}{% endif %}"
  grant: "the benefit of {power or 'the last power'}{% if targets %} to {targets}{% endif %}"
  overrule: "{% if targets %}{targets}: {% endif %}{what}"
  award: "award{% if xp %} {xp} XP{% endif %}{% if gp %}{% if xp %},{% endif %} {gp} gp{% endif %}{% if items %}{% if xp or gp %},{% endif %} {items}{% endif %} to {targets or 'the party'}"
  join: "add {% if count > 1 %}{count} × {% endif %}{words or 'a creature'}{% if called %} called {called}{% endif %}{% if level is not none %}, level {level}{% endif %}{% if rank %} {rank}{% endif %}{% if role %} {role}{% endif %}{% if hp %}, {hp} hp{% endif %}{% if side == 'party' %}, on the party's side{% endif %}{% if band %}, in {band}{% endif %}{% if beside %}, next to {beside}{% endif %}{% if round %}, in round {round}{% endif %}"
  arrive: "{% if targets %}{targets}: {% endif %}not here until round {round}"
  return: "bring back{% if targets %} {targets}{% endif %}{% if band %} in {band}{% endif %}{% if beside %} next to {beside}{% endif %}"
  rise: "raise{% if targets %} {targets}{% endif %}{% if amount %} with {amount} hp{% endif %}"
  rename: "rename{% if targets %} {targets}{% endif %} to {name}"

terms:
  defense ac: AC
  defense fortitude: Fortitude
  defense reflex: Reflex
  defense will: Will
  what success: the last roll succeeds after all
  what failure: the last roll fails after all
  what regeneration: no regeneration after all
  what ongoing: no ongoing damage after all
  what opening: no opportunity attack after all
  condition resist: resistant
  condition regeneration: regenerating
  sight blocked: blocks sight
  topic loot: XP and treasure
  topic difficulty: how hard the fight is

refusals:
  dead_must_rise: "{actor} is dead, and has to rise first."
  has_no_turn: "{actor} has no place in the order of turns."
  immune_to_attacks: No attack can harm {targets}.
  name_taken: Someone here is already called {word}.
  no_mount: "{targets} cannot carry {actor}. A mount is a larger ally that is up and has no rider."
  not_a_trap: "{targets} is no trap."
  not_fallen: "{actor} has not fallen."
  not_mounted: "{actor} is not mounted."
  no_ruling: "A ruling takes some words, and at most {limit} characters."
  nothing_to_award: Say how much XP or gold, or which item.
  nothing_to_grant: "{power or 'No recent power'} has {% if power %}nothing{% else %}anything{% endif %} for an ally that the rules can give. Say what they get."
  one_name_each: Only one creature at a time can be renamed.
  still_here: "{actor} has not left."
  trap_is_spent: "{actor} has no attack left."
  unfit_name: A name has from 1 to {limit} printable characters.

questions:
  sets_it_off: "Does {targets} set off {others}? Trigger: {word}."

notes:
  awaited: "Not here until round {number}: {targets}."
  awarded: "Won by {targets or 'the party'}: {word}."
  disabled: "{actor} disables {targets}."
  dismounted: "{actor} gets down from {targets}."
  limit_left_to_dm: &limit_left 'The rules cannot judge "{word}", so the DM says when it holds for {actor}.'
  ruling_limit_unread: *limit_left
  ruling_read: 'Understood as a card of which {actor} is "you": {word}.'
  ruling_in_part: 'Understood as a card of which {actor} is "you": {word}. The DM is asked or told about the words in «» when they matter.'
  ruling_unread: "The rules cannot read that ruling, so it is a reminder at the start of each turn of {actor}."
  made_up: "The library has no such creature, so {actor} has the usual numbers of a level {number} {word}."
  mounted: "{actor} mounts {targets}."
  trap_sprung: "{targets} sets off {actor}."
  no_longer_vulnerable: "{actor} is no longer vulnerable."
  renamed: "{actor} is called {targets} from now on."
  returned: "Back in the fight: {targets}."
  rolled: "{word} = {number}."
  rolled_in_secret: "In secret: {word} = {number}."
  sight_set: "{band or 'the field'} {% if word == 'blocked' %}now blocks sight{% elif word == 'fog' %}lies in fog{% else %}is now {word}{% endif %}."
  small_deed: "{actor} sees to it, as a minor action."
  tampered: "{actor} gets somewhere with {targets} (successes so far: {number})."
  thrown: "{actor} is thrown from {targets}."
  trap_found: "{actor} spots {targets}."

table:
  difficulty: "This is a level {level} encounter, worth {xp|thousands} XP: {word} for this party."
  difficulty_unknown: Only the DM knows how hard this fight is.
  loot: "{holders}: {won}{% if each %} each{% endif %}"
  no_loot: The party has won nothing yet.
  nothing_would_change: That changes nothing in what happened.
  no_extra_fits: There is no such recent hit to add damage to.
  no_grant_fits: No recent power has anything for an ally that the rules can give. Say what they get.
  no_overrule_fits: Nothing of that kind has happened lately.
  the_party: the party
  won_so_far: "Won so far. {shares}."
