"""C7 and C9."""

import pytest

from rules.model.actions import Burn, Check, Move, Remind, Simple, Tend, Use

TRICK = Use(power="Trick", targets=("Orc",))
CLOUD = {
    "range": "area burst 1 within 10",
    "effect": "The burst creates a zone that lasts until the end of your next turn. "
    "Any creature that starts its turn in the zone takes 5 poison damage.",
    "sustain": "Minor: the zone persists.",
}
APART = {"orc": {"band": 3}, "start": {"adjacent": []}}


def test_only_the_highest_ongoing_damage_of_each_type_applies(duel):
    burns = [(5, "fire"), (10, "fire"), (3, "acid")]

    fight = duel().play(*(Burn(targets=("Orc",), amount=n, types=(kind,)) for n, kind in burns))

    assert fight.done().hp("Orc") == 27


@pytest.mark.parametrize(("rank", "needed"), [("standard", 10), ("elite", 8), ("solo", 5)])
def test_a_save_needs_10_with_a_bonus_for_rank(duel, rank, needed):
    fight = duel(orc={"rank": rank}).afflict("Orc", "slowed", until="save ends")

    assert fight.rolling(roll_save=needed - 1).done(2).has("Orc", "slowed")
    assert not fight.rolling(roll_save=needed).done(2).has("Orc", "slowed")


def test_saving_by_hand_is_the_turns_save_and_not_an_extra_one(duel):
    fight = duel().afflict("Ada", "slowed", until="save ends")

    assert not fight.rolling(roll_save=2).play(Simple(do="save")).done().reports("save")


def test_regeneration_stops_at_0(duel):
    fight = duel(
        heroes={"Bo": {"regeneration": 5, "damage_taken": 40}},
        orc={"regeneration": 5, "damage_taken": 9},
    )

    fight.rolling(roll_death_save=12).done(2)

    assert (fight.hp("Orc"), fight.hp("Bo")) == (36, 0)


def test_a_power_recharges_on_its_number(duel):
    fight = duel({"usage": "recharge 5", "attack": "+5 vs AC", "hit": "1 damage"}).play(TRICK)

    assert fight.rolling(recharge=4).done(2).refusal(TRICK).key == "not_recharged"
    assert fight.rolling(recharge=5).done(2).play(TRICK).reports("attack")


def test_an_aura_hurts_enemies_that_start_their_turn_in_it(duel):
    aura = {
        "name": "Heat",
        "size": 1,
        "effect": "An enemy that starts its turn in the aura takes 5 fire damage.",
    }

    assert duel(ada={"auras": [aura]}).done().hp("Orc") == 35
    assert duel(ada={"auras": [aura]}, **APART).done().hp("Orc") == 40


def test_an_auras_penalty_lasts_while_a_creature_is_in_it(duel):
    aura = {
        "name": "Dread",
        "size": 1,
        "effect": "Enemies in the aura take a -2 penalty to attack rolls.",
    }
    fight = duel(orc={"auras": [aura]})

    assert fight.play(Use(power="Sword")).reports("attack")[0].terms[0].why == "Dread"
    assert not fight.undo().play(Move(how="shift"), Use(power="Bow")).reports("attack")[0].terms


def test_a_failed_save_brings_the_next_stage(duel):
    hit = (
        "The target is slowed (save ends). First Failed Saving Throw: The target is immobilized "
        "instead of slowed (save ends). Second Failed Saving Throw: "
        "The target is petrified (save ends)."
    )
    fight = (
        duel({"attack": "+5 vs AC", "hit": hit}).rolling(attack=15, roll_save=[2, 2]).play(TRICK)
    )

    assert fight.done(2).state.conditions("Orc") == {"immobilized"}
    assert fight.done(2).has("Orc", "petrified")


def test_an_aftereffect_follows_the_save(duel):
    hit = "The target is dazed (save ends). Aftereffect: The target is slowed (save ends)."
    fight = duel({"attack": "+5 vs AC", "hit": hit}).rolling(attack=15, roll_save=15).play(TRICK)

    assert fight.done(2).state.conditions("Orc") == {"slowed"}


def test_a_zone_works_on_those_inside_and_ends_unless_it_is_sustained(duel):
    fight = duel(CLOUD, **APART).play(TRICK).done()

    assert fight.hp("Orc") == 35
    assert fight.done().done(answers=["yes"]).state.zones
    assert fight.done().play(Tend(do="sustain")).done().state.zones
    assert not fight.done().done(answers=["no"]).state.zones


def test_the_dazed_take_one_action_and_no_opportunity_attacks(duel):
    fight = duel().afflict("Orc", "dazed").play(Use(power="Bow"))

    assert len(fight.reports("attack")) == 1
    assert fight.done().play(Use(power="Sword")).refusal(Move(how="shift")).key == "one_action"


@pytest.mark.parametrize("condition", ["stunned", "unconscious", "petrified", "removed from play"])
def test_a_creature_that_cannot_act_loses_its_turn_but_still_saves(duel, condition):
    fight = duel().afflict("Orc", condition, until="save ends").rolling(roll_save=15).done()

    assert (fight.turn, fight.has("Orc", condition)) == ("Ada", False)


def test_a_creature_removed_from_play_cannot_be_attacked(duel):
    fight = duel().afflict("Orc", "removed from play")

    assert fight.refusal(Use(power="Sword", targets=("Orc",))).word == "removed from play"


@pytest.mark.parametrize("condition", ["immobilized", "restrained", "grabbed"])
def test_the_rooted_cannot_move(duel, condition):
    assert duel().afflict("Ada", condition).refusal(Move(band=3)).word == condition


def test_the_restrained_cannot_be_pushed(duel):
    fight = duel({"effect": "You push the target 1 square.", "range": "melee 1"})

    assert fight.afflict("Orc", "restrained").play(TRICK).adjacent("Ada") == {"Orc"}


def test_the_slowed_have_speed_2(duel):
    fight = duel(**APART).afflict("Ada", "slowed").play(Move(band=1))

    assert fight.reports("move")[0].needed == 2


def test_the_deafened_take_10_off_perception(duel):
    fight = duel(ada={"skills": {"perception": 4}}).afflict("Ada", "deafened")

    assert fight.play(Check(skill="perception")).reports("check")[0].bonus == -6


def test_a_new_mark_replaces_the_old(duel):
    fight = (
        duel(heroes={"Bo": {}}).afflict("Orc", "marked", by="Ada").afflict("Orc", "marked", by="Bo")
    )

    assert [mark.source for mark in fight.state.imposing("Orc", "marked")] == ["Bo"]


def test_the_dominated_use_only_at_will_powers(duel):
    fight = duel({"usage": "encounter", "attack": "+5 vs AC", "hit": "1 damage"})

    assert fight.afflict("Ada", "dominated").refusal(TRICK).key == "dominated"


def test_a_reminder_comes_up_as_its_bearers_turn_starts(duel):
    fight = duel().play(Remind(targets=("Orc",), text="holds the key")).done()

    assert fight.reports("manual")[0].text == "holds the key"


def test_a_trait_that_is_left_to_the_dm_is_shown_at_its_moment(duel):
    trait = {"name": "Howl", "effect": "When the orc is first bloodied, all the candles go out."}
    fight = duel({"attack": "+5 vs AC", "hit": "15 damage"}, orc={"traits": [trait]})

    assert not fight.rolling(attack=15).play(TRICK).reports("manual")
    assert fight.done(2).rolling(attack=15).play(TRICK).reports("manual")[0].power == "Howl"
