"""A hero's power card as pasted, or the short answer to "range or area?"."""

import re
from itertools import pairwise
from typing import Any

from assistant.imports.creatures import keywords_in
from assistant.imports.haul import CardLine, CardText
from assistant.imports.rows import BULLET, Row, clean
from assistant.imports.timing import split_action, usage_fields
from assistant.imports.weapons import weapon_range
from rules.notation.headers import read_reaches

_USAGE_LINE = re.compile(
    rf"(at-will|encounter|daily)(?: \(special\))?(?: ?{BULLET}| |$)([^:.]*)", re.I
)
_LEVEL = re.compile(
    r"\b(?:[\w']+ (?:attack|utility) \d+|[\w']+ (?:racial )?(?:feature|power|cantrip"
    r"|utility|attack)$)",
    re.I,
)
_LEADING_LEVEL = re.compile(
    r"^[\w' ]*? (?:attack|utility) \d+ ?|^[\w']+ (?:feature|racial power) ", re.I
)
_TRAILING_LEVEL = re.compile(
    r" [\w']+ (?:(?:attack|utility) \d+|feature|racial (?:power|utility|attack)|cantrip)$", re.I
)
_LINE = re.compile(r"([A-Za-z][A-Za-z' ]{1,30}|Level \d+|Augment \d)(?: \([^()]*\))?: ?(.*)")
_INLINE_LABEL = re.compile(
    r"[;,.]? (?=(?:targets?|attack|hit|miss|effect|trigger|special|sustain \w+|requirement):)", re.I
)
_END = re.compile(r"published in|update \(|revision \(", re.I)


def read_cards(rows: list[Row]) -> list[CardText]:
    """Each has a usage line, then an action line; its name is a little above them."""
    texts = [row.text for row in rows]
    usages = [
        at
        for at, (text, following) in enumerate(pairwise(texts))
        if at
        and _USAGE_LINE.fullmatch(text)
        and any(split_action(t)[0] for t in (following, *texts[at + 2 : at + 3]))
    ]
    starts = [_name_row(texts, at, earlier) for earlier, at in pairwise([-1, *usages])]
    cards: list[CardText] = []
    for start, usage, end in zip(starts, usages, [*starts[1:], len(texts)], strict=False):
        title = texts[start]
        name = _TRAILING_LEVEL.sub("", _LEADING_LEVEL.sub("", title).strip() or title) or title
        card = _card(name, texts[usage:end])
        if cards and name.casefold().startswith(cards[-1].name.casefold()):
            aim = CardLine(label="Secondary Range", text=card.range or "", nested=True)
            nested = (line.but(nested=True) for line in card.lines)
            cards[-1] = cards[-1].but(lines=(*cards[-1].lines, aim, *nested))
        else:
            cards.append(card)
    return [card for card in cards if card.is_whole]


def _name_row(texts: list[str], usage: int, earlier: int) -> int:
    above = range(usage - 1, max(earlier, usage - 8), -1)
    short = [
        at
        for at in above
        if len(texts[at].split()) <= 9
        and not re.search(r"[.:,!\"]", texts[at])
        and texts[at][0].isupper()
    ]
    titled = next((at for at in short if _LEVEL.search(texts[at])), None)
    if titled is not None:
        return titled - 1 if _LEVEL.fullmatch(texts[titled]) and titled - 1 in short else titled
    return (short[-1] if earlier < 0 else short[0]) if short else usage - 1


def _card(name: str, texts: list[str]) -> CardText:
    usage = _USAGE_LINE.fullmatch(texts[0])
    assert usage
    fields: dict[str, Any] = {"usage": usage_fields(usage[1])[0]["usage"]}
    keywords = usage[2]
    lines: list[CardLine] = []
    for text in texts[1:]:
        action, rest = split_action(text)
        if _END.match(text):
            break
        if (found := _LINE.fullmatch(text)) and not found[1].startswith("Level"):
            lines.append(CardLine(label=found[1], text=found[2]))
        elif lines:
            lines[-1] = lines[-1].but(text=f"{lines[-1].text} {text}".strip())
        elif action and "action" not in fields:
            fields |= {"action": action, "range": rest.strip(f" {BULLET}") or None}
        elif "action" in fields:
            fields["range"] = f"{fields['range'] or ''} {text}".strip()
        else:
            keywords += f" {text}"
    return CardText(name=name, keywords=keywords_in(keywords), lines=tuple(lines), **fields)


def read_answer(name: str, text: str) -> CardText | None:
    """ "Area burst 3 within 20", perhaps with more: "close blast 3, enemies; miss: half damage"."""
    head, *labelled = _INLINE_LABEL.split(clean(text))
    head = re.sub(r"^(?:it'?s|it is) (?:an? )?|^an? ", "", head.strip(" ."), flags=re.I)
    reach, _, targets = re.sub(r" ?[;(] ?", ", ", head).rstrip(")").partition(", ")
    reach = {"self": "personal", "touch": "melee 1"}.get(reach.casefold(), reach)
    if not reach or not read_reaches(weapon_range(reach, None)):
        return None
    lines = [CardLine(label="Target", text=targets)] if targets else []
    for line in labelled:
        label, _, words = line.partition(":")
        lines.append(CardLine(label=label.title(), text=words.strip()))
    return CardText(name=name, range=reach, lines=tuple(lines))
