"""Makes a person's YAML hold other fields, by changing only the lines that differ."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from difflib import SequenceMatcher
from itertools import pairwise, zip_longest
from typing import Any, NamedTuple

import yaml

from assistant.content.encounters.writing import to_yaml
from assistant.content.encounters.yaml_tree import Fields, Items, Tree, parse_yaml
from assistant.errors import BadInputError

_OPENS_A_BLOCK = re.compile(r"[^{\[]*: *(?:#.*)?")
_BLOCK_ITEM = re.compile(r" *-(?: +&\S+)?(?: *(?:#.*)?$| +[\w <]+:)")
_BEFORE_A_KEY = re.compile(r" *(?:- +)?")


class Edit(NamedTuple):
    start: int
    stop: int
    lines: list[str]


def revised(text: str, fields: Mapping[str, object]) -> str:
    """No comment is lost. Where anchors or braces are in the way, it is all laid out anew."""
    old, new = parse_yaml(text, ""), parse_yaml(to_yaml(_typed(fields)), "")
    assert isinstance(old, Fields)
    assert isinstance(new, Fields)
    if old == new:
        return text
    page = _Page(text)
    lines = list(page.lines)
    edits = enumerate(page.in_fields(old, new, range(len(lines))))
    for _, edit in sorted(edits, key=lambda it: (it[1].start, it[1].stop, it[0]), reverse=True):
        lines[edit.start : edit.stop] = edit.lines
    if _holds(edited := "".join(f"{line}\n" for line in lines), new):
        return edited
    return "".join(f"{comment}\n" for comment in page.comments.values()) + to_yaml(_typed(new))


def _holds(text: str, wanted: Fields) -> bool:
    try:
        return parse_yaml(text, "") == wanted
    except BadInputError:
        return False


class _Page:
    def __init__(self, text: str) -> None:
        self.lines = text.rstrip("\n").split("\n")
        self.comments = _comments(text)

    def in_fields(self, old: Fields, new: Fields, within: range) -> Iterator[Edit]:
        """A field whose line is elsewhere was merged in, and is overridden rather than changed."""
        own = {key: line - 1 for key, line in old.lines.items() if line - 1 in within}
        last = max(own.values(), default=within.start)
        for key, at in own.items():
            was, now = old[key], new.get(key)
            is_block = _OPENS_A_BLOCK.fullmatch(self.lines[at])
            if was == now:
                continue
            if is_block and isinstance(was, Items) and isinstance(now, Items) and now:
                yield from self._in_items(was, now)
            elif is_block and isinstance(was, Fields) and isinstance(now, Fields) and now:
                yield from self.in_fields(was, now, self._field_at(at))
            else:
                written = _lines({key: now}) if key in new else []
                yield self._replaced(self._field_at(at), self._prefix(at), written)
        added = {key: new[key] for key in new if key not in own and old.get(key) != new[key]}
        if added:
            end, indent = self._field_at(last).stop, " " * len(self._prefix(last))
            yield Edit(end, end, [indent + line for line in _lines(added)])

    def _in_items(self, old: Items, new: Items) -> Iterator[Edit]:
        spans = [self._span(line - 1, _indent(self.lines[line - 1])) for line in self._dashes(old)]
        indent = " " * _indent(self.lines[spans[0].start])
        matcher = SequenceMatcher(None, list(map(_label, old)), list(map(_label, new)), False)
        for tag, start, stop, new_start, new_stop in matcher.get_opcodes():
            pairs = zip_longest(range(start, stop), range(new_start, new_stop))
            for at, to in pairs:
                written = (
                    [] if to is None else [one[2:] for one in _lines({"creatures": [new[to]]})[1:]]
                )
                if at is None:
                    end = spans[stop - 1].stop if stop else spans[0].start
                    yield Edit(end, end, [indent + line for line in written])
                    continue
                was, now = old[at], None if to is None else new[to]
                is_block = _BLOCK_ITEM.match(self.lines[spans[at].start])
                if tag == "equal" and was == now:
                    continue
                if is_block and isinstance(was, Fields) and isinstance(now, Fields):
                    yield from self.in_fields(was, now, spans[at])
                else:
                    yield self._replaced(spans[at], indent, written)

    def _dashes(self, items: Items) -> Iterator[int]:
        """An item may start on the line after its dash."""
        for line in items.lines:
            yield line if self.lines[line - 1].lstrip().startswith("-") else line - 1

    def _prefix(self, at: int) -> str:
        found = _BEFORE_A_KEY.match(self.lines[at])
        return found[0] if found else ""

    def _field_at(self, at: int) -> range:
        return self._span(at, len(self._prefix(at)), with_dashes=True)

    def _span(self, start: int, column: int, *, with_dashes: bool = False) -> range:
        """That line and those that belong under it."""
        last = start
        for at, line in enumerate(self.lines[start + 1 :], start + 1):
            if line.strip() in ("", self.comments.get(at)):
                continue
            is_item = with_dashes and _indent(line) == column and line[column:].startswith("-")
            if _indent(line) <= column and not is_item:
                break
            last = at
        return range(start, last + 1)

    def _replaced(self, span: range, prefix: str, written: list[str]) -> Edit:
        indent = " " * len(prefix)
        lines = [(indent if at else prefix) + line for at, line in enumerate(written)]
        comments = [self.comments[at] for at in span if at in self.comments]
        if lines and span.start in self.comments:
            lines[0] += f"  {comments.pop(0)}"
        return Edit(span.start, span.stop, lines + [indent + comment for comment in comments])


def _comments(text: str) -> dict[int, str]:
    """By line. A # is a comment if it is in no token."""
    try:
        tokens = list(yaml.scan(text, Loader=yaml.BaseLoader))
    except yaml.YAMLError:  # A word processor's quotes, which the loader mends.
        tokens = []
    taken = defaultdict(list)
    for token in tokens:
        for line in range(token.start_mark.line, token.end_mark.line + 1):
            taken[line].append(range(token.start_mark.index, token.end_mark.index))
    found: dict[int, str] = {}
    starts = [0, *(end.end() for end in re.finditer("\n", text)), len(text)]
    for line, (start, stop) in enumerate(pairwise(starts)):
        signs = (at for at in range(start, stop) if text[at] == "#")
        free = (at for at in signs if not any(at in span for span in taken[line]))
        if (at := next(free, None)) is not None:
            found[line] = text[at:stop].rstrip()
    return found


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _label(item: Tree) -> str:
    """What stays the same while an item is changed."""
    return str(item.get("file") or item.get("name") if isinstance(item, Fields) else item)


def _lines(fields: Mapping[str, object]) -> list[str]:
    return to_yaml(_typed(fields)).splitlines()


def _typed(tree: Any) -> Any:
    """The tree's scalars are all text, and numbers would be written in quotes."""
    if isinstance(tree, dict):
        return {key: _typed(value) for key, value in tree.items()}
    if isinstance(tree, list):
        return [_typed(item) for item in tree]
    if isinstance(tree, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,8}", tree):
        return int(tree)
    return {"true": True, "false": False}.get(tree, tree)
