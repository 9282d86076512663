import pytest

from rules.model.actions import Displace, Move, Place, Use


def shove(how, squares, **more):
    return Displace(do=how, targets=("Orc",), squares=squares, **more)


def shover(hit):
    power = {"name": "Shove", "range": "ranged 20", "attack": "+30 vs AC", "hit": hit}
    return {"powers": [power]}


@pytest.mark.parametrize(("die", "band"), [(3, 5), (4, 4)])
def test_b19_a_push_changes_band_on_its_squares_or_less_and_parts_them_either_way(field, die, band):
    fight = field({"Orc": 4}).rolling(band=die).play(shove("push", 3))

    assert (fight.band("Orc"), fight.adjacent("Ada")) == (band, set())
    assert not fight.reports("attack")


@pytest.mark.parametrize(
    ("squares", "wish", "band"), [(1, None, 4), (1, "far", 5), (2, None, 5), (2, "near", 4)]
)
def test_b19_the_roll_is_made_for_two_squares_or_as_the_player_says(field, squares, wish, band):
    fight = field({"Orc": 4}, ada=shover(f"You push the target {squares} squares"), adjacent=[])
    fight.rolling(attack=10, band=1).play(Use(power="Shove", targets=("Orc",), shove=wish))

    assert fight.band("Orc") == band


@pytest.mark.parametrize(("home", "here", "band"), [(7, 5, 4), (1, 5, 6), (5, 5, 4), (2, 2, 3)])
def test_b19_a_push_goes_away_from_where_your_side_started(field, home, here, band):
    fight = field({"Orc": here}, ada={"band": home}).play(Place(targets=("Ada",), band=here))

    assert fight.play(shove("push", 6)).band("Orc") == band


def test_b19_unless_you_name_the_band(field):
    assert field({"Orc": 4}).play(shove("push", 6, band=3)).band("Orc") == 3


def test_b19_a_target_in_another_band_goes_one_further(field):
    assert field({"Orc": 2}).play(shove("push", 6)).band("Orc") == 1


@pytest.mark.parametrize(("answer", "adjacent"), [("yes", {"Orc"}), ("no", set())])
def test_b19_a_pull_brings_it_into_your_band_and_adjacent_if_you_like(field, answer, adjacent):
    fight = field({"Orc": 6}).rolling(band=3).play(shove("pull", 3), answers=[answer])

    assert (fight.band("Orc"), fight.adjacent("Ada")) == (4, adjacent)


def test_b19_a_failed_pull_leaves_it_where_it_was(field):
    fight = field({"Orc": 6}).rolling(band=4).play(shove("pull", 3))

    assert (fight.band("Orc"), fight.adjacent("Ada"), len(fight.reports("move"))) == (6, set(), 1)


def test_b2_nobody_is_pushed_off_the_field_unless_the_dm_says_so(field):
    fight = field({"Orc": 7, "Wolf": 1})

    assert fight.play(shove("push", 6)).state.is_present("Orc")
    assert fight.play(shove("push", 6, band=8), answers=["no"]).state.is_present("Orc")
    assert not fight.play(shove("push", 6, band=8), answers=["yes"]).state.is_present("Orc")


def test_b20_a_push_within_the_band_parts_it_only_from_the_pusher(field):
    fight = field({"Orc": 4}, allies={"Bo": 4}, adjacent=[["Ada", "Orc"], ["Bo", "Orc"]])

    assert fight.play(shove("push", 1)).adjacent("Orc") == {"Bo"}


def test_b20_a_pull_within_the_band_makes_it_adjacent(field):
    assert field({"Orc": 4}, adjacent=[]).play(shove("pull", 1)).adjacent("Ada") == {"Orc"}


def test_b20_a_slide_goes_where_its_user_says_and_tries_another_band_only_if_asked(field):
    fight = field({"Orc": 4}, allies={"Bo": 4}, adjacent=[["Ada", "Orc"]])

    assert "Bo" in fight.play(shove("slide", 6, others=("Bo",))).adjacent("Orc")
    assert "Bo" in fight.undo().play(shove("slide", 6), answers=["Bo"]).adjacent("Orc")
    assert not fight.undo().play(shove("slide", 6), answers=["slide away"]).adjacent("Orc")
    assert fight.band("Orc") == 4
    assert fight.play(shove("slide", 6, band=3)).band("Orc") == 3


def test_b20_a_slide_can_put_an_enemy_into_a_zone(field):
    fight = field({"Orc": 5, "Wolf": 5}, adjacent=[]).play(Use(power="Fog 1", targets=("Wolf",)))
    fight.play(shove("slide", 1), answers=["slide into the zone"])

    assert [zone.inside for zone in fight.state.zones.values()] == [("Wolf", "Orc")]


@pytest.mark.parametrize(("answer", "band", "inside"), [("yes", 5, True), ("no", 6, False)])
def test_b20_a_push_may_end_in_your_zone_instead_of_the_next_band(field, answer, band, inside):
    fight = field({"Orc": 5, "Wolf": 5}, adjacent=[]).play(Use(power="Fog 1", targets=("Wolf",)))
    (zone,) = fight.play(shove("push", 6), answers=[answer]).state.zones.values()

    assert (fight.band("Orc"), "Orc" in zone.inside) == (band, inside)


def test_a_band_change_ends_being_clear(field):
    fight = field({"Orc": 4, "Wolf": 5}).play(Move(how="shift")).done()
    fight.play(Displace(do="push", targets=("Ada",), squares=6, band=5))

    assert fight.adjacent("Ada") == {"Wolf"}
