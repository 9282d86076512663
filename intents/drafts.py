"""The grammar of what the model writes. A draft grows a token at a time, and is always well formed.

A token is a symbol, an entity or a word of the line. Their scores lie in one row, in that order.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from intents.lexicon import Floats
from intents.mentions import Mentions
from intents.steps import FILTERS, GROUPS, KEYS, QUANTITIES, VERBS, Pick, Step, Value

END, ME, ONE, THROUGH = "<end>", "<me>", "<one>", "<through>"
# These words are both: "ac" is a flag of `mod`, and "ac=" a number of `add`.
_BOTH = ("hp", "ac", "fortitude", "reflex", "will", "speed", "resist", "vulnerable")
_NUMBERED_BY = ("add", "change")


def _part(verb: str, word: str) -> str:
    is_key = word in KEYS and (word not in _BOTH or verb in _NUMBERED_BY)
    return f"{word}=" if is_key else word


_PARTS = {verb: {"actor=", *(_part(verb, word) for word in takes)} for verb, takes in VERBS.items()}
_OPENERS = (END, *(f"{verb}!" for verb in VERBS))
_GROUPS = tuple(f"<{group}>" for group in GROUPS)
_QUANTITIES = tuple(f"<{quantity}>" for quantity in QUANTITIES)
_FILTERS = tuple(f".{name}" for name in FILTERS)
SYMBOLS = (
    *_OPENERS, ME, ONE, THROUGH, *_GROUPS, *_QUANTITIES, *_FILTERS,
    *sorted(set().union(*_PARTS.values())),
)  # fmt: skip
SYMBOL_AT = {symbol: at for at, symbol in enumerate(SYMBOLS)}
MOST_TOKENS = 72
TIES = 5

Wants = Literal[
    "part", "creatures", "power", "band", "number", "dice", "words", "last word",
    "member", "more members", "last member", "quantity", "filter",
]  # fmt: skip


class Token(NamedTuple):
    sort: Literal["symbol", "entity", "word"]
    at: int


@cache
def _symbols(verb: str, wants: Wants, in_filter: bool) -> NDArray[np.bool_]:
    free = (*_OPENERS, *_PARTS.get(verb, ()))
    allowed: dict[Wants, tuple[str, ...]] = {
        "part": free,
        "filter": (*free, *_FILTERS),
        "more members": (*free, THROUGH),
        "creatures": (ME,) if in_filter else (ME, *_GROUPS),
        "member": _QUANTITIES,
        "quantity": _QUANTITIES[:2],
        "number": (ONE,),
    }
    mask = np.zeros(len(SYMBOLS), bool)
    mask[[SYMBOL_AT[symbol] for symbol in allowed.get(wants, ())]] = True
    return mask


class Choices:
    """What each sort of gap may be filled with, in one line."""

    def __init__(self, mentions: Mentions) -> None:
        self.mentions = mentions
        sorts = np.array([entity.sort for entity in mentions.entities], str)
        self.entities = {sort: sorts == sort for sort in ("creatures", "power", "band", "")}
        self.numbers = np.array(
            [-1, *(-1 if w.number is None else w.number for w in mentions.words), -1]
        )
        self.dice = np.array([False, *(word.is_dice for word in mentions.words), False])
        self.places = np.arange(len(self.dice))
        self.is_party = np.array(["party" in entity.traits for entity in mentions.entities])


@dataclass(frozen=True)
class StepsDraft:
    steps: tuple[Step, ...] = ()
    wants: Wants = "part"
    key: str = ""  # or the filter, with its dot
    held: int = 0  # the kind whose members are wanted, or the first word of some
    doer: int | None = None
    in_step: frozenset[int] = frozenset()  # the entities that it has pointed at
    in_line: frozenset[int] = frozenset()
    words: frozenset[int] = frozenset()
    is_whole: bool = False

    def allowed(self, choices: Choices) -> tuple[NDArray[np.bool_], ...]:
        """Which symbols, entities and words may come next."""
        verb = self.steps[-1].verb if self.steps else ""
        words = choices.places < 0
        if self.wants == "number":
            words = choices.numbers >= 0
        elif self.wants == "dice":
            words = choices.dice
        elif self.wants in ("words", "last word"):
            first = self.held if self.wants == "last word" else 1
            words = (choices.places >= first) & (choices.places < len(words) - 1)
        elif "member" in self.wants:
            members = choices.mentions.entities[self.held].members
            words = np.array([number in members for number in choices.numbers.tolist()])
        entities = choices.entities.get(self.wants, choices.entities[""])
        return _symbols(verb, self.wants, self.key[:1] == "."), entities, words

    def ties(self, choices: Choices) -> Floats:
        """What each entity is to the doer of this step, and whether it has been pointed at."""
        ties = np.zeros((len(choices.is_party), TIES), np.float32)
        doer = choices.mentions.actor if self.doer is None else self.doer
        if doer is not None:
            ties[:, 0] = choices.mentions.owns[doer]
            ties[:, 1] = choices.entities["creatures"] & (
                choices.is_party == choices.is_party[doer]
            )
            ties[doer, 2] = 1
        ties[list(self.in_step), 3] = 1
        ties[list(self.in_line), 4] = 1
        return ties

    def used(self, choices: Choices) -> Floats:
        used = np.zeros(len(choices.places), np.float32)
        used[list(self.words)] = 1
        return used

    def then(self, token: Token, mentions: Mentions) -> "StepsDraft":
        if token.sort == "symbol":
            return self._symbol(SYMBOLS[token.at], mentions)
        if token.sort == "entity":
            return self._entity(token.at, mentions)
        first = self.held if self.wants == "last word" else token.at
        words = self.words.union(range(first, token.at + 1))
        return replace(self, words=words)._word(token.at, mentions)

    def _symbol(self, symbol: str, mentions: Mentions) -> "StepsDraft":
        if symbol == END:
            return replace(self, is_whole=True)
        if symbol.endswith("!"):
            steps = (*self.steps, Step(symbol[:-1]))
            return StepsDraft(steps, in_line=self.in_line | self.in_step, words=self.words)
        if symbol.endswith("="):
            return replace(self, key=symbol[:-1], wants=KEYS[symbol[:-1]])
        if symbol in _FILTERS:
            holds = FILTERS[symbol[1:]]
            draft = replace(self, key=symbol, wants=holds or "filter")
            return draft if holds else draft._filled(None)
        if symbol in _GROUPS:
            return self._with(self.key, Pick(symbol[1:-1]), "quantity")
        if symbol in _QUANTITIES and self.wants == "quantity":
            return self._repicked(replace(self._pick, quantity=symbol[1:-1]))
        if symbol in _QUANTITIES:
            return self._with(self.key, Pick(_first(mentions, self.held), symbol[1:-1]), "filter")
        if symbol == THROUGH:
            return replace(self, wants="last member")
        if symbol in (ME, ONE):
            return self._filled("me" if symbol == ME else 1)
        return self._with(symbol, None)

    def _entity(self, at: int, mentions: Mentions) -> "StepsDraft":
        entity = mentions.entities[at]
        doer = at if self.key == "actor" else self.doer
        draft = replace(self, held=at, doer=doer, in_step=self.in_step | {at})
        if entity.is_numbered and self.key[:1] != ".":
            return replace(draft, wants="member")
        if entity.members:
            return draft._filled(_first(mentions, at))
        return draft._filled(entity.number if entity.sort == "band" else entity.name)

    def _word(self, at: int, mentions: Mentions) -> "StepsDraft":
        word = mentions.words[at - 1]
        if self.wants == "words":
            return replace(self, held=at, wants="last word")
        if self.wants == "last word":
            return self._filled(mentions.text[mentions.words[self.held - 1].start : word.end])
        if "member" not in self.wants:
            return self._filled(word.text if word.is_dice else word.number)
        members, draft = mentions.entities[self.held].members, self
        last = self.steps[-1].parts[-1][1] if self.wants == "last member" else None
        first = next((n for n, name in members.items() if Pick(name) == last), None)
        for number, name in members.items():
            if number == word.number or (first and first < (number or 0) < (word.number or 0)):
                draft = draft._with(self.key, Pick(name), "more members")
        return draft

    def _filled(self, value: str | int | None) -> "StepsDraft":
        if self.key[:1] == ".":
            filters = (*self._pick.filters, (self.key[1:], value))
            return self._repicked(replace(self._pick, filters=filters))
        return self._with(self.key, Pick(str(value)) if self.wants == "creatures" else value)

    def _with(self, key: str, value: Value, wants: Wants = "part") -> "StepsDraft":
        last = self.steps[-1]
        step = Step(last.verb, (*last.parts, (key, value)))
        return replace(self, steps=(*self.steps[:-1], step), wants=wants)

    @property
    def _pick(self) -> Pick:
        """The one that is being written."""
        pick = self.steps[-1].parts[-1][1]
        assert isinstance(pick, Pick)
        return pick

    def _repicked(self, pick: Pick) -> "StepsDraft":
        *parts, (key, _) = self.steps[-1].parts
        step = Step(self.steps[-1].verb, (*parts, (key, pick)))
        return replace(self, steps=(*self.steps[:-1], step), wants="filter")


def _first(mentions: Mentions, kind: int) -> str:
    return next(iter(mentions.entities[kind].members.values()))
