"""The words of data/descriptions/words.yaml, ready to be looked up."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

Pattern = tuple[str, ...]

_HISSING = ("sses", "ches", "shes", "xes")
_NOT_PLURAL = ("ss", "us", "is", "'s")


@dataclass(frozen=True)
class Lexicon:
    numbers: Mapping[str, int]
    ordinals: Mapping[str, int]
    singulars: Mapping[str, str]
    spellings: Mapping[str, str]
    compound_endings: tuple[str, ...]
    place_nouns: frozenset[str]
    usual_roles: Mapping[str, str]
    phrases: dict[Pattern, tuple[str, str]]  # to a kind of mark and its value

    def singular(self, word: str) -> str:
        """Keeps the letter case of the word's beginning."""
        lower = word.lower()
        if lower in self.singulars:
            return word[0] + self.singulars[lower][1:]
        for ending in self.compound_endings:
            if lower.endswith(ending) and len(lower) > len(ending) + 2:
                return word[: -len(ending)] + self.singulars[ending]
        if len(lower) < 3 or not lower.endswith("s") or lower.endswith(_NOT_PLURAL):
            return word
        if lower.endswith("ies"):
            return f"{word[:-3]}y"
        return word[:-2] if lower.endswith(_HISSING) else word[:-1]

    def stem(self, word: str) -> str:
        return self.singular(word.casefold().replace("’", "'"))

    def stems(self, text: str) -> Pattern:
        return tuple(map(self.stem, re.findall(r"[\w'’#%]+", text)))


def _listed(text: str) -> list[str]:
    return text.split(", ")


def _phrases(valued: dict[str, dict[str, str]], plain: dict[str, str]) -> Iterator[tuple[str, ...]]:
    for kind, values in (valued | {kind: {"": text} for kind, text in plain.items()}).items():
        for value, text in values.items():
            yield from ((phrase, kind, value) for phrase in _listed(text))


def description_data(name: str) -> Any:
    text = files("mapless_data").joinpath("descriptions", name).read_text("utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def lexicon() -> Lexicon:
    words = description_data("words.yaml")
    loaded = Lexicon(
        numbers={word: number for number, word in enumerate(_listed(words["numbers"]))}
        | {word: int(number) for word, number in words["tens"].items()},
        ordinals={word: number for number, word in enumerate(_listed(words["ordinals"]), start=1)},
        singulars=words["singulars"],
        spellings=words["spellings"],
        compound_endings=tuple(_listed(words["compound_endings"])),
        place_nouns=frozenset(_listed(words["place_nouns"])),
        usual_roles={
            noun: role for role, nouns in words["usual_roles"].items() for noun in _listed(nouns)
        },
        phrases={},
    )
    for phrase, kind, value in _phrases(words["valued"], words["plain"]):
        loaded.phrases.setdefault(loaded.stems(phrase), (kind, value))
    return loaded
