"""Lines typed before, kept between evenings."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from prompt_toolkit.history import FileHistory

MOST_RECALLED = 1_000


class ForgivingHistory(FileHistory):
    """A disk that cannot keep the history is no reason to stop a fight."""

    def load_history_strings(self) -> Iterable[str]:
        with suppress(OSError):
            return list(islice(super().load_history_strings(), MOST_RECALLED))
        return []

    def store_string(self, string: str) -> None:
        with suppress(OSError, UnicodeError):
            Path(str(self.filename)).parent.mkdir(parents=True, exist_ok=True)
            super().store_string(string)
