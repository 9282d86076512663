"""The sustain line, and what it keeps going."""

import re
from typing import cast

from rules.model.card import Card, Sustain
from rules.model.effects import Afflicted, Clause, Duration, Impose, MakeZone
from rules.model.terms import ActionType
from rules.notation.phrases import require
from rules.notation.sections import Section
from rules.notation.sentences import read_sentences
from rules.notation.voice import Voice

_HEAD = re.compile(r"(?:sustain)? ?(minor|move|standard|free)?(?: action)?[:;,.]?\s*(.*)", re.I)
_PERSISTS = (
    r"(?:(?:the \w+(?: \w+)?|it) (?:persists|continues|remains|lasts)"
    r"|[\w' -]+? sustains? the (?:grab|zone|effect))"
    r"(?: until the end of (?:your|its|[\w' -]+'s) next turn)?"
)
_GOES_ON = re.compile(rf"^{_PERSISTS}(?:\.\s*|, and |$)|, and {_PERSISTS}(?=\.?$)", re.I)
_NEXT_TURN = Duration(until="end of next turn")


def read(section: Section, voice: Voice) -> Sustain:
    found = _HEAD.match(str(section))
    assert found
    action = cast("ActionType", (found[1] or "minor").casefold())
    return Sustain(action=action, then=read_sentences(_GOES_ON.sub("", found[2]), voice))


def kept_up(card: Card) -> Card:
    """A grab that is sustained lapses otherwise. With nothing to lapse, it is never offered."""
    hit, effect = tuple(map(_lapsing, card.hit)), tuple(map(_lapsing, card.effect))
    require(any(map(_can_be_sustained, hit + effect)))
    return card.but(hit=hit, effect=effect)


def _lapsing(clause: Clause) -> Clause:
    match clause:
        case Impose(riders=(Afflicted(condition="grabbed"),), duration=None):
            return clause.but(duration=_NEXT_TURN)
    return clause


def _can_be_sustained(clause: Clause) -> bool:
    is_timed = isinstance(clause, Impose) and clause.duration == _NEXT_TURN
    return is_timed or isinstance(clause, MakeZone)
