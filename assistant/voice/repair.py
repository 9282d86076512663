"""Rewrites a heard line with the names of the scene that its words sound like."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.voice.lexicon import WORD, Term
from assistant.voice.likeness import length_of, likeness
from assistant.voice.numbers import with_numbers, with_numbers_apart
from intents.language.english import fold, is_english, number_of, short_forms, stem, uninflect
from intents.language.vocabulary import vocabulary

MOST_WORDS = 6
# How alike words must sound to be taken for a name, by how much they mean as they are.
FOR_NONSENSE = 0.62
FOR_ENGLISH = 0.74
FOR_FRAGMENT = 0.86
FOR_GAME_WORDS = 0.97
WITH_SUPPORT = 0.12  # less, beside the rest of the name or before its number
SHORT = 4  # sounds; a shorter name is like too many words
FOR_SHORT = 0.06  # more
CLEARLY = 0.05  # beyond what is needed, and beyond any other name, for a match to be no guess
_WITHIN_A_NAME = re.compile(r"(?:['’]s)?[\s,.-]*")


@dataclass(frozen=True)
class Repaired:
    text: str
    is_guess: bool


@dataclass(frozen=True)
class _Match:
    first: int
    after: int  # the position of the word after its last
    term: Term
    worth: float
    is_guess: bool


def repair(heard: str, terms: Sequence[Term]) -> Repaired:
    line = with_numbers_apart(heard).strip(" ,.…-")
    found = list(WORD.finditer(line))
    matches = _best_matches(line, found, terms)
    for match in reversed(matches):
        start, end = found[match.first].start(), found[match.after - 1].end()
        if fold(line[start:end]) != fold(match.term.text):
            line = line[:start] + match.term.text + line[end:]
    numbered = {term.words[-1] for term in terms if term.is_numbered}
    return Repaired(with_numbers(line, numbered), any(match.is_guess for match in matches))


def _best_matches(line: str, found: list[re.Match[str]], terms: Sequence[Term]) -> list[_Match]:
    """Those that are worth the most together, without sharing a word."""
    words = tuple(fold(word[0]) for word in found)
    named = {word for term in terms for word in term.words}
    best: list[tuple[float, list[_Match]]] = [(0, [])]
    for after in range(1, len(words) + 1):
        options = [best[-1]]
        for first in reversed(range(max(0, after - MOST_WORDS), after)):
            if match := _match(words, first, after, terms, named):
                worth, earlier = best[first]
                options.append((worth + match.worth, [*earlier, match]))
            gap = line[found[first - 1].end() : found[first].start()]
            if first and not _WITHIN_A_NAME.fullmatch(gap):
                break
        best.append(max(options, key=lambda option: option[0]))
    return best[-1][1]


def _match(
    words: tuple[str, ...], first: int, after: int, terms: Sequence[Term], named: set[str]
) -> _Match | None:
    said = words[first:after]
    has_number = after < len(words) and number_of(words[after]) is not None
    length = length_of(said)
    fits = []
    for term in terms:
        if term.words == said:
            return _Match(first, after, term, (1 - FOR_NONSENSE) * length, is_guess=False)
        if 0.5 < length / max(length_of(term.words), 1) < 2:
            alike = likeness(said, term.words)
            if alike > FOR_NONSENSE - WITH_SUPPORT and not _swallows(said, term, alike):
                fits.append((alike - _needed(said, term, named, has_number), alike, term))
    if not fits:
        return None
    spare, alike, term = max(fits, key=lambda fit: fit[0])
    if spare < 0:
        return None
    is_close = any(alike - other < CLEARLY for _, other, rival in fits if _differ(term, rival))
    worth = (alike - FOR_NONSENSE + WITH_SUPPORT / 2) * min(length, length_of(term.words))
    return _Match(first, after, term, worth, spare < CLEARLY or is_close)


def _needed(said: tuple[str, ...], term: Term, named: set[str], has_number: bool) -> float:
    changed = [word for word in said if word not in term.words]
    is_same_word = tuple(map(stem, said)) == tuple(map(stem, term.words))
    if is_same_word or any(word[0].isdigit() for word in changed):
        return 2
    meaningful = [word in named or _is_game_word(word) for word in changed]
    kept = [word for word in said if word in term.words and len(word) > 2 and word != "the"]
    if all(meaningful):
        needed = FOR_GAME_WORDS
    elif term.is_fragment:
        needed = FOR_FRAGMENT
    else:
        needed = FOR_ENGLISH if any(map(is_english, changed)) else FOR_NONSENSE
    if (kept and changed) or (has_number and term.is_numbered):
        needed -= WITH_SUPPORT
    return needed + FOR_SHORT * (length_of(term.words) < SHORT)


def _swallows(said: tuple[str, ...], term: Term, alike: float) -> bool:
    """Whether a word at either end is only the name's neighbour."""
    shorter = (said[1:], said[:-1]) if len(said) > 1 else ()
    return any(likeness(rest, term.words) >= alike for rest in shorter)


def _is_game_word(word: str) -> bool:
    known = vocabulary().words
    forms = (word, uninflect(word, known)[0])
    return not known.isdisjoint(forms) or word in short_forms() or number_of(word) is not None


def _differ(term: Term, rival: Term) -> bool:
    """A plural, or a part of a name, is no rival to the name."""
    return {stem(word) for word in term.words}.isdisjoint(map(stem, rival.words))
