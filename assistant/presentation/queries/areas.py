"""How many would that catch, and would it catch a friend?"""

from collections.abc import Iterator

from assistant.presentation.display.suggestions import nearest_enemies
from assistant.presentation.queries.context import QueryContext
from assistant.presentation.queries.odds import chances_of
from assistant.wording import phrase, roster
from rules.model.actions import Use
from rules.model.sheet import Power
from rules.odds import Forecast, forecast

MOST_CENTRES = 8
SAMPLES_TO_PICK_A_CENTRE = 8


def catch(context: QueryContext) -> Iterator[str]:
    """Each area that could be used now, placed where it catches most of those asked about."""
    actor, fight = context.actor, context.fight
    areas = _areas(context)
    if not areas:
        is_unknown = context.query.power and context.is_blank(actor)
        yield phrase("no_such_power" if is_unknown else "no_area", actor=context.said(actor))
        return
    friends = [name for name in context.targets if not fight.are_enemies(actor, name)]
    is_about_friends = bool(friends) or context.asks("allies")
    wanted = [name for name in context.targets if name not in friends]
    texts, holds = [], False
    for power in areas:
        if is_about_friends and context.referee.card(power).targeting.side == "enemy":
            texts.append(phrase("spares_allies", power=power.name))
            continue
        use = _best_placed(context, power, wanted)
        outlook = forecast(context.fight, (use,)) if use else None
        if not (use and isinstance(outlook, Forecast) and outlook.enemies_caught):
            texts.append(phrase("catches_nobody", power=power.name))
            continue
        texts.append(_described(context, use, outlook, wanted, is_about_friends))
        caught = outlook.ally_risk if is_about_friends else outlook.enemies_caught
        is_caught = [name in caught for name in context.targets or caught]
        holds = holds or (all(is_caught) if context.asks("all") else any(is_caught))
    yield from context.led(holds, texts)


def _areas(context: QueryContext) -> list[Power]:
    actor, referee = context.actor, context.referee
    areas = [one for one in context.powers_of(actor) if referee.card(one).is_area]
    if context.query.power:
        return [power for power in areas if power.name == context.query.power]
    ready = [power for power in areas if not (power.trigger or referee.is_spent(actor, power))]
    return areas if context.is_blank(actor) else ready


def _best_placed(context: QueryContext, power: Power, wanted: list[str]) -> Use | None:
    actor, fight = context.actor, context.fight
    use = Use(actor=actor, power=power.name)
    if context.referee.card(power).reach.shape == "close burst":
        return use
    others = context.others
    if wanted:  # "would it catch Mira, on the orcs?" is not aimed at Mira
        others = [name for name in others if fight.are_enemies(actor, name)]
    enemies = others or wanted or nearest_enemies(actor, context.fight)
    # Those of one kind with the same neighbours are as good as each other.
    centres = {
        (fight.sheets[name].kind, frozenset(fight.adjacent(name))): name
        for name in reversed(enemies)
        if context.referee.reach(actor, power, name) == "now"
    }

    def worth(aimed: Use) -> float:
        outlook = forecast(fight, (aimed,), SAMPLES_TO_PICK_A_CENTRE)
        return _count(outlook, wanted) if isinstance(outlook, Forecast) else 0

    nearest = sorted(centres.values(), key=enemies.index)[:MOST_CENTRES]
    return max((use.but(targets=(name,)) for name in nearest), key=worth, default=None)


def _count(outlook: Forecast, wanted: list[str]) -> float:
    caught = outlook.enemies_caught
    return sum(caught.get(name, 0) for name in wanted or caught)


def _described(
    context: QueryContext, use: Use, outlook: Forecast, wanted: list[str], is_about_friends: bool
) -> str:
    def figure(count: float) -> str:
        return f"{count:.1f}".removesuffix(".0")

    return phrase(
        "catches",
        power=use.power,
        centre=context.said(*use.targets),
        likely=figure(outlook.likely_enemies),
        wanted=figure(_count(outlook, wanted)) if len(wanted) > 1 else None,
        certain=roster(name for name in outlook.certain if name in outlook.enemies_caught),
        risk=chances_of(outlook.ally_risk) or (is_about_friends and phrase("none")),
    )
