"""What an automatic creature has its summons and companions do."""

from collections.abc import Iterator

from rules.combat import economy, facts
from rules.combat.bearing import borne
from rules.combat.cards import aiming
from rules.combat.situation import Situation
from rules.house_rules import battlefield
from rules.kit import kit_of
from rules.model.actions import Actions, Move, Use
from rules.model.effects import Clauses, Option, SecondaryAttack
from rules.model.fight import Fight
from rules.purposes import within

NEAREST_CONSIDERED = 3


def commands(fight: Fight, name: str) -> Iterator[tuple[Clauses, str, Actions]]:
    """Each attack that it can order: what a hit does, on whom, and the actions that it takes."""
    for servant in filter(fight.is_up, facts.owned_by(fight, name)):
        known = [one for one in fight.enemies(name) if not fight.statuses[one].secret]
        near = fight.adjacent_enemies(servant) or aiming.nearest_first(fight, servant, known)
        for target in near[:NEAREST_CONSIDERED]:
            for hit, use in _attacks(fight, name, servant):
                aimed = use.but(targets=(target,))
                if fight.are_adjacent(servant, target):
                    yield hit, target, (aimed,)
                elif _can_get_there(fight, servant, target):
                    yield hit, target, (Move(actor=servant, to=(target,)), aimed)


def _attacks(fight: Fight, name: str, servant: str) -> Iterator[tuple[Clauses, Use]]:
    if fight.sheets[servant].form == "beast" and not economy.cannot_spend(fight, name, "standard"):
        for power, card in kit_of(fight, servant).basic_attacks("melee")[:1]:
            yield card.hit, Use(actor=servant, power=power.name)
    for option, at, _, _ in borne(Situation(fight, servant), servant, Option):
        if option.action in economy.LADDER and not economy.cannot_spend(fight, name, option.action):
            source = fight.sheets[name].power(at.label)
            own = kit_of(fight, name).card(source).hit if source else ()
            for attack in (one for one in within(option.then) if isinstance(one, SecondaryAttack)):
                yield attack.hit or own, Use(actor=name, power=at.label)


def _can_get_there(fight: Fight, servant: str, target: str) -> bool:
    speed = fight.sheets[servant].speed
    can_move = speed and "move" in economy.actions_left(fight)
    return bool(can_move) and battlefield(fight).can_close(fight, servant, target, speed, 1)
