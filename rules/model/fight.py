"""The state of a fight: the fold of its events."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

from rules.model import changes
from rules.model.effects import Afflicted, Emanation, Rider, Watch
from rules.model.events import Event
from rules.model.footing import Footing
from rules.model.setting import Setting
from rules.model.sheet import Sheet
from rules.model.status import Clock, Lasting, Share, Status, Turn, Zone
from rules.model.terms import Condition

UNCONSCIOUS: frozenset[Condition] = frozenset({"unconscious", "helpless"})
DYING: frozenset[Condition] = UNCONSCIOUS | {"dying"}
NO_CONDITIONS: frozenset[Condition] = frozenset()
MOUNTED, RIDDEN = "Mounted", "Ridden"  # the effects that tie a rider and a mount together
MOST_MONSTER_SURGES = 3


@dataclass
class Fight:
    """Tables of frozen records. Only `apply` writes to them, so a shallow copy is a snapshot."""

    setting: Setting = field(default_factory=Setting)
    sheets: dict[str, Sheet] = field(default_factory=dict)
    statuses: dict[str, Status] = field(default_factory=dict)
    footings: dict[str, Footing] = field(default_factory=dict)
    gaps: dict[str, dict[str, int]] = field(default_factory=dict)
    lastings: dict[str, tuple[Lasting, ...]] = field(default_factory=dict)
    watches: dict[int, Lasting] = field(
        default_factory=dict
    )  # the lastings that await a trigger, or are auras
    zones: dict[int, Zone] = field(default_factory=dict)
    clock: Clock = field(default_factory=Clock)
    turn: Turn | None = None
    last_id: int = 0
    loot: tuple[Share, ...] = ()  # without the XP of this fight's foes
    # Rows of `gaps` that no snapshot shares, so that a crowd's deaths do not copy each many times.
    _own_rows: set[str] = field(default_factory=set, init=False, compare=False, repr=False)

    def copy(self) -> Self:
        self._own_rows.clear()
        return replace(
            self,
            statuses=dict(self.statuses),
            footings=dict(self.footings),
            gaps=dict(self.gaps),
            lastings=dict(self.lastings),
            watches=dict(self.watches),
            zones=dict(self.zones),
        )

    def restore(self, snapshot: Self) -> None:
        vars(self).update(vars(snapshot))

    def after(self, events: Iterable[Event]) -> Self:
        fight = self.copy()
        for event in events:
            fight.apply(event)
        return fight

    def apply(self, event: Event) -> None:
        match event.kind:
            case "status":
                self.statuses[event.name] = event.status
            case "turn":
                self.turn = event.turn
            case "clock":
                self.clock = event.clock
            case "gaps":
                self._apply_gaps(event)
            case "footing":
                self.footings[event.name] = event.footing
            case "lasting":
                self._apply_lasting(event)
            case "zone":
                self.last_id = max(self.last_id, event.zone.id)
                self.zones[event.zone.id] = event.zone
                if event.ended:
                    del self.zones[event.zone.id]
            case "sheet":
                # A new table each time, so that its identity can key a cache of the roster.
                self.sheets = self.sheets | {event.sheet.name: event.sheet}
            case "setting":
                self.setting = event.setting
            case "loot":
                self.loot = event.loot

    def _apply_gaps(self, event: changes.GapsChanged) -> None:
        self._own_rows.discard(event.name)  # a rule may still be reading its old row
        self._set_gaps(event.name, event.gaps)
        for other, squares in event.gaps.items():
            self._set_gaps(other, {event.name: squares})

    def _set_gaps(self, name: str, gaps: Mapping[str, int | None]) -> None:
        if name not in self._own_rows:
            self._own_rows.add(name)
            self.gaps[name] = self.gaps.get(name, {}).copy()
        row = self.gaps[name]
        for other, squares in gaps.items():
            if squares is None:
                row.pop(other, None)
            else:
                row[other] = squares

    def _apply_lasting(self, event: changes.LastingChanged) -> None:
        changed = event.lasting
        self.last_id = max(self.last_id, changed.id)
        rest = tuple(old for old in self.lastings_on(changed.target) if old.id != changed.id)
        self.lastings[changed.target] = rest if event.ended else (*rest, changed)
        if not self.lastings[changed.target]:
            del self.lastings[changed.target]
        self.watches.pop(changed.id, None)
        listens = changed.ends_on or any(
            isinstance(one, Watch | Emanation) for one in changed.riders
        )
        if listens and not event.ended:
            self.watches[changed.id] = changed

    @property
    def actor(self) -> str | None:
        """Whose turn it is."""
        return self.turn.actor if self.turn else None

    def present(self) -> list[str]:
        """Everyone on the field, the dying included."""
        return [name for name, status in self.statuses.items() if status.fate == "fighting"]

    def is_present(self, name: str) -> bool:
        return self.statuses[name].fate == "fighting"

    def is_creature(self, name: str) -> bool:
        """A conjuration, a spirit or a trap has a place, but is nobody's ally or enemy."""
        return self.sheets[name].form in (None, "summoned", "beast")

    def cast(self) -> list[str]:
        """All who are, were or will be here. Some sheets are kept only for past events to name."""
        sheets = self.sheets.items()
        return [name for name, sheet in sheets if sheet.form not in ("mishap", "former name")]

    def heroes(self) -> list[str]:
        """Those who share the XP, which a mount does not."""
        party = (one for one in self.sheets.values() if one.side == "party" and not one.form)
        return [one.name for one in party if not self._is_a_mount(one)]

    def _is_a_mount(self, sheet: Sheet) -> bool:
        """It is Large or more, and has been ridden, is a beast, or has a monster's few surges."""
        is_monster = sheet.surges <= MOST_MONSTER_SURGES or {"mount", "beast"} & {*sheet.keywords}
        was_ridden = self.rider_of(sheet.name) or RIDDEN in self.statuses[sheet.name].last_used
        return sheet.size not in ("tiny", "small", "medium") and bool(is_monster or was_ridden)

    def mount_of(self, name: str) -> str | None:
        return next((one.source for one in self.lastings_on(name) if one.power == MOUNTED), None)

    def rider_of(self, name: str) -> str | None:
        return next((one.source for one in self.lastings_on(name) if one.power == RIDDEN), None)

    def shares_turn_with(self, name: str) -> str | None:
        """An adventurer's mount has no turn of its own, and spends its rider's actions."""
        return self.rider_of(name) if self.sheets[name].side == "party" else None

    def is_up(self, name: str) -> bool:
        status = self.statuses[name]
        return status.fate == "fighting" and status.hp > 0

    def is_dying(self, name: str) -> bool:
        status = self.statuses[name]
        return status.fate == "fighting" and status.hp <= 0

    def is_bloodied(self, name: str) -> bool:
        return self.statuses[name].hp <= self.sheets[name].bloodied_value

    def surges_to_full(self, name: str) -> float:
        sheet = self.sheets[name]
        return (sheet.max_hp - max(self.statuses[name].hp, 0)) / max(sheet.surge_value, 1)

    def are_enemies(self, one: str, other: str) -> bool:
        return self.sheets[one].side != self.sheets[other].side

    def enemies(self, name: str) -> list[str]:
        """Those still up."""
        side, sheets = self.sheets[name].side, self.sheets
        foes = (one for one in self.statuses if sheets[one].side != side and self.is_up(one))
        return [one for one in foes if self.is_creature(one)]

    def allies(self, name: str) -> list[str]:
        """Those on the field, the dying included."""
        friends = (one for one in self.present() if not self.are_enemies(name, one))
        return [one for one in friends if one != name and self.is_creature(one)]

    def are_adjacent(self, one: str, other: str) -> bool:
        return self.gaps.get(one, {}).get(other) == 0

    def adjacent(self, name: str) -> list[str]:
        return [other for other, squares in self.gaps.get(name, {}).items() if squares == 0]

    def adjacent_enemies(self, name: str) -> list[str]:
        near = filter(self.is_creature, self.adjacent(name))
        return [other for other in near if self.is_up(other) and self.are_enemies(name, other)]

    def has_engaged(self, name: str, other: str) -> bool:
        """Whether it attacked, or chose to stand by, the other in the past round."""
        tick = self.statuses[name].engaged.get(other)
        return tick is not None and self.clock.tick - tick <= len(self.clock.order)

    def lastings_on(self, name: str) -> tuple[Lasting, ...]:
        return self.lastings.get(name, ())

    def all_lastings(self) -> list[Lasting]:
        return [lasting for lastings in self.lastings.values() for lasting in lastings]

    def riders_on(self, name: str) -> Iterator[tuple[Lasting, Rider]]:
        return ((lasting, rider) for lasting in self.lastings_on(name) for rider in lasting.riders)

    def conditions(self, name: str) -> frozenset[Condition]:
        """Those imposed on it outright, and those that follow from them."""
        found = NO_CONDITIONS
        if lastings := self.lastings.get(name):
            found = frozenset([
                rider.condition
                for lasting in lastings
                for rider in lasting.riders
                if rider.rider == "condition" and not rider.only_if
            ])  # fmt: skip
            for lasting in lastings if found else ():
                for rider in lasting.riders:
                    if rider.rider == "rule" and rider.rule == "unhindered":
                        found = found.difference(rider.words)
            if not found.isdisjoint(("unconscious", "petrified", "asleep")):
                found |= UNCONSCIOUS
        status = self.statuses[name]
        return found | DYING if status.hp <= 0 and status.fate == "fighting" else found

    def imposing(self, name: str, condition: Condition) -> list[Lasting]:
        """The effects that put a condition on a creature."""
        if name not in self.lastings:
            return []
        return [
            lasting
            for lasting, rider in self.riders_on(name)
            if isinstance(rider, Afflicted) and rider.condition == condition and not rider.only_if
        ]
