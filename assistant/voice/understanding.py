"""Chooses the line that was spoken from a recogniser's guesses, and says whether it is in doubt."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from assistant.replies import Reply
from assistant.table import Table
from assistant.voice.guesses import Guess
from assistant.voice.lexicon import terms_of
from assistant.voice.matching import Matcher
from assistant.voice.repair import Repaired, repair

SURE_SHARE = 0.8  # of the chance of all the guesses that mean something
LEAST_SHARE = 0.25  # of the chance of all the guesses
LEAST_LOG_CHANCE = -0.6  # a token
FOR_SPELLING = -2  # more, a line: even a plain "yes" can be written in many ways
FEWEST_LETTERS = 7  # for each second of speech; people say twice as many
NAME_WEIGHT = 3  # for each name of the scene that a guess has
UNREAD_WEIGHT = 0.15  # a guess that the reader cannot settle is the likelier to be misheard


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
    meanings = _meanings(guesses, table)
    talk = meanings.pop("", None)
    if not meanings:
        return Heard(talk.line, doubted=talk.is_shaky) if talk else None
    best, *others = sorted(meanings.values(), key=lambda meaning: -meaning.chance)
    meant = sum(meaning.chance for meaning in meanings.values())
    is_outweighed = talk is not None and best.chance < LEAST_SHARE * (meant + talk.chance)
    if best.is_shaky or is_outweighed or best.chance < SURE_SHARE * meant:
        return Heard(best.line, doubted=True, rivals=tuple(other.line for other in others))
    return Heard(best.line)


def _meanings(guesses: Sequence[Guess], table: Table) -> dict[str, _Meaning]:
    """By their reading, which is empty for talk and for what cannot be read."""
    table.warm_up(wait=True)
    matcher, preview_of = Matcher(terms_of(table.names())), cache(table.preview)
    ranked = sorted(guesses, key=lambda guess: -guess.log_chance)
    whole = [guess for guess in ranked if not _is_clipped(guess)]
    meanings: dict[str, _Meaning] = {}
    for guess in whole or ranked:
        # As if all were of one length, or else the guess that leaves the most out would win.
        chance = math.exp(guess.log_chance * ranked[0].tokens)
        is_faint = guess.log_chance < LEAST_LOG_CHANCE + FOR_SPELLING / guess.tokens or not whole
        for repaired in _wordings(guess, matcher):
            preview = preview_of(repaired.text)
            is_settled = preview.status == "done" and not repaired.is_guess
            weight = NAME_WEIGHT ** len(preview.highlights) * (1 if is_settled else UNREAD_WEIGHT)
            meaning = meanings.setdefault(preview.text, _Meaning(repaired.text))
            meaning.chance += weight * chance
            meaning.is_shaky &= repaired.is_guess or is_faint
    return meanings


def _wordings(guess: Guess, matcher: Matcher) -> Iterable[Repaired]:
    """None without a word, because an empty line would take a question's first option."""
    if not any(map(str.isalnum, guess.text)):
        return ()
    return dict.fromkeys(repair(guess.text, matcher, boldly=boldly) for boldly in (False, True))


def _is_clipped(guess: Guess) -> bool:
    """Whisper sometimes stops early, and what is left may still be a declaration."""
    letters = sum(4 if mark.isdigit() else mark.isalpha() for mark in guess.text)
    return letters < FEWEST_LETTERS * guess.seconds and guess.seconds > 1
