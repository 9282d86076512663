from assistant.conversation import declaring


def test_the_foes_play_themselves_until_a_person_is_up(mill):
    table = mill("Osk never uses Ward", "done", monsters="auto")
    reply = table.say("done")

    assert {event.actor for event in reply.events if event.kind == "attack"} >= {
        "Gnoll 1",
        "Gnoll 2",
    }
    assert (table.view().round, table.view().turn) == (2, "Hedda")


def test_the_field_is_shown_once_a_round(mill):
    table = mill()
    replies = [table.say("done") for _ in range(7)]

    shown = [any(line.style == "field" for line in reply.lines) for reply in replies]
    assert shown == [False, False, False, False, True, False, False]


def test_a_fight_with_nobody_at_the_table_hands_back_control(mill):
    table = mill(monsters="auto")
    reply = table.say("Hedda and Osk play themselves")

    assert reply.status == "ask"
    assert table.view().round == 3
    table.say("")
    assert table.view().over or table.view().round == 5


def test_a_bug_in_an_automatic_turn_keeps_the_line_and_hands_the_turn_over(mill, monkeypatch):
    table = mill("done", monsters="auto")
    real = declaring.resolve

    def faulty(fight, declaration, dice):
        return 1 / 0 if declaration.actions[0].do == "play_turn" else real(fight, declaration, dice)

    monkeypatch.delenv("MAPLESS_DEBUG")
    monkeypatch.setattr(declaring, "resolve", faulty)

    assert "Declare for the Hyena Slinger yourself" in table.say("done").text
    assert table.view().turn == "Hyena Slinger"


def test_what_was_told_before_a_question_counts_for_queries_until_it_is_cancelled(mill):
    table = mill("Osk never uses Ward", "done", monsters="auto", dice="own")
    assert table.say("Hedda hammers gnoll 1").question.kind == "roll"

    assert "Round 2: Hedda is up" in table.say("whose turn is it?").text
    assert table.view().turn == "Osk"
    assert "Round 1: Osk is up" in table.say("cancel").text
