"""The names of a scene, as a recogniser is told them and as its words are matched to them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from inflection import pluralize

from assistant.frontends.voice.english import is_common
from assistant.frontends.voice.guesses import Glossary
from assistant.frontends.voice.phonetics import hearing_data
from assistant.plain_text import fold
from assistant.replies import Name
from assistant.wording import NUMBERED

WORD = re.compile(r"\d+(?:st|nd|rd|th)?|[^\W\d_]+(?:['’](?!s\b)[^\W\d_]+)*")
SHORTEST_PART = 3  # letters, of a word that can stand for a whole name


@dataclass(frozen=True)
class Term:
    text: str
    words: tuple[str, ...]
    is_numbered: bool = False
    is_fragment: bool = False  # one word of the name of a power or a place


def words_of(text: str) -> tuple[str, ...]:
    return tuple(fold(word) for word in WORD.findall(text))


def terms_of(names: Sequence[Name]) -> tuple[Term, ...]:
    """Whole names, the parts of them that people say alone, and the game's own words."""
    found = [term for name in names for term in _terms(name)]
    found += (Term(text, words_of(text)) for text in hearing_data("game words").split(", "))
    found.sort(key=lambda term: (term.is_numbered, not term.is_fragment))
    return tuple({term.words: term for term in found if term.words}.values())


def glossary_of(names: Sequence[Name]) -> Glossary:
    """Likeliest first, because a recogniser takes only so many."""
    first_other = next((n for n, name in enumerate(names) if name.kind != "power"), len(names))
    near = [name for n, name in enumerate(names) if n < first_other or name.kind != "power"]
    phrases = [_unnumbered(name) for name in near]
    example = _example(names)
    phrases += (words for words in hearing_data("game words").split(", ") if words not in example)
    phrases += (alias for name in near for alias in name.aliases if not is_common(fold(alias)))
    phrases += map(_unnumbered, names)
    single_words = tuple(hearing_data("single words").split(", "))
    return Glossary(tuple(dict.fromkeys(phrases)), single_words, example)


def _example(names: Sequence[Name]) -> str:
    """After a list alone, Whisper writes a sentence as a list too, and loses its small words."""
    creatures = [(name.text, _unnumbered(name)) for name in names if name.kind == "creature"]
    found = {
        "kinds": [kind.split()[-1] for text, kind in creatures if kind != text],
        "named": [text for text, kind in creatures if kind == text],
        "powers": [name.text for name in names if name.kind == "power"],
    }
    parts = {
        part: [*dict.fromkeys(texts or [hearing_data("example stand-ins")[part]])] * 3
        for part, texts in found.items()
    }
    return str(hearing_data("example")).format_map(parts)


def _unnumbered(name: Name) -> str:
    numbered = NUMBERED.fullmatch(name.text) if name.kind == "creature" else None
    return numbered[1] if numbered else name.text


def _terms(name: Name) -> Iterator[Term]:
    whole = _unnumbered(name)
    is_numbered = whole != name.text
    texts = [whole, *name.aliases]
    parts = [part for part in WORD.findall(whole) if len(part) >= SHORTEST_PART]
    parts = [part for part in parts if fold(part) not in hearing_data("small words").split()]
    if name.kind == "creature":
        texts += parts
    else:
        yield from (Term(part, words_of(part), is_fragment=True) for part in parts)
    for text in texts:
        yield Term(text, words_of(text), is_numbered)
        if is_numbered:
            yield Term(pluralize(text), words_of(pluralize(text)))
