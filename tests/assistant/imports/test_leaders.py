"""Heals and companions, which character files give as bare names."""

import pytest
from assistant.content.imports.features import known_card, known_trait
from assistant.content.imports.formulas import Hero

from assistant.content.imports.fitting import with_card
from assistant.content.imports.missing_cards import card_from, fitted
from rules.model.sheet import Power
from rules.notation import read_card, read_trait


@pytest.mark.parametrize(
    ("name", "level", "extra"),
    [("Majestic Word", 1, "4"), ("Majestic Word", 11, "2d6+4"), ("Healing Spirit", 6, "0")],
)
def test_a_leaders_heal_is_a_surge_for_one_ally(name, level, extra):
    hero = Hero(level, {"charisma": 4})
    card = read_card(with_card(Power(name=name), known_card(name, hero, ()), hero))
    heal, rest = card.effect

    assert (heal.surge_from, str(heal.amount), rest.effect) == ("recipient", extra, "manual")
    assert (card.is_area, card.uses) == (False, 2)


def test_a_dwarfs_second_wind_is_a_minor_action():
    assert read_trait(known_trait("Dwarven Resilience", Hero(1, {}), None))[0].words == ("minor",)


def test_a_bare_burst_with_no_attack_falls_on_whoever_is_named(imported):
    power = Power(name="Kind Word", needs_card=True)
    card = read_card(fitted(power, card_from("close burst 5", power), imported("hero.dnd4e")))

    assert card.targeting.as_named
    assert not card.is_area


@pytest.mark.parametrize("answer", ["Melee spirit 1", "melee spirit", "it's melee from my spirit"])
def test_a_spirits_reach_is_a_range(imported, answer):
    odile = imported("hero.dnd4e")
    power = odile.power("Pocket Sparks")

    assert read_card(fitted(power, card_from(answer, power), odile)).from_companion
