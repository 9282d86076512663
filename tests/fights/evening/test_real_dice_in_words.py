"""Real dice, as players call them out."""

import pytest

from tests.helpers import creature

DRAGON = "Kiln Dragon"


def rolls(reply):
    return [(event.target, event.outcome) for event in reply.events if event.kind == "attack"]


@pytest.mark.parametrize(
    ("dice", "damage"),
    [
        ("24 and 14 vs AC, 9 damage", 9),
        ("14 and 24 vs AC, 9 damage", 9),
        ("14 and 24 vs AC, 5 and 11 damage", 11),
        ("24 and 25 vs AC, 5 and 11 damage", 16),
        ("24 and 25 vs AC, 21 damage", 21),
    ],
)
def test_the_numbers_of_two_attacks_go_to_the_hits(kiln, dice, damage):
    table = kiln(f"Sorrel uses paired shot on the dragon, {dice}")

    assert creature(table, DRAGON).hp == 300 - damage


def test_damage_that_fits_one_hit_leaves_the_next_to_be_asked(kiln):
    reply = kiln().say("Sorrel uses paired shot on the dragon, 24 and 25 vs AC, 9 damage")

    assert "the next hit" in reply.question.text


@pytest.mark.parametrize(
    ("said", "echoed", "outcome"),
    [("rolled a 15", "15 on the die", "hit"), ("15 vs AC", "15 in total", "miss")],
)
def test_the_echo_says_whether_it_took_the_die_or_the_total(kiln, said, echoed, outcome):
    reply = kiln().say(f"Pip throws his dagger at kobold 4, {said}")

    assert echoed in reply.text
    assert rolls(reply) == [("Kobold 4", outcome)]


def test_nobody_is_asked_for_damage_against_a_minion(kiln):
    table = kiln("Pip throws his dagger at kobold 4, rolled a 14")

    assert creature(table, "Kobold 4").fate == "dead"


def test_one_damage_roll_goes_past_a_minion_to_the_hit_that_needs_it(kiln):
    table = kiln("Sorrel uses paired shot on kobold 1 and the dragon, 24 and 25 vs AC, 9 damage")

    assert (creature(table, "Kobold 1").fate, creature(table, DRAGON).hp) == ("dead", 291)


@pytest.mark.parametrize(
    ("answer", "outcome"), [("hit", "hit"), ("miss", "miss"), ("crit", "critical")]
)
def test_an_outcome_is_an_answer(kiln, answer, outcome):
    table = kiln()
    table.say("Pip throws his dagger at kobold 4")

    assert rolls(table.say(answer)) == [("Kobold 4", outcome)]


def test_saved_is_an_answer_and_is_not_echoed_as_a_hit(kiln):
    table = kiln("Pip is slowed, save ends")
    table.say("done")

    assert "hit" not in table.say("saved").text
    assert creature(table, "Pip").conditions == ()


def test_a_list_with_a_total_in_it_is_all_totals(kiln):
    table = kiln()
    table.say("Sorrel uses paired shot on the dragon")
    reply = table.say("15 and 26, 8 damage")

    assert "15 and 26 in total" in reply.text
    assert rolls(reply) == [(DRAGON, "miss"), (DRAGON, "hit")]


def test_an_impossible_number_is_questioned(kiln):
    reply = kiln().say("Sorrel uses paired shot on the dragon, 24 and 13 vs AC, 9 damage")

    assert "13 cannot come up" in reply.question.text


@pytest.mark.parametrize("dice", ["8", "rolled 8"])
def test_a_number_said_with_a_heal_is_its_roll(kiln, dice):
    table = kiln("initiative: Brenna 30", "set Pip to 12", f"Brenna kind word on Pip, {dice}")

    assert creature(table, "Pip").hp == 12 + 12 + 8
    assert "Kind Word (1 left)" in table.say("status").text


def test_the_dice_of_an_area_go_first_to_those_who_were_named(kiln):
    table = kiln("initiative: Mira 30")
    reply = table.say("Mira uses spark shower on kobold 9, 30 vs reflex, 9 damage")
    for _ in range(5):  # bounded, or a line that is misread would hang the suite
        reply = table.say("all miss") if reply.question else reply

    assert [target for target, outcome in rolls(reply) if outcome != "miss"] == ["Kobold 9"]


def test_a_request_says_that_it_is_for_an_opportunity_attack(kiln):
    table = kiln("initiative: kobolds 30", "kobold 1 is in the racks", "kobold 1 is next to Pip")

    assert "opportunity attack" in table.say("kobold 1 throws a javelin at Mira").question.text


@pytest.mark.parametrize("answer", ["yes, 24 vs AC for 11", "yes 24 for 11"])
def test_a_yes_can_bring_its_dice_along(kiln, answer):
    table = kiln(
        "initiative: Brenna 30",
        "the dragon is in the racks",
        "the dragon is next to Kael and Brenna",
        "the dragon is marked by Kael",
    )
    offer = table.say("Brenna uses guiding ray on the dragon, 11 vs reflex").question.text
    reply = table.say(answer)

    assert "Brenna with Bite, as an opportunity attack: a hit" in offer
    assert offer.endswith("Does Kael use Eyes on Me?")
    assert (reply.status, creature(table, DRAGON).hp) == ("done", 289)


def test_real_dice_can_be_taken_up_mid_fight(kiln):
    table = kiln("we roll our own dice", dice="auto")

    assert table.say("Pip throws his dagger at the dragon").question.kind == "roll"


def test_a_resumed_question_comes_with_the_line_that_raised_it(kiln, tmp_path):
    table = kiln(save=tmp_path / "kiln.mapless")
    question = table.say("Sorrel uses paired shot on the dragon").question
    table.close()

    with table.resume(tmp_path / "kiln.mapless") as resumed:
        assert "Under way: Sorrel: Paired Shot on the Kiln Dragon" in resumed.opening.text
        assert resumed.opening.question == question
