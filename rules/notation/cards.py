"""The way in: a power, a trait or an aura, read once and remembered.

Give the `owner` if there is one: its name and its powers' names are then known for what they are.
"""

from functools import lru_cache

from rules.model.card import Card, Knack
from rules.model.effects import Region
from rules.model.sheet import Aura, Power, Sheet, Trait
from rules.notation.drafting import LONGEST_LINE, Draft
from rules.notation.regions import read_region
from rules.notation.traits import read_knack
from rules.notation.words import Owner, tidy

MOST_REMEMBERED = 4096


def read_card(power: Power, owner: Sheet | None = None) -> Card:
    return _card(power, Owner.of(owner))


def read_trait(trait: Trait, owner: Sheet | None = None) -> Knack:
    return _knack(trait.effect, Owner.of(owner))


def read_aura(aura: Aura, owner: Sheet | None = None) -> Region:
    return _region(aura.effect, Owner.of(owner))


@lru_cache(MOST_REMEMBERED)
def _card(power: Power, owner: Owner | None) -> Card:
    return Draft(power, owner).card()


@lru_cache(MOST_REMEMBERED)
def _knack(text: str, owner: Owner | None) -> Knack:
    return Knack(manual=(text,)) if len(text) > LONGEST_LINE else read_knack(tidy(text), owner)


@lru_cache(MOST_REMEMBERED)
def _region(text: str, owner: Owner | None) -> Region:
    return Region(manual=(text,)) if len(text) > LONGEST_LINE else read_region(tidy(text), owner)
