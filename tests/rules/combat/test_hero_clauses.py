"""C11: openings, areas, checks and sight, as heroes' cards use them under both rule sets."""

from functools import partial

import pytest

from rules.model.actions import Move, Simple, Use

TRICK = Use(power="Trick", targets=("Orc",))
ALONE = Use(power="Trick")
SWORD = Use(power="Sword", targets=("Orc",))
AT_ADA = Use(power="Sword", targets=("Ada",))
ON_A_FOE = {"action": "minor", "range": "melee 1", "target": "one enemy"}
STRIKE = {"attack": "+5 vs AC", "range": "melee 1", "target": "one creature"}
LASTS = " until the end of the encounter."
TWO_ORCS = {
    "foes": {"Grunt": {}},
    "start": {"adjacent": [["Ada", "Orc"], ["Ada", "Grunt"], ["Orc", "Grunt"]]},
}


@pytest.fixture(params=["bands", "distances"])
def stage(request, duel):
    return partial(duel, ruleset=request.param)


def attacks(fight):
    return [(one.actor, one.target) for one in fight.reports("attack")]


def terms(fight):
    return {term.why: term.amount for term in fight.reports("attack")[0].terms}


def test_a_shift_can_be_made_to_provoke(stage):
    card = ON_A_FOE | {
        "effect": (
            "If the target shifts before the end of your next turn, you can make an opportunity"
            " attack against it with a +3 bonus to the attack roll."
        )
    }
    fight = stage(card, options={"opportunity_attacks": "auto"}).play(TRICK).done()

    fight.rolling(attack=15, damage=4).play(Move(how="shift", away_from=("Ada",)))
    assert fight.reports("attack")[0].opportunity
    assert (terms(fight), fight.hp("Orc")) == ({"Trick": 3}, 34)


def test_an_object_can_be_whoever_sets_the_deed_off(stage):
    card = {
        "action": "minor",
        "effect": "Until the end of the encounter, you deal 3 damage to any enemy that misses you.",
    }
    fight = stage(card).play(ALONE).done().rolling(attack=2).play(AT_ADA)

    assert fight.hp("Orc") == 37


def test_a_howl_catches_the_target_and_never_the_howler(stage):
    hit = (
        "2 damage. You howl in a blast 5 that includes the target. Each enemy in the blast "
        "takes 4 thunder damage."
    )
    fight = stage(STRIKE | {"hit": hit}, **TWO_ORCS).rolling(attack=15).play(TRICK)

    assert (fight.hp("Orc"), fight.hp("Ada")) == (34, 40)


def test_a_secondary_burst_spares_the_primary_target_even_as_it_dies(stage):
    hit = (
        "50 damage. Make a secondary attack that is an area burst 1 centered on the primary target."
        "\nSecondary Target: Each enemy in the burst other than the primary target"
        "\nSecondary Attack: +5 vs Reflex\nHit: 3 damage."
    )
    for damage in ("50", "5"):
        card = STRIKE | {"hit": hit.replace("50", damage)}
        fight = stage(card, **TWO_ORCS).rolling(attack=[15, 15]).play(TRICK)

        assert attacks(fight) == [("Ada", "Orc"), ("Ada", "Grunt")]


def test_a_zone_can_be_laid_on_the_target(stage):
    hit = (
        "2 damage. The attack creates a zone in a burst 1 centered on the target that lasts "
        "until the end of the encounter. Any enemy that starts its turn in the zone takes 4 "
        "damage."
    )
    fight = stage(STRIKE | {"hit": hit}).rolling(attack=15).play(TRICK).done()

    assert fight.hp("Orc") == 34


def test_a_third_attack_goes_to_a_third_creature(stage):
    effect = (
        "Repeat the attack against a second creature. Then repeat the attack against a third "
        "creature."
    )
    names = ("Orc", "Grunt", "Runt")
    start = {"adjacent": [["Ada", name] for name in names]}
    fight = stage(
        STRIKE | {"hit": "2 damage", "effect": effect}, foes={"Grunt": {}, "Runt": {}}, start=start
    )

    fight.play(TRICK, answers=["Grunt"])
    assert attacks(fight) == [("Ada", name) for name in names]


def test_the_off_hand_has_its_own_dice(stage):
    weapons = [
        {"name": "Longsword", "hand": "main", "dice": "1d8"},
        {"name": "Dagger", "hand": "off", "dice": "1d4"},
    ]
    card = ON_A_FOE | {"effect": "The target takes 1[W] damage (off-hand weapon)."}
    fight = stage(ada={"weapons": weapons, "powers": [card | {"name": "Trick"}]}).play(TRICK)

    assert fight.reports("damage")[0].dice == "1d4"


@pytest.mark.parametrize("effect", ["The target cannot attack you", "You cannot be attacked"])
def test_an_attack_can_be_barred(stage, effect):
    fight = stage(ON_A_FOE | {"effect": effect + LASTS}).play(TRICK).done()

    assert fight.refusal(AT_ADA).key == "cannot_target"


@pytest.mark.parametrize(
    "effect",
    [
        "The target cannot benefit from invisibility",
        "You gain blindsight 5",
        "You can see invisible creatures",
    ],
)
def test_invisibility_can_be_undone(stage, effect):
    fight = stage(ON_A_FOE | {"effect": effect + LASTS}).afflict("Orc", "invisible")
    assert terms(fight.play(SWORD)) == {"total concealment": -5}

    assert terms(fight.undo().play(TRICK).play(SWORD)) == {}


def test_a_foe_can_be_made_to_see_dimly(stage):
    card = ON_A_FOE | {"effect": "The target treats all creatures as having concealment" + LASTS}

    assert terms(stage(card).play(TRICK).done().play(AT_ADA)) == {"concealment": -2}


def test_a_foe_can_be_made_to_deal_half_damage(stage):
    card = ON_A_FOE | {"effect": "The target's attacks deal half damage" + LASTS}
    fight = stage(card).play(TRICK).done().rolling(attack=15, damage=6).play(AT_ADA)

    assert fight.hp("Ada") == 36


def test_damage_can_be_rolled_twice(stage):
    card = {"action": "minor", "effect": "You roll damage twice and use the higher result" + LASTS}
    fight = stage(card).play(ALONE).rolling(attack=15, damage=[2, 7]).play(SWORD)

    assert fight.hp("Orc") == 31


def test_a_recharge_can_be_stopped(stage):
    breath = {"name": "Breath", "usage": "recharge 2", "attack": "+5 vs AC", "hit": "1 damage"}
    card = ON_A_FOE | {"effect": "The target cannot recharge its powers" + LASTS}
    fight = stage(card, orc={"powers": [breath]}).play(TRICK).done()

    fight.play(Use(power="Breath", targets=("Ada",))).rolling(recharge=6).done(2)
    assert fight.refusal(Use(power="Breath", targets=("Ada",))).key == "not_recharged"


def test_some_damage_cannot_be_resisted(stage):
    card = {"action": "minor", "effect": "You take 5 damage, which can't be reduced in any way."}
    fight = stage(ada={"resist": {"all": 3}, "powers": [card | {"name": "Trick"}]})

    assert fight.play(ALONE).hp("Ada") == 35


def test_a_spirit_is_dismissed_at_no_cost(stage):
    call = {
        "name": "Call",
        "action": "minor",
        "range": "close burst 20",
        "effect": "You conjure your spirit companion in an unoccupied square in the burst.",
    }
    spend = {"name": "Trick", "action": "minor", "effect": "Your spirit companion disappears."}
    fight = stage(ada={"powers": [call, spend]}).play(Use(power="Call", targets=("Orc",)))

    assert "vanished" in fight.play(ALONE).notes()
    assert (set(fight.state.present()), fight.hp("Ada")) == ({"Ada", "Orc"}, 40)


@pytest.mark.parametrize(("die", "falls"), [(18, True), (2, False)])
def test_a_card_can_hang_on_a_check(stage, die, falls):
    effect = (
        "You make a Bluff check opposed by the target's passive Insight. If the check succeeds,"
        " the target falls prone."
    )
    fight = stage(ON_A_FOE | {"effect": effect}).rolling(roll_check=die).play(TRICK)

    assert fight.has("Orc", "prone") == falls


def test_a_card_can_give_an_escape(stage):
    fight = stage({"action": "minor", "effect": "You make an escape attempt."})
    fight.afflict("Ada", "grabbed").rolling(roll_check=20)

    fight.play(ALONE)
    assert not fight.has("Ada", "grabbed")


def test_a_reroll_can_keep_the_better(stage):
    card = {
        "action": "free",
        "trigger": "You miss with an attack.",
        "effect": "Reroll the attack roll and use either result.",
    }
    fight = stage(card).rolling(attack=[8, 3]).play(SWORD, answers=["yes"])

    assert fight.reports("attack")[0].die == 8


@pytest.mark.parametrize(("die", "falls"), [(11, True), (13, False)])
def test_an_interrupt_can_wait_for_the_outcome(stage, die, falls):
    card = {
        "action": "immediate interrupt",
        "trigger": "An enemy hits you.",
        "effect": (
            "The attack takes a -2 penalty, and you gain 1 temporary hit point. If the attack "
            "misses, the attacker falls prone."
        ),
    }
    fight = stage(card).done().rolling(attack=die)

    fight.play(AT_ADA, answers=["yes"] * falls)
    assert fight.has("Orc", "prone") == falls


def test_a_bonus_to_the_initiative_just_rolled_changes_the_order(stage):
    card = {
        "action": "none",
        "trigger": "You roll initiative.",
        "effect": "You gain a +10 bonus to your initiative check.",
    }

    assert stage(card, in_written_order=False, initiative=[5, 12]).turn == "Ada"
    assert stage(in_written_order=False, initiative=[5, 12]).turn == "Orc"


def test_only_a_move_that_comes_nearer_sets_off_a_watch_for_one(stage):
    effect = (
        "Whenever the target moves closer to you before the end of the encounter, it takes 4 "
        "damage."
    )
    card = {"action": "minor", "range": "ranged 20", "effect": effect}
    fight = stage(card, options={"opportunity_attacks": "never"}).play(TRICK).done()

    assert fight.play(Move(how="shift", away_from=("Ada",))).hp("Orc") == 40
    assert fight.play(Move(to=("Ada",))).hp("Orc") == 36


def test_a_price_buys_extra_damage_in_the_same_blow(stage):
    card = STRIKE | {"hit": "5 damage. You can lose a healing surge to deal 3 extra damage."}
    fight = stage(card).rolling(attack=15).play(TRICK, answers=["yes"])

    assert [one.amount for one in fight.reports("damage")] == [8]
    assert fight.state.statuses["Ada"].surges == 2


def test_the_end_of_the_next_turn_is_not_the_end_of_this_one(stage):
    card = {"action": "minor", "effect": "At the end of your next turn, you take 4 damage."}
    fight = stage(card).play(ALONE).done()
    assert fight.hp("Ada") == 40

    assert fight.done(2).hp("Ada") == 36


def test_a_foe_can_be_kept_from_coming_nearer(stage):
    card = ON_A_FOE | {"effect": "The target cannot move closer to you" + LASTS}
    fight = stage(card, options={"opportunity_attacks": "never"}).play(TRICK).done()
    fight.play(Move(how="shift", away_from=("Ada",)))

    assert fight.refusal(Move(to=("Ada",))).key == "cannot_approach"


def test_a_foe_that_is_kept_away_still_plays_its_own_turn(stage):
    hit = "You push the target 3 squares, and it cannot move closer to you" + LASTS
    fight = stage(STRIKE | {"hit": hit}).rolling(attack=15).play(TRICK).done()

    fight.play(Simple(do="play_turn"))
    assert (fight.turn, fight.adjacent("Ada")) == ("Ada", set())


@pytest.mark.parametrize(("how", "hp"), [("shift", 36), ("walk", 40)])
def test_a_step_is_told_from_a_whole_move(stage, how, hp):
    effect = "If the target doesn't move at least 2 squares on its next turn, it takes 4 damage."
    fight = stage(ON_A_FOE | {"effect": effect}, options={"opportunity_attacks": "never"})

    assert fight.play(TRICK).done().play(Move(how=how, away_from=("Ada",))).done().hp("Orc") == hp


def test_a_card_can_ask_for_a_kill_in_this_turn(stage):
    card = {
        "action": "minor",
        "requirement": "You must have reduced an enemy to 0 hit points during this turn.",
        "effect": "You gain 3 temporary hit points.",
    }
    fight = stage(card, orc={"hp": 1}, foes={"Grunt": {}})
    assert fight.refusal(ALONE).key == "requirement"

    assert fight.rolling(attack=15).play(SWORD).play(ALONE).state.statuses["Ada"].temp_hp == 3


def test_a_card_can_ask_what_was_used_in_this_turn(stage):
    word = {"name": "Healing Word", "action": "minor", "effect": "You gain 1 temporary hit point."}
    hit = "2 damage. If you used healing word this turn, this attack deals 3 extra damage."
    fight = stage(ada={"powers": [word, STRIKE | {"name": "Trick", "hit": hit}]})
    assert fight.rolling(attack=[15, 15]).play(TRICK).hp("Orc") == 38

    assert fight.undo().play(Use(power="Healing Word")).play(TRICK).hp("Orc") == 35


@pytest.mark.parametrize(("die", "temporary"), [(15, 3), (2, 0)])
def test_a_card_can_hang_on_its_own_saving_throw(stage, die, temporary):
    effect = "You make a saving throw. If you save, you gain 3 temporary hit points."
    fight = stage({"action": "minor", "effect": effect}).afflict("Ada", "slowed", until="save ends")

    assert fight.rolling(roll_save=die).play(ALONE).state.statuses["Ada"].temp_hp == temporary


def test_an_action_point_can_be_lost_unspent(stage):
    effect = "You gain an action point that you must spend before the end of your next turn."
    fight = stage({"action": "minor", "effect": effect})
    points = fight.state.statuses["Ada"].action_points

    assert fight.play(ALONE).done().state.statuses["Ada"].action_points == points + 1
    assert fight.done(2).state.statuses["Ada"].action_points == points


def test_a_bonus_can_last_for_another_creatures_turn(stage):
    effect = "You gain concealment until the end of the target's next turn."
    fight = stage(ON_A_FOE | {"effect": effect}).play(TRICK).done()

    assert fight.has("Ada", "concealed")
    assert not fight.done().has("Ada", "concealed")


def test_a_penalty_can_be_eased(stage):
    effect = (
        "Until the end of the encounter, you take no worse than a -2 penalty to attack rolls"
        " against targets that have superior cover."
    )
    fight = stage({"action": "minor", "effect": effect}).afflict("Orc", "in superior cover")

    assert sum(terms(fight.play(ALONE).rolling(attack=2).play(SWORD)).values()) == -2


def test_a_zones_maker_can_be_spared_it(stage):
    effect = (
        "The burst creates a zone of soot that lasts until the end of your next turn. The zone"
        " blocks line of sight. Creatures in the zone are blinded. You are immune to these effects."
    )
    fight = stage({"action": "minor", "range": "close burst 1", "effect": effect}).play(ALONE)

    assert (fight.has("Orc", "blinded"), fight.has("Ada", "blinded")) == (True, False)
    assert min(terms(fight.rolling(attack=2).play(SWORD)).values(), default=0) >= 0
    assert min(terms(fight.done().rolling(attack=2).play(AT_ADA)).values()) == -5


def test_a_push_can_be_away_from_the_target(stage):
    effect = "You push each enemy adjacent to the target 2 squares away from the target."
    fight = stage(ON_A_FOE | {"effect": effect}, **TWO_ORCS).play(TRICK)

    assert not fight.state.are_adjacent("Grunt", "Orc")
    assert fight.state.are_adjacent("Ada", "Orc")


def test_a_move_can_spare_its_maker_one_kind_of_foe(stage):
    effect = (
        "You move your speed. During this movement, you don't provoke opportunity attacks from"
        " slowed enemies."
    )
    fight = stage(
        {"action": "move", "effect": effect}, options={"opportunity_attacks": "auto"}, **TWO_ORCS
    ).afflict("Orc", "slowed")

    assert attacks(fight.rolling(attack=2).play(ALONE)) == [("Grunt", "Ada")]


def test_temporary_hit_points_can_add_to_a_powers_own(stage):
    effect = (
        "When you hit an enemy with a melee or a close attack, you gain temporary hit points equal"
        " to 3, plus any temporary hit points granted by the power."
    )
    card = STRIKE | {"name": "Trick", "hit": "2 damage, and you gain 4 temporary hit points."}
    fight = stage(ada={"powers": [card], "traits": [{"name": "Grit", "effect": effect}]})

    assert fight.rolling(attack=15).play(TRICK).state.statuses["Ada"].temp_hp == 7


@pytest.mark.parametrize(("die", "temporary"), [(15, 0), (2, 3)])
def test_a_trait_can_answer_a_power_that_misses_everyone(stage, die, temporary):
    effect = "If you use a melee attack and miss every target, you gain 3 temporary hit points."
    card = STRIKE | {"name": "Trick", "hit": "2 damage"}
    fight = stage(ada={"powers": [card], "traits": [{"name": "Grit", "effect": effect}]})

    assert fight.rolling(attack=die).play(TRICK).state.statuses["Ada"].temp_hp == temporary


@pytest.mark.parametrize(("worn", "hp"), [("chainmail", 35), ("plate armor", 38)])
def test_a_bonus_can_need_a_kind_of_armor(stage, worn, hp):
    effect = (
        "When wearing chainmail, you gain a +3 bonus to damage rolls when you are not bloodied."
    )
    card = STRIKE | {"name": "Trick", "hit": "1d4 damage"}
    ada = {"powers": [card], "worn": [worn], "traits": [{"name": "Grit", "effect": effect}]}

    assert stage(ada=ada).rolling(attack=15, damage=2).play(TRICK).hp("Orc") == hp


@pytest.mark.parametrize(("rested", "hp"), [(True, 35), (False, 38)])
def test_a_card_can_ask_about_a_second_wind_in_this_turn(stage, rested, hp):
    hit = "2 damage. If you used your second wind this turn, this attack deals 3 extra damage."
    fight = stage(STRIKE | {"action": "minor", "hit": hit})
    if rested:
        fight.play(Simple(do="second_wind"))

    assert fight.rolling(attack=15).play(TRICK).hp("Orc") == hp


@pytest.mark.parametrize(("die", "is_hit"), [(11, False), (12, True)])
def test_a_zone_conceals_whomever_an_enemy_in_it_attacks(duel, die, is_hit):
    effect = (
        "The burst creates a zone that lasts until the end of your next turn. When an enemy "
        "within the zone attacks a creature, that creature has concealment against that enemy."
    )
    fight = duel({"range": "close burst 1", "effect": effect}).play(Use(power="Trick")).done()

    fight.rolling(attack=die).play(Use(power="Sword", targets=("Ada",)))

    assert (fight.hp("Ada") < 40) == is_hit
