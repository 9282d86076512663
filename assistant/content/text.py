"""A user's file as text, however it was saved."""

import codecs
import re
import unicodedata
from pathlib import Path

from assistant.errors import BadInputError

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 10 * MEGABYTE

# UTF-32's marks come first, because one of them starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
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
# In order of preference, where several give text that is as plausible.
_CODE_PAGES = ("cp1252", "mac_roman", "cp1250", "cp1251")
_LINE_ENDS = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u2060\ufeff\x1a]")
_CONTROLS = re.compile(
    "\x1b\\[[0-?]*[ -/]*[@-~]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))


def read_text(path: str | Path, most_bytes: int = MAX_FILE_BYTES) -> str:
    """Decoded, with "\\n" for line ends, ordinary spaces and composed accents."""
    try:
        with Path(path).open("rb") as file:
            raw = file.read(most_bytes + 1)
    except FileNotFoundError:
        raise BadInputError(f"{path}: there is no such file.") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise BadInputError(f"{path}: cannot be read: {cause.lower()}.") from None
    if len(raw) > most_bytes:
        raise BadInputError(f"{path}: the file is over the limit of {most_bytes // MEGABYTE} MB.")
    for signature, what in _SIGNATURES.items():
        if raw.startswith(signature):
            raise BadInputError(f"{path}: this seems to be {what}, not plain text.")
    text = decode(raw).rstrip("\0")
    if "\0" in text:
        raise BadInputError(f"{path}: this seems to be a binary file, not plain text.")
    return tidy(text)


def decode(raw: bytes) -> str:
    if encoding := wide_encoding(raw):
        return raw.decode(encoding, errors="replace")
    raw = raw.removeprefix(codecs.BOM_UTF8)
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return _decode_legacy(raw)


def wide_encoding(raw: bytes) -> str | None:
    """UTF-16 or UTF-32, known by its mark, or by the zero in every other byte."""
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return encoding
    sample = raw[:2000]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 4 and min(even, odd) <= len(sample) / 40:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _decode_legacy(raw: bytes) -> str:
    odd_words = b" ".join(word for word in raw.split() if not word.isascii())[:4000]
    best = min(_CODE_PAGES, key=lambda page: _oddness(odd_words.decode(page, errors="replace")))
    if _oddness(odd_words.decode(best, errors="replace")) > len(odd_words) / 8:
        # Statistical detection is poor on a few accents, but good on another script.
        from charset_normalizer import from_bytes

        if (guess := from_bytes(raw).best()) and guess.multi_byte_usage > 0:
            return str(guess)
    return raw.decode(best, errors="replace")


def _oddness(text: str) -> int:
    """How many characters sit where no writer would put them."""
    return sum(map(_is_odd, f" {text}", text, f"{text[1:]} "))


def _is_odd(before: str, this: str, after: str) -> bool:
    if this.isascii() or this in "\xa0’–—…×•·":
        return False
    if not this.isalpha():
        return this not in "“”‘«»„°½" or (before.isalpha() and after.isalpha())
    if this.isupper() and not after.islower() and not (before.isupper() or after.isupper()):
        return True
    if this.isupper() and before.islower():
        return True
    if unicodedata.name(this, "").startswith("LATIN"):
        return not before.isascii() and not after.isascii()
    return any(other.isascii() and other.isalpha() for other in (before, after))


def tidy(text: str) -> str:
    text = _LINE_ENDS.sub("\n", text)
    text = _INVISIBLE.sub("", _ODD_SPACES.sub(" ", text))
    return unicodedata.normalize("NFC", text)


def printable(text: str) -> str:
    """Without the codes that a terminal would obey. Tabs and line ends stay."""
    return _CONTROLS.sub("", text)


def plain_dashes(text: str) -> str:
    return text.translate(_DASHES)
