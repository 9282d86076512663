"""Cuts the lower part of a stat block into its powers, traits and auras."""

import re
from dataclasses import dataclass, field

from assistant.content.imports.rows import BULLET, Row
from assistant.content.imports.usage import USAGE

SECTION = re.compile(
    r"(traits?|(?:standard|move|minor|free|triggered|other|immediate|no) (?:actions?|powers?)):?",
    re.I,
)
FOOTER = re.compile(
    r"alignment\b|skills:? \w+ ?[+-]\d|(?:str|con):? \d|equipment\b|published in\b|languages\b"
    r"|description:|(?:update|revision) \(\d|© ?\d",
    re.I,
)
_ICON = re.compile(r"(?:[^\w\s(+-]+ ?|(?-i:[mMrRcCaA]{1,2} (?=[A-Z]))|\d (?=(?-i:[A-Z][a-z])))+")
_NAME = r"(?P<name>[^\W\d][\w' ,!/&+\"“”-]{0,60}?)"
_TIMED = rf"standard|move|minor|free|immediate|no action|opportunity|when |while |{USAGE}"
_OLD_POWER = re.compile(rf"{_NAME} ?\((?=[^()]*\b(?:{_TIMED}))", re.I)
_NEW_POWER = re.compile(
    rf"{_NAME}(?: ?\((?P<keywords>[^()]*)\))?(?: {BULLET})? "
    rf"(?P<usage>(?:{USAGE}|aura \d)(?! ?{BULLET}? ?{USAGE})[^{BULLET}]*)",
    re.I,
)
_SURELY_TIMED = re.compile(
    rf"\((?:standard|move|minor|free)(?: action)?[;,] ?{USAGE}|{BULLET} {USAGE}", re.I
)
_PLAIN_NAME = re.compile(rf"{_NAME}(?: ?\([^()]*\))?(?: ?{BULLET}.*)?")
_SMALL_WORD = re.compile("of|the|and|in|to|an?|from|for|with|on|at|by|or|into|any|as")
_LABEL = re.compile(r"[A-Za-z][A-Za-z ]{1,30}(?: ?\([^()]*\))? ?:|secondary attack\b", re.I)


@dataclass
class Entry:
    heading: str
    section: str  # "standard", "trait" and so on; empty before MM3
    basic: bool = False
    lines: list[str] = field(default_factory=list)


def new_style(heading: str) -> re.Match[str] | None:
    return _NEW_POWER.fullmatch(heading)


def entries_in(rows: list[Row]) -> list[Entry]:
    entries: list[Entry] = []
    section = ""
    is_marked_up = any(row.heading for row in rows)
    for at, row in enumerate(rows):
        last = entries[-1] if entries else None
        if found := SECTION.fullmatch(row.text):
            section = found[1].split()[0].casefold().removesuffix("s")
        elif FOOTER.match(row.text) and not (last and not last.lines and not row.heading):
            break
        elif last and not is_marked_up and _continues_heading(last, row.text):
            last.heading += f" {row.text}"
        elif row.heading if is_marked_up else is_heading(row.text, last, section, rows[at + 1 :]):
            icon = "" if is_marked_up else _icon(row.text, rows[at + 1 : at + 2])
            basic = row.basic or icon.strip() in ("m", "r", "mr")
            entries.append(Entry(row.text[len(icon) :], section, basic))
        elif last and last.lines and not (is_marked_up or _starts_line(row.text, last.lines[-1])):
            last.lines[-1] = _unwrapped(last.lines[-1], row.text)
        elif last:
            last.lines.append(row.text)
    return entries


def is_heading(text: str, last: Entry | None, section: str, following: list[Row]) -> bool:
    text = text[len(_icon(text, following[:1])) :]
    if _LABEL.match(text) or (last and (not last.lines or last.lines[-1].endswith(("vs.", "vs")))):
        return False
    is_cased = text not in (text.lower(), text.upper())
    after_sentence = last is None or last.lines[-1].endswith((".", ")"))
    power = _OLD_POWER.match(text) or (new_style(text) if section else None)
    if power:
        if not is_cased:
            return after_sentence
        # Home-made blocks often give only the first word a capital.
        is_short = text[0].isupper() and len(power["name"].split()) <= 4
        return _is_title(power["name"]) or (is_short and bool(_SURELY_TIMED.search(text)))
    plain = _PLAIN_NAME.fullmatch(text)
    if not (plain and following) or len(plain["name"].split()) > 6 or text.endswith(","):
        return False
    if not is_cased:
        return after_sentence and len(plain["name"].split()) <= 3
    return _is_title(plain["name"]) and (after_sentence or following[0].text[0].isupper())


def _is_title(name: str) -> bool:
    words = name.split()
    return words[0][0].isupper() and all(
        not word[0].islower() or _SMALL_WORD.fullmatch(word) for word in words
    )


def _icon(text: str, following: list[Row]) -> str:
    """What a picture turned into. "A Thousand Cuts" keeps its article unless it is an area."""
    found = _ICON.match(text)
    if not found or (found[0] == "A " and not any("area" in r.text.lower() for r in following)):
        return ""
    return found[0]


def _continues_heading(entry: Entry, text: str) -> bool:
    if entry.lines:
        return False
    heading = entry.heading
    if heading.count("(") > heading.count(")"):
        return not re.search(r"recharge[ \d]*$", heading, re.I) or bool(re.match(r"[\d)]", text))
    if heading.endswith((BULLET, ",")) or text.startswith(BULLET):
        return True
    is_recharge = entry.section and re.search(r"recharge[^)]*$", heading, re.I)
    return bool(is_recharge and not _LABEL.match(text) and not re.search(r"\d vs\b", text))


def _starts_line(text: str, before: str) -> bool:
    is_listed = re.match(r"\d[\d,. ]*[—.:-] ?[A-Z]", text)
    is_label = (
        _LABEL.match(text)
        and not text[0].islower()
        and not re.search(r"\b(?:First|Second|Third|Failed|Saving|Secondary|Sustain)$", before)
    )
    return bool(is_listed or is_label or (_LABEL.match(text) and before.islower()))


def _unwrapped(before: str, text: str) -> str:
    if re.search("[a-z]-$", before) and text[0].islower():
        return before[:-1] + text
    return f"{before} {text}"
