"""Lines that lean on earlier ones, and what is assumed when little is said."""

import pytest

from tests.assistant.builder.test_careless_words import cast

FIELD = "3 bands: road, well, barn"


@pytest.mark.parametrize(
    "lines",
    [
        "6 grells|two of them are at the well|the rest are in 3",
        "6 grells|2 at the well, the others in the barn",
        "6 grells, 2 at the well and 4 in the barn",
        "6 grells|put two grells in 2|the rest of the grells go in the barn",
        "6 grells|one at the well|one at the well|the other four are in the barn",
    ],
)
def test_a_group_is_shared_out_and_the_rest_are_those_left(build, lines):
    built = build(FIELD, *lines.split("|"))

    assert (cast(built), built.faults) == ("2 Grell L1 skirmisher @2; 4 Grell L1 skirmisher @3", [])


@pytest.mark.parametrize(
    ("lines", "foes"),
    [
        ("4 level 5 heroes|a grell", "1 Grell L5 skirmisher"),
        ("some grells|4 level 5 heroes", "3 Grell L5 skirmisher"),
        ("a level 2 grell|4 level 5 heroes", "1 Grell L2 skirmisher"),
        ("lvl 9, 4 pcs|two wolves", "2 Wolf L9 skirmisher"),
        ("lvl 2, 4 pcs|two wolves", "2 Heath Wolf L2 skirmisher"),
        ("a grell|make it an elite", "1 Grell L1 skirmisher"),
        ("grells x5|grells x8", "8 Grell L1 skirmisher"),
        ("8 grells|that's too many grells, cut it to 5", "5 Grell L1 skirmisher"),
        ("boss: Moss, L4 elite brute", "1 Moss L4 brute"),
        ("a grell|change the grell's name to Moss", "1 Moss L1 skirmisher"),
        ("I have 4 level 6 players|can we add a grell too", "1 Grell L6 skirmisher"),
        ("pregens|wizard lvl 8 elite artillery", "1 Wizard L8 artillery"),
        ("a yeti|I'd rather have 2 grells than the yeti", "2 Grell L1 skirmisher"),
        (
            f"{FIELD}|the barn has cover|there should be a grell at the well",
            "1 Grell L1 skirmisher @2",
        ),
        ("a grell|no, two grells", "2 Grell L1 skirmisher"),
        ("the group is level 6, five people|can I get a grell", "1 Grell L6 skirmisher"),
        (f"{FIELD}|Old Moss in the barn, he's a level 8 lurker", "1 Old Moss L8 lurker @3"),
        ("2 grells|make them archers|move the archers to 2", "2 Grell L1 artillery @2"),
        ("three goblins", "3 Goblin L1 skirmisher"),
        ("a rust monster", "1 Rust Monster L1 skirmisher"),
        ("2 level 4 grells|+2 grells|grells -1|1 grell", "4 Grell L4 skirmisher"),
        ("2 grells|one grell is a lurker", "1 Grell L1 skirmisher; 1 Grell L1 lurker"),
        ("3 grells|two of them are archers", "1 Grell L1 skirmisher; 2 Grell L1 artillery"),
        ("2 grells|raise the grells to 6", "2 Grell L6 skirmisher"),
        ("2 grells|turn the grells into yetis", "2 Yeti L1 skirmisher"),
        ("a grell|the grell should be a yeti", "1 Yeti L1 skirmisher"),
        ("a grell|the grell should be a brute", "1 Grell L1 brute"),
        ("2 lurkers, call them cave stalkers", "2 Cave Stalker L1 lurker"),
        ("a grell|the grell's name is Moss", "1 Moss L1 skirmisher"),
        ("their leader is Old Moss, a level 4 lurker", "1 Old Moss L4 lurker"),
        ("a grell|a yeti|oops undo that", "1 Grell L1 skirmisher"),
        ("2 grells, how hard is that?", "2 Grell L1 skirmisher"),
        (
            f"{FIELD}|4 grells spread between the road and the barn",
            "2 Grell L1 skirmisher @1; 2 Grell L1 skirmisher @3",
        ),
    ],
)
def test_foes(build, lines, foes):
    built = build(*lines.split("|"))

    assert (cast(built), built.faults) == (foes, [])


def test_a_pronoun_never_reaches_past_what_was_not_understood(build):
    assert cast(build("2 grells", "whence cometh yon fiend", "make it level 9")).startswith(
        "2 Grell L1"
    )


def test_what_was_assumed_is_said(build):
    said = " ".join(line.text for line in build("some grells").said)

    assert "there are 3" in said
    assert "party's level and the skirmisher role" in said


@pytest.mark.parametrize(
    ("line", "bands", "grell"),
    [
        ("the well should be a fountain", "road fountain barn", 2),
        ("change the well to a fountain", "road fountain barn", 2),
        ("rename the well to fountain", "road fountain barn", 2),
        ("add a band called loft", "road well barn loft", 2),
        ("a ford between the road and the well", "road ford well barn", 3),
        ("a ditch before the road", "ditch road well barn", 3),
    ],
)
def test_places_change_under_whoever_is_in_them(build, line, bands, grell):
    built = build(FIELD, "a grell at the well", line)

    assert [band.name for band in built.encounter.setting.bands] == bands.split()
    assert (built.bands, built.faults) == ({"Grell": grell}, [])


def test_a_new_place_takes_a_plain_band_until_it_is_given_one(build):
    lines = "5 bands", "an ogre in the loft"

    assert build(*lines).bands == {"Ogre": 3}
    assert build(*lines, "the loft is band 5").bands == {"Ogre": 5}


@pytest.mark.parametrize("words", ["is far from the party", "far", "at long"])
def test_a_distance_from_the_party_makes_nobody_a_hero(build, words):
    built = build("distances; Al the bard; an ogre", f"the ogre {words}")

    assert (cast(built), built.faults) == ("1 Ogre L1 brute", [])
    assert "at long" in built.said[-2].text


def test_a_row_of_bare_names_is_the_party(build):
    assert cast(build("Ana, Bo and Cy, all level 2"), "party").count("L2") == 3
