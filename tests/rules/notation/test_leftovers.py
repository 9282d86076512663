"""What is only partly understood never runs as if it were whole."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.model.sheet import Aura, Power, Trait
from rules.notation import read_aura, read_card, read_trait


@pytest.mark.parametrize(
    "text",
    [
        "If the target is a dwarf, it is dazed (save ends).",
        "The target is dazed (save ends) if it can hear the troll.",
        "The target is dazed until it apologises.",
        "The target is dazed.",
        "The target is dazed and hiccups (save ends both).",
        "Ongoing 5 damage, and the target hiccups (save ends both).",
        "The target is dazed or slowed (save ends).",
        "The target is pushed 2 squares unless it holds a rope.",
        "The target is pushed 2 squares and dazed (save ends) if it is bloodied.",
        "2d6 damage, or double damage under a full moon.",
        "2d6 damage to thirsty creatures.",
        "2d6 fire or cold damage.",
        "2d6 damage, ignoring resistance.",
        "2d6 damage. Against a dwarf, the attack deals 4d6 damage instead.",
        "The troll's mount shifts 2 squares.",
        "The rider shifts 2 squares.",
        "One ally within 2 squares of the altar gains 5 temporary hit points.",
        "Choose one of the following. The target is dazed (save ends). The target falls prone.",
        "The troll uses tail.",
        "The target regains 1d6 extra hit points.",
        "The troll makes a saving throw. If it saves, it grows a head.",
        "9999d6 damage.",
    ],
)
def test_a_line_that_is_partly_understood_is_left_whole(hit, text):
    assert hit(text) == f"Manual({text})"


@pytest.mark.parametrize(
    ("start", "rest"),
    [
        (", and ", "the target forgets its name (save ends)."),
        (", and ", "if the target is a dwarf, it is dazed (save ends)."),
        (", and ", "the target is slowed and hums a tune (save ends both)."),
        (". ", "The target sneezes. If it does, it falls prone."),
        (", and ", "the target is slowed (save ends). A dwarf is stunned instead."),
        (", and ", "the target glows (save ends). Aftereffect: The target is dazed (save ends)."),
    ],
)
def test_leading_damage_runs_and_the_rest_is_left_with_all_that_depends_on_it(hit, start, rest):
    assert hit(f"2d6 damage{start}{rest}") == f"Damage(2d6) Manual({rest})"


def test_an_independent_sentence_runs_after_an_unread_one(hit):
    assert hit("The target turns green. You shift 1 square.") == (
        "Manual(The target turns green.) Movement(@user shift 1)"
    )


def test_an_unread_secondary_attack_is_left_with_its_hit(hit):
    rest = "Secondary Attack: Wisdom vs. Will. Hit: 9 damage."

    assert hit(f"5 damage. {rest}") == f"Damage(5) Manual({rest})"


def test_without_a_roll_to_make_the_hit_does_not_run(card, brief):
    read = card(attack="Strength vs. AC", hit="9 damage")

    assert brief(read.hit) == "Manual(Attack: Strength vs. AC Hit: 9 damage)"


def test_a_power_with_no_range_never_turns_its_target_into_its_user(effect):
    assert effect("The target takes 9 damage.") == "Manual(The target takes 9 damage.)"


def test_nobody_is_the_triggering_enemy_of_an_unread_trigger(effect):
    text = "The triggering enemy takes 9 damage."

    assert effect(text, trigger="An enemy whistles.") == f"Manual({text})"


def test_unread_head_lines_are_cautions(card):
    read = card(
        range="close burst 2 (4 at night)",
        target="each enemy that can hear",
        attack="+7 vs Will, rolled twice",
        trigger="The moon rises.",
        requirement="The troll must be wet.",
    )

    assert (read.reach.size, read.targeting.side, read.attack.bonus) == (2, "enemy", 7)
    assert len(read.cautions) == 5
    assert read.manual == read.cautions


def test_a_line_past_the_limit_is_left_unread(card):
    assert card(attack="+7 vs AC", hit="1 damage. " * 500).manual


WORDS = (
    "the target you it troll is takes and or , . ( ) : if until end of next turn save ends both "
    "2d6 5 +2 -2 damage dazed prone grabbed marked ongoing uses claw twice whenever hits ally "
    "enemy each zone aura instead extra Aftereffect: Hit: Trigger: Special: Sustain: against"
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=14).map(" ".join) | st.text(max_size=30))
def test_no_text_breaks_the_reader(text):
    lines = dict.fromkeys(("range", "target", "hit", "effect", "trigger", "sustain", "crit"), text)
    card = read_card(Power(name="Noise", attack="+1 vs AC", **lines))

    assert set(card.cautions) <= set(card.manual)
    assert all(read_trait(Trait(name="Noise", effect=text)).manual)
    assert all(read_aura(Aura(name="Noise", effect=text)).manual)
