"""Files that people have written for format 1 must always mean the same."""

from pathlib import Path

import pytest
import yaml

from assistant.content.encounters.writing import creature_fields
from assistant.content.loading import parse_encounter

FILE = Path(__file__).with_name("samples") / "encounter-1.yaml"
TEXT = FILE.read_text("utf-8")
WRITTEN = yaml.safe_load(TEXT)


@pytest.fixture
def encounter():
    return parse_encounter(TEXT, FILE)


def test_the_place_is_as_written(encounter):
    bands = [band.model_dump(exclude_defaults=True) for band in encounter.setting.bands]

    assert (encounter.title, encounter.description) == (WRITTEN["title"], WRITTEN["description"])
    assert encounter.suggestions == ("I wade in",)
    assert bands == [{"name": "towpath"}, *WRITTEN["bands"][1:]]
    assert dict(encounter.setting.options).items() >= WRITTEN["options"].items()


def test_a_creature_is_as_written(encounter):
    wenna, written = encounter.creatures[0], WRITTEN["creatures"][0]
    start = {
        "dice": "own" if wenna.own_dice else "auto",
        "band": wenna.footing.band,
        "altitude": wenna.footing.altitude,
        "damage_taken": wenna.damage_taken,
        "conditions": list(wenna.conditions),
    }
    fields = creature_fields(wenna.sheet) | start
    fields["powers"][0]["action"] = wenna.sheet.powers[0].action  # a default is not written out

    assert fields == written


def test_counts_anchors_files_and_the_start_are_as_written(encounter):
    _, eel, _, mite = encounter.creatures

    assert (eel.sheet.name, eel.sheet.rank, eel.sheet.defenses.ac) == ("Eel 1", "minion", 16)
    assert (eel.footing.band, eel.secret, eel.automatic) == (2, True, False)
    assert (mite.sheet.name, mite.footing.band, mite.automatic) == ("Soot Mite", 3, True)
    assert encounter.start.order == ("Eel 1", "Eel 2", "Wenna")
    assert encounter.start.adjacent == (("Eel 1", "Eel 2"),)
    assert encounter.start.surprised == ("Wenna",)


def test_the_fields_of_distances_are_as_written():
    encounter = parse_encounter(TEXT.replace("ruleset: bands", "ruleset: distances"), FILE)

    assert (encounter.setting.width, encounter.setting.features) == (3, ("corner", "double door"))
    assert encounter.creatures[1].footing.spot == "corner"
    assert encounter.start.distance[1:] == (("Wenna", "Eel 2", "short"), ("Wenna", "Soot Mite", 9))
