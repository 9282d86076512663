import pytest

from rules.model.actions import Charge, Move, Relate, Simple, Tend, Terrain, Use

ESCAPE = Simple(do="escape")


def zone(fight):
    (only,) = fight.state.zones.values()
    return only


@pytest.fixture
def hobgoblin_in_fog(field):
    fight = field({"Hobgoblin": 5})
    return fight.play(Use(power="Fog 3", targets=("Hobgoblin",))).done()


@pytest.fixture
def fog(field):
    """A zone on Orc 1 alone, with Ada's move action left."""

    def lay(size, foes=None, **more):
        fight = field(foes or {"Orc*5": 5}, adjacent=[], **more)
        return fight.rolling(share=1).play(Use(power=f"Fog {size}", targets=("Orc 1",)))

    return lay


def test_b16_a_zone_holds_whom_its_burst_caught(field):
    fight = field({"Orc*3": 6}, adjacent=[["Orc 1", "Orc 3"]])
    fight.play(Use(power="Fog 1", targets=("Orc 1",)))

    assert (zone(fight).band, zone(fight).inside) == (6, ("Orc 1", "Orc 3"))


def test_b16_a_zone_stays_where_it_was_laid_when_its_centre_dies(field):
    fight = field({"Rat": {"band": 6, "hp": 1}, "Orc*3": 3}).rolling(attack=10)

    assert zone(fight.play(Use(power="Fog 1", targets=("Rat",)))).band == 6


def test_b16_speed_6_leaves_a_size_3_zone_with_no_roll(hobgoblin_in_fog):
    assert zone(hobgoblin_in_fog.rolling(zone=1).play(ESCAPE)).inside == ()


@pytest.mark.parametrize(("die", "inside"), [(1, ("Hobgoblin",)), (2, ())])
def test_b16_slowed_it_needs_a_2_or_more(hobgoblin_in_fog, die, inside):
    fight = hobgoblin_in_fog.afflict("Hobgoblin", "slowed")

    assert zone(fight.rolling(zone=die).play(ESCAPE)).inside == inside


def test_b16_immobilized_it_cannot_try(hobgoblin_in_fog):
    assert hobgoblin_in_fog.afflict("Hobgoblin", "immobilized").refusal(ESCAPE)


def test_b16_the_dm_can_make_it_harder_and_a_hopeless_roll_is_questioned(hobgoblin_in_fog):
    fight = hobgoblin_in_fog.play(Terrain(power="Fog 3", penalty=8))

    assert zone(fight.rolling(zone=5).play(ESCAPE)).inside == ("Hobgoblin",)
    assert fight.play(Terrain(power="Fog 3", penalty=9)).question(ESCAPE).rule == "B16"


@pytest.mark.parametrize(
    ("rolls", "band", "inside"), [((1,), 5, ("Hobgoblin",)), ((2, 3), 5, ()), ((2, 2), 6, ())]
)
def test_b16_one_move_rolls_to_leave_the_zone_and_then_to_change_band(
    hobgoblin_in_fog, rolls, band, inside
):
    fight = hobgoblin_in_fog.afflict("Hobgoblin", "slowed").rolling(*rolls).play(Move(band=6))

    assert (fight.band("Hobgoblin"), zone(fight).inside) == (band, inside)


@pytest.mark.parametrize("deed", [Move(to=("Orc 1",)), Charge(targets=("Orc 1",))])
def test_b16_closing_on_a_creature_inside_enters_the_zone_after_a_warning(fog, deed):
    fight = fog(1, allies={"Bo": 5}).done()
    fight.play(Relate(do="adjacent", targets=("Orc 1",), holds=False))

    assert "Bo" in zone(fight.play(deed, answers=["yes"])).inside
    assert fight.questions[0].key == "closing_enters_zone"


@pytest.mark.parametrize(
    ("size", "die", "bonus", "added"), [(1, 4, 0, 1), (2, 4, 0, 2), (2, 1, 0, 1), (2, 4, 1, 3)]
)
def test_b17_a_zone_engulfs_its_roll_up_to_its_size(fog, size, die, bonus, added):
    fight = fog(size, options={"engulf_bonus": bonus})
    fight.rolling(engulf=die).play(Tend(do="move_zone"))

    assert len(zone(fight).inside) == 1 + added
    assert "Orc 1" in zone(fight).inside


@pytest.mark.parametrize(("die", "inside"), [(1, {"Orc 1"}), (3, {"Orc 1", "Orc 2"})])
def test_b17_sparing_allies_takes_one_off_and_leaves_them_out(fog, die, inside):
    fight = fog(2, {"Orc*2": 5}, allies={"Guard*5": 5})
    fight.rolling(engulf=die).play(Tend(do="move_zone", spare_allies=True))

    assert set(zone(fight).inside) == inside


def test_b17_the_caster_is_never_drawn(fog):
    fight = fog(2, {"Orc*2": 4}).rolling(engulf=4).play(Tend(do="move_zone"))

    assert zone(fight).inside == ("Orc 1", "Orc 2")


@pytest.mark.parametrize(("die", "band", "inside"), [(4, 6, ("Wolf",)), (5, 5, ("Orc 1",))])
def test_b18_a_zone_changes_band_on_its_movement_or_less(fog, die, band, inside):
    fight = fog(1, {"Orc*2": 5, "Wolf": 6})
    fight.rolling(zone_band=die).play(Tend(do="move_zone", band=6))

    assert (zone(fight).band, zone(fight).inside) == (band, inside)


def test_b18_all_its_movement_this_turn_counts(fog):
    fight = fog(1).done(6).rolling(zone_band=[6, 6])

    assert zone(fight.play(Tend(do="move_zone", band=6))).band == 5
    assert zone(fight.play(Tend(do="move_zone", band=6))).band == 6


def test_b24_a_wall_is_a_zone_of_size_1(field):
    fight = field({"Orc*12": 5}, adjacent=[]).play(Use(power="Thorns", targets=("Orc 1",)))

    assert (zone(fight).size, zone(fight).inside) == (1, ("Orc 1",))


def test_b24_a_conjuration_stands_beside_the_creature_it_is_sent_to(field):
    fight = field({"Orc*3": 5}).play(Use(power="Wisp", targets=("Orc 1",)))

    assert zone(fight).inside == ("Orc 1",)
    assert zone(fight.play(Tend(do="move_zone", targets=("Orc 3",)))).inside == ("Orc 3",)
