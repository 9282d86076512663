"""The user's own creatures and power cards: one SQLite file in the data folder."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pydantic import ValidationError

from assistant.content.encounters.sheets import read_creature
from assistant.content.encounters.values import plain_word
from assistant.content.encounters.writing import creature_fields
from assistant.content.folders import data_folder
from assistant.content.imports.results import CardText, say
from assistant.errors import BadInputError
from rules.model.sheet import Sheet

FORMAT = 1
FILE_NAME = "library.sqlite"
WAIT_SECONDS = 5

# A creature is stored in the encounter format. A card that has only a range is not `whole`.
_TABLES = f"""
CREATE TABLE IF NOT EXISTS creatures (name TEXT PRIMARY KEY, fields TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS cards (
    name TEXT PRIMARY KEY, whole INTEGER NOT NULL, card TEXT NOT NULL
);
PRAGMA user_version = {FORMAT};
"""


class Library:
    """A library that cannot be used never stops an import or a fight: `fault` then says why."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / FILE_NAME
        self.fault: str | None = None

    def card(self, name: str) -> CardText | None:
        for (stored,) in self._rows("SELECT card FROM cards WHERE name = ?", plain_word(name)):
            with suppress(ValidationError):
                return CardText.model_validate_json(stored)
        return None

    def creatures(self) -> list[Sheet]:
        sheets = []
        for (stored,) in self._rows("SELECT fields FROM creatures ORDER BY name"):
            with suppress(BadInputError, ValueError):
                sheets.append(read_creature(json.loads(stored), str(self.path)))
        return sheets

    def keep(self, sheets: Iterable[Sheet] = (), cards: Iterable[CardText] = ()) -> None:
        """The newest of a name wins, except that a bare range never replaces a whole card."""
        creatures = [(plain_word(one.name), json.dumps(creature_fields(one))) for one in sheets]
        texts = [(plain_word(one.name), one.is_whole, one.model_dump_json()) for one in cards]
        with self._faults_noted():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._opened() as database:
                database.execute("PRAGMA synchronous = NORMAL")
                if not database.execute("PRAGMA user_version").fetchone()[0]:
                    database.executescript(f"BEGIN IMMEDIATE; {_TABLES} COMMIT;")
                with database:
                    database.executemany("REPLACE INTO creatures VALUES (?, ?)", creatures)
                    database.executemany(
                        "INSERT INTO cards VALUES (?, ?, ?) ON CONFLICT (name) DO UPDATE "
                        "SET whole = excluded.whole, card = excluded.card "
                        "WHERE excluded.whole >= cards.whole",
                        texts,
                    )

    def _rows(self, query: str, *values: str) -> list[tuple[str]]:
        with self._faults_noted():
            if self.path.exists() and self.path.stat().st_size:
                with self._opened() as database:
                    return database.execute(query, values).fetchall()
        return []

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, timeout=WAIT_SECONDS)) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT:
                raise sqlite3.DatabaseError(say("newer_library"))
            yield database

    @contextmanager
    def _faults_noted(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            self.fault = say("library_fault", path=self.path, cause=cause.lower())
