# Words that describe a power without naming it. The text of each card is searched for them too.

USAGE:
  at-will: at will
  encounter: >-
    encounter power, encounter, encounter (attack|spell|exploit|prayer), once (a|per) (encounter|fight)
  daily: >-
    daily, daily (power|attack|spell|exploit|prayer), once (a|per) day, big gun,
    (biggest|strongest|best|most powerful) (spell|power|attack|shot|prayer|move), big (spell|power)
  recharge: recharge (power|attack)
SHAPE:
  close burst: >-
    close burst, cb, (everything|everyone|everybody|all of them) (around|next to|adjacent to|near) me,
    (everything|everyone|everybody) (adjacent|around|nearby|in reach), all around (attack|one|swing)
  close blast: close blast, blast, cone
  area burst: area burst, ranged burst
  burst: burst
  area: >-
    area, aoe, area (attack|spell|effect|power|of effect), explode, explosion, exploding, explosive
  wall: wall spell, wall power
  melee: melee
  ranged: ranged
BASIC:
  any: >-
    basic, basic attack, (normal|regular|plain|simple|ordinary|vanilla) (attack|hit), normal, regular,
    plain, free (swing|attack|hit), weapon attack, auto attack
  melee: >-
    mba, melee basic [attack], basic melee [attack], bma, oa, aoo, opportunity attack, attack of opportunity,
    opp attack, op attack, oppy
  ranged: rba, ranged basic [attack], basic ranged [attack], bra, range basic
POWERWORD: >-
  power, spell, ability, exploit, prayer, hex, trick, evocation, cantrip, magic, move that, something, utility,
  utility power, song, rune, invocation, technique
TYPE:
  acid: acid, acidic, corrosive
  cold: >-
    cold, ice, icy, frost, frosty, freeze, chill, chilly, snow, sleet, hail, icicle, wintry, frozen
  fire: >-
    fire, fiery, flame, flaming, burn, blaze, scorch, flamethrower, hot, ember, cinder, burny, inferno
  force: force
  lightning: >-
    lightning, electric, electricity, shock, electrical, sparky, zappy, spark, zap, static
  necrotic: necrotic, life drain, drain, necro
  poison: >-
    poison, poisonous, toxic, venom, venomous
  psychic: >-
    psychic, mental, mind, brain
  radiant: >-
    radiant, holy, laser, lazer, glowy, shiny, divine light
  thunder: >-
    thunder, sonic, thunderous, loud, boom, boomy, noisy
SHOVE:
  push: push, shove, knock back, knockback, pushy, pushback
  pull: pull, drag, yank, reel
  slide: slide
HEAL: >-
  repair, tend to, bind {my} wounds, heal, healing, cure, patch up, patch, mend, top (up|off), fix up, revive, heals, regain, restore
TEMP: >-
  thp, (temp|temporary) (hp|hit point|hitpoint|health), temps, temp, temporary
ZONE: zone, cloud, aura, conjuration, sphere, swarm, storm, fog, wall, area, effect, spell
STANCE: stance
BREATH: breath, breathe, breath weapon
POTION: >-
  potion, (a|my) pot, (healing|health|hp) pot, elixir, vial, flask, draught, tonic, healing bottle, heal pot,
  red (bottle|one|stuff), philter, brew
DRINK: drink, quaff, chug, swig, gulp, down, swallow, sip, uncork, imbibe, knock back, slam

# A weapon's family. A power belongs to one if its weapon or its name ends in one of these words.
WEAPON:
  sword: >-
    sword, blade, longsword, shortsword, greatsword, broadsword, scimitar, rapier, falchion, fullblade, saber,
    sabre, cutlass, katana, khopesh, claymore, steel
  dagger: dagger, knife, dirk, stiletto, shiv, kukri, katar
  axe: axe, ax, greataxe, handaxe, battleaxe, waraxe, hatchet, tomahawk, cleaver
  hammer: hammer, warhammer, maul, mallet, mordenkrad, craghammer, sledge
  mace: mace, morningstar, club, greatclub, cudgel, bludgeon
  flail: flail, chain, whip, scourge, lash
  staff: staff, quarterstaff, stick, cane
  spear: spear, javelin, longspear, greatspear, trident, lance, harpoon, pitchfork
  polearm: polearm, halberd, glaive, pike, scythe
  pick: pick, pickaxe, sickle, hook
  bow: >-
    bow, longbow, shortbow, greatbow, arrow, bow and arrow
  crossbow: crossbow, xbow, bolt, quarrel
  sling: sling, slingshot, bullet, pebble
  rock: rock, stone, boulder
  gun: gun, pistol, rifle, musket, revolver, firearm
  dart: dart, blowgun
  star: shuriken, throwing star, star
  fist: fist, punch, unarmed, knuckles
  teeth: >-
    teeth, bite, fang, jaw, maw, chomp, beak, gnaw, mandible, sink {my} (teeth|fangs) [in|into]
  claw: >-
    claw, talon, rake, scratch, paw, pincer, sink {my} (claws|talons) [in|into]
  tail: tail, sting, stinger
  horn: horn, gore, tusk, antler
  tentacle: tentacle, tendril, pseudopod
REROLL: reroll, re roll, do over, mulligan
BOOST: buff, boost
