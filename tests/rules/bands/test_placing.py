import pytest

from rules.model.actions import Decree, Move, Place, Relate, Spawn, Terrain, Use

NOWHERE = {"band": None}


@pytest.mark.parametrize(
    ("bands", "expected"), [(7, (4, 5)), (2, (1, 2)), (1, (1, 1)), (None, (1, 1))]
)
def test_sides_that_the_file_does_not_place_start_where_they_can_meet(field, bands, expected):
    fight = field({"Orc": NOWHERE}, ada=NOWHERE, bands=bands)

    assert (fight.band("Ada"), fight.band("Orc")) == expected


def test_a_creature_with_no_band_joins_its_neighbour_or_else_its_side(field):
    fight = field({"Orc": 1, "Wolf": NOWHERE, "Rat": NOWHERE}, adjacent=[["Rat", "Ada"]])

    assert (fight.band("Wolf"), fight.band("Rat"), fight.adjacent("Rat")) == (1, 4, {"Ada"})


def test_latecomers_join_their_own_kind_unless_a_band_is_named(field):
    fight = field({"Orc*2": 1, "Wolf*2": 6}).play(Spawn(like="Wolf"), Spawn(like="Orc", band=4))

    assert (fight.band("Wolf 3"), fight.band("Orc 3")) == (6, 4)
    assert fight.adjacent("Ada") == {"Orc 3"}


def test_a_newcomer_can_appear_next_to_anyone_who_is_still_there(field):
    fight = field({"Orc*2": 4, "Wolf": 6}).play(Spawn(like="Wolf", beside="Ada"))

    assert fight.adjacent("Wolf 2") == {"Ada"}
    assert fight.band("Wolf 2") == fight.band("Ada")
    fight.play(Decree(do="kill", targets=("Orc 1",)))
    assert fight.refusal(Spawn(like="Wolf", beside="Orc 1")).key == "gone"


def test_the_dm_puts_a_creature_in_a_band_with_no_roll_and_no_attack(field):
    fight = field({"Orc": 4}).play(Place(targets=("Orc",), band=1))

    assert (fight.band("Orc"), fight.adjacent("Ada"), fight.reports("attack")) == (1, set(), [])
    assert fight.refusal(Place(targets=("Orc",), band=9)).key == "no_such_band"


def test_the_dm_makes_creatures_adjacent_across_bands(field):
    fight = field({"Orc": 1}).play(Relate(do="adjacent", targets=("Orc",), others=("Ada",)))

    assert (fight.band("Orc"), fight.adjacent("Ada")) == (4, {"Orc"})


def test_no_top_up_takes_back_the_dms_word_that_they_are_apart(field):
    fight = field({"Orc": 4})
    fight.play(Relate(do="adjacent", targets=("Ada",), others=("Orc",), holds=False))

    assert fight.play(Use(power="Ball 1", targets=("Orc",))).adjacent("Ada") == set()


def test_distances_in_squares_are_refused_with_what_to_say(field):
    far = Relate(do="distance", targets=("Orc",), squares=15)

    assert field({"Orc": 4}).refusal(far).key == "no_squares_in_bands"


def test_an_open_field_takes_terrain_too(field):
    fight = field({"Orc": 1}, bands=None).play(Terrain(band=5, difficult=True), Move(band=5))

    assert fight.reports("move")[0].needed == 4
