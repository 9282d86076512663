"""Dice are passed in: seeded for play, scripted for tests, or recorded for an amendment."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import blake2b
from typing import Protocol

ASIDE = "\taside"  # in a purpose: the roll must not shift any other


class Dice(Protocol):
    def roll(self, sides: int, purpose: str) -> int:
        """`purpose` is unique within a declaration, and starts with its kind: "attack:..."."""


@dataclass
class SeededDice:
    """Roll n depends only on the seed and n, so undo and resume need just the position."""

    seed: int
    position: int = 0

    def roll(self, sides: int, purpose: str) -> int:
        key = f"{self.seed}:{purpose if ASIDE in purpose else self.position}"
        self.position += ASIDE not in purpose
        return int.from_bytes(blake2b(key.encode(), digest_size=8).digest()) % sides + 1


@dataclass
class RecordedDice:
    """Gives each purpose the roll that it had before, and rolls only what is new."""

    rolls: Mapping[str, int]
    fresh: Dice

    def roll(self, sides: int, purpose: str) -> int:
        recorded = self.rolls.get(purpose)
        if recorded is not None and recorded <= sides:
            return recorded
        return self.fresh.roll(sides, purpose)
