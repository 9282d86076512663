# What becomes of a creature: whole clauses about it. README.md says how phrases are written.

# {what} is a list of states: "bloodied and dazed". `struck` follows a power, and `any` anything.
# `so` points back at the last sentence, so the passage must be about nobody else.
# `by` names the {power} where nothing before it does.
states:
  by: |
    {power} leaves {target.object} {what}
    {target} {v.is} {what} because of {power}
  struck: |
    {target} {v.is} left {what}
    {target} {v.ends} up {what}
    the attack leaves {target.object} {what}
  so: |
    that leaves {target.object} {what}
    that is enough to leave {target.object} {what}
    after that, {target} {v.is} {what}
    {target} {v.is} {what} as a result
  any: |
    {target} {v.is} {what}
    {target} {v.is} now {what}
    now {target} {v.is} {what}
    {target} {v.is} {what} now
# The conditions that are told in prose. The rows beside it have every effect.
told_states: [
  asleep, blinded, dazed, deafened, dominated, grabbed, helpless, hidden, immobilized, insubstantial,
  invisible, petrified, prone, removed from play, restrained, slowed, stunned, unconscious, weakened,
]
# A state that has words of its own when it comes alone.
state:
  bloodied: |
    {target} {v.is} visibly bloodied
  prone: |
    {target} {v.is} knocked prone
    {target} {v.falls} prone
  grabbed: |
    {target} {v.is} grabbed and held fast
  slowed: |
    {target} {v.is} slowed to a crawl
  dazed: |
    {target} {v.reels}, dazed
  invisible: |
    {target} {v.fades} from sight, invisible
marked: |
  {target} {v.is} marked by {others.object}
  {target} now {v.has} {others.object} to reckon with
  {target} can no longer afford to ignore {others.object}
  {target} {v.bears} {others.s} mark

# No phrase with one of these is used of a creature that is on the ground already.
falling: [
  "{v.collapses}", "{v.crumples}", "{v.drops}", "{v.falls} dead", "{v.falls} and", "{v.goes} down",
  "{v.sags}", "{v.slumps}", "{v.staggers}", "{v.topples}", " drops ", " fells ", "cut down", "hewn down",
]
result:
  dying: |
    {target} {v.lies} still, dying
    {target} {v.passes} out, dying
    {target} {v.goes} down, dying
    {target} {v.sags} to the ground, dying
    {target} {v.collapses}, dying
    {target} {v.falls} and {v.lies} dying
    {target} {v.drops}, dying
  dead: |
    {target} {v.is} dead
    that is the death of {target.object}
    {target} {v.does} not survive
    that finishes {target.object}
    {target} {v.perishes}
  knocked out: |
    {target} {v.is} out cold
    {target} {v.slumps}, senseless but alive
harm: the damage
unharmed: |
  {target} {v.takes} no harm from {what}
  {target} {v.shrugs} off {what}
# Damage from a zone, an aura or a trait. {what} is its element: "the flames".
harmed_by:
  element: |
    {target} {v.feels} {what} of {power}
    {target} {v.suffers} {what} of {power}
    {target} cannot escape {what} of {power}
  kill: |
    {power} kills {target.object}
    {power} is the death of {target.object}
  any: |
    {power} hurts {target.object}
    {power} takes its toll on {target.object}

# What an effect does to a creature's numbers, by its rider or its condition.
changes:
  attack up: |
    {target.s} aim sharpens
    {target} {v.grows} surer of hitting
  attack down: |
    {target.s} aim falters
    {target} will find it harder to hit
  damage up: |
    {target} {v.is} set to hit harder
  damage down: |
    {target.s} attacks lose some of their force
  defenses up: |
    {target} {v.is} harder to hit now
    {target.s} defenses stiffen
  defenses down: |
    {target} {v.is} easier to hit now
    {target.s} defenses weaken
  speed up: |
    {target} {v.grows} swifter
  resistance: |
    {target} {v.is} harder to hurt now
    {target} {v.is} warded against some harm
  vulnerable: |
    {target} {v.is} easier to hurt now
  granting combat advantage: |
    {target} {v.is} left wide open
    {target.s} guard is down
  concealed: &dim |
    {target} {v.is} hard to make out now
  totally concealed: *dim

healing:
  heal: |
    strength flows back into {target.object}
    some of {target.s} wounds close
    {target} {v.feels} better
    {target} {v.finds} new strength
    {target.s} pain ebbs
    {target} {v.looks} fitter for the fight
    {target} {v.rallies}
    fresh vigor runs through {target.object}
    {target} {v.recovers} some strength
    {target.s} hurts ease
  divine: |
    a warm light mends {target.s} wounds
    grace settles on {target.object} like a balm
  primal: |
    the spirits breathe new life into {target.object}
  arcane: |
    the magic knits {target.s} wounds
  martial: |
    {target} {v.takes} heart
  regeneration: |
    {target.s} wounds begin to knit
    {target} {v.regenerates}
    some of {target.s} wounds close by themselves
  none: |
    {target} {v.is} no better off
  revived: |
    {target} {v.gasps} and {v.comes} back from the brink
    {target} {v.stirs}, awake and alive
    {target} {v.comes} to
    life returns to {target.object}
  temporary: |
    {target} {v.is} braced for the next blow
    {target} {v.is} steeled against what comes next
    {target} {v.gains} a reserve of strength

# {what} is the states that end.
freed: |
  {target} {v.is} no longer {what}
  {target} {v.is} not {what} any longer
back_in_play: |
  {target} {v.returns} to the fight
  {target} {v.is} back in the fight
still: |
  {target} {v.is} still {what}
  {target} {v.remains} {what}
  {target} {v.stays} {what}
worsened: |
  {target.s} plight worsens
  {target} {v.fails} a saving throw
  things get worse for {target.object}
shaken_off: |
  {target} {v.shakes} off {what}
  {target} {v.is} rid of {what}
  {target} {v.throws} off {what}
  {target} {v.gets} free of {what}

death_saves:
  holding: |
    {target} {v.clings} to life
    {target} {v.is} still breathing
    {target} {v.holds} on
    death does not take {target.object} yet
  slipping: |
    {target} {v.slips} closer to death
    {target.s} breathing grows fainter
    {target} {v.is} fading
  died: |
    {target} {v.lets} out a last breath and {v.is} gone
    {target} {v.dies}

checks:
  made: |
    {target} {v.succeeds} at {what}
    {target} {v.makes} {what}
    {target} {v.passes} {what}
  failed: |
    {target} {v.fails} {what}
    {target} {v.falls} short on {what}
    {target} {v.has} no luck with {what}
  # {others} is whom it is made on.
  escape:
    made: |
      {target} {v.breaks} free of {others.object}
      {target} {v.slips} the grip of {others.object}
    failed: |
      {target} {v.struggles} in vain to break free of {others.object}
      {target} cannot break the grip of {others.object}
      {target} {v.strains} against {others.object}, to no avail
  heal:
    made: |
      {target} {v.tends} to {others.object} with success
      {target} {v.gives} {others.object} first aid
    failed: |
      {target} {v.tends} to {others.object}, to no avail
      {target} {v.tries} first aid on {others.object}, without success
  open: |
    {target} {v.tries} {what}

ending:
  party: |
    The last foe is out of the fight, and the party holds the field.
    And then it is quiet. The party has won.
    Nobody is left to fight. The party has won the day.
  foes: |
    The last of the party is out of the fight. The field belongs to the enemy.
    It is over, and the party has lost.
  nobody: |
    The fight is over.

# In a transcript, these notes of the rules are part of the story. {target} is the note's actor.
notes:
  action_point: |
    {target} {v.finds} the strength for one more effort
    {target} {v.is} not done yet
    {target} {v.spends} an action point
  stood: |
    {target} {v.gets} up
    {target} {v.rises}
    {target} {v.struggles} upright
    {target} {v.gets} back up
    {target} {v.heaves} {target.themselves} up
  sustained: |
    {target} {v.keeps} {power} going
    {target} {v.sustains} {power}
    {target} {v.maintains} {power}
  zone_made: |
    {power} lingers on the field
    {power} remains
    {power} does not fade at once
  zone_ended: |
    {power} fades
    {power} comes to an end
  turn_lost: |
    {target} {v.loses} the chance to act
    {target} {v.is} in no state to fight
    the moment passes {target.object} by
  delayed: |
    {target} {v.waits} for a better moment
    {target} {v.holds} back
  readied: |
    {target} {v.stands} ready
    {target} {v.watches} and {v.waits}
  attack_foiled: |
    {target.s} attack is foiled
  fled: &gone |
    {target} {v.is} gone from the fight
    {target} {v.gets} away
  off_the_field: *gone
  takes_cover_in_band: &cover |
    {target} {v.takes} cover
    {target} {v.gets} behind cover
    {target} {v.finds} some cover
  behind_cover: *cover
  walks_out_of_zone: &clear |
    {target} {v.gets} clear of {power}
    {target} {v.leaves} {power} behind
  struggles_out_of_zone: *clear
  clear_of_zone: *clear
  forced_into_zone: |
    {target} {v.ends} up inside {power}
  forced_out_of_zone: |
    {target} {v.ends} up outside {power}
  zone_engulfs: &engulfs |
    {power} engulfs {others.object}
    {power} settles over {others.object}
  zone_settles: *engulfs
  dropped_prone: |
    {target} {v.goes} prone
  stays_in_zone: |
    {target} cannot get clear of {power}
    {target} {v.is} still caught in {power}
  gets_behind: |
    {target} {v.works} round behind {others.object}
    {target} {v.circles} behind {others.object}
  vanished: |
    {target} {v.vanishes}
    {target} {v.fades} away
  no_regeneration: |
    {target.s} wounds do not close
    {target} {v.fails} to regenerate
  stands_firm: |
    {target} cannot be forced from the spot
  will_rise: |
    {target} {v.is} down, but not dead
  survives: |
    somehow {target} {v.stays} up
  swapped: |
    {target} {v.changes} places with {others.object}
  redirected: |
    the attack falls on {target.object} instead
  # Here {target} is whom they name.
  revealed: |
    {target} {v.comes} into view
  arrived: |
    {target} {v.joins} the fight
    {target} {v.appears}
  summoned: |
    {target} {v.takes} shape
    {target} {v.appears}
  returned: |
    {target} {v.returns} to the fight
  surrendered: |
    {target} {v.surrenders}
  routed: |
    {target} {v.breaks} and {v.runs}
  killed: |
    {target} {v.is} slain
  knocked_out: |
    {target} {v.is} knocked out
  removed: |
    {target} {v.is} out of the fight
notes_about_targets: [summoned]
# And these are told in their usual words. Any other note is the table's housekeeping.
story_notes: [
  against_a_wall, extended_rest, fell, felled, in_a_corner, stabilized, stunt_works, unharmed,
  trap_sprung, awarded, disabled, dismounted, mounted, renamed, rolled, sight_set, thrown, trap_found,
  towed,
]
# These come before the rest of the move that they belong to.
leaving_notes: [walks_out_of_zone, struggles_out_of_zone, clear_of_zone]
