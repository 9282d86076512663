# Whole answers to a question. Fillers around them do not count.

ANSWER:
  yes: >-
    yes, yeah, yep, yup, y, ya, yea, aye, sure, ok, okay, correct, right, all right, please, absolutely, definitely,
    of course, why not, fine, confirm, go ahead, go on, go for it, do it, use it, take it, allow it, i do, i will,
    that is (right|it|correct), sounds (good|right), (hell|oh) (yes|yeah), let us do it, affirmative, exactly, indeed
  no: >-
    no, n, nope, nah, negative, pass, skip, decline, do not, i do not, i will not, not (now|yet|this time), no (thanks|thank you|way),
    (save|hold|keep) it, i will (save|hold|keep) it, wrong, that is (wrong|not it), let it (go|through|hit|lapse)
  always: always, every time, yes always, always use it, automatically
  never: never, no never, stop asking, do not ask again, never ask [again], never again
  none: none, nobody, no one, neither, none of (them|those|these)
  all: all, everyone, everybody, all of (them|those|these), them all, the lot
  both: both, both of (them|those|these), them both
  last: last, the last [one], the latter
  roll: roll, roll (it|them), roll (it|them|that) for me, roll for me, you roll [it|them], auto, random
CANCEL: >-
  cancel, never mind, forget it, forget that, scratch that, abort, stop, drop it, none, none of (them|those|these), neither,
  back out, cancel (that|it), take (it|that) back, i take (it|that) back, nothing, go back, [i] changed my mind
