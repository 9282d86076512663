"""Orders given to a squad in one line (B22): its members move as the order needs."""

from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise

from rules import purposes
from rules.combat.cards import aiming, opportunity, powers
from rules.kit import card_of, kit_of
from rules.model.actions import Action, Actions, Charge, Move, Use
from rules.model.fight import Fight


def closing_in(
    fight: Fight, actions: Actions, is_allowed: Callable[[Actions], bool]
) -> Iterator[Action]:
    """ "Three kobolds on Brenna" sends them to her, by a charge if a move would not do.

    A creature that acts alone, or is told how to move, does only what it is told.
    """
    actions = _without_short_walks(fight, actions, is_allowed)
    bare = with_bare_orders(fight, actions)
    for action in actions:
        name = action.actor or ""
        ways = _ways_in(fight, name, action) if name in bare and isinstance(action, Use) else ()
        yield from next(filter(is_allowed, ways), (action,))


def _without_short_walks(
    fight: Fight, actions: Actions, is_allowed: Callable[[Actions], bool]
) -> Actions:
    """ "They run in and stab her" is the same order, where a walk would not get them to her."""
    attackers = with_bare_orders(fight, tuple(one for one in actions if one.do != "move"))
    moves = Counter(one.actor for one in actions if one.do == "move")

    def falls_short(move: Action, use: Action) -> bool:
        name = use.actor or ""
        if not (isinstance(use, Use) and name in attackers and moves[name] == 1):
            return False
        is_plain = move in (Move(actor=name), Move(actor=name, to=use.targets))
        return is_plain and any(map(is_allowed, _ways_in(fight, name, use)))

    kept = (one for one, following in pairwise(actions) if not falls_short(one, following))
    return (*kept, *actions[-1:])


def done_together(fight: Fight, actions: Actions) -> Actions:
    """ "The goblins are done" ends the turns of those that are up, and passes over the rest."""
    endings = tuple(one for one in actions if one.do == "end_turn")
    actors = {one.actor for one in endings}
    is_all = len(endings) == len(actions)
    return endings if is_all and len(actors) > 1 and fight.actor in actors else ()


def with_bare_orders(fight: Fight, actions: Actions) -> set[str]:
    """Those who are told to do just one thing, in a line with others of their kind."""
    orders = Counter(
        action.actor
        for action in actions
        if action.actor and action.actor in fight.sheets and action.do != "end_turn"
    )
    squads = Counter(fight.sheets[name].kind for name in orders)
    return {name for name in orders if orders[name] == 1 and squads[fight.sheets[name].kind] > 1}


def step_back(fight: Fight, action: Action) -> Move | None:
    """The shift that spares a shot its opportunity attacks, if one would.

    It cannot be planned with the line, since a turn's start may bring new neighbours (B8).
    """
    name = action.actor or ""
    if not isinstance(action, Use) or name != fight.actor:
        return None
    neighbours = fight.adjacent_enemies(name)
    is_threatened = any(opportunity.can_take(fight, one, name) for one in neighbours)
    if not is_threatened or len(neighbours) > fight.sheets[name].shift:
        return None
    card = card_of(fight, powers.find_power(fight, name, action.power, action.targets))
    is_safe = fight.setting.options.opportunity_attacks == "never" or not card.provokes
    return Move(actor=name, how="shift") if purposes.provokes(card) and not is_safe else None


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
