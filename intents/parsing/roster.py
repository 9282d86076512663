"""An index of the names in a scene: creatures, powers and places."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from intents.language.english import number_of, stem, word_list
from intents.language.files import language_file
from intents.language.vocabulary import vocabulary
from intents.parsing.tokens import plain_words
from intents.scene import Scene
from rules.model.base import Names
from rules.model.fight import Fight
from rules.model.sheet import Sheet

T = TypeVar("T")

LONGEST_NAME = 6  # words
_KEPT = 8  # rosters


@lru_cache(maxsize=4096)
def name_words(name: str) -> tuple[str, ...]:
    return tuple(plain_words(name))


def name_keys(words: Sequence[str]) -> tuple[str, str]:
    """A name with no spaces, as written and by its stems: "fire bolt" must meet "firebolt"."""
    small = word_list("small words")
    words = [word if (number := number_of(word)) is None else str(number) for word in words]
    stems = [stem(word) for word in words if word not in small]
    return stem("".join(words).replace("'", "")), "".join(stems)


@dataclass(frozen=True)
class Lexicon:
    """Which names each key stands for."""

    entries: dict[str, Names]

    @classmethod
    def of(cls, pairs: Iterable[tuple[str, str]]) -> "Lexicon":
        found: dict[str, dict[str, None]] = defaultdict(dict)
        for key, name in pairs:
            found[key][name] = None
        return cls({key: tuple(names) for key, names in found.items() if key})

    def get(self, key: str) -> Names:
        return self.entries.get(key, ())


class Roster:
    def __init__(self, fight: Fight, unseen: frozenset[str]) -> None:
        self.sheets = {name: fight.sheets[name] for name in fight.cast() if name not in unseen}
        self.names: Names = tuple(self.sheets)
        self.numbers = {name: _number(name) for name in self.names}
        titles = [(title, s.name) for s in self.sheets.values() for title in _titles(s)]
        self.by_title = Lexicon.of((" ".join(map(stem, title)), name) for title, name in titles)
        self.by_word = Lexicon.of((stem(word), name) for title, name in titles for word in title)
        numbered = [(title, name) for title, name in titles if self.numbers[name] is not None]
        loosely = Lexicon.of(
            (short, name) for title, name in numbered for short in _shortenings(title)
        )
        exactly = Lexicon.of(("".join(word[0] for word in title), name) for title, name in numbered)
        self.by_initials = Lexicon(loosely.entries | exactly.entries)
        self.creature_words = sorted({word for title, _ in titles for word in title})
        self.last_words = {stem(title[-1]) for title, _ in titles}

        spellings = {
            (name_words(spelling), power.name): None
            for sheet in self.sheets.values()
            for power in sheet.powers
            for spelling in (power.name, *power.aliases)
        }
        self.power_spellings = list(spellings)
        self.powers = Lexicon.of(
            (key, name) for words, name in spellings for key in name_keys(words)
        )
        self.owners = Lexicon.of((p.name, s.name) for s in self.sheets.values() for p in s.powers)
        common = word_list("small words") | word_list("common power words")
        self.triggered = Lexicon.of(
            (stem(word), power.name)
            for sheet in self.sheets.values()
            for power in sheet.powers
            if power.action.startswith("immediate")
            for word in name_words(power.name)
            if word not in common
        )
        self.initials = {
            "".join(word[0] for word in words if word not in skipped)
            for words, _ in spellings
            for skipped in ({"'s"}, word_list("small words"))
        }
        self.power_words = sorted({word for words, _ in spellings for word in words})

        self.places: dict[str, list[int]] = defaultdict(list)
        for number, band in enumerate(fight.setting.bands, start=1):
            for word in set(name_words(band.name or "")) - word_list("small words"):
                self.places[word].append(number)

        self.akin = _akin("creatures", self.by_word.entries)
        self.akin_places = _akin(
            "places", {stem(word): bands for word, bands in self.places.items()}
        )
        self.words = {*self.creature_words, *self.power_words, *self.places}
        self.known = self.words | vocabulary().words | self.akin.keys() | self.akin_places.keys()

    def kin(self, name: str) -> Names:
        kind = self.sheets[name].kind
        return tuple(other for other, sheet in self.sheets.items() if sheet.kind == kind)


def _akin(kind: str, index: Mapping[str, Sequence[T]]) -> dict[str, tuple[T, ...]]:
    """What each word would stand for by its synonyms: the "dog" is the wolf."""
    found: dict[str, dict[T, None]] = defaultdict(dict)
    for group in language_file("synonyms")[kind]:
        stems = [stem(word) for word in group.split()]
        meant = dict.fromkeys(one for word in stems for one in index.get(word, ()))
        for word in group.split() if meant else ():
            found[word] |= meant
    return {word: tuple(meant) for word, meant in found.items()}


def _shortenings(title: tuple[str, ...]) -> list[str]:
    """What may stand before a creature's number: "r2", "ra2", "rd2"."""
    pairs = [word[0] + letter for word in title for letter in word[1:] if letter not in "aeiou"]
    starts = [word[:length] for word in title for length in (1, 2, 3)]
    return [*starts, *pairs]


def _number(name: str) -> int | None:
    last = name.rsplit(maxsplit=1)[-1].lstrip("#") if name.strip() else ""
    return int(last) if last.isdecimal() and len(last) < 7 and last != name else None


def _titles(sheet: Sheet) -> list[tuple[str, ...]]:
    small = word_list("small words")
    titles = []
    for title in dict.fromkeys((sheet.name, sheet.kind, *sheet.aliases)):
        words = [word for word in name_words(title) if not word.isdigit()]
        # A letter that tells Goblin A from Goblin B is no article.
        kept = [word for word in words[:-1] if word not in small] + words[-1:]
        if kept:
            titles.append(tuple(kept))
    return titles


_recent: list[tuple[object, object, frozenset[str], Roster]] = []


def roster_of(scene: Scene) -> Roster:
    """A fight gets new sheets whenever one changes, so identity tells when to rebuild."""
    fight = scene.fight
    for sheets, bands, unseen, roster in _recent:
        if sheets is fight.sheets and bands is fight.setting.bands and unseen == scene.unseen:
            return roster
    roster = Roster(fight, scene.unseen)
    _recent.insert(0, (fight.sheets, fight.setting.bands, scene.unseen, roster))
    del _recent[_KEPT:]
    return roster
