"""Brings a save of an earlier format up to date, one format at a time."""

import json
import sqlite3
import zlib
from collections.abc import Callable
from typing import Any

from assistant.saves.effects_of_format_1 import with_new_effects
from assistant.saves.records import unpacked

Json = dict[str, Any]

FEED_TABLE = "CREATE TABLE feed (cursor INTEGER PRIMARY KEY, post BLOB NOT NULL, key TEXT)"


def upgrade(db: sqlite3.Connection, version: int) -> None:
    for migrate in (_from_1,)[version - 1 :]:
        migrate(db)


def _from_1(db: sqlite3.Connection) -> None:
    db.execute(FEED_TABLE)
    _rewrite(db, "log", "entry", _with_seats)
    _rewrite(db, "log", "entry", with_new_effects)
    _rewrite(db, "steps", "record", with_new_effects)
    db.execute("UPDATE steps SET state = NULL")  # the events rebuild these


def _with_seats(entry: Json) -> Json:
    """Format 1 had one seat, the DM's, and at most one question."""
    talk = entry.pop("talk")
    pending = talk.pop("pending", None)
    memory = {
        "questions": [pending | {"id": 1}] if pending else [],
        "last_question_id": 1,
        "next_up": talk.pop("held", None),
        "field_round": talk.pop("field_round", None),
        "seats": {"": talk},
    }
    return entry | {"memory": memory}


def _rewrite(
    db: sqlite3.Connection, table: str, column: str, change: Callable[[Json], Json]
) -> None:
    for row, blob in db.execute(f"SELECT rowid, {column} FROM {table}").fetchall():
        record = zlib.compress(json.dumps(change(json.loads(unpacked(blob)))).encode())
        db.execute(f"UPDATE {table} SET {column} = ? WHERE rowid = ?", (record, row))
