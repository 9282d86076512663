"""The lines at the head of a card: range, target and attack."""

import re
from collections.abc import Iterator

from rules.model.card import Targeting
from rules.model.effects import AttackLine
from rules.model.expressions import ANY_NUMBER, AREA_SHAPES, IT, USER, Reach, Related, Who
from rules.notation.context import Context
from rules.notation.drafts import Party, Several, require
from rules.notation.meanings import read
from rules.notation.words import Owner, tidy

AS_NAMED = "as named"  # a target line that leaves it all to the player
LONGEST_HEAD = 24  # words

_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4}


def read_reaches(text: str) -> tuple[Reach, ...] | None:
    """ "Melee 1 or ranged 10" is two. None if the text is no range."""
    return read("range_line", tidy(text).strip(" .;"), Context(Owner()))


def leading_reach(text: str) -> Reach | None:
    """The range that the text starts with, before a remark: "close burst 2 (5 if bloodied)"."""
    if not re.match(r"\W*(?:melee|reach|range|close|area|burst|blast|wall|personal|self|touch)", text, re.I):
        return None
    reaches = (read("reach", start, Context(Owner())) for start, _ in _starts(tidy(text), 7))
    return next(filter(None, reaches), None)


def read_attack(text: str, context: Context | None = None) -> tuple[AttackLine | None, str]:
    """The attack roll, and the words of the line that follow it."""
    for start, rest in _starts(tidy(text), LONGEST_HEAD):
        if attack := read("attack_line", start, context or Context(Owner())):
            return attack, rest.lstrip(" .,;")
    return None, text


def _starts(text: str, most: int) -> Iterator[tuple[str, str]]:
    """The text cut in two after each of its first words, the last cut first."""
    ends = [word.end() for word in re.finditer(r"\w+\)?", text[: most * 30])][:most]
    return ((text[:end], text[end:]) for end in reversed(ends))


def usual_targeting(reach: Reach) -> Targeting:
    return Targeting(most=None if reach.shape in AREA_SHAPES else 1)


def targeting_of(who: Who, reach: Reach) -> Targeting:
    if who == USER:
        require(reach.shape == "personal")
        return Targeting(side="ally", or_user=True)
    if isinstance(who, Party):
        return Targeting(side=who.side, triggering=True)
    require(who.role in ("one", "each") and not (who.other or who.nearest or who.around[1:]))
    require(not isinstance(who, Several))
    tests = who.only_if
    if who.within is not None:
        centre = (*who.around, USER)[0]
        tests += (Related(who=IT, how="within", other=centre, squares=who.within),)
    is_area = reach.shape in AREA_SHAPES
    most = who.most if who.role == "one" else None if is_area else ANY_NUMBER if who.within else 1
    return Targeting(side=who.side, most=most, or_user=who.or_user, only_if=tests)


def guess_targeting(text: str, reach: Reach) -> Targeting:
    """The plain part of a target line that is shown to the DM for the rest."""
    words = re.findall(r"\w+", text.casefold())
    enemy, ally = {"enemy", "enemies"} & {*words}, {"ally", "allies"} & {*words}
    side = "enemy" if enemy and not ally else "ally" if ally and not enemy else "creature"
    usual = usual_targeting(reach)
    most = max((_NUMBERS.get(word, 0) for word in words[:4]), default=0) or usual.most
    return usual.but(side=side, most=most, or_user=words[:1] == ["you"], triggering="triggering" in words)
