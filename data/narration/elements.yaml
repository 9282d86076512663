# Powers that use no weapon, and damage by its type. See weapons.yaml for how phrases are written.
drinks: [potion, elixir, draught]  # words of a power's name
spells:
  melee:
    - reach(es) for {target.object} with {power}
    - turn(s) {power} on {target.object}
    - strike(s) at {target.object} with {power}
  ranged:
    - loose(s) {power} at {target.object}
    - aim(s) {power} at {target.object}
    - turn(s) {power} on {target.object}
    - single(s) {target.object} out for {power}
    - let(s) fly at {target.object} with {power}
    - send(s) {power} at {target.object}
    - fix(es) on {target.object} with {power}
  area:
    - unleash(es) {power}
    - let(s) loose {power}
    - call(s) up {power}
    - gather(s) {actor.themselves} for {power}
  # With no attack roll.
  drink:
    - drink(s) {actor.their} {power}
    - gulp(s) down {actor.their} {power}
  support:
    - use(s) {power}
    - call(s) on {power}
    - turn(s) to {power}
  support_on:
    - use(s) {power} on {target.object}
    - turn(s) to {target.object} with {power}
  triggered:
    - answer(s) with {power}
    - (is|are) ready with {power}
    - cut(s) in with {power}

# Follows an area power's name. {stuff} is from the element, and {where} is a band or nothing.
shapes:
  close burst:
    - "{stuff} wheels out on every side"
    - "{stuff} bursts outward in a ring"
    - a circle of {stuff} races outward
  close blast:
    - "{stuff} pours out in a widening fan"
    - a wave of {stuff} rolls forward
    - "{stuff} sweeps the ground ahead"
  area burst:
    - "{stuff} erupts all at once{where}"
    - the air{where} fills with {stuff}
    - "{stuff} blossoms out of nowhere{where}"
  wall:
    - a wall of {stuff} rises{where}
    - "{stuff} climbs into a barrier{where}"

# `linger` is for damage with no attack: ongoing damage, zones and auras.
elements:
  acid:
    stuff: [acid, hissing acid]
    hit:
      - acid spatters {target.object}, hissing
      - "{target} smoke(s) where the acid lands"
      - the acid eats into {target.object}
    heavy:
      - acid drenches {target.object} and boils
      - the acid burns deep into {target.object}
    kill:
      - "{target} slump(s) into a smoking ruin, dead"
      - the acid leaves little of {target.object} to bury
    linger:
      - acid gnaws at {target.object}
      - acid fizzes and eats at {target.object}
  cold:
    stuff: [white frost, bitter cold, stinging ice]
    hit:
      - frost races over {target.object}
      - the cold bites into {target.object}
      - ice cracks and spreads across {target.object}
      - "{target} (is|are) furred white with rime"
    heavy:
      - the cold sinks to the very core of {target.object}
      - ice drives into {target.object} like nails
      - a whole winter falls on {target.object} at once
    kill:
      - "{target} stiffen(s) and topple(s), frozen dead"
      - the cold snuffs {target.object} out
      - frost closes over {target.object} for good
    linger:
      - the cold gnaws at {target.object}
      - frost creeps over {target.object}
      - a deep chill works into {target.object}
  fire:
    stuff: [fire, roaring flame, white-hot fire]
    hit:
      - flames lick over {target.object}
      - the fire scorches {target.object}
      - "{target} (is|are) seared in a gust of sparks"
      - the heat blisters {target.object}
    heavy:
      - fire swallows {target.object} for a long, bad moment
      - "{target} (is|are) wrapped in roaring flame"
      - the blaze breaks over {target.object} like a furnace door opening
    kill:
      - "{target} go(es) up like dry straw and (is|are) gone"
      - the flames leave {target.object} charred and dead
      - "{target} fall(s) dead, trailing smoke"
    linger:
      - flames eat at {target.object}
      - "{target} burn(s)"
      - the heat scorches {target.object}
  force:
    stuff: [raw force, unseen force]
    hit:
      - something unseen slams into {target.object}
      - the air hardens and strikes {target.object}
      - raw force punches into {target.object}
    heavy:
      - it hits {target.object} like a battering ram
      - "{target} buckle(s) under an invisible weight"
    kill:
      - "{target} (is|are) crushed dead by nothing at all"
      - the force breaks {target.object} like kindling
    linger:
      - unseen force grinds at {target.object}
      - the air squeezes {target.object}
  lightning:
    stuff: [lightning, crackling light, forked lightning]
    hit:
      - lightning crawls over {target.object}
      - a blue spark leaps to {target.object} with a crack
      - "{target} jerk(s) in the current"
    heavy:
      - the bolt lights {target.object} up from within
      - lightning tears through {target.object} to the ground
    kill:
      - "{target} twitch(es) once and drop(s) dead"
      - the flash leaves {target.object} dead and smoking
      - a white crack of lightning kills {target.object}
    linger:
      - sparks skitter over {target.object}
      - the current jolts {target.object}
  necrotic:
    stuff: [grave-cold shadow, withering darkness]
    hit:
      - "{target} wither(s) at its touch"
      - shadow drinks from {target.object}
      - a grey blight spreads over {target.object}
    heavy:
      - years seem to drain out of {target.object}
      - the darkness takes a long pull from {target.object}
    kill:
      - "{target} shrivel(s) and die(s)"
      - the shadow leaves only a husk of {target.object}
    linger:
      - the rot spreads through {target.object}
      - "{target} wither(s) a little more"
  poison:
    stuff: [choking vapour, foul haze, reeking smog]
    hit:
      - the poison gets into {target.object}
      - "{target} sicken(s) at once"
      - "{target} shudder(s) as the poison takes"
    heavy:
      - the poison races through {target.object}
      - "{target} convulse(s) with the poison"
      - "{target} take(s) a full, sickening dose"
    kill:
      - "{target} shudder(s) and die(s) of the poison"
      - the poison makes a quick end of {target.object}
    linger:
      - poison works through {target.object}
      - "{target} sicken(s) with the poison"
  psychic:
    stuff: [soundless pain, naked dread]
    hit:
      - pain blooms in {target.s} thoughts
      - "{target} flinch(es) from something nobody else can hear"
      - it drives a splinter into {target.s} thoughts
    heavy:
      - it tears through {target.s} thoughts like a hook
      - "{target} recoil(s) in silent agony"
      - for a moment {target} know(s) nothing but pain
    kill:
      - "{target} drop(s) dead without a mark"
      - whatever looked out of {target.object} is gone for good
    linger:
      - the whispers wear at {target.object}
      - pain throbs through {target.s} thoughts
  radiant:
    stuff: [golden light, white radiance]
    hit:
      - white light sears {target.object}
      - "{target} smoulder(s) in the glare"
      - the light strikes {target.object} like a brand
      - brightness burns across {target.object}
    heavy:
      - light blazes clean through {target.object}
      - "{target} all but vanish(es) in the glare"
      - noon itself comes down on {target.object}
    kill:
      - when the light fades, {target} (is|are) dead
      - the radiance burns the life out of {target.object}
      - "{target} die(s) in a flash of gold"
    linger:
      - the light burns {target.object}
      - "{target} smoulder(s) in the radiance"
  thunder:
    stuff: [thunder, crashing sound]
    hit:
      - the boom slams into {target.object}
      - thunder rattles {target.object}
      - the noise hits {target.object} like a wall
    heavy:
      - the thunderclap all but shakes {target.object} apart
      - sound batters {target.object} like surf
    kill:
      - "{target} (is|are) dead before the echo returns"
      - the shock of sound kills {target.object} outright
      - "{target} drop(s) dead in the din"
    linger:
      - the din batters {target.object}
      - echoes hammer at {target.object}
  plain:
    stuff: [raw power]
    linger:
      - "{target} (is|are) hurt"
      - "{target} (is|are) wounded"
    bleed:
      - "{target.s} wounds keep taking their toll"
      - "{target} pay(s) again for an open wound"
    fall:
      - "{target} hit(s) the ground hard"
      - the ground comes up to meet {target.object}
