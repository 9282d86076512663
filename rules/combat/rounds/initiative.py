"""The order of play (C1). A slot knows when it is next due, so moving it costs nobody a turn."""

from collections.abc import Iterable, Mapping
from itertools import accumulate, groupby

from rules.combat import bonuses
from rules.combat.situation import Situation
from rules.kit import kit_of
from rules.model.changes import ClockChanged
from rules.model.effects import ExtraTurn
from rules.model.fight import Fight
from rules.model.status import Slot
from rules.play import Play

SPRUNG = "sprung"  # in a trap's `last_used`


def roll(play: Play, names: Iterable[str], due: int) -> list[Slot]:
    """Like monsters share a roll, with those of their kind who are already in the order too."""
    fight = play.fight
    shared = {_group(fight, slot.name): slot.count for slot in reversed(fight.clock.order)}
    slots = []
    for name in sorted(names, key=lambda one: fight.statuses[one].secret):
        if not has_turns(fight, name):
            continue
        changed = bonuses.bonus(Situation(fight, name), name, "initiative")
        group, bonus = _group(fight, name), fight.sheets[name].initiative + changed
        if group not in shared:
            roller = name if fight.statuses[name].secret else group
            shared[group] = play.roll(20, "initiative", roller) + bonus
        slots.append(Slot(name=name, count=shared[group], due=due))
        for label, extra, _ in kit_of(fight, name).standing.get(ExtraTurn, ()):
            rolled = extra.offset is None
            count = play.roll(20, "initiative", name) + bonus if rolled else shared[group]
            trait = label if extra.then else None
            slots.append(Slot(name=name, count=count + (extra.offset or 0), due=due, trait=trait))
    return slots


def has_turns(fight: Fight, name: str) -> bool:
    """A trap has them once it is sprung, if it has something to do with one (C14)."""
    sheet = fight.sheets[name]
    if sheet.trap is None:
        return not sheet.owner
    is_active = not sheet.trap.trigger or SPRUNG in fight.statuses[name].last_used
    return is_active and any(power.action == "standard" for power in sheet.powers)


def in_order(fight: Fight, slots: Iterable[Slot]) -> list[Slot]:
    """Ties go to the higher bonus, then to the party; a squad stays together."""
    places = {_group(fight, name): place for place, name in enumerate(fight.sheets)}

    def rank(slot: Slot) -> tuple[int, int, bool, int]:
        sheet = fight.sheets[slot.name]
        return (
            -slot.count,
            -sheet.initiative,
            sheet.side != "party",
            places[_group(fight, slot.name)],
        )

    return sorted(slots, key=rank)


def as_listed(fight: Fight, slots: list[Slot], listed: Iterable[str]) -> list[Slot]:
    """The file's order first, with counts that agree with it, and then everyone else."""
    rest, order = in_order(fight, slots), []
    for name in listed:
        slot = next((one for one in rest if one.name == name and not one.trait), None)
        if slot:
            rest.remove(slot)
            order.append(slot)
    if not order:
        return rest
    # A second turn straight after the first would be no second place at all.
    seconds = [one for one in rest if one.name in {first.name for first in order}]
    order += [one for one in rest if one not in seconds]
    for slot in seconds:
        order.insert(_half_a_round_on(fight, order, slot.name), slot)
    squads = [list(squad) for _, squad in groupby(order, lambda slot: _group(fight, slot.name))]
    # A hidden squad shares the count before it, so that the others' counts do not betray it.
    known = [squad for squad in squads if not all(fight.statuses[one.name].secret for one in squad)]
    dealt = sorted((squad[0].count for squad in known or squads), reverse=True)
    places = accumulate(squad in known for squad in squads)
    counts = [dealt[max(place - 1, 0)] for place in places]
    return [
        slot.but(count=count) for squad, count in zip(squads, counts, strict=True) for slot in squad
    ]


def _half_a_round_on(fight: Fight, order: list[Slot], name: str) -> int:
    """The place furthest from a creature's own, that is not the first and splits no squad."""
    first, count = [slot.name for slot in order].index(name), len(order)
    places = (
        place
        for place in range(count, 0, -1)
        if place == count or not are_squadmates(fight, order[place - 1].name, order[place].name)
    )
    return max(places, key=lambda place: min((place - first - 1) % count, (first - place) % count))


def set_order(play: Play, order: Iterable[Slot], current: Slot | None = None) -> None:
    """`current` is the slot whose turn it is, if that is a new object."""
    clock, slots = play.fight.clock, tuple(order)
    current = current or clock.order[clock.index]
    index = next((place for place, slot in enumerate(slots) if slot is current), 0)
    play.record(ClockChanged(clock=clock.but(order=slots, index=index)))


def join(play: Play, names: Iterable[str]) -> None:
    """Newcomers act this round if their count has yet to come."""
    fight = play.fight
    clock = fight.clock
    order, current = list(clock.order), clock.order[clock.index]
    for slot in roll(play, names, clock.round):
        mates = [n for n, one in enumerate(order) if are_squadmates(fight, one.name, slot.name)]
        later = (place for place, one in enumerate(order) if one.count < slot.count)
        place = mates[-1] + 1 if mates else next(later, len(order))
        has_passed = place <= next(n for n, one in enumerate(order) if one is current)
        order.insert(place, slot.but(due=clock.round + has_passed))
    set_order(play, order)


def recount(play: Play, counts: Mapping[str, int]) -> None:
    fight = play.fight
    clock = fight.clock
    first = {slot.name: slot for slot in reversed(clock.order)}
    shared = {_group(fight, name): count for name, count in counts.items()}
    order = []
    for slot in clock.order:
        count = counts.get(slot.name, shared.get(_group(fight, slot.name)))
        change = 0 if count is None else count - first[slot.name].count
        order.append(slot.but(count=slot.count + change))
    set_order(play, in_order(fight, order), order[clock.index])


def move_beside(play: Play, name: str, other: str, *, after: bool) -> None:
    clock = play.fight.clock
    order, current = list(clock.order), clock.order[clock.index]
    slot = current if current.name == name else next(one for one in order if one.name == name)
    anchor = current if current.name == other else next(one for one in order if one.name == other)
    order = [one for one in order if one is not slot]
    moved = slot.but(count=anchor.count)
    order.insert(next(place for place, one in enumerate(order) if one is anchor) + after, moved)
    set_order(play, order, moved if slot is current else None)


def wait_for(play: Play, other: str) -> None:
    """Put the slot whose turn it is straight after the other's next turn."""
    clock = play.fight.clock
    current = clock.order[clock.index]
    anchor = next(clock.order[n] for n in waiting(play.fight) if clock.order[n].name == other)
    order = [one for one in clock.order if one is not current]
    moved = current.but(count=anchor.count, due=max(anchor.due, clock.round))
    order.insert(next(place for place, one in enumerate(order) if one is anchor) + 1, moved)
    set_order(play, order, moved)


def waiting(fight: Fight) -> list[int]:
    """The places in the order that come after this turn, soonest first."""
    clock = fight.clock
    places = range(len(clock.order))

    def when(place: int) -> tuple[int, int]:
        is_playing = place == clock.index and fight.turn is not None
        return clock.round + 1 if is_playing else max(clock.order[place].due, clock.round), place

    return sorted(places, key=when)


def upcoming(fight: Fight) -> list[str]:
    names = (
        fight.clock.order[place].name
        for place in waiting(fight)
        if not fight.clock.order[place].trait
    )
    return [] if fight.clock.over else [name for name in names if fight.is_present(name)]


def are_squadmates(fight: Fight, one: str, other: str) -> bool:
    return one != other and _group(fight, one) == _group(fight, other)


def _group(fight: Fight, name: str) -> str:
    sheet = fight.sheets[name]
    return sheet.kind if sheet.side == "foes" else name
