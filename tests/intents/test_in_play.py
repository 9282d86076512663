"""What `read` alone cannot show: the answers, rulings and lessons that a sentence leads to."""

import re
from pathlib import Path

import pytest

from assistant import Table

SCENE = Path(__file__).with_name("tollbridge.yaml")


@pytest.fixture
def table(tmp_path):
    with Table.open(SCENE, seed=1, phrases=tmp_path / "phrases.yaml") as table:
        yield table


def pick(table, reply, label):
    labels = [option.label for option in reply.question.options]
    return table.say(str(next(n for n, text in enumerate(labels, 1) if label in text)))


@pytest.mark.parametrize(
    ("question", "facts"),
    [
        ("who goes next?", ["Hedda"]),
        ("who is in reach?", ["Bandit"]),
        ("what can I do?", ["Hoarfrost", "Thunder Ring"]),
        ("how hurt is bandit 2?", ["15", "40", "bloodied"]),
        ("what does Hoarfrost do?", ["Fortitude", "1d6+5", "slowed"]),
        ("what conditions are on the mastiff?", ["prone"]),
    ],
)
def test_a_question_is_answered_from_the_fight_and_changes_nothing(table, question, facts):
    before = table.view()
    answer = table.say(question).text

    assert [fact for fact in facts if fact not in answer] == []
    assert table.view() == before


def test_a_miss_is_explained_with_its_roll(table):
    table.say("I stab bandit 1, 3 on the die")
    answer = table.say("why did that miss?").text

    assert {"3", "5", "8"} <= set(re.findall(r"\d+", answer))
    assert "AC" in answer


def test_a_stunt_goes_to_the_dm_with_a_check_a_difficulty_and_damage(table):
    reply = table.say("I tip the toll cart over onto bandit 1")
    if reply.question.kind == "reading":
        reply = pick(table, reply, "stunt")

    assert reply.question.kind == "ruling"
    for suggestion in ("Athletics", r"DC \d+", r"\dd\d"):
        assert re.search(suggestion, reply.text)


@pytest.mark.parametrize(
    ("line", "meaning", "later"),
    [
        ("I use jazz hands on bandit 1", "Cinder Spray", "jazz hands on the troll"),
        ("Hoarfrost on grumpy", "Moss Troll", "Spark Dart on grumpy"),
    ],
)
def test_a_word_that_the_dm_explains_is_known_in_the_next_fight(
    table, tmp_path, line, meaning, later
):
    assert table.say(line).status == "ask"
    assert "remember" in table.say(meaning).text
    table.say("remember")

    with Table.open(SCENE, seed=2, phrases=tmp_path / "phrases.yaml") as taught:
        reply = taught.read(later)
    assert reply.status == "done"
    assert meaning in (reply.actions[0].power, *reply.actions[0].targets)
    with Table.open(SCENE, seed=2) as untaught:
        assert untaught.read(later) != reply


def test_choosing_among_targets_that_fit_teaches_nothing(table, tmp_path):
    assert "remember" not in pick(table, table.say("stab the bandit"), "Bandit 2").text
    table.say("remember")

    assert not (tmp_path / "phrases.yaml").exists()


def test_the_monsters_are_the_foes_on_their_own_turn_too():
    with Table.open("farm", seed=3, monsters="dm") as table:
        foes = {one.name for one in table.view().creatures if one.side == "foes"}
        reply = table.read("monsters are done", actor="Orc Hewer 1")

    assert {action.actor for action in reply.actions} == foes


def test_a_plain_swing_spends_no_power_that_has_the_word_in_its_name():
    with Table.open("farm", seed=3) as table:
        reply = table.read("I swing at hewer 1", actor="Hadrik")

    assert [action.power for action in reply.actions] == ["Hammer Knock"]


@pytest.mark.parametrize(
    ("line", "names"),
    [
        ("jazz hands!", {"Cinder Spray"}),
        ("Brain Freeze for Her Ladyship", {"Hoarfrost", "Captain Kal'thas"}),
        ("Spark Dart mossy", {"Spark Dart", "Moss Troll"}),
    ],
)
def test_a_learned_phrase_stands_for_its_name(line, names):
    with Table.open(SCENE, seed=1, phrases=SCENE.with_name("phrases.yaml")) as table:
        (action,) = table.read(line).actions

    assert {action.power, *action.targets} == names
