"""Looks over all that a line declares, for clauses that may only be talk."""

from intents.parsing.descriptions import fitting
from intents.parsing.parts import Clause, Line
from intents.parsing.purposes import USES

_STANDARD = frozenset(
    {"charge", "grab", "bull_rush", "coup_de_grace", "second_wind", "total_defense"}
)
_EVERYDAY = frozenset(
    {"attack", "move", "stand", "save", "check", "flee", "delay", "escape", "guess"}
)


def weigh(line: Line) -> None:
    """Drops what is plainly talk, and marks as shaky what might be."""
    chatter = [clause for clause in line.clauses if _is_chatter(clause, line)]
    loose = [clause for clause in line.declared if _is_loose(clause)]
    for clause in loose:
        is_apart = any(other.sentence != clause.sentence for other in chatter)
        is_cheer = clause.ending == "!" and clause.has("CREATURE") and not line.focus
        is_afterthought = (
            len(loose) < len(line.declared) and clause.opener == "STOP" and bool(chatter)
        )
        if (clause.intent in _EVERYDAY and (
            is_cheer or is_afterthought or (is_apart and len(chatter) > 1)
        )) or _is_spoken_of(clause, chatter):
            line.declared.remove(clause)
    for clause in line.declared[:]:
        if (
            clause.ending.startswith("--")
            and clause.core[-1].has("HINT")
            and clause is line.declared[-1]
        ):
            line.declared.remove(clause)  # broken off in the middle of a name
            line.unread.append(clause)
    _doubt_second_attacks(line)


def _is_chatter(clause: Clause, line: Line) -> bool:
    return (
        len(clause.core) > 1
        and clause not in line.declared
        and not (clause.intent and clause.mood == "declared")
        and not clause.has("NUMBER", "ROLL")
    )


def _is_loose(clause: Clause) -> bool:
    """With nobody to do it and nobody named to do it to."""
    is_tied = clause.flags & {"labelled", "states", "corrects"} or clause.has(
        "NAMED", "PLACE", "WEAPON", "BASIC"
    )
    return "bare" in clause.flags and not is_tied


def _is_spoken_of(clause: Clause, chatter: list[Clause]) -> bool:
    """ "Oh, my Hex! I forgot my Hex." """
    powers = {name for piece in clause.core if piece.has("POWER") for name in piece.powers}
    return any(
        other.mood in ("negated", "memory")
        and other.sentence > clause.sentence
        and powers & set(piece.powers)
        for other in chatter
        for piece in other.core
    )


def _doubt_second_attacks(line: Line) -> None:
    """A turn has one standard action. Of two with no action point, a vague one may be flavour."""
    if any(
        clause.intent == "action_point" or clause.has("AGAIN", "TIMES") for clause in line.declared
    ):
        return
    standard = [
        (clause, firm) for clause in line.declared if (firm := _standard(clause, line)) is not None
    ]
    for clause, is_firm in standard:
        rivals = [
            other for other, _ in standard if other is not clause and other.actor == clause.actor
        ]
        is_squad = clause.subject is not None and clause.subject.has("PLURAL", "COUNTED")
        # Joined by "and" or "then", both are meant, and the rules refuse the second.
        later = [other for other in rivals if other.pieces[0].start > clause.pieces[0].start]
        is_superseded = any(
            other.opener in ("STOP", "COMMA", "CUT", "DASH", "RUN_ON")
            and "labelled" not in other.flags
            for other in later
        )
        if (
            rivals
            and (is_superseded or not is_firm)
            and not is_squad
            and "labelled" not in clause.flags
        ):
            clause.shaky = True


def _standard(clause: Clause, line: Line) -> bool | None:
    """Whether a standard action is named outright; None if it is no standard action."""
    if clause.intent in _STANDARD:
        return True
    if clause.intent not in USES or clause.actor is None:
        return None
    fit = fitting(clause, clause.actor, line)
    if not fit.profiles or any(profile.power.action != "standard" for profile in fit.profiles):
        return None
    return fit.by == "name" or clause.has("NAMED")
