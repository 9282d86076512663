"""What has happened so far, and to whom?"""

from collections.abc import Iterator
from itertools import islice

from assistant.lines import Line
from assistant.presentation.display.status import health
from assistant.presentation.narration.narrator import narrate
from assistant.presentation.queries import rolls
from assistant.presentation.queries.asking import FURTHEST_BACK, Asking, Happened
from assistant.presentation.queries.glossary import gist
from assistant.presentation.queries.offers import at_stake, offer_of
from assistant.wording import counted, phrase
from rules.model.events import Damaged, Event, FightEnded, Healed, Used

RECAP_LINES = 6


def why(asking: Asking) -> Iterator[str]:
    """ "Why Osk?" after an area asks how he came to be in it."""
    if waiting := _waiting_roll(asking):
        yield from waiting
        return
    named = set(asking.targets) if asking.asks("caught") else set()
    for happened in asking.past() if named else ():
        use = happened.event
        if isinstance(use, Used) and not named.isdisjoint(use.targets):
            if use.shape in ("close burst", "close blast", "area burst"):
                caught = asking.said(*(name for name in use.targets if name in named))
                power = asking.secrecy.veiled(use.power)
                yield phrase("why_caught", power=power, shape=use.shape, names=caught)
                yield gist(use.shape, asking.fight)
                yield from rolls.rolls_of(asking, happened.step)
                return
            break
    yield from rolls.why(asking)


def _waiting_roll(asking: Asking) -> list[str]:
    """While a power is on offer, "the roll" is the one that it would answer."""
    offer, named = offer_of(asking), {*asking.targets, *asking.query.others}
    if not offer or (named and named.isdisjoint((*offer.others, *offer.targets))):
        return []
    return at_stake(asking)


def harm(asking: Asking) -> Iterator[str]:
    """The latest damage to those named, or by them."""
    if waiting := _waiting_roll(asking):
        yield from waiting
        return
    dealers = asking.secrecy.seen(asking.query.others)
    for happened in asking.past():
        blow = happened.event
        if (
            _is_about(asking, blow)
            and isinstance(blow, Damaged)
            and (not dealers or blow.actor in dealers)
        ):
            holds = blow.hp <= 0 if asking.asks("dead") else blow.amount > 0
            yield asking.yes_or_no(holds, _told(asking, happened, blow))
            return
    yield asking.yes_or_no(False, phrase("no_harm", names=asking.said(*asking.targets)))


def healing(asking: Asking) -> Iterator[str]:
    for happened in asking.past():
        heal = happened.event
        if _is_about(asking, heal) and isinstance(heal, Healed) and not heal.temporary:
            yield asking.yes_or_no(True, _told(asking, happened, heal))
            return
    yield asking.yes_or_no(False, phrase("no_healing", names=asking.said(*asking.targets)))
    yield from (f"{name}: {health(name, asking.secrecy)}" for name in asking.targets)


def _is_about(asking: Asking, event: Event) -> bool:
    if not isinstance(event, Damaged | Healed) or event.target in asking.secrecy.unseen:
        return False
    return not asking.targets or event.target in asking.targets


def _told(asking: Asking, happened: Happened, change: Damaged | Healed) -> str:
    veiled, is_blow = asking.secrecy.veiled(change), isinstance(change, Damaged)
    is_secret = not is_blow and asking.secrecy.guards(change.target)  # a surge is a quarter
    return phrase(
        "was_harmed" if is_blow else "was_healed",
        name=asking.said(change.target),
        amount=None if is_secret else change.amount,
        types=" and ".join(change.types) if isinstance(change, Damaged) else None,
        is_ongoing=isinstance(change, Damaged) and change.cause == "ongoing",
        actor=asking.said(veiled.actor) if veiled.actor and veiled.power else None,
        power=veiled.power,
        round=happened.round,
        health=health(change.target, asking.secrecy),
    )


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
    events = (one.event for one in asking.past()) if asking.fight.clock.over else ()
    return next((event for event in events if isinstance(event, FightEnded)), None)


def _is_told_in_recap(event: Event) -> bool:
    return event.kind in ("use", "attack", "damage", "heal", "effect", "save", "check")
