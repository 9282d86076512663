"""Whatever anyone does, distances stay mutual and no three contradict each other."""

from itertools import permutations

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.distances.classes import CLASSES
from rules.model import actions as do
from rules.outcomes import Waiting

PARTY, FOES = "Ada, Bo, Cy", "Orc, Imp, Rat, Bat"
NAMES = f"{PARTY}, {FOES}".split(", ")

name = st.sampled_from(NAMES)
one = st.tuples(name)
some = st.lists(name, max_size=3, unique=True).map(tuple)
gait = st.sampled_from(["walk", "run", "shift", "teleport"])
squares = st.integers(0, 25)
powers = st.sampled_from(["Sword", "Sword", "Pike", "Bow", "Burst 1", "Blast 5", "Close 2", "Fog"])
spots = st.sampled_from(["corner", "wall", "doorway", "line", "guard", "encircle"])
relations = st.sampled_from(["adjacent", "distance", "hard_corner", "opposite_sides", "in_line"])

action = st.one_of(
    st.builds(do.Move, how=gait, to=some, away_from=some, squares=st.none() | st.integers(1, 6)),
    st.builds(do.Use, power=powers, targets=one),
    st.builds(do.Charge, targets=one, running=st.booleans()),
    st.builds(do.Position, spot=spots, targets=some),
    st.builds(do.Maneuver, do=st.just("mark")),
    st.builds(do.Simple, do=st.sampled_from(["end_turn", "play_turn", "flee", "escape"])),
    st.builds(
        do.Displace,
        do=st.sampled_from(["push", "pull", "slide"]),
        targets=some,
        others=some,
        by=name,
        squares=st.integers(1, 6),
    ),
    st.builds(
        do.Relate, do=relations, targets=some, others=some, squares=squares, holds=st.booleans()
    ),
    st.builds(do.Spawn, like=name, distance=st.none() | st.sampled_from(CLASSES)),
    st.builds(do.Place, targets=one, altitude=st.integers(0, 5)),
    st.builds(do.Decree, do=st.just("kill"), targets=one),
    st.builds(do.HitPoints, do=st.just("heal"), targets=one, amount=st.just(5)),
)
pairs = st.lists(name, min_size=2, max_size=2, unique=True).map(sorted).map("-".join)


def assert_possible(state):
    present, gaps = state.present(), state.gaps
    for name in present:
        assert set(gaps.get(name, {})) == set(present) - {name}
    for a, b in permutations(present, 2):
        assert gaps[a][b] == gaps[b][a] >= 0
    for a, b, c in permutations(present, 3):
        assert gaps[a][c] <= gaps[a][b] + gaps[b][c] + 1, (a, b, c)
    for zone in state.zones.values():
        assert set(zone.inside) <= set(present)


@settings(max_examples=30, deadline=None, derandomize=True, database=None)
@given(
    gaps=st.dictionaries(pairs, squares, max_size=6),
    width=st.none() | st.integers(1, 8),
    turns=st.lists(st.tuples(action, st.booleans()), min_size=20, max_size=30),
    seed=st.integers(0, 99),
)
def test_no_pair_is_more_than_1_further_apart_than_the_way_through_a_third(
    room, gaps, width, turns, seed
):
    fight = room(PARTY, FOES, gaps, width=width, seed=seed)
    assert_possible(fight.state)
    for deed, overruled in turns:
        before, answers = fight.state, []
        while isinstance(
            result := fight.attempt(deed, answers=answers, overruled=overruled), Waiting
        ):
            answers.append(result.question.first)
        assert_possible(fight.state)
        if fight.state is not before:
            assert before.after(fight.events).gaps == fight.state.gaps


def test_a_horde_starts_in_blocks_that_fit_together(scene):
    fight = scene("""
        ruleset: distances
        creatures:
          - {name: Ada, side: party}
          - {name: Rat, side: foes, count: 40}
        start: {distance: [[Ada, Rat 1, adjacent], [Ada, Rat 2, long]]}
    """)

    assert_possible(fight.state)
    assert (fight.gap("Rat 3", "Rat 4"), fight.gap("Rat 3", "Rat 40")) == (3, 6)
