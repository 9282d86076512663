"""What does that word mean, and what does that rule say?"""

from collections.abc import Iterator

from assistant.presentation.queries.context import QueryContext
from assistant.wording import phrase, section_of
from rules.capacity import NO_ACTIONS
from rules.explanations import RULED_OUT_BY
from rules.house_rules import BATTLEFIELDS
from rules.model.fight import Fight

RULE_SETS = {ground.letter: name for name, ground in BATTLEFIELDS.items()}


def gist(term: str, fight: Fight) -> str:
    """An entry may only point to others, such as a rule of each set."""
    glossary, ruleset = section_of("glossary"), fight.setting.ruleset
    if term not in glossary:
        return phrase("no_such_rule", rule=term)
    pointers = glossary[term].split(" or ")
    if glossary.keys() >= set(pointers):
        return gist(min(pointers, key=lambda one: _rule_set_of(one) != ruleset), fight)
    own = _rule_set_of(term)
    return phrase(
        "gist",
        text=glossary[term],
        rule=term if term[1:].isdigit() else None,
        other=own.title() if own and own != ruleset else None,
    )


def rule(context: QueryContext) -> Iterator[str]:
    gists = dict.fromkeys(gist(term, context.fight) for term in context.query.terms)
    yield from context.led(True, list(gists))


def hindrance(context: QueryContext) -> Iterator[str]:
    """Whether a deed can be done: under a condition, after a charge, or as some kind of action."""
    deed, circumstance = context.query.terms
    if circumstance == "charge":
        is_allowed, told = deed == "action point", circumstance
    elif circumstance.endswith(" action"):
        is_allowed, told = section_of("costs").get(deed) == circumstance, deed
    else:
        is_allowed, told = circumstance not in RULED_OUT_BY.get(deed, NO_ACTIONS), circumstance
    yield context.yes_or_no(is_allowed, gist(told, context.fight))


def _rule_set_of(key: str) -> str | None:
    return RULE_SETS.get(key[0]) if key[1:].isdigit() else None
