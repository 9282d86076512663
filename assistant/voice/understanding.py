"""Chooses the line that was spoken from a recogniser's guesses, and says whether it is in doubt."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.replies import Reply
from assistant.table import Table
from assistant.voice.guesses import Guess
from assistant.voice.lexicon import terms_of
from assistant.voice.repair import repair

SURE_SHARE = 0.8  # of the chance of all the guesses that mean something
LEAST_SHARE = 0.25  # of the chance of all the guesses
LEAST_LOG_CHANCE = -0.9  # a token
FEWEST_LETTERS = 7  # for each second of speech; people say twice as many
UNREAD_WEIGHT = 0.3  # a guess that the reader cannot settle is the likelier to be misheard


@dataclass(frozen=True)
class Heard:
    line: str
    doubted: bool = False
    rivals: tuple[str, ...] = ()

    def say_to(self, table: Table) -> Reply:
        return table.say(self.line, doubted=self.doubted, rivals=self.rivals).but(heard=self.line)


@dataclass
class _Meaning:
    """Guesses that differ only in ways that the reader ignores."""

    line: str
    chance: float = 0
    is_shaky: bool = True


def understand(guesses: Sequence[Guess], table: Table) -> Heard | None:
    """None if there were no words."""
    table.warm_up(wait=True)
    terms = terms_of(table.names())
    meanings: dict[str, _Meaning] = {}
    whole = [guess for guess in guesses if not _is_clipped(guess)]
    # As if all were of one length, or else the guess that leaves the most out would win.
    tokens = max(guesses, key=lambda guess: guess.log_chance).tokens if guesses else 0
    for guess in sorted(whole or guesses, key=lambda guess: -guess.log_chance):
        repaired = repair(guess.text, terms)
        # An empty line would take a question's first option.
        if not any(map(str.isalnum, repaired.text)):
            continue
        preview = table.preview(repaired.text)
        meaning = meanings.setdefault(preview.text, _Meaning(repaired.text))
        weight = 1 if preview.status == "done" else UNREAD_WEIGHT
        meaning.chance += weight * math.exp(guess.log_chance * tokens)
        meaning.is_shaky &= repaired.is_guess or guess.log_chance < LEAST_LOG_CHANCE or not whole
    talk = meanings.pop("", None)
    if not meanings:
        return Heard(talk.line, doubted=talk.is_shaky) if talk else None
    best, *others = sorted(meanings.values(), key=lambda meaning: -meaning.chance)
    meant = sum(meaning.chance for meaning in meanings.values())
    is_outweighed = talk is not None and best.chance < LEAST_SHARE * (meant + talk.chance)
    if best.is_shaky or is_outweighed or best.chance < SURE_SHARE * meant:
        return Heard(best.line, doubted=True, rivals=tuple(other.line for other in others))
    return Heard(best.line)


def _is_clipped(guess: Guess) -> bool:
    """Whisper sometimes stops early, and what is left may still be a declaration."""
    letters = sum(4 if mark.isdigit() else mark.isalpha() for mark in guess.text)
    return letters < FEWEST_LETTERS * guess.seconds and guess.seconds > 1
