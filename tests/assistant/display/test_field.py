import pytest

CROWD = [
    {"name": "Marsh Goblin Skirmisher", "count": 9, "side": "foes", "band": 2},
    {"name": "Winged Terror of the Long Marshes", "side": "foes", "band": 2, "altitude": 4},
]


def field(reply):
    return [str(line) for line in reply.lines if line.style == "field"]


def test_bands_are_a_strip_with_terrain_and_melees(mill):
    assert field(mill("gnoll 2 takes 20 damage").say("show the field")) == [
        "  1 mill race  difficult",
        "  2 yard                  Hedda ⚔ Gnoll 1, 2*",
        "  3 orchard    cover      Osk",
        "  4 lane",
        "  5 ridge                 Hyena Slinger",
        "  * bloodied",
    ]


def test_distances_show_the_melees_and_then_classes_from_whoever_is_up(mill, mill_file):
    start = {
        "order": ["Hedda"],
        "adjacent": [["Hedda", "Gnoll 1"], ["Hedda", "Gnoll 2"]],
        "distance": [["Hedda", "Osk", "close"], ["Hedda", "Hyena Slinger", "mid"]],
    }

    assert field(mill(file=mill_file(ruleset="distances", start=start)).opening) == [
        "  in melee    Hedda ⚔ Gnoll 1, 2",
        "  from        Hedda",
        "    adjacent  Gnoll 1, 2",
        "    close     Osk",
        "    mid       Hyena Slinger",
    ]


@pytest.mark.parametrize("ruleset", ["bands", "distances"])
def test_a_crowd_fits_80_columns(mill, mill_file, ruleset):
    crowd = [dict(one) for one in CROWD]
    rows = field(mill(file=mill_file(*crowd, ruleset=ruleset)).opening)

    assert max(map(len, rows)) < 80
    assert len(rows) <= 12
    assert "↑4" in "".join(rows)
