import io
import json
from typing import NamedTuple

import pytest

from assistant.frontends.cli import run


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def replies(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def mapless(monkeypatch, capsys, tmp_path):
    """Runs a command in this process, with `typed` piped to it."""
    monkeypatch.chdir(tmp_path)

    def mapless(command="", typed=""):
        raw = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(raw))))
        return Ran(run(command.split()), *capsys.readouterr())

    return mapless


@pytest.fixture
def ford(tmp_path):
    (tmp_path / "ford.yaml").write_text(
        """\
title: Toll at the ford
bands: 3
creatures:
  - {name: Zoë, side: party, level: 2, hp: 30, band: 2}
  - {name: Bandit, side: foes, count: 2, level: 2, hp: 47, band: 2}
  - name: Marsh Hag
    side: foes
    band: 3
    hidden: true
    traits: [{name: Reed Walker, effect: She leaves no tracks in mud.}]
start: {order: [Zoë, Bandit, Marsh Hag], adjacent: [[Zoë, Bandit 1]]}
""",
        "utf-8",
    )
