"""Questions about the fight. They change nothing, so an open word never holds one up."""

from intents.grounding.candidates import Context
from intents.grounding.creatures import Seeker
from intents.grounding.handlers import candidates_for
from intents.grounding.uses import mark_sides
from intents.language.patterns import Subject
from intents.parsing.parts import Clause, Line, Piece, Term, piece_at, tagged
from intents.parsing.purposes import USES
from intents.parsing.repertoire import repertoire
from rules.model.actions import Actions, Query
from rules.model.base import Names

_WEIGHABLE = USES | {"charge", "move", "grab", "bull_rush", "escape", "move_zone"}
_ABOUT_ME = frozenset({"health", "defenses", "conditions", "surges", "powers", "status"})
# An answer on these is only worth giving when it is plain whom the question is about.
_NEEDS_SOMEBODY = frozenset(
    {"health", "defenses", "conditions", "distance", "adjacent", "reach", "charge"}
)


def query_in(line: Line) -> Query | None:
    for clause in line.clauses:
        if not clause.core or clause.mood == "supposed":
            continue
        words = Subject([piece.keys for piece in clause.core], clause.flags)
        is_lookup = clause.mood == "declared" and "alone" in clause.flags and words.shows("lookup")
        if (
            (clause.mood in ("question", "polite") or is_lookup)
            and (topic := words.first("questions"))
            and (query := _query(topic, clause, Context(line), is_lookup=is_lookup))
        ):
            return query
    return None


def _query(topic: Term, clause: Clause, context: Context, *, is_lookup: bool) -> Query | None:
    creatures = [
        p
        for p in tagged(clause.core, "CREATURE")
        if not p.has("YOU", "WE") and (topic != "why" or p.has("NAMED"))
    ]
    others = [piece for piece in creatures if not piece.has("CREATURE:self")]
    is_mine = bool(tagged(clause.core, "CREATURE:self", "my", "ASK"))
    powers = [
        name
        for piece in tagged(clause.core, "POWER", "OTHERS_POWER") or tagged(clause.core, "HINT")
        for name in piece.powers
    ]
    if topic in _NEEDS_SOMEBODY and not (
        creatures
        or is_mine
        or is_lookup
        or tagged(clause.core, "who", "which", "SQUARES", "TOPIC:reach")
        or clause.core[0].words[0].text == "which"
    ):
        return None
    actor = clause.speaker
    named = [_names(piece, clause, context) for piece in others]
    after_first = piece_at(clause.core, clause.core.index(others[0]) + 1) if others else None
    is_doer = (
        after_first
        and not is_mine
        and after_first.has("'s", "TOPIC", "ATTACK", "CHARGE", "MOVE", "do")
    )
    if topic in ("reach", "charge", "odds", "actions") and is_doer and len(named[0]) == 1:
        actor, named = named[0][0], named[1:]
    if topic == "distance" and named and actor and len(named[0]) > 1:
        named[0] = tuple(name for name in named[0] if name != actor)
    targets = named[0] if named else (actor,) if actor and is_mine and topic in _ABOUT_ME else ()
    return Query(
        actor=actor,
        topic=topic,
        targets=targets,
        others=named[1] if named[1:] else (),
        power=powers[0] if powers else None,
        about=_supposed(clause, context) if topic == "odds" else (),
    )


def _names(piece: Piece, clause: Clause, context: Context) -> Names:
    if clause.speaker is None:
        return piece.references[0].names
    if piece.has("everyone", "everybody"):
        return tuple(name for name in context.line.roster.names if context.fight.is_present(name))
    found = Seeker(context, clause, clause.speaker).find(piece)
    if len(found) > 1 and not piece.has("NAMED"):
        return ()
    return tuple(dict.fromkeys(name for option in found for name in option.value))


def _supposed(asked: Clause, context: Context) -> Actions:
    """The actions after an "if", or the power that the question itself names."""
    clauses = [c for c in context.line.clauses if c.mood == "supposed" and c.intent in _WEIGHABLE]
    if not clauses and tagged(asked.core, "POWER", "HINT", "CHARGE", "PLACE"):
        asked.intent = (
            "charge" if asked.has("CHARGE") else "power" if asked.has("POWER", "HINT") else "move"
        )
        asked.subject, asked.verb, asked.head = None, 0, 0
        clauses = [asked]
    for clause in clauses:
        _hand_to_owner(clause, context.line)
        found = candidates_for(clause, context)
        if found:
            context = context.after(min(found, key=lambda candidate: candidate.cost).value)
    return context.actions


def _hand_to_owner(clause: Clause, line: Line) -> None:
    """A player may wonder about her own power while it is somebody else's turn."""
    if tagged(clause.core, "POWER", "HINT") or (clause.subject and not clause.subject.has("I")):
        return
    for piece in tagged(clause.core, "OTHERS_POWER", "ZONE", "PLAIN"):
        owned = [
            (sheet.name, profile.name)
            for sheet in line.roster.sheets.values()
            for profile in repertoire(sheet, line.scene.referee)
            if sheet.side == "party"
            and (profile.name in piece.powers or profile.answers_to(piece.text))
        ]
        if len(owned) == 1:
            clause.actor, clause.intent, clause.subject = owned[0][0], "power", None
            piece.powers = (owned[0][1],)
            piece.mark("POWER")
            mark_sides(clause, clause.actor, line)
            return
