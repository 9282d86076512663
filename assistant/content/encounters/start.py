"""The `start:` of a file, with its names checked against the creatures."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from inflection import pluralize

from assistant.content.encounters import limits
from assistant.content.encounters.encounter_entry import StartEntry
from assistant.content.encounters.faults import ContentError, quote, suggest
from assistant.content.encounters.values import plain_word
from rules.model.base import Names
from rules.model.encounter import Entrant, Start
from rules.model.setting import Setting
from rules.model.terms import DistanceClass


def build_start(entry: StartEntry | None, roster: Sequence[Entrant], setting: Setting) -> Start:
    if entry is None:
        return Start()
    cast = _Cast(roster)
    try:
        return Start(
            order=_order(entry, cast),
            adjacent=_adjacent(entry, cast),
            distance=_distances(entry, cast) if setting.ruleset == "distances" else (),
            surprised=cast.all_of(entry.surprised, "surprised"),
        )
    except ContentError as fault:
        raise fault.under("start") from None


class _Cast:
    """Who a name stands for: one creature, else all of a kind, else a side."""

    def __init__(self, roster: Sequence[Entrant]) -> None:
        self.bands = {entrant.sheet.name: entrant.footing.band for entrant in roster}
        self.spellings = [*dict.fromkeys(entrant.sheet.kind for entrant in roster), *self.bands]
        self.meanings: dict[str, list[str]] = defaultdict(list)
        self.pairs_made = 0
        for sheet in (entrant.sheet for entrant in roster):
            kind = plain_word(sheet.kind)
            for group in {kind, f"{kind}s", pluralize(kind), sheet.side}:
                self.meanings[group].append(sheet.name)
        self.meanings.update({plain_word(name): [name] for name in self.bands})

    def named(self, name: str, *place: str | int) -> list[str]:
        if found := self.meanings.get(plain_word(name)):
            return found
        cure = suggest(name, self.spellings)
        raise ContentError(f"there is no creature called {quote(name)}. {cure}", *place)

    def all_of(self, names: Sequence[str], field: str) -> Names:
        groups = (self.named(name, field, index) for index, name in enumerate(names))
        return tuple(dict.fromkeys(name for group in groups for name in group))

    def pairs(self, one: str, other: str, *place: str | int) -> list[tuple[str, str]]:
        ones, others = self.named(one, *place, 0), self.named(other, *place, 1)
        self.pairs_made += len(ones) * len(others)
        if self.pairs_made > limits.PAIRS:
            raise ContentError(f"this is over the limit of {limits.PAIRS:,} pairs.", *place)
        pairs = [pair for pair in product(ones, others) if pair[0] != pair[1]]
        if not pairs:
            raise ContentError(f"{ones[0]} is paired with itself.", *place)
        return pairs


def _order(entry: StartEntry, cast: _Cast) -> Names:
    seen = set()
    for index, name in enumerate(entry.order):
        if plain_word(name) in seen:
            raise ContentError(f"{quote(name)} is in the order twice.", "order", index)
        seen.add(plain_word(name))
    return cast.all_of(entry.order, "order")


def _adjacent(entry: StartEntry, cast: _Cast) -> tuple[tuple[str, str], ...] | None:
    if entry.adjacent is None:
        return None
    pairs: dict[frozenset[str], tuple[str, str]] = {}
    for index, row in enumerate(entry.adjacent):
        for one, other in cast.pairs(*row, "adjacent", index):
            here, there = cast.bands[one], cast.bands[other]
            if here is not None and there is not None and here != there:
                cause = f"{one} (band {here}) cannot be adjacent to {other} (band {there})."
                raise ContentError(cause, "adjacent", index)
            pairs.setdefault(frozenset((one, other)), (one, other))
    return tuple(pairs.values())


def _distances(entry: StartEntry, cast: _Cast) -> tuple[tuple[str, str, DistanceClass | int], ...]:
    """A later row overrides an earlier one, so that a kind can have an exception."""
    gaps = {
        frozenset(pair): (*pair, gap)
        for index, (one, other, gap) in enumerate(entry.distance)
        for pair in cast.pairs(one, other, "distance", index)
    }
    return tuple(gaps.values())
