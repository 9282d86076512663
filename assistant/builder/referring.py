"""Which of the draft's creatures some words speak of."""

from collections.abc import Callable

from rapidfuzz.distance import OSA

from assistant.builder.draft import EncounterDraft, Group
from assistant.builder.words import known, meaning, say
from assistant.builder.work import OpenChoice, number, with_parts, words
from assistant.content.nouns import singular, stems
from intents.steps import Step
from rules import by_level
from rules.model.terms import Side

SHORTEST_NAME = 4  # that can be clipped or mistyped: "croc", "orge"


def side_named(text: str) -> Side | None:
    wanted = set(stems(text)) - {"my", "our", "all", "whole"}
    sides = known("sides").items()
    return next((side for side, own in sides if wanted and wanted <= set(own.split())), None)


def is_pronoun(text: str) -> bool:
    return set(text.casefold().split()) <= set(known("pronouns").split())


def is_plural(text: str) -> bool:
    head = text.partition(" of ")[0].split()[-1:]
    return any(singular(word) != word for word in head)


def those_named(draft: EncounterDraft, text: str) -> list[Group]:
    """By the first of these tests that anyone passes. A foe comes before a hero."""
    if is_pronoun(text):
        alike = [group.but(count=0) for group in draft.latest]
        return [group for group in draft.groups if group.but(count=0) in alike]
    wanted = {stem for stem in stems(text) if not stem.isdecimal()}
    side, single = side_named(text), len(wanted) == 1
    worths = [by_level.xp(one.level, one.rank) for one in draft.side("foes")]
    is_chief = single and wanted <= set(known("chiefs").split())
    tests: tuple[Callable[[Group], object], ...] = (
        lambda one: stems(one.name) == stems(text),
        lambda one: side and one.side == side,
        lambda one: wanted <= set(stems(f"{one.name} {one.alias or ''}")),
        lambda one: (
            is_chief
            and (one.side, one.count) == ("foes", 1)
            and by_level.xp(one.level, one.rank) == max(worths)
        ),
        lambda one: one.side == "foes" and wanted <= one.stems,
        lambda one: wanted <= one.stems,
        lambda one: all(any(_is_like(word, own) for own in one.stems) for word in wanted),
    )
    found = (list(filter(test, draft.groups)) for test in tests if wanted)
    return next(filter(None, found), [])


def _is_like(word: str, own: str) -> bool:
    is_long = len(word) >= SHORTEST_NAME
    return word == own or (is_long and (own.startswith(word) or OSA.distance(word, own) == 1))


def those_meant(draft: EncounterDraft, step: Step) -> list[Group]:
    """A word in the singular never means two kinds. "The archers" may be whoever is artillery."""
    text = words(step)
    meant = those_named(draft, text)
    if not meant and len(nouns := stems(text)) == 1 and step.verb != "add":
        roles = (("foes", meaning("usual_roles", nouns)), ("party", meaning("classes", nouns)))
        roles_said = [role for role in roles if role[0] == "party" or role[1] == "artillery"]
        meant = [one for one in draft.groups if (one.side, one.role) in roles_said]
    if "rest" in step.flags:
        return _the_rest(draft, meant if text else draft.side("foes"))
    if step.verb == "drop":
        meant = [one for one in meant if number(step, "level") in (None, one.level)]
    names = list(dict.fromkeys(group.name for group in meant))
    is_several = is_pronoun(text) or is_plural(text) or side_named(text)
    if len(names) > 1 and not is_several:
        options = {name: with_parts(step, text=name) for name in names}
        raise OpenChoice(say("which_of_them", name=text), options)
    return meant


def _the_rest(draft: EncounterDraft, among: list[Group]) -> list[Group]:
    """Those whom the last change left out, or else all but those last spoken of."""
    left_out = [group for group in draft.the_rest if group in among]
    return left_out or [group for group in among if group not in draft.latest]
