"""D8 and D9: flanking, the positions that prevent it, and going round them."""

import pytest

from rules.model.actions import Displace, Move, Position, Simple, Terrain, Use

ADA = ("Ada",)
BESET = {"Ada-Orc": 0, "Ada-Imp": 0}
MOBBED = BESET | {"Ada-Rat": 0}
ENCIRCLE = Position(spot="encircle", targets=ADA)
IN_LINE = {"Ada": {"spot": "line"}, "Bo": {"spot": "line"}}


def test_d8_two_adjacent_enemies_both_flank(room):
    fight = room("Ada", "Orc, Imp", BESET, first="Orc")

    assert fight.flanks("Imp", "Ada")
    assert fight.play(Use(power="Sword", targets=ADA)).reports("attack")[0].combat_advantage


def test_d8_flankers_must_be_able_to_act(room):
    assert not room("Ada", "Orc, Imp", BESET).afflict("Imp", "stunned").flanks("Orc", "Ada")


@pytest.mark.parametrize(
    ("spot", "flanked"), [("corner", False), ("doorway", False), ("wall", True)]
)
def test_d8_a_corner_or_a_doorway_prevents_flanking(room, spot, flanked):
    fight = room("Ada", "Orc, Imp", BESET, features=[spot]).play(Position(spot=spot))

    assert fight.flanks("Orc", "Ada") == flanked
    assert not fight.provoked()
    assert "move" not in fight.state.turn.actions


def test_d8_the_place_must_have_the_position_until_the_dm_says_it_does(room):
    fight = room("Ada", "Orc", features=["wall"])
    assert fight.refusal(Position(spot="corner")).key == "no_such_feature"

    assert fight.play(Terrain(feature="corner"), Position(spot="corner")).spot("Ada") == "corner"


def test_d8_the_dm_is_asked_once_if_the_file_does_not_say(room):
    corner = Position(spot="corner")

    fight = room("Ada, Bo", "Orc").play(corner, answers=["yes"])
    assert fight.done().play(corner).spot("Bo") == "corner"

    fight = room("Ada, Bo", "Orc").play(corner, answers=["no"])
    assert "move" in fight.state.turn.actions
    assert fight.refusal(corner).key == "no_such_feature"


@pytest.mark.parametrize(
    ("setting", "needed"),
    [
        ({"width": 2}, 2),
        ({"width": 3}, 2),
        ({"width": 4}, 3),
        ({"width": 6}, 3),
        ({}, 3),
        ({"features": ["wall"]}, 2),
    ],
)
def test_d8_d11_a_line_needs_enough_creatures_for_the_width(room, setting, needed):
    def flanked_with(*allies):
        fight = room("Ada, Bo, Cy", "Orc, Imp", BESET, **setting)
        return fight.play(Position(spot="line", targets=allies)).flanks("Orc", "Ada")

    assert flanked_with(*["Bo", "Cy"][: needed - 2])
    assert not flanked_with(*["Bo", "Cy"][: needed - 1])


def test_d9_each_encircler_flanks_with_just_one_partner(room):
    fight = room("Ada, Bo", "Orc, Imp, Rat", MOBBED, first="Orc", who=IN_LINE, width=3)
    assert not fight.flanks("Imp", "Ada")

    assert "Ada" in fight.play(ENCIRCLE).provoked()
    assert fight.flanks("Orc", "Ada")
    fight.until("Rat").play(Use(power="Sword", targets=ADA))
    assert fight.flanks("Rat", "Ada")
    assert not fight.flanks("Imp", "Ada")


def test_d9_an_occupied_doorway_is_passed_only_if_it_is_double(room):
    def fight(door):
        who = {"Ada": {"spot": "doorway"}}
        return room("Ada", "Orc, Imp", BESET, first="Orc", who=who, features=[door])

    assert fight("doorway").refusal(ENCIRCLE).key == "door_too_narrow"
    assert fight("double door").play(ENCIRCLE).flanks("Imp", "Ada")


def test_d9_nobody_gets_behind_a_corner(room):
    fight = room("Ada", "Orc, Imp", BESET, first="Orc", who={"Ada": {"spot": "corner"}})

    assert fight.refusal(ENCIRCLE).key == "nothing_behind_corner"


def test_d9_forced_movement_of_1_square_breaks_a_line(room):
    fight = room("Ada, Bo", "Orc, Imp", BESET, who=IN_LINE, width=3)

    assert fight.play(Displace(do="slide", targets=("Bo",), by="Orc")).flanks("Orc", "Ada")


def test_d9_at_most_two_flank_a_creature_slid_1_out_of_a_corner(room):
    fight = room("Ada", "Orc, Imp, Rat", MOBBED, who={"Ada": {"spot": "corner"}})
    fight.play(Displace(do="slide", targets=ADA, by="Orc"))

    advantage = [
        fight.done().play(Use(power="Sword", targets=ADA)).reports("attack")[0].combat_advantage
        for _ in range(3)
    ]
    assert advantage == [True, True, False]


def test_d17_without_positions_a_corner_is_no_help(room):
    who, options = {"Ada": {"spot": "corner"}}, {"positions": False}
    fight = room("Ada", "Orc, Imp", BESET, who=who, options=options)

    assert fight.flanks("Orc", "Ada")
    assert fight.refusal(Position(spot="wall")).key == "switched_off"


def test_flanking_can_be_turned_off(room):
    assert not room("Ada", "Orc, Imp", BESET, options={"flanking": False}).flanks("Orc", "Ada")


def test_cover_helps_against_attackers_who_are_not_adjacent(room):
    fight = room("Ada", "Orc, Imp", {"Ada-Orc": 6, "Ada-Imp": 0}, features=["cover"])
    fight.play(Simple(do="take_cover"))

    def penalty(power):
        attack = fight.done().play(Use(power=power, targets=ADA)).reports("attack")[-1]
        return sum(term.amount for term in attack.terms)

    assert [penalty("Bow"), penalty("Sword")] == [-2, 0]


def test_a_doorway_has_room_for_two_and_the_rest_stand_behind_them(room):
    party = ["Ada", "Bo", "Cy"]
    fight = room(", ".join(party), "Orc", features=["doorway"])
    fight.play(*(Position(actor=name, spot="doorway") for name in party))

    assert [fight.spot(name) for name in party] == ["doorway", "doorway", None]
    assert fight.until("Cy").refusal(Position(spot="doorway")).key == "doorway_is_full"


def test_moving_gives_up_a_position_and_says_so(room):
    fight = room("Ada", "Orc", who={"Ada": {"spot": "corner"}}).play(Move(to=("Orc",)))

    assert (fight.spot("Ada"), fight.notes()) == (None, ["post_left"])


def test_a_groups_position_is_told_once_even_if_the_last_of_them_cannot_take_it(room):
    fight = room("Ada, Bo, Cy", "Orc", width=3).afflict("Cy", "prone")
    fight.play(*(Position(actor=name, spot="line") for name in ("Ada", "Bo", "Cy")))

    assert fight.notes() == ["line_holds"]


def test_d8_a_position_is_part_of_the_move_in_the_line_before_but_going_round_is_not(room):
    fight = room("Ada", "Orc", {"Ada-Orc": 12}, features=["corner"]).play(Move(to=("Orc",)))
    assert "standard" in fight.play(Position(spot="corner")).state.turn.actions

    fight.undo().play(Position(spot="encircle"))
    assert (fight.adjacent("Ada"), fight.state.turn.actions) == ({"Orc"}, ("minor",))
