"""Orders given to a squad in one line (B22)."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from rules.combat.cards import aiming
from rules.combat.kit import kit_of
from rules.model.actions import Action, Actions, Charge, Move, Use
from rules.model.fight import Fight


def closing_in(
    fight: Fight, actions: Actions, is_allowed: Callable[[Actions], bool]
) -> Iterator[Action]:
    """ "Three kobolds on Brenna" sends them to her, by a charge if a move would not do.

    A creature that acts alone, or is told how to move, does only what it is told.
    """
    orders: dict[str, int] = defaultdict(int)
    for action in actions:
        if action.actor in fight.sheets and action.do != "end_turn":
            orders[action.actor] += 1
    squads: dict[str, int] = defaultdict(int)
    for name in orders:
        squads[fight.sheets[name].kind] += 1
    for action in actions:
        name = action.actor or ""
        is_bare = orders.get(name) == 1 and squads[fight.sheets[name].kind] > 1
        ways = _ways_in(fight, name, action) if is_bare and isinstance(action, Use) else ()
        yield from next(filter(is_allowed, ways), (action,))


def _ways_in(fight: Fight, name: str, use: Use) -> tuple[Actions, ...]:
    basics = {power.name: card for power, card in kit_of(fight, name).basic_attacks("melee")}
    if use.power not in basics or len(use.targets) != 1:
        return ()
    (target,) = use.targets
    if not all(one in fight.sheets and fight.is_present(one) for one in (name, target)):
        return ()
    if aiming.reachability(fight, name, basics[use.power], target) != "no":
        return ()
    charge = Charge(actor=name, targets=use.targets, power=use.power, told=use.told)
    return (charge,), (Move(actor=name, to=use.targets), charge)
