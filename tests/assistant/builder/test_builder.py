import re
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.builder.bestiary import open_bestiary
from assistant.builder.builder import Builder
from assistant.content.encounters.sheets import read_creature
from assistant.content.imports.library import Library
from assistant.content.loading import parse_encounter

SAMPLES = Path(__file__).parents[1] / "imports" / "samples"
MANUAL = (Path(__file__).parents[3] / "docs" / "building.md").read_text("utf-8")


def test_one_line_can_describe_a_whole_fight(build):
    built = build(
        "five bands, a burnt chapel in the centre with cover; three level 2 soldiers and "
        "four minions at the other end; our party from friends/"
    )

    assert not built.faults
    assert built.encounter.title == "Old mill"
    assert [(band.name, band.cover) for band in built.encounter.setting.bands][1:3] == [
        (None, False),
        ("burnt chapel", True),
    ]
    assert built.bands == {"Bo": 2, "Ida": 2} | {
        f"{kind} {n + 1}": 5
        for kind, count in (("Soldier", 3), ("Minion", 4))
        for n in range(count)
    }
    assert (built.sheet("Minion 1").level, built.sheet("Minion 1").max_hp) == (2, 1)
    assert built.said[-1].text == "499 XP: a level 6 encounter, hard for 2 heroes of level 4."


def test_a_fight_can_be_described_for_distances(build):
    built = build(
        "a tunnel 2 squares wide with a doorway",
        "the sample party; two soldiers guarding the doorway at short range",
        "an archer 15 squares away, hidden; the party is surprised",
    )
    setting, start = built.encounter.setting, built.encounter.start

    assert not built.faults
    assert (setting.ruleset, setting.width, setting.features) == ("distances", 2, ("doorway",))
    assert built.each(lambda one: one.footing.spot)["Soldier 2"] == "guard"
    assert {("Ragna", "Soldier 1", "short"), ("Dorrit", "Archer", 15)} <= set(start.distance)
    assert len(start.surprised) == 4


def test_a_bundled_monster_is_found_by_part_of_its_name_and_can_change_level(build, bestiary):
    (wolf,) = bestiary.like(["wolf"])
    grown = build("two level 5 heath wolves").sheet("Heath Wolf 2")

    assert build("two wolves").sheet("Heath Wolf 1").powers == wolf.powers
    assert (grown.defenses.ac - wolf.defenses.ac, grown.max_hp - wolf.max_hp) == (3, 24)
    assert int(grown.powers[0].attack.split()[0]) - int(wolf.powers[0].attack.split()[0]) == 3


def test_foes_without_a_level_take_the_partys(build):
    assert build("my party from friends", "an ogre").sheet("Ogre").level == 4


def test_creatures_can_be_changed_moved_and_removed_in_words(build):
    built = build(
        "two level 3 brutes and six minions in band 6",
        "make the brutes elite; move two of the minions to band 3; remove a minion in band 6",
        "one more brute; a lurker; make that two lurkers",
    )

    assert not built.faults
    assert built.sheet("Brute 3").rank == "elite"
    assert [name for name in built.bands if "Lurker" in name] == ["Lurker 1", "Lurker 2"]
    assert sorted(band for name, band in built.bands.items() if "Minion" in name) == [3, 3, 6, 6, 6]


def test_what_is_said_of_a_side_holds_for_those_who_join_it_later(build):
    built = build(
        "the monsters play themselves; we roll our own dice", "a lurker; the sample party"
    )

    assert "monsters: auto" in built.text
    assert built.each(lambda one: one.own_dice)["Ragna"]


def test_undo_takes_back_a_whole_line(build):
    assert (
        build("a brute", "nine bands; two lurkers; a banana", "undo").text == build("a brute").text
    )


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("two brutes who hate elves", "who hate elves"),
        ("two brutes with big clubs", "big clubs"),
        ("two brutes; a lurker or two", "a lurker or two"),
        ("two brutes, but no minions", "no minions"),
        ("a brute; purple banana", "purple banana"),
        ("a brute; party of -1", "how many"),
        ("distances; a brute; no cover", "no cover"),
        ("a brute; the archers", "how many"),
        ("three bands; a brute; a lurker in band 4", "from 1 to 3"),
        ("a brute; a level 99 lurker", "from 0 to 40"),
        ("a brute; 5000 minions", "2,000"),
        ("a brute; my party from nowhere/", "no file or folder nowhere/"),
        ("seven bands; a brute; a lurker 8 squares away", "Distances"),
        ("a brute; remove the dragon", "nobody like that"),
    ],
)
def test_a_clause_that_is_not_used_is_named_and_kept_in_the_file(build, line, named):
    built = build(line)

    assert len(built.faults) == 1
    assert named in built.faults[0]
    assert "# Not used: " in built.text
    assert {sheet.kind for sheet in built.each(lambda one: one.sheet).values()} == {"Brute"}


def test_a_bad_file_in_a_folder_is_named_and_the_others_are_taken(build, tmp_path):
    (tmp_path / "friends" / "Cy.yaml").write_text("creatures: [")
    built = build("my party from friends/")

    assert set(built.bands) == {"Bo", "Ida"}
    assert "Cy.yaml, line 1" in built.faults[0]


def test_an_imported_hero_stays_in_its_own_file(build, tmp_path):
    shutil.copy(SAMPLES / "hero.dnd4e", tmp_path / "friends")
    built = build("my party from friends/")

    assert "- {file: friends/hero.dnd4e, side: party}" in built.text
    assert len(built.encounter.creatures) == 3


def test_a_monster_can_come_from_the_users_library(tmp_path):
    Library().keep([read_creature({"name": "Mire Newt", "side": "foes", "hp": 77}, "a test")])
    builder = Builder(tmp_path / "bog.yaml", open_bestiary())
    builder.say("two newts")

    assert parse_encounter(builder.file_text(), builder.path).creatures[1].sheet.max_hp == 77


@pytest.mark.parametrize("example", re.findall(r"^\| [^|]+ \| `([^`]+)` \|$", MANUAL, re.MULTILINE))
def test_the_examples_of_the_manual_are_understood(build, example):
    is_for_distances = re.search("squares|range|doorway", example)
    field = "distances" if is_for_distances else "seven bands, a mill in band 4"

    assert not build(f"{field}; two brutes and four minions", example).faults


WORDS = sorted(
    set(re.findall(r"[\w/]+|[,;:]", " ".join(re.findall(r"`([^`\n]+)`", MANUAL)))) - {"/"}
)


@settings(max_examples=60)
@given(line=st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map(" ".join))
def test_any_line_gets_an_answer_and_leaves_a_file_that_loads(build_nowhere, line):
    built = build_nowhere("two brutes", "a lurker", line)

    assert len(built.said) > 4 or line.startswith("#")
    assert built.encounter or "creatures:" not in built.text
