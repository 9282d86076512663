"""Questions while an interrupt is on offer."""

import pytest

from assistant.presentation.display.questions import menu_for
from assistant.saves.entries import AskedByRules, Draft
from assistant.wording import phrase
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.offers import Stakes
from rules.outcomes import Declaration


@pytest.fixture
def offered(mill):
    def open_table(**switches):
        table = mill("hammer gnoll 1, rolled a 2", "done", "done", **switches)
        assert "Ward" in table.say("slinger slings Osk, rolled a 9").question.text
        return table

    return open_table


def answer(table, question):
    return table.say(question).text


def test_the_roll_asked_about_is_the_one_that_waits(offered):
    text = answer(offered(), "what did it roll")

    assert "Sling on Osk: 9 on the die +6 bonus = 15 against AC 14: hit." in text


@pytest.mark.parametrize("question", ["would it even help? what did he roll", "is it worth it"])
def test_it_says_whether_the_power_would_help(offered, question):
    assert answer(offered(), question).startswith(
        "Yes. Ward would make it a miss: 15 against AC 18."
    )


def test_damage_that_is_not_rolled_yet_is_not_foretold(offered):
    assert "has not been rolled. Hit: 1d6+3" in answer(offered(), "how much damage would it be")
    assert "1d6" not in answer(offered(players=True), "how much damage would it be")


def test_with_no_offer_it_says_so(mill):
    assert mill("done").say("would it help").text == phrase("no_offer")


def test_a_ruling_that_comes_up_inside_an_offer_is_worded_as_itself():
    ruling = Choice(kind="ruling", key="allow_spot_in_band", word="corner", options=("yes", "no"))
    draft = Draft(declaration=Declaration(actions=()))
    asked = AskedByRules(draft=draft, slot="", question=ruling, stakes=Stakes())

    assert menu_for(asked, Fight()).question.text.startswith("Is there a corner here")
