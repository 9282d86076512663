"""Sentences that would be false or absurd beside the ones around them."""

import re

from assistant.wording import word
from rules.model.effects import Afflicted, Ongoing
from rules.model.events import Affected, Damaged, Healed, Moved, RoundBegan, Saved, Term, Used
from rules.model.questions import Facts
from rules.model.status import Lasting

FALLS = re.compile("collapses|drops|falls|goes down|sags|topples|crumples|fells|hewn down")
PRONE = Lasting(id=1, target="Bram", riders=(Afflicted(condition="prone"),))
FLARE = Used(actor="Orc Shaman", power="Flare", shape="close burst", targets=("Asha", "Bram"))


def flare(stage, target, die, **harm):
    return stage.roll("Orc Shaman", target, die, power="Flare", **harm)


def test_nobody_falls_who_is_on_the_ground(stage):
    for result in ("dying", "dead"):
        blow = stage.attack("Orc Shaman", "Bram", 15, result=result)
        assert not any(map(FALLS.search, stage.wordings([Affected(lasting=PRONE), *blow])))


def test_one_who_got_up_can_fall_again(stage):
    risen = [Affected(lasting=PRONE), Affected(lasting=PRONE, ended=True)]
    blow = stage.attack("Orc Shaman", "Bram", 15, result="dying")

    assert any(map(FALLS.search, stage.wordings([*risen, *blow])))


def test_a_blast_that_hit_somebody_does_not_simply_miss(stage):
    for result in (None, "dying"):
        half = Damaged(target="Bram", cause="miss", rolled=8, amount=4, hp=1, result=result)
        events = [FLARE, *flare(stage, "Asha", 15), *flare(stage, "Bram", 2), half]
        assert not any("misses" in prose for prose in stage.wordings(events))


def test_that_does_not_point_at_somebody_elses_wound(stage):
    events = [FLARE, *flare(stage, "Asha", 15, result="bloodied"), *flare(stage, "Bram", 2)]

    for prose in stage.wordings(events):
        assert "bloodied" in prose
        assert not re.search("That leaves|After that|as a result|It is enough", prose)


def test_a_critical_hit_is_praised_beside_its_wound_or_not_at_all(stage):
    praise = re.compile("critical hit|worse placed")
    attack, damage = flare(stage, "Asha", 20)
    miss = flare(stage, "Bram", 2)

    assert not any(map(praise.search, stage.wordings([FLARE, attack, *miss])))
    for prose in stage.wordings([FLARE, attack, damage, *miss]):
        assert praise.search(prose).start() < prose.rindex("Bram")


def test_a_fall_that_is_saved_against_is_not_told(stage):
    save = Saved(actor="Bram", lasting=PRONE, die=12, succeeded=True)
    events = [*stage.attack("Orc Shaman", "Bram", 15), Affected(lasting=PRONE), save]

    assert not any(re.search("(knocked|falls|left) prone", one) for one in stage.wordings(events))


def test_a_freezing_bite_lands_before_it_freezes(stage):
    bite = stage.attack("Cave Spider", "Bram", 15, 20, weapon="bite", types=("cold",))

    for prose in stage.wordings(bite):
        assert re.search("(reaches|on target|fails to avoid|hits).*, and ", prose)


def test_no_words_assume_what_comes_before_or_after(stage):
    use, *blow = stage.attack("Asha", "Orc Grunt 1", 15)
    opportunity = [use.but(occasion="opportunity"), *blow]
    walk = [Moved(actor="Asha", how="walk", band=2)]

    for prose in stage.wordings(opportunity) | stage.wordings(walk):
        assert not re.search("the opening|the chance|warily", prose)


def test_an_unknown_power_has_no_article_after_its_owner(stage):
    facts = Facts(key="how_much", others=("Asha",), power="an unknown power", word="some")

    assert word("questions", facts, stage.fight).startswith("Asha's unknown power:")


def test_a_power_that_does_nothing_to_its_targets_does_not_go_after_them(stage):
    use = Used(actor="Cave Spider", power="Scuttle", shape="personal", targets=("Asha", "Bram"))
    step = Moved(actor="Cave Spider", how="shift", band=2)

    for events in ([use], [use, step]):
        assert not any("Asha" in prose for prose in stage.wordings(events))


def test_he_is_only_the_subject_of_the_sentence_before(stage):
    mark = Lasting(
        id=2, target="Cave Spider", source="Bram", riders=(Afflicted(condition="marked"),)
    )
    attack = [*stage.attack("Bram", "Cave Spider", 4), Affected(lasting=mark)]
    dazed = Affected(lasting=PRONE.but(riders=(Afflicted(condition="dazed"),)))

    for news in (dazed, Healed(target="Bram", amount=5, hp=30)):
        assert not any(re.search(r"\. (He|His) ", one) for one in stage.wordings([*attack, news]))
    blow = stage.attack("Cave Spider", "Bram", 4)
    told = stage.wordings([*blow, dazed])
    assert any(". He " in prose for prose in told)
    assert all(re.search(r"\. Bram[^.]*\. He ", prose) for prose in told if ". He " in prose)


def test_a_second_roll_against_another_defense_is_no_second_blow(stage):
    venom = stage.roll("Cave Spider", "Bram", 15)[0].but(defense="fortitude")

    for prose in stage.wordings([*stage.attack("Cave Spider", "Bram", 15), venom]):
        assert "a further attack" in prose.casefold()
        assert not re.search("(?i)both|two|twice", prose)


def test_attacks_after_an_interruption_are_counted_apart_from_those_before(stage):
    for prose in stage.wordings(stage.roll("Asha", "Bram", 4) * 2):
        assert re.match("As Asha (goes on attacking|presses on), ", prose)


def test_no_arrow_lodges_in_what_is_insubstantial(stage):
    *shot, damage = stage.attack("Asha", "Cave Spider", 15, weapon="longbow", shape="ranged")
    halved = damage.but(terms=(Term(amount=-4, why="insubstantial"),))
    lodges = re.compile("thumps|quivering")

    assert any(map(lodges.search, stage.wordings([*shot, damage])))
    assert not any(map(lodges.search, stage.wordings([*shot, halved])))


def test_nothing_is_denied_of_one_creature_and_another(stage):
    rolls = [flare(stage, name, 2)[0].but(defense="will") for name in ("Asha", "Bram")]

    for prose in stage.wordings([FLARE, *rolls]):
        assert not re.search(r"\b(no|cannot)\b.*Asha and Bram", prose)


def test_the_same_attack_again_is_remarked_on_three_times_at_most(stage):
    told = stage.styled(
        "prose", [RoundBegan(round=1), *stage.attack("Asha", "Cave Spider", 15)] * 9
    )

    assert sum(not prose.startswith("Asha") for prose in told) == 3


def test_one_who_still_burns_is_not_rid_of_the_flames(stage):
    burn = Lasting(id=1, target="Bram", riders=(Ongoing(amount=5, types=("fire",)),))
    made = Saved(actor="Bram", lasting=burn, die=12, succeeded=True)
    failed = Saved(actor="Bram", lasting=burn.but(id=2), die=2, succeeded=False)

    assert "flames" in stage.prose([made])
    assert "flames" not in stage.prose([made, failed])


def test_a_state_is_put_down_to_its_own_cause_and_not_to_the_last_deed(stage):
    chill = PRONE.but(power="Clammy Air", riders=(Afflicted(condition="slowed"),))

    for prose in stage.wordings([*stage.attack("Asha", "Bram", 15), Affected(lasting=chill)]):
        assert re.search("Clammy Air leaves (Bram|him) slowed|slowed because of Clammy Air", prose)
