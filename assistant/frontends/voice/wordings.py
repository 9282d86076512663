"""Each line that a recogniser's guesses may stand for, with its chance in this scene."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from assistant.frontends.voice.guesses import Guess
from assistant.frontends.voice.lexicon import terms_of, words_of
from assistant.frontends.voice.matching import Matcher
from assistant.frontends.voice.repair import Repaired, repair, unrepaired, with_sound_alikes
from assistant.replies import Preview
from assistant.table import Table

LEAST_LOG_CHANCE = -0.6  # a token
FOR_SPELLING = -2  # more, a line: even a plain "yes" can be written in many ways
FEWEST_LETTERS = 7  # for each second of speech; people say twice as many
NAME_WEIGHT = 3  # for each name of the scene that a guess has
STRETCH_WEIGHT = 0.4  # for each sound that a repair changes
SOUND_ALIKE_STRETCH = 1
UNREAD_WEIGHT = 0.15  # a guess that the reader cannot settle is the likelier to be misheard


@dataclass(frozen=True)
class Wording:
    line: str
    reading: str  # empty for talk and for what cannot be read
    chance: float
    names: int
    is_open: bool  # the reader would ask about it
    is_settled: bool
    is_shaky: bool

    def unread(self) -> "Wording":
        return replace(self, reading="")


def wordings_of(guesses: Sequence[Guess], table: Table) -> Iterator[Wording]:
    table.warm_up(wait=True)
    matcher, preview_of = Matcher(terms_of(table.names())), cache(table.preview)
    ranked = sorted(guesses, key=lambda guess: -guess.log_chance)
    whole = [one for one in ranked if not (_is_clipped(one) or _stops_short(one, ranked[0]))]
    for guess in whole or ranked:
        # As if all were of one length, or else the guess that leaves the most out would win.
        chance = math.exp(guess.log_chance * ranked[0].tokens)
        is_faint = guess.log_chance < LEAST_LOG_CHANCE + FOR_SPELLING / guess.tokens or not whole
        for repaired in _repairs(guess.text, matcher, preview_of):
            preview = preview_of(repaired.text)
            is_settled = preview.status == "done" and not repaired.is_guess
            weight = NAME_WEIGHT ** len(preview.highlights) * STRETCH_WEIGHT**repaired.stretch
            yield Wording(
                line=repaired.text,
                reading=" ".join(words_of(preview.text)),
                chance=chance * weight * (1 if is_settled else UNREAD_WEIGHT),
                names=len(preview.highlights),
                is_open=preview.status == "ask",
                is_settled=is_settled,
                is_shaky=repaired.is_guess or is_faint,
            )


def _repairs(
    heard: str, matcher: Matcher, preview_of: Callable[[str], Preview]
) -> Iterable[Repaired]:
    """None without a word, because an empty line would take a question's first option."""
    if not any(map(str.isalnum, heard)):
        return ()
    found = [repair(heard, matcher, boldly=boldly) for boldly in (False, True)]
    if found[0].stretch:
        plain = unrepaired(heard, matcher)
        # The reader may know the words for another name than the one that they sound like.
        if len(preview_of(plain.text).highlights) >= len(preview_of(found[0].text).highlights):
            found.append(plain)
    if (alike := with_sound_alikes(heard)) != heard:
        repaired = repair(alike, matcher)
        if preview_of(repaired.text).status == "done":  # a wild guess at "days" is then no rival
            found = [one for one in found if preview_of(one.text).status != "ask"]
        found.append(replace(repaired, stretch=repaired.stretch + SOUND_ALIKE_STRETCH))
    return dict.fromkeys(found)


def _stops_short(guess: Guess, likeliest: Guess) -> bool:
    """The search always finds the beginnings of a line too, which are no rivals to it."""
    words, whole = words_of(guess.text), words_of(likeliest.text)
    return len(words) < len(whole) and words == whole[: len(words)]


def _is_clipped(guess: Guess) -> bool:
    """Whisper sometimes stops early, and what is left may still be a declaration."""
    letters = sum(4 if mark.isdigit() else mark.isalpha() for mark in guess.text)
    return letters < FEWEST_LETTERS * guess.seconds and guess.seconds > 1
