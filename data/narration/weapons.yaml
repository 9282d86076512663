# How a weapon is used, and what it does. README.md says how phrases are written.
# `words` are looked for at the end of each word of the weapon, then of the power's name.
# `attack` continues "{actor} ...". `hit`, `heavy` and `kill` are whole clauses about the target.
weapons:
  crossbow:
    words: [crossbow, arbalest, ballista]
    blow: the bolt
    attack: |
      {v.levels} {weapon} at {target.object}
      {v.sends} a bolt at {target.object}
      {v.sights} along {weapon} at {target.object}
      {v.squeezes} off a shot at {target.object}
      {v.trains} {weapon} on {target.object}
    hit: |
      the bolt thuds into {target.object}
      the bolt punches home
      {target} {v.jerks} as the bolt strikes
    heavy: |
      the bolt buries itself to the fletching
      the bolt hits {target.object} like a hammer
    kill: |
      the bolt stops {target.object} dead
      {target} {v.folds} around the bolt, dead
  bow:
    words: [bow, arrow, arrows]
    blow: the arrow
    attack: |
      {v.looses} an arrow at {target.object}
      {v.draws} a bead on {target.object}
      {v.nocks} an arrow for {target.object}
      {v.sends} a shaft at {target.object}
      {v.sights} down an arrow at {target.object}
      {v.draws} {weapon} on {target.object}
    hit: |
      the arrow thumps into {target.object}
      the shaft strikes home, quivering
      the arrow flies true
    heavy: |
      the arrow sinks halfway to the feathers
      {target} {v.shudders} as the shaft drives deep
    kill: |
      that arrow is the death of {target.object}
      {target} {v.is} dead before the string is still
  sling:
    words: [sling, rock, boulder]
    blow: the stone
    attack: |
      {v.sends} a stone whirring at {target.object}
      {v.lets} fly with a stone at {target.object}
      {v.whips} a stone at {target.object}
    hit: |
      the stone cracks against {target.object}
      the stone strikes with a flat smack
    heavy: |
      the stone hits with a crack that everyone hears
    kill: |
      the stone kills {target.object} outright
  knife:
    words: [dagger, knife, dirk, stiletto, katar, kukri, shuriken, rapier, shortsword, short sword]
    blow: the thrust
    attack: |
      {v.stabs} at {target.object} with {weapon}
      {v.flicks} {weapon} at {target.object}
      {v.lunges} at {target.object} with {weapon}
      {v.probes} {target.s} guard with {weapon}
      {v.turns} a feint into a stab at {target.object}
    hit: |
      the point slips in and out again
      the blade finds its way through
      {target} {v.feels} the point a moment too late
      quick steel gets past {target.s} guard
    heavy: |
      the blade goes in to the hilt
      the point finds something that matters
    kill: |
      one neat thrust finishes {target.object}
      {target} {v.is} dead before anyone sees the blade move
  axe:
    words: [axe, hatchet, cleaver, halberd, glaive, scythe, sickle, urgrosh]
    blow: the stroke
    attack: |
      {v.swings} {weapon} round at {target.object}
      {v.hacks} at {target.object}
      {v.hews} at {target.object} with {weapon}
      {v.swings} at {target.object} as if felling a tree
      {v.chops} at {target.object} with {weapon}
    hit: |
      the edge bites into {target.object}
      the stroke hacks through {target.s} guard
      the blade lands with a woodcutter's thunk
    heavy: |
      the edge bites terribly deep
      the whole weight of the blade crashes into {target.object}
      the stroke opens a terrible gash
    kill: |
      the stroke fells {target.object} for good
      {target} {v.is} hewn down, dead
  sword:
    words: [sword, blade, scimitar, falchion, sabre, saber, cutlass, khopesh, katana]
    blow: the cut
    attack: |
      {v.cuts} at {target.object} with {weapon}
      {v.brings} {weapon} round at {target.object}
      {v.slashes} at {target.object}
      {v.sweeps} {weapon} toward {target.object}
      {v.aims} a backhand cut at {target.object}
    hit: |
      the edge catches {target.object} cleanly
      the blade sings as it bites
      steel slides past {target.s} guard
    heavy: |
      the blade shears deep
      {target} {v.takes} the full length of the blade
      the edge carves a long, ugly wound
    kill: |
      {target} {v.is} cut down, dead
      one clean stroke finishes {target.object}
  spear:
    words: [spear, pike, lance, javelin, trident, pitchfork, harpoon, pick, dart]
    blow: the point
    attack: |
      {v.jabs} {weapon} at {target.object}
      {v.drives} {weapon} at {target.object}
      {v.stabs} at {target.object}
      {v.thrusts} at {target.object} with {weapon}
    hit: &pierced |
      the point drives into {target.object}
      the point punches through {target.s} guard
    heavy: &spitted |
      the point goes in a long way
      {target} {v.is} all but spitted
    kill: &run_through |
      {target} {v.is} run through and {v.dies} there
  horns:
    words: [gore, horn, horns, tusk, tusks, antlers]
    natural: true
    attack: |
      {v.tries} to gore {target.object}
      {v.drives} head first at {target.object}
      {v.hooks} at {target.object}
    hit: *pierced
    heavy: *spitted
    kill: *run_through
  sting:
    words: [sting, stinger]
    natural: true
    blow: the sting
    attack: |
      {v.tries} to sting {target.object}
      {v.jabs} a stinger at {target.object}
    hit: *pierced
    heavy: *spitted
    kill: *run_through
  shield:
    words: [shield, buckler]
    attack: |
      {v.rams} {weapon} at {target.object}
      {v.goes} in behind {weapon} at {target.object}
    hit: &battered |
      the blow thuds into {target.object}
      the blow lands with a dull crack
      {target} {v.is} jarred by the blow
      the blow beats through {target.s} guard
    heavy: &crushed |
      something in {target.object} gives with a crunch
      the blow lands like a falling gate
      the crack of the blow makes everyone wince
    kill: &smashed |
      {target} {v.crumples}, dead
      the blow flattens {target.object} for good
      a last crunch is the end of {target.object}
  hammer:
    words: [hammer, maul, mace, club, morningstar, flail, cudgel, mallet, staff, crook, rod, shovel, mordenkrad]
    attack: |
      {v.swings} {weapon} at {target.object}
      {v.aims} a crushing blow at {target.object} with {weapon}
      {v.hefts} {weapon} for a swing at {target.object}
      {v.whirls} {weapon} round at {target.object}
      {v.takes} a hard swing at {target.object}
    hit: *battered
    heavy: *crushed
    kill: *smashed
  lash:
    words: [whip, chain, scourge, tail, tentacle, tentacles, tendril, vine]
    blow: the lash
    attack: |
      {v.lashes} at {target.object} with {weapon}
      {v.whips} {weapon} round at {target.object}
      {v.sends} {weapon} snaking toward {target.object}
    hit: |
      the lash cracks across {target.object}
      the lash catches {target.object} with a wicked snap
    heavy: *crushed
    kill: *smashed
  jaws:
    words: [bite, jaws, fang, fangs, maw, beak, mandibles, teeth]
    natural: true
    blow: the bite
    attack: |
      {v.snaps} at {target.object}
      {v.lunges} to bite {target.object}
      {v.bites} at {target.object}
      {v.tries} to take a piece out of {target.object}
    hit: |
      the bite sinks in
      {target} {v.is} bitten hard
    heavy: |
      the bite tears a dreadful wound
    kill: |
      one savage bite kills {target.object}
  claws:
    words: [claw, claws, talon, talons, rake, pincer, pincers]
    natural: true
    blow: the swipe
    attack: |
      {v.rakes} at {target.object}
      {v.swipes} at {target.object}
      {v.tears} at {target.object}
      {v.claws} at {target.object}
      {v.slashes} at {target.object} with hooked claws
    hit: |
      the claws score {target.object}
      the swipe leaves ragged furrows
      the claws catch and rip
    heavy: |
      the claws lay {target.object} wide open
      {target} {v.is} badly mauled
    kill: |
      the claws tear the life out of {target.object}
      {target} {v.is} dead before the claws come free
  fists:
    words: [slam, paw, fist, fists, punch, kick, stomp, hoof, hooves, unarmed, smash, buffet]
    natural: true
    attack: |
      {v.batters} at {target.object}
      {v.aims} a clubbing blow at {target.object}
      {v.pounds} at {target.object}
    hit: *battered
    heavy: *crushed
    kill: *smashed

# Whatever the weapon.
attack:
  melee: |
    {v.strikes} at {target.object}
    {v.lashes} out at {target.object}
    {v.goes} for {target.object}
    {v.sets} upon {target.object}
    {v.attacks} {target.object}
    {v.presses} {target.object} hard
    {v.takes} the fight to {target.object}
    {v.tests} {target.s} defenses
    {v.lunges} at {target.object}
    {v.bears} down on {target.object}
    {v.aims} a blow at {target.object}
    {v.looks} for a way past {target.s} guard
    {v.hits} out at {target.object}
    {v.tries} to hit {target.object}
    {v.strikes} fast at {target.object}
    {v.tries} to land a blow on {target.object}
    {v.assails} {target.object}
    {v.drives} at {target.object}
    {v.picks} the moment to strike at {target.object}
    {v.puts} real force into an attack on {target.object}
    {v.tries} a sudden strike at {target.object}
    {v.carries} the attack to {target.object}
  ranged: |
    {v.takes} aim at {target.object}
    {v.lets} fly at {target.object}
    {v.tries} a shot at {target.object}
    {v.shoots} at {target.object}
    {v.picks} out {target.object} for a shot
    {v.lines} up a shot on {target.object}
    {v.snaps} off a shot at {target.object}
    {v.sends} a shot toward {target.object}
    {v.takes} a careful shot at {target.object}
    {v.takes} a quick shot at {target.object}
  thrown: |
    {v.hurls} {weapon} at {target.object}
    {v.sends} {weapon} flying at {target.object}
    {v.throws} {weapon} at {target.object}
    {v.flings} {weapon} at {target.object}
    {v.whips} {weapon} through the air at {target.object}
    {v.lets} {weapon} fly at {target.object}
    {v.casts} {weapon} at {target.object}
  sweep: |
    {v.sweeps} {weapon} round in a wide arc
    {v.lays} about {actor.them} with {weapon}
    {v.spins} on the spot with {weapon}
  flurry: |
    {v.lashes} out at everything in reach
    {v.strikes} out in a wide arc
    {v.explodes} into a flurry of blows
  barrage: |
    {v.fills} the air with shots
    {v.lets} fly a whole volley
    {v.sends} up a storm of missiles
plurals: {
  staff: staves, quarterstaff: quarterstaves, cyclops: cyclopes, derro: derro, drow: drow,
  duergar: duergar, eladrin: eladrin, fungus: fungi, genasi: genasi, githyanki: githyanki,
  githzerai: githzerai, human: humans, larva: larvae, lizardfolk: lizardfolk, magus: magi,
  sahuagin: sahuagin, shaman: shamans, spawn: spawn, succubus: succubi, thief: thieves, undead: undead,
}
# A word of a creature's name that would be taken for a limb, a feeling or a weapon.
never_alone: [
  arm, arrow, blade, blight, bone, brain, claw, curse, death, doom, dread, eye, fang, flame, foot, fury,
  hammer, hand, head, heart, horror, hunger, limb, maw, mind, mouth, rage, skin, sword, tail, tentacle,
  terror, tongue, tooth, voice, weapon, wing, wrath,
]
throwable: [dart, dagger, knife, shuriken, axe, hatchet, hammer, javelin, spear, harpoon, trident]

# Comes before the attack of a limited weapon power, and of a power made of other attacks.
signature: |
  {v.launches} into {power}
  {v.commits} to {power}
  {v.sees} the moment for {power}
  {v.puts} everything into {power}
  {v.calls} on {power}
  {v.turns} to {power}
  {v.opts} for {power}
  {v.chooses} {power}

# Comes before an attack made outside the ordinary run of a turn.
occasion:
  charge: |
    {v.charges} in
    {v.comes} on at a charge
    {v.breaks} into a charge
  opportunity: |
    {v.sees} an opening
    {v.finds} an opening
    {v.is} quick to spot a dropped guard
    {v.spots} a lapse
    {v.sees} a chance
  trigger: |
    {v.cuts} in with {power}
    {v.answers} with {power}
    {v.is} ready with {power}
    {v.reacts} with {power}
    {v.responds} with {power}
  granted: |
    {v.seizes} the moment
    {v.acts} on the instant

# The basic maneuvers, by the name that the rules give them.
maneuvers:
  grab: |
    {v.grabs} at {target.object}
    {v.tries} to get a grip on {target.object}
    {v.tries} to seize {target.object}
  bull rush: |
    {v.barrels} at {target.object}
    {v.tries} to drive {target.object} back
  second wind: |
    {v.catches} a second wind
    {v.digs} deep for a second wind
    {v.takes} a moment to find a second wind
  total defense: |
    {v.gives} everything to defense
    {v.thinks} only of defense
    {v.goes} wholly on the defensive
    {v.stays} on guard
    {v.keeps} a tight guard

# An attack whose maker is not known.
unheralded: |
  {actor} {v.strikes} at {target.object}
  {actor} {v.threatens} {target.object}

# An attack that has no name, after its maker's.
unnamed: |
  {v.strikes} at {target.object}
  {v.goes} off, and {v.threatens} {target.object}
