"""A DM who has not read the manual."""

from collections import Counter
from pathlib import Path

import pytest

from assistant import Table
from assistant.builder.bestiary import open_bestiary
from assistant.builder.builder import Builder
from assistant.builder.words import is_command
from assistant.content.encounters.sheets import read_creature
from assistant.content.imports.library import Library
from assistant.saves.folder import new_save_path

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
        ("couple of ogres up front", "2 Ogre L1 brute @4"),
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
        ("party in band 3|an ogre next to the party", "1 Ogre L1 brute @3"),
        ("an ogre|no wait, three ogres", "3 Ogre L1 brute"),
        ("an ogre in 3 with 2 brutes in 4", "1 Ogre L1 brute @3; 2 Brute L1 brute @4"),
        ("8 ogres|actually make it 5 ogres", "5 Ogre L1 brute"),
        ("2 ogres|make them lurkers|2 more|add another", "5 Ogre L1 lurker"),
        ("an ogre and a brute|make them level 3", "1 Ogre L3 brute; 1 Brute L3 brute"),
        ("an ogre and a brute|not the ogre", "1 Brute L1 brute"),
        ("3 level 2 brutes in band 6|swap the brutes for soldiers", "3 Soldier L2 soldier @6"),
        ("3 brutes|an ogre instead of the brutes", "1 Ogre L1 brute"),
        ("a lurker|rename the lurker to Old Moss", "1 Old Moss L1 lurker"),
        ("a lurker|call the lurker Old Moss", "1 Old Moss L1 lurker"),
        ("an ogre|how hard is it?|too easy, one more ogre", "2 Ogre L1 brute"),
        ("an ogre|start over|a brute", "1 Brute L1 brute"),
        ("an ogre|start over|undo", "1 Ogre L1 brute"),
        ("an ogre and a brute|haha no ditch the ogre", "1 Brute L1 brute"),
        ("two or three ogres", "2 Ogre L1 brute"),
        ("4-6 level 2-3 brutes in band 5", "4 Brute L2 brute @5"),
        ("4 brutes in 2-3", "2 Brute L1 brute @2; 2 Brute L1 brute @3"),
        ("4 brutes in 2-3|make it 6 brutes", "3 Brute L1 brute @2; 3 Brute L1 brute @3"),
        ("a ford in 3|an ogre lives under the ford", "1 Ogre L1 brute @3"),
        ("a ford in 3|an ogre|the ogre's at the ford", "1 Ogre L1 brute @3"),
        (
            "a level 1 yeti in 5|an ogre, with the yeti",
            "1 Yeti L1 skirmisher @5; 1 Ogre L1 brute @5",
        ),
        (
            "a level 1 yeti in 5|2 brutes guarding her",
            "1 Yeti L1 skirmisher @5; 2 Brute L1 brute @5",
        ),
        ("a level 1 yeti in 5 with 2 brutes", "1 Yeti L1 skirmisher @5; 2 Brute L1 brute @5"),
        ("a yeti (level 5 lurker, elite) in band 2", "1 Yeti L5 lurker @2"),
        ("a brute|an ogre instead", "1 Ogre L1 brute"),
        (
            "a level 3 yeti, an ogre|bump the yeti up a level",
            "1 Ogre L3 brute; 1 Yeti L4 skirmisher",
        ),
        ("4 ogres|half the ogres are archers", "2 Ogre L1 brute; 2 Ogre L1 artillery"),
        ("2 crocodiles|crocs are level 3", "2 Crocodile L3 brute"),
        ("2 ogres and a brute|take the ogres out", "1 Brute L1 brute"),
        ("an ogre whos a level 6 brute", "1 Ogre L6 brute"),
        ("band 5 is an island with a hut|an ogre in the hut", "1 Ogre L1 brute @5"),
        (
            "an ogre in the hut|a brute by the ogre|2",
            "1 Ogre L1 brute @2; 1 Brute L1 brute @2",
        ),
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
        ("the party is everybody in the friends folder", "Bo Ida"),
        ("load everything in friends|Bo can't make it", "Ida"),
        ("friends/Ida.yaml friends/Bo.yaml", "Ida Bo"),
        ("friends/*.yaml", "Bo Ida"),
        ("our heroes (friends/)", "Bo Ida"),
        ("Bo from friends/", "Bo"),
        ("the bard and the monk from friends/Ida.yaml, friends/Bo.yaml", "Ida Bo"),
        ("the sample party|a cleric|remove Cleric", "Ragna Corbin Dorrit Sorrel"),
        ("my players are Al, Cy and Di, all level 3", "Al Cy Di"),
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
        ("3 bands. 1 is the yard, 3 is the loft which has cover", "yard - loft"),
        (
            "3 bands; 1 and 3 are woods; band 2 is covered in ash, counts as difficult",
            "woods ash woods",
        ),
        ("3 bands; 1: yard, 2: ford", "yard ford -"),
        ("5 bands; theres a yard, a scullery and a loft", "- yard scullery loft -"),
        ("a yard, then a ford; 3 bands; the yard is band 3", "- ford yard"),
        ("left to right: yard, ford, loft; swap the yard and the loft", "loft ford yard"),
        ("3 bands, a ford in 1; move the ford to band 2", "- ford -"),
        ("3 bands, a ford in 1; mud everywhere except band 3", "ford mud -"),
        ("3 bands: gate, well, keep", "gate well keep"),
        ("fog everywhere; 2 bands", "- -"),
        ("3 bands; a yard and a loft; band 2 is a ford", "yard ford loft"),
        ("3 bands; a yard in 1 and the midden at the far end", "yard - midden"),
    ],
)
def test_bands(build, line, bands):
    built = build(*line.split("; "), "an ogre")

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

    assert cast(built) == "4 Ogre L1 brute @3"
    assert "Not used" not in built.text


@pytest.mark.parametrize(
    "line",
    [
        "buff the brutes",
        "make one of the soldiers elite",
        "resist 5",
        "so / it goes",
        "the party is whoever",
        "the rest are in band 2",
        "the brutes shouldnt be with the party, band 4",
        "same party as last time",
        "the ogre from friends/",
    ],
)
def test_stray_words_never_become_a_creature(build, line):
    built = build("two brutes", line)

    assert (cast(built), cast(built, "party")) == ("2 Brute L1 brute", "")
    assert len(built.faults) == 1


def test_a_pasted_stat_block_joins_the_encounter_and_the_library(build):
    built = build((SAMPLES / "new-layout.txt").read_text("utf-8"), "two more stalkers")

    assert cast(built) == "3 Reed Stalker L2 lurker"
    assert [sheet.name for sheet in Library().listings()] == ["Reed Stalker"]


def test_the_users_own_monster_is_found_by_a_word_that_is_also_a_role(tmp_path):
    own = [{"name": "Mire Hexer", "level": 3}, {"name": "Star Archer", "level": 25}]
    Library().keep([read_creature(fields | {"side": "foes"}, "a test") for fields in own])
    builder = Builder(tmp_path / "bog.yaml", open_bestiary())
    builder.say("the hexer and an archer")

    assert [group.name for group in builder.draft.groups] == ["Mire Hexer", "Archer"]


@pytest.mark.parametrize("answer", ["3", "band 3", "the third one", "band 3 is the loft"])
def test_creatures_wait_for_a_place_that_has_no_band_yet(build, answer):
    waiting, placed = build("two ogres in the loft"), build("two ogres in the loft", answer)

    assert (cast(waiting), waiting.said[-1].style) == ("2 Ogre L1 brute", "question")
    assert '# Not used: where Ogre starts: "loft"' in waiting.text
    assert cast(placed) == "2 Ogre L1 brute @3"
    assert placed.encounter.setting.bands[2].name == "loft"
    assert "Not used" not in placed.text


def test_creatures_move_with_a_place_whose_band_was_a_guess(build):
    built = build("a yard, a ford and a loft", "an ogre in the loft", "4 bands", "4 is the loft")

    assert cast(built) == "1 Ogre L1 brute @4"


@pytest.mark.parametrize(
    ("answer", "name"), [("cutters", "Goblin Cutter"), ("level 4 brutes", "Goblin Brute")]
)
def test_a_kind_answers_which_of_the_users_monsters(tmp_path, answer, name):
    own = [{"name": name, "side": "foes"} for name in ("Goblin Cutter", "Goblin Sapper")]
    Library().keep([read_creature(fields, "a test") for fields in own])
    builder = Builder(tmp_path / "bog.yaml", open_bestiary())
    builder.say("three goblins in band 5")
    builder.say(answer)

    assert [(one.name, one.count, one.band) for one in builder.draft.groups] == [(name, 3, 5)]


def test_a_word_that_fits_two_kinds_removes_neither(build):
    built = build("a bog hag and a sea hag", "remove the hag")

    assert len(built.bands) == 2
    assert "Bog Hag or Sea Hag" in built.faults[0]


def test_the_party_never_starts_among_the_foes(build):
    assert build("5 bands; Al the bard; a rat in 2, hidden; 2 ogres in 5").bands["Al"] == 1


def test_the_file_lists_only_what_was_never_put_right(build):
    built = build("an ogre in band 9", "a hag who hums", "a hag who hums", "an ogre in band 6")

    assert [line for line in built.text.splitlines() if "Not used" in line] == [
        "# Not used: who hums"
    ]


@pytest.mark.parametrize(
    "line", ["same party as last time", "the heroes from last week", "same party as the farm fight"]
)
def test_the_party_can_come_from_the_last_fight(build, line):
    save = new_save_path("farm")
    save.parent.mkdir(parents=True, exist_ok=True)
    with Table.open("farm", seed=1, save=save) as table:
        heroes = [one.name for one in table.view().creatures if one.side == "party"]
    built = build(line)

    assert sorted(built.bands) == sorted(heroes)
    assert not built.faults
    assert any("--party farm-1" in said.text for said in built.said)


@pytest.mark.parametrize(
    "line", ["two ogres snoring", "two ogres scurry about", "two ogres with clubs in the loft"]
)
def test_what_creatures_do_or_carry_is_no_part_of_their_name(build, line):
    built = build(line)

    assert (cast(built), len(built.faults)) == ("2 Ogre L1 brute", 1)
    assert built.encounter.description is None


def test_talk_that_sets_the_scene_is_kept_whole(build):
    built = build("ok so its a ruined inn by the road, ogres have moved in", "an ogre")

    assert built.encounter.description == "It's a ruined inn by the road, ogres have moved in."
    assert not built.faults


def test_a_ready_made_monster_can_be_made_elite(build):
    plain, elite = build("a heath wolf"), build("a heath wolf", "make the wolf elite")

    assert elite.sheet("Heath Wolf").max_hp == 2 * plain.sheet("Heath Wolf").max_hp
    assert elite.sheet("Heath Wolf").rank == "elite"


@pytest.mark.parametrize(
    ("line", "is_done"),
    [("ok thats everything, save it", True), ("looks good. done!", True), ("ok", False),
     ("done, and an ogre", False), ("not done", False)],
)  # fmt: skip
def test_done_may_come_among_idle_words(line, is_done):
    assert is_command("done_words", line) == is_done


def test_a_hidden_creature_can_be_shown_again(build):
    assert not build("an ogre, hidden", "the ogre isnt hidden").encounter.creatures[0].secret


@pytest.mark.parametrize(
    ("line", "cover"),
    [
        ("the gate and the keep have cover", [True, True]),
        ("a gate and a keep with cover", [False, True]),
    ],
)
def test_terrain_is_of_both_places_only_if_it_is_said_of_both(build, line, cover):
    built = build("2 bands: gate, keep", line, "an ogre")

    assert [band.cover for band in built.encounter.setting.bands] == cover
