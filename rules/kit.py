"""A sheet with all its text read, and indexes over the whole roster."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, NamedTuple, TypeVar

from rules.binding import card_for, region_for, riders_for
from rules.model.card import Card, Targeting
from rules.model.effects import (
    Clauses,
    Emanation,
    FurtherAttack,
    Modifier,
    Movement,
    Recharge,
    Riders,
    Watch,
)
from rules.model.expressions import ANY_NUMBER, USER, Is, Reach, Trigger
from rules.model.fight import Fight
from rules.model.sheet import Power, Sheet
from rules.model.trees import holes, nodes
from rules.notation import read_card

MOST_REMEMBERED = 4096
BASIC_ATTACKS = {"melee basic": "melee", "ranged basic": "ranged", "basic": None}

Cards = tuple[tuple[Power, Card], ...]
Subject = TypeVar("Subject")
Derived = TypeVar("Derived")


def by_identity(derive: Callable[[Subject], Derived]) -> Callable[[Subject], Derived]:
    """Cache on the object itself: sheets never change, but are too big to hash on every call."""
    remembered: dict[int, tuple[Subject, Derived]] = {}

    @wraps(derive)
    def cached(subject: Subject) -> Derived:
        entry = remembered.get(id(subject))
        if entry is None:
            if len(remembered) >= MOST_REMEMBERED:
                remembered.clear()
            entry = remembered[id(subject)] = subject, derive(subject)
        return entry[1]

    return cached


class Standing(NamedTuple):
    """A rider that a creature has by its sheet."""

    label: str
    rider: Any
    counted: bool = False


@dataclass(frozen=True)
class Kit:
    cards: Cards
    traits: tuple[tuple[str, Riders], ...]  # auras too
    standing: dict[type, list[Standing]]  # by the kind of rider
    triggered: Cards

    def basic_attacks(self, shape: str | None = None) -> list[tuple[Power, Card]]:
        return powers_called(self.cards, f"{shape} basic" if shape else "basic")

    def card(self, power: Power) -> Card:
        return next(
            (card for one, card in self.cards if one.name == power.name), None
        ) or read_card(power)

    def left_to_dm(self) -> Iterator[tuple[str, str]]:
        """The name of a power, aura or trait, with each part of it that the rules cannot settle."""
        for power, card in self.cards:
            yield from ((power.name, text) for text in card.manual)
        for name, riders in self.traits:
            yield from ((name, text) for text in holes(riders))

    def triggers(self) -> Iterator[Trigger]:
        for _, card in self.triggered:
            yield from card.triggers
        for one in self.standing.get(Watch, ()):
            yield from one.rider.triggers

    @cached_property
    def deeds_asked(self) -> set[str]:
        riders = tuple(one.rider for group in self.standing.values() for one in group)
        return deeds_asked((*(card for _, card in self.cards), *riders))

    @cached_property
    def changed_numbers(self) -> set[str]:
        return {stat for one in self.standing.get(Modifier, ()) for stat in one.rider.to}


@by_identity
def deeds_asked(tree: object) -> set[str]:
    return {test.words[0] for test in nodes(tree, Is) if test.what == "did"}


@dataclass(frozen=True)
class Roster:
    listeners: dict[str, list[str]]  # by event: who has a power or a trait that waits for it
    having: dict[type, list[str]]  # by the kind of rider: who has one by its sheet
    cards: dict[int, Card]  # by the identity of the power
    owned: list[str]
    heard_by_auras: set[str]  # events


def kit_of(fight: Fight, name: str) -> Kit:
    return kit_for(fight.sheets[name])


def roster_of(fight: Fight) -> Roster:
    return _roster(fight.sheets)


def card_of(fight: Fight, power: Power) -> Card:
    """The power as fitted to its owner."""
    return roster_of(fight).cards.get(id(power)) or read_card(power)


def reaches(card: Card) -> list[Reach]:
    return [card.reach, card.other_reach] if card.other_reach else [card.reach]


@by_identity
def kit_for(sheet: Sheet) -> Kit:
    as_read = tuple((power, card_for(power, sheet)) for power in sheet.powers)
    cards = tuple((power, _aimed(card, as_read)) for power, card in as_read)
    traits: list[tuple[str, Riders]] = [
        *(
            (one.name, (Emanation(size=one.size, region=region_for(one, sheet)),))
            for one in sheet.auras
        ),
        *((trait.name, riders_for(trait, sheet)) for trait in sheet.traits),
    ]
    counted = {trait.name for trait in sheet.traits if trait.counted}
    standing = defaultdict(list)
    for label, riders in traits:
        for rider in riders:
            standing[type(rider)].append(Standing(label, rider, label in counted))
    for power, card in cards:
        if card.recharged_by:
            again = (Recharge(who=USER, power=power.name),)
            is_first = all(one.event == "bloodies" for one in card.recharged_by)
            limit = "encounter" if is_first else None
            watch = Watch(triggers=card.recharged_by, then=again).but(once_per=limit)
            standing[Watch].append(Standing(power.name, watch))
    triggered = tuple((power, card) for power, card in cards if card.triggers)
    return Kit(cards, tuple(traits), dict(standing), triggered)


def powers_called(cards: Cards, wanted: str) -> list[tuple[Power, Card]]:
    """By name, or as "basic", "melee basic", "ranged basic" or "at-will"."""
    wanted = wanted.casefold()
    if wanted == "at-will":
        attacks = ((power, card) for power, card in cards if card.attack and not card.triggers)
        return [(power, card) for power, card in attacks if power.usage == "at-will"]
    if wanted not in BASIC_ATTACKS:
        return [(power, card) for power, card in cards if power.name.casefold() == wanted]
    shape = BASIC_ATTACKS[wanted]
    basics = [
        (power, card)
        for power, card in cards
        if (power.basic or card.basic) and shape in (None, *(one.shape for one in reaches(card)))
    ]
    # A hero's power that can stand in for a basic attack is taken for being the better one.
    return sorted(basics, key=lambda one: (one[0].usage != "at-will", not one[1].basic))


def _aimed(card: Card, cards: Cards) -> Card:
    """A power that just "uses claw twice" is aimed, and reaches, as the claw does."""
    if card.is_area and not card.attack and any(one.effect == "summon" for one in card.effect):
        return card.but(targeting=Targeting())  # its burst is only how far off it may appear
    effect = _with_run_up(card.effect)
    first = next((one for one in effect[:2] if getattr(one, "when", None) != "before"), None)
    if not isinstance(first, FurtherAttack) or first.who.role != "user" or card.triggers:
        return card
    used = [one for wanted in first.powers[:1] for _, one in powers_called(cards, wanted)]
    if card.reach.shape != "personal" or not used or used[0].is_area:
        return card
    other = next((one.reach for one in used if one.reach.shape != used[0].reach.shape), None)
    other = other or used[0].other_reach
    targeting = Targeting(most=ANY_NUMBER if first.against == "each named" else len(first.powers))
    return card.but(reach=used[0].reach, other_reach=other, targeting=targeting, effect=effect)


def _with_run_up(effect: Clauses) -> Clauses:
    """In "you shift 2 squares and make a melee basic attack", the shift is toward the target."""
    match effect:
        case (
            Movement(to=None, away_from=None) as move,
            FurtherAttack(powers=("melee basic",)),
            *_,
        ):
            if move.who == USER and not move.only_if:
                return (move.but(when="before"), *effect[1:])
    return effect


@by_identity
def _roster(sheets: dict[str, Sheet]) -> Roster:
    listeners, having = defaultdict(list), defaultdict(list)
    for name, sheet in sheets.items():
        kit = kit_for(sheet)
        for event in {trigger.event for trigger in kit.triggers()}:
            listeners[str(event)].append(name)
        for kind in kit.standing:
            having[kind].append(name)
    return Roster(
        listeners=dict(listeners),
        having=dict(having),
        cards={id(power): card for one in sheets.values() for power, card in kit_for(one).cards},
        heard_by_auras={
            trigger.event
            for name in having.get(Emanation, ())
            for trigger in nodes(
                tuple(one.rider for one in kit_for(sheets[name]).standing[Emanation]), Trigger
            )
        },
        owned=[name for name, sheet in sheets.items() if sheet.owner],
    )
