"""Players at seats of their own, and names before lines at a shared keyboard."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from assistant import BadInputError, Table

LURKER = {"name": "Reed Lurker", "side": "foes", "hp": 33, "band": 4, "hidden": True}


def hp(table, name):
    return next(one.hp for one in table.view().creatures if one.name == name)


def heard(seat):
    return "\n".join(reply.model_dump_json() for reply in seat.since(0))


@pytest.fixture
def seats(mill):
    def open_seats(*lines, **switches):
        table = mill(*lines, **switches)
        return table, table.seat("Hedda"), table.seat("osk")

    return open_seats


def test_only_a_hero_has_a_seat(mill):
    with pytest.raises(BadInputError, match="The party is Hedda and Osk"):
        mill().seat("Gnoll 1")


def test_i_is_the_seats_hero_whoever_is_up(seats):
    _, _, osk = seats()

    assert osk.read("I move to the lane").actions[0].actor == "Osk"
    assert osk.names()[0].text == "Frost Dart"


def test_a_line_reaches_every_seat_under_its_speaker(seats):
    table, hedda, osk = seats()

    reply = hedda.say("hammer gnoll 1, hit for 9")

    assert hedda.since(reply.cursor - 1) == [reply]
    for seat in (table, osk):
        (seen,) = seat.since(reply.cursor - 1)
        assert (seen.speaker, seen.said) == ("Hedda", "hammer gnoll 1, hit for 9")
    assert [one.hp for one in table.since(1)[0].events if one.kind == "damage"] == [28]
    assert [one.hp for one in osk.since(1)[0].events if one.kind == "damage"] == [None]


@pytest.mark.parametrize(
    "line",
    [
        "gnoll 1 dies",
        "Hedda regains 5 hit points",
        "gnoll 1 attacks Hedda",
        "Hedda: second wind",
        "skip Hedda",
        "end the fight",
        "I spend a healing surge",
        "the monsters play themselves",
    ],
)
def test_a_ruling_or_an_order_to_anothers_creature_is_put_to_the_dm(seats, line):
    table, hedda, osk = seats()
    before = table.view()

    reply = osk.say(line)

    assert (reply.status, reply.question.kind, reply.question.actor) == ("ask", "ruling", None)
    assert osk.say("yes").status == "refused"
    assert osk.say("1", answering=reply.question.id).status == "refused"
    assert table.view() == before
    assert table.questions()[0].id == reply.question.id
    assert not hedda.questions()


def test_the_dm_grants_or_denies_a_request(seats):
    table, _, osk = seats()
    first, second = (osk.say(f"gnoll {n} takes 5 damage").question.id for n in (1, 2))

    table.say("no", answering=first)
    table.say("yes", answering=second)

    assert (hp(table, "Gnoll 1"), hp(table, "Gnoll 2")) == (37, 32)
    assert "The DM says no" in heard(osk)
    assert not osk.questions()


def test_a_player_may_withdraw_a_request_and_cannot_flood_the_dm(seats):
    table, _, osk = seats()
    statuses = [osk.say(f"gnoll 1 takes {n} damage").status for n in (1, 2, 3, 4)]

    osk.say("cancel")

    assert statuses == ["ask", "ask", "ask", "refused"]
    assert len(table.questions()) == 2


def test_a_player_takes_back_their_own_line_and_nobody_elses(seats):
    table, hedda, osk = seats()
    hedda.say("hammer gnoll 1, hit for 9")

    assert osk.say("undo").status == "ask"
    assert hp(table, "Gnoll 1") == 28
    assert hedda.say("undo").status == "done"
    assert hp(table, "Gnoll 1") == 37


def test_a_request_to_undo_lapses_once_the_fight_has_moved_on(seats):
    table, hedda, osk = seats()
    hedda.say("hammer gnoll 1, hit for 9")
    request = osk.say("undo").question
    table.say("gnoll 2 takes 3 damage")

    assert table.say("yes", answering=request.id).status == "refused"
    assert (hp(table, "Gnoll 1"), hp(table, "Gnoll 2")) == (28, 34)


def test_a_line_out_of_turn_skips_nobody_and_is_offered_when_the_turn_comes(seats):
    table, hedda, osk = seats()

    reply = osk.say("frost dart gnoll 1, hit for 7")
    assert (reply.held[0].power, table.view().turn) == ("Frost Dart", "Hedda")
    assert "Frost Dart" not in heard(hedda)

    hedda.say("done")
    offer = osk.since(reply.cursor)[-1].question
    assert (offer.actor, hp(table, "Gnoll 1")) == ("Osk", 37)

    osk.say("yes", answering=offer.id)
    assert hp(table, "Gnoll 1") == 30


@pytest.mark.parametrize("line", ["no", "frost dart gnoll 2, miss"])
def test_a_held_line_can_be_declined_or_replaced(seats, line):
    table, hedda, osk = seats()
    osk.say("frost dart gnoll 1, hit for 7")
    hedda.say("done")

    assert osk.say(line).status == "done"
    assert (hp(table, "Gnoll 1"), osk.questions()) == (37, ())


def test_done_out_of_turn_ends_nobodys_turn(seats):
    table, _, osk = seats()

    assert osk.say("done").status == "refused"
    assert table.view().turn == "Hedda"


def test_a_seat_of_two_heroes_is_whichever_is_up(mill):
    table = mill()
    both = table.seat("Osk", "Hedda")

    assert [both.say("done").speaker for _ in range(2)] == ["Hedda", "Osk"]
    assert table.view().turn == "Hyena Slinger"


@pytest.mark.parametrize("who", ["speaker", "dm"])
def test_a_doubt_goes_to_its_speaker_and_the_dm_and_the_first_answer_settles_it(seats, who):
    table, hedda, osk = seats()
    question = hedda.say("hammer the gnoll, hit for 9").question
    first, second = (hedda, table) if who == "speaker" else (table, hedda)

    assert table.questions() == (question,)
    assert osk.since(1) == []
    assert osk.say("2", answering=question.id).status == "refused"
    assert first.say("2", answering=question.id).status == "done"
    assert second.say("1", answering=question.id).status == "refused"
    assert (hp(table, "Gnoll 1"), hp(table, "Gnoll 2")) == (37, 28)


@pytest.mark.parametrize("line", ["17", "cancel", "undo", "", "frost dart gnoll 1", "1", "yes"])
@pytest.mark.parametrize("first", ["hammer gnoll 1", "hammer the gnoll"])
def test_one_seat_never_answers_or_drops_anothers_question(seats, first, line):
    table, hedda, osk = seats(dice="own")
    question = hedda.say(first).question
    before = table.view()

    osk.say(line)

    assert hedda.questions()[0] == question
    assert table.view() == before


def test_a_ruling_leaves_a_players_question_waiting_under_the_same_id(seats):
    table, hedda, _ = seats(dice="own")
    question = hedda.say("hammer gnoll 1").question

    table.say("gnoll 2 takes 3 damage")

    assert hedda.say("2", answering=question.id).status == "done"


def test_cancel_declines_an_interrupt_and_leaves_the_dms_attack(seats):
    table, hedda, osk = seats("done", "done")
    table.say("slinger slings Osk, rolled a 9")

    assert hedda.say("yes").events == ()
    osk.say("cancel")

    assert hp(table, "Osk") < 24


def test_queries_stay_with_their_seat_and_talk_goes_round(seats):
    table, hedda, osk = seats()
    osk.say("what can I do?")
    osk.say("I need to charge my phone")

    assert [reply.said for reply in hedda.since(1)] == ["I need to charge my phone"]
    assert len(table.since(1)) == 2


def test_nothing_that_the_dm_types_reaches_a_seat_as_typed(seats, mill_file):
    table, hedda, _ = seats(file=mill_file(LURKER))
    for line in ("the lurker is a coward, ha", "set gnoll 1 to 21 hp", "status", "undo"):
        table.say(line)
    table.say("reed lurker takes 4 damage")

    assert not any(word in heard(hedda).casefold() for word in ("lurker", "21", "coward"))


def test_cursors_questions_and_held_lines_survive_a_resume(seats, tmp_path):
    table, hedda, osk = seats(save=tmp_path / "fight.mapless")
    osk.say("frost dart gnoll 1, hit for 7")
    question = hedda.say("hammer the gnoll, miss").question
    before = [seat.since(0) for seat in (table, hedda, osk)]
    table.close()

    with Table.resume(tmp_path / "fight.mapless") as table:
        hedda, osk = table.seat("Hedda"), table.seat("Osk")
        assert [seat.since(0) for seat in (table, hedda, osk)] == before
        assert hedda.say("1", answering=question.id).cursor == before[0][-1].cursor + 1
        hedda.say("done")
        assert "Frost Dart" in osk.questions()[0].text


def test_a_line_sent_again_under_its_key_is_played_once(seats, tmp_path):
    table, _, _ = seats(save=tmp_path / "fight.mapless")
    reply = table.say("gnoll 1 takes 5 damage", key="a")
    table.close()

    with Table.resume(tmp_path / "fight.mapless") as table:
        assert table.say("gnoll 1 takes 5 damage", key="a") == reply
        assert hp(table, "Gnoll 1") == 32


def test_seats_may_talk_at_once(seats):
    table, hedda, osk = seats()
    calls = [(table, "gnoll 1 takes 1 damage"), (hedda, "status"), (osk, "who is next?")] * 10

    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda call: call[0].say(call[1]), calls))

    assert sorted(reply.cursor for reply in replies) == list(range(2, 32))
    assert hp(table, "Gnoll 1") == 27


def test_a_fight_played_for_the_players_resumes_so_until_the_dm_says_otherwise(mill, tmp_path):
    save = tmp_path / "fight.mapless"
    mill(save=save, players=True).close()

    for switches, expected in (({}, None), ({"players": False}, 37), ({}, 37)):
        with Table.resume(save, **switches) as table:
            assert hp(table, "Gnoll 1") == expected


def test_resuming_for_the_players_hides_the_dms_earlier_replies(mill, tmp_path):
    mill("status", save=tmp_path / "fight.mapless").close()

    with Table.resume(tmp_path / "fight.mapless", players=True) as table:
        assert "37" not in heard(table)


def test_at_one_keyboard_a_name_says_who_speaks(mill):
    table = mill()
    table.say("hammer the gnoll, hit for 9")

    reply = table.say("Hedda: 2")
    assert (reply.speaker, hp(table, "Gnoll 2")) == ("Hedda", 28)

    table.say("Hedda: undo")
    assert hp(table, "Gnoll 2") == 37


def test_at_one_keyboard_a_line_can_be_kept_for_its_turn(mill):
    table = mill()

    reply = table.say("Osk: I'll cast frost dart on gnoll 1 when my turn comes")

    assert (reply.held[0].power, table.view().turn) == ("Frost Dart", "Hedda")
    assert "Frost Dart on Gnoll 1" in table.say("done").question.text


def test_an_interrupt_says_who_attacks_with_what_and_what_it_would_change(mill):
    text = mill("done", "done").say("slinger slings Osk, rolled a 9").question.text

    assert text == (
        "The Hyena Slinger attacks Osk with Sling: a hit, 15 against AC 14."
        " With Ward: a miss, 15 against AC 18. Does Osk use Ward?"
    )


def test_at_one_keyboard_a_late_done_skips_nobody(mill):
    table = mill("done", monsters="auto")

    assert table.say("Hedda: done").status == "refused"
    assert table.view().turn == "Osk"
