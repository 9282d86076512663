"""Splits card text into words, and finds the numbers and names among them."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from rules.model.sheet import Sheet
from rules.notation.dice import MOST_BONUS, read_dice
from rules.notation.grammar import grammar

SHORTEST_SLIP = 5  # letters; a shorter word is never taken for a misspelling
LONGEST_NAME = 6  # words
FIGHT_WORD = "fight-word"  # in the lexicon: one that can bear on a fight
PEACE_WORD = "peace-word"  # in the lexicon: one that belongs to life outside a fight
BYSTANDER = "bystander"  # in the lexicon: what is never the owner of a card
FILLER = "filler"  # in the lexicon: what changes no rule, wherever it stands
FUNCTION_WORD = "function-word"  # in the lexicon: one that no name or ornament has in it

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("−–‑‐‒", "-") | dict.fromkeys("’‘`ʼ", "'") | dict.fromkeys("\u200b\u00ad\ufeff")
)
_WORD = re.compile(
    r"[0-9]*d[0-9]+|[0-9]+|\[[wb]\]|can(?='t|not)|[a-z]+(?=n't)|n?'t\b|'(?:s|re|ve)\b"
    r"|[^\W\d_]+(?:(?:-|'(?!(?:s|re|ve)\b))[^\W\d_]+)*|\S",
    re.I,
)
_MELEE = re.compile(r"(?:melee|reach) ?(\d)?", re.I)
_COUNTED_ATTACK = re.compile(
    r"\b(?:an?|one|two|three|four|five|both) ((?:[\w'-]+ ){1,3}?)attacks?\b"
)
_NO_NICKNAME = frozenset({"basic", "melee", "ranged", "charge", "weapon", "secondary", "single"})
_NOT_PLURAL = frozenset({"its", "as", "is", "has", "his", "yours", "'s"})
_BEFORE_A_BREAK = frozenset({",", "and", "(", "until", "if", "while"})


def tidy(text: str) -> str:
    """The same words, without typographic dashes, quotes, ligatures and spaces."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY)).split())


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(tidy(text).casefold()))


@dataclass(frozen=True)
class Owner:
    """What a card may call its owner, and the powers, auras and traits that it may name."""

    name: frozenset[str] = frozenset()  # its words
    powers: tuple[str, ...] = ()
    auras: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()
    shapes: str = ""  # the words of its power to change shape, in lower case
    attacks: tuple[str, ...] = ()  # those of its powers that a card may call by part of the name
    reach: int = 0  # of its melee basic attacks, if they agree
    made: frozenset[str] = frozenset()  # the words for what this card has conjured or summoned

    @classmethod
    def of(cls, sheet: Sheet | None) -> "Owner":
        if sheet is None:
            return cls()
        name = frozenset(words_of(" ".join((sheet.kind, *sheet.aliases, *sheet.keywords))))
        named = (sheet.powers, sheet.auras, sheet.traits)
        powers, auras, traits = (tuple([one.name for one in group]) for group in named)
        shapes = (one.effect or "" for one in sheet.powers if "polymorph" in one.keywords)
        attacks = [one for one in sheet.powers if one.attack and not one.trigger]
        melee = (_MELEE.fullmatch(one.range or "melee") for one in attacks if one.basic)
        reaches = {int(found[1] or 1) for found in melee if found}
        return cls(
            name,
            powers,
            auras,
            traits,
            next((one.casefold() for one in shapes if "to appear as" in one), ""),
            tuple([one.name for one in attacks]),
            reaches.pop() if len(reaches) == 1 else 0,
        )


@dataclass(slots=True)
class Word:
    """`forms` are the words of the grammar that it fits, and the terminals that start at it."""

    text: str
    start: int
    end: int
    forms: frozenset[str]
    spans: dict[str, list[tuple[int, object]]] = field(default_factory=dict)  # end and value
    phrases: tuple[tuple[int, str], ...] = ()  # that start here: the end, and the word meant

    def begins(self, terminal: str, end: int, value: object) -> None:
        self.spans.setdefault(terminal, []).append((end, value))
        self.forms |= {terminal}


def split(text: str, owner: Owner) -> list[Word]:
    words = [
        Word(said := found[0].casefold(), *found.span(), _known_forms(said))
        for found in _WORD.finditer(text)
    ]
    plain = tuple(word.text for word in words)
    is_unknown = [not word.forms for word in words]
    strange = (word.text for word in words if not word.forms and len(word.text) > 3)
    name = owner.name.union(word for word in strange if _is_part_of(word, owner.name))
    for at, word in enumerate(words):
        for rest, meant in grammar().phrases.get(word.text, ()):
            if list(plain[at + 1 : (end := at + 1 + len(rest))]) == rest:
                word.phrases += ((end, meant),)
        if word.text.isascii() and word.text.isdigit():
            if len(word.text) < 6 and int(word.text) <= MOST_BONUS:
                word.begins("NUMBER", at + 1, int(word.text))
        elif word.text[-1].isdigit():
            if dice := read_dice(word.text):
                word.begins("DICE", at + 1, dice)
        elif word.text[0].isalpha():
            word.begins("WORD", at + 1, word.text)
            if FUNCTION_WORD not in grammar().synonyms.get(word.text, ()):
                word.begins("CONTENT", at + 1, word.text)
            if FIGHT_WORD not in _forms(word.text):
                word.begins("CALM", at + 1, word.text)
            for end in _title(text, words, at) if at and text[word.start].isupper() else ():
                word.begins("NAME", end, None)
            if is_unknown[at]:
                word.begins("STRANGE", at + 1, word.text)
            for terminal, called in (("SELF", name), ("MADE", owner.made)):
                for end in _shortened(plain, at, called):
                    word.begins(terminal, end, None)
            for end, kin in _kin(plain, at, owner.name):
                word.begins("KIN", end, kin)
    for terminal, names in (
        ("POWER", owner.powers),
        ("AURA", owner.auras),
        ("TRAIT", owner.traits),
    ):
        for at, end, whole in _named(text.casefold(), plain, names):
            words[at].begins(terminal, end, whole)
    for start, count, whole in nicknamed(text.casefold(), owner.attacks):
        for at, word in enumerate(words):
            if word.start == start and "POWER" not in word.spans:
                word.begins("POWER", at + count, whole)
    return words


def nicknamed(text: str, attacks: tuple[str, ...]) -> Iterator[tuple[int, int, str]]:
    """ "Two claw attacks" are with Silver Claw, if no other attack has that word in its name."""
    for found in _COUNTED_ATTACK.finditer(text) if attacks else ():
        said = words_of(found[1])
        stems = {word.removesuffix("s") for word in said}
        fitting = [
            name for name in attacks if stems <= {word.removesuffix("s") for word in words_of(name)}
        ]
        if len(fitting) == 1 and _NO_NICKNAME.isdisjoint(said):
            yield found.start(1), len(said), fitting[0]


def allow_holes(text: str, words: list[Word]) -> None:
    """Unread words may run from anywhere to the next break in the sentence, or to a later one."""
    _allow_fillers(words)
    ends = [at for at, word in enumerate(words) if word.text in _BEFORE_A_BREAK] + [len(words)]
    for at, word in enumerate(words):
        for end in ends:
            if end > at and word.text != "," and words[end - 1].text != ",":
                word.begins("UNREAD", end, text[word.start : words[end - 1].end])


def _allow_fillers(words: list[Word]) -> None:
    """A word such as "also" may stand before any other, which is then read through it."""
    for word in reversed(words):
        for end in [end for end, meant in word.phrases if meant == FILLER and end < len(words)]:
            after = words[end]
            plain = (form for form in after.forms if not form.isupper())
            word.phrases += (*((end + 1, form) for form in plain), *after.phrases)
            for terminal, spans in after.spans.items():
                for span in spans:
                    word.begins(terminal, *span)


@lru_cache(8192)
def _known_forms(word: str) -> frozenset[str]:
    return _forms(word) & grammar().words


@lru_cache(8192)
def _forms(word: str) -> frozenset[str]:
    forms = {word}
    if word.endswith("s") and word not in _NOT_PLURAL:
        forms |= {word[:-1], word.removesuffix("es"), re.sub("ies$", "y", word)}
    if len(word) > SHORTEST_SLIP and not any(one in grammar().synonyms for one in forms):
        forms |= set() if forms & grammar().words else _meant(word)
    return frozenset(forms).union(*(grammar().synonyms.get(form, ()) for form in forms))


def _meant(word: str) -> set[str]:
    """The game's word, if this is that with two letters swapped or an inner letter left out."""
    return {
        known
        for known, _, _ in process.extract(word, _long_words(), scorer=OSA.distance, score_cutoff=1)
        if (known[0], known[-1]) == (word[0], word[-1])
        and (len(known) > len(word) or sorted(known) == sorted(word))
    }


@cache
def _long_words() -> list[str]:
    return sorted(word for word in grammar().words if len(word) > SHORTEST_SLIP)


def _shortened(words: tuple[str, ...], at: int, name: frozenset[str]) -> Iterator[int]:
    """A stat block calls the Bog Troll Chief by any of those words."""
    joints = ("of", "the", "'s", ",", "-", "(", "and")
    if words[at] not in name or words[at] in (*joints, "creature", "target", "enemy"):
        return
    for end in range(at, min(at + LONGEST_NAME, len(words))):
        if words[end] not in name:
            return
        if words[end] not in joints:
            yield end + 1


def _kin(
    words: tuple[str, ...], at: int, name: frozenset[str]
) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Others of the owner's kind, by words of its name: "bog trolls"."""
    found: tuple[str, ...] = ()
    for end, word in enumerate(words[at : at + LONGEST_NAME] if name else (), at + 1):
        forms = {word, word.removesuffix("s"), word.removesuffix("es")} & name
        if not forms or not word.isalpha() or FUNCTION_WORD in grammar().synonyms.get(word, ()):
            return
        yield end, (found := (*found, max(forms)))


def _named(
    text: str, words: tuple[str, ...], names: tuple[str, ...]
) -> Iterator[tuple[int, int, str]]:
    for name in names:
        if name[:3].casefold() not in text:
            continue
        wanted = words_of(name.partition(" (")[0])
        if not wanted:
            continue
        last = wanted[-1]
        for at in range(len(words) - len(wanted) + 1):
            end = at + len(wanted)
            if words[at : end - 1] == wanted[:-1] and words[end - 1] in (
                last,
                f"{last}s",
                last.removesuffix("s"),
            ):
                yield at, end, name


def _is_part_of(word: str, name: frozenset[str]) -> bool:
    """ "The vine" for a Bloodthornvine, or the name with one letter wrong."""
    return any(
        part.endswith(word) or (len(part) > 5 and OSA.distance(word, part, score_cutoff=1) <= 1)
        for part in name
    )


def _title(text: str, words: list[Word], at: int) -> Iterator[int]:
    """Words with capitals, such as "Form of the Oak"."""
    for end, word in enumerate(words[at : at + 2 * LONGEST_NAME], at + 1):
        if text[word.start].isupper():
            yield end
        elif word.text not in ("of", "the", "'s", "and", "in", "from", "to", "a", "before"):
            return
