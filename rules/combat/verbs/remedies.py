"""What would work instead: near misses of a refused declaration that pass a rehearsal."""

from collections.abc import Callable, Iterator
from itertools import islice

from rules import purposes
from rules.combat import economy
from rules.combat.cards import aiming
from rules.kit import card_of, kit_of
from rules.model.actions import Action, Actions, Charge, Move, Simple, Use
from rules.model.fight import Fight
from rules.model.questions import Refusal

MOST_REMEDIES = 3
MOST_OTHER_TARGETS = 4
OUT_OF_ACTIONS = ("no_action_left", "charge_ended_turn", "one_action")
NOT_ABOUT_THE_DEED = ("others_first", "out_of_turn", "no_actions", "fight_is_over")


def remedies(
    fight: Fight, actions: Actions, refusal: Refusal, is_allowed: Callable[[Actions], bool]
) -> tuple[Actions, ...]:
    if refusal.remedies or refusal.key in NOT_ABOUT_THE_DEED or fight.clock.over:
        return refusal.remedies
    if (
        any(action.actor != actions[0].actor for action in actions)
        or actions[0].actor not in fight.sheets
    ):
        return ()
    failed = next((n for n in range(len(actions)) if not is_allowed(actions[: n + 1])), None)
    if failed is None:
        return ()
    before, action = actions[:failed], actions[failed]
    found: list[Actions] = []
    if before and isinstance(walk := before[-1], Move) and walk.how in ("walk", "fly"):
        running = (*before[:-1], walk.but(how="run"), action)
        found += [running] if is_allowed(running) else []
    for family in _near_misses(fight, action, refusal):
        allowed = (before + one for one in family if is_allowed(before + one))
        found += islice(allowed, 1)
    if before and len(found) < MOST_REMEDIES:
        found.append(before)
    return tuple(found[:MOST_REMEDIES])


def _near_misses(fight: Fight, action: Action, refusal: Refusal) -> Iterator[list[Actions]]:
    """Families of alternatives. The first that works in each is offered."""
    name = action.actor or ""
    if refusal.key in OUT_OF_ACTIONS:
        yield [(Simple(do="action_point", actor=name), action)]
        yield [(Simple(do="end_turn", actor=name),)]
        return
    if refusal.key == "prone":
        yield [(Simple(do="stand", actor=name), action)]
        yield [(action.but(how="crawl"),)] if isinstance(action, Move) else []
    if refusal.key == "cannot_close" and refusal.word == "prone":
        yield [(Simple(do="stand", actor=name), Charge(actor=name, targets=refusal.targets))]
        yield [(Move(actor=name, how="crawl", to=refusal.targets), action)]
    if refusal.key == "cannot_fly" and isinstance(action, Move) and action.altitude is None:
        yield [(action.but(how="walk"),)]
    if refusal.key == "longer_than_the_move" and isinstance(action, Move):
        yield [(action.but(how="run"),)]
        yield [(action.but(double=True),), (action.but(how="run", double=True),)]
    if refusal.word == "grabbed":
        yield [(Simple(do="escape", actor=name),)]
    if not isinstance(action, Use | Charge):
        return
    targets = tuple(one for one in action.targets if one in fight.sheets and fight.is_present(one))
    is_beside = bool(targets) and fight.are_adjacent(name, targets[0])
    if targets:
        closer = Move(actor=name, to=targets[:1])
        power = (
            action.power
            if isinstance(action, Charge) and refusal.key != "not_on_a_charge"
            else None
        )
        charge = Charge(actor=name, targets=targets[:1], power=power, told=action.told)
        if fight.are_enemies(name, targets[0]) and _is_melee(fight, action) and not is_beside:
            # A charge goes to its target, where a long move may only arrive nearby.
            yield [(charge,), (closer, charge), (closer.but(how="run"), charge)]
        yield [] if is_beside else [(closer, action)]
        yield [
            (Use(actor=name, power=other, targets=targets[:1]),) for other in _like(fight, action)
        ]
    elif isinstance(action, Use) and not action.targets and refusal.key == "power_spent":
        return
    others = [
        one for one in fight.enemies(name) if one not in targets and not fight.statuses[one].secret
    ]
    if fight.is_present(name) and (not targets or fight.are_enemies(name, targets[0])):
        nearest = aiming.nearest_first(fight, name, others)[:MOST_OTHER_TARGETS]
        yield [(action.but(targets=(one,)),) for one in nearest]
        goals = [one for one in targets[:1] or nearest[:1] if not fight.are_adjacent(name, one)]
        yield [(Move(actor=name, to=(goal,)),) for goal in goals]


def _is_melee(fight: Fight, action: Use | Charge) -> bool:
    power = fight.sheets[action.actor or ""].power(action.power or "")
    return power is None or card_of(fight, power).reach.shape == "melee"


def _like(fight: Fight, action: Use | Charge) -> list[str]:
    """Its other powers of the same intent, at-wills first."""
    name = action.actor or ""
    hostile = any(one in fight.sheets and fight.are_enemies(name, one) for one in action.targets)
    fitting = [
        power
        for power, card in kit_of(fight, name).cards
        if power.name != action.power and power.action in economy.LADDER
        if (card.attack and not card.is_area if hostile else purposes.is_healing(card))
    ]
    return [
        power.name for power in sorted(fitting, key=lambda one: (one.usage != "at-will", one.basic))
    ]
