"""D1–D4: classes, reach, charges and very-long range."""

import pytest

from rules.distances.classes import class_of
from rules.distances.reach import Rounds, rounds_until
from rules.model.actions import Charge, Move, Use
from rules.outcomes import Resolved

ORC = ("Orc",)
WALK, RUN, SHIFT = (Move(how=how, to=ORC) for how in ("walk", "run", "shift"))
CHARGE = Charge(targets=ORC)


def use(power):
    return Use(power=power, targets=ORC)


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("adjacent", 0, 0),
        ("close", 1, 3),
        ("short", 4, 6),
        ("short-mid", 7, 10),
        ("mid", 11, 13),
        ("mid-long", 14, 17),
        ("long", 18, 22),
        ("very-long", 23, 500),
    ],
)
def test_d1_squares_fall_in_classes(name, least, most):
    assert class_of(least) == class_of(most) == name


def test_d1_a_class_given_by_name_means_its_top(room):
    assert room("Ada", "Orc", {"Ada-Orc": "mid"}).gap("Ada", "Orc") == 13
    assert room("Ada", "Orc", {"Ada-Orc": "very-long"}).gap("Ada", "Orc") == 30


@pytest.mark.parametrize(
    ("actions", "speed", "furthest"),
    [
        pytest.param([use("Ranged 5")], 6, 6, id="range 5"),
        pytest.param([use("Ranged 10")], 6, 10, id="ranged 10"),
        pytest.param([SHIFT, use("Ranged 10")], 6, 13, id="shift and ranged 10"),
        pytest.param([WALK, use("Ranged 10")], 6, 17, id="move and ranged 10"),
        pytest.param([use("Burst 1")], 6, 13, id="burst 1 within 10"),
        pytest.param([use("Blast 3")], 6, 3, id="blast 3"),
        pytest.param([use("Blast 5")], 6, 6, id="blast 5"),
        pytest.param([use("Sword")], 6, 6, id="close in and strike"),
        pytest.param([use("Sword")], 5, 6, id="close in at speed 5"),
        pytest.param([WALK, use("Sword")], 6, 6, id="move and melee 1"),
        pytest.param([use("Pike")], 6, 10, id="move and reach 2"),
        pytest.param([CHARGE], 6, 6, id="charge"),
        pytest.param([SHIFT, CHARGE], 6, 10, id="shift and charge"),
        pytest.param([Move(how="shift"), CHARGE], 6, 10, id="any shift and charge"),
        pytest.param([SHIFT, CHARGE], 5, 6, id="shift and charge at speed 5"),
        pytest.param([CHARGE.but(running=True)], 6, 10, id="running charge"),
        pytest.param([WALK, CHARGE], 6, 13, id="move and charge"),
        pytest.param([WALK, CHARGE], 5, 10, id="move and charge at speed 5"),
        pytest.param([RUN, CHARGE], 6, 17, id="run and charge"),
    ],
)
def test_d2_d3_all_of_the_class_of_the_sum_is_in_reach(room, actions, speed, furthest):
    who = {"Ada": {"speed": speed}}

    assert room("Ada", "Orc", {"Ada-Orc": furthest}, who=who).play(*actions).struck() == {"Orc"}
    beyond = room("Ada", "Orc", {"Ada-Orc": furthest + 1}, who=who)
    assert beyond.refusal(*actions).rule in ("D2", "D3")


@pytest.mark.parametrize(("speed", "gap", "works"), [(6, 10, True), (5, 7, False)])
@pytest.mark.parametrize("shift", [SHIFT, Move(how="shift")])
def test_d2_movement_is_summed_however_many_lines_declared_it(room, shift, speed, gap, works):
    fight = room("Ada", "Orc", {"Ada-Orc": gap}, who={"Ada": {"speed": speed}}).play(shift)

    assert isinstance(fight.attempt(CHARGE), Resolved) == works


def test_d2_last_turns_movement_is_not_summed(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 8}, who={"Ada": {"speed": 5}}).play(
        Move(to=ORC, squares=2)
    )

    assert fight.done(2).play(CHARGE).struck() == {"Orc"}


def test_d2_a_melee_1_approach_that_passes_ends_adjacent(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 6}).play(Move(to=ORC, squares=4))
    assert fight.gap("Ada", "Orc") == 2

    assert fight.play(use("Sword")).adjacent("Ada") == {"Orc"}


def test_d2_reach_2_strikes_at_close_and_stays_there(room):
    assert room("Ada", "Orc", {"Ada-Orc": 3}).play(use("Pike")).gap("Ada", "Orc") == 3
    assert room("Ada", "Orc", {"Ada-Orc": 6}).play(use("Pike")).distance("Ada", "Orc") == "close"


def test_d2_threatening_reach_covers_close(room):
    pike = {
        "name": "Pike",
        "range": "melee 2",
        "basic": True,
        "attack": "+5 vs AC",
        "hit": "1 damage",
    }
    effect = "It can make opportunity attacks against all enemies within its reach (2 squares)."
    trait = {"name": "Threatening Reach", "effect": effect}
    who = {"Orc": {"powers": [pike], "traits": [trait]}}

    def provoked(gap, move):
        return room("Ada", "Orc", {"Ada-Orc": gap}, who=who).play(move).provoked()

    assert provoked(3, Move(away_from=ORC)) == ["Orc"]
    assert provoked(4, Move(away_from=ORC)) == []
    assert provoked(6, WALK) == ["Orc"]


def test_d3_a_charge_needs_at_least_close(room):
    assert room("Ada", "Orc", {"Ada-Orc": 0}).refusal(CHARGE).key == "no_room_to_charge"
    assert room("Ada", "Orc", {"Ada-Orc": 1}).play(CHARGE).adjacent("Ada") == {"Orc"}


def test_d3_a_move_before_a_charge_leaves_room_for_it(room):
    assert room("Ada", "Orc", {"Ada-Orc": 5}).play(WALK, CHARGE).struck() == {"Orc"}


def test_d3_from_long_a_double_move_sets_up_a_move_and_charge(room):
    fight = room("Ada", "Orc", {"Ada-Orc": "long"}).play(WALK, WALK).done(2)

    assert fight.play(WALK, CHARGE).struck() == {"Orc"}


@pytest.mark.parametrize(
    ("gap", "before", "penalty"), [(10, [], 0), (11, [], -2), (22, [], -2), (17, [WALK], 0)]
)
def test_d3_weapons_take_the_long_range_penalty_by_class(room, gap, before, penalty):
    (shot,) = room("Ada", "Orc", {"Ada-Orc": gap}).play(*before, use("Bow")).reports("attack")

    assert sum(term.amount for term in shot.terms) == penalty


def test_d4_very_long_is_counted_in_rounds(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 40})
    assert rounds_until(fight.state, "Ada", "Orc") == Rounds(charge=3, ranged_10=2, ranged_20=1)

    fight.afflict("Ada", "immobilized")
    assert rounds_until(fight.state, "Ada", "Orc") == Rounds(None, None, None)


def test_d3_a_charge_at_mid_long_is_offered_the_run_that_it_needs(room):
    refusal = room("Ada", "Orc", {"Ada-Orc": "mid-long"}).refusal(Charge(targets=("Orc",)))

    run, charge = refusal.remedies[0]
    assert (run.how, charge.do) == ("run", "charge")
