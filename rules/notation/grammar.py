"""The parser of notation.lark. It is built on first use."""

import re
from functools import cache, lru_cache
from typing import Any

from lark import Lark, Token, UnexpectedInput, v_args
from lark.lexer import Lexer

from rules.notation.deeds import Deeds
from rules.notation.events import Events
from rules.notation.frames import Frames
from rules.notation.moves import Moves
from rules.notation.nouns import Nouns
from rules.notation.phrases import Event, Fact, Noun, Phrase, UnreadableError
from rules.notation.words import DICE, Owner, Reader

_NUMERIC = re.compile(rf"(?P<DICE>{DICE})|(?P<SIGNED>[+-] ?[0-9]{{1,3}})|(?P<NUMBER>[0-9]{{1,4}})")


@v_args(inline=True)
class _Meaning(Nouns, Deeds, Moves, Frames, Events):
    pass


class _Prelexed(Lexer):
    def __init__(self, _: object) -> None:
        pass

    def lex(self, tokens: Any) -> Any:  # type: ignore[override]
        return iter(tokens)


class _Grammar:
    def __init__(self) -> None:
        self._parser = Lark.open_from_package(
            __name__,
            "notation.lark",
            parser="lalr",
            lexer=_Prelexed,
            start=["phrase", "trigger", "targets", "requirement"],
            transformer=_Meaning(),
        )
        self._literals = {each.pattern.value: each.name for each in self._parser.terminals}
        self._reader = Reader(frozenset(self._literals))

    def parse(self, start: str, text: str, owner: Owner | None) -> Any:
        tokens = [self._token(word) for word in self._reader.words(text, owner)]
        return self._parser.parse(tokens, start)

    def _token(self, word: str) -> Token:
        if word in self._literals:
            return Token(self._literals[word], word)
        if numeric := _NUMERIC.fullmatch(word):
            return Token(str(numeric.lastgroup), word.replace(" ", ""))
        kind, _, value = word.partition(":")
        if not value:
            raise UnreadableError
        return Token(kind, value)


_grammar = cache(_Grammar)


@lru_cache(maxsize=4096)
def _parse(start: str, text: str, owner: Owner | None) -> Any:
    try:
        return _grammar().parse(start, text, owner)
    except (UnexpectedInput, UnreadableError):
        return None


def parse_phrase(text: str, owner: Owner | None) -> Phrase | None:
    phrase: Phrase | None = _parse("phrase", text, owner)
    return phrase


def parse_trigger(text: str, owner: Owner | None) -> Event | None:
    event: Event | None = _parse("trigger", text, owner)
    return event


def parse_targets(text: str, owner: Owner | None) -> tuple[int | None, Noun] | None:
    """The most that may be picked, if the text gives a number, and of what."""
    targets: tuple[int | None, Noun] | None = _parse("targets", text, owner)
    return targets


def parse_requirement(text: str, owner: Owner | None) -> Fact | None:
    fact: Fact | None = _parse("requirement", text, owner)
    return fact
