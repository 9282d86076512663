"""Every phrase that the reader knows, with its tags."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from intents.language.english import short_forms
from intents.language.files import language_file, listed

_FILES = ("grammar", "creatures", "powers", "actions", "talk", "rulings")
# "Bloodied" is not the filler "bloody", and "turns" is no label.
_UNINFLECTED = frozenset({
    "FILLER", "CORRECTION", "RETRACTION", "LATER", "WHEN", "BECAUSE", "THEN", "IF", "HEADING", "TO",
    "FROM", "BESIDE", "IN", "THERE", "AUX", "BE", "WAS", "WE", "FORWARD", "APART", "STILL", "LAST",
    "IDIOM", "NOT",
})  # fmt: skip
_MACROS = {
    "{my}": "(my|his|her|its|their|our)",
    "{self}": "(myself|himself|herself|itself|themselves|themself|ourselves)",
}
_INNERMOST = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")

Tags = dict[str, str]  # a tag, and its value if it has one


@dataclass(slots=True)
class _Node:
    tags: Tags = field(default_factory=dict)
    following: dict[str, "_Node"] = field(default_factory=dict)


class Vocabulary:
    def __init__(self) -> None:
        self._root = _Node()
        self.words: set[str] = set()

    def add(self, phrase: str, tag: str, value: str = "") -> None:
        node = self._root
        for written in phrase.split():
            for word in short_forms().get(written, (written,)):
                self.words.add(word)
                node = node.following.setdefault(word, _Node())
        node.tags.setdefault(tag, value)

    def longest(self, forms: Sequence[tuple[str, str]], start: int) -> tuple[int, Tags]:
        """How many words from `start` make a phrase, and its tags. A word is (text, lemma)."""
        length, tags = 0, {}
        nodes = [self._root]
        written: _Node | None = self._root  # reached with no word uninflected
        for index in range(start, len(forms)):
            text, lemma = forms[index]
            spellings = (text,) if text == lemma else (lemma, text)
            nodes = [found for n in nodes for s in spellings if (found := n.following.get(s))]
            if not nodes:
                break
            written = written and written.following.get(text)
            found_tags = {
                tag: value
                for node in nodes
                for tag, value in node.tags.items()
                if node is written or tag not in _UNINFLECTED
            }
            if found_tags:
                length, tags = index - start + 1, found_tags
        return length, tags

    def tags(self, word: str) -> Tags:
        return self.longest([(word, word)], 0)[1]


def expand(phrase: str) -> Iterator[str]:
    """Every way to say "(get|stand) [back] up"."""
    choice = _INNERMOST.search(phrase)
    if choice is None:
        yield phrase
        return
    options = choice[1].split("|") if choice[1] is not None else [*choice[2].split("|"), ""]
    for option in options:
        yield from expand(phrase[: choice.start()] + option + phrase[choice.end() :])


@cache
def vocabulary() -> Vocabulary:
    known = _load(*_FILES)
    known.words |= idioms().words
    return known


@cache
def idioms() -> Vocabulary:
    return _load("idioms", "topics")


@cache
def answer_words() -> Vocabulary:
    return _load("answers")


def _load(*names: str) -> Vocabulary:
    known = Vocabulary()
    for name in names:
        for tag, entry in language_file(name).items():
            for value, phrases in entry.items() if isinstance(entry, dict) else [("", entry)]:
                for macro, meaning in _MACROS.items():
                    phrases = phrases.replace(macro, meaning)
                for phrase in listed(phrases):
                    for wording in expand(phrase):
                        known.add(wording, tag, value)
    return known
