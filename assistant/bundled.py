"""The files under `data/`."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from ruamel.yaml import YAML


def bundled(*parts: str) -> Traversable:
    return files("mapless_data").joinpath(*parts)


@cache
def bundled_yaml(*parts: str) -> Any:
    return YAML(typ="safe").load(bundled(*parts).read_text("utf-8"))
