"""Why did that miss, and what has happened so far?"""

from collections.abc import Iterable, Iterator
from itertools import islice

from assistant.lines import Line
from assistant.narration.lastings import name_lasting, signed
from assistant.narration.narrator import narrate
from assistant.queries.asking import Asking
from assistant.wording import counted, defense_name, phrase
from rules.model.events import Attacked, Checked, Damaged, Event, FightEnded, Moved, Saved, Term

FURTHEST_BACK = 100  # steps
RECAP_LINES = 6

Roll = Attacked | Saved | Checked | Moved


def why(asking: Asking) -> Iterator[str]:
    """The latest rolls that concern those named."""
    for events in islice(asking.past(), FURTHEST_BACK):
        rolls = [roll for roll in map(_as_roll, events) if roll and _concerns(asking, roll)]
        attacks = [roll for roll in rolls if isinstance(roll, Attacked)]
        for roll in attacks or rolls:
            yield _itemised(asking, asking.secrecy.veiled(roll))
            if isinstance(roll, Attacked) and (damage := _damage_of(roll, events)):
                yield "  " + _damage(asking, damage)
        if rolls:
            return
    yield phrase("nothing_rolled")


def recap(asking: Asking) -> Iterator[Line | str]:
    fight, secrecy = asking.fight, asking.secrecy
    fallen = [name for name in secrecy.seen(fight.sheets) if not fight.is_up(name)]
    foes = [name for name in secrecy.seen(fight.sheets) if fight.sheets[name].side == "foes"]
    standing = counted(sum(map(fight.is_up, foes)), "foe")
    if ending := _ending(asking):
        yield phrase(
            "recap_over",
            rounds=counted(ending.rounds, "round"),
            won=ending.winner == "party",
            lost=ending.winner == "foes",
            xp=ending.xp or None,
            each=ending.xp_each,
        )
        return
    yield phrase("recap", round=fight.clock.round, standing=standing, fallen=asking.said(*fallen))
    latest: list[Line] = []
    for moment in islice(asking.timeline.now.backwards(), FURTHEST_BACK):
        if len(latest) >= RECAP_LINES or not moment.previous:
            break
        # Names and secrets are as they are now, so the state before each step is not needed.
        reports = [event for event in moment.step.events if _is_told_in_recap(event)]
        lines = narrate(fight, reports, seed="recap", players=secrecy.players, terse=True)
        latest[:0] = [line for line in lines if line.style == "roll"]
    if latest:
        yield phrase("recap_latest")
        yield from latest


def _ending(asking: Asking) -> FightEnded | None:
    events = (event for step in asking.past() for event in step) if asking.fight.clock.over else ()
    return next((event for event in events if isinstance(event, FightEnded)), None)


def _is_told_in_recap(event: Event) -> bool:
    return event.kind in ("use", "attack", "damage", "heal", "effect", "save", "check")


def _as_roll(event: Event) -> Roll | None:
    if isinstance(event, Moved):
        return event if event.die is not None else None
    return event if isinstance(event, Attacked | Saved | Checked) else None


def _concerns(asking: Asking, roll: Roll) -> bool:
    involved = {roll.actor, roll.target} if isinstance(roll, Attacked) else {roll.actor}
    bearer = roll.target if isinstance(roll, Attacked) else roll.actor
    is_power = asking.query.power in (None, getattr(roll, "power", None))
    is_named = not asking.targets or not involved.isdisjoint(asking.targets)
    return is_power and is_named and bearer not in asking.secrecy.unseen


def _itemised(asking: Asking, roll: Roll) -> str:
    actor = asking.said(roll.actor)
    if isinstance(roll, Attacked):
        return _attack(asking, roll)
    if isinstance(roll, Moved):
        outcome = _outcome(roll.succeeded)
        return phrase("why_move", actor=actor, die=roll.die, needed=roll.needed, outcome=outcome)
    total = None if roll.die is None else roll.die + roll.bonus
    facts = {"actor": actor, "die": roll.die, "bonus": signed(roll.bonus), "total": total}
    if isinstance(roll, Saved):
        against = name_lasting(roll.lasting, asking.fight) if roll.lasting else "death"
        return phrase("why_save", **facts, against=against, outcome=_outcome(roll.succeeded))
    dc = None if asking.secrecy.players else roll.dc
    return phrase("why_check", **facts, skill=roll.skill, dc=dc, outcome=_outcome(roll.succeeded))


def _attack(asking: Asking, attack: Attacked) -> str:
    is_guarded = asking.secrecy.guards(attack.target)
    return phrase(
        "why_attack",
        actor=asking.said(attack.actor),
        power=attack.power,
        target=asking.said(attack.target),
        die=attack.die,
        bonus=signed(attack.bonus),
        terms=_terms(attack.terms),
        total=attack.total,
        is_decreed=attack.die is None,
        defense=defense_name(attack.defense),
        value=None if is_guarded else attack.defense_value,
        defense_terms=None if is_guarded else _terms(attack.defense_terms).strip(),
        outcome=attack.outcome,
        is_one=attack.die == 1 and attack.outcome == "miss",
        is_twenty=attack.die == 20 and attack.outcome == "hit",
    )


def _damage_of(attack: Attacked, events: Iterable[Event]) -> Damaged | None:
    is_after = False
    for event in events:
        if is_after and isinstance(event, Attacked | Damaged) and event.target == attack.target:
            is_its = isinstance(event, Damaged) and event.actor == attack.actor
            return event if is_its and isinstance(event, Damaged) else None
        is_after = is_after or event is attack
    return None


def _damage(asking: Asking, damage: Damaged) -> str:
    is_open = not asking.secrecy.guards(damage.target)
    return phrase(
        "why_damage",
        dice=damage.dice if is_open and "d" in damage.dice else None,
        rolled=damage.rolled if is_open and damage.terms else None,
        terms=_terms(damage.terms),
        amount=damage.amount,
        types=" and ".join(damage.types),
    )


def _terms(terms: Iterable[Term]) -> str:
    return "".join(f" {signed(term.amount)} {term.why}" for term in terms)


def _outcome(succeeded: bool | None) -> str | None:
    return None if succeeded is None else phrase("success" if succeeded else "failure")
