"""Patterns that say which words to replace: see `data/language/rewordings.yaml`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from intents.language.files import language_file
from intents.language.patterns import Keys, Pattern

_SWAP = re.compile(r"\{([^{}]*)=>([^{}]*)\}")


@dataclass(frozen=True, slots=True)
class Swap:
    start: int
    end: int
    words: tuple[str, ...]


class Rewording:
    def __init__(self, text: str) -> None:
        self._whole = Pattern(_SWAP.sub(r" \1 ", text))
        parts = _SWAP.split(text)  # kept, old, new, kept, old, new, kept
        self._stretches: list[tuple[Pattern, tuple[str, ...] | None]] = []
        for index in range(0, len(parts), 3):
            kept, *swap = parts[index : index + 3]
            self._stretches.append((Pattern(f"^ {kept}"), None))
            if swap:
                self._stretches.append((Pattern(f"^ {swap[0]}"), tuple(swap[1].split())))

    def swaps(self, phrases: Sequence[Keys], present: Keys) -> list[Swap]:
        """What to replace, where it first fits."""
        if not self._whole.fits(phrases, present):
            return []
        found = (self._swaps_from(phrases, start, 0) for start in range(len(phrases)))
        return next(filter(None, found), [])

    def _swaps_from(self, phrases: Sequence[Keys], start: int, stretch: int) -> list[Swap] | None:
        if stretch == len(self._stretches):
            return []
        pattern, words = self._stretches[stretch]
        for end in sorted(pattern.ends(phrases, start), reverse=True):
            if (rest := self._swaps_from(phrases, end, stretch + 1)) is not None:
                return rest if words is None else [Swap(start, end, words), *rest]
        return None


@cache
def known_rewordings() -> list[Rewording]:
    return [Rewording(text) for kind in language_file("rewordings").values() for text in kind]
