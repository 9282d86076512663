"""The lines of a paste, without the dirt."""

import re
import textwrap
import unicodedata
from dataclasses import dataclass

from assistant.content.text import printable, tidy

BULLET = "✦"
LONGEST_ROW = 4000

_SIGNS = str.maketrans(
    dict.fromkeys("‐‑‒–−", "-")
    | dict.fromkeys("•●◆♦✧✷★❖⬥·", f" {BULLET} ")
    | dict.fromkeys("’‘`", "'")
    | {face: f" {number} " for number, face in enumerate("⚀⚁⚂⚃⚄⚅", 1)}
    | {"\t": " ", "|": " "}
)
_MARKUP = re.compile(
    r"(?!(?-i:(?<=\d)\[B\]))"  # a beast's damage die
    r"\[/?(?:b|i|u|color|size|font|quote|code|sblock|spoiler|table|tr|td|indent|left|right|center)"
    r"\b[^\]]{0,60}\]|\*\*|__|'''|^\s*(?:[#>]+ )+",
    re.I,
)
# A PDF's "fi" and "fl" come out with a space after them. No English word ends that way.
_SPLIT_LIGATURE = re.compile(r"(?<=f[il]) (?=[a-z])|(?<=\b[Ee]ff) (?=ect)|(?<=\b[Ss]hif) (?=t)")
_MOJIBAKE = re.compile("â€.|Ã.|Â ")


@dataclass(frozen=True)
class Row:
    text: str
    heading: bool | None = None  # whether it names a power or trait; None if only words can tell
    basic: bool = False
    # What a page's markup adds.
    style: str = ""  # the tag and its classes
    label: str = ""  # the words in bold that it starts with
    is_indented: bool = False
    is_italic: bool = False


def clean(text: str) -> str:
    if not (text.isascii() and text.isprintable()):
        text = _MOJIBAKE.sub(_decoded_again, text)
        text = unicodedata.normalize("NFKC", printable(tidy(text)))
    text = text.translate(_SIGNS)
    text = _MARKUP.sub("", " ".join(text.split()))
    text = re.sub(r" \* ", f" {BULLET} ", text)
    text = re.sub(r"—(?=\d)", "-", _SPLIT_LIGATURE.sub("", text))
    return re.sub(r" (?=[,;.](?: |$))", "", text).strip()[:LONGEST_ROW]


def _decoded_again(found: re.Match[str]) -> str:
    try:
        return found[0].encode("cp1252").decode("utf-8")
    except UnicodeError:
        return found[0]


def rows_of(text: str) -> list[Row]:
    """A very long line becomes several, so that none of it is lost."""
    lines = (
        part
        for line in tidy(text).split("\n")
        for part in ([line] if len(line) < LONGEST_ROW else textwrap.wrap(line, LONGEST_ROW // 2))
    )
    cleaned = map(clean, lines)
    return [Row(line) for line in cleaned if re.search(r"\w", line)]


def split_outside_brackets(text: str, marks: str) -> list[str]:
    parts, depth, start = [], 0, 0
    for at, letter in enumerate(text):
        depth = max(0, depth + (letter == "(") - (letter == ")"))
        if letter in marks and not depth:
            parts.append(text[start:at])
            start = at + 1
    return [part.strip() for part in (*parts, text[start:]) if part.strip()]


def ended(text: str) -> str:
    """With one full stop, so that another sentence can follow."""
    text = re.sub(r"\.{2,}", ".", text.strip(" ;,"))
    return text if not text or text.endswith((".", ".)", ":", "!", "?")) else f"{text}."
