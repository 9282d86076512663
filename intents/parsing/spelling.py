"""Turns tokens into plain words: shorthand spelt out, typos mended, inflections undone."""

import re
from collections.abc import Iterator
from functools import cache

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA
from spacy.language import Language
from spacy.tokens import Doc

from intents.language.english import is_common, is_english, number_of, uninflect, word_list
from intents.language.vocabulary import vocabulary
from intents.parsing.parts import Line, Word, line_of
from intents.parsing.roster import Roster, name_words
from intents.parsing.tokens import spell_out

_LONGEST_WORD = 30
# Words that are struck out, and the numbers of a list.
_NO_PART = re.compile(r"~~.{1,200}?~~|\[s\].{1,200}?\[/s\]|(?:^|(?<=[.;,] ))[1-5](?=[).] \w)", re.I)
# Only a word that can change a reading is worth guessing at.
_TELLING_TAGS = frozenset({
    "ATTACK", "MOVE", "DEED", "CHARGE", "CONDITION", "SKILL", "TYPE", "WEAPON", "USAGE", "SHAPE",
    "HEAL", "POTION", "DAMAGE", "RETREAT", "APPROACH", "LABEL", "STATE", "REWIND", "AT", "FROM",
    "TO", "THEN", "USE", "CAST", "DEFENSE", "SQUARES", "BAND", "BASIC", "SPOT", "TOPIC", "WITH",
})  # fmt: skip
_IDLE_SENSES = frozenset({"STUNT", "GESTURE", "ARRIVE"})  # a name's start may have these too


@Language.component("spelling")
def spelling(doc: Doc) -> Doc:
    line = line_of(doc)
    taught = {word for phrase in line.scene.phrases for word in name_words(phrase)}
    struck = [found.span() for found in _NO_PART.finditer(line.text)]
    tokens = [
        (token.text, token.idx)
        for token in doc
        if not any(start <= token.idx < end for start, end in struck)
    ]
    for index, (written, start) in enumerate(tokens):
        if _is_silent(tokens, index):
            continue
        texts = (".",) if written[0] in "[\n" and written != "[" else spell_out(written)
        if (
            texts == ("no",)
            and line.text[start + 2 : start + 3] == "."
            and _is_numbered(tokens, index + 1)
        ):
            texts = ("number",)
        if written[1:] != written[1:].lower() and written.casefold() in line.roster.initials:
            texts = (written.casefold(),)
        if (
            line.words
            and (joined := line.words[-1].text + texts[0]) in line.roster.words
            and len(line.words[-1].text) > 2
        ):
            half = line.words.pop()  # "root bind" for Rootbind
            texts, written, start = (
                (joined,),
                line.text[half.start : start + len(written)],
                half.start,
            )
        if len(texts) == 1 and texts[0] not in taught:
            numbered = _is_numbered(tokens, index)
            whole = _unclipped(texts[0], line, numbered=numbered)
            texts = (whole,) if whole else _mend(texts[0], line.roster, numbered=numbered)
        if texts == ("its",) and _next_word(tokens, index) in word_list("after it is"):
            texts = ("it", "is")
        line.words += _words(texts, written, start, line)
    return doc


def _is_silent(tokens: list[tuple[str, int]], index: int) -> bool:
    """Spaces, decoration, and the hyphen of "at-will"."""
    written = tokens[index][0]
    if written.isspace():
        return "\n" not in written
    if written == "." and index and tokens[index - 1][0].casefold() == "no":
        return _is_numbered(tokens, index)
    if written == "." and index:
        return tokens[index - 1][0].casefold() in word_list("abbreviations")
    if written == "-" and 0 < index < len(tokens) - 1:
        return tokens[index - 1][0][-1].isalnum() and tokens[index + 1][0][0].isalnum()
    return written in "#_~'’`\\^"


def _is_numbered(tokens: list[tuple[str, int]], index: int) -> bool:
    return _next_word(tokens, index).isdigit()


def _next_word(tokens: list[tuple[str, int]], index: int) -> str:
    after = (text for text, _ in tokens[index + 1 : index + 4] if text.strip(" #"))
    return next(after, "").casefold()


def _unclipped(word: str, line: Line, *, numbered: bool) -> str | None:
    """ "Fen", "the drips": the start of one name, word or not, where a name would stand."""
    roster, short = line.roster, word.removesuffix("s")
    if len(short) < 3 or word in roster.words or short in roster.words:
        return None
    name = _completed(word, roster.creature_words) or _completed(short, roster.creature_words)
    tags = vocabulary().tags(short).keys() | vocabulary().tags(word).keys()
    if name is None or not _IDLE_SENSES.issuperset(tags) or roster.akin.get(short):
        return None
    is_a_noun = numbered or (line.words and line.words[-1].text in word_list("before a name"))
    is_rare = not (tags or is_common(word) or is_common(short))
    if not (is_rare or (is_a_noun and (numbered or len(short) > 3))):
        return None
    return name if name.startswith(word) else name + "s"


def _words(texts: tuple[str, ...], written: str, start: int, line: Line) -> Iterator[Word]:
    for text in texts:
        lemma, form = uninflect(text, line.roster.known) if text.isalpha() else (text, "base")
        yield Word(text, lemma, form, written, start, start + len(written))


def _mend(word: str, roster: Roster, *, numbered: bool) -> tuple[str, ...]:
    letters = word.replace("'", "")
    if not letters.isalpha() or not 3 <= len(word) <= _LONGEST_WORD or number_of(word) is not None:
        return (word,)
    if (
        word in roster.known
        or word in roster.initials
        or uninflect(word, roster.known)[0] in roster.known
    ):
        return (word,)
    if numbered and len(word) == 3 and not is_common(word) and (name := _short_name(word, roster)):
        return (name,)
    if word.endswith("y") and not is_common(word) and (root := _playful(word)):
        return (root,)
    if is_english(word):
        # "Rider 2" is a slip for a raider, though "the rider" may not be.
        near = _closest(word, roster.creature_words, 1) if numbered and len(word) > 3 else None
        near = near or (_closest(word, roster.power_words, 1) if len(word) > 7 else None)
        if not near and len(word) > 4 and not is_common(word) and not vocabulary().tags(word):
            near = _closest(word, roster.creature_words, 1)
        is_cut = numbered or (len(word) > 3 and not is_common(word) and not vocabulary().tags(word))
        return (near or (is_cut and _completed(word, roster.creature_words)) or word,)
    return _split(word, roster) or (_guess(word, roster) or word,)


def _short_name(word: str, roster: Roster) -> str | None:
    near = [
        name for name in roster.creature_words if len(name) == 3 and OSA.distance(word, name) == 1
    ]
    return _completed(word, roster.creature_words) or next(iter(near), None)


def _playful(word: str) -> str | None:
    """The slide of "the slidey one"."""
    roots = (word[:-1], word[:-1] + "e", word[:-2])
    describing = {"SHOVE", "CONDITION", "TYPE", "HEAL", "SHAPE"}
    return next((root for root in roots if describing & vocabulary().tags(root).keys()), None)


def _guess(word: str, roster: Roster) -> str | None:
    if len(word) > 3 and (name := _completed(word, roster.creature_words)):
        return name
    names = [*roster.creature_words, *roster.power_words, *roster.places]
    slips = 1 if len(word) < 6 else 2
    for most in range(1, slips + 1):
        if found := _closest(word, names, most) or _closest(word, _telling_words(), most):
            return found
        if most == 1 and (found := _completed(word, names)):
            return found
    sound = metaphone(word)
    alike = [name for name in names if len(sound) > 2 and metaphone(name) == sound]
    return _closest(word, alike, len(word) // 2)


def _closest(word: str, choices: list[str], slips: int) -> str | None:
    """Typists seldom miss the first letter, and drop letters more often than they change them."""
    near = process.extract(word, choices, scorer=OSA.distance, score_cutoff=slips, limit=8)
    fitting = [
        (distance, choice[0] != word[0], sorted(choice) != sorted(word), -len(choice), choice)
        for choice, distance, _ in near
        if len(choice) > 3 and (choice[0] == word[0] or (distance == 1 and len(word) > 3))
    ]
    return min(fitting)[-1] if fitting else None


def _completed(word: str, choices: list[str]) -> str | None:
    """ "Skel" is a skeleton, if nothing else here starts that way."""
    longer = {choice for choice in choices if choice.startswith(word)}
    return longer.pop() if len(longer) == 1 else None


def _split(word: str, roster: Roster) -> tuple[str, ...]:
    """Two words with the space missed out."""
    small = word_list("small words")
    for cut in range(2, len(word) - 1):
        halves = word[:cut], word[cut:]
        if all(half in small or (len(half) > 3 and half in roster.words) for half in halves):
            return halves
        if all(len(half) > 3 and half in roster.known and is_common(half) for half in halves):
            return halves
    return ()


@cache
def _telling_words() -> list[str]:
    known = vocabulary()
    telling = {word for word in known.words if not _TELLING_TAGS.isdisjoint(known.tags(word))}
    return sorted(telling | word_list("worth mending"))
