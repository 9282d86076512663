"""C9 and C10: conditions, and what anyone can do."""

import pytest


@pytest.mark.parametrize(
    ("condition", "line"),
    [
        ("dazed", "hit the orc and shift away from it"),
        ("immobilized", "shift away from the orc"),
        ("restrained", "shift away from the orc"),
        ("prone", "shift away from the orc"),
        ("dominated", "rally Pip"),
    ],
)
def test_c9_a_condition_is_named_when_it_forbids_something(cave, condition, line):
    game = cave()
    game.say(f"Bren is {condition}")
    assert condition in game.say(line, status="refused")


def test_c9_the_stunned_lose_their_turn_and_the_weakened_deal_half(cave):
    game = cave()
    game.say("Pip is stunned", "Bren is weakened", "hit the orc")
    assert game["Orc"].hp == 58
    assert "Pip is stunned, and loses the turn" in game.say("done")


def test_c10_walking_away_provokes(cave):
    game = cave("Orc")
    game.say("the orc walks away from Bren")
    assert {(one.actor, one.opportunity) for one in game.attacks} == {("Bren", True), ("Pip", True)}


def test_c10_a_grab_holds_until_the_escape(cave):
    game = cave("Bren, Orc")
    game.say("grab the orc", "done")
    assert "grabbed" in game.say("the orc shifts away from Bren", status="refused")
    game.dice["roll_check"] = 18
    game.say("the orc tries to wriggle free", "yes")
    assert game["Orc"].conditions == []
    assert [event.how for event in game.reply.events if event.kind == "move"] == ["shift"]


def test_c10_aid_gives_plus_2_to_the_next_attack(cave):
    game = cave()
    assert "+2 Aid" in game.say("I help Pip hit the orc", "done", "stab the orc")


def test_c10_a_coup_de_grace_is_critical_and_a_fall_knocks_prone(cave):
    game = cave()
    game.say("the orc is helpless", "coup de grace the orc")
    assert game.attacks[0].outcome == "critical"
    game.say("Pip falls 20 feet")
    assert (game["Pip"].hp, game["Pip"].conditions) == (20, ["prone"])
