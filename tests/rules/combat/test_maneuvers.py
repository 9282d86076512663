"""What anyone can do, what keywords add, and what ends when its owner passes out (C8, C10, C11)."""

import pytest

from rules.model.actions import (
    Charge,
    Check,
    HitPoints,
    Maneuver,
    Move,
    Ready,
    Relieve,
    Simple,
    Tend,
    Use,
)

ADA, ORC = ("Ada",), ("Orc",)
SWORD = Use(power="Sword", targets=ORC)
TRICK = Use(power="Trick", targets=ORC)
HIDE = Check(skill="stealth")
ALL_ON_THE_ORC = [["Ada", "Orc"], ["Bo", "Orc"], ["Cy", "Orc"]]
STANCE = {
    "action": "minor",
    "keywords": ["stance"],
    "effect": "Until the stance ends, you gain a +2 power bonus to AC.",
}


def aura(name, penalty):
    text = f"Enemies in the aura take a {penalty} penalty to attack rolls."
    return {"name": name, "effect": text}


def terms(fight):
    return [(term.why, term.amount) for term in fight.reports("attack")[-1].terms]


def drop_and_heal(fight):
    fight.play(
        HitPoints(do="damage", targets=ADA, amount=40), HitPoints(do="heal", targets=ADA, amount=9)
    )


def sleep_and_wake(fight):
    fight.afflict("Ada", "unconscious").play(Relieve(targets=ADA, condition="unconscious"))


@pytest.mark.parametrize("pass_out", [drop_and_heal, sleep_and_wake])
def test_auras_marks_and_stances_end_when_their_owner_passes_out(duel, pass_out):
    fight = duel(STANCE, ada={"auras": [aura("Glare", -2)]}, heroes={"Bo": {}})
    fight.play(Use(power="Trick")).afflict("Orc", "marked", by="Ada")
    assert len(fight.state.all_lastings()) == 3

    pass_out(fight)

    assert fight.state.lastings_on("Orc") == ()
    assert [effect.power for effect in fight.state.lastings_on("Ada")] == [None]  # still prone
    assert fight.play(Tend(do="activate")).state.lastings_on("Orc")[0].power == "Glare"


def test_an_aura_is_turned_off_with_a_minor_action(duel):
    fight = duel(ada={"auras": [aura("Glare", -2)]}).play(Tend(do="dismiss", power="Glare"))

    assert (fight.state.lastings_on("Orc"), fight.state.turn.actions) == ((), ("standard", "move"))


def test_of_overlapping_auras_only_the_worst_penalty_counts(duel):
    fight = duel(orc={"auras": [aura("Stench", -2), aura("Gloom", -1)]})

    assert terms(fight.play(SWORD)) == [("Stench", -2)]


def test_a_monster_that_an_aura_kills_rolls_no_recharge(duel):
    heat = {"name": "Heat", "effect": "Any enemy that starts its turn in the aura takes 50 damage."}
    breath = {"name": "Breath", "usage": "recharge 5", "attack": "+5 vs AC", "hit": "1 damage"}
    fight = duel(ada={"auras": [heat]}, orc={"hp": 90, "powers": [breath]}, foes={"Rat": {}})
    fight.done().play(Use(power="Breath", targets=ADA)).done(2)

    assert fight.done().state.statuses["Orc"].fate == "dead"
    assert not [note for note in fight.notes() if note.startswith("recharge")]


def test_one_check_escapes_two_grabbers_at_2_more_and_gives_a_shift(duel):
    both = {"adjacent": [["Ada", "Orc"], ["Ada", "Rat"]]}
    fight = duel(foes={"Rat": {"defenses": {"fortitude": 9, "reflex": 9}}}, start=both)
    fight.afflict("Ada", "grabbed", by="Rat").afflict("Ada", "grabbed", by="Orc")

    assert fight.rolling(roll_check=14).play(Simple(do="escape")).has("Ada", "grabbed")
    fight.undo().rolling(roll_check=15).play(Simple(do="escape"), answers=["yes", "Orc"])
    assert (fight.has("Ada", "grabbed"), fight.adjacent("Ada")) == (False, {"Rat"})


def test_a_plain_grab_ends_when_the_grabber_is_dazed(duel):
    fight = duel().rolling(attack=15).play(Maneuver(do="grab", targets=ORC))

    assert not fight.afflict("Ada", "dazed").has("Orc", "grabbed")


@pytest.mark.parametrize(("die", "band"), [(10, 2), (11, 3)])
def test_dragging_a_grabbed_foe_takes_a_strength_check(duel, die, band):
    fight = duel(ada={"ability_modifiers": {"strength": 3}}).afflict("Orc", "grabbed", by="Ada")

    fight.rolling(roll_check=die, band=3).play(Move(band=3, dragging="Orc"))

    assert (fight.band("Ada"), fight.band("Orc"), fight.has("Orc", "grabbed")) == (band, band, True)
    assert (fight.reports("attack"), fight.state.turn.actions) == ([], ("move", "minor"))


def test_each_ally_s_aid_adds_2_to_one_attack(duel):
    start = {"order": ["Bo", "Cy", "Ada"], "adjacent": ALL_ON_THE_ORC}
    fight = duel(heroes={"Bo": {}, "Cy": {}}, start=start, options={"flanking": False})
    for _ in range(2):
        fight.play(Maneuver(do="aid", targets=ADA)).done()

    assert terms(fight.play(SWORD)) == [("Aid", 2), ("Aid", 2)]
    assert terms(fight.play(Simple(do="action_point"), SWORD)) == []


def test_aid_defense_adds_2_against_one_attack(duel):
    start = {"order": ["Bo", "Orc"], "adjacent": ALL_ON_THE_ORC[:2]}
    fight = duel(heroes={"Bo": {}}, orc={"rank": "elite"}, start=start)
    fight.play(Maneuver(do="aid_defense", targets=ADA)).done()

    fight.play(Use(targets=ADA), Simple(do="action_point"), Use(targets=ADA))

    assert [one.defense_value for one in fight.reports("attack")] == [17, 15]


def test_aid_needs_the_enemy_next_to_the_helper(duel):
    fight = duel(heroes={"Bo": {"band": 5}}, start={"order": ["Bo"]})

    assert fight.refusal(Maneuver(do="aid", targets=ADA)).key == "not_adjacent"


@pytest.mark.parametrize(("die", "bonus"), [(10, 2), (9, -1)])
def test_aid_another_changes_one_check_with_that_skill(duel, die, bonus):
    fight = duel(heroes={"Bo": {}}, start={"order": ["Bo", "Ada"], "adjacent": [["Ada", "Bo"]]})
    fight.rolling(roll_check=die).play(Check(skill="arcana", targets=ADA, aiding=True)).done()

    fight.play(Check(skill="nature"), Check(skill="arcana"), Check(skill="arcana"))

    assert [one.bonus for one in fight.reports("check")] == [0, bonus, 0]


def test_a_charge_can_end_in_a_bull_rush(duel):
    fight = duel(start={"adjacent": []}).rolling(attack=10)

    (attack,) = fight.play(Charge(targets=ORC, power="Bull Rush")).reports("attack")

    assert (attack.defense, attack.total, attack.outcome) == ("fortitude", 14, "hit")
    assert (fight.hp("Orc"), fight.reports("move")[-1].how) == (40, "push")


@pytest.mark.parametrize(("power", "attacks"), [("Bow", 1), ("Sword", 0)])
def test_readying_a_shot_provokes(duel, power, attacks):
    fight = duel().play(Ready(trigger="it moves", then=Use(power=power)))

    assert len(fight.reports("attack")) == attacks


def test_a_ranged_power_provokes_even_if_it_is_no_attack(duel):
    power = {"range": "ranged 5", "effect": "The target gains 3 temporary hit points."}

    fight = duel(power, heroes={"Bo": {}}).play(Use(power="Trick", targets=("Bo",)))

    assert [one.actor for one in fight.reports("attack")] == ["Orc"]


@pytest.mark.parametrize("deed", ["action_point", "second_wind"])
def test_the_dominated_use_only_what_is_at_will(duel, deed):
    assert duel().afflict("Ada", "dominated").refusal(Simple(do=deed)).key == "dominated"


def test_hiding_in_the_open_is_the_dm_s_call(duel):
    fight = duel().rolling(roll_check=20)

    assert fight.refusal(HIDE, answers=["no"]).key == "nowhere_to_hide"
    assert fight.play(HIDE, answers=["yes"]).has("Ada", "hidden")


def test_hiding_beats_passive_perception_once_a_turn_and_lasts_until_an_attack(duel):
    ada = {"skills": {"stealth": 5}, "conditions": ["concealed"]}
    fight = duel(ada=ada, orc={"skills": {"perception": 4}})

    assert not fight.rolling(roll_check=8).play(HIDE).has("Ada", "hidden")
    assert fight.refusal(HIDE).key == "once_per"
    assert fight.done(2).rolling(roll_check=9).play(HIDE).done(4).has("Ada", "hidden")
    assert not fight.play(SWORD).has("Ada", "hidden")


@pytest.mark.parametrize(("die", "stays_hidden"), [(14, False), (15, True)])
def test_moving_while_hidden_takes_a_new_check_at_5_less(duel, die, stays_hidden):
    fight = duel(ada={"conditions": ["concealed"]}).rolling(roll_check=[20, die]).play(HIDE)

    assert fight.play(Move(band=3)).has("Ada", "hidden") == stays_hidden


@pytest.mark.parametrize(("die", "stays_hidden"), [(14, True), (15, False)])
def test_perception_finds_the_hidden(duel, die, stays_hidden):
    fight = duel(ada={"conditions": ["concealed"]}).rolling(roll_check=[15, die]).play(HIDE).done()

    assert fight.play(Check(skill="perception")).has("Ada", "hidden") == stays_hidden


def test_a_feint_gains_combat_advantage_once_an_encounter(duel):
    feint = Check(skill="bluff", targets=ORC)
    fight = duel().rolling(roll_check=10).play(feint).done(2)

    assert fight.refusal(feint).key == "once_per"
    assert terms(fight.play(SWORD)) == [("combat advantage", 2)]


@pytest.mark.parametrize(
    ("die", "orc", "fate"),
    [
        (12, {"damage_taken": 20}, "surrendered"),
        (11, {"damage_taken": 20}, "fighting"),
        (12, {}, "fighting"),
        (20, {"damage_taken": 20, "immune": ["fear"]}, "fighting"),
    ],
)
def test_intimidation_makes_a_bloodied_foe_surrender(duel, die, orc, fate):
    fight = duel(ada={"skills": {"intimidate": 10}}, orc=orc).rolling(roll_check=die)

    assert fight.play(Check(skill="intimidate", targets=ORC)).state.statuses["Orc"].fate == fate


@pytest.mark.parametrize(
    ("trained", "immune", "expected"),
    [("intimidate", [], [("Rattling", -2)]), ("stealth", [], []), ("intimidate", ["fear"], [])],
)
def test_a_rattling_power(duel, trained, immune, expected):
    power = {"keywords": "rattling", "attack": "+30 vs AC", "hit": "1 damage"}
    fight = duel(power, ada={"trained": [trained]}, orc={"immune": immune}).rolling(attack=10)

    assert terms(fight.play(TRICK).done().play(Use(targets=ADA))) == expected


@pytest.mark.parametrize(
    ("trained", "die", "temp_hp"), [("endurance", 10, 3), ("endurance", 1, 0), ("heal", 10, 0)]
)
def test_an_invigorating_power(duel, trained, die, temp_hp):
    power = {"keywords": "invigorating", "attack": "+30 vs AC", "hit": "1 damage"}
    fight = duel(power, ada={"trained": [trained], "ability_modifiers": {"constitution": 3}})

    assert fight.rolling(attack=die).play(TRICK).state.statuses["Ada"].temp_hp == temp_hp


def test_a_brutal_weapon_rerolls_its_own_low_dice_only(duel):
    power = {"attack": "+30 vs AC", "hit": "2d10+1d6 damage", "brutal": 2}

    assert duel(power).rolling(attack=10, damage=[1, 2, 3, 2, 9, 1]).play(TRICK).hp("Orc") == 27


@pytest.mark.parametrize(("level", "taken"), [(10, 12 + 4 + 5), (11, 12 + 4 + 5 + 6)])
def test_a_critical_hit_rolls_its_dice_and_high_crit_by_tier(duel, level, taken):
    power = {"attack": "+9 vs AC", "hit": "1d12 damage", "crit": "1d6 damage", "high_crit": "1d12"}
    fight = duel(power, ada={"level": level}).rolling(attack=20, damage=[4, 5, 6])

    assert fight.play(TRICK).hp("Orc") == 40 - taken


def test_one_channel_divinity_power_an_encounter(duel):
    prayer = {"keywords": "channel divinity", "action": "minor", "effect": "You shift 1 square."}
    fight = duel(ada={"powers": [prayer | {"name": "Dawn"}, prayer | {"name": "Dusk"}]})

    fight.play(Use(power="Dawn")).done(2)

    assert fight.refusal(Use(power="Dusk")).key == "one_of_a_kind"


def test_a_power_is_sustained_once_a_round(duel):
    fight = duel().rolling(attack=15).play(Maneuver(do="grab", targets=ORC)).done(2)

    assert fight.play(Tend(do="sustain")).refusal(Tend(do="sustain")).key == "sustained_already"


@pytest.mark.parametrize(("level", "temp_hp"), [(10, 4), (11, 6), (21, 8)])
@pytest.mark.parametrize(
    "feat",
    [
        "Invigorating powers grant an extra +1/+3/+5 (by tier) temporary hit points.",
        "You gain a +1 bonus to the temporary hit points that you gain from invigorating powers. "
        "This bonus increases to +3 at 11th level and +5 at 21st level.",
    ],
)
def test_a_feat_adds_to_what_an_invigorating_power_gives(duel, feat, level, temp_hp):
    power = {"keywords": "invigorating", "attack": "+30 vs AC", "hit": "1 damage"}
    ada = {"trained": ["endurance"], "ability_modifiers": {"constitution": 3}, "level": level}
    fight = duel(power, ada=ada | {"traits": [{"name": "Hardy", "effect": feat}]})

    assert fight.rolling(attack=10).play(TRICK).state.statuses["Ada"].temp_hp == temp_hp
