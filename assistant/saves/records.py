"""Records as compressed JSON. zlib's checksum also catches damage that SQLite cannot see."""

import json
import zlib
from contextlib import suppress
from dataclasses import dataclass, fields
from functools import cache, lru_cache
from typing import NamedTuple

from pydantic import BaseModel, TypeAdapter

from assistant.saves.entries import Step
from rules.model.fight import Fight

LARGEST_RECORD = 256 * 2**20  # unpacked
STEPS_KEPT_OPEN = 128


@dataclass(frozen=True)
class PackedStep:
    """Steps stay packed until they are needed, so that a long fight costs no more than a short."""

    record: bytes
    state: bytes | None = None  # now and then, the fight after it, to spare folding from the start


class PackedPost(NamedTuple):
    """What the seats were told of one line. `key` is its sender's name for it."""

    record: bytes
    key: str | None = None


def packed(record: BaseModel) -> bytes:
    return zlib.compress(record.model_dump_json().encode())


def unpacked(blob: object) -> bytes:
    unpacker = zlib.decompressobj()
    text = unpacker.decompress(blob if isinstance(blob, bytes) else b"", LARGEST_RECORD)
    if not unpacker.eof:
        raise zlib.error("incomplete record")
    return text


@lru_cache(STEPS_KEPT_OPEN)
def unpacked_step(record: bytes) -> Step:
    return Step.model_validate_json(unpacked(record))


def packed_state(fight: Fight) -> bytes:
    return zlib.compress(_states().dump_json(fight))


def unpacked_state(blob: bytes) -> Fight | None:
    """None if it is damaged, or of another version's shape: the events can always rebuild it."""
    with suppress(zlib.error, ValueError):
        text = unpacked(blob)
        if set(json.loads(text)) == {field.name for field in fields(Fight)}:
            return _states().validate_json(text)
    return None


@cache
def _states() -> TypeAdapter[Fight]:
    return TypeAdapter(Fight)
