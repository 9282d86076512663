"""Keeps what is typed, and what is shown, to plain text."""

import re
import unicodedata

# Terminal escapes, control characters, direction overrides, a BOM, and lone surrogates.
UNPRINTABLE = re.compile(
    "\x1b\\[[0-?]*[ -/]*[@-~]|[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ufeff\ud800-\udfff]"
)


def blanked(text: str) -> str:
    """Blanks replace what cannot be printed, so that a highlight keeps its place."""
    return UNPRINTABLE.sub(lambda match: " " * len(match[0]), text)


def fold(text: str) -> str:
    """Lower case, without accents, and with a straight apostrophe."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).casefold()
