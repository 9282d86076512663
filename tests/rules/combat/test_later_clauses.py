"""C11: what heroes' cards leave for later: growing and kept bonuses, rations, falls and moves."""

from functools import partial

import pytest

from rules.model.actions import Displace, Use

TRICK = Use(power="Trick", targets=("Orc",))
ALONE = Use(power="Trick")
SWORD = Use(power="Sword", targets=("Orc",))
AT_ADA = Use(power="Sword", targets=("Ada",))
SAP = {"name": "Sap", "attack": "+5 vs AC", "hit": "The target is weakened (save ends)."}


@pytest.fixture(params=["bands", "distances"])
def stage(request, duel):
    return partial(duel, ruleset=request.param)


def terms(fight):
    return {term.why: term.amount for term in fight.reports("attack")[0].terms}


def test_a_bonus_grows_up_to_its_limit(stage):
    effect = (
        "Until the end of the encounter, you gain a +1 bonus to attack rolls. Whenever you miss"
        " with an attack, this bonus increases by 2, to a maximum of +4."
    )
    fight = stage({"action": "minor", "effect": effect}).play(ALONE)

    seen = []
    for _ in range(4):
        seen.append(terms(fight.rolling(attack=2).play(SWORD))["Trick"])
        fight.done().done()
    assert seen == [1, 3, 4, 4]


def test_a_penalty_worsens_with_each_failed_save(stage):
    hit = (
        "The target takes a -1 penalty to attack rolls (save ends)."
        " Each Failed Saving Throw: The penalty worsens by 1."
    )
    fight = stage({"attack": "+5 vs AC", "hit": hit}).rolling(attack=15).play(TRICK).done()
    fight.rolling(roll_save=2).done().done()

    assert terms(fight.rolling(attack=2).play(AT_ADA)) == {"Trick": -2}


def test_a_bonus_to_one_roll_is_offered_until_it_is_taken(stage):
    effect = "You gain a +3 bonus to one attack roll before the end of the encounter."
    fight = stage({"action": "minor", "effect": effect}).play(ALONE)

    assert terms(fight.rolling(attack=8).play(SWORD, answers=["no"])) == {}
    fight.done().done()
    assert terms(fight.rolling(attack=8).play(SWORD, answers=["yes"])) == {"Trick": 3}
    assert terms(fight.done().done().rolling(attack=8).play(SWORD)) == {}


def test_a_power_inside_another_can_be_rationed(stage):
    effect = "Until the end of the encounter, you can use the secondary power once per round."
    inner = {"name": "Spark", "parent": "Trick", "action": "minor"}
    card = {"name": "Trick", "action": "free", "effect": effect}
    fight = stage(ada={"powers": [card, inner | {"effect": "You gain 2 temporary hit points."}]})
    fight.play(ALONE).play(Use(power="Spark"))

    assert fight.refusal(Use(power="Spark")).key == "once_per"
    assert fight.done().done().play(Use(power="Spark")).reports("use")


def test_a_watch_can_last_for_one_move(stage):
    effect = (
        "You move your speed. Any enemy that misses you with an opportunity attack provoked by"
        " this movement takes 4 damage."
    )
    fight = stage({"action": "move", "effect": effect}, options={"opportunity_attacks": "auto"})

    assert fight.rolling(attack=2).play(ALONE).hp("Orc") == 36
    assert not fight.state.lastings_on("Ada")


def test_a_power_can_answer_a_fall(stage):
    card = {
        "action": "free",
        "usage": "encounter",
        "trigger": "You fall",
        "effect": "You reduce the damage you take from falling by 5.",
        "standing_order": "always",
    }
    fight = stage(card).rolling(fall=8).play(Displace(do="fall", targets=("Ada",), squares=2))

    assert fight.hp("Ada") == 37


@pytest.mark.parametrize(("reach", "hp"), [(1, 40), (20, 37)])
def test_your_reach_is_that_of_your_basic_attack(stage, reach, hp):
    pike = {"name": "Pike", "basic": True, "range": f"melee {reach}", "attack": "+5 vs AC"}
    card = {"name": "Trick", "effect": "Each enemy within your reach takes 3 damage."}
    fight = stage(
        ada={"powers": [pike | {"hit": "2 damage"}, card]}, orc={"band": 3}, start={"adjacent": []}
    )

    assert fight.play(ALONE).hp("Orc") == hp


def test_a_condition_can_be_ignored_for_a_while(stage):
    effect = "Until the end of your next turn, you ignore the effects of the weakened condition."
    fight = stage({"action": "minor", "effect": effect}, orc={"powers": [SAP]}).done()
    fight.rolling(attack=15).play(AT_ADA.but(power="Sap")).done()

    assert fight.has("Ada", "weakened")
    assert not fight.play(ALONE).has("Ada", "weakened")
    assert fight.rolling(roll_save=2).done(2).rolling(roll_save=2).done().has("Ada", "weakened")


def test_a_rule_with_no_duration_lasts_as_long_as_the_rest_of_its_line(stage):
    effect = (
        "Until the end of your next turn, you gain a +2 bonus to AC."
        " In addition, any enemy that misses you takes 3 damage."
    )
    fight = stage({"action": "minor", "effect": effect}).play(ALONE).done()

    assert fight.rolling(attack=2).play(AT_ADA).hp("Orc") == 37
    assert not fight.done().done().state.lastings_on("Ada")


def test_a_saving_throw_can_be_against_what_the_target_caused(stage):
    hit = "You make a saving throw against one effect caused by the target that a save can end."
    fight = stage({"attack": "+5 vs AC", "hit": hit}, orc={"powers": [SAP]}).done()
    fight.rolling(attack=15).play(AT_ADA.but(power="Sap")).done()

    assert not fight.rolling(attack=15, roll_save=15).play(TRICK).has("Ada", "weakened")
