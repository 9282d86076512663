"""What a creature's conditions let it do (C9)."""

from collections.abc import Iterable

from rules.kit import kit_of
from rules.model.effects import Modifier
from rules.model.events import Term
from rules.model.fight import Fight
from rules.model.status import Lasting
from rules.model.terms import Condition

SLOWED_SPEED = 2
AID = "Aid"  # how the label of any help from an aid action starts
NO_ACTIONS: tuple[Condition, ...] = (
    "dying", "petrified", "unconscious", "stunned", "surprised", "removed from play",
)  # fmt: skip
ONE_ACTION: tuple[Condition, ...] = ("dazed", "dominated")
ROOTED: tuple[Condition, ...] = ("grabbed", "restrained", "immobilized")


def first_of(fight: Fight, name: str, conditions: Iterable[Condition]) -> Condition | None:
    has = fight.conditions(name)
    return next((condition for condition in conditions if condition in has), None) if has else None


def can_act(fight: Fight, name: str) -> bool:
    return fight.is_up(name) and not first_of(fight, name, NO_ACTIONS)


def has_a_say(fight: Fight, name: str) -> bool:
    """Whether its turn waits for it to act."""
    return can_act(fight, name) and not fight.shares_turn_with(name)


def can_react(fight: Fight, name: str) -> bool:
    """Whether it can take immediate and opportunity actions."""
    return fight.is_up(name) and not first_of(fight, name, NO_ACTIONS + ONE_ACTION)


def can_flank(fight: Fight, name: str) -> bool:
    is_free = fight.sheets[name].form != "trap" and not fight.rider_of(name)
    return is_free and can_react(fight, name) and "blinded" not in fight.conditions(name)


def fly_speed(fight: Fight, name: str) -> int:
    """By its sheet, or by a power that lets it fly. A rider has its mount's."""
    name = fight.mount_of(name) or name
    standing = (one.rider for one in kit_of(fight, name).standing.get(Modifier, ()))
    riders = (*standing, *(rider for _, rider in fight.riders_on(name)))
    given = (
        one for one in riders if isinstance(one, Modifier) and "fly" in one.to and not one.only_if
    )
    speeds = (
        one.amount if isinstance(one.amount, int) else fight.sheets[name].speed for one in given
    )
    return max((fight.sheets[name].fly, *speeds))


def is_flying(fight: Fight, name: str) -> bool:
    return fight.footings[name].altitude > 0 and fly_speed(fight, name) > 0


def is_clumsy(fight: Fight, name: str) -> bool:
    movement = fight.sheets[name].movement
    return ("clumsy flying" if is_flying(fight, name) else "clumsy grounded") in movement


def is_plain(modifier: Modifier) -> bool:
    return isinstance(modifier.amount, int) and not modifier.only_if


def stacked(modifiers: Iterable[tuple[str, Lasting | None, Modifier]]) -> list[Term]:
    """Only the greatest counts, of bonuses of a type, of auras' penalties, or of one power's."""
    best: dict[object, Term] = {}
    for label, lasting, rider in modifiers:
        kind: object = label
        assert isinstance(rider.amount, int)
        if rider.amount > 0 and rider.bonus_type:
            kind = rider.bonus_type
        elif lasting and rider.amount < 0 and (lasting.while_in or "").startswith("aura"):
            kind = "auras"
        elif lasting and (lasting.power is None or label.partition(" (")[0] == AID):
            kind = lasting.id
        kind = kind, rider.amount > 0
        if kind not in best or abs(rider.amount) > abs(best[kind].amount):
            best[kind] = Term(why=label, amount=rider.amount)
    return list(best.values())


def speed_of(fight: Fight, name: str, *, flying: bool = False) -> int:
    name = fight.mount_of(name) or name
    conditions = fight.conditions(name)
    if conditions.intersection(ROOTED):
        return 0
    sheet = fight.sheets[name]
    flies = flying or is_flying(fight, name) or not sheet.speed  # a ghost has no other way to go
    speed = (fly_speed(fight, name) or sheet.speed) if flies else sheet.speed
    if fight.setting.underwater:
        speed = sheet.movement.get("swim") or sheet.speed // 2
    modifiers = (
        (lasting.power or "DM", lasting, rider)
        for lasting, rider in fight.riders_on(name)
        if isinstance(rider, Modifier) and "speed" in rider.to and is_plain(rider)
    )
    speed += sum(term.amount for term in stacked(modifiers))
    return max(0, min(speed, SLOWED_SPEED) if "slowed" in conditions else speed)
