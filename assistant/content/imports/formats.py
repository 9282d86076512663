"""Tells the formats apart by their content, and reads each with its importer."""

import json
import re
from pathlib import Path

from assistant.content.imports.character_builder import read_character
from assistant.content.imports.compendium import read_entries
from assistant.content.imports.library import Library, Lookup
from assistant.content.imports.monster_builder import read_monster
from assistant.content.imports.orcus import is_orcus, read_orcus
from assistant.content.imports.pages import page_rows
from assistant.content.imports.pasted_text import broken_up, with_line_breaks
from assistant.content.imports.power_cards import count_cards, read_cards
from assistant.content.imports.results import ImportResult, UnimportableError, say
from assistant.content.imports.rows import Row, rows_of
from assistant.content.imports.stat_blocks import LEVEL_LINE, has_stat_block, read_stat_blocks
from assistant.content.imports.traps import trap_sheet
from assistant.content.text import read_text
from assistant.errors import BadInputError

LONGEST_TEXT = 1_000_000  # characters
MOST_LINES = 20_000

_PROLOGUE = re.compile(r"\s*(?:<\?.*?\?>|<!--.*?-->|<!doctype[^>]*>)", re.I | re.S)
_HTML = re.compile(r"<(?:html|body|div|h1|p|table|br)[\s>/]|<!doctype html", re.I)
_OFFLINE_CALL = re.compile(r'\s*od\.reader\.jsonp_batch_data\(\s*\d+,\s*"\w+",\s*')
_UNUSED_TITLES = ("h1 player", "h1 poison")  # of the glossary, plain gear, rituals and the like
_FOREIGN = (
    (r"^(?:creatures|ruleset|bands)\s*:", "encounter_file"),
    (r"created using wizards of the coast", "summary"),
    (r"armor class:? \d+|challenge:? \d|hit dice", "other_edition"),
    (r"\A\s*[\[{]\s*[\[{\"]", "json_file"),
    (r"^content-type: multipart", "web_archive"),
    (r"^(?:hp|ac|initiative) [+\d]", "no_level"),
)


def import_file(path: Path, library: Library) -> ImportResult:
    """The file's creatures. The library lends its cards, and is not changed."""
    text = read_text(path)
    try:
        result = import_text(text, library.card)
    except UnimportableError as fault:
        raise BadInputError(f"{path}: {fault}") from None
    if not (result.sheets or result.cards):
        raise BadInputError(f"{path}: {say('other_page')}")
    return result


def import_text(text: str, look_up: Lookup) -> ImportResult:
    if not text.strip():
        raise UnimportableError("empty")
    if re.search("<!ENTITY", text):
        raise UnimportableError("entities")
    if call := _OFFLINE_CALL.match(text):
        return _read_offline(text[call.end() :])
    if is_orcus(text):
        return read_orcus(text)
    root = _root(text)
    if root in ("d20character", "charactersheet"):
        return read_character(text, look_up)
    if root == "monster":
        return read_monster(text)
    if _HTML.search(text[:5000]) and root:
        return _read_rows(page_rows(text), text, "page")
    if root or text.lstrip().startswith("<"):
        raise (
            UnimportableError("other_xml", root=root)
            if root
            else UnimportableError("cut_xml", what=say("xml_file"))
        )
    if len(text) > LONGEST_TEXT or text.count("\n") > MOST_LINES:
        raise UnimportableError("long_text", limit=LONGEST_TEXT, lines=MOST_LINES)
    return _read_rows(rows_of(text), text, "text")


def _read_offline(text: str) -> ImportResult:
    """A data file of the offline compendium is one call around a JSON object of entries."""
    try:
        entries = json.JSONDecoder(strict=False).raw_decode(text)[0]
    except (ValueError, RecursionError):
        raise UnimportableError("cut_xml", what=say("offline_file")) from None
    if not isinstance(entries, dict):
        raise UnimportableError("packed_offline")
    result = ImportResult()
    for key, entry in entries.items():
        try:
            result.add(_read_rows(page_rows(str(entry)), "</p>", "page"))
        except UnimportableError as fault:
            result.faults.append(f"{key}: {fault}")
    return result


def _root(text: str) -> str | None:
    at = 0
    while found := _PROLOGUE.match(text, at, at + 10_000):
        at = found.end()
    tag = re.match(r"\s*<(?:\w+:)?(\w+)", text[at : at + 10_000])
    return tag[1].casefold() if tag else None


def _read_rows(rows: list[Row], text: str, kind: str) -> ImportResult:
    is_monster = any(row.style == "h1 monster" for row in rows) and has_stat_block(rows)
    if not is_monster and (texts := read_entries(rows)):
        traps = [trap_sheet(one) for one in texts if one.kind == "trap"]
        return ImportResult(sheets=traps, cards=[one for one in texts if one.kind != "trap"])
    page, rows = rows, with_line_breaks(rows)
    result = read_stat_blocks(rows) if has_stat_block(rows) else ImportResult()
    if not result.sheets and has_stat_block(run_on := broken_up(rows)):
        result = read_stat_blocks(run_on)
        result.notes.append(say("run_together"))
    elif not is_monster:
        result.cards += read_cards(rows)
        read = sum(1 + len(card.cards) for card in result.cards)
        if (unread := count_cards(rows) - read) > 0 and (result.cards or result.sheets):
            result.faults.append(say("passed_over", unread=unread, all=unread + read))
    if result.sheets or result.cards:
        return result
    if title := next((row.text for row in page if row.style in _UNUSED_TITLES), None):
        return ImportResult(passed_over=[title])
    for pattern, name in _FOREIGN:
        if re.search(pattern, text[:20_000], re.I | re.M):
            raise UnimportableError(name)
    if any(LEVEL_LINE.fullmatch(row.text) for row in rows[-3:]):
        raise UnimportableError("cut_block", name=rows[0].text[:60], lacking=say("its_hit_points"))
    is_cut = kind == "page" and not re.search("</(?:html|body|div|p)>", text[-300:], re.I)
    raise UnimportableError("cut_page" if is_cut else f"other_{kind}")
