# How words are written, before their meaning is looked up.

# Shorthand and contractions, and the plain words that they stand for.
short forms: >-
  i'm = i am, im = i am, i'll = i will, i'd = i would, i've = i have, ive = i have,
  imma = i will, i'ma = i will, ima = i will, i'mma = i will,
  we're = we are, we'll = we will, we'd = we would, we've = we have, you're = you are,
  youre = you are, you'll = you will, you'd = you would, you've = you have, y'all = you all,
  he's = he is, hes = he is, she's = she is, shes = she is, it's = it is, he'll = he will,
  she'll = she will, it'll = it will, he'd = he would, she'd = she would, it'd = it would,
  they're = they are, theyre = they are, they'll = they will, they've = they have,
  they'd = they would, that's = that is, thats = that is, that'll = that will, that'd = that would,
  this'll = this will, there's = there is, theres = there is, here's = here is, what's = what is,
  whats = what is, who's = who is, whos = who is, where's = where is, wheres = where is,
  how's = how is, hows = how is, when's = when is, what're = what are, who'd = who would,
  who'll = who will, why'd = why did, how'd = how did, what'd = what did, whoever's = whoever is,
  whichever's = whichever is, let's = let us, lets = let us, lemme = let me, gimme = give me,
  don't = do not, dont = do not, doesn't = does not, doesnt = does not, didn't = did not,
  didnt = did not, can't = can not, cant = can not, cannot = can not, won't = will not,
  wont = will not, isn't = is not, isnt = is not, aren't = are not, arent = are not,
  wasn't = was not, wasnt = was not, weren't = were not, ain't = is not, aint = is not,
  hasn't = has not, hasnt = has not, haven't = have not, havent = have not, hadn't = had not,
  shouldn't = should not, shouldnt = should not, wouldn't = would not, wouldnt = would not,
  couldn't = could not, couldnt = could not, should've = should have, shoulda = should have,
  would've = would have, woulda = would have, could've = could have, coulda = could have,
  might've = might have, must've = must have, gonna = going to, gunna = going to, gona = going to,
  wanna = want to, gotta = have to, tryna = trying to, kinda = kind of, sorta = sort of,
  outta = out of, dunno = do not know, idk = i do not know, 'em = them, em = them, 'im = him,
  'cause = because, cuz = because, coz = because, cos = because, bc = because, til = until,
  'til = until, till = until, thru = through, u = you, ur = your, pls = please, plz = please,
  teh = the, hte = the, th = the, da = the, adn = and, nad = and, thn = then, wiht = with,
  fro = from, frm = from, nvm = never mind, nevermind = never mind, anymore = any more,
  alright = all right, onto = on to, towards = toward, backwards = backward, forwards = forward,
  fwd = forward, centre = center, centred = centered, centring = centering, defence = defense,
  defences = defenses, defensively = defensively, armour = armor, grey = gray,
  immobilised = immobilized, immobilise = immobilize, stabilise = stabilize, atk = attack,
  atks = attacks, att = attack, dmg = damage, dam = damage, pts = points, sq = squares,
  sqs = squares, sqr = squares, ft = feet, adj = adjacent, lvl = level, rd = round, rnd = round,
  pos = position, init = initiative, inits = initiative, mv = move, mov = move, tp = teleport,
  tele = teleport, chg = charge, 2nd = second, 1st = first, 3rd = third, atwill = at will, st = standard, mi = minor, regens = regenerates,
  shan't = will not, shant = will not, ill = i will, amd = and, anf = and, ans = and, tehn = then,
  upp = up, nxt = next, trn = turn, atop = on, whilst = while, abt = about, tho = though,
  wanta = want to, finna = going to, gon = going to, ya = you, yer = your,
  ye = you, mustn't = must not, needn't = need not, twas = it was, tis = it is

# Each verb or noun, then its irregular forms. "Past" also covers participles.
past: >-
  be was were been, have had, do did done, go went gone, take took taken, make made, get got gotten,
  give gave given, strike struck, swing swung, shoot shot, throw threw thrown, run ran, fly flew,
  flee fled, stand stood, fall fell fallen, drink drank, bite bit bitten, spend spent, hold held,
  keep kept, send sent, come came, break broke broken, bring brought, draw drew drawn, hide hid,
  slide slid, fling flung, sling slung, leap leapt, creep crept, say said, tell told, think thought,
  know knew, see saw seen, forget forgot forgotten, lose lost, leave left, catch caught, blow blew,
  smite smote, stick stuck, sweep swept, spin spun, tear tore, rise rose, lay laid, mean meant,
  feel felt, find found, hear heard, sing sang, drive drove, stride strode, slay slew slain,
  freeze froze, spit spat, dive dove, sneak snuck, begin began, sink sank, ride rode, wear wore worn, shake shook shaken
third person: fly flies, try tries, pry pries, fry fries, be is, have has, do does, go goes, wolf wolves, elf elves, dwarf dwarves, thief thieves,
  knife knives, man men, woman women, staff staves, foot feet, person people, mouse mice
ongoing: be being, do doing, go going, use using, die dying, lie lying, tie tying

numbers: >-
  zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
  sixteen seventeen eighteen nineteen
tens: twenty thirty forty fifty sixty seventy eighty ninety
ordinals: first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth

# Left out when names are compared: "lay hands" is Lay on Hands.
small words: a an the of on to and my his her its their in at for with 's up
# Too common in the names of powers to pick one out alone.
common power words: time attack strike shot blow basic melee ranged move step person monster spell power
  action greater lesser mass hit turn second first great one two all out back down away without
  from into through against no not you your me it is be
# Parts of longer phrases, which a typo should also be mended to.
worth mending: defense second wind total point saving throw close rush bull grace opportunity temporary other both finish turn stand
# The full stop after one of these ends no sentence.
abbreviations: vs v imm std opp enc approx lvl sq dmg atk ft adj
# A word that follows one of these may be a name cut short.
before a name: the that those both all other last nearest closest another
# Before one of these, "its" lacks only its apostrophe.
after it is: a an the not my his her part dead gone done over on in at going gonna still just only
  prone dazed stunned slowed bloodied marked immobilized weakened blinded
