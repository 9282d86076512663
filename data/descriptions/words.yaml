# The words of `mapless new`. Each line lists phrases, with commas between; the longest match wins.
# In a phrase, # is a number ("3", "three") and % is an ordinal ("3rd", "third").
# A plural matches its singular.

numbers: >-
  zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen, twenty
tens: {thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
ordinals: first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth
singulars:
  {wolves: wolf, elves: elf, dwarves: dwarf, thieves: thief, men: man, women: woman, mice: mouse,
   heroes: hero, zombies: zombie, pixies: pixie, faeries: faerie, children: child, geese: goose,
   cyclopes: cyclops, cyclops: cyclops, chaos: chaos, succubi: succubus, oxen: ox, larvae: larva,
   yetis: yeti, onis: oni, magi: mage, valkyries: valkyrie, brownies: brownie, baddies: baddie,
   its: its}
spellings:
  {theres: there's, thats: that's, lets: let's, dont: don't, isnt: isn't, arent: aren't,
   theyre: they're, ive: i've, weve: we've, doesnt: doesn't, cant: can't, wont: won't, havent: haven't,
   shouldnt: shouldn't, whos: who's, theyve: they've, hes: he's, shes: she's}
compound_endings: wolves, men

# Kinds of mark that have a value: value -> phrases.
valued:
  ruleset:
    bands: >-
      bands rules, band rule set, use bands, using bands, under bands, ruleset bands, switch to
      bands, band rules, bands ruleset, bands mode, band system, with bands
    distances: distances, distances rules, distances rule set, distances ruleset, ruleset distances, range class, distance class, dist, ranges rules, distance rules
  role:
    artillery: artillery, arty, archer, bowman, crossbowman, slinger, sniper, marksman
    brute: brute, bruiser, berserker
    controller: >-
      controller, ctrl, caster, spellcaster, mage, shaman, hexer, witch, necromancer, priest, sorceress
    lurker: lurker, assassin, ambusher
    skirmisher: skirmisher, skirm, scout
    soldier: soldier, guard, bodyguard, knight, sentry
  calling:  # a hero's role or class, which puts one on the party's side unless it has a foe's name
    controller: wizard, druid, invoker, psion
    defender: defender, fighter, paladin, warden, swordmage, battlemind
    leader: leader, cleric, warlord, bard, artificer, healer
    striker: striker, rogue, ranger, warlock, barbarian, sorcerer, avenger, monk
  rank: {minion: "minion, mook", standard: standard, elite: elite, solo: solo}
  size: {tiny: tiny, small: small, medium: medium, large: large, huge: huge, gargantuan: gargantuan}
  side:
    party: >-
      party, hero, pc, player, player character, character, char, adventurer, we, us, ally, allied,
      friendly, on our side, on the party's side, my guys, fights with us, fights with the party,
      helps the party, the group, my group, our group, my crew, my gang, my friend
    foes: >-
      monster, foe, enemy, bad guy, opponent, hostile, villain, creature, baddie, mob, them all, all
      of them, the monsters myself, them myself, everything, enemy side, on the enemy side, other team
  plays:
    auto: >-
      play themselves, plays itself, run themselves, runs itself, automatic, automatically, auto, on
      autopilot, on auto, auto play, the computer run, the computer runs, the computer play, the
      computer plays, you run, you play
    dm: >-
      i play, i run, i'll play, i'll run, played by the dm, run by the dm, the dm plays, played by
      me, i want to run, i want to play, i control, i'll control
  dice:
    own: >-
      own dice, real dice, roll own dice, roll their own dice, roll our own dice, rolls her own
      dice, rolls his own dice, roll real dice, roll for themselves, roll their own, roll our own,
      physical dice
  flag:
    hidden: hidden, hide, hiding, secret, unseen, in ambush, lying in wait, in hiding
    surprised: >-
      surprised, caught by surprise, taken by surprise, ambushed, caught off guard, unaware, don't
      know the party is there, don't know we're there, haven't noticed the party, haven't seen the
      party, not expecting the party, off guard, unsuspecting
    flying: flying, fly, can fly, winged, flies
    bloodied: bloodied, at half health, at half hp, at half hit points, half dead
  unflag:
    hidden: not hidden, isn't hidden, aren't hidden, unhide, un hide, in plain sight
    surprised: not surprised, isn't surprised, aren't surprised, no longer surprised
  condition:
    prone: prone, lying down
    invisible: invisible
    unconscious: unconscious
    asleep: asleep, sleeping
    dazed: dazed
    slowed: slowed
    weakened: weakened
    blinded: blinded
    immobilized: immobilized, immobilised
    restrained: restrained, tied up
  budget:
    easy: easy fight, easy encounter, easy battle, easy one, make it easy
    standard: >-
      standard fight, standard encounter, normal fight, normal encounter, fair fight, average fight,
      medium fight, medium encounter, balanced fight, balanced encounter, make it standard, make it
      fair, balance it
    hard: >-
      hard fight, hard encounter, hard battle, hard one, tough fight, tough encounter, difficult
      fight, difficult encounter, make it hard, make it tough
    deadly: deadly fight, deadly encounter, deadly battle, make it deadly
    harder: harder, tougher, more difficult, more dangerous
    easier: easier, less hard, less difficult, less dangerous
  ambush:  # who is surprised
    party: >-
      ambush the party, ambush us, ambush the heroes, surprise the party, surprise us, monsters get
      a surprise round, monsters have surprise, they get a surprise round, get the drop on the
      party, get the drop on us, jump the party
    foes: >-
      ambush the monsters, ambush them, surprise the monsters, surprise them, party gets a surprise
      round, party has surprise, we get a surprise round
  near:
    beside: >-
      near, next to, beside, by, around, among, close to, alongside, surrounding, protecting, round,
      underneath, outside, just outside
    behind: behind
    ahead: in front of, ahead of, screening
  difficult:
    "true": >-
      difficult, difficult terrain, difficult ground, rough ground, rough terrain, hard going, slow
      going
    "false": >-
      not difficult, no difficult terrain, easy going, normal terrain, isn't difficult, aren't
      difficult, no longer difficult, isn't difficult terrain, not difficult terrain, shouldn't be
      difficult
  cover:
    "true": >-
      cover, for cover, good cover, some cover, plenty of cover, lots of cover, take cover, you can
      hide behind them, you can hide behind it, you can hide behind, to hide behind, to duck behind,
      partial cover
    "false": >-
      no cover, without cover, without any cover, no longer has cover, no more cover, remove cover,
      remove the cover, doesn't have cover, doesn't give cover, don't give cover, shouldn't have
      cover
    if asked: cover if asked, cover if they ask, cover on request, cover if asked for
  position:
    near end: >-
      near end, near side, near edge, near bank, near shore, this end, our end, one end, on the
      left, left end, at the start, first band, entrance, first one, our side, close end
    far end: >-
      far end, far side, far edge, far bank, far shore, far wall, other bank, other end, other side,
      opposite end, right end, on the right, last band, last one, end, very end, their side
    front: front, up front, out front, front line, front rank, front row
    back: >-
      back, rear, back row, back line, back rank, very back, further back, farther back, hanging
      back, hang back, way back, hanging way back, far back, staying back
    next: next band, after that, beyond that, past that
    rest: rest, the others, other bands, everything else, everywhere else
    middle: >-
      middle, middle one, centre, center, middle band, central band, halfway, middle of the field
    both ends: both ends, each end, either end, both sides, each side, either side
    everywhere: >-
      everywhere, anywhere, every band, all bands, all the bands, whole field, throughout, all over,
      whole place, whole thing, all of it
    there: there, same band, same place, same spot, in it, inside, inside it, with them, beside them
  distance:
    adjacent: adjacent, in melee, in their faces, in the party's face, up in the party's face, up in their faces, on top of the party, in melee with the party, toe to toe
    close: close range, close by, close distance, nearby, up close
    short: short range, short distance
    short-mid: short mid, short mid range, short mid distance, short to mid range
    mid: mid range, mid distance, medium range, medium distance, at mid
    mid-long: mid long, mid long range, mid long distance, mid to long range
    long: long range, long distance, far away, far off, further away, farther away, further off
    very-long: very long range, very long distance, very far away, at very long
  feature:
    corner: corner
    wall: wall
    doorway: doorway, door
    double door: double door
  spot:
    guard: guarding, on guard, standing guard, blocking
    line: in a line, forming a line, in formation
  option:
    flanking off: no flanking, flanking off, without flanking
    flanking on: flanking, flanking on
  levels_up:
    "1": up a level, up one level, a level higher, one level higher, a level up
    "-1": down a level, down one level, a level lower, one level lower, a level down
  amount:
    "2": a couple, a couple of, couple of, couple, a pair, a pair of, pair of
    "3": a few, few, a trio of, trio of
    "5": a handful of
    "6": half a dozen, a half dozen, half dozen
    "12": a dozen, dozen
    "24": two dozen
    "1": a, an, a single, a lone
  verb:
    remove: >-
      remove, delete, drop, lose, scrap, take out, take away, get rid of, cut, no more, fewer, less,
      kill, ditch the, forget, skip, leave out, minus, without, except, nix, scratch the, isn't
      coming, aren't coming, isn't here, isn't playing, can't make it, can't come, is absent, ditch,
      bin, don't need, don't want, no need for, axe, del, rm, forget about, get rid
    change: make, change, move, put, set, bump, raise, lower, bump up, shift, send, place, turn, give, stick, take, leave
    recount: >-
      make that, make it, change that to, change it to, i meant, no wait, wait no, actually, only
    add: add, throw in, bring in, include, also, toss in, chuck in
    swap: swap, replace, switch, trade, exchange
    rename: rename, call

# Kinds of mark that carry only their numbers, or nothing.
plain:
  band_count: >-
    # bands, # zones, # areas, # sections, # band field, # bands long, # bands wide, # bands across
  band: "band #, zone #, % band, % zone, band number #, bands # and #, % and % bands"
  band_run: "bands # to #, bands # through #, bands # thru #, zones # to #"
  budget_level: "level # encounter, level # fight, encounter level #, % level encounter, el #"
  first_bands: "first #, first # bands, nearest # bands"
  last_bands: "last #, last # bands, far # bands"
  band_list: >-
    bands, bands are, left to right, from left to right, in order, near to far, from near to far,
    from their side, from our side, from the party's side, front to back, from front to back
  open_field: open field, open ended, open ended field, no bands, no terrain
  open_ground: open ground, wide open
  width: "# squares wide, # wide, width #, width of #, width is #, # squares across"
  feet_wide: "# feet wide, # foot wide, # ft wide, # feet across, # ft across"
  feet_away: "# feet away, # ft away, # feet off, # ft off, # feet out"
  each: "# each, # apiece, # per band, # per side"
  times: "# x, x #"
  level: "level #, lvl #, lv #, l #, % level, % lvl, level of #"
  hp: "# hp, hp #, # hit points, hit points #, # hitpoints, hp of #, # health"
  damage_taken: "taken # damage, # damage taken, # hp down"
  regeneration: "regeneration #, regen #, regenerates #"
  resist: resist, resistance, resistant, resistant to, resistance to
  vulnerable: vulnerable, vulnerable to, vulnerability, vulnerability to
  immune: immune, immune to, immunity to
  ac: "ac #, ac of #, # ac"
  fortitude: "fortitude #, fort #"
  reflex: "reflex #, ref #"
  will: "will #"
  speed: "speed #, speed of #"
  initiative: "initiative #, init #"
  altitude: "altitude #, # squares up, # squares in the air"
  height: "# feet high, # feet tall, # ft high, # foot high, # foot, # ft, # feet"
  squares: "# squares away, # squares off, # squares, # away, # squares out"
  bundled: >-
    sample, bundled, default, premade, pre made, ready made, built in, pregen, pregenerated, pre
    gen, stock, example
  half: half the, half of the, half of them
  the_rest: other half, everyone else, everybody else
  some: >-
    some, several, a bunch of, bunch of, a gang of, a mob of, a patrol of, a lot of, lots of, many, a
    group of, a band of, a pack of, a squad of, a horde of, group of, pack of, squad of, a load of
  except_band: "except band #, except for band #, except in band #, apart from band #"
  more: more, extra, another, additional
  called: called, named
  titled: >-
    call it, title, new title, it's called, change the title to, titled, the title is, name it, call
    the fight, call the encounter, call this
  described: description, read aloud, boxed text
  from: from, from file, from the file, out of, everything in, everything from
  folder: folder, directory, dir, folder called, folder named
  everyone: everyone, everybody
  last_time: >-
    last time, last fight, last session, last week, last game, last encounter, previous fight,
    previous encounter, as before, from before, same as last time, same as before, same party, same
    heroes, same pcs, same players, same characters, same group, usual party, usual group, same
    guys, same gang, same crew, same lot, same people, same party as, same party as in, same heroes
    as, same pcs as
  at: >-
    in, at, on, inside, within, into, to, across, atop, on top of, up on, up in, out in, over in,
    over at, spread over, scattered over, split between, split across, down in, back in, onto, enter
    at, through, along, up to, down to, back to, over to
  the: the, teh, my, our, those, these, all, all the, all of the, both, their, his, its, every
  them: >-
    them, it, they, they're, him, her, he, she, those are, these are, he's, she's, guy, dude, folk
  of: of
  over: over, under, beneath, full of, filled with, covered in, covered with, up, down, above
  in_their_stead: instead
  instead: instead of, in place of
  is: >-
    is, are, be, should be, start, starting, begin, become, stand, wait, waiting, lurking, standing,
    sit, sitting, come, coming, goes, go, lies, runs, should, is covered in, is covered with, are
    covered in, is full of, is filled with, is all, are all, lives, lurks, stays, remains, camped,
    stationed, posted, perched, resting, gathered, spread, spread out, scattered, come in, enter,
    arrive, will be, can be, should start, placed, located, who is, who's, who are, sneaking,
    sneaking around, patrolling, wandering, need to be, has to be, have to be, is now, are now, is actually, are actually, stay
  joint: >-
    and, plus, then, but, led by, along with, backed by, backed up by, supported by, versus, vs,
    against, followed by, accompanied by
  with: >-
    with, w, got, gets, has, have, having, gives, giving, offers, offering, provides, providing, which
    has, which gives, that has
  not: >-
    no, not, never, don't, isn't, aren't, or, unless, if, doesn't, can't, won't, shouldn't,
    wouldn't, haven't, hasn't
  aside: >-
    that, which, who, where, while, because, so, when, armed, wielding, carrying, riding, wearing,
    role, encounter, fight, for, until, till, since, though, although, once, after, before, why,
    how, what, myself, yourself, themselves, someone, somebody, something, anyone, nobody, nothing,
    you, your, i, me, this, do, does, did, can, could, would, might, was, were, been, holding,
    dressed, equipped, trying, further, farther, away, together, alone, here
  chatter: >-
    ok, okay, ok so, okay so, alright, right so, um, uh, oh, hmm, hm, well, sorry, thanks, lol, haha,
    yeah, yes, nah, btw, oops, whoops, ugh, anyway, hey, hi, hiya, hello, ooh, ah, wow, yep, nope, cool, nice, perfect, fine, hang on, on second thought
  filler: >-
    import, load, please, let's, let's have, let's say, let's use, i want, i'd like, i need, give
    me, we have, we need, there is, there are, there's, it's, use, using, about, roughly,
    just, too, as well, each, now, maybe, say, like, somewhere, can you, could you, can i have, i'll
    have, we'll have, we've got, i've got, how about, what about, a bit, a little, slightly, much,
    too hard, too easy, that's too hard, that's too easy, too many, i'm thinking, thinking,
    i was thinking, i'm running, we're using, i'm using, we'll use, we're doing, for this one, for
    this, itself, total, in total, of course, obviously, wide enough for one, one at a time, makes sense, do this, let's do this, the fight is in, the
    fight is on, the fight is at, it's set in, set in, it takes place in, the fight takes place in,
    we're in, going to be, gonna be, i have, i'll use, ruleset, rule set, they get jumped by, they're
    attacked by, they are attacked by, they run into, they meet, they face, can i get, can we get, we'll do, already, for flavor, for flavour, of them, terrain, and also, that is, which is,
    that gives, that are, as, counts as, count as, it counts as, which counts as, treat as, treat it
    as, this time, the other rules, right, whole, entire, should do, will do, is enough, is fine, is
    plenty, this is, this one's, this one is, this one, after all, tonight, today, i think, i guess,
    probably, really, very, quite, kinda, basically, i want to, i'd like to, it is, still, again,
    for now, made, go with, let's go with, let's do, pls, plz, they've got, they have, he's got,
    she's got, grab, fetch, pull in, i'll let, let

# The role of a monster that is given none. Any other is a skirmisher.
usual_roles:
  brute: >-
    ogre, troll, giant, bear, owlbear, zombie, minotaur, boar, golem, thug, orc, bugbear, ape, hulk,
    crocodile, ooze, hydra
  soldier: skeleton, hobgoblin, captain, chief, chieftain, warrior, champion, sergeant, mercenary
  controller: hag, lich, priestess, sorcerer, wizard, druid, vampire
  lurker: ghost, wraith, shade, shadow, specter, spectre, imp, spider, mimic

# Also the things and the weather that set a scene, so that none is taken for a monster.
place_nouns: >-
  abbey, aisle, alcove, alley, altar, ambush, antechamber, anvil, approach, aqueduct, archway,
  arena, armory, armoury, attic, balcony, ballroom, bank, bar, barn, barrack, barrel, barricade,
  basement, battlement, bay, beach, bedroom, belfry, bench, bluff, boardwalk, boat, bog, bonfire,
  bookshelf, booth, boulder, bramble, brawl, brazier, bridge, brook, building, burrow, bush, cabin,
  cage, cairn, camp, campfire, campsite, canal, canyon, caravan, cart, castle, catacomb, cathedral,
  catwalk, cauldron, causeway, cave, cavern, cell, cellar, cemetery, chair, chamber, chandelier,
  channel, chapel, chasm, chest, church, cistern, citadel, clearing, cliff, cliffside, cloister,
  coast, coffin, column, copse, cornfield, corridor, cottage, counter, courtyard, cove, crag, crate,
  crater, creek, crevasse, crossing, crossroad, crypt, dais, dam, darkness, dawn, debris, deck,
  dell, den, desert, ditch, dock, dome, doorstep, drain, drawbridge, dune, dungeon, dusk,
  embankment, entrance, entryway, exit, farm, farmhouse, fen, fence, field, fire, fireplace,
  fissure, floor, fog, footbridge, ford, forecastle, forest, forge, fort, fortress, foundry,
  fountain, foyer, furnace, gallery, gallows, gangplank, gap, garden, gate, gatehouse, geyser,
  glacier, glade, gorge, granary, grass, grave, gravestone, graveyard, grotto, ground, grove, gulch,
  gully, hall, hallway, harbor, harbour, haystack, headstone, hearth, hedge, hedgerow, highway,
  hill, hillside, hold, house, hovel, hut, ice, idol, inn, island, jetty, jungle, keep, kitchen,
  lab, laboratory, ladder, lagoon, lair, lake, landing, lane, lava, lawn, ledge, lever, library,
  light, lighthouse, lobby, lodge, loft, log, longhouse, lookout, manor, mansion, market, marsh,
  mast, mausoleum, maze, meadow, menhir, mezzanine, mill, mine, mire, mist, moat, monastery,
  monolith, moor, mound, mountain, mouth, mud, nave, nest, night, oasis, obelisk, office, orchard,
  outcrop, outpost, overlook, palace, palisade, pantry, parapet, pass, passage, pasture, path, peak,
  pen, pew, pier, pillar, pit, plain, plateau, platform, plaza, pond, pool, porch, portal,
  portcullis, prison, pyramid, pyre, quarry, quay, raft, rafter, rain, ramp, rampart, rapid, ravine,
  reed, reef, ridge, rift, rigging, rise, ritual, river, riverbank, road, rock, roof, rooftop, room,
  rope, row, rubble, ruin, sack, sanctuary, sanctum, sand, sandbar, sarcophagus, scaffold,
  scaffolding, scree, scrub, sea, sewer, shack, shaft, shallow, shed, shelf, ship, shop, shore,
  shrine, sinkhole, slope, smithy, smoke, snow, spire, spring, square, stable, stage, stair,
  staircase, stairway, stairwell, stall, statue, step, stern, stockade, stone, storeroom, storm,
  stream, street, study, summit, surf, swamp, table, tavern, temple, tent, terrace, thicket, throne,
  tide, tollhouse, tomb, torch, tower, town, track, trail, trap, tree, treeline, trench, tunnel,
  turret, undergrowth, valley, vault, village, vineyard, wagon, walkway, warehouse, wasteland,
  watchtower, water, waterfall, waterline, web, well, wharf, wind, windmill, window, wood, workshop,
  wreck, yard
