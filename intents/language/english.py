"""Word forms: shorthand, inflection, numbers, and which words are English at all."""

import re
import unicodedata
from collections.abc import Container
from functools import cache, lru_cache
from typing import Literal

from spellchecker import SpellChecker

from intents.language.files import language_file, listed

Form = Literal["base", "s", "ing", "past"]

# The dictionary gives this count to every word that its corpus never used.
_UNSEEN_COUNT = 50
_COMMON_COUNT = 3000
_ENDINGS: tuple[tuple[str, Form, tuple[str, ...]], ...] = (
    ("ies", "s", ("y",)),
    ("men", "s", ("man",)),
    ("s", "s", ("",)),
    ("es", "s", ("",)),
    ("ing", "ing", ("e", "")),
    ("ied", "past", ("y",)),
    ("ed", "past", ("e", "")),
)
_ORDINAL = re.compile(r"(\d{1,4})(?:st|nd|rd|th)")


def fold(text: str) -> str:
    """Lower case, without accents, and with a straight apostrophe."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", re.sub("[’‘ʼ`´]", "'", text).replace("−", "-"))
        text = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return text.casefold()


@cache
def short_forms() -> dict[str, tuple[str, ...]]:
    pairs = (item.split(" = ") for item in listed(language_file("spelling")["short forms"]))
    return {short: tuple(full.split()) for short, full in pairs}


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(language_file("spelling")[name].split())


@cache
def _irregular() -> dict[str, tuple[str, Form]]:
    sections: dict[str, Form] = {"past": "past", "third person": "s", "ongoing": "ing"}
    return {
        inflected: (forms.split()[0], form)
        for section, form in sections.items()
        for forms in listed(language_file("spelling")[section])
        for inflected in forms.split()[1:]
    }


@cache
def _counts() -> dict[str, int]:
    counts = SpellChecker().word_frequency.dictionary
    return {word: count for word, count in counts.items() if count > _UNSEEN_COUNT}


def is_english(word: str) -> bool:
    return word in _counts()


def is_common(word: str) -> bool:
    return _counts().get(word, 0) >= _COMMON_COUNT


def uninflect(word: str, known: Container[str]) -> tuple[str, Form]:
    """The base form, preferring one that is `known`: "swings" is ("swing", "s")."""
    if irregular := _irregular().get(word):
        return irregular
    guesses = list(_bases(word))
    for accept in (known.__contains__, is_common):
        for base, form in guesses:
            if accept(base):
                return base, form
    return word, "base"


def _bases(word: str) -> list[tuple[str, Form]]:
    found = []
    for ending, form, tails in _ENDINGS:
        root = word.removesuffix(ending)
        if root == word or word.endswith(("ss", "eed")):
            continue
        bases = [root + tail for tail in tails]
        if form != "s" and len(root) > 3 and root[-1] == root[-2]:
            bases.append(root[:-1])
        found += [(base, form) for base in bases if len(base) > 2 and re.search("[aeiouy]", root)]
    return found


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """What all the forms of a word share, crudely: enough to compare names by."""
    word = _irregular().get(word, (word,))[0].replace("'", "")
    if len(word) > 3 and not word.endswith("ss"):
        word = re.sub("(?<=...)men$", "man", word)
        word = re.sub("(ies|ied)$", "y", word).removesuffix("s")
    if len(word) > 5:
        word = re.sub(r"(ing|ed)$", "", word)
    if len(word) > 3:
        word = re.sub(r"(.)\1$", r"\1", word.removesuffix("e"))
    return word


@cache
def _number_words() -> dict[str, int]:
    spelling = language_file("spelling")
    units = {word: value for value, word in enumerate(spelling["numbers"].split())}
    tens = {word: 10 * value for value, word in enumerate(spelling["tens"].split(), start=2)}
    return units | tens


def number_of(word: str) -> int | None:
    digits = word.lstrip("+-")
    if digits.isascii() and digits.isdigit():
        return int(word) if len(digits) <= 6 and len(word) - len(digits) <= 1 else None
    return _number_words().get(word)


@cache
def _ordinal_words() -> dict[str, int]:
    words = language_file("spelling")["ordinals"].split()
    return {word: value for value, word in enumerate(words, start=1)}


def ordinal_of(word: str) -> int | None:
    written = _ORDINAL.fullmatch(word)
    return int(written[1]) if written else _ordinal_words().get(word)


def is_adverb(word: str) -> bool:
    """ "Swiftly" and "warily", but not "ugly"."""
    root = word.removesuffix("ly")
    return (
        root != word
        and len(root) > 3
        and any(map(is_english, (root, root[:-1] + "y", root + "le")))
    )
