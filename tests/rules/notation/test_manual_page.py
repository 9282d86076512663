import re
from pathlib import Path

from assistant.content.loading import load_encounter
from rules.notation import read_aura, read_card, read_trait

PAGE = (Path(__file__).parents[3] / "docs/powers.md").read_text(encoding="utf-8")


def test_the_pages_solo_leaves_nothing_to_the_dm(tmp_path):
    file = tmp_path / "belfry.yaml"
    file.write_text(re.search(r"```yaml\n(.*?)```", PAGE, re.S)[1], encoding="utf-8")
    solo = load_encounter(file).creatures[-1].sheet

    read = [
        *(read_card(power, solo) for power in solo.powers),
        *(read_trait(trait, solo) for trait in solo.traits),
        *(read_aura(aura, solo) for aura in solo.auras),
    ]
    assert solo.rank == "solo"
    assert [each.manual for each in read] == [()] * 11


def test_the_pages_class_features_leave_nothing_to_the_dm(card, trait):
    features = re.findall(r"\| (trait|minor action|immediate interrupt): `(.*?)`", PAGE)

    assert len(features) == 5
    for kind, text in features:
        if kind == "trait":
            assert "manual" not in trait(text)
        else:
            action = kind.removesuffix(" action")
            assert card(action=action, range="melee 1", effect=text).manual == ()
