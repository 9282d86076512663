# What a word or a rule's number means. An entry may instead point to another, or with "or" to one
# rule of each set. data/language/question_words.yaml has the ways to say each word.
glossary:
  # Conditions
  blinded: A blinded creature grants combat advantage, takes −5 to melee and ranged attacks, and cannot flank or make opportunity attacks.
  dazed: A dazed creature takes one action a turn, of any kind, and no immediate or opportunity actions. It grants combat advantage and cannot flank.
  deafened: A deafened creature takes −10 to Perception.
  dominated: A dominated creature is as if dazed, and whoever dominates it picks its one action. It can use only at-will powers, and no action point.
  dying: A hero at 0 hit points or fewer is dying, and so unconscious. Any healing counts from 0; until then the hero makes a death save at the end of each turn.
  grabbed: A grabbed creature cannot move until it escapes (a move action), or its grabber cannot act or is out of reach. It can still attack.
  helpless: A helpless creature grants combat advantage, and is open to a coup de grace.
  hidden: A hidden creature has combat advantage and total concealment (−5), and provokes nobody. Hiding is a Stealth check from cover or concealment, and attacking ends it.
  immobilized: An immobilized creature cannot move or shift, except by teleporting. It can still attack, and be pushed.
  invisible: An invisible creature has combat advantage and total concealment (−5), and provokes nobody.
  marked: A marked creature takes −2 to attacks that leave out whoever marked it, and a defender may get to punish it too. A new mark replaces the old.
  petrified: A petrified creature is unconscious, with resist 20 to all damage.
  prone: A prone creature takes −2 to attack, and can only crawl or teleport until it stands (a move action). It grants combat advantage in melee, and has +2 against ranged attacks from afar.
  removed from play: A creature that is removed from play takes no actions, and cannot be a target.
  restrained: A restrained creature cannot move or be forced to move, takes −2 to attack, and grants combat advantage.
  slowed: A slowed creature's speed is 2 at most. It can still walk, shift, run and charge, only not as far.
  stunned: A stunned creature takes no actions, grants combat advantage, and cannot flank. If it is flying and cannot hover, it falls.
  surprised: A surprised creature takes no actions in the surprise round, grants combat advantage, and cannot flank.
  unconscious: An unconscious creature is helpless and prone, has −5 to defenses, and takes no actions. Its marks, stance and auras end.
  weakened: A weakened creature's attacks deal half damage.
  asleep: A sleeper is unconscious, but hears at -5 to Perception, and wakes if it takes damage.
  insubstantial: An insubstantial creature takes half damage.

  # Harm and healing
  bloodied: Bloodied is half of one's hit points or fewer. It does nothing by itself, but some powers look for it.
  ongoing damage: Ongoing damage is taken at the start of the creature's turn, only the highest of each type. Usually a save ends it.
  saving throw: A saving throw is a d20 at the end of your turn, for each effect that a save ends. It takes 10 or more; elites add 2 and solos 5.
  death save: A dying hero rolls a d20 at the end of each turn. Under 10 is a failure, and three failures kill; 20 or more spends a surge, if there is one.
  temporary hit points: Temporary hit points are lost before real ones. They do not add up, so the higher grant is kept, and a short rest ends them.
  surge: A healing surge heals a quarter of your hit points. In a fight it takes a second wind or a power to spend one; in a short rest, spend as many as you like.
  second wind: Second wind is a standard action, once an encounter. You spend a surge, which heals a quarter of your hit points, and gain +2 to defenses until your next turn.
  first aid: First aid is a standard action and a Heal check. DC 10 spends the patient's second wind; DC 15 stabilizes the dying, or grants an ally a save.
  potion: A potion is a power on its owner's sheet, which says what action it takes (a minor, as a rule). Drinking it provokes nobody, and it never comes back.
  resistance: Resistance takes its number off damage of that type. Damage of two types is resisted only by resistance to both, and the weaker counts.
  vulnerability: Vulnerability adds its number to damage of that type.
  immunity: An immune creature takes none of that damage type, or never gains that condition. One that is immune to fear, charm, illusion, poison or sleep takes only the damage of such a power.
  regeneration: Regeneration heals its number at the start of the creature's turn, but not at 0 hit points.
  minion: A minion has 1 hit point, and takes no damage from a miss.
  elite: An elite has 1 action point and +2 to saves.
  solo: A solo has 2 action points, to spend one a round, and +5 to saves.
  short rest: A short rest restores encounter powers and second wind, and lets everyone spend surges.
  extended rest: An extended rest restores hit points, surges and daily powers, and sets action points to 1.

  # Actions
  standard action: A turn has one standard action, which most attacks take. It can be traded for a move or a minor.
  move action: A turn has one move action, to walk, run, shift or stand up. It can be traded for a minor, and your standard action buys a second.
  minor action: A turn has one minor action, for small things such as sustaining a power. A move or a standard action buys another.
  free action: A free action costs none of your turn's actions.
  immediate action: You have one immediate action a round, never on your own turn. An interrupt comes before its trigger and can spoil it; a reaction comes after.
  action point: An action point buys one more action on your turn, even after a charge. A hero spends at most one an encounter, and never in a surprise round.
  opportunity attack: An enemy next to you gets a melee basic attack if you walk away, or use a ranged or area power. Shifting, standing up, teleporting, and melee or close attacks are safe.
  sneak attack: Sneak attack is a striker's extra dice against a target that grants combat advantage. They are added by themselves, to the first hit that can take them.
  basic attack: A basic attack is the plain at-will attack that charges and opportunity attacks use.
  attack: C3
  melee attack: A melee attack needs its target adjacent, or within its reach, and does not provoke.
  ranged attack: A ranged attack provokes every enemy next to you. A weapon takes −2 beyond its first range.
  long range: Beyond the first of a weapon's two ranges, an attack takes −2.
  critical: A 20 always hits, and is critical if the total would have hit anyway. A critical hit deals maximum damage, plus any critical dice.
  charge: A charge is a standard action, a move to an enemy who is not adjacent and then a melee basic attack or a bull rush at +1. It provokes, and ends your actions, unless you spend an action point.
  run: Running is a move action at speed + 2. Until your next turn you take −5 to attack and grant combat advantage.
  crawl: Crawling is a move action while prone, at half speed. It provokes.
  stand: Standing up is a move action, and does not provoke.
  teleport: A teleport provokes nobody, passes guards, and works even while immobilized.
  total defense: Total defense is a standard action, for +2 to all defenses until your next turn.
  grab: A grab is a standard action against Reflex, on a creature at most one size larger. It holds until the end of your next turn, and a minor action sustains it.
  escape: Escaping is a move action, by Athletics against Fortitude or Acrobatics against Reflex, and 2 harder for each further grabber. It ends every grab, and you may shift.
  bull rush: A bull rush is a standard action against Fortitude, which pushes a creature at most one size larger by 1.
  aid: Aiding is a standard action against an enemy next to you. An ally gets +2 to its next attack on that enemy, or to defenses against that enemy's next attack.
  coup de grace: A coup de grace is a standard action against an adjacent helpless target. A hit is critical, and kills if it deals the bloodied value.
  delay: To delay is to take your whole turn later in the order. Helpful and sustained effects end at once, and harmful ones only after you act.
  ready: Readying is a standard action. You name an action and its trigger, act when that happens, and from then on go just before whoever set it off.
  sustain: Sustaining spends the action on the power's card, usually a minor, to keep it for another round.
  at-will: An at-will power can be used as often as you have the action.
  encounter: An encounter power comes back with a short rest.
  daily: A daily power comes back with an extended rest.
  recharge: A spent recharge power comes back on a d6 of its number or more, rolled at the start of each of its owner's turns.
  surprise round: If anyone is surprised, the others first get a round of one action each, with no action points.
  combat advantage: Combat advantage is +2 to hit. You have it against an enemy that you flank or that cannot see you; one that is dazed, stunned, blinded, restrained, helpless or running; and in melee one that is prone.
  cover: Cover is −2 to attacks on the creature, and superior cover −5. Take it, where there is some, as part of a move; it lasts until you move, and is no help against the adjacent.
  concealment: Concealment is −2 to melee and ranged attacks on the creature, and total concealment −5. Bursts and blasts ignore it.

  # Words of the house rules
  band: B2
  move: B6 or D5
  shift: B12 or D10
  adjacent: B8 or D1
  range: B4 or D2
  flanking: B23 or D8
  close burst: B13 or D15
  area burst: B14 or D15
  close blast: B15 or D15
  zone: B16 or D17
  aura: B24 or D17
  forced movement: B19 or D7
  altitude: Altitude is a creature's height above the ground, in squares. It counts toward range, and creatures more than 1 apart in it are never adjacent.
  wading in: B11 or D14
  difficult terrain: B21
  distance class: D1
  guarding: D11
  width: D11
  corner: A creature in a corner cannot be flanked. Taking it is part of a move, and lasts until you move or are moved.
  doorway: A creature in a doorway cannot be flanked, and blocks the way (a double door it only guards). Taking it is part of a move, and lasts until you move or are moved.
  wall: With your back to a wall, you can be pushed only by an attacker who has moved 2 squares this turn, or spends a move action to get round.
  line: Allies who form a defensive line cannot be flanked. It takes three, or two in a narrow place, and forced movement breaks it.
  encircling: D9

  B1: To round, a half or less goes down and anything more goes up.
  B2: A band is a strip of the field about 10 squares deep. Melee stays within one, a move to the next takes a d6 of your speed or less, and stepping off either end leaves the fight.
  B3: Melee needs you next to the target, in its band. Attacking a band-mate who is not adjacent spends your move action to close, if you have it.
  B4: Range 5 reaches one band each way, range 10 two, and range 20 four. Under 5 is your own band.
  B5: The range to a creature in the air is its altitude, plus 3 squares for each band between you.
  B6: To change band, spend a move action and roll your speed or less on a d6; running adds 2, and a difficult band takes 2 off. A failure spends the action and leaves you where you were. Moving within a band takes no roll.
  B7: Walking or running away, and any ranged or area attack, provokes every adjacent enemy. Shifting, standing up, teleporting and closing on a band-mate do not.
  B8: Unless you have shifted clear, you are next to a fifth of the enemies in your band, and at least one, drawn at random.
  B9: You are next to a fifth of your allies in the band, rounded down, and at least one.
  B10: A move action puts you next to any one creature in your band, without provoking. You keep the neighbours that you had.
  B11: Wading in is a move action that makes you adjacent to d4 × 10% of the band's other enemies. It provokes.
  B12: A shift is a move action that does not provoke. It takes you away from as many creatures as it has squares, which is usually 1.
  B13: A close burst catches everyone adjacent, and a random share of the band besides, which is 10–20% at size 2, 30–60% at size 3, and 70–90% from size 4.
  B14: An area burst catches the creature that it is centred on and everyone next to that one. From size 2 it adds a random share of the band.
  B15: A blast catches some of the creatures next to the caster, who picks them (at least one), and a share of the rest of the band, drawn at random.
  B16: A zone is laid like a burst. Leaving takes a move action, and a d6 above its size minus your speed.
  B17: A zone that moves can engulf. Roll a die with a side for each square of its movement, and add that many creatures at random, up to its size.
  B18: A zone moves into the next band on a d6 no higher than its movement this turn, and releases those it leaves behind.
  B19: On a d6 no higher than its squares, a push sends a creature to the next band, and a pull brings one into yours. Otherwise it only changes who is adjacent.
  B20: Within a band, a push ends the target's adjacency to you, a pull makes it adjacent, and a slide does either or puts it next to someone else.
  B21: A difficult band takes 2 off the roll to enter it. Where a band has cover, taking it is part of a move, and helps against attackers who are not adjacent.
  B22: A Medium creature has room for 8 neighbours, and a larger one for more. Closing on one with no room squeezes somebody out.
  B23: You flank an adjacent enemy, for combat advantage, when an ally next to it has attacked or closed on it in the past round. A charge reaches your own band, or the next on a band roll.
  B24: Aura 1 or 2 covers the adjacent, and a larger one the band. A wall is a zone of size 1, and a conjuration stands like a creature.

  D1: Distances go by class, in squares between two creatures. Adjacent is 0, close 1–3, short 4–6, short-mid 7–10, mid 11–13, mid-long 14–17, long 18–22, and very-long more.
  D2: Add up your range and your movement, and everything in the class of the sum is in reach. At speed 6, a move and a melee attack reaches short; ranged 10 reaches short-mid.
  D3: A charge needs its target at least close. At speed 6 it reaches short, a running charge short-mid, and a move and a charge mid.
  D4: At very-long, asking how far a creature is also gives the rounds until you can charge or shoot it.
  D5: A move takes no roll. It changes your distance to the creature that you name by your speed, and the other distances follow as they must.
  D6: Attack an adjacent creature, and you are as far from everyone else as it is.
  D7: A push, pull or slide of 1 square changes no distance, and 2 or more does. Corners and walls can stop a push.
  D8: Two adjacent enemies flank you, and have combat advantage, unless you are in a corner, a doorway or a defensive line. Taking such a position is part of a move.
  D9: Going round behind beats a doorway or a line, usually for an opportunity attack. Any forced movement breaks a position.
  D10: A shift is a move action that does not provoke, and clears every adjacent enemy. Between two that came from opposite sides, it clears only one.
  D11: Guards hold the width of the place, so going past them to their back line provokes an opportunity attack. Enough of them to fill a width of 3 or less block it, and then nobody passes.
  D12: A side starts as the width allows, from single file to spread out. Where it matters, a d6 says how bunched it is.
  D13: Those who attack one target while next to it share a 3 × 3, so one small area can catch them all.
  D14: A defender can move next to the nearest two enemies that stand together, or three in a line, and mark them. That leaves the defender open to flanking.
  D15: A 3 × 3 area (blast 3, burst 1) catches the enemies next to one same creature; otherwise the width and a d6 decide how many. A close burst catches everyone that its size reaches.
  D16: Where the width is guarded, a charge at anyone but a guard provokes an opportunity attack.
  D17: A zone is laid like an area, and left by a move at least as long as its size. An aura reaches like a range. Positions, guarding, spread and clusters can each be switched off.

  C1: Turns go by initiative, and monsters of one kind share a roll. You can delay your turn or ready an action, and a surprise round has one action each.
  C2: A turn has a standard, a move and a minor action, each tradable for a lesser one, and a charge ends it. You have one immediate action a round and one opportunity action in each other creature's turn. A hero spends one action point an encounter.
  C3: An attack is d20 + modifiers against a defense, and a tie hits. A 1 misses, a 20 hits and is usually critical, and a miss never damages a minion.
  C4: Combat advantage is +2 and charging +1. Cover, concealment, long range, ignoring a mark and being prone are −2 each; superior cover, total concealment and having run are −5.
  C5: Resistance and vulnerability apply first, and halving last. Temporary hit points go before real ones, and half of one's hit points or fewer is bloodied.
  C6: A surge heals a quarter of your hit points, counting from 0. At 0 a monster dies and a hero is dying, and three failed death saves kill.
  C7: A turn starts with ongoing damage, regeneration, auras and zones, and recharge rolls. It ends with saving throws, which need 10 or more.
  C8: An effect lasts to the start or end of someone's next turn, until a save, to the end of the encounter, or while it is sustained.
  C9: Conditions limit what a creature can do. Ask about one by name, as in "what does dazed do?".
  C10: Anyone can make a basic attack, charge, grab, bull rush, escape, aid, run, crawl, stand up or make a skill check. Ask about one by name.
  C11: A power is at-will, encounter, daily or recharge, and does what its card says, to the targets that its card allows. A triggered one is offered when its trigger happens.
  C12: Marks and their punishments, a striker's extra damage and a leader's heals run from their card text, like any power.
  C13: Summons, conjurations, spirits and beasts have no turn, and act on their owner's actions.
  C14: A trap attacks whom the DM names. Disabling it is a standard action, and a check that fails by 5 sets it off.
  C15: Mounting and dismounting are standard actions. A rider moves at the mount's speed, and a hero's mount spends the hero's actions.

# The action that a deed takes.
costs:
  attack: standard action
  charge: standard action
  second wind: standard action
  total defense: standard action
  grab: standard action
  bull rush: standard action
  aid: standard action
  first aid: standard action
  coup de grace: standard action
  ready: standard action
  move: move action
  run: move action
  shift: move action
  crawl: move action
  stand: move action
  escape: move action
  potion: minor action
  sustain: minor action
  action point: free action
