"""The files under `data/language/`."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # "no" and "on" must stay words


@cache
def language_file(name: str) -> Any:
    text = files("mapless_data").joinpath("language", f"{name}.yaml").read_text("utf-8")
    return yaml.load(text, Loader=_LOADER)


def listed(text: str) -> list[str]:
    """The items of a list written with commas."""
    return [item for part in text.split(",") if (item := " ".join(part.split()))]
