"""Makes the model's chances true to life, by how well each guess accounts for the line.

The weights are fitted to lines that were not trained on: `python -m training.calibration`.
"""

import json
from dataclasses import replace
from functools import cache

import numpy as np

from intents.trained.cast import TRAITS
from intents.trained.dice import numbers_in
from intents.trained.lexicon import Floats
from intents.trained.mentions import (
    CAPITALS,
    EXACT,
    INITIALS,
    JOINED,
    NAME,
    OTHER_NAME,
    WHOLE,
    Mentions,
)
from intents.trained.model import FOLDER, Guess

FILE = FOLDER / "weighing.json"
_FAINT = 1e-3


def weighed(guesses: list[Guess], mentions: Mentions) -> list[Guess]:
    """The likeliest first. What their chances lack of 1 is the chance that all are wrong."""
    weights = _weights()
    rows = signs_of(guesses, mentions)
    odds = np.exp([sum(weights[name] * value for name, value in row.items()) for row in rows])
    chances = (odds / odds.sum()).tolist()
    found = (replace(one, chance=chance) for one, chance in zip(guesses, chances, strict=False))
    return sorted(found, key=lambda one: -one.chance)


@cache
def _weights() -> dict[str, float]:
    return dict(json.loads(FILE.read_text("utf-8")))


def signs_of(guesses: list[Guess], mentions: Mentions) -> list[dict[str, float]]:
    """For each guess, and last for none of them."""
    length = float(np.log(len(mentions.words) / 8))
    rest = max(1 - sum(one.chance for one in guesses), _FAINT)
    none = {"none": 1, "none, by what is left": float(np.log(rest)), "none, by length": length}
    return [*(_signs(one, mentions, length) for one in guesses), none]


def _signs(guess: Guess, mentions: Mentions, length: float) -> dict[str, float]:
    signs = {"the model's chance": float(np.log(guess.chance))}
    names = _names_left_out(guess, mentions)
    powers, creatures = (min(float(one.sum()), 2) for one in names)
    if not guess.steps:
        return signs | {"talk": 1, "talk, by length": length, "talk that names a power": powers}
    used = [power for step in guess.steps for power in step.all("power")]
    return signs | {
        "powers left out": powers,
        "creatures left out": creatures,
        "numbers left out": min(len(_numbers_left_out(guess, mentions)), 2),
        "powers that no word fits": _unfounded(guess, mentions, "power"),
        "creatures that no word fits": _unfounded(guess, mentions, "creatures"),
        "further steps": len(guess.steps) - 1,
        "powers used twice": len(used) - len(set(used)),
        "a query": guess.steps[0].verb == "q",
    }


def unread(guess: Guess, mentions: Mentions) -> str:
    """The first name in full, or else the first figure, that plays no part."""
    names = np.flatnonzero(sum(_names_left_out(guess, mentions), np.zeros(1)) > 0.9).tolist()
    words = [mentions.words[at - 1] for at in names + _numbers_left_out(guess, mentions)]
    return mentions.text[words[0].start : words[0].end] if words else ""


def _pointed(guess: Guess, sort: str) -> list[int]:
    return [token.at for token in guess.pointed if token.sort == sort]


def _quoted(guess: Guess, mentions: Mentions) -> list[int]:
    """The words that it points at, with all those inside a quotation."""
    values = (value for step in guess.steps for _, value in step.parts if isinstance(value, str))
    spans = [(at, at + len(one)) for one in values if (at := mentions.text.find(one)) >= 0]
    words = enumerate(mentions.words, 1)
    inside = [at for at, word in words if any(start <= word.start < end for start, end in spans)]
    return _pointed(guess, "word") + inside


def _names_left_out(guess: Guess, mentions: Mentions) -> tuple[Floats, Floats]:
    """For each word, how surely it names a power, or anything else, that plays no part."""
    fits = mentions.fits
    pointed = _pointed(guess, "entity") + ([] if mentions.actor is None else [mentions.actor])
    namings = fits[:, pointed][..., [NAME, OTHER_NAME, INITIALS, JOINED]]
    is_explained = namings.max((1, 2), initial=0) > 0.6
    is_explained[_quoted(guess, mentions)] = True
    shouted = fits[..., INITIALS] * mentions.shapes[:, CAPITALS, None]
    names = np.maximum(fits[..., WHOLE] * fits[..., EXACT], 0.8 * shouted) * ~is_explained[:, None]
    is_power = np.array([entity.sort == "power" for entity in mentions.entities], bool)
    return (names * is_power).max(1, initial=0), (names * ~is_power).max(1, initial=0)


def _numbers_left_out(guess: Guess, mentions: Mentions) -> list[int]:
    """Figures that stand alone. One on a label (F7), or the size of a burst, is not counted."""
    words, entities = mentions.words, [mentions.entities[at] for at in _pointed(guess, "entity")]
    entities += [] if mentions.actor is None else [mentions.entities[mentions.actor]]
    meant = {number for entity in entities for number in (entity.number, *entity.members)}
    explained = {words[at - 1] for at in _quoted(guess, mentions)}
    ends = {word.end for word in words if word.text.isalpha() or word.text in "+-"}
    return [
        words.index(first) + 1
        for number in numbers_in(words)
        if (first := number.words[0]).text[0].isdigit()
        and first.start not in ends
        and number.value not in meant
        and explained.isdisjoint(number.words)
    ]


def _unfounded(guess: Guess, mentions: Mentions, sort: str) -> float:
    """How far it points at things that neither the line nor the last lines bring up."""
    pointed = [at for at in _pointed(guess, "entity") if mentions.entities[at].sort == sort]
    said = mentions.fits[:, pointed][..., : INITIALS + 1].max((0, 2), initial=0)
    recalled = mentions.facts[pointed, TRAITS + 2 :].max(1, initial=0)
    return float((1 - np.maximum(said, recalled)).sum())
