# Movement. Each phrase continues "{actor} ...". See weapons.yaml for how phrases are written.
# A move is its gait's verb and then its headings: "slips" + "away from Orc 1" + "into the barn".
gaits:
  walk: [move(s), stride(s), head(s), "make(s) {actor.their} way"]
  run: [run(s), sprint(s), race(s)]
  shift: [slip(s), twist(s), edge(s), sidestep(s)]
  crawl: [crawl(s), "drag(s) {actor.themselves}"]
  teleport: [blink(s), "step(s) through nothing"]
  fly: [fl(ies|y), swoop(s), sweep(s)]
  charge: [charge(s), hurtle(s), storm(s)]
  wade: [wade(s), plunge(s), shoulder(s)]

headings:
  away: away from {others.object}
  into: into {place}
  onto: onto {place}
  next_to: up to {others.object}
  toward: toward {others.object}
  charge: at {others.object}
  charge_on: straight at {others.object}
  among: into the thick of the enemy
  aloft: to a height of {number} squares
  landed: to the ground
  nowhere: to new ground

close_in:
  - close(s) on {others.object}
  - step(s) up to {others.object}
  - make(s) for {others.object}
  - come(s) at {others.object}
crowd_in:
  - crowd(s) in on {others.object}
  - close(s) around {others.object}
  - converge(s) on {others.object}

balked:
  band:
    - make(s) for {place} but fall(s) short
    - start(s) toward {place} but cannot get there yet
    - tr(ies|y) for {place} and make(s) no headway
  difficult:
    - make(s) for {place} but flounder(s) in the bad footing
    - tr(ies|y) for {place} but cannot find a way in
  other:
    - tr(ies|y) to get away but cannot
    - struggle(s) to move and get(s) nowhere

# Forced movement: whole clauses about the creature moved.
shoves:
  push: ["{target} (is|are) driven back", "{target} (is|are) shoved away", "{target} (is|are) sent stumbling back"]
  pull: ["{target} (is|are) dragged in", "{target} (is|are) hauled closer"]
  slide: ["{target} (is|are) swept aside", "{target} (is|are) sent lurching sideways"]
shove_short: ", though not as far as {place}"
shove_toward: ", toward {others.object}"
shove_beside: ", next to {others.object}"
shove_held: "{target} (is|are) not moved"

beside:
  - "{target} (is|are) now within arm's reach of {others.object}"
  - "{target} end(s) up next to {others.object}"
now_at: ", to {distance}"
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
surfaces: [lawn, road, bridge, deck, roof, ledge, stairs, steps, beach, ice, dais, platform, path]
unnamed_place: band {number}
where: " in {place}"
