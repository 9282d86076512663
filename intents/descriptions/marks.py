"""Finds the known phrases in a line. Every word ends up in exactly one mark."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from intents.descriptions.band_numbers import with_band_numbers
from intents.descriptions.lexicon import Pattern, lexicon
from intents.descriptions.mark import NOUNS, Mark
from intents.descriptions.neighbours import refined
from intents.descriptions.rephrasing import rephrased

LONGEST_PHRASE = 6
SHORTEST_CORRECTED = 7  # a shorter word is too often another word
_CORRECTED_KINDS = ("role", "rank", "difficult", "ruleset", "flag")
_TOKEN = re.compile(
    r"""(?P<quoted>"[^"]+"|“[^”]+”)
    |(?P<path>(?!w?/+(?:\s|$)|w/o\b|[(\[<'`])[^\s,;"]*[/\\](?:[^\s,;"]*[^\s,;".:!?)\]>'`])?
        |[\w~*-]+(?:\.[\w-]+)*\.(?:ya?ml|dnd4e|monster|html?|txt|xml|mapless)\b)
    |(?P<ordinal>\d{1,6}(?:st|nd|rd|th)\b)
    |(?P<number>\d{1,9}(?:'?s\b)?)
    |(?P<word>[^\W\d_]+(?:['’][^\W\d_]+)*|(?<=\d)[-–](?=\d)|&|×|\+
        |[-=]>|→|^-(?=\d)|(?<=s\s)-(?=\d+$))
    |(?P<stop>[;.!?\n])
    |(?P<comma>[,:()=]|\s[-–—]\s)""",
    re.VERBOSE,
)
_SIGNS = {"-": "to", "–": "to", "×": "x", "&": "and", "+": "and", "->": "is", "=>": "is", "→": "is"}
_STEPS = {"+": "another", "-": "remove"}  # "+2 ogres"
_BEFORE_A_RUN = ("band", "zone", "from", "in")
_AFTER_A_RUN = frozenset(("is", "are", "have", "all", "comma"))


def find_marks(line: str, names: Collection[str]) -> list[Mark]:
    """`names` are of creatures, and win over the lexicon when they are longer than one word."""
    known = {stems: name for name in names if len(stems := lexicon().stems(name)) > 1}
    tokens = list(_with_verbs(list(_joined_ranges(list(_joined_tens(list(_tokens(line)))), line))))
    marks = []
    index = 0
    while index < len(tokens):
        length, mark = _longest_phrase(tokens[index : index + LONGEST_PHRASE], known, line)
        marks.append(mark)
        index += length
    return with_band_numbers(rephrased(list(refined(marks, line)), line))


def _tokens(line: str) -> Iterator[Mark]:
    words = lexicon()
    for found in _TOKEN.finditer(line):
        token = Mark(found.lastgroup or "", found[0], found.start(), found.end())
        lower = token.text.lower()
        if token.kind in ("number", "ordinal"):
            sign = (
                -1 if re.search(r"[^s]\s[-−]$", line[max(0, token.start - 3) : token.start]) else 1
            )
            yield replace(token, numbers=(sign * int(lower.rstrip("'stndrh")),))
        elif lower in words.numbers:
            yield replace(token, kind="number", numbers=(words.numbers[lower],))
        elif lower in words.ordinals:
            yield replace(token, kind="ordinal", numbers=(words.ordinals[lower],))
        elif lower in _STEPS and _is_a_step(token, line):
            yield replace(token, value=_STEPS[lower])
        elif token.kind == "word":
            spelled = _SIGNS.get(lower) or words.spellings.get(lower, lower)
            yield replace(token, value=_corrected(words.stem(spelled)))
        else:
            yield replace(token, value=token.text.strip('"“”'))


def _is_a_step(sign: Mark, line: str) -> bool:
    """As in "+2 ogres" and "ogres -1"."""
    before, after = line[: sign.start].rstrip()[-1:], line[sign.end :]
    return after[:1].isdigit() and (before in ("", ",", ";") or (before == "s" and after.isdigit()))


def _joined_tens(tokens: list[Mark]) -> Iterator[Mark]:
    """Twenty-four is one number."""
    while tokens:
        token = tokens.pop(0)
        is_tens = token.kind == "number" and token.text.lower().endswith("ty")
        if is_tens and tokens and tokens[0].kind == "number" and tokens[0].numbers[0] < 10:
            units = tokens.pop(0)
            token = replace(token, end=units.end, numbers=(token.numbers[0] + units.numbers[0],))
        yield token


def _joined_ranges(tokens: list[Mark], line: str) -> Iterator[Mark]:
    """ "2-3 brutes" are two. A run of bands is left as it is."""
    previous = ""
    while tokens:
        token = tokens.pop(0)
        kinds = [one.value or one.kind for one in (token, *tokens[:3])]
        is_range = kinds[:3] in (["number", "to", "number"], ["number", "or", "number"])
        is_run = previous in _BEFORE_A_RUN or not _AFTER_A_RUN.isdisjoint(kinds[3:])
        if is_range and not is_run and token.numbers < tokens[1].numbers:
            token = replace(token, end=tokens[1].end, rough=line[token.start : tokens[1].end])
            del tokens[:2]
        previous = token.value
        yield token


def _with_verbs(tokens: list[Mark]) -> Iterator[Mark]:
    """The "is" of "the ogre's in the mill" and of "its a mill"."""
    for token, following in zip(tokens, [*tokens[1:], None], strict=False):
        word, after = token.value if token.kind == "word" else "", following and following.value
        if token.text.lower() == "its" and after in ("a", "an", "the"):
            yield replace(token, value="it's")
        elif word.endswith("'s") and word not in _openers() and after in _openers():
            name, end = token.text[:-2], token.end - 2
            yield replace(token, text=name, end=end, value=lexicon().stem(name))
            yield replace(token, text=token.text[-2:], start=end, value="is")
        else:
            yield token


@cache
def _openers() -> frozenset[str]:
    """The first words of the phrases that name nothing."""
    return frozenset(key[0] for key, (kind, _) in lexicon().phrases.items() if kind not in NOUNS)


@cache
def _correctable() -> list[str]:
    phrases = lexicon().phrases.items()
    return [key[0] for key, (kind, _) in phrases if len(key) == 1 and kind in _CORRECTED_KINDS]


@cache
def _known_words() -> frozenset[str]:
    return frozenset(word for phrase in lexicon().phrases for word in phrase)


def _corrected(stem: str) -> str:
    if len(stem) < SHORTEST_CORRECTED or stem in _known_words():
        return stem
    near = process.extractOne(stem, _correctable(), scorer=OSA.distance, score_cutoff=1)
    return near[0] if near and near[0][0] == stem[0] else stem


def _longest_phrase(
    tokens: Sequence[Mark], known: dict[Pattern, str], line: str
) -> tuple[int, Mark]:
    phrases = lexicon().phrases
    for length in range(len(tokens), 0, -1):
        run = tokens[:length]
        start, end = run[0].start, run[-1].end
        for pattern in (tuple(map(way, run)) for way in (_slot, _spelled, _counted)):
            meaning = ("known", known[pattern]) if pattern in known else phrases.get(pattern)
            if meaning:
                numbers = tuple(number for token in run for number in token.numbers)
                mark = Mark(meaning[0], line[start:end], start, end, meaning[1], numbers)
                return length, replace(mark, rough=max(token.rough for token in run))
    return 1, tokens[0]


def _slot(token: Mark) -> str:
    return {"number": "#", "ordinal": "%"}.get(token.kind) or _spelled(token)


def _counted(token: Mark) -> str:
    """For "first #", where only one of the two numbers is free."""
    return "#" if token.kind == "number" else _spelled(token)


def _spelled(token: Mark) -> str:
    if token.kind == "word":
        return token.value
    return token.text.lower() if token.kind in ("number", "ordinal") else ""
