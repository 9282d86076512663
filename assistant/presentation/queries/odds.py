"""What are my odds, and what would that take?"""

from collections.abc import Iterator, Mapping

from assistant.lines import Line
from assistant.presentation.display.echo import echo
from assistant.presentation.display.effects import signed
from assistant.presentation.display.refusals import refusal_lines
from assistant.presentation.display.suggestions import likeliest_attack, nearest_enemies
from assistant.presentation.queries.context import QueryContext
from assistant.wording import phrase, roster, sharing
from rules.model.actions import Actions, Use
from rules.model.questions import Refusal
from rules.odds import Forecast, forecast

MOST_KINDS = 3


def odds(context: QueryContext) -> Iterator[Line | str]:
    actor = context.actor
    if about := supposed(context):
        yield from _weighed(context, about)
    elif rows := list(_rows(context)):
        yield phrase("odds_table", actor=context.said(actor))
        width = max(len(power) for power, _ in rows)
        yield from (Line(style="roll", text=f"{power:<{width}}  {row}") for power, row in rows)
    else:
        yield from _weighed_if_any(context)


def supposed(context: QueryContext) -> Actions:
    """What the asker thinks of doing, if the question says."""
    query, actor = context.query, context.actor
    if not query.about and query.power:
        return (Use(actor=actor, power=query.power, targets=query.targets),)
    return tuple(action if action.actor else action.but(actor=actor) for action in query.about)


def _weighed(context: QueryContext, actions: Actions) -> Iterator[Line | str]:
    yield Line(
        style="echo",
        text=phrase("odds_of", what=echo(actions, context.fight)),
    )
    if context.names_a_secret:
        yield phrase("no_such_power")
        return
    outlook = forecast(context.fight, actions)
    if isinstance(outlook, Refusal):
        yield from refusal_lines(outlook, context.fight, is_declared=False)
    else:
        yield from list(_outlook(context, outlook)) or [phrase("no_risk")]


def _targets(context: QueryContext) -> list[str]:
    """Those named, or else the nearest enemy of each kind."""
    names = context.targets or nearest_enemies(context.actor, context.fight)
    return context.one_of_each_kind(names)[:MOST_KINDS]


def _rows(context: QueryContext) -> Iterator[tuple[str, str]]:
    """Each single-target attack that could be made now, with its chances."""
    actor, fight = context.actor, context.fight
    targets = [name for name in _targets(context) if not context.is_blank(name)]
    for power in context.powers_of(actor):
        if power.trigger or context.referee.card(power).is_area:
            continue
        uses = (Use(actor=actor, power=power.name, targets=(target,)) for target in targets)
        outlooks = [one for use in uses if isinstance(one := forecast(fight, (use,)), Forecast)]
        chances = {name: chance for one in outlooks for name, chance in one.to_hit.items()}
        if chances:
            modifiers = _modifiers(outlooks[0]) if len(targets) == 1 else None
            yield power.name, phrase("odds_row", chances=chances_of(chances), modifiers=modifiers)


def _modifiers(outlook: Forecast) -> str:
    return ", ".join(f"{signed(term.amount)} {term.why}" for term in outlook.modifiers)


def _weighed_if_any(context: QueryContext) -> Iterator[Line | str]:
    """The likeliest attack, which may be an area, out of reach, or on a foe with secrets."""
    for target in _targets(context):
        if power := likeliest_attack(context.actor, target, context.fight):
            use = Use(actor=context.actor, power=power.name, targets=(target,))
            yield from _weighed(context, (use,))
            return
    yield phrase("no_odds", actor=context.said(context.actor))


def _outlook(context: QueryContext, outlook: Forecast) -> Iterator[str]:
    if outlook.to_change_band is not None:
        yield phrase(
            "odds_band",
            chance=f"{outlook.to_change_band:.0%}",
            needs=" and ".join(str(needed) for needed in outlook.band_rolls),
        )
    if outlook.is_area:
        yield phrase(
            "odds_area",
            certain=roster(outlook.certain) or phrase("nobody"),
            likely=f"{outlook.likely_enemies:.1f}".removesuffix(".0"),
        )
        yield phrase("odds_allies", risk=chances_of(outlook.ally_risk) or phrase("none"))
    # An exact chance, with a bonus that the player knows, would give the defense away.
    guarded = [name for name in outlook.to_hit if context.is_blank(name)]
    if known := {name: odds for name, odds in outlook.to_hit.items() if name not in guarded}:
        yield phrase("odds_hit", chances=chances_of(known))
    if outlook.modifiers and not outlook.is_area:
        yield phrase("odds_modifiers", modifiers=_modifiers(outlook))
    if guarded:
        yield phrase("odds_secret")


def chances_of(chances: Mapping[str, float]) -> str:
    likeliest = sorted(chances, key=lambda one: -chances[one])
    alike = sharing(likeliest, lambda name: f"{chances[name]:.0%}")
    return " · ".join(f"{chance} {roster(names)}" for chance, names in alike.items())
