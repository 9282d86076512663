"""Says what went wrong with a save, in terms of what to do about it."""

import errno
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from assistant.errors import BadInputError
from assistant.wording import section_of

BY_SQLITE_CODE = {
    sqlite3.SQLITE_BUSY: "in_use",
    sqlite3.SQLITE_LOCKED: "in_use",
    sqlite3.SQLITE_CONSTRAINT: "moved_on",
    sqlite3.SQLITE_NOTADB: "not_a_save",
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_IOERR: "disk_fault",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_CANTOPEN: "read_only",
    sqlite3.SQLITE_PERM: "read_only",
}
BY_ERRNO = {
    errno.ENOSPC: "disk_full",
    errno.EDQUOT: "disk_full",
    errno.EACCES: "read_only",
    errno.EPERM: "read_only",
    errno.EROFS: "read_only",
    errno.ENOENT: "missing",
    errno.EISDIR: "folder",
}
PRIMARY_CODE = 0xFF


class SaveError(BadInputError):
    def __init__(self, path: Path, fault: str, **parts: object) -> None:
        super().__init__(f"{path}: {section_of('saves')[fault].format(**parts)}")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns whatever the disk or SQLite raises into one `SaveError`."""
    try:
        yield
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0)
        if code == sqlite3.SQLITE_READONLY_DBMOVED:
            raise SaveError(path, "moved") from error
        raise SaveError(path, BY_SQLITE_CODE.get(code & PRIMARY_CODE, "damaged")) from error
    except OSError as error:
        fault = BY_ERRNO.get(error.errno or 0, "unusable")
        raise SaveError(path, fault, cause=error.strerror) from error
    except ValidationError as error:
        # Its checksum held, so a well-formed record that does not fit is a later version's.
        is_garbled = any(fault["type"] == "json_invalid" for fault in error.errors())
        raise SaveError(path, "damaged" if is_garbled else "unfamiliar") from error
    except (zlib.error, UnicodeDecodeError) as error:
        raise SaveError(path, "damaged") from error
