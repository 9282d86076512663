# The verbs of a turn.

LABEL:
  standard: std, standard, standard action, std action, sa, main action, full action
  move: move action, movement, move act
  minor: minor, minor action, bonus action, swift action, mnr
  free: free action, no action
  immediate: >-
    (imm|immediate) [interrupt|reaction|int|action], interrupt, reaction, opportunity action
  any: action, turn, my turn, ooc, bonus, actions, mechanics, eot, sot, end of turn, start of turn, ap action, extra action
# These are labels only before a colon: "m: curse the ghoul".
HEADING: s, m, mi, min, ma, move, free, f, ii, ir, attack, target, targets, ooc, ap, action point, power, effect, trigger

# Verbs that only say that something is used. What follows them says what.
USE: >-
  use, do, take, make, spend, burn, blow, pop, activate, trigger, go (with|for), perform, expend, give,
  get off, bust out, break out, whip out, invoke, employ, execute, pull off, go into, enter, bring out,
  call (on|upon), roll, drop, lay down, put (up|down), throw (out|down|up), turn on, switch to, assume, adopt,
  fire off, set off, deliver, land, declare, apply, slap on
CAST: cast, conjure, summon, unleash, channel, evoke, let (loose|out|off|fly|rip), release, manifest, chant, recite

ATTACK:
  any: >-
    attack, hit, strike, go (after|at), take (out|down|on), kill, finish [off], fight, nail, target, lay into,
    light up, have a go at, [take|have] a (crack|pop|go) at, focus [fire] [on], assault, murder, destroy,
    waste, wreck, smoke, ice, gank, tag, let (him|her|it|them) have it, open up on, unload [on], sneak attack,
    multi attack, multiattack, turn on, lash out, get, go to town on, mess up, fuck up, end, slay, blow
  melee: >-
    swing, stab, slash, slice, hack, chop, smash, bash, whack, smack, thwack, wallop, clobber, club, brain,
    bonk, bop, thump, pummel, pound, batter, beat, crush, slam, thrust, lunge, jab, poke, skewer, impale,
    swipe, slap, swat, stomp, trample, lay a (blow|hit) on, cut [down], carve, hew, shank, backstab, gut, punch, kick, headbutt, bite, claw, gore, maul, rend,
    snap at, tear into, rip into, wail on, whale on, wale on, beat on, clock, deck, bludgeon, cleave, smite,
    stick, run through, gang up on, pile on, swarm, mob, savage, sting, peck, whip, lash, hammer, spear, 
    decapitate, behead, melee, shiv, knife, rake, chomp, flail at, nip, slug, sock, belt, crack, plunge, pounce
  ranged: >-
    unload, shoot, shot, fire, loose, snipe, plink, pepper, open fire, let fly, (put|send|sink|loose|nock) (an|another) (arrow|bolt),
    volley, pelt, sling, take aim, aim, pick off, pincushion, ping, plug
  thrown: throw, flick, send flying, hurl, toss, chuck, lob, fling, launch, pitch, huck, yeet, heave, wing
  magic: zap, blast, nuke, fry, roast, torch, freeze, burn, incinerate, electrocute, shock, bomb, scorch, melt, sear
PUT: put, place, drop, center, lay, set, plant, park, stick, send, direct, steer, point
CHARGE: charge, charge in, running charge
BOTH_WAYS: rush, barrel, storm, pounce

MOVE:
  walk: >-
    move, walk, go, step, head, stride, stroll, jog, trot, march, saunter, amble, wander, hustle, hurry, scoot,
    scootch, scooch, sidle, edge, inch, creep, sneak, slink, slip, skip, hop, jump, leap, bound, dart, duck,
    scurry, scamper, scuttle, skitter, scramble, shamble, shuffle, lumber, lurch, stomp, trudge, plod, stalk, prowl,
    lope, pad, slither, swim, wade, climb, come, cross, circle, reposition, relocate, travel, proceed, press, limp,
    stagger, stumble, waltz, dance, weave, make {my} way, work {my} way, push (forward|ahead|on|through|up|in),
    rush, barrel, storm, race, bolt, book it, hightail it, leg it, haul ass, run, burrow, ride, gallop, zip, tiptoe,
    get (over|up to|in|into|to|down|closer|close|next to|behind|beside|near|adjacent|between|in front of|by|out|away|clear|back|off|around|inside|up on|on top of),
    position {self}, (put|place|plant) {self}, stand (next to|beside|behind|by|near|between|in front of|with),
    make for, make a beeline, beeline, double move, drift, ooze, clamber, vault, waddle, hobble, surge forward, veer
  run: sprint, dash, run flat out, [at] full (speed|tilt|sprint|pelt), flat out, double run, run action
  shift: shift, shit (away|back), sidestep, side step, (5|five) (foot|feet) step, disengage, step (carefully|cautiously)
  crawl: crawl, drag {self}, belly crawl
  teleport: teleport, blink, port, bamf, warp, poof
  fly: fly, soar, swoop, glide, flap, hover, take (off|flight|wing|to the air), ascend, descend, float, flit, dive
APPROACH: >-
  approach, advance, close [in] [on|with], close (the gap|the distance|in|up), engage, chase, pursue, follow, join,
  flank, get (in|into) {my} face, move in, step up, intercept, rejoin, confront, enter, reach, catch up,
  get (in|into) (melee|range|reach|flanking), converge, surround
RETREAT: >-
  retreat, shit (away|back), withdraw, back (up|off|away|out|down), fall back, pull back, backpedal, step (back|away), move (back|away),
  run away, break (away|off), get (away|clear|back|out|off), (put|get|make|open|gain) [some] (distance|space|room),
  keep {my} distance, give ground, peel (off|away), leave, backward, back, away, flee, escape, kite, recoil
DIRECTION: >-
  forward, around, round, behind, across, toward, over to, up to, through, along, past, between, beside, next to, closer, sideways,
  away from, out from, further, farther, over this way, this way, that way, over there, over here, in front of
FORWARD: forward, ahead, up, in, closer, onward
WADE: wade, (dive|plunge|jump|leap) (in|into) the (middle|midst|thick|crowd|fray), in [to] the (middle|midst|thick) of, into the (middle|midst|thick) of
ALTITUDE: altitude, height, high, up in the air, into the air, in the air, off the ground, up, above the ground
LAND: land, touch down

DEED:
  stand: >-
    stand [back] up, stand, get [back] up, get [back] (on|to|on to|up on) {my} feet, rise, pick {self} [back] up, get vertical,
    (scramble|climb|clamber|struggle|stagger|spring|jump|hop|leap|lurch|roll|rise) [back] (up|to {my} feet) [from prone],
    (haul|drag|push|pull) {self} [back] (up|upright|to {my} feet), regain {my} (feet|footing), kip up,
    get [up] off the (ground|floor), back on {my} feet, right {self}, un prone, unprone
  drop_prone: >-
    (drop|go|fall|dive|get|lie|lay) prone, hit the (dirt|deck|floor|ground), lie (down|flat), go flat,
    (drop|dive|get down|throw {self}|flatten {self}) (to|on|on to) the (ground|floor), drop (flat|down flat),
    throw {self} (flat|down|prone), (drop|get) [down] (on|to) {my} (belly|stomach)
  escape: >-
    escape [attempt|check], (break|wriggle|wiggle|squirm|twist|struggle|pull|get|slip|tear|wrench|fight|rip|shake|work|bust|worm) [{self}] (free|loose),
    (wriggle|wiggle|squirm|break|struggle|worm|bust|twist) out, break (the|{my}|this|that) (grab|grip|hold|grapple), free {self}
  take_cover: >-
    (take|get|find|seek|use|grab|gain) [some|partial|full] cover, (for|into|behind|in to|under) [some] cover, get in cover,
    (duck|crouch|hunker|shelter|tuck|huddle) [down|back|in] behind, hunker down, take shelter, (get|move|go|step|dive|run) behind [some] cover, (as|for) (cover|protection)
  flee: >-
    flee, get out of here, run for (it|{my} life|{my} lives|the hills), (leave|quit|exit|abandon|escape) the (fight|battle|field|battlefield|combat|encounter|map),
    (out of|from|off) the (fight|battle|field|battlefield|combat|encounter|map), turn tail, make a (run|break) for it,
    bug out, rout, run off, scarper, skedaddle, desert
  second_wind: second wind, 2 wind, sw, catch {my} breath
  total_defense: >-
    (total|full|all out) (defense|def|d), (go|fight|play|stay) [fully|full] (defensive|defensively|on the defensive|on defense), turtle [up],
    defend {self}, td, dodge action, defensive stance, nothing but defend, focus on (defense|defending)
  action_point: action point, ap, aps, a . p
  save: saving throw, save, save (vs|versus|against), death save, death saving throw, saving roll
  delay: >-
    delay, (hold|delay) [off on] {my} (turn|initiative|go), hold, hold off, wait, go (later|last), bide {my} time,
    (drop|move) down [in] the (order|initiative)
  act_now: >-
    (stop|end|quit|done|finish) (delaying|waiting|{my} delay), come (out of|off|off of|back from|in from) [{my}] delay,
    (act|go|jump in|step in|come in) now, (come|jump|hop) back in, (rejoin|reenter|re enter) the (order|initiative), take {my} (delayed|held) turn, take {my} turn now, undelay,
    (trigger|use|take|fire|spring|release) {my} (readied|held) (action|attack|shot), (readied|held) (action|attack|shot) (goes off|triggers|fires)
  end_turn: >-
    done, end [of] [{my}|the] turn, end {my} go, [that is] the end of {my} turn, that is (all|it|me|everything) (from|for) (me|now|him|her|them|{my} turn|this turn),
    that is {my} (turn|go|round), that is me done, (ok|okay|and) that is me, that (ends|concludes|finishes|will be|will end|will do it for) ({my}|me) [turn|go], pass [{my} turn|the turn],
    turn (over|done|ends|end), finished, next [turn|up|player|please], eot, skip {my} (turn|go), do nothing, nothing else, over to you, nothing (else|more) from me, all (from me|set), done go ahead, no more actions,
    call it [there|a turn], that is all [i do|i can do], end, all done, that is turn, stand pat
  play_turn: >-
    play {my} (turn|own turn), play (it|him|her|them|{self}) for me, (auto|autoplay|automate) [this|{my}|the] turn, you play (it|him|her|them),
    take {my} own turn, autoplay, play (this|the) turn [for me]
  spend_surge: surge, healing surge
  grab: grab, grapple, seize, wrestle, tackle, get hold of, (grab|take|catch) hold of, headlock, bear hug, pin, latch on to, snatch
  bull_rush: bull rush, bullrush, shove, body check, shoulder check, barge, ram, body slam
  coup_de_grace: coup de (grace|gras), cdg, coup, execute, slit {my} throat, deliver the killing blow
  aid: aid, aid another, help, assist, aid (attack|defense), help out, lend a hand to, give a hand to, back up
  mark: mark, challenge, taunt, call out
  release: let go [of], release, drop {my} (grab|hold|grip), unhand, end {my} (grab|hold), let (him|her|it|them) go
  ready: >-
    ready, ready an (action|attack), readied action, hold a readied, (hold|prepare|prep) ({my}|an|a|the) (action|attack|shot|spell|fire|swing|strike), overwatch
  sustain: sustain, maintain, stay up, persist, keep up, keep, concentrate on, renew, prolong
  dismiss: dismiss, dispel, let (lapse|drop|fade), stop sustaining, turn off, banish
  rest: rest, short rest, breather, (5|five) minute (rest|break)
  long_rest: (extended|long|full) rest, (sleep|rest|camp) (for the night|overnight|until morning), make camp, night 's (rest|sleep)
CARRY: move, roll, shift, send, slide, push, drift, drag, steer, direct, sweep, float, walk, bring, reposition, relocate, blow, pull, transfer, nudge
ENGULF: engulf, envelop, swallow up
SPARE: >-
  (spare|avoid|miss|exclude|skip|leave out|not hit|without hitting|not catch|careful of|mind) [{my}|the|any] (allies|ally|friends|party|us|friendlies)
SUBDUE: >-
  non lethal, nonlethal, non lethally, nonlethally, knock (him|her|it|them) (out|unconscious), to knock out, to subdue, subdual,
  take (him|her|it|them) alive, flat of {my} blade, flat of the blade, pull {my} (blow|punch), not to kill
SPLASH: >-
  splash, secondary [target], spill [over], carry over, extra damage [to|on], cleave damage, bonus [goes] (to|for), buff, (cleave|cleaving) (into|through to)
SHOVE_REACH:
  far: >-
    out of (the|my|this) band, (into|to) the next band, as far as (it|he|she|they) (go|will go), all the way
  near: >-
    (within|in|inside) (the|my|this|the same) band, off [of] me, out of my face
  none: >-
    no (push|pull|slide|forced movement), (without|skip|decline) [the] (push|pull|slide), without (pushing|pulling|sliding),
    (do not|not|will not) (push|pull|slide)

SPOT:
  corner: corner
  wall: wall, back to the wall
  doorway: doorway, door, doorframe, archway, threshold, gateway, entrance
  line: >-
    (form|make|hold|join|get in|get into|stand in|fall into|set up) (a|the) [defensive|battle] (line|position|wall), form up, line up, shield wall, close ranks,
    shoulder to shoulder, defensive (line|position|formation), form ranks, back to back
  guard: >-
    guard, stand guard, block, protect, screen, bar, plug, defend, interpose [{self}], bodyguard,
    hold the (passage|corridor|tunnel|hall|hallway|bridge|stairs|gap|pass|front)
  encircle: >-
    encircle, surround, (go|get|circle|move|slip|sneak|run|work {my} way|come|swing|loop) (round|around) (behind|the back|to the back|back),
    circle (round|around|behind), outflank, get behind them
SKILL:
  acrobatics: acrobatics, acro
  arcana: arcana
  athletics: athletics
  bluff: bluff, feint, deception
  diplomacy: diplomacy, persuasion
  dungeoneering: dungeoneering
  endurance: endurance
  heal: heal check, heal skill, medicine, first aid, stabilize, bandage, heal roll
  history: history
  insight: insight, sense motive
  intimidate: intimidate, intimidation, demoralize
  nature: nature, survival
  perception: perception, spot check, listen check, investigation
  religion: religion
  stealth: stealth, hide, go stealth, (melt|fade|slip|vanish|disappear) into the shadows, conceal {self}
  streetwise: streetwise
  thievery: thievery, pick the lock, disarm the trap, disable the trap, pick {my} pocket, pickpocket, sleight of hand
CHECK: check, roll, test, skill check
DC: dc, difficulty
# "I have the bear attack": it is the bear that acts.
COMMAND: have, get, tell, order, command, send, make, direct
