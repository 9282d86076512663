"""D11 and D16: blocks, guards, and charging past them."""

import pytest

from rules.model.actions import Charge, Displace, Move, Position, Relate, SetNumber, Use

WITCH = ("Witch",)
GUARDS = ["Orc", "Imp", "Rat"]
STRIKE = Use(power="Sword", targets=WITCH)


@pytest.fixture
def passage(room):
    def build(width, guards, spot="guard", **setting):
        gaps = {f"Ada-{name}": 2 for name in GUARDS} | {"Ada-Witch": 6}
        who = {name: {"spot": spot} for name in GUARDS[:guards]}
        return room("Ada, Bo", "Orc, Imp, Rat, Witch", gaps, who=who, width=width, **setting)

    return build


@pytest.mark.parametrize(("width", "guards"), [(1, 1), (2, 2), (3, 3)])
@pytest.mark.parametrize("action", [STRIKE, Move(to=WITCH), Charge(targets=WITCH)])
def test_d11_nobody_passes_a_block(passage, width, guards, action):
    assert passage(width, guards).refusal(action).key == "way_blocked"


@pytest.mark.parametrize(
    ("width", "guards", "attacks"),
    [(2, 1, 1), (3, 1, 1), (3, 2, 2), (4, 1, 0), (4, 2, 1), (5, 3, 1), (6, 2, 0), (6, 3, 1)],
)
@pytest.mark.parametrize("action", [STRIKE, Charge(targets=WITCH)])
def test_d11_d16_passing_enough_guards_provokes(passage, width, guards, attacks, action):
    fight = passage(width, guards).play(action)

    assert len(fight.provoked()) == attacks
    assert fight.struck() == {"Witch"}


def test_d11_a_block_stops_no_arrow_and_no_attack_on_the_blockers(passage):
    fight = passage(1, 1)

    assert fight.play(Use(power="Bow", targets=WITCH)).struck() == {"Witch"}
    assert not fight.undo().play(Charge(targets=("Orc",))).provoked()


def test_d11_a_short_step_toward_the_back_line_passes_nobody(passage):
    assert passage(1, 1).play(Move(to=WITCH, squares=1)).gap("Ada", "Witch") == 5


def test_d11_a_block_opens_when_its_holder_is_moved_or_cannot_act(passage):
    assert passage(1, 1).play(Displace(do="push", targets=("Orc",)), STRIKE).struck() == {"Witch"}
    assert passage(1, 1).afflict("Orc", "stunned").play(STRIKE).struck() == {"Witch"}


def test_d11_a_creature_in_melee_is_not_in_the_back_line(passage):
    fight = passage(3, 1).play(Relate(do="adjacent", targets=("Bo",), others=WITCH))

    assert not fight.play(STRIKE).provoked()
    assert fight.undo().play(Charge(targets=WITCH)).provoked() == ["Orc"]


def test_d11_guards_are_no_help_to_an_ally_who_is_out_in_front_of_them(room):
    who = {"Orc": {"spot": "guard"}}
    placed = room("Ada", "Orc, Witch", {"Ada-Orc": 9, "Ada-Witch": 5}, who=who, width=1)
    assert placed.play(STRIKE).struck() == {"Witch"}

    gone_out = room("Ada", "Orc, Witch", who=who, width=1, first="Witch")
    assert gone_out.play(Move(to=("Ada",))).done().play(STRIKE).struck() == {"Witch"}


def test_d11_coming_up_by_stages_does_not_slip_past_a_guard(room):
    fight = room("Ada", "Orc, Witch", who={"Orc": {"spot": "guard"}}, width=3)
    fight.play(Move(to=WITCH)).done().until("Ada")
    assert fight.gap("Ada", "Orc") == fight.gap("Ada", "Witch") == 4

    assert fight.play(STRIKE).provoked() == ["Orc"]


def test_d11_passing_is_paid_for_once(passage):
    fight = passage(3, 1).play(STRIKE).done().until("Ada")

    assert "Orc" not in fight.play(Use(power="Sword", targets=("Rat",))).provoked()


def test_d11_a_guard_who_drops_the_passer_stops_it_there(passage):
    fight = passage(3, 1).play(SetNumber(targets=("Ada",), stat="hp", amount=1))

    assert not fight.rolling(attack=15).play(Charge(targets=WITCH)).struck()
    assert fight.adjacent("Ada") == {"Orc"}


def test_d11_a_doorway_blocks_unless_it_is_double(passage):
    assert passage(8, 1, "doorway", features=["doorway"]).refusal(STRIKE).key == "way_blocked"
    assert passage(8, 1, "doorway", features=["double door"]).play(STRIKE).provoked() == ["Orc"]


def test_d11_guarding_a_wide_place_needs_the_dms_word(room):
    fight, guard = room("Ada", "Orc"), Position(spot="guard")

    assert fight.refusal(guard, answers=["no"]).key == "too_wide_to_guard"
    assert fight.play(guard, answers=["yes"]).notes() == ["guard_lacks"]


def test_d16_a_front_liner_in_melee_takes_a_run_of_2_squares(room):
    gaps = {"Ada-Witch": 1, "Bo-Witch": 0}
    fight = room("Ada, Bo", "Orc, Witch", gaps, who={"Orc": {"spot": "guard"}}, width=3)

    assert fight.refusal(Charge(targets=WITCH)).key == "no_run_up"
    assert fight.play(Move(how="shift"), Charge(targets=WITCH)).struck() == {"Witch"}


def test_d16_at_width_2_the_dm_says_whether_there_is_room_to_charge_into_a_melee(room):
    fight = room("Ada, Bo", "Witch", {"Ada-Witch": 5, "Bo-Witch": 0}, width=2)

    assert fight.refusal(Charge(targets=WITCH), answers=["no"]).key == "too_narrow"
    assert fight.play(Charge(targets=WITCH), answers=["yes"]).struck() == {"Witch"}


def test_d17_without_guarding_the_way_is_open(passage):
    fight = passage(1, 1, options={"guarding": False}).play(STRIKE)

    assert fight.struck() == {"Witch"}
    assert not fight.provoked()


def test_the_dm_can_overrule_a_block(passage):
    assert passage(1, 1).play(Move(to=WITCH), overruled=True).adjacent("Ada") == {"Witch"}


def test_d11_a_line_across_a_narrow_place_guards_it(passage):
    assert passage(3, 2, "line").play(STRIKE).provoked() == ["Orc", "Imp"]
    assert not passage(6, 3, "line").play(STRIKE).provoked()


def test_d11_a_guard_may_advance_but_not_retreat(passage):
    fight = passage(3, 1, first="Orc")

    assert fight.play(Move(to=("Ada",))).spot("Orc") == "guard"
    assert fight.play(Move(how="shift", away_from=("Ada",))).spot("Orc") is None


def test_d11_a_teleport_passes_a_block_freely(room):
    blink = {"name": "Blink", "action": "move", "effect": "You teleport 10 squares."}
    who = {"Ada": {"powers": [blink]}, "Orc": {"spot": "guard"}}
    fight = room("Ada", "Orc, Witch", who=who, width=1).play(Move(how="teleport", to=WITCH))

    assert (fight.adjacent("Ada"), fight.provoked()) == ({"Witch"}, [])
