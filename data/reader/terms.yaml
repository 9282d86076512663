# The terms that narrow a question, each with the other words for it. Any form of a word will do, and
# of phrases that overlap the longest counts. Skills and damage types are terms too.

# These three and `other` are entries of the glossary.
ailments:
  blinded: blind, blindness
  dazed:
  deafened: deaf
  dominated: domination
  dying: 0 hp, zero hp, 0 hit points
  grabbed: grappled
  helpless:
  hidden: hiding
  immobilized: immobile, immobilised, immob
  invisible: invisibility, invis
  marked:
  petrified:
  prone: knocked down, knocked over, on the ground, on the floor, lying down
  removed from play:
  restrained:
  slowed:
  stunned:
  surprised:
  unconscious:
  weakened:
  asleep:
  insubstantial:
  ongoing damage: ongoing, on fire, burning, bleeding, poisoned
deeds:
  attack: attack roll
  melee attack: melee
  ranged attack: ranged, ranged power, shoot, cast, throw, spell
  area burst: area attack, area power, aoe
  close burst: burst, close attack, close power
  close blast: blast, cone
  move: walk, movement, band roll
  run:
  shift:
  crawl:
  stand: stand up, get up, get back up
  teleport:
  charge:
  second wind:
  total defense: full defense
  action point: ap
  opportunity attack: opportunity action, opp attack, oa, aoo, attack of opportunity, provoke
  immediate action: immediate, interrupt, reaction
  flanking:
  forced movement: push, pull, slide
  grab: grapple
  escape:
  bull rush:
  aid: aid another
  first aid: stabilize
  coup de grace:
  potion:
  delay:
  ready: readied action
  sustain:
  wading in: wade
  encircling:
costs:
  standard action: standard
  move action:
  minor action: minor
  free action:
other:
  bloodied: bloody
  saving throw: save
  death save: death saving throw
  temporary hit points: temp hp, temporary hp, thp, temps
  surge: healing surge
  resistance: resist, resistant
  vulnerability: vulnerable, weak to, weak against, weakness
  immunity: immune
  regeneration: regen
  minion:
  elite:
  solo:
  short rest:
  extended rest: long rest
  sneak attack:
  basic attack: melee basic, ranged basic, mba, rba
  long range:
  critical: crit, critical hit, nat 20, natural 20
  at-will:
  encounter: encounter power
  daily: dailies
  recharge:
  surprise round:
  combat advantage: ca, advantage
  cover: superior cover
  concealment: concealed
  band:
  adjacent: adjacency
  range:
  zone:
  aura:
  altitude:
  difficult terrain: difficult, rough ground, rough terrain
  distance class: short mid, mid long, very long, mid, close range, short range, range class
  guarding: blocking
  width: wide, narrow
  corner:
  doorway: door
  wall:
  line:

# Under a topic's name, what narrows that topic alone.
topics:
  actions: {move action: move}
  catch: {allies: "ally, friend, friendly, us, party", all: both}
  defenses: {lowest: "worst, weakest, softest, weak spot"}
  flank: {now: "am i flanking, are we flanking"}
  harm: {dead: "die, kill"}
  health:
    dead: die, killed
    alive:
    down: dying, unconscious, dropped, knocked out
    up: standing, conscious
    hurt: wounded, injured, heal
  offer: {damage: }
  order: {before: , after: , gone: "acted, yet, still to go"}
  past_advantage: {why: }
  provoke: {here: "now, safe"}
  reaction: {able: "can, could"}
  standing: {dead: "die, killed", down: "dying, unconscious, dropped"}
  uses: {healing: heal}
  why: {hit: "connect, land", miss: , margin: "how much, how close", caught: catch}
