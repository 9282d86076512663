"""Rewrites a heard line with the names of the scene that its words sound like."""

import re
from dataclasses import dataclass

from assistant.frontends.voice.lexicon import WORD, words_of
from assistant.frontends.voice.matching import Match, Matcher
from assistant.frontends.voice.numbers import with_numbers, with_numbers_apart
from assistant.frontends.voice.phonetics import hearing_data
from assistant.plain_text import fold

MOST_WORDS = 6
_WITHIN_A_NAME = re.compile(r"(?:['’]s)?[\s,.-]*")


@dataclass(frozen=True)
class Repaired:
    text: str
    is_guess: bool
    stretch: float = 0  # how many sounds must have been misheard, roughly


def repair(heard: str, matcher: Matcher, *, boldly: bool = False) -> Repaired:
    """`boldly` also takes words that are only a little like a name: what may have been meant."""
    line = _tidied(heard)
    found = list(WORD.finditer(line))
    matches = _best_matches(line, found, matcher, boldly)
    for match in reversed(matches):
        start, end = found[match.first].start(), found[match.after - 1].end()
        if fold(line[start:end]) != fold(match.term.text):
            line = line[:start] + match.term.text + line[end:]
    return _finished(line, matches, matcher)


def unrepaired(heard: str, matcher: Matcher) -> Repaired:
    """With its names as they were heard."""
    return _finished(_tidied(heard), [], matcher)


def _finished(line: str, matches: list[Match], matcher: Matcher) -> Repaired:
    line = with_numbers(line, matcher.numbered)
    is_guess = any(match.is_guess for match in matches) or bool(matcher.strangers_in(line))
    is_guess |= any(map(matcher.is_nonsense, words_of(line)))
    return Repaired(line, is_guess, sum(match.stretch for match in matches))


def with_sound_alikes(heard: str) -> str:
    """With the game's words in place of everyday ones that sound the same: "days" is "dazed"."""
    for everyday, meant in hearing_data("sound-alikes").items():
        heard = re.sub(rf"(?i)\b(?:{everyday})\b", meant, heard)
    return heard


def _tidied(heard: str) -> str:
    """After a glossary, Whisper tends to punctuate a sentence as if it were a list."""
    joining = "|".join(hearing_data("joining words").split())
    line = re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", " ", with_numbers_apart(heard))
    line = re.sub(rf"(?i),(?= (?:{joining})\b)", "", line)
    return re.sub(rf"(?i)\b({joining}),", r"\1", line).strip(" ,.…-")


def _best_matches(
    line: str, found: list[re.Match[str]], matcher: Matcher, boldly: bool
) -> list[Match]:
    """Those that are worth the most together, without sharing a word."""
    words = tuple(fold(word[0]) for word in found)
    strangers = matcher.strangers_in(line)
    best: list[tuple[float, list[Match]]] = [(0, [])]
    for after in range(1, len(words) + 1):
        options = [best[-1]]
        for first in reversed(range(max(0, after - MOST_WORDS), after)):
            if match := matcher.match(words, first, after, boldly=boldly, strangers=strangers):
                worth, earlier = best[first]
                options.append((worth + match.worth, [*earlier, match]))
            gap = line[found[first - 1].end() : found[first].start()]
            if first and not _WITHIN_A_NAME.fullmatch(gap):
                break
        best.append(max(options, key=lambda option: option[0]))
    return best[-1][1]
