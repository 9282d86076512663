"""C1, C2, C7 and C8: the order of play, actions, upkeep and durations."""

QUICK = "    traits: [{name: Quick, effect: It takes a second turn at its initiative + 10.}]"
AURA = """
    auras:
      - name: Heat
        size: 1
        effect: An enemy that starts its turn in the aura takes 5 fire damage.
"""


def test_c1_a_delayer_comes_back_in_by_name_and_keeps_the_new_place(cave):
    game = cave()
    assert "Bren delays" in game.say("I delay")
    game.say("done", "Bren attacks the orc", "done")
    assert (game.turn, game["Orc"].hp) == ("Mira", 55)
    assert game.view.order[:3] == ("Pip", "Bren", "Mira")


def test_c1_a_delayer_who_never_comes_back_is_told_of_the_lost_turn(cave):
    game = cave()
    game.say("I delay")
    assert "Bren never came back in" in game.pass_to("Bren")


def test_c1_a_readied_action_is_offered_and_moves_its_owner_in_the_order(cave):
    game = cave("Bren, Mira, Orc")
    game.say("I ready my sword for when the orc attacks", "done", "done")
    assert "readied" in game.say("the orc attacks Bren", status="ask")
    game.resume()
    game.say("yes")
    assert game["Orc"].hp == 55
    assert game.view.order[:3] == ("Mira", "Bren", "Orc")


def test_c1_a_surprise_round_gives_one_action_and_no_action_point(cave):
    game = cave()
    assert "Surprise round" in game.say("the orc, the drake and the rat are surprised")
    game.say("hit the orc")
    assert game.attacks[0].combat_advantage
    game.say("I shift away from the orc", status="refused")
    assert "surprise round" in game.say("action point", status="refused")
    game.say("done", "done", "done")
    assert (game.turn, game.view.round, game["Orc"].conditions) == ("Bren", 1, [])


def test_c1_a_first_turn_that_is_taken_back_repeats_no_upkeep(cave):
    game = cave(drake=AURA)
    game.say("the orc is surprised")
    assert (game.turn, game["Bren"].hp) == ("Bren", 35)


def test_c2_a_hero_has_one_standard_action_and_one_action_point(cave):
    game = cave()
    game.say("hit the orc")
    assert "no standard action" in game.say("hit the orc", status="refused")
    game.say("action point, and hit the orc again")
    assert game["Orc"].hp == 50
    game.say("action point", status="refused")


def test_c2_a_solo_has_two_action_points_and_spends_one_a_round(cave):
    game = cave("Drake")
    game.say("action point")
    game.say("action point", status="refused")
    game.pass_to("Drake")
    game.say("action point")
    assert game["Drake"].action_points == 0


def test_c7_a_turn_starts_with_ongoing_damage_and_regeneration_and_ends_with_a_save(cave):
    game = cave("Bren, Orc")
    game.say("the orc takes ongoing 5 acid", "the orc gains regeneration 2")
    assert "regeneration regains 2" in game.say("done")
    assert game["Orc"].hp == 57
    assert "save 12 saved" in game.say("done")


def test_c7_an_aura_burns_those_who_start_their_turn_in_it(cave):
    game = cave("Drake", drake=AURA)
    assert "Heat 5 fire" in game.say("done")
    assert game["Bren"].hp == 35


def test_c7_a_power_recharges_on_its_number(cave):
    game = cave("Drake", options="opportunity_attacks: never")
    game.dice["recharge"] = 4
    game.say("spit at Mira")
    game.pass_to("Drake")
    assert "not recharged" in game.say("spit at Mira", status="refused")
    game.dice["recharge"] = 5
    assert "recharges Spit" in game.pass_to("Drake")


def test_c7_a_failed_save_worsens_and_a_solo_saves_at_plus_5(cave):
    game = cave("Drake, Mira", options="opportunity_attacks: never")
    game.dice["roll_save"] = 5
    game.say("the drake is weakened, save ends", "spit at Mira", "done")
    assert (game["Drake"].conditions, game["Mira"].conditions) == ([], ["slowed"])
    game.say("done")
    assert game["Mira"].conditions == ["immobilized"]


def test_c8_a_zone_lasts_while_it_is_sustained(cave):
    game = cave("Mira, Drake", options="opportunity_attacks: never")
    game.say("fog on the drake")
    assert "Fog 3 poison" in game.say("done")
    game.pass_to("Mira")
    assert "sustain" in game.say("done", status="ask")
    game.say("yes")
    game.pass_to("Mira")
    assert [zone.power for zone in game.view.zones] == ["Fog"]
    assert "Fog fades" in game.say("done", "no")


def test_c8_delaying_ends_what_helps_and_keeps_what_harms(cave):
    game = cave("Pip")
    game.say("Bren has +2 to AC until the end of her next turn")
    game.say("Bren is slowed until the end of her next turn", "done", "I delay")
    assert (len(game["Bren"].effects), game["Bren"].conditions) == (1, ["slowed"])
    game.say("Bren acts now", "done")
    assert game["Bren"].conditions == []


def test_c2_a_solo_with_two_turns_still_spends_one_action_point_a_round(cave):
    game = cave("Drake", drake=QUICK)
    game.say("action point")
    game.pass_to("Drake")
    assert game.view.round == 1
    assert "a round" in game.say("action point", status="refused")


def test_c1_a_second_place_is_half_a_round_from_the_first_when_the_file_lists_only_some(sit_down):
    game = sit_down(f"""
creatures:
  - {{name: Ada, side: party}}
  - {{name: Rat, count: 3, side: foes}}
  - name: Drake
    side: foes
{QUICK}
start: {{order: [Ada, Drake]}}
""")
    assert game.view.order == ("Ada", "Drake", "Rat 1", "Rat 2", "Rat 3", "Drake")
