"""Whatever `docs/powers.md` gives as an example is read."""

import re
from pathlib import Path

import pytest

from assistant.content.loading import load_encounter
from rules.kit import kit_for
from rules.model.trees import holes

PAGE = (Path(__file__).parents[3] / "docs/powers.md").read_text(encoding="utf-8")
CARD_OF = {
    "range": {},
    "target": {"range": "close burst 2", "trigger": "An enemy hits you."},
    "attack": {"hit": "1 damage"},
    "trigger": {"effect": "You shift 1 square."},
    "requirement": {"hit": "1 damage"},
    "special": {"hit": "1 damage"},
    "hit": {},
    "effect": {"range": "close burst 2"},
    "answer": {"trigger": "An enemy hits you."},
    "trait": {},
    "aura": {},
}
EXAMPLES = [
    (line, text.replace("ogre", "troll"))
    for line, row in re.findall(rf"^\| `?({'|'.join(CARD_OF)})\b[^|]*\|(.*)\|$", PAGE, re.M)
    for text in re.findall("`(.*?)`", row)
]


def test_the_pages_solo_leaves_nothing_to_the_dm(tmp_path):
    file = tmp_path / "belfry.yaml"
    file.write_text(re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1], encoding="utf-8")
    solo = load_encounter(file).creatures[-1].sheet

    assert (solo.rank, list(kit_for(solo).left_to_dm())) == ("solo", [])


@pytest.mark.parametrize(("line", "text"), EXAMPLES)
def test_an_example_leaves_nothing_to_the_dm(read, line, text):
    tree = read(**CARD_OF[line] | {line.replace("answer", "effect"): text})

    assert (*holes(tree), *getattr(tree, "cautions", ())) == ()
