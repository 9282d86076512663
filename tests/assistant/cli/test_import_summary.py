import shutil
from pathlib import Path

import pytest

HERO = Path(__file__).parents[1] / "imports" / "samples" / "hero.dnd4e"


@pytest.fixture(autouse=True)
def hero(tmp_path):
    shutil.copy(HERO, tmp_path)


def test_a_terminal_gets_a_few_lines_unless_it_asks_for_all(mapless, monkeypatch):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    summary = mapless("import hero.dnd4e")

    assert (summary.status, summary.out) == (0, "")
    assert " hp · AC " in summary.err
    assert len(summary.err.splitlines()) < 8
    assert mapless("import hero.dnd4e --full").out.startswith("creatures:")
    assert mapless("import hero.dnd4e --json").out.startswith("[{")


def test_a_pipe_gets_the_creatures(mapless):
    assert mapless("import hero.dnd4e").out.startswith("creatures:")
