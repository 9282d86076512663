"""Builds what hangs on something else: a check, the triggering attack, a price, an opening."""

import re
from dataclasses import replace
from typing import Any

from rules.model import effects as fx
from rules.model.expressions import (
    BEARER,
    CHOSEN,
    TARGET,
    USER,
    VICTIM,
    Compare,
    Count,
    Deed,
    Is,
    Quantity,
    Related,
    Tests,
    Times,
    Trigger,
    Value,
    Who,
)
from rules.model.trees import holes, nodes, rewritten
from rules.notation.amending import amended
from rules.notation.combining import ENCOUNTER, chain, last_of, on, replaced, settled, without_spans
from rules.notation.context import Context
from rules.notation.deeds import friendly
from rules.notation.drafts import (
    Amend,
    Costs,
    Draft,
    Options,
    Reactor,
    Several,
    Span,
    ThisAttack,
    require,
)
from rules.notation.phrases import OATH, THIS, against, changed, has_word, none_of, restricted
from rules.notation.scopes import as_options, lasting, provided
from rules.notation.waiting import is_extra_damage

CHECK = Quantity(what="check")
STANDING_JUMP, RUNNING_JUMP = 10, 5  # points of the check for each square
_OF_AN_ATTACK = {"attacks", "hits", "misses", "crits"}


def checking(context: Context, skill: Any, bonus: Value | None, dc: Value | None = None) -> Draft:
    """In answer to a check, another would be one in its place."""
    require("checks" not in context.events and context.actor == USER)
    context.check = dc or True
    return (fx.SkillCheck(who=USER, skill=skill, bonus=bonus or 0, dc=dc),)


def checked(context: Context, dc: Value | None = None) -> Tests:
    needed = dc or context.check
    require(context.check and needed is not True)
    return (Compare(left=CHECK, op=">=", right=needed),)


def check_result(context: Context) -> Value:
    require(context.check)
    return CHECK


def jumping(context: Context, bonus: Value | None) -> Draft:
    over = (fx.Rule(rule="ignores difficult terrain"),)
    squares = Times(amount=CHECK, over=STANDING_JUMP)
    jump = fx.Movement(who=USER, how="walk", squares=squares, riders=over)
    return (*checking(context, "athletics", bonus), jump)


def running_start(context: Context) -> Draft:
    require(context.check)
    return amended(fx.Movement, squares=Times(amount=CHECK, over=RUNNING_JUMP))


def substituted(context: Context, skill: Any, bonus: Value | None, again: bool = False) -> Draft:
    require(context.events == {"checks"} and context.actor == USER)
    require({one.doer for one in context.triggers[-1]} == {USER})
    return (fx.Sway(who=USER, skill=skill, amount=bonus or 0, reroll=again, keeps_better=again),)


def once_it_is_over(context: Context, text: str, tests: Tests, items: Draft) -> Draft:
    """ "If the attack hits, ...", on a card that answers that attack."""
    require(context.own_triggers == len(context.triggers) == 1 and context.events <= _OF_AN_ATTACK)
    is_only_attack = context.power and not context.power.attack and not context.has_attacked
    require(is_only_attack or has_word(text.partition(",")[0], "triggering"))
    require(is_only_attack is not True or not re.search(r"\bnext (\w+ )*attack", context.card_text))
    items = without_spans(items)
    extras = tuple(one for one in items if isinstance(one, ThisAttack) or is_extra_damage(one))
    require(not extras or (is_only_attack and tests == went("hit")))
    rest = settled(tuple(one for one in items if one not in extras))
    require(not any(nodes(rest, fx.Soften)))  # by then the damage has been dealt
    return (*extras, *([fx.Afterwards(then=provided(tests, rest))] if rest else ()))


def went(outcome: Any, victim: Who | None = None) -> Tests:
    whom = (Related(who=VICTIM, how="same", other=victim),) if victim else ()
    return (Deed(what=outcome, triggering=True), *whom)


def opening(who: Who, by: Who | None, details: Draft = ()) -> Draft:
    require(all(isinstance(one, fx.BaseRider) for one in details))
    require(who != by and who.role != "one" and not isinstance(by, Several))
    return (fx.Provoke(who=who, by=by, riders=details),)


def bought(context: Context, items: Draft) -> Draft:
    """What a price adds to the attack in hand."""
    done: Draft = ()
    for item in items:
        if not (isinstance(item, ThisAttack) or is_extra_damage(item)) or context.events:
            done += (item,)
        elif context.is_in("before"):
            require(not item.only_if and getattr(item, "by", None) in (None, USER))
            require(context.is_single(""))
            done += lasting(
                Span(until="end of this turn"), on(USER, changed(item.riders, once=True))
            )
        else:
            (extra,) = item.riders
            require(context.is_in("hit") and isinstance(extra, fx.ExtraDamage))
            require(not item.only_if and not extra.only_if)
            done += (fx.Damage(who=TARGET, amount=extra.amount, types=extra.types),)
    return done


def for_a_price(context: Context, price: Draft, gain: Draft) -> Draft:
    """ "You can lose a healing surge to ...". It is offered only to one who can pay."""
    require(all(isinstance(one, fx.DrainSurge | fx.Damage | fx.Shrug) for one in price))
    tests = tuple(
        Compare(left=Quantity(what="surges", who=one.who), op=">=", right=one.count)
        for one in price
        if isinstance(one, fx.DrainSurge) and one.who in (USER, TARGET)
    )
    then = settled(chain((*price, *bought(context, gain))))
    return (fx.When(who=TARGET if context.is_in("hit") and context.actor == USER else context.actor,
                    optional=True, only_if=tests, then=then),)  # fmt: skip


def cashing_in(who: Who, action: Any, gain: Draft) -> Draft:
    """Ends the power's effect on a creature, for something else."""
    require(who in (USER, TARGET))
    then = (fx.Shrug(who=who, what=("this",)), *without_spans(gain))
    return lasting(Span(during="this"), as_options((*then, Costs(who=who, action=action))))


def freely(text: str, items: Draft) -> Draft:
    """ "Once per round, you can teleport as a free action" is an option like any other."""
    is_deed = all(one.effect != "impose" for one in without_spans(items) if hasattr(one, "effect"))
    is_plain = all(hasattr(one, "effect") for one in items) and not has_word(text, "when whenever")
    if not (is_deed and is_plain and "free action" in text and has_word(text, "you")):
        return items
    return (*items, Costs(who=USER, action="free"))


def awaiting(context: Context, subject: Reactor) -> Who:
    """ "... against any enemy that shifts": the clause that has this object waits for it."""
    require(context.awaited is None and context.is_in("hit", "effect", "trait", "miss"))
    context.awaited = subject
    return context.named[-1][1]


def once_moved(tests: Tests, items: Draft) -> Draft:
    """A branch is judged only when its turn comes."""
    return (fx.When(only_if=tests, then=settled(items)),)


def ending_beside(who: Who, items: Draft) -> Draft:
    """ "If you end this move adjacent to an enemy", the rest may speak of that enemy."""
    if who.role != "one":
        return once_moved((Related(how="within", other=who),), items)
    require(who.within is None)
    beside = (Compare(left=Count(who=who.but(role="each", within=1)), op=">=", right=1),)
    pick = [fx.ForEach(who=who.but(within=1))] * (CHOSEN in nodes(items, Who))
    return once_moved(beside, (*pick, *items))


def timed_later(text: str, items: Draft, span: Span) -> Draft:
    """ "The bonus lasts until ..." may speak of what a watch gives, and not of the watch."""
    require(not any(nodes(items, fx.Watch)) or has_word(text.rpartition(".")[2], "effect"))
    require(not any(getattr(one, "duration", None) for one in items))
    return chain((span,), as_options(without_spans(items)))


def unreduced() -> Draft:
    """Of the latest damage, however deep it lies. A hit's own is never meant."""

    def change(done: Draft, tests: Tests) -> Draft:
        *_, last = (None, *nodes(without_spans(done)[-1:], fx.Damage))
        require(last and last.who != TARGET and not tests)
        return rewritten(done, lambda one: one.but(irreducible=True) if one is last else one)

    return (Amend(change=change),)


def did(who: Who, deed: str, text: str) -> Tests:
    span = "encounter" if has_word(text, "encounter") else "turn"
    return (Is(who=who, what="did", words=(deed.casefold(), span)),)


def went_far(who: Who, squares: int) -> Tests:
    """With no map, only a step or two can be told from a whole move."""
    require(squares in (2, 3))
    return did(who, f"moved {squares}", "")


def saved(context: Context) -> Tests:
    require(re.search(r"makes? (?:a|one) saving throw", context.card_text))
    require(len(context.triggers) == context.own_triggers and not context.power_has_targets)
    return (Compare(left=Quantity(what="saves"), op=">=", right=1),)


def at_next_turn(who: Who, edge: Any, then: Draft, **ending: Any) -> Draft:
    watch = fx.Watch(triggers=(Trigger(event=edge, doer=BEARER),), then=then, once=True, later=True)
    duration = fx.Duration(until="end of next turn", whose="user" if who == USER else "target")
    return (fx.Impose(who=who, riders=(watch,), duration=duration, **ending),)


def fleeting_point(who: Who) -> Draft:
    """An action point that is lost unless one is spent before the end of the next turn."""
    require(who == USER)
    lose = (fx.Grant(who=BEARER, what="action point", count=-1),)
    spent = (Trigger(event="action_point", doer=BEARER),)
    return (
        fx.Grant(who=who, what="action point"),
        *at_next_turn(who, "ends_turn", lose, ends_on=spent),
    )


def one_boon(context: Context, text: str, boons: Draft) -> Options:
    """The user picks, so this is for the user and its allies."""
    require(
        boons[1:]
        and all(isinstance(one, fx.BaseRider) and THIS not in one.only_if for one in boons)
    )
    require(has_word(text, "your") or friendly(context, boons))
    require(len(boons) == len(re.findall(r"\b(?:bonus|penalty|resist|vulnerable)\b", text)))
    return Options(riders=boons)


def new_oath(who: Who) -> Draft:
    sworn = Who(role="each", only_if=(OATH,))
    regain = fx.Recharge(who=USER, power="Oath of Enmity")
    drops = fx.Watch(triggers=(Trigger(event="drops", victim=BEARER),), then=(regain,))
    riders = (fx.Token(name="oath of enmity"), drops)
    return (
        fx.Shrug(who=sworn, what=OATH.words),
        fx.Impose(who=who, riders=riders, duration=ENCOUNTER),
    )


def same_damage(context: Context, kind: Any) -> Draft:
    """ "It takes the lightning damage again": that of the card's own hit."""
    found = re.match(rf"[^,.]*? {kind} damage", (context.power and context.power.hit) or "")
    damage = context.read("damage", found[0] if found else "", replace(context, place="hit"))
    require(damage and "Level" not in str(context.power and context.power.hit))
    return tuple(damage)


def unaffected() -> Draft:
    """The user is spared what its zone does, and sees through what the zone hides."""
    not_the_user = none_of((Related(who=BEARER, how="same", other=USER),))

    def spared(rider: Any) -> Any:
        if isinstance(rider, fx.Rule) and rider.rule == "sees dimly":
            return restricted((rider,), not_the_user)[0]
        require(isinstance(rider, fx.Afflicted))
        is_a_veil = "concealed" in rider.condition
        require(is_a_veil or rider.condition in ("blinded", "deafened", "slowed"))
        return restricted((rider,), none_of(against(USER)) if is_a_veil else not_the_user)[0]

    def spare(node: Any) -> Any:
        is_region = isinstance(node, fx.Region)
        return node.but(riders=tuple(map(spared, node.riders))) if is_region else node

    def change(done: Draft, tests: Tests) -> Draft:
        require(any(nodes(done, fx.Region)) and not tests and not any(holes(done)))
        return rewritten(done, spare)

    return (Amend(change=change),)


def for_the_strike(rider: Any) -> Draft:
    """A rider for the attack that the sentence before made with another power."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.FurtherAttack)
        riders = done[at].riders + restricted((rider,), tests)
        return replaced(done, at, done[at].but(riders=riders))

    return (Amend(change=change),)
