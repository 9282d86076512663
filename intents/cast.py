"""What a line can name: the kinds of creature, powers and bands of a scene, each with its words."""

import re
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from intents.lexicon import Lexicon
from rules.model.sheet import Power, Sheet

Sort = Literal["creatures", "power", "band"]

FIELDS = 4  # its name, its other names, what sort it is, and what it does or carries
_MOST_WORDS = 12
_STOP = frozenset(
    "the a an of and you target targets damage is to your until end next turn its in d s it can "
    "each or that square squares w modifier save ends as by with on vs one".split()
)
_TRAITS = (
    "creatures power band party several he she it they big minion elite solo brute soldier "
    "artillery controller lurker leader melee ranged close area personal at-will encounter "
    "daily recharge standard move minor free immediate basic healing zone summoning consumable "
    "weapon first last"
).split()
TRAITS = len(_TRAITS)
_LOOKS = {
    "he": "guy man", "she": "woman lady", "it": "thing", "big": "big giant",
    "artillery": "archer ranged", "controller": "caster mage", "leader": "healer",
    "elite": "boss leader", "solo": "boss", "defender": "tank", "minion": "little mook",
    "trap": "trap hazard",
}  # fmt: skip
# No card says what shape a spirit companion has, and its player calls it by that.
_SPIRITS = ("bear", "wolf", "panther", "eagle", "animal")


def name_words(*texts: str | None) -> list[str]:
    words = re.findall(r"[^\W\d_]+", " ".join(filter(None, texts)).lower())
    return [word for word in dict.fromkeys(words) if word not in _STOP][:_MOST_WORDS]


@dataclass
class Entity:
    sort: Sort
    name: str
    fields: tuple[list[str], ...]
    traits: set[str]
    number: int | None = None  # of a band, or the size of a burst
    members: dict[int | None, str] = field(default_factory=dict)  # of a kind, by their numbers
    owners: list[int] = field(default_factory=list)  # the kinds that have this power

    @property
    def is_numbered(self) -> bool:
        return bool(self.members) and set(self.members) != {None}

    @property
    def initials(self) -> set[str]:
        whole = re.findall(r"[^\W\d_][\w']*", self.name.lower())
        found = {"".join(word[0] for word in words) for words in (whole, self.fields[0])}
        return found | ({word[0] for word in whole} if self.is_numbered else set())


class Cast:
    def __init__(self, sheets: Iterable[Sheet], bands: Sequence[str], lexicon: Lexicon) -> None:
        self.entities: list[Entity] = []
        self.kind_of: dict[str, int] = {}  # by a creature's name
        self.powers: dict[str, int] = {}
        self._enrol(sheets)
        self.bands = {n: len(self.entities) + n - 1 for n in range(1, len(bands) + 1)}
        for number, name in enumerate(bands, 1):
            ends = {"first" * (number == 1), "last" * (number == len(bands))}
            fields: tuple[list[str], ...] = (name_words(name), ["band", "b"], [], [])
            self.entities.append(Entity("band", name, fields, ends, number))
        self._index(lexicon)

    def without(self, names: set[str]) -> "Cast":
        """For grounding in an earlier scene. Every entity keeps its place."""
        fewer = copy(self)
        fewer.kind_of = {name: at for name, at in self.kind_of.items() if name not in names}
        return fewer

    def _enrol(self, sheets: Iterable[Sheet]) -> None:
        kinds: dict[str, int] = {}
        for sheet in sheets:
            stem, _, last = sheet.name.rpartition(" ")
            kind, number = (stem, int(last)) if stem and last.isdecimal() else (sheet.name, None)
            if kind not in kinds:
                kinds[kind] = len(self.entities)
                self.entities.append(_creature(kind, sheet))
            at = self.kind_of[sheet.name] = kinds[kind]
            self.entities[at].members[number] = sheet.name
            for power in sheet.powers:
                if power.name not in self.powers:
                    self.powers[power.name] = len(self.entities)
                    self.entities.append(_power(power))
                if at not in (owners := self.entities[self.powers[power.name]].owners):
                    owners.append(at)

    def _index(self, lexicon: Lexicon) -> None:
        """Lays the words out so that a line is compared with all of them at once."""
        lists = [words or [""] for entity in self.entities for words in entity.fields]
        self.words = sorted({word for words in lists for word in words} | {""})
        place = {word: at for at, word in enumerate(self.words)}
        self.columns = np.array([place[word] for words in lists for word in words], int)
        self.starts = np.cumsum([0, *map(len, lists)])[:-1]
        self.senses = np.array([lexicon.sense(word) * bool(word) for word in self.words])
        self.lengths = np.array([len(word) for word in self.words])
        self.name_shares = np.zeros((len(self.words), len(self.entities)), np.float32)
        self.by_initials: dict[str, list[int]] = {}
        for at, entity in enumerate(self.entities):
            for word in entity.fields[0]:
                self.name_shares[place[word], at] = 1 / len(entity.fields[0])
            for initials in entity.initials:
                self.by_initials.setdefault(initials, []).append(at)
        self.joined = [re.sub(r"\W", "", entity.name.lower()) for entity in self.entities]
        self.numbers = np.array([entity.number or -1 for entity in self.entities])
        marks = [e.traits | {e.sort, "several" * e.is_numbered} for e in self.entities]
        self.traits = np.array([[t in held for t in _TRAITS] for held in marks], np.float32)


def _creature(kind: str, sheet: Sheet) -> Entity:
    is_big = sheet.size in ("large", "huge", "gargantuan")
    role, rank = ("trap", "standard") if sheet.trap else (sheet.role, sheet.rank)
    traits = {sheet.side, sheet.pronouns, role, rank, "big" * is_big}
    looks = [words for trait, words in _LOOKS.items() if trait in traits]
    sort = name_words(role, rank.replace("standard", ""), *looks, *sheet.keywords)
    carried = name_words(*(power.weapon or power.name for power in sheet.powers[:4]))
    aliases = name_words(*sheet.aliases, *_SPIRITS * (sheet.form == "spirit"))
    fields = (name_words(kind) or [kind.lower()], aliases, sort, carried)
    return Entity("creatures", kind, fields, traits)


def _power(power: Power) -> Entity:
    reach = (power.range or "melee").lower()
    basic = ("basic mba" if "melee" in reach else "basic rba") * power.basic
    keywords = [keyword.lower() for keyword in power.keywords]
    keywords += ["summoning"] * ("conjuration" in keywords)
    calls_a_spirit = "summoning" in keywords and "spirit" in name_words(power.name)
    traits = {*reach.split(), power.usage, power.action.split()[0], *keywords, basic[:5]}
    size = re.search(r"(?:burst|blast) (\d+)", reach)
    fields = (
        name_words(power.name) or [power.name.lower()],
        name_words(*power.aliases, power.weapon, *_SPIRITS * (calls_a_spirit and not power.attack)),
        name_words(power.usage, reach.replace("within", ""), basic, *keywords, power.attack),
        name_words(power.hit, power.effect),
    )
    return Entity("power", power.name, fields, traits, int(size[1]) if size else None)
