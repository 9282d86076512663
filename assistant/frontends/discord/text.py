"""Replies as Discord messages. What people typed or named stays text."""

import re
from collections.abc import Iterable
from textwrap import wrap

from assistant.lines import Line, Style
from assistant.wording import phrase

LONGEST_MESSAGE = 2_000
LONGEST_ROW = 900  # escaped, it is at most twice that
FRAMES: dict[Style, str] = {
    "title": "## {}",
    "heading": "### {}",
    "turn": "**{}**",
    "echo": "-# → {}",
    "roll": "-# {}",
    "ruling": "> {}",
    "refusal": "> {}",
}
_MARKUP = re.compile(r"[\\*_~`|<>\[\]#@]|^[-+]|(?<=^\d)\.|:(?=\S)")


def sentence(name: str, /, **parts: object) -> str:
    return phrase(f"discord_{name}", **parts)


def escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def messages(lines: Iterable[Line]) -> list[str]:
    """Cut between lines, where one message cannot hold them."""
    found: list[str] = []
    for line in lines:
        for piece in wrap(line.text, LONGEST_ROW):
            row = FRAMES.get(line.style, "{}").format(escaped(piece))
            if found and len(found[-1]) + len(row) < LONGEST_MESSAGE:
                found[-1] += f"\n{row}"
            else:
                found.append(row)
    return found


def one_message(text: str, style: Style = "note") -> str:
    """As much as fits."""
    return messages([Line(style=style, text=text)])[0]


def in_columns(lines: Iterable[Line]) -> str:
    """One message, however much there is."""
    text = "\n".join(line.text for line in lines).replace("`", "'")
    room = LONGEST_MESSAGE - len("```\n…\n```")
    return f"```\n{text[:room]}{'…' * (len(text) > room)}\n```"
