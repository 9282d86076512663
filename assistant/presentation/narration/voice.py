"""How one passage refers to creatures: in full at first, then as briefly as stays clear."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from assistant.presentation.narration.phrasebook import Phrasebook, fill, fixed
from assistant.wording import name_list
from rules.model.base import Names
from rules.model.fight import Fight


class PronounForms(NamedTuple):
    they: str
    them: str
    their: str
    themselves: str


PRONOUNS = {
    "he": PronounForms("he", "him", "his", "himself"),
    "she": PronounForms("she", "her", "her", "herself"),
    "they": PronounForms("they", "them", "their", "themselves"),
    "it": PronounForms("it", "it", "its", "itself"),
}
PLAIN_KIND = re.compile(r"(?:[^\W\d]+ ){0,2}([^\W\d]+)")
LINKING_WORDS = {"of", "the", "in", "with"}


class Voice:
    """Words one passage, and remembers who has been named in it."""

    def __init__(self, book: Phrasebook, fight: Fight) -> None:
        self.book = book
        self.fight = fight
        self.named: list[frozenset[str]] = []  # every mention so far, in order
        self.subject: frozenset[str] = frozenset()  # of the latest clause that had one
        self.subject_words = ""

    def mention(self, names: Iterable[str], *, may_be_it: bool = False) -> Mention:
        return Mention(tuple(dict.fromkeys(names)), self, may_be_it)

    def clause(self, *path: str, about: Iterable[str], named: bool = False, **parts: object) -> str:
        """A whole clause, in which `about` is the target. Unless `named`, it may go unsaid."""
        target = self.mention(about)
        # A list of names makes a clumsy possessive.
        clumsy = "{target.s}" if target.is_plural else None
        phrase = self.book.pick(*path, without=clumsy, having="{target" if named else "")
        return fill(phrase, plural=target.is_plural, target=target, **parts)

    def predicate(self, *path: str, actor: Mention, again: str = "", **parts: object) -> str:
        """What follows the actor's name. `again` is added to it: " twice"."""
        # Several creatures do not throw "a stone", and nobody has "claws spread twice".
        clumsy = " a " if actor.is_plural else "}, " if again else None
        phrase = self.book.pick(*path, without=clumsy) + again
        return fill(phrase, plural=actor.is_plural, actor=actor, **parts)

    def place(self, band: int) -> str:
        bands = self.fight.setting.bands
        name = bands[band - 1].name if 1 <= band <= len(bands) else None
        if not name:
            return fixed("unnamed_place", number=band)
        has_determiner = re.match(r"(?i)(the|an?) |\S+['’]s ", name)
        return name if has_determiner else fixed("place", name=name)

    def pronouns_of(self, name: str) -> str:
        sheet = self.fight.sheets.get(name)
        return sheet.pronouns if sheet else "it"


@dataclass(frozen=True)
class Mention:
    """One or more creatures in a template. Printing it counts as having named them."""

    names: Names
    voice: Voice
    may_be_it: bool = False  # there is no blow yet for "it" to mean

    @property
    def is_plural(self) -> bool:
        return len(self.names) > 1

    @property
    def _forms(self) -> PronounForms:
        return PRONOUNS["they" if self.is_plural else self.voice.pronouns_of(self.names[0])]

    def __str__(self) -> str:
        noun = self._noun(is_subject=True)
        self.voice.subject = frozenset(self.names)
        self.voice.subject_words = noun or self._forms.they
        return self.voice.subject_words

    @property
    def object(self) -> str:
        return self._noun() or self._forms.them

    @property
    def s(self) -> str:
        noun = self._noun()
        return f"{noun}'s" if noun else self._forms.their

    @property
    def their(self) -> str:
        return self._forms.their

    @property
    def them(self) -> str:
        return self._forms.them

    @property
    def themselves(self) -> str:
        return self._forms.themselves

    def _noun(self, *, is_subject: bool = False) -> str | None:
        """What to call them, or None if a pronoun is clear."""
        group, fight = frozenset(self.names), self.voice.fight
        earlier = list(self.voice.named)
        self.voice.named.append(group)
        if group not in earlier:
            return name_list(self.names, fight)
        others = {name for one in earlier for name in one} - group
        if self._takes_pronoun(earlier, others, is_subject):
            return None
        short = None if self.is_plural else short_name(self.names[0], fight)
        if short and short not in (short_name(other, fight) for other in others):
            return short
        return name_list(self.names, fight)

    def _takes_pronoun(
        self, earlier: list[frozenset[str]], others: set[str], is_subject: bool
    ) -> bool:
        group = frozenset(self.names)
        if self.is_plural:
            return earlier[-1] == group
        carries_on = earlier[-1] == group and (not is_subject or self.voice.subject == group)
        pronouns = self.voice.pronouns_of(self.names[0])
        # "It" is kept for the blow, and a subject "they" for several.
        if pronouns in ("it", "they"):
            return (pronouns == "they" or self.may_be_it) and carries_on and not is_subject
        is_only_one = pronouns not in map(self.voice.pronouns_of, others)
        # Listeners bind a subject to whoever was named last, whatever its pronouns.
        return carries_on or (is_only_one and group in earlier[-1 if is_subject else -2 :])


def short_name(name: str, fight: Fight) -> str | None:
    """ "The raider" for Orc Raider 2. A proper name has no such form."""
    sheet = fight.sheets.get(name)
    if sheet is None or sheet.side == "party":
        return None
    plain = PLAIN_KIND.fullmatch(sheet.kind)
    is_common = sheet.kind != name or name_list([name], fight) != name
    if plain and is_common and LINKING_WORDS.isdisjoint(sheet.kind.lower().split()):
        return f"the {plain[1].lower()}"
    return None
