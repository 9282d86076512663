# Words that tell flavour, stunts and table talk from the actions that have rules.

# Verbs of knowing, having and feeling: a power named after one of them is not being used.
STATIVE: >-
  torn, unsure, tempted, have, being, know, think, believe, love, hate, like, miss, forget, remember, need, mean, wonder, hope, wish, bet,
  swear, feel, see, hear, mind, care, understand, realize, realise, notice, prefer, regret, prepare, learn, own, owe,
  doubt, suspect, assume, expect, agree, count, cost, work, seem, sound, suck, rock, rule, last, stack, provoke,
  require, allow, let, matter, depend, happen, exist, fail, succeed, lose, win, want, keep forgetting, pick, choose,
  read, look up, check, add, double, recharge, deal, apply, affect, save, waste, retrain, swap, decide, debate, borrow, misread, get
SAY: >-
  say, yell, shout, scream, whisper, tell, ask, cry, call, mutter, murmur, bellow, roar, growl, snarl, hiss, sing,
  reply, answer, announce, quote, am like, is like, be like, go like, inform, warn, holler, exclaim, quip, call out to
# What a character does for show.
GESTURE: >-
  look, glance, glare, stare, gaze, watch, eye, peer, squint, wink, blink, nod, shrug, smile, grin, smirk, sneer,
  laugh, chuckle, snicker, cackle, giggle, sigh, groan, grunt, gasp, spit, cough, wince, frown, scowl, grit, clench,
  gesture, motion, point, wave, beckon, salute, bow, pray, mutter, raise, lift, level, heft, brandish, draw,
  unsheathe, sheathe, ready, twirl, spin, whirl, flourish, plant, brace, steady, crack, roll, flex, stretch, turn,
  face, lean, kneel, sit, crouch, reach, extend, put out, hold (up|out), pull out, take out, pick up,
  put (down|away), reload, nock, load, focus, concentrate, close, open, wipe, rub, tap, pat, touch, hug, kiss, clap,
  snap, shake, tuck, adjust, grip, clutch, flip off, give, hand, stay, remain, stop, pause, breathe,
  take a (breath|deep breath|second|moment|look|peek|knee), line up, size up, analyze, study, rear, howl, shriek,
  screech, curse, swear, whistle, hum, cheer, thank, apologize, dodge, parry, recoil, stumble, flinch, bleed,
  tremble, shudder, begin, keep, make (sure|eye contact), peek, smell, sniff, crack {my} knuckles
# Verbs that do something to the place. With a thing as their object, the DM rules on them.
STUNT: >-
  kick, cut, scoop, scoop up, rig, unhook, unhitch, prise, lever, bash, hack, stab, stick, ram, spin, swing, stuff,
  cram, pelt, spray, topple, tip, knock, overturn, upend, flip, push, shove, pull, yank, tug, drag, haul, throw,
  toss, hurl, chuck, fling, lob, swing (from|on|across|down), smash, break, shatter, collapse, bring down, slam,
  shut, bar, barricade, jam, wedge, lock, unlock, open, close, light, ignite, set fire to, set, douse, pour, spill,
  splash, dump, scatter, spread, smear, drip, rub, tie, untie, wrap, trip, disarm, blind, distract, lure, trick,
  scare, ride, mount, climb, jump (on|on to|off|from), leap (on|on to|off|from), vault, slide (down|under), roll,
  drop, rip, tear, pry, wrench, snatch, steal, grab, lift, carry, pick up, shoot, hit, strike, chop, slash, sever,
  snuff, extinguish, ring, blow, dig, plug, block, cover, use, lasso, tackle, sweep, crank, release, burn, loosen,
  kick over, knock over, tip over, dislodge, heave, spook, smother, wave, stomp, flood, freeze, melt,
  saw (through|at), slice through, cut (through|loose|down), hack through, boost, hoist, prop,
  kick (up|in|open|down), bring (it|them) down, weigh down, drench, soak, sprinkle, strew, unplug, jam up, bodily,
  surf, swing off, tightrope, scale, hook, snare, tangle
PROP: >-
  rope, chain, table, chair, bench, stool, barrel, keg, cask, crate, box, chest, cart, wagon, wheelbarrow, brazier, torch, lantern,
  lamp, candle, chandelier, curtain, tapestry, banner, rug, carpet, door, gate, portcullis, window, shutter, lever, winch, switch,
  statue, pillar, column, beam, rafter, roof, ceiling, floor, bridge, ladder, stairs, shelf, bookshelf, bookcase, altar, coffin,
  sarcophagus, lid, urn, vase, pot, cauldron, kettle, bucket, bottle, mug, oil, sand, dirt, dust, mud, flour, salt, ash, coal, ember,
  water, ale, hay, bale, straw, log, branch, tree, vine, rubble, stalactite, net, sack, bag, blanket, cloak, sail, mast, rigging, anchor,
  prop, strut, stilt, shelving, scales, tray, telescope, brick, tile, slab, block, mound, heap, grain, ink, powder, wax, smoke, fire pit,
  plank, board, fence, post, pole, railing, balcony, bell, gong, mirror, crystal, orb, idol, tent, campfire, bonfire, anvil, forge,
  trough, well, pit, ledge, cliff, scaffold, scaffolding, support, pulley, crane, cage, trap, trapdoor, hatch, valve, pipe, beehive,
  hive, horse, mule, marbles, caltrops, helmet, belt, pants, grate, sluice, furniture, boat, oar, wheel, rack, stack, pile, tarp, awning
BODY: >-
  head, face, eye, eyeball, neck, throat, chest, heart, gut, belly, underbelly, stomach, back, spine, side, flank, rib, arm, elbow, hand,
  wrist, shoulder, leg, knee, ankle, foot, wing, skull, jaw, mouth, nose, ear, groin, ass, butt, body, torso, hide, tail, finger, kneecap
# "With all my might" names no power.
EFFORT: might, strength, gusto, fury, anger, heart and soul, weight
