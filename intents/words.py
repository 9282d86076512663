"""Cuts a line into words, and says which of them are numbers or dice."""

import re
from dataclasses import dataclass
from unicodedata import normalize

from num2words import num2words

SPELLED = {num2words(number): number for number in range(100)}
NUMBERS = {
    **SPELLED,
    **{num2words(number, to="ordinal"): number for number in range(1, 11)},
    **{"another": 1, "single": 1, "once": 1, "couple": 2, "pair": 2, "both": 2, "twice": 2},
    **{"dozen": 12, "hundred": 100},
}
_DICE = r"(?<![a-z])\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3}(?![\dd]))?"
_COMPOUND = "|".join(word.replace("-", "[ -]") + r"\b" for word in SPELLED if "-" in word)
_THOUSANDS = r"(?<![\w,])[1-9][0-9]{0,2},[0-9]{3}(?!,?\d)"
_LETTERS = r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f])*"  # an accent may be a character of its own
_WORD = re.compile(rf"({_DICE})|{_COMPOUND}|{_LETTERS}|({_THOUSANDS})|[0-9]{{1,6}}|\S", re.I)


@dataclass(frozen=True)
class Word:
    text: str  # in lower case
    start: int
    end: int
    number: int | None = None
    is_dice: bool = False


def words_of(line: str) -> list[Word]:
    words = []
    for match in _WORD.finditer(line.replace("’", "'")):
        text = match[0].lower().replace(" ", "") if match[1] else normalize("NFC", match[0].lower())
        text = text.replace(",", "") if match[2] else text
        is_figure = text.isascii() and text.isdigit()
        number = int(text) if is_figure else NUMBERS.get(text.replace(" ", "-"))
        words.append(Word(text, *match.span(), number, bool(match[1])))
    return words
