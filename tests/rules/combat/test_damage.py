"""C5 and C6."""

import pytest

from rules.day import carry_over
from rules.dice import SeededDice
from rules.engine import open_fight
from rules.model.actions import (
    Burn,
    Check,
    Decree,
    HitPoints,
    Rest,
    SetNumber,
    Simple,
    SpendSurge,
    Use,
)
from rules.model.encounter import Encounter, Entrant

TRICK = Use(power="Trick", targets=("Orc",))
WIN = Decree(do="surrender")
BO = {"Bo": {}}


def damage(name, amount, *types):
    return HitPoints(do="damage", targets=(name,), amount=amount, types=types)


def temporary(amount):
    return HitPoints(do="temp_hp", targets=("Ada",), amount=amount)


def test_temporary_hit_points_go_first_and_the_higher_grant_is_kept(duel):
    fight = duel(ada={"damage_taken": 34}).play(temporary(7))

    seen = []
    for action in (damage("Ada", 4), temporary(5), temporary(2), damage("Ada", 8)):
        status = fight.play(action).state.statuses["Ada"]
        seen.append((status.hp, status.temp_hp))

    assert seen == [(6, 3), (6, 5), (6, 5), (3, 0)]


@pytest.mark.parametrize(
    ("orc", "taken"),
    [
        ({"resist": {"acid": 5}}, 12),
        ({"resist": {"acid": 5, "lightning": 10}}, 7),
        ({"immune": ["acid"]}, 12),
        ({"immune": ["acid", "lightning"]}, 0),
        ({"immune": ["acid"], "resist": {"lightning": 10}}, 2),
        ({"resist": {"all": 3}}, 9),
        ({"vulnerable": {"acid": 5, "lightning": 10}}, 22),
        ({"conditions": ["insubstantial"]}, 6),
        ({"conditions": ["petrified"]}, 0),
    ],
)
def test_damage_of_two_types_meets_the_weaker_resistance(duel, orc, taken):
    assert duel(orc=orc).play(damage("Orc", 12, "acid", "lightning")).hp("Orc") == 40 - taken


def test_each_part_of_a_blow_is_resisted_on_its_own(duel):
    card = {"attack": "+5 vs AC", "hit": "10 damage plus 5 fire damage"}
    fight = duel(card, orc={"resist": {"fire": 5}}).rolling(attack=15).play(TRICK)

    assert fight.play(Burn(targets=("Orc",), amount=5, types=("fire",))).done().hp("Orc") == 30


def test_damage_is_never_below_0(duel):
    fight = duel({"attack": "+5 vs AC", "hit": "1d6-6 damage"}).rolling(attack=15, damage=2)

    assert fight.play(TRICK).hp("Orc") == 40


@pytest.mark.parametrize(
    ("orc", "taken"), [({"rank": "minion", "hp": 1}, 0), ({}, 8), ({"resist": {"fire": 5}}, 6)]
)
def test_a_miss_halves_last_and_never_hurts_a_minion(duel, orc, taken):
    fight = duel({"attack": "+5 vs AC", "hit": "1d20 fire damage", "miss": "Half damage."}, orc=orc)
    before = fight.hp("Orc")

    fight.rolling(attack=2, damage=17).play(TRICK)

    assert before - fight.hp("Orc") == taken
    for report in fight.reports("damage"):
        assert report.rolled + sum(term.amount for term in report.terms) == taken


def test_the_weakened_deal_half_damage(duel):
    fight = duel({"attack": "+5 vs AC", "hit": "9 damage"}).afflict("Ada", "weakened")

    assert fight.rolling(attack=15).play(TRICK).hp("Orc") == 36


def test_bloodied_is_half_or_less(duel):
    fight = duel()

    assert fight.play(damage("Orc", 19)).reports("damage")[0].result is None
    assert fight.play(damage("Orc", 1)).reports("damage")[0].result == "bloodied"


def test_a_monster_can_be_knocked_out_instead_of_killed(duel):
    fight = duel(orc={"hp": 3}).rolling(attack=15).play(Use(power="Sword", knock_out=True))

    assert fight.state.statuses["Orc"].fate == "knocked out"
    assert fight.reports("fight_ended")[0].xp == 100


def test_second_wind_heals_a_quarter_and_guards_once_an_encounter(duel):
    fight = duel(ada={"damage_taken": 20}).play(Simple(do="second_wind")).done()

    assert (fight.hp("Ada"), fight.state.statuses["Ada"].surges) == (30, 2)
    assert fight.play(Use(power="Sword")).reports("attack")[0].defense_value == 17
    assert fight.done().refusal(Simple(do="second_wind")).key == "power_spent"


def test_healing_counts_from_0(duel):
    fight = duel(heroes=BO).done().play(damage("Ada", 55))

    assert (fight.hp("Ada"), fight.has("Ada", "dying")) == (-15, True)
    assert fight.play(HitPoints(do="heal", targets=("Ada",), amount=4)).hp("Ada") == 4
    assert fight.has("Ada", "prone")


def test_a_hero_dies_at_minus_the_bloodied_value(duel):
    assert duel(heroes=BO).play(damage("Ada", 60)).state.statuses["Ada"].fate == "dead"


def test_three_failed_death_saves_kill(duel):
    fight = duel(heroes=BO).rolling(roll_death_save=[9, 10, 9, 9]).play(damage("Ada", 40))

    assert fight.done(4).state.statuses["Ada"].failed_death_saves == 2
    assert fight.done(2).state.statuses["Ada"].fate == "dead"


@pytest.mark.parametrize(("surges", "hp"), [(1, 10), (0, 0)])
def test_a_death_save_of_20_spends_a_surge_if_there_is_one(duel, surges, hp):
    fight = duel(ada={"surges": surges}, heroes=BO).rolling(roll_death_save=20)

    assert fight.play(damage("Ada", 40)).hp("Ada") == hp


def test_surge_healing_on_a_dying_hero_with_none_left_gives_1(duel):
    word = {
        "range": "ranged 5",
        "target": "one ally",
        "effect": "The target can spend a healing surge.",
    }
    fight = duel(word, heroes={"Bo": {"surges": 0, "damage_taken": 45}})

    assert fight.play(Use(power="Trick")).hp("Bo") == 1


def test_first_aid_triggers_a_second_wind_or_else_stabilizes(duel):
    beside = {"adjacent": [["Ada", "Bo"]]}
    aid = Check(skill="heal", targets=("Bo",))

    fresh = duel(heroes={"Bo": {"damage_taken": 45}}, start=beside)
    spent = duel(heroes={"Bo": {"damage_taken": 45, "surges": 0}}, start=beside)

    assert fresh.rolling(roll_check=10).play(aid).hp("Bo") == 10
    assert not spent.rolling(roll_check=15).play(aid).done(2).reports("save")


@pytest.fixture
def after_the_fight(duel):
    gain = {"action": "free", "effect": "You gain 2 temporary hit points."}
    usages = {"Daily": "daily", "Often": "encounter", "Potion of Pep": "encounter"}
    powers = [gain | {"name": name, "usage": usage} for name, usage in usages.items()]
    fight = duel(ada={"powers": powers, "damage_taken": 25})
    assert fight.refusal(Rest()).key == "rest_in_a_fight"
    return fight.play(*(Use(power=name) for name in usages), Simple(do="action_point"), WIN)


def test_a_short_rest_restores_encounter_powers_and_lets_surges_be_spent(after_the_fight):
    status = after_the_fight.play(Rest(), SpendSurge(actor="Ada")).state.statuses["Ada"]

    assert (set(status.spent), status.hp, status.surges, status.temp_hp) == (
        {"Daily", "Potion of Pep"},
        35,
        1,
        0,
    )


def test_an_extended_rest_restores_everything_but_potions(after_the_fight):
    status = after_the_fight.play(Rest(length="extended")).state.statuses["Ada"]

    assert (set(status.spent), status.hp, status.surges, status.action_points) == (
        {"Potion of Pep"},
        40,
        3,
        1,
    )


def test_the_second_fight_starts_as_the_first_left_it_and_ends_in_a_milestone(after_the_fight):
    first = after_the_fight.play(Rest()).state
    encounter = Encounter(title="Again", creatures=(Entrant(sheet=first.sheets["Orc"]),))

    after_the_fight.state = open_fight(carry_over(encounter, first), SeededDice(1)).fight

    assert "Daily" in after_the_fight.state.statuses["Ada"].spent
    assert after_the_fight.hp("Ada") == 15
    assert after_the_fight.play(WIN).state.statuses["Ada"].action_points == 1


def test_the_dm_can_set_a_number_and_bring_back_the_dead(duel):
    fight = duel(foes={"Rat": {}}).play(damage("Orc", 99))

    fight.play(
        SetNumber(targets=("Orc",), stat="hp", amount=12),
        SetNumber(targets=("Orc",), stat="ac", amount=23),
    )

    assert (fight.hp("Orc"), fight.state.is_up("Orc"), fight.state.sheets["Orc"].defenses.ac) == (
        12,
        True,
        23,
    )


def test_a_fight_goes_on_if_its_last_foe_is_brought_back(duel):
    fight = duel().play(damage("Orc", 99))

    assert fight.play(HitPoints(do="heal", targets=("Orc",), amount=5)).turn == "Orc"
