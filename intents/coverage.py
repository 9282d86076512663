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
    overheard = [clause for clause in line.clauses if _is_left_out(clause, line, shown)]
    return overheard + [
        clause
        for clause in line.declared
        if "states" not in clause.flags
        and any(_is_missing(clause.said, index, shown) for index in range(len(clause.said)))
    ]


def _is_left_out(clause: Clause, line: Line, shown: set[str]) -> bool:
    """A side remark that goes somewhere or leaves the fight: "...once I've backed onto the bridge"."""
    if (
        clause in line.declared
        or clause.mood not in ("aside", "declared", "memory")
        or (clause.intent
        and clause.mood == "declared")
    ):
        return False
    goes = any(
        p.has("PLACE") and piece_at(clause.core, i - 1).has("to", "on_to", "into")
        for i, p in enumerate(clause.core)
    )
    is_actor = (
        "first_person" in clause.flags or ("third_person" in clause.flags and clause.actor in shown)
    )
    return is_actor and (
        (goes and "band" not in shown) or (clause.has("DEED:flee") and "flee" not in shown)
    )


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
    if (
        piece.has("NAMED")
        and piece.has("ENEMY")
        and before.has("AT", "TO", "FROM")
        and not piece_at(said, index + 1).has("'s")
    ):
        return (
            shown.isdisjoint(_names(piece))
            and not shown
            & {"band", "take_cover", "check", "escape", "flee", "delay", "position", "mark", "save"}
            and not piece.has("PLURAL")
        )
    if (deed := piece.tags.get("DEED")) in _PLAIN_DEEDS:
        return deed not in shown
    return piece.has("CHARGE") and piece.form != "past" and "charge" not in shown
