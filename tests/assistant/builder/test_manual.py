"""Through the model: each example of the manual does what its training label does."""

import re
from pathlib import Path

import pytest

from assistant.builder.words import say
from tests.assistant.builder.conftest import steps_of

ROOT = Path(__file__).parents[3]
MANUAL = (ROOT / "docs" / "building.md").read_text("utf-8")
TABLE = MANUAL.partition("## What you can say")[2].partition("\n## ")[0]
EXAMPLES = [
    *(one for one in re.findall("(?m)^Describe › (.*)", MANUAL) if one not in ("done", "yes")),
    *re.findall(r"`([^`]+)`", "".join(re.findall(r"(?m)^\|.*", TABLE))),
    *(one for row in say("help").splitlines()[:-1] for one in row[15:].split(" · ")),
]
ROWS = (ROOT / "training" / "lines" / "preparing-manual.txt").read_text("utf-8").splitlines()
LABELS = dict(row.split(" => ") for row in ROWS if " => " in row)


@pytest.mark.parametrize("example", sorted(set(EXAMPLES) - {"or paste a stat block"}))
def test_the_examples_are_understood(build, example):
    is_for_distances = re.search("squares|range|doorway", example)
    field = "ground use_distances" if is_for_distances else 'area "mill" band=4'
    before = f'{field}; add "brutes" n=2; add "minions" n=4'
    before += "; party sample" * ("Ragna" in example)
    typed, meant = build(before, f"> {example}"), build(before, LABELS[example])

    assert not typed.builder.question
    assert typed.shown == meant.shown
    is_from_a_file = any(
        step.all("file") or step.verb == "party" for step in steps_of(LABELS[example])
    )
    assert not typed.faults or is_from_a_file


@pytest.mark.parametrize(
    "folder", ["level 5/Our Heroes", "pcs_2/3rd.level-x", "a/b/c/d/e/f/g/h/x9"]
)
def test_a_path_survives_exactly(build, tmp_path, folder):
    (tmp_path / folder).mkdir(parents=True)
    (tmp_path / folder / "cy.yaml").write_text("creatures: [{name: Cy, side: party}]")
    path = f"{tmp_path / folder}/"
    built = build(f'> my party from "{path}"' if " " in path else f"> my party from {path}")

    assert list(built.bands) == ["Cy"]
