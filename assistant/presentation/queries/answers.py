"""Which answer each topic gets."""

from collections.abc import Callable, Iterable, Mapping

from assistant.lines import Line
from assistant.presentation.queries import (
    advantage,
    areas,
    conditions,
    creatures,
    glossary,
    help,
    history,
    odds,
    offers,
    opportunity_attacks,
    positions,
    powers,
    reach,
    turns,
)
from assistant.presentation.queries.context import QueryContext
from assistant.wording import capitalized

ANSWERS: Mapping[str, Callable[[QueryContext], Iterable[Line | str]]] = {
    "status": creatures.status,
    "sheet": creatures.sheet,
    "standing": creatures.standing,
    "health": creatures.hit_points,
    "defenses": creatures.defenses,
    "numbers": creatures.numbers,
    "surges": creatures.surges,
    "conditions": conditions.conditions,
    "saves": conditions.saves,
    "order": turns.order,
    "turn": turns.turn,
    "actions": powers.options,
    "powers": powers.all_powers,
    "power": powers.card,
    "uses": powers.uses,
    "field": positions.field,
    "terrain": positions.terrain,
    "adjacent": positions.adjacent,
    "distance": positions.distance,
    "reach": reach.reach,
    "charge": reach.charge,
    "odds": odds.odds,
    "catch": areas.catch,
    "provoke": opportunity_attacks.provoke,
    "reaction": opportunity_attacks.reaction,
    "advantage": advantage.advantage,
    "past_advantage": advantage.past_advantage,
    "flank": advantage.flank,
    "offer": offers.offer,
    "why": history.why,
    "harm": history.harm,
    "healing": history.healing,
    "recap": history.recap,
    "rule": glossary.rule,
    "hindrance": glossary.hindrance,
    "help": help.examples,
}


def answer_query(context: QueryContext) -> list[Line]:
    return [
        item if isinstance(item, Line) else Line(style="note", text=capitalized(item))
        for item in ANSWERS[context.query.topic](context)
    ]
