"""The weights that `benchmarks/language/train.py` writes."""

import json
from functools import cache
from importlib.resources import files

import numpy as np

from intents.judging.judge import Judge
from intents.judging.tagger import Tagger

FILE = "learned.json"
SCALE = 100  # the tagger's weights are stored as whole numbers


@cache
def learned() -> tuple[Tagger, Judge]:
    stored = json.loads(files("mapless_data").joinpath("language", FILE).read_text("utf-8"))
    roles, cues = stored["roles"], stored["cues"]
    weights = np.zeros((len(cues), len(roles) + 1), dtype=np.float32)
    for row, (columns, values) in enumerate(cues.values()):
        weights[row, columns] = values
    rows = {cue: row for row, cue in enumerate(cues)}
    return Tagger(roles, rows, weights / SCALE), Judge(stored["trees"])
