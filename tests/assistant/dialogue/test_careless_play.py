"""Lines whose meaning depends on what has just happened at the table."""

from pathlib import Path

import pytest

from tests.helpers import creature

TOLLBRIDGE = Path(__file__).parents[2] / "intents" / "tollbridge.yaml"
BURNING = "Osk takes ongoing 5 fire (save ends)"


def test_the_dm_gives_the_latest_miss_away(mill):
    table = mill("hammer gnoll 1, rolled a 2")

    assert "hit" in table.say("I'll give you that one, call it a hit").text
    assert table.say("is gnoll 1 hurt?").text.startswith("Yes")


@pytest.mark.parametrize(("line", "succeeded"), [("a save at +2", True), ("a save", False)])
def test_a_granted_save_has_its_bonus(mill, line, succeeded):
    table = mill(BURNING, dice="own")
    table.say(f"give Osk {line}")

    saves = [event for event in table.say("rolled an 8").events if event.kind == "save"]

    assert [save.succeeded for save in saves] == [succeeded]


def test_healing_to_full_spends_the_surge_that_is_partly_wasted(mill):
    table = mill("Hedda takes 13", "they surrender", "everyone spends surges to get back to full")

    assert (creature(table, "Hedda").hp, creature(table, "Hedda").surges) == (40, 7)
    assert creature(table, "Osk").surges == 6


@pytest.mark.parametrize(("answer", "damage"), [("rolled a 6", 10), ("6", 6), ("rolled 12", 12)])
def test_what_is_rolled_on_one_die_gets_its_bonus(mill, answer, damage):
    table = mill(dice="own")
    table.say("hammer gnoll 1, 20 vs AC")
    table.say(answer)

    assert creature(table, "Gnoll 1").hp == 37 - damage


def test_ending_a_turn_is_no_yes_to_a_reading(mill):
    table = mill(file=TOLLBRIDGE)
    assert table.say("can I use bitter fog on the troll?").status == "ask"

    assert not table.say("that's it for me").events


def test_a_rout_takes_nobodys_turn(mill):
    table = mill("done", "the slinger is prone", "the slinger and gnoll 1 flee")

    assert [creature(table, name).fate for name in ("Hyena Slinger", "Gnoll 1")] == ["fled"] * 2
    assert "Osk is up" in table.say("whose turn is it?").text


def test_the_rest_of_a_squad_are_those_yet_to_act(mill):
    table = mill("done", "done", "done", "gnoll 1 flails Hedda")

    assert [one.actor for one in table.read("the rest attack Hedda").actions] == ["Gnoll 2"]


def test_under_distances_a_named_target_that_an_area_misses_is_reported(mill, mill_file):
    table = mill(
        "done", "the slinger is 20 squares from gnoll 1", file=mill_file(ruleset="distances")
    )

    assert "does not reach" in table.say("ember rain on gnoll 1 and the slinger").text


def test_asking_whether_an_area_gets_a_friend_does_not_aim_it_there(mill):
    answer = mill("done").say("would ember rain on the gnolls catch Hedda?").text

    assert "Ember Rain on Gnoll" in answer


def test_another_power_keeps_the_target_that_was_offered(mill):
    table = mill("Gnoll 1 takes 3")
    assert table.say("I cast fizzle on gnoll 2").status == "ask"

    assert table.say("I use anvil drop").actions[0].targets == ("Gnoll 2",)


def test_several_can_be_healed_to_full_at_once(mill):
    table = mill("Hedda takes 13 damage", "Osk takes 5 damage", "heal Hedda and Osk to full")

    assert (creature(table, "Hedda").hp, creature(table, "Osk").hp) == (40, 24)
