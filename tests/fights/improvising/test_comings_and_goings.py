import pytest

import assistant
from assistant.content.encounters.sheets import read_creature
from assistant.content.imports.library import Library
from assistant.presentation.transcripts.render import transcript

BOSS = {"name": "Irontooth", "side": "foes", "level": 3, "band": 4, "arrives": 3}
PIT = {
    "name": "Spiked Pit",
    "side": "foes",
    "band": 3,
    "trap": {"trigger": "A creature steps on the lid.", "detect": 25, "disable": {"thievery": 20}},
    "powers": [
        {"name": "Drop", "usage": "encounter", "action": "free", "attack": "+30 vs Reflex"}
        | {"hit": "6 damage, and the target falls prone."}
    ],
}
TURRET = {
    "name": "Turret",
    "side": "foes",
    "band": 2,
    "hp": 5,
    "plays": "auto",
    "trap": {"trigger": "The bell rings.", "stepped_into": False, "successes": 2},
    "powers": [{"name": "Bolt", "range": "ranged 20", "attack": "+30 vs AC", "hit": "3 damage"}],
}
HORSE = {"name": "Horse", "side": "party", "size": "large", "speed": 10, "band": 2}
HIT = {"d20s": [{"number": 15, "means": "die"}]}


def keep(*names):
    creatures = ({"name": name, "side": "foes", "level": 9, "hp": 90} for name in names)
    Library().keep([read_creature(one, "test") for one in creatures])


def test_the_librarys_creature_joins_on_either_side(gate):
    keep("Succubus")
    game = gate()

    game.do("join", words="succubuses", count=2)
    game.do("join", words="succubus", side="party", called="Lilith", hp=26, beside="Troll")

    assert [game.hp(name) for name in ("Succubus 1", "Succubus 2", "Lilith")] == [90, 90, 26]
    assert "Lilith" in game.fight.adjacent_enemies("Troll")
    assert "Lilith" in game.table.view().order


def test_the_dm_picks_among_several_that_fit(gate):
    keep("Gnoll Archer", "Gnoll Priest")
    game = gate()

    assert game.attempt({"do": "join", "words": "gnoll"}).status == "ask"
    game.table.say("2")

    assert game.fight.is_up("Gnoll Priest")


def test_anyone_else_gets_the_numbers_of_a_level_and_role(gate):
    game = gate()

    told = game.do("join", words="clockwork heron", level=2, role="brute")

    assert "no such creature" in told
    assert game.hp("Clockwork Heron") == 46
    assert "brute" not in game.seen_by_players()
    assert "Mud Wight 1 and 2" in game.do("join", words="mud wights", count=2)


def test_reinforcements_wait_for_their_round_unseen_and_keep_the_fight_going(gate):
    game = gate(BOSS)
    game.do("kill", "Troll")
    game.until("Cy", 2)
    assert "Irontooth" not in game.seen_by_players()
    assert not game.fight.clock.over

    assert "Reinforcements: Irontooth" in game.do("end_turn")

    assert "Irontooth" in game.seen_by_players()
    game.until("Irontooth", 3)


def test_the_dm_can_put_an_arrival_off_or_bring_it_forward(gate):
    game = gate(BOSS)

    game.do("arrive", "Troll", round=2)
    game.do("spawn", like="Troll", round=2)
    game.do("return", "Irontooth")
    assert game.fight.enemies("Ida") == ["Irontooth"]

    game.until("Troll 2", 2)
    assert len(game.fight.enemies("Ida")) == 3


def test_the_removed_come_back_as_they_left(gate):
    game = gate(BOSS)
    game.do("condition", "Troll", condition="slowed", until="save ends")
    game.do("remove", "Troll")

    game.do("return", "Troll")

    assert (game.hp("Troll"), game.fight.conditions("Troll")) == (80, {"slowed"})
    assert not game.fight.clock.over
    assert "has not left" in game.refused("return", "Troll")


def test_the_dead_rise_and_their_hit_points_stay_secret(gate):
    game = gate()
    game.do("kill", "Troll")
    assert "rise" in game.refused("return", "Troll")

    game.do("rise", "Troll", amount=77)

    assert (game.hp("Troll"), game.fight.clock.over) == (77 + 5, False)  # it regenerates
    assert "77" not in game.seen_by_players()


def test_a_renamed_creature_keeps_its_place_effects_and_past(gate):
    game = gate()
    game.do("use", "Troll", told=HIT)
    game.do("condition", "Ida", condition="marked", by="Troll")

    game.do("rename", "Troll", name="snag")

    assert game.table.view().order == ("Ida", "Snag", "Bo", "Cy")
    assert game.fight.adjacent_enemies("Ida") == ["Snag"]
    assert game.fight.imposing("Ida", "marked")[0].source == "Snag"
    assert "Troll" in game.do("query", topic="why")
    game.do("extra", amount=5)
    assert game.hp("Snag") == 70
    assert "already called" in game.refused("rename", "Snag", name="ida")
    assert "100 XP" in game.do("kill", "Snag")
    assert "Snag" in transcript(game.save, "html")


def test_a_hidden_trap_goes_off_when_someone_comes_near(gate):
    game = gate(PIT)

    assert "Pit" not in game.seen_by_players()
    assert "Ida sets off the Spiked Pit" in game.do("move", to=["Spiked Pit"])

    assert "lid" not in game.seen_by_players()
    assert "prone" in game.fight.conditions("Ida")
    assert game.fight.actor == "Ida"
    assert "no attack left" in game.refused("use", "Ida", actor="Spiked Pit")


def test_a_known_trap_asks_whether_it_is_set_off(gate):
    game = gate(PIT | {"hidden": False})

    assert "set off" in game.attempt({"do": "move", "to": ["Spiked Pit"]}).text

    assert "vs Reflex" in game.table.say("yes").text


def test_a_trap_is_found_and_disabled_and_counts_for_xp(gate):
    game = gate(PIT | {"band": 2, "trap": {"detect": 20}})
    game.do("check", skill="perception", told={"d20s": [{"number": 20, "means": "total"}]})
    assert "No attack can harm" in game.refused("use", "Spiked Pit", power="Spark")
    game.do("adjacent", "Ida", others=["Spiked Pit"])

    game.do("disable")

    assert game.fight.statuses["Spiked Pit"].fate == "disabled"
    assert "200 XP" in game.do("kill", "Troll")


def test_a_botched_try_at_disabling_sets_it_off(gate):
    game = gate(PIT | {"band": 2, "hidden": False})
    game.until("Bo", 1)
    game.do("adjacent", "Bo", others=["Spiked Pit"])

    assert "vs Reflex" in game.do("disable", told={"d20s": [{"number": 2, "means": "die"}]})


def test_a_sprung_trap_takes_turns_until_it_is_destroyed(gate):
    game = gate(TURRET)
    assert "Turret" not in game.table.view().order
    assert "no place" in game.refused("initiative", "Turret", after="Bo")
    game.do("use", "Bo", actor="Turret", told=HIT)

    game.until("Ida", 3)
    assert sum(map(game.hp, ("Ida", "Bo", "Cy"))) < 97
    game.do("use", "Turret", power="Spark", told=HIT)

    assert not game.fight.is_present("Turret")


def test_a_rider_and_mount_share_a_turn_and_a_place(gate):
    game = gate(HORSE, {"name": "Imp", "side": "foes", "band": 3})
    game.do("adjacent", "Ida", others=["Horse"])
    game.do("mount")

    game.play({"do": "action_point"}, {"do": "move", "actor": "Horse", "to": ["Imp"]})

    assert all(game.fight.are_adjacent(name, "Imp") for name in ("Ida", "Horse"))
    assert "move" not in game.fight.turn.actions
    turns = set()
    while game.fight.clock.round == 1:
        turns.add(game.fight.actor)
        game.do("end_turn")
    assert "Horse" not in turns


def test_a_rider_is_thrown_when_the_mount_falls(gate):
    knight = {"name": "Knight", "side": "foes", "rides": "horse"}
    game = gate(knight, HORSE | {"side": "foes"})
    assert game.fight.mount_of("Knight") == "Horse"

    assert "thrown" in game.do("kill", "Horse")

    assert (game.fight.mount_of("Knight"), game.fight.conditions("Knight")) == (None, {"prone"})


def test_only_a_larger_ally_can_be_ridden(gate):
    assert "larger ally" in gate().refused("mount", "Bo")
    with pytest.raises(assistant.BadInputError, match="no free mount"):
        gate({"name": "Knight", "side": "foes", "rides": "Nag"})
