"""What a creature's conditions let it do (C9)."""

from collections.abc import Iterable

from rules.model.effects import Modifier
from rules.model.fight import Fight
from rules.model.terms import Condition

SLOWED_SPEED = 2
NO_ACTIONS: tuple[Condition, ...] = (
    "dying", "petrified", "unconscious", "stunned", "surprised", "removed from play",
)  # fmt: skip
ONE_ACTION: tuple[Condition, ...] = ("dazed", "dominated")
ROOTED: tuple[Condition, ...] = ("grabbed", "restrained", "immobilized")


def first_of(fight: Fight, name: str, conditions: Iterable[Condition]) -> Condition | None:
    has = fight.conditions(name)
    return next((condition for condition in conditions if condition in has), None)


def can_act(fight: Fight, name: str) -> bool:
    return fight.is_up(name) and not first_of(fight, name, NO_ACTIONS)


def can_react(fight: Fight, name: str) -> bool:
    """Whether it can take immediate and opportunity actions."""
    return fight.is_up(name) and not first_of(fight, name, NO_ACTIONS + ONE_ACTION)


def can_flank(fight: Fight, name: str) -> bool:
    return can_react(fight, name) and "blinded" not in fight.conditions(name)


def is_flying(fight: Fight, name: str) -> bool:
    return fight.sheets[name].fly > 0 and fight.footings[name].altitude > 0


def speed_of(fight: Fight, name: str, *, flying: bool = False) -> int:
    conditions = fight.conditions(name)
    if conditions.intersection(ROOTED):
        return 0
    sheet = fight.sheets[name]
    speed = (sheet.fly or sheet.speed) if flying or is_flying(fight, name) else sheet.speed
    speed += sum(
        rider.amount
        for _, rider in fight.riders_on(name)
        if isinstance(rider, Modifier) and "speed" in rider.to and not rider.only_if
    )
    return max(0, min(speed, SLOWED_SPEED) if "slowed" in conditions else speed)
