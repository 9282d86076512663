"""A correction reaches all that it is meant to, and no further. No part of a line is lost."""

import pytest

from intents.corrections import as_mending
from intents.grounding import Meaning
from intents.outcomes import Outcome, without_slips
from intents.scene import Scene
from intents.steps import Step
from rules.model.actions import Join, Use
from rules.model.fight import Fight
from rules.referee import Referee
from tests.helpers import attacks, creature

ORB = {"name": "Cinder Globe", "usage": "daily", "range": "area burst 1 within 10"}
ORB |= {"keywords": ["zone"], "sustain": "Minor: The zone persists."}
ORB |= {"effect": "The burst creates a zone that lasts until the end of your next turn."}


def likeliest(reply):
    return reply.actions or reply.question.options[0].actions


def test_allowing_it_after_a_refusal_carries_out_the_refused_line(mill):
    table = mill("hammer gnoll 1")
    assert table.say("hammer gnoll 2").status == "refused"

    assert [one.do for one in likeliest(table.read("i'll allow it"))] == ["anyway"]


def test_an_amendment_of_many_turns_ago_is_confirmed_first(mill):
    table = mill("hammer gnoll 1, 25 to hit, 9 damage", *["end turn"] * 4)
    reply = table.say("Hedda's attack on gnoll 1 was actually a miss")
    if reply.question.options[1:]:  # picking a reading does not say how far back it goes
        reply = table.say("1")
    assert "round 1" in reply.question.text
    assert creature(table, "Gnoll 1").hp == 28

    table.say("yes")
    assert creature(table, "Gnoll 1").hp == 37


def test_the_refused_part_of_a_line_can_be_done_anyway(mill):
    table = mill("end turn", "Hedda hammers gnoll 1 and Osk takes 3 damage")

    assert attacks(table.say("do it anyway")) == [("Hammer", "Gnoll 1")]
    assert creature(table, "Osk").hp == 21


def test_a_new_target_is_for_the_whole_squad(mill):
    table = mill(*["end turn"] * 3, "both gnolls flail Hedda")
    _, *blows = likeliest(table.read("no, I meant Osk"))

    assert [(one.actor, *one.targets) for one in blows] == [("Gnoll 1", "Osk"), ("Gnoll 2", "Osk")]


def test_me_is_the_attacker_whose_turn_has_yet_to_begin(mill, mill_file):
    order = ["Osk", "Hedda", "Hyena Slinger", "Gnoll 1", "Gnoll 2"]
    dart = {"name": "Far Dart", "range": "ranged 10", "attack": "+7 vs AC", "hit": "3 damage"}
    hero = {"name": "Ilse", "side": "party", "band": 2, "powers": [dart]}
    start = {"order": [order[0], "Ilse", *order[1:]], "adjacent": [["Ilse", "Gnoll 2"]]}
    table = mill(file=mill_file(hero, start=start))
    assert table.say("Ilse uses Far Dart on a gnoll").question.kind == "choice"

    assert attacks(table.say("the one next to me"))[-1] == ("Far Dart", "Gnoll 2")


@pytest.mark.parametrize("name", ["cinder globe", "globe"])
def test_a_clause_that_is_a_deed_is_not_passed_over(mill, mill_file, name):
    hero = {"name": "Ilse", "side": "party", "band": 4, "powers": [ORB]}
    table = mill("Cinder Globe on the slinger", file=mill_file(hero, start={"order": ["Ilse"]}))
    actions = likeliest(table.read(f"dismiss the {name}, it's useless. done"))

    assert [one.do for one in actions] == ["dismiss", "end_turn"]


def test_a_newcomer_keeps_its_name(mill):
    (join,) = likeliest(mill().read("a harbour guard called Berta joins the party"))

    assert join.called == "Berta"


def test_what_is_sustained_under_a_nickname_is_the_power_in_play(mill, mill_file):
    powers = [ORB | {"name": "Wall of Embers"}, ORB, ORB | {"name": "Ash Cloud"}]
    hero = {"name": "Ilse", "side": "party", "band": 4, "powers": powers}
    file = mill_file(hero, start={"order": ["Ilse"]})
    reply = mill("Ash Cloud on the slinger", file=file).read("sustain the ball")
    readings = [reply.actions] if reply.actions else [o.actions for o in reply.question.options]

    assert {one.power for actions in readings for one in actions} <= {"Ash Cloud", None}


def test_hit_points_set_above_the_maximum_say_why_they_stop(mill):
    assert "24 hp, which is the maximum" in mill().say("set Osk's hp to 60").text


def test_the_story_takes_up_a_new_name(mill, mill_file):
    blade = {"name": "Blade", "basic": True, "range": "melee 1", "attack": "+7 vs AC"}
    guard = {"name": "Tollgate Warden", "side": "party", "band": 2}
    guard |= {"powers": [blade | {"hit": "3 damage"}]}
    file = mill_file(guard, start={"order": ["Tollgate Warden"]})
    table = mill("rename the Tollgate Warden to Berta", "Berta takes 2 damage", file=file)

    assert "Tollgate" not in table.say("Berta attacks gnoll 1").text


def test_a_newcomer_asked_for_by_role_is_no_minion(mill, mill_file):
    levy = {"name": "Gate Sentry", "side": "foes", "band": 4, "role": "soldier", "rank": "minion"}
    table = mill("add a sentry called Berta, a level 6 soldier", file=mill_file(levy))

    assert creature(table, "Berta").hp > 1


def test_a_success_by_the_dms_word_is_about_the_refusal_if_there_is_one():
    steps, scene = (Step("overrule", (("hit", None),)),), Scene(Fight(), Referee(Fight()))
    refused = Scene(scene.fight, scene.referee, waiting=(Use(),))

    assert (as_mending(steps, scene), as_mending(steps, refused)) == (steps, (Step("anyway"),))


def test_a_reading_without_the_newcomers_name_gives_way_to_one_with_it():
    bare, named = (Meaning((Join(words="guard", called=name),)) for name in (None, "Berta"))
    rivals = [Outcome("actions", 0.5, meanings=(bare,)), Outcome("actions", 0.3, meanings=(named,))]

    assert [one.meanings for one in without_slips(rivals)] == [(named,)]
