import pytest


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("Melee 2", "melee 2"),
        ("Reach 3", "melee 3"),
        ("melee weapon", "melee 1"),
        ("Ranged 15/30", "ranged 15/30"),
        ("Close Blast 3", "close blast 3"),
        ("Area burst 2 within 20 squares", "area burst 2 within 20"),
        ("Area wall 8 within 10", "wall 8 within 10"),
        ("personal", "personal"),
    ],
)
def test_a_range_is_read(card, text, read):
    assert (str(card(range=text).reach), card(range=text).manual) == (read, ())


def test_a_thrown_weapon_has_two_ranges(card):
    read = card(range="Ranged 5/10 or melee 1")

    assert (str(read.reach), str(read.other_reach)) == ("melee 1", "ranged 5/10")


def test_with_no_range_an_attack_is_melee_and_the_rest_personal(card):
    assert str(card(attack="+3 vs AC").reach) == "melee 1"
    assert str(card(effect="You shift 1 square.").reach) == "personal"


@pytest.mark.parametrize(
    ("reach", "text", "read"),
    [
        ("melee 1", "one creature", ""),
        ("melee 1", "One, two, or three enemies", "side=enemy most=3"),
        ("close burst 2", None, "most=None"),
        ("close burst 2", "Each enemy in the burst you can see", "side=enemy most=None"),
        ("close burst 2", "targets enemies", "side=enemy most=None"),
        ("close burst 5", "You or one ally in the burst", "side=ally or_user"),
        ("melee 1", "the triggering enemy", "side=enemy triggering"),
        (
            "melee 1",
            "one dazed, slowed or prone creature",
            "only_if=[condition dazed slowed prone]",
        ),
        ("melee 1", "one creature grabbed by the troll", "only_if=[condition_from_user grabbed]"),
    ],
)
def test_a_target_line_is_read(card, brief, reach, text, read):
    found = card(range=reach, target=text)

    assert (brief(found.targeting), found.manual) == (f"Targeting({read})", ())


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("+7 vs AC", "bonus=7 defense=ac"),
        ("−1 vs. Fort", "bonus=-1 defense=fortitude"),
        ("+7 vs Reflex, two attacks", "bonus=7 defense=reflex count=2"),
        (
            "+7 vs Will (+9 against a bloodied target)",
            "bonus=7 defense=will modifiers=[Modifier(2 attack only_if=bloodied)]",
        ),
    ],
)
def test_an_attack_line_is_read(card, brief, text, read):
    assert (brief(card(attack=text).attack), card(attack=text).manual) == (
        f"AttackLine({read})",
        (),
    )


def test_a_special_line_sets_how_often_a_power_is_used(card):
    read = card(special="You can use this power twice per encounter, but only once per round.")

    assert (read.uses, read.once_per) == (2, "round")
    assert card(effect="You shift 1 square. Special: three times per day.").uses == 3
    assert card(special="Recharges when first bloodied").recharges_when_bloodied
    assert card(
        special="When charging, you can use this power in place of a melee basic attack."
    ).on_charge


def test_a_recharge_follows_whoever_it_names(card, brief):
    read = card(special="Recharges when an adjacent creature becomes bloodied.")

    assert not read.recharges_when_bloodied
    assert brief(read.recharged_by) == "Trigger(bloodies victim=within=1)"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("The troll must not have a creature grabbed.", "grabbing user negated"),
        ("The troll must be bloodied.", "bloodied user"),
        ("usable only while bloodied", "bloodied user"),
        ("requires combat advantage", "advantage"),
    ],
)
def test_a_requirement_is_read(card, brief, text, read):
    assert brief(card(requirement=text).requires) == read
