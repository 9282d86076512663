"""The way in: a power, a trait or an aura, read once and remembered.

Give the `owner` if there is one: its name and its powers' names are then known for what they are.
"""

from collections.abc import Callable
from functools import lru_cache

from rules.model import effects as fx
from rules.model.card import Card
from rules.model.effects import Clauses, Region, Riders
from rules.model.expressions import MELEE_1, OPPONENT
from rules.model.sheet import Aura, Power, Sheet, Trait
from rules.model.trees import holes, nodes
from rules.notation.context import Context
from rules.notation.drafts import Draft, Party, require
from rules.notation.feats import associated_powers, spends_unasked
from rules.notation.headers import read_attack
from rules.notation.items import with_its_head
from rules.notation.lines import (
    FIELDS,
    CardDraft,
    is_idle,
    is_third_person,
    read_sentences,
    sections_of,
    with_class_powers,
)
from rules.notation.meanings import NO_SENSE
from rules.notation.powers import read_power
from rules.notation.regions import as_aura, as_trait
from rules.notation.scopes import as_options
from rules.notation.words import Owner, tidy

MOST_REMEMBERED = 4096


def read_card(power: Power, owner: Sheet | None = None) -> Card:
    return _card(power, Owner.of(owner))


def read_trait(trait: Trait, owner: Sheet | None = None) -> Riders:
    return _trait(trait, Owner.of(owner))


def read_aura(aura: Aura, owner: Sheet | None = None) -> Region:
    return _aura(aura, Owner.of(owner))


def attack_is_readable(power: Power) -> bool:
    """An item's attack line may begin with its range, and may name the item's level."""
    power = with_its_head(power)
    context = Context(Owner(), power=power, is_item="item" in power.keywords)
    return read_attack(power.attack or "", context)[0] is not None


def read_line(text: str) -> Clauses:
    """Words on their own, as if they were a hit line."""
    return read_card(Power(name="", attack="+0 vs AC", hit=text)).hit


@lru_cache(MOST_REMEMBERED)
def _card(power: Power, owner: Owner) -> Card:
    draft = CardDraft(with_its_head(power), owner)
    try:
        return read_power(draft)
    except NO_SENSE:  # its lines do not fit together, so the DM has them all
        lines = ((name, getattr(power, name)) for name in (*FIELDS, "sustain", "augments"))
        cautions = tuple(f"{name.title()}: {text}" for name, text in lines if text)
        return Card(reach=draft.fields.get("reach", MELEE_1), cautions=cautions)


@lru_cache(MOST_REMEMBERED)
def _trait(trait: Trait, owner: Owner) -> Riders:
    context = Context(owner, place="trait", label=trait.name, is_item=trait.source == "item")
    if trait.source != "trait":
        context.owner = with_class_powers(owner, trait.effect)
        context.associated = associated_powers(trait.effect)
    riders = as_trait(_standing(trait.effect, context, as_trait))
    is_remark = holes(riders) and is_idle(trait.effect, context)
    return (fx.Remark(text=tidy(trait.effect)),) if is_remark else riders


@lru_cache(MOST_REMEMBERED)
def _aura(aura: Aura, owner: Owner) -> Region:
    return as_aura(_standing(aura.effect, Context(owner, place="aura", label=aura.name), as_aura))


def _standing(text: str, context: Context, take: Callable[[Draft], object]) -> Draft:
    def close(line: Draft, _: str) -> Draft:
        line = as_options(line)
        take(line)
        require(not any(nodes(line, Party)))
        require(context.third_person or not spends_unasked(line))
        context.triggers, context.target = (), OPPONENT
        return line

    context.third_person = is_third_person(text) and not context.is_item
    context.target = OPPONENT
    done: Draft = ()
    for section in sections_of(text):
        done = read_sentences(section, done, context, close)
    return done
