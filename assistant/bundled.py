"""The files under `data/`."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml

_BOOLEAN = "tag:yaml.org,2002:bool"


class _Loader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """libyaml, for a quick start. As in YAML 1.2, "no" and "on" are words."""


def _boolean_or_word(loader: yaml.SafeLoader, node: yaml.ScalarNode) -> object:
    return {"true": True, "false": False}.get(node.value.lower(), node.value)


_Loader.add_constructor(_BOOLEAN, _boolean_or_word)


def bundled(*parts: str) -> Traversable:
    return files("mapless_data").joinpath(*parts)


def yaml_files(folder: str) -> list[Any]:
    """What each holds, in the order of their names."""
    names = sorted(file.name for file in bundled(folder).iterdir())
    return [bundled_yaml(folder, name) for name in names if name.endswith(".yaml")]


@cache
def bundled_yaml(*parts: str) -> Any:
    return yaml.load(bundled(*parts).read_text("utf-8"), Loader=_Loader)
