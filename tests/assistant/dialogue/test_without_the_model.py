"""Numbers, sums, the words of an option and control words mean the same whatever the weights."""

from pathlib import Path

import pytest

from tests.helpers import creature

FORGE = Path(__file__).with_name("forge.yaml")


@pytest.fixture
def asked(mill, monkeypatch):
    """The table once a line has raised a question. From then on, asking the model is a fault."""

    def open_table(line, **switches):
        table = mill(file=FORGE, terse=True, **switches)
        assert table.say(line).question
        monkeypatch.delattr("intents.reader.parse")
        return table

    return open_table


@pytest.mark.parametrize(
    ("answer", "echoed"),
    [
        ("14", "14 on the die"),
        ("fourteen", "14 on the die"),
        ("24", "24 in total"),
        ("13+5", "18 in total"),
        ("13 + 5 = 18", "18 in total"),
        ("thirteen plus five", "18 in total"),
        ("1d20+5=23", "23 in total"),
        ("20+5", "20 on the die"),
        ("16, 12", "12 radiant"),
        ("crit", "crit"),
    ],
)
def test_a_roll_is_a_number_a_sum_or_an_outcome(asked, answer, echoed):
    assert echoed in asked("sun lance the hound", dice="own").say(answer).text


@pytest.mark.parametrize("answer", ["16", "7+9", "3+4+9", "3 and 4", "2d6+9=16"])
def test_damage_is_a_total_a_sum_or_each_die(asked, answer):
    table = asked("winter writ the hound", dice="own")
    table.say("18")
    table.say(answer)

    assert creature(table, "Slag Hound").hp == 29 - 16


@pytest.mark.parametrize("answer", ["2", "#2", "two", "Bellows Boy 2", "boy 2", "BOY 2!"])
def test_an_option_is_picked_by_its_number_or_a_part_of_its_label(asked, answer):
    assert "Cudgel on Bellows Boy 2" in asked("cudgel a boy").say(answer).text


def test_words_that_several_options_have_pick_none(asked):
    assert "That fits 1 and 2" in asked("cudgel a boy").say("the boy").text


def test_control_words_cancel_end_a_turn_undo_and_redo(asked):
    table = asked("cudgel a boy")
    turns = [
        (table.say(word).status, table.view().turn) for word in ("cancel", "done", "undo", "redo")
    ]

    assert turns == [("done", "Tam"), ("done", "Una"), ("done", "Tam"), ("done", "Una")]


@pytest.mark.parametrize(
    "line",
    [
        "initiative: Una 21, boy 2 17, hound 9+3, Tam 4",
        "init una (21); boy 2: 17; the hound 12; tam 4",
    ],
)
def test_initiative_is_a_list_of_names_and_numbers(asked, line):
    (called,) = asked("cudgel a boy").read(line).actions

    assert called.counts == {"Una": 21, "Bellows Boy 2": 17, "Slag Hound": 12, "Tam": 4}
