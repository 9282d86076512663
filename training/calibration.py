"""Fits `intents/weighing.py` to the exported model: `python -m training.calibration`."""

import json
from collections.abc import Iterator

import numpy as np

from benchmarks.language.conversations import FRESH, Trial, outcome, trials
from intents.model import shipped
from intents.outcomes import Outcome
from intents.reader import grounder_of, guessed
from intents.readings import Interpretation, Reading
from intents.weighing import FILE, rows_of

Case = tuple[list[dict[str, float]], list[bool]]  # each outcome's signs, and whether it is right
START = {"the model's chance": 1.0, "none, by what is left": 1.0}
SHRINKING, STEPS, RATE = 0.002, 1500, 0.3


def is_right(trial: Trial, found: Outcome) -> bool:
    if found.steps in [label.steps for label in trial.labels]:
        return True
    if found.response:
        return outcome(trial, found.response) == "right"
    heard = (Interpretation("act", (Reading(one.actions),)) for one in found.meanings)
    return trial.kind == "declaration" and any(outcome(trial, one) == "right" for one in heard)


def cases() -> Iterator[Case]:
    for file in sorted(FRESH.with_name("tuning").glob("*.txt")):
        for trial in trials(file):
            line, model = trial.line, shipped()
            grounder = grounder_of(line.text, trial.scene, model, line.actor, trial.focus)
            if grounder and trial.kind != "unplayable" and (found := guessed(grounder, model)[0]):
                right = [is_right(trial, one) for one in found]
                yield rows_of(found, bool(line.asked)), [*right, not any(right)]


def fitted(cases: list[Case]) -> dict[str, float]:
    """The weights under which the right guesses are likeliest."""
    rows = [row for signs, _ in cases for row in signs]
    names = list(dict.fromkeys(name for row in rows for name in row))
    signs = np.array([[row.get(name, 0) for name in names] for row in rows], float)
    right = np.concatenate([right for _, right in cases])
    case_of = np.repeat(np.arange(len(cases)), [len(right) for _, right in cases])
    weights = start = np.array([START.get(name, 0) for name in names])
    for _ in range(STEPS):
        odds = np.exp(signs @ weights)
        wanted, given = (one / np.bincount(case_of, one)[case_of] for one in (odds * right, odds))
        slope = (wanted - given) @ signs / len(cases) - SHRINKING * (weights - start)
        weights = weights + RATE * slope
    return dict(zip(names, weights.round(2).tolist(), strict=True))


if __name__ == "__main__":
    FILE.write_text(json.dumps(fitted(list(cases())), indent=1, sort_keys=True) + "\n", "utf-8")
