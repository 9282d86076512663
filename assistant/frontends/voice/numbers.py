"""Numbers that were written down as the words they sound like: "orc too", "for squares"."""

import re
from collections.abc import Collection

from assistant.frontends.voice.english import number_of
from assistant.frontends.voice.phonetics import hearing_data
from assistant.plain_text import fold

_TOKEN = re.compile(r"[\w'’]+|[^\w\s]")
_GLUED = re.compile(r"(?<=[^\W\d_]{2})-?(?=\d)|(?<=\b[A-CE-Z])(?=\d)")  # but not "2d6" or "D20"


def with_numbers_apart(line: str) -> str:
    return _GLUED.sub(" ", re.sub(r"\bNo\. ?(?=\d)", "number ", line))


def with_numbers(line: str, numbered: Collection[str]) -> str:
    """`numbered` has the last words of the names that take a number."""
    tokens = list(_TOKEN.finditer(line))
    words = ["", "", *(fold(token[0]) for token in tokens), "", ""]
    for index in reversed(range(len(tokens))):
        earlier, before, word, after = words[index : index + 4]
        start, end = tokens[index].span()
        number = hearing_data("numbers").get(word) or number_of(word)
        if number is None:
            continue
        if before == "," and earlier in numbered and _ends_phrase(after):
            line = f"{line[: tokens[index - 1].start()]} {number}{line[end:]}"
        elif number_of(word) is None and _is_number(earlier, before, word, after, numbered):
            line = f"{line[:start]}{number}{line[end:]}"
    return line


def _is_number(earlier: str, before: str, word: str, after: str, numbered: Collection[str]) -> bool:
    if after in _listed("counted") and number_of(before) is None:
        return True
    is_ordinary = word in _listed("ordinary")
    if before in numbered:
        # "Hit the orc too" means as well.
        return earlier != "the" and (_ends_phrase(after) or not is_ordinary)
    if before in _listed("before numbers"):
        return _ends_phrase(after) or not is_ordinary or after in _listed("amounts of")
    return not before and not after[:1].isalnum()


def _ends_phrase(after: str) -> bool:
    return not after[:1].isalnum() or after in _listed("no objects")


def _listed(name: str) -> list[str]:
    return str(hearing_data(name)).split()
