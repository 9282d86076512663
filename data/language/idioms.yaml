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
# What the DM says before a ruling.
RULES: >-
  (i will|let us|we will|i am going to) (say|rule), i rule, (dm|gm) (here|speaking|ruling|call), as [the] (dm|gm),
  close enough, house rule
DROPS: >-
  drop, die, fall, go down, is (dead|down), kill (it|him|her), drop (it|him|her), finish (it|him|her) [off], goes down
PLAYS:
  auto: >-
    auto, automatic, automatically, autopilot, on (auto|autopilot), (play|run|control|handle) (themselves|itself|himself|herself),
    automate, you (play|run|control|handle|take)
  dm: >-
    dm, manual, manually, take over, take (control|charge) of, take back, i (will|am going to|want to) (play|run|control|handle), i (play|run|control), by hand
# Things of the real world: a game word beside one of these is meant in its everyday sense.
MUNDANE: >-
  pizza, beer, soda, coke, coffee, tea, snack, chips, crisps, food, dinner, lunch, takeout,
  (a|some|another|more) (drink|drinks|slice|water|nap|break|leak|smoke), refill, slices for, cookie, phone, laptop, tablet,
  battery, charger, wifi, internet, mic, webcam, discord, bathroom, toilet, loo, restroom, fridge, kitchen, car, bus,
  office, (at|from|have|got|for|after) work, kid, wife, husband, girlfriend, boyfriend, mom, mum, dad,
  (my|the) (cat|dog is|baby), pencil, pen, eraser, (my|the|some|those|these|your|new) dice, character sheet,
  rulebook, handbook, phb, errata, mini, minis, napkin, to bed, (go|head|get|drive|going|heading) home, brb, afk,
  gtg, g2g, minutes, o'clock, pm, weekend, monday, tuesday, wednesday, thursday, friday, saturday, sunday, session,
  campaign, module, edition, email, doorbell, credit card, money, bucks, dollars, homework, meeting, traffic,
  smoke break, bite to eat, tv, movie, gym, night all, good night, goodnight, irl, parking, delivery, dishes,
  laundry, babysitter, uber, taxi, venmo, printer, playlist, spotify, netflix, podcast, nachos, pretzels, sandwich,
  burger, wine, whiskey, ice cream, slushie, iphone, kettle on, spreadsheet, zoom
