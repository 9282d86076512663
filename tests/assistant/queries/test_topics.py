from typing import get_args

import pytest

from assistant.presentation.queries.answers import ANSWERS
from rules.model.actions import Query


def test_every_topic_has_an_answer():
    assert set(ANSWERS) == set(get_args(Query.model_fields["topic"].annotation))


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how hurt is gnoll 1?", "Gnoll 1: 37/37 hp"),
        ("what is my AC?", "Hedda: AC 18, Fortitude 16, Reflex 13, Will 12"),
        ("how many surges do I have?", "Hedda: 9 surges left, worth 10 each"),
        ("who is next?", "Next: Osk · Hyena Slinger · Gnoll 1, 2"),
        ("what can I do?", "Anvil Drop  daily, melee 1, +7 vs AC"),
        ("what does anvil drop do?", "Miss: Half damage."),
        ("who can I reach?", "Hammer, Anvil Drop: Gnoll 1, 2"),
        ("who is next to me?", "Hedda is next to Gnoll 1 and 2"),
        ("how far is the slinger?", "in band 5 (ridge), 3 bands from Hedda"),
        ("can I charge the slinger from here?", "Not from here."),
        ("what are my odds?", "Hammer      55% Gnoll 1\n  Anvil Drop  55% Gnoll 1"),
        ("help", "Anvil Drop on Gnoll 1|Hammer on Gnoll 1"),
    ],
)
def test_a_question_is_answered_from_the_state(mill, question, answer):
    table, untouched = mill(), mill()
    reply = table.say(question)

    assert any(one in reply.text for one in answer.split("|")), reply.text
    assert table.say("anvil drop gnoll 1").events == untouched.say("anvil drop gnoll 1").events


def test_why_itemises_the_roll(mill):
    table = mill("Hedda is prone", "hammer gnoll 1, rolled a 10")

    assert (
        "10 on the die +7 bonus −2 prone = 15 against AC 17: miss"
        in table.say("why did that miss?").text
    )


def test_status_gives_durations_and_sources(mill):
    table = mill("gnoll 1 is dazed, save ends", "gnoll 2 is marked by Hedda")
    text = table.say("status").text

    assert "Gnoll 1: 37/37 hp · dazed (save ends)" in text
    assert "marked by Hedda" in text


def test_the_odds_of_an_area_give_certain_victims_and_the_risk_to_allies(mill):
    text = mill("done").say("what are the odds for ember rain on gnoll 1?").text

    assert "Caught for certain: " in text
    assert "Risk to allies: 100% Hedda" in text


@pytest.mark.parametrize("ruleset", ["bands", "distances"])
def test_every_example_in_the_help_is_understood(mill, mill_file, ruleset):
    table = mill(file=mill_file(ruleset=ruleset))
    rows = [line.text[11:] for line in table.say("help").lines if line.style == "roll"]
    examples = [one.strip() for row in rows for one in row.split("·") if one.strip()]

    assert len(examples) > 20
    assert [one for one in examples if table.read(one).status != "done"] == ["cancel"]
