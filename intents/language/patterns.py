"""Patterns over the tags of a clause: see `data/language/patterns/statements.yaml`."""

from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cache

from intents.language.files import language_file

Keys = Set[str]  # all that one phrase answers to: its words, its tags and their values

END = "END"
_END: Keys = frozenset({END})


@dataclass(frozen=True, slots=True)
class _Step:
    keys: frozenset[str]
    negated: bool = False
    optional: bool = False
    repeats: bool = False
    also: frozenset[str] | None = None  # it must have one of these too
    never: frozenset[str] = frozenset()

    def takes(self, phrase: Keys) -> bool:
        if self.keys.isdisjoint(phrase):
            return self.negated
        if self.negated or not self.never.isdisjoint(phrase):
            return False
        return self.also is None or not self.also.isdisjoint(phrase)


_GAP = _Step(frozenset(), negated=True, optional=True, repeats=True)


class Pattern:
    def __init__(self, text: str) -> None:
        self._steps: list[_Step] = []
        self._needed: list[frozenset[str]] = []
        self._barred: set[str] = set()
        parts = text.split()
        for part in parts:
            self._read(part)
        if "^" not in parts:
            self._steps.insert(0, _GAP)

    def _read(self, part: str) -> None:
        either, _, also = part.lstrip("!+~").rstrip("?*").partition("&")
        keys = frozenset(either.split("|"))
        if part.startswith("@!"):
            self._barred.add("@" + part[2:])
        elif part.startswith("~"):
            self._barred |= keys
        elif part.startswith(("+", "@")):
            self._needed.append(keys)
        elif part == "..":
            self._steps.append(_GAP)
        elif part == "$":
            self._steps.append(_Step(frozenset({END})))
        elif part != "^":
            second = frozenset(also.lstrip("!").split("|"))
            limits = (
                (None, second) if also.startswith("!") else (second if also else None, frozenset())
            )
            step = _Step(keys, part[0] == "!", part[-1] in "?*", part[-1] == "*", *limits)
            self._steps.append(step)
            if not step.negated and not step.optional:
                self._needed.append(keys)

    def fits(self, phrases: Sequence[Keys], present: Keys) -> bool:
        """`present` is every key of the phrases, and the clause's flags."""
        if not self._barred.isdisjoint(present):
            return False
        for keys in self._needed:
            if keys.isdisjoint(present):
                return False
        return bool(self.ends(phrases, 0))

    def ends(self, phrases: Sequence[Keys], start: int) -> set[int]:
        """Every place where it can end, if it starts here."""
        places = {start}
        for step in self._steps:
            places = _advance(step, phrases, places)
            if not places:
                break
        return places


def _advance(step: _Step, phrases: Sequence[Keys], places: set[int]) -> set[int]:
    reached = set(places) if step.optional else set()
    for place in places:
        while place < len(phrases) and step.takes(phrases[place]):
            # The end can be matched again: "x|END $".
            reached.add(place if phrases[place] is _END else place + 1)
            place += 1
            if not step.repeats or place + 1 in reached:
                break
    return reached


class Subject:
    """Some phrases, made ready to be matched against many patterns."""

    def __init__(self, phrases: Sequence[Keys], flags: Set[str] = frozenset()) -> None:
        self._phrases = [*phrases, _END]
        self._present = {"@" + flag for flag in flags}.union(*self._phrases)

    def first(self, section: str) -> str | None:
        """The first name in a section that has a pattern which fits."""
        return next((name for name in _section(section) if self._fits(section, name)), None)

    def shows(self, sign: str) -> bool:
        return self._fits("signs", sign)

    def has_parts_for(self, role: str) -> bool:
        return role not in _section("parts") or self._fits("parts", role)

    def _fits(self, section: str, name: str) -> bool:
        for pattern in _section(section)[name]:
            if pattern.fits(self._phrases, self._present):
                return True
        return False


@cache
def _section(name: str) -> dict[str, list[Pattern]]:
    section = language_file(f"patterns/{name}")
    return {key: [Pattern(text) for text in texts] for key, texts in section.items()}
