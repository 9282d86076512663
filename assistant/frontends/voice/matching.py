"""Decides which name, if any, a few heard words stand for."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass
from functools import cache

from assistant.frontends.voice.english import is_english, is_table_word, number_of, stem
from assistant.frontends.voice.lexicon import SHORTEST_PART, Term
from assistant.frontends.voice.phonetics import length_of, likeness
from assistant.plain_text import fold

Words = tuple[str, ...]

# How alike words must sound to be taken for a name, by how much they mean as they are.
FOR_NONSENSE = 0.62
FOR_ENGLISH = 0.74
FOR_FRAGMENT = 0.86
FOR_GAME_WORDS = 0.97
NEVER = 2
WITH_SUPPORT = 0.12  # less, beside the rest of the name or before its number
WHEN_BOLD = 0.2  # less
SHORT = 4  # sounds; a shorter name is like too many words
FOR_SHORT = 0.06  # more
LEAST = 0.5  # whatever else holds
NONSENSE_STRETCH = 0.5
CLEARLY = 0.03  # beyond what is needed, and beyond any other name, for a match to be no guess

_CAPITALISED = re.compile(r"(?<=[\w,] )[A-Z][a-z]{2,}\b")


@dataclass(frozen=True)
class Match:
    first: int
    after: int  # the position of the word after its last
    term: Term
    worth: float
    is_guess: bool
    stretch: float = 0  # how many sounds must have been misheard, roughly


class Matcher:
    """It remembers, because a recogniser's guesses share most of their words."""

    def __init__(self, terms: Sequence[Term]) -> None:
        self.numbered = {term.words[-1] for term in terms if term.is_numbered}
        self._terms = {term.words: term for term in terms}
        self._named = {word for term in terms for word in term.words}
        self._like = cache(self._terms_like)

    def match(
        self, words: Words, first: int, after: int, *, boldly: bool, strangers: Set[str]
    ) -> Match | None:
        said = words[first:after]
        if term := self._terms.get(said):
            return Match(first, after, term, _worth(1, said, term), is_guess=False)
        has_number = after < len(words) and number_of(words[after]) is not None
        like = self._like(said)
        spares = {
            term: alike - self._needed(said, term, has_number, strangers)
            for term, alike in like.items()
        }
        for term in sorted(spares, key=lambda term: -spares[term]):
            if spares[term] >= (-self._leeway(said, term) if boldly else 0):
                rival = max((like[other] for other in like if _differ(term, other)), default=0)
                is_guess = min(spares[term], like[term] - rival) < CLEARLY
                worth, stretch = _worth(like[term], said, term), _stretch(like[term], said, term)
                return Match(first, after, term, worth, is_guess, stretch)
        return None

    def is_nonsense(self, word: str) -> bool:
        """Nobody mistypes aloud, so it is probably a name that was not recognised."""
        if len(word) < SHORTEST_PART or word[0].isdigit() or self._means_something(word):
            return False
        return not (is_english(word) or is_english(stem(word)))

    def strangers_in(self, line: str) -> set[str]:
        """Words that the recogniser wrote as names, and that mean nothing in this scene."""
        written = map(fold, _CAPITALISED.findall(line))
        return {word for word in written if not self._means_something(word)}

    def _terms_like(self, said: Words) -> dict[Term, float]:
        length = length_of(said)
        return {
            term: alike
            for words, term in self._terms.items()
            if length / 2 < length_of(words) < length * 2
            and (alike := likeness(said, words)) > LEAST
            and not _swallows(said, term, alike)
        }

    def _needed(self, said: Words, term: Term, has_number: bool, strangers: Set[str]) -> float:
        changed = [word for word in said if word not in term.words]
        is_same_word = tuple(map(stem, said)) == tuple(map(stem, term.words))
        if is_same_word or any(word[0].isdigit() for word in changed):
            return NEVER
        if all(map(self._means_something, changed)):
            needed = FOR_GAME_WORDS
        elif term.is_fragment:
            needed = FOR_FRAGMENT
        else:
            is_sensible = any(is_english(word) and word not in strangers for word in changed)
            needed = FOR_ENGLISH if is_sensible else FOR_NONSENSE
        kept = [word for word in said if word in term.words and len(word) > 2 and word != "the"]
        if (kept and changed) or (has_number and term.is_numbered):
            needed -= WITH_SUPPORT
        return needed + FOR_SHORT * (length_of(term.words) < SHORT)

    def _leeway(self, said: Words, term: Term) -> float:
        is_split = len(said) > len(term.words)
        is_open = is_split or not all(map(self._means_something, said))
        return WHEN_BOLD if is_open and not term.is_fragment else 0

    def _means_something(self, word: str) -> bool:
        return word in self._named or number_of(word) is not None or is_table_word(word)


def _worth(alike: float, said: Words, term: Term) -> float:
    """A whole name, a little misheard, is worth more than one of its words heard well."""
    length = min(length_of(said), length_of(term.words))
    return (alike - LEAST) * length / (2 if term.is_fragment else 1)


def _stretch(alike: float, said: Words, term: Term) -> float:
    """Words that are not English were surely misheard, so that changing them costs less."""
    is_sensible = all(is_english(word) for word in said if word not in term.words)
    length = max(length_of(said), length_of(term.words))
    return (1 - alike) * length * (1 if is_sensible else NONSENSE_STRETCH)


def _swallows(said: Words, term: Term, alike: float) -> bool:
    """Whether a word at either end is only the name's neighbour."""
    shorter = (said[1:], said[:-1]) if len(said) > 1 else ()
    return any(likeness(rest, term.words) >= alike for rest in shorter)


def _differ(term: Term, rival: Term) -> bool:
    """A plural, or a part of a name, is no rival to the name."""
    return {stem(word) for word in term.words}.isdisjoint(map(stem, rival.words))
