"""Nothing is invented, guessed or dropped in silence."""

import pytest

from assistant.builder import builder
from assistant.builder.words import is_command
from assistant.content.encounters.sheets import read_creature
from assistant.content.imports.library import Library
from intents.preparing import Reading
from tests.assistant.builder.conftest import steps_of


@pytest.fixture
def reads(monkeypatch):
    """The next typed lines are read as these labels, with these chances."""

    def reads(chances):
        readings = [Reading(chance, steps_of(label)) for label, chance in chances.items()]
        monkeypatch.setattr(builder, "readings_of", lambda *_: readings)

    return reads


def keep(**levels):
    fields = ({"name": name.replace("_", " "), "level": level} for name, level in levels.items())
    Library().keep([read_creature(one | {"side": "foes"}, "a test") for one in fields])


@pytest.mark.parametrize(
    ("answer", "foes"),
    [("yes", "2 Potion L1 skirmisher"), ("no", ""), ("level 3 brutes", "2 Potion L3 brute")],
)
def test_it_asks_before_it_invents_a_creature(build, answer, foes):
    asked = build('add "potions" n=2')

    assert (asked.foes, asked.said[-1].style) == ("", "question")
    assert '# Not used: add "potions" n=2' in asked.text
    assert build('add "potions" n=2', f"> {answer}").foes == foes


def test_a_change_to_someone_who_is_not_there_asks_before_adding_them(build):
    lines = 'add "ogre"', 'change "dragon" level=9'

    assert build(*lines).foes == "1 Ogre L1 brute"
    assert build(*lines, "> yes").sheet("Dragon").level == 9


def test_a_question_that_is_passed_over_leaves_its_line_in_the_file(build, reads):
    reads({'add "ogre"': 1})
    built = build('add "banana"', "> an ogre")

    assert (built.foes, len(built.faults)) == ("1 Ogre L1 brute", 1)
    assert '# Not used: add "banana"' in built.text


@pytest.mark.parametrize(
    ("answer", "foes"),
    [
        ("cutters", "3 Goblin Cutter L1 skirmisher @5"),
        ("2", "3 Goblin Sapper L2 skirmisher @5"),
        ("3", "3 Goblin L1 skirmisher @5"),
        ("level 4 brutes", "3 Goblin L4 brute @5"),
    ],
)
def test_it_asks_which_of_the_users_monsters(build, answer, foes):
    keep(Goblin_Cutter=1, Goblin_Sapper=2)

    assert build('add "goblins" n=3 band=5', f"> {answer}", library=True).foes == foes


def test_part_of_a_name_finds_the_users_monster_near_the_partys_level(build):
    keep(Mire_Hexer=3, Star_Archer=25)
    built = build('party sample; add "hexer"; add "archer"', library=True)

    assert built.foes == "1 Mire Hexer L3 skirmisher; 1 Archer L3 artillery"


def test_a_name_that_the_line_gives_in_full_needs_no_question(build, reads):
    keep(Goblin_Lurker=1, Goblin_Sapper=2, Irontusk=3)
    reads({'add "goblin" n=2 lurker': 1})
    built = build("> Irontusk", "> two goblin lurkers", library=True)

    assert built.foes == "1 Irontusk L3 skirmisher; 2 Goblin Lurker L1 skirmisher"


def test_a_word_that_fits_two_kinds_removes_neither_until_one_is_picked(build):
    lines = 'add "bog hag"; add "sea hag"', 'drop "hag"'

    assert len(build(*lines).bands) == 2
    assert list(build(*lines, "> the sea hag").bands) == ["Bog Hag"]


def test_a_singular_never_removes_a_whole_group_unasked(build):
    lines = 'add "ogres" n=3', 'drop "ogre"'

    assert [len(build(*lines, *more).bands) for more in ([], ["> one"], ["> all"])] == [3, 2, 0]


def test_it_asks_whether_latecomers_are_new_ones(build, reads):
    reads({'add "ogres" n=2 round=3': 1})
    lines = 'add "ogres" n=3', "> two ogres come in round 3"

    assert [len(build(*lines, answer).bands) for answer in ("> new", "> already there")] == [5, 3]
    assert len(build(lines[0], "> two more ogres come in round 3").bands) == 5


def test_it_asks_where_a_place_is_if_no_band_is_free(build):
    lines = 'ground bands=2; area "road"; area "well"', 'add "ogre" at="hut"'

    assert not build(*lines).foes
    assert build(*lines, "> band 2").bands == {"Ogre": 2}


def test_an_unsure_reading_is_offered_beside_its_rivals(build, reads):
    reads({'add "ogre" band=3': 0.5, 'add "ogre" n=3': 0.4})

    assert not build("> ogre 3").foes
    assert build("> ogre 3", "> 2").foes == "3 Ogre L1 brute"
    assert not build("> ogre 3", "> undo").builder.unused()


def test_readings_that_come_to_the_same_are_trusted_together(build, reads):
    reads({'add "ogre"': 0.5, 'add "ogre" n=1 brute': 0.4})

    assert build("> an ogre").foes == "1 Ogre L1 brute"


def test_a_reading_that_changes_nothing_or_only_says_less_is_no_rival(build, reads):
    reads({'add "ogre" at="well"': 0.5, 'add "ogre"': 0.15, "party": 0.15})

    assert build('area "well" band=2', "> an ogre at the well").bands == {"Ogre": 2}


def test_a_flag_that_may_not_have_been_said_is_still_asked_about(build, reads):
    reads({'add "ogre" hidden': 0.5, 'add "ogre"': 0.4})

    assert not build("> a sly ogre").foes


def test_a_reading_that_is_passed_over_is_asked_about_once_more(build, monkeypatch):
    read = {"ogre 3": ('add "ogre" n=3', 0.5), "Mud": ('title "Mud"', 1)}
    readings = {line: [Reading(chance, steps_of(label))] for line, (label, chance) in read.items()}
    monkeypatch.setattr(builder, "readings_of", lambda line, _: readings[line])
    taken, left = (build("> ogre 3", "> Mud", last) for last in ("> yes", "> Mud"))

    assert (taken.foes, taken.builder.unused()) == ("3 Ogre L1 brute", [])
    assert (left.builder.question, left.builder.unused()) == (None, ["ogre 3"])


def test_they_are_everyone_from_a_list_of_files(build):
    built = build('party "friends/Ida.yaml" "friends/Bo.yaml"; change band=3')

    assert built.bands == {"Ida": 3, "Bo": 3}


def test_a_number_that_plays_no_part_is_asked_about(build, reads):
    reads({'add "ogres" n=2': 0.99})
    asked = build("> two ogres with 90 hp")

    assert not asked.foes
    assert 'leaves out "90"' in asked.shown
    assert build("> two ogres with 90 hp", "> yes").foes == "2 Ogre L1 brute"


def test_a_pronoun_never_reaches_past_what_was_not_understood(build, reads):
    reads({"?": 1})
    built = build('add "grells" n=2', "> whence cometh yon fiend", "change level=9")

    assert (built.foes, len(built.faults)) == ("2 Grell L1 skirmisher", 2)


@pytest.mark.parametrize(
    ("line", "is_done"),
    [("ok thats everything, save it", True), ("looks good. done!", True), ("ok", False),
     ("done, and an ogre", False), ("not done", False)],
)  # fmt: skip
def test_done_may_come_among_idle_words(line, is_done):
    assert is_command("done_words", line) == is_done


def test_the_kin_of_those_who_are_there_are_offered_first(build):
    keep(Goblin_Cutter=1, Goblin_Hexer=3, Mire_Hexer=1)
    built = build('add "goblin cutters" n=2; add "hexer"', "> 1", library=True)

    assert "Goblin Hexer" in built.bands
