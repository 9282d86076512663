# Powers that are no weapon blow, by what they are and what they do. Each phrase continues
# "{actor} ...", and {power} is the power's name. README.md says how phrases are written.

# By the keyword of its source. `at` has a target, and `alone` has none, or fills an area.
sources:
  arcane:
    blow: the spell
    stuff: [arcane light, raw magic]
    at: |
      {v.casts} {power} at {target.object}
      {v.sends} {power} against {target.object}
      {v.weaves} {power} against {target.object}
      {v.traces} the sign of {power} toward {target.object}
      {v.works} {power} against {target.object}
    alone: |
      {v.casts} {power}
      {v.speaks} the words of {power}
      {v.weaves} {power}
      {v.traces} the sign of {power}
  divine:
    stuff: [holy light, divine power]
    at: |
      {v.invokes} {power} against {target.object}
      {v.calls} down {power} on {target.object}
      {v.raises} a prayer and {v.turns} {power} on {target.object}
      {v.pronounces} {power} upon {target.object}
    alone: |
      {v.invokes} {power}
      {v.prays} aloud for {power}
      {v.calls} on the gods for {power}
  primal:
    stuff: [primal power, the fury of the spirits]
    at: |
      {v.evokes} {power} against {target.object}
      {v.brings} {power} to bear on {target.object}
      {v.calls} up {power} against {target.object}
    alone: |
      {v.evokes} {power}
      {v.calls} up {power}
  psionic:
    stuff: [psionic power]
    at: |
      {v.focuses} {power} on {target.object}
      {v.manifests} {power} against {target.object}
    alone: |
      {v.manifests} {power}
      {v.concentrates} on {power}
  shadow:
    blow: the hex
    stuff: [shadow]
    at: |
      {v.sends} {power} out of the dark at {target.object}
    alone: |
      {v.reaches} into the dark for {power}
  any:
    at: |
      {v.turns} {power} on {target.object}
      {v.aims} {power} at {target.object}
      {v.tries} {power} on {target.object}
      {v.uses} {power} against {target.object}
      {v.goes} after {target.object} with {power}
      {v.brings} {power} to bear on {target.object}
      {v.tests} {target.object} with {power}
      {v.unleashes} {power} on {target.object}
      {v.targets} {target.object} with {power}
      {v.directs} {power} at {target.object}
      {v.assails} {target.object} with {power}
      {v.presses} {target.object} with {power}
    alone: |
      {v.uses} {power}
      {v.calls} on {power}
      {v.draws} on {power}
      {v.resorts} to {power}
      {v.relies} on {power}
    area: |
      {v.unleashes} {power}
      {v.lets} loose with {power}
      {v.cuts} loose with {power}
      {v.attacks} with {power}
      {v.strikes} with {power}

# By another keyword, or by a word of its name. `hit` is a whole clause, for a hit with no wound.
themes:
  breath:
    words: [breath]
    blow: the blast
    alone: |
      {v.breathes} out in one long blast
      {v.lets} loose a great gust of breath
  cry:
    words: [roar, howl, screech, shriek, scream, wail, bellow]
    blow: the cry
    alone: |
      {v.lets} out a terrible cry
      {v.splits} the air with {power}
  gaze:
    blow: the gaze
    at: |
      {v.fixes} {target.object} with {power}
      {v.stares} at {target.object} with {power}
    hit: |
      {target} cannot look away
  fear:
    stuff: [dread, terror]
    hit: |
      fear takes hold of {target.object}
      dread closes on {target.object}
      {target} {v.quails}
  sleep:
    stuff: [a heavy drowsiness]
    hit: |
      drowsiness steals over {target.object}
      a great weariness settles on {target.object}
  charm:
    hit: |
      {target.s} will bends
      the compulsion takes hold of {target.object}
  illusion:
    hit: |
      {target} {v.is} taken in
      the illusion fools {target.object}

# Follows an area power's name. {stuff} is from its element, theme or source; {where} is a band.
shapes:
  close burst: |
    {stuff} wheels out on every side
    {stuff} bursts outward in a ring
    {stuff} spreads all around
    {stuff} races out in a circle
  close blast: |
    {stuff} pours out in a widening fan
    {stuff} rolls forward in a wave
    {stuff} sweeps the ground ahead
    {stuff} floods forward
  area burst: |
    {stuff} erupts all at once{where}
    the air{where} fills with {stuff}
    {stuff} blossoms out of nowhere{where}
    {stuff} bursts forth{where}
  wall: |
    {stuff} rises in a wall{where}
    {stuff} climbs into a barrier{where}

# A summoned creature's attack, by its occasion. {actor} is the creature, and {owner} its summoner.
servant:
  turn: |
    {v.attacks} {target.object} at {owner.s} command
    {v.goes} for {target.object} at a word from {owner.object}
    {v.does} {owner.s} bidding and {v.attacks} {target.object}
    {v.turns} on {target.object} at a sign from {owner.object}
  trigger: |
    {v.goes} for {target.object} unbidden
    {v.attacks} {target.object} by instinct
    {v.needs} no command to attack {target.object}
  opportunity: |
    {v.lashes} out at {target.object}
    {v.strikes} at {target.object}

# Powers with no attack roll, by what they do. `at` is for others, and `alone` for the user.
does:
  drink:
    words: [potion, elixir, draught]
    alone: |
      {v.drinks} {a_power}
      {v.gulps} down {a_power}
    at: |
      {v.gives} {target.object} {a_power}
  summon:
    alone: |
      {v.summons} {a_power}
      {v.calls} {a_power} onto the field
  stance:
    alone: |
      {v.settles} into {power}
      {v.adopts} {power}
      {v.flows} into {power}
      {v.assumes} {power}
  rage:
    alone: |
      {v.gives} in to {power}
      {v.flies} into {power}
  polymorph:
    alone: |
      {v.changes} shape with {power}
      {v.transforms} with {power}
  poison:
    alone: |
      {v.readies} {power}
      {v.prepares} {power}
  heal:
    at: |
      {v.heals} {target.object} with {power}
      {v.comes} to {target.s} aid with {power}
      {v.tends} to {target.object} with {power}
      {v.bestows} {power} on {target.object}
      {v.rallies} {target.object} with {power}
    alone: |
      {v.takes} the benefit of {power}
      {v.mends} {actor.themselves} with {power}
  mark:
    at: |
      {v.calls} out {target.object} with {power}
      {v.challenges} {target.object} with {power}
      {v.singles} out {target.object} with {power}
  quarry:
    at: |
      {v.picks} {target.object} as quarry
      {v.begins} to hunt {target.object}
      {v.takes} the measure of a new quarry, {target.object}
  curse:
    at: |
      {v.lays} a curse on {target.object}
      {v.mutters} a curse at {target.object}
      {v.curses} {target.object}
  help:
    at: |
      {v.bolsters} {target.object} with {power}
      {v.helps} {target.object} with {power}
      {v.backs} up {target.object} with {power}
      {v.supports} {target.object} with {power}
