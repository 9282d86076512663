"""Turns card text into the words of the grammar."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from rules.model.sheet import Sheet
from rules.model.terms import DAMAGE_TYPES
from rules.notation.phrases import require
from rules.notation.vocabulary import BYSTANDERS, NUMBERS, TABLES, Table

LONGEST_NAME = 4  # words, for a name that is not known to be the owner's

_TYPOGRAPHY = str.maketrans(
    dict.fromkeys("−–‑‐‒", "-") | dict.fromkeys("’‘`ʼ", "'") | dict.fromkeys("\u200b\u00ad\ufeff")
)
DICE = r"[0-9]*d[0-9]+(?:\s*(?:\+\s*-|[+-])\s*(?:[0-9]*d)?[0-9]+)*"
_NO_NAME = "|".join(
    ["while|if|when\\w*|each|any|all|one|ally|allies|enem\\w+|creatures?|targets?|not", *BYSTANDERS]
)
# The owner, for set phrases that do not go through the grammar.
SELF = rf"(?:this creature|(?:(?!(?:{_NO_NAME})\b)[\w'-]+\b ?){{1,5}}?(?<! ))"
_WORD = re.compile(
    rf"{DICE}|[+-] ?[0-9]+|[0-9]+|'s\b|[^\W\d_]+(?:(?:-|'(?!s\b))[^\W\d_]+)*|[^\s()]", re.I
)
_LONGEST_WORDING = max(len(wording) for table in TABLES for wording in table)
_LISTED = {"STATE": ("or",), "TYPE": ("and", "or"), "SHAPE": ("and", "or")}


def tidy(text: str) -> str:
    """The same words, without typographic dashes, quotes, ligatures and spaces."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_TYPOGRAPHY)).split())


@dataclass(frozen=True)
class Owner:
    """What a card may call its owner, and the powers that it may name."""

    names: tuple[str, ...]
    powers: tuple[str, ...]

    @classmethod
    def of(cls, sheet: Sheet | None) -> "Owner | None":
        if sheet is None:
            return None
        return cls((sheet.kind, *sheet.aliases), tuple([power.name for power in sheet.powers]))


class Reader:
    """Splits text into words, knowing those of the grammar and the vocabulary."""

    def __init__(self, literals: frozenset[str]) -> None:
        wordings = {word for table in TABLES for wording in table for word in wording}
        self._known = literals | wordings | NUMBERS.keys() | {",", "both"}

    def words(self, text: str, owner: Owner | None) -> list[str]:
        written = _WORD.findall(text)
        words = list(self._name(written, [self._stem(word) for word in written], owner))
        for table in TABLES:
            words = list(_fold(words, table))
        return _instead_last(_each_last(_join_lists(words)))

    def _stem(self, written: str) -> str:
        word = written.casefold()
        if word not in self._known:
            for ending in ("s", "es"):
                if word.removesuffix(ending) in self._known:
                    return word.removesuffix(ending)
        return NUMBERS.get(word, word)

    def _is_strange(self, word: str) -> bool:
        return word not in self._known and word[0].isalpha() and not re.fullmatch(DICE, word)

    def _name(self, written: list[str], words: list[str], owner: Owner | None) -> Iterator[str]:
        """Replaces the owner's name with "you", and a power's with a terminal."""
        own = {self._stem(w) for name in owner.names for w in _split(name)} if owner else set()
        wielding = False
        at = 0
        while at < len(words):
            if owner and (found := _power_at(written, at, owner.powers)):
                power, end = found
                leads = {"with", "using"} & set(words[max(at - 2, 0) : at])
                with_it = leads and (words[at] not in self._known or end - at > 1)
                if words[at - 1 : at] == ["both"] and not wielding:
                    yield "attack"  # "both claws" and "both claw attacks" are both attacks
                    at = end + (words[end : end + 1] == ["attack"])
                    continue
                if wielding or with_it or words[end : end + 1] in (["recharge"], ["power"]):
                    yield f"POWER:{power}"
                    at = end + (words[end : end + 1] == ["power"])
                    continue
            end = self._end_of_name(words, at, own)
            if end == at:
                wielding = words[at] in ("use", "make", "recharge") or (
                    wielding and words[at] != "against"
                )
                if not (
                    words[at] in ("its", "his", "her") and (wielding or words[at - 1] == "with")
                ):
                    yield words[at]
                at += 1
                continue
            if not owner and (wielding or words[end : end + 1] in (["recharge"], ["power"])):
                yield "POWER:" + " ".join(written[at:end]).casefold()
                end += words[end : end + 1] == ["power"]
            else:
                require(own.issuperset(words[at:end]) or _may_be_owner(written, at, end, owner))
                yield "you"
            at = end

    def _end_of_name(self, words: list[str], at: int, own: set[str]) -> int:
        def belongs(word: str) -> bool:
            return self._is_strange(word) or word in DAMAGE_TYPES or word in own

        if words[at] in ("the", "of", ",", "'s", "and"):
            return at
        end = at
        while end < len(words) and belongs(words[end]) and words[end] not in (",", "'s", "and"):
            end += 1
        while end > at and words[end - 1] in ("the", "of"):
            end -= 1
        return end if any(map(self._is_strange, words[at:end])) else at


def _split(name: str) -> list[str]:
    return _WORD.findall(tidy(name))


def _power_at(written: list[str], at: int, powers: tuple[str, ...]) -> tuple[str, int] | None:
    """The longest power name that starts here. "Claw" and "claws" are one name."""

    def singular(words: list[str]) -> list[str]:
        return [word.casefold().removesuffix("s") for word in words]

    first = written[at].casefold().removesuffix("s")[:1]
    found = [
        (at + len(name), power)
        for power in powers
        if power.casefold().startswith(first)
        and not power.casefold().endswith("basic attack")
        and (name := _split(power))
        and singular(written[at : at + len(name)]) == singular(name)
    ]
    return max(found)[::-1] if found else None


def _may_be_owner(written: list[str], at: int, end: int, owner: Owner | None) -> bool:
    """Szartharrax's card says "the dragon". "Adjacent to the statue" is something else."""
    name = {word.casefold().removesuffix("s") for word in written[at:end]}
    before = [word.casefold() for word in written[max(0, at - 2) : at]]
    if end - at > LONGEST_NAME or name & BYSTANDERS:
        return False
    if before[-1:] != ["the"]:
        return owner is None and written[at][0].isupper() and not written[end - 1].endswith("ly")
    return owner is None or before[0] not in ("to", "of") or written[end : end + 1] == ["'s"]


def _fold(words: list[str], table: Table) -> Iterator[str]:
    at = 0
    while at < len(words):
        for end in range(min(len(words), at + _LONGEST_WORDING), at, -1):
            if (folded := table.get(tuple(words[at:end]))) is not None:
                yield from folded
                at = end
                break
        else:
            yield words[at]
            at += 1


def _each_last(words: list[str]) -> list[str]:
    """ "Each dazed enemy" is turned round, since it starts as "each dazing effect" does."""
    for at in range(len(words) - 2):
        if words[at] == "each" and words[at + 1].startswith("STATE:") and words[at + 2] != "effect":
            words[at], words[at + 1] = words[at + 1], "each"
    return words


def _instead_last(words: list[str]) -> list[str]:
    if "instead" not in words[:-1] or words[words.index("instead") + 1] == "of":
        return words
    return [*(word for word in words if word != "instead"), "instead"]


def _join_lists(words: list[str]) -> list[str]:
    """ "Dazed, slowed or prone" is one terminal, valued dazed|slowed|prone; "and" gives &."""
    joined: list[str] = []
    for word in words:
        kind, _, value = word.partition(":")
        if len(joined) > 1 and joined[-1] in _LISTED.get(kind, ()):
            mark = "|" if joined[-1] == "or" else "&"
            while len(joined) > 1 and joined[-2].startswith(f"{kind}:"):
                value = joined[-2].partition(":")[2] + mark + value
                del joined[-2:]
                word = f"{kind}:{value}"
                if joined[-1:] != [","]:
                    break
        joined.append(word)
    return joined
