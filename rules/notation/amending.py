"""Sentences that change an earlier one: "instead", "the bonus equals", "if the attack hits"."""

from collections.abc import Callable
from typing import Any

from rules.model import effects as fx
from rules.model.base import Names
from rules.model.effects import Impose
from rules.model.expressions import (
    BEARER,
    IT,
    OPPONENT,
    TARGET,
    USER,
    Deed,
    Depends,
    DiceSum,
    Has,
    Quantity,
    Tests,
    Value,
    WeaponDice,
    Who,
)
from rules.model.trees import nodes, rewritten
from rules.notation.combining import (
    as_this_attacks,
    chain,
    duration_of,
    is_open,
    last_of,
    merged,
    on,
    replaced,
    settled,
    without_spans,
)
from rules.notation.context import Context
from rules.notation.drafts import About, Amend, Draft, Party, Span, ThisAttack, require, swapped
from rules.notation.phrases import LATER, negative, none_of, restricted, total

# What a card calls each number that a later sentence can change: the nodes that have it, and where.
_FIGURES: dict[str, tuple[Any, str, Callable[[Any], object]]] = {
    "damage": (fx.Damage | fx.Boost | fx.ExtraDamage, "amount", bool),
    "extra damage": (fx.Boost | fx.ExtraDamage, "amount", bool),
    "ongoing": (fx.Ongoing, "amount", bool),
    "bonus": (fx.Modifier | fx.Sway | fx.SavingThrow, "", lambda one: not _is_penalty(one)),
    "penalty": (fx.Modifier | fx.Sway, "amount", lambda one: _is_penalty(one)),
    "resistance": (fx.Resistance, "amount", lambda one: not one.vulnerable),
    "resist": (fx.Resistance, "amount", lambda one: not one.vulnerable),
    "vulnerable": (fx.Resistance, "amount", lambda one: one.vulnerable),
    "vulnerability": (fx.Resistance, "amount", lambda one: one.vulnerable),
    "regeneration": (fx.Regeneration, "amount", bool),
    "temporary hit points": (fx.TempHp, "amount", bool),
    "hit points": (fx.Heal, "amount", bool),
    "allies' save": (fx.SavingThrow, "bonus", lambda one: _is_for_allies(one)),
    "allies' healing": (fx.Heal, "amount", lambda one: _is_for_allies(one)),
    "allies' temporary": (fx.TempHp, "amount", lambda one: _is_for_allies(one)),
    "reduction": (fx.Soften, "amount", lambda one: not isinstance(one.amount, str)),
    "squares": (fx.Force | fx.Movement, "squares", bool),
    "teleport": (fx.Force | fx.Movement, "squares", lambda one: _way(one) == "teleport"),
    "push": (fx.Force, "squares", lambda one: one.how == "push"),
    "pull": (fx.Force, "squares", lambda one: one.how == "pull"),
    "slide": (fx.Force, "squares", lambda one: one.how == "slide"),
    "shift": (fx.Movement, "squares", lambda one: one.how == "shift"),
}


def _is_for_allies(clause: Any) -> bool:
    return bool(clause.who.side == "ally" and not clause.who.or_user)


def _way(move: Any) -> str:
    return "teleport" if getattr(move, "teleports", False) else str(move.how)


def _is_penalty(node: Any) -> bool:
    amount = getattr(node, "amount", 0)
    while isinstance(amount, Depends):
        amount = amount.otherwise
    return (amount if isinstance(amount, int) else getattr(amount, "by", 1) == -1 and -1) < 0


def _is_like(old: Value, new: Value) -> bool:
    """Both have the weapon's dice, or both other dice."""
    return any(
        any(nodes((old,), kind)) and any(nodes((new,), kind)) for kind in (WeaponDice, DiceSum)
    )


def _either(tests: Tests, new: Value, old: Value) -> Value:
    return Depends(only_if=tests, then=new, otherwise=old) if tests else new


def _whole(new: Value, old: Value) -> Value:
    """ "Increase the damage to 3[W]" keeps the modifier."""
    while isinstance(old, Depends):
        old = old.otherwise
    first, *rest = getattr(old, "parts", (old,))
    is_dice_only = isinstance(new, WeaponDice) and isinstance(first, WeaponDice)
    return total((new, *rest)) if is_dice_only else new


def figure(name: str | Names, amount: Value, add: bool = False, of: tuple[str, ...] = ()) -> Draft:
    """Sets or raises a number, if it is clear which: all that fit must now be equal."""
    name, of = (name, of) if isinstance(name, str) else (name[0], name[1:])
    is_latest, name = name.startswith("this "), name.removeprefix("this ")
    kind, field, fit = _FIGURES[name]
    amount = negative(amount) if name == "penalty" else amount

    def place(node: Any) -> str:
        return field or ("bonus" if isinstance(node, fx.SavingThrow) else "amount")

    def change(done: Draft, tests: Tests) -> Draft:
        found = [one for one in nodes(done, kind) if fit(one)]
        require(found)
        if of:
            found = [
                one
                for one in found
                if set(of) & {*getattr(one, "to", ()), *getattr(one, "types", ())}
            ]
        if name == "damage" and len({one.amount for one in found}) > 1:
            found = [
                one for one in found if isinstance(one, fx.Damage) and _is_like(one.amount, amount)
            ]
        if name in ("bonus", "penalty"):
            require(not (isinstance(done[-1], fx.Manual) and name in done[-1].text))
        found = [one for one in found if getattr(one, place(one)) == LATER] or found
        if is_latest and len({getattr(one, place(one)) for one in found}) > 1:
            found = [one for one in found if one in nodes(done[-1], kind)]
        require(len({getattr(one, place(one)) for one in found}) == 1)
        require(not of or all(set(getattr(one, "to", ())) <= set(of) for one in found))

        def retune(node: Any) -> Any:
            if node not in found:
                return node
            old = getattr(node, place(node))
            new = _raised(old, tests, amount) if add else _either(tests, _whole(amount, old), old)
            return node.but(**{place(node): new})

        return rewritten(done, retune)

    return (Amend(change=change),)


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
                for name, (kind, _, fit) in reversed(_FIGURES.items())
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
            done, alike[0], earlier.but(amount=_either(tests, new.amount, earlier.amount))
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


def amended(kind: Any, **fields: Any) -> Draft:
    """Sets fields of the latest clause of a kind: "This movement does not provoke"."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, kind)
        if fields == {"provokes": False} and not tests:
            return tuple(one.but(**fields) if isinstance(one, kind) else one for one in done)
        new = done[at].model_validate(dict(done[at]) | fields)
        if not tests:
            return replaced(done, at, new)
        return replaced(
            done, at, *restricted((done[at],), none_of(tests)), *restricted((new,), tests)
        )

    return (Amend(change=change),)


def ends(span: Span) -> Draft:
    """ "The zone lasts until ..."."""
    require(not (span.ends_on or span.sole))
    return amended(fx.MakeZone | fx.Summon, duration=duration_of(span, USER))


def rising(tests: Tests) -> Draft:
    """What keeps a creature from rising again."""

    def change(done: Draft, _: Tests) -> Draft:
        require(any(nodes(done, fx.Survive)))
        return rewritten(
            done, lambda one: one.but(killed_by=tests) if isinstance(one, fx.Survive) else one
        )

    return (Amend(change=change),)


def by_kind(melee: Draft, ranged: Draft) -> Draft:
    is_melee = (Deed(what="shape", words=("melee",)),)
    return chain(restricted(instead(melee), is_melee), ranged)


def by_hand(main: Draft, off: Draft) -> Draft:
    return chain(restricted(instead(off), (Deed(what="off hand"),)), main)


def widened_to(number: Any) -> Draft:
    """ "The bonus applies to all defenses"."""

    def change(done: Draft, tests: Tests) -> Draft:
        found = set(nodes(done, fx.Modifier))
        require(len(found) == 1 and not tests)
        return rewritten(done, lambda one: one.but(to=(number,)) if one in found else one)

    return (Amend(change=change),)


def sole(condition: str) -> Draft:
    """A new victim frees the old one."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(
            done, Impose, lambda one: condition in (getattr(r, "condition", "") for r in one.riders)
        )
        require(not tests)
        return replaced(done, at, done[at].but(sole=True))

    return (Amend(change=change),)


def imposed_only_if(condition: str, needed: Tests) -> Draft:
    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, Impose, lambda one: getattr(one.riders[0], "condition", "") == condition)
        return replaced(done, at, *restricted((done[at],), needed + tests))

    return (Amend(change=change),)


def watch_limit(**limits: Any) -> Draft:
    """ "A creature can take this damage only once per turn"."""

    def change(done: Draft, tests: Tests) -> Draft:
        kinds: Any = fx.Watch | fx.ExtraDamage | fx.Option
        found = list(nodes(done, kinds))
        require(found and not tests)
        return rewritten(done, lambda node: node.but(**limits) if node == found[-1] else node)

    return (Amend(change=change),)


def outcome(result: str, then: Draft) -> Draft:
    """ "If the attack hits, ..." follows the attack that the line last made."""
    then = tuple(map(as_this_attacks, then))
    riders = tuple(one for one in then if isinstance(one, ThisAttack))
    rest = settled(tuple(one for one in then if one not in riders))
    field = f"on_{result}"
    require(result == "hit" or not riders)
    require(not any("attack" in one.to for one in nodes(riders, fx.Modifier)))  # it has hit already

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.FurtherAttack)
        require(done[at].who != TARGET or TARGET not in nodes(rest, Who))  # which of the two?
        attack = done[at].but(**{field: getattr(done[at], field) + restricted(rest, tests)})
        return chain(restricted(riders, tests), replaced(done, at, attack))

    return (Amend(change=change, of_an_attack=True),)


def if_done(then: Draft) -> Draft:
    """ "If you do so, ..." makes the clause before it a choice, with this as its sequel."""

    def change(done: Draft, tests: Tests) -> Draft:
        done = without_spans(done)
        require(done and not tests)
        last = done[-1]
        if isinstance(last, fx.When) and last.optional:
            return (*done[:-1], last.but(then=settled(chain(then, last.then))))
        whole = settled(chain(then, (last,)))
        require(
            len(whole) == 1
            or (
                not isinstance(last, fx.SavingThrow | fx.FurtherAttack | fx.When)
                and not last.only_if
                and last.who.role in ("user", "target")
            )
        )
        return done[:-1] + (
            whole if len(whole) == 1 else (fx.When(who=last.who, then=whole, optional=True),)
        )

    return (Amend(change=change),)


def otherwise(then: Draft) -> Draft:
    def change(done: Draft, tests: Tests) -> Draft:
        require(done and done[-1].only_if and not tests)
        if isinstance(done[-1], fx.When):
            return (*done[:-1], done[-1].but(otherwise=settled(then)))
        return done + restricted(without_spans(then), none_of(done[-1].only_if))

    return (Amend(change=change),)


def more_healing(context: Context, who: Who, amount: Value) -> Draft:
    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, fx.Heal, lambda one: who in (one.who, Who(role="chosen")))
        return replaced(done, at, done[at].but(amount=_raised(done[at].amount, tests, amount)))

    is_given = context.events == {"uses"}
    is_aimed = (Deed(what="includes", who=OPPONENT),) * isinstance(who, Party)
    given = on(USER, (fx.Modifier(amount=amount, to=("healing given",), only_if=is_aimed),))
    heals = context.events and context.events <= {"spends_surge", "second_wind"}
    alone = (fx.Heal(who=who, amount=amount),) if heals else ()
    return given if is_given else (Amend(change=change, alone=alone),)


def staged(done: Draft, stage: str, then: Draft, nth: int = 0) -> Draft:
    """An aftereffect or a failed save belongs to the latest effect that can have one."""
    saves = stage != "aftereffect"
    timed = [one for one in done if isinstance(one, Impose) and one.duration]
    timed = [one for one in timed if one.who == TARGET] or timed
    at = last_of(
        done, Impose, lambda one: one in timed and (not saves or one.duration.until == "save ends")
    )
    impose = done[at]
    later = (one.duration for one in nodes(impose.aftereffect, Impose))
    require(not saves or all(not one or one.until != "save ends" for one in later))
    unless = none_of(impose.only_if) if impose.only_if else None
    require(not any(one.only_if == unless for one in done))  # it may be meant for either
    if stage not in ("failed", "replaced"):
        field = "each_failed_save" if saves else "aftereffect"
        return replaced(done, at, impose.but(**{field: getattr(impose, field) + settled(then)}))
    require(not nth or nth > len(impose.failed_saves))
    earlier = impose.failed_saves + ((),) * (nth - 1 - len(impose.failed_saves))
    last: Draft = next(filter(None, reversed(earlier)), (impose.but(only_if=()),))
    then = without_spans(then)
    changes = any(isinstance(one, Amend) for one in then)
    lasts = any(isinstance(one, Impose | fx.Fell) for one in then)
    worse = chain(then, last) if changes or not lasts else then
    if changes:
        worse = tuple(map(_with_latest_ongoing, merged(worse, saves_too=True)))
    elif stage == "failed":  # something brief may come on top of the effect, or take its place
        spans = (one.duration for one in then if isinstance(one, Impose) and one.duration)
        require(not any("turn" in span.until for span in spans))
    if (
        stage == "failed"
        and lasts
        and not changes
        and getattr(then[0], "duration", 0) == impose.duration
    ):
        new = [rider.rider for rider in then[0].riders if rider.rider != "condition"]
        kept = tuple(rider for rider in last[0].riders if rider.rider not in new)
        worse = (then[0].but(riders=tuple(dict.fromkeys(kept + then[0].riders))), *then[1:])
    require(not is_saved_twice(worse))
    return replaced(done, at, impose.but(failed_saves=(*earlier, settled(worse))))


def is_saved_twice(clauses: Draft) -> bool:
    """One creature is given two effects, each with a save of its own."""
    bearers = [
        (one.who, one.only_if)
        for one in clauses
        if isinstance(one, Impose) and one.duration and one.duration.until == "save ends"
    ]
    return len(set(bearers)) < len(bearers)


def _with_latest_ongoing(clause: Any) -> Any:
    if not isinstance(clause, Impose):
        return clause
    latest = {one.types: one for one in clause.riders if isinstance(one, fx.Ongoing)}
    kept = (
        one for one in clause.riders if not isinstance(one, fx.Ongoing) or one is latest[one.types]
    )
    return clause.but(riders=tuple(dict.fromkeys(kept)))


def also(items: Draft) -> Draft:
    """On a failed save, "is also dazed" adds to the effect."""

    def change(done: Draft, tests: Tests) -> Draft:
        at = last_of(done, Impose, lambda one: one.duration)
        new = without_spans(items)
        require(
            not tests
            and all(
                isinstance(one, Impose) and one.duration in (None, done[at].duration) for one in new
            )
        )
        riders = tuple(rider for one in new for rider in one.riders)
        return replaced(done, at, done[at].but(riders=done[at].riders + riders))

    return (Amend(change=change),)


def about(**fields: Any) -> Draft:
    return (About(fields=fields),)


CRITICAL = Deed(what="critical")


def lasts(span: Span) -> Draft:
    """ "The mark lasts until ...", of the latest effect that has no duration."""

    def change(done: Draft, tests: Tests) -> Draft:
        found = [one for one in nodes(done, Impose) if is_open(one)]
        require(found and not tests and not span.during)
        closed = found[-1].but(
            duration=duration_of(span, found[-1].who), ends_on=span.ends_on, sole=span.sole
        )
        return rewritten(done, lambda one: closed if one == found[-1] else one)

    return (Amend(change=change),)


def exempt(who: Who) -> Draft:
    """From all that an aura does."""
    spared = none_of(swapped(who.only_if, IT, BEARER))

    def spare(node: Any) -> Any:
        is_region = isinstance(node, fx.Region)
        return node.but(riders=restricted(node.riders, spared)) if is_region else node

    def change(done: Draft, tests: Tests) -> Draft:
        require(any(nodes(done, fx.Region)) and not tests)
        return rewritten(done, spare)

    return (Amend(change=change),)


def following(stage: str, then: Draft) -> Draft:
    return (Amend(change=lambda done, tests: staged(done, stage, restricted(then, tests))),)


def _raised(old: Value, tests: Tests, more: Value) -> Value:
    """What one level adds takes the place of what the level before it added."""
    *rest, last = getattr(old, "parts", (old,))
    first = last
    while isinstance(first, Depends) and _is_by_level(first.only_if):
        first = first.otherwise
    if first == 0 != last and _is_by_level(tests):
        return total((*rest, _either(tests, more, last)))
    return total((*filter(None, (old,)), _either(tests, more, 0)))


def _is_by_level(tests: Tests) -> bool:
    return any(one.what.endswith("level") for one in nodes(tests, Quantity))


def numbers_in(modifiers: tuple[fx.Modifier, ...] | None) -> Names:
    return tuple(name for modifier in modifiers or () for name in modifier.to)
