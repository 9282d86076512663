# The small words. A tag lists its phrases, or gives each list a value.
# (a|b) is either, [a] may be left out, and {my} is any possessive. Write verbs in their base form.

AND: >-
  and, &, n, +, plus, and also, as well as, along with, going and
THEN: >-
  then, and then, after that, after which, afterward, afterwards, followed by, follow [it|that] [up] with,
  following that, and finally, finally, lastly, next up, >, =>, and now, once that is done,
  once that is (resolved|over|out of the way), when that is done, with that done, that done, after all that
BUT: but, however, though, although, except
SO: so
ABOUT: about, around, roughly, approximately, some, only, a good
OR: or, or else, otherwise
FIRST: >-
  but first, first though, before that, before i do (that|so|it), before doing (that|so), beforehand,
  but before that, preceded by, but not before, but only after, ahead of that, prior to that, in advance,
  though not before, not before
MEANT: i mean, i meant, sorry, rather
BEFORE: before, prior to, right before, just before
AFTER: >-
  after, right after, having, as soon as i have
IF: if, unless, in case, assuming, provided, suppose, supposing, what if, as long as, whether, even if
WHEN: when, whenever, as soon as, the (moment|instant|minute), the second that, for when, until, once, next time
BECAUSE: >-
  because, since, cause, while, whilst, so that, so (i|we|he|she|they|it|you) (can|could|do not|will not|can not),
  so (nothing|nobody|no one|no), that way, even though, now that, seeing (as|that), given that, as (if|though),
  in order that, hoping, in (the hope|hopes), knowing, according to, thanks to, due to, making sure
AS: as, upon
WH: >-
  what, who, where, why, how, which, whose, when, whom, how come
AUX: do, does, did, is, are, am, was, were, can, could, would, should, will, has, have, shall, may
BE: am, is, are, 's, be
WAS: was, were, had, did, used to, has been, have been
NOT: >-
  not, non, never, no longer, rather than, instead of, without, refuse to, forgo, forego, skip, decide against,
  no need to, hold off on, no point, nobody, no one, neither, nor, as opposed to, skipping,
  not (bothering|bother) [with|to], (passing|pass) on, (foregoing|forgoing), holding off on, no way i am,
  refusing to, ignoring
NO: no, nope, nah

I: i
WE: we, let us, we all, we both, all of us, both of us
YOU: you, you guys, you all, you two, (both|all|each|one) of you [guys], somebody, someone, anybody, anyone
MY: my, his, her, its, their, our
YOUR: your
A: a, an, some, any
THE: the
THAT: that, this, those, these, yon
WHO: that, who, which, whoever, whichever, whatever
OF: of

# What stands between "I" and the verb of a declaration.
LEAD: >-
  will, shall, going to, am to, want to, (would|should) like to, should like, would like, like to, try (to|and),
  attempt to, try, attempt, let me, go ahead and, decide to, choose to, opt to, proceed to, intend to, elect to,
  begin to, start to, start, continue to, continue, do {my} best to, might as well, may as well, time to,
  [it is] time for, how about, here comes, here goes, go and, come and, go [on] to try to, turn [around] and,
  turn around to, reach out and, prepare to, move to try to, will have to, look to, seek to, all i (can|will) do is,
  manage to, take (a|the) (chance|moment|opportunity) to,
  [the] (first|next|last|second|only) thing [that] i (am going to|will|want to|would like to) do is,
  what i (am going to|will|want to|would like to) do is, (start|begin|open|finish|lead) [off|up] (by|with),
  respond (with|by), react (with|by), (end|spend|use|take) {my} turn by, stick (with|to), settle for,
  see (if|whether) i can, (am|is) going to go ahead and, best, fancy, would love to, am about to, figure i will,
  reckon i will, think i will, guess i will, waste no time (in|and), hasten to, make (an attempt|a bid|an effort) to,
  endeavor to, endeavour to, strive to, struggle to, resolve to, set about, go about, carry on, was hoping to,
  shall now, go to (try|attempt) to, would rather, would prefer to
ASK: >-
  (can|could|may|might) i, (would it be|is it) (possible|ok|okay|all right|cool) [for me] (to|if i),
  [do you] mind if i, any chance i (can|could), permission to, i (wonder|was wondering) if i (can|could),
  am i able to, would you (let me|allow me to), [would|do] you mind [awfully|terribly] if i,
  is there (a|any) way (i can|i could|for me to|to), would i be able to, any objection (if i|to my), all right if i,
  ok if i, okay if i, cool if i, how about i, what say i, is possible [that] i,
  is there (any|a) chance [that] i (could|can), am i (ok|okay|all right|good) to
PLEASE: please, if that is (ok|okay|all right|cool|fine|allowed)
CAN: can
MUST: must, need to, have to, have got to, [would|had] better
HEDGE: >-
  should, could, would, might, may, maybe, perhaps, probably, possibly, ought to, able to, allowed to, supposed to,
  hope to, wish, plan (to|on), (think|thinking) (about|of), consider, tempted to, debate, almost, nearly, usually,
  always, normally, sometimes, [too] bad, if only, feel free to, remember to, forget to, mean to, about to,
  would love to
LATER: >-
  next (turn|round|session|week|fight|encounter|time i), later, eventually, at some point, tomorrow,
  last (turn|round|week|session|time|night|fight|game|campaign|encounter), yesterday, earlier, the plan,
  my plan, one day, some day, someday, one of these days, in a (bit|minute|while), after this fight,
  remember when, that time, every (time|turn|round|fight), on my next turn, my next turn, ago, tonight
STILL: still, already, even, technically, ever, yet
AGAIN: >-
  again, another, once more, one more [time], a second time, same (thing|again|deal|attack|as before|as last time),
  ditto, repeat, rinse and repeat, keep (at it|going)

FILLER: >-
  um, uh, er, erm, hm, hmm, hmmm, ah, oh, ooh, eh, well, ok, okay, k, kk, all right, all righty, right then, yeah,
  yes, yep, yup, sure, fine, cool, great, awesome, excellent, sweet, just, simply, basically, kind of, sort of, like,
  you know, i guess, i suppose, i reckon, anyway, anyways, also, too, now, please, thanks, thank you, real quick,
  quickly, immediately, straight, directly, really, totally, definitely, absolutely, obviously, of course, literally,
  fucking, freaking, frigging, damn, goddamn, bloody, ol, lol, haha, first, first of all, first off, this time,
  this (turn|round), for now, right now, in that case, if (i can|possible|i may|i could|that works|you do not mind),
  if that is (ok|okay|all right|cool|fine|allowed), (screw|fuck|sod|hell with) it, why not, here we go, it is then,
  for (good measure|fun|the win), as usual, as always, a (little|tiny|wee) bit, a bit, a little, slightly,
  the (hell|fuck|shit|crap|heck|bejesus) [out of],
  as (far|fast|close|hard|best|much) as (i|it|he|she|they) (can|possibly can), as (far|fast|close|hard) as possible,
  myself a, meanwhile, suddenly, ic, ugh, welp, meh, yay, woo, wow, whoa, hey, yo, ha, hah, heh, lmao, rofl, omg,
  ffs, obv, obvs, ofc, ig, tbh, btw, imo, yolo, baby, boom, bam, geez, jeez, god, jesus, man, shit, fuck, crap,
  dammit, damn it, god damn it, oh my god, as (i|it|he|she|they) can, as possible, as well, for me please,
  okey dokey, good old, trusty, go on, right, actually, instead, once again, first things first, naturally, ta,
  cheers, mate, awfully, presently, forthwith, promptly, for {my} (trouble|troubles|pains), innit, aight, ight, bruh,
  bro, dude, fr, ngl, lowkey, low key, real fast, super, gotcha, oof, yikes, argh, grr, oi, aye, verily,
  once and for all, i think, methinks, why the hell not, what the (hell|heck), i suppose so, if nobody minds, if you do not mind,
  if you please, love, no regrets, ty, tyvm, thx, aaand, aand, andd
CORRECTION: >-
  no wait, wait no, wait, actually, i mean, i meant, sorry, sry, soz, err, no sorry, make (that|it), or rather,
  rather, correction, on (second thought|second thoughts|reflection), (come to think|thinking) of it, better idea,
  or better, change (that|it) to, instead, oops, whoops, my bad, better yet, excuse me, hang on, hold on,
  change of plan, you know what, no, nope, nah, switch (that|it) to, tell a lie, hang about, or no wait, no no,
  wait wait, hmm no, uh no, ah no, oh wait, oh no wait, i lied, typo, meant, that should be,
  (i mean|make that) rather, on second thought no, strike that make it, changed my mind,
  [i] meant to (type|say|write|put), pardon, or no, (retarget|redirect|switch) (that|it) (to|on|at), should say,
  ugh no, wrong one, belay that, ignore that, my mistake, my error, my fault
RETRACTION: >-
  (scratch|strike|forget|cancel|ignore|belay|scrap|disregard) that, never mind, forget it, i take (that|it) back,
  just kidding, jk, [i] changed my mind, maybe not, screw that, nix that, (scratch|scrap|forget|nix) (it|this),
  no i am not, no i do not, actually do not, on second thought do not, wait can not, i will save (it|that),
  ignore (what i said|the above|my last), keep that, save that

AT: >-
  on, at, against, vs, versus, v, @, ->, →, -->, upon, on to, into, in to, target, aim (at|for),
  center (on|it on|at), on top of, right on, over, under, through, across, -- >, per, apiece for,
  switch (target|targets) to
TO: >-
  as (close|near) to, to, toward, into, in to, on to, up to, over to, (close|closer|nearer) to, for, ->, →, after, at,
  in the direction of, among, amongst, amid, between, in on, up on, back to, down to, inside,
  in (the middle|the midst|the thick) of, (in|into|within) (melee|reach|range) (with|of)
BESIDE: >-
  next to, beside, adjacent [to], near, nearest [to], closest to, by, alongside, behind, in front of,
  [to] the (front|back|side|other side) of, up against, in melee with, engaged with, toe to toe with,
  base to base with, in contact with, all over, on top of, tangled up with, locked with, stuck to, glued to, up in,
  right on
FROM: >-
  out from (under|between|behind), as far [away] from, far [away] from, from, away from, off, off of, out of,
  clear of, back from, free (of|from), out from, away, out of (reach|range) of,
  between (me|us|him|her|it|them|{self}) and, out of the way of, as far as possible from, well clear of, away of,
  to break adjacency with
WITH: with, using, w, w /, via
IN: in, inside, within, in to, into, at, on
THERE: there, here, over (there|here), (this|that) way, right (there|here)

SQUARES:
  1: square, space, step, tile, hex
  5: feet, foot
BAND: band, row, lane, strip
