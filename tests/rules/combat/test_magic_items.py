"""C12: the properties and powers of magic items."""

import pytest

from rules.binding import riders_for
from rules.model.actions import HitPoints, Simple, Use
from rules.model.sheet import Trait
from rules.model.trees import holes

CHOP = {"name": "Chop", "keywords": ["weapon"], "attack": "+50 vs AC", "hit": "4 damage"}
RIME = {"name": "axe", "dice": "1d8", "kinds": ["melee", "rime axe"], "hand": "main"}
AT_THE_ORC = Use(power="Chop", targets=("Orc",))
ITEM = Use(power="Rime Axe")
POINT = Simple(do="action_point")


def owner(weapon=RIME, **card):
    head = {"name": "Rime Axe", "origin": "Rime Axe", "level": 8, "keywords": ["item"]}
    return {"weapons": [weapon], "powers": [CHOP, head | {"action": "free"} | card]}


def test_when_to_use_a_power_is_its_trigger(duel):
    effect = "Use this power when you hit with the weapon. The target falls prone."
    fight = duel(ada=owner(effect=effect, usage="daily")).rolling(attack=[19, 19])

    assert not fight.play(Use(power="Sword", targets=("Orc",))).questions
    assert fight.play(POINT, AT_THE_ORC, answers=["yes"]).has("Orc", "prone")


def test_a_state_to_use_it_in_is_a_requirement(duel):
    effect = "Use this power when you are bloodied. You gain 5 temporary hit points."
    fight = duel(ada=owner(effect=effect))
    assert fight.refusal(ITEM).key == "requirement"

    fight.play(HitPoints(do="damage", targets=("Ada",), amount=25), ITEM)

    assert fight.state.statuses["Ada"].temp_hp == 5


def test_extra_damage_does_not_last_as_long_as_what_comes_with_it(duel):
    effect = (
        "Use this power when you hit with the weapon. Deal 3 extra cold damage, and the target is "
        "slowed until the end of your next turn."
    )
    fight = duel(ada=owner(effect=effect, usage="daily")).rolling(attack=[10, 10])

    assert fight.play(AT_THE_ORC, answers=["yes"]).hp("Orc") == 33
    assert fight.play(POINT, AT_THE_ORC).hp("Orc") == 29


def test_a_weapons_damage_type_is_switched_on_and_off(duel):
    effect = (
        "All damage dealt by this weapon is cold damage. Another free action returns the damage "
        "to normal."
    )
    fight = duel(ada=owner(effect=effect), orc={"resist": {"cold": 3}}).rolling(attack=[10, 10])

    assert fight.play(ITEM, AT_THE_ORC).hp("Orc") == 39
    assert fight.play(ITEM, POINT, AT_THE_ORC).hp("Orc") == 35


@pytest.mark.parametrize(
    "card",
    [
        {"attack": "Ranged 5 (one creature); the item's level + 3 vs. Will", "hit": "6 damage"},
        {"special": "Make an attack: Ranged 5; +11 vs. Will; on a hit, deal 6 damage."},
    ],
)
def test_an_items_attack_may_stand_in_one_line(duel, card):
    fight = duel(ada=owner(action="minor", **card))

    fight.rolling(attack=[1, 5]).play(ITEM.but(targets=("Orc",)))

    assert (fight.reports("attack")[-1].total, fight.hp("Orc")) == (16, 34)


def test_an_items_power_has_the_items_own_plus(duel):
    effect = "You gain temporary hit points equal to the armor's enhancement bonus."
    fight = duel(ada=owner(RIME | {"enhancement": 5}, effect=effect))

    assert fight.play(ITEM).state.statuses["Ada"].temp_hp == 2


def test_a_coating_is_on_the_melee_weapon(duel):
    effect = (
        "You apply the poison to your melee weapon or five pieces of your ammunition. Until the "
        "end of the encounter, whenever you hit a creature with a weapon attack using the poisoned "
        "item, the target takes 2 extra poison damage."
    )
    fight = duel(ada=owner(effect=effect)).rolling(attack=10)

    assert fight.play(ITEM, AT_THE_ORC).hp("Orc") == 34


def test_a_surge_that_is_spent_for_something_else_is_spent_unhurt(duel):
    effect = "You spend a healing surge. You do not regain hit points as normal."

    assert duel(ada=owner(effect=effect)).play(ITEM).state.statuses["Ada"].surges == 2


def test_unread_words_are_left_to_the_dm_only_from_their_level(duel):
    sheet = duel().state.sheets["Ada"]
    effect = "Resist 5 fire.\nLevel 14 or 19: It hums a tune."
    cloak = Trait(name="Cloak", effect=effect, source="item")

    assert not holes(riders_for(cloak.but(level=9), sheet))
    assert holes(riders_for(cloak.but(level=14), sheet))


def test_ammunition_is_left_to_the_dm_since_no_weapon_is_it(duel):
    effect = "When you hit an enemy using this ammunition, that enemy falls prone."
    arrow = Trait(name="Arrow", effect=effect, source="item")

    assert holes(riders_for(arrow, duel().state.sheets["Ada"]))
