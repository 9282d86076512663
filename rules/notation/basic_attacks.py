"""Cards that are a basic attack with a twist: "You make a ranged basic attack, ignoring cover".

Unlike any other sentence, this one runs though its end is unread: such a power is an attack or it
is nothing. The DM is then shown the whole text.
"""

import re
from collections.abc import Callable
from typing import Any

from rules.model.effects import USER, Clauses, FurtherAttack, Manual
from rules.notation.words import SELF

_OPENING = re.compile(
    rf"(?:{SELF} )?makes? (?:an?|one) (?:(?:melee|ranged|melee or ranged) )?basic attack\b", re.I
)
# With one of these, the sentence may not make just that one attack, there and then.
_IN_DOUBT = re.compile(
    r"\b(?:if|when\w*|while|unless|until|instead|in place of|or|each|all|every|twice|again"
    r"|ally|allies|before|after|during|next|as an?|for you)\b",
    re.I,
)
_SCREEN = r"(?:partial )?(?:cover|concealment)"
_PENALTY = r"(?:(?:the|any) penalt(?:y|ies) (?:to [\w ]+? )?(?:imposed by|from|for) )"
_IGNORES = re.compile(
    rf"(?:,? ignoring|,? (?:that|which) ignores|\. (?:the|this) attack ignores) {_PENALTY}?"
    rf"({_SCREEN}(?: (?:and|or) {_SCREEN})?)(?=\.|$)",
    re.I,
)
_LESSENS = re.compile(
    rf"\. (?:in addition, )?{_PENALTY}superior cover (?:and|or) total concealment is "
    r"(?:no worse than|only) (-[1-4])(?: for (?:this|the) attack)?(?=\.|$)",
    re.I,
)
_EACH_ROLL = re.compile(
    r"\. You (?:take|gain) an? ([+-]\d) (?:penalty|bonus) to (?:the|this|these|each) "
    r"attack rolls?(?=\.|$)",
    re.I,
)
_CLUSTER = re.compile(r" against each (?:creature|enemy) in or adjacent to an? [^.,]+", re.I)


def read_basic_attack(text: str, read: Callable[[str], Clauses]) -> Clauses | None:
    """The line, if it opens with its user's basic attack. `read` reads any other line."""
    opening = _OPENING.match(text)
    bare = read(f"{opening[0]}.") if opening else ()
    if not (opening and _attack_in(bare)):
        return None
    plainer, twists, notes = _without_twists(text)
    clauses = read(plainer)
    if attack := _attack_in(clauses):
        if not (attack.bonus and "bonus" in twists):
            return (attack.but(**twists), *notes, *clauses[1:])
    elif _IN_DOUBT.search(text[opening.end() :].partition(".")[0]):
        return None
    return (*bare, Manual(text=text))


def _attack_in(clauses: Clauses) -> FurtherAttack | None:
    first = clauses[0] if clauses else None
    return first if isinstance(first, FurtherAttack) and first.who == USER else None


def _without_twists(text: str) -> tuple[str, dict[str, Any], Clauses]:
    """The text without what the grammar lacks, and that as fields of the attack."""
    twists: dict[str, Any] = {}
    eased: dict[str, int] = {}
    notes: Clauses = ()
    if found := _IGNORES.search(text):
        eased |= dict.fromkeys(re.findall("cover|concealment", found[1].casefold()), 0)
        text = text.replace(found[0], "", 1)
    if found := _LESSENS.search(text):
        eased |= dict.fromkeys(("superior cover", "total concealment"), int(found[1]))
        text = text.replace(found[0], "", 1)
    if found := _EACH_ROLL.search(text):
        twists["bonus"] = int(found[1])
        text = text.replace(found[0], "", 1)
    if found := _CLUSTER.search(text):
        # No rule set knows who stands round one square, so the player names them.
        twists["against"], notes = "each named", (Manual(text=found[0].strip()),)
        text = text.replace(found[0], "", 1)
    return text, twists | {"penalties": tuple(eased.items())}, notes
