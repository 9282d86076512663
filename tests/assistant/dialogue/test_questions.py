import pytest

from tests.helpers import creature


def attacked(reply):
    return [event.target for event in reply.events if event.kind == "attack"]


def test_an_open_target_is_asked_as_a_choice_with_what_tells_the_options_apart(mill):
    reply = mill("gnoll 2 takes 20 damage", "Osk takes 1 damage").say("hammer the gnoll")

    assert (reply.status, reply.question.kind) == ("ask", "choice")
    labels = {option.label for option in reply.question.options}
    assert labels == {"Gnoll 1 (adjacent)", "Gnoll 2 (adjacent, bloodied)"}
    assert all(option.actions[0].power == "Hammer" for option in reply.question.options)


@pytest.mark.parametrize(
    ("answer", "target"),
    [("", "Gnoll 1"), ("2", "Gnoll 2"), ("gnoll 2", "Gnoll 2"), ("the second", "Gnoll 2")],
)
def test_a_question_is_answered_by_enter_number_or_words(mill, answer, target):
    table = mill()
    table.say("hammer the gnoll")

    assert attacked(table.say(answer)) == [target]


def test_cancel_drops_the_declaration(mill):
    table = mill()
    before = table.view()
    table.say("hammer the gnoll")

    assert table.say("cancel").question is None
    assert table.view() == before


@pytest.mark.parametrize(
    "line", ["who is next?", "is gnoll 2 bloodied?", "pass the crisps", "9", "\x00"]
)
def test_queries_talk_and_bad_answers_leave_a_question_waiting(mill, line):
    table = mill()
    asked = table.say("hammer the gnoll").question

    assert table.say(line).question == asked
    assert attacked(table.say("2")) == ["Gnoll 2"]


def test_a_fresh_declaration_replaces_a_reading_question_and_says_so(mill):
    table = mill()
    table.say("hammer the gnoll")
    reply = table.say("anvil drop on gnoll 2")

    assert "Dropped: hammer the gnoll" in reply.text
    assert [event.power for event in reply.events if event.kind == "attack"] == ["Anvil Drop"]


def test_an_empty_line_only_ever_answers(mill):
    table = mill()

    assert table.say("").status == "chat"
    assert table.view().turn == "Hedda"


def test_real_dice_are_asked_for_and_what_is_settled_is_told_once(mill):
    table = mill(dice="own")
    replies = [table.say("hammer gnoll 1"), table.say("rolled a 14")]

    assert [reply.question.kind for reply in replies] == ["roll", "roll"]
    assert "14 on the die" in replies[1].text
    assert creature(table, "Gnoll 1").hp == 37
    replies.append(table.say("9"))
    assert sum(map(attacked, replies), []) == ["Gnoll 1"]  # noqa: RUF017
    assert creature(table, "Gnoll 1").hp == 28


def test_enter_rolls_for_you(mill):
    table = mill(dice="own")
    table.say("hammer gnoll 1")

    assert table.say("").events[-1:] == mill().say("hammer gnoll 1").events[-1:]


def test_the_echo_says_how_a_bare_number_was_taken(mill):
    assert "24 in total" in mill().say("hammer gnoll 1, 24 to hit, 9 damage").text
    assert "14 on the die" in mill().say("hammer gnoll 1, rolled a 14, 9 damage").text


def test_once_dice_are_on_the_table_the_question_must_be_answered(mill):
    table = mill(dice="own")
    table.say("hammer gnoll 1, rolled a 15")
    reply = table.say("anvil drop gnoll 2")

    assert (reply.status, reply.question.kind) == ("ask", "roll")
    assert "Not done yet" in reply.text


def test_a_refusal_names_the_rule_and_the_dm_can_overrule_it(mill):
    table = mill("hammer gnoll 1")
    before = table.view()
    refused = table.say("anvil drop gnoll 2")

    assert refused.status == "refused"
    assert "(C2)" in refused.text
    assert table.view() == before
    assert attacked(table.say("do it anyway")) == ["Gnoll 2"]
    assert table.say("do it anyway").status == "refused"


def test_him_is_the_creature_last_spoken_of(mill):
    table = mill("hammer gnoll 2", "done")

    assert attacked(table.say("frost dart him")) == ["Gnoll 2"]


def test_ending_the_turn_does_not_drop_an_attack_that_waits_for_its_roll(mill):
    table = mill(dice="own")
    asked = table.say("hammer gnoll 1").question

    assert table.say("done").question == asked


def test_a_ruling_goes_ahead_of_a_roll_that_is_still_to_come(mill):
    table = mill(dice="own")
    table.say("hammer gnoll 1")

    assert table.say("set gnoll 1 to 20").question.kind == "roll"
    table.say("15 and 9 damage")
    assert creature(table, "Gnoll 1").hp == 11


@pytest.mark.parametrize(
    ("answer", "hp"), [("", 24), ("I cast Ward", 24), ("Osk always uses Ward", 24), ("no", 17)]
)
def test_an_offered_interrupt_is_answered_in_any_words(mill, answer, hp):
    table = mill("done", "done")
    assert table.say("the slinger slings Osk, 15 vs AC, 7 damage").question.actor == "Osk"
    assert table.prompt().speaker == "Osk"

    assert table.say(answer).status == "done"
    assert creature(table, "Osk").hp == hp


@pytest.mark.parametrize("answer", ["1", "do that"])
def test_a_remedy_for_a_refusal_can_be_picked(mill, answer):
    table = mill()
    refusal = table.say("hammer the slinger")
    label = table.preview(answer).text

    assert (refusal.status, refusal.question) == ("refused", None)
    assert f"(1) {label}" in refusal.text
    assert table.say("ok").status == "chat"
    reply = table.say(answer)
    assert reply.status != "chat"
    assert reply.lines[0].text == label


def test_remedies_lapse_once_the_fight_moves_on(mill):
    table = mill()
    table.say("hammer the slinger")
    table.say("done")

    assert table.say("1").status == "chat"
