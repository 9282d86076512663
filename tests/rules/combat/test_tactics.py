import pytest

from rules.capacity import speed_of
from rules.model.actions import Control, HitPoints, Move, Simple

PLAY = Simple(do="play_turn")
ORC_FIRST = {"order": ["Orc", "Ada"]}


def attacks(fight):
    return [(one.power, one.target) for one in fight.reports("attack") if one.actor == "Orc"]


def test_a_brute_closes_even_though_it_has_a_bow(duel):
    fight = duel(orc={"role": "brute", "band": 3}, start=ORC_FIRST | {"adjacent": []})

    assert attacks(fight.play(PLAY)) == [("Sword", "Ada")]


def test_artillery_shifts_clear_before_it_shoots(duel):
    fight = duel(orc={"role": "artillery"}, start=ORC_FIRST).play(PLAY)

    assert attacks(fight) == [("Bow", "Ada")]
    assert len(fight.reports("attack")) == 1


@pytest.mark.parametrize("marker", ["Ada", "Bo"])
def test_a_marked_monster_goes_for_its_marker(duel, marker):
    beside = {"adjacent": [["Ada", "Orc"], ["Bo", "Orc"]]}
    fight = duel(heroes={"Bo": {"damage_taken": 30}}, start=ORC_FIRST | beside)

    assert attacks(fight.afflict("Orc", "marked", by=marker).play(PLAY)) == [("Sword", marker)]


def test_a_recharged_power_is_used_at_once(duel):
    maul = {"name": "Maul", "usage": "recharge 5", "attack": "+5 vs AC", "hit": "2d8 damage"}
    fight = duel(orc={"powers": [maul]}, start=ORC_FIRST)

    assert attacks(fight.play(PLAY)) == [("Maul", "Ada")]
    assert attacks(fight.rolling(recharge=1).done().play(PLAY)) == [("Sword", "Ada")]
    assert attacks(fight.rolling(recharge=6).done().play(PLAY)) == [("Maul", "Ada")]


def test_an_elite_spends_its_action_point(duel):
    assert len(attacks(duel(orc={"rank": "elite"}, start=ORC_FIRST).play(PLAY))) == 2


def test_a_dominated_monster_turns_on_its_allies(duel):
    fight = duel(foes={"Rat": {}}, start=ORC_FIRST | {"adjacent": [["Orc", "Rat"], ["Orc", "Ada"]]})

    assert attacks(fight.afflict("Orc", "dominated").play(PLAY)) == [("Sword", "Rat")]


def test_the_dm_can_take_over_at_any_time(duel):
    fight = duel(monsters="auto").play(Control(plays="dm"))

    assert not fight.state.statuses["Orc"].automatic


def test_a_monster_finishes_off_whoever_one_blow_would_drop(duel):
    beside = {"adjacent": [["Ada", "Orc"], ["Bo", "Orc"]]}
    fight = duel(
        orc={"role": "brute"}, heroes={"Bo": {"damage_taken": 38}}, start=ORC_FIRST | beside
    )

    assert attacks(fight.play(PLAY))[0] == ("Sword", "Bo")


@pytest.mark.parametrize(("skill", "hp"), [(10, 10), (0, 0)])
def test_a_trained_healer_gives_first_aid_to_a_dying_friend(duel, skill, hp):
    fight = duel(ada={"skills": {"heal": skill}}, heroes={"Bo": {"damage_taken": 40, "surges": 1}})

    assert fight.rolling(roll_death_save=10).play(PLAY).hp("Bo") == hp


def test_a_ghost_with_no_walking_speed_flies_to_its_prey(duel):
    ghost = {"role": "brute", "speed": 0, "fly": 6, "band": 2}
    fight = duel(orc=ghost, start=ORC_FIRST | {"adjacent": []})

    assert speed_of(fight.state, "Orc") == 6
    assert attacks(fight.play(PLAY)) == [("Sword", "Ada")]


def test_a_hero_keeps_to_one_stance(duel):
    stances = [
        {"name": name, "action": "minor", "range": "personal", "keywords": ["stance"]}
        | {"effect": f"Until the stance ends, you gain a +1 power bonus to {defense}."}
        for name, defense in (("Heron", "AC"), ("Oak", "Fortitude"))
    ]
    fight = duel(ada={"powers": stances})
    first = [one.power for one in fight.play(PLAY).reports("use")]
    fight.done().play(PLAY)

    assert "Heron" in first
    assert [one.power for one in fight.state.lastings_on("Ada")] == ["Heron"]


def test_a_monster_attacks_otherwise_if_the_dm_says_that_a_requirement_is_unmet(duel):
    maul = {"name": "Maul", "usage": "encounter", "attack": "+5 vs AC", "hit": "4d8 damage"}
    maul["requirement"] = "after the moon has set"
    fight = duel(orc={"powers": [maul]}, start=ORC_FIRST)

    assert attacks(fight.play(PLAY, answers=["no"])) == [("Sword", "Ada")]


def test_a_creature_told_to_flee_keeps_running(duel):
    fight = duel(orc={"speed": 3}, ruleset="distances").done().play(Simple(do="flee"))

    for _ in range(2):
        before = fight.gap("Ada", "Orc")
        fight.play(Simple(do="play_turn"))
        assert not fight.reports("attack")
        assert fight.gap("Ada", "Orc") > before or fight.state.statuses["Orc"].fate == "fled"
        if not fight.state.clock.over:
            fight.done()


def test_a_fleeing_creature_that_is_sent_back_fights_on(duel):
    fight = duel(orc={"speed": 3}, ruleset="distances").done().play(Simple(do="flee"))

    fight.play(Move(to=("Ada",))).done(2).play(Simple(do="play_turn"))

    assert "Orc" in [one.actor for one in fight.reports("attack")]


@pytest.mark.parametrize(("surges", "is_used"), [(1, True), (0, False)])
def test_no_healing_is_wasted_on_one_with_no_surge_to_spend(duel, surges, is_used):
    mend = {
        "usage": "encounter", "action": "minor", "range": "ranged 5", "target": "one ally",
        "effect": "The target can spend a healing surge.",
    }  # fmt: skip
    fight = duel(mend, heroes={"Bo": {"surges": surges}})
    fight.play(HitPoints(do="damage", targets=("Bo",), amount=25)).play(PLAY)

    assert ("Trick" in [getattr(one, "power", None) for one in fight.events]) == is_used
