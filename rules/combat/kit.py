"""A sheet with all its text read, and indexes over the whole roster."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import wraps
from typing import TypeVar

from rules.model.card import ANY_NUMBER, Card, Knack, Reach, Targeting
from rules.model.effects import (
    USER,
    Clause,
    Clauses,
    Either,
    FurtherAttack,
    Movement,
    Recharge,
    Region,
    Rider,
    SecondaryAttack,
    Trigger,
    Watch,
)
from rules.model.fight import Fight
from rules.model.sheet import Aura, Power, Sheet
from rules.notation import read_aura, read_card, read_trait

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


@dataclass(frozen=True)
class Kit:
    cards: Cards
    knacks: tuple[tuple[str, Knack], ...]
    auras: tuple[tuple[Aura, Region], ...]
    standing: tuple[tuple[str, Rider], ...]  # its traits' riders, with the trait's name
    triggered: Cards

    def basic_attacks(self, shape: str | None = None) -> list[tuple[Power, Card]]:
        return powers_called(self.cards, f"{shape} basic" if shape else "basic")

    def triggers(self) -> Iterator[Trigger]:
        for _, card in self.triggered:
            yield from card.triggers
        for _, rider in self.standing:
            if isinstance(rider, Watch):
                yield from rider.triggers


@dataclass(frozen=True)
class Roster:
    bystanders: dict[str, list[str]]  # by event: who may answer one that does not involve them
    with_auras: list[str]
    cards: dict[int, Card]  # by the identity of the power


def kit_of(fight: Fight, name: str) -> Kit:
    return _kit(fight.sheets[name])


def roster_of(fight: Fight) -> Roster:
    return _roster(fight.sheets)


def card_of(fight: Fight, power: Power) -> Card:
    """The power as read with its owner in mind, since a monster's card names the monster."""
    return roster_of(fight).cards.get(id(power)) or read_card(power)


def reaches(card: Card) -> list[Reach]:
    return [card.reach, card.other_reach] if card.other_reach else [card.reach]


def clauses_of(card: Card) -> Iterator[Clause]:
    """Everything that a card may do at once, however deep it lies."""
    waiting = [*card.hit, *card.miss, *card.effect]
    while waiting:
        clause = waiting.pop(0)
        yield clause
        if isinstance(clause, Either):
            waiting += clause.options
        if isinstance(clause, SecondaryAttack):
            waiting += clause.hit


@by_identity
def _kit(sheet: Sheet) -> Kit:
    as_read = tuple((power, read_card(power, sheet)) for power in sheet.powers)
    cards = tuple((power, _aimed(card, as_read)) for power, card in as_read)
    knacks = tuple((trait.name, read_trait(trait, sheet)) for trait in sheet.traits)
    recharges = [
        (power.name, Watch(triggers=card.recharged_by, then=(again,)))
        for power, card in cards
        if card.recharged_by
        for again in [Recharge(who=USER, power=power.name, only_if=card.recharges_if)]
    ]
    return Kit(
        cards=cards,
        knacks=knacks,
        auras=tuple((aura, read_aura(aura, sheet)) for aura in sheet.auras),
        standing=(*((name, rider) for name, knack in knacks for rider in knack.riders), *recharges),
        triggered=tuple((power, card) for power, card in cards if card.triggers),
    )


def powers_called(cards: Cards, wanted: str) -> list[tuple[Power, Card]]:
    """By name, or as "basic", "melee basic" or "ranged basic"."""
    wanted = wanted.casefold()
    if wanted not in BASIC_ATTACKS:
        return [(power, card) for power, card in cards if power.name.casefold() == wanted]
    shape = BASIC_ATTACKS[wanted]
    return [
        (power, card)
        for power, card in cards
        if power.basic and shape in (None, *(reach.shape for reach in reaches(card)))
    ]


def _aimed(card: Card, cards: Cards) -> Card:
    """A power that just "uses claw twice" is aimed, and reaches, as the claw does."""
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
        case (Movement(heading=None) as move, FurtherAttack(powers=("melee basic",)), *_):
            if move.who == USER and not move.only_if:
                return (move.but(when="before"), *effect[1:])
    return effect


@by_identity
def _roster(sheets: dict[str, Sheet]) -> Roster:
    bystanders = defaultdict(list)
    for name, sheet in sheets.items():
        triggers = _kit(sheet).triggers()
        for event in {
            one.event for one in triggers if "user" not in (one.doer.side, one.victim.side)
        }:
            bystanders[str(event)].append(name)
    return Roster(
        bystanders=dict(bystanders),
        with_auras=[name for name, sheet in sheets.items() if sheet.auras],
        cards={id(power): card for sheet in sheets.values() for power, card in _kit(sheet).cards},
    )
