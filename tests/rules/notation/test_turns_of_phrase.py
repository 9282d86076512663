"""Wordings that come to the same thing, and those that only look as if they did."""

import pytest

NEXT = "until the end of your next turn"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("You teleport the target 4 squares.", "Force(slide 4 teleports)"),
        ("The target teleports 4 squares.", "Force(slide 4 teleports)"),
        ("The target is pushed 3 squares away from you.", "Force(push 3)"),
        ("The troll pulls the target adjacent to it.", "Force(pull 20 to_adjacent)"),
        (
            "You push the target 1 square and shift 1 square into the space that the target left.",
            "Force(push 1) Movement(@user shift 1 heading=[to target])",
        ),
        (
            "The target must move half its speed away from you.",
            "Movement(walk half speed heading=[from user])",
        ),
        (
            "The target makes a melee basic attack against a creature of the troll's choice.",
            "FurtherAttack(melee basic against=ally)",
        ),
        (
            "The target must make a ranged basic attack against its closest ally.",
            "FurtherAttack(ranged basic against=[nearest ally])",
        ),
        ("A Small or smaller target falls prone.", "Impose(only_if=[size size=small] prone)"),
        ("3d4 fire damage to undead creatures.", "Damage(only_if=undead 3d4 fire)"),
        ("You slide one adjacent ally 2 squares.", "Force(@one,ally,within=1 slide 2)"),
        (
            "The target is immobilized (save ends). You can immobilize only one enemy at a time.",
            "Impose(immobilized save ends sole)",
        ),
        (
            "If the target is weakened by you, it falls prone.",
            "Impose(only_if=[condition_from_user weakened] prone)",
        ),
        ("1d10+3 damage per attack.", "Damage(1d10+3)"),
        (
            "6 cold damage (9 on a charge).",
            "Damage(only_if=[charge negated] 6 cold) Damage(only_if=charge 9 cold)",
        ),
        (
            "Ongoing 3 acid damage, or 6 if the target is prone (save ends).",
            "Impose(only_if=[condition prone negated] Ongoing(3 acid) save ends) "
            "Impose(only_if=[condition prone] Ongoing(6 acid) save ends)",
        ),
        (
            "1d4 damage plus 2 fire damage, or 3d4 damage plus 2 fire damage while bloodied.",
            "Damage(only_if=[bloodied user negated] 1d4) Damage(only_if=[bloodied user] 3d4) "
            "Damage(2 fire)",
        ),
        (
            "The target cannot teleport or make opportunity attacks (save ends).",
            "Impose(unable to teleport unable to take opportunity actions save ends)",
        ),
        (
            f"The target cannot take immediate actions {NEXT}.",
            "Impose(unable to take immediate actions end of next turn)",
        ),
        (
            f"You gain combat advantage against the target {NEXT}.",
            "Impose(granting combat advantage to one foe end of next turn)",
        ),
        (
            "The target takes a -3 penalty on attack rolls against you (save ends).",
            "Impose(Modifier(-3 attack against_target against_user) save ends)",
        ),
        (
            "You grab the target if you have fewer than three creatures grabbed.",
            "Impose(only_if=[grabbing user count=3 negated] grabbed)",
        ),
        (
            "You grab the target. While grabbed, the target takes ongoing 4 acid damage.",
            "Impose(grabbed Ongoing(4 acid))",
        ),
        (
            "The target is slowed (save ends). Until it saves, it takes a -1 penalty to Will.",
            "Impose(slowed Modifier(-1 will) save ends)",
        ),
        (
            "You grab the target. A grabbed target takes 4 damage at the start of your turn.",
            "Impose(grabbed Watch(Trigger(starts_turn doer=side=user) then=Damage(4)))",
        ),
        (
            "Each bloodied ally within 3 squares regains 4 hit points.",
            "Heal(@each,ally,within=3,only_if=bloodied 4)",
        ),
    ],
)
def test_a_hit_is_read(hit, text, read):
    assert hit(text) == read


@pytest.mark.parametrize(
    "text",
    [
        "The target shifts 2 squares.",
        "The target makes a basic attack.",
        "The target is pushed 2 squares toward you.",
        "A slowed creature falls prone.",
        "The troll shifts 5 squares and uses claw against each enemy during the move.",
        "Each enemy adjacent to the target takes half damage.",
        "Each ally adjacent to the target takes 4 damage.",
        "The target takes a -2 penalty to its next saving throw.",
        "While the target is dazed, it takes ongoing 4 damage.",
        "1d4 damage plus 2 fire damage, or 3d4 damage at dawn.",
        "1d4 damage. On a critical hit, 9 damage instead.",
        "1d8+4 damage plus 1d6 fire damage (crit 1d8+12).",
    ],
)
def test_a_hit_that_could_mean_two_things_is_left(hit, text):
    assert hit(text) == f"Manual({text})"


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("The troll uses claw against three targets.", "Claw Claw Claw against=different)"),
        ("The troll uses bite against each adjacent enemy.", "Bite against=[each adjacent])"),
        ("The troll uses bite. On a hit, the target falls prone.", "Bite on_hit=Impose(prone))"),
        (
            "The troll uses claw twice. If both claws hit, it uses bite against the target.",
            "Claw Claw) FurtherAttack(@user only_if=all_hit Bite against=target)",
        ),
        (
            "The troll moves 7 squares and uses bite at any point along the move. "
            "It does not provoke opportunity attacks for moving away from the target.",
            "Bite) Movement(@user walk 7 when=either spares_target)",
        ),
    ],
)
def test_attacks_with_other_powers_are_read(effect, text, read):
    assert effect(text) == f"FurtherAttack(@user {read}"


@pytest.mark.parametrize(
    ("text", "dice", "crit"),
    [
        ("1d8+2 damage (crit +3d4).", "3d4", ""),
        ("1d8+2 damage plus 1d4 acid damage (crit 1d8+14).", "1d8", ""),
        ("1d8+2 damage. If you score a critical hit, the target falls prone.", "None", "prone"),
    ],
)
def test_a_critical_hit_is_taken_out_of_the_hit_line(card, brief, text, dice, crit):
    read = card(attack="+7 vs AC", hit=text)

    assert (read.manual, str(read.crit_dice)) == ((), dice)
    assert brief(read.crit) == (f"Impose({crit})" if crit else "")


@pytest.mark.parametrize(
    "denial", [" and no slide", ", but the target is neither dazed nor pulled"]
)
def test_what_a_miss_denies_asks_for_nothing(card, brief, denial):
    read = card(attack="+7 vs AC", hit="9 damage", miss=f"Half damage{denial}.")

    assert brief(read.miss) == "HalfDamage()"


@pytest.mark.parametrize(
    ("lines", "caution"),
    [
        ({"hit": "4 damage. The troll can grab only two creatures at a time."}, "The troll can"),
        ({"hit": "4 damage", "range": "ranged 5", "special": "The troll charges."}, "Special"),
        ({"hit": "The target is dazed (save ends).", "sustain": "Minor: 4 damage."}, "Sustain"),
    ],
)
def test_a_limit_that_does_not_fit_its_power_is_shown(card, lines, caution):
    (shown,) = card(attack="+7 vs AC", **lines).manual

    assert shown.startswith(caution)


def test_a_defenders_trigger_is_read(card, brief):
    trigger = "An enemy adjacent to you and marked by you shifts."

    assert brief(card(trigger=trigger).triggers) == (
        "Trigger(shifts doer=[side=enemy within=1 marked])"
    )
