"""Running a line of a card: whom each clause affects, and what it does to them."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from rules.battlefield import Area
from rules.combat import immunity
from rules.combat.cards import aiming, clause_effects, further_attacks
from rules.combat.cards.casting import Casting
from rules.combat.provisos import Situation, is_on_side
from rules.combat.strikes import blows
from rules.combat.strikes.swing import Swing
from rules.house_rules import battlefield
from rules.model.base import Names
from rules.model.effects import (
    Clause,
    Clauses,
    Damage,
    Either,
    FurtherAttack,
    HalfDamage,
    Heal,
    MakeZone,
    Manual,
    TempHp,
    Who,
)
from rules.model.events import LeftToDm
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.play import Play


@dataclass(frozen=True)
class Moment:
    """A clause about to take effect on `recipient`, in a line that is about `target`."""

    play: Play
    casting: Casting
    recipient: str
    target: str | None


ClauseRunner = Callable[[Moment, Any], None]


def run(
    play: Play,
    casting: Casting,
    line: Clauses,
    target: str | None,
    swing: Swing | None = None,
    halves: Clauses = (),
) -> None:
    """Run a line for one target. `halves` is the hit line, for a miss that deals half damage.

    The damage comes first, and whether it applies is judged before any of it is dealt.
    """
    if not line:
        return
    fight = play.fight
    at = swing.situation(fight) if swing else Situation(fight, casting.user, target)
    all_hit = casting.hits.count(target or "") > 1 and target not in casting.misses
    at = replace(at, all_hit=all_hit, shape=casting.card.reach.shape, occasion=casting.occasion)
    halved = any(isinstance(clause, HalfDamage) and at.meets(clause.only_if) for clause in line)
    damage = [
        clause
        for clause in (halves if halved else line)
        if isinstance(clause, Damage) and clause.who.role == "target" and at.meets(clause.only_if)
    ]
    # A push is what would take a target out of reach of a rider's "adjacent", so judge it first.
    chosen = [clause for clause in line if _is_due(at, clause)]
    if damage and target:
        blows.strike(play, casting, target, damage, swing, halved=halved)
    for clause in line:
        if isinstance(clause, HalfDamage) or (isinstance(clause, Damage) and clause in damage):
            continue
        if at.meets(clause.only_if) if _awaits_damage(clause) else clause in chosen:
            apply(play, casting, clause, target)


def run_effect(play: Play, casting: Casting, line: Clauses, area: Area | None) -> None:
    """An effect line: what concerns the target happens to each one, and the rest happens once."""
    each = tuple(clause for clause in line if _is_per_target(clause))
    first = next(iter(casting.targets), None)
    for clause in line:
        if each and clause is each[0]:
            for target in casting.targets:
                run(play, casting, each, target)
        elif isinstance(clause, MakeZone):
            clause_effects.make_zone(play, casting, clause, area)
        elif isinstance(clause, Manual):
            _leave_to_dm(play, casting, clause, casting.targets)
        elif clause not in each:
            run(play, casting, (clause,), first)


def apply(play: Play, casting: Casting, clause: Clause, target: str | None) -> None:
    if isinstance(clause, Manual):
        _leave_to_dm(play, casting, clause, (target,) if target else ())
    elif isinstance(clause, MakeZone):
        clause_effects.make_zone(play, casting, clause, None)
    else:
        for recipient in recipients(play, casting, clause, target):
            if play.fight.is_present(recipient) and not _is_spared(
                play, casting, clause, recipient
            ):
                runner = clause_effects.RUNNERS[clause.effect]
                runner(Moment(play, casting, recipient, target), clause)


def _is_spared(play: Play, casting: Casting, clause: Clause, name: str) -> bool:
    """Immunity to a keyword stops what deals no damage. `lasting.impose` sorts out the riders."""
    may_damage = clause.effect in ("damage", "impose", "secondary_attack", "either")
    return not may_damage and immunity.shrugs_off(play, name, casting.user, casting.power.name)


def recipients(play: Play, casting: Casting, clause: Clause, target: str | None) -> Names:
    fight, who, user = play.fight, clause.who, casting.user
    if who.role == "user":
        return (user,)
    if who.role == "triggering" and casting.happening:
        cause = casting.happening.triggering(fight, user, who.side)
        return (cause,) if cause else ()
    if who.role == "triggering":  # used by hand, so the trigger has to be inferred
        known = (*casting.wishes.targets, target, fight.statuses[user].last_attacker)
        causes = (
            one for one in known if one and one != user and is_on_side(fight, user, one, who.side)
        )
        return tuple(islice(causes, 1))
    if who.role == "target":
        return (target,) if target else ()
    fitting = _fitting(fight, casting, who, target)
    if who.role == "each":
        return tuple(fitting)
    if who not in casting.chosen:
        casting.chosen[who] = _pick_one(play, casting, clause, fitting, target)
    return casting.chosen[who]


def _fitting(fight: Fight, casting: Casting, who: Who, target: str | None) -> list[str]:
    user, card = casting.user, casting.card
    in_area = who.around == "area"
    pool = casting.caught if in_area and card.is_area else fight.present()
    within = (card.reach.squares or None) if in_area and not card.is_area else who.within
    if target is None or (not fight.is_present(target) and card.reach.shape == "melee"):
        target_spot = user  # a target that has just died stood beside its attacker
    else:
        target_spot = target
    centres = {"target": [target_spot], "either": [user, target_spot]}.get(who.around, [user])

    def is_near(name: str) -> bool:
        return within is None or any(
            name != centre and battlefield(fight).is_within(fight, centre, name, within)
            for centre in centres
            if fight.is_present(centre)
        )

    fitting = [
        name
        for name in pool
        if name != user and fight.is_present(name) and is_on_side(fight, user, name, who.side)
        if is_near(name) and not (who.other and name == target)
    ]
    fitting = [name for name in fitting if Situation(fight, user, name).meets(who.only_if)]
    return [*fitting, user] if who.or_user else fitting


def _pick_one(
    play: Play, casting: Casting, clause: Clause, fitting: list[str], target: str | None
) -> Names:
    fight, wishes = play.fight, casting.wishes
    named = [name for name in (*wishes.others, *wishes.targets) if name in fitting]
    if named:
        return (named[0],)
    if isinstance(clause, Heal | TempHp | Either):
        options = aiming.neediest_first(fight, fitting)
    else:
        options = [name for name in fitting if fight.is_up(name)]
        if isinstance(clause, FurtherAttack):
            options = [n for n in options if further_attacks.could_attack(fight, n, clause, target)]
        if isinstance(clause, Damage):
            options.sort(key=lambda name: fight.statuses[name].hp)
        elif target and fight.is_present(target):
            options = aiming.nearest_first(fight, target, options)
        if _is_wasted(fight, clause, target):
            return ()
    choice = Choice(
        key="which_other",
        actor=casting.user,
        power=casting.power.name,
        word=clause.who.side,
        options=tuple(options),
    )
    return play.ask(choice)


def _is_wasted(fight: Fight, clause: Clause, target: str | None) -> bool:
    """Nobody wants to be asked who gets a bonus against a creature that just died."""
    riders = getattr(clause, "riders", ())
    about_target = bool(riders) and all(getattr(one, "against_target", False) for one in riders)
    return about_target and target is not None and not fight.is_up(target)


def _is_due(at: Situation, clause: Clause) -> bool:
    return not _awaits_damage(clause) and at.meets(clause.only_if)


def _awaits_damage(clause: Clause) -> bool:
    """ "If the target is bloodied" and "if it drops" follow the damage that they come after."""
    if isinstance(clause, Damage):
        return any(proviso.check == "dropped" for proviso in clause.only_if)
    return any(proviso.check in ("bloodied", "dropped") for proviso in clause.only_if)


def _is_per_target(clause: Clause) -> bool:
    return clause.who.role == "target" and not isinstance(clause, Manual | MakeZone)


def _leave_to_dm(play: Play, casting: Casting, clause: Manual, targets: Names) -> None:
    user = casting.user
    others = tuple(name for name in targets if name != user)
    play.record(LeftToDm(actor=user, power=casting.power.name, text=clause.text, targets=others))
    for name in others:
        immunity.shrugs_off(play, name, user, casting.power.name)
