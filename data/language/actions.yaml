# The verbs of a turn.

LABEL:
  standard: >-
    std, standard, standard action, std action, sa, main action, full action, stnd, stdrd, stan
  move: move action, movement, move act
  minor: >-
    minor, minor action, bonus action, swift action, mnr, min, quick action, minor act
  free: free action, no action
  immediate: >-
    (imm|immediate) [interrupt|reaction|int|action], interrupt, reaction, opportunity action
  any: action, turn, my turn, ooc, bonus, actions, mechanics, eot, sot, end of turn, start of turn, ap action, extra action
# These are labels only before a colon: "m: curse the ghoul".
HEADING: s, m, mi, min, ma, move, free, f, ii, ir, attack, target, targets, ooc, ap, action point, power, effect, trigger

# Verbs that only say that something is used. What follows them says what.
USE: >-
  use, do, take, make, spend, burn, blow, pop, activate, trigger, go (with|for), perform, expend, give, get off,
  bust out, break out, whip out, invoke, employ, execute, pull off, go into, enter, bring out, call (on|upon), roll,
  drop, lay down, put (up|down), throw (out|down|up), turn on, switch to, assume, adopt, fire off, set off, deliver,
  land, declare, apply, slap on, cash in, crack open, dip into, call in, reach for, resort to, opt for, queue up,
  whip up, bust, proc, spam, throw on, kick on, kick in, flip on, fire up, break into, avail {self} of, make use of,
  put to use, dig deep for
CAST: >-
  cast, conjure, summon, unleash, channel, evoke, let (loose|out|off|fly|rip), release, manifest, chant, recite,
  intone, weave, work up, call (down|forth)

ATTACK:
  any: >-
    attack, hit, strike, go (after|at), take (out|down|on), kill, finish [off], fight, nail, target, lay into,
    light up, have a go at, [take|have] a (crack|pop|go) at, focus [fire] [on], assault, murder, destroy, waste,
    wreck, smoke, ice, gank, tag, let (him|her|it|them) have it, open up on, unload [on], sneak attack, multi attack,
    multiattack, turn on, lash out, get, go to town on, mess up, fuck up, end, slay, blow, set (upon|on|about),
    fall upon, go ham on, have at, lay waste to, dogpile, pile into, wallop,
    take a (swipe|swing|shot|stab|poke|whack|bite|chunk) (at|out of), go in on, drop the hammer on, put down,
    dispatch, bring the pain to, dunk on, body, merc, delete, obliterate, annihilate, press the attack, come at,
    round on, lamp, twat, batter, duff up, do in
  melee: >-
    swing, stab, slash, slice, hack, chop, smash, bash, whack, smack, thwack, wallop, clobber, club, brain, bonk,
    bop, thump, pummel, pound, batter, beat, crush, slam, thrust, lunge, jab, poke, skewer, impale, swipe, slap,
    swat, stomp, trample, lay a (blow|hit) on, cut [down], carve, hew, shank, backstab, gut, punch, kick, headbutt,
    bite, claw, gore, maul, rend, snap at, tear into, rip into, wail on, whale on, wale on, beat on, clock, deck,
    bludgeon, cleave, smite, stick, run through, gang up on, pile on, swarm, mob, savage, sting, peck, whip, lash,
    hammer, spear, decapitate, behead, melee, shiv, knife, rake, chomp, flail at, nip, slug, sock, belt, crack,
    plunge, pounce, biff, clout, cuff, paste, plaster, thrash, tonk, whomp, wham, whop, bean, ding, lance, prod,
    pierce, spike, gash, sever, scythe, swipe at, lay about, maim, mangle, gnaw, munch, nibble, worry,
    sink {my} (teeth|fangs|claws|talons|blade) [in|into], take a bite, bring down {my}, kneecap, elbow, head butt,
    uppercut, backhand, tusk, butt, slice and dice, hack away, swing away, take a cut, knee, boot, dropkick,
    drop kick, chomp down on, beat up, swing on
  ranged: >-
    unload, shoot, shot, fire, loose, snipe, plink, pepper, open fire, let fly,
    (put|send|sink|loose|nock) (an|another) (arrow|bolt), volley, pelt, sling, take aim, aim, pick off, pincushion,
    ping, plug, pop off, squeeze off, let off, draw a bead on, take a potshot, potshot, pot shot, feather, twang,
    fire away, pew [pew], rain (arrows|fire) on, next (shot|beam|arrow|bolt)
  thrown: >-
    throw, flick, send flying, hurl, toss, chuck, lob, fling, launch, pitch, huck, yeet, heave, wing, bung, whip at,
    pelt, sling at, wang
  magic: zap, blast, nuke, fry, roast, torch, freeze, burn, incinerate, electrocute, shock, bomb, scorch, melt, sear
PUT: put, place, drop, center, lay, set, plant, park, stick, send, direct, steer, point
CHARGE: charge, charge in, running charge

MOVE:
  walk: >-
    move, walk, go, step, head, stride, stroll, jog, trot, march, saunter, amble, wander, hustle, hurry, scoot,
    scootch, scooch, sidle, edge, inch, creep, sneak, slink, slip, skip, hop, jump, leap, bound, dart, duck, scurry,
    scamper, scuttle, skitter, scramble, shamble, shuffle, lumber, lurch, stomp, trudge, plod, stalk, prowl, lope,
    pad, slither, swim, wade, climb, come, cross, circle, reposition, relocate, travel, proceed, press, limp,
    stagger, stumble, waltz, dance, weave, make {my} way, work {my} way, push (forward|ahead|on|through|up|in), rush,
    barrel, storm, race, bolt, book it, hightail it, leg it, haul ass, run, burrow, ride, gallop, zip, tiptoe,
    get (over|up to|in|into|to|down|closer|close|next to|behind|beside|near|adjacent|between|in front of|by|out|away|clear|back|off|around|inside|up on|on top of),
    position {self}, (put|place|plant) {self}, stand (next to|beside|behind|by|near|between|in front of|with),
    make for, make a beeline, beeline, double move, drift, ooze, clamber, vault, waddle, hobble, surge forward, veer,
    set (off|out), depart, head (off|out|over), mosey, traipse, trundle, toddle, pootle,
    nip (over|round|across|into|back), pop (over|round|across), swagger, strut, sashay, prance, slog,
    splash (into|across|through), scoot over, skirt, shimmy, sidewind, hoof it, book, haul, truck, leg, peg it,
    hotfoot it, high tail it, tear (across|over|off), streak, whiz, zoom, careen, canter, stroll over, skulk,
    steal (over|up|across), make tracks, cut across, climb (on to|up|over), take (up|a) position, station {self},
    post up, set up (in|at|on|by), migrate, roam, flounder, clomp, clank, tromp, tramp, totter, bustle, meander,
    pick {my} way, force {my} way, elbow {my} way, feel {my} way,
    take (a|one|two|a few|a couple [of]|some|several) (step|steps|paces), dip, stagger off, come over,
    have a (stroll|wander), flounce, flop, flap off, keep pace with, rotate, continue (down|along|further|on),
    run past, lollop, plow, plough, push out, drop down, sweep forward, am off, swarm (toward|forward|over to),
    spread out, scrabble, slide (back|over|behind), chase after, pop (out|in), make {my} way (through|in|out),
    tumble (past|through|behind), take off (into|toward|for), continue (on|toward|into|to), counterclockwise, counter clockwise
  run: sprint, dash, run flat out, [at] full (speed|tilt|sprint|pelt), flat out, double run, run action
  shift: >-
    shift, shit (away|back), sidestep, side step, (5|five) (foot|feet) step, disengage, step (carefully|cautiously),
    shirt (away|back), shimmy (back|away), [take a] careful step, (1|one) square shift
  crawl: >-
    crawl, drag {self}, belly crawl, (on|on {my}) hands and knees, on {my} belly, army crawl, wriggle (over|toward),
    worm {my} way
  teleport: >-
    teleport, blink, port, bamf, warp, poof, phase, tele port, jaunt, apparate, vanish and reappear,
    disappear and reappear
  fly: fly, soar, swoop, glide, flap, hover, take (off|flight|wing|to the air), ascend, descend, float, flit, dive
APPROACH: >-
  approach, advance, close [in] [on|with], close (the gap|the distance|in|up), engage, chase, pursue, follow, join,
  flank, get (in|into) {my} face, move in, step up, intercept, rejoin, confront, enter, reach, catch up,
  get (in|into) (melee|range|reach|flanking), converge, surround, close (the gap|the distance|in|up) (with|on|to),
  square up (to|with|against), bear down on, get (all up|right up) in, sidle up, cozy up, belly up, get stuck in,
  get in (on|there), come to grips with, home in on, zero in on, hem in, corner, tail, shadow, catch up (with|to),
  reinforce, get toe to toe, regroup (with|on|by), link up with
RETREAT: >-
  retreat, shit (away|back), withdraw, back (up|off|away|out|down), fall back, pull back, backpedal,
  step (back|away), move (back|away), run away, break (away|off), get (away|clear|back|out|off),
  (put|get|make|open|gain) [some] (distance|space|room), keep {my} distance, give ground, peel (off|away), leave,
  backward, back, away, flee, escape, kite, recoil, gtfo, nope (out|away), bail, skedaddle, scram,
  back the (hell|fuck) (up|off|out|away), back it up, draw back, drop back, hang back, ease (back|off|away),
  edge (back|away), shrink (back|away), slink (back|away), clear (off|out), bugger off, beat a retreat,
  create (distance|space|room), disengage from, steer clear, get some (air|breathing room), give a wide berth,
  break adjacency with
DIRECTION: >-
  forward, around, round, behind, across, toward, over to, up to, through, along, past, between, beside, next to, closer, sideways,
  away from, out from, further, farther, over this way, this way, that way, over there, over here, in front of
FORWARD: forward, ahead, up, in, closer, onward
WADE: wade, (dive|plunge|jump|leap) (in|into) the (middle|midst|thick|crowd|fray), in [to] the (middle|midst|thick) of, into the (middle|midst|thick) of
ALTITUDE: altitude, height, high, up in the air, into the air, in the air, off the ground, up, above the ground
LAND: land, touch down

DEED:
  stand: >-
    stand [back] up, stand, get [back] up, get [back] (on|to|on to|up on) {my} feet, rise, pick {self} [back] up,
    get vertical,
    (scramble|climb|clamber|struggle|stagger|spring|jump|hop|leap|lurch|roll|rise) [back] (up|to {my} feet) [from prone],
    (haul|drag|push|pull) {self} [back] (up|upright|to {my} feet), regain {my} (feet|footing), kip up,
    get [up] off the (ground|floor), back on {my} feet, right {self}, un prone, unprone,
    up (i|he|she|it|we) (get|go|come), on {my} feet,
    (roll|spring|get|scramble|pop|sit|lever {self}|heave {self}|push {self}|hoist {self}) [back] upright,
    (pop|spring|bounce|heave {self}|hoist {self}|lever {self}|dust {self} off and get) [back] up,
    (peel|pick|scrape|haul|drag|get) {self} [up] off the (ground|floor|deck), find {my} feet,
    get {my} feet (under|back under) me, arise, gain {my} feet, recover {my} (feet|footing), off the (floor|ground),
    get (my|his|her) (ass|butt|arse) up, once i am (standing|up|upright|[back] on my feet),
    (raise|rise|get up) from the (ground|floor), up (he|she|it|i) (spring|pop|jump),
    get {my} (legs|feet) under (me|him|her|it|them), (creak|lumber|heave|lurch|clamber|haul) back up,
    (scrape|peel|pick) {self} (off|up), stop lying (down|around), [back] up on {my} feet
  drop_prone: >-
    (drop|go|fall|dive|get|lie|lay) prone, hit the (dirt|deck|floor|ground), lie (down|flat), go flat,
    (drop|dive|get down|throw {self}|flatten {self}) (to|on|on to) the (ground|floor), drop (flat|down flat),
    throw {self} (flat|down|prone), (drop|get) [down] (on|to) {my} (belly|stomach),
    (flop|plop|throw {self}|drop down|get down|lie down|lay down|dive down) prone, flop (down|flat),
    flat on {my} (belly|stomach|face), (get|lie|lay) down, belly flop, faceplant, eat dirt,
    kiss the (dirt|floor|ground), hug the (ground|floor|dirt), go to ground, flatten {self}, prostrate {self},
    (drop|fall|go) (flat|to the deck), hit the (mud|sand|snow|grass|boards),
    (throw|fling|hurl) {self} face (down|first), face down on the (ground|floor), belly down, dive flat
  escape: >-
    escape [attempt|check],
    (break|wriggle|wiggle|squirm|twist|struggle|pull|get|slip|tear|wrench|fight|rip|shake|work|bust|worm) [{self}] (free|loose),
    (wriggle|wiggle|squirm|break|struggle|worm|bust|twist) out, break (the|{my}|this|that) (grab|grip|hold|grapple),
    free {self}, (muscle|fight|force|work|worm|squirm|wriggle|claw|power) {my} way (out|free|loose),
    (pry|prise|yank|jerk|heave|thrash|kick|writhe|squeeze|muscle|power|shrug) [{self}] (free|loose),
    extricate {self}, disentangle {self}, get (unstuck|ungrabbed),
    (slip|shake|shrug) (off|out of) (the|{my}|this|that) (grab|grip|hold|grapple|grasp|clutches),
    slip (the|{my}|this) (grab|grip|hold|grapple), liberate {self},
    (break|rip|tear|get|burst|bust) out of (the|these|this|{my}) (coils|net|web|tentacles|jaws|vines), esc,
    pry {self} out
  take_cover: >-
    (take|get|find|seek|use|grab|gain) [some|partial|full] cover, (for|into|behind|in to|under) [some] cover,
    get in cover, (duck|crouch|hunker|shelter|tuck|huddle) [down|back|in] behind, hunker down, take shelter,
    (get|move|go|step|dive|run) behind [some] cover, (as|for) (cover|protection), make use of (the|some) cover,
    (use|take) the cover, (in|to) cover, keep {my} head down, get {my} head down,
    (dive|duck|scramble|hunker|get) (for|into|in) cover, (get|duck|drop|crouch|dive) down behind, cover up,
    dig in behind, cover {self}, get {self} [some] cover, dive behind
  flee: >-
    flee, get out of here, run for (it|{my} life|{my} lives|the hills),
    (leave|quit|exit|abandon|escape) the (fight|battle|field|battlefield|combat|encounter|map),
    (out of|from|off) the (fight|battle|field|battlefield|combat|encounter|map), turn tail,
    make a (run|break) for it, bug out, rout, run off, scarper, skedaddle, desert,
    (run|flee|leave|go|bolt) [away|off] for good, (is|am|are) (out of here|off for good),
    (head|run|make) for the (hills|exit), (break|cut) and run, do a runner, peace out,
    retreat (from|off) the (field|map|board), withdraw from the (fight|field|battle), (off|from) the board,
    take to {my} heels, abandon {my} post, flees the scene, leave the scene, exit the (encounter|fight|battle),
    (leg it|bolt|run|slip|head) out the (back|door|window), make {my} (getaway|escape|exit), (run|running) for {my} (life|lives)
  second_wind: >-
    second wind, 2 wind, sw, catch {my} breath, second breath, 2 nd wind, (get|find) {my} wind back,
    get {my} breath back
  total_defense: >-
    (total|full|all out) (defense|def|d),
    (go|fight|play|stay) [fully|full] (defensive|defensively|on the defensive|on defense), turtle [up],
    defend {self}, td, dodge action, defensive stance, nothing but defend, focus on (defense|defending),
    all in on defense, all defense, (pure|complete|max|total|full) (defense|guard|turtle|parry|block|dodge),
    (go|going) [full] turtle, hunker down defensively, on the defensive, (purely|totally|fully) defensive,
    keep {my} guard up, guard up, fight defensively, play it safe and defend, tot def, (take|use) the dodge action,
    (purely|only|just) defend, all out defend
  action_point: >-
    action point, ap, aps, a . p, action (pt|pnt), act point, a point of action
  save: >-
    saving throw, save, save (vs|versus|against), death save, death saving throw, saving roll, death (throw|roll),
    roll to (save|shake it off), try to shake (it|this|that) off, sav, svt, (roll|try) to shake [off]
  delay: >-
    delay, (hold|delay) [off on] {my} (turn|initiative|go), hold, hold off, wait, go (later|last), bide {my} time,
    (drop|move) down [in] the (order|initiative), skip me for now, come back to me,
    (drop|move|put|bump|push) me (down|back|later) [in] [the] [order|initiative], postpone [{my} turn],
    defer [{my} turn], sit tight for now, let (someone else|the others) go first, hang back in the order,
    wait {my} turn, hold (for now|until|till), pass for now, (put me|go) on delay, slot me in later
  act_now: >-
    (stop|end|quit|done|finish) (delaying|waiting|{my} delay), come (out of|off|off of|back from|in from) [{my}] delay,
    (act|go|jump in|step in|come in) now, (come|jump|hop) back in, (rejoin|reenter|re enter) the (order|initiative), take {my} (delayed|held) turn, take {my} turn now, undelay,
    (trigger|use|take|fire|spring|release) {my} (readied|held) (action|attack|shot), (readied|held) (action|attack|shot) (goes off|triggers|fires)
  end_turn: >-
    done, end [of] [{my}|the] turn, end {my} go, [that is] the end of {my} turn,
    that is (all|it|me|everything) (from|for) (me|now|him|her|them|{my} turn|this turn),
    that is {my} (turn|go|round), that is me done, (ok|okay) that is me,
    that (ends|concludes|finishes|will be|will end|will do it for) ({my}|me) [turn|go], pass [{my} turn|the turn],
    turn (over|done|ends|end), finished, next [turn|up|player|please], eot, skip {my} (turn|go), do nothing,
    nothing else, over to you, nothing (else|more) from me, all (from me|set), done go ahead, no more actions,
    call it [there|a turn], that is all [i do|i can do], end, all done, that is turn, stand pat,
    that will do [it] (for|from) me, i am (good|spent|through|finished|out of actions|all done),
    (that is|that was) (it|me|all) done, and (done|scene|end), end of (go|{my} go),
    (yield|pass|hand over) (the|{my}) turn, (your|whoever is next) (go|turn),
    (turn|go) (complete|finished|is over|is done), fin, no further actions, that is {my} lot,
    that is all i (have|have got|got), out of actions, nothing (more|further), ending [{my}] turn, wrap up {my} turn,
    that wraps (it|me|{my} turn) up, end there, that is everything, finish [{my}] turn, someone else can go,
    next (person|one), that will do for this (go|turn|round), job done, that wraps it up, over to whoever is next,
    that is all she wrote, that (is going to|will) be it for me, that is your lot [from me]
  play_turn: >-
    play {my} (turn|own turn), play (it|him|her|them|{self}) for me, (auto|autoplay|automate) [this|{my}|the] turn, you play (it|him|her|them),
    take {my} own turn, autoplay, play (this|the) turn [for me]
  spend_surge: surge, healing surge
  grab: >-
    grab, grapple, seize, wrestle, tackle, get hold of, (grab|take|catch) hold of, headlock, bear hug, pin,
    latch on to, snatch, clinch, get a (grip|hold) (on|of), lay hold of, wrap {my} arms around,
    put in a (headlock|chokehold), chokehold, glom on to, hold down
  bull_rush: >-
    bull rush, bullrush, shove, body check, shoulder check, barge, ram, body slam, put {my} shoulder (in|into),
    shoulder (barge|charge|into), bulldoze, bowl over, plow into, plough into, hip check, bum rush
  coup_de_grace: >-
    coup de (grace|gras), cdg, coup, execute, slit {my} throat, deliver the killing blow, put out of {my} misery,
    mercy kill, cut {my} throat, finishing blow, killing blow, coup de grass
  aid: >-
    aid, aid another, help, assist, aid (attack|defense), help out, lend a hand to, give a hand to, back up,
    lend (a hand|aid|support|assistance), give (aid|assistance), support, set up, aid action
  mark: mark, challenge, taunt, call out
  release: let go [of], release, drop {my} (grab|hold|grip), unhand, end {my} (grab|hold), let (him|her|it|them) go
  ready: >-
    ready, ready an (action|attack), readied action, hold a readied,
    (hold|prepare|prep) ({my}|an|a|the) (action|attack|shot|spell|fire|swing|strike), overwatch, readied,
    (hold|ready|prep|prepare|set up|queue up) (a|an|{my}) readied (action|attack), hold it (until|for when),
    lie in wait, stand ready, (hold|keep) an arrow (nocked|on the string|ready), (save|hold) {my} action,
    hold {my} (last|other|next) action
  sustain: >-
    sustain, maintain, stay up, persist, keep up, keep, concentrate on, renew, prolong,
    keep (alive|going|running|burning), top up the, carry on with, sust
  dismiss: dismiss, dispel, let (lapse|drop|fade), stop sustaining, turn off, banish
  rest: rest, short rest, breather, (5|five) minute (rest|break)
  long_rest: (extended|long|full) rest, (sleep|rest|camp) (for the night|overnight|until morning), make camp, night 's (rest|sleep)
CARRY: >-
  move, roll, shift, send, slide, push, drift, drag, steer, direct, sweep, float, walk, bring, reposition, relocate,
  blow, pull, transfer, nudge, displace, park, shoo, shove, herd, waft, scoot, swing, bump, recenter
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
    (within|in|inside) (the|my|this|the same) band, off [of] me, out of my face,
    keep (him|her|it|them) (in|within) (the|my|this|the same) band
  none: >-
    no (push|pull|slide|forced movement), (without|skip|decline) [the] (push|pull|slide), without (pushing|pulling|sliding),
    (do not|not|will not) (push|pull|slide)

SPOT:
  corner: corner
  wall: wall, back to the wall
  doorway: doorway, door, doorframe, archway, threshold, gateway, entrance
  line: >-
    (form|make|hold|join|get in|get into|stand in|fall into|set up) (a|the) [defensive|battle] (line|position|wall),
    form up, line up, shield wall, close ranks, shoulder to shoulder, defensive (line|position|formation),
    form ranks, back to back, fall in to line, fall into line, fall in (beside|with|next to)
  guard: >-
    guard, stand guard, block, protect, screen, bar, plug, defend, interpose [{self}], bodyguard,
    hold the (passage|corridor|tunnel|hall|hallway|bridge|stairs|gap|pass|front)
  encircle: >-
    encircle, surround, (go|get|circle|move|slip|sneak|run|work {my} way|come|swing|loop) (round|around) (behind|the back|to the back|back),
    circle (round|around|behind), outflank, get behind them
SKILL:
  acrobatics: >-
    acrobatics, acro, tumble, balance, backflip, somersault, cartwheel
  arcana: arcana
  athletics: athletics
  bluff: bluff, feint, deception
  diplomacy: >-
    diplomacy, persuasion, negotiate, parley, talk (him|her|it|them) down, reason with
  dungeoneering: dungeoneering
  endurance: endurance
  heal: heal check, heal skill, medicine, first aid, stabilize, bandage, heal roll
  history: history
  insight: insight, sense motive
  intimidate: >-
    intimidate, intimidation, demoralize, cow, browbeat, stare down, menace into, demand {my} surrender
  nature: >-
    nature, survival, animal handling
  perception: >-
    perception, spot check, listen check, investigation, (have|take) a (good|close|careful) look around,
    (search|scan) the (room|area|shadows|field), keep an eye out, perc,
    (look|search|check) for (traps|a trap|secret doors|hidden enemies)
  religion: religion
  stealth: >-
    stealth, hide, go stealth, (melt|fade|slip|vanish|disappear) into the shadows, conceal {self}, try to hide,
    sneak check, lie low, (get|duck|slip) out of sight, go (sneaky|dark), go stealthy, stealthily
  streetwise: streetwise
  thievery: thievery, pick the lock, disarm the trap, disable the trap, pick {my} pocket, pickpocket, sleight of hand
CHECK: check, roll, test, skill check
DC: dc, difficulty
# "I have the bear attack": it is the bear that acts.
COMMAND: have, get, tell, order, command, send, make, direct
# "The ogre gets my daily": it is the speaker who acts.
RECEIVE: get, eat, receive, have, meet, taste, catch, feel, earn, win, enjoy, deserve, cop
LIKEWISE: do (the same|likewise|too|the same thing|as well), follow suit, likewise, ditto
OUT_OF_REACH: out of {my} (way|reach|range|face)
PASSAGE: passage, passageway, corridor, tunnel, hall, hallway
