# Turns of phrase whose words keep their own senses too. Each of those words gets the tag.

# Whole remarks that only look like actions.
IDIOM: >-
  take (the|a|that) hit, take (it|that), get it, got it, go for it, go on, come on, come here, go ahead,
  here (we|you) go, there (we|you) go, let us go, let us do (it|this), let us see, we will see, see what happens,
  hold on, hang on, hold up, wait (a|one) (sec|second|minute|moment), wait for (it|me),
  give me a (sec|second|minute|moment), take (a|{my}) (second|sec|minute|moment|time|chances), make (sure|sense),
  go figure, go to hell, hit me up,
  (good|nice|great|bad|lucky|cheap) (hit|shot|move|roll|save|turn|one|call|job|work), kill (me|it with fire),
  bite me, shoot me, save (me|us), help (me|us), god help, stand by, stand corrected, move on, moving on,
  come back to me, go first, go next, keep in mind, keep track, mark (it|that) (down|off), mark my words, in charge,
  hit points, call it a (night|day), step (out|away) for, run (late|out of), go (wrong|well|badly),
  come (up|down to), that (hits|misses), it (hits|misses), no (problem|worries|idea|way),
  leave (him|her|it|them) alone, ready when you are, go go go, stick {my} tongue out, roll with it
DROPS: >-
  drop, die, fall, go down, is (dead|down), kill (it|him|her), drop (it|him|her), finish (it|him|her) [off], goes down
PLAYS:
  auto: >-
    auto, automatic, automatically, autopilot, on (auto|autopilot), (play|run|control|handle) (themselves|itself|himself|herself),
    automate, you (play|run|control|handle|take)
  dm: >-
    dm, manual, manually, take over, take (control|charge) of, take back, i (will|am going to|want to) (play|run|control|handle), i (play|run|control), by hand
TOPIC:
  help: >-
    help, what can i (say|type), how do i (play|use this), how does this work, commands, instructions, examples
  status: status, sitrep, stats, state, overview, summary, situation, stat block, sheet, how are we doing, how is everyone, info, party status
  field: >-
    map, field, battlefield, board, layout, positions, bands, look [around], where is (everyone|everybody), who is where, where are we, scene, distances, where
  order: initiative, [initiative|turn] order, who is (after|on deck|up next), next, who goes (next|after), when (do i go|is my turn|am i up), up next
  turn: whose (turn|go), who is (up|turn|go), my (turn|go), what round, which round, am i up
  actions: >-
    what can i do, what else can i do, what are my options, options, actions left, [what|which] actions, (minor|move|standard|action) left, what is left
  powers: powers, spells, abilities, dailies, what (have i got|do i have), attacks, at wills, encounters
  health: hp, hit points, health, how (hurt|bad|badly|wounded|injured|healthy|beat up|damaged), bloodied, hurt, alive, dead, wounded, doing, look
  defenses: defenses, ac, armor class, fortitude, fort, reflex
  conditions: conditions, effects, affecting, ongoing, cursed, marked, what is on
  surges: surge, healing surge, action point
  reach: reach, in range, within range, range, who can i (hit|attack|get|target|shoot|see), targets, close enough
  adjacent: next to, adjacent [to], beside, near, in melee, engaged, around, flank, who is on
  distance: how (far|close), distance, how many (squares|bands|feet)
  why: why, how come, explain, break [it|that] down, breakdown, what (was|is) the roll, show [me] the (roll|math|maths|numbers), what did (i|he|she|it|they) roll
  odds: odds, chance, chances, how likely, probability, what do i need [to roll], likelihood
  recap: recap, what happened, what did i miss, catch me up, where were we, story so far
SHOW: show [me|us], list, display, print, tell me, give me, check, see, view, describe, remind me, what about
# Things of the real world: a game word beside one of these is meant in its everyday sense.
MUNDANE: >-
  pizza, beer, soda, coke, coffee, tea, snack, chips, crisps, food, dinner, lunch, takeout,
  (a|some|another|more) (drink|drinks|slice|water|nap|break|leak|smoke), refill, cookie, phone, laptop, tablet,
  battery, charger, wifi, internet, mic, webcam, discord, bathroom, toilet, loo, restroom, fridge, kitchen, car, bus,
  office, (at|from|have|got|for|after) work, kid, wife, husband, girlfriend, boyfriend, mom, mum, dad,
  (my|the) (cat|dog is|baby), pencil, pen, eraser, (my|the|some|those|these|your|new) dice, character sheet,
  rulebook, handbook, phb, errata, mini, minis, napkin, to bed, (go|head|get|drive|going|heading) home, brb, afk,
  gtg, g2g, minutes, o'clock, pm, weekend, monday, tuesday, wednesday, thursday, friday, saturday, sunday, session,
  campaign, module, edition, email, doorbell, credit card, money, bucks, dollars, homework, meeting, traffic,
  smoke break, bite to eat, tv, movie, gym, night all, good night, goodnight, irl, parking, delivery, dishes,
  laundry, babysitter, uber, taxi, venmo, printer, playlist, spotify, netflix, podcast, nachos, pretzels, sandwich,
  burger, wine, whiskey, ice cream, slushie, iphone, kettle on, spreadsheet, zoom
