"""Whom can I get at, and how?"""

from collections.abc import Iterator

from assistant.lines import Line
from assistant.presentation.display.echo import echo
from assistant.presentation.display.suggestions import nearest_enemies
from assistant.presentation.queries.context import QueryContext
from assistant.presentation.queries.positions import distance, how_far
from assistant.wording import phrase, roster, sharing, word
from rules.house_rules import battlefield
from rules.model.actions import Actions, Charge, Move
from rules.model.questions import Refusal
from rules.model.sheet import Power
from rules.odds import Forecast, forecast
from rules.referee import Referee

MOST_WEIGHED = 12  # creatures: each takes several dry runs


def reach(context: QueryContext) -> Iterator[Line | str]:
    if not context.targets:
        yield from _whoever(context)
        return
    present = [name for name in context.targets if context.fight.is_present(name)]
    if not present or not context.fight.is_present(context.actor):
        yield from distance(context)
        return
    alike = sharing(present[:MOST_WEIGHED], lambda name: tuple(_ways(context, name)))
    texts = [
        phrase(
            "reach_by" if ways else "out_of_reach",
            actor=context.said(context.actor),
            names=context.said(*names),
            ways="; ".join(ways),
            power=context.query.power,
            where=how_far(context, context.actor, names[0]),
        )
        for ways, names in sorted(alike.items(), key=lambda pair: not pair[0])
    ]
    holds = any(alike)
    if context.asks("long range"):
        holds = any(_is_long(context, power, one) for power in _attacks(context) for one in present)
    yield from context.led(holds, texts)


def _whoever(context: QueryContext) -> Iterator[str]:
    actor, referee = context.actor, context.referee
    targets = nearest_enemies(actor, context.fight)
    powers_by_reach: dict[tuple[str, str], list[str]] = {}
    for power in _attacks(context):
        reaches = {name: referee.reach(actor, power, name) for name in targets}
        now, later = (
            roster(name for name in targets if reaches[name] == when) for when in ("now", "move")
        )
        if now or later:
            powers_by_reach.setdefault((now, later), []).append(power.name)
    texts = [
        phrase("reach", powers=", ".join(powers), now=now, later=later, both=bool(now and later))
        for (now, later), powers in powers_by_reach.items()
    ]
    chargeable = [name for name in targets if referee.can_charge(actor, name)]
    if chargeable and not context.query.power:
        texts.append(phrase("reach_by_charge", names=roster(chargeable)))
    named = context.query.power
    nobody = phrase("no_reach", actor=context.said(actor), power=named)
    yield from context.led(bool(texts), texts or [nobody])


def _ways(context: QueryContext, target: str) -> Iterator[str]:
    """From here, after a move, and by a charge, with the actions that are left."""
    actor, fight, referee = context.actor, context.fight, context.referee
    is_enemy, walk = fight.are_enemies(actor, target), Move(actor=actor, to=(target,))
    if not is_enemy and (context.asks("melee attack") or not _attacks(context)):
        yield from _on_foot(context, walk)
        return
    moved = Referee(referee.after((walk,))) if referee.allows((walk,)) else None
    now, later = [], []
    for power in _attacks(context):
        when = referee.reach(actor, power, target)
        if when == "now":
            is_long = _is_long(context, power, target)
            now.append(phrase("power_at", power=power.name, is_long=is_long))
        elif moved and (when == "move" or referee.card(power).reach.shape != "melee"):
            is_near = moved.reach(actor, power, target) == "now"
            if is_near and (actor != fight.actor or moved.is_usable(actor, power)):
                later.append(power.name)
    if now:
        yield phrase("reach_now", powers=", ".join(now))
    if later:
        yield phrase("reach_after_move", powers=", ".join(later), risk=_risk(context, (walk,)))
    if not is_enemy or context.query.power or fight.are_adjacent(actor, target):
        return
    if way := next(filter(referee.allows, ways_to_charge(actor, target)), None):
        how = _way_in_words(way)
        yield phrase("reach_by_way", way=how, risk=_risk(context, way))
    elif now or later:
        yield phrase("not_in_melee")


def _way_in_words(actions: Actions) -> str:
    steps = (
        one.how
        if isinstance(one, Move)
        else "running_charge"
        if isinstance(one, Charge) and one.running
        else "charge"
        for one in actions
    )
    return phrase(f"by_{'_'.join(steps)}")


def _on_foot(context: QueryContext, walk: Move) -> Iterator[str]:
    fight, (target,) = context.fight, walk.to
    if fight.are_adjacent(context.actor, target):
        yield phrase("already_there")
        return
    for moves in ((walk,), (walk, walk)):
        if context.referee.allows(moves) and context.referee.after(moves).are_adjacent(
            context.actor, target
        ):
            how = _way_in_words(moves)
            yield phrase("reach_by_way", way=how, risk=_risk(context, moves))
            return


def _is_long(context: QueryContext, power: Power, target: str) -> bool:
    fight, span = context.fight, context.referee.card(power).reach
    is_in_reach = context.referee.reach(context.actor, power, target) == "now"
    return is_in_reach and battlefield(fight).is_long_range(fight, context.actor, target, span)


def _risk(context: QueryContext, actions: Actions) -> str | None:
    """The chance to get there, if it is not certain."""
    outlook = forecast(context.fight, actions)
    chance = outlook.to_change_band if isinstance(outlook, Forecast) else None
    return f"{chance:.0%}" if chance is not None and chance < 1 else None


def ways_to_charge(actor: str, target: str) -> list[Actions]:
    """From the plainest."""
    plain, walk = Charge(actor=actor, targets=(target,)), Move(actor=actor, to=(target,))
    return [(plain,), (plain.but(running=True),), (walk, plain), (walk.but(how="run"), plain)]


def charge(context: QueryContext) -> Iterator[str]:
    actor = context.actor
    if not context.targets:
        enemies = nearest_enemies(actor, context.fight)
        names = roster(name for name in enemies if context.referee.can_charge(actor, name))
        text = phrase(
            "can_charge_these", actor=context.said(actor), names=names or phrase("nobody")
        )
        yield context.yes_or_no(bool(names), text)
    yield from (_charge_on(context, name) for name in context.targets)


def _charge_on(context: QueryContext, name: str) -> str:
    actor, fight = context.actor, context.fight
    plain, *ways = ways_to_charge(actor, name)
    outlook = forecast(fight, plain)
    if not isinstance(outlook, Refusal):
        risk = _risk(context, plain)
        return phrase("can_charge", actor=context.said(actor), name=context.said(name), risk=risk)
    way = next((echo(way, fight) for way in ways if context.referee.allows(way)), None)
    why = word("refusals", outlook, fight)
    return phrase("cannot_charge", why=why, way=way)


def _attacks(context: QueryContext) -> list[Power]:
    actor, referee = context.actor, context.referee
    known = context.powers_of(actor)
    if context.query.power:
        return [power for power in known if power.name == context.query.power]
    allies = [name for name in context.targets if not context.fight.are_enemies(actor, name)]
    is_open = not context.is_blank(actor)
    return [
        power
        for power in known
        if not (power.trigger or (is_open and referee.is_spent(actor, power)))
        and referee.card(power).reach.shape != "personal"
        and bool(referee.card(power).attack) != bool(allies)
        and (referee.card(power).reach.shape == "melee" or not context.asks("melee attack"))
    ]
