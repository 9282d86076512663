# The words of dice, of the DM's rulings and of questions about the fight.

DEFENSE:
  ac: ac, armor class, armor
  fortitude: fortitude, fort
  reflex: reflex, ref, refl, reflexes
  will: will, will defense
STAT:
  attack: attack, attack roll, hit, attack bonus
  damage: damage, damage roll
  defenses: defenses, all defenses, defense, defs, all defs
  saves: save, saving throw
  speed: speed, movement
  checks: check, skill check, skill
HP: hp, hit point, hitpoint, health, hps, life, hit points
MAX: max, maximum
DAMAGE: damage, point, points of damage, point of damage, points of
ROLLED: rolled, roll, got, get, rolling, die (is|says|shows)
NATURAL: nat, natural, on the (die|dice), raw, unmodified
TOTAL: total, in total, all together, altogether, modified, dirty, with (bonuses|modifiers|mods)
OUTCOME:
  hit: hit, hits, saved, success, succeed, made it, pass, passed, connects, lands
  miss: miss, missed, fail, failed, failure, whiff, fumble
  critical: crit, critical, critical hit, critted

CONDITION:
  blinded: blind, blinded, blindness
  dazed: >-
    daze, dazed, seeing stars, reeling, groggy, woozy
  deafened: deaf, deafen, deafened
  dominated: dominate, dominated, domination
  dying: dying
  grabbed: grabbed, grappled, grab
  helpless: helpless
  hidden: hidden, hiding
  immobilized: >-
    immobilize, immobilized, immobile, immob, rooted, immobilization, stuck, pinned,
    stop (them|him|her|it|people|things) [from] moving, (pin|root|nail) (them|him|her|it|people) (down|in place)
  invisible: invisible, invisibility, invis
  marked: marked, mark
  petrified: petrify, petrified, turned to stone
  prone: >-
    prone, knocked (down|over|flat|prone),
    knock [people|them|him|her|it|things|enemies|guys|someone|somebody|folks|stuff|targets] (down|over|prone|flat),
    knockdown, trip, on {my} (ass|arse|butt|backside), on the (ground|floor), flat on {my} (back|face), fall (over|down)
  removed from play: removed from play, banished
  restrained: restrain, restrained, entangled, tied up
  slowed: slow, slowed
  stunned: stun, stunned
  surprised: surprised
  unconscious: unconscious, out cold, sleep, sleepy
  asleep: asleep
  weakened: weaken, weakened
  granting combat advantage: grant (combat advantage|ca), flat footed
  insubstantial: insubstantial
  concealed: concealed, has concealment
  totally concealed: totally concealed, has total concealment
  in cover: in cover, has cover, behind cover
  in superior cover: in superior cover, has superior cover
  unable to shift: (unable to|can not) shift
  unable to heal: (unable to|can not) (heal|regain hit points|spend surges|be healed)
  unable to attack: (unable to|can not) attack
  unable to take opportunity actions: (unable to|can not) (take|make) (opportunity (actions|attacks)|oas)
  unable to take immediate actions: (unable to|can not) (take|use) (immediate actions|immediates|reactions)
  quarry: quarry, quarried
  cursed: cursed, curse
UNTIL:
  save ends: save ends, [until] (he|she|it|they) saves, until (he|she|it|they) save, se, save to end, until saved, s / e, until a save
  end of next turn: >-
    eont, ueont, teont, eoynt, eomnt, until eont, for (a|one|1) (round|turn), until (the end|end) of [the] next (turn|round), until next (turn|round)
  start of next turn: sont, usont, until sont, until [the] (start|beginning) of [the] next turn
  end of this turn: until [the] end of [this|the] turn, for (this|the rest of the|the rest of this) turn
  end of encounter: >-
    eoe, until eoe, until [the] end of [the] (encounter|fight|combat|battle), for [the] (rest of the|whole|entire) (encounter|fight|combat|battle),
    (all|for the) (encounter|fight)
# "Until the end of" Tobin's "next turn".
UNTIL_EDGE:
  end: (until|through|to) [the] end of
  start: (until|to) [the] (start|beginning) of
ONGOING: ongoing, ongoing damage, og, on going, persistent
RESIST:
  resist: resist, resistance, resistant
  vulnerable: vulnerable, vulnerability, vuln
  regeneration: regeneration, regen, regenerate
MODIFIER:
  bonus: bonus
  penalty: penalty, malus

SUFFER: >-
  take, suffer, lose, eat, is (hit|burned|hurt) for, get hit for, receive, is down, drop by, burn for,
  is (dinged|zapped|shocked|singed) for
GAIN: gain, get, have, receive, is at, is granted, pick up
REGAIN: >-
  regain, regenerate, heal, recover, get back, is healed, heal up, gain back, mend, knit back
GIVE: >-
  give, grant, add, put, apply, hand, award, slap
DEAL: >-
  knock, take, deal, do, inflict, apply, subtract, dock, knock off, take off, deduct, damage, hurt, ding, put, mark
BECOME: become, get, fall, is now, end up, go, is knocked, get knocked
CLEAR: >-
  clear, remove, end, drop, cancel, lift, cure, take off, delete, get rid of, lose, shake off, shrug off,
  snap out of, save (against|vs|from), recover from, no more, wipe, strip, stop, shake, throw off, get over,
  wear off, break out of, is (free|cured|rid) of, come out of, end the, dispel, lose the
WEARS_OFF: >-
  wear off, wore off, end, is (over|gone|done), expire, go away, fade, be (gone|over|off), run out, lapse, drop off,
  is off
EFFECTS: effect, condition, everything, status, debuff
REMIND: >-
  remind (me|us) [that|to|about|of], reminder [that|to|for|on], note [that|on|for], make a note [that|of], jot down
SET: set, put, make, change, adjust, correct, reset, bring, drop
RESTORE: >-
  restore, refund, recharge, regain, recover, refresh, unspend, return, get back
EXPEND: >-
  expend, (spent|used|expended|used up), cross off, tick off, mark off, already (used|spent), has (used|spent), is (gone|spent|used)

ARRIVE: >-
  arrive, appear, enter, emerge, show up, turn up, join, come, spawn, burst, pour, rush, run, climb, crawl, drop,
  claw, rise, step, pop up, materialize, charge in, swarm, file, spill, stream, walk, jump, leap, tear, fly,
  reinforce, crest, pile (out|in|through), tumble, scuttle, scramble, swim, slither, wander, march, stagger, shamble,
  lumber, swoop, descend, surface, wade, barge, storm, flood, boil, erupt, hatch, wake, stir
SPAWN: add, spawn, bring (in|on), summon, send in, throw in, drop in, reinforcements, here come, there are
FATE:
  remove: >-
    remove, delete, despawn, (off|from) the (table|board|tracker|list), vanish, disappear,
    is (gone|not here|not in this fight), was never (here|there), get rid of,
    (from|off|out of) (the|this) (roster|encounter|initiative|order|tracker|initiative order),
    (should not|never should) (be|have been) (here|there), was a mistake, does not exist, scrub, bin, nix,
    come off the (board|table), erase, poof (away|out), wink out, take (it|him|her|them) away, is a duplicate
  kill: die, is (dead|killed|slain|destroyed|toast), drop dead, dead, perish, kill off, (fall|falls) dead, rip
  knock_out: is (knocked out|ko|kod|out cold), pass out, knocked out, ko, faint
  surrender: >-
    surrender, give up, yield, (throw|lay|put) down {my} (weapon|weapons|arms), drop {my} weapons, beg for mercy, capitulate
  reveal: >-
    reveal, unhide, is (revealed|spotted|seen|noticed|discovered), (reveal|show) {self}, come out of hiding, step out of hiding
  conceal: conceal, is (secret|a secret|unseen|unknown to the players), from the players
  surprise: is surprised, are surprised, (is|are) caught (off guard|by surprise|flat footed), surprise, ambush, get the (drop|jump) on
RANGE:
  close: close, close range
  short: short, short range, short distance
  short-mid: short (mid|medium), short to mid, short (mid|medium) range
  mid: mid, medium, (mid|medium) (range|distance)
  mid-long: (mid|medium) long, mid to long, (mid|medium) long range
  long: long, long (range|distance), a long way
  very-long: very long, very long (range|distance), very far, extreme range
APART: apart, away, off, out, distant, back, from
OPPOSITE: (from|on) (opposite|both|either|two) sides [of], (from|on) either side [of], opposite each other
HARD_CORNER: hard corner, (round|around|behind) (a|the) [hard] corner
IN_LINE: in a [straight] (line|row), lined up
DIFFICULT: difficult, difficult terrain, rough, rough (terrain|ground), hard going
OPEN_GROUND: clear, open ground, normal terrain, easy going
COVER:
  cover: cover, partial cover, half cover
  superior cover: (superior|full|total) cover
  concealment: concealment
  combat advantage: combat advantage, ca, advantage, flanking, flanked, flank
WIDE: wide, width, across
DOUBLE_DOOR: double door
INITIATIVE: initiative, initiative order, turn order, order, initiative rolls, initiative count
ORDER:
  always: always, automatically, every time, auto, whenever (you|it|i) can
  never: never, never (ask|offer) [me] [about], stop (asking|offering) [me] [about], do not (ask|offer) [me] [about], quit asking [about]
  ask: ask [me] [about|before|first|for], prompt [me] [for], offer [me], check with me
DICE:
  own: >-
    roll {my} own [dice], {my} own (dice|rolls), (real|physical|own|actual) dice, dice own, dice : own, roll for {self}, roll for ourselves
  auto: >-
    roll for (me|us|them|him|her|everyone), you roll (the dice|for us|for me), (auto|automatic|virtual|computer|digital) (dice|rolls|rolling), dice auto, dice : auto,
    auto roll, autoroll
END_FIGHT: >-
  (end|stop|finish|call|close|wrap up) (the|this) (fight|combat|encounter|battle), end (fight|combat|encounter|battle),
  [the] (fight|combat|encounter|battle) (is over|ends|over|is done|is finished), that is the (fight|encounter), [we are] out of (combat|initiative)
REWIND:
  undo: >-
    undo, rewind, revert, (roll|take) (that|it|this) [last] [one|bit|move|action|turn|line] back, (roll|take) back,
    rollback, ctrl z, ctrl + z, (scratch|strike|cancel|scrap|reverse) (that|the last) [last] [one|action|move|line],
    back that (up|out), that (did not|never) happen, go back (a|one) step, retcon,
    reverse the (last|previous) (action|move|line|thing),
    (take|roll|walk) back the (last|previous) (action|move|line|thing), back up one [step], undo button, ctrl - z,
    pretend that (did not|never) happen,
    (disregard|delete|strike|scratch|ignore) (that|the|my) last (entry|line|one|action|post), back (it|that) out,
    go back one
  redo: >-
    redo, ctrl y, put (it|that) back, undo the undo, un undo, reapply, put back what i (just undid|undid),
    bring (that|it) back, re do
  anyway: >-
    (do|allow|try|go|roll|let) [it|that] (anyway|anyways|regardless), override, overrule, allow (it|that), i will allow it, force it, let it (happen|ride|stand),
    let (him|her|them) (do it|have it this time), rule of cool, ignore (the|that) rule, dm says (yes|so), go ahead anyway, it works anyway, anyway do it
TIMES:
  2: twice, two times, x 2
  3: thrice, three times, x 3
CATCH: get, catch, hit, include, cover, got, caught, affect
ABILITY: strength, dexterity, dex, constitution, con, intelligence, wisdom, charisma
