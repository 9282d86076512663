"""Traits that change how a monster takes damage, and how it dies."""

import pytest

from rules.model.actions import HitPoints, Simple, Use

SWORD = Use(power="Sword", targets=("Orc",))
TORCH = {"attack": "+50 vs AC", "hit": "3 fire damage"}
TRICK = Use(power="Trick", targets=("Orc",))
KNITTING = {
    "name": "Regeneration",
    "effect": "The orc regains 4 hit points whenever it starts its turn "
    "and has at least 1 hit point. "
    "When the orc takes fire damage, its regeneration does not function on its next turn.",
}
STUBBORN = {
    "name": "Stubborn Flesh",
    "effect": "Whenever an attack that doesn't deal fire damage reduces "
    "the orc to 0 hit points, the "
    "orc does not die and instead falls unconscious until the start of "
    "its next turn, when it returns "
    "to life with 9 hit points. If an attack hits the orc and deals "
    "any fire damage while the orc is "
    "unconscious, it does not return to life in this way.",
}


def test_fire_stops_regeneration_for_one_turn_and_nothing_is_left_to_the_dm(duel):
    fight = duel(TORCH, orc={"traits": [KNITTING], "damage_taken": 20})

    assert fight.rolling(attack=15).play(TRICK).done().hp("Orc") == 17
    assert not fight.reports("manual")
    assert fight.done(2).hp("Orc") == 21


@pytest.fixture
def felled(duel):
    fight = duel(TORCH, orc={"traits": [STUBBORN], "damage_taken": 39})
    return fight.rolling(attack=15).play(SWORD)


def test_a_monster_that_rises_again_keeps_the_fight_going(felled):
    assert (felled.hp("Orc"), felled.state.clock.over) == (0, False)
    assert (felled.done().hp("Orc"), felled.turn) == (9, "Orc")


def test_fire_keeps_it_down(felled):
    felled.rolling(attack=15).play(Simple(do="action_point"), TRICK)

    assert felled.state.statuses["Orc"].fate == "dead"


def test_resistance_to_whatever_has_just_hurt_it(duel):
    adapt = {
        "name": "Adapt", "usage": "encounter", "action": "free", "standing_order": "always",
        "trigger": "The orc takes cold or fire damage.",
        "effect": "The orc gains resist 5 to the triggering damage type "
        "until the end of the encounter.",
    }  # fmt: skip
    fight = duel(orc={"powers": [adapt]})

    for kind in ("fire", "fire", "cold"):
        fight.play(HitPoints(do="damage", targets=("Orc",), amount=6, types=(kind,)))
    assert fight.hp("Orc") == 40 - 6 - 1 - 6


def test_half_damage_but_for_one_type(duel):
    misty = "The orc takes half damage from any damage source, except those that deal force damage."
    fight = duel(orc={"traits": [{"name": "Misty", "effect": misty}]})

    assert fight.play(HitPoints(do="damage", targets=("Orc",), amount=8)).hp("Orc") == 36
    assert (
        fight.play(HitPoints(do="damage", targets=("Orc",), amount=8, types=("force",))).hp("Orc")
        == 28
    )


def test_a_heavy_monster_is_pushed_less_far(duel):
    heavy = (
        "When an effect pushes, pulls, or slides the orc, the orc moves 2 "
        "squares fewer than the effect specifies."
    )
    shove = {"attack": "+50 vs AC", "hit": "You push the target 2 squares."}
    fight = duel(shove, orc={"traits": [{"name": "Heavy", "effect": heavy}]}).rolling(attack=15)

    assert "stands_firm" in fight.play(TRICK).notes()


def test_a_trait_that_acts_on_its_own_count_takes_no_turn(duel):
    lunge = (
        "On an initiative of 10 + its initiative check, the orc can use a free action to use sword."
    )
    fight = duel(orc={"traits": [{"name": "Lunge", "effect": lunge}]})

    swings = sum(len(fight.done().reports("attack")) for _ in range(4))
    assert (swings, fight.state.clock.round) == (2, 3)


def test_two_heads_shrug_off_a_daze_and_a_charm_but_not_a_wound(duel):
    heads = (
        "At the end of its turn, the orc automatically saves against the dazed and stunned"
        " conditions and against charm effects that a save can end."
    )
    charm = TORCH | {"keywords": ["charm"], "hit": "The target is slowed (save ends)."}
    club = {"name": "Club", "attack": "+50 vs AC", "action": "minor"}
    club["hit"] = "The target is dazed (save ends) and weakened until the end of the encounter."
    fight = duel(
        ada={"powers": [{"name": "Trick", **charm}, club]},
        orc={"traits": [{"name": "Heads", "effect": heads}]},
    )

    fight.rolling(attack=[15, 15], save=[1, 1, 1]).play(TRICK, Use(power="Club", targets=("Orc",)))
    fight.done(2)
    assert [fight.has("Orc", one) for one in ("slowed", "dazed", "weakened")] == [
        False,
        False,
        True,
    ]


@pytest.mark.parametrize(("condition", "left"), [("prone", 31), ("slowed", 37)])
def test_damage_that_depends_on_its_victim(duel, condition, left):
    bully = {"name": "Bully", "effect": "Ada deals 6 extra damage against prone targets."}
    fight = duel(ada={"powers": [{"name": "Trick", **TORCH}], "traits": [bully]})

    fight.afflict("Orc", condition)
    assert fight.rolling(attack=15).play(TRICK).hp("Orc") == left


@pytest.mark.parametrize(
    "trait", ["Resist: 4 against effects that target AC", "Resist 4 against attacks that target AC"]
)
@pytest.mark.parametrize(("defense", "taken"), [("AC", 6), ("Will", 10)])
def test_a_resistance_to_attacks_on_one_defense(duel, trait, defense, taken):
    power = {"attack": f"+30 vs {defense}", "hit": "10 damage, and ongoing 3 damage (save ends)"}
    fight = duel(power, orc={"traits": [{"name": "Hide", "effect": trait}]}).rolling(attack=10)

    assert fight.play(Use(power="Trick", targets=("Orc",))).hp("Orc") == 40 - taken
    assert fight.done().hp("Orc") == 40 - taken - 3
