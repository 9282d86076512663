import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from assistant.bundled import bundled
from assistant.content.encounters.schema import schema_text
from assistant.content.encounters.sheets import read_creature
from assistant.content.encounters.writing import creatures_yaml
from assistant.content.files import write_file
from assistant.content.loading import bundled_encounters, load_encounter
from assistant.errors import BadInputError

SCHEMA = bundled("encounter.schema.json").read_text("utf-8")


def sheets(encounter):
    return [entrant.sheet for entrant in encounter.creatures]


@pytest.mark.parametrize("name", bundled_encounters())
def test_creatures_that_are_written_out_read_back_the_same(load, name):
    originals = sheets(load_encounter(name))

    assert sheets(load(creatures_yaml(originals))) == originals


@pytest.mark.parametrize("name", ["Null", "a: b, #c", "*Star*", "[Boss]", '\'Ere "we" go', "“Q”"])
def test_an_awkward_name_survives_being_written(load, name):
    written = {"name": name, "side": "foes", "initiative": 0, "traits": [{"name": name}]}
    original = read_creature(written, "a test")

    assert sheets(load(creatures_yaml([original]))) == [original]


def test_a_fault_in_a_lone_creature_names_its_source():
    with pytest.raises(BadInputError, match=r'^rat.monster: "level" of Rat should be a whole'):
        read_creature({"name": "Rat", "side": "foes", "level": "high"}, "rat.monster")


def test_a_file_that_cannot_be_written_leaves_nothing_behind(tmp_path):
    (tmp_path / "mill.yaml").mkdir()

    with pytest.raises(BadInputError, match="cannot be written"):
        write_file(tmp_path / "mill.yaml", "title: Mill")
    assert [path.name for path in tmp_path.iterdir()] == ["mill.yaml"]


def test_the_shipped_schema_is_current():
    assert schema_text() == SCHEMA, (
        "python -m assistant.content.encounters.schema > data/encounter.schema.json"
    )


@pytest.mark.parametrize("name", bundled_encounters())
def test_the_schema_accepts_the_bundled_fights(name):
    written = yaml.safe_load(bundled("encounters", f"{name}.yaml").read_text("utf-8"))

    assert not list(Draft202012Validator(json.loads(SCHEMA)).iter_errors(written))


@pytest.mark.parametrize("fields", [{"sped": 5}, {"role": "chef"}, {"hp": 0}, {"powers": [{}]}])
def test_the_schema_rejects_what_the_loader_rejects(fields):
    validator = Draft202012Validator(json.loads(SCHEMA))
    rat = {"name": "Rat", "side": "foes"}

    assert validator.is_valid({"bands": 3, "creatures": [rat]})
    assert not validator.is_valid({"creatures": [rat | fields]})
