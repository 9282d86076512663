"""Chooses the line that was spoken from a recogniser's guesses, and says whether it is in doubt."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.frontends.voice.guesses import Guess
from assistant.frontends.voice.lexicon import words_of
from assistant.frontends.voice.wordings import Wording, wordings_of
from assistant.replies import Reply
from assistant.table import Table

SURE_SHARE = 0.75  # of the chance of all the guesses that mean something
LEAST_SHARE = 0.25  # of the chance of all the guesses
LEAST_NAMED = 0.05  # of the chance of a wording that lacks a name, for one that has it


@dataclass(frozen=True)
class Heard:
    line: str
    doubted: bool = False
    rivals: tuple[str, ...] = ()

    def say_to(self, table: Table) -> Reply:
        return table.say(self.line, doubted=self.doubted, rivals=self.rivals).but(heard=self.line)


@dataclass(frozen=True)
class _Meaning:
    """Wordings that differ only in ways that the reader ignores."""

    wordings: list[Wording]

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
    wordings = list(wordings_of(guesses, table))
    wordings = [one.unread() if _lost_a_name(one, wordings) else one for one in wordings]
    meanings: dict[str, _Meaning] = {}
    for wording in wordings:
        fullest = _best_punctuated(wording, wordings)
        meaning = meanings.setdefault(fullest.reading, _Meaning([]))
        meaning.wordings.append(replace(fullest, chance=wording.chance))
    return meanings


def _lost_a_name(wording: Wording, wordings: Sequence[Wording]) -> bool:
    """The reader's first try at such a line is only a default, and no rival to the name."""
    return wording.is_open and any(
        other.reading
        and not other.is_open
        and other.names > wording.names
        and other.chance > LEAST_NAMED * wording.chance
        for other in wordings
    )


def _best_punctuated(wording: Wording, wordings: Sequence[Wording]) -> Wording:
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
