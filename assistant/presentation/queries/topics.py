"""Which answer each topic gets."""

from collections.abc import Callable, Iterable, Mapping

from assistant.lines import Line
from assistant.presentation.queries import (
    advantage,
    afflictions,
    areas,
    creatures,
    glossary,
    guidance,
    history,
    odds,
    offers,
    openings,
    powers,
    reach,
    space,
    turns,
)
from assistant.presentation.queries.asking import Asking
from assistant.wording import capitalized

ANSWERS: Mapping[str, Callable[[Asking], Iterable[Line | str]]] = {
    "status": creatures.status,
    "sheet": creatures.sheet,
    "standing": creatures.standing,
    "health": creatures.hit_points,
    "defenses": creatures.defenses,
    "numbers": creatures.numbers,
    "surges": creatures.surges,
    "conditions": afflictions.conditions,
    "saves": afflictions.saves,
    "order": turns.order,
    "turn": turns.turn,
    "actions": powers.options,
    "powers": powers.all_powers,
    "power": powers.card,
    "uses": powers.uses,
    "field": space.field,
    "terrain": space.terrain,
    "adjacent": space.adjacent,
    "distance": space.distance,
    "reach": reach.reach,
    "charge": reach.charge,
    "odds": odds.odds,
    "catch": areas.catch,
    "provoke": openings.provoke,
    "reaction": openings.reaction,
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
    "help": guidance.examples,
}


def answer_query(asking: Asking) -> list[Line]:
    return [
        item if isinstance(item, Line) else Line(style="note", text=capitalized(item))
        for item in ANSWERS[asking.query.topic](asking)
    ]
