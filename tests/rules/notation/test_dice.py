import pytest

from rules.notation import read_dice


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("2d6+4", "2d6+4"),
        ("2d6 + 1d4 + 3", "2d6+1d4+3"),
        ("1d20+-5", "1d20-5"),
        ("2d6+0", "2d6"),
        ("1d6-6", "1d6-6"),
        ("1d4 − 1", "1d4-1"),
        ("D8", "1d8"),
        ("7", "7"),
        ("100d1000", "100d1000"),
    ],
)
def test_dice_are_read_however_they_are_written(written, read):
    assert str(read_dice(written)) == read


@pytest.mark.parametrize("written", ["", "d", "2d", "2d0", "0d6", "2d6+", "2 6", "1d6-1d4", "two"])
def test_what_is_not_dice_is_not_read(written):
    assert read_dice(written) is None


@pytest.mark.parametrize("written", ["101d6", "60d6+60d6", "1d1001", "10000", "1+" * 500 + "1"])
def test_dice_past_the_limits_are_not_read(written):
    assert read_dice(written) is None
