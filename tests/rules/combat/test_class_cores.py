"""C12: the class features that come in our own words, as a character file gets them."""

import pytest

from assistant.content.encounters.writing import power_fields
from assistant.content.imports.fitting import as_power
from assistant.content.imports.library import built_in
from rules.model.actions import HitPoints, Move, Simple, Use

SWORD = Use(power="Sword", targets=("Orc",))
AT_BO = Use(power="Sword", targets=("Bo",))
WITH_BO = {
    "heroes": {"Bo": {}},
    "start": {"adjacent": [["Ada", "Orc"], ["Bo", "Orc"], ["Ada", "Bo"]]},
}
MODIFIERS = {"constitution": 2, "wisdom": 3}


def with_power(name, **head):
    power = power_fields(as_power(built_in(name, "power"))) | {"action": "minor"} | head
    return {"powers": [power], "ability_modifiers": MODIFIERS}


def with_feature(name, *powers):
    trait = {"name": name, "effect": built_in(name, "feature").text("Benefit")}
    return {"traits": [trait], "powers": list(powers), "ability_modifiers": MODIFIERS}


@pytest.mark.parametrize(("crowded", "die"), [(False, 18), (True, 2)])
def test_an_oath_rolls_twice_only_with_no_other_enemy_near(duel, crowded, die):
    pairs = [["Ada", "Orc"], *[["Ada", "Rat"]] * crowded]
    fight = duel(ada=with_power("Oath of Enmity"), foes={"Rat": {}}, start={"adjacent": pairs})

    fight.play(Use(power="Oath of Enmity", targets=("Orc",))).rolling(attack=[2, 18]).play(SWORD)

    assert fight.reports("attack")[0].die == die


def test_an_oath_comes_back_when_its_target_drops(duel):
    fight = duel(ada=with_power("Oath of Enmity", usage="encounter"), foes={"Rat": {}})
    fight.play(Use(power="Oath of Enmity", targets=("Orc",)))

    fight.play(HitPoints(do="damage", targets=("Orc",), amount=40))

    assert not fight.state.statuses["Ada"].spent


@pytest.mark.parametrize(("die", "damage"), [(15, 3 + 2 + 3 + 3), (2, 3)])
def test_shrouds_pile_up_and_are_spent_together(duel, die, damage):
    shroud = Use(power="Assassin's Shroud", targets=("Orc",))
    fight = duel(ada=with_power("Assassin's Shroud")).play(shroud).done(2).play(shroud)

    fight.rolling(attack=die, damage=[3] * 3).play(SWORD, answers=["yes"])

    assert (40 - fight.hp("Orc"), fight.state.lastings_on("Orc")) == (damage, ())


def test_an_aegis_takes_damage_off_an_ally(duel):
    fight = duel(ada=with_power("Aegis of Shielding"), **WITH_BO)
    fight.play(Use(power="Aegis of Shielding", targets=("Orc",))).done()

    assert fight.rolling(attack=19, damage=8).play(AT_BO, answers=["yes"]).hp("Bo") == 40 - 10 + 7


def test_combat_superiority_stops_a_move_that_it_hits(duel):
    fight = duel(ada=with_feature("Combat Superiority")).done()

    assert fight.rolling(1, attack=7).play(Move(band=3)).band("Orc") == 2
    assert fight.reports("attack")[0].outcome == "hit"


def test_a_warden_marks_its_neighbours(duel):
    assert duel(ada=with_feature("Nature's Wrath")).done().has("Orc", "marked")


def test_a_rune_state_lasts_until_the_other_rune(duel):
    word = {
        "name": "Word",
        "action": "minor",
        "keywords": ["runic"],
        "effect": "You gain 1 temporary hit point.\nRune of Destruction: You shift 1 square.\n"
        "Rune of Protection: You gain 2 temporary hit points.",
    }
    fight = duel(ada=with_feature("Rune Master", word), **WITH_BO)
    blow = HitPoints(do="damage", targets=("Bo",), amount=5)

    assert fight.play(Use(power="Word", option="protection"), blow).hp("Bo") == 37
    fight.play(Use(power="Word", option="destruction"))
    assert fight.play(blow).hp("Bo") == 32


def test_a_conjuration_attacks_as_it_appears_and_again_on_command(duel):
    orb = {
        "usage": "daily",
        "range": "ranged 10",
        "keywords": ["conjuration"],
        "before": "You conjure a Medium ember in an unoccupied square within range. When the ember "
        "appears, it makes the following attack. While the ember persists, you can use a standard "
        "action to command it to make the attack.",
        "attack": "+50 vs Reflex",
        "hit": "4 fire damage",
    }
    fight = duel(orb, start={"adjacent": []}).rolling(attack=[10, 10])

    assert fight.play(Use(power="Trick", targets=("Orc",))).hp("Orc") == 36
    fight.play(Simple(do="action_point"), Use(actor="Ember", targets=("Orc",)))
    assert fight.hp("Orc") == 32
