"""Heals and companions, which character files give as bare names."""

import pytest

from assistant.bundled import bundled_yaml
from assistant.content.imports.library import built_in
from assistant.content.imports.missing_cards import card_from, fitted
from rules.binding import card_for, riders_for
from rules.model.sheet import Power, Trait
from rules.model.trees import holes
from rules.notation import read_card

OURS = bundled_yaml("imports", "features.yaml")


@pytest.mark.parametrize("name", OURS["power"])
def test_our_own_cards_leave_nothing_to_the_dm(imported, name):
    odile = imported("hero.dnd4e").but(level=26)
    power = fitted(Power(name=name.title(), weapon="rapier"), built_in(name, "power"), odile)

    assert card_for(power, odile).manual == ()


@pytest.mark.parametrize("name", OURS["feature"])
def test_our_own_features_leave_nothing_to_the_dm(imported, name):
    trait = Trait(name=name, effect=built_in(name, "feature").lines[0].text)

    assert list(holes(riders_for(trait, imported("hero.dnd4e").but(level=26)))) == []


@pytest.mark.parametrize(
    ("name", "level", "extra", "uses"),
    [
        ("Majestic Word", 1, "3", 2),
        ("Majestic Word", 11, "2d6+3", 2),
        ("Healing Word", 16, "4d6", 3),
    ],
)
def test_a_leaders_heal_is_a_surge_for_one_ally_and_grows(imported, name, level, extra, uses):
    odile = imported("hero.dnd4e").but(level=level)
    card = card_for(
        fitted(Power(name=name, usage="encounter"), built_in(name, "power"), odile), odile
    )
    heal = card.effect[-1]

    assert (heal.surge_from, str(heal.amount)) == ("recipient", extra)
    assert (card.is_area, card.uses) == (False, uses)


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
