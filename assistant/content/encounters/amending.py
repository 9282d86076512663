"""Adds to a YAML file that a person also edits, and keeps their comments and their layout."""

import re
from collections.abc import Mapping

from assistant.content.encounters.writing import inline, to_yaml
from assistant.content.encounters.yaml_tree import Fields, parse_yaml, plain_key
from assistant.errors import BadInputError

_OPENS_A_BLOCK = re.compile(r"[^{]*: *(?:#.*)?")


def with_entries(text: str, section: str, entries: Mapping[str, str]) -> str:
    """`text` is valid, and `section` holds only texts. An entry replaces that of its key."""
    for key, value in entries.items():
        text = _with_entry(text, section, key, value)
    return text


def _with_entry(text: str, section: str, key: str, value: str) -> str:
    tree = parse_yaml(text, section)
    tree = tree if isinstance(tree, Fields) else Fields()
    there = tree.get(section)
    there = there if isinstance(there, Fields) else Fields()
    lines = text.rstrip("\n").split("\n")
    if section not in tree:
        lines.append(f"{section}:")
    heading = tree.lines.get(section, len(lines))
    first = min(there.lines.values(), default=None)
    indent = re.split(r"\S", lines[first - 1])[0] if first else "  "
    at = there.lines.get(plain_key(key))
    lines[at - 1 if at else heading : at or heading] = [f"{indent}{inline({key: value})[1:-1]}"]
    edited, wanted = "\n".join(lines) + "\n", {**there, plain_key(key): value}
    if _OPENS_A_BLOCK.fullmatch(lines[heading - 1]) and _holds(edited, section, wanted):
        return edited
    # Braces, or a value of several lines: only the comments above the fields can be kept.
    comments = re.match(r"(?:#.*\n)*", text)
    spaced = {name.replace("_", " "): meaning for name, meaning in wanted.items()}
    return (comments[0] if comments else "") + to_yaml({**tree, section: spaced})


def _holds(text: str, section: str, wanted: Mapping[str, object]) -> bool:
    try:
        tree = parse_yaml(text, section)
    except BadInputError:
        return False
    return isinstance(tree, Fields) and tree.get(section) == wanted
