"""Lines of a reply, wrapped and spaced for a terminal of some width."""

import re
from collections.abc import Iterator, Sequence

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.utils import get_cwidth

from assistant.content.text import printable
from assistant.lines import INDENTED, Line, Style

WIDEST_PROSE = 100  # longer lines are hard to read aloud from
HANG = 4
_SET_APART: tuple[Style, ...] = ("title", "heading", "turn")
_OUTCOMES = re.compile(
    r"\b(?:(?P<grave>critical(?: hit)?|dies|dying|bloodied)|(?P<hit>hit(?! point)|saved?)"
    r"|(?P<miss>miss))\b"
)


def lay_out(lines: Sequence[Line], width: int) -> StyleAndTextTuples:
    fragments: StyleAndTextTuples = []
    previous: Line | None = None
    for line in lines:
        if previous and previous.text and line.text and _needs_gap(previous.style, line.style):
            fragments.append(("", "\n"))
        for row in _rows(line, width):
            fragments += [*_styled(row, line.style), ("", "\n")]
        previous = line
    return fragments


def _needs_gap(above: Style, below: Style) -> bool:
    if below in _SET_APART:
        return above != "heading"
    return above != below and (above in ("title", "field") or below == "field")


def _rows(line: Line, width: int) -> Iterator[str]:
    if line.style not in INDENTED:
        width = min(width, WIDEST_PROSE)
    for text in printable(str(line)).expandtabs(4).split("\n"):
        indent = len(text) - len(text.lstrip())
        is_listing = line.style == "note" and " · " in text  # so that each name stands out
        hang = indent + HANG if indent or is_listing else 0
        yield from wrap(text, width, hang=min(hang, width // 2))


def wrap(text: str, width: int, hang: int = 0) -> list[str]:
    """Like `textwrap`, but by the columns that characters take, and keeping runs of spaces."""
    if get_cwidth(text) <= width:
        return [text]
    rows = [""]
    for gap, word in _pieces(text, longest=(width - hang) // 2):
        if rows[-1].strip() and get_cwidth(rows[-1] + gap + word) > width:
            rows.append(" " * hang)
            gap = ""
        for character in gap + word:
            if get_cwidth(rows[-1] + character) > width:
                rows.append(" " * hang)
            rows[-1] += character
    return rows


def _pieces(text: str, longest: int) -> Iterator[tuple[str, str]]:
    """What is kept on one row, after its gap: a short item of a list, or else a word."""
    items = re.split("(?<= ·)(?= )", text)
    for item in items:
        # A number stays with the name before it: "Orc Raider 2".
        is_whole = len(items) > 1 and len(item) <= longest
        yield from re.findall(
            r"( *)(\S.*)" if is_whole else r"( *)(\S+(?: \d+\b\S*)?(?: ·)?)", item
        )


def clip(text: str, width: int) -> str:
    if get_cwidth(text) <= width:
        return text
    text = text[:width]
    while text and get_cwidth(text) >= width:
        text = text[:-1]
    return f"{text}…"


def _styled(row: str, style: Style) -> StyleAndTextTuples:
    if style != "roll":
        return [(f"class:{style}", row)]
    fragments: StyleAndTextTuples = []
    done = 0
    for found in _OUTCOMES.finditer(row):
        fragments += [("", row[done : found.start()])]
        fragments += [(f"class:outcome.{found.lastgroup}", found[0])]
        done = found.end()
    return [*fragments, ("", row[done:])]
