"""Builds what heroes' cards say of later: bonuses that grow or are kept, and how things end."""

import re
from typing import Any

from rules.model import effects as fx
from rules.model.base import Names
from rules.model.effects import AttackLine, Impose
from rules.model.expressions import (
    BEARER,
    CHOSEN,
    DOER,
    MADE,
    TARGET,
    USER,
    Compare,
    Count,
    Deed,
    Depends,
    Has,
    Is,
    Moment,
    Quantity,
    Related,
    Tests,
    Times,
    Trigger,
    Value,
    Who,
)
from rules.model.terms import DAMAGE_TYPES, DEFENSES, SKILLS
from rules.model.trees import nodes
from rules.notation.amending import about
from rules.notation.combining import (
    ENCOUNTER,
    is_open,
    last_of,
    needs_duration,
    on,
    replaced,
    settled,
)
from rules.notation.context import Context
from rules.notation.deeds import softened
from rules.notation.drafts import Amend, Announced, Costs, Draft, Options, Span, ThisAttack, require
from rules.notation.phrases import any_of, has_word, none_of, restricted, used
from rules.notation.scopes import lasting, provided
from rules.notation.sequels import once_moved

FALLING = Deed(what="how", words=("fall",))
EVERY_SKILL, EVERY_TYPE = tuple(SKILLS), DAMAGE_TYPES
_MOMENTS: dict[str, tuple[Moment, ...]] = {
    "attack": ("attacks",),
    "saves": ("saves", "fails_save"),
    "checks": ("checks",),
}
_DISLIKED: dict[str, tuple[Moment, ...]] = _MOMENTS | {
    "attack": ("misses",),
    "saves": ("fails_save",),
}
_NO_NAME = "attack melee ranged area close healing encounter daily at-will utility divinity blows"


def is_state(context: Context, text: str, items: Draft) -> bool:
    """ "Whenever it is bloodied" is a state if a rider follows, and a moment if a deed does."""
    is_deed = not any(map(needs_duration, items)) and context.is_in("effect")
    return context.third_person or not (is_deed and text.casefold().startswith("whenever"))


def is_a_thing(text: str) -> bool:
    return not has_word(text, "power feature")


def named_power(name: str) -> str:
    """ "Your soulfire power": a name, where no word of it makes it a kind of power."""
    require(not has_word(name, f"{_NO_NAME} aegis and"))
    return name.casefold().removesuffix(" racial")


def growing_by(context: Context, what: Any, amount: Value, most: int | None) -> Draft:
    require(context.card_text.count(what) > 1 or "resist " in context.card_text)
    return (fx.Grow(who=USER, what=what, amount=amount, most=most),)


def rolling(who: Who, rolls: Names, disliked: bool = False) -> tuple[Trigger, ...]:
    moments = _DISLIKED if disliked else _MOMENTS
    events = dict.fromkeys(event for roll in rolls for event in moments[roll])
    return tuple(Trigger(event=event, doer=who) for event in events)


def kept_for_one(rolls: Names, amount: Value) -> fx.Watch:
    """A bonus to one roll of the bearer's choice is offered at each, until it is taken."""
    boost = fx.Sway(who=USER, amount=amount)
    return fx.Watch(triggers=rolling(BEARER, rolls), then=(boost,), action="free", once=True)


def decreed_saves(outcome: Any, tests: Tests, once: bool) -> fx.Watch:
    triggers = restricted(rolling(BEARER, ("saves",)), tests)
    return fx.Watch(triggers=triggers, then=(fx.Sway(who=USER, outcome=outcome),), once=once)


def to_the_defense_aimed_at(context: Context, amount: Value, kind: str | None) -> Draft:
    require(context.own_triggers and context.events <= {"attacks", "hits", "misses", "crits"})
    return tuple(
        Impose(
            who=context.actor,
            riders=(fx.Modifier(amount=amount, to=(one,), bonus_type=kind),),
            only_if=(Deed(what="defense", words=(one,), triggering=True),),
        )
        for one in DEFENSES
    )


def to_the_chosen(context: Context, among: Any, amount: Value, kind: str | None) -> Options:
    require(context.choices == among and not context.is_watching)
    fields = ({"amount": amount, "to": (one,), "bonus_type": kind} for one in among)
    riders = tuple(map(fx.Modifier.model_validate, fields))
    return Options(riders=riders, labels=among)


def from_next_turn(context: Context, items: Draft) -> Draft:
    """An option that cannot be taken in the turn that gave it."""
    just_used = Is(who=USER, what="did", words=(used(context.own_name), "turn"))
    require(all(is_open(one) and isinstance(one.riders[0], fx.Option) for one in items))
    return tuple(one.but(riders=restricted(one.riders, none_of((just_used,)))) for one in items)


def all_ending(triggers: tuple[Trigger, ...]) -> Draft:
    """ "This stance ends when ...": with all that it gives its user."""

    def change(done: Draft, tests: Tests) -> Draft:
        own = [one for one in done if isinstance(one, Impose) and one.duration == ENCOUNTER]
        require(own and not tests and all(one.who == USER for one in own))
        return tuple(one.but(ends_on=one.ends_on + triggers) if one in own else one for one in done)

    return (Amend(change=change),)


def shared_with(context: Context, who: Who) -> Draft:
    """Half of the triggering damage is taken off, and falls on another."""
    require(context.is_damaged)
    half = Times(amount=Quantity(what="damage"), over=2)
    return (*softened(context, "half"), fx.Damage(who=who, amount=half))


def halving_the_next(who: Who, tests: Tests) -> Draft:
    struck = Trigger(event="damages", victim=BEARER, only_if=tests)
    halve = fx.Soften(who=USER, amount="half")
    return on(who, (fx.Watch(triggers=(struck,), then=(halve,), once=True),))


def attack_bonus_steps(steps: tuple[Depends, ...]) -> Draft:
    return tuple(one for step in steps for one in provided(step.only_if, about(step=step.then)))


def or_defenses(attack: AttackLine, others: Names) -> AttackLine:
    return attack.but(riders=(fx.Rule(rule="may target", words=others),))


def after_announcing() -> Draft:
    """What goes without saying of a secondary attack, such as that it provokes nothing."""

    def change(done: Draft, tests: Tests) -> Draft:
        require(done and isinstance(done[-1], Announced))
        return done

    return (Amend(change=change),)


def while_summoned(context: Context, items: Draft) -> Draft:
    require(context.made == "summon")
    is_here = Related(who=MADE, how="same", other=MADE)
    return lasting(Span(only_while=(is_here,)), items)


def at_a_cost(items: Draft) -> Draft:
    """What befalls its owner when a summoned creature follows its own nature."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.Summon)
        *riders, nature = done[at].riders
        require(isinstance(nature, fx.Option) and nature.action == "none" and not tests)
        nature = nature.but(then=nature.then + settled(items))
        return replaced(done, at, done[at].but(riders=(*riders, nature)))

    return (Amend(change=change),)


def is_a_wall(context: Context) -> bool:
    return bool(re.search(r"\bwall\b", (context.power and context.power.range) or "", re.I))


def dealt_again(context: Context) -> Value:
    """ "That damage": the trigger's, or else what the line has just dealt."""
    require(context.is_damaged or (context.is_in("hit") and not context.is_watching))
    return Quantity(what="damage")


def on_its_turn(context: Context, triggers: tuple[Trigger, ...]) -> tuple[Trigger, ...]:
    own = restricted(triggers, (Is(who=DOER, what="acting"),))
    require(all(one.doer for one in triggers))
    context.triggers = (*context.triggers[:-1], own)
    return own


def at_turn_start(span: Span | None, items: Draft) -> Draft:
    """ "As the first action of each of your turns", for a free action."""
    require(not any(isinstance(one, Costs) for one in items))
    starts = Trigger(event="starts_turn", doer=USER)
    waiting = on(USER, (fx.Watch(triggers=(starts,), then=settled(items)),))
    return lasting(span, waiting) if span else waiting


def beside_a_friend(who: Who, friend: Who, items: Draft) -> Draft:
    """ "If the target ends the push adjacent to an ally, that ally ..."."""
    require(who == TARGET)
    beside = friend.but(within=1, around=(TARGET,))
    is_there = Compare(left=Count(who=beside.but(role="each")), op=">=", right=1)
    pick = [fx.ForEach(who=beside)] * (CHOSEN in nodes(items, Who))
    return once_moved((is_there,), (*pick, *items))


def up_to_word(text: str, word: str) -> str:
    return text.partition(word)[0]


def the_triggering_effect(context: Context) -> fx.Shrug:
    """At the start of a turn, that is the one that the trigger asks about."""
    if not context.answers("starts_turn"):
        return fx.Shrug(what=("triggering",))
    asked = context.triggers[-1]
    held = tuple(name for one in nodes(asked, Has) for name in one.conditions)
    require(held or any(one.what == "saving" for one in nodes(asked, Is)))
    return fx.Shrug(what=held or ("save ends",), one=True)


def of_any_kind(kinds: tuple[Tests, ...]) -> Tests:
    """In "that enemy's melee attacks and ranged attacks", both are that enemy's."""
    whose = tuple(one for one in kinds[0] if isinstance(one, Related) and one.who == DOER)
    is_shared = kinds[1:] and not any(nodes(kinds[1:], Related))
    if not (whose and is_shared):
        return any_of(kinds)
    return whose + any_of(tuple(tuple(t for t in kind if t not in whose) for kind in kinds))


def staying_hidden(context: Context, by_a_check: bool) -> Draft:
    """With a check, one who was hidden is revealed after the attack, and may hide afresh."""
    require(context.power and context.power.attack and not context.is_watching)
    require(context.is_in("special", "effect"))
    afresh = (fx.Shrug(who=USER, what=("hidden",)), fx.Hide(who=USER))
    check = fx.When(who=USER, only_if=(Has(who=USER, conditions=("hidden",)),), then=afresh)
    return (ThisAttack(riders=(fx.Rule(rule="stays hidden"),)), *[check] * by_a_check)


def following_target() -> Draft:
    """A zone that was laid around the target and moves with it is an aura on it."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.MakeZone)
        zone, spread = done[at], done[at - 1]
        require(at and isinstance(spread, fx.Spread) and spread.who == TARGET and not tests)
        require(zone.region.riders and zone.region.side != "ally")
        aura = fx.Emanation(size=spread.reach.size, region=zone.region)
        moving = Impose(riders=(aura, *zone.region.riders), duration=zone.duration)
        return (*done[: at - 1], moving, *done[at + 1 :])

    return (Amend(change=change),)


def against_a_peril(context: Context, kinds: Names, amount: Value) -> Draft:
    """ "If the saving throw is against a fear effect, it gains a bonus": for the next such save."""
    tests = (Deed(what="keyword", words=kinds),)

    def change(done: Draft, more: Tests) -> Draft:
        at = last_of(done, fx.SavingThrow)
        save = done[at]
        require(not save.every and not save.only_if and not context.is_watching)
        bonus = fx.Modifier(amount=amount, to=("saves",), only_if=tests, once=True)
        given = Impose(who=save.who, riders=(bonus,), only_if=more)
        return replaced(done, at, given.but(duration=fx.Duration(until="end of this turn")), save)

    return (Amend(change=change),)
