"""What the pictures of a stat block turn into on forums, in wikis and in PDFs."""

import re

from assistant.content.imports.rows import BULLET
from assistant.content.imports.timing import USAGE

# As in the books' own font: "m" and "r" mark the basic attacks, and a capital any other power.
_LEADING = (
    (r":bmelee:|\(⚔\ufe0f?\)|S2(?= [A-Z])", "m "),
    (r":branged:|\([➶➹🏹]\)|S3(?= [A-Z])", "r "),
    (r":(?:melee|ranged|close|area):|[ᗕ⋖]|(?:S[14]|Z[1-4]a?)(?= [A-Z])", "M "),
    (r"B(?= [A-Z].*\((?i:standard|minor))|O(?= [A-Z].* Aura \d)", "M "),
)
_DIE = re.compile(r":([1-6]):|\[([1-6])\]")
_LOST_DICE = re.compile(r"(?<=recharge)(?: ?[?\ufffd\ue000-\uf8ff])+", re.I)
_DICE_ALONE = re.compile(r"(?<=[;,] )(?=(?:[2-5],? )*6 ?\))")
# The diamond is a letter, or nothing printable, in other fonts.
_DIAMOND = re.compile(
    rf"(?<=\)) [XF?u](?= [A-Z][a-z])| [XF?u](?= (?i:{USAGE}|aura \d))"
    r"|(?<=\S) ?[\ufffd\ue000-\uf8ff](?= \w)"
)
_EMPHASIS = re.compile(r"(?<![\w*])([*_])(?=\w)([^*_]+)\1(?!\w)")
_LIST_MARK = re.compile(r"^[-*] (?=[A-Z+])")


def plain_icons(text: str) -> str:
    text = _LIST_MARK.sub("", _EMPHASIS.sub(r"\2", text))
    for pattern, letter in _LEADING:
        text = re.sub(rf"^(?:{pattern}) ?", letter, text)
    if re.search(r"recharge|\((?:standard|move|minor)\b", text, re.I):
        text = " ".join(_LOST_DICE.sub("", _DIE.sub(r" \1\2 ", text)).split())
        text = text if "recharge" in text.casefold() else _DICE_ALONE.sub("recharge ", text)
    return _DIAMOND.sub(f" {BULLET}", text)
