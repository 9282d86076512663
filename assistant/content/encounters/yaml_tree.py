"""YAML as dicts, lists and strings that remember their lines.

Scalars stay text, so that a hero called "No" keeps her name; the file models give them types.
The tree is built from the parser's events, so that a limit stops it before the work is done.
"""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

import yaml

from assistant.content.encounters import limits
from assistant.content.encounters.faults import Place, quote, suggest
from assistant.content.text import plain_dashes, printable
from assistant.errors import BadInputError

Tree: TypeAlias = "Fields | Items | str | None"

MERGE_KEY = "<<"
_NULLS = ("", "~", "null")
_PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
# What a word processor makes of a list's dash, and of the quotes around a value.
_FANCY_BULLET = re.compile(r"^( *)[‐‑‒–—−•](?= )", re.MULTILINE)
_FANCY_QUOTES = re.compile(
    r'"(?:[^"\\\n]|\\.)*"?'
    r'|(?:(?<=: )|(?<=- )|(?<=, )|(?<=\[))[“„]([^"“”„\\\n]*)[”“](?= *(?:[,\]}#]|$))',
    re.MULTILINE,
)
_MARKDOWN_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_QUOTE_IT = "Check the indentation, and put text that has a colon in it in quotes."
_NUMBER_SIGN = re.compile(r" #(?:\d+|[A-Z])\b")
_WINDOWS_PATH = re.compile(r'"(?:[A-Za-z]:|[^"\\]*)(?<!\\)\\(?![\\"])[^"]*\.\w{2,7}"')
_COMMENT_SIGN = 'a "#" after a space starts a comment, so {text} is cut short. Put it in quotes.'
_BACKSLASHES = (
    "between double quotes, a backslash starts an escape code. "
    "Use single quotes, or forward slashes."
)
_CURES = {
    "escape": _BACKSLASHES,
    "hexdecimal": _BACKSLASHES,
    "hexadecimal": _BACKSLASHES,
    "mapping values are not allowed": f"a colon is out of place. {_QUOTE_IT}",
    "expected ':'": 'a field needs a colon and a space after its name, as in "hp: 31".',
    "expected key": "this line does not fit the ones above it. Check its indentation and quotes.",
    "expected '-'": "this line does not fit the list above it. Check its indentation.",
    "',' or '}'": 'a "{" is not closed, or a comma is missing inside it.',
    "',' or ']'": 'a "[" is not closed, or a comma is missing inside it.',
    "nesting depth": f"it nests deeper than the limit of {limits.NESTING}.",
    "cannot start any token": "a value starts with a sign that YAML reserves. Put it in quotes.",
    "end of stream": "a quote is never closed.",
}


class Fields(dict[str, Tree]):
    def __init__(self) -> None:
        self.lines: dict[str, int] = {}


class Items(list[Tree]):
    def __init__(self) -> None:
        self.lines: list[int] = []


def plain_key(key: str) -> str:
    """ "Damage Taken" and "damage-taken" are `damage_taken`."""
    if not key.isascii():
        key = plain_dashes(unicodedata.normalize("NFKC", key))
    return "_".join(key.casefold().replace("-", " ").split())


def line_of(tree: Tree, place: Place) -> int:
    """The line of the deepest part of `place` that the file has."""
    line = 1
    for step in place:
        if isinstance(tree, Fields) and step in tree:
            line, tree = tree.lines[str(step)], tree[str(step)]
        elif isinstance(tree, Items) and isinstance(step, int) and step < len(tree):
            line, tree = tree.lines[step], tree[step]
        else:
            break
    return line


def mended(text: str) -> str:
    """As it was before a word processor or a chat had it. Every line keeps its number."""
    text = _FANCY_BULLET.sub(r"\1-", _MARKDOWN_FENCE.sub("", printable(text)))
    return _FANCY_QUOTES.sub(lambda found: f'"{found[1]}"' if found[1] else found[0], text)


def parse_yaml(text: str, source: str) -> Tree:
    text = mended(text)
    try:
        return _Builder(text, source).document()
    except yaml.MarkedYAMLError as error:
        raise BadInputError(f"{source}, {_syntax_fault(error, text)}") from None
    except yaml.YAMLError:
        raise BadInputError(f"{source}: it has characters that are not text.") from None


def _syntax_fault(error: yaml.MarkedYAMLError, text: str) -> str:
    problem, context = error.problem or "", error.context or ""
    # An unclosed bracket or quote is noticed far from where it opened.
    opened = any(kind in context for kind in ("flow", "quoted", "simple key"))
    mark = (error.context_mark if opened else None) or error.problem_mark
    lines = text.rstrip("\n").split("\n")
    number = min(mark.line + 1 if mark else 1, len(lines))
    if re.match(r" *\t", lines[number - 1]):
        return f"line {number}: it is indented with a tab. YAML needs spaces."
    # In braces, the comment takes the closing brace with it.
    if "flow" in context and (
        cut := re.search(r"[^:,\[{]+ #\S[^,}\]]*(?=.*[}\]])", lines[number - 1])
    ):
        return f"line {number}: {_COMMENT_SIGN.format(text=quote(cut[0]))}"
    cure = next((cure for clue, cure in _CURES.items() if clue in problem), None)
    return f"line {number}: {cure or f'this is not valid YAML: {problem}.'}"


class _Anchor(NamedTuple):
    tree: Tree
    values: int


class _Builder:
    def __init__(self, text: str, source: str) -> None:
        self.events: Iterator[yaml.Event] = yaml.parse(text, Loader=_PARSER)
        self.lines = text.split("\n")
        self.source = source
        self.anchors: dict[str, _Anchor] = {}
        self.values = 0

    def document(self) -> Tree:
        found: Tree = None
        for event in self.events:
            if not isinstance(event, yaml.NodeEvent):
                continue
            tree = self._node(event, depth=1)
            if found is not None and tree is not None:
                raise self._fault(event, 'a second document starts here. Remove the "---".')
            found = tree if found is None else found
        return found

    def _node(self, event: yaml.Event, depth: int) -> Tree:
        if depth > limits.NESTING:
            raise self._fault(event, f"it nests deeper than the limit of {limits.NESTING}.")
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        before = self.values
        self._count(event, 1)
        tree: Tree
        if isinstance(event, yaml.ScalarEvent):
            tree = self._scalar(event)
        elif isinstance(event, yaml.MappingStartEvent):
            tree = self._fields(depth)
        else:
            tree = self._items(depth)
        if anchor := getattr(event, "anchor", None):
            self.anchors[anchor] = _Anchor(tree, self.values - before)
        return tree

    def _alias(self, event: yaml.AliasEvent) -> Tree:
        name = event.anchor or ""
        if name not in self.anchors:
            cause = f"no anchor {quote(name)} is complete above this. {suggest(name, self.anchors)}"
            raise self._fault(event, cause.strip())
        self._count(event, self.anchors[name].values)
        return self.anchors[name].tree

    def _scalar(self, event: yaml.ScalarEvent) -> str | None:
        text: str = event.value
        if len(text) > limits.TEXT_LENGTH:
            raise self._fault(event, f"a text is over the limit of {limits.TEXT_LENGTH:,} letters.")
        self._check_is_as_meant(event)
        self._count(event, len(text) // limits.CHARACTERS_PER_VALUE)
        if not event.style and text.lower() in _NULLS:
            return None
        return printable(text).strip()

    def _check_is_as_meant(self, event: yaml.ScalarEvent) -> None:
        """Two slips that YAML would take without a word: Goblin #1, and "party\\ava.dnd4e"."""
        start, end = event.start_mark, event.end_mark
        if not (start and end and event.value):
            return
        if event.style == '"' and _WINDOWS_PATH.match(self.lines[start.line], start.column):
            raise self._fault(event, _BACKSLASHES)
        if event.style or event.value[-1].isdigit():
            return
        if sign := _NUMBER_SIGN.match(self.lines[end.line], end.column):
            raise self._fault(event, _COMMENT_SIGN.format(text=quote(event.value + sign[0])))

    def _items(self, depth: int) -> Items:
        items = Items()
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            items.lines.append(_line(event))
            items.append(self._node(event, depth + 1))
        return items

    def _fields(self, depth: int) -> Fields:
        fields = Fields()
        merged: list[Tree] = []
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            written = self._node(event, depth + 1)
            value = self._node(next(self.events), depth + 1)
            if not isinstance(written, str):
                raise self._fault(event, "a field has no name, or has brackets around it.")
            if written == MERGE_KEY:
                merged += value if isinstance(value, Items) else [value]
                if not all(isinstance(other, Fields) for other in merged):
                    raise self._fault(event, '"<<" needs the alias of a set of fields: "<<: *orc".')
                continue
            key = plain_key(written)
            if key in fields:
                raise self._fault(
                    event, f"{quote(written)} was already given on line {fields.lines[key]}."
                )
            fields[key], fields.lines[key] = value, _line(event)
        for other in merged:
            assert isinstance(other, Fields)
            for key in (key for key in other if key not in fields):
                fields[key], fields.lines[key] = other[key], other.lines[key]
        return fields

    def _count(self, event: yaml.Event, values: int) -> None:
        self.values += values
        if self.values > limits.VALUES:
            raise self._fault(
                event,
                f"with its aliases written out, the file is over the limit of "
                f"{limits.VALUES:,} values.",
            )

    def _fault(self, event: yaml.Event, cause: str) -> BadInputError:
        return BadInputError(f"{self.source}, line {_line(event)}: {cause}")


def _line(event: yaml.Event) -> int:
    return int(event.start_mark.line) + 1 if event.start_mark else 1
