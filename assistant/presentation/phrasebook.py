"""Looks up the entries of `data/narration/`."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from assistant.bundled import yaml_files
from assistant.wording import filled


@cache
def _book() -> Mapping[str, Any]:
    return {key: value for file in yaml_files("narration") for key, value in file.items()}


def entry(*path: str | bool) -> Any:
    """What the files hold under these keys."""
    found: Any = _book()
    for key in path:
        found = found[key]
    return found


def fixed(*path: str | bool, **parts: object) -> str:
    """An entry that has only one wording."""
    return filled(entry(*path), parts)


@cache
def pool(path: str) -> tuple[str, ...]:
    """The phrases at a path such as "weapons.axe.hit". One that leads nowhere has none."""
    found: Any = _book()
    for key in path.split("."):
        found = found.get(key, {})
    return tuple(found.splitlines() if isinstance(found, str) else found)
