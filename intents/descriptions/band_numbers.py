"""Finds the bare numbers that are bands: "3 is the mill", "2 and 4 have cover", "in 3-5"."""

from dataclasses import replace
from itertools import takewhile

from intents.descriptions.mark import Mark

_BREAKS = ("stop", "comma", "joint")
_OF_PLACES = ("word", "feature", "difficult", "cover", "height", "quoted")
_OF_CREATURES = ("known", "rank", "level", "hp", "flag", "condition", "at")


def with_band_numbers(marks: list[Mark]) -> list[Mark]:
    done: list[Mark] = []
    rest = list(marks)
    while rest:
        length = _length_of_numbers(rest)
        if length and _are_bands(done, rest[:length], rest[length:]):
            run, rest = rest[:length], rest[length:]
            kind = "band_run" if length == 3 and run[1].kind == "at" else "band"
            numbers = tuple(number for mark in run for number in mark.numbers)
            done.append(replace(run[0], kind=kind, end=run[-1].end, numbers=numbers, rough=""))
        else:
            done.append(rest.pop(0))
    return done


def _length_of_numbers(marks: list[Mark]) -> int:
    """Of "3", "2 and 4" or "3-5"."""
    if marks[0].kind != "number":
        return 0
    is_linked = len(marks) > 2 and marks[1].text.lower() in ("and", "&", "to", "-", "–")
    return 3 if is_linked and marks[2].kind == "number" else 1


def _are_bands(before: list[Mark], numbers: list[Mark], after: list[Mark]) -> bool:
    if before and before[-1].text.lower() in ("in", "into", "to"):
        return not after or after[0].kind in (*_BREAKS, "with", "filler", "verb", "in_their_stead")
    if not after or (before and before[-1].kind not in (*_BREAKS, "filler")):
        return False
    if after[0].kind not in ("is", "with") and after[0].text not in (":", "="):
        return False
    said = {mark.kind for mark in takewhile(lambda mark: mark.kind not in _BREAKS, after[1:])}
    # "One is a goblin" counts, unless bands have been spoken of.
    could_be = numbers[0].text.isdecimal() or any(mark.kind == "band" for mark in before)
    return could_be and not said.isdisjoint(_OF_PLACES) and said.isdisjoint(_OF_CREATURES)
