"""What each of a creature's powers can be called, besides its name."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from intents.language.english import is_common, stem, uninflect, word_list
from intents.language.files import language_file
from intents.language.vocabulary import vocabulary
from intents.parsing.roster import name_words
from intents.parsing.tokens import plain_words
from intents.scene import Referee
from rules.model.card import Card
from rules.model.sheet import Power, Sheet

_DESCRIBING_TAGS = (
    "TYPE",
    "SHOVE",
    "HEAL",
    "TEMP",
    "CONDITION",
    "BREATH",
    "POTION",
    "STANCE",
    "ONGOING",
)
_TRIGGERED = ("immediate interrupt", "immediate reaction", "opportunity")
_NATURAL = ("teeth", "claw", "tail", "horn", "tentacle")
_SHORTEST_ROOT = 5  # letters that "inspire" and "inspiration" must share
_KEPT = 512  # sets of powers


@dataclass(frozen=True, eq=False)
class Profile:
    """`features` are the keys of the phrases that describe it: "USAGE:daily", "TYPE:fire"."""

    power: Power
    card: Card
    stems: frozenset[str]
    initials: frozenset[str]
    weapon_words: frozenset[str]
    features: frozenset[str]
    synonyms: frozenset[str]  # of the words of its name

    @property
    def name(self) -> str:
        return self.power.name

    @property
    def shapes(self) -> set[str]:
        return {reach.shape for reach in (self.card.reach, self.card.other_reach) if reach}

    @property
    def personal(self) -> bool:
        return self.card.reach.shape == "personal" and not self.power.needs_card

    @property
    def triggered(self) -> bool:
        return self.power.action in _TRIGGERED or bool(self.card.triggers or self.power.trigger)

    @property
    def lasting(self) -> bool:
        return "LASTING" in self.features

    @property
    def helpful(self) -> bool:
        if self.card.targeting.side == "ally":
            return True
        strikes = self.power.attack or self.power.hit or self.power.basic
        return not strikes and "AIDS" in self.features and "BASIC:granted" not in self.features

    @property
    def hostile(self) -> bool:
        if self.helpful or self.personal:
            return False
        attacks = self.card.attack or self.power.attack or self.power.basic or self.power.hit
        return bool(
            attacks or self.card.targeting.side == "enemy" or "BASIC:granted" in self.features
        )

    @property
    def is_attack(self) -> bool:
        """Whether "I attack" could be another way to say it."""
        plausible = self.power.action == "standard" and not self.helpful and not self.personal
        return bool(self.power.attack or self.power.basic or plausible)

    def answers_to(self, word: str) -> bool:
        """Whether the word is one of its name's, or has the same root."""
        root = stem(word)
        if root in self.stems:
            return True
        if len(root) > 3 and any(
            own.endswith(root) and is_common(own.removesuffix(root)) and len(own) > len(root) + 3
            for own in self.stems
        ):
            return True  # the fork of a pitchfork
        return len(root) >= _SHORTEST_ROOT and any(
            len(own) >= _SHORTEST_ROOT and (own.startswith(root) or root.startswith(own))
            for own in self.stems
        )


_repertoires: dict[int, tuple[object, tuple[Profile, ...]]] = {}


def repertoire(sheet: Sheet, referee: Referee) -> tuple[Profile, ...]:
    """Kept by identity, with the powers held so that their id stays theirs: hashing is slow."""
    if (kept := _repertoires.get(id(sheet.powers))) is None:
        if len(_repertoires) >= _KEPT:
            _repertoires.clear()
        profiles = tuple(_profile(power, referee.card(power)) for power in sheet.powers)
        kept = _repertoires[id(sheet.powers)] = sheet.powers, profiles
    return kept[1]


@lru_cache(maxsize=2048)
def _profile(power: Power, card: Card) -> Profile:
    small, common = word_list("small words"), word_list("common power words")
    spellings = [name_words(spelling) for spelling in (power.name, *power.aliases)]
    words = [word for spelling in spellings for word in spelling]
    initials = {
        "".join(word[0] for word in spelling if word not in skipped)
        for spelling in spellings
        for skipped in ({"'s"}, small)
    }
    # A monster's Filthy Bite is its teeth, whether or not it is its basic attack.
    is_natural = (
        not power.weapon and vocabulary().tags(words[-1]).get("WEAPON") in _NATURAL
        if words
        else False
    )
    is_named_for_it = is_natural or (power.basic and set(power.keywords) <= {"weapon"})
    weapon = name_words(power.weapon or "") + (name_words(power.name) if is_named_for_it else ())
    return Profile(
        power,
        card,
        stems=frozenset(stem(word) for word in words if word not in small | common),
        initials=frozenset(letters for letters in initials if len(letters) > 1),
        weapon_words=frozenset(map(stem, weapon)),
        features=frozenset([*_form(power, card), *_effects(power), *_families(weapon)]),
        synonyms=frozenset(
            synonym
            for group in map(str.split, language_file("synonyms")["powers"])
            if not set(map(stem, group)).isdisjoint(map(stem, words))
            for synonym in group
        ),
    )


def _form(power: Power, card: Card) -> Iterator[str]:
    yield f"USAGE:{power.usage}"
    if power.action in _TRIGGERED:
        yield "LABEL:immediate"
    for reach in filter(None, (card.reach, card.other_reach)):
        yield f"SHAPE:{reach.shape.replace(' ', '_')}"
        if reach.shape.endswith("burst"):
            yield "SHAPE:burst"
    if card.is_area:
        yield "SHAPE:area"
    if card.attack:
        yield f"DEFENSE:{card.attack.defense}"
        yield f"TIMES:{card.attack.count}"


def _effects(power: Power) -> Iterator[str]:
    """The describing phrases that its card uses."""
    lines = (power.name, *power.keywords, power.hit, power.effect)
    words = plain_words(" ".join(filter(None, lines)))
    known = vocabulary()
    forms = [(word, uninflect(word, known.words)[0]) for word in words]
    for index, (_, lemma) in enumerate(forms):
        tags = known.longest(forms, index)[1]
        for tag in _DESCRIBING_TAGS:
            if tag in tags:
                yield f"{tag}:{tags[tag].replace(' ', '_')}" if tags[tag] else tag
        if tags.get("MOVE") in ("teleport", "shift", "fly"):
            yield f"MOVE:{tags['MOVE']}"
        if "BASIC" in tags and not power.basic:
            yield "BASIC:granted"
        if "HEAL" in tags or "TEMP" in tags or "POTION" in tags or lemma == "ally":
            yield "AIDS"
        if lemma == "reroll" or words[index : index + 2] == ["saving", "throw"]:
            yield "REROLL" if lemma == "reroll" else "DEED:save"
        if "DEFENSE" in tags and "bonus" in words[max(index - 3, 0) : index]:
            yield from (f"DEFENSE:{tags['DEFENSE']}", "BOOST")
        if lemma in ("zone", "sustain", "conjuration", "conjure", "stance"):
            yield "LASTING"
        if lemma in ("another", "other", "different", "secondary", "second") or (
            lemma == "enemy" and index and "adjacent" in words[index : index + 2]
        ):
            yield "SECOND"
    if power.sustain:
        yield "LASTING"


def _families(weapon: tuple[str, ...]) -> Iterator[str]:
    """A bloodaxe is an axe, though no list has it."""
    known = vocabulary()
    for word in weapon:
        base = uninflect(word, known.words)[0]
        endings = (word, *(base[cut:] for cut in range(len(base) - 2)))
        if family := next(filter(None, (known.tags(end).get("WEAPON") for end in endings)), None):
            yield f"WEAPON:{family}"
