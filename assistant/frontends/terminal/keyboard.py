"""Standard input a line at a time, for when there is no prompt."""

import io
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import cast

from assistant.content.text import decode, printable, tidy
from assistant.frontends.terminal.screen import is_terminal

# Longer than any line that is accepted, so that what is cut off here is still refused.
MOST_KEPT = 100_000
_RAW = "surrogateescape"  # passes through the bytes that are not UTF-8
LOCAL_MODES = 3  # their place in the settings of `termios`


def read_lines(stream: io.BufferedReader) -> Iterator[str]:
    """Never reads ahead, so that another program can wait for each reply."""
    encoding = json.detect_encoding(stream.peek(4))
    text = io.TextIOWrapper(stream, encoding, errors="replace" if "8" not in encoding else _RAW)
    while line := text.readline(MOST_KEPT):
        rest = line
        while rest and not rest.endswith("\n"):
            rest = text.readline(MOST_KEPT)
        yield " ".join(tidy(decode(line.encode("utf-8", _RAW))).splitlines())


@contextmanager
def without_echo() -> Iterator[None]:
    """What is typed between two prompts then shows only once, at the second."""
    if sys.platform == "win32":
        yield
        return
    import termios

    usual = termios.tcgetattr(sys.stdin)
    quiet = list(usual)
    quiet[LOCAL_MODES] &= ~(termios.ECHO | termios.ICANON)
    termios.tcsetattr(sys.stdin, termios.TCSANOW, quiet)
    try:
        yield
    finally:
        with suppress(termios.error):  # The terminal has been closed.
            termios.tcsetattr(sys.stdin, termios.TCSANOW, usual)


class Keyboard:
    """Piped lines are echoed after their prompt, so that the output reads like play."""

    def __init__(self) -> None:
        self.is_typed = sys.stdin is not None and sys.stdin.isatty()
        self._lines = (
            read_lines(cast(io.BufferedReader, sys.stdin.buffer)) if sys.stdin else iter(())
        )
        self._put_back: list[str] = []
        self.is_at_end = False

    def read(self, prompt: str | None = None) -> str | None:
        """None at the end of the input. Without a prompt, nothing is printed."""
        shown = printable(prompt or "")
        if self.is_typed and shown:
            print(shown, end="", flush=True)
        line = self._put_back.pop() if self._put_back else next(self._lines, None)
        self.is_at_end = line is None and not self.is_typed
        if shown and line is None and self.is_typed:
            print()
        elif shown and line is not None and not (self.is_typed and is_terminal()):
            print(("" if self.is_typed else shown) + printable(line[:500]), flush=True)
        return line

    def put_back(self, line: str) -> None:
        self._put_back.append(line)
