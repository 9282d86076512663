import pytest

from rules.model.actions import Told, ToldRoll, Use

OWN = {"dice": "own"}
TWIN = {"attack": "+5 vs AC, two attacks", "hit": "1d10 damage"}


def told(*d20s, means="total", damage=()):
    return Told(d20s=tuple(ToldRoll(number=n, means=means) for n in d20s), amounts=damage)


def outcomes(fight):
    return [attack.outcome for attack in fight.reports("attack")]


def test_numbers_in_a_declaration_are_used_without_a_question(duel):
    fight = duel(ada=OWN | {"powers": [{"name": "Twin", **TWIN}]})

    fight.play(Use(power="Twin", told=told(24, 13, damage=(9,))))

    assert (outcomes(fight), fight.hp("Orc")) == (["hit", "miss"], 31)


@pytest.mark.parametrize(("means", "outcome"), [("die", "hit"), ("total", "miss")])
def test_a_die_gets_the_bonus_and_a_total_does_not(duel, means, outcome):
    assert outcomes(duel().play(Use(power="Sword", told=told(14, means=means)))) == [outcome]


def test_a_bare_number_is_questioned_only_when_it_matters(duel):
    fight = duel()

    assert fight.question(Use(power="Sword", told=told(14, means="unsure"))).key == "die_or_total"
    assert outcomes(fight.play(Use(power="Sword", told=told(17, means="unsure")))) == ["hit"]


def test_what_is_missing_is_asked_once_per_power(duel):
    fight = duel(ada=OWN | {"powers": [{"name": "Twin", **TWIN}]})

    fight.play(Use(power="Twin"), answers=[told(19, 18), Told(amounts=(4, 6))])

    assert [(q.d20s, q.amounts) for q in fight.questions] == [(2, 0), (0, 2)]
    assert fight.hp("Orc") == 30


def test_an_empty_answer_rolls_the_whole_power(duel):
    fight = duel(ada=OWN).rolling(attack=15, damage=5).play(Use(power="Sword"), answers=[Told()])

    assert fight.hp("Orc") == 33


def test_crit_is_an_answer_and_needs_no_damage_roll(duel):
    crit = Told(d20s=(ToldRoll(outcome="critical"),))

    assert duel(ada=OWN).play(Use(power="Sword"), answers=[crit]).hp("Orc") == 30


def test_an_impossible_number_is_questioned_and_asked_again(duel):
    fight = duel(ada=OWN)

    fight.play(Use(power="Sword", told=told(18, damage=(31,))), answers=["no", Told(amounts=(8,))])

    assert (fight.questions[0].key, fight.hp("Orc")) == ("impossible_amount", 32)


def test_saved_is_an_answer(duel):
    fight = duel(ada=OWN).afflict("Ada", "dazed", until="save ends")

    assert not fight.done(answers=[Told(d20s=(ToldRoll(outcome="hit"),))]).has("Ada", "dazed")
