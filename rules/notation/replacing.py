""" "Instead": which earlier clause a new one takes the place of."""

from typing import Any

from rules.model import effects as fx
from rules.model.effects import Impose
from rules.model.expressions import (
    TARGET,
    USER,
    Deed,
    Has,
    Tests,
)
from rules.model.trees import nodes
from rules.notation.combining import chain, is_open, replaced, without_spans
from rules.notation.drafts import Amend, Draft, Span, ThisAttack, require
from rules.notation.figures import FIGURES, depending, figure
from rules.notation.phrases import negative, none_of, restricted


def instead(items: Draft, old: tuple[str, ...] = ()) -> Draft:
    """Each new clause takes the place of its like. `old` are the conditions that give way."""
    new = tuple(one for one in without_spans(items) if not isinstance(one, Amend))

    def change(done: Draft, tests: Tests) -> Draft:
        if not old and (repeated := _for_a_repeat(done, new, tests)):
            return repeated
        blows = [sum(isinstance(one, fx.Damage) for one in line) for line in (new, done)]
        require(blows[0] <= max(blows[1], 1))
        if done and not tests and _forgoes(done[-1]):  # "You take no damage. Instead, ..."
            return done + new
        for clause in new:
            done = _in_place(done, clause, tests + clause.only_if, old)
        return done

    def timed(span: Span) -> Draft:
        return instead(chain((span,), new), old)

    amend = Amend(change=change, timed=timed if any(map(is_open, new)) else None)
    return (*(one for one in items if isinstance(one, Amend)), amend)


def _for_a_repeat(done: Draft, new: Draft, tests: Tests) -> Draft:
    """ "If it is already dazed, it takes damage instead": in place of being dazed again."""
    is_struck = any(isinstance(one, fx.Damage) for one in done)
    hurt = fx.Damage | ThisAttack if not is_struck else ThisAttack
    if len(new) != 1 or not isinstance(new[0], hurt) or len(tests) != 1:
        return ()
    if any(nodes(done, ThisAttack)):
        return ()
    had = {*getattr(tests[0], "conditions", ()), getattr(tests[0], "what", None)}
    for at, one in enumerate(done):
        is_its = isinstance(one, Impose) and one.who == getattr(tests[0], "who", None) == TARGET
        if is_its and {getattr(rider, "condition", rider.rider) for rider in one.riders} <= had:
            others = replaced(done, at, *restricted((one,), none_of(tests)))
            return (*others, *restricted(new, tests))
    return ()


def _forgoes(clause: Any) -> bool:
    is_nothing = isinstance(clause, fx.Soften) and clause.amount == "all"
    return not clause.only_if and (is_nothing or isinstance(clause, fx.DrainSurge))


def _in_place(done: Draft, new: Any, tests: Tests, old: tuple[str, ...]) -> Draft:
    if isinstance(new, ThisAttack) or (is_open(new) and hasattr(new.riders[0], "amount")):
        (rider,) = new.riders[:1]
        name = next(
            (
                name
                for name, (kind, _, fit) in reversed(FIGURES.items())
                if isinstance(rider, kind) and fit(rider)
            ),
            None,
        )
        require(name and len(new.riders) == 1)
        amount = negative(rider.amount) if name == "penalty" else rider.amount
        of = getattr(rider, "to", ())
        return figure(str(name), amount, of=of)[0].change(done, tests)  # type: ignore[no-any-return]
    rivals = [one for one in done if isinstance(one, Impose) and _can_give_way(one, ())]
    if isinstance(new, Impose) and not old and len(rivals) == 1:
        # "If it is already slowed, it is dazed instead."
        imposed = {one.condition for one in nodes(done, fx.Afflicted)}
        had = (one for one in tests if isinstance(one, Has) and one.who == new.who and not one.by)
        old = tuple(name for one in had for name in one.conditions if name in imposed)
    alike = [
        at
        for at, one in enumerate(done)
        if type(one) is type(new) and one.who == new.who and _can_give_way(one, old)
    ]
    if isinstance(new, fx.Damage) and len(alike) > 1:
        alike = [at for at in alike if done[at].types == new.types and not done[at].only_if]
    if isinstance(new, fx.Damage | fx.TempHp | fx.Heal) and not alike and new.who == TARGET:
        name = {"damage": "damage", "temp_hp": "temporary hit points", "heal": "hit points"}[
            new.effect
        ]
        require(not any(isinstance(one, type(new)) for one in done if one.who == USER))
        return figure(name, new.amount)[0].change(done, tests)  # type: ignore[no-any-return]
    if isinstance(new, Impose) and alike[1:] and _is_a_rung(done, alike, tests):
        lower = (
            restricted((one,), none_of(tests))[0] if at in alike else one
            for at, one in enumerate(done)
        )
        return (*lower, new.but(only_if=tests, duration=new.duration or done[alike[-1]].duration))
    require(len(alike) == 1)
    earlier = done[alike[0]]
    if earlier.only_if and tests == none_of(earlier.only_if):
        return (*done, new.but(only_if=tests))
    if isinstance(new, fx.Damage) and new.types in ((), earlier.types):
        return replaced(
            done, alike[0], earlier.but(amount=depending(tests, new.amount, earlier.amount))
        )
    if isinstance(new, Impose):
        kept = tuple(
            one for one in earlier.riders if old and getattr(one, "condition", "") not in old
        )
        require(old or len(earlier.riders) <= len(new.riders))
        require(not kept or new.duration in (None, earlier.duration))
        new = new.but(riders=kept + new.riders, duration=new.duration or earlier.duration)
    new = new.but(only_if=earlier.only_if + tests)
    return replaced(done, alike[0], *(restricted((earlier,), none_of(tests)) if tests else ()), new)


def _is_a_rung(done: Draft, alike: list[int], tests: Tests) -> bool:
    """ "If it is already slowed, it is dazed instead. If already dazed, it is stunned instead"."""
    first, last = done[alike[0]], done[alike[-1]]
    had = {name for one in tests if isinstance(one, Has) for name in one.conditions}
    is_next = had and had == {getattr(rider, "condition", None) for rider in last.riders}
    return bool(
        is_next and len(alike) == 2 and last.only_if and first.only_if == none_of(last.only_if)
    )


def _can_give_way(earlier: Any, old: tuple[str, ...]) -> bool:
    if not isinstance(earlier, Impose):
        return True
    conditions = {getattr(rider, "condition", None) for rider in earlier.riders}
    return bool(conditions & set(old)) if old else conditions != {"prone"}


def by_kind(melee: Draft, ranged: Draft) -> Draft:
    is_melee = (Deed(what="shape", words=("melee",)),)
    return chain(restricted(instead(melee), is_melee), ranged)


def by_hand(main: Draft, off: Draft) -> Draft:
    return chain(restricted(instead(off), (Deed(what="off hand"),)), main)
