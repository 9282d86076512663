"""Bands as a table plays it: plain words in, and the public view out."""

import pytest

from assistant import Table

MILL = """
title: The mill
bands:
  - {name: wheat, cover: true, cover_height: 4}
  - meadow
  - {name: mill, cover: true}
  - yard
  - {name: marsh, difficult: true}
  - hedge
  - lane
creatures:
  - name: Ilse
    side: party
    hp: 90
    band: 4
    powers:
      - {name: Spark, range: ranged 10, attack: +9 vs Reflex, hit: 1d4 lightning damage}
      - {name: Ring of Frost, range: close burst 2, attack: +9 vs Reflex, hit: 1d4 cold damage}
      - {name: Gale, range: close blast 3, attack: +9 vs Fortitude, hit: 1d4 thunder damage}
      - {name: Firepot, range: area burst 1 within 10, attack: +9 vs Reflex, hit: 1d4 fire damage}
      - {name: Tether, range: ranged 10, effect: You pull the target 6 squares.}
      - name: Sour Mist
        range: area burst 1 within 20
        attack: +9 vs Fortitude
        hit: 1d4 poison damage
        effect: >-
          The burst creates a zone that lasts until the end of the encounter. A creature that
          enters the zone or starts its turn there takes 3 poison damage. As a move action, you
          can move the zone up to 6 squares.
  - name: Corm
    side: party
    hp: 90
    band: 4
    powers: [{name: Axe, basic: true, range: melee 1, attack: +9 vs AC, hit: 1d4 damage}]
  - {name: Nib, side: party, size: small, hp: 90, band: 2}
  - {name: Gnoll, count: 2, side: foes, hp: 60, band: 4}
  - {name: Rat, count: 10, side: foes, hp: 20, band: 4}
  - {name: Ogre, side: foes, hp: 60, band: 3}
  - {name: Archer, side: foes, role: artillery, hp: 40, band: 7}
  - {name: Harpy, side: foes, hp: 40, band: 4, fly: 8, altitude: 4}
start:
  order: [FIRST]
  adjacent: [[Ilse, Gnoll 1], [Ilse, Gnoll 2]]
"""
GNOLLS = {"Gnoll 1", "Gnoll 2"}


@pytest.fixture
def mill(tmp_path):
    tables = []

    def sit_down(first="Ilse"):
        path = tmp_path / "mill.yaml"
        path.write_text(MILL.replace("FIRST", first))
        tables.append(Table.open(path, seed=3, save=None))
        return tables[-1]

    yield sit_down
    for table in tables:
        table.close()


def say(table, *lines, status="done"):
    reply = [table.say(line) for line in lines][-1]
    assert reply.status == status, reply.text
    return reply


def see(table, name):
    return next(creature for creature in table.view().creatures if creature.name == name)


def attacks(reply, *, opportunity=False):
    events = reply.model_dump(mode="json")["events"]
    return [e for e in events if e["kind"] == "attack" and e["opportunity"] == opportunity]


def targets(reply):
    return {attack["target"] for attack in attacks(reply)}


def provoked(reply):
    return {attack["actor"] for attack in attacks(reply, opportunity=True)}


def test_b2_running_off_the_map_is_confirmed_first(mill):
    table = mill("Archer")
    say(table, "the archer runs off the map", status="ask")
    say(table, "yes")

    assert see(table, "Archer").band is None


@pytest.mark.parametrize(
    ("first", "line", "rule"),
    [
        ("Corm", "axe the archer", "B3"),
        ("Ilse", "spark the archer", "B4"),
        ("Corm", "I hit the harpy with my axe", "B5"),
        ("Corm", "I take cover", "B21"),
        ("Corm", "charge the archer", "B23"),
    ],
)
def test_a_refusal_names_its_rule(mill, first, line, rule):
    assert f"({rule})" in say(mill(first), line, status="refused").text


def test_b5_a_flier_swoops_into_melee(mill):
    table = mill("Harpy")

    assert targets(say(table, "harpy flies down to Corm and attacks him")) == {"Corm"}
    assert "Corm" in see(table, "Harpy").adjacent


def test_b6_b7_heading_for_another_band_provokes_and_meets_whoever_is_there(mill):
    table = mill()

    assert provoked(say(table, "head for the mill")) == GNOLLS
    assert see(table, "Ilse").band == 3


def test_b6_a_double_move_goes_two_bands(mill):
    table = mill("Corm")
    say(table, "double move to the meadow")

    assert see(table, "Corm").band == 2


def test_b6_enter_backs_out_of_a_hopeless_roll_at_no_cost(mill):
    table = mill()
    say(table, "Ilse is slowed")
    before = table.view()
    say(table, "go to the marsh", status="ask")
    table.say("")

    assert table.view() == before


def test_b8_b9_a_turn_starts_among_a_share_of_the_band(mill):
    table = mill("Ilse, Corm")
    say(table, "done")

    assert len(see(table, "Corm").adjacent) == 3
    assert "Ilse" in see(table, "Corm").adjacent


def test_b10_going_next_to_someone_is_no_escape_and_does_not_provoke(mill):
    table = mill()

    assert not provoked(say(table, "go next to rat 4"))
    assert set(see(table, "Ilse").adjacent) == GNOLLS | {"Rat 4"}


def test_b11_wading_in_provokes_and_meets_more(mill):
    table = mill()

    assert provoked(say(table, "wade into the rats")) == GNOLLS
    assert 3 <= len(see(table, "Ilse").adjacent) <= 6


def test_b12_enter_takes_the_second_shift_that_gets_away_from_both(mill):
    table = mill()
    say(table, "i shift away from the gnolls", status="ask")
    say(table, "")

    assert not see(table, "Ilse").adjacent


def test_b12_one_shift_before_a_shot_leaves_one_gnoll_to_answer(mill):
    assert provoked(say(mill(), "shift back and spark the ogre", "gnoll 2")) == {"Gnoll 1"}


def test_b13_a_close_burst_2_catches_the_adjacent_and_one_or_two_more(mill):
    caught = targets(say(mill(), "ring of frost"))

    assert caught > GNOLLS
    assert len(caught) <= 4


def test_b14_an_area_burst_can_be_thrown_at_a_place(mill):
    assert targets(say(mill(), "firepot on the mill")) == {"Ogre"}


def test_b15_a_blast_takes_the_neighbour_that_was_named(mill):
    assert targets(say(mill(), "gale gnoll 2")) & GNOLLS == {"Gnoll 2"}


def test_b16_a_creature_walks_out_of_a_zone(mill):
    table = mill("Ilse, Ogre")
    say(table, "sour mist on the ogre", "done")
    assert list(table.view().zones[0].inside) == ["Ogre"]

    say(table, "the ogre moves out of the mist")
    assert not table.view().zones[0].inside


def test_b17_b18_a_zone_moves_to_the_next_band_and_spares_friends(mill):
    table = mill()
    say(table, "sour mist on the ogre", "move the mist onto the rats, avoiding my friends")
    (mist,) = table.view().zones

    assert mist.band == 4
    assert not {"Ogre", "Corm", "Ilse"} & set(mist.inside)


def test_b19_a_pull_brings_the_ogre_into_the_yard(mill):
    table = mill()
    say(table, "tether the ogre", "yes")

    assert see(table, "Ogre").band == 4
    assert "Ilse" in see(table, "Ogre").adjacent


def test_b20_the_dm_slides_a_gnoll_into_the_mist(mill):
    table = mill()
    say(table, "sour mist on rat 1", "slide gnoll 1 into the mist")

    assert "Gnoll 1" in table.view().zones[0].inside


def test_b21_tall_wheat_hides_a_small_hero_fully(mill):
    assert "superior cover" in say(mill("Nib"), "I duck into the wheat and take cover").text


def test_b23_a_charge_reaches_the_next_band(mill):
    table = mill("Corm")

    assert targets(say(table, "charge the ogre")) == {"Ogre"}
    assert see(table, "Corm").band == 3


def test_b23_the_second_gnoll_to_attack_has_a_flank(mill):
    table = mill("Gnoll 1, Gnoll 2")

    assert not attacks(say(table, "gnoll 1 attacks Ilse"))[0]["combat_advantage"]
    assert attacks(say(table, "gnoll 2 attacks Ilse"))[0]["combat_advantage"]


def test_the_dm_has_the_last_word_on_where_everyone_is(mill):
    table = mill()
    say(
        table,
        "Ilse is not next to gnoll 1",
        "the ogre is next to Ilse",
        "the archer is in the mill",
    )

    assert set(see(table, "Ilse").adjacent) == {"Gnoll 2", "Ogre"}
    assert (see(table, "Ogre").band, see(table, "Archer").band) == (4, 3)
