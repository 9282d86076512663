"""Numbers that are called out with a declaration are used, or said to be unused."""

from pathlib import Path

import pytest

from tests.helpers import creature

FORGE = Path(__file__).with_name("forge.yaml")


@pytest.fixture
def forge(mill):
    return lambda *lines, **switches: mill(*lines, file=FORGE, terse=True, **switches)


@pytest.mark.parametrize(
    ("dice", "echoed"),
    [
        ("15 +3, 12 dmg", "18 in total, 12 damage"),
        ("12 plus 5, 6+9=15 damage", "17 in total, 15 damage"),
        ("12+5-2 for 4+9", "15 in total, 13 damage"),
        ("15 on the die, 1d8 is 7", "15 on the die, 16 damage"),
        ("15 on the die, 7 on the dice", "15 on the die, 16 damage"),
        ("d20 came up 15, d8 says 4", "15 on the die, 13 damage"),
        ("rolled 12 so 17, 11 dmg", "17 in total, 11 damage"),
        ("nat 20 + 5", "20 on the die"),
        ("rolled 14 +2 for flanking", "14 on the die"),
    ],
)
def test_arithmetic_is_worked_out(forge, dice, echoed):
    assert f"({echoed})" in forge().read(f"sun lance the hound, {dice}").text


def test_the_numbers_of_creatures_are_no_sum(forge):
    table = forge()

    assert table.read("boys 1 + 2 take 5 damage").actions[0].targets == (
        "Bellows Boy 1", "Bellows Boy 2",
    )  # fmt: skip
    assert table.read("cudgel boy 2 +2 to hit").actions[0].told is None


@pytest.mark.parametrize("dice", ["rolled a 4 on the d6", "4+2", "6", "d6 came up 4"])
def test_a_heal_gets_its_bonus_once(forge, dice):
    table = forge(f"good cheer on Una. {dice}", dice="own")

    assert creature(table, "Una").hp == 10 + 10 + 6


@pytest.mark.parametrize(
    "line", ["done, save is a 14", "end turn, 14 on the save", "done, got a 14"]
)
def test_a_save_can_come_with_the_end_of_the_turn(forge, line):
    table = forge("Tam is slowed, save ends", line, dice="own")

    assert (creature(table, "Tam").conditions, table.view().turn) == ((), "Una")


@pytest.mark.parametrize(
    "line", ["done, rolled a 14", "second wind, 14", "sun lance the hound, 25 and 14 vs reflex"]
)
def test_a_die_that_nothing_needs_is_said_to_be_unused(forge, line):
    assert '"14' in forge().say(line).text.partition("No roll was wanted")[2]


def test_a_reroll_can_be_declared_with_the_miss(forge):
    table = forge(dice="own")
    table.say("sun lance the hound. nat 2... second look! 16")
    table.say("oh d8. 6 plus 9")

    assert creature(table, "Slag Hound").hp == 29 - 15


def test_a_reroll_that_is_not_needed_is_kept(forge):
    reply = forge().say("sun lance the hound, nat 18, second look")

    assert "Second Look was not called for" in reply.text


@pytest.mark.parametrize("answer", ["on the die", "both dice"])
def test_one_answer_settles_all_the_bare_numbers(forge, answer):
    table = forge()
    table.say("soot storm, 17 and 9, 8 dmg")
    text = table.say(answer).text

    assert "17+5" in text
    assert "9+5" in text


@pytest.mark.parametrize("answer", ["16", "no, 16", "thats just the dice", "7 on the dice"])
def test_a_doubted_roll_can_be_put_right_at_once(forge, answer):
    table = forge(dice="own")
    assert "cannot come up" in table.say("winter writ the hound, 22 vs will, 7 damage").text
    table.say(answer)

    assert creature(table, "Slag Hound").hp == 29 - 16


@pytest.mark.parametrize("answer", ["3 on boy 2, 17 on boy 1", "boy 1 17, boy 2 3"])
def test_rolls_go_to_the_targets_that_they_name(forge, answer):
    table = forge("Tam never uses Second Look", dice="own")
    table.say("soot storm")
    events = table.say(answer).events + table.say("8").events

    hits = [event.target for event in events if event.kind == "attack" and event.outcome == "hit"]
    assert hits == ["Bellows Boy 1"]


@pytest.mark.parametrize(
    ("line", "result"), [("intimidate 24", "makes the hard DC"), ("intimidate, 3", "short of")]
)
def test_a_check_with_no_dc_is_measured_against_its_level(forge, line, result):
    assert result in forge().say(line).text


def test_damage_that_is_given_first_does_not_waive_the_attack_roll(forge):
    table = forge(dice="own")
    asked = table.say("cudgel boy 1").question

    assert table.say("9 damage").question == asked
    table.say("15")
    assert creature(table, "Bellows Boy 1").hp == 51
