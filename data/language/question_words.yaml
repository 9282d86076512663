# Words that matter only inside a question, so no declaration is read differently for them.
# grammar.yaml explains the notation.

# What a question turns on. Several cues may cover the same words.
CUE:
  mean: >-
    mean, work, entail, involve, define, definition, (rule|rules) (for|on|about), penalty for, (effect|point) of,
    deal with, difference, diff, what happens, explain, good for, (do|does) (again|exactly)
  provoke: >-
    provoke, provoking, (opportunity|opp|op) attack, oa, oas, aoo, aoos, attack of opportunity, oppy,
    free (swing|hit|attack|shot|whack|swipe|strike), (get|take) (a|an) (swing|whack|crack|swipe|stab|attack|shot),
    get a hit (on|in), get to (whack|hit|attack|swing|smack|stab|strike|swipe), safe (to|for), safely,
    (get|getting|be|being) (whacked|smacked|punished|clobbered|swung at), without (getting|being) (hit|attacked),
    punish, threaten, eat (a|an) (hit|attack|swing)
  answer: >-
    (opportunity|opp|op) attack, oa, aoo, attack of opportunity, free (swing|hit|attack|shot|whack|swipe|strike),
    interrupt, reaction, react, punish, punishment, (get|take) (a|an) (swing|whack|attack), go off, trigger, provoke
  advantage: combat advantage, ca, advantage, sneak attack, sneak, sneak damage
  grant: grant
  landed: hit, connect, land, get through
  roll: roll, die, dice, d20, total
  wrong: wrong with, up with, the matter with, going on with
  struck: (get|getting|be|being) (hit|attacked|stabbed|chopped)
  strike: (make|take|get) (a|an) (swing|attack|opportunity attack|oa|aoo|attack of opportunity)
  both: both, all, all of
  source: coming from, come from, cause
  flank: flank, flanking, flanked, surrounded
  left: left, remaining, remain, still, available, any more
  spent: used, spend, spent, burned, burnt, blown, blew, expended, gone, out of, use up, use
  back: recharge, come back, came back, back (up|yet), get (it|that) back, back, refresh, ready again
  up: up, standing, alive, in the fight, kicking, on (his|her|their) feet, conscious, breathing
  down: down, dying, unconscious, dropped, knocked out, out cold, dead, died, fallen
  dead: dead, die, killed
  hurt: need (healing|heals|a heal), hurt, wounded, injured, low, damaged
  dying soon: (close|near) to (dead|death|dying|dropping), to (dead|death|dying|dropping|bloodied), almost dead, nearly dead
  gone: gone, acted, (had|taken|took) (a|his|her|their|my|its) turn, (still|yet|left) to (go|act), go yet, been yet
  go: go, act, turn, up, move
  lowest: worst, lowest, weakest, softest, weak spot, best defense to
  weak: weak to, weak against, weakness
  numbers: bloodied value, speed, how fast, level, initiative (bonus|modifier|mod), init (bonus|modifier|mod), what size
  to hit: to hit, attack bonus, attack modifier, attack mod
  sheet: sheet, character sheet, stat block, statblock, stats
  help: help, worth (it|using), matter, do (anything|any good), make (a|any) difference, save me, be enough, enough, stop (it|that), block (it|that), make (it|that|him|her) miss, work
  stop: stop, prevent, keep (me|him|her|them|you) from, block, cancel, mean no
  ends: wear off, end, last, how long, expire, go away, run out
  get to: get to, make it (to|over), get (over|up|next) to, close (with|on), get in melee, get into melee
  past: get (past|by|through|around|round), slip (past|by|through), go (past|through), walk past, run past
  heal: heal, heals, healing, healed, patched up
  bunched: bunched, clustered, grouped, clumped, together, packed
  nearest: closest, nearest
  allies: allies, ally, friends, friendlies, friendly fire, us, the party, our (side|guys), teammates, any of us
  little: little, small, tiny, minions, mooks
  area: burst, blast, area, aoe, zone, cone
  here: here, now, in melee, me, safe, safely, i
  rule number: >-
    what, is, does, do, mean, means, say, says, rule, that, this, the, explain, again, about, wait, huh, so, ok,
    show, me, tell, remind, hell, exactly, which, and, thing, business, number, was, mean, by, it, even, supposed, to, be
  idle: by, huh, wait, so, question, quick question, hang on, hold on, dm, sorry, remind me, tell me

# The words of the glossary. Of those that overlap, the longest counts.
AILMENT:
  blinded: blind, blinded, blindness
  dazed: daze, dazed
  deafened: deaf, deafened
  dominated: dominate, dominated, domination
  dying: dying, (hit|reach|at|drop to|go to) (0|zero) [hp|hit points]
  grabbed: grabbed, grappled
  helpless: helpless
  hidden: hidden, hiding
  immobilized: immobilize, immobilized, immobile, immobilised
  invisible: invisible, invisibility, invis
  marked: mark, marked
  petrified: petrified
  prone: prone, knocked (down|over), (on|from) the (ground|floor), lying down
  removed from play: removed from play
  restrained: restrain, restrained
  slowed: slow, slowed
  stunned: stun, stunned
  surprised: surprised
  unconscious: unconscious
  weakened: weaken, weakened
  insubstantial: insubstantial
  ongoing damage: ongoing, ongoing damage, on fire, burning, bleeding, poisoned
DOING:
  attack: attack, attack roll
  melee attack: melee, melee attack
  ranged attack: ranged, casting, shooting, ranged (attack|power|spell), shoot, cast, throw, spell
  area burst: area burst, area (attack|power|spell), aoe
  close burst: close burst, burst, close (attack|power)
  close blast: blast, close blast, cone
  move: move, walk, movement, walk away, leaving, band roll, change band, roll to move
  run: run
  shift: shift
  crawl: crawl
  stand: stand, stand up, get up, get back up
  teleport: teleport
  charge: charge
  second wind: second wind
  total defense: total defense, full defense
  action point: action point
  opportunity attack: (opportunity|opp|op) (attack|action), oa, oas, aoo, attack of opportunity, provoke
  immediate action: immediate [action|interrupt|reaction], interrupt, reaction
  flanking: flank
  forced movement: forced movement, push, pull, slide
  grab: grab, grapple
  escape: escape
  bull rush: bull rush
  aid: aid, aid another
  first aid: first aid, stabilize
  coup de grace: coup de grace
  potion: potion
  delay: delay
  ready: ready, readied action, ready an action
  sustain: sustain
  wading in: wade, wade in
  encircling: encircle
COST:
  standard action: standard, standard action
  move action: move action
  minor action: minor, minor action
  free action: free action
TERM:
  bloodied: bloodied, bloody
  saving throw: save, saving throw, save ends
  death save: death save, death saving throw
  temporary hit points: (temp|temporary) (hp|hit points), thp, temps
  surge: surge, healing surge, surge value
  resistance: resist, resistance, resistant
  vulnerability: vulnerable, vulnerability, weak (to|against), weakness
  immunity: immune, immunity
  regeneration: regeneration, regen
  minion: minion
  elite: elite
  solo: solo
  short rest: short rest
  extended rest: extended rest, long rest
  sneak attack: sneak attack
  basic attack: basic attack, melee basic, ranged basic, mba, rba
  long range: long range
  critical: crit, critical, critical hit, (nat|natural) 20
  at-will: at will
  encounter: encounter power, encounter
  daily: daily, dailies
  recharge: recharge
  surprise round: surprise round
  combat advantage: combat advantage, ca, advantage
  cover: cover, superior cover, take cover
  concealment: concealment, concealed
  band: band
  adjacent: adjacent, adjacency
  range: range
  zone: zone
  aura: aura
  altitude: altitude
  difficult terrain: difficult, difficult terrain, rough (ground|terrain|going)
  distance class: >-
    short mid, mid long, very long, mid, short, long, close, (close|short|mid) range, distance class, range class
  guarding: guarding, guard, blocking
  width: width, wide, narrow
  corner: corner
  doorway: doorway, door, hold the (doorway|door)
  wall: wall
  line: defensive line, form a line
