# Words that point at creatures without naming them.

PRONOUN:
  he: he, him, his
  she: she, her
  it: it, its
  they: they, them, their, both of them, them both, all of them, them all, each of them, the lot of them, the (group|pack|bunch|cluster|crowd|mob|horde)
  self: >-
    me, myself, self, himself, herself, itself, themselves, themself, yours truly, moi
THING: one, thing, thingy, thingie
SOMEONE:
  any: >-
    guy, dude, fellow, fella, bloke, creature, target, person, gentleman, man, boy, chap, buddy, lad, character,
    figure, individual, customer, specimen, fellow there
  enemy: >-
    enemy, foe, monster, baddie, bad guy, opponent, hostile, beast, mob, bastard, fucker, motherfucker, asshole,
    jerk, sucker, bugger, prick, son of a bitch, bitch, creep, attacker, critter, villain, mook, goon, thug,
    blighter, git, wretch, fiend, cur, scumbag, punk, loser, dick, douchebag, clown, sod, adversary, assailant, mf,
    mofo, bozo, turd, twerp, runt, freak
  ally: ally, friend, teammate, companion, comrade, party member
  party: hero, pc, player, adventurer
  she: woman, lady, girl, gal, crone, hag, witch
EVERYONE:
  any: everyone, everybody, everything
  party: the (party|whole party|heroes|pcs|players), party, us, all of us
  foes: >-
    the (monsters|foes|enemies|bad guys|baddies|opposition), monsters, (everyone|everybody) on the other side,
    the other side
ROLE:
  minion: minion, mook, grunt, fodder, peon
  caster: caster, spellcaster, mage, magic user, controller, wizard, sorcerer
  artillery: artillery, archer, sniper, shooter, bowman
  brute: brute, bruiser
  soldier: soldier
  lurker: lurker
  skirmisher: skirmisher
  defender: defender, tank
  healer: healer, medic
  striker: striker
  boss: >-
    boss, leader, chief, chieftain, big bad, bbeg, solo, elite, ringleader, commander, (man|woman|one|guy) in charge,
    head honcho, top dog
ALL: >-
  all, every, each, all of, each of, every one of, every single, the whole,
  the (whole|entire) (group|pack|bunch|lot|gang|squad|mob|swarm|band) of
BOTH: both, both of, the pair of, either
OTHER: other, another, different, remaining
REST: the rest, the others, everyone else, everybody else, the remainder, the remaining ones, rest of them
SAME: same
LAST: last, final
MORE: more, extra, additional, new, fresh, further
NUMBERED: number, num

STATE:
  bloodied: >-
    bloodied, bloody, badly (hurt|wounded|injured), half dead, bleeding, under half [(health|hp|hit points)],
    below half [(health|hp|hit points)]
  hurt: >-
    hurt, wounded, injured, damaged, beat up, banged up, hurting, battered, peaky, limping, worse for wear,
    scratched, (has|have) (taken|took) [some|any] damage, took [some] damage
  unhurt: >-
    unhurt, unwounded, uninjured, undamaged, unharmed, untouched, fresh, healthy, unbloodied, unscathed,
    [at] full (health|hp|hit points), full, without a scratch,
    (has|have) not (taken [any] damage|been (hit|hurt|touched))
  down: >-
    downed, fallen, dying, knocked out, bleeding out, lying (down|prone|on the (ground|floor)), fell (over|down),
    knocked (down|over), floored, sprawled, flattened, on {my} back, lying in the (mud|dirt|sand|snow|grass)
  big: big, large, huge, giant, hulking, massive, enormous, tall, fat
  small: small, little, tiny, short
  flying: flying, airborne, in the air, hovering
  standing: standing, upright, on {my} feet
  covered: in cover, behind cover
  near: >-
    adjacent, nearby, neighboring, neighbouring, in my face, breathing down my neck
RANKED:
  nearest: nearest, closest, near, nearer, closer, (closest|nearest) to me
  farthest: farthest, furthest, far, farther, further, distant, in [the] back, at the back
  weakest: >-
    weak, weakest, weaker, (most|more|worst|worse) (hurt|wounded|injured|damaged|beat up),
    (hurt|wounded) [the] (worst|most), lowest, worst, worst off, (almost|nearly) dead,
    (lowest|fewest|least) (hp|hit points|health), lowest on (hp|hit points|health), needs it [the] most,
    (most|more) badly (hurt|wounded|injured), (closest|nearest) to (death|dead|dying|dropping), look (worse|worst|the worst), in the worst shape,
    most banged up, on {my} last legs, squishiest, low hp, low health, bleeding [the] (worst|most), most bloodied,
    about to (drop|die|go down), with the most damage [on (him|her|it|them)],
    with the (least|lowest|fewest) (hp|hit points|health)
  toughest: >-
    toughest, healthiest, healthier, strongest, (least|less) (hurt|wounded|injured|damaged), fresher, freshest,
    (most|highest) (hp|hit points|health)
  biggest: biggest, largest, bigger, larger
  smallest: smallest, littlest
# What one creature has been doing to another: "the one attacking Mira", "whoever hit me".
HARRIES: >-
  hit, attack, fight, stab, bite, shoot, hurt, harass, flank, threaten, maul, menace, engage, charge, claw, smack,
  bother, beat on, chew on, go after, face, chase, pester, batter, pound, savage, chew, corner, pin, crowd, hound,
  stalk, target, tangle with, duel, trade blows with, scrap with, deal with, square off with, battle, swing, gnaw,
  tank, babysit, hold off
HOLDS: >-
  grab, hold, (have|get) [a] hold (of|on), grapple, have, get, catch, clutch, grip, squeeze, constrict, crush, pin
SOME:
  2: >-
    a (couple|pair|brace) [of], couple [of], pair of
  3: a trio of
  6: half a dozen
  12: a dozen
EXCEPT: except [for], apart from, other than, bar, but not, besides, save for
# "His buddy" is the other one of its kind.
MATE: buddy, friend, twin, pal, mate, partner, companion, brother, sister, comrade, colleague
