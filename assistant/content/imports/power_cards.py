"""A hero's power card as pasted."""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from assistant.content.imports.results import CardLine, CardText
from assistant.content.imports.rows import BULLET, Row
from assistant.content.imports.sheets import keywords_in
from assistant.content.imports.usage import split_action, usage_fields
from rules.model.terms import ABILITIES
from rules.notation.headers import leading_reach

_USAGE_LINE = re.compile(
    rf"(at[- ]will|encounter|daily)(?: \(special\))?(?: ?{BULLET}| |$)([^:.]*)", re.I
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
LABELLED = re.compile(
    r"[;,.]? (?<!secondary )(?<!primary )(?<!tertiary )(?<!or )"
    r"(?=(?:targets?|attack|hit|miss|effect|trigger|special|sustain \w+|requirement):)",
    re.I,
)
_END = re.compile(r"published in|update \(|revision \(|level \d+ (?:at-will|enc|daily|util)", re.I)
_GLUED_CLASS = re.compile(r"(?<=[a-z])(?=[A-Z][a-z]+ (?:(?:Attack|Utility) \d+|Feature|Cantrip)$)")
_RUN_ON_ACTION = re.compile(
    r" (?=(?:Standard|Move|Minor|Free|No|Opportunity) Action|Immediate (?:Reaction|Interrupt))"
)
_RUN_ON_USAGE = re.compile(rf" (?=(?:At[- ]Will|Encounter|Daily) {BULLET})")
_SHORT_ABILITY = re.compile(
    rf"\b({'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in ABILITIES)})\b\.? mod(?:ifier)?\b",
    re.I,
)


def spelled_out(text: str) -> str:
    """ "Wis mod" as "Wisdom modifier"."""
    names = {name[:3]: name.title() for name in ABILITIES}
    return _SHORT_ABILITY.sub(lambda short: f"{names[short[1][:3].lower()]} modifier", text)


def _lines(text: str) -> list[str]:
    """The lines of a card, if they have run together."""
    text = _GLUED_CLASS.sub(" ", text)
    head, *labelled = LABELLED.split(text)
    if _LINE.match(head) or not (_RUN_ON_ACTION.search(head) or split_action(head)[0]):
        return [text]
    parts = [part for half in _RUN_ON_USAGE.split(head) for part in _RUN_ON_ACTION.split(half)]
    if title := re.match(r"(.+? (?:Attack|Utility) \d+) (.+)", parts[0]):
        parts[:1] = title.groups()
    return parts + labelled


def read_cards(rows: list[Row]) -> list[CardText]:
    """Each has a usage line, then an action line; its name is a little above them."""
    texts = [line for row in rows for line in _lines(row.text)]
    usages = [
        at
        for at, (text, following) in enumerate(pairwise(texts))
        if at
        and _USAGE_LINE.fullmatch(text)
        and any(_is_action_line(one) for one in (following, *texts[at + 2 : at + 3]))
    ]
    starts = [_name_row(texts, at, earlier) for earlier, at in pairwise([-1, *usages])]
    cards: list[CardText] = []
    for start, usage, end in zip(starts, usages, [*starts[1:], len(texts)], strict=False):
        card = _card(texts[start:usage], texts[usage:end])
        if cards and not card.origin and card.name.startswith(cards[-1].name.partition(" [")[0]):
            cards[-1] = cards[-1].but(cards=(*cards[-1].cards, card))
        else:
            cards.append(card)
    return [card for card in cards if card.is_whole]


def count_cards(rows: list[Row]) -> int:
    """How many cards the text seems to hold, readable or not."""
    starts = (
        re.match(rf"(?:At[- ]Will|Encounter|Daily)(?:$|[^.:]*[({BULLET}])", r.text) for r in rows
    )
    return sum(map(bool, starts))


def level_and_origin(label: str) -> dict[str, Any]:
    """Of "Wizard Attack 1" or "Eladrin Racial Power"."""
    level = re.search(r"\b\d+", label)
    origin = re.split(r" ?\b(?:Racial|Attack|Utility|Feature|Cantrip|Power|Pact Boon|\d+$)", label)[
        0
    ]
    return {"level": int(level[0]) if level else None, "origin": origin.strip() or None}


def card_head(texts: Iterable[str]) -> dict[str, Any]:
    """The usage with the keywords, then the action with the range. Either line may be wrapped."""
    fields: dict[str, Any] = {}
    keywords = ""
    for text in texts:
        action, rest = split_action(text)
        if not keywords and not fields and (usage := _USAGE_LINE.fullmatch(text)):
            fields["usage"], keywords = usage_fields(usage[1])[0]["usage"], usage[2]
        elif action and "action" not in fields:
            fields |= {"action": action, "range": rest.strip(f" {BULLET}") or None}
        elif "action" in fields or leading_reach(text):
            fields["range"] = f"{fields.get('range') or ''} {text}".strip()
        else:
            keywords += f" {text}"
    return fields | {"keywords": keywords_in(keywords.replace(BULLET, ","))}


def _is_action_line(text: str) -> bool:
    """Some wikis leave the action out, and give only the range."""
    return bool(split_action(text)[0] or leading_reach(text))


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


def _card(above: list[str], texts: list[str]) -> CardText:
    """`above` is the title, perhaps with its class on a line of its own, and the flavour."""
    title, *others = above
    name = _TRAILING_LEVEL.sub("", _LEADING_LEVEL.sub("", title).strip() or title) or title
    label = title.replace(name, "").strip()
    if not label and others and _LEVEL.fullmatch(others[0]):
        label = others.pop(0)
    head: list[str] = []
    lines: list[CardLine] = []
    for text in texts:
        is_about_it = lines and lines[-1].text.endswith(".") and text.startswith(f"{name} is ")
        if _END.match(text) or is_about_it:
            break
        if (found := _LINE.fullmatch(text)) and not found[1].startswith("Level"):
            lines.append(CardLine(label=found[1], text=found[2]))
        elif re.fullmatch(r"Augment \d", text):
            lines.append(CardLine(label=text, text=""))
        elif lines:
            gap = "\n" if found else " "
            lines[-1] = lines[-1].but(text=f"{lines[-1].text}{gap}{text}".strip())
        else:
            head.append(text)
    return CardText(
        name=name,
        flavor=" ".join(others) or None,
        lines=tuple(line.but(text=spelled_out(line.text)) for line in lines),
        **level_and_origin(label),
        **card_head(head),
    )
