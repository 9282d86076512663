# Damage by its type: whole clauses about the target. README.md says how phrases are written.
# `stuff` fills an area. `starts` is for new ongoing damage, and `noun` is what a save then ends.
# `linger` is for damage with no attack: ongoing damage, zones and auras.
elements:
  acid:
    blow: the acid
    noun: the acid
    stuff: [acid, hissing acid]
    hit: |
      acid spatters {target.object}, hissing
      {target} {v.smokes} where the acid lands
      the acid eats into {target.object}
      the acid stings and smokes on {target.object}
    heavy: |
      acid drenches {target.object} and boils
      the acid burns deep into {target.object}
    kill: |
      {target} {v.slumps} into a smoking ruin, dead
      the acid leaves little of {target.object} to bury
    linger: |
      acid gnaws at {target.object}
      acid fizzes and eats at {target.object}
      the acid keeps eating into {target.object}
    starts: |
      the acid clings to {target.object}
      {target} {v.is} left sizzling
  cold:
    blow: the frost
    noun: the chill
    stuff: [white frost, bitter cold, stinging ice]
    hit: |
      frost races over {target.object}
      the cold bites into {target.object}
      ice cracks and spreads across {target.object}
      rime crusts over {target.object}
      {target} {v.is} chilled through
    heavy: |
      the cold sinks to the very core of {target.object}
      ice drives into {target.object} like nails
      a whole winter falls on {target.object} at once
    kill: |
      {target} {v.stiffens} and {v.topples}, frozen dead
      the cold snuffs {target.object} out
      frost closes over {target.object} for good
    linger: |
      the cold gnaws at {target.object}
      frost creeps over {target.object}
      a deep chill works into {target.object}
    starts: |
      the chill settles into {target.object}
  fire:
    blow: the fire
    noun: the flames
    stuff: [fire, roaring flame, white-hot fire]
    hit: |
      flames lick over {target.object}
      the fire scorches {target.object}
      {target} {v.is} seared in a gust of sparks
      the heat blisters {target.object}
      fire washes over {target.object}
    heavy: |
      fire swallows {target.object} for a long, bad moment
      {target} {v.is} wrapped in roaring flame
      the blaze breaks over {target.object} like a furnace door opening
    kill: |
      {target} {v.goes} up like dry straw and {v.is} gone
      the flames leave {target.object} charred and dead
      {target} {v.falls} dead, trailing smoke
    linger: |
      flames eat at {target.object}
      {target} {v.is} scorched by the flames
      the fire burns {target.object}
      heat sears {target.object}
    starts: |
      {target} {v.catches} fire
      the flames cling to {target.object}
      {target} {v.is} set alight
  force:
    noun: the crushing force
    stuff: [raw force, unseen force]
    hit: |
      something unseen slams into {target.object}
      the air hardens and strikes {target.object}
      raw force punches into {target.object}
      a hard pulse of force jolts {target.object}
      force hammers {target.object}
    heavy: |
      {target} {v.buckles} under an invisible weight
      force hits {target.object} like a battering ram
    kill: |
      the force breaks {target.object} like kindling
      {target} {v.is} crushed to death
    linger: |
      unseen force grinds at {target.object}
      the air squeezes {target.object}
    starts: |
      the force keeps its grip on {target.object}
  lightning:
    blow: the lightning
    noun: the current
    stuff: [lightning, crackling light, forked lightning]
    hit: |
      lightning crawls over {target.object}
      a blue spark leaps to {target.object} with a crack
      {target} {v.jerks} in the current
    heavy: |
      the bolt lights {target.object} up from within
      lightning tears clean through {target.object}
    kill: |
      {target} {v.twitches} once and {v.drops} dead
      the flash leaves {target.object} dead and smoking
      a white crack of lightning kills {target.object}
    linger: |
      sparks skitter over {target.object}
      the current jolts {target.object}
    starts: |
      the current stays in {target.object}
  necrotic:
    blow: the darkness
    noun: the rot
    stuff: [grave-cold shadow, withering darkness]
    hit: |
      shadow drinks from {target.object}
      a gray blight spreads over {target.object}
      {target} {v.withers}
    heavy: |
      years seem to drain out of {target.object}
      the darkness drinks deep from {target.object}
    kill: |
      {target} {v.shrivels} and {v.dies}
      the shadow leaves only a husk of {target.object}
    linger: |
      the rot spreads through {target.object}
      life drains out of {target.object}
    starts: |
      a rot takes root in {target.object}
  poison:
    noun: the poison
    stuff: [choking vapor, foul haze, reeking smog]
    hit: |
      the poison gets into {target.object}
      {target} {v.sickens} at once
      {target} {v.shudders} as the poison takes
    heavy: |
      the poison races through {target.object}
      {target} {v.convulses} with the poison
      {target} {v.takes} a full, sickening dose
    kill: |
      {target} {v.shudders} and {v.dies} of the poison
      the poison makes a quick end of {target.object}
    linger: |
      poison works through {target.object}
      {target} {v.sickens} with the poison
      the poison takes its toll on {target.object}
    starts: |
      the poison lingers in {target.object}
      {target} {v.is} poisoned
  psychic:
    noun: the torment
    stuff: [psychic energy, a psychic storm]
    hit: |
      pain blooms in {target.s} thoughts
      {target} {v.flinches} at a pain that leaves no wound
      a splinter of pain lodges in {target.s} mind
      {target} {v.shudders} at a wound that does not show
    heavy: |
      {target} {v.recoils} in silent agony
      for a moment {target} {v.knows} nothing but pain
      agony tears through {target.s} mind
    kill: |
      the psychic shock kills {target.object}
      {target.s} mind goes dark for good
    linger: |
      the whispers wear at {target.object}
      pain throbs through {target.s} thoughts
    starts: |
      the torment stays in {target.s} mind
  radiant:
    blow: the light
    noun: the searing light
    stuff: [golden light, white radiance]
    hit: |
      white light sears {target.object}
      {target} {v.smolders} in the glare
      the light strikes {target.object} like a brand
      brightness burns across {target.object}
    heavy: |
      light blazes clean through {target.object}
      {target} all but {v.vanishes} in the glare
      noon itself comes down on {target.object}
    kill: |
      when the light fades, {target} {v.is} dead
      the radiance burns the life out of {target.object}
      {target} {v.dies} in a flash of gold
    linger: |
      the light burns {target.object}
      {target} {v.smolders} in the radiance
    starts: |
      the light clings to {target.object}, still burning
  thunder:
    blow: the thunder
    noun: the din
    stuff: [thunder, crashing sound]
    hit: |
      the boom slams into {target.object}
      thunder rattles {target.object}
      the noise hits {target.object} like a wall
    heavy: |
      the thunderclap all but shakes {target.object} apart
      sound batters {target.object} like surf
    kill: |
      {target} {v.is} dead before the echo returns
      the shock of sound kills {target.object} outright
      {target} {v.drops} dead in the din
    linger: |
      the din batters {target.object}
      echoes hammer at {target.object}
    starts: |
      the din rings on inside {target.object}
  plain:
    noun: the lingering wound
    linger: |
      {target} {v.is} hurt
      {target} {v.is} wounded
      {target} {v.takes} a wound
    bleed: |
      {target.s} wounds keep taking their toll
      {target} {v.pays} again for an open wound
      {target.s} wound worsens
      an open wound saps {target.object}
    kill: |
      {target.s} wounds prove fatal
      {target} can bear no more, and {v.dies}
    fall: |
      {target} {v.hits} the ground hard
      the ground comes up to meet {target.object}
    starts: |
      {target} {v.is} left with an open wound
      {target} will go on suffering
      {target.s} wound does not close
