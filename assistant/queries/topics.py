"""Which answer each topic gets."""

from collections.abc import Callable, Iterable, Mapping

from assistant.lines import Line
from assistant.queries import creatures, guidance, history, odds, powers, space
from assistant.queries.asking import Asking
from assistant.wording import capitalized

ANSWERS: Mapping[str, Callable[[Asking], Iterable[Line | str]]] = {
    "status": creatures.status,
    "health": creatures.hit_points,
    "defenses": creatures.defenses,
    "conditions": creatures.conditions,
    "surges": creatures.surges,
    "order": creatures.order,
    "turn": creatures.turn,
    "actions": powers.options,
    "powers": powers.all_powers,
    "power": powers.card,
    "field": space.field,
    "reach": space.reach,
    "adjacent": space.adjacent,
    "distance": space.distance,
    "charge": space.charge,
    "why": history.why,
    "recap": history.recap,
    "odds": odds.odds,
    "help": guidance.examples,
}


def answer_query(asking: Asking) -> list[Line]:
    return [
        item if isinstance(item, Line) else Line(style="note", text=capitalized(item))
        for item in ANSWERS[asking.query.topic](asking)
    ]
