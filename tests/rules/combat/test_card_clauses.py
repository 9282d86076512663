"""C11: clauses that limit a power, turn a foe on its own side, or mix a move with an attack."""

import pytest

from rules.model.actions import Simple, Use

HITS = {"attack": "+50 vs AC"}
TRICK = Use(power="Trick", targets=("Orc",))
AT_RAT = Use(power="Trick", targets=("Rat",))
MINOR = HITS | {"action": "minor"}
RAT_BY_ADA = {"foes": {"Rat": {}}, "start": {"adjacent": [["Ada", "Orc"], ["Ada", "Rat"]]}}
RAT_BY_ORC = {"foes": {"Rat": {}}, "start": {"adjacent": [["Ada", "Orc"], ["Orc", "Rat"]]}}
APART = {"start": {"adjacent": []}}


def swings(fight):
    return [(attack.actor, attack.target) for attack in fight.reports("attack")]


def hit(fight, *actions, **how):
    return fight.rolling(attack=[10] * 4).play(*actions, **how)


def test_a_power_that_is_a_charge_charges(duel):
    fight = hit(
        duel(HITS | {"hit": "3 damage", "special": "You must be charging."}, **APART), TRICK
    )

    assert (fight.hp("Orc"), fight.reports("move")[0].how) == (37, "charge")


def test_an_automatic_monster_charges_with_such_a_power(duel):
    gore = HITS | {"name": "Gore", "hit": "15 damage", "special": "The orc makes a charge attack."}
    fight = duel(orc={"powers": [gore], "plays": "auto", "role": "brute", "band": 3}, **APART)

    fight.done()
    assert hit(fight, Simple(do="play_turn")).hp("Ada") == 25


def test_a_compelled_attack_falls_on_the_targets_own_side(duel):
    turn = HITS | {"hit": "The target makes a melee basic attack against its nearest ally."}

    assert swings(hit(duel(turn, **RAT_BY_ORC), TRICK)) == [("Ada", "Orc"), ("Orc", "Rat")]


def test_an_attack_on_each_adjacent_enemy(duel):
    sweep = {
        "effect": "You use sword against each adjacent enemy. On a hit, the target falls prone."
    }
    fight = duel(sweep, **RAT_BY_ADA).rolling(attack=[15, 2]).play(TRICK)

    assert swings(fight) == [("Ada", "Orc"), ("Ada", "Rat")]
    assert (fight.has("Orc", "prone"), fight.has("Rat", "prone")) == (True, False)


def test_a_choice_between_two_attacks_offers_both(duel):
    fight = duel({"effect": "You use sword or bow."})

    assert fight.question(Use(power="Trick")).options == ("Sword", "Bow")


def test_a_full_grip_takes_no_more(duel):
    grab = MINOR | {"hit": "You grab the target. You can grab only one creature at a time."}
    fight = hit(duel(grab, **RAT_BY_ADA), TRICK, AT_RAT)

    assert (fight.has("Orc", "grabbed"), fight.has("Rat", "grabbed")) == (True, False)


def test_a_new_thrall_frees_the_old_one(duel):
    text = "The target is dominated (save ends). You can dominate only one creature at a time."
    fight = hit(duel(MINOR | {"hit": text}, **RAT_BY_ADA), TRICK, AT_RAT)

    assert (fight.has("Orc", "dominated"), fight.has("Rat", "dominated")) == (False, True)


def test_a_jaw_that_holds_one_creature_bites_no_other(duel):
    text = (
        "You grab the target. While you are grabbing a creature, "
        "you can use this power only against the grabbed creature."
    )
    fight = hit(duel(MINOR | {"hit": text}, **RAT_BY_ADA), TRICK)

    assert fight.refusal(AT_RAT).key == "unfit_target"


@pytest.mark.parametrize(("keywords", "hp"), [([], 36), (["undead"], 40)])
def test_a_burst_on_the_living_spares_the_undead(duel, keywords, hp):
    wail = HITS | {"range": "close burst 1", "target": "living enemies", "hit": "4 damage"}

    assert hit(duel(wail, orc={"keywords": keywords}), Use(power="Trick")).hp("Orc") == hp


def test_invisibility_lasts_through_the_attack_that_ends_it(duel):
    fight = duel({"action": "minor", "effect": "You become invisible until you attack."})

    fight.play(Use(power="Trick")).rolling(attack=8).play(Use(power="Sword", targets=("Orc",)))
    assert (fight.reports("attack")[0].outcome, fight.has("Ada", "invisible")) == ("hit", False)


@pytest.mark.parametrize(("save", "is_back"), [(2, False), (15, True)])
def test_a_power_comes_back_when_nobody_is_under_it(duel, save, is_back):
    hex_ = HITS | {
        "usage": "encounter",
        "hit": "The target is slowed (save ends).",
        "special": "Recharges when no enemy is slowed by this power.",
    }
    fight = hit(duel(hex_), TRICK).rolling(roll_save=save).done(2)

    assert ("Trick" not in fight.state.statuses["Ada"].spent) == is_back


def test_a_power_comes_back_when_another_is_used(duel):
    pounce = MINOR | {"usage": "encounter", "hit": "1 damage"}
    fight = hit(duel(pounce | {"special": "Recharges when you use sword."}), TRICK)

    assert fight.state.statuses["Ada"].spent
    assert not hit(fight, Use(power="Sword", targets=("Orc",))).state.statuses["Ada"].spent


def test_a_penalty_against_the_user_counts_against_nobody_else(duel):
    text = "The target takes a -5 penalty to attack rolls against you (save ends)."
    beside = {"adjacent": [["Ada", "Orc"], ["Bo", "Orc"]]}
    fight = hit(duel(HITS | {"hit": text}, heroes={"Bo": {}}, start=beside), TRICK)

    def penalties(target):
        swing = fight.done().play(Use(power="Sword", targets=(target,))).reports("attack")[0]
        fight.undo().undo()
        return [term.amount for term in swing.terms if term.why == "Trick"]

    assert (penalties("Ada"), penalties("Bo")) == ([-5], [])


def test_a_move_that_spares_the_target_provokes_only_the_others(duel):
    dash = {
        "effect": "You move 6 squares and use sword during the move. "
        "You do not provoke opportunity attacks when moving away from the target."
    }
    fight = duel(dash, **RAT_BY_ADA, options={"opportunity_attacks": "always"})

    assert swings(hit(fight, TRICK, answers=["yes"])) == [("Ada", "Orc"), ("Rat", "Ada")]


def test_a_foe_that_is_made_to_flee_leaves(duel):
    scare = HITS | {"hit": "The target must move its speed away from you."}
    fight = duel(scare, options={"opportunity_attacks": "never"})

    assert not hit(fight, TRICK).adjacent("Ada")


def test_a_shot_that_does_not_provoke(duel):
    text = "1 damage. This attack does not provoke opportunity attacks."

    assert swings(hit(duel(HITS | {"range": "ranged 5", "hit": text}), TRICK)) == [("Ada", "Orc")]


@pytest.mark.parametrize(
    ("condition", "deed"), [("unable to stand", "stand"), ("unable to spend surges", "second_wind")]
)
def test_what_a_creature_is_unable_to_do_is_refused(duel, condition, deed):
    fight = duel(ada={"damage_taken": 9}).afflict("Ada", "prone").afflict("Ada", condition)

    assert fight.refusal(Simple(do=deed)).word == condition
