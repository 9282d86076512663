"""Sentences that change an earlier number: "the bonus equals", "increase the damage to"."""

from collections.abc import Callable
from typing import Any

from rules.model import effects as fx
from rules.model.base import Names
from rules.model.expressions import (
    OPPONENT,
    USER,
    Deed,
    Depends,
    DiceSum,
    Quantity,
    Tests,
    Value,
    WeaponDice,
    Who,
)
from rules.model.trees import nodes, rewritten
from rules.notation.combining import (
    last_of,
    on,
    replaced,
)
from rules.notation.context import Context
from rules.notation.drafts import Amend, Draft, Party, require
from rules.notation.phrases import LATER, negative, total

# What a card calls each number that a later sentence can change: the nodes that have it, and where.
FIGURES: dict[str, tuple[Any, str, Callable[[Any], object]]] = {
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


def depending(tests: Tests, new: Value, old: Value) -> Value:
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
    kind, field, fit = FIGURES[name]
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
            new = _raised(old, tests, amount) if add else depending(tests, _whole(amount, old), old)
            return node.but(**{place(node): new})

        return rewritten(done, retune)

    return (Amend(change=change),)


def widened_to(number: Any) -> Draft:
    """ "The bonus applies to all defenses"."""

    def change(done: Draft, tests: Tests) -> Draft:
        found = set(nodes(done, fx.Modifier))
        require(len(found) == 1 and not tests)
        return rewritten(done, lambda one: one.but(to=(number,)) if one in found else one)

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


def _raised(old: Value, tests: Tests, more: Value) -> Value:
    """What one level adds takes the place of what the level before it added."""
    *rest, last = getattr(old, "parts", (old,))
    first = last
    while isinstance(first, Depends) and _is_by_level(first.only_if):
        first = first.otherwise
    if first == 0 != last and _is_by_level(tests):
        return total((*rest, depending(tests, more, last)))
    return total((*filter(None, (old,)), depending(tests, more, 0)))


def _is_by_level(tests: Tests) -> bool:
    return any(one.what.endswith("level") for one in nodes(tests, Quantity))


def numbers_in(modifiers: tuple[fx.Modifier, ...] | None) -> Names:
    return tuple(name for modifier in modifiers or () for name in modifier.to)
