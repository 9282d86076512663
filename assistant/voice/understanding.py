"""Chooses the line that was spoken from a recogniser's guesses, and says whether it is in doubt."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from assistant.replies import Preview, Reply
from assistant.table import Table
from assistant.voice.guesses import Guess
from assistant.voice.lexicon import terms_of, words_of
from assistant.voice.matching import Matcher
from assistant.voice.repair import Repaired, repair, unrepaired, with_sound_alikes

SURE_SHARE = 0.75  # of the chance of all the guesses that mean something
LEAST_SHARE = 0.25  # of the chance of all the guesses
LEAST_LOG_CHANCE = -0.6  # a token
FOR_SPELLING = -2  # more, a line: even a plain "yes" can be written in many ways
FEWEST_LETTERS = 7  # for each second of speech; people say twice as many
NAME_WEIGHT = 3  # for each name of the scene that a guess has
LEAST_NAMED = 0.05  # of the chance of a wording that lacks a name, for one that has it
STRETCH_WEIGHT = 0.4  # for each sound that a repair changes
SOUND_ALIKE_STRETCH = 1
UNREAD_WEIGHT = 0.15  # a guess that the reader cannot settle is the likelier to be misheard


@dataclass(frozen=True)
class Heard:
    line: str
    doubted: bool = False
    rivals: tuple[str, ...] = ()

    def say_to(self, table: Table) -> Reply:
        return table.say(self.line, doubted=self.doubted, rivals=self.rivals).but(heard=self.line)


@dataclass(frozen=True)
class _Wording:
    line: str
    reading: str  # empty for talk and for what cannot be read
    chance: float
    names: int
    is_open: bool  # the reader would ask about it
    is_settled: bool
    is_shaky: bool

    def unread(self) -> "_Wording":
        return replace(self, reading="")


@dataclass(frozen=True)
class _Meaning:
    """Wordings that differ only in ways that the reader ignores."""

    wordings: list[_Wording]

    @property
    def line(self) -> str:
        return max(self.wordings, key=lambda one: (one.is_settled, one.chance)).line

    @property
    def chance(self) -> float:
        return sum(one.chance for one in self.wordings)

    @property
    def is_shaky(self) -> bool:
        return all(one.is_shaky for one in self.wordings)


def understand(guesses: Sequence[Guess], table: Table) -> Heard | None:
    """None if there were no words."""
    meanings = _meanings(guesses, table)
    talk = meanings.pop("", None)
    if not meanings:
        return Heard(talk.line, doubted=talk.is_shaky) if talk else None
    best, *others = sorted(meanings.values(), key=lambda meaning: -meaning.chance)
    meant = sum(meaning.chance for meaning in meanings.values())
    is_outweighed = talk is not None and best.chance < LEAST_SHARE * (meant + talk.chance)
    is_close = best.chance < SURE_SHARE * meant
    if best.is_shaky or is_outweighed or is_close or _brushes_aside(best.line, table):
        return Heard(best.line, doubted=True, rivals=tuple(other.line for other in others))
    return Heard(best.line)


def _brushes_aside(line: str, table: Table) -> bool:
    """One word that would end the turn under a question may be its answer: "next" for "yes"."""
    if len(words_of(line)) > 1 or not table.prompt().asking:
        return False
    alone = table.read(line)
    is_answer = words_of(table.preview(line).text) != words_of(alone.text)
    return not is_answer and any(action.do == "end_turn" for action in alone.actions)


def _meanings(guesses: Sequence[Guess], table: Table) -> dict[str, _Meaning]:
    wordings = list(_wordings(guesses, table))
    wordings = [one.unread() if _lost_a_name(one, wordings) else one for one in wordings]
    meanings: dict[str, _Meaning] = {}
    for wording in wordings:
        fullest = _best_punctuated(wording, wordings)
        meaning = meanings.setdefault(fullest.reading, _Meaning([]))
        meaning.wordings.append(replace(fullest, chance=wording.chance))
    return meanings


def _lost_a_name(wording: _Wording, wordings: Sequence[_Wording]) -> bool:
    """The reader's first try at such a line is only a default, and no rival to the name."""
    return wording.is_open and any(
        other.reading
        and not other.is_open
        and other.names > wording.names
        and other.chance > LEAST_NAMED * wording.chance
        for other in wordings
    )


def _best_punctuated(wording: _Wording, wordings: Sequence[_Wording]) -> _Wording:
    """Nobody says a comma, so one that hides a part of the line from the reader is a slip."""
    fuller = (
        other
        for other in wordings
        if other.is_settled
        and wording.reading
        and f" {wording.reading} " in f" {other.reading} "
        and words_of(other.line) == words_of(wording.line)
    )
    return max((wording, *fuller), key=lambda one: len(one.reading))


def _wordings(guesses: Sequence[Guess], table: Table) -> Iterator[_Wording]:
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
            yield _Wording(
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
