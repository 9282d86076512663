"""Formulas, riders by build and by weapon, and feats: worked out, and counted once."""

from rules.model.actions import Use, Wield
from tests.helpers import terms

TRICK = Use(power="Trick", targets=("Orc",))
MAUL = {
    "name": "Maul",
    "dice": "2d6",
    "proficiency": 2,
    "enhancement": 1,
    "kinds": ["hammer", "melee"],
    "hand": "main",
}
KNIFE = {"name": "Knife", "dice": "1d4", "proficiency": 3, "kinds": ["light blade", "melee"]}
SHEET = {
    "level": 4,
    "ability_modifiers": {"strength": 4, "constitution": 2},
    "weapons": [MAUL, KNIFE],
}
BLOW = {
    "keywords": ["weapon"], "range": "Melee weapon", "attack": "Strength vs. AC",
    "hit": "2[W] + Strength modifier damage.",
}  # fmt: skip


def strike(fight):
    fight.rolling(attack=15).play(TRICK)
    return fight.reports("attack")[0], fight.reports("damage")[0]


def feat(name, effect, **more):
    return {"name": name, "source": "feat", "effect": effect} | more


def test_a_formula_follows_the_weapon_in_hand(duel):
    fight = duel(BLOW, ada=SHEET)

    attack, damage = strike(fight)
    assert (attack.bonus, damage.dice) == (2 + 4 + 2 + 1, "4d6+5")
    attack, damage = strike(fight.undo().play(Wield(weapon="Knife")))
    assert (attack.bonus, damage.dice) == (2 + 4 + 3, "2d4+4")


def test_a_level_step_applies_from_its_level(duel):
    card = BLOW | {"hit": "1[W] damage.\nLevel 21: 2[W] damage."}

    assert strike(duel(card, ada=SHEET))[1].dice == "2d6+1"
    assert strike(duel(card, ada=SHEET | {"level": 21}))[1].dice == "4d6+1"


def test_a_rider_for_one_kind_of_weapon(duel):
    rider = (
        "\nWeapon: If you're wielding a hammer, the attack deals extra damage "
        "equal to your Constitution modifier."
    )
    fight = duel(BLOW | {"hit": "5 damage." + rider}, ada=SHEET)

    assert strike(fight)[1].amount == 7
    assert strike(fight.undo().play(Wield(weapon="Knife")))[1].amount == 5


def test_a_rider_for_one_build(duel):
    card = BLOW | {"hit": "5 damage.\nIron Oath: You also knock the target prone."}

    for build, falls in (("Iron Oath", True), ("Silk Oath", False)):
        fight = duel(card, ada=SHEET | {"builds": [build]})
        strike(fight)
        assert fight.has("Orc", "prone") == falls


HAMMER_LORE = "You gain a +1 feat bonus to attack rolls with hammers."


def test_a_feat_is_itemised_in_the_roll(duel):
    attack, _ = strike(duel(BLOW, ada=SHEET | {"traits": [feat("Hammer Lore", HAMMER_LORE)]}))

    assert terms(attack) == {"Hammer Lore": 1}


def test_what_a_builder_has_totalled_is_not_counted_twice(duel):
    cruel = "You gain a +3 feat bonus to attack rolls against bloodied enemies."
    traits = [
        feat("Hammer Lore", HAMMER_LORE, counted=True),
        feat("Cruel", cruel, counted=True),
        feat("Thick Skin", "You gain a +2 feat bonus to AC.", counted=True),
    ]
    card, ada = BLOW | {"attack_total": 10, "damage_extra": 3}, SHEET | {"traits": traits}

    attack, damage = strike(duel(card, ada=ada))
    assert (attack.total, damage.dice) == (25, "4d6+7")
    fight = duel(card, ada=ada, orc={"hp": 99, "damage_taken": 50})
    assert strike(fight)[0].total == 27  # the greater feat bonus takes the place of the lesser
    assert fight.done().play(Use(targets=("Ada",))).reports("attack")[0].defense_value == 15


def test_a_feat_adds_to_one_powers_healing(duel):
    salve = {"action": "minor", "keywords": ["healing"], "effect": "You regain 5 hit points."}
    gentle = (
        "When you use a healing power, the target regains additional hit points "
        "equal to your Constitution modifier."
    )
    fight = duel(salve, ada=SHEET | {"traits": [feat("Gentle", gentle)], "damage_taken": 20})

    assert fight.play(Use(power="Trick")).hp("Ada") == 27


def test_a_weapons_rider_that_the_builder_has_totalled_is_dealt_once(duel):
    rider = (
        "\nWeapon: If you're wielding a hammer, the attack deals extra damage "
        "equal to your Constitution modifier."
    )
    plain = BLOW | {"name": "Plain", "damage_extra": 1}

    for extra in (1, 3):  # without the rider, and with it
        trick = plain | {"name": "Trick", "hit": BLOW["hit"] + rider, "damage_extra": extra}
        fight = duel(ada=SHEET | {"powers": [plain, trick]}).rolling(damage=[1] * 4)
        assert strike(fight)[1].amount == 4 + 4 + 1 + 2
