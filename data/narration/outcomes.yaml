# How an attack turns out, whatever it is made with. See weapons.yaml for how phrases are written.
hit:
  critical:
    - a perfect strike
    - dead on
    - a hit to tell stories about
    - no one could have done it better
  critical_on:
    - "{target} get(s) the very worst of it"
    - "{target} could not have been worse placed"
  barely:
    - it only just gets through
    - "{target} (is|are) a hair too slow"
    - it scrapes past {target.s} guard
    - "{target} very nearly escape(s) it"
  light:
    - it grazes {target.object}
    - it clips {target.object}
    - "{target} take(s) a glancing hit"
    - it stings {target.object}, no more
  # No damage was rolled, or none got through.
  contact:
    - it catches {target.object}
    - "{target} cannot avoid it"
    - it finds {target.object}
  harmless:
    - it does {target.object} no harm at all
    - "{target} take(s) it without a scratch"
  unharmed:
    - "{target} take(s) no harm from {cause}"
    - "{target} shrug(s) off {cause}"

miss:
  fumble:
    - it goes embarrassingly wide
    - the timing is hopelessly wrong
    - it threatens nothing but the scenery
    - it is botched from the start
  narrow:
    - it misses by a finger's width
    - "{target} twist(s) aside at the last instant"
    - it passes close enough for {target.object} to feel the wind
    - "{target} (is|are) just quick enough"
  melee:
    - "{target} turn(s) it aside"
    - "{target} sway(s) out of the way"
    - it glances off harmlessly
    - "{target} see(s) it coming"
    - it finds only air
    - "{target} (is|are) not there when it arrives"
  ranged:
    - it flies wide
    - "{target} duck(s) in time"
    - it hisses past {target.object}
    - the shot goes high
    - it streaks by and is lost
    - "{target} step(s) out of its path"
    - it smacks into the ground beside {target.object}
  area:
    - "{target} dodge(s) it"
    - it passes {target.object} by
    - "{target} come(s) through untouched"
    - "{target} duck(s) in time"
  fortitude:
    - "{target} weather(s) it"
    - "{target} shrug(s) it off"
    - "{target} prove(s) too tough for it"
  will:
    - "{target} shake(s) it off"
    - it finds no hold on {target.object}
    - "{target} will have none of it"
  partial:
    - "{target} escape(s) the worst of it"
    - only the edge of it catches {target.object}

# Several attacks on one creature. {count} of them hit.
volley:
  none:
    - "{target} fend(s) off every one"
    - not one attack gets through to {target.object}
    - "{target} come(s) through it all untouched"
  neither:
    - both attacks miss
    - "{target} evade(s) one and then the other"
    - neither attack gets through
  one:
    - only one attack gets through
    - only one of the attacks finds {target.object}
    - "{target} avoid(s) all but one"
  one_of_two:
    - only one attack finds {target.object}
    - "{target} avoid(s) one, but not the other"
    - one of the two gets through
  some:
    - "{count} of the attacks get through"
    - "{target} (is|are) hit {times}"
    - "{count} attacks find their mark"
  both:
    - both attacks land
    - "{target} (is|are) hit by both"
    - neither one misses
  all:
    - all {count} attacks land
    - every one of them finds {target.object}

result:
  bloodied:
    - "{target} (is|are) bloodied"
    - "{target} (is|are) left bloodied"
    - "{target} (is|are) bloodied now"
    - "{target} come(s) out of it bloodied"
  dying:
    - "{target} go(es) down, dying"
    - "{target} sag(s) to the ground, dying"
    - "{target} collapse(s), dying"
  dead:
    - "{target} (is|are) dead"
    - it is the death of {target.object}
    - "{target} do(es) not survive it"
  knocked out:
    - "{target} (is|are) out cold"
    - "{target} slump(s), senseless but alive"

# Comes before an attack made outside the ordinary run of a turn.
occasion:
  charge:
    - charge(s) in
    - come(s) on at a charge
    - break(s) into a charge
  opportunity:
    - see(s) an opening
    - seize(s) the opening
    - (is|are) quick to take the opening
  trigger:
    - cut(s) in with {power}
    - answer(s) with {power}
    - (is|are) ready with {power}
  granted:
    - take(s) the cue
    - need(s) no second telling

# The basic maneuvers, by the name that the rules give them.
maneuvers:
  grab:
    - grab(s) at {target.object}
    - tr(ies|y) to get a grip on {target.object}
  bull rush:
    - barrel(s) into {target.object}
    - throw(s) {actor.their} weight against {target.object}
  second wind:
    - catch(es) a second wind
    - dig(s) deep for a second wind
  total defense:
    - give(s) everything to defense
    - cover(s) up

again: ["", "", " twice", " three times", " again and again"]
numbers: [none, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]
times: [never, once, twice, "{count} times"]
unseen: something unseen

# Leads into the outcome of an attack that was interrupted, or whose maker is not known.
resumed:
  - "{actor} follow(s) through on {target.object}"
  - "{actor.s} attack reaches {target.object}"
unheralded: "{actor} strike(s) at {target.object}"
