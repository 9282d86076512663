"""D1 and D12: where everyone starts."""

import pytest

from rules.model.actions import Move, Spawn, Use

PARTY = "Ada, Bo, Cy, Di"


def gaps_from(fight, name, others):
    return [fight.gap(name, other) for other in others.split(", ")]


def test_d1_with_no_pairs_given_the_sides_are_short_mid_and_allies_close(room):
    fight = room("Ada, Bo", "Orc, Imp")

    assert {fight.distance(a, b) for a in ("Ada", "Bo") for b in ("Orc", "Imp")} == {"short-mid"}
    assert fight.distance("Ada", "Bo") == fight.distance("Orc", "Imp") == "close"


def test_d1_missing_pairs_fit_the_given_ones(room):
    fight = room("Ada, Bo", "Orc, Imp", {"Ada-Orc": 0, "Ada-Imp": 20})

    assert gaps_from(fight, "Ada", "Orc, Imp, Bo") == [0, 20, 3]
    assert fight.gap("Orc", "Imp") == 19
    assert fight.gap("Bo", "Orc") <= 4
    assert fight.gap("Bo", "Imp") >= 16


def test_d1_of_three_that_contradict_each_other_the_longest_gives_way_and_says_so(room):
    fight = room("Ada, Bo", "Orc", {"Ada-Bo": 0, "Ada-Orc": 0, "Bo-Orc": "long"})

    assert fight.gap("Bo", "Orc") == 1
    assert "start_shortened" in fight.notes()


def test_d1_latecomers_arrive_together_where_the_dm_says(room):
    fight = room("Ada, Bo", "Orc", {"Ada-Orc": 0}).play(Spawn(like="Orc", count=2, distance="long"))
    *_, one, other = fight.state.sheets

    assert fight.distance("Ada", one) == fight.distance("Bo", other) == "long"
    assert fight.distance(one, other) == "close"


@pytest.mark.parametrize(
    ("width", "gaps"),
    [(2, [0, 1, 2]), (3, [0, 1, 1]), (5, [0, 0, 0]), (6, [3, 3, 3])],
    ids=["single file", "a chain", "two abreast", "6 by 6"],
)
def test_d12_a_party_forms_up_by_the_width(room, width, gaps):
    assert gaps_from(room(PARTY, "Orc", width=width), "Ada", "Bo, Cy, Di") == gaps


@pytest.mark.parametrize(
    ("die", "gaps", "caught"),
    [(1, [0, 1, 2], 4), (2, [0, 1, 2], 4), (3, [2] * 3, 4), (5, [4] * 3, 1)],
)
def test_d12_a_d6_sets_the_spread_when_an_area_first_falls(room, die, gaps, caught):
    fight = room(PARTY, "Orc", first="Orc").rolling(spread=die, width=1)

    assert len(fight.play(Use(power="Burst 2", targets=("Ada",))).struck()) == caught
    assert gaps_from(fight, "Ada", "Bo, Cy, Di") == gaps


def test_d12_the_spread_leaves_out_those_who_have_moved_or_were_placed(room):
    fight = room(PARTY, "Orc", {"Di-Orc": 10}).play(Move(to=("Orc",), squares=1)).until("Orc")
    fight.rolling(spread=1).play(Use(power="Burst 1", targets=("Bo",)))

    assert fight.adjacent("Bo") == {"Cy"}


def test_d17_without_spread_allies_just_start_close(room):
    fight = room(PARTY, "Orc", first="Orc", width=2, options={"spread": False})
    fight.play(Use(power="Burst 1", targets=("Ada",)))

    assert gaps_from(fight, "Ada", "Bo, Cy, Di") == [3, 3, 3]
