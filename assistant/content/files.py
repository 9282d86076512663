"""Writes a user's file without losing what was there."""

import codecs
import os
import re
import shutil
import tempfile
from difflib import SequenceMatcher
from errno import EACCES
from pathlib import Path

from assistant.content.text import decode, tidy
from assistant.errors import BadInputError

_LINE = re.compile(r"[^\r\n]*(?:\r*\n|\r)|[^\r\n]+")


def write_file(path: Path, content: str | bytes) -> None:
    """All or nothing: a full disk leaves an earlier file as it was. Links and modes are kept."""
    raw = content.encode("utf-8", "replace") if isinstance(content, str) else content
    try:
        if path.exists() and not (path.is_file() and path.stat().st_nlink == 1):
            path.write_bytes(raw)  # Replacing it would part hard links, or remove a device.
        else:
            _replace(Path(os.path.realpath(path)), raw)
    except OSError as error:
        raise BadInputError(f"{path}: cannot be written: {str(error.strerror).lower()}.") from None


def _replace(path: Path, raw: bytes) -> None:
    if os.path.lexists(path) and not os.access(path, os.W_OK):
        raise PermissionError(EACCES, os.strerror(EACCES))
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".mapless-") as folder:
        new = Path(folder) / path.name
        with new.open("wb") as file:
            file.write(raw)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, new)
        new.replace(path)


def edit_file(path: Path, text: str) -> None:
    """Writes a changed copy of what `read_text` gave. Unchanged lines keep their bytes."""
    from ftfy import guess_bytes

    raw = path.read_bytes() if path.is_file() else b""
    mark = codecs.BOM_UTF8 if raw.startswith(codecs.BOM_UTF8) else b""
    was, encoding = guess_bytes(raw.removeprefix(mark))
    old, new = _LINE.findall(was), text.removesuffix("\n").split("\n")
    end = (old and old[0][len(old[0].rstrip("\r\n")) :]) or "\n"
    is_utf8_at_heart = decode(raw) != was  # with a stray byte in it

    def as_read(line: str) -> str:
        return tidy(line if "utf" in encoding else decode(line.encode(encoding))).rstrip("\n")

    def as_saved(line: str) -> str:
        fits = line.encode(encoding, "replace").decode(encoding) == line
        if "utf" in encoding or (fits and not is_utf8_at_heart):
            return line + end
        return line.encode("utf-8").decode(encoding) + end

    lines: list[str] = []
    matcher = SequenceMatcher(None, list(map(as_read, old)), new)
    for tag, start, stop, new_start, new_stop in matcher.get_opcodes():
        lines += old[start:stop] if tag == "equal" else map(as_saved, new[new_start:new_stop])
    whole = "".join(line if line.endswith(("\r", "\n")) else line + end for line in lines)
    write_file(path, mark + whole.encode(encoding))
