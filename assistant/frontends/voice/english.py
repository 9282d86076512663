"""What a heard word is as it stands: a number, a word of the table's, plain English, or nothing."""

import re
from functools import cache, lru_cache

from inflection import singularize
from spellchecker import SpellChecker

from assistant.frontends.voice.phonetics import hearing_data
from intents.words import SPELLED

# The dictionary gives this count to every word that its corpus never used.
_UNSEEN_COUNT = 50
_COMMON_COUNT = 3000


def number_of(word: str) -> int | None:
    return int(word) if re.fullmatch("[0-9]{1,6}", word) else SPELLED.get(word)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """What all the forms of a word share, crudely: enough to compare names by."""
    word = singularize(word.replace("'", ""))
    word = re.sub("(?<=...)(ing|ed|e)$", "", word)
    return re.sub(r"(?<=..)(.)\1$", r"\1", word)


@cache
def _counts() -> dict[str, int]:
    counts = SpellChecker().word_frequency.dictionary
    return {word: count for word, count in counts.items() if count > _UNSEEN_COUNT}


def is_english(word: str) -> bool:
    return word in _counts()


def is_common(word: str) -> bool:
    return _counts().get(word, 0) >= _COMMON_COUNT


def is_table_word(word: str) -> bool:
    """Whether people say it in a fight, in this form or another."""
    words = _table_words()
    roots = {word.removesuffix(ending) for ending in ("s", "es", "ed", "ing")} - {word}
    bases = (base for root in roots if len(root) > 2 for base in (root, f"{root}e", stem(root)))
    return word in words or not words.isdisjoint(bases)


@cache
def _table_words() -> frozenset[str]:
    return frozenset(hearing_data("table words").split())
