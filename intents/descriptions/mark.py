"""A stretch of a line, and what it was found to be."""

from dataclasses import dataclass

from intents.descriptions.lexicon import lexicon

NOUNS = ("word", "known", "role", "calling", "rank", "feature", "quoted")


@dataclass(frozen=True)
class Mark:
    """`kind` is one of words.yaml's or of the tokenizer's, or "known" for a creature's name."""

    kind: str
    text: str
    start: int
    end: int
    value: str = ""
    numbers: tuple[int, ...] = ()
    rough: str = ""  # the "2-3" that its number was taken from
    spreads: bool = False  # said before or after a list, and so of all of it


def is_plural(words: str) -> bool:
    last = words.rpartition(" ")[2]
    return lexicon().singular(last) != last
