"""Builds what only stat blocks say: kin, shapes, riders, grabs, and words that are only colour."""

import re
from typing import Any

from rules.model import effects as fx
from rules.model.base import Names
from rules.model.expressions import (
    BEARER,
    IT,
    OPPONENT,
    TARGET,
    USER,
    Compare,
    Deed,
    Depends,
    DiceSum,
    Has,
    Is,
    Quantity,
    Related,
    Tests,
    Trigger,
    Value,
    Who,
)
from rules.model.trees import nodes, rewritten
from rules.notation.combining import ENCOUNTER, alternatives, lasting, on, settled
from rules.notation.context import Context
from rules.notation.drafts import Amend, Draft, Span, require, swapped
from rules.notation.grammar import grammar
from rules.notation.phrases import any_of, group, none_of, restricted
from rules.notation.words import BYSTANDER, words_of

RIDER = Who(role="each", side="ally", only_if=(Related(who=IT, how="rides", other=USER),))
UNDERWATER = Is(who=USER, what="underwater")
BEASTS = ("wolf", "rat", "boar", "tiger", "snake", "serpent", "crocodile", "bear", "jackal")
_SOMEONE_ELSE = {"target", "enemy", "creature", "attacker", "triggering", "that", "each", "its"}


def of_kin(context: Context, words: Names, who: Who = IT) -> Tests:
    require(context.third_person)
    return tuple(Is(who=who, what="kind", words=(word,)) for word in words)


def kindred(context: Context, words: Names, tests: Tests, side: Any = "ally") -> Who:
    return group("each", side, of_kin(context, words) + tests)


def by_another_name(context: Context, text: str) -> Who:
    """ "The gnoll raider's next turn", on a card whose owner has since been given a name."""
    words = [word for word in words_of(text) if word not in ("the", "of", "'s", "'")]
    others = (BYSTANDER in grammar().synonyms.get(word, ()) for word in words[-1:])
    is_known = words[-1] in context.owner.name
    require(context.third_person and not context.lost and _SOMEONE_ELSE.isdisjoint(words))
    require(is_known or not any(others))
    return USER


def shapes(context: Context, names: Names) -> Draft:
    """A shapechanger picks one of its forms, which other cards can then ask about."""
    require(context.has_keyword("polymorph") and len(set(names)) == len(names) > 1)
    require({*names} & {*BEASTS, "hybrid"})
    tokens = (fx.Token(name=f"{name} form", group="shape") for name in names)
    options = tuple((fx.Impose(who=USER, riders=(one,), duration=ENCOUNTER),) for one in tokens)
    return (fx.Either(who=USER, options=options, labels=names),)


def in_shape(context: Context, names: Names) -> Tests:
    """One that has a hybrid form starts the fight in it. Of any other, the start is not known."""
    require(context.holder == USER and context.owner.changes_shape)
    named = Is(who=USER, what="under", words=tuple(f"{name} form" for name in names))
    if "hybrid" not in names:
        require(context.is_in("trait"))
        return (named,)
    if {"human", "humanoid"} & {*names}:  # its own shape goes by many names
        beasts = tuple(f"{name} form" for name in BEASTS if name not in names)
        return none_of((named.but(words=beasts),))
    unchanged = none_of((Is(who=USER, what="under", words=("change shape",)),))
    return any_of(((named,), unchanged))


def under_water(items: Draft) -> Draft:
    """The rules give a creature with the aquatic keyword its +2 already."""
    aquatic = Is(who=USER, what="kind", words=("aquatic",))

    def limit(rider: Any) -> Any:
        is_usual = getattr(rider, "to", ()) == ("attack",) and rider.amount == 2
        is_usual = is_usual and any("aquatic" in one.words for one in nodes(rider, Is))
        return rider.but(only_if=(UNDERWATER, *none_of((aquatic,)) * is_usual, *rider.only_if))

    require(all(isinstance(one, fx.Impose) and one.who == USER for one in items))
    return tuple(one.but(riders=tuple(map(limit, one.riders))) for one in items)


def ridden_by(level: int | None, items: Draft) -> Draft:
    """ "While mounted by a friendly rider of 5th level or higher": what the rider gains."""
    seasoned = Compare(left=Quantity(what="level", who=IT), op=">=", right=level or 0)
    rider = RIDER.but(only_if=(*RIDER.only_if, seasoned)) if level else RIDER
    require(all(one.who == RIDER for one in items))
    require(all(one.who == USER for one in nodes(items, Is) if one.what == "flying"))
    return swapped(items, RIDER, rider)


def while_held(context: Context, riders: tuple[Any, ...]) -> Draft:
    require(context.is_in("hit", "effect", "special"))
    return lasting(Span(during="grabbed"), on(TARGET, riders))


def with_escape_dc(dc: int) -> Draft:
    def holds(node: Any) -> bool:
        return isinstance(node, fx.Afflicted) and node.condition == "grabbed"

    def change(done: Draft, tests: Tests) -> Draft:
        require(any(map(holds, nodes(done, fx.Afflicted))))
        return rewritten(done, lambda one: one.but(escape_dc=dc) if holds(one) else one)

    return (Amend(change=change),)


def short_sighted(squares: int) -> fx.Rule:
    near = Related(who=OPPONENT, how="within", other=BEARER, squares=squares)
    return fx.Rule(rule="sees dimly", words=("invisible",), only_if=none_of((near,)))


def hit_by_user(context: Context, tests: Tests) -> tuple[Trigger, ...]:
    """ "A creature hit by its opportunity attack" is a trigger, and the subject of its answer."""
    victim = context.as_subject(Who(role="one"))
    return context.triggered((Trigger(event="hits", doer=USER, victim=victim, only_if=tests),))


def already_held(context: Context) -> Span:
    """ "Until the grab ends", on a card that is only used on a creature that is grabbed."""
    require(context.power and re.search("grabb", f"{context.power.target}"))
    held = Has(conditions=("grabbed",), by=USER)
    return Span(until="end of encounter", only_while=(held,))


def harder_to_shake(context: Context, amount: Value, both: bool) -> Draft:
    """ "(save ends, with a -2 penalty)"."""
    require(context.is_in("hit", "miss") and context.subject != USER)
    against = (Deed(what="power", words=(context.own_name,)),)
    penalty = fx.Modifier(amount=amount, to=("saves",), only_if=against)
    return (*on(TARGET, (penalty,)), Span(until="save ends", both=both))


def growing(context: Context, who: Who, amount: int, types: Any, most: int | None) -> Draft:
    """With no type named, the ongoing damage is that which the card has spoken of."""
    text = context.card_text
    named = set(re.findall(r"(untyped) ongoing|ongoing (?:\d+ )?(\w+ )?damage", text))
    kinds = {(plain or kind).strip() for plain, kind in named}
    kinds = {"untyped"} if "untyped" in kinds else kinds - {""} or kinds
    require(types or len(kinds) == 1)
    types = types or tuple(kinds - {"", "untyped"})
    return (fx.Worsen(who=who, amount=amount, types=types, most=most),)


def one_or_other(usual: fx.Ongoing, other: fx.Ongoing, tests: Tests) -> fx.Ongoing:
    require(usual.types == other.types)
    return usual.but(amount=Depends(only_if=tests, then=other.amount, otherwise=usual.amount))


def stripped(who: Who, types: tuple[Any, ...], text: str) -> Draft:
    lost: tuple[Any, ...] = tuple(fx.Resistance(amount=0, type=one, lost=True) for one in types)
    immunity = (fx.Rule(rule="no immunity", words=types),)
    return on(who, lost * ("resist" in text) + immunity * ("immunit" in text))


def its_choice(context: Context, options: tuple[Draft, ...]) -> Draft:
    require(context.actor != USER)
    return tuple(one.but(by_target=True) for one in alternatives(options))


def sparing(kind: Any, who: Who, rule: str | None = None) -> Draft:
    """ "Creatures that have earth walk ignore this difficult terrain"."""
    spared = none_of(swapped(who.only_if, IT, BEARER))

    def is_it(node: Any) -> bool:
        return isinstance(node, kind) and getattr(node, "rule", None) == rule

    def change(done: Draft, tests: Tests) -> Draft:
        require(not tests and any(map(is_it, nodes(done, kind))) and who.side == "creature")
        return rewritten(done, lambda one: restricted((one,), spared)[0] if is_it(one) else one)

    return (Amend(change=change),)


def lot_is_cast(context: Context) -> Draft:
    """The die is rolled when the next sentence asks what it shows."""
    require(re.search(r"roll a d20\. on an? \d+ or higher, [^.]*\.?$", context.card_text))
    return ()


def on_a_roll_of(context: Context, least: int, items: Draft) -> Draft:
    lot_is_cast(context)
    test = Compare(left=DiceSum(dice=((1, 20),)), op=">=", right=least)
    return (fx.When(who=USER, only_if=(test,), then=settled(items)),)


def colour(context: Context, text: str) -> Draft:
    """An older stat block says what its attack looks like, ahead of the roll."""
    power = context.power
    require(power and context.third_person and (power.attack or context.own_triggers))
    require(context.is_in("special", "before", "effect"))
    is_fatal = re.search(r"\b(?:explode|burst|crumble|shatter|rupture)s\b", text)
    require(not is_fatal or context.is_dropping or "skin" in text)
    return (fx.Narrate(who=USER, text=f"{text[:1].upper()}{text[1:]}."),)
