"""Loads the grammar from `data/cards/`. `docs/grammar.md` describes the files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

_PIECE = re.compile(r"<\w+>|[()\[\]|*]|[^\s()\[\]|*<]+")
# Brackets and stars belong to the patterns, so the card's own have stand-ins.
_STAND_INS = {"{": "(", "}": ")", "•": "*", "W": "[w]", "B": "[b]", "÷": "/"}


@dataclass(frozen=True, slots=True)
class Slot:
    """`<value2>` is the rule `value`, under another name."""

    rule: str
    name: str


@dataclass(frozen=True, slots=True)
class Group:
    options: tuple["Pattern", ...]
    optional: bool = False
    repeated: bool = False


Pattern = tuple[frozenset[str] | Slot | Group, ...]


@dataclass(eq=False, slots=True)
class Wording:
    """One line of a rule: a pattern, and the template of what it means."""

    rule: str
    pattern: Pattern
    meaning: str
    slots: dict[str, bool]  # whether each can be filled more than once
    needs: tuple[frozenset[str], ...] = ()  # a sentence must have a word of each of these
    first: frozenset[str] = frozenset()  # what it can start with; "" if it can be empty
    second: frozenset[str] | None = None  # what must follow, if it starts with one plain word


@dataclass
class Grammar:
    rules: dict[str, list[Wording]] = field(default_factory=dict)
    synonyms: dict[str, frozenset[str]] = field(default_factory=dict)
    phrases: dict[str, list[tuple[list[str], str]]] = field(default_factory=dict)  # by first word
    words: frozenset[str] = frozenset()
    _firsts: dict[str, frozenset[str]] = field(default_factory=dict)
    _starting: dict[tuple[str, frozenset[str]], list[Wording]] = field(default_factory=dict)

    def starting(self, rule: str, forms: frozenset[str]) -> list[Wording]:
        """The wordings of a rule that could start at a word."""
        found = self._starting.get((rule, forms))
        if found is None:
            self._first_of_rule(rule)
            found = self._starting[rule, forms] = [
                one for one in self.rules[rule] if "" in one.first or one.first & forms
            ]
            for one in (one for one in found if one.second is None):
                is_plain = one.pattern and type(one.pattern[0]) is frozenset
                second = self._first(one.pattern[1:]) if is_plain else frozenset({""})
                one.second = frozenset() if "" in second else second
        return found

    def _first_of_rule(self, rule: str) -> frozenset[str]:
        if rule.isupper():
            return frozenset({rule})
        if rule not in self._firsts:
            for wording in self.rules[rule]:
                wording.first = self._first(wording.pattern)
                wording.needs = tuple(filter(None, map(_needed, wording.pattern)))
            self._firsts[rule] = frozenset().union(*(one.first for one in self.rules[rule]))
        return self._firsts[rule]

    def _first(self, pattern: Pattern) -> frozenset[str]:
        found: frozenset[str] = frozenset()
        for piece in pattern:
            if isinstance(piece, Group):
                first = frozenset().union(*map(self._first, piece.options))
                first |= {""} if piece.optional else set()
            else:
                first = self._first_of_rule(piece.rule) if isinstance(piece, Slot) else piece
            found |= first - {""}
            if "" not in first:
                return found
        return found | {""}


@cache
def grammar() -> Grammar:
    loaded = Grammar()
    words: set[str] = set()
    synonyms: dict[str, set[str]] = defaultdict(set)
    rule = ""
    for line in _lines():
        if not line.startswith(" "):
            rule, sign, line = re.split(r"( =| ~|:)", line, maxsplit=1)
            for synonym in line.split() if sign == " =" else ():
                synonyms[synonym].add(rule)
            for first, *rest in map(str.split, line.split(",")) if sign == " ~" else ():
                loaded.phrases.setdefault(first, []).append((rest, rule))
            if sign != ":" or not line:
                continue
        text, _, meaning = line.partition("=>")
        (pattern,) = _options(iter(_PIECE.findall(f"( {text} )")), words)
        slots: dict[str, bool] = {}
        for name, repeated in _slots(pattern, False):
            slots[name] = slots.get(name, False) or repeated
        (whole,) = pattern
        if isinstance(whole, Group) and len(whole.options) == 1:
            pattern = whole.options[0]
        loaded.rules.setdefault(rule, []).append(Wording(rule, pattern, meaning.strip(), slots))
    loaded.words = frozenset(words)
    loaded.synonyms = {word: frozenset(forms) for word, forms in synonyms.items()}
    return loaded


@cache
def class_powers() -> dict[str, str]:
    """The powers of classes and races that other cards name, by their names in lower case."""
    text = files("mapless_data").joinpath("cards", "class_powers.txt").read_text("utf-8")
    return {name.casefold(): name for name in text.splitlines()}


def _lines() -> Iterator[str]:
    """A line that is indented by four spaces or more continues the one before."""
    folder = files("mapless_data").joinpath("cards")
    for file in sorted((one for one in folder.iterdir() if one.name.endswith(".grammar")), key=str):
        text = re.sub(r"(?m)^ *#.*\n", "", file.read_text("utf-8"))
        yield from filter(str.strip, re.sub(r"\n {4,}", " ", text).splitlines())


def _options(pieces: Iterator[str], words: set[str]) -> tuple[Pattern, ...]:
    options: list[list[frozenset[str] | Slot | Group]] = [[]]
    for piece in pieces:
        if piece in ")]":
            break
        if piece == "|":
            options.append([])
        elif piece in "([":
            options[-1].append(Group(_options(pieces, words), optional=piece == "["))
        elif piece == "*":
            options[-1].append(Group(((options[-1].pop(),),), optional=True, repeated=True))
        elif piece.startswith("<"):
            options[-1].append(Slot(piece[1:-1].rstrip("0123456789"), piece[1:-1]))
        else:
            forms = frozenset(_STAND_INS.get(word, word) for word in piece.split("/"))
            words |= forms
            options[-1].append(forms)
    return tuple(map(tuple, options))


def _slots(pattern: Pattern, repeated: bool) -> Iterator[tuple[str, bool]]:
    for piece in pattern:
        if isinstance(piece, Slot):
            yield piece.name, repeated
        elif isinstance(piece, Group):
            for option in piece.options:
                yield from _slots(option, repeated or piece.repeated)


def _needed(piece: frozenset[str] | Slot | Group) -> frozenset[str]:
    """Words of which any match of the piece has one; or none, if that is not plain to see."""
    if isinstance(piece, Group):
        each = [next(filter(None, map(_needed, reversed(one))), None) for one in piece.options]
        return (
            frozenset()
            if piece.optional or None in each
            else frozenset().union(*filter(None, each))
        )
    if isinstance(piece, Slot):
        return frozenset({piece.rule} if piece.rule.isupper() else ())
    return piece
