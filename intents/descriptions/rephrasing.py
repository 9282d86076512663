"""Applies data/descriptions/rephrasings.yaml, which says what a run of marks amounts to."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from intents.descriptions.lexicon import description_data
from intents.descriptions.mark import NOUNS, Mark, is_plural

_EDGES = ("stop", "comma", "joint")


@dataclass(frozen=True)
class Slot:
    choices: tuple[frozenset[str], ...]
    fewest: int
    most: int
    becomes: str  # "" stays as it is, and "-" is dropped

    def fits(self, traits: set[str]) -> bool:
        return any(choice <= traits for choice in self.choices)


def rephrased(marks: list[Mark], line: str) -> list[Mark]:
    marks = [Mark("stop", "", 0, 0), *marks, Mark("stop", "", len(line), len(line))]
    traits = list(map(_traits, marks))
    for rule in _rules():
        at = 0
        while at < len(marks):
            if lengths := _fit(rule, traits, at):
                end = at
                for slot, length in zip(rule, lengths, strict=True):
                    new = _changed(marks[end : end + length], slot.becomes, line)
                    marks[end : end + length], traits[end : end + length] = new, map(_traits, new)
                    end += len(new)
            at += 1
    return marks[1:-1]


@cache
def _rules() -> list[list[Slot]]:
    return [list(map(_slot, rule.split())) for rule in description_data("rephrasings.yaml")]


def _slot(text: str) -> Slot:
    choices, _, becomes = text.partition(">")
    fewest, most = {"?": (0, 1), "+": (1, 8), "*": (0, 8)}.get(choices[-1], (1, 1))
    return Slot(
        tuple(frozenset(one.split("&")) for one in choices.rstrip("?+*").split("|")),
        fewest,
        most,
        becomes,
    )


def _traits(mark: Mark) -> set[str]:
    sorts = {
        "edge": mark.kind in _EDGES,
        "noun": mark.kind in NOUNS,
        "Name": mark.kind == "word" and mark.text[0].isupper(),
        "single": mark.kind in NOUNS and not is_plural(mark.text),
        "-ing": mark.kind == "word" and mark.text.endswith("ing") and mark.text.islower(),
        "-ed": mark.kind == "word" and mark.text.endswith("ed") and mark.text.islower(),
        "plural": mark.kind in ("word", "known") and is_plural(mark.text),
    }
    spelled = "'" + "_".join(mark.text.lower().split())
    return {mark.kind, f"{mark.kind}:{mark.value}", spelled, *filter(sorts.get, sorts)}


def _fit(rule: Sequence[Slot], traits: list[set[str]], at: int) -> list[int] | None:
    """How many marks each slot takes, the first as many as it can."""
    if not rule:
        return []
    slot, most = rule[0], 0
    while most < slot.most and at + most < len(traits) and slot.fits(traits[at + most]):
        most += 1
    for length in range(most, slot.fewest - 1, -1):
        if (rest := _fit(rule[1:], traits, at + length)) is not None:
            return [length, *rest]
    return None


def _changed(run: list[Mark], becomes: str, line: str) -> list[Mark]:
    if not (run and becomes):
        return run
    if becomes == "-":
        return []
    kind, _, value = becomes.partition(":")
    text = line[run[0].start : run[-1].end]
    value = value.replace("_", " ") or text
    return [replace(run[0], kind=kind, value=value, text=text, end=run[-1].end)]
