"""C11 and C12."""

import pytest

from rules.model.actions import Amend, Maneuver, Move, Order, Simple, Use

TRICK = Use(power="Trick", targets=("Orc",))
AT_ADA = Use(power="Sword", targets=("Ada",))
AT_BO = Use(power="Bow", targets=("Bo",))
HITS = {"attack": "+5 vs AC"}
RAT_BESIDE = {"foes": {"Rat": {}}, "start": {"adjacent": [["Ada", "Orc"], ["Ada", "Rat"]]}}
BO_BESIDE = {"heroes": {"Bo": {}}, "start": {"adjacent": [["Ada", "Orc"], ["Bo", "Orc"]]}}
BO_AFAR = {"heroes": {"Bo": {"band": 3}}, "options": {"opportunity_attacks": "never"}}
WARD = {
    "usage": "encounter",
    "action": "immediate interrupt",
    "trigger": "An attack hits you.",
    "effect": "You gain a +4 power bonus to AC and Reflex until the end of your next turn.",
}
PUNISH = HITS | {
    "action": "immediate interrupt",
    "trigger": "An adjacent enemy marked by you shifts or makes an attack that does not "
    "include you.",
    "target": "the triggering enemy",
    "hit": "6 damage",
}


def attackers(fight):
    return [attack.actor for attack in fight.reports("attack")]


@pytest.mark.parametrize(("wound", "dazed"), [(0, False), (20, True)])
def test_a_conditional_clause_applies_only_when_it_holds(duel, wound, dazed):
    hit = "1 damage. If the target is bloodied, it is dazed (save ends)."
    fight = duel(HITS | {"hit": hit}, orc={"damage_taken": wound})

    assert fight.rolling(attack=15).play(TRICK).has("Orc", "dazed") == dazed


def test_a_clause_that_was_not_read_is_shown_only_when_it_applies(duel):
    fight = duel(HITS | {"hit": "1 damage. The target must sing a verse."})

    assert not fight.rolling(attack=2).play(TRICK).reports("manual")
    assert "sing" in fight.undo().rolling(attack=15).play(TRICK).reports("manual")[0].text


def test_an_effect_happens_even_on_a_miss(duel):
    fight = duel(HITS | {"hit": "1 damage", "effect": "The target falls prone."})

    assert fight.rolling(attack=2).play(TRICK).has("Orc", "prone")


def test_a_second_attack_goes_to_the_fallback_if_the_first_kills(duel):
    card = {"attack": "+5 vs AC, two attacks", "target": "one or two creatures", "hit": "40 damage"}
    fight = duel(card, **RAT_BESIDE).rolling(attack=[15, 2]).play(TRICK.but(fallback=("Rat",)))

    assert [attack.target for attack in fight.reports("attack")] == ["Orc", "Rat"]


def test_splash_damage_finds_the_only_other_enemy_without_asking(duel):
    hit = "1 damage, and another enemy adjacent to you takes 4 damage"

    assert duel(HITS | {"hit": hit}, **RAT_BESIDE).rolling(attack=15).play(TRICK).hp("Rat") == 36


def test_a_monster_can_use_another_power_twice(duel):
    fight = duel(orc={"powers": [{"name": "Fury", "effect": "The orc uses sword twice."}]}).done()

    assert attackers(fight.play(Use(power="Fury", targets=("Ada",)))) == ["Orc", "Orc"]


@pytest.mark.parametrize("text", ["uses sword twice", "makes two melee basic attacks"])
def test_a_power_that_only_uses_others_closes_in_as_they_would(duel, text):
    fury = {"name": "Fury", "effect": f"The orc {text}."}
    fight = duel(orc={"powers": [fury]}, start={"adjacent": [], "order": ["Orc", "Ada"]})

    assert attackers(fight.play(Use(power="Fury", targets=("Ada",)))) == ["Orc", "Orc"]


def test_a_secondary_attack_follows_only_a_hit(duel):
    hit = (
        "1 damage. Make a secondary attack against the target. "
        "Secondary Attack: +5 vs Fortitude. Hit: The target is dazed (save ends)."
    )
    fight = duel(HITS | {"hit": hit})

    assert attackers(fight.rolling(attack=2).play(TRICK)) == ["Ada"]
    assert fight.undo().rolling(attack=[15, 15]).play(TRICK).has("Orc", "dazed")


def test_an_attack_can_be_granted_to_an_ally(duel):
    card = {"range": "melee 1", "effect": "One ally makes a melee basic attack against the target."}

    assert attackers(duel(card, **BO_BESIDE).play(TRICK)) == ["Bo"]


def test_a_new_stance_ends_the_old(duel):
    def stance(name, stat):
        text = f"Until the stance ends, you gain a +2 power bonus to {stat}."
        return {"name": name, "action": "minor", "keywords": ["stance"], "effect": text}

    fight = duel(ada={"powers": [stance("Oak", "AC"), stance("Reed", "Reflex")]})

    assert fight.play(Use(power="Oak")).refusal(Use(power="Reed")).key == "one_of_a_kind"
    fight.done(2).play(Use(power="Reed"))

    assert [effect.power for effect in fight.state.lastings_on("Ada")] == ["Reed"]


@pytest.mark.parametrize(("die", "offered"), [(9, False), (10, True), (13, True), (14, False)])
def test_an_interrupt_is_offered_only_when_it_could_change_the_result(duel, die, offered):
    fight = duel(WARD).done().rolling(attack=die)

    fight.attempt(AT_ADA)

    assert bool(fight.questions) == offered


def test_an_interrupt_turns_the_hit_into_a_miss(duel):
    fight = duel(WARD).done().rolling(attack=12).play(AT_ADA, answers=["yes"])

    assert (fight.reports("attack")[0].outcome, fight.hp("Ada")) == ("miss", 40)


@pytest.mark.parametrize(("order", "outcome"), [("always", "miss"), ("never", "hit")])
def test_a_standing_order_answers_for_the_player(duel, order, outcome):
    fight = duel(WARD).play(Order(power="Trick", order=order)).done()

    assert fight.rolling(attack=12).play(AT_ADA).reports("attack")[0].outcome == outcome


def test_an_interrupt_can_be_used_late_as_an_amendment(duel):
    fight = duel(WARD | {"standing_order": "never"}).done().rolling(attack=12)

    fight.play(AT_ADA, amendments=(Amend(actor="Ada", power="Trick"),))

    assert (fight.hp("Ada"), fight.state.statuses["Ada"].spent) == (40, {"Trick": 1})


def test_a_mark_is_punished_once_a_round(duel):
    fight = duel(PUNISH | {"standing_order": "always"}, **BO_AFAR)
    fight.play(Maneuver(do="mark", targets=("Orc",))).done()

    assert attackers(fight.play(AT_ADA)) == ["Orc"]
    assert attackers(fight.undo().play(AT_BO)) == ["Ada", "Orc"]
    assert attackers(fight.play(Move(how="shift", away_from=("Ada",)))) == []
    assert attackers(fight.undo().undo().play(Move(how="shift", away_from=("Ada",)))) == ["Ada"]


def test_an_interrupt_that_kills_the_attacker_stops_the_attack(duel):
    fight = duel(PUNISH, orc={"hp": 5}, foes={"Rat": {"band": 5}}, **BO_AFAR)
    fight.play(Maneuver(do="mark", targets=("Orc",))).done()

    fight.rolling(attack=[19, 19]).play(AT_BO, answers=["yes"])

    assert (fight.hp("Bo"), fight.turn) == (40, "Bo")


def test_a_reaction_comes_after_the_damage(duel):
    card = HITS | {
        "action": "immediate reaction",
        "trigger": "An enemy damages you.",
        "hit": "3 damage",
    }
    fight = duel(card).done().rolling(attack=[15, 15]).play(AT_ADA, answers=["yes"])

    assert [report.target for report in fight.reports("damage")] == ["Ada", "Orc"]


def test_quarry_dice_come_once_a_round(duel):
    text = (
        "The target is your quarry until the end of the encounter. "
        "Once per round, you deal 1d6 extra damage to your quarry."
    )
    fight = duel({"action": "minor", "range": "ranged 10", "effect": text})
    sword = Use(power="Sword")

    fight.rolling(attack=[15, 15], damage=[1, 6, 1]).play(
        TRICK, sword, Simple(do="action_point"), sword
    )

    assert [report.amount for report in fight.reports("damage")] == [9, 3]


def test_a_leaders_heal_is_a_surge_and_more(duel):
    card = {
        "action": "minor",
        "range": "close burst 5",
        "target": "you or one ally in the burst",
        "effect": "The target can spend a healing surge and regain 1d6 additional hit points.",
    }
    fight = duel(card, heroes={"Bo": {"band": 3, "damage_taken": 30, "surges": 2}})

    fight.rolling(healing=4).play(Use(power="Trick"))

    assert (fight.hp("Bo"), fight.state.statuses["Bo"].surges) == (24, 1)


@pytest.mark.parametrize(("second", "prone"), [(15, True), (2, False)])
def test_a_rider_can_wait_for_both_attacks_to_hit(duel, second, prone):
    text = "The orc uses sword twice. If both attacks hit the same target, the target falls prone."
    fight = duel(orc={"powers": [{"name": "Fury", "effect": text}]}).done()

    fight.rolling(attack=[15, second]).play(Use(power="Fury", targets=("Ada",)))

    assert fight.has("Ada", "prone") == prone


def test_a_retort_used_by_hand_falls_on_the_last_attacker(duel):
    card = {"action": "free", "trigger": "An enemy hits you.", "standing_order": "never"}
    fight = duel(card | {"effect": "The triggering enemy takes 4 fire damage."}).done()

    fight.rolling(attack=2).play(AT_ADA).play(Use(actor="Ada", power="Trick"))

    assert (fight.hp("Ada"), fight.hp("Orc")) == (40, 36)


def test_a_reaction_can_wait_for_an_enemy_to_come_adjacent(duel):
    card = HITS | {
        "action": "immediate reaction",
        "trigger": "An enemy moves adjacent to you.",
        "hit": "3 damage",
    }
    fight = duel(card, orc={"band": 3}, start={"adjacent": []}).done()

    assert attackers(fight.rolling(1).play(Move(band=2), answers=["yes"])) == ["Ada"]


def test_c11_a_heading_steers_the_ally_whom_a_power_moves(duel):
    power = {"range": "ranged 10", "target": "one ally", "effect": "The target can shift 1 square."}
    fight = duel(power, heroes={"Bo": {}}).play(Use(power="Trick", targets=("Bo",), to=("Orc",)))

    assert "Orc" in fight.adjacent("Bo")


FOLLOW_UP = {
    "action": "none",
    "trigger": "You hit an enemy with a melee attack.",
    "attack": "+5 vs AC",
    "hit": "1 damage",
}


@pytest.mark.parametrize(("usage", "is_offered"), [("encounter", True), ("at-will", False)])
def test_c11_a_heros_limited_power_is_offered_even_if_it_takes_no_action(duel, usage, is_offered):
    fight = duel(FOLLOW_UP | {"usage": usage}).rolling(attack=[15, 2])
    fight.attempt(Use(power="Sword", targets=("Orc",)))

    assert [question.power for question in fight.questions] == ["Trick"] * is_offered


def test_c11_a_triggered_attack_whose_target_line_is_unread_is_aimed_by_its_user(duel):
    beside = {"adjacent": [["Ada", "Orc"], ["Ada", "Rat"]]}
    fight = duel(FOLLOW_UP | {"target": "whoever smells worst"}, foes={"Rat": {}}, start=beside)
    fight.rolling(attack=[15, 2]).play(Use(power="Sword", targets=("Orc",)), answers=["yes", "Rat"])

    assert [attack.target for attack in fight.reports("attack")] == ["Orc", "Rat"]


def test_c11_a_reaction_to_a_neighbours_shift_is_offered_after_it_and_follows(duel):
    dog = {
        "action": "immediate reaction",
        "trigger": "An adjacent enemy shifts.",
        "effect": "You shift 1 square.",
    }
    fight = duel(dog).done().play(Move(how="shift"), answers=["yes"])

    assert fight.adjacent("Ada") == {"Orc"}


@pytest.mark.parametrize(("answer", "power"), [("yes", "Trick"), ("no", "Sword")])
def test_c11_an_opportunity_power_is_offered_in_place_of_the_plain_attack(duel, answer, power):
    trip = FOLLOW_UP | {"action": "opportunity", "trigger": "An adjacent enemy moves."}
    fight = duel(trip).done().play(Move(away_from=("Ada",)), answers=[answer])

    assert [attack.power for attack in fight.reports("attack")] == [power]
