"""C3, C4 and C10."""

import pytest

from rules.model.actions import (
    Amend,
    Displace,
    Improvise,
    Maneuver,
    Modify,
    Move,
    Simple,
    Use,
)

SWORD = Use(power="Sword", targets=("Orc",))
BOW = Use(power="Bow", targets=("Orc",))
TRICK = Use(power="Trick", targets=("Orc",))
BURST = {"range": "close burst 1", "target": "each enemy in the burst", "attack": "+5 vs Reflex"}
BESIDE_BOTH = {"adjacent": [["Ada", "Orc"], ["Ada", "Rat"]]}


def terms(fight):
    attack = next(one for one in fight.reports("attack") if one.actor == "Ada")
    return {term.why: term.amount for term in (*attack.terms, *attack.defense_terms)}


@pytest.mark.parametrize(
    ("bonus", "die", "outcome", "damage"),
    [
        (5, 10, "hit", 6),
        (5, 9, "miss", 0),
        (30, 1, "miss", 0),
        (5, 20, "critical", 20),
        (-6, 20, "hit", 6),
    ],
)
def test_a_tie_hits_a_1_misses_and_a_20_is_critical_if_it_would_have_hit(
    duel, bonus, die, outcome, damage
):
    fight = duel({"attack": f"{bonus:+} vs AC", "hit": "2d8+4 damage"})

    fight.rolling(attack=die, damage=[1, 1]).play(TRICK)

    assert (fight.reports("attack")[0].outcome, fight.hp("Orc")) == (outcome, 40 - damage)


def test_a_critical_hit_maximises_a_strikers_dice_and_rolls_its_own(duel):
    trait = {
        "name": "Edge",
        "effect": "Once per round, you deal 2d6 extra damage to a target that grants combat "
        "advantage to you.",
    }
    fight = duel(
        ada={
            "traits": [trait],
            "powers": [
                {"name": "Trick", "attack": "+5 vs AC", "hit": "1d4 damage", "crit": "+1d6 damage"}
            ],
        }
    )

    fight.afflict("Orc", "dazed").rolling(attack=20, damage=3).play(TRICK)

    assert fight.hp("Orc") == 40 - 4 - 12 - 3


def test_a_burst_rolls_to_hit_each_target_and_damage_once(duel):
    fight = duel(BURST | {"hit": "1d10 damage"}, foes={"Rat": {}}, start=BESIDE_BOTH)

    fight.rolling(attack=[15, 15], damage=[7, 1]).play(Use(power="Trick"))

    assert (fight.hp("Orc"), fight.hp("Rat")) == (33, 33)


def test_combat_advantage_counts_only_against_the_target_that_grants_it(duel):
    fight = duel(BURST | {"hit": "1 damage"}, foes={"Rat": {}}, start=BESIDE_BOTH)

    fight.afflict("Rat", "dazed").play(Use(power="Trick"))

    assert {a.target: a.combat_advantage for a in fight.reports("attack")} == {
        "Orc": False,
        "Rat": True,
    }


@pytest.mark.parametrize(
    ("who", "condition", "attack", "expected"),
    [
        ("Orc", "prone", SWORD, {"combat advantage": 2}),
        ("Orc", "in cover", SWORD, {"cover": -2}),
        ("Orc", "in superior cover", SWORD, {"superior cover": -5}),
        ("Orc", "concealed", SWORD, {"concealment": -2}),
        ("Orc", "invisible", SWORD, {"total concealment": -5}),
        ("Orc", "unconscious", SWORD, {"combat advantage": 2, "unconscious": -5}),
        ("Ada", "prone", SWORD, {"prone": -2}),
        ("Ada", "restrained", SWORD, {"restrained": -2}),
        ("Ada", "blinded", SWORD, {"total concealment": -5}),
        ("Ada", "hidden", SWORD, {"combat advantage": 2}),
    ],
)
def test_conditions_change_the_attack_roll(duel, who, condition, attack, expected):
    assert terms(duel().afflict(who, condition).play(attack)) == expected


def test_concealment_is_no_help_against_a_burst(duel):
    fight = duel(BURST | {"hit": "1 damage"}).afflict("Orc", "concealed")

    assert terms(fight.play(Use(power="Trick"))) == {}


def test_a_distant_prone_target_is_harder_to_shoot(duel):
    fight = duel(orc={"band": 5}, start={"adjacent": []}).afflict("Orc", "prone")

    assert terms(fight.play(BOW)) == {"long range": -2, "prone, at range": 2}


def test_a_mark_costs_2_only_when_the_attack_leaves_out_the_marker(duel):
    fight = duel(foes={"Rat": {}}, start=BESIDE_BOTH)

    assert terms(fight.afflict("Ada", "marked", by="Rat").play(SWORD)) == {"marked": -2}
    assert terms(fight.undo().afflict("Ada", "marked", by="Orc").play(SWORD)) == {}


def test_running_costs_5_to_hit_and_grants_advantage_until_the_next_turn(duel):
    fight = duel(ada={"band": 4}, start={"adjacent": []})

    assert terms(fight.play(Move(how="run", band=3), BOW)) == {"running": -5}
    assert (
        fight.done().play(Use(power="Bow", targets=("Ada",))).reports("attack")[0].combat_advantage
    )
    assert not fight.done().has("Ada", "running")


def test_bonuses_of_one_type_do_not_stack(duel):
    def boon(name, amount):
        text = f"You gain a +{amount} power bonus to attack rolls until the end of your next turn."
        return {"name": name, "action": "free", "effect": text}

    fight = duel(ada={"powers": [boon("Small", 1), boon("Big", 3)]})

    fight.play(
        Use(power="Small"), Use(power="Big"), Modify(targets=("Ada",), amount=2, to="attack"), SWORD
    )

    assert terms(fight) == {"Big": 3, "DM": 2}


def test_a_grab_immobilizes_until_the_victim_escapes(duel):
    fight = duel().rolling(attack=15).play(Maneuver(do="grab", targets=("Orc",))).done()

    assert fight.refusal(Move(how="shift")).key == "rooted"
    assert fight.rolling(roll_check=2).play(Simple(do="escape")).has("Orc", "grabbed")
    fight.rolling(roll_check=19).play(Simple(do="escape"), answers=["no"])
    assert not fight.has("Orc", "grabbed")


def test_a_grab_ends_when_the_grabber_cannot_act(duel):
    fight = duel().rolling(attack=15).play(Maneuver(do="grab", targets=("Orc",)))

    assert not fight.afflict("Ada", "stunned").has("Orc", "grabbed")


def test_a_bull_rush_pushes_but_not_something_two_sizes_larger(duel):
    rush = Maneuver(do="bull_rush", targets=("Orc",))

    assert duel().rolling(attack=15).play(rush).adjacent("Ada") == set()
    assert duel(orc={"size": "huge"}).refusal(rush).key == "too_big"


def test_a_coup_de_grace_is_critical_and_kills_at_the_bloodied_value(duel):
    blow = Maneuver(do="coup_de_grace", targets=("Orc",))
    fight = duel(orc={"hp": 20})

    assert fight.refusal(blow).key == "not_helpless"
    fight.afflict("Orc", "helpless").rolling(attack=10).play(blow)
    assert fight.state.statuses["Orc"].fate == "dead"


def test_the_prone_crawl_or_stand(duel):
    fight = duel().afflict("Ada", "prone")

    refusal = fight.refusal(Move(band=3))

    assert (refusal.key, refusal.remedies[0][0].do) == ("prone", "stand")
    assert fight.rolling(attack=1).rolling(3).play(Move(how="crawl", band=3)).band("Ada") == 3


def test_a_fall_deals_1d10_for_every_10_feet(duel):
    fight = duel().rolling(fall=[4, 6]).play(Displace(do="fall", targets=("Orc",), squares=5))

    assert (fight.hp("Orc"), fight.has("Orc", "prone")) == (30, True)


def test_a_stunt_goes_to_the_dm_with_a_check_and_damage_for_the_level(duel):
    stunt = Improvise(text="I swing from the rafters", targets=("Orc",))
    fight = duel(ada={"level": 5})

    question = fight.question(stunt)

    assert (question.kind, question.power, question.number) == ("ruling", "Acrobatics", 15)
    assert fight.rolling(roll_check=18, damage=2).play(stunt, answers=["roll_it"]).hp("Orc") == 30


def test_an_amendment_for_cover_turns_a_narrow_hit_into_a_miss(duel):
    fight = duel().rolling(attack=10).play(SWORD, amendments=(Amend(circumstance="cover"),))

    assert fight.reports("attack")[0].outcome == "miss"
