import pytest

ATTACKS = {
    "The troll uses claw twice.": "FurtherAttack(@user Claw Claw)",
    "The troll makes two claw attacks and a bite attack.": "FurtherAttack(@user Claw Claw Bite)",
    "The troll uses rip and rend.": "FurtherAttack(@user Rip and Rend)",
    "It makes three claw attacks, each against a different target.": (
        "FurtherAttack(@user Claw Claw Claw against=different)"
    ),
    "The troll uses claw twice or bite once.": (
        "Either(@user FurtherAttack(Claw Claw) FurtherAttack(Bite))"
    ),
    "The troll uses claw twice. If both attacks hit the same creature, the troll grabs it.": (
        "FurtherAttack(@user Claw Claw) Impose(only_if=all_hit grabbed)"
    ),
    "The troll flies 3 squares. This movement does not provoke opportunity attacks.": (
        "Movement(@user fly 3 provokes=False)"
    ),
    "Fire breath recharges, and the troll uses it.": (
        "Recharge(@user power=[Fire Breath]) FurtherAttack(@user Fire Breath)"
    ),
    "The troll shifts 2 squares and makes a basic attack at a -2 penalty.": (
        "Movement(@user shift 2) FurtherAttack(@user basic bonus=-2)"
    ),
    "Each ally within 3 squares of you can make a melee basic attack as a free action.": (
        "FurtherAttack(@each,ally,within=3 melee basic)"
    ),
}
HELP = {
    "You spend a healing surge.": "Heal(@user surge_from=recipient surge_value)",
    "You spend a healing surge and regain 10 hit points.": "Heal(@user surge_from=recipient 10)",
    "You regain hit points equal to your healing surge value.": "Heal(@user surge_value)",
    "You and each ally within 2 squares gain 4 temporary hit points.": (
        "TempHp(@each,ally,within=2,or_user 4)"
    ),
    "One adjacent ally makes a saving throw with a +2 bonus.": (
        "SavingThrow(@one,ally,within=1 bonus=2)"
    ),
    "You are no longer slowed or immobilized.": "Shrug(@user slowed immobilized)",
    "You assume the otter stance. Until the stance ends, you gain resist 5 to all damage.": (
        "Impose(@user Resistance(5) end of encounter)"
    ),
}


@pytest.mark.parametrize(("text", "read"), [*ATTACKS.items(), *HELP.items()])
def test_an_effect_line_is_read(effect, text, read):
    assert effect(text) == read


@pytest.mark.parametrize(
    "text",
    [
        "The target can spend a healing surge and regain an additional 1d6 hit points.",
        "The target can spend a healing surge. If it does so, it regains 1d6 extra hit points.",
    ],
)
def test_a_leaders_heal_adds_its_dice_to_the_surge(effect, text):
    assert effect(text, range="close burst 5") == "Heal(surge_from=recipient surge_value 1d6)"


def test_a_stance_lasts_without_saying_so(effect):
    text = "Any enemy that ends its turn adjacent to you takes 4 damage."

    assert effect(text, keywords=("stance",)) == (
        "Impose(@user Watch(Trigger(ends_turn doer=[side=enemy within=1]) "
        "then=[Damage(@triggering,enemy 4)]) end of encounter)"
    )
    assert effect(text) == f"Manual({text})"


def test_a_curse_marks_its_victim_and_arms_its_user(effect):
    text = "You curse the target. Once per turn, you deal 1d6 extra damage to a cursed enemy."

    assert effect(text, range="ranged 10") == (
        "Impose(cursed) Impose(@user ExtraDamage(1d6 only_if=[condition_from_user cursed] "
        "once_per=turn) end of encounter)"
    )


def test_a_marks_punishment_lasts_as_long_as_the_mark(effect):
    text = "You mark the target. Whenever it shifts, it takes 3 radiant damage."

    assert effect(text, range="melee 1") == (
        "Impose(marked Watch(Trigger(shifts doer=side=target) then=[Damage(3 radiant)]))"
    )


def test_a_zone_has_its_rules_its_speed_and_its_upkeep(card, brief):
    read = card(
        range="area burst 1 within 10",
        effect="The burst creates a zone of nettles that lasts until the end of your next turn. "
        "Any enemy that enters the zone or ends its turn there takes 3 poison damage. "
        "The zone smells of soup. You can move the zone 2 squares as a minor action. "
        "Sustain Standard: The zone persists.",
    )

    (zone,) = read.effect
    assert brief(zone.region.watches) == (
        "Watch(Trigger(enters doer=side=enemy) Trigger(ends_turn doer=side=enemy) "
        "then=[Damage(3 poison)])"
    )
    assert (zone.moves, zone.move_action, read.sustain.action) == (2, "minor", "standard")
    assert read.manual == zone.region.manual == ("The zone smells of soup.",)


@pytest.mark.parametrize(("noun", "form"), [("wall", "wall"), ("lantern", "conjuration")])
def test_walls_and_conjurations_affect_those_beside_them(card, brief, noun, form):
    read = card(
        range="ranged 10",
        effect=f"You conjure a {noun} of embers that lasts until the end of the encounter. "
        f"A creature that starts its turn adjacent to the {noun} takes 4 fire damage.",
    )

    assert read.effect[0].form == form
    assert (
        brief(read.effect[0].region.watches) == "Watch(Trigger(starts_turn) then=[Damage(4 fire)])"
    )


TRIGGERS = {
    "An attack hits you.": "Trigger(hits victim=side=user)",
    "when missed by a melee attack": "Trigger(misses victim=side=user melee)",
    "The troll is first bloodied.": "Trigger(bloodies victim=side=user)",
    "when reduced to 0 hit points": "Trigger(drops victim=side=user)",
    "The troll takes acid or fire damage.": "Trigger(damages victim=side=user acid fire)",
    "An enemy hits the troll while flanking it.": (
        "Trigger(hits doer=side=enemy victim=side=user flanking)"
    ),
    "An ally within 5 squares of you is hit by a ranged attack.": (
        "Trigger(hits victim=[side=ally within=5] ranged)"
    ),
    "An adjacent enemy marked by you shifts or makes an attack that doesn't include you.": (
        "Trigger(shifts doer=[side=enemy within=1 marked]) "
        "Trigger(attacks doer=[side=enemy within=1 marked] leaves_out_user)"
    ),
    "An enemy moves adjacent to the troll.": "Trigger(approaches doer=side=enemy victim=side=user)",
    "The troll hits with bite.": "Trigger(hits doer=side=user power=Bite)",
    "You reduce an enemy to 0 hit points.": "Trigger(drops doer=side=user victim=side=enemy)",
}


@pytest.mark.parametrize(("text", "read"), TRIGGERS.items())
def test_a_trigger_is_read(card, brief, text, read):
    assert brief(card(trigger=text).triggers) == read


def test_a_trigger_may_sit_in_the_effect_line(card):
    apart = card(trigger="An enemy misses you.", effect="You shift 1 square.", action="free")

    assert card(effect="Trigger: an enemy misses you. You shift 1 square.", action="free") == apart
    assert card(effect="Whenever an enemy misses you, you shift 1 square.", action="free") == apart


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("The triggering enemy takes 5 damage.", "Damage(@triggering,enemy 5)"),
        ("The troll uses bite against that enemy.", "FurtherAttack(@user Bite against=triggering)"),
        ("You take only half damage.", "Soften(@user half)"),
        ("The triggering attack takes a -4 penalty.", "Sway(@user -4)"),
    ],
)
def test_an_answer_falls_on_what_triggered_it(effect, text, read):
    assert effect(text, trigger="An enemy hits you.") == read
