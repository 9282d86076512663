"""D13–D15 and D17: the 3 × 3 rules, marking, zones and auras."""

import pytest

from rules.house_rules import battlefield
from rules.model.actions import Maneuver, Move, Relate, Simple, Tend, Use

ORC = ("Orc",)
FOES = "Orc, Imp, Rat, Bat"
ON_BO = {"Ada-Bo": 6, "Bo-Orc": 0, "Bo-Imp": 0, "Orc-Imp": 1}
STRUNG_OUT = {"Ada-Orc": 8, "Orc-Imp": 2, "Orc-Rat": 4, "Orc-Bat": 6}
BURST = Use(power="Burst 1", targets=ORC)
MARK = Maneuver(do="mark")


def marked(fight):
    return {name for name in fight.state.sheets if fight.has(name, "marked")}


def test_d13_those_who_attack_one_target_share_a_3_by_3(room):
    fight = room("Ada, Bo", "Orc, Imp", {"Bo-Orc": 6, "Bo-Imp": 6, "Orc-Imp": 12, "Ada-Bo": 3})
    for name in ("Orc", "Imp"):
        fight.until(name).play(Use(power="Sword", targets=("Bo",)))

    assert fight.until("Ada").play(BURST).struck() == {"Orc", "Imp"}


def test_d13_a_creature_flanked_from_opposite_sides_is_in_it_too_even_after_one_shift(room):
    fight = room("Ada, Bo", "Orc, Imp", ON_BO, first="Bo")
    fight.play(Relate(do="opposite_sides", targets=("Orc", "Imp"), others=("Bo",)))
    shift = Move(how="shift", away_from=("Imp",))

    assert fight.play(shift).done().play(BURST).struck() == {"Orc", "Imp", "Bo"}
    assert "Bo" not in fight.undo().undo().play(Move(how="shift")).done().play(BURST).struck()


def test_d14_a_defender_marks_the_nearest_two_in_a_3_by_3(room):
    gaps = {"Ada-Orc": 4, "Ada-Imp": 5, "Ada-Rat": 6, "Orc-Imp": 1, "Orc-Rat": 1, "Imp-Rat": 1}
    fight = room("Ada", "Orc, Imp, Rat", gaps).play(MARK)

    assert marked(fight) == fight.adjacent("Ada") == {"Orc", "Imp"}
    assert fight.flanks("Orc", "Ada")


def test_d14_all_three_are_marked_if_they_stand_in_a_line(room):
    line = ("Orc", "Imp", "Rat")
    gaps = {f"Ada-{name}": 5 for name in line}
    declared = room("Ada", "Orc, Imp, Rat", gaps).play(Relate(do="in_line", targets=line))
    held = room("Ada, Bo", "Orc, Imp, Rat", who={name: {"spot": "line"} for name in line})

    assert marked(declared.play(MARK)) == set(line)
    assert marked(held.play(Move(to=line)).play(MARK)) == set(line)


def test_d14_the_move_must_reach_them(room):
    assert room("Ada", "Orc", {"Ada-Orc": 7}).refusal(MARK).rule == "D14"


def test_d15_a_3_by_3_catches_the_enemies_next_to_one_creature_and_not_that_ally(room):
    assert room("Ada, Bo", FOES, ON_BO).play(BURST).struck() == {"Orc", "Imp"}


@pytest.mark.parametrize(
    ("width", "caught"),
    [
        (1, [1, 1, 1, 1, 2, 3]),
        (2, [2, 2, 3, 3, 4, 4]),
        (3, [2, 2, 3, 3, 4, 4]),
        (5, [1, 1, 2, 2, 2, 2]),
        (6, [1, 1, 1, 2, 2, 2]),
        (9, [1, 1, 1, 1, 2, 2]),
        (10, [1, 1, 1, 1, 1, 2]),
        (None, [1, 1, 1, 1, 1, 2]),
    ],
)
def test_d15_otherwise_width_and_a_d6_decide_nearest_first(room, width, caught):
    fight = room("Ada", FOES, STRUNG_OUT, width=width)

    for die, count in enumerate(caught, start=1):
        assert fight.rolling(width=die).play(BURST).struck() == set(FOES.split(", ")[:count])
        fight.undo()


def test_d15_the_roll_finds_only_enemies_within_short_of_the_target(room):
    fight = room("Ada", "Orc, Imp", {"Ada-Orc": 8, "Orc-Imp": 7}, width=3)

    assert fight.rolling(width=6).play(BURST).struck() == {"Orc"}


def test_d15_a_larger_area_also_catches_everyone_close_to_its_target(room):
    fight = room("Ada, Bo", FOES, STRUNG_OUT | {"Bo-Orc": 3}).rolling(width=1)

    assert fight.play(BURST.but(power="Burst 2")).struck() == {"Orc", "Imp", "Bo"}


@pytest.mark.parametrize(("size", "count"), [(1, 1), (2, 2), (5, 3)])
def test_d15_a_close_burst_catches_everyone_within_reach_of_its_size(room, size, count):
    fight = room("Ada", FOES, {"Ada-Orc": 0, "Ada-Imp": 3, "Ada-Rat": 6, "Ada-Bat": 7})

    assert fight.play(Use(power=f"Close {size}")).struck() == set(FOES.split(", ")[:count])


def test_d15_a_close_burst_that_can_catch_no_enemy_is_questioned(room):
    assert room("Ada", "Orc").question(Use(power="Close 2")).key == "no_enemy_near"


def test_d15_a_blast_at_the_casters_neighbours_needs_no_question(room):
    fight = room("Ada", "Orc, Imp", {"Ada-Orc": 0, "Ada-Imp": 0})

    assert fight.play(Use(power="Blast 3")).struck() == {"Orc", "Imp"}


def test_d17_without_clusters_an_area_catches_those_named_and_a_defender_marks_one(room):
    fight = room("Ada, Bo", "Orc, Imp", ON_BO | {"Ada-Orc": 6}, options={"clusters": False})

    assert fight.play(BURST).struck() == {"Orc"}
    assert fight.undo().play(BURST.but(targets=("Orc", "Imp"))).struck() == {"Orc", "Imp"}
    assert marked(fight.undo().play(MARK)) == {"Orc"}


@pytest.fixture
def fog(room):
    gaps = {"Ada-Orc": 6, "Orc-Imp": 2, "Orc-Rat": 6, "Ada-Rat": 12, "Orc-Bat": 20}
    return room("Ada", FOES, gaps).rolling(width=1).play(Use(power="Fog", targets=ORC))


def inside(fight):
    (zone,) = fight.state.zones.values()
    return set(zone.inside)


def test_d17_a_zone_is_laid_as_an_area_and_left_by_a_move_of_its_size(fog):
    assert inside(fog.done()) == {"Orc", "Imp"}

    assert "Orc" in inside(fog.play(Move(away_from=("Ada",), squares=1)))
    assert "Orc" not in inside(fog.play(Move(away_from=("Ada",), squares=2)))
    assert not inside(fog.done().play(Simple(do="escape")))


def test_d17_closing_on_a_creature_in_a_zone_enters_it_after_a_warning(fog):
    assert fog.question(Move(to=ORC)).key == "follow_into_zone"
    assert "Ada" in inside(fog.play(Move(to=ORC), answers=["yes"]))


def test_d17_a_zone_drifts_onto_a_creature_that_it_can_reach(fog):
    drift = Tend(do="move_zone", targets=("Rat",))

    assert fog.refusal(drift.but(targets=("Bat",))).key == "zone_falls_short"
    assert inside(fog.rolling(width=1).play(drift)) >= {"Rat"}
    assert "Orc" not in inside(fog)


@pytest.mark.parametrize(("size", "furthest"), [(1, 0), (2, 3), (5, 6)])
def test_d17_auras_reach_by_class(room, size, furthest):
    state = room("Ada, Bo", "Orc", {"Ada-Orc": furthest, "Bo-Orc": furthest + 1}).state

    assert battlefield(state).in_aura(state, "Orc", "Ada", size)
    assert not battlefield(state).in_aura(state, "Orc", "Bo", size)


def test_wading_in_is_the_move_of_d14_without_the_marks(room):
    fight = room("Ada, Bo", "Orc, Imp", ON_BO | {"Ada-Orc": 6, "Ada-Imp": 6}).play(Move(wade=True))

    assert (fight.adjacent("Ada"), marked(fight)) == ({"Orc", "Imp"}, set())


def test_d15_an_enemy_next_to_the_target_is_caught_whatever_the_roll(room):
    fight = room("Ada", FOES, STRUNG_OUT | {"Orc-Imp": 0}).rolling(width=1)

    assert fight.play(BURST).struck() == {"Orc", "Imp"}


@pytest.mark.parametrize(("width", "counts"), [(1, [1, 3]), (3, [2, 4]), (4, [1, 2])])
def test_d15_the_roll_by_width_decides_among_enemies_still_in_their_formation(room, width, counts):
    fight = room("Ada", FOES, width=width)

    for die, count in zip((1, 6), counts, strict=True):
        assert len(fight.rolling(width=die).play(BURST).struck()) == count
        fight.undo()


def test_d15_nothing_is_rolled_when_a_large_area_catches_everyone_anyway(room):
    fight = room("Ada", "Orc, Imp", {"Ada-Orc": 8, "Orc-Imp": 3}).play(BURST.but(power="Burst 2"))

    assert (fight.struck(), fight.notes()) == ({"Orc", "Imp"}, [])


def test_d17_a_conjuration_stands_by_one_creature_and_takes_in_nobody_who_closes_on_it(room):
    wisp = {
        "name": "Wisp",
        "range": "ranged 10",
        "effect": "You conjure a wisp of flame that lasts until the end of the encounter. "
        "Any creature that starts its turn adjacent to the wisp takes 1 damage. "
        "As a move action, you can move the wisp up to 6 squares.",
    }
    gaps = {"Ada-Orc": 6, "Bo-Orc": 4, "Orc-Imp": 0, "Orc-Rat": 1}
    fight = room("Ada, Bo", "Orc, Imp, Rat", gaps, who={"Ada": {"powers": [wisp]}})
    fight.play(Use(power="Wisp", targets=ORC))
    assert inside(fight) == {"Orc"}

    assert inside(fight.play(Tend(do="move_zone", targets=("Imp",)))) == {"Imp"}
    assert inside(fight.done().play(Move(to=("Imp",)))) == {"Imp"}


@pytest.mark.parametrize(("die", "count"), [(1, 2), (4, 1)])
def test_d14_the_spread_is_rolled_when_a_defender_wades_in(room, die, count):
    fight = room("Ada", "Orc, Imp", who={"Ada": {"speed": 10}}).rolling(spread=die)

    assert len(marked(fight.play(MARK))) == count
