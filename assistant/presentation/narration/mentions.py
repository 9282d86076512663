"""Writes the clauses of one passage, naming creatures in full at first and then briefly."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from inflection import pluralize, singularize

from assistant.presentation.narration.memory import StoryMemory, words_of
from assistant.presentation.phrasebook import entry, fixed, pool
from assistant.wording import (
    LINKING_WORDS,
    capitalized,
    filled,
    given_name,
    head_noun,
    listed,
    name_list,
    number_word,
)
from rules.model.base import Names
from rules.model.fight import Fight


class Pronouns(NamedTuple):
    they: str
    them: str
    their: str
    themselves: str


PRONOUNS = {
    "he": Pronouns("he", "him", "his", "himself"),
    "she": Pronouns("she", "her", "her", "herself"),
    "they": Pronouns("they", "them", "their", "themselves"),
    "it": Pronouns("it", "it", "its", "itself"),
}
IRREGULAR_VERBS = {
    "is": "are", "has": "have", "does": "do", "goes": "go", "dies": "die", "lies": "lie",
    "focuses": "focus", "eases": "ease", "proves": "prove", "drives": "drive",
    "gives": "give", "leaves": "leave", "weaves": "weave", "heaves": "heave", "curses": "curse",
    "rises": "rise", "raises": "raise", "survives": "survive", "closes": "close",
    "chooses": "choose",
}  # fmt: skip
DENIAL = re.compile(r"^(?!\{target\}).*\b(no|not|cannot|fails to)\b.*\{target\.object")


@dataclass(frozen=True)
class Verbs:
    """In a phrase, `v.swings` is "swings" or "swing"."""

    is_plural: bool

    def __getitem__(self, verb: str) -> str:
        return (IRREGULAR_VERBS.get(verb) or singularize(verb)) if self.is_plural else verb


class Writer:
    """Each method takes the paths of some pools, most apt first. `limit` is as for `pick`."""

    def __init__(self, fight: Fight, memory: StoryMemory) -> None:
        self.fight = fight
        self.memory = memory
        self.named: list[frozenset[str]] = []  # every mention so far, in order
        self.subjects: dict[str, frozenset[str]] = {}  # whom each noun has stood for
        self.subject: frozenset[str] = frozenset()  # of the latest clause, if that is a creature
        self._last_words: frozenset[str] = frozenset()

    def mention(self, names: Iterable[str]) -> Mention:
        return Mention(tuple(dict.fromkeys(names)), self)

    def change_topic(self) -> None:
        """No pronoun reaches back past here."""
        self.named += [frozenset()] * 2 if self.named else []

    def clause(
        self,
        *paths: str,
        about: Iterable[str],
        named: bool = False,
        recalls: bool = False,
        limit: int | None = None,
        **parts: object,
    ) -> str:
        """A whole clause, in which `about` is the target. Unless `named`, it may go unsaid.

        One that `recalls` an interrupted attack names the blow, if any phrase can.
        """
        target = self.mention(about)
        pools = [[one for one in pool(path) if "{target" in one or not named] for path in paths]
        naming = [[one for one in each if "{blow" in one] for each in pools] if recalls else []
        pools = naming if any(naming) else pools
        return self._written(pools, limit, target, parts | {"target": target})

    def predicate(
        self, *paths: str, actor: Mention, limit: int | None = None, **parts: object
    ) -> str:
        """What follows the actor's name."""
        return self._written(list(map(pool, paths)), limit, actor, parts | {"actor": actor})

    def _written(
        self,
        pools: Sequence[Sequence[str]],
        limit: int | None,
        subject: Mention,
        parts: dict[str, object],
    ) -> str:
        mentions = {role: one for role, one in parts.items() if isinstance(one, Mention)}
        clumsy = [f"{{{role}.{form}" for role, one in mentions.items() for form in one.lacks]
        if "actor" not in parts and not self.memory.grounded.isdisjoint(subject.names):
            clumsy += entry("falling")
        if subject.is_plural:  # "no hold on Ida and Tom" would need an "or"
            pools = [[one for one in each if not DENIAL.search(one)] for each in pools]
        fitting = [
            [one for one in each if not any(map(one.__contains__, clumsy))] for each in pools
        ]
        if subject.is_plural:  # several creatures do not throw "a stone"
            shared = [[one for one in each if not re.search(" an? ", one)] for each in fitting]
            fitting = shared if any(shared) else fitting
        echoes = self._last_words | words_of(str(parts.get("power") or "").casefold())
        phrase = self.memory.pick(fitting, limit, avoid=echoes)
        if phrase and "actor" not in parts and "{target}" not in phrase:
            if phrase.startswith("{target.s}") and self.subject != set(subject.names):
                self.change_topic()  # a "his" that opens a sentence is heard as a subject is
            self.subject = frozenset()
        text = filled(phrase, parts | {"v": Verbs(subject.is_plural)}) if phrase else ""
        self._last_words = words_of(text) or self._last_words
        return text

    def place(self, band: int) -> str:
        bands = self.fight.setting.bands
        name = bands[band - 1].name if 1 <= band <= len(bands) else None
        if not name:
            return fixed("unnamed_place", number=band)
        has_determiner = re.match(r"(?i)(the|an?) |\S+['’]s ", name)
        return name if has_determiner else fixed("place", name=name)

    def pronouns_of(self, name: str) -> str:
        """A foe is "it" by default, which does not suit one with a name of its own."""
        sheet = self.fight.sheets.get(name)
        if sheet is None:
            return "it"
        is_someone = (
            sheet.pronouns == "it" and name == sheet.kind and not head_noun(name, self.fight)
        )
        return "they" if is_someone else sheet.pronouns


@dataclass(frozen=True)
class Mention:
    """One or more creatures in a phrase. Printing it counts as having named them."""

    names: Names
    writer: Writer

    @property
    def is_plural(self) -> bool:
        return len(self.names) > 1

    @property
    def has_pronouns(self) -> bool:
        """A lone "they" is not used: it is the default for one whose pronouns nobody gave."""
        return len(self.names) != 1 or self.writer.pronouns_of(self.names[0]) != "they"

    @property
    def lacks(self) -> Names:
        """The forms that a phrase must do without."""
        if self.is_plural:
            return ("s}",)
        return () if self.has_pronouns else ("their", "them")

    @property
    def _forms(self) -> Pronouns:
        return PRONOUNS["they" if self.is_plural else self.writer.pronouns_of(self.names[0])]

    def __str__(self) -> str:
        if noun := self._noun(is_subject=True):
            self.writer.subjects[capitalized(noun)] = frozenset(self.names)
        self.writer.subject = frozenset(self.names)
        return noun or self._forms.they

    @property
    def object(self) -> str:
        return self._noun(is_object=True) or self._forms.them

    @property
    def s(self) -> str:
        noun = self._noun()
        return f"{noun}'s" if noun else self._forms.their

    @property
    def is_him_or_her(self) -> bool:
        return self._forms.they in ("he", "she")

    @property
    def their(self) -> str:
        return self._forms.their

    @property
    def them(self) -> str:
        return self._forms.them

    @property
    def themselves(self) -> str:
        return self._forms.themselves

    def _noun(self, *, is_subject: bool = False, is_object: bool = False) -> str | None:
        """What to call them, or None if a pronoun is clear."""
        writer, group = self.writer, frozenset(self.names)
        earlier = list(writer.named)
        writer.named.append(group)
        others = {name for one in earlier for name in one} - group
        # An object can reach back past its own subject: "Tom falls. The orc kicks him."
        follows_subject = is_object and writer.subject and [writer.subject] == earlier[-1:]
        near = earlier[-2 if follows_subject else -1 :]
        if self.is_plural:
            is_near = group in earlier[-2 if is_subject else -1 :]
            if is_near and all(len(one) <= 1 for one in set(earlier) - {group}):
                return None
        # "It" is kept for the blow. Listeners bind a subject to the subject before it.
        elif self.is_him_or_her and group in near and (writer.subject == group or not is_subject):
            # One whose pronouns are not known may be the "he", but cannot be its own object.
            rivals = {self._forms.they, *([] if is_object else ["they"])}
            if rivals.isdisjoint(map(writer.pronouns_of, others)):
                return None
        if group in earlier and not self.is_plural:
            noun = _short_noun(self.names[0], writer.fight)
            if noun and noun not in (_short_noun(other, writer.fight) for other in others):
                return f"the {noun}"
        return story_names(self.names, writer.fight, writer.memory.introduced)


def story_names(names: Names, fight: Fight, introduced: set[str]) -> str:
    """ "Ida Vale and Orc Raiders 1 and 2" at first, and "Ida and Raiders 1 and 2" after that."""
    squads: dict[str, list[str]] = {}
    for name in names:
        kind = fight.sheets[name].kind if name in fight.sheets else name
        squads.setdefault(
            kind if re.fullmatch(rf"{re.escape(kind)} \d+", name) else name, []
        ).append(name)
    texts = [_squad(kind, squad, fight, kind in introduced) for kind, squad in squads.items()]
    introduced.update(squads)
    return listed(texts)


def _squad(kind: str, squad: list[str], fight: Fight, is_known: bool) -> str:
    first, is_numbered = squad[0], squad[0] != kind
    # What follows a comma would need another to close it.
    if (is_known or ", " in kind) and first in fight.sheets:
        short = _short(first, fight)
        kinds = {sheet.kind: name for name, sheet in fight.sheets.items()}
        is_known = Counter(_short(name, fight) for name in kinds.values())[short] == 1
    else:
        short, is_known = kind, False
    if not is_numbered:
        if not is_known:
            return name_list(squad, fight)
        if noun := _short_noun(first, fight):
            return f"the {noun}"
        return first if short == fight.sheets[first].kind else short
    noun = short.title() if is_known and short != kind and head_noun(first, fight) else kind
    numbers = sorted((name.removeprefix(f"{kind} ") for name in squad), key=int)
    if len(squad) == 1:
        return f"{noun} {numbers[0]}"
    if not noun[-1].isalpha() or not LINKING_WORDS.isdisjoint(noun.split()):
        return name_list(squad, fight)
    if len(squad) < sum(sheet.kind == kind for sheet in fight.sheets.values()):
        return f"{plural(noun)} {listed(numbers)}"
    return f"the {number_word(len(squad))} {plural(short if is_known else kind)}"


def plural(noun: str) -> str:
    *rest, last = noun.split(" ")
    if not (own := entry("plurals").get(last.casefold())):
        return pluralize(noun)
    return " ".join([*rest, last[0] + own[1:]])


def _short(name: str, fight: Fight) -> str:
    """A foe's first word is a given name only before an epithet: Suit of Armor is no Suit."""
    kind = fight.sheets[name].kind
    kind = (kind if name.startswith(kind) else name).partition(", ")[0]  # it may have been renamed
    is_someone = fight.sheets[name].side == "party" or re.search(""" the | ['"“‘]""", kind)
    return _short_noun(name, fight) or (given_name(kind) if is_someone else kind)


def _short_noun(name: str, fight: Fight) -> str | None:
    """A Crawling Hand is not "the hand", which would be heard as somebody's.

    Nor is an Eater of Names "the eater".
    """
    noun = head_noun(name, fight)
    is_part = noun and noun.endswith("er") and f"{noun} of " in name.casefold()
    return fight.sheets[name].kind if is_part or noun in entry("never_alone") else noun
