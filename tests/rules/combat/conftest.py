import json

import pytest

DEFENSES = {"ac": 15, "fortitude": 14, "reflex": 13, "will": 12}
SWORD = {"name": "Sword", "basic": True, "attack": "+5 vs AC", "hit": "1d8+2 damage"}
BOW = SWORD | {"name": "Bow", "range": "ranged 10/20"}


def _creature(name, side, extras):
    plain = {"name": name, "side": side, "hp": 40, "defenses": DEFENSES, "band": 2}
    return plain | extras | {"powers": [SWORD, BOW, *extras.get("powers", [])]}


@pytest.fixture
def duel(scene):
    """Ada beside an orc, in that order. Each has 40 hit points, AC 15, a sword and a bow (+5).

    `power` is the card of Ada's "Trick"; `heroes` and `foes` add creatures, who act after them.
    """

    def stage(power=None, *, ada=None, orc=None, heroes=None, foes=None, start=None, **file):
        trick = {"powers": [{"name": "Trick", **power}]} if power else {}
        creatures = [
            _creature("Ada", "party", {"surges": 3} | trick | (ada or {})),
            _creature("Orc", "foes", orc or {}),
            *(_creature(name, "party", extras) for name, extras in (heroes or {}).items()),
            *(_creature(name, "foes", extras) for name, extras in (foes or {}).items()),
        ]
        how = {key: file.pop(key) for key in ("in_written_order", "initiative") if key in file}
        start = {"adjacent": [["Ada", "Orc"]]} | (start or {})
        return scene(json.dumps({"bands": 5, "creatures": creatures, "start": start} | file), **how)

    return stage
