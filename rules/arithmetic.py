"""Sums of dice and numbers."""

import operator
from collections import Counter
from collections.abc import Callable, Iterable
from functools import lru_cache

from rules.model.expressions import Depends, DiceSum, Sum, Value

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt, "<=": operator.le, "==": operator.eq, ">=": operator.ge, ">": operator.gt,
}  # fmt: skip
MOST_DICE = 100


def added(amounts: Iterable[DiceSum]) -> DiceSum:
    dice: Counter[int] = Counter()
    bonus = 0
    for amount in amounts:
        bonus += amount.bonus
        for count, sides in amount.dice:
            dice[sides] += count
    return DiceSum(dice=tuple((count, sides) for sides, count in dice.items()), bonus=bonus)


def multiplied(amount: DiceSum, by: int) -> DiceSum:
    """Dice are multiplied in number, so with any, `by` cannot be negative."""
    dice = tuple((min(count * by, MOST_DICE), sides) for count, sides in amount.dice if by > 0)
    return DiceSum(dice=dice, bonus=amount.bonus * by)


def mean(amount: DiceSum) -> float:
    return (amount.least + amount.most) / 2


@lru_cache(1024)
def usual(value: Value) -> DiceSum:
    """The part of a value that does not depend on the moment."""
    match value:
        case int():
            return DiceSum(bonus=value)
        case DiceSum():
            return value
        case Sum():
            return added(map(usual, value.parts))
        case Depends():
            return usual(value.otherwise)
    return DiceSum()
