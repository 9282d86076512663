"""Clauses that belong to another: the trigger of a readied action, the prose around a post."""

from intents.parsing.parts import MEANT, Clause, piece_at, tagged
from intents.parsing.purposes import USES

_READIABLE = USES | {"charge", "move", "grab", "bull_rush", "second_wind", "total_defense", "check"}


def with_readied(clauses: list[Clause]) -> list[Clause]:
    """A readied action takes the trigger and the action that stand around it."""
    ready = next((c for c in clauses if c.intent == "ready" and c.mood in MEANT), None)
    if ready is None:
        return clauses
    at = clauses.index(ready)
    around = [
        c for c in clauses if c is not ready and c.core and 0 <= c.sentence - ready.sentence <= 1
    ]
    ready.trigger = next((c for c in around if c.core[0].has("IF", "WHEN")), None)
    later = [c for c in around if clauses.index(c) > at]
    if not tagged(
        ready.core[ready.head + 1 :], "POWER", "ATTACK", "HINT", "BASIC", "CHARGE", "USAGE", "MOVE"
    ):
        own = (
            c
            for c in later
            if c.intent in _READIABLE and c is not ready.trigger and c.actor == ready.actor
        )
        ready.inner = next(own, None)
    if ready.inner is None and ready.has("hold_it_until", "hold_it_for_when"):
        ready.inner = next((c for c in reversed(clauses[:at]) if c.intent in USES), None)
    taken = [c for c in later if c.sentence == ready.sentence and c.intent != "end_turn"]
    return [
        c for c in clauses if c not in taken and c is not ready.inner and c is not ready.trigger
    ]


def without_narration(clauses: list[Clause]) -> list[Clause]:
    """In a post that lists its actions under labels, the prose around them only tells the story."""
    labelled = [c for c in clauses if "labelled" in c.flags and c.intent and c.mood == "declared"]
    if not labelled:
        return clauses
    listed = {clause.sentence for clause in labelled}

    def is_story(clause: Clause) -> bool:
        vague = clause.intent is None or not piece_at(clause.core, clause.head).has("POWER")
        return (
            clause.sentence < min(listed)
            and vague
            and "third_person" in clause.flags
            and "introduced" not in clause.flags
        )

    return [clause for clause in clauses if not is_story(clause)]
