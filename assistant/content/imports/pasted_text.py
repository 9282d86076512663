"""Puts the line breaks of a paste where a printed stat block or card has them."""

import re
from collections.abc import Iterable, Iterator
from typing import get_args

from assistant.content.imports.rows import BULLET, Row
from assistant.content.imports.usage import USAGE
from rules.model.terms import SIZES, Role

SORT = rf"(?:elite|solo|minion|{'|'.join(get_args(Role))})"
LONGEST_RUN = 30_000  # characters

_HEADS = (
    (rf"\b(?:lvl?\.?|level:) ?(?=\d\d?,? {SORT})", "Level "),
    (rf"\b(\d\d?)(?:st|nd|rd|th)[ -]level(?= {SORT})", r"Level \1"),
    (rf"\b(elite|solo|minion) (level \d\d?)(?= {SORT})", r"\2 \1"),
    (rf" ?[;:—] ?(?=level \d\d?,? {SORT})", " "),
    (rf"(?-i:(?<=[a-z])(?=Level \d\d? ))(?=level \d\d? {SORT})", " "),
    (rf"(level \d\d? {SORT}[\w ()]*)[;,] ?xp:? ", r"\1 XP "),
)
_PASTED = re.compile(
    r"^\W*(?:hp|hit points)\W{1,6}\d.*\n|\bbloodied\W{1,6}\d.{0,200}\bfort(?:itude)?\W{1,6}\d",
    re.I | re.M,
)
_LONE_LABEL = re.compile(
    r"(?:initiative|hp|bloodied|ac|fortitude|reflex|will|speed|perception|xp|level):?", re.I
)
_LONE_USAGE = re.compile(rf"{BULLET}? ?(?:at[- ]will|encounter|recharge[ \d]*|aura \d+)", re.I)
_SECTION = r"Traits|(?:Standard|Move|Minor|Free|Triggered|Other) (?:Actions|Powers)"
_NAME = (
    r"[A-Z][\w'!-]{0,30}(?: (?:(?:of|the|and|in|to|from|for|with|on) ){0,2}[A-Z][\w'!-]{0,30}){0,4}"
)
_TIMING = rf"\((?=[^()]*\b(?i:standard|move|minor|free|immediate|{USAGE}))(?:[^()]|\([^()]*\))*\)"
_KEYWORDS = rf"(?: {BULLET})? (?!Close|Ranged?|Reach|Area|Melee|The|An?\b)[A-Z]\w+(?:, [A-Z]\w+)*"
_HEADING_WITH_BODY = re.compile(
    rf"((?:\w )?{_NAME} {_TIMING}(?: {BULLET} [\w, ]+?)?) ?(?:[:—]| - | (?=\+\d+ vs)) ?(.+)"
)
# Where a new line starts, in text that has lost its line breaks.
_LINE_START = re.compile(
    r" (?=(?:Initiative|HP|AC|Speed|Immune|Regeneration|Saving Throws|Action Points) [+\d]"
    r"|Speed fly|Immune [a-z]|(?<!; )(?:Resist|Vulnerable) \d|Alignment |Skills [A-Z]|Str \d"
    r"|Equipment\b|Published in"
    r"|(?<!Secondary )(?:Trigger|Requirements?|Attack|Hit|Effect|Sustain \w+|Targets?)"
    r"(?: \([^()]*\))?: )"
)
_OLD_HEADING = re.compile(
    rf"(?<![\w'-])((?:[mrMRCA] )?{_NAME} {_TIMING}(?!:)(?:(?= {BULLET}){_KEYWORDS}"
    rf"|{_KEYWORDS}(?= (?:[+A-Z])))?)"
)
_NEW_HEADING = re.compile(
    rf"(?<![\w'-])((?:[mrMRCA] )?{_NAME}(?: \([^()]*\))?(?: {BULLET})? "
    r"(?:(?:\d/)?(?:At-Will|Encounter|Daily)(?: \([^()]*\))?|Aura \d+"
    r"|Recharge[^\n.:]*))"
)
_OLD_AURA = re.compile(rf"(?<![\w'-])(?={_NAME}(?: \([^()]*\))? aura \d+[;:])(?<![A-Z]\w\w )")
_TRAIT_NAME = re.compile(
    rf"(?:(?<=[.\d)] )|^)({_NAME}(?: \([^()]*\))?) "
    r"(?=(?:The|An?|Any|While|When|Whenever|If|At|Once|Each) [a-z])",
    re.M,
)
_RUN_ON_HEAD = re.compile(
    rf"(?:^[^.:;]{{1,60}}?|\b{_NAME}) (?:(?:{'|'.join(SIZES).title()}) [a-z][\w ,()-]{{0,80}}? )?"
    rf"(?:Level|Lvl\.?) \d\d? (?i:{SORT})"
)


# As in the books' own font: "m" and "r" mark the basic attacks, and a capital any other power.
_LEADING = (
    (r"[\[({]m[\])}]|:bmelee:|\(⚔\ufe0f?\)|S2(?= [A-Z])", "m "),
    (r"[\[({]r[\])}]|:branged:|\([➶➹🏹]\)|S3(?= [A-Z])", "r "),
    (r"[\[({][MRCAca][\])}]|:(?:melee|ranged|close|area):|[ᗕ⋖]|(?:S[14]|Z[1-4]a?)(?= [A-Z])", "M "),
    (r"B(?= [A-Z].*\((?i:standard|minor))|O(?= [A-Z].* Aura \d)", "M "),
)
_DIE = re.compile(r":([1-6]):|\[([1-6])\]")
_LOST_DICE = re.compile(r"(?<=recharge)(?: ?[?\ufffd\ue000-\uf8ff])+", re.I)
_DICE_ALONE = re.compile(r"(?<=[;,] )(?=(?:[2-5],? )*6 ?\))")
# The diamond is a letter, or nothing printable, in other fonts.
_DIAMOND = re.compile(
    rf"(?<=\)) [XF?u](?= [A-Z][a-z])| [XF?u](?= (?i:{USAGE}|aura \d))"
    r"|(?<=\S) ?[\ufffd\ue000-\uf8ff](?= \w)"
)
_EMPHASIS = re.compile(r"(?<![\w*])([*_])(?=\w)([^*_]+)\1(?!\w)")
_LIST_MARK = re.compile(rf"^[-*] (?=[A-Z+\[(])|^{BULLET} (?=[\[({{:])")


def with_line_breaks(rows: list[Row]) -> list[Row]:
    """A Compendium page marks its own headings, and is left as it is."""
    if any(row.heading for row in rows):
        return rows
    texts = _rejoined(plain_head(plain_icons(row.text)) for row in rows)
    return [Row(part) for text in texts for part in _heading_and_body(text) if part]


def is_stat_block(text: str) -> bool:
    """Whether someone has pasted one, whole or not, where they might have typed a sentence."""
    return bool(_PASTED.search(text[:LONGEST_RUN]))


def plain_head(text: str) -> str:
    """ "Ogre; Elite Lvl 3 Brute" as "Ogre Level 3 Elite Brute"."""
    for pattern, plain in _HEADS if len(text) < 150 else ():
        text = re.sub(pattern, plain, text, flags=re.I)
    return text


def _rejoined(texts: Iterable[str]) -> list[str]:
    """The cells of a table are often pasted one to a line."""
    whole: list[str] = []
    has_sections = False
    for text in texts:
        before = whole[-1] if whole else ""
        has_sections |= bool(re.fullmatch(_SECTION, before, re.I))
        is_value = _LONE_LABEL.fullmatch(before) and re.match(r"[+-]?\d", text)
        is_sort = re.search(r"\blevel \d\d?$", before, re.I) and re.match(SORT, text, re.I)
        is_usage = has_sections and _LONE_USAGE.fullmatch(text) and not text.islower()
        if is_value or is_sort or is_usage:
            whole[-1] += f" {text}"
        else:
            whole.append(text)
    return whole


def _heading_and_body(text: str) -> tuple[str, ...]:
    """As in "Bite (standard, at-will): +7 vs AC; 5 damage"."""
    found = _HEADING_WITH_BODY.fullmatch(text)
    is_label = re.match(r"(?:Secondary )?(?:Attack|Effect|Hit|Sustain \w+) \(", text, re.I)
    return found.groups() if found and not is_label else (text,)


def broken_up(rows: list[Row]) -> list[Row]:
    """For stat blocks whose lines have all run together. Only their capitals tell the parts."""
    text = " ".join(row.text for row in rows)
    heads = list(_RUN_ON_HEAD.finditer(text)) if len(text) <= LONGEST_RUN else []
    ends = [*(head.start() for head in heads[1:]), len(text)]
    blocks = (text[head.start() : end] for head, end in zip(heads, ends, strict=False))
    lines = (line for block in blocks for line in _lines_of(plain_icons(block)))
    return [Row(line.strip()) for line in lines if re.search(r"\w", line)]


def _lines_of(block: str) -> Iterator[str]:
    first, _, rest = _LINE_START.sub("\n", block).partition("\n")
    rest, has_sections = re.subn(rf"(?<!\S)({_SECTION}) ", r"\n\1\n", rest)
    if has_sections:
        rest = _NEW_HEADING.sub(r"\n\1\n", re.sub(r" (?=Miss: )", "\n", rest))
    else:
        rest = _OLD_HEADING.sub(r"\n\1\n", re.sub(r"\n(?=(?:Hit|Effect): )", " ", rest))
        rest = _OLD_AURA.sub("\n", rest, count=1)
    yield plain_head(first)
    for line in rest.split("\n"):
        is_prose = not re.match(r"HP |Initiative |Alignment ", line)
        yield from (_TRAIT_NAME.sub(r"\n\1\n", line.strip()) if is_prose else line).split("\n")


def plain_icons(text: str) -> str:
    text = _LIST_MARK.sub("", _EMPHASIS.sub(r"\2", text))
    for pattern, letter in _LEADING:
        text = re.sub(rf"^(?:{pattern}) ?", letter, text)
    if re.search(r"recharge|\((?:standard|move|minor)\b", text, re.I):
        text = " ".join(_LOST_DICE.sub("", _DIE.sub(r" \1\2 ", text)).split())
        text = text if "recharge" in text.casefold() else _DICE_ALONE.sub("recharge ", text)
    return _DIAMOND.sub(f" {BULLET}", text)
