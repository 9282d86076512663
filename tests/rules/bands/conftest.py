"""`field` stages Ada, a hero in band 4 of 7 who acts first, and whoever else a test names."""

import json

import pytest

FOG = (
    "The burst creates a zone of fog that lasts until the end of the encounter. "
    "As a move action, you can move the zone up to {} squares."
)
WALL = "You conjure a wall of thorns that lasts until the end of the encounter."
WISP = (
    "You conjure a wisp of flame that lasts until the end of the encounter. "
    "As a move action, you can move the wisp up to 6 squares."
)


def attack(name, reach, hit="1 damage", **more):
    return {"name": name, "range": reach, "attack": "+30 vs AC", "hit": hit, **more}


POWERS = [
    attack("Sword", "melee 1", basic=True),
    attack("Pike", "melee 2"),
    attack("Bow", "ranged 10/20"),
    *(attack(f"Ray {squares}", f"ranged {squares}") for squares in (3, 5, 10, 20)),
    *(attack(f"Burst {size}", f"close burst {size}") for size in (1, 2, 3, 4, 5)),
    *(attack(f"Blast {size}", f"close blast {size}") for size in (1, 3)),
    *(attack(f"Ball {size}", f"area burst {size} within 10") for size in (1, 2)),
    attack("Smite", "close burst 1", target="each enemy in the burst"),
    *(
        attack(f"Fog {size}", f"area burst {size} within 10", effect=FOG.format(4))
        for size in (1, 2, 3)
    ),
    {"name": "Thorns", "range": "area wall 8 within 10", "effect": WALL},
    {"name": "Wisp", "range": "ranged 10", "effect": WISP},
    {"name": "Blink", "action": "move", "range": "personal", "effect": "You teleport 3 squares."},
    {
        "name": "Mend",
        "range": "close burst 5",
        "target": "one ally in the burst",
        "effect": "The target gains 5 temporary hit points.",
    },
]


def creatures_of(side, groups):
    """A group is a band, or the creature's fields. "Orc*3" is three of them."""
    for name, group in groups.items():
        kind, _, count = name.partition("*")
        fields = group if isinstance(group, dict) else {"band": group}
        many = {"count": int(count)} if count else {}
        yield {"name": kind, "side": side, "hp": 200, "speed": 6, "band": 4, **many, **fields}


@pytest.fixture(scope="session")
def field(scene):
    def stage(foes, *, ada=None, allies=None, adjacent=None, order=None, seed=1, **setting):
        party = {"Ada": {"powers": POWERS, **(ada or {})}, **(allies or {})}
        creatures = [*creatures_of("party", party), *creatures_of("foes", foes)]
        start = {"adjacent": adjacent, "order": order}
        encounter = {"bands": 7, "creatures": creatures, "start": start, **setting}
        return scene(json.dumps(encounter), seed)

    return stage
