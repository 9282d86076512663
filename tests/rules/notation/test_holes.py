"""What is only partly understood never runs as if it were whole, and costs only its own part."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.model.effects import Manual
from rules.model.sheet import Aura, Power, Trait
from rules.model.trees import holes
from rules.notation import in_english, read_aura, read_card, read_trait


@pytest.mark.parametrize(
    "text",
    [
        "The target is dazed until it apologises.",
        "The target is dazed.",
        "The target is dazed and hiccups (save ends both).",
        "Ongoing 5 damage, and the target hiccups (save ends both).",
        "The target is pushed 2 squares unless it holds a rope.",
        "2d6 damage, or double damage under a full moon.",
        "2d6 damage to thirsty creatures.",
        "2d6 fire or cold damage.",
        "2d6 damage, ignoring resistance.",
        "The troll's master shifts 2 squares.",
        "The rider shifts 2 squares.",
        "One ally within 2 squares of the altar gains 5 temporary hit points.",
        "The troll uses tail.",
        "The target regains 1d6 extra hit points.",
        "9999d6 damage.",
        "The target shifts 2 squares.",
        "The target makes a basic attack.",
        "The target is pushed 2 squares toward you.",
        "A slowed creature falls prone.",
        "Each enemy adjacent to the target takes half damage.",
        "If the target sneezes before the end of your next turn, it takes 5 damage.",
    ],
)
def test_a_line_that_could_be_misread_is_left_whole(read, text):
    assert read(hit=text).hit == (Manual(text=text),)


@pytest.mark.parametrize(
    ("text", "means"),
    [
        (
            "2d6 damage, and the target forgets its name (save ends).",
            "The target takes 2d6 damage; «the target forgets its name (save ends)»",
        ),
        (
            "If the moon is full, the target falls prone.",
            "The target gets [prone] (if «the moon is full»)",
        ),
        (
            "The target takes damage equal to the number of candles lit.",
            "The target takes «the number of candles lit» damage",
        ),
        (
            "The target turns green. You shift 1 square.",
            "«The target turns green.»; you can shift 1 square",
        ),
        (
            "A toad appears. It is dazed (save ends).",
            "«A toad appears.»; «It is dazed (save ends).»",
        ),
        (
            "The target is slowed (save ends). A toad is stunned instead.",
            "«The target is slowed (save ends). A toad is stunned instead.»",
        ),
    ],
)
def test_a_hole_costs_its_own_part_and_what_depends_on_it(read, text, means):
    assert in_english(read(hit=text).hit) == means


def test_without_a_roll_to_make_the_hit_does_not_run(read):
    card = read(attack="Luck vs. AC", hit="9 damage")

    assert card.hit == (Manual(text="Attack: Luck vs. AC Hit: 9 damage"),)


def test_nobody_is_the_triggering_enemy_of_an_unread_trigger(read):
    card = read(trigger="An enemy whistles.", effect="The triggering enemy takes 9 damage.")

    assert card.manual == ("Trigger: An enemy whistles.", "The triggering enemy takes 9 damage.")


def test_a_line_with_an_unknown_label_is_not_taken_for_another_builds(read):
    card = read(hit="4 damage.\nAt Dusk: The target falls prone.")

    assert card.manual == ("At Dusk: The target falls prone.",)


def test_a_card_that_can_bear_on_a_fight_is_never_merely_told(read):
    assert not read(effect="You can speak the language of owls for an hour.").manual
    assert read(effect="You can speak the language of owls, and they attack for you.").manual


def test_a_line_past_the_limit_is_left_unread(read):
    assert read(hit="1 damage. " * 500).manual


WORDS = (
    "the target you it troll is takes and or , . ( ) : if until end of next turn save ends both "
    "2d6 5 +2 -2 damage dazed prone grabbed marked ongoing uses claw twice whenever hits ally "
    "enemy each zone aura instead extra Aftereffect: Hit: Trigger: Special: Sustain: against"
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join) | st.text(max_size=30))
def test_no_text_breaks_the_reader_or_the_printer(text):
    names = ("range", "target", "hit", "effect", "trigger", "sustain", "crit", "augments")
    card = read_card(Power(name="Noise", attack="+1 vs AC", **dict.fromkeys(names, text)))

    assert in_english(card).startswith("Range: ")
    assert all(holes(read_trait(Trait(name="Noise", effect=text))))
    assert all(holes(read_aura(Aura(name="Noise", effect=text))))


def test_a_renamed_monster_still_knows_itself_but_not_its_rider(read):
    assert not read(hit="The goblin shifts 1 square if the goblin has combat advantage.").manual
    assert read(hit="The rider shifts 1 square.").manual


def test_a_bow_with_no_printed_range_shoots_and_says_so():
    bow, elbow = (
        read_card(Power(name=name, attack="+5 vs AC", hit="4 damage"))
        for name in ("Yew Longbow", "Elbow")
    )

    assert (bow.reach.shape, elbow.reach.shape) == ("ranged", "melee")
    assert bow.manual == ("Range: none is printed, so ranged 10 is assumed",)


FOLLOWED_UP = {
    "hit": "4 damage",
    "effect": "Make a secondary attack. Secondary Attack: +7 vs Will. Hit: 3 damage.",
}


@pytest.mark.parametrize(
    "lines",
    [
        {"effect": "You spend a healing surge. You regain 20 hit points."},
        {"hit": "The target cannot see the troll until it attacks."},
        {"trait": "When it charges, the troll and its rider each make a melee basic attack."},
        {"trait": "When a second enemy moves adjacent to the troll, the troll shifts 1 square."},
        {"trigger": "The troll hits a second creature", "effect": "The troll shifts 1 square."},
        {"range": "close burst 1", "effect": "The burst creates a zone of darkness."},
        {
            "range": "ranged 5",
            "target": "One ally",
            "effect": "You shift 1 square. Target: One enemy.",
        },
        FOLLOWED_UP | {"special": "The secondary attack deals 2 extra damage if you are bloodied."},
        FOLLOWED_UP | {"special": "You gain a +2 bonus to the attack roll if you are bloodied."},
        {
            "hit": "The troll grants allies adjacent to the target combat advantage"
            " until the end of the encounter."
        },
        {"hit": "The target makes a saving throw. On a failure, the target contracts bog rot."},
    ],
    ids=lambda lines: list(lines.values())[-1][:50],
)
def test_what_could_mean_two_things_is_left_to_the_dm(read, lines):
    tree = read(**lines)

    assert holes(tree) or tree.cautions
