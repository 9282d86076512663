"""What the story so far has said and seen, so that it can vary its words and refer back."""

import re
from collections.abc import Sequence, Set
from copy import copy
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Self
from zlib import crc32

from assistant.presentation.display.effects import conditions_of
from assistant.presentation.narration.passages import Passage, Strike
from rules.model.events import Affected, Damaged, Healed, Noted, Saved
from rules.model.status import Lasting

MOST_USES = 3  # of one phrase,
WITHIN_ROUNDS = 10  # in this many rounds
FALLEN = ("dying", "dead", "knocked out")


@lru_cache(maxsize=2048)
def words_of(phrase: str) -> frozenset[str]:
    """The stems of the words that would be noticed if they came twice running."""
    return frozenset(re.findall(r"\b([a-z]{4})[a-z]*", re.sub(r"\{(?!v\.)[^}]*\}", "", phrase)))


@dataclass
class StoryMemory:
    seed: str
    round: int = 0
    phrases: dict[str, tuple[int, ...]] = field(default_factory=dict)  # the rounds of their uses
    introduced: set[str] = field(default_factory=set)  # creatures named in full
    powers_shown: set[str] = field(default_factory=set)
    # In a row, by attacker. None: some came at once, so that people would count them differently.
    misses: dict[str, int | None] = field(default_factory=dict)
    last_attack: dict[str, tuple[str, str]] = field(default_factory=dict)  # its power and target
    last_hurt_by: dict[str, str] = field(default_factory=dict)
    felled_by: dict[str, str | None] = field(default_factory=dict)  # of those who are still down
    vowed: set[str] = field(default_factory=set)  # those whom a friend has set out to avenge
    marks: dict[str, str | None] = field(default_factory=dict)  # who last marked each
    held: dict[int, Lasting] = field(default_factory=dict)  # those with conditions, by id
    grounded: set[str] = field(default_factory=set)  # those who cannot fall, being down already

    def copy(self) -> Self:
        return type(self)(**{name: copy(value) for name, value in vars(self).items()})

    def uses(self, phrase: str) -> int:
        return sum(self.round - when <= WITHIN_ROUNDS for when in self.phrases.get(phrase, ()))

    def bearing(self, name: str, *conditions: str) -> list[Lasting]:
        """As the story stands. The fight may have gone on for many turns."""
        own = (one for one in self.held.values() if one.target == name)
        return [one for one in own if set(conditions) & set(conditions_of(one))]

    def pick(
        self,
        pools: Sequence[Sequence[str]],
        limit: int | None = None,
        avoid: Set[str] = frozenset(),
    ) -> str | None:
        """The phrase used least. An earlier pool is more apt, so its phrases get a head start.

        With a `limit`, there is none once each has been used that often.
        """

        def rank(found: tuple[int, str]) -> tuple[bool, bool, int, int, int]:
            place, phrase = found
            uses = self.uses(phrase)
            lot = crc32(f"{phrase}{uses}{self.seed}{phrase}".encode())
            echoes = not avoid.isdisjoint(words_of(phrase))
            return uses >= (limit or MOST_USES), echoes, uses + min(place, 1), place, lot

        phrases = ((place, one) for place, pool in enumerate(filter(None, pools)) for one in pool)
        _, best = min(phrases, key=rank, default=(0, None))
        if best is None or (limit and self.uses(best) >= limit):
            return None
        self.phrases[best] = (*self.phrases.get(best, ())[-2 * MOST_USES :], self.round)
        return best

    def learn(self, passage: Passage) -> None:
        notes = (one for one in (*passage.preface, *passage.asides) if isinstance(one, Noted))
        for name in (note.actor or "" for note in notes if note.key == "stood"):
            self.grounded.discard(name)
            for lasting in self.bearing(name, "prone"):
                del self.held[lasting.id]
        for result in passage.results:
            if isinstance(result, Strike):
                attack = result.attack
                self._count_misses(attack.actor, passage)
                self.last_attack[attack.actor] = attack.power, attack.target
                self.last_hurt_by.pop(attack.actor, None)
            match result.damage if isinstance(result, Strike) else result:
                case Damaged() as damage:
                    if damage.actor and damage.amount and damage.cause == "hit":
                        self.last_hurt_by[damage.target] = damage.actor
                    if damage.result in FALLEN:
                        self.felled_by.setdefault(damage.target, damage.actor)
                        self.grounded.add(damage.target)
                case Healed(temporary=False, target=target):
                    self.felled_by.pop(target, None)
                case Affected(lasting=lasting) as change:
                    if "marked" in conditions_of(lasting):
                        self.marks[lasting.target] = lasting.source
                    if "prone" in conditions_of(lasting):
                        (self.grounded.discard if change.ended else self.grounded.add)(
                            lasting.target
                        )
                    self.held.pop(lasting.id, None)
                    if conditions_of(lasting) and not change.ended:
                        self.held[lasting.id] = lasting
                case Saved(lasting=Lasting() as lasting, succeeded=True):
                    self.held.pop(lasting.id, None)

    def _count_misses(self, actor: str, passage: Passage) -> None:
        own = [strike for strike in passage.strikes if strike.attack.actor == actor]
        so_far = self.misses.get(actor, 0)
        if own[-1].is_hit:
            self.misses[actor] = 0
        else:
            self.misses[actor] = so_far + 1 if so_far is not None and len(own) == 1 else None
