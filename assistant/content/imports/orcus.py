"""The Markdown books of Orcus, an open retro-clone of 4e. Its terms are turned into 4e's."""

import re

from assistant.bundled import bundled_yaml
from assistant.content.imports.power_cards import card_head
from assistant.content.imports.results import (
    CardLine,
    CardText,
    ImportResult,
    UnimportableError,
    say,
    some_of,
)
from assistant.content.imports.rows import BULLET, Row, clean, split_outside_brackets
from assistant.content.imports.stat_blocks import read_stat_blocks

_BLOCK = re.compile(r"^> ?#### (.*)\n((?:(?!> ?####).*\S.*\n?)*)", re.M)
_SIGNS = re.compile(r"^> .*(?:\*\*Staggered:\*\*|\*\*Mook|\(\*\*\w+ Action\*\*\))", re.M)
_ICON = re.compile(r"^([‡⤢]+)?[†↗∢⋇‡⤢\s]*")
_BOLD = re.compile(r"\*\*([^*]+?):?\*\*:? ?(.*)")
_POWER_HEAD = re.compile(
    rf"(At-Will|Encounter|Daily) (?:Attack|Utility) ?(\d+)?[^(]*\((.*?)\)(?: {BULLET} (.*))?"
)
_AURA = re.compile(r"\*([^*]+?)(?: aura (\d+):?\*:?|\* (?:aura )?(\d+):) ?(.*)")
_FOOTER = re.compile(r"(?:Languages|Str|Int|Equipment|Skills):")
_RANGES = ("Melee", "Ranged", "Melee or Ranged", "Near", "Far", "Self", "Unlimited")


def is_orcus(text: str) -> bool:
    return bool(_BLOCK.search(text) and _SIGNS.search(text))


def read_orcus(text: str) -> ImportResult:
    result, unread = ImportResult(), []
    for title, body in _BLOCK.findall(text):
        name = clean(title)
        lines = [line.lstrip("> ").strip() for line in body.replace("&nbsp;", " ").splitlines()]
        lines = [line for line in lines if re.search(r"\w", line)]
        try:
            if "**HP:**" in body:
                result.add(read_stat_blocks(_monster_rows(name, lines)))
            else:
                result.cards.append(_card(name, lines))
        except UnimportableError:
            unread.append(name)
    result.faults += [say("left_out", cause=some_of(unread))] * bool(unread)
    return result


def _translated(text: str, table: str = "terms") -> str:
    for orcus, usual in bundled_yaml("imports", "orcus.yaml")[table].items():
        text = re.sub(orcus if table == "terms" else rf"\b(?:{orcus})\b", usual, text, flags=re.I)
    return text


def _plain(markdown: str) -> str:
    return _translated(clean(markdown.replace("**", "").replace("*", "")))


def _monster_rows(name: str, lines: list[str]) -> list[Row]:
    """In the order of a Compendium page from before Monster Manual 3."""
    level, kind, *lines = lines
    sort = re.sub(r"\([\d.]+ XP\)", "", _translated(_plain(level), "roles"))
    kind = re.sub(r" \([^()]*\)$", "", _translated(_plain(kind), "keywords"))  # the alignment
    rows = [Row(name, style="h1 monster"), Row(kind, style="h1 monster"), Row(sort, style="level")]
    footer = [Row("Alignment")]
    for line in lines:
        icon = _ICON.match(line)
        assert icon
        line = line[icon.end() :]
        is_head = not any(row.heading for row in rows)
        if is_head and (aura := _AURA.match(line)) and not line.startswith("**"):
            rows.append(Row(_plain(f"{aura[1]} aura {aura[2] or aura[3]}; {aura[4]}")))
        elif line.startswith("**") and not re.match(r"\*\*[^*]+:\*\*", line):
            rows.append(Row(_translated(_plain(line), "keywords"), True, bool(icon[1])))
        elif is_head:
            for part in re.split(r"; (?=Skills:)", _plain(line)):
                (footer if _FOOTER.match(part) else rows).append(Row(part[0].upper() + part[1:]))
        else:
            rows.append(Row(_plain(line), False))
    return rows + footer


def _card(name: str, lines: list[str]) -> CardText:
    at, head = next(
        (
            (at, found)
            for at, one in enumerate(lines)
            if (found := _POWER_HEAD.fullmatch(_plain(one)))
        ),
        (0, None),
    )
    if not head:
        raise UnimportableError("other_text")
    reach, parts = "", []
    if " and " in head[3]:
        parts.append(CardLine(label="Special", text=f"It takes a {head[3].casefold()}."))
    for line in lines[at + 1 :]:
        label, text = found.groups() if (found := _BOLD.fullmatch(line)) else ("", line)
        if label in _RANGES and not reach:
            reach, *aim = split_outside_brackets(_plain(f"{label} {text}"), ",")
            targets = re.sub(r"^all (.*)", r"\1", ", ".join(aim)).replace("yourself", "you")
            parts += [CardLine(label="Target", text=targets)] * bool(targets)
        elif label or not parts:
            label = _plain(f"{label or 'Effect'}:").removeprefix("Boost Level").strip(" :").title()
            parts.append(
                CardLine(label=f"Level {label}" if label.isdigit() else label, text=_plain(text))
            )
        else:
            parts[-1] = parts[-1].but(text=f"{parts[-1].text}\n{_plain(text)}")
    action = re.sub(r"^\w+ and (?=Standard)|(?<=Standard) and \w+", "", head[3])
    top = (f"{head[1]} {BULLET} {_translated(head[4] or '', 'keywords')}", action)
    return CardText(
        name=name,
        origin="Orcus",
        level=int(head[2]) if head[2] else None,
        flavor=" ".join(clean(line.strip("* ")) for line in lines[:at]) or None,
        lines=tuple(parts),
        **card_head(top),
    ).but(range="Personal" if reach == "Self" else reach or None)
