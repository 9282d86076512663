"""The part that a clause plays in its line: talk, a detail of another, or a kind of action.

The patterns give each clause one role. `recast` tries the line with others.
"""

from collections.abc import Sequence
from dataclasses import replace

from spacy.language import Language
from spacy.tokens import Doc

from intents.gathering.declarations import gather
from intents.gathering.fragments import is_detail, is_dice_talk
from intents.language.patterns import Subject
from intents.parsing.parts import MEANT, Clause, Line, Piece, line_of, tagged
from intents.parsing.purposes import STUNTS, USES

Roles = tuple[str, ...]  # one for each clause

TALK, DETAIL, DICE = "talk", "detail", "dice"
INERT = frozenset({TALK, DETAIL, DICE})
RULINGS = frozenset({
    "damage", "heal", "temp_hp", "condition", "ongoing", "end_condition", "modifier", "spawn",
    "remove", "place", "rest",
})  # fmt: skip
# Any other intent is found by its patterns or not at all.
OPEN = RULINGS | INERT | frozenset({
    "use", "move", "charge", "grab", "bull_rush", "coup_de_grace", "aid", "mark",
    "stand", "drop_prone", "escape", "take_cover", "flee", "second_wind", "total_defense",
    "action_point", "save", "delay", "end_turn", "spend_surge", "ready", "sustain", "move_zone",
    "position", "check", "stunt",
})  # fmt: skip

# These may be said in words that no list has.
_SIMPLE = frozenset({
    "move", "charge", "grab", "bull_rush", "aid", "mark", "total_defense", "save", "end_turn",
    "second_wind", "take_cover",
})  # fmt: skip


@Language.component("roles")
def roles(doc: Doc) -> Doc:
    has_action = False
    line = line_of(doc)
    for clause in line.clauses:
        clause.topic = _topic(clause, line)
        if clause.core and has_action and is_dice_talk(clause):
            clause.role, clause.intent = DICE, None
        else:
            clause.role = _role_of(clause)
        has_action = has_action or clause.role not in INERT
    return doc


def _topic(clause: Clause, line: Line) -> Piece | None:
    """Whom a clause that names nobody is about: "the beam lands on Pip, 9 damage"."""
    if not clause.core or tagged(clause.core, "CREATURE"):
        return None
    named = tagged(line.pieces, "NAMED")
    earlier = [piece for piece in named if piece.start < clause.core[0].start]
    return next(iter(earlier[-1:] or named), None)


def _role_of(clause: Clause) -> str:
    if not clause.core:
        return TALK
    if clause.mood not in MEANT or clause.intent == "idle":
        return TALK
    if clause.intent is None:
        return DETAIL if is_detail(clause) else TALK
    is_removal = clause.intent == "decree" and clause.has("FATE:remove")
    return "remove" if is_removal else role_for(clause.intent)


def role_for(intent: str) -> str:
    if intent in USES:
        return "use"
    return "stunt" if intent in STUNTS else intent


def is_settled(clause: Clause, role: str) -> bool:
    return not clause.core or role == DICE or role not in OPEN


def can_play(clause: Clause, role: str) -> bool:
    """Whether it has the parts that the role needs, such as a number for damage."""
    if role in INERT:
        return role != DICE
    if "reported" in clause.flags or clause.matching().shows("flavour"):
        return False
    if role not in RULINGS and clause.verb >= len(clause.core):
        return False
    if role not in RULINGS and clause.matching().shows("no deed"):
        return False
    pieces = [*clause.core, *filter(None, (clause.subject, clause.topic))]
    pieces = pieces if role in RULINGS else clause.core
    words = Subject([piece.keys for piece in pieces], clause.flags)
    return words.has_parts_for(role) or (role in _SIMPLE and words.shows("unknown deed"))


def recast(line: Line, roles: Roles) -> Line:
    """A copy of the line, gathered with its clauses in these roles."""
    clauses = [_cast(clause, role) for clause, role in zip(line.clauses, roles, strict=True)]
    copy = replace(line, clauses=clauses, declared=[], unread=[])
    gather(copy)
    return copy


def _cast(clause: Clause, role: str) -> Clause:
    copy = replace(
        clause,
        core=list(clause.core),
        flags=set(clause.flags),
        details=list(clause.details),
        dice=[],
        fallback=[],
    )
    if role == clause.role:
        return copy
    copy.role = role
    copy.flags.discard("states")
    if role == TALK:
        copy.intent, copy.mood = None, "aside"
    elif role == DETAIL:
        copy.intent, copy.mood = None, "declared"
    else:
        if clause.intent is None or role_for(clause.intent) != role:
            copy.intent = _intent_for(clause, role)
        copy.mood = "polite" if clause.mood in ("polite", "question") else "declared"
        if role in RULINGS:
            copy.flags.add("states")
            copy.details += [clause.topic] if clause.topic and not clause.subject else []
    return copy


def _intent_for(clause: Clause, role: str) -> str:
    if role == "use":
        return "described" if clause.matching(clause.verb).shows("power words") else "attack"
    return "stunt_on_thing" if role == "stunt" else role


def roles_of(clauses: Sequence[Clause]) -> Roles:
    return tuple(clause.role for clause in clauses)
