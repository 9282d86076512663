import pytest

from rules.bands.field import Bands
from rules.model.actions import Move, Position, Simple, Terrain, Use


def shoot(power, target="Orc", actor=None):
    return Use(power=power, targets=(target,), actor=actor)


def penalty(fight):
    (attack,) = fight.reports("attack")
    return sum(term.amount for term in attack.terms) - sum(t.amount for t in attack.defense_terms)


def flanks(fight):
    return fight.play(Use(targets=("Orc",))).reports("attack")[0].combat_advantage


def test_b3_melee_does_not_cross_bands(field):
    refusal = field({"Orc": 6}).refusal(shoot("Pike"))

    assert (refusal.key, refusal.rule) == ("melee_across_bands", "B3")


def test_b3_melee_on_a_band_mate_spends_a_move_to_close(field):
    fight = field({"Orc": 4}, adjacent=[]).play(shoot("Sword"))

    assert fight.adjacent("Ada") == {"Orc"}
    assert fight.state.turn.actions == ("minor",)


def test_b3_longer_reach_covers_a_neighbours_neighbour(field):
    fight = field({"Orc": 4, "Wolf": 4}, adjacent=[["Ada", "Wolf"], ["Wolf", "Orc"]])

    assert not fight.play(shoot("Pike")).reports("move")
    assert fight.undo().play(shoot("Sword")).reports("move")


@pytest.mark.parametrize(("squares", "bands"), [(3, 0), (5, 1), (10, 2), (20, 4)])
def test_b4_range_reaches_a_band_for_every_five_squares(field, squares, bands):
    fight = field({"Orc": 1 + bands, "Wolf": 2 + bands}, ada={"band": 1}, adjacent=[])
    refusal = fight.refusal(shoot(f"Ray {squares}", "Wolf"))

    assert (refusal.rule, refusal.number, refusal.limit) == ("B4", bands + 1, bands)
    assert fight.play(shoot(f"Ray {squares}")).reports("attack")


def test_b4_long_range_is_counted_in_bands_too(field):
    fight = field({"Orc": 6, "Wolf": 7})

    assert penalty(fight.play(shoot("Bow"))) == 0
    assert penalty(fight.undo().play(shoot("Bow", "Wolf"))) == -2


def test_b4_a_burst_that_picks_its_target_is_a_range(field):
    fight = field({"Orc": 1}, allies={"Bo": 5, "Cy": 6})

    assert fight.refusal(shoot("Mend", "Cy")).rule == "B4"
    assert fight.play(shoot("Mend", "Bo")).state.statuses["Bo"].temp_hp == 5


def test_b5_range_to_a_flier_is_its_altitude_plus_three_a_band(field):
    fight = field({"Bat": {"band": 7, "altitude": 1}, "Owl": {"band": 6, "altitude": 5}})
    refusal = fight.refusal(shoot("Ray 10", "Owl"))

    assert (refusal.rule, refusal.number) == ("B5", 11)
    assert fight.play(shoot("Ray 10", "Bat")).reports("attack")


def test_b5_fliers_at_one_altitude_use_plain_bands(field):
    fight = field({"Orc": {"band": 7, "altitude": 5}}, ada={"altitude": 5})

    assert fight.refusal(shoot("Ray 10")).rule == "B4"


def test_b5_a_creature_two_squares_up_is_never_adjacent_but_is_in_long_reach(field):
    fight = field({"Orc": {"altitude": 2}})

    assert fight.adjacent("Ada") == set()
    assert fight.refusal(shoot("Sword")).rule == "B5"
    assert fight.play(shoot("Pike")).reports("attack")


def test_b5_taking_off_provokes_and_ends_adjacency(field):
    fight = field({"Orc": 4}, ada={"fly": 6}).play(Move(how="fly", altitude=3))

    assert fight.reports("attack")[0].opportunity
    assert fight.adjacent("Ada") == set()


def test_b5_a_flier_comes_down_to_strike(field):
    fight = field({"Orc": 4}, ada={"fly": 6, "altitude": 4}).play(shoot("Sword"))

    assert (fight.state.footings["Ada"].altitude, fight.adjacent("Ada")) == (0, {"Orc"})


@pytest.mark.parametrize(
    ("terrain", "orc", "expected"),
    [
        ({"cover": True}, {}, -2),
        ({"cover": "if asked"}, {}, -2),
        ({"cover": True, "cover_height": 4}, {}, -2),
        ({"cover": True, "cover_height": 4}, {"size": "small"}, -5),
        ({"cover": True, "cover_height": 4}, {"size": "small", "height": 4}, -2),
    ],
)
def test_b21_cover_is_superior_for_a_creature_shorter_than_it(field, terrain, orc, expected):
    fight = field(
        {"Orc": {"band": 1, **orc}}, ada={"band": 2}, bands=[terrain, "lawn"], order=["Orc"]
    )
    fight.play(Simple(do="take_cover")).done()

    assert penalty(fight.play(shoot("Ray 5"))) == expected


def test_b21_cover_has_to_be_there_and_the_dm_can_add_it(field):
    fight = field({"Orc": 1})

    assert fight.refusal(Simple(do="take_cover")).rule == "B21"
    assert fight.play(Terrain(cover=True), Simple(do="take_cover")).state.footings["Ada"].covered


def test_b21_cover_is_no_help_against_the_adjacent_and_ends_with_a_move(field):
    fight = field({"Orc": 4, "Wolf": 5}).play(Terrain(cover=True), Simple(do="take_cover"))

    assert Bands().cover(fight.state, "Wolf", "Ada", "ranged") == "cover"
    assert Bands().cover(fight.state, "Orc", "Ada", "melee") is None
    assert Bands().cover(fight.play(Move(how="shift")).state, "Wolf", "Ada", "ranged") is None


def test_b23_an_ally_who_was_only_drawn_there_gives_no_flank(field):
    assert not flanks(field({"Orc": 4}, allies={"Bo": 4}).done())


@pytest.mark.parametrize("deed", [Use(targets=("Orc",)), Move(to=("Orc",))])
def test_b23_an_ally_who_attacked_or_closed_does(field, deed):
    assert flanks(field({"Orc": 4}, allies={"Bo": 4}).play(deed).done())


def test_b23_but_not_if_it_cannot_act_or_flanking_is_off(field):
    stunned = field({"Orc": 4}, allies={"Bo": 4}).play(shoot("Sword")).done()
    off = field({"Orc": 4}, allies={"Bo": 4}, options={"flanking": False})

    assert not flanks(stunned.afflict("Ada", "stunned"))
    assert not flanks(off.play(shoot("Sword")).done())


def test_b23_a_corner_that_the_dm_allows_prevents_flanking(field):
    fight = field({"Orc": 4}, allies={"Bo": 4}, order=["Orc"])

    assert fight.refusal(Position(spot="corner"), answers=["no"]).rule == "B23"
    fight.play(Position(spot="corner"), answers=["yes"]).done().play(shoot("Sword")).done()
    assert not flanks(fight)


def test_b23_so_does_a_line_while_it_holds(field):
    fight = field({"Orc": 4, "Wolf*2": 4}, allies={"Bo": 4}, order=["Orc"])
    fight.play(Position(spot="line"), answers=["yes"]).done().play(shoot("Sword")).done()

    assert not flanks(fight)


def test_there_are_no_passages_to_guard(field):
    assert field({"Orc": 4}).refusal(Position(spot="guard")).key == "spot_not_in_bands"


@pytest.mark.parametrize(("size", "covered"), [(2, {"Ada"}), (3, {"Ada", "Bo"})])
def test_b24_a_small_aura_covers_the_adjacent_and_a_larger_one_the_band(field, size, covered):
    state = field({"Orc": 4}, allies={"Bo": 4, "Cy": 5}, adjacent=[["Ada", "Orc"]]).state

    assert {n for n in ("Ada", "Bo", "Cy") if Bands().in_aura(state, "Orc", n, size)} == covered


def test_b24_an_aura_is_judged_before_the_turns_top_up(field):
    heat = "An enemy that starts its turn in the aura takes 5 fire damage."
    fight = field({"Orc": {"auras": [{"name": "Heat", "size": 1, "effect": heat}]}})

    assert (fight.adjacent("Ada"), fight.hp("Ada")) == ({"Orc"}, 200)
    assert fight.done(2).hp("Ada") == 195
