"""Cards that are easily taken for something near them. Each runs as it is written."""

from rules.combat.evaluation import cannot_see
from rules.model.actions import Burn, Use

HITS = {"attack": "+5 vs AC"}
TRICK = Use(power="Trick", targets=("Orc",))
WITH_RAT = {
    "foes": {"Rat": {}},
    "start": {"adjacent": [["Ada", "Orc"], ["Ada", "Rat"], ["Orc", "Rat"]]},
}


def test_one_defense_of_the_users_choice_is_not_all_four(duel):
    card = HITS | {
        "hit": "The target takes a -2 penalty to the defense of your choice "
        "until the end of your next turn."
    }
    fight = duel(card).rolling(attack=15)

    assert len(fight.question(TRICK).options) == 4
    (effect,) = fight.play(TRICK.but(option="will")).state.lastings_on("Orc")
    assert [rider.to for rider in effect.riders] == [("will",)]


def test_an_obscured_zone_conceals_those_in_it(duel):
    haze = {
        "range": "close burst 1",
        "action": "minor",
        "effect": "The burst creates a lightly obscured zone that lasts until"
        " the end of your next turn.",
    }
    fight = duel(haze).play(Use(power="Trick"), Use(power="Sword", targets=("Orc",)))

    assert "concealment" in [term.why for term in fight.reports("attack")[0].terms]


def test_each_creature_next_to_the_target_includes_the_caster(duel):
    card = HITS | {
        "hit": "2 damage, and each creature adjacent to the target takes 3 thunder damage."
    }
    fight = duel(card, **WITH_RAT).rolling(attack=15).play(TRICK)

    assert [fight.hp(name) for name in ("Ada", "Orc", "Rat")] == [37, 38, 37]


def test_damage_from_an_attack_is_not_ongoing_damage(duel):
    card = {
        "action": "none",
        "trigger": "You take damage from an attack.",
        "effect": "You gain 3 temporary hit points.",
    }
    fight = duel(card).play(Burn(targets=("Ada",), amount=2)).rolling(roll_save=1).done(2)

    assert (fight.hp("Ada"), fight.state.statuses["Ada"].temp_hp) == (38, 0)
    fight.done().rolling(attack=15).play(Use(targets=("Ada",)))
    assert fight.state.statuses["Ada"].temp_hp == 3


def test_a_b_or_c_is_one_of_three(duel):
    card = HITS | {"hit": "The target is dazed, slowed, or weakened (save ends)."}
    fight = duel(card).rolling(attack=15).play(TRICK, answers=["slowed"])

    assert fight.state.conditions("Orc") == {"slowed"}


def test_nothing_of_a_hit_line_runs_on_a_miss(duel):
    card = HITS | {"hit": "2 damage. Each enemy adjacent to you other than the target falls prone."}

    assert not duel(card, **WITH_RAT).rolling(attack=2).play(TRICK).has("Rat", "prone")
    assert duel(card, **WITH_RAT).rolling(attack=15).play(TRICK).has("Rat", "prone")


def test_a_bonus_to_the_next_attack_goes_and_the_one_beside_it_stays(duel):
    card = {
        "action": "minor",
        "effect": "Until the end of your next turn, you gain a +2 power bonus to your "
        "next attack roll and all defenses.",
    }
    fight = duel(card).play(Use(power="Trick"), Use(power="Sword", targets=("Orc",))).done()

    assert fight.play(Use(targets=("Ada",))).reports("attack")[0].defense_value == 17
    assert not fight.done().play(Use(targets=("Orc",))).reports("attack")[0].terms


def test_what_each_failed_save_does_goes_on_through_the_stages(duel):
    card = HITS | {
        "hit": "The target is slowed (save ends). Each Failed Saving Throw: 3 damage. "
        "Second Failed Saving Throw: The target is immobilized instead of slowed (save ends)."
    }
    fight = duel(card).rolling(attack=15, roll_save=1).play(TRICK).done(2)
    assert (fight.hp("Orc"), set(fight.state.conditions("Orc"))) == (37, {"slowed"})

    fight.rolling(roll_save=1).done(2).rolling(roll_save=1).done(2)
    assert (fight.hp("Orc"), set(fight.state.conditions("Orc"))) == (31, {"immobilized"})


def test_nobody_sees_out_of_a_zone_that_blocks_line_of_sight(duel):
    murk = {
        "range": "close burst 1",
        "action": "minor",
        "effect": "The burst creates a zone that lasts until the end of your next turn. "
        "The zone blocks line of sight for all creatures except you.",
    }
    fight = duel(murk, heroes={"Bo": {"band": 4}}).play(Use(power="Trick")).state

    assert cannot_see(fight, "Orc", "Bo")
    assert cannot_see(fight, "Bo", "Orc")
    assert not cannot_see(fight, "Ada", "Bo")
