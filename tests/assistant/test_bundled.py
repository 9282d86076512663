"""The creatures and the sample fight that ship with mapless."""

from collections import Counter

import pytest

from assistant.bundled import bundled
from assistant.content.loading import bundled_encounters, load_encounter
from rules.kit import kit_for
from rules.notation import read_card

CREATURE_FILES = sorted(str(file) for file in bundled("creatures").iterdir())


def sheets(source):
    return [entrant.sheet for entrant in load_encounter(source).creatures]


@pytest.mark.parametrize("source", [*bundled_encounters(), *CREATURE_FILES])
def test_no_clause_is_left_to_the_dm(source):
    for sheet in sheets(source):
        assert list(kit_for(sheet).left_to_dm()) == [], sheet.name


def test_the_creatures_cover_every_role_and_rank_of_the_heroic_tier():
    everyone = [sheet for file in CREATURE_FILES for sheet in sheets(file)]
    heroes = [sheet for sheet in everyone if sheet.side == "party"]
    monsters = [sheet for sheet in everyone if sheet.side == "foes"]

    assert max(Counter(sheet.name for sheet in everyone).values()) == 1
    assert {hero.role for hero in heroes} == {"controller", "defender", "leader", "striker"}
    assert {monster.role for monster in monsters} == {
        "artillery", "brute", "controller", "lurker", "skirmisher", "soldier",
    }  # fmt: skip
    assert {monster.rank for monster in monsters} == {"minion", "standard", "elite", "solo"}
    assert {monster.level for monster in monsters} == set(range(1, 11))


def test_the_farm_opens_on_a_caster_whose_burst_must_catch_someone():
    farm = load_encounter("farm")
    entrants = {entrant.sheet.name: entrant for entrant in farm.creatures}
    caster = entrants.pop(farm.start.order[0])
    reaches = [str(read_card(power).reach) for power in caster.sheet.powers]
    company = [one.sheet for one in entrants.values() if one.footing.band == caster.footing.band]
    neighbours = [entrants[other].sheet for _, other in farm.start.adjacent]

    assert caster.sheet.shift == 2
    assert reaches.count("close burst 2") == 1
    assert 10 <= len(company) <= 12
    assert {sheet.side for sheet in company} == {"foes"}
    assert [sheet.rank for sheet in neighbours] == ["standard", "standard"]
