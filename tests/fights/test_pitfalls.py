"""Mistakes that other combat trackers have shipped, each played in words."""

import unicodedata

import pytest

from assistant import Table

CAMP = """
creatures:
  - name: Ada
    side: party
    pronouns: she
    hp: 20
    powers:
      - {name: Axe, basic: true, range: melee 1, attack: +3 vs AC, hit: 2d8+4 damage}
      - {name: Hex, range: ranged 10, action: minor, effect: "HEX"}
      - {name: Dart, range: ranged 10, action: minor, attack: +9 vs AC, hit: "DART"}
      - name: Flare
        range: ranged 10
        action: minor
        attack: +0 vs AC
        hit: 17 fire damage
        miss: Half damage.
      - {name: Quake, range: close burst 1, attack: +5 vs AC, hit: 2 damage}
  - {name: Wen, side: party, hp: 13, damage_taken: 7}
  - name: Shaman
    side: foes
    hp: 30
    powers:
      - name: Glare
        range: ranged 20
        effect: The target is dazed until the end of your next turn.
  - {name: Orc, count: 2, side: foes, hp: 50}
  - {name: Imp, side: foes, hp: 50, resist: {fire: 5, acid: 5}}
  - {name: Eel, side: foes, hp: 50, resist: {acid: 5, lightning: 10}}
  - {name: Ooze, side: foes, hp: 50, immune: [acid]}
  - {name: Golem, side: foes, hp: 50, defenses: {ac: 25}}
  - {name: Rat, side: foes, role: minion}
options: {opportunity_attacks: never, flanking: false}
start:
  order: [ORDER]
  adjacent: [[Ada, Orc 1], [Ada, Orc 2], [Ada, Golem], [Ada, Shaman]]
"""
NAMES = """
creatures:
  - {name: Ada, side: party}
  - {name: Dan, side: foes}
  - {name: Daniel, side: foes}
  - {name: Orc 1, side: foes}
  - {name: Orc 10, side: foes}
  - {name: Šakal, side: foes}
  - {name: Kal'thas, side: foes}
start:
  order: [Ada]
  adjacent: [[Ada, Dan], [Ada, Daniel], [Ada, Orc 1], [Ada, Orc 10], [Ada, Šakal], [Ada, Kal'thas]]
"""


@pytest.fixture
def camp(sit_down):
    def open_camp(order="Ada, Orc 1, Orc 2, Wen", dart="1 damage", hexed="You mark the target."):
        return sit_down(CAMP.replace("ORDER", order).replace("DART", dart).replace("HEX", hexed))

    return open_camp


def test_an_effect_outlasts_the_turn_of_a_creature_on_the_same_count(camp):
    game = camp()
    game.say("orc 2 is slowed until the end of its next turn", "done", "done")
    assert (game.turn, game["Orc 2"].conditions) == ("Orc 2", ["slowed"])
    game.say("done")
    assert game["Orc 2"].conditions == []


def test_delaying_and_arrivals_repeat_no_upkeep_and_cost_nobody_a_turn(camp):
    game = camp(order="Wen, Ada, Shaman, Orc 1, Orc 2")
    game.say("Ada takes ongoing 5 fire damage", "done", "I delay", "done", "Ada acts now")
    told = game.say("two more imps arrive") + game.say("done")
    assert game["Ada"].hp == 15
    assert told.count("save 12") == 1
    turns = []
    while len(turns) < len(game.view.order):
        turns.append(game.turn)
        game.say("done")
    assert turns[0] == "Orc 1"
    assert sorted(turns) == sorted(one.name for one in game.view.creatures)


def test_an_effect_timed_by_the_dead_ends_where_its_turn_would_have(camp):
    game = camp(order="Shaman, Ada, Wen")
    game.say("glare at Wen", "done", "the shaman takes 29 damage", "axe the shaman", "done")
    assert (game.turn, game["Shaman"].fate, game["Wen"].conditions) == ("Wen", "dead", ["dazed"])
    game.pass_to("Rat")
    assert game["Wen"].conditions == ["dazed"]
    game.pass_to("Ada")
    assert game["Wen"].conditions == []


def test_two_timers_on_one_creature_end_apart(camp):
    game = camp()
    game.say("the imp is slowed until the end of Wen's next turn")
    game.say("the imp is weakened until the end of Orc 1's next turn")
    game.pass_to("Wen")
    assert game["Imp"].conditions == ["slowed"]
    game.say("done")
    assert game["Imp"].conditions == []


@pytest.mark.parametrize(("whose", "last_turn"), [("its", "Orc 1"), ("your", "Ada")])
def test_its_next_turn_is_the_targets_and_your_next_turn_the_users(camp, whose, last_turn):
    game = camp(hexed=f"The target is slowed until the end of {whose} next turn.")
    game.say("hex orc 1")
    game.pass_to(last_turn)
    assert game["Orc 1"].conditions == ["slowed"]
    game.say("done")
    assert game["Orc 1"].conditions == []


def test_temporary_hit_points_go_first_and_do_not_stack(camp):
    game = camp()
    game.say("Wen gains 7 temporary hit points")
    for line, left in [
        ("Wen takes 4", (6, 3)),
        ("Wen gains 5 temp hp", (6, 5)),
        ("Wen gains 2 temp hp", (6, 5)),
        ("Wen takes 8", (3, 0)),
    ]:
        game.say(line)
        assert (game["Wen"].hp, game["Wen"].temp_hp) == left


def test_damage_of_two_types_is_resisted_only_by_both(camp):
    game = camp()
    for name, taken in {"Imp": 12, "Eel": 7, "Ooze": 12}.items():
        game.say(f"the {name} takes 12 acid and lightning damage")
        assert game[name].hp == 50 - taken


def test_resistance_takes_only_its_own_part_of_a_blow(camp):
    game = camp(order="Ada, Imp", dart="10 damage plus 5 fire damage")
    game.say("dart the imp")
    assert game["Imp"].hp == 40
    game.say("the imp takes ongoing 5 fire", "done")
    assert (game.turn, game["Imp"].hp) == ("Imp", 40)


@pytest.mark.parametrize(
    ("dice", "taken"), [("1d20+-5", 0), ("2d6+0", 4), ("1d6-6", 0), ("1d4 − 1", 1)]
)
def test_odd_dice_are_read_and_damage_is_never_below_0(camp, dice, taken):
    game = camp(dart=f"{dice} damage")
    game.dice["damage"] = 2
    assert "For the DM" not in game.say("dart orc 1")
    assert (game.attacks[0].outcome, game["Orc 1"].hp) == ("hit", 50 - taken)


@pytest.mark.parametrize(
    ("name", "outcome", "taken"), [("Orc 1", "critical", 20), ("Golem", "hit", 6)]
)
def test_a_20_is_critical_only_if_the_total_would_hit(camp, name, outcome, taken):
    game = camp()
    game.dice.update(attack=20, damage=1)
    game.say(f"axe {name}")
    assert (game.attacks[0].outcome, game[name].hp) == (outcome, 50 - taken)


def test_a_miss_spares_a_minion_and_halves_last(camp):
    game = camp()
    game.dice["attack"] = 2
    told = game.say("flare at the rat", "flare at orc 1", "flare at the imp")
    assert [game[name].hp for name in ("Rat", "Orc 1", "Imp")] == [1, 42, 44]
    assert "17 −5 resisted = 12, halved to 6" in told


def test_combat_advantage_in_a_burst_is_per_target(camp):
    game = camp()
    game.say("orc 2 is dazed", "quake")
    advantage = {attack.target: attack.combat_advantage for attack in game.attacks}
    assert (advantage["Orc 1"], advantage["Orc 2"]) == (False, True)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Dan", "Dan"),
        ("orc 1", "Orc 1"),
        ("sakal", "Šakal"),
        (unicodedata.normalize("NFD", "Šakal"), "Šakal"),
        ("Kal’thas", "Kal'thas"),
    ],
)
def test_a_name_is_found_exactly_and_shown_as_the_file_spells_it(sit_down, typed, name):
    game = sit_down(NAMES)
    assert name in game.say(f"I attack {typed}")
    assert [attack.target for attack in game.attacks] == [name]


def test_a_number_that_is_not_there_is_never_another(sit_down):
    game = sit_down(NAMES)
    assert game.table.say("hit orc 7").status != "done"
    assert game.view == game.opening


def test_a_second_fight_leaves_the_first_its_next_roll(tmp_path):
    def to_round_3(save):
        table = Table.open(path, seed=5, save=save)
        while table.view().round < 3:
            table.say("done")
        return table

    path, first = tmp_path / "names.yaml", tmp_path / "first.mapless"
    path.write_text(NAMES, encoding="utf-8")
    to_round_3(first).close()
    with to_round_3(tmp_path / "second.mapless") as second, Table.resume(first) as resumed:
        expected = second.say("hit Dan")
        assert any(event.kind == "attack" for event in expected.events)
        assert resumed.say("hit Dan").events == expected.events


def test_undo_brings_back_temporary_hit_points_and_marks(camp):
    game = camp()
    game.say("hex orc 1", "Ada takes 15", "Ada gains 3 temp hp")
    before = game.view
    game.say("Ada takes 12")
    assert "dying" in game["Ada"].conditions
    game.say("undo")
    assert game.view == before
    assert (game["Ada"].hp, game["Ada"].temp_hp, game["Orc 1"].conditions) == (5, 3, ["marked"])
