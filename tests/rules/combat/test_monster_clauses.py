"""C11: tramples, grabs, shapes and worsening wounds, under both rule sets."""

from functools import partial

import pytest

from rules.model.actions import Mount, Move, Simple, Use

TRICK = Use(power="Trick", targets=("Orc",))
ALONE = Use(power="Trick")
SWORD = Use(power="Sword", targets=("Orc",))
STRIKE = {"attack": "+5 vs AC", "range": "melee 1", "target": "one creature"}
TWO_ORCS = {"foes": {"Grunt": {}}, "start": {"adjacent": [["Ada", "Orc"], ["Ada", "Grunt"]]}}


@pytest.fixture(params=["bands", "distances"])
def stage(request, duel):
    return partial(duel, ruleset=request.param)


def attacks(fight):
    return [(one.actor, one.target) for one in fight.reports("attack")]


def trait(text):
    return {"traits": [{"name": "Knack", "effect": text}]}


def test_a_trample_attacks_each_enemy_named_on_its_way(stage):
    card = STRIKE | {
        "before": "Ada shifts 6 squares. Each time Ada enters an enemy's space for the first time"
        " during the move, she makes the following attack against that enemy.",
        "hit": "4 damage, and the target falls prone.",
    }
    fight = stage(card, **TWO_ORCS).rolling(attack=[15, 15])

    fight.play(Use(power="Trick", targets=("Grunt", "Orc")))
    assert attacks(fight) == [("Ada", "Grunt"), ("Ada", "Orc")]
    assert (fight.hp("Orc"), fight.has("Grunt", "prone")) == (36, True)


def test_a_trample_goes_no_farther_than_its_move(stage):
    card = {
        "effect": "Ada shifts 1 square and uses sword against each enemy whose space she enters."
    }
    fight = stage(card, **TWO_ORCS).play(Use(power="Trick", targets=("Orc", "Grunt")))

    assert attacks(fight) == [("Ada", "Orc")]
    assert "fell_short" in fight.notes()


def test_a_trample_that_names_nobody_asks_whom_it_passes(stage):
    card = {
        "effect": "Ada shifts 6 squares and uses sword against each enemy whose space she enters."
    }

    assert set(stage(card, **TWO_ORCS).question(ALONE).options) == {"Orc", "Grunt"}


def test_a_grabbed_creature_is_towed_along_and_gets_no_opening(stage):
    tows = trait("When Ada moves, she pulls with her any creature grabbed by her.")
    fight = stage(STRIKE | {"hit": "The target is grabbed."}, ada=tows).rolling(attack=15)

    fight.play(TRICK).play(Move(away_from=("Orc",)))
    assert fight.has("Orc", "grabbed")
    assert fight.adjacent("Ada") == {"Orc"}
    assert attacks(fight) == []


def test_a_grab_can_be_harder_to_escape(stage):
    hit = "The target is grabbed. Attempts to escape the grab take a -5 penalty."
    fight = stage(STRIKE | {"hit": hit}).rolling(attack=15).play(TRICK).done()

    fight.rolling(15).play(Simple(do="escape"))
    assert (fight.reports("check")[0].bonus, fight.has("Orc", "grabbed")) == (-5, True)


@pytest.mark.parametrize(("deed", "die"), [("attempts to escape", 1), ("escapes", 20)])
def test_an_escape_can_be_answered(stage, deed, die):
    gnaw = {
        "name": "Gnaw",
        "action": "none",
        "trigger": f"A creature grabbed by Ada {deed}.",
        "effect": "The triggering creature takes 3 damage.",
    }
    grab = STRIKE | {"name": "Trick", "hit": "The target is grabbed."}
    fight = stage(ada={"powers": [grab, gnaw]}).rolling(attack=15).play(TRICK).done()

    fight.rolling(die).play(Simple(do="escape"), answers=["no"] * (die == 20))
    assert fight.hp("Orc") == 37


def test_ongoing_damage_grows_with_each_failed_save_up_to_its_limit(stage):
    hit = (
        "Ongoing 2 acid damage (save ends). Each Failed Saving Throw: The ongoing damage increases"
        " by 3, to a maximum of ongoing 6 damage."
    )
    fight = stage(STRIKE | {"hit": hit}).rolling(attack=15, roll_save=[1, 1]).play(TRICK)

    assert fight.done(5).hp("Orc") == 40 - 2 - 5 - 6


def test_one_who_cannot_save_neither_shakes_an_effect_off_nor_worsens(stage):
    hit = (
        "The target is slowed (save ends). The target cannot save against this effect while"
        " adjacent to Ada. First Failed Saving Throw: The target is stunned instead (save ends)."
    )
    fight = stage(STRIKE | {"hit": hit}).rolling(attack=15).play(TRICK).done(2)

    assert "cannot_save" in fight.notes()
    assert not fight.reports("save")
    assert (fight.has("Orc", "slowed"), fight.has("Orc", "stunned")) == (True, False)


def test_a_save_can_be_rolled_twice_for_the_worse(stage):
    hit = (
        "The target is slowed and must roll saving throws twice, taking the lower of the two"
        " results (save ends both)."
    )
    fight = stage(STRIKE | {"hit": hit}).rolling(attack=15, roll_save=[18, 2]).play(TRICK).done(2)

    assert fight.has("Orc", "slowed")


def test_healing_can_be_halved(stage):
    hit = "20 damage, and the target regains half the normal hit points (save ends)."
    fight = stage(STRIKE | {"hit": hit}, orc={"regeneration": 7}).rolling(attack=15).play(TRICK)

    assert fight.done().hp("Orc") == 23


def test_an_immunity_can_be_stripped(stage):
    hit = "The target takes ongoing 5 fire damage and loses fire resistance or immunity (save ends both)."  # noqa: E501
    fight = stage(STRIKE | {"hit": hit}, orc={"immune": ["fire"]}).rolling(attack=15).play(TRICK)

    assert fight.done().hp("Orc") == 35


def test_an_attack_can_hit_without_a_roll(stage):
    card = STRIKE | {
        "hit": "4 damage.",
        "special": "This attack automatically hits a dazed target.",
    }

    assert stage(card).rolling(attack=1).play(TRICK).hp("Orc") == 40
    assert stage(card).afflict("Orc", "dazed").rolling(attack=1).play(TRICK).hp("Orc") == 36


def test_a_cruel_choice_is_the_victims(stage):
    hit = "The target chooses either to take 9 damage or to fall prone."
    question = stage(STRIKE | {"hit": hit}).rolling(attack=15).question(TRICK)

    assert (question.key, question.actor) == ("which_evil", "Orc")


def test_a_shapechanger_starts_as_a_hybrid_and_loses_its_bite_as_a_human(stage):
    change = {
        "name": "Change Shape",
        "action": "minor",
        "keywords": ["polymorph"],
        "effect": "Ada alters her form to appear as a wolf, a human, or a hybrid.",
    }
    bite = STRIKE | {"name": "Trick", "hit": "4 damage."}
    bite["requirement"] = "Ada must be in wolf or hybrid form."
    fight = stage(ada={"powers": [change, bite]})

    assert fight.rolling(attack=15).play(TRICK).hp("Orc") == 36
    fight.undo().play(Use(power="Change Shape"), answers=["human"])
    assert fight.refusal(TRICK).key == "requirement"


@pytest.mark.parametrize(("underwater", "hp"), [(True, 31), (False, 34)])
def test_a_trait_can_hold_only_under_water(stage, underwater, hp):
    at_home = trait("While in water, Ada gains a +3 bonus to damage rolls against any creature without a swim speed.")  # noqa: E501 # fmt: skip
    fight = stage(ada=at_home, underwater=underwater).rolling(attack=18, damage=4)

    assert fight.play(SWORD).hp("Orc") == hp


def test_a_mount_helps_its_rider_and_no_other_ally(stage):
    horse = {"size": "large"} | trait("The horse's rider gains a +3 bonus to damage rolls.")
    start = {"adjacent": [["Ada", "Orc"], ["Ada", "Horse"], ["Horse", "Orc"]]}
    fight = stage(heroes={"Horse": horse}, start=start)

    assert fight.rolling(attack=15, damage=4).play(SWORD).hp("Orc") == 34
    fight.undo().play(Mount(targets=("Horse",))).done(2)
    assert fight.rolling(attack=18, damage=4).play(SWORD).hp("Orc") == 31


def test_no_more_than_two_of_its_attacks_fall_on_one_creature(stage):
    card = {"effect": "Ada uses sword three times, no more than twice against a single target."}
    fight = stage(card, **TWO_ORCS).rolling(attack=[2, 2, 2]).play(TRICK)

    assert [target for _, target in attacks(fight)] == ["Orc", "Orc", "Grunt"]


@pytest.mark.parametrize(("dice", "is_dazed"), [([15, 2, 15], True), ([15, 2, 2], False)])
def test_two_hits_of_three_are_enough(stage, dice, is_dazed):
    card = {
        "effect": "Ada uses sword three times. If two or more attacks hit the same target,"
        " that target is dazed (save ends)."
    }

    assert stage(card).rolling(attack=dice).play(TRICK).has("Orc", "dazed") == is_dazed


def test_a_shapechanger_starts_in_the_first_form_that_it_needs(stage):
    change = {
        "name": "Change Shape", "action": "minor", "keywords": ["polymorph"],
        "effect": "Ada alters her physical form to appear as a wolf or a human.",
    }  # fmt: skip
    bite = STRIKE | {"name": "Bite", "hit": "4 damage.", "requirement": "must be in wolf form"}
    kick = bite | {"name": "Kick", "requirement": "must be in human form"}
    fight = stage(ada={"powers": [change, bite, kick]}).rolling(attack=[15, 15])

    fight.play(Use(power="Bite", targets=("Orc",))).done(2)
    assert fight.refusal(Use(power="Kick", targets=("Orc",))).key == "requirement"
    fight.play(Use(power="Change Shape", option="human"), Use(power="Kick", targets=("Orc",)))
    assert fight.hp("Orc") == 32


def test_a_weapon_is_loaded_again_for_an_action(stage):
    card = STRIKE | {
        "usage": "recharge",
        "hit": "4 damage.",
        "special": "Recharges when Ada spends a minor action to reload.",
    }
    fight = stage(card).rolling(attack=[15, 15]).play(TRICK).done(2)

    assert fight.play(ALONE).hp("Orc") == 36
    assert fight.play(TRICK).hp("Orc") == 32


def test_leaving_a_square_nearby_is_answered_wherever_the_move_ends(stage):
    lash = {
        "name": "Lash", "action": "immediate reaction", "standing_order": "always",
        "trigger": "An enemy leaves a square within 2 squares of the orc.",
        "effect": "The triggering enemy takes 3 damage.",
    }  # fmt: skip
    fight = stage(orc={"powers": [lash]}).rolling(attack=2).play(Move(away_from=("Orc",)))

    assert fight.hp("Ada") == 37


def test_a_printed_critical_hit_is_rolled(stage):
    card = STRIKE | {"hit": "1d8+2 damage, or 1d8+10 damage if Ada scores a critical hit."}

    assert stage(card).rolling(attack=20, damage=1).play(TRICK).hp("Orc") == 29


def test_whoever_banishes_a_creature_says_where_it_comes_back(stage):
    card = STRIKE | {
        "hit": "The target is removed from play until the start of Ada's next turn. The target then"
        " appears in an unoccupied square of Ada's choice within 3 squares of its last location."
    }
    fight = stage(card).rolling(attack=15).play(TRICK)

    assert fight.has("Orc", "removed from play")
    assert fight.question(Simple(do="end_turn")).key.startswith("slide")


def test_a_web_holds_from_afar_until_it_is_escaped(stage):
    web = STRIKE | {"range": "ranged 20", "hit": "The target is restrained (until escape)."}
    fight = stage(web, start={"adjacent": []}).rolling(attack=15).play(TRICK).done()

    assert fight.has("Orc", "restrained")
    may_shift = stage.keywords["ruleset"] == "bands"
    fight.rolling(20).play(Simple(do="escape"), answers=["no"] * may_shift)
    assert not fight.has("Orc", "restrained")


def test_a_victim_is_dragged_along(stage):
    card = STRIKE | {
        "hit": "The target is grabbed, and Ada shifts 3 squares, pulling the target with her."
    }
    fight = stage(card).rolling(attack=15).play(TRICK, answers=["yes"])

    assert fight.has("Orc", "grabbed")
    assert "Orc" in fight.adjacent("Ada")
