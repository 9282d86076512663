import pytest

from intents.words import words_of


@pytest.mark.parametrize(
    ("line", "numbers"),
    [
        ("award 1,500 xp", [1500]),
        ("12,000 gp, 40 sp", [12000, 40]),
        ("orcs 1,2,3", [1, 2, 3]),
        ("17,12", [17, 12]),
        ("hp 90,100,120", [90, 100, 120]),
    ],
)
def test_a_comma_marks_thousands_only_where_it_is_no_list(line, numbers):
    assert [word.number for word in words_of(line) if word.number] == numbers
