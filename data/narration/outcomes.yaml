# How an attack turns out, whatever it is made with: whole clauses about the target.
# README.md says how phrases are written.
hit:
  hit: |
    {blow} lands
    {blow} strikes {target.object}
    {blow} gets past {target.s} defenses
    {blow} goes home
    {blow} finds {target.object}
    {target} {v.takes} the hit
    {blow} connects
    {blow} finds its mark
    {target} cannot avoid {blow}
    {blow} strikes true
    {target} {v.is} struck
    {blow} gets through
    {blow} does its work on {target.object}
    {target} {v.feels} that one
    {blow} hurts {target.object}
    there is no escaping {blow}
    {target} {v.is} caught by {blow}
    {blow} is well aimed
  heavy: |
    {target} {v.reels} from {blow}
    {blow} lands with dreadful force
    {target} {v.takes} the full force of {blow}
    {blow} does terrible harm
    {target} {v.is} badly hurt
    {blow} costs {target.object} dearly
    {blow} shakes {target.object} to the core
    {target} {v.takes} a brutal hit
  kill: |
    that is the end of {target.object}
    {target} {v.drops} dead
    {target} {v.goes} down for good
    {blow} kills {target.object}
    {target} {v.does} not survive {blow}
    {blow} finishes {target.object}
    {target} {v.is} slain
    {blow} puts an end to {target.object}
    {target} {v.dies} on the spot
    {target} will fight no more
  critical: |
    the attack is perfectly made
    the aim could not be better
    this is one to tell stories about
    luck and skill come together
    the timing is flawless
  critical_on: |
    {target} {v.suffers} a critical hit
    {target} could not have been worse placed
  barely: |
    {blow} only just gets through
    {blow} scrapes past {target.s} defenses
    {blow} lands by the narrowest of margins
    {blow} very nearly misses
  light: |
    {blow} grazes {target.object}
    {blow} clips {target.object}
    {target} {v.takes} a glancing hit
    {blow} does little more than sting
    {target} {v.is} hit, though not hard
  # No damage was rolled, or none got through.
  contact: |
    {blow} catches {target.object}
    {target} {v.fails} to escape {blow}
    {blow} takes effect on {target.object}
    {blow} works on {target.object}
    {target} cannot keep {blow} out
    {blow} gets the better of {target.object}
  touch: |
    {blow} reaches {target.object}
    {blow} is on target
    {target} {v.fails} to avoid {blow}
    {blow} hits {target.object}
  # Comes before an element's words, which name the target.
  landing: |
    {blow} hits
    {blow} is on target
    {blow} reaches its mark
    {blow} hits home
  late: |
    {target} still {v.takes} the hit
    the hit lands on {target.object} all the same
    even so, the hit reaches {target.object}
  late_kill: |
    the hit kills {target.object} all the same
    even so, {target} {v.dies} of the hit
  harmless: |
    {blow} hits but does {target.object} no harm
    {target} {v.takes} the hit without a scratch
    {target} {v.is} hit but unhurt

miss:
  fumble: |
    {blow} goes embarrassingly wide
    the timing is hopelessly wrong
    {blow} threatens nothing but the scenery
    the attack is botched from the start
  narrow: |
    {blow} misses by a finger's width
    {blow} is off by a hair
    {blow} misses {target.object} by a whisker
    {blow} only just misses
  # For a target that may be unable to dodge.
  any: |
    {blow} finds only air
    {blow} goes wide
    {blow} misses {target.object}
    {blow} comes to nothing
    {blow} achieves nothing
    {blow} is badly judged
    {blow} fails to land on {target.object}
    {blow} is wasted
    the aim is off
    {blow} passes {target.object} by
    {blow} does not touch {target.object}
    {target} {v.comes} to no harm from {blow}
  melee: |
    {target} {v.turns} {blow} aside
    {target} {v.sways} out of the way
    {blow} glances off harmlessly
    {target} {v.slips} clear of {blow}
    {target} {v.avoids} {blow}
    {target} {v.fends} off {blow}
    {blow} falls short
    {target} {v.twists} aside in time
    {target} {v.is} too quick
    {blow} skids off {target.s} defenses
    {blow} comes too late
    {target} {v.evades} {blow}
  ranged: |
    {blow} flies past {target.object}
    {target} {v.ducks} in time
    {blow} goes high
    {blow} streaks by and is lost
    {target} {v.gets} out of the way
    {blow} strays off course
    {target} {v.dodges} {blow}
  area: |
    {target} {v.dodges} clear
    {target} {v.comes} through untouched
    {target} {v.escapes} unharmed
    {target} {v.gets} clear in time
    {target} {v.is} spared
  fortitude: |
    {target} {v.weathers} {blow}
    {target} {v.shrugs} off {blow}
    {target} {v.proves} too tough
    {target} {v.withstands} {blow}
    {target} {v.holds} firm
    {blow} makes no impression on {target.object}
  will: |
    {target} {v.shakes} off {blow}
    {blow} finds no hold on {target.object}
    {target} {v.does} not yield to {blow}
    {target} {v.resists} {blow}
    {target.s} will holds
    {target} {v.is} unmoved
  resisted: |
    {blow} fails against {target.object}
    {target} {v.is} unaffected
    {blow} has no effect on {target.object}
    {target} {v.stands} up to {blow}
    {blow} cannot overcome {target.object}
  partial: |
    {target} {v.escapes} the worst of {blow}
    {target} {v.is} hurt even by a miss
    {target} {v.avoids} a direct hit, though not all harm
    {target} {v.is} spared the full force
  edge: |
    only the edge of {blow} catches {target.object}
    {target} {v.is} caught on the fringe of {blow}
  fatal: |
    even a near miss is too much for {target.object}
    {target} {v.escapes} the full force, but what is left is enough

# Several attacks on one creature. {count} of them hit.
volley:
  none: |
    not one attack gets through to {target.object}
    {target} {v.comes} through every attack untouched
    every attack on {target.object} goes astray
    none of the attacks touches {target.object}
  neither: |
    two attacks miss {target.object}
    {target} {v.escapes} one attack and then another
    {target} {v.is} attacked twice, in vain
    two attacks in a row fail to find {target.object}
  one: |
    only one attack gets through to {target.object}
    just one of the attacks finds {target.object}
    {target} {v.escapes} all but one of the attacks
  harmless: |
    for all that, {target} {v.is} unhurt
    whatever lands does {target.object} no harm
  partial: |
    no attack lands cleanly, but {target} {v.is} hurt all the same
    {target} {v.escapes} a direct hit, though not all harm
  one_of_two: |
    only one attack of two finds {target.object}
    {target} {v.escapes} one of two attacks
    one of two attacks catches {target.object}
    one attack hits {target.object} and one misses
    {target} {v.is} hit once
  some: |
    {count} of the attacks get through to {target.object}
    {target} {v.takes} {count} hits
    {count} attacks find {target.object}
  both: |
    two attacks land on {target.object}
    {target} {v.is} hit twice
    {target} {v.takes} one hit and then another
    two hits land on {target.object}
  all: |
    all {count} attacks land on {target.object}
    every one of the attacks finds {target.object}
  # Comes first after an interruption. Here {target} is the attacker.
  resumed: |
    as {target} {v.goes} on attacking,
    as {target} {v.presses} on,
# A further attack on the same creature, against another defense.
sequel:
  hit: |
    a further attack hits {target.object}
    {target} {v.is} caught by a further attack
  miss: |
    a further attack fails against {target.object}
    a further attack misses {target.object}

# These open the sentence of an attack that interrupts its target.
provoking:
  move: |
    as {target} {v.starts} to move,
    as {target} {v.sets} off,
    just as {target} {v.moves},
    the moment that {target} {v.moves},
  shot: |
    as {target} {v.takes} aim,
    while {target} {v.is} busy aiming,
    as {target} {v.looks} away to aim,

# What the story remembers. The first three open a sentence, and the rest are whole clauses.
memory:
  again: |
    once more,
    again,
    as before,
  payback: |
    with a score to settle,
    hitting back,
    in answer,
  revenge: |
    with {target.object} down,
    to avenge {target.object},
  avenged: |
    {target} {v.is} avenged
    with that, {target} {v.is} avenged
  streak: |
    that is {target.s} {count} miss in a row
    {target} {v.has} now missed {number} times running
    that makes {number} misses in a row for {target.object}
  streak_broken: |
    after {number} misses, {target} {v.has} hit at last
    that ends {target.s} run of {number} misses
