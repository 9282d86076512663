# Movement. Each phrase continues "{actor} ...". README.md says how phrases are written.
# A move is its gait's verb and then its headings: "slips" + "away from Orc 1" + "into the barn".
gaits:
  walk: |
    {v.moves}
    {v.heads}
    {v.goes}
    {v.hurries}
    {v.moves} quickly
    {v.moves} briskly
    {v.hastens}
    {v.moves} steadily
    {v.finds} a path
  run: |
    {v.runs}
    {v.sprints}
    {v.races}
    {v.dashes}
    {v.rushes}
    {v.bolts}
  shift: |
    {v.slips}
    {v.edges}
    {v.shifts}
    {v.eases}
    {v.sidles}
    {v.shifts} carefully
    {v.slips} neatly
    {v.darts}
  crawl: |
    {v.crawls}
    {v.drags} {actor.themselves}
  teleport: |
    {v.blinks}
    {v.teleports}
    {v.flickers}
  fly: |
    {v.flies}
    {v.swoops}
    {v.sweeps}
    {v.glides}
    {v.soars}
  charge: |
    {v.charges}
    {v.hurtles}
    {v.storms}
    {v.comes} rushing
    {v.surges}
    {v.comes} charging
    {v.barrels}
  wade: |
    {v.wades}
    {v.plunges}
    {v.pushes}

headings:
  away: away from {others.object}
  into: into {place}
  onto: onto {place}
  next_to: up to {others.object}
  shift_to: next to {others.object}
  toward: toward {others.object}
  charge: at {others.object}
  charge_on: straight at {others.object}
  among: into the thick of the enemy
  aloft: to a height of {number} squares
  landed: to the ground
  nowhere: to a new position
  in: in
  back: back

close_in: |
  {v.closes} on {others.object}
  {v.moves} up to {others.object}
  {v.makes} for {others.object}
  {v.comes} up to {others.object}
  {v.advances} on {others.object}
  {v.closes} the gap to {others.object}
  {v.gets} within reach of {others.object}
  {v.draws} near to {others.object}
  {v.heads} straight for {others.object}
join: |
  {v.goes} to {others.object}
  {v.hurries} to {others.object}
  {v.moves} up beside {others.object}
  {v.makes} for {others.object}
  {v.comes} over to {others.object}
step_in: |
  {v.closes} in
  {v.moves} in
  {v.closes} the gap
  {v.advances}
  {v.gets} within reach
step_back: |
  {v.slips} back
  {v.edges} away
  {v.backs} off
  {v.shifts} clear
  {v.disengages}
  {v.draws} back
  {v.darts} away
crowd_in: |
  {v.crowds} in on {others.object}
  {v.closes} around {others.object}
  {v.converges} on {others.object}

balked:
  band: |
    {v.makes} for {place} but {v.falls} short
    {v.starts} toward {place} but cannot get there yet
    {v.tries} for {place} but {v.makes} no headway
    {v.sets} off for {place} but {v.does} not reach it
    {v.fails} to reach {place}
    {v.gets} only part of the way to {place}
  difficult: |
    {v.makes} for {place} but {v.flounders} in the rough going
    {v.tries} for {place} but cannot find a way in
  other: |
    {v.tries} to get away but cannot
    {v.struggles} to move but {v.gets} nowhere

# Forced movement: whole clauses about the creature moved.
shoves:
  push: |
    {target} {v.is} driven back
    {target} {v.is} shoved away
    {target} {v.is} sent reeling back
    {target} {v.is} forced back
    {target} {v.is} thrown back
    {target} {v.gives} ground
  pull: |
    {target} {v.is} dragged nearer
    {target} {v.is} hauled closer
    {target} {v.is} pulled forward
    {target} {v.is} drawn closer
  slide: |
    {target} {v.is} swept aside
    {target} {v.is} sent lurching sideways
    {target} {v.is} forced to one side
    {target} {v.is} shunted aside
  teleport: |
    {target} {v.is} whisked away
    {target} {v.is} teleported
    {target} {v.blinks} out and {v.reappears}
# The same, where nothing before it shows whose doing it is.
shoves_by:
  push: |
    {by} drives {target.object} back
    {by} forces {target.object} away
  pull: |
    {by} draws {target.object} closer
    {by} pulls {target.object} in
  slide: |
    {by} forces {target.object} aside
    {by} shunts {target.object} to one side
# A push too short to part anyone.
jostled: |
  {target} {v.is} jostled
  {target} {v.takes} a shove
jostled_by: |
  {by} jostles {target.object}
  {by} gives {target.object} a shove
shove_short: ", though not as far as {place}"
shove_toward: " toward {others.object}"
shove_beside: ", ending up next to {others.object}"
shove_held: |
  {target} {v.does} not budge
  {target} {v.holds} {target.their} ground
  {target} {v.stays} put

beside: |
  {target} {v.is} now within reach of {others.object}
  {target} {v.ends} up next to {others.object}
  that brings {target.object} next to {others.object}
  the move puts {target.object} beside {others.object}
  {target} {v.is} now face to face with {others.object}
now_at: |
  , ending at {distance}
  , ending up at {distance}
  , finishing at {distance}
distances:
  adjacent: arm's reach
  close: close range
  short: short range
  short-mid: short-mid range
  mid: mid range
  mid-long: mid-long range
  long: long range
  very-long: very long range
place: the {name}
surfaces: [causeway, walkway, gangway, terrace, balcony, landing, gallery, pier, dock, wharf, rampart, ramparts, battlements, plain, moor, heath, cliff, outcrop, island, sand, stair, ramp, trail, track, street, rooftop, lawn, road, bridge, deck, roof, ledge, stairs, steps, beach, ice, dais, platform, path, ridge, hill, slope, bank, shore, floor]
unnamed_place: band {number}
where: " in {place}"
