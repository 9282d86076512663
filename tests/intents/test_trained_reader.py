"""The trained reader: its weights fit its grammar, and it reads what the DM improvises."""

from pathlib import Path

import pytest

from assistant import Table
from intents.model import FOLDER, grammar

SCENE = Path(__file__).with_name("tollbridge.yaml")


@pytest.fixture
def table():
    with Table.open(SCENE, seed=1) as table:
        yield table


def gist(reply, *fields):
    assert reply.status == "done", reply.text
    (action,) = reply.actions
    return action.do, *(getattr(action, field) for field in fields)


def test_the_weights_were_trained_on_this_grammar():
    assert (FOLDER / "grammar.txt").read_text("utf-8") == grammar()


def test_the_weights_are_within_their_limit_of_size():
    assert sum(file.stat().st_size for file in FOLDER.iterdir()) < 30e6


@pytest.mark.parametrize(
    ("line", "fields", "meant"),
    [
        ("roll 2d6+3", ["dice"], ("roll", "2d6+3")),
        ("d6", ["dice"], ("roll", "1d6")),
        ("Dan has regeneration 7 while bloodied", ["limit"], ("modifier", "while bloodied")),
        ("the captain arrives in round 3", ["round"], ("arrive", 3)),
        ("rename bandit 1 to Snag", ["targets", "name"], ("rename", ("Bandit 1",), "Snag")),
        ("the troll comes back to life with 15 hp", ["amount"], ("rise", 15)),
        ("everyone gets 300 xp", ["xp"], ("award", 300)),
    ],
)
def test_what_the_dm_improvises_is_read(table, line, fields, meant):
    assert gist(table.read(line), *fields) == meant


@pytest.mark.parametrize(
    ("line", "fields"),
    [
        ("the troll is vulnerable 10 to weapons", {"do": "modifier", "weapons": True}),
        ("I open the door", {"do": "deed"}),
        (
            "a falling beam attacks Hedda, +8 vs Reflex, 2d10 damage and prone",
            {"do": "strike", "bonus": 8, "defense": "reflex", "conditions": ("prone",)},
        ),
    ],
)
def test_a_ruling_that_it_is_less_sure_of_is_at_least_offered(table, line, fields):
    reply = table.read(line)
    readings = (
        [one.actions for one in reply.question.options] if reply.question else [reply.actions]
    )

    assert any(fields.items() <= dict(actions[0]).items() for actions in readings)


def test_more_damage_joins_the_last_hit(table):
    table.say("Hoarfrost on bandit 1, nat 19, 7 damage")

    assert gist(table.say("plus a d10"), "dice") == ("extra", "1d10")


def test_a_ruling_is_taken_back_from_one_of_its_creatures(table):
    table.say("Dan and Odo are dazed")
    table.say("not Odo though")

    dazed = {one.name for one in table.view().creatures if "dazed" in one.conditions}
    assert dazed & {"Dan", "Odo"} == {"Dan"}
