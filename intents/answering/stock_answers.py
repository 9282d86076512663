"""Finds the phrases of `data/language/answers.yaml` in a line."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from intents.language.vocabulary import Tags, Vocabulary, answer_words, idioms, vocabulary
from intents.parsing.tokens import plain_words, spell_out
from intents.readings import LONGEST_LINE

_WORD_OR_BREAK = re.compile(r"[\w'’]+|[,.;!()]|\s[-–—]+\s")


class Stretch(NamedTuple):
    """Part of a line. `link` is how it joins the part before: a kind of LINK, or empty."""

    link: str
    start: int
    words: str


def _phrases(text: str) -> Iterator[tuple[list[str], Tags]]:
    """The whole line, cut into the longest phrases that are known, and single words."""
    words = plain_words(text[:LONGEST_LINE])
    forms, index = [(word, word) for word in words], 0
    while index < len(words):
        length, tags = answer_words().longest(forms, index)
        other_length, other_tags = vocabulary().longest(forms, index)
        if other_length >= length and other_tags.keys() & {"FILLER", "CORRECTION"}:
            tags = (tags if other_length == length else {}) | {"AROUND": ""}
            length = other_length
        yield words[index : index + max(length, 1)], tags
        index += max(length, 1)


def stock_answers(text: str, tag: str = "ANSWER") -> list[str]:
    """The answers that make up the whole line, fillers aside: "oh, yes please"."""
    found = [tags for _, tags in _phrases(text)]
    is_whole = all(tag in tags or "AROUND" in tags for tags in found)
    return [tags[tag] for tags in found if tag in tags] if is_whole else []


def without_padding(text: str) -> str:
    """ "I'll go with the second" is "the second"."""
    words = plain_words(text)
    forms, kept, index = [(word, word) for word in words], [], 0
    while index < len(words):
        length, tags = answer_words().longest(forms, index)
        kept += [] if "AROUND" in tags else words[index : index + max(length, 1)]
        index += max(length, 1)
    return " ".join(kept)


def stretches(text: str) -> list[Stretch]:
    """The line, cut at its punctuation and links, and after a "yeah" that starts a part."""
    tokens = _WORD_OR_BREAK.finditer(text[:LONGEST_LINE])
    words = [(word, token) for token in tokens for word in spell_out(token[0])]
    forms = [(word, word) for word, _ in words]
    found: list[Stretch] = []
    link, is_open, index = "", False, 0
    while index < len(words):
        length, tags = answer_words().longest(forms, index)
        last = index + max(length, 1) - 1
        start, end = words[index][1].start(), words[last][1].end()
        kind = tags.get("LINK", "subject" if words[index][0] == "i" else None)
        if not words[index][1][0][0].isalnum():
            is_open = False
        elif kind not in (None, "subject", "remark"):
            link, is_open = kind or "", False
        elif is_open and kind is None:
            found[-1] = found[-1]._replace(words=text[found[-1].start : end])
        else:
            found.append(
                Stretch(link or ("remark" if kind == "remark" else ""), start, text[start:end])
            )
            link, is_open = "", "OUTCRY" not in tags
        index = last + 1
    return found


def mentions(text: str, tag: str) -> bool:
    return _holds(text, answer_words(), tag)


def is_mundane(text: str) -> bool:
    """Whether it speaks of the real world."""
    return _holds(text, idioms(), "MUNDANE")


def _holds(text: str, known: Vocabulary, tag: str) -> bool:
    forms = [(word, word.removesuffix("s")) for word in plain_words(text[:LONGEST_LINE])]
    return any(tag in known.longest(forms, index)[1] for index in range(len(forms)))
