"""A whole line that corrects an attack after the fact: "wait, Pip had cover, that misses"."""

from intents.language.patterns import Subject
from intents.parsing.parts import MEANT, Clause, Line

HAS_COVER = {
    "CONDITION:in_cover": "cover",
    "CONDITION:in_superior_cover": "superior cover",
    "CONDITION:concealed": "concealment",
}
# What such a line's clauses are taken for when they are read one at a time.
_RETOLD = frozenset({None, "amend", "damage", "idle"})
_EXACT = frozenset({"set_number", "heal", "temp_hp", "amend_interrupt", "amend_area", "rewind"})


def take_hindsight(line: Line, attacks: frozenset[str]) -> None:
    """If it is one, the clauses that retell the attack become a single amendment."""
    spoken = [clause for clause in line.clauses if clause.core]
    if not spoken or "history" not in spoken[0].flags or spoken[-1].ending.startswith("?"):
        return
    if any(one.intent in _EXACT or _attacks_anew(one, attacks) for one in spoken):
        return
    retold = [one for one in spoken if one.intent in _RETOLD | attacks or _is_the_reason(one)]
    pieces = [piece for clause in retold for piece in clause.core]
    flags = {flag for clause in line.clauses for flag in clause.flags & {"corrects", "ruled"}}
    if not Subject([piece.keys for piece in pieces], flags).shows("hindsight"):
        return
    first = retold[0]
    first.core, first.subject, first.verb, first.head = pieces, None, 0, 0
    first.intent, first.mood = "amend", "declared"
    first.flags.add("states")
    line.clauses[:] = [first, *(one for one in spoken if one not in retold)]
    for clause in line.clauses:
        clause.flags -= {"corrects", "overrules", "retracts"}


def _attacks_anew(clause: Clause, attacks: frozenset[str]) -> bool:
    is_past = clause.has("WAS", "HEDGE") or clause.core[0].has("THAT", "it")
    return clause.intent in attacks and clause.mood in MEANT and not is_past


def _is_the_reason(clause: Clause) -> bool:
    """Cover that explains one miss does not last."""
    is_a_bonus = clause.intent == "modifier" and clause.has("SIGNED")
    is_cover = clause.has("COVER", *HAS_COVER)
    return (is_a_bonus or is_cover) and not clause.has("UNTIL")
