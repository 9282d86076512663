"""XML from the builders, with names in lower case and no entity expanded."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from assistant.content.imports.results import UnimportableError
from assistant.content.imports.rows import clean

_DECLARATION = re.compile(r"\A\s*<\?xml.{0,200}?\?>", re.I | re.S)
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]|&#x?0*1?[0-8bcef];", re.I)
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#[0-9]+|#x[0-9a-fA-F]+);)")


def parse_xml(text: str, what: str, first_line: int = 1) -> Element:
    """`what` names the kind of file for a message, and `first_line` is where `text` starts."""
    text = _BARE_AMPERSAND.sub("&amp;", _FORBIDDEN.sub("", _DECLARATION.sub("", text)))
    try:
        root: Element = fromstring(text)
    except DefusedXmlException:
        raise UnimportableError("entities") from None
    except ParseError as error:
        line = error.position[0] + first_line - 1
        raise UnimportableError("broken_xml", what=what, line=line) from None
    for element in root.iter():
        element.tag = _plain(element.tag)
        element.attrib = {_plain(name): value for name, value in element.attrib.items()}
    return root


def _plain(name: str) -> str:
    return name.rpartition("}")[2].casefold()


def text_at(element: Element | None, path: str = ".") -> str:
    return clean(element.findtext(path) or "") if element is not None else ""


def name_of(element: Element | None) -> str:
    return clean(element.get("name", "")) if element is not None else ""


def specific(element: Element | None, name: str) -> str:
    """The Character Builder's way to give a property. Its line breaks are kept."""
    found = (one for one in element.iterfind("specific")) if element is not None else ()
    return lines_in("\n".join(one.text or "" for one in found if name_of(one).casefold() == name))


def lines_in(text: str) -> str:
    return "\n".join(filter(None, map(clean, text.splitlines())))


def number_in(text: str | None) -> int | None:
    found = re.match(r"[+-]?[0-9]{1,6}", clean(text or "").replace(" ", ""))
    return int(found[0]) if found else None
