"""A question that waits is not lost to the lines that follow it."""

from pathlib import Path

import pytest

from assistant import Table
from tests.helpers import attacks, creature

FORGE = Path(__file__).with_name("forge.yaml")


@pytest.mark.parametrize("line", ["done", "and thats my go", "Osk frost darts gnoll 1"])
def test_a_line_that_moves_on_is_held_up_once(mill, line):
    table = mill()
    asked = table.say("hammer the gnoll").question
    warning = table.say(line)

    assert (warning.status, warning.question, table.view().turn) == ("ask", asked, "Hedda")
    assert "Dropped: hammer the gnoll" in table.say(line).text
    assert table.view().turn == "Osk"


def test_the_answer_still_counts_after_the_warning_and_a_resume(mill, tmp_path):
    table = mill(save=tmp_path / "save")
    table.say("hammer the gnoll")
    table.say("done")
    table.close()

    with Table.resume(tmp_path / "save") as resumed:
        assert attacks(resumed.say("2")) == [("Hammer", "Gnoll 2")]


@pytest.mark.parametrize("line", ["then sun lance the hound", "sun lance the hound, 18 on the die"])
def test_a_heal_that_waits_for_its_die_outlasts_the_attack_after_it(mill, line):
    table = mill(file=FORGE, dice="own")
    asked = table.say("good cheer on Una").question

    assert table.say(line).question == asked
    table.say("4")
    assert creature(table, "Una").hp == 10 + 10 + 4


@pytest.mark.parametrize(
    "line", ["no, second wind", "actually sun lance the hound", "good cheer on me"]
)
def test_second_thoughts_replace_what_waits(mill, line):
    table = mill(file=FORGE, dice="own")
    table.say("good cheer on Una")

    assert "Dropped: Good Cheer on Una" in table.say(line).text


def test_a_ruling_leaves_the_choice_of_a_target_open(mill):
    table = mill()
    table.say("hammer the gnoll")

    assert table.say("Osk takes 3 damage").question.kind == "choice"
    assert creature(table, "Osk").hp == 21
    assert attacks(table.say("1")) == [("Hammer", "Gnoll 1")]


def test_hit_and_a_name_picks_the_target_of_the_waiting_power(mill):
    table = mill()
    table.say("anvil drop the gnoll")

    assert attacks(table.say("hit gnoll 2")) == [("Anvil Drop", "Gnoll 2")]


def test_a_refused_sequel_leaves_the_answer_standing(mill):
    table = mill()
    table.say("hammer the gnoll")
    reply = table.say("2, then anvil drop gnoll 1")

    assert attacks(reply) == [("Hammer", "Gnoll 2")]
    assert "(C2)" in reply.text


def test_a_vague_answer_is_told_what_it_fits(mill):
    table = mill(file=FORGE)
    asked = table.say("kazoom the hound").question
    reply = table.say("the at will")

    assert asked.text == 'Which power is "kazoom" on the Slag Hound?'
    assert reply.question == asked
    assert "That fits" in reply.text


@pytest.mark.parametrize("line", ["dm: the moon is full", "DM here, it smells of rain"])
def test_a_ruling_that_is_not_understood_gets_examples_that_work(mill, line):
    table = mill()
    reply = table.say(line)

    assert reply.status == "chat"
    assert [table.say(one).status for one in reply.text.split('"')[1::2]] == ["done"] * 3


@pytest.mark.parametrize("line", ["the slag hound", "neither, the hound"])
def test_a_target_that_was_not_offered_keeps_the_power(mill, line):
    table = mill("Tam never uses Second Look", file=FORGE)
    table.say("winter writ a boy")

    assert attacks(table.say(line))[-1] == ("Winter Writ", "Slag Hound")
