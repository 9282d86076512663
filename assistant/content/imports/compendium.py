"""Compendium entries other than monsters: powers, feats, items, features, companions and traps."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from assistant.content.imports.power_cards import card_head, level_and_origin
from assistant.content.imports.results import CardLine, CardText, TextKind
from assistant.content.imports.rows import BULLET, Row
from assistant.content.imports.sheets import keywords_in
from assistant.content.imports.usage import split_action, usage_fields

BEAST_MASTERY = "Beast Mastery"
_ERRATUM = re.compile(r"[A-Z]\w+ \(\d\d?/\d\d?/\d{2,4}\)|Published in|First published in")
_LABELLED = re.compile(r"([A-Z][\w' ,-]{1,40}?(?: \([^()]*\))?) ?: ?(.*)")
_TITLES = ("h2", "h2 thhead", "p th2", "trapblocktitle")
_CARD_STYLES = ("p flavor", "p powerstat")
_ITEM_POWER = re.compile(
    rf"(?:(?:Attack|Utility) )?Power(?: ?\((?P<keywords>[^()]*)\))?(?: ?{BULLET})? ?"
    r"(?P<usage>[^()]*?) ?(?:\((?P<action>.*)\))?"
)
_NO_FEATURE = re.compile(
    r"suggested|average|ability scores|key abilities|role$|power source|languages|size$|vision"
    r"|hit points|healing surges|class |trained skills|build options|prerequisite|speed$"
    r"|(?:armor|weapon) proficiencies|bonus to defense|skill bonuses|\w+ (?:names|traits)$",
    re.I,
)


@dataclass
class _Section:
    """What stands under one main heading."""

    style: str
    name: str = ""
    label: str = ""  # "Wizard Attack 1", "Level 5+ Uncommon"
    rows: list[Row] = field(default_factory=list)

    @property
    def is_power(self) -> bool:
        return self.style.endswith("power")


def read_entries(rows: list[Row]) -> list[CardText]:
    """The texts of one page, or of several that were saved together."""
    texts: list[CardText] = []
    for section in _sections(rows):
        if not section.is_power:
            texts += _other_texts(section)
        elif section.label or not texts:
            texts.append(_power(section))
        else:
            texts[-1] = texts[-1].but(cards=(*texts[-1].cards, _power(section)))
    return texts


def _sections(rows: list[Row]) -> list[_Section]:
    """A card may stand in the middle of a class's text, which then goes on."""
    sections: list[_Section] = []
    outer: _Section | None = None
    was_title = False
    for row in rows:
        is_label = row.style.endswith("level")
        if (is_title := row.style.startswith("h1") or is_label) and (
            not was_title or (not is_label and sections[-1].name and sections[-1].is_power)
        ):
            sections.append(_Section(row.style))
        was_title = is_title
        if not sections:
            continue
        last = sections[-1]
        if is_label:
            last.label = f"{last.label} {row.text}" if "XP" in row.text else row.text
        elif is_title and not last.name:
            last.name, last.style = row.text, row.style
            outer = outer if last.is_power else last
        elif not last.is_power or row.style in _CARD_STYLES or row.label.startswith("Augment"):
            last.rows.append(row)
        elif outer:
            outer.rows.append(row)
    return [section for section in sections if section.name]


def _rules(rows: list[Row]) -> list[Row]:
    """Without the source, and without errata, which the text above them already includes."""
    return list(takewhile(lambda row: not _ERRATUM.match(row.text), rows))


def _lines(rows: Iterable[Row], first_label: str, *, bold_labels: bool = True) -> list[CardLine]:
    """A row with no label goes on from the one before."""
    lines: list[CardLine] = []
    for row in rows:
        label, text = row.label, row.text.removeprefix(row.label).lstrip(" :")
        if not bold_labels and (found := _LABELLED.fullmatch(row.text)):
            label, text = found.groups()
        if label:
            lines.append(CardLine(label=label, text=text, nested=row.is_indented))
        elif lines:
            lines[-1] = lines[-1].but(text=f"{lines[-1].text}\n{text}".strip())
        else:
            lines.append(CardLine(label=first_label, text=text))
    return lines


def _power(section: _Section) -> CardText:
    rows = section.rows
    flavor = list(takewhile(lambda row: row.is_italic, rows))
    rows = rows[len(flavor) :]
    head = list(
        takewhile(lambda row: ":" not in row.text and "Augment " not in row.label, rows[:2])
    )
    # The colour of the title tells the usage where the page leaves the word out.
    usage = usage_fields(section.style.removeprefix("h1 ").removesuffix("power"))[0]
    return CardText(
        name=section.name,
        flavor=" ".join(row.text for row in flavor) or None,
        lines=tuple(_lines(rows[len(head) :], "Effect")),
        **level_and_origin(section.label),
        **usage | card_head(row.text for row in head),
    )


def _other_texts(section: _Section) -> Iterable[CardText]:
    rows = _rules(section.rows)
    labels = [row.label for row in rows]
    if section.style == "h1 mihead":
        return [_item(section, rows)]
    if section.style in ("h1 trap", "h1 thhead"):
        return [_as_printed("trap", section, rows)]
    if section.style in ("h1 monster", "h1 familiar") or "Melee Basic Attack" in labels:
        # A spider is both a familiar and a beast, so each is stored by what gives it.
        origin = BEAST_MASTERY if "Melee Basic Attack" in labels else section.label or None
        return [_as_printed("companion", section, rows).but(origin=origin)]
    if section.style != "h1 player":
        return []
    benefit = next((at for at, label in enumerate(labels[:6]) if label.startswith("Benefit")), None)
    if benefit is not None and not any(row.style == "h3" for row in rows[:benefit]):
        feat = _lines(rows[benefit:], "Benefit")
        return [CardText(kind="feat", name=section.name, lines=tuple(feat))]
    is_class = re.search(
        r"(?:class|racial) traits|(?:path|destiny) features|\(\d+\w\w level\)| benefits$",
        "\n".join(row.text for row in section.rows if row.label or row.style == "h3"),
        re.I | re.M,
    )
    return _features(section) if is_class else []


def _as_printed(kind: TextKind, section: _Section, rows: list[Row]) -> CardText:
    """Each heading is a label, with all that stands under it."""
    marked = (
        Row(row.text, label=row.text if row.heading or row.style in _TITLES else "") for row in rows
    )
    lines = [CardLine(label="Kind", text=section.label), *_lines(marked, "Numbers")]
    level = level_and_origin(section.label)["level"]
    return CardText(kind=kind, name=section.name, level=level, lines=tuple(lines))


def _features(section: _Section) -> Iterator[CardText]:
    """Of a class, race, theme, path or destiny: each name in bold, with the text that follows."""
    origin = re.sub(r" \(.*", "", section.name)
    groups: list[list[Row]] = [[]]
    for row in section.rows:
        is_part = re.match(r"Benefits?$|Special$|Level \d", row.label)
        if row.style == "h3" or _ERRATUM.match(row.text) or (row.label and not is_part):
            groups.append([])
        groups[-1].append(row)
    for title, *rest in filter(None, groups):
        first = title.text.removeprefix(title.label).lstrip(" :")
        text = "\n".join(filter(None, [first, *(row.text for row in rest)]))
        # What comes before "Benefit" is colour.
        text = re.split(r"(?m)^Benefits?: ", text, maxsplit=1)[-1]
        if title.label and text and not _NO_FEATURE.match(title.label):
            name = re.sub(r" \(\d+\w\w level\)$", "", title.label)
            lines = (CardLine(label="Benefit", text=text),)
            yield CardText(kind="feature", name=name, origin=origin, lines=lines)


def _item(section: _Section, rows: list[Row]) -> CardText:
    parts: list[list[Row]] = [[Row("")]]
    for row in rows:
        parts += [[]] * row.style.startswith("h2")
        parts[-1].append(row)
    head = [row for row in parts[0] if row.label or row.style.startswith("table")]
    levels = " ".join(row.text for row in head if not row.label) or section.label
    lines = [CardLine(label="Levels", text=levels), *_lines((r for r in head if r.label), "")]
    cards = []
    for title, *body in parts[1:]:
        if _ITEM_POWER.fullmatch(title.text):
            cards.append(_item_power(section.name, title.text, body))
        else:
            label = "Property" if title.text.startswith("Propert") else title.text
            lines.append(CardLine(label=label, text="\n".join(row.text for row in body)))
    flavor = " ".join(row.text for row in parts[0] if row.style == "p miflavor")
    return CardText(
        kind="item",
        name=section.name,
        level=level_and_origin(section.label)["level"],
        flavor=flavor or None,
        lines=tuple(lines),
        cards=tuple(cards),
    )


def item_powers(item: str, rows: list[Row]) -> tuple[CardText, ...]:
    """Of a character file, which has them all in one text."""
    starts = [at for at, row in enumerate(rows) if _ITEM_POWER.fullmatch(row.text)]
    spans = pairwise([*starts, len(rows)])
    return tuple(_item_power(item, rows[at].text, rows[at + 1 : end]) for at, end in spans)


def _item_power(item: str, title: str, body: list[Row]) -> CardText:
    """Under a title such as "Power (Fire) ✦ Daily (Free Action)"."""
    found = _ITEM_POWER.fullmatch(title)
    assert found
    keywords = keywords_in(found["keywords"] or "")
    fields, specials = usage_fields(re.sub(" ?(?:Utility|Attack)$", "", found["usage"]))
    if "Consumable" in specials:
        fields, specials, keywords = {"usage": "daily"}, [], (*keywords, "consumable")
    lines = _lines(body, "Effect", bold_labels=False)
    return CardText(
        name=item,
        origin=item,
        usage=fields.get("usage", "daily" if specials else "at-will"),
        action=split_action(found["action"] or "")[0] or "none",
        keywords=keywords,
        lines=(*lines, *(CardLine(label="Special", text=text) for text in specials)),
    )
