import pytest

from rules.model.actions import Charge, Move, Simple, Terrain, Use
from rules.outcomes import CalledOff

SHOOT = Use(power="Ray 20", targets=("Wolf",))
FLEE = Simple(do="flee")
BETWEEN_TWO = [["Ada", "Orc 1"], ["Ada", "Orc 2"]]
BOTH = Move(how="shift", away_from=("Orc 1", "Orc 2"))


def provoked(fight):
    return {attack.actor for attack in fight.reports("attack") if attack.opportunity}


def test_b2_moving_off_the_end_is_confirmed_and_leaves_the_fight(field):
    fight = field({"Orc": 1}, ada={"band": 7}, allies={"Bo": 4})

    assert isinstance(fight.attempt(Move(band=8), answers=["no"]), CalledOff)
    assert fight.play(Move(band=8), answers=["yes"]).state.statuses["Ada"].fate == "fled"
    assert fight.turn == "Bo"


def test_b2_the_last_to_leave_ends_the_fight(field):
    fight = field({"Orc": 7}, ada={"band": 1}).play(Move(band=0), answers=["yes"])

    assert fight.state.clock.over


def test_b2_there_is_nothing_beyond_that(field):
    assert field({"Orc": 1}).refusal(Move(band=12)).key == "no_such_band"


def test_b2_fleeing_makes_for_the_end_with_fewer_enemies_in_the_way(field):
    fight = field({"Orc": 5}).play(FLEE)

    assert fight.band("Ada") == 2
    assert fight.done(2).play(FLEE, answers=["yes"]).state.statuses["Ada"].fate == "fled"


def test_b2_an_open_field_has_no_end_but_pursuers_can_be_outrun(field):
    fight = field({"Orc": 3}, ada={"band": 2}, bands=None).play(Move(band=0))

    assert (fight.band("Ada"), fight.state.is_present("Ada")) == (0, True)
    assert not fight.done(2).play(FLEE, answers=["yes"]).state.is_present("Ada")


@pytest.mark.parametrize(("die", "band"), [(5, 5), (6, 4)])
def test_b6_changing_band_takes_speed_or_less_on_a_d6(field, die, band):
    fight = field({"Orc": 1}, ada={"speed": 5}).rolling(band=die).play(Move(band=5))

    assert fight.band("Ada") == band
    assert fight.state.turn.actions == ("standard", "minor")


def test_b6_a_failure_leaves_you_as_you_were(field):
    fight = field({"Orc": 4}, ada={"speed": 5}).play(Terrain(cover=True), Simple(do="take_cover"))
    fight.rolling(band=6).play(Move(band=5))

    assert (fight.adjacent("Ada"), provoked(fight)) == ({"Orc"}, {"Orc"})
    assert fight.state.footings["Ada"].covered


@pytest.mark.parametrize(
    ("how", "terrain", "options", "needed"),
    [
        ("walk", Terrain(band=5, difficult=True), {}, 3),
        ("run", Terrain(band=5, difficult=True), {}, 5),
        ("walk", Terrain(band=5, difficult=True), {"difficult_penalty": 1}, 4),
        ("walk", Terrain(band=5, penalty=3), {}, 2),
        ("walk", Terrain(band=4, difficult=True), {}, 5),
    ],
)
def test_b6_running_adds_two_and_terrain_takes_off(field, how, terrain, options, needed):
    fight = field({"Orc": 1}, ada={"speed": 5}, options=options)

    assert fight.play(terrain, Move(how=how, band=5)).reports("move")[0].needed == needed


def test_b6_two_move_actions_go_two_bands_if_the_line_leaves_them(field):
    fight = field({"Wolf": 7})

    assert fight.play(Move(band=6)).band("Ada") == 6
    assert fight.undo().play(Move(band=6), SHOOT).band("Ada") == 5
    assert fight.undo().play(Move(band=6, squares=6)).band("Ada") == 5


def test_b6_a_failed_first_move_keeps_the_second_action(field):
    fight = field({"Wolf": 7}, ada={"speed": 5}).rolling(band=6).play(Move(band=6))

    assert (fight.band("Ada"), fight.state.turn.actions) == (4, ("standard", "minor"))


def test_b6_a_shift_changes_band_only_at_two_squares_and_rolls_against_its_length(field):
    shift = Move(how="shift", band=5)
    nimble = field({"Orc": 4}, ada={"shift": 2})

    assert field({"Orc": 4}).refusal(shift).rule == "B6"
    assert nimble.rolling(band=3).play(shift).band("Ada") == 4
    assert nimble.undo().rolling(band=2).play(shift).band("Ada") == 5
    assert not provoked(nimble)


def test_b6_a_teleport_rolls_against_its_length_and_does_not_provoke(field):
    fight = field({"Orc": 4}).rolling(band=3).play(Use(power="Blink", band=5))

    assert (fight.reports("move")[0].needed, fight.band("Ada"), provoked(fight)) == (3, 5, set())


def test_a_band_roll_that_cannot_succeed_is_questioned(field):
    fight = field({"Orc": 1}).play(Terrain(band=5, difficult=True)).afflict("Ada", "slowed")
    question = fight.question(Move(band=5))

    assert (question.key, question.first) == ("band_roll_hopeless", ("no",))
    assert fight.play(Move(band=5), answers=["yes"]).band("Ada") == 4


@pytest.mark.parametrize("deed", [Move(band=5), SHOOT, Use(power="Ball 1", targets=("Wolf",))])
def test_b7_moves_and_ranged_and_area_attacks_provoke_each_adjacent_enemy(field, deed):
    fight = field({"Orc*3": 4, "Wolf": 6}, adjacent=BETWEEN_TWO).play(deed)

    assert provoked(fight) == {"Orc 1", "Orc 2"}


def test_b7_the_attacks_come_before_the_band_roll(field):
    claw = {"name": "Claw", "basic": True, "range": "melee 1", "attack": "+30 vs AC"}
    claw["hit"] = "1 damage, and the target is slowed (save ends)"
    fight = field({"Orc": {"powers": [claw]}}).rolling(attack=10, band=3).play(Move(band=5))

    assert (fight.reports("move")[0].needed, fight.band("Ada")) == (2, 4)


def test_walking_away_provokes_and_leaves_you_clear(field):
    fight = field({"Orc*2": 4}, adjacent=BETWEEN_TWO).play(Move(away_from=("Orc 1",)))

    assert (provoked(fight), fight.band("Ada")) == ({"Orc 1", "Orc 2"}, 4)
    assert fight.done().adjacent("Ada") == set()


def test_backing_away_from_another_band_goes_one_further_but_never_off_the_field(field):
    back = Move(away_from=("Orc",))

    assert field({"Orc": 3}, ada={"band": 6}).play(back).play(back).band("Ada") == 7


def test_backing_off_when_already_clear_falls_back_a_band_away_from_other_enemies(field):
    back = Move(away_from=("Orc",))

    assert field({"Orc": 4, "Wolf": 5}).play(back).play(back).band("Ada") == 3


def test_b6_difficult_ground_does_not_hinder_a_creature_in_the_air(field):
    fight = field({"Orc": 1}, ada={"fly": 6, "altitude": 3}).play(Terrain(band=5, difficult=True))

    assert fight.rolling(band=6).play(Move(band=5)).band("Ada") == 5


def test_b12_a_shift_to_an_allys_side_leaves_an_enemy_behind(field):
    fight = field({"Orc": 4}, allies={"Bo": 4}, adjacent=[["Ada", "Orc"]])

    assert fight.play(Move(how="shift", to=("Bo",))).adjacent("Ada") == {"Bo"}


def test_a_move_with_no_heading_goes_toward_the_next_target_or_the_enemy(field):
    fight = field({"Orc": 2, "Wolf": 7})

    assert fight.play(Move()).band("Ada") == 3
    assert fight.undo().play(Move(), Use(power="Ray 10", targets=("Wolf",))).band("Ada") == 5


def test_b10_closing_does_not_provoke_and_keeps_old_neighbours(field):
    fight = field({"Orc": 4, "Wolf": 4}, adjacent=[["Ada", "Orc"]]).play(Move(to=("Wolf",)))

    assert (fight.adjacent("Ada"), provoked(fight)) == ({"Orc", "Wolf"}, set())


def test_b10_a_mark_answers_it_as_it_would_a_shift(field):
    rebuke = {"name": "Rebuke", "action": "immediate interrupt", "range": "melee 1"}
    rebuke |= {"trigger": "An adjacent enemy marked by you shifts", "attack": "+30 vs AC"}
    fight = field(
        {"Orc": 4},
        ada={"powers": [rebuke | {"hit": "3 damage"}]},
        allies={"Bo": 4},
        adjacent=[["Ada", "Orc"]],
        order=["Orc"],
    ).afflict("Orc", "marked", by="Ada")

    assert fight.question(Move(to=("Bo",))).actor == "Ada"


def test_b10_a_creature_in_the_next_band_takes_a_move_and_a_spare_one(field):
    fight = field({"Orc*2": 5}, adjacent=[]).play(Move(to=("Orc 2",)))

    assert (fight.adjacent("Ada"), fight.state.turn.actions) == ({"Orc 2"}, ("minor",))


@pytest.mark.parametrize(("die", "gained"), [(1, 0), (2, 1), (3, 2), (4, 3)])
def test_b11_wading_in_meets_d4_tenths_of_the_remaining_enemies(field, die, gained):
    fight = field({"Orc*11": 4}, adjacent=BETWEEN_TWO).rolling(wade=die).play(Move(wade=True))

    assert len(fight.adjacent("Ada")) == 2 + gained
    assert provoked(fight) == {"Orc 1", "Orc 2"}


def test_b11_wading_into_too_few_to_meet_any_is_questioned(field):
    assert field({"Orc*3": 4}).question(Move(wade=True)).key == "too_few_to_wade"


def test_b12_a_shift_leaves_as_many_as_its_length(field):
    fight = field({"Orc*2": 4}, ada={"shift": 2}, adjacent=BETWEEN_TWO).play(BOTH)

    assert (fight.adjacent("Ada"), provoked(fight)) == (set(), set())


def test_b12_naming_more_asks_which(field):
    fight = field({"Orc*2": 4}, adjacent=BETWEEN_TWO)
    fight.play(BOTH, Use(power="Burst 1"), answers=["Orc 2"])

    assert fight.questions[0].options == ("Orc 1", "Orc 2")
    assert fight.adjacent("Ada") == {"Orc 1"}


def test_b12_or_offers_a_second_move_action_if_one_is_left(field):
    fight = field({"Orc*2": 4}, adjacent=BETWEEN_TWO)
    fight.play(BOTH, answers=[fight.question(BOTH).first])

    assert (fight.adjacent("Ada"), fight.state.turn.actions) == (set(), ("minor",))


def test_a_shift_that_leaves_a_shot_still_provoking_is_questioned_once(field):
    fight = field({"Orc*2": 4, "Wolf": 6}, adjacent=BETWEEN_TWO)
    question = fight.question(Move(how="shift", away_from=("Orc 1",)), SHOOT)

    assert (question.key, question.targets) == ("shift_still_provokes", ("Orc 2",))
    assert provoked(fight.play(BOTH, SHOOT, answers=["Orc 2"])) == {"Orc 1"}
    assert fight.questions[0].key == "shift_from_which_provoking"


def test_b23_a_charge_reaches_a_band_mate_and_provokes(field):
    fight = field({"Orc": 4, "Wolf": 4}, adjacent=[["Ada", "Orc"]])

    assert fight.refusal(Charge(targets=("Orc",))).rule == "B23"
    assert provoked(fight.play(Charge(targets=("Wolf",)))) == {"Orc"}
    assert (fight.reports("attack")[-1].target, fight.adjacent("Ada")) == ("Wolf", {"Wolf"})


def test_b23_a_charge_into_the_next_band_is_spent_by_a_failed_roll(field):
    fight = field({"Orc*3": 5, "Wolf": 6}, ada={"speed": 5})
    charge = Charge(targets=("Orc 3",))

    assert fight.refusal(Charge(targets=("Wolf",))).rule == "B23"
    assert fight.rolling(band=5).play(charge).adjacent("Ada") == {"Orc 3"}
    assert not fight.undo().rolling(band=6).play(charge).reports("attack")
    assert "standard" not in fight.state.turn.actions


@pytest.mark.parametrize("band", [4, 5, 6])
def test_b23_a_move_toward_a_creature_never_spoils_the_charge_that_follows(field, band):
    fight = field({"Orc": band}).play(Move(to=("Orc",)), Charge(targets=("Orc",)))

    assert fight.reports("attack")[-1].target == "Orc"


def test_b2_a_squad_that_leaves_the_field_is_confirmed_once(field):
    fight = field({"Orc*2": 7, "Rat": 1}, order=["Orc 1", "Orc 2"])
    fight.play(*(Simple(do="flee", actor=name) for name in ("Orc 1", "Orc 2")), answers=["yes"])

    assert fight.state.present() == ["Ada", "Rat"]


def test_b21_cover_is_part_of_a_move_that_was_declared_in_the_line_before(field):
    fight = field({"Orc": 1}, bands=[{"cover": True}] * 7).play(Move(band=5))

    assert "standard" in fight.play(Simple(do="take_cover")).state.turn.actions
