# What is said to a question, and of real dice.

# Whole answers. Fillers around them do not count.
ANSWER:
  yes: >-
    yes, yeah, yep, yup, y, ya, yea, aye, sure, ok, okay, k, correct, right, all right, please, absolutely, definitely,
    of course, why not, fine, confirm, go ahead, go on, go for it, do it, use it, take it, allow it, i do, i will,
    that is (right|it|correct|the one), sounds (good|right), (hell|oh) (yes|yeah), let us do it, affirmative, exactly,
    indeed, duh, obviously, obv, obvs, ofc, yeh, ye, yah, yas, yess, yesss, uh huh, mhm, totally, naturally, certainly, you bet,
    for sure, sure thing, damn (right|straight), (he|she|it|they) (does|do|will|did), might as well, i guess [so],
    i (think|suppose) so, bingo, spot on, (do|try) it anyway, try [it] [anyway], risk it, go, let us go, that works, true,
    (burn|pop|spend) it, i will (allow|take|use|risk) it
  no: >-
    no, n, nope, nah, naw, nay, negative, pass, skip, decline, do not, i do not, i will not, not (now|yet|this time|this one|really|worth it),
    no (thanks|thank you|way|need), (save|saving|hold|holding|keep|keeping) it [for later], i (will|am) (save|saving|hold|keep|keeping) it [for later],
    wrong, that is (wrong|not it), let it (go|through|hit|lapse|slide|drop), hell no, (he|she|it|they) (does|do|will) not, i am good,
    (better|rather|guess|absolutely|definitely|of course) not, i would rather not, do not bother, i will pass, skip it, leave it, nuh uh,
    i do not think so, maybe later, no point, id rather not, (wait|no|hmm|uh|ah|ugh) no, no sorry
  always: always, every time, yes always, always use it, automatically, [yes] [and] every time from now on, always yes
  never: never, no never, [no] [and] stop asking [me], do not ask [me] again, never ask [me] [again], never again, quit asking [me]
  none: none, nobody, no one, neither, none of (them|those|these)
  all: all, everyone, everybody, all of (them|those|these), them all, the lot
  both: both, both of (them|those|these), them both
  last: last, [the] (last|bottom) [one], the latter
  any: >-
    any, any (one|of them|of those), anyone, either, either (one|of them|way), whichever, whoever, whatever, whichever one,
    (any|either|whichever) [one] (is fine|will do|works), [i] do not (care|mind) [which], [it] does not matter [which], no preference, idc,
    who cares, you (pick|choose|decide), [just] pick one, surprise me, up to you, your (call|choice), dealer 's choice, [at] random,
    (they are|it is) all the same, [the] top [one], the former, [the] default, (flip|toss) a coin, roll for it
  # These are options' own labels.
  the die: >-
    [on] [the] (die|dice), (both|all) [are] [on] [the] (die|dice), nat, natural, naturals, raw, unmodified, [the] d 20, the [raw] (roll|rolls) [only],
    (before|without|no) [the|my] (bonus|bonuses|mod|mods|modifier|modifiers), add [the|my] (bonus|bonuses|mod|mods|modifier|modifiers), what i rolled
  the total: >-
    [in|the] (total|totals), (both|all) [are] [in|the] (total|totals), all together, altogether, all in, modified, dirty, [i] [already] added [it|everything|them] [already],
    (with|after|including) [the|my] (bonus|bonuses|mod|mods|modifier|modifiers|everything), (bonus|bonuses) included
  it just works: "[just] let it work, it [just] works, [just] let (him|her|them) (have|do) it, no roll [needed], auto success, rule of cool"
  I will rule it myself: i will (handle|rule|do|decide|sort) (it|that|this) [myself], by hand, leave it to me, myself, manually
  roll it: let (him|her|them) roll [it], make (him|her|them) roll [it], (make|roll) (a|the) check, as suggested
  roll: >-
    roll, roll (it|them), roll (it|them|that) for me, roll for me, you roll [it|them] [for me], auto, you do it,
    (can|could) you roll [it|them|that] [for me], roll it yourself
CANCEL: >-
  cancel, never mind, forget it, forget that, scratch that, abort, stop, drop it, none, none of (them|those|these), neither,
  back out, cancel (that|it), take (it|that) back, i take (it|that) back, nothing, go back, [i] changed my mind

# Said around an answer, and no part of it.
AROUND: >-
  i (said|say|meant|mean|want|choose|pick|think|guess|told you), i just (said|told you) [so|that], (like|as) i said, i will (take|go with|go for|have|do|say),
  (go|going) (with|for), let us (do|say|go with|go for|take|have), give me, gimme, make it, it (is|was), that (is|was), they (are|were), those (are|were),
  option, choice, pick, choose, then, again, probably, maybe, for me, will do, is (fine|good|right), works, duh, please, that would be,
  [that is] what i call, i call (it|that), it is called, i am talking about, that 's, it 's
# Holds a yes, and is none.
ENDS_THE_TURN: that is (it|all) (for|from) (me|now|him|her|them)
# Nobody who says this has answered yet.
UNDECIDED: >-
  no (idea|clue), not sure, i do not know, hang on, hold on, (one|1|a|two|2) (sec|second|secs|moment|minute|min), let me (think|check|see|look),
  still thinking, brb, afk
# A declaration with one of these takes the place of the one that waits.
INSTEAD: no, nah, nope, actually, instead, rather, i (mean|meant), wait, scratch that, never mind, forget (it|that), changed my mind, sorry, oops
ALSO: as well, too, also
# The line is for the speaker's next turn, whoever is up now.
MY_TURN: when my turn comes, when it is my turn, when i am up, on my turn
# Of a power that is offered, this is a no.
RESERVE: (save|saving|keep|keeping|hold|holding) (it|that) (for|until)
DENIAL: not, never, no point
# These only start a sentence, so with more words after them they are no yes.
OPENER: ok, okay, k, right, all right, fine, please, go, obviously, totally, naturally, i do, i will, i guess, true, try, ya, ye
# These are answers even when more words follow with no comma.
OUTCRY: yes, yeah, yep, yup, duh, (hell|oh) (yes|yeah), hell no, nope, nah, naw
# Where a line may be cut into an answer and the rest, and what the rest then is.
LINK:
  reason: because, since, so, seeing as
  proviso: but, though, although
  sequel: then, and, and then, after that
  correction: no wait, wait no, wait, actually, i mean, sorry, make that, scratch that
  subject: i, he, she, they, we
  remark: (it|that|he|she) (is|'s|was), they are, its

# Single words that link dice to what they show, or a sum to its result.
CAME_UP: is, was, are, were, 's, came, comes, up, out, says, shows, showed, gave, gives, me, rolled, got, a, an, landed, =, :, ->, →, >
OF_A_ROLL: uhh, uhhh, umm, ummm, said, say, die, dice, before, after, with, without, add, bonus, bonuses, mod, mods, modifier, healing, save
ON_THE: on, from, off, the, my, a
MAKES: =, is, 's, equals, makes, gives, so, that, it, comes, to, for, a, total, of, :, ->, →
# The number is what the dice show, and the bonus has yet to be added.
NO_BONUS_YET: >-
  on the (die|dice), nat, natural, raw, unmodified, (just|only) the (die|dice), (before|without) [the|my] (bonus|bonuses|mod|mods|modifier|modifiers),
  (plus|add) [the|my] (bonus|bonuses|mod|mods|modifier|modifiers|whatever|stuff), no (bonus|bonuses|mods) [yet]
BONUS_INCLUDED: >-
  [in] total, all together, altogether, all in, in all, modified, dirty, (with|after|including) [the|my] (bonus|bonuses|mod|mods|modifier|modifiers|everything),
  [i] already added [it], bonus included
