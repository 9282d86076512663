# How a weapon is used, and what it does. Each list is drawn from in turn.
#
# In every file here, {actor} and {target} name creatures. {target.object} is the same after a
# verb, {target.s} is its possessive, and .their, .them and .themselves are bare pronouns.
# "swing(s)" and "(is|are)" agree with the subject. A phrase may say only what the rules decided:
# nobody falls, flees or bleeds unless the entry is for just that, and nobody is known to have ribs.
#
# `words` are looked for at the end of each word of the weapon, then of the power's name.
# `attack` continues "{actor} ...". The rest are whole clauses about the target.
weapons:
  crossbow:
    words: [crossbow, arbalest, ballista]
    attack:
      - level(s) {actor.their} {weapon} at {target.object}
      - send(s) a bolt at {target.object}
      - sight(s) along {actor.their} {weapon} at {target.object}
      - squeeze(s) off a shot at {target.object}
    hit:
      - the bolt thuds into {target.object}
      - the bolt punches home
      - "{target} jerk(s) as the bolt strikes"
    heavy:
      - the bolt buries itself to the fletching
      - the bolt hits {target.object} like a hammer
    kill:
      - the bolt stops {target.object} dead
      - "{target} fold(s) around the bolt and (is|are) still"
      - one bolt is the end of {target.object}
  bow:
    words: [bow, arrow, arrows]
    attack:
      - draw(s) and loose(s) at {target.object}
      - put(s) an arrow in the air at {target.object}
      - bend(s) {actor.their} bow at {target.object}
      - nock(s), sight(s) and let(s) fly at {target.object}
    hit:
      - the arrow thumps into {target.object}
      - the shaft strikes home, quivering
      - the arrow flies true
    heavy:
      - the arrow sinks halfway to the feathers
      - "{target} shudder(s) as the shaft drives deep"
    kill:
      - the arrow drops {target.object} dead
      - "{target} (is|are) dead before the string is still"
      - "{target} topple(s), dead, with the shaft still humming"
  sling:
    words: [sling, rock, boulder]
    attack:
      - send(s) a stone whirring at {target.object}
      - let(s) fly with a stone at {target.object}
      - take(s) aim and whip(s) a stone at {target.object}
      - sight(s) on {target.object} and let(s) fly
    hit:
      - it cracks against {target.object}
      - it strikes with a flat smack
      - "{target} take(s) it squarely"
      - the shot thuds home
    heavy:
      - it hits with a crack that everyone hears
      - "{target} reel(s) from the impact"
    kill:
      - "{target} drop(s) dead like a cut sack"
      - the stone kills {target.object} outright
  knife:
    words: [dagger, knife, dirk, stiletto, katar, kukri, shuriken, rapier, shortsword, short sword]
    attack:
      - dart(s) {actor.their} {weapon} at {target.object}
      - feint(s) high and stab(s) low at {target.object}
      - go(es) for {target.object}, {weapon} first
      - flick(s) {actor.their} {weapon} at {target.object}
      - look(s) for a gap and lunge(s) at {target.object}
    hit:
      - the point slips in and out again
      - the blade finds its way through
      - "{target} feel(s) it a moment too late"
      - quick steel gets past {target.s} guard
    heavy:
      - the blade goes in to the hilt
      - the point finds something that matters
      - "{target} buckle(s) around the blade"
    kill:
      - "{target} slide(s) off the blade, dead"
      - one neat thrust finishes {target.object}
      - "{target} die(s) without a sound"
      - it is over for {target.object} before anyone sees the blade move
  axe:
    words: [axe, hatchet, cleaver, halberd, glaive, scythe, sickle, pick]
    attack:
      - heave(s) {actor.their} {weapon} at {target.object}
      - hack(s) at {target.object}
      - bring(s) {actor.their} {weapon} down at {target.object}
      - swing(s) at {target.object} as if felling a tree
      - chop(s) at {target.object} with {actor.their} {weapon}
    hit:
      - the edge bites into {target.object}
      - the blow hacks through {target.s} guard
      - it lands with a woodcutter's thunk
      - "{target} catch(es) the edge of it, hard"
    heavy:
      - the edge bites so deep that it has to be wrenched free
      - the whole weight of it crashes into {target.object}
      - it opens a terrible gash
    kill:
      - the stroke fells {target.object} for good
      - "{target} (is|are) hewn down, dead"
      - no second stroke is needed for {target.object}
  sword:
    words: [sword, blade, scimitar, falchion, sabre, saber, cutlass, khopesh, katana]
    attack:
      - cut(s) at {target.object} with {actor.their} {weapon}
      - bring(s) {actor.their} {weapon} round at {target.object}
      - slash(es) at {target.object}
      - press(es) {target.object} with a flurry of cuts
      - turn(s) a feint into a backhand cut at {target.object}
    hit:
      - the edge lays {target.object} open
      - the blade sings and bites
      - steel slides past {target.s} guard
      - the stroke goes home
    heavy:
      - the blade shears deep
      - "{target} take(s) the full length of the stroke"
      - it carves a long, ugly wound
    kill:
      - "{target} (is|are) cut down, dead"
      - one clean stroke finishes {target.object}
      - "{target} fall(s) away from the blade and lie(s) still"
  spear:
    words: [spear, pike, lance, javelin, trident, pitchfork, harpoon, gore, horn, horns, sting, tusk, tusks]
    attack:
      - thrust(s) at {target.object} with {actor.their} {weapon}
      - jab(s) {actor.their} {weapon} at {target.object}
      - drive(s) {actor.their} {weapon} at {target.object}
      - stab(s) at {target.object}
    hit:
      - the point drives into {target.object}
      - the thrust gets through
      - the point catches {target.object} squarely
    heavy:
      - the point goes in a long way
      - "{target} (is|are) all but spitted"
    kill:
      - "{target} (is|are) run through, and die(s) there"
      - the point comes back out of a corpse
  shield:
    words: [shield, buckler]
    attack:
      - ram(s) {actor.their} {weapon} at {target.object}
      - throw(s) {actor.their} weight behind {actor.their} {weapon} at {target.object}
    hit: &battered
      - it thuds into {target.object}
      - the blow lands with a dull crack
      - "{target} (is|are) jarred from top to bottom"
      - it beats through {target.s} guard
      - the blow connects, solidly
    heavy: &crushed
      - something in {target.object} gives with a crunch
      - it lands like a falling gate
      - "{target} reel(s) under the weight of it"
      - the crack of it makes everyone wince
    kill: &smashed
      - "{target} crumple(s), dead"
      - the blow flattens {target.object} for good
      - "{target} drop(s) like an empty coat, dead"
      - one crunch is the end of {target.object}
      - "{target} go(es) down and will not be getting up"
  hammer:
    words: [hammer, maul, mace, club, morningstar, flail, cudgel, mallet, staff, crook, rod, shovel]
    attack:
      - swing(s) {actor.their} {weapon} at {target.object}
      - bring(s) {actor.their} {weapon} down at {target.object}
      - set(s) {actor.their} feet and swing(s) at {target.object}
      - whirl(s) {actor.their} {weapon} round at {target.object}
      - lay(s) into {target.object} with {actor.their} {weapon}
    hit: *battered
    heavy: *crushed
    kill: *smashed
  lash:
    words: [whip, chain, lash, scourge, tail, tentacle, tentacles, tendril, vine]
    attack:
      - lash(es) at {target.object} with {actor.their} {weapon}
      - whip(s) {actor.their} {weapon} round at {target.object}
      - send(s) {actor.their} {weapon} snaking at {target.object}
    hit:
      - it cracks across {target.object}
      - it catches {target.object} with a wicked snap
    heavy: *crushed
    kill: *smashed
  jaws:
    words: [bite, jaws, fang, fangs, maw, beak, mandibles, teeth]
    attack:
      - snap(s) at {target.object}
      - lunge(s) at {target.object}, jaws wide
      - go(es) for {target.object} with open jaws
      - strike(s) at {target.object}, all mouth
    hit:
      - the jaws close on {target.object}
      - the bite sinks in
      - "{target} (is|are) bitten hard"
    heavy:
      - the jaws clamp down and wrench
      - the bite tears a dreadful wound
    kill:
      - one shake of the jaws kills {target.object}
      - the bite is the end of {target.object}
  claws:
    words: [claw, claws, talon, talons, rake, pincer, pincers]
    attack:
      - rake(s) at {target.object}
      - swipe(s) at {target.object}, claws spread
      - tear(s) at {target.object}
      - slash(es) at {target.object} with hooked claws
    hit:
      - the claws score {target.object} deeply
      - the swipe leaves ragged furrows
      - the claws catch and rip
    heavy:
      - the claws lay {target.object} wide open
      - "{target} (is|are) badly mauled"
    kill:
      - the claws tear the life out of {target.object}
      - "{target} (is|are) dead before the claws come free"
  fists:
    words: [slam, paw, fist, fists, punch, kick, stomp, trample, hoof, hooves, unarmed, smash, buffet]
    attack:
      - batter(s) at {target.object}
      - aim(s) a clubbing blow at {target.object}
      - hammer(s) at {target.object}
    hit: *battered
    heavy: *crushed
    kill: *smashed

# A melee attack with nothing known about the weapon.
unarmed:
  attack:
    - strike(s) at {target.object}
    - lash(es) out at {target.object}
    - go(es) for {target.object}
    - set(s) upon {target.object}
  hit:
    - the blow lands
    - it catches {target.object} squarely
    - it gets past {target.s} guard
    - the attack goes home
  heavy:
    - "{target} reel(s) from it"
    - it lands with dreadful force
    - "{target} take(s) the full weight of it"
  kill:
    - that is the end of {target.object}
    - "{target} drop(s) dead"
    - "{target} go(es) down for good"

# A hand weapon used at range, or on everyone around.
thrown:
  attack:
    - hurl(s) {actor.their} {weapon} at {target.object}
    - send(s) {actor.their} {weapon} flying at {target.object}
    - draw(s) back and throw(s) {actor.their} {weapon} at {target.object}
  hit:
    - the throw is true
    - it thuds into {target.object}
    - it whistles in and strikes home
  heavy:
    - it hits with the whole force of the throw
    - "{target} take(s) it dead centre"
  kill:
    - the throw drops {target.object} dead
    - "{target} (is|are) dead almost before it lands"
throwable: [dagger, knife, shuriken, axe, hatchet, hammer, javelin, spear, harpoon, trident]
sweep:
  - sweep(s) {actor.their} {weapon} round in a wide arc
  - lay(s) about {actor.them} with {actor.their} {weapon}
  - spin(s) on the spot, {weapon} first
barrage:
  - fill(s) the air with shots
  - let(s) fly again and again

# Comes before the attack of a limited weapon power, and of a power made of other attacks.
signature:
  - wind(s) up for {power}
  - commit(s) to {power}
  - see(s) the moment for {power}
  - put(s) everything into {power}

plurals: {knife: knives, staff: staves, quarterstaff: quarterstaves, hoof: hooves}
