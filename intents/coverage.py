"""Checks a reading against the line: whatever was declared must show in the actions."""

from collections.abc import Iterator

from intents.parsing.parts import Clause, Line, Piece, piece_at
from rules.model.actions import Action, Actions

_NAME_FIELDS = ("targets", "others", "to", "away_from", "fallback", "catches", "watching")
_PLAIN_DEEDS = ("second_wind", "total_defense", "action_point", "coup_de_grace", "drop_prone")


def unexplained(actions: Actions, line: Line) -> list[Clause]:
    """The declared clauses that name a power, an action or a place which the reading lacks."""
    shown = set(_contents(actions))
    if shown & {"improvise", "remind", "ready"}:
        return []
    return [
        clause
        for clause in line.declared
        if "states" not in clause.flags
        and any(_is_missing(clause.said, index, shown) for index in range(len(clause.said)))
    ]


def is_explained(clause: Clause, actions: Actions) -> bool:
    """Whether an unread clause only tells the story of what the actions do to its creatures."""
    named = [piece for piece in clause.predicate if piece.has("NAMED")]
    if not named or clause.has("PROP", "POWER", "DEED", "PLACE", "USAGE"):
        return False
    shown = set(_contents(actions))
    has_power = "use" in shown or "charge" in shown
    return has_power and all(not shown.isdisjoint(_names(piece)) for piece in named)


def _contents(actions: Actions) -> Iterator[str]:
    for action in actions:
        yield from _content(action)


def _content(action: Action) -> Iterator[str]:
    yield action.do
    for field in ("power", "how", "actor"):
        yield getattr(action, field, None) or ""
    for field in _NAME_FIELDS:
        value = getattr(action, field, ())
        yield from value if isinstance(value, tuple) else ()
    if getattr(action, "band", None) is not None or getattr(action, "shove_band", None):
        yield "band"


def _names(piece: Piece) -> list[str]:
    return [name for reference in piece.references for name in reference.names]


def _is_missing(said: list[Piece], index: int, shown: set[str]) -> bool:
    piece, before = said[index], piece_at(said, index - 1)
    if before.has("NOT", "NO", "FROM", "OF"):
        return False
    if piece.has("POWER") and not piece.has("WEAPON", "ATTACK", "BASIC", "MOVE", "HEAL"):
        return shown.isdisjoint(piece.powers)
    if (deed := piece.tags.get("DEED")) in _PLAIN_DEEDS:
        return deed not in shown
    return piece.has("CHARGE") and piece.form != "past" and "charge" not in shown
