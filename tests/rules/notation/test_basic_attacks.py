import pytest

SHOT = "FurtherAttack(@user ranged basic"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("You make a ranged basic attack with a weapon.", f"{SHOT})"),
        ("Make a ranged basic attack, ignoring cover.", f"{SHOT} penalties=[cover 0])"),
        (
            "You make a ranged basic attack. This attack ignores concealment and cover.",
            f"{SHOT} penalties=[concealment 0 cover 0])",
        ),
        (
            "You make a ranged basic attack. You take a -2 penalty to the attack roll.",
            f"{SHOT} bonus=-2)",
        ),
        (
            "You make a ranged basic attack. On a hit, the target suffers one of the following: "
            "* The target falls prone. * The target is dazed (save ends).",
            f"{SHOT} on_hit=[Either(Impose(prone) Impose(dazed save ends))])",
        ),
        (
            "You make a ranged basic attack that whistles.",
            f"{SHOT}) Manual(You make a ranged basic attack that whistles.)",
        ),
    ],
)
def test_a_card_that_is_a_basic_attack_makes_it(effect, text, read):
    assert effect(text, range="personal") == read


@pytest.mark.parametrize(
    "text",
    [
        "You make a melee basic attack whenever the bell tolls.",
        "You make a melee basic attack or hum a tune.",
        "You make a melee basic attack against each dwarf.",
        "You can make a melee basic attack as an opportunity action, humming.",
        "Your mount makes a melee basic attack, humming.",
        "If it rains, you make a melee basic attack.",
    ],
)
def test_an_attack_that_is_in_doubt_is_left_to_the_dm(effect, text):
    assert effect(text, range="personal") == f"Manual({text})"


def test_a_list_with_an_unread_item_is_not_offered(effect):
    text = (
        "You make a ranged basic attack. On a hit, the target suffers one of the following: "
        "* The target falls prone. * The target sneezes."
    )

    assert effect(text, range="personal").startswith(f"{SHOT}) Manual(On a hit")
