"""Clauses that only add to an action: its target, its duration, its dice."""

from itertools import pairwise

from intents.parsing.parts import NOTHING, Clause, tagged

_DICE_TALK = (
    "NUMBER", "ROLL", "ROLLED", "NATURAL", "TOTAL", "DEFENSE", "DAMAGE", "TYPE", "OUTCOME", "AT",
    "TO", "I", "THAT", "BE", "it", "OF", "LEAD", "WITH", "COVER", "HP", "STAT",
    "ORDINAL", "THING", "AND", "WAS",
)  # fmt: skip


def is_detail(clause: Clause) -> bool:
    """Whether it only adds to the action before it: "on the ogre", "save ends"."""
    if clause.matching(clause.verb if "inherits" in clause.flags else 0).shows("detail"):
        return True
    return "third_person" not in clause.flags and clause.matching(clause.verb).shows("detail")


def is_dice_talk(clause: Clause) -> bool:
    if "states" in clause.flags:
        return False
    others = [
        piece
        for before, piece in pairwise([NOTHING, *clause.core])
        # The "quarry" of "+4 quarry".
        if not piece.has(*_DICE_TALK) and not (before.has("SIGNED:+") and not piece.has("CREATURE"))
    ]
    counted = tagged(clause.core, "NUMBER", "ROLL", "OUTCOME:critical") or tagged(
        clause.core, "OUTCOME"
    ) * (len(clause.core) == 1)
    return bool(counted) and not others and not all(piece.has("THING") for piece in counted)
