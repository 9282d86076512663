"""D5–D7 and D10: what moves do to everyone's distances."""

import pytest

from rules.model.actions import (
    Charge,
    Displace,
    Maneuver,
    Move,
    Place,
    Position,
    Relate,
    Simple,
    Use,
)

ORC = ("Orc",)


def shove(how, squares, **details):
    return Displace(do=how, targets=ORC, squares=squares, by="Ada", **details)


def test_d5_moves_add_up(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 10})

    assert fight.play(Move(away_from=ORC)).distance("Ada", "Orc") == "mid-long"
    assert fight.play(shove("push", 2)).distance("Ada", "Orc") == "long"


def test_d5_a_move_is_your_speed_unless_you_say(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 20})

    assert fight.play(Move(to=ORC)).gap("Ada", "Orc") == 14
    assert fight.play(Move(to=ORC, squares=2)).gap("Ada", "Orc") == 12


@pytest.mark.parametrize(("old", "t", "new"), [(9, 8, 9), (12, 2, 6), (3, 12, 8)])
def test_d5_other_numbers_are_kept_between_the_difference_and_the_sum(room, old, t, new):
    fight = room("Ada", "Orc, Imp", {"Ada-Orc": 10, "Ada-Imp": old, "Orc-Imp": t})

    assert fight.play(Move(to=ORC)).gap("Ada", "Imp") == new


def test_d5_nobody_becomes_adjacent_by_accident(room):
    fight = room("Ada", "Orc, Imp", {"Ada-Orc": 5, "Orc-Imp": 0}).play(Move(to=ORC))

    assert fight.gap("Ada", "Imp") == 1


def test_d5_a_move_from_a_group_opens_the_distance_to_each(room):
    fight = room("Ada", "Orc, Imp", {"Ada-Orc": 0, "Ada-Imp": 0}).play(
        Move(away_from=("Orc", "Imp"))
    )

    assert fight.provoked() == ["Orc", "Imp"]
    assert fight.gap("Ada", "Orc") == fight.gap("Ada", "Imp") == 6


def test_d5_moving_up_to_a_neighbour_provokes_nothing(room):
    assert not room("Ada", "Orc", {"Ada-Orc": 0}).play(Move(to=ORC)).provoked()


def test_d6_an_attacker_takes_its_targets_distances(room):
    fight = room("Ada, Bo", "Orc, Imp", {"Ada-Orc": 0, "Orc-Imp": 6, "Ada-Imp": 7, "Bo-Orc": 0})
    fight.play(Use(power="Sword", targets=ORC))

    assert fight.gap("Ada", "Imp") == 6
    assert fight.gap("Ada", "Bo") == 1


def test_d6_an_attacker_keeps_its_own_neighbours(room):
    fight = room("Ada", "Orc, Imp", {"Ada-Orc": 0, "Ada-Imp": 0, "Orc-Imp": 1})

    assert fight.play(Use(power="Sword", targets=ORC)).adjacent("Ada") == {"Orc", "Imp"}


@pytest.mark.parametrize(
    ("gap", "how", "squares", "after"),
    [
        (0, "push", 1, 0),
        (6, "push", 1, 6),
        (1, "pull", 1, 1),
        (0, "push", 2, 2),
        (4, "push", 2, 7),
        (10, "push", 5, 15),
        (10, "pull", 2, 6),
        (3, "pull", 2, 0),
        (30, "pull", 2, 22),
    ],
)
def test_d7_forced_movement_of_2_or_more_changes_the_class(room, gap, how, squares, after):
    assert room("Ada", "Orc", {"Ada-Orc": gap}).play(shove(how, squares)).gap("Ada", "Orc") == after


def test_d7_the_attacker_picks_the_direction_of_a_slide(room):
    fight = room("Ada, Bo", "Orc", {"Ada-Orc": 5, "Bo-Orc": 2})

    assert fight.play(shove("slide", 2), answers=["nearer"]).gap("Ada", "Orc") == 3
    assert fight.undo().play(shove("slide", 2), answers=["further off"]).gap("Ada", "Orc") == 7
    assert fight.undo().play(shove("slide", 2, others=("Bo",))).adjacent("Orc") == {"Bo"}


def test_d7_a_hard_corner_stops_a_pull_and_gives_cover_except_against_areas(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 6}).play(Relate(do="hard_corner", targets=ORC))

    def penalty(power):
        (attack,) = fight.play(Use(power=power, targets=ORC)).reports("attack")
        fight.undo()
        return sum(term.amount for term in attack.terms)

    assert fight.play(shove("pull", 3)).gap("Ada", "Orc") == 6
    assert (penalty("Bow"), penalty("Burst 1")) == (-2, 0)
    fight.play(Move(to=ORC, squares=1))
    assert penalty("Bow") == 0


def test_d7_a_cornered_creature_is_pushed_only_from_one_of_its_walls(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 0}, who={"Orc": {"spot": "corner"}}, features=["wall"])
    assert fight.play(shove("push", 3)).gap("Ada", "Orc") == 0
    assert fight.spot("Orc") == "corner"

    fight.play(Position(spot="wall")).play(shove("push", 3))
    assert (fight.gap("Ada", "Orc"), fight.spot("Orc")) == (2, None)


def test_d7_a_push_off_a_wall_takes_2_real_squares(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 0}, who={"Orc": {"spot": "wall"}})
    assert fight.play(shove("push", 2), answers=["no"]).spot("Orc") == "wall"
    assert fight.play(shove("push", 2), answers=["yes"]).spot("Orc") is None
    assert "move" not in fight.state.turn.actions

    fight.undo().afflict("Ada", "immobilized")
    assert fight.play(shove("push", 2)).gap("Ada", "Orc") == 0


@pytest.mark.parametrize(("gap", "spot"), [(1, "wall"), (2, None)])
def test_d7_squares_moved_earlier_in_the_turn_count_against_a_wall(room, gap, spot):
    fight = room("Ada", "Orc", {"Ada-Orc": gap}, who={"Orc": {"spot": "wall"}})

    fight.play(Move(to=ORC), Use(power="Sword", targets=ORC)).play(shove("push", 2))

    assert fight.spot("Orc") == spot


def test_a_double_move_covers_twice_the_speed(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 22}).play(Move(to=ORC, double=True))

    assert fight.distance("Ada", "Orc") == "short-mid"
    assert fight.state.turn.actions == ("minor",)


def test_a_double_move_with_no_heading_does_not_turn_back(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 0}).play(Move(double=True))

    assert fight.gap("Ada", "Orc") == 12


def test_a_double_move_keeps_an_action_that_it_does_not_need(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 5}).play(Move(to=ORC, double=True))

    assert (fight.gap("Ada", "Orc"), fight.state.turn.actions) == (0, ("standard", "minor"))


def test_a_move_longer_than_the_speed_is_offered_as_a_double_move(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 22})

    (remedy,) = fight.refusal(Move(to=ORC, squares=11)).remedies

    assert fight.play(*remedy).gap("Ada", "Orc") == 11


@pytest.mark.parametrize(
    "line",
    [
        (Charge(targets=ORC),),
        (Charge(targets=ORC, running=True),),
        (Move(to=ORC), Charge(targets=ORC)),
    ],
)
def test_d3_a_charge_at_mid_long_is_offered_a_run_first(room, line):
    fight = room("Ada", "Orc", {"Ada-Orc": 17})

    run, charge = fight.refusal(*line).remedies[0]

    assert (run.how, charge.do) == ("run", "charge")
    assert fight.play(run, charge).struck() == {"Orc"}


@pytest.mark.parametrize(("gap", "why"), [(4, "too_spread_out"), (9, "too_far_apart")])
def test_d15_a_named_target_that_is_left_out_is_told_why(room, gap, why):
    fight = room(
        "Ada", "Orc, Imp", {"Ada-Orc": 8, "Ada-Imp": 8, "Orc-Imp": gap}, options={"spread": False}
    )

    fight.rolling(width=1).play(Use(power="Burst 1", targets=("Orc", "Imp")))

    assert fight.struck() == {"Orc"}
    assert [note for note in fight.notes() if note.startswith("too_")] == [why]


@pytest.mark.parametrize(("gap", "provoked"), [(2, ["Orc"]), (5, [])])
def test_a_shot_from_within_threatening_reach_provokes(room, gap, provoked):
    reach = {"name": "Threatening Reach", "effect": "It has threatening reach."}
    pike = {"name": "Pike", "basic": True, "range": "melee 2", "attack": "+5 vs AC"}
    orc = {"traits": [reach], "powers": [pike | {"name": "Bite", "range": "melee 1"}, pike]}
    fight = room("Ada", "Orc", {"Ada-Orc": gap}, who={"Orc": orc})

    assert fight.play(Use(power="Bow", targets=ORC)).provoked() == provoked
    assert all(one.power == "Pike" for one in fight.reports("attack") if one.opportunity)


def test_a_coup_de_grace_with_a_reach_weapon_still_needs_a_neighbour(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 3}).afflict("Orc", "helpless")
    blow = Maneuver(do="coup_de_grace", power="Pike", targets=ORC)

    assert fight.play(blow).gap("Ada", "Orc") == 0
    assert "move" not in fight.state.turn.actions
    assert fight.undo().afflict("Ada", "immobilized").refusal(blow).key == "not_adjacent"


def test_a_grabbed_foe_is_dragged_half_the_speed(room):
    fight = room("Ada, Bo", "Orc", {"Ada-Orc": 0, "Ada-Bo": 10, "Bo-Orc": 10})
    fight.afflict("Orc", "grabbed", by="Ada").play(Move(to=("Bo",), dragging="Orc"))

    assert (fight.gap("Ada", "Bo"), fight.gap("Ada", "Orc")) == (7, 0)
    assert fight.gap("Bo", "Orc") <= 8
    assert fight.has("Orc", "grabbed")


def test_d10_a_shift_clears_all_adjacent_enemies_to_1(room):
    fight = room("Ada", "Orc, Imp", {"Ada-Orc": 0, "Ada-Imp": 0})
    fight.play(Move(how="shift", away_from=ORC))

    assert fight.gap("Ada", "Orc") == fight.gap("Ada", "Imp") == 1
    assert not fight.provoked()


def test_d10_between_two_from_opposite_sides_a_shift_clears_only_one(room):
    fight = room("Ada", "Orc, Imp", {"Ada-Orc": 0, "Ada-Imp": 0})
    fight.play(Relate(do="opposite_sides", targets=("Orc", "Imp")))

    assert fight.play(Move(how="shift", away_from=ORC)).adjacent("Ada") == {"Imp"}
    assert fight.undo().play(Move(how="shift"), answers=["Imp"]).adjacent("Ada") == {"Orc"}
    assert fight.play(Move(how="shift")).adjacent("Ada") == set()


def test_the_dms_distance_holds_for_the_whole_side_and_keeps_a_group_together(room):
    fight = room("Ada, Bo", "Orc, Imp").play(
        Relate(do="distance", targets=("Orc", "Imp"), squares=25)
    )

    assert {fight.gap(a, b) for a in ("Ada", "Bo") for b in ("Orc", "Imp")} == {25}
    assert fight.gap("Orc", "Imp") == 3


def test_the_dms_word_makes_a_creature_adjacent_to_two_that_were_far_apart(room):
    fight = room("Ada", "Orc, Imp", {"Orc-Imp": 15})
    fight.play(Relate(do="adjacent", targets=("Ada",), others=("Orc", "Imp")))
    assert fight.adjacent("Ada") == {"Orc", "Imp"}

    fight.play(Relate(do="adjacent", targets=("Ada",), others=ORC, holds=False))
    assert fight.adjacent("Ada") == {"Imp"}


def test_a_runaway_is_gone_once_nobody_could_move_and_charge_it(room):
    flee = Simple(do="flee")

    assert room("Ada, Bo", "Orc", {"Ada-Orc": 7}).play(flee).state.is_present("Ada")
    assert not room("Ada, Bo", "Orc", {"Ada-Orc": 8}).play(flee).state.is_present("Ada")


def test_a_flyer_overhead_is_out_of_melee_until_it_comes_down(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 0}, who={"Orc": {"fly": 6}})
    fight.play(Place(targets=ORC, altitude=5))
    assert fight.distance("Ada", "Orc") == "short"
    assert fight.refusal(Use(power="Sword", targets=ORC)).key == "at_another_height"

    assert fight.done().play(Use(power="Sword", targets=("Ada",))).adjacent("Ada") == {"Orc"}


def test_a_move_to_a_band_is_refused_with_what_to_say_instead(room):
    assert room("Ada", "Orc").refusal(Move(band=3)).key == "no_bands_here"


def test_a_move_with_no_heading_does_not_give_away_a_hidden_creature(room):
    fight = room("Ada", "Orc, Imp", {"Ada-Orc": 10, "Ada-Imp": 5}, who={"Imp": {"hidden": True}})

    assert fight.play(Move()).reports("move")[0].to == ORC


def test_the_dm_may_name_both_ends_of_a_pair_together(room):
    fight = room("Ada, Bo", "Orc").play(Relate(do="distance", targets=("Bo", "Orc"), squares=8))

    assert (fight.gap("Bo", "Orc"), fight.gap("Ada", "Orc")) == (8, 10)


def test_a_move_with_no_heading_stops_short_of_melee_before_a_blast(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 6}).play(Move(), Use(power="Blast 3", targets=ORC))

    assert (fight.struck(), fight.distance("Ada", "Orc")) == ({"Orc"}, "close")


def test_d2_a_shift_before_a_shot_counts_for_its_reach_but_goes_no_nearer(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 11})
    fight.play(Move(how="shift"), Use(power="Ranged 10", targets=("Orc",)))

    assert (fight.struck(), fight.gap("Ada", "Orc")) == ({"Orc"}, 11)


@pytest.mark.parametrize("power", ["Sword", "Pike"])
def test_a_flyer_comes_down_to_strike_whatever_its_reach(room, power):
    fight = room("Ada", "Orc", {"Ada-Orc": 5}, who={"Ada": {"fly": 8, "altitude": 6}})

    assert fight.play(Use(power=power, targets=("Orc",))).struck() == {"Orc"}
