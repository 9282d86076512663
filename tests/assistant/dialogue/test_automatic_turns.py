import pytest

from assistant import Table
from assistant.dialogue import resolution
from assistant.saves.reading import read_save
from tests.helpers import creature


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
    real = resolution.resolve

    def faulty(fight, declaration, dice):
        return 1 / 0 if declaration.actions[0].do == "play_turn" else real(fight, declaration, dice)

    monkeypatch.delenv("MAPLESS_DEBUG")
    monkeypatch.setattr(resolution, "resolve", faulty)

    assert "Declare for the Hyena Slinger yourself" in table.say("done").text
    assert table.view().turn == "Hyena Slinger"


def test_what_was_told_before_a_question_counts_for_queries_until_it_is_cancelled(mill):
    table = mill(dice="own")
    assert table.say("Osk frost darts gnoll 1").question.kind == "roll"

    assert "Osk is up" in table.say("whose turn is it?").text
    assert table.view().turn == "Hedda"
    assert "Hedda is up" in table.say("cancel").text


@pytest.mark.parametrize("line", ["Hedda hammers gnoll 1", "done. Hedda hammers gnoll 1"])
def test_turns_passed_by_naming_the_next_actor_stand_when_the_line_is_cancelled(mill, line):
    table = mill("Osk never uses Ward", "done", monsters="auto", dice="own")
    said_done = mill("Osk never uses Ward", "done", "done", monsters="auto", dice="own")

    assert table.say(line).question.kind == "roll"
    table.say("cancel")
    assert table.view() == said_done.view()


def test_each_passed_turn_is_a_step_and_one_undo_takes_back_the_whole_line(mill, tmp_path):
    table = mill("Osk never uses Ward", "done", monsters="auto", save=tmp_path / "save")
    before = table.view()
    table.say("Hedda hammers gnoll 1")
    after = table.view()

    steps = read_save(table.save_path).steps[-5:]
    assert [step.declaration.actions[0].do for step in steps] == [
        "end_turn", "play_turn", "play_turn", "play_turn", "use",
    ]  # fmt: skip
    assert "Hammer on Gnoll 1, and 3 automatic turns" in table.say("undo").text
    assert table.view() == before
    table.say("redo")
    assert table.view() == after


def held_up(mill, **switches):
    """Hedda's line waits, while Osk is asked whether he wards off the sling."""
    for seed in range(40):
        save = switches.get("save") and switches["save"].with_stem(f"seed-{seed}")
        table = mill("done", monsters="auto", seed=seed, **switches | {"save": save})
        reply = table.say("Hedda hammers gnoll 1")
        if reply.question and reply.question.actor == "Osk":
            assert "Still to come: Hedda: Hammer on Gnoll 1" in reply.text
            return table
    raise AssertionError("Ward was never offered")


def test_a_line_waits_for_a_question_in_a_passed_turn_even_across_a_resume(mill, tmp_path):
    table = held_up(mill, save=tmp_path / "save.mapless")
    table.close()

    with Table.resume(table.save_path) as resumed:
        assert "Still to come: Hedda: Hammer on Gnoll 1" in resumed.opening.text
        reply = resumed.say("no")
        assert [event.power for event in reply.events if event.kind == "use"][-1] == "Hammer"
        resumed.say("undo")
        assert resumed.view().turn == "Osk"


def test_undo_gives_up_a_line_that_is_held(mill):
    table = held_up(mill)
    table.say("undo")

    assert table.view().turn == "Osk"
    table.say("Osk never uses Ward")
    assert all(event.actor != "Hedda" for event in table.say("done").events if event.kind == "use")


def test_a_line_is_dropped_aloud_if_its_actor_falls_in_the_passed_turns(mill):
    table = mill(
        "Osk never uses Ward", "set Hedda to 1", "Hedda's AC is 1", "done", monsters="auto"
    )
    reply = table.say("Hedda hammers gnoll 1")

    assert "Dropped: Hedda: Hammer on Gnoll 1" in reply.text
    assert (reply.status, table.view().turn) == ("done", "Osk")


def test_foes_who_win_initiative_wait_for_the_real_dice_of_the_party(mill, mill_file):
    swift = {"name": "Swift", "side": "foes", "initiative": 40, "band": 2}
    table = mill(file=mill_file(swift, start={}), monsters="auto", dice="own")

    assert 'say "initiative: Hedda 17, Osk 9"' in table.opening.text
    assert not any(event.kind == "use" for event in table.opening.events)
    table.say("initiative: Hedda 70, Osk 9")
    assert (table.view().turn, creature(table, "Hedda").hp) == ("Hedda", 40)
