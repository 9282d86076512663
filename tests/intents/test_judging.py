"""The learned weights fit the code that reads them, and hold up on lines they never saw."""

import pytest

from benchmarks.language.cases import HERE, load
from intents.gathering.roles import DICE, OPEN
from intents.judging.learned import learned
from intents.reader import interpret


@pytest.fixture(scope="module")
def held_out():
    return [
        (case, interpret(case.text, case.scene, actor=case.actor, focus=case.focus))
        for case in load(HERE / "held-out.jsonl")
    ]


def test_the_tagger_knows_every_role_that_it_may_give():
    tagger, _ = learned()

    assert set(tagger.roles) == OPEN - {DICE}


def test_nine_in_ten_unseen_declarations_are_read_or_offered(held_out):
    offered = [
        any(case.is_read_by(reading.actions) for reading in heard.readings[:4])
        for case, heard in held_out
        if case.kind == "declaration"
    ]

    assert sum(offered) > 0.9 * len(offered)


def test_under_one_unseen_line_in_twenty_is_acted_on_wrongly(held_out):
    wrong = [
        case.text
        for case, heard in held_out
        if heard.verdict == "act"
        and heard.readings[0].actions[0].do != "query"
        and not case.is_read_by(heard.readings[0].actions)
    ]

    assert len(wrong) < len(held_out) / 20
