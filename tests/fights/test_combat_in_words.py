"""C1–C12 as a table plays them: plain words in, and the story and the public view out."""

import pytest

CAVE = """
creatures:
  - name: Bren
    side: party
    pronouns: she
    hp: 40
    surges: 9
    skills: {heal: 8, athletics: 8}
    defenses: {ac: 18, fortitude: 16, reflex: 13, will: 12}
    powers:
      - {name: Sword, basic: true, range: melee 1, attack: +8 vs AC, hit: 5 damage}
      - name: Follow Through
        range: melee 1
        attack: +8 vs AC
        hit: >-
          5 damage. Make a secondary attack. Secondary Target: One creature other than the primary
          target. Secondary Attack: +8 vs AC. Hit: 3 damage.
      - name: Stand Fast
        action: immediate interrupt
        range: melee 1
        trigger: An adjacent enemy marked by you shifts or makes an attack that leaves you out.
        effect: You make a melee basic attack against it.
      - name: Rally
        usage: encounter
        action: minor
        range: close burst 5
        target: you or one ally in the burst
        effect: The target can spend a healing surge and regain 1d6 extra hit points.
        special: Twice per encounter.
      - name: Dare
        action: minor
        range: ranged 10
        effect: >-
          You mark the target. The first time each round it makes an attack that leaves you out,
          it takes 6 radiant damage.
  - name: Pip
    side: party
    hp: 40
    defenses: {ac: 18}
    traits:
      - name: Sneak Attack
        effect: >-
          Once per round, when you have combat advantage against an enemy and hit it, the attack
          deals 2d6 extra damage.
    powers:
      - {name: Knife, basic: true, range: melee 1, attack: +8 vs AC, hit: 4 damage}
      - name: Jinx
        usage: encounter
        action: immediate interrupt
        range: personal
        trigger: You are hit by a ranged attack.
        effect: The attacker must reroll the attack and use the second roll.
      - name: Ward
        usage: encounter
        action: immediate interrupt
        range: personal
        trigger: You are hit by an attack.
        effect: You gain a +4 bonus to AC until the end of your next turn.
  - name: Mira
    side: party
    hp: 40
    powers:
      - {name: Bolt, basic: true, range: ranged 20, attack: +8 vs Reflex, hit: 6 fire damage}
      - name: Quarry
        action: minor
        range: ranged 20
        effect: >-
          The target is your quarry until the end of the encounter.
          Once per round, you deal 1d6 extra damage to your quarry.
      - name: Curse
        action: minor
        range: ranged 20
        effect: You curse the target. Once per turn, you deal 1d4 extra damage to a cursed enemy.
      - name: Fog
        usage: daily
        range: area burst 1 within 20
        effect: >-
          The burst creates a zone until the end of your next turn. A creature that starts its
          turn in the zone takes 3 poison damage.
        sustain: "Minor: the zone persists."
      - name: Wisp
        usage: daily
        range: ranged 20
        attack: +8 vs Reflex
        hit: 1 cold damage
        effect: >-
          You conjure a pale wisp in an unoccupied square within range. Any creature that starts
          its turn adjacent to the wisp takes 2 cold damage.
        sustain: "Minor: the wisp persists."
      - {name: Luck, usage: encounter, action: free, effect: Reroll an attack roll.}
  - name: Orc
    side: foes
    hp: 60
    powers: [{name: Club, basic: true, range: melee 1, attack: +8 vs AC, hit: 7 damage}]
  - name: Drake
    side: foes
    rank: solo
    hp: 200
    resist: {fire: 5}
    powers:
      - {name: Bite, basic: true, range: melee 1, attack: +8 vs AC, hit: 3 damage}
      - {name: Frenzy, effect: The drake uses bite twice.}
      - name: Spit
        usage: recharge 5
        range: ranged 20
        attack: +8 vs Reflex
        hit: >-
          The target is slowed (save ends).
          First Failed Saving Throw: The target is immobilized instead of slowed (save ends).
  - {name: Rat, side: foes, role: minion}
start:
  order: [ORDER]
  adjacent: [[Bren, Orc], [Pip, Orc], [Bren, Pip], [Bren, Drake]]
"""
AURA = """
    auras:
      - name: Heat
        size: 1
        effect: An enemy that starts its turn in the aura takes 5 fire damage.
"""
HEROES = ["Bren", "Pip", "Mira"]


@pytest.fixture
def cave(sit_down):
    def open_cave(first="Bren", *, drake="", bren="", options="flanking: false"):
        order = dict.fromkeys([*first.split(", "), *HEROES, "Orc", "Drake", "Rat"])
        text = CAVE.replace("ORDER", ", ".join(order))
        text = text.replace("    rank: solo\n", f"    rank: solo\n{drake}\n")
        text = text.replace("    surges: 9\n", f"    surges: 9\n{bren}\n")
        return sit_down(f"options: {{{options}}}{text}")

    return open_cave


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
    assert "attacking the Orc" in game.say("hit the orc", status="refused")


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
    assert "no better for it" in game.say("Pip gains 5 temp hp", "Pip gains 2 temp hp")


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


@pytest.mark.parametrize(
    ("condition", "line"),
    [
        ("dazed", "hit the orc and shift away from it"),
        ("immobilized", "shift away from the orc"),
        ("restrained", "shift away from the orc"),
        ("prone", "shift away from the orc"),
        ("dominated", "rally Pip"),
    ],
)
def test_c9_a_condition_is_named_when_it_forbids_something(cave, condition, line):
    game = cave()
    game.say(f"Bren is {condition}")
    assert condition in game.say(line, status="refused")


def test_c9_the_stunned_lose_their_turn_and_the_weakened_deal_half(cave):
    game = cave()
    game.say("Pip is stunned", "Bren is weakened", "hit the orc")
    assert game["Orc"].hp == 58
    assert "Pip is stunned, and loses the turn" in game.say("done")


def test_c10_walking_away_provokes(cave):
    game = cave("Orc")
    game.say("the orc walks away from Bren")
    assert {(one.actor, one.opportunity) for one in game.attacks} == {("Bren", True), ("Pip", True)}


def test_c10_a_grab_holds_until_the_escape(cave):
    game = cave("Bren, Orc")
    game.say("grab the orc", "done")
    assert "grabbed" in game.say("the orc shifts away from Bren", status="refused")
    game.dice["roll_check"] = 18
    game.say("the orc tries to wriggle free")
    assert game["Orc"].conditions == []


def test_c10_aid_gives_plus_2_to_the_next_attack(cave):
    game = cave()
    assert "+2 Aid" in game.say("I help Pip hit the orc", "done", "stab the orc")


def test_c10_a_coup_de_grace_is_critical_and_a_fall_knocks_prone(cave):
    game = cave()
    game.say("the orc is helpless", "coup de grace the orc")
    assert game.attacks[0].outcome == "critical"
    game.say("Pip falls 20 feet")
    assert (game["Pip"].hp, game["Pip"].conditions) == (20, ["prone"])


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
    assert "Wisp fades" in game.say("done", "no")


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
