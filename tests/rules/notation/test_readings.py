"""`readings.yaml` has cards in our own words, each with the English that it is printed back as."""

from pathlib import Path

import pytest
import yaml

from rules.notation import in_english

READINGS = yaml.safe_load(Path(__file__).with_name("readings.yaml").read_text("utf-8"))
USUAL = ("Range: melee 1", "Range: personal", "Target: one creature", "Attack: +7 vs AC")


@pytest.mark.parametrize("case", READINGS, ids=lambda case: next(iter(case.values()))[:50])
def test_a_card_is_read_as_it_is_meant(read, case):
    lines = {name: text for name, text in case.items() if name != "means"}
    printed = in_english(read(**lines)).splitlines()

    assert " / ".join(line for line in printed if line not in USUAL) == case["means"]
