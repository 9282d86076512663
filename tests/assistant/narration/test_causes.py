"""What befalls a creature is told with its true cause, and after it."""

import re

import pytest

from rules.model.effects import Afflicted, Modifier, Ongoing, Remark, Resistance, Rule
from rules.model.events import (
    Affected,
    Checked,
    Damaged,
    Healed,
    InitiativeSet,
    Moved,
    Noted,
    RoundBegan,
    Saved,
    Used,
)
from rules.model.status import Lasting

CHANT = Used(actor="Asha", power="Chant", shape="personal")


def effect(*riders, target="Bram", number=1, power="Chant", **terms):
    riders = tuple(Afflicted(condition=one) if isinstance(one, str) else one for one in riders)
    return Lasting(id=number, target=target, riders=riders, power=power, **terms)


def harm(target, cause, **facts):
    return Damaged(target=target, cause=cause, rolled=5, amount=5, hp=20, **facts)


def posted(stage, events):
    return {stage.prose(events, seed=str(seed), for_posting=True) for seed in range(12)}


@pytest.mark.parametrize("result", [None, "dead"])
@pytest.mark.parametrize("types", [(), ("fire",)])
def test_a_zones_damage_names_the_zone(stage, types, result):
    burn = harm("Cave Spider", "effect", power="Ember Hedge", types=types, result=result)
    events = [*stage.attack("Cave Spider", "Bram", 15), burn]

    assert all("Ember Hedge" in prose for prose in stage.wordings(events))


def test_an_interrupt_that_fails_does_not_kill_its_user(stage):
    use, roll, blow = stage.attack("Asha", "Cave Spider", 15, result="dead")
    answer = Used(actor="Cave Spider", power="Curl Up", shape="personal", occasion="trigger")

    for prose in stage.wordings([use, roll, answer, blow]):
        assert re.search("all the same|not enough|[Ee]ven so", prose)


def test_one_who_is_missed_and_hurt_is_not_untouched(stage):
    miss = stage.attack("Asha", "Cave Spider", 3)
    volley = [*miss, harm("Cave Spider", "miss"), miss[-1], harm("Cave Spider", "miss")]

    for prose in stage.wordings([*miss, harm("Cave Spider", "effect")]) | stage.wordings(volley):
        assert re.search("worst of the|hurt|not all harm|full force", prose)


def test_only_what_a_failed_save_brings_makes_things_worse(stage):
    slow, fall = effect("slowed", until="save ends"), effect("prone")
    failed = Saved(actor="Bram", lasting=slow, die=2, succeeded=False)
    worse = re.compile("worse|fails a saving throw")
    other = Affected(lasting=effect("dazed", number=2, power="Shout"))

    assert worse.search(stage.prose([failed, Affected(lasting=effect("dazed", number=2))]))
    assert not worse.search(stage.prose([other, failed]))
    assert not worse.search(stage.prose([Affected(lasting=fall), failed.but(lasting=fall)]))


def test_a_state_ends_with_the_last_effect_that_gives_it(stage):
    first, second = effect("dazed"), effect("dazed", number=2)
    events = [Affected(lasting=first), Affected(lasting=second), RoundBegan(round=2)]
    events += [Affected(lasting=first, ended=True), RoundBegan(round=3)]

    assert stage.prose(events).count("dazed") == 1
    assert stage.prose([*events, Affected(lasting=second, ended=True)]).count("dazed") == 2


@pytest.mark.parametrize(
    ("rider", "words"),
    [
        (Modifier(amount=2, to=("ac",)), "harder to hit|stiffen"),
        (Modifier(amount=-2, to=("attack",)), "falters|harder to hit"),
        (Resistance(amount=5), "harder to hurt|warded"),
        (Resistance(amount=5, vulnerable=True), "easier to hurt"),
        ("granting combat advantage", "wide open|guard is down"),
    ],
)
def test_an_effect_on_the_numbers_gets_a_word(stage, rider, words):
    for prose in stage.wordings([CHANT, Affected(lasting=effect(rider))]):
        assert re.search(words, prose)


def test_temporary_hit_points_that_do_not_stack_are_no_failure(stage):
    fewer = Healed(target="Asha", amount=5, hp=10, temporary=True)

    assert "no better" not in stage.prose([CHANT, fewer])


def test_a_check_is_told_by_what_it_is_for(stage):
    grab = Affected(lasting=effect("grabbed", source="Cave Spider"))
    check = Checked(
        actor="Bram", skill="athletics", targets=("Cave Spider",), die=2, bonus=0, succeeded=False
    )

    assert "Athletics check" in stage.prose([check])
    assert "check" not in stage.prose([grab, RoundBegan(round=2), check])


def test_nobody_reacts_before_the_first_turn(stage):
    events = [InitiativeSet(order=()), CHANT.but(occasion="trigger")]

    assert not any(re.search("with Chant", prose) for prose in stage.wordings(events))


def test_an_interrupt_that_grants_an_attack_begins_with_the_move(stage):
    use, *blow = stage.attack("Asha", "Cave Spider", 15)
    challenge = use.but(power="Watchful", occasion="trigger", interrupts="move")

    for prose in stage.wordings([challenge, use.but(occasion="granted"), *blow]):
        assert re.match("[^,]*Spider (starts to move|sets off|moves), Asha", prose)


def test_a_shove_out_of_nowhere_names_who_gave_it(stage):
    slide = Moved(actor="Bram", how="slide", by="Cave Spider")

    assert all(prose.startswith("The Cave Spider ") for prose in stage.wordings([slide]))


def test_a_turn_is_lost_before_the_stun_ends(stage):
    stun = Affected(lasting=effect("stunned"), ended=True)
    mend = Healed(target="Bram", power="regeneration", amount=5, hp=30)
    prose = stage.prose([mend, Noted(key="turn_lost", actor="Bram"), stun], for_posting=True)

    assert re.search(r"stunned[^.]*\.$", prose)


def test_a_light_critical_hit_is_no_mauling(stage):
    blow = stage.attack("Cave Spider", "Bram", 20, 2, weapon="claw")

    assert not any(re.search("mauled|wide open|badly", one) for one in stage.wordings(blow))


def test_a_pronoun_does_not_reach_back_past_another_creatures_deed(stage):
    events = [
        *stage.attack("Cave Spider", "Bram", 15),
        Noted(key="sustained", actor="Bram", power="Chant"),
    ]

    assert all(re.search(r"\. Bram [^.]*Chant", prose) for prose in posted(stage, events))


def test_one_subject_is_not_named_in_two_sentences_running(stage):
    rise = [Noted(key="stood", actor="Cave Spider"), Moved(actor="Cave Spider", how="walk", band=2)]
    push = Moved(actor="Cave Spider", how="push", by="Asha")
    daze = Affected(lasting=effect("dazed", target="Cave Spider"))

    assert all(prose.count(".") == 1 for prose in posted(stage, rise))
    assert not any(
        re.search("The spider[^.]*. The spider[^.]*. The spider", prose)
        for prose in posted(stage, [*stage.attack("Asha", "Cave Spider", 15), push, daze])
    )


def test_a_zone_is_posted_but_not_the_upkeep(stage):
    events = [
        CHANT,
        Noted(key="zone_made", actor="Asha", power="Chant"),
        Noted(key="recharge_failed", actor="Asha", power="Flare", number=1, limit=5),
        Affected(lasting=effect(Modifier(amount=2, to=("ac",)), while_in="aura", power="Hum")),
        Affected(lasting=effect(Remark(text="can whistle"))),
    ]

    assert stage.prose(events, for_posting=True).count("Chant") == 2
    assert not stage.styled("roll", events, for_posting=True)


def test_a_zone_that_is_laid_anew_does_not_fade(stage):
    made = Noted(key="zone_made", actor="Asha", power="Chant")
    ended = made.but(key="zone_ended")

    assert posted(stage, [CHANT, made, ended]) == posted(stage, [CHANT, made])
    assert all("Chant" in prose for prose in posted(stage, [ended]))


def test_nobody_goes_up_to_a_creature_that_is_out_of_play(stage):
    gone = effect("removed from play", target="Cave Spider")
    events = [Affected(lasting=gone), Moved(actor="Asha", how="walk", to=("Cave Spider",))]

    assert all(prose.endswith("to a new position.") for prose in stage.wordings(events))
    for prose in stage.wordings([Affected(lasting=gone, ended=True)]):
        assert prose.endswith(" the fight.")


def test_two_figures_of_damage_are_no_graze(stage):
    stage.fight.sheets["Bram"] = stage.fight.sheets["Bram"].but(max_hp=230)

    def is_ever_light(damage):
        wordings = stage.wordings(stage.attack("Cave Spider", "Bram", 15, damage))
        return any(re.search("grazes|clips|glancing|sting|not hard", one) for one in wordings)

    assert is_ever_light(9)
    assert not is_ever_light(10)


def test_a_rule_that_lists_things_reads_as_english_and_once(stage):
    ban = Affected(lasting=effect(Rule(rule="no action", words=("standard", "move"))))

    assert stage.styled("roll", [ban, ban]) == ["Bram  no standard or move actions"]


def test_a_thorn_is_no_horn(stage):
    blow = stage.attack("Cave Spider", "Bram", 15, weapon="thorn")

    assert not any(re.search("gore|head first|hooks", one) for one in stage.wordings(blow))


def test_an_aura_does_not_part_a_charge_from_its_attack(stage):
    aura = Affected(lasting=effect(Modifier(amount=-2, to=("ac",)), while_in="aura", power="Hum"))
    charge = Moved(actor="Cave Spider", how="charge", to=("Bram",))

    assert len(stage.styled("prose", [charge, aura, *stage.attack("Cave Spider", "Bram", 15)])) == 1


def test_one_who_has_just_fallen_shakes_nothing_off(stage):
    burn = effect(Ongoing(amount=5, types=("fire",)), until="save ends")
    save = Saved(actor="Bram", lasting=burn, die=15, succeeded=True)

    for prose in stage.wordings([harm("Bram", "ongoing", result="dying"), save]):
        assert prose.endswith("dying.")


def test_the_dying_are_not_said_to_be_slowed(stage):
    fall = [harm("Bram", "dm", result="dying"), RoundBegan(round=2)]

    assert "slowed" not in stage.prose([*fall, Affected(lasting=effect("slowed"))])


def test_a_mark_from_a_feature_does_not_make_a_power_a_challenge(stage):
    daze = Affected(lasting=effect("dazed", target="Cave Spider"))
    mark = Affected(lasting=effect("marked", target="Cave Spider", number=2, power="Watchful"))

    for prose in stage.wordings([CHANT, daze, mark]):
        assert not re.search("calls out|challenges|singles out", prose)
