"""A user's file as text, however it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path
from stat import S_IFDIR, S_IFMT, S_IFREG

from assistant.errors import BadInputError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 10 * MEGABYTE

_SIGNATURES = {
    b"SQLite format 3": "a database, such as a saved fight",
    b"PK\x03\x04": "a zip archive or an office document",
    b"\xd0\xcf\x11\xe0": "an office document",
    b"%PDF": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"GIF8": "a picture",
    b"\x1f\x8b": "a compressed archive",
    b"{\\rtf": "a rich text document",
}
_SAVE_AS = "Save it as UTF-8."
_LINE_ENDS = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff\x1a]")
_CONTROLS = re.compile(
    "\x1b\\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))


def read_text(path: str | Path, most_bytes: int = MAX_FILE_BYTES, *, may_wait: bool = False) -> str:
    """Decoded, with "\\n" for line ends, ordinary spaces and composed accents.

    A pipe or a device might never answer, so it is refused unless we `may_wait`.
    """
    try:
        if not may_wait and S_IFMT(Path(path).stat().st_mode) not in (S_IFREG, S_IFDIR):
            raise BadInputError(f"{path}: this is a pipe or a device, not a file.")
        with Path(path).open("rb") as file:
            raw = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise BadInputError(f"{path}: there is no such file.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadInputError(f"{path}: cannot be read: {cause.lower()}.") from None
    return as_text(raw, path, most_bytes)


def as_text(raw: bytes, path: str | Path, most_bytes: int = MAX_FILE_BYTES) -> str:
    """`path` is for messages."""
    if len(raw) > most_bytes:
        raise BadInputError(f"{path}: the file is over the limit of {most_bytes // MEGABYTE} MB.")
    for signature, what in _SIGNATURES.items():
        if raw.startswith(signature):
            raise BadInputError(f"{path}: this seems to be {what}, not plain text.")
    try:
        text = decode(raw).rstrip("\0")
    except BadInputError as fault:
        raise BadInputError(f"{path}: {fault}") from None
    if "\0" in text:
        raise BadInputError(f"{path}: this seems to be a binary file, not plain text. {_SAVE_AS}")
    return tidy(text)


def decode(raw: bytes) -> str:
    """UTF-8, UTF-16 with its mark, or Windows-1252. Stray bytes in UTF-8 spoil nothing else."""
    import ftfy  # A prompt should not wait for it.

    try:
        text, encoding = ftfy.guess_bytes(raw.removeprefix(codecs.BOM_UTF8))
    except UnicodeDecodeError:
        raise BadInputError(f"the text is damaged. {_SAVE_AS}") from None
    return text if "utf" in encoding else "\n".join(map(ftfy.fix_encoding, text.split("\n")))


def tidy(text: str) -> str:
    text = _LINE_ENDS.sub("\n", text)
    text = _INVISIBLE.sub("", _ODD_SPACES.sub(" ", text))
    return unicodedata.normalize("NFC", text)


def printable(text: str) -> str:
    """Without the codes that a terminal would obey. Tabs and line ends stay."""
    return _CONTROLS.sub("", text)


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)
