"""Builds attacks with other powers, and tests of how the attacks of a use have gone."""

import re
from typing import Any

from rules.model import effects as fx
from rules.model.base import Names
from rules.model.expressions import (
    IT,
    OPPONENT,
    TARGET,
    USER,
    Compare,
    Has,
    Is,
    Not,
    Quantity,
    Reach,
    Related,
    Sum,
    Tests,
    Who,
)
from rules.model.trees import nodes
from rules.notation.combining import choice
from rules.notation.context import Context
from rules.notation.deeds import unread
from rules.notation.drafts import Amend, Announced, Draft, Party, require
from rules.notation.phrases import any_of, grabbing, has_word, none_of, times

DURING_THE_MOVE = "during the move"


_DOUBT = re.compile(r"\b(?:if|or|instead|when\w*|unless|against|as|before|until|each)\b", re.I)


def aimed(context: Context, who: Who) -> Any:
    if who == TARGET:
        return "target"
    if isinstance(who, Party):
        return "triggering"
    if who.role == "one" and who.only_if == none_of((Related(who=IT, how="same", other=TARGET),)):
        who = who.but(only_if=(), other=True)
    if who.role == "one" and any(nodes(who.only_if, Party)) and len(who.only_if) == 1:
        is_other = isinstance(who.only_if[0], Not) and context.target != TARGET
        who = who.but(only_if=(), other=True) if is_other else who
    require(who.role in ("one", "each") and not (who.only_if or who.in_area or who.nearest))
    require(who.side != "ally" and who.within in (None, 1))
    require(who.around in ((), (context.actor,)))
    if who.role == "each":
        require(who.within)
        return "each adjacent"
    return who.most if who.most > 1 else "other" if who.other else "any"


def striking(
    context: Context, who: Who, powers: tuple[str, ...], details: tuple[Any, ...]
) -> Draft:
    require(powers and None not in powers)
    if context.power and context.power.attack and context.is_in("special"):  # it may mean itself
        require(not any(context.own_name.startswith(name.casefold()) for name in powers))
    aims = [one for one in details if isinstance(one, str | int) and one != DURING_THE_MOVE]
    require(len(aims) <= 1)
    aim = aims[0] if aims else "any"
    if isinstance(aim, int):
        require(len(powers) in (1, aim))
        powers, aim = times(aim, powers[:1]), "different"
    require(who == USER or all(_is_anyones(name) for name in powers))
    is_compelled = who == TARGET and context.target_side != "ally" and _is_hostile(context)
    aim = "ally" if is_compelled and aim in ("any", "other") else aim
    require(not is_compelled or (aims and aim != "target"))
    require("charge" not in powers or aim not in ("ally", "nearest ally"))
    is_itself = any(name.casefold() == context.own_name for name in powers) and context.power
    require(not is_itself or (context.power and context.power.attack))
    riders = tuple(one for one in details if isinstance(one, fx.BaseRider))
    attack = fx.FurtherAttack.model_validate(
        {"who": who, "powers": powers, "against": aim, "riders": riders}
    )
    context.has_attacked = True
    if context.target == OPPONENT or (isinstance(context.target, Party) and aim != "triggering"):
        context.target = TARGET
    require(DURING_THE_MOVE not in details or aim in ("any", "different"))
    return _timed((attack,), details)


def either_attack(context: Context, who: Who, first: Names, second: Names, details: Draft) -> Draft:
    rest = tuple(one for one in details if one != DURING_THE_MOVE)
    return _timed(
        choice(tuple(striking(context, who, one, rest) for one in (first, second))), details
    )


def is_counted_plainly(text: str) -> bool:
    """In "uses axe or bow twice", the count may be of both."""
    first, *_, second = re.split(r"\bor\b", text.casefold())
    if "," in first.strip(" ,") and not has_word(first, "and"):  # a list of three
        return False
    is_apart = has_word(first, "once twice times") or has_word(second, "use uses make makes")
    return is_apart or not has_word(second, "twice times")


def _timed(attack: Draft, details: Draft) -> Draft:
    """One that comes during a move has the move before it only if it must."""

    def change(done: Draft, tests: Tests) -> Draft:
        require(done and isinstance(done[-1], fx.Movement) and not tests)
        return (*done[:-1], *attack, done[-1].but(when="either"))

    return (Amend(change=change),) if DURING_THE_MOVE in details else attack


def _is_anyones(power: str) -> bool:
    return power in ("melee basic", "ranged basic", "basic", "at-will", "charge")


def announced(by: Who, who: Who | None, reach: Reach | None = None, centred: bool = False) -> Draft:
    require(by == USER)
    return (Announced(who=who or TARGET, reach=reach, centred=centred, is_aimed=bool(who)),)


def after_attack(context: Context, result: str) -> str:
    require(context.has_attacked)
    return result


def _has_own_attack(context: Context) -> bool:
    is_after = context.is_in("hit", "miss", "effect", "special")
    is_now = len(context.triggers) == context.own_triggers
    return bool(context.power and context.power.attack and is_after and is_now)


def attack_went(context: Context, result: str) -> Tests:
    return own_attack(context, "hit" if result == "hit" else "missed", TARGET)


def own_attack(context: Context, how: Any, who: Who) -> Tests:
    require(
        _has_own_attack(context) and not context.has_attacked and not context.has_keyword("rage")
    )
    return (Related(how=how, other=who),)


def all_hit(context: Context) -> Tests:
    require(context.has_attacked or _has_own_attack(context))
    has_targets = context.power and (context.power.attack or context.power.target)
    require(has_targets or not context.own_triggers or isinstance(context.target, Party))
    return (Related(how="always hit", other=context.mention(context.target)),)


def just_bloodied(who: Who) -> Tests:
    """It is bloodied, and would not be without the damage."""
    before = Sum(parts=(Quantity(what="hit points", who=who), Quantity(what="damage")))
    was_not = Compare(left=before, op=">", right=Quantity(what="bloodied value", who=who))
    return (Is(who=who, what="bloodied"), was_not)


def held_only(context: Context, power: str) -> Tests:
    require(power.casefold() == context.own_name)
    held = Has(conditions=("grabbed",), by=USER)
    return any_of((none_of(grabbing(USER, 1)), (held,)))


def plain_attack(context: Context, text: str, rest: str) -> Draft:
    """A card that is a basic attack makes it, unless its unread words put that in doubt."""
    require(context.is_in("effect") and not _DOUBT.search(rest))
    power = "ranged basic" if "ranged basic" in text.casefold() else "melee basic"
    return (fx.FurtherAttack(who=USER, powers=(power,)), *unread(context, f"{text}."))


def attack_follows(context: Context) -> Draft:
    require(context.power and context.power.attack and context.is_in("before", "special", "effect"))
    require(context.subject is None or context.actor == USER)
    return ()


def _is_hostile(context: Context) -> bool:
    return context.target_side == "enemy" or bool(context.power and context.power.attack)
