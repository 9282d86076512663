"""The user's own creatures, powers, feats and items: one SQLite file in the data folder."""

import json
import re
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from pydantic import ValidationError

from assistant.bundled import bundled_yaml
from assistant.content.encounters.sheets import read_creature
from assistant.content.encounters.values import plain_word
from assistant.content.encounters.writing import creature_fields
from assistant.content.folders import data_folder
from assistant.content.imports.results import CardLine, CardText, TextKind, say, some_of
from assistant.errors import BadInputError
from rules.model.sheet import Sheet
from rules.model.terms import Rank, Role, Side

FILE_NAME = "library.sqlite"
WAIT_SECONDS = 5

# Each step leads from one format to the next. A creature is stored in the encounter format.
# A card that has only a range is not `whole`.
_MIGRATIONS = (
    (
        "CREATE TABLE creatures (name TEXT PRIMARY KEY, fields TEXT NOT NULL)",
        "CREATE TABLE cards (name TEXT PRIMARY KEY, whole INTEGER NOT NULL, card TEXT NOT NULL)",
    ),
    (
        "CREATE TABLE texts (kind TEXT, name TEXT, origin TEXT, whole INTEGER NOT NULL,"
        " card TEXT NOT NULL, PRIMARY KEY (kind, name, origin))",
        "INSERT INTO texts SELECT 'power', name, '', whole, card FROM cards",
        "DROP TABLE cards",
    ),
)
FORMAT = len(_MIGRATIONS)
# Looking something up never changes the file.
_TEXTS_OF_FORMAT_1 = (
    "CREATE TEMP VIEW texts AS"
    " SELECT 'power' AS kind, name, '' AS origin, whole, card, 0 AS rowid FROM cards"
)


class Listing(NamedTuple):
    name: str
    side: Side
    level: int
    role: Role
    rank: Rank
    trap: bool = False


class Lookup(Protocol):
    def __call__(
        self, name: str, kind: TextKind = ..., origins: Collection[str] = ...
    ) -> CardText | None: ...


def built_in(name: str, kind: TextKind) -> CardText | None:
    """Our own wording of a basic attack or a common class feature."""
    if not (entry := bundled_yaml("imports", "features.yaml")[kind].get(name.casefold())):
        return None
    head = {key: value for key, value in entry.items() if key.islower()}
    lines = (CardLine(label=key, text=text) for key, text in entry.items() if key not in head)
    return CardText(name=name, kind=kind, lines=tuple(lines), **head)


def _key(name: str) -> str:
    """Character files leave out a title's "[Attack Technique]" or "[Greater Style]"."""
    return plain_word(re.sub(r" \[.*\]$", "", name))


class Library:
    """A library that cannot be used never stops an import or a fight: `fault` then says why."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / FILE_NAME
        self.fault: str | None = None

    def card(
        self, name: str, kind: TextKind = "power", origins: Collection[str] = ()
    ) -> CardText | None:
        """Where several classes have one of that name: that of `origins`, or else the newest."""
        query = "SELECT whole, origin, rowid, card FROM texts WHERE kind = ? AND name = ?"
        own = set(map(plain_word, origins))
        if rows := self._rows(query, kind, _key(name)):
            *_, stored = max(rows, key=lambda row: (row[0], row[1] in own, row[2]))
            with suppress(ValidationError):
                return CardText.model_validate_json(stored)
        return None

    def listings(self) -> list[Listing]:
        """Quick even for a whole compendium."""
        columns = ", ".join(f"json_extract(fields, '$.{name}')" for name in Listing._fields)
        rows = self._rows(f"SELECT {columns} FROM creatures WHERE json_valid(fields) ORDER BY name")
        return [
            Listing(name, side, level or 0, role or "skirmisher", rank or "standard", bool(trap))
            for name, side, level, role, rank, trap in rows
        ]

    def creature(self, name: str) -> Sheet | None:
        for (stored,) in self._rows(
            "SELECT fields FROM creatures WHERE name = ?", plain_word(name)
        ):
            with suppress(BadInputError, ValueError):
                return read_creature(json.loads(stored), str(self.path))
        return None

    def keep(self, sheets: Iterable[Sheet] = (), cards: Iterable[CardText] = ()) -> list[str]:
        """The newest of a name wins. Gives the notes that name what it has replaced."""
        with self._faults_noted():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self._opened() as database, database:
                database.execute("PRAGMA synchronous = NORMAL")
                _migrate(database)
                newest = {plain_word(one.name): one for one in sheets}.values()
                names = [one.name for one in newest if _store_creature(database, one)]
                texts = {(one.kind, _key(one.name), one.origin, one.is_whole): one for one in cards}
                names += [one.name for one in texts.values() if _store_card(database, one)]
                return [say("replaced", names=some_of(names))] if names else []
        return []

    def _rows(self, query: str, *values: str) -> list[Any]:
        with self._faults_noted():
            if self.path.exists() and self.path.stat().st_size:
                with self._opened() as database:
                    if _format(database) == 1:
                        database.execute(_TEXTS_OF_FORMAT_1)
                    return database.execute(query, values).fetchall()
        return []

    @contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with closing(sqlite3.connect(self.path, timeout=WAIT_SECONDS)) as database:
            if _format(database) > FORMAT:
                raise sqlite3.DatabaseError(say("newer_library"))
            yield database

    @contextmanager
    def _faults_noted(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            self.fault = say("library_fault", path=self.path, cause=cause.lower())


def _format(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _migrate(database: sqlite3.Connection) -> None:
    """In the same transaction as what is then stored."""
    database.execute("BEGIN IMMEDIATE")
    for step in _MIGRATIONS[_format(database) :]:
        for statement in step:
            database.execute(statement)
    database.execute(f"PRAGMA user_version = {FORMAT}")


def _store_creature(database: sqlite3.Connection, sheet: Sheet) -> bool:
    """Whether it takes the place of a different one."""
    name, fields = plain_word(sheet.name), json.dumps(creature_fields(sheet))
    old = database.execute("SELECT fields FROM creatures WHERE name = ?", [name]).fetchone()
    database.execute("REPLACE INTO creatures VALUES (?, ?)", (name, fields))
    return bool(old and old[0] != fields)


def _store_card(database: sqlite3.Connection, card: CardText) -> bool:
    """Whether it takes the place of a different one. Two classes can each have one of a name."""
    stored = card.model_dump_json(exclude_defaults=True)
    key = (card.kind, _key(card.name), plain_word(card.origin or ""))
    rivals = "FROM texts WHERE kind = ? AND name = ? AND (? IN ('', origin) OR origin = '')"
    old = database.execute(f"SELECT whole, card {rivals}", key).fetchall()
    if not card.is_whole and any(whole for whole, _ in old):
        return False
    database.execute(f"DELETE {rivals}", key)
    database.execute("INSERT INTO texts VALUES (?, ?, ?, ?, ?)", (*key, card.is_whole, stored))
    return any(text != stored for _, text in old)
