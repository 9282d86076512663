"""A web page as rows, with its pictures of dice and basic attacks turned into words."""

import re
from html.parser import HTMLParser

from assistant.content.imports.results import UnimportableError
from assistant.content.imports.rows import BULLET, Row, clean

LONGEST_PAGE = 300_000  # characters, once scripts and styles are gone

_UNSEEN = re.compile(r"<(script|style|head)\b.*?(?:</\1\s*>|\Z)|<!--.*?(?:-->|\Z)", re.I | re.S)
_DETAIL = re.compile(r"""<div[^<>]{0,200}\bid\s*=\s*["']?detail\b""", re.I)
_BLOCKS = ("p", "div", "li", "h1", "h2", "h3", "h4", "table", "blockquote", "pre")
_OWN_ROW = re.compile(r"(?:mi|th)?level|trap\w+|clearindent")  # classes of <span>
_ICON = re.compile(r"^(?:\([^\w\s]{1,3}\) ?|[^\w\s(\"'“] ?|[ᗕ⋖] ?)+")


def page_rows(html: str) -> list[Row]:
    html = _UNSEEN.sub("", html)
    if detail := _DETAIL.search(html):
        html = html[detail.start() :]
        if not re.search("</div", html, re.I):
            raise UnimportableError("cut_page")
    if len(html) > LONGEST_PAGE:
        raise UnimportableError("long_page", limit=LONGEST_PAGE)
    reader = _RowReader(stops_after_div=bool(detail))
    reader.feed(html)
    reader.close()
    reader.end_row()
    return reader.rows


class _RowReader(HTMLParser):
    def __init__(self, *, stops_after_div: bool) -> None:
        super().__init__()
        self.rows: list[Row] = []
        self._stops_after_div = stops_after_div
        self._divs = 0
        self._style = ""
        self._spans: list[str | None] = []  # the style to go back to, if the span is a row
        self._emphasis = ""
        self._parts: list[tuple[str, str]] = []  # text, and "b" or "i" if it is emphasised
        self._is_basic = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = dict(attrs)
        kind = (given.get("class") or "").casefold()
        self._divs += tag == "div"
        if tag in _BLOCKS:
            self.end_row()
            self._style, self._emphasis = f"{tag} {kind}".strip(), ""
        elif tag in ("br", "tr"):
            self.end_row()
        elif tag == "span" and _OWN_ROW.fullmatch(kind):
            self.end_row()
            self._spans.append(self._style)
            self._style = kind
        elif tag in ("span", "td", "th"):
            self._spans += [None] * (tag == "span")
            self._parts.append((" ", ""))
        elif tag in ("b", "strong", "i", "em"):
            self._emphasis = "b" if tag in ("b", "strong") else "i"
        elif tag == "img":
            self._picture(given.get("src") or "")

    def handle_endtag(self, tag: str) -> None:
        if tag in _BLOCKS:
            self.end_row()
            self._style = ""
            self._divs -= tag == "div"
        elif tag == "span" and self._spans and (outer := self._spans.pop()) is not None:
            self.end_row()
            self._style = outer
        elif tag in ("b", "strong", "i", "em"):
            self._emphasis = ""

    def handle_data(self, data: str) -> None:
        if self._stops_after_div and self._divs <= 0:
            return
        first, *others = data.split("\n") if self._style == "pre" else [data]
        self._parts.append((first, self._emphasis))
        for line in others:
            self.end_row()
            self._parts.append((line, self._emphasis))

    def _picture(self, source: str) -> None:
        name = re.split(r"[/\\]", source)[-1].partition(".")[0].casefold()
        if re.fullmatch("[1-6]a", name):
            self._parts.append((f" {name[0]} ", ""))
        elif name in ("x", "bullet"):
            self._parts.append((f" {BULLET} ", ""))
        self._is_basic |= bool(re.fullmatch("s[1-4]", name))

    def end_row(self) -> None:
        parts, is_basic = self._parts, self._is_basic
        self._parts, self._is_basic = [], False
        raw = "".join(text for text, _ in parts)
        if not re.search(r"\w", raw):
            return
        text, kinds = clean(raw), self._style.split()
        heading = True if "alt" in kinds else False if "flavorindent" in kinds else None
        if heading and (icon := _ICON.match(text)):
            text, is_basic = text[icon.end() :], is_basic or "(" in icon[0]
        worded = [part for part in parts if re.search(r"\w", part[0])]
        self.rows.append(
            Row(
                text,
                heading,
                is_basic,
                style=self._style,
                label=clean(worded[0][0]).strip(" :") if worded[0][1] == "b" else "",
                is_indented=raw.lstrip("\n\t").startswith(("  ", "\xa0")),
                is_italic=all(emphasis == "i" for _, emphasis in worded),
            )
        )
