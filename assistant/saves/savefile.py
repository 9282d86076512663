"""One fight in one SQLite file: a header, and a log and a feed that only grow."""

import os
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path, PurePath
from stat import S_ISREG
from typing import NamedTuple, Self
from urllib.parse import quote

from assistant.saves.entries import Entry, Header
from assistant.saves.faults import SaveError, explained
from assistant.saves.migrations import FEED_TABLE, upgrade
from assistant.saves.records import PackedPost, PackedStep, packed, unpacked
from rules.model.status import Clock

SUFFIX = ".mapless"
FORMAT = 2
APPLICATION_ID = int.from_bytes(b"mpls")
PATIENCE = 2  # seconds to wait for another process to finish a read or a write
SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
    "CREATE TABLE fight (title TEXT NOT NULL, header BLOB NOT NULL)",
    "CREATE TABLE log (number INTEGER PRIMARY KEY, round INTEGER NOT NULL,"
    " finished INTEGER NOT NULL, entry BLOB NOT NULL)",
    "CREATE TABLE steps (number INTEGER PRIMARY KEY, record BLOB NOT NULL, state BLOB)",
    FEED_TABLE,
)


class Contents(NamedTuple):
    header: Header
    entries: list[Entry]
    steps: list[PackedStep]  # one for each `Played` in the entries
    posts: list[PackedPost]


class Addition(NamedTuple):
    """What one line adds. One that changed nothing has no entry."""

    entry: Entry | None
    steps: Sequence[PackedStep]
    post: PackedPost | None
    clock: Clock


class SaveFile:
    """A player keeps a write transaction open between lines.

    That lock turns a second player away, lets readers in, and dies with its process.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._length = 0
        self._version = FORMAT
        self._is_played = False
        self._db = sqlite3.connect(
            f"{sqlite_uri(path.absolute())}?mode=rw",
            uri=True,
            timeout=PATIENCE,
            isolation_level=None,
            check_same_thread=False,
        )

    @classmethod
    def create(cls, path: Path, header: Header, opening: Addition) -> Self:
        with explained(path):
            _claim(path)
            save = cls(path)
        try:
            with explained(path):
                save._lock()
                for statement in SCHEMA:
                    save._db.execute(statement)
                row = (header.encounter.title, packed(header))
                save._db.execute("INSERT INTO fight VALUES (?, ?)", row)
            save.append(opening)
        except SaveError:
            save.close()
            with suppress(OSError):
                if path.stat().st_size == 0:
                    path.unlink()
            raise
        return save

    @classmethod
    def open(cls, path: Path, *, to_play: bool) -> Self:
        with explained(path):
            if not S_ISREG(path.stat().st_mode):
                raise SaveError(path, "folder" if path.is_dir() else "not_a_save")
            save = cls(path)
        try:
            with explained(path):
                if save._db.execute("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
                    raise SaveError(path, "not_a_save")
                (version,) = save._db.execute("PRAGMA user_version").fetchone()
                if not 1 <= version <= FORMAT:
                    fault = "newer" if version > FORMAT else "damaged"
                    raise SaveError(path, fault, theirs=version, ours=FORMAT)
                save._version, save._is_played = version, to_play
                if to_play:
                    save._check_is_writable()
        except SaveError:
            save.close()
            raise
        return save

    def read(self) -> Contents:
        with explained(self.path):
            if self._version < FORMAT:
                self._upgrade()
            if not self._db.in_transaction:
                self._db.execute("BEGIN")  # a line played meanwhile is seen whole or not at all
            sound = self._db.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
            headers = self._db.execute("SELECT header FROM fight").fetchall()
            rows = self._db.execute("SELECT number, entry FROM log ORDER BY number").fetchall()
            steps = self._db.execute("SELECT record, state FROM steps ORDER BY number").fetchall()
            numbers = [number for number, _ in rows]
            if not (sound and headers and rows) or numbers != list(range(len(rows))):
                raise SaveError(self.path, "damaged")
            self._length = len(rows)
            entries = [Entry.model_validate_json(unpacked(entry)) for _, entry in rows]
            feed = self._db.execute("SELECT post, key FROM feed ORDER BY cursor")
            posts = [PackedPost(*row) for row in feed]
            for record, _ in (*steps, *posts):
                unpacked(record)
            header = Header.model_validate_json(unpacked(headers[0][0]))
            return Contents(header, entries, [PackedStep(*step) for step in steps], posts)

    def outline(self) -> tuple[str, int, bool]:
        """The title, the round and whether the fight is over, without reading the log."""
        with explained(self.path):
            row = self._db.execute(
                "SELECT (SELECT title FROM fight), round, finished FROM log"
                " ORDER BY number DESC LIMIT 1"
            ).fetchone()
        if row is None or not isinstance(row[1], int):
            raise SaveError(self.path, "damaged")
        return str(row[0]), row[1], bool(row[2])

    def append(self, addition: Addition) -> None:
        """On return it is on the disk. On `SaveError` the file is as it was."""
        entry, steps, post, clock = addition
        try:
            with explained(self.path):
                self._lock()
                if entry:
                    row = (self._length, clock.round, clock.over, packed(entry))
                    self._db.execute("INSERT INTO log VALUES (?, ?, ?, ?)", row)
                rows = [(step.record, step.state) for step in steps]
                self._db.executemany("INSERT INTO steps (record, state) VALUES (?, ?)", rows)
                if post:
                    self._db.execute("INSERT INTO feed (post, key) VALUES (?, ?)", post)
                self._db.execute("COMMIT")
            self._length += entry is not None
        finally:
            with suppress(sqlite3.Error):
                self._db.rollback()
                self._lock()

    def close(self) -> None:
        self._db.close()

    def _upgrade(self) -> None:
        """In memory, or for a player in the open transaction: `append` commits it."""
        if not self._is_played:
            copy = sqlite3.connect(":memory:", isolation_level=None)
            self._db.backup(copy)
            self._db.close()
            self._db = copy
        upgrade(self._db, self._version)
        self._db.execute(f"PRAGMA user_version = {FORMAT}")
        self._version = FORMAT

    def _lock(self) -> None:
        if self._db.in_transaction:
            return
        # With no patience, a second player cannot slip in between the first one's lines.
        self._db.execute("PRAGMA busy_timeout = 0")
        try:
            self._db.execute("BEGIN IMMEDIATE")
        finally:
            self._db.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000}")

    def _check_is_writable(self) -> None:
        """A trial write needs the journal, so it also finds a read-only folder."""
        self._lock()
        self._db.execute(f"PRAGMA user_version = {FORMAT}")
        self._db.rollback()
        self._lock()


def is_a_save(path: Path) -> bool:
    """By its name, or else by whether it opens as one."""
    with suppress(SaveError):
        if path.suffix != SUFFIX:
            SaveFile.open(path, to_play=False).close()
        return True
    return False


def _claim(path: Path) -> None:
    """Only an empty file may be there already."""
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        if not path.is_file() or path.stat().st_size:
            raise SaveError(path, "folder" if path.is_dir() else "exists") from None


def sqlite_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a network share's goes in the path: file:////nas/games."""
    name = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{name}" if name.startswith("/") else f"file:///{name}"
