import pytest

TRAITS = {
    "The troll takes a second turn at its initiative - 10.": "extra_turn extra_turn_offset=-10",
    "The troll rolls initiative twice and takes a turn on each result.": "extra_turn",
    "The troll scores a critical hit on a roll of 19-20.": "crit_from=19",
    "The troll has threatening reach.": "threatening_reach",
    "While bloodied, the troll has regeneration 5.": "Regeneration(5 while_bloodied)",
    "At the end of its turn, any dazing or stunning effect on it ends.": (
        "Watch(Trigger(ends_turn doer=side=user) then=[Shrug(@user dazed stunned)])"
    ),
    "While the troll is bloodied, it gains a +2 bonus to attack rolls and deals 3 extra damage.": (
        "Modifier(2 attack only_if=[bloodied user]) ExtraDamage(3 only_if=[bloodied user])"
    ),
    "The troll deals 1d6 extra damage against any creature granting combat advantage to it.": (
        "ExtraDamage(1d6 only_if=advantage)"
    ),
    "Once per round, when you hit an enemy granting combat advantage to you, "
    "that enemy takes 2d6 extra damage.": "ExtraDamage(2d6 only_if=advantage once_per=round)",
    "You gain a +2 bonus to AC against opportunity attacks.": "Modifier(2 ac only_if=opportunity)",
    "Any enemy that hits the troll with a melee attack takes 2 acid damage.": (
        "Watch(Trigger(hits doer=side=enemy victim=side=user melee) "
        "then=[Damage(@triggering,enemy 2 acid)])"
    ),
    "Whenever an enemy marked by you shifts, you make a melee basic attack against it.": (
        "Watch(Trigger(shifts doer=[side=enemy marked]) "
        "then=[FurtherAttack(@user melee basic against=triggering)])"
    ),
}
AURAS = {
    "Enemies in the aura take a -2 penalty to all defenses.": "side=enemy Modifier(-2 defenses)",
    "While the troll is bloodied, any creature that enters the aura takes 2 damage.": (
        "watches=[Watch(Trigger(enters) then=[Damage(only_if=[bloodied user] 2)])]"
    ),
    "Allies gain resist 5 fire while in the aura.": "side=ally Resistance(5 fire)",
    "Any enemy that ends its turn within the aura is slowed until the end of its next turn.": (
        "watches=[Watch(Trigger(ends_turn doer=side=enemy) "
        "then=[Impose(slowed end of next turn whose=target)])]"
    ),
}


@pytest.mark.parametrize(("text", "read"), TRAITS.items())
def test_a_trait_is_read(trait, text, read):
    assert trait(text) == f"Knack({read})"


@pytest.mark.parametrize(("text", "read"), AURAS.items())
def test_an_aura_is_read(aura, text, read):
    assert aura(text) == f"Region({read})"


@pytest.mark.parametrize(
    "text",
    [
        "While bloodied, the troll scores a critical hit on a roll of 17-20.",
        "The troll deals 5 extra damage against dwarves.",
        "While bloodied, the troll has resist 5 fire.",
        "The troll shifts 1 square.",
        "An adjacent ally has threatening reach.",
    ],
)
def test_a_trait_that_is_partly_understood_is_left_whole(trait, text):
    assert trait(text) == f"Knack(manual=[{text}])"


@pytest.mark.parametrize(
    "text",
    [
        "Any thirsty enemy that starts its turn in the aura takes 5 damage.",
        "Bloodied enemies in the aura are slowed.",
        "Enemies in the aura are slowed. Dwarves are immune.",
    ],
)
def test_an_aura_that_is_partly_understood_is_left_whole(aura, text):
    assert aura(text) == f"Region(manual=[{text}])"
