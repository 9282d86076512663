import shutil
from pathlib import Path

import pytest

HERO = Path(__file__).parents[1] / "imports" / "samples" / "hero.dnd4e"


@pytest.fixture(autouse=True)
def hero(tmp_path):
    shutil.copy(HERO, tmp_path)


def test_a_brief_import_prints_a_few_lines(mapless):
    summary = mapless("import hero.dnd4e --brief")

    assert (summary.status, summary.out) == (0, "")
    assert " hp · AC " in summary.err
    assert len(summary.err.splitlines()) < 8
    assert mapless("import hero.dnd4e --brief --json").out.startswith("[{")
