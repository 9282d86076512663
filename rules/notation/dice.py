"""Dice as cards write them: 2d6+4, 1d20+-5, d8, 1d4 − 1."""

import re

from rules.model.expressions import DiceSum

MOST_DICE = 100
MOST_SIDES = 1000
MOST_BONUS = 9999
LONGEST_DICE_TEXT = 100

_MINUS_SIGNS = str.maketrans(dict.fromkeys("−–—‑‐‒", "-"))
_TERM = r"(?:[0-9]*d[0-9]+|[0-9]+)"
_SUM = re.compile(rf"[+-]?\s*{_TERM}(?:\s*(?:\+\s*-|[+-])\s*{_TERM})*")
_SIGNED_TERM = re.compile(r"([+-]*)(?:([0-9]*)d([0-9]+)|([0-9]+))")


def read_dice(text: str) -> DiceSum | None:
    """The sum, or None if the text is not dice, subtracts dice, or is past the limits."""
    plain = text.translate(_MINUS_SIGNS).casefold().strip()
    if len(plain) > LONGEST_DICE_TEXT or not _SUM.fullmatch(plain):
        return None
    dice: list[tuple[int, int]] = []
    bonus = 0
    for signs, count, sides, flat in _SIGNED_TERM.findall("".join(plain.split())):
        if flat:
            bonus += -int(flat) if "-" in signs else int(flat)
        elif "-" in signs or not 1 <= int(sides) <= MOST_SIDES or int(count or 1) == 0:
            return None
        else:
            dice.append((int(count or 1), int(sides)))
    if sum(count for count, _ in dice) > MOST_DICE or abs(bonus) > MOST_BONUS:
        return None
    return DiceSum(dice=tuple(dice), bonus=bonus)
