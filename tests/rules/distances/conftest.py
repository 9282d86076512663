"""`room` stages a Distances fight. Heroes are named for the first letters of the alphabet.

    fight = room("Ada, Bo", "Orc, Imp", {"Ada-Orc": 0, "Ada-Imp": "mid"}, width=3)

Everyone has the same powers, named for their ranges, and too many hit points to fall by accident.
Heroes act first, in the order written, unless `first` names someone else.
"""

import json

import pytest

from rules.house_rules import battlefield


def attack(name, reach, rider="", **more):
    return {"name": name, "range": reach, "attack": "+50 vs AC", "hit": f"1 damage{rider}", **more}


FOG = "The burst creates a zone that lasts until the end of the encounter. "
POWERS = [
    attack("Sword", "melee 1", basic=True),
    attack("Bow", "ranged 10/20", basic=True),
    attack("Pike", "melee 2"),
    attack("Ranged 5", "ranged 5"),
    attack("Ranged 10", "ranged 10"),
    attack("Burst 1", "area burst 1 within 10"),
    attack("Burst 2", "area burst 2 within 10"),
    attack("Blast 3", "close blast 3"),
    attack("Blast 5", "close blast 5"),
    attack("Close 1", "close burst 1"),
    attack("Close 2", "close burst 2"),
    attack("Close 5", "close burst 5"),
    {
        "name": "Fog",
        "range": "area burst 2 within 10",
        "effect": FOG + "Any creature that starts its turn in the zone takes 1 damage. "
        "As a move action, you can move the zone 3 squares.",
    },
]


@pytest.fixture(scope="session")
def room(scene):
    class Room(scene):
        def __init__(self, party, foes, gaps=None, *, first=None, who=None, seed=1, **setting):
            creatures = [
                {"name": name, "side": side, "hp": 200, "speed": 6, "powers": POWERS}
                | (who or {}).get(name, {})
                for side, names in (("party", party), ("foes", foes))
                for name in names.split(", ")
            ]
            names = [creature["name"] for creature in creatures]
            start = {
                "order": sorted(names, key=lambda name: name != first),
                "distance": [[*pair.split("-"), gap] for pair, gap in (gaps or {}).items()],
            }
            file = {"ruleset": "distances", "creatures": creatures, "start": start, **setting}
            super().__init__(json.dumps(file), seed)

        def distance(self, one, other):
            return battlefield(self.state).distance_class(self.state, one, other)

        def flanks(self, attacker, target):
            return battlefield(self.state).is_flanking(self.state, attacker, target)

        def spot(self, name):
            return self.state.footings[name].spot

        def struck(self):
            """Whom the last declaration attacked, opportunity attacks aside."""
            return {one.target for one in self.reports("attack") if not one.opportunity}

        def provoked(self):
            return [one.actor for one in self.reports("attack") if one.opportunity]

        def until(self, name):
            while self.turn != name:
                self.done()
            return self

    return Room
