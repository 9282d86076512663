"""What has happened so far, and to whom?"""

from collections.abc import Iterator

from assistant.lines import Line
from assistant.presentation.blanks import creatures
from assistant.presentation.display.status import health
from assistant.presentation.narration.narrator import Narrator
from assistant.presentation.queries import rolls
from assistant.presentation.queries.context import Happened, QueryContext
from assistant.presentation.queries.glossary import gist
from assistant.presentation.queries.offers import at_stake
from assistant.wording import counted, phrase
from rules.model.events import (
    Affected,
    Attacked,
    Checked,
    Damaged,
    FightEnded,
    Healed,
    Report,
    Saved,
    Used,
)

RECAP_LINES = 6


def why(context: QueryContext) -> Iterator[str]:
    """ "Why Osk?" after an area asks how he came to be in it."""
    if waiting := _waiting_roll(context):
        yield from waiting
        return
    named = set(context.targets) if context.asks("caught") else set()
    for happened in context.past() if named else ():
        use = happened.event
        if isinstance(use, Used) and not named.isdisjoint(use.targets):
            if use.shape in ("close burst", "close blast", "area burst"):
                caught = context.said(*(name for name in use.targets if name in named))
                power = use.power
                yield phrase("why_caught", power=power, shape=use.shape, names=caught)
                yield gist(use.shape, context.fight)
                yield from rolls.rolls_of(context, happened.step)
                return
            break
    yield from rolls.why(context)


def _waiting_roll(context: QueryContext) -> list[str]:
    """While a power is on offer, "the roll" is the one that it would answer."""
    offer, named = context.offer, {*context.targets, *context.others}
    if not offer or (named and named.isdisjoint((*offer.others, *offer.targets))):
        return []
    return at_stake(context)


def harm(context: QueryContext) -> Iterator[str]:
    """The latest damage to those named, or by them."""
    if waiting := _waiting_roll(context):
        yield from waiting
        return
    dealers = context.others
    for happened in context.past():
        blow = happened.event
        if (
            _is_about(context, blow)
            and isinstance(blow, Damaged)
            and (not dealers or blow.actor in dealers)
        ):
            holds = blow.hp <= 0 if context.asks("dead") else blow.amount > 0
            yield context.yes_or_no(holds, _told(context, happened, blow))
            return
    yield context.yes_or_no(False, phrase("no_harm", names=context.said(*context.targets)))


def healing(context: QueryContext) -> Iterator[str]:
    for happened in context.past():
        heal = happened.event
        if _is_about(context, heal) and isinstance(heal, Healed) and not heal.temporary:
            yield context.yes_or_no(True, _told(context, happened, heal))
            return
    yield context.yes_or_no(False, phrase("no_healing", names=context.said(*context.targets)))
    yield from (f"{name}: {health(name, context.fight)}" for name in context.targets)


def _is_about(context: QueryContext, event: Report) -> bool:
    if not isinstance(event, Damaged | Healed):
        return False
    return not context.targets or event.target in context.targets


def _told(context: QueryContext, happened: Happened, change: Damaged | Healed) -> str:
    is_blow = isinstance(change, Damaged)
    is_secret = not is_blow and context.is_blank(change.target)  # a surge is a quarter
    return phrase(
        "was_harmed" if is_blow else "was_healed",
        name=context.said(change.target),
        amount=None if is_secret else change.amount,
        types=" and ".join(change.types) if isinstance(change, Damaged) else None,
        is_ongoing=isinstance(change, Damaged) and change.cause == "ongoing",
        actor=context.said(change.actor) if change.actor and change.power else None,
        power=change.power,
        round=happened.round,
        health=health(change.target, context.fight),
    )


def recap(context: QueryContext) -> Iterator[Line | str]:
    fight = context.fight
    come = (name for name in creatures(fight) if fight.statuses[name].fate != "yet to arrive")
    names = list(filter(fight.is_creature, come))
    fallen = [name for name in names if not fight.is_up(name)]
    foes = [name for name in names if fight.sheets[name].side == "foes"]
    standing = counted(sum(map(fight.is_up, foes)), "foe")
    if ending := _ending(context):
        yield phrase(
            "recap_over",
            rounds=counted(ending.rounds, "round"),
            won=ending.winner == "party",
            lost=ending.winner == "foes",
            xp=ending.xp or None,
            each=ending.xp_each,
        )
        return
    yield phrase("recap", round=fight.clock.round, standing=standing, fallen=context.said(*fallen))
    latest: list[Line] = []
    for step in context.history():
        if len(latest) >= RECAP_LINES:
            break
        lines = Narrator(terse=True).narrate(fight, filter(_is_told_in_recap, step.reports))
        latest[:0] = [line for line in lines if line.style == "roll"]
    if latest:
        yield phrase("recap_latest")
        yield from latest


def _ending(context: QueryContext) -> FightEnded | None:
    events = (one.event for one in context.past()) if context.fight.clock.over else ()
    return next((event for event in events if isinstance(event, FightEnded)), None)


def _is_told_in_recap(report: Report) -> bool:
    return isinstance(report, Used | Attacked | Damaged | Healed | Affected | Saved | Checked)
