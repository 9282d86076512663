import pytest

from rules.model.actions import HitPoints, Use


def caught(fight):
    return {attack.target for attack in fight.reports("attack") if not attack.opportunity}


def beside_ada(count):
    return [["Ada", f"Orc {number}"] for number in range(1, count + 1)]


def test_b13_a_close_burst_catches_everyone_adjacent_whom_its_target_line_names(field):
    fight = field({"Orc*9": 4}, allies={"Bo": 4}, adjacent=[*beside_ada(2), ["Ada", "Bo"]])

    assert caught(fight.play(Use(power="Burst 1"))) == {"Orc 1", "Orc 2", "Bo"}
    assert caught(fight.undo().play(Use(power="Smite"))) == {"Orc 1", "Orc 2"}


@pytest.mark.parametrize(
    ("size", "die", "further"),
    [(2, 1, 1), (2, 2, 3), (3, 1, 5), (3, 4, 11), (4, 1, 13), (4, 2, 15), (5, 3, 17)],
)
def test_b13_a_larger_burst_adds_a_share_of_its_own_band(field, size, die, further):
    fight = field({"Orc*19": 4, "Wolf*5": 5}, adjacent=beside_ada(1))
    fight.rolling(share=die).play(Use(power=f"Burst {size}"))

    assert len(caught(fight)) == 1 + further
    assert "Orc 1" in caught(fight)
    assert all(name.startswith("Orc") for name in caught(fight))


def test_b13_a_close_area_cannot_be_aimed_at_another_band(field):
    fight = field({"Orc": 4, "Wolf": 5})

    assert fight.refusal(Use(power="Burst 5", targets=("Wolf",))).rule == "B13"


def test_a_burst_that_can_catch_no_enemy_is_questioned(field):
    four, five = (field({f"Orc*{count}": 4}, adjacent=[]) for count in (4, 5))

    assert four.question(Use(power="Burst 2")).key == "area_catches_no_enemy"
    assert len(caught(five.rolling(share=2).play(Use(power="Burst 2")))) == 1


def test_areas_still_catch_the_dying(field):
    fight = field({"Orc": 4}, allies={"Bo": 4})
    fight.play(HitPoints(do="damage", targets=("Bo",), amount=200))

    assert caught(fight.play(Use(power="Burst 1"))) == {"Orc", "Bo"}


def test_b14_an_area_burst_catches_its_centre_and_then_works_as_a_close_one(field):
    fight = field({"Orc*11": 6}, adjacent=[["Orc 1", "Orc 2"]])
    fight.rolling(share=2).play(Use(power="Ball 2", targets=("Orc 1",)))

    assert caught(fight) > {"Orc 1", "Orc 2"}
    assert len(caught(fight)) == 4


def test_b14_it_catches_a_caster_who_stands_next_to_the_centre(field):
    assert caught(field({"Orc": 4}).play(Use(power="Ball 1", targets=("Orc",)))) == {"Ada", "Orc"}


def test_b14_a_space_has_the_neighbours_of_a_creature_on_the_casters_side(field):
    fight = field({"Orc*8": 6}, allies={"Guard*8": 6}).play(Use(power="Ball 1", band=6))

    assert sorted(name.split()[0] for name in caught(fight)) == ["Guard", "Orc", "Orc"]
    assert fight.undo().refusal(Use(power="Ball 1", band=7)).rule == "B4"


def test_b14_of_several_creatures_named_the_centre_is_the_one_between_them(field):
    fight = field({"Orc*3": 6}, adjacent=[["Orc 1", "Orc 2"], ["Orc 2", "Orc 3"]])
    orcs = ("Orc 1", "Orc 2", "Orc 3")

    assert caught(fight.play(Use(power="Ball 1", targets=orcs))) == set(orcs)


@pytest.mark.parametrize(("die", "count"), [(2, 1), (3, 2), (6, 2)])
def test_b15_a_blast_catches_a_rolled_share_of_the_adjacent_of_the_casters_choice(
    field, die, count
):
    fight = field({"Orc*8": 4}, adjacent=beside_ada(8)).rolling(blast=die)
    picks = ("Orc 7", "Orc 3")[:count]

    assert fight.question(Use(power="Blast 1")).least == count
    assert caught(fight.play(Use(power="Blast 1"), answers=[picks])) == set(picks)


def test_b15_the_adjacent_count_as_heads_but_the_rest_is_drawn_from_the_others(field):
    fight = field({"Orc*10": 4}, adjacent=beside_ada(3))
    fight.rolling(share=4).play(Use(power="Blast 3", targets=("Orc 2",)))

    assert len(caught(fight)) == 1 + 6
    assert caught(fight) & fight.adjacent("Ada") == {"Orc 2"}


def test_b15_a_lone_neighbour_can_be_hit_unless_the_letter_is_restored(field):
    by_the_letter = field({"Orc": 4}, options={"blast_minimum": 0})

    assert caught(field({"Orc": 4}).play(Use(power="Blast 3"))) == {"Orc"}
    assert not caught(by_the_letter.play(Use(power="Blast 3"), answers=["yes"]))


def test_b15_an_ally_beside_a_target_is_left_out_unless_named(field):
    fight = field({"Orc": 4}, allies={"Bo": 4}, adjacent=[["Ada", "Orc"], ["Bo", "Orc"]])
    blast = Use(power="Blast 1", targets=("Orc",))

    assert caught(fight.play(blast)) == {"Orc"}
    assert caught(fight.undo().play(blast.but(targets=("Orc", "Bo")))) == {"Orc", "Bo"}
