"""Traits: what is always true of a creature."""

import re
from collections.abc import Callable
from typing import Any

from rules.model.card import Knack
from rules.model.effects import USER, Impose, Regeneration, Watch
from rules.notation.assembly import Told
from rules.notation.sentences import read_sentence, sentences_of
from rules.notation.voice import TRIGGERING, Cast, Voice
from rules.notation.words import SELF, Owner

_OWN = r"(?:your|its|his|her|(?:the )?[\w' -]+'s)"
_A_TURN = (
    r"(?:a second|another|an extra|an additional|a full|a) (?:full )?turn(?: (?:each|every) round)?"
)
_COUNT = (
    rf"(?:on|at) (?:an )?initiative (?:count )?(?:of )?"
    rf"(?:(?P<plus>\d\d?) \+ {_OWN} initiative(?: check)?"
    rf"|{_OWN} initiative (?P<signed>[+-] ?\d\d?))"
    rf"|(?:on|at) {_OWN} initiative(?: count| check)? (?P<offset>(?:[+-] ?|plus |minus )\d\d?)"
)
_CHANGES_THE_RULE = re.compile(r"\b(?:instead|immune|unless|except|only|cannot use this)\b", re.I)


def _offset(found: re.Match[str]) -> dict[str, Any]:
    written = found["plus"] or found["signed"] or found["offset"]
    number = written.casefold().replace("plus", "+").replace("minus", "-").replace(" ", "")
    return {"extra_turn": True, "extra_turn_offset": int(number)}


def _regeneration(found: re.Match[str]) -> dict[str, Any]:
    return {"riders": (Regeneration(amount=int(found[1])),)}


_SET_PHRASES: tuple[tuple[str, Callable[[re.Match[str]], dict[str, Any]]], ...] = (
    (rf"{SELF} (?:takes?|gets?|gains?) {_A_TURN},? (?:{_COUNT})", _offset),
    (rf"(?:{_COUNT}), {SELF} (?:takes?|gets?|gains?) {_A_TURN}", _offset),
    (
        rf"{SELF} (?:(?:rolls? initiative twice|makes? two initiative (?:checks|rolls))"
        r"(?:,? and (?:takes?|gets?|acts?)(?: a(?: full)? turn)? (?:on|at|for) (?:each|both)"
        r"(?: initiative)?(?: results?| counts?| checks?)?)?"
        rf"|acts? twice (?:each|a|per) round|takes? (?:two turns (?:each|a|per) round|{_A_TURN}))",
        lambda _: {"extra_turn": True},
    ),
    (
        rf"(?:{SELF}|{_OWN} attacks) (?:can )?scores? (?:a )?critical hits? on (?:a )?"
        r"(?:(?:natural )?rolls? of |natural )?(1[5-9])(?: ?- ?20| or 20| or higher| to 20)",
        lambda found: {"crit_from": int(found[1])},
    ),
    (
        rf"{SELF} (?:has threatening reach|can make opportunity attacks against (?:all |any )?"
        rf"(?:enemies|enemy) within (?:{_OWN} reach(?: \(\d squares\))?|\d squares(?: of \w+)?))",
        lambda _: {"threatening_reach": True},
    ),
    (
        rf"{SELF} regains? (\d{{1,3}}) hit points whenever \w+ starts? \w+ turn and ha(?:s|ve) "
        r"at least 1 hit point",
        _regeneration,
    ),
    (
        rf"{SELF} can use (?:{_OWN} )?second wind as a (minor|move|free) action"
        r"(?:,? (?:instead of|rather than) (?:as )?a standard action)?",
        lambda found: {"second_wind": found[1].casefold()},
    ),
    (r"regeneration (\d{1,3})", _regeneration),
)


def read_knack(text: str, owner: Owner | None) -> Knack:
    knack = Knack()
    sentences = sentences_of(text)
    for at, sentence in enumerate(sentences):
        changes = _set_phrase(sentence.rstrip(". ")) or _riders(sentence, owner)
        if changes is None:
            rest = " ".join(sentences[at:])
            return (
                Knack(manual=(text,))
                if _CHANGES_THE_RULE.search(rest)
                else knack.but(manual=(rest,))
            )
        riders = knack.riders + changes.pop("riders", ())
        knack = knack.but(riders=riders, **changes)
    return knack


def _set_phrase(sentence: str) -> dict[str, Any] | None:
    for pattern, changes in _SET_PHRASES:
        if found := re.fullmatch(pattern, sentence, re.I):
            return changes(found)
    return None


def _riders(sentence: str, owner: Owner | None) -> dict[str, Any] | None:
    voice = Voice(owner, target=TRIGGERING, it=USER, standing=True)
    told, rest = read_sentence(sentence, Told(cast=Cast()), voice)
    imposed = [clause for clause in told.clauses if isinstance(clause, Impose)]
    if (
        rest
        or not imposed
        or any(one.who != USER or one.duration or one.only_if for one in imposed)
    ):
        return None
    riders = [rider for one in imposed for rider in one.riders]
    if any(getattr(rider, "condition", "insubstantial") != "insubstantial" for rider in riders):
        return None  # the only condition that the rules look for among traits
    return {"riders": tuple(r.but(text=sentence) if isinstance(r, Watch) else r for r in riders)}
