"""Whom a hero's card means, and what it leaves to choice."""

import pytest

from rules.model.sheet import Aura, Defenses, Power, Sheet, Trait
from rules.model.trees import holes
from rules.notation import in_english, read_aura, read_card, read_trait

HERO = Sheet(
    name="Hero",
    kind="Hero",
    side="party",
    max_hp=50,
    defenses=Defenses(ac=15, fortitude=15, reflex=15, will=15),
)
BONUS = "gains a +3 bonus to AC against that creature until the end of your next turn."


def feat(text):
    return read_trait(Trait(name="Test", effect=text, source="feat"), HERO)


def card(**lines):
    return read_card(Power(name="Test", **lines), HERO)


def test_that_creature_is_not_the_companion_that_gets_the_bonus():
    reading = in_english(feat(f"When you hit an enemy, your beast companion {BONUS}"))

    assert "with the triggering victim as the target" in reading
    assert "while the opponent is the target" in reading


def test_each_ally_in_an_aura_is_judged_for_itself():
    aura = Aura(name="Test", effect="Allies in the aura gain +3 to AC if that ally is prone.")

    assert in_english(read_aura(aura, HERO)) == (
        "Each ally inside has [+3 to AC (while the bearer is prone)]"
    )


@pytest.mark.parametrize(
    ("words", "meant"),
    [
        ("bloodied, prone", "it is bloodied and it is prone"),
        ("bloodied or prone", "it is bloodied, or it is prone"),
    ],
)
def test_a_comma_between_adjectives_is_no_or(words, meant):
    tree = card(range="melee 1", target=f"One {words} enemy", effect="The target takes 3 damage.")

    assert meant in in_english(tree)


def test_a_bare_plural_target_is_not_quietly_one_creature():
    lines = {"target": "Prone creatures", "effect": "The target takes 3 damage."}

    assert card(range="ranged 5", **lines).cautions == ("Target: Prone creatures",)
    assert not card(range="close burst 2", **lines).cautions


def test_a_surge_that_a_feat_lets_you_spend_is_offered():
    assert "if you wish" in in_english(feat("When you are hit, you can spend a healing surge."))


def test_the_way_to_end_an_effect_early_is_told():
    tree = card(effect="You are insubstantial until you dismiss it as a free action.")

    assert "can be ended early as a free action" in in_english(tree)


@pytest.mark.parametrize(
    "text",
    [
        f"When a creature hits you, one ally {BONUS}",
        "When you use second chance, the triggering attacker takes 3 damage.",
        "When you use your glorp step, you deal 2 extra damage.",
        "When you hit an enemy, you can spend an action point.",
    ],
)
def test_what_would_be_misread_is_left_to_the_dm(text):
    assert holes(feat(text))
