"""Changes a YAML file that a person also edits, and keeps their comments and their layout.

ruamel.yaml makes the change. It also respaces and rewraps what it writes, so only the lines
that the change touched are taken from it.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from difflib import SequenceMatcher
from io import StringIO
from itertools import zip_longest
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from assistant.content.encounters.writing import to_yaml
from assistant.content.encounters.yaml_tree import Fields, Tree, mended, parse_yaml, plain_key
from assistant.errors import BadInputError

_NEVER_WRAPPED = 10**6
_QUOTED_OR_COMMENT = re.compile(r""""(?:[^"\\]|\\.)*"|(?<!\w)'[^']*'|(?:^|(?<=\s))(#.*)""")
_FIRST_INDENT = re.compile(r"^\w[^:#\n]*: *(?:#.*)?\n(?: *(?:#.*)?\n)*( +)\w", re.MULTILINE)
_FIRST_DASH = re.compile(r"^( *)(- +)\S", re.MULTILINE)


def with_entries(text: str, section: str, entries: Mapping[str, str]) -> str:
    """`text` is valid, and `section` holds only texts. An entry replaces that of its key."""
    fields: Any = parse_yaml(text, section) or {}
    merged = (fields.get(section) or {}) | {plain_key(key): one for key, one in entries.items()}
    spaced = {key.replace("_", " "): one for key, one in merged.items()}
    return with_fields(text, {**fields, section: spaced})


def with_fields(text: str, fields: Mapping[str, object]) -> str:
    """`text`, changed to hold these fields. No comment is lost."""
    anew = to_yaml(_typed(fields))
    wanted = parse_yaml(anew, "")
    if parse_yaml(text, "") is None:
        return text + anew
    edited = text
    # A change to an anchor reaches those that merge it. The second round overrides it there.
    with suppress(YAMLError, BadInputError, LookupError, ValueError):
        for _ in range(2):
            edited = _edited(edited, anew)
            if parse_yaml(edited, "") == wanted:
                return edited
    return "".join(f"{comment}\n" for comment in _comments(text.split("\n"))) + anew


def _edited(text: str, anew: str) -> str:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, _NEVER_WRAPPED
    indent, dash = _FIRST_INDENT.search(text), _FIRST_DASH.search(text)
    offset, width = (len(dash[1]), len(dash[2])) if dash else (2, 2)
    yaml.indent(mapping=len(indent[1]) if indent else 2, sequence=offset + width, offset=offset)

    def lines_of(document: object) -> list[str]:
        yaml.dump(document, written := StringIO())
        return written.getvalue().splitlines()

    document = yaml.load(mended(text))
    before = lines_of(document)
    document = _changed(document, parse_yaml(text, ""), yaml.load(anew), parse_yaml(anew, ""))
    lines = _merged(text.removesuffix("\n").split("\n"), before, lines_of(document))
    return "".join(f"{line}\n" for line in lines)


def _changed(node: Any, old: Any, fresh: Any, new: Any) -> Any:
    """`node` is ruamel's form of the tree `old`, and `fresh` that of `new`."""
    if old == new:
        return node
    if old and new and isinstance(old, dict) and isinstance(new, dict):
        keys = {plain_key(str(key)): key for key in node}
        for key in old.keys() - new.keys():
            del node[keys[key]]
        for key, (spelled, value) in zip(new, fresh.items(), strict=True):
            if key not in old:
                node[spelled] = value
            elif old[key] != new[key]:
                node[keys[key]] = _changed(node[keys[key]], old[key], value, new[key])
        return node
    if old and new and isinstance(old, list) and isinstance(new, list):
        matcher = SequenceMatcher(None, list(map(_label, old)), list(map(_label, new)), False)
        for _, start, stop, new_start, new_stop in reversed(matcher.get_opcodes()):
            pairs = zip_longest(range(start, stop), range(new_start, new_stop))
            for at, to in reversed(list(pairs)):
                if at is None:
                    node.insert(stop, fresh[to])
                elif to is None:
                    del node[at]
                else:
                    node[at] = _changed(node[at], old[at], fresh[to], new[to])
        return node
    return fresh


def _label(item: Tree) -> str:
    """What stays the same while an item is changed."""
    return str(item.get("file") or item.get("name") if isinstance(item, Fields) else item)


def _merged(own: list[str], before: list[str], after: list[str]) -> list[str]:
    """The user's `own` lines, with the change from ruamel's `before` to its `after`."""
    # A stretch is some lines of `own`, and how many lines of `before` say the same.
    stretches: list[tuple[list[str], int]] = []
    theirs, ruamels = (["".join(line.split()) for line in lines] for lines in (own, before))
    for tag, start, stop, first, last in SequenceMatcher(None, theirs, ruamels).get_opcodes():
        if tag == "equal" or stop - start == last - first:
            stretches += [([line], 1) for line in own[start:stop]]
        else:
            stretches.append((own[start:stop], last - first))
    becomes: list[list[str]] = [[] for _ in before]
    added: dict[int, list[str]] = {}
    for _, start, stop, first, last in SequenceMatcher(None, before, after).get_opcodes():
        for at, line in zip(range(start, stop), after[first:last], strict=False):
            becomes[at] = [line]
        added.setdefault(stop, []).extend(after[first + stop - start : last])
    lines, at = added.get(0, []), 0
    for written, count in stretches:
        span = range(at, at + count)
        new = [line for n in span for line in (*added.get(n, []) * (n > at), *becomes[n])]
        lines += written if new == before[at : at + count] else new + _lost(written, after)
        at += count
        lines += added.get(at, []) if count else []
    return lines


def _lost(written: list[str], kept: list[str]) -> list[str]:
    """The comments of lines that have gone."""
    indent = written[0][: -len(written[0].lstrip())] if written else ""
    return [indent + one for one in _comments(written) if not any(one in line for line in kept)]


def _comments(lines: list[str]) -> list[str]:
    return [found for line in lines for found in _QUOTED_OR_COMMENT.findall(line) if found]


def _typed(tree: Any) -> Any:
    """The tree's scalars are all text, and numbers would be written in quotes."""
    if isinstance(tree, dict):
        return {key: _typed(value) for key, value in tree.items()}
    if isinstance(tree, list):
        return [_typed(item) for item in tree]
    if isinstance(tree, str) and re.fullmatch(r"0|-?[1-9][0-9]{0,8}", tree):
        return int(tree)
    return {"true": True, "false": False}.get(tree, tree)
