import os
import sys
import time
from pathlib import Path

import pexpect
import pyte
import pytest

PATIENCE = 30  # seconds; only a failing test waits that long


class Terminal:
    """The real command in a pseudo-terminal of 80 columns, and the screen that it draws."""

    def __init__(self, arguments, environment):
        self.screen = pyte.Screen(80, 70)
        self.stream = pyte.Stream(self.screen)
        self.child = pexpect.spawn(
            str(Path(sys.executable).with_name("mapless")),
            arguments,
            env=environment,
            encoding="utf-8",
            dimensions=(70, 80),
        )
        self.child.delaybeforesend = None
        self.screen.write_process_input = self.child.send

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display).strip()

    @property
    def line(self):
        return self.screen.display[self.screen.cursor.y].rstrip()

    def type(self, keys):
        self.child.send(keys)
        return self

    def until(self, holds):
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < deadline, self.text
            try:
                self.stream.feed(self.child.read_nonblocking(65536, timeout=0.05))
            except pexpect.TIMEOUT:
                continue
            except pexpect.EOF:
                assert holds(), self.text
        return self

    def shows(self, text):
        return self.until(lambda: text in self.text)

    def is_at(self, line):
        return self.until(lambda: self.line == line)

    def cell_of(self, word):
        return self.screen.buffer[self.screen.cursor.y][self.line.index(word)]

    def status(self):
        self.child.expect(pexpect.EOF, timeout=PATIENCE)
        return self.child.wait()


@pytest.fixture
def terminal(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    opened = []

    def terminal(command, **variables):
        inherited = {k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS")}
        opened.append(Terminal(command.split(), inherited | {"TERM": "xterm"} | variables))
        return opened[-1]

    yield terminal
    for each in opened:
        each.child.close(force=True)
