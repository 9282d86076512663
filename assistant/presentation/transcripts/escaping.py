"""Keeps users' text from being read as markup. HTML is escaped by the template engine."""

import re
from collections.abc import Iterable

MARKDOWN_INLINE = re.compile(r"[\\`*_\[\]<>|~&#$]")
MARKDOWN_LEADER = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")
SHORTEST_FENCE = 3


def markdown(text: str) -> str:
    return MARKDOWN_LEADER.sub(r"\1\\\2", MARKDOWN_INLINE.sub(r"\\\g<0>", text.strip()))


def fenced(rows: Iterable[str]) -> str:
    """A Markdown code block, with a fence that nothing inside can close."""
    text = "\n".join(rows)
    longest = max(map(len, re.findall("`+", text)), default=0)
    fence = "`" * max(SHORTEST_FENCE, longest + 1)
    return f"{fence}text\n{text}\n{fence}"


def bbcode(text: str) -> str:
    """Forums share no escape for a bracket, so a look-alike stands in."""
    return text.replace("[", "［").replace("]", "］")
