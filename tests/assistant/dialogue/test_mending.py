"""A line that is held up or refused is mended by the next, and a long one is read to its end."""

import pytest

from tests.helpers import attacks, creature


def test_a_correction_after_a_refusal_mends_the_refused_line(mill):
    table = mill("Osk takes 3 damage")
    assert table.say("anvil drop the slinger").status == "refused"

    assert attacks(table.say("no, I meant gnoll 2")) == [("Anvil Drop", "Gnoll 2")]
    assert creature(table, "Osk").hp == 21


def test_a_refused_correction_can_be_corrected_in_its_turn(mill):
    table = mill("hammer gnoll 1")
    assert table.say("I meant the slinger").status == "refused"
    table.say("I meant gnoll 2")

    assert table.view() == mill("hammer gnoll 2").view()


def test_another_power_leaves_the_target_as_open_as_it_was(mill):
    table = mill()
    table.say("hammer the gnoll")

    assert table.say("I meant anvil drop").question.kind == "choice"
    assert attacks(table.say("2")) == [("Anvil Drop", "Gnoll 2")]


def test_dice_for_a_line_in_doubt_go_with_whichever_reading_is_picked(mill):
    table = mill()
    table.say("hammer the gnoll")
    assert table.say("25 vs AC, 9 damage").question.kind == "choice"
    table.say("2")

    assert (creature(table, "Gnoll 1").hp, creature(table, "Gnoll 2").hp) == (37, 28)


def test_a_deed_at_the_end_of_a_very_long_line_is_found(mill):
    scenery = "The rain drums on the roof, and the old wheel creaks in the wind. " * 10
    reply = mill().read(f"{scenery}I use Anvil Drop on Gnoll 2.")
    (use,) = reply.actions or reply.question.options[0].actions

    assert (use.power, use.targets) == ("Anvil Drop", ("Gnoll 2",))


def test_the_names_in_a_line_are_lit_up(mill):
    line = "I use anvil drop on gnoll 2 and move to the orchard"
    lit = [(line[one.start : one.end], one.kind) for one in mill().preview(line).highlights]

    assert lit == [("anvil drop", "power"), ("gnoll 2", "creature"), ("orchard", "place")]


@pytest.mark.parametrize("answer", ["1 and 2", "gnoll 1, gnoll 2"])
def test_a_power_for_two_takes_both_of_the_targets_offered(mill, mill_file, answer):
    twin = {"name": "Twin Dart", "range": "ranged 10", "target": "One or two creatures"}
    twin |= {"attack": "+7 vs AC", "hit": "3 damage"}
    hero = {"name": "Ilse", "side": "party", "band": 2, "powers": [twin]}
    table = mill(file=mill_file(hero, start={"order": ["Ilse"]}))
    assert table.say("twin dart on a gnoll").question.most == 2
    assert "That fits" in table.say("the gnoll").text

    assert attacks(table.say(answer))[-2:] == [("Twin Dart", "Gnoll 1"), ("Twin Dart", "Gnoll 2")]


STOIC = {"name": "Grit", "usage": "encounter", "action": "immediate interrupt", "range": "personal"}
STOIC |= {"trigger": "You take damage.", "effect": "You take only half the damage."}


@pytest.mark.parametrize(("line", "hp"), [("actually 20", 70), ("and 5 more", 60)])
def test_a_line_about_a_waiting_ruling_changes_nothing_else(mill, mill_file, line, hp):
    hero = {"name": "Ilse", "side": "party", "band": 2, "hp": 90, "powers": [STOIC]}
    table = mill("hammer gnoll 1, 25 vs AC, 9 damage", file=mill_file(hero))
    assert table.say("Ilse takes 30 damage").question.actor == "Ilse"
    table.say(line)
    table.say("never")

    assert creature(table, "Gnoll 1").hp == 28
    assert creature(table, "Ilse").hp == hp


def test_anothers_power_on_whoever_is_up_goes_to_that_one(mill, mill_file):
    balm = {"name": "Kind Word", "action": "minor", "range": "ranged 5", "keywords": ["healing"]}
    balm |= {"target": "You or one ally", "effect": "The target regains 5 hit points."}
    healer = {"name": "Ilse", "side": "party", "band": 2, "powers": [balm]}
    (use,) = mill(file=mill_file(healer)).read("kind word on hedda").actions

    assert (use.actor, use.targets) == ("Ilse", ("Hedda",))


def test_a_focus_that_the_caller_gives_outweighs_the_last_line(mill):
    table = mill("gnoll 1 and gnoll 2 are prone")

    assert table.read("hammer him", focus="Gnoll 1").actions[0].targets == ("Gnoll 1",)


def test_a_line_that_called_a_summon_can_be_corrected(mill, mill_file):
    call = {"name": "Summon Fox", "usage": "daily", "range": "ranged 10", "keywords": ["summoning"]}
    call |= {"effect": "You summon a Small fox in an unoccupied square within range."}
    hero = {"name": "Ilse", "side": "party", "band": 3, "powers": [call]}
    file = mill_file(hero, start={"order": ["Ilse"]})
    table = mill("summon fox next to gnoll 1", file=file)
    assert len(table.view().creatures) == 7
    table.say("no, I meant gnoll 2")

    assert len(table.view().creatures) == 7
    assert table.view() == mill("summon fox next to gnoll 2", file=file).view()


def test_someone_whom_an_area_caught_unnamed_can_be_left_out(mill):
    table = mill("done", "ember rain on gnoll 1, all hit, 6 damage")
    assert creature(table, "Hedda").hp == 34
    table.say("not hedda")

    assert (creature(table, "Gnoll 1").hp, creature(table, "Hedda").hp) == (31, 40)


def test_a_bare_number_puts_a_count_right(mill):
    table = mill("two more gnolls arrive", "make that 3")

    assert sum(one.kind == "Gnoll" for one in table.view().creatures) == 5


@pytest.mark.parametrize("cast", ["Ash Cloud", "Bitter Cloud"])
def test_of_two_like_powers_the_one_that_was_cast_is_dismissed(mill, mill_file, cast):
    zone = {"usage": "daily", "range": "area burst 1 within 10", "keywords": ["zone"]}
    zone |= {"effect": "The burst creates a zone that lasts until the end of the encounter."}
    powers = [zone | {"name": name} for name in ("Ash Cloud", "Bitter Cloud")]
    hero = {"name": "Ilse", "side": "party", "band": 3, "powers": powers}
    table = mill(f"{cast} on the slinger", file=mill_file(hero, start={"order": ["Ilse"]}))

    assert table.read("dismiss the cloud").actions[0].power == cast
