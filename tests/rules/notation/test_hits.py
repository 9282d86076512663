import pytest

DAMAGE = {
    "2d6 + 4 damage.": "Damage(2d6+4)",
    "7 Cold and Necrotic Damage": "Damage(7 cold necrotic)",
    "1d8+2 damage plus 5 ﬁre damage": "Damage(1d8+2) Damage(5 fire)",
    "The troll deals 6 acid damage to the target.": "Damage(6 acid)",
    "1d8 damage, plus 1d6 extra damage against a slowed target": (
        "Damage(1d8) Damage(only_if=[condition slowed] 1d6)"
    ),
    "1d8 cold damage, or 2d8 if the troll is bloodied": (
        "Damage(only_if=[bloodied user negated] 1d8 cold) Damage(only_if=[bloodied user] 2d8 cold)"
    ),
    "1d8 damage (3d8 damage against a prone target)": (
        "Damage(only_if=[condition prone negated] 1d8) Damage(only_if=[condition prone] 3d8)"
    ),
    "1d6 damage. If you have combat advantage against it, the attack deals 4 extra damage": (
        "Damage(1d6) Damage(only_if=[advantage user] 4)"
    ),
    "3 damage, and each enemy adjacent to the target takes 2 thunder damage": (
        "Damage(3) Damage(@each,enemy,around=target,within=1 2 thunder)"
    ),
}
MOVES = {
    "You push the target 2 squares.": "Force(push 2)",
    "The bog troll can slide the target up to three squares.": "Force(slide 3)",
    "The target is pulled 4 squares to a square adjacent to the troll": "Force(pull 4 to_adjacent)",
    "The target slides 1 square and falls prone.": "Force(slide 1) Impose(prone)",
    "The troll pushes the target 1 square and knocks it prone.": "Force(push 1) Impose(prone)",
    "4 damage, and you can shift half your speed": "Damage(4) Movement(@user shift half speed)",
}
RIDERS = {
    "The target is dazed (save ends).": "Impose(dazed save ends)",
    "The target is slowed and takes ongoing 5 acid damage (save ends both).": (
        "Impose(slowed Ongoing(5 acid) save ends)"
    ),
    "Ongoing 5 damage, and the target is blinded, dazed, and weakened (save ends all).": (
        "Impose(Ongoing(5) blinded dazed weakened save ends)"
    ),
    "Ongoing 5 damage (save ends), and the target is slowed until the end of your next turn.": (
        "Impose(Ongoing(5) save ends) Impose(slowed end of next turn)"
    ),
    "The target falls prone and is dazed (save ends).": "Impose(prone) Impose(dazed save ends)",
    "The target is dazed and knocked prone (save ends).": "Impose(dazed save ends) Impose(prone)",
    "The target is grabbed (escape DC 17).": "Impose(grabbed escape_dc=17)",
    "The troll grabs the target, and the target takes ongoing 5 damage until the grab ends.": (
        "Impose(grabbed Ongoing(5))"
    ),
    "The target takes a –2 penalty to AC and Will (save ends).": (
        "Impose(Modifier(-2 ac will) save ends)"
    ),
    "The target gains vulnerable 5 fire and cannot shift (save ends both).": (
        "Impose(Resistance(5 fire vulnerable) unable to shift save ends)"
    ),
    "Until the end of your next turn, the target is slowed and grants combat advantage.": (
        "Impose(slowed end of next turn) Impose(granting combat advantage end of next turn)"
    ),
    "If the target is bloodied, it is dazed (save ends).": (
        "Impose(only_if=bloodied dazed save ends)"
    ),
    "The target is slowed (save ends). If it is already slowed, it is instead dazed (save ends).": (
        "Impose(only_if=[condition slowed negated] slowed save ends) "
        "Impose(only_if=[condition slowed] dazed save ends)"
    ),
    "If the target is Medium or smaller, it falls prone.": "Impose(only_if=size prone)",
    "If this attack reduces the target to 0 hit points, the troll regains 9 hit points.": (
        "Heal(@user only_if=dropped 9)"
    ),
    "The target loses fire resistance (save ends).": "Impose(Resistance(0 fire lost) save ends)",
    "You are invisible to the target until the end of your next turn.": (
        "Impose(unable to see one foe end of next turn)"
    ),
    "The target grants combat advantage to the troll (save ends).": (
        "Impose(granting combat advantage to one foe save ends)"
    ),
    "The target is slowed (save ends). Failed Saving Throw: The target dies.": (
        "Impose(slowed save ends failed_saves=Fell(dies))"
    ),
    "The target loses a healing surge.": "DrainSurge()",
    "If the target moves before the end of your next turn, it takes 5 damage.": (
        "Impose(Watch(Trigger(moves doer=side=target) then=Damage(5) once_per=round) "
        "end of next turn)"
    ),
}
WHOSE_TURN = {
    "The target is slowed until the end of your next turn": "end of next turn",
    "The target is slowed until the end of the troll’s next turn": "end of next turn",
    "The target is slowed until the end of its next turn": "end of next turn whose=target",
    "The troll slows the target until the start of its next turn": "start of next turn",
    "The target is slowed until the end of the encounter": "end of encounter",
}


@pytest.mark.parametrize(("text", "read"), [*DAMAGE.items(), *MOVES.items(), *RIDERS.items()])
def test_a_hit_line_is_read_in_either_voice(hit, text, read):
    assert hit(text) == read


@pytest.mark.parametrize(("text", "duration"), WHOSE_TURN.items())
def test_a_duration_follows_the_turn_of_whoever_it_names(hit, text, duration):
    assert hit(text) == f"Impose(slowed {duration})"


def test_an_aftereffect_belongs_to_the_effect_before_it(hit):
    text = "The target is stunned (save ends). Aftereffect: The target is slowed (save ends)."

    assert hit(text) == "Impose(stunned save ends aftereffect=[Impose(slowed save ends)])"


@pytest.mark.parametrize(
    ("stage", "riders"),
    [
        ("The target is instead stunned (save ends).", "stunned"),
        ("The target is immobilized instead of slowed (save ends).", "Ongoing(5) immobilized"),
        ("The target is also dazed (save ends).", "slowed Ongoing(5) dazed"),
        ("The ongoing damage increases to 10.", "slowed Ongoing(10)"),
    ],
)
def test_a_failed_save_keeps_what_its_words_do_not_replace(card, brief, stage, riders):
    start = "The target is slowed and takes ongoing 5 damage (save ends both)."
    (impose,) = card(attack="+7 vs AC", hit=f"{start} First Failed Saving Throw: {stage}").hit

    assert brief(impose.failed_saves) == f"Impose({riders} save ends)"


def test_an_unread_stage_is_shown_when_the_save_fails(card, brief):
    read = card(attack="+7 vs AC", hit="The target is dazed (save ends). Failed Save: It melts.")

    assert (
        brief(read.hit[0].failed_saves) == "Impose(dazed save ends) Manual(Failed Save: It melts.)"
    )
    assert read.manual == ("Failed Save: It melts.",)


def test_a_secondary_attack_is_made_where_it_is_announced(hit):
    text = (
        "5 damage, and the troll makes a secondary attack against the same target. "
        "Secondary Attack: +4 vs Fortitude; ongoing 5 poison damage (save ends)."
    )

    assert hit(text) == (
        "Damage(5) SecondaryAttack(attack=[AttackLine(bonus=4 defense=fortitude)] "
        "hit=[Impose(Ongoing(5 poison) save ends)])"
    )


def test_a_secondary_attack_keeps_its_own_target_hit_and_miss(card, brief):
    read = card(
        attack="+7 vs AC",
        hit="5 damage. Secondary Target: Each enemy within 2 squares of the primary target. "
        "Secondary Attack: +4 vs. Reflex. Hit: 1d6 fire damage. Miss: Half damage.",
    )

    secondary = read.hit[1]
    assert brief(secondary.who) == "@each,enemy,around=target,within=2"
    assert brief(secondary.hit + secondary.miss) == "Damage(1d6 fire) HalfDamage()"
    assert not read.miss


def test_what_befalls_a_whole_area_happens_once(card, brief):
    text = "5 damage. Each ally in the burst regains 3 hit points."
    read = card(range="close burst 2", attack="+7 vs AC", hit=text)

    assert (brief(read.hit), brief(read.effect)) == ("Damage(5)", "Heal(@each,ally,around=area 3)")


def test_a_stated_critical_hit_becomes_dice_on_top_of_the_maximum(card, brief):
    read = card(attack="+7 vs AC", hit="1d12+4 damage (crit 1d12 + 16), and the target falls prone")

    assert brief(read.hit) == "Damage(1d12+4) Impose(prone)"
    assert str(read.crit_dice) == "1d12"
