import pytest

from rules.bands.ground import can_touch
from rules.bands.shares import CROWD_LIMITS
from rules.model.actions import Control, Simple

MOST_TURNS = 400
ROUGH_GROUND = ["lane", {"difficult": True, "cover": True}, "yard", {"difficult": True}, "ditch"]


def check_invariants(state):
    for name in state.sheets:
        near = state.adjacent(name)
        assert len(near) <= CROWD_LIMITS[state.sheets[name].size]
        assert name not in near
        assert state.is_present(name) or not near
        assert all(state.are_adjacent(o, name) and can_touch(state, name, o) for o in near)
    for zone in state.zones.values():
        assert all(state.is_present(n) and state.footings[n].band == zone.band for n in zone.inside)


@pytest.mark.parametrize(("seed", "bands"), [(1, ROUGH_GROUND), (2, 7), (3, None)])
def test_adjacency_stays_mutual_in_one_band_and_uncrowded_through_a_fight(field, seed, bands):
    foes = {
        "Rat*12": {"band": 2, "hp": 1, "rank": "minion"},
        "Ogre": {"band": 1, "hp": 25, "size": "large", "role": "brute"},
        "Bat": {"band": 3, "hp": 10, "fly": 6, "altitude": 3},
        "Slinger": {"band": 1, "hp": 10, "role": "artillery"},
    }
    party = {"Guard*3": {"hp": 40, "level": 4}}
    fight = field(foes, ada={"hp": 20}, allies=party, bands=bands, seed=seed, monsters="auto")
    fight.play(Control(targets=tuple(fight.state.sheets), plays="auto"))
    for _ in range(MOST_TURNS):
        if fight.state.clock.over:
            break
        check_invariants(fight.play(Simple(do="play_turn")).state)

    assert fight.state.clock.over
