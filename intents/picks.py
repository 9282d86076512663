"""Whom a pick means here: by what was just said, who is near, and which side is wanted."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import combinations, islice, product
from typing import Literal

from intents.cast import Cast
from intents.mentions import Said
from intents.scene import Scene
from intents.steps import GROUPS, Pick
from rules.model.base import Names
from rules.model.terms import CONDITIONS

MOST_TIES = 12
NOW, AFTER_A_MOVE, OUT_OF_REACH = 0, 1, 2
_STATES = ("bloodied", "flying", "flanked", "down", *CONDITIONS)  # "other" after one negates it
_WEIGHED = 16  # only the nearest are asked about, however many there are


@dataclass(frozen=True)
class Picker:
    """Looks for creatures on behalf of one doer. `earlier` starts with this line's own steps."""

    scene: Scene
    cast: Cast
    earlier: tuple[Said, ...]
    doer: str
    numbers: frozenset[int | None]  # those that the line says
    side: Literal["enemy", "ally", "any"] = "any"
    reach: Callable[[str], int] = lambda _: NOW
    by_number: bool = False  # of several that would do, the first are taken
    absent: bool = False  # the dead and the gone are meant

    def find(self, pick: Pick) -> list[Names]:
        """Each way to take it that nothing tells apart, likeliest first."""
        if not pick.quantity:
            return [(self.doer if pick.base == "me" else pick.base,)]
        filters = dict(pick.filters)
        pool = self._pool(pick.base)
        if pick.quantity in ("same", "those") and (known := self._last_named(pool, pick.quantity)):
            return [known]
        whole = pool
        for name, value in pick.filters:
            is_negation = name == "other" and pick.filters[0][0] in _STATES
            pool = (
                [one for one in whole if one not in pool]
                if is_negation
                else self._narrowed(pool, name, value)
            )
        count = filters.get("n")
        if pick.quantity in ("*", "those") and not isinstance(count, int):
            return [tuple(pool)] if pool else []
        if not isinstance(count, int) or count == 1:
            is_indifferent = not {"any", "near", "far"}.isdisjoint(filters)
            known = () if filters or pick.base in GROUPS else self._last_named(pool, "same", 1)
            return [known] if known else self.one_of(pool, is_indifferent=is_indifferent)
        if self.by_number:
            return [tuple(pool[:count])] if pool else []
        near = [name for name in pool if self.scene.fight.are_adjacent(self.doer, name)]
        if len(pool) <= count or len(near) == count:
            return [tuple(near if len(near) == count else pool)] if pool else []
        return list(islice(combinations(self._by_distance(pool), count), MOST_TIES))

    def everyone(self, picks: list[Pick]) -> tuple[list[Names], bool]:
        """All of a list, in each way to take it; and whether some description fits nobody."""
        exact = [self.find(pick) for pick in picks]
        pairs = zip(picks, exact, strict=True)
        each = [found or self.find(replace(pick, filters=())) for pick, found in pairs]
        ways = (tuple(dict.fromkeys(sum(way, ()))) for way in product(*each))
        return list(dict.fromkeys(islice(ways, MOST_TIES))), not all(exact)

    def spoken_of(self) -> list[Names]:
        """Whoever was just spoken of, if they can be reached."""
        wanted = set(filter(self.is_wanted, self._pool("creature"))) - {self.doer}
        for said in self.earlier[:2]:
            fitting = [name for name in dict.fromkeys(said.creatures) if name in wanted]
            if fitting and self.reach(fitting[-1]) < OUT_OF_REACH:
                return self.one_of(fitting)
        return []

    def anybody(self) -> list[Names]:
        wanted = list(filter(self.is_wanted, self._pool("creature")))
        return self.one_of(
            [one for one in wanted if not self.scene.fight.sheets[one].trap] or wanted
        )

    def one_of(self, pool: list[str], *, is_indifferent: bool = False) -> list[Names]:
        ordered = self._by_distance(pool)[:_WEIGHED]
        if self.side == "ally":
            ordered.sort(key=self._health)
        reaches = {name: self.reach(name) for name in ordered} if ordered[1:] else {}
        best = [
            name for name in ordered if reaches.get(name) == min(reaches.values(), default=None)
        ]
        fight = self.scene.fight
        looks = {(fight.sheets[name].kind, fight.statuses[name].hp) for name in best}
        return [(name,) for name in best[: 1 if is_indifferent and len(looks) == 1 else MOST_TIES]]

    def _pool(self, base: str) -> list[str]:
        fight = self.scene.fight
        tests: dict[str, Callable[[str], bool]] = {
            "foe": lambda name: fight.are_enemies(self.doer, name),
            "ally": lambda name: name != self.doer and not fight.are_enemies(self.doer, name),
            "hero": lambda name: fight.sheets[name].side == "party",
            "monster": lambda name: fight.sheets[name].side == "foes",
            "minion": lambda name: fight.sheets[name].rank == "minion",
            "creature": lambda name: True,
        }
        kinds = self.cast.kind_of
        names = list(filter(tests.get(base) or (lambda name: kinds[name] == kinds[base]), kinds))
        if base in tests and base != "creature":  # a trap is a foe only where there is no other
            names = [name for name in names if not fight.sheets[name].trap] or names
        return [name for name in names if fight.is_present(name) != self.absent] or names

    def _last_named(self, pool: list[str], quantity: str, depth: int | None = None) -> Names:
        for names in self._mentioned(depth):
            if found := tuple(name for name in dict.fromkeys(names) if name in pool):
                if quantity == "those" or len(found) == 1:
                    return found
                break
        return ()

    def _mentioned(self, depth: int | None = None) -> Iterator[Names]:
        for said in self.earlier[:depth]:
            yield from (said.creatures, said.actors)
        if depth is None:
            yield from (self.scene.fight.statuses[self.doer].last_targets, (self.doer,))

    def _narrowed(self, pool: list[str], name: str, value: str | int | None) -> list[str]:
        fight, between = self.scene.fight, self.scene.referee.squares_between
        measures: dict[str, Callable[[str], float]] = {
            "near": lambda one: between(self.doer, one),
            "far": lambda one: -between(self.doer, one),
            "weakest": self._health,
            "toughest": lambda one: -fight.statuses[one].hp,
        }
        if measure := measures.get(name):
            values = {one: measure(one) for one in pool if one != self.doer}
            least = min(values.values(), default=0)
            return [one for one in values if values[one] == least]
        if name in ("other", "rest"):
            done = {one for said in self.earlier[:1] for one in (*said.creatures, *said.actors)}
            known = done.intersection(pool) or self._last_named(pool, "those")
            return [one for one in pool if one not in known] or pool
        others = self._referred_to(value) if isinstance(value, str) else []
        statuses = [fight.statuses[one] for one in others]
        tests: dict[str, Callable[[str], bool]] = {
            "bloodied": fight.is_bloodied,
            "hurt": lambda one: self._health(one) < 1,
            "unhurt": lambda one: self._health(one) >= 1,
            "down": lambda one: not fight.is_up(one) or "prone" in fight.conditions(one),
            "flying": lambda one: fight.footings[one].altitude > 0,
            "flanked": lambda one: len(fight.adjacent_enemies(one)) > 1,
            "adj": lambda one: any(fight.are_adjacent(one, other) for other in others),
            "hit": lambda one: any(one == status.last_attacker for status in statuses),
            "hitby": lambda one: any(one in status.last_targets for status in statuses),
            "not": lambda one: one not in others,
            "in": lambda one: fight.footings[one].band == value,
            "any": bool,
            "n": bool,
        }
        return list(filter(tests.get(name) or (lambda one: name in fight.conditions(one)), pool))

    def _referred_to(self, name: str) -> list[str]:
        """A filter points at a kind. If the line has some of its numbers, those are meant."""
        if name == "me":
            return [self.doer]
        members = self.cast.entities[self.cast.kind_of[name]].members
        return [one for n, one in members.items() if n and n in self.numbers] or self._pool(name)

    def _by_distance(self, pool: list[str]) -> list[str]:
        return sorted(pool, key=lambda name: self.scene.referee.squares_between(self.doer, name))

    def _health(self, name: str) -> float:
        fight = self.scene.fight
        return fight.statuses[name].hp / max(fight.sheets[name].max_hp, 1)

    def is_wanted(self, name: str) -> bool:
        is_enemy = self.scene.fight.are_enemies(self.doer, name)
        return self.side == "any" or is_enemy == (self.side == "enemy")
