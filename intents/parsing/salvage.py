"""Finds an action in a clause whose verb means nothing to us: "Mira answers with Thunderwave"."""

from intents.language.patterns import Subject
from intents.parsing.parts import Clause, piece_at, tagged


def buried_deed(clause: Clause) -> str | None:
    """Naming an action is taken for declaring it, unless the words around it make it a comment."""
    core = clause.core
    if clause.mood not in ("declared", "polite") or clause.matching(clause.verb).shows("comment"):
        return None
    flags = (clause.flags | {"used"}) - {"bare"}
    for index in range(clause.verb, len(core)):
        words = Subject([piece.keys for piece in core[index:]], flags)
        before = piece_at(core, index - 1)
        is_owned = before.has("MY") and core[index].has("HINT", "USAGE", "SHAPE", "BREATH")
        is_owned = is_owned and not core[index].has("BODY", "WEAPON", "PROP")
        if not (words.shows("action word") or is_owned) or not (intent := words.first("deeds")):
            continue
        is_aimed = words.shows("aimed")
        if not is_aimed and clause.matching(clause.verb).shows("description"):
            return None
        is_vague = not core[index].has("POWER", "DEED", "BASIC", "SKILL")
        if is_vague and not is_aimed and tagged(core[clause.verb : index], "GESTURE"):
            return None
        clause.flags.add("buried")
        clause.head = index
        return intent
    return None
