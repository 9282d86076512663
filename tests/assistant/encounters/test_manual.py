import re
from pathlib import Path

import pytest

from assistant.content.encounters.creature_entry import CreatureEntry, PowerEntry
from assistant.content.encounters.encounter_entry import BandEntry, EncounterEntry, StartEntry

MANUAL = (Path(__file__).parents[3] / "docs" / "encounters.md").read_text("utf-8")


@pytest.mark.parametrize(
    "model", [EncounterEntry, BandEntry, CreatureEntry, PowerEntry, StartEntry]
)
def test_the_manual_has_every_field(model):
    assert [field for field in model.model_fields if f"`{field}`" not in MANUAL] == []


@pytest.mark.parametrize("example", re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL))
def test_the_examples_of_the_manual_load(load, example):
    assert load(example).creatures
