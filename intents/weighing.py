"""Makes the model's chances true to life, by how well each outcome fits the line and the scene.

The weights are fitted to lines that were not trained on: `python -m training.calibration`.
"""

import json
from dataclasses import replace
from functools import cache
from math import exp, log

from intents.model import FOLDER
from intents.outcomes import Outcome

FILE = FOLDER / "weighing.json"
_FAINT = 1e-3
_MOST = 2  # more of a sign says no more
_UNLIKELY = 0.08  # what is left of the chance of a spent power, beside one that fits as well
_FITS_AS_WELL = 2.5  # times as likely, at most

Row = dict[str, float]


def weighed(outcomes: list[Outcome], is_asked: bool) -> list[Outcome]:
    """The likeliest first. What their chances lack of 1 is the chance that all are wrong."""
    weights = _weights()
    rows = rows_of(outcomes, is_asked) if outcomes else []
    odds = [exp(sum(weights.get(name, 0) * value for name, value in row.items())) for row in rows]
    found = [replace(one, chance=its / sum(odds)) for one, its in zip(outcomes, odds, strict=False)]
    return sorted(_in_the_scene(found), key=lambda one: -one.chance)


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(FILE.read_text("utf-8")))


def rows_of(outcomes: list[Outcome], is_asked: bool) -> list[Row]:
    """What tells for or against each outcome, and last for none of them."""
    length = log(outcomes[0].signs.counts["words"] / 8)
    rest = max(1 - sum(one.chance for one in outcomes), _FAINT)
    none = {"none": 1, "none, by what is left": log(rest), "none, by length": length}
    rows = (
        {"the model's chance": log(one.chance)} | _row(one, length, is_asked) for one in outcomes
    )
    return [*rows, none]


def _row(outcome: Outcome, length: float, is_asked: bool) -> Row:
    steps = outcome.steps
    signs = {name: min(n, _MOST) for name, n in outcome.signs.counts.items() if name != "words"}
    if not steps:
        return {
            "talk": 1,
            "talk, by length": length,
            "talk that names a power": signs["powers left out"],
            "talk while a question waits": is_asked,
        }
    used = [power for step in steps for power in step.all("power")]
    return signs | {
        "further steps": len(steps) - 1,
        "powers used twice": len(used) - len(set(used)),
        "a query": steps[0].verb == "q",
        "an answer": outcome.response is not None,
        "no sense in the scene": not (outcome.response or outcome.meanings),
    }


def _in_the_scene(outcomes: list[Outcome]) -> list[Outcome]:
    """Of readings that fit the words alike, one that cannot be played gives way."""
    deeds = [one for one in outcomes if one.meanings]
    playable = [one for one in deeds if not one.meanings[0].is_far_fetched]
    bar = _FITS_AS_WELL * max((one.chance for one in playable), default=0)
    beaten = [one for one in deeds if one.meanings[0].is_far_fetched and one.chance < bar]
    if not beaten:
        return outcomes
    freed = (1 - _UNLIKELY) * sum(one.chance for one in beaten)
    gain = 1 + freed / sum(one.chance for one in playable)
    return [
        *(one for one in outcomes if one not in playable and one not in beaten),
        *(replace(one, chance=one.chance * gain) for one in playable),
        *(replace(one, chance=one.chance * _UNLIKELY) for one in beaten),
    ]
