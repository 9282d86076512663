"""A saved web page as rows, with its pictures of dice and basic attacks turned into words."""

import re

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag

from assistant.content.imports.results import UnimportableError
from assistant.content.imports.rows import BULLET, Row, clean

LONGEST_PAGE = 300_000  # characters, once scripts and styles are gone

_UNSEEN = re.compile(r"<(script|style|head)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.S)
_DETAIL = re.compile(r"""<div[^<>]{0,200}\bid\s*=\s*["']?detail\b""", re.I)
_BLOCKS = ("p", "br", "tr", "div", "li", "h1", "h2", "h3", "h4", "table")
_BREAK, _HEADING, _BODY, _BASIC = "\ue000", "\ue001", "\ue002", "\ue003"


def page_rows(html: str) -> list[Row]:
    html = _UNSEEN.sub("", html)
    if detail := _DETAIL.search(html):
        html = html[detail.start() :]
        if not re.search("</div", html, re.I):
            raise UnimportableError("cut_page")
    if len(html) > LONGEST_PAGE:
        raise UnimportableError("long_page", limit=LONGEST_PAGE)
    page = BeautifulSoup(html, "html.parser")
    root = page.find("div") if detail else page
    assert isinstance(root, Tag)
    text = "".join(_words_for(node) for node in root.descendants)
    rows = (_row(line) for line in text.split(_BREAK))
    return [row for row in rows if re.search(r"\w", row.text)]


def _words_for(node: object) -> str:
    if not isinstance(node, Tag | NavigableString):
        return ""
    after_block = getattr(node.previous_sibling, "name", None) in _BLOCKS
    lead = _BREAK if after_block else ""
    if isinstance(node, NavigableString):
        in_pre = node.parent is not None and node.parent.name == "pre"
        return lead + (node.replace("\n", _BREAK) if in_pre else str(node))
    if node.name == "img":
        return lead + _picture(str(node.get("src", "")))
    kinds = [str(kind).casefold() for kind in node.get_attribute_list("class")]
    if node.name == "p" and "alt" in kinds:
        return _BREAK + _HEADING
    if node.name == "p" and "flavorindent" in kinds:
        return _BREAK + _BODY
    if node.name in _BLOCKS:
        return _BREAK
    return lead + (" " if node.name in ("td", "th", "span") else "")


def _picture(source: str) -> str:
    name = re.split(r"[/\\]", source)[-1].partition(".")[0].casefold()
    if re.fullmatch("[1-6]a", name):
        return f" {name[0]} "
    if re.fullmatch("s[1-4]", name):
        return _BASIC
    return f" {BULLET} " if name in ("x", "bullet") else ""


def _row(line: str) -> Row:
    heading = True if _HEADING in line else False if _BODY in line else None
    text = re.sub(f"[{_HEADING}{_BODY}{_BASIC}]", "", line)
    return Row(clean(text), heading, _BASIC in line)
