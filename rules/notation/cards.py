"""The way in: a power, a trait or an aura, read once and remembered.

Give the `owner` if there is one: its name and its powers' names are then known for what they are.
"""

from collections.abc import Callable
from functools import lru_cache

from rules.model.card import Card
from rules.model.effects import Clauses, Region, Riders
from rules.model.expressions import OPPONENT
from rules.model.sheet import Aura, Power, Sheet, Trait
from rules.model.trees import nodes
from rules.notation.context import Context, Place
from rules.notation.drafts import Draft, Party, require
from rules.notation.lines import read_sentences, sections_of
from rules.notation.powers import PowerReader, is_third_person
from rules.notation.regions import as_aura, as_trait
from rules.notation.words import Owner

MOST_REMEMBERED = 4096


def read_card(power: Power, owner: Sheet | None = None) -> Card:
    return _card(power, Owner.of(owner))


def read_trait(trait: Trait, owner: Sheet | None = None) -> Riders:
    return _trait(trait, Owner.of(owner))


def read_aura(aura: Aura, owner: Sheet | None = None) -> Region:
    return _aura(aura.effect, Owner.of(owner))


def read_line(text: str) -> Clauses:
    """Words on their own, as if they were a hit line."""
    return read_card(Power(name="", attack="+0 vs AC", hit=text)).hit


@lru_cache(MOST_REMEMBERED)
def _card(power: Power, owner: Owner) -> Card:
    return PowerReader(power, owner).card()


@lru_cache(MOST_REMEMBERED)
def _trait(trait: Trait, owner: Owner) -> Riders:
    item = trait.name if trait.source == "item" else None
    return as_trait(_standing(trait.effect, "trait", owner, as_trait, item))


@lru_cache(MOST_REMEMBERED)
def _aura(text: str, owner: Owner) -> Region:
    return as_aura(_standing(text, "aura", owner, as_aura))


def _standing(
    text: str, place: Place, owner: Owner, take: Callable[[Draft], object], item: str | None = None
) -> Draft:
    def close(line: Draft, _: str) -> Draft:
        take(line)
        require(not any(nodes(line, Party)))
        context.triggers, context.target = (), OPPONENT
        return line

    context = Context(owner, None, place, is_third_person(text), OPPONENT, item=item)
    done: Draft = ()
    for section in sections_of(text):
        done = read_sentences(section, done, context, close)
    return done
