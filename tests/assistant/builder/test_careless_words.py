"""A DM who has not read the manual."""

from collections import Counter
from pathlib import Path

import pytest

from assistant.builder.bestiary import open_bestiary
from assistant.builder.builder import Builder
from assistant.files.sheets import read_creature
from assistant.imports.library import Library

SAMPLES = Path(__file__).parents[1] / "imports" / "samples"


def cast(built, side="foes"):
    """As in "2 Orc L3 brute @6"."""
    kinds = Counter(
        f"{one.sheet.kind} L{one.sheet.level} {one.sheet.role}"
        + (f" @{one.footing.band}" if one.footing.band else "")
        for one in built.encounter.creatures
        if one.sheet.side == side
    )
    return "; ".join(f"{count} {kind}" for kind, count in kinds.items())


@pytest.mark.parametrize(
    ("lines", "foes"),
    [
        ("couple of ogres up front", "2 Ogre L1 skirmisher @4"),
        ("archers on both sides, 2 each", "2 Archer L1 artillery @1; 2 Archer L1 artillery @7"),
        ("2 brutes and a lurker, level 4", "2 Brute L4 brute; 1 Lurker L4 lurker"),
        ("2 brutes and a lurker. Level 4.", "2 Brute L4 brute; 1 Lurker L4 lurker"),
        ("gnolls: 2 brutes, a lurker", "2 Gnoll Brute L1 brute; 1 Gnoll Lurker L1 lurker"),
        ("2 yetis lvl 5 brutes", "2 Yeti L5 brute"),
        ("a chief (elite brute 4)", "1 Chief L4 brute"),
        ("a shaman (lvl 5 lurker)", "1 Shaman L5 lurker"),
        ("two brutes and a wyrmkin", "2 Brute L1 brute; 1 Wyrmkin L1 skirmisher"),
        ("two brutes and their leader", "2 Brute L1 brute; 1 Leader L1 leader"),
        ("a brute in 5|a lurker behind the brute", "1 Brute L1 brute @5; 1 Lurker L1 lurker @6"),
        ("party in band 3|an ogre next to the party", "1 Ogre L1 skirmisher @3"),
        ("an ogre|no wait, three ogres", "3 Ogre L1 skirmisher"),
        ("an ogre in 3 with 2 brutes in 4", "1 Ogre L1 skirmisher @3; 2 Brute L1 brute @4"),
        ("8 ogres|actually make it 5 ogres", "5 Ogre L1 skirmisher"),
        ("2 ogres|make them brutes|2 more|add another", "5 Ogre L1 brute"),
        ("an ogre and a brute|make them level 3", "1 Ogre L3 skirmisher; 1 Brute L3 brute"),
        ("an ogre and a brute|not the ogre", "1 Brute L1 brute"),
        ("3 level 2 brutes in band 6|swap the brutes for soldiers", "3 Soldier L2 soldier @6"),
        ("3 brutes|an ogre instead of the brutes", "1 Ogre L1 skirmisher"),
        ("a lurker|rename the lurker to Old Moss", "1 Old Moss L1 lurker"),
        ("a lurker|call the lurker Old Moss", "1 Old Moss L1 lurker"),
        ("an ogre|how hard is it?|too easy, one more ogre", "2 Ogre L1 skirmisher"),
        ("an ogre|start over|a brute", "1 Brute L1 brute"),
        ("an ogre|start over|undo", "1 Ogre L1 skirmisher"),
    ],
)
def test_foes(build, lines, foes):
    built = build(*lines.split("|"))

    assert (cast(built), built.faults) == (foes, [])


@pytest.mark.parametrize(
    ("lines", "names"),
    [
        ("pregens", "Ragna Corbin Dorrit Sorrel"),
        ("the sample party|the sample party at level 2", "Ragna Corbin Dorrit Sorrel"),
        ("2 heroes|1 more hero", "Ragna Corbin Dorrit"),
        ("the sample party without the wizard", "Ragna Corbin Dorrit"),
        ("my guys are in friends/ but not Bo", "Ida"),
        ("party: Bo the fighter, Al the wizard", "Bo Al"),
    ],
)
def test_parties(build, lines, names):
    built = build(*lines.split("|"))

    assert (list(built.bands), built.faults) == (names.split(), [])
    assert not cast(built)


@pytest.mark.parametrize(
    ("line", "bands"),
    [
        ("3 zones, rubble in the 2nd one", "- rubble -"),
        ("three bands - road, wall, barn", "road wall barn"),
        ("5 bands. first two are woods, then a ford, the rest is mud", "woods woods ford mud mud"),
        ("4 bands; the last two are woods w/ cover", "- - woods woods"),
    ],
)
def test_bands(build, line, bands):
    built = build(line, "an ogre")

    assert [band.name or "-" for band in built.encounter.setting.bands] == bands.split()
    assert not built.faults


def test_feet_are_turned_into_squares(build):
    built = build("a 10ft wide corridor, pregens, an ogre 30 feet away")

    assert built.encounter.setting.width == 2
    assert ("Ragna", "Ogre", 6) in built.encounter.start.distance


def test_resistances_and_how_a_creature_starts(build):
    built = build(
        "two brutes with 41 hp, resist 5 fire, immune to fear and poison",
        "the brutes are vulnerable 10 radiant; the second brute is bloodied, invisible",
    )
    brute, hurt = built.sheet("Brute 1"), built.encounter.creatures[1]

    assert (brute.resist, brute.vulnerable) == ({"fire": 5}, {"radiant": 10})
    assert brute.immune == ("fear", "poison")
    assert (hurt.damage_taken, hurt.conditions) == (21, ("invisible",))


@pytest.mark.parametrize("line", ["the ogres ambush us", "the monsters get a surprise round"])
def test_an_ambush_surprises_the_party(build, line):
    built = build("2 heroes; 2 ogres", line)

    assert (built.encounter.start.surprised, built.faults) == (("Ragna", "Corbin"), [])


@pytest.mark.parametrize("level", [1, 4, 10])
@pytest.mark.parametrize("foes", ["", "two brutes and six minions", "a solo brute"])
@pytest.mark.parametrize("difficulty", ["standard", "hard", "deadly"])
def test_a_fight_can_be_ordered_by_its_difficulty(build, difficulty, foes, level):
    built = build(f"5 level {level} heroes", foes, f"make it a {difficulty} fight")

    assert f"{difficulty} for 5 heroes" in built.text.splitlines()[0]


def test_the_party_is_counted_first_whatever_the_order_of_the_words(build):
    assert "easy for 3 heroes of level 6" in build("an easy fight for 3 level 6 characters").text


def test_harder_and_easier_are_a_level_up_and_down(build):
    assert cast(build("3 level 2 brutes", "make it a bit harder")) == "3 Brute L3 brute"
    assert cast(build("3 level 2 brutes", "easier", "easier")) == "2 Brute L1 brute"


def test_a_bare_number_answers_how_many(build):
    built = build("a bunch of ogres in band 3", "4")

    assert cast(built) == "4 Ogre L1 skirmisher @3"
    assert "Not used" not in built.text


@pytest.mark.parametrize(
    "line", ["buff the brutes", "make one of the soldiers elite", "resist 5", "so / it goes"]
)
def test_stray_words_never_become_a_creature(build, line):
    built = build("two brutes", line)

    assert cast(built) == "2 Brute L1 brute"
    assert len(built.faults) == 1


def test_a_pasted_stat_block_joins_the_encounter_and_the_library(build):
    built = build((SAMPLES / "new-layout.txt").read_text("utf-8"), "two more stalkers")

    assert cast(built) == "3 Reed Stalker L2 lurker"
    assert [sheet.name for sheet in Library().creatures()] == ["Reed Stalker"]


def test_the_users_own_monster_is_found_by_a_word_that_is_also_a_role(tmp_path):
    own = [{"name": "Mire Hexer", "level": 3}, {"name": "Star Archer", "level": 25}]
    Library().keep([read_creature(fields | {"side": "foes"}, "a test") for fields in own])
    builder = Builder(tmp_path / "bog.yaml", open_bestiary())
    builder.say("the hexer and an archer")

    assert [group.name for group in builder.draft.groups] == ["Mire Hexer", "Archer"]
