import pytest

from rules.bands import shares


@pytest.mark.parametrize(("tenths", "whole"), [(15, 1), (16, 2), (25, 2), (5, 0), (20, 2), (0, 0)])
def test_b1_a_half_goes_down_and_more_goes_up(tenths, whole):
    assert shares.rounded(10, tenths) == whole


@pytest.mark.parametrize(("enemies", "share"), [(0, 0), (1, 1), (7, 1), (8, 2), (12, 2), (13, 3)])
def test_b8_a_fifth_of_the_enemies_rounded_and_at_least_one(enemies, share):
    assert shares.enemy_share(enemies) == share


@pytest.mark.parametrize(("allies", "share"), [(0, 0), (1, 1), (9, 1), (10, 2), (14, 2)])
def test_b9_a_fifth_of_the_allies_rounded_down_and_at_least_one(allies, share):
    assert shares.ally_share(allies) == share


@pytest.mark.parametrize(
    ("size", "enemies", "allies"),
    [("small", 6, 2), ("medium", 6, 2), ("large", 9, 3), ("huge", 12, 4), ("gargantuan", 15, 5)],
)
def test_b22_draws_stop_at_the_room_around_a_creature(size, enemies, allies):
    assert (shares.enemy_share(300, size), shares.ally_share(300, size)) == (enemies, allies)
