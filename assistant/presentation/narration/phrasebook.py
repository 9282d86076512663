"""The phrases of `data/narration/`, and the choice among them."""

import re
from collections import deque
from collections.abc import Mapping
from functools import cache, lru_cache
from random import Random
from typing import Any

from assistant.bundled import bundled, bundled_yaml

AGREEING = re.compile(r"\((\w+)(?:\|(\w+))?\)")  # swing(s), (is|are)


@cache
def _book() -> Mapping[str, Any]:
    book: dict[str, Any] = {}
    for name in sorted(file.name for file in bundled("narration").iterdir()):
        if name.endswith(".yaml"):
            book |= bundled_yaml("narration", name)
    return book


def entry(*path: str | bool) -> Any:
    """What the files hold under these keys."""
    found: Any = _book()
    for key in path:
        found = found[key]
    return found


def fill(template: str, /, *, plural: bool = False, **parts: object) -> str:
    """Make a template's verbs agree with its subject, then put in its parts."""
    agreed = AGREEING.sub(lambda verb: (verb[2] or "") if plural else verb[1], template)
    return agreed.format(**parts)


def fixed(*path: str | bool, **parts: object) -> str:
    """An entry that has only one wording."""
    return fill(entry(*path), plural=False, **parts)


def number_word(number: int) -> str:
    words: list[str] = entry("numbers")
    return words[number] if number < len(words) else str(number)


class Phrasebook:
    """Deals phrases like cards: each list is shuffled once for the fight, then gone round.

    `place` is where dealing starts. It moves on with each turn, so that neighbouring passages
    differ even when they are told by separate calls, and a retelling comes out the same.
    """

    def __init__(self, seed: str) -> None:
        self.seed = seed
        self.place = 0
        self._dealt: dict[tuple[str, ...], deque[str]] = {}

    def pick(self, *path: str, without: str | None = None, having: str = "") -> str:
        """The next phrase; if it can be helped, one that contains `having` but not `without`."""
        found = entry(*path)
        if isinstance(found, str):
            return found
        fitting = [phrase for phrase in found if not without or without not in phrase]
        fitting = [phrase for phrase in fitting if having in phrase] or fitting
        deck = _shuffled(tuple(fitting or found), self.seed)
        recent = self._dealt.setdefault(deck, deque(maxlen=len(set(deck)) - 1))
        start = self.place % len(deck)
        phrase = next(one for one in deck[start:] + deck[:start] if one not in recent)
        recent.append(phrase)
        return phrase


@lru_cache(maxsize=1024)
def _shuffled(phrases: tuple[str, ...], seed: str) -> tuple[str, ...]:
    return tuple(Random(f"{seed}:{phrases[0]}").sample(phrases, len(phrases)))
