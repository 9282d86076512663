"""Builds what a stat block's hit adds to its damage and conditions."""

import re
from typing import Any

from rules.model import effects as fx
from rules.model.expressions import TARGET, USER, Compare, Deed, Quantity, Tests, Value, Who
from rules.model.terms import DAMAGE_TYPES as DAMAGE_TYPES
from rules.model.trees import nodes
from rules.notation.combining import last_of, on, replaced
from rules.notation.context import Context
from rules.notation.drafts import Amend, Draft, Span, require
from rules.notation.scopes import lasting

HARMS = (
    "blinded", "dazed", "deafened", "dominated", "grabbed", "immobilized", "marked", "petrified",
    "prone", "restrained", "slowed", "stunned", "unconscious", "weakened",
)  # fmt: skip
AFFLICTS = {"afflicts"}
_OF_ITS_OWN_TURN = ("no action", "no powers", "no approaching", "no targeting")


def on_its_next_turn(context: Context, items: Draft) -> Draft:
    """A limit on what a creature does in its next turn is kept from now until that ends."""
    require(context.is_in("hit", "miss", "effect") and all(one.who == TARGET for one in items))
    riders = [rider for one in items for rider in one.riders]
    require(all(getattr(one, "rule", "") in _OF_ITS_OWN_TURN for one in riders))
    return lasting(Span(until="end of next turn"), items)


def or_of_a_type(types: tuple[Any, ...]) -> Draft:
    """ "It can choose to deal fire damage instead"."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.Damage)
        blow = done[at]
        require(
            len(list(nodes(done, fx.Damage))) == 1 and not (blow.types or blow.only_if or tests)
        )
        options = ((blow,), *((blow.but(types=(one,)),) for one in types))
        return replaced(done, at, fx.Either(options=options, labels=("untyped", *types)))

    return (Amend(change=change),)


def for_the_surge(context: Context, amount: Value) -> Draft:
    """ "It regains 5 hit points for each healing surge lost"."""
    require(context.is_in("hit") and context.actor == USER)
    has_one = Compare(left=Quantity(what="surges", who=TARGET), op=">=", right=1)

    def change(done: Draft, tests: Tests) -> Draft:
        drain = done[last_of(done, fx.DrainSurge)]
        require(drain == fx.DrainSurge() and not tests)
        return (*done, fx.Heal(who=USER, amount=amount, only_if=(has_one,)))

    return (Amend(change=change),)


def own_save(context: Context) -> Tests:
    """ "The saving throw", after a hit's one effect that a save ends."""
    require(context.is_in("hit") and len(context.triggers) == context.own_triggers)
    require(context.third_person and context.card_text.count("(save ends") == 1)
    return (Deed(what="power", words=(context.own_name,)),)


def own_burn(context: Context) -> Tests:
    """ "The damage", after a hit's ongoing damage."""
    require(context.is_in("hit") and "ongoing" in context.card_text)
    return (Deed(what="ongoing"), Deed(what="power", words=(context.own_name,)))


def own_state_name(context: Context, word: str) -> str:
    """ "The target is grief-stricken", which a later sentence explains."""
    explained = rf"\bwhile (?:the target is |it is )?{re.escape(word)}\b"
    explained += rf"|\. an? {re.escape(word)} (?:target|creature) "
    require(context.is_in("hit", "effect") and re.search(explained, context.card_text))
    return word


def left_burning(context: Context) -> Who:
    """The card is aimed at those who take ongoing damage, and imposes none."""
    require(context.power and "ongoing" in f"{context.power.target}")
    require(not re.search(r"ongoing \d", context.card_text))
    return context.target


def burning_types(context: Context) -> tuple[str, ...]:
    found = re.search(r"ongoing (\w+) damage", f"{context.power and context.power.target}")
    return found.groups() if found else ()


def lowered(names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name.casefold() for name in names)


def keyword_and_save(text: str) -> str:
    return f"{'charm' if 'charm' in text.casefold() else 'fear'} that a save ends"


def afflicted(context: Context, who: Who, condition: Any, dc: int | None, text: str) -> Draft:
    """A web or a net is escaped as a grab is. Beside a grab, what it does ends with that."""
    is_a_hold = condition in ("restrained", "immobilized") and "escape" in text
    if not is_a_hold:
        return on(who, (fx.Afflicted(condition=condition, escape_dc=dc),))
    if "grab" in context.card_text:
        require(dc is None)
        return (*on(who, (fx.Afflicted(condition=condition),)), Span(during="grabbed"))
    held = on(who, (fx.Afflicted(condition=condition, escape_dc=dc or 0),))
    return lasting(Span(until="end of encounter"), held)


def dragging(context: Context, who: Who) -> Draft:
    """ "It shifts 3 squares, pulling the target with it"."""
    require(who == TARGET and context.third_person and context.is_in("hit", "effect"))

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.Movement, lambda one: one.who == USER)
        move = done[at]
        require(move.when == "after" and move.how != "teleport" and not (tests or move.only_if))
        pull = fx.Force(how="pull", squares=move.squares, next_to=USER)
        return replaced(done, at, move.but(riders=(*move.riders, fx.Rule(rule="tows"))), pull)

    return (Amend(change=change),)
