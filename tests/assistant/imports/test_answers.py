import pytest

from assistant.content.imports.missing_cards import card_from, fitted
from rules.notation import read_card


@pytest.fixture
def answered(imported):
    odile = imported("hero.dnd4e")
    power = odile.power("Pocket Sparks")
    return lambda text: (card := card_from(text, power)) and fitted(power, card, odile)


@pytest.mark.parametrize(
    ("answer", "reach"),
    [
        ("I think it's ranged, about ten squares", "ranged 10"),
        ("10 squares", "ranged 10"),
        ("r5", "ranged 5"),
        ("range 15/30", "ranged 15/30"),
        ("just melee", "melee 1"),
        ("reach 2", "melee 2"),
        ("burst 1 in 10", "area burst 1 within 10"),
        ("range 20, burst 3", "area burst 3 within 20"),
        ("a burst 2 around me", "close burst 2"),
        ("Standard Action Close blast 3", "close blast 3"),
        ("self", "personal"),
    ],
)
def test_a_range_can_be_said_loosely(answered, answer, reach):
    assert answered(answer).range == reach


@pytest.mark.parametrize("line", ["dunno", "ranged", "melee basic attack on the ogre", "hit it"])
def test_what_gives_no_range_is_no_answer(answered, line):
    assert answered(line) is None


@pytest.mark.parametrize(
    ("answer", "field", "ending"),
    [
        ("close burst 1 enemies only", "target", "enemies"),
        ("ranged 10, two creatures", "target", "two creatures"),
        ("blast 5 half damage on a miss", "miss", "Half damage."),
        ("melee, push 1", "hit", "damage, and you push the target 1 square."),
        ("ranged 5, dazes, save ends", "hit", "damage, and the target is dazed (save ends)."),
        ("ranged 5 and they're slowed until the end of my next turn", "hit", "your next turn."),
        ("ranged 5; hit: the target falls prone", "hit", "damage, and the target falls prone."),
        ("ranged 5; effect: you shift 1 square", "effect", "you shift 1 square."),
    ],
)
def test_more_can_be_said_and_the_files_damage_stays(answered, answer, field, ending):
    power = answered(answer)

    assert getattr(power, field).endswith(ending)
    assert power.hit.startswith(answered("melee").hit.rstrip("."))
    assert read_card(power).manual == ()


def test_a_rider_that_cannot_be_read_is_left_to_the_dm(answered):
    power = answered("ranged 5, and their boots catch fire")

    assert "boots catch fire" in read_card(power).manual[0]
