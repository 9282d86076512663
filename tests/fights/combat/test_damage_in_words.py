"""C3–C6: attacks, damage, dying and healing."""

import pytest


@pytest.mark.parametrize(("die", "outcome"), [(4, "miss"), (5, "hit"), (20, "critical")])
def test_c3_a_tie_hits_and_a_20_is_critical(cave, die, outcome):
    game = cave("Pip")
    game.dice["attack"] = die
    game.say("the orc's AC is 13", "stab the orc")
    assert game.attacks[0].outcome == outcome


def test_c3_any_hit_kills_a_minion(cave):
    game = cave("Mira")
    assert "dies" in game.say("bolt the rat")
    assert game["Rat"].fate == "dead"


def test_c3_nobody_attacks_itself_by_a_slip_of_the_tongue(cave):
    game = cave("Orc")
    assert "attacking the Orc" in game.say("the orc attacks the orc", status="refused")


def test_c4_every_modifier_is_named_beside_the_roll(cave):
    game = cave("Pip")
    told = game.say("the orc is prone", "Pip is marked by the drake", "stab the orc")
    assert "+2 combat advantage" in told
    assert "−2 marked" in told


def test_c5_resistance_comes_off_and_half_is_bloodied(cave):
    game = cave("Mira")
    assert "−5 resisted" in game.say("bolt the drake")
    assert "bloodied" in game.say("the drake takes 99")


def test_c5_a_killing_blow_from_the_dm_is_told_as_that_alone(cave):
    told = cave().say("the orc takes 70")
    assert "dies" in told
    assert "wounded" not in told
    assert "hurt" not in told


def test_c5_a_smaller_grant_of_temporary_hit_points_is_said_to_add_nothing(cave):
    game = cave()
    assert "no better off" in game.say("Pip gains 5 temp hp", "Pip gains 2 temp hp")


def test_c6_second_wind_heals_a_quarter_and_guards_once_an_encounter(cave):
    game = cave()
    assert "+2 to all defenses" in game.say("Bren takes 20", "second wind")
    assert (game["Bren"].hp, game["Bren"].surges) == (30, 8)
    game.say("action point, second wind", status="refused")


def test_c6_three_failed_death_saves_kill(cave):
    game = cave()
    game.dice["roll_death_save"] = 9
    game.say("Mira takes 41")
    for failures in (1, 2):
        assert f"{failures} of 3 failures" in game.pass_to("Bren")
    game.pass_to("Bren")
    assert game["Mira"].fate == "dead"


def test_c6_a_20_on_a_death_save_spends_a_surge(cave):
    game = cave()
    game.dice["roll_death_save"] = 20
    game.say("Mira takes 45")
    game.pass_to("Orc")
    assert game["Mira"].hp == 10


def test_c6_first_aid_spends_the_patients_second_wind(cave):
    game = cave()
    assert "Heal 12+8 = 20 vs DC 10" in game.say("Pip takes 45", "first aid on Pip")
    assert game["Pip"].hp == 10


def test_c6_surges_meant_for_a_rest_are_kept_when_the_rest_is_refused(cave):
    game = cave()
    game.say("Pip takes 25")
    game.say("short rest, Pip spends two surges", status="refused")
    assert game["Pip"].hp == 15
    game.say("end the fight", "short rest, Pip spends two surges")
    assert game["Pip"].hp == 35


def test_c6_a_lost_fight_goes_on_if_the_dm_gets_a_hero_back_up(cave):
    game = cave("Orc")
    game.say("Bren takes 40", "Pip takes 40", "Mira takes 40")
    assert game.view.over
    game.say("Bren regains 5 hit points")
    assert not game.view.over
