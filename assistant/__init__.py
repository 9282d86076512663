"""Run a D&D 4th Edition fight without a map, in plain English. `Table` is the only door."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from assistant.errors import BadInputError
    from assistant.replies import Reply
    from assistant.seat import Seat
    from assistant.table import Table
    from assistant.views import CreatureView, View

__all__ = ["BadInputError", "CreatureView", "Reply", "Seat", "Table", "View"]

_HOMES = {
    "BadInputError": "errors",
    "CreatureView": "views",
    "Reply": "replies",
    "Seat": "seat",
    "Table": "table",
    "View": "views",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that a command which needs no rules starts at once.
    if name not in _HOMES:
        raise AttributeError(f"module 'assistant' has no attribute {name!r}")
    return getattr(import_module(f"assistant.{_HOMES[name]}"), name)
