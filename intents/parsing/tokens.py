"""Splits a line into tokens. spaCy's own rules leave "r1,r2" and "5hp" whole."""

import re

from spacy.tokens import Doc
from spacy.vocab import Vocab

from intents.language.english import fold, short_forms

_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])+"
_TOKEN = re.compile(
    rf"""
    \[/?(?i:b|i|u|s|color|size|font|sblock|spoiler|ooc|quote|url|roll|dice)\b[^\]]{{0,80}}\]
    | \d{{1,3}}[dD]\d{{1,3}}(?:\s?[+−-]\s?\d{{1,3}}(?:[dD]\d{{1,3}})?)*
    | \d+(?:st|nd|rd|th)\b
    | (?<![^\s(:,=])[+−-]\d+ | \d+
    | {_LETTERS}(?:['’ʼ]{_LETTERS})*
    | (?<=\d)['’]s\b | --+>? | \.\.+ | [-=]> | \S | \s+
    """,
    re.VERBOSE,
)


class Tokenizer:
    def __init__(self, vocab: Vocab) -> None:
        self._vocab = vocab

    def __call__(self, text: str) -> Doc:
        words = _TOKEN.findall(text)
        return Doc(self._vocab, words=words, spaces=[False] * len(words))


def spell_out(token: str) -> tuple[str, ...]:
    """The plain words of a token: "I'm" is "i am", and "Ogre's" is "ogre 's"."""
    word = fold(token)
    if word == "'s":
        return (word,)
    if full := short_forms().get(word):
        return full
    for clitic, meaning in (("'s", "'s"), ("'ll", "will")):
        if word.endswith(clitic):
            return word.removesuffix(clitic), meaning
    return (word,)


def plain_words(text: str) -> list[str]:
    """The words and numbers of a name or a card, as a line that held it would have them."""
    tokens = (token for token in _TOKEN.findall(text) if token[0].isalnum())
    return [word for token in tokens for word in spell_out(token)]
