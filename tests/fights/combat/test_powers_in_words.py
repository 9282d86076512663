"""C11 and C12: powers, triggers and class features."""

import pytest


def test_c11_an_interrupt_is_offered_only_when_it_could_turn_the_hit(cave):
    game = cave("Orc")
    game.dice["attack"] = 14
    game.say("attack Pip")
    game.say("undo")
    game.dice["attack"] = 13
    assert "Does Pip use Ward?" in game.say("attack Pip", status="ask")
    game.say("yes")
    assert (game.attacks[0].outcome, game["Pip"].hp) == ("miss", 40)


@pytest.mark.parametrize(("order", "hp"), [("always", 40), ("never", 33)])
def test_c11_a_standing_order_answers_for_its_power(cave, order, hp):
    game = cave("Orc")
    game.say(f"Pip {order} uses Ward", "the orc attacks Pip")
    assert game["Pip"].hp == hp


def test_c11_a_reroll_is_offered_on_a_miss_and_is_not_wasted_before_one(cave):
    game = cave("Mira", options="opportunity_attacks: never")
    assert "none is under way" in game.say("I use Luck", status="refused")
    game.dice["attack"] = 2
    assert "Does Mira use Luck?" in game.say("bolt the orc", status="ask")


def test_c11_an_enemy_can_be_made_to_roll_again(cave):
    game = cave("Drake", options="opportunity_attacks: never")
    assert "Does Pip use Jinx?" in game.say("spit at Pip", status="ask")
    assert "For the DM" not in game.say("yes")


def test_c11_a_secondary_attack_goes_to_another_enemy_in_reach(cave):
    game = cave()
    game.say("follow through on the orc")
    assert (game["Orc"].hp, game["Drake"].hp) == (55, 197)


def test_c11_a_conjuration_with_no_stated_end_lasts_while_it_is_sustained(cave):
    game = cave("Mira, Drake", options="opportunity_attacks: never")
    assert "Wisp 2 cold" in game.say("wisp on the drake", "done")
    game.pass_to("Mira")
    assert "Wisp vanishes" in game.say("done", "no")


def test_c11_a_solo_attacks_twice_and_has_a_second_place_in_the_order(cave):
    quick = "    traits: [{name: Quick, effect: It takes a second turn at its initiative + 10.}]"
    game = cave("Drake", drake=quick)
    game.say("frenzy on Bren")
    assert game["Bren"].hp == 34
    game.pass_to("Drake")
    assert game.view.round == 1


def test_c12_a_defender_is_offered_the_blow_that_enforces_a_mark(cave):
    game = cave("Bren, Orc")
    game.say("the orc is marked by Bren", "done")
    assert "Stand Fast" in game.say("the orc shifts away from Bren", status="ask")
    game.say("yes")
    assert game["Orc"].hp == 55


def test_c12_a_mark_that_hurts_does_so_by_itself(cave):
    game = cave("Bren, Orc")
    game.say("Bren never uses Stand Fast", "Pip never uses Ward", "dare the orc", "done")
    assert "Dare 6 radiant" in game.say("attack Pip")


def test_c12_a_punishment_left_to_the_dm_is_shown_when_the_mark_is_defied(cave):
    trait = """
    traits:
      - name: Grudge
        effect: >-
          Every time you attack an enemy, whether the attack hits or misses, you can choose to
          mark that target. The mark lasts until the end of your next turn. Whenever an enemy
          marked by you shifts or makes an attack that leaves you out, it forgets its name.
    """
    game = cave("Bren, Orc", bren=trait)
    assert "Grudge" not in game.say("Bren never uses Stand Fast", "hit the orc")
    assert game["Orc"].conditions == ["marked"]
    assert "Grudge" not in game.say("done", "attack Bren")
    assert "forgets its name" in game.say("the orc shifts away from Bren")


def test_c12_sneak_attack_needs_combat_advantage_and_comes_once_a_round(cave):
    game = cave("Pip")
    assert "+12 Sneak Attack" in game.say("the orc is dazed", "stab the orc")
    assert "Sneak Attack" not in game.say("action point, stab the orc")


@pytest.mark.parametrize(("power", "extra"), [("Quarry", 6), ("Curse", 4)])
def test_c12_quarry_and_curse_add_their_dice_against_their_target_alone(cave, power, extra):
    game = cave("Mira", options="opportunity_attacks: never")
    game.say(f"{power} the orc", "bolt the drake", "action point, bolt the orc")
    assert (game["Drake"].hp, game["Orc"].hp) == (199, 54 - extra)


def test_c12_a_leaders_heal_counts_from_0_and_has_two_uses(cave):
    game = cave()
    game.say("Pip takes 45", "rally Pip")
    assert game["Pip"].hp == 16
    game.say("rally Pip")
    assert "has spent Rally" in game.say("rally Pip", status="refused")


def test_a_monster_plays_itself_until_the_dm_takes_it_over(cave):
    game = cave("Bren, Orc, Pip")
    game.say("Pip never uses Ward", "the orc plays itself", "done")
    assert (game.turn, [one.actor for one in game.attacks]) == ("Pip", ["Orc"])
    game.say("I'll take over the orc")
    game.pass_to("Orc")
    assert game.attacks == []
