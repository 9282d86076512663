"""Cuts the words into pieces: powers, creatures' names, places, numbers and known phrases."""

import re
from collections.abc import Sequence

from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA
from spacy.language import Language
from spacy.tokens import Doc

from intents.language.english import (
    is_adverb,
    is_common,
    is_english,
    number_of,
    ordinal_of,
    stem,
    word_list,
)
from intents.language.vocabulary import vocabulary
from intents.parsing.parts import Line, Piece, Word, line_of
from intents.parsing.roster import LONGEST_NAME, Roster, name_keys, name_words
from rules.model.base import Names

PUNCTUATION = {
    mark: tag
    for tag, marks in {
        "STOP": ". ! ? ; | / •",
        "COMMA": ",",
        "COLON": ": =",
        "DASH": "- – —",
        "OPEN": "( [ { <",
        "CLOSE": ") ] }",
        "STAR": "*",
        "QUOTE": '" “ ” „ « »',
    }.items()
    for mark in marks.split()
}
_FIRM_TAGS = frozenset({"USAGE", "SHAPE", "BASIC", "LABEL", "TEMP", "HP", "DEED"})
_AFTER_OVER = ("in", "by", "at", "over")  # "is over in the barn", "that is all over Pip"
_ONLY_IN_CONTEXT = frozenset({"WEARS_OFF", "STUNT", "HARD_CORNER", "CLEAR", "ARRIVE"})
_SHORTEST_RUN_ON = 8
_ROLL = re.compile(r"\d+d\d+.*")
_SHORTEST_PLACE = 4  # letters of a longer word: "house" for the farmhouse


@Language.component("mentions")
def mentions(doc: Doc) -> Doc:
    line = line_of(doc)
    forms = [(word.text, word.lemma) for word in line.words]
    taught = {name_keys(name_words(p))[0]: meaning for p, meaning in line.scene.phrases.items()}
    index = 0
    while index < len(forms):
        piece = _taught(line, index, taught) or _piece(line, forms, index)
        line.pieces.append(piece)
        index += len(piece.words)
    return doc


def _piece(line: Line, forms: list[tuple[str, str]], index: int) -> Piece:
    """The longest thing that starts here. A power and a phrase of one length keep both senses."""
    words, roster = line.words, line.roster
    length, tags = vocabulary().longest(forms, index)
    power_length, powers = _power(words, index, roster)
    if power_length == 2 and _is_a_sentence(words[index], words[index + 1], roster):
        power_length = 0
    if title_length := _title(words, index, roster, longer_than=max(length, power_length, 1)):
        title = words[index : index + title_length]
        return _named(title, roster.by_title.get(" ".join(stem(word.text) for word in title)))
    if length > max(power_length, 1) and _hides_a_name(words, index, length, roster):
        length, tags = vocabulary().longest(forms[: index + length - 1], index)

    if length > 1 and _ONLY_IN_CONTEXT.issuperset(tags):
        # "Run out" may be said of a daze, and is still a way to move.
        first = vocabulary().longest(forms[: index + 1], index)[1]
        tags = {tag: first[tag] for tag in ("MOVE", "DIRECTION") if tag in first} | tags

    longest = max(length, power_length, 1)
    piece = Piece(words[index : index + longest], tags if length == longest else {})
    if power_length == longest:
        piece.unmark("LATER", "WHEN", "IF", "NOT", "BECAUSE")
        piece.powers = powers
        # "Shadow steps" is inflected; "Paired Shot" is not.
        changed = (word.form for word in piece.words if word.text not in roster.words)
        piece.inflect(next(changed, "base") if longest > 1 or not tags else piece.form)
        piece.mark("POWER")
        piece.unmark("FILLER")
    if longest == 1:
        _mark_word(piece, roster)
    if not piece.tags:
        piece.mark("FILLER" if is_adverb(piece.text) or not piece.text[0].isalnum() else "PLAIN")
    return piece


def _hides_a_name(words: Sequence[Word], index: int, length: int, roster: Roster) -> bool:
    """A phrase must not swallow the first word of a power's name, or of an action's."""
    last = index + length - 1
    ahead = [(word.text, word.lemma) for word in words[last : last + LONGEST_NAME]]
    reach, tags = vocabulary().longest(ahead, 0)
    names_action = (
        reach > 1
        and not _FIRM_TAGS.isdisjoint(tags)
        and words[last].text not in word_list("small words")
    )
    is_placing = (
        words[last].text in ("over", "all") and len(ahead) > 1 and ahead[1][0] in _AFTER_OVER
    )
    return names_action or is_placing or _power(words, last, roster)[0] > 1


def _is_a_sentence(first: Word, second: Word, roster: Roster) -> bool:
    """ "Wolf bites" is no Wolf Bite, if there is a wolf."""
    is_verb = second.form == "s" and second.text not in roster.words
    return is_verb and bool(roster.by_title.get(stem(first.text)))


def _title(words: Sequence[Word], index: int, roster: Roster, longer_than: int) -> int:
    if not roster.by_word.get(stem(words[index].text)):
        return 0
    stems = [stem(word.text) for word in words[index : index + LONGEST_NAME]]
    lengths = range(len(stems), longer_than, -1)
    return next((size for size in lengths if roster.by_title.get(" ".join(stems[:size]))), 0)


def _named(words: Sequence[Word], names: Names) -> Piece:
    return Piece(words, {"NAME": "whole"}, creatures=names)


def _taught(line: Line, index: int, taught: dict[str, str]) -> Piece | None:
    for end in range(min(index + LONGEST_NAME, len(line.words)) if taught else 0, index, -1):
        words = line.words[index:end]
        meaning = taught.get(name_keys([word.text for word in words])[0], "")
        if line.roster.owners.get(meaning):
            return Piece(words, {"POWER": ""}, powers=(meaning,))
        sheets = line.roster.sheets.values()
        if meaning and (names := tuple(s.name for s in sheets if meaning in (s.name, s.kind))):
            return _named(words, names)
    return None


def _power(words: Sequence[Word], index: int, roster: Roster) -> tuple[int, Names]:
    small = word_list("small words")
    texts: list[str] = []
    for word in words[index : index + LONGEST_NAME]:
        if not word.text[0].isalnum() and word.text != "'s":
            break
        texts.append(word.text)
    for length in range(len(texts), 0, -1):
        written, stems = name_keys(texts[:length])
        loose = texts[0] not in small and texts[length - 1] not in small
        if found := roster.powers.get(written) or (loose and roster.powers.get(stems)):
            return max((length, found), _misheard(texts, roster), key=lambda match: match[0])
    return (
        _misheard(texts, roster)
        if len(texts) > 1 and texts[0] in roster.words
        else max(_misheard(texts, roster), _misspelt(texts, roster))
    )


def _misspelt(texts: list[str], roster: Roster) -> tuple[int, Names]:
    """A name run together and mistyped, which no single word comes close to."""
    if (
        not texts
        or len(texts[0]) < _SHORTEST_RUN_ON
        or texts[0] in roster.known
        or is_english(texts[0])
    ):
        return 0, ()
    near = process.extractOne(
        stem(texts[0]), list(roster.powers.entries), scorer=OSA.distance, score_cutoff=2
    )
    return (1, roster.powers.get(near[0])) if near else (0, ())


def _misheard(texts: list[str], roster: Roster) -> tuple[int, Names]:
    """A name of several words with one of them turned into another real word: "healing world"."""
    if len(texts) < 2 or (texts[0] not in roster.words and texts[1] not in roster.words):
        return 0, ()
    for spelling, name in roster.power_spellings:
        if not 1 < len(spelling) <= len(texts) or (
            spelling[0] != texts[0] and spelling[1] != texts[1]
        ):
            continue
        wrong = [
            (said, meant) for said, meant in zip(texts, spelling, strict=False) if said != meant
        ]
        if len(wrong) == 1 and wrong[0][0] not in roster.words and sounds_like(*wrong[0]):
            return len(spelling), (name,)
    return 0, ()


def sounds_like(said: str, meant: str) -> bool:
    if min(len(said), len(meant)) < 3 or said in word_list("small words") or not said.isalpha():
        return False
    slips = OSA.distance(said, meant)
    if slips <= (1 if len(meant) < 7 else 2):
        return len(meant) > 3 or not vocabulary().tags(said)
    if slips == 2 and len(said) > 4 and said[0] == meant[0] and not vocabulary().tags(said):
        return True
    return slips <= 3 and len(meant) > 3 and metaphone(said) == metaphone(meant)


def _mark_word(piece: Piece, roster: Roster) -> None:
    text = piece.text
    if text in PUNCTUATION:
        piece.mark(PUNCTUATION[text])
    elif text.startswith(("--", "..")) and not piece.tags:
        piece.mark("CUT")
    elif _ROLL.fullmatch(text):
        piece.mark("ROLL")
    elif (number := number_of(text)) is not None:
        piece.number = number
        piece.mark("NUMBER", "signed" if text[0] in "+-" else "plain")
        if text[0] in "+-":
            piece.mark("SIGNED", text[0])
    elif (ordinal := ordinal_of(text)) is not None:
        piece.number = ordinal
        piece.mark("ORDINAL")
    if piece.number is None:
        _mark_name(piece, roster)
        _mark_place(piece, roster)


def _mark_name(piece: Piece, roster: Roster) -> None:
    word = piece.words[0]
    # The stem of "raiding" is that of no raider, but "guarding" would be a guard's.
    inflected = word.form in ("ing", "past") and word.text not in roster.words
    if not inflected and (names := roster.by_word.get(stem(word.text))):
        spelt_alike = word.text in roster.words or word.lemma in roster.words
        if spelt_alike or not is_common(word.text):
            piece.creatures = names
            piece.mark("NAME")
    elif not inflected and not piece.has("ROLE", "SOMEONE", "POWER") and word.lemma in roster.akin:
        piece.creatures = roster.akin[word.lemma]
        piece.mark("NAME", "akin")


def _mark_place(piece: Piece, roster: Roster) -> None:
    word = piece.words[0]
    bands = [
        band
        for name, numbers in roster.places.items()
        if stem(name) == stem(word.text)
        or (not piece.has(*_NO_PLACE) and (_is_part(word.lemma, name) or _is_part(word.text, name)))
        for band in numbers
    ]
    if not bands and not piece.has("NAME", "POWER", "BAND", "DRINK", "DEED"):
        bands = list(roster.akin_places.get(word.lemma) or roster.akin_places.get(word.text, ()))
    if bands:
        piece.bands = tuple(sorted(set(bands)))
        piece.mark("PLACE_WORD")


_NO_PLACE = ("NAME", "POWER", "MOVE", "ATTACK", "AT", "TO", "FROM", "RETREAT")


def _is_part(word: str, name: str) -> bool:
    if len(word) < _SHORTEST_PLACE:
        return False
    rest = name.removeprefix(word) if name.startswith(word) else name.removesuffix(word)
    return rest != name and len(rest) > 2 and is_english(rest)
