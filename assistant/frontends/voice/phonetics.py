"""How alike two phrases sound, wherever their words are divided."""

import re
from functools import cache, lru_cache
from typing import Any

from jellyfish import metaphone
from rapidfuzz.distance import Levenshtein

from assistant.bundled import bundled_yaml

_LOOSER = str.maketrans("BVEIOU", "PFAAAA")
_REPEATS = re.compile(r"(.)\1+")


def hearing_data(name: str) -> Any:
    return bundled_yaml("voice", "hearing.yaml")[name]


def likeness(one: tuple[str, ...], other: tuple[str, ...]) -> float:
    """From 0 to 1. Comparing from fine to coarse makes "d" for "t" cost less than "d" for "l"."""
    scores = list(map(Levenshtein.normalized_similarity, _keys(one), _keys(other)))
    return sum(scores) / len(scores)


def length_of(words: tuple[str, ...]) -> int:
    """In sounds, roughly."""
    return len(_keys(words)[0])


@lru_cache(maxsize=8192)
def _keys(words: tuple[str, ...]) -> tuple[str, ...]:
    fine = "".join(map(_respelt, words))
    close, like = (fine.translate(_merging(kind)) for kind in ("close sounds", "like sounds"))
    consonants = metaphone("".join(words)).translate(_LOOSER)
    return tuple(_REPEATS.sub(r"\1", key) for key in (fine, close, like, consonants))


@lru_cache(maxsize=8192)
def _respelt(word: str) -> str:
    word = word.replace("'", "")
    for spelling, sound in hearing_data("respellings"):
        word = re.sub(spelling, sound, word)
    return word


@cache
def _merging(kind: str) -> dict[int, str]:
    return {ord(sound): group[0] for group in hearing_data(kind) for sound in group}
