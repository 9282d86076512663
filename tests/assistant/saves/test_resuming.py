import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from assistant import BadInputError, Table
from assistant.presentation.transcripts.render import FORMATS, transcript
from assistant.saves import timeline
from assistant.saves.reading import list_saves, read_save
from tests.helpers import creature


@pytest.fixture
def save(tmp_path):
    return tmp_path / "fight.mapless"


def test_a_fight_resumes_as_it_was_with_the_same_next_roll(mill, save):
    lines = ("hammer gnoll 1", "gnoll 2 is dazed, save ends", "done")
    mill(*lines, save=save).close()
    mill("anvil drop gnoll 2", save=save.with_name("second.mapless"))
    unbroken = mill(*lines)

    with Table.resume(save) as resumed:
        assert resumed.view() == unbroken.view()
        assert "dazed (save ends)" in resumed.opening.text
        assert "Osk is up" in resumed.opening.text
        assert resumed.say("frost dart gnoll 1") == unbroken.say("frost dart gnoll 1")


@pytest.mark.parametrize(
    ("line", "answer"), [("hammer the gnoll", "2"), ("hammer gnoll 2, rolled a 15", "9")]
)
def test_a_waiting_question_is_still_waiting(mill, save, line, answer):
    table, unbroken = mill(save=save, dice="own"), mill(dice="own")
    asked = table.say(line).question
    unbroken.say(line)
    table.close()

    with Table.resume(save) as resumed:
        assert (resumed.opening.status, resumed.opening.question) == ("ask", asked)
        assert resumed.say(answer) == unbroken.say(answer)


def test_undo_and_redo_reach_across_a_resume(mill, save, monkeypatch):
    monkeypatch.setattr(timeline, "CHECKPOINT_EVERY", 3)
    table = mill(save=save)
    views = [table.view()]
    for _ in range(7):
        table.say("Hedda takes 1 damage")
        views.append(table.view())
    table.say("undo")
    table.close()

    with Table.resume(save) as resumed:
        resumed.say("redo")
        for view in reversed(views):
            assert resumed.view() == view
            resumed.say("undo")


def test_a_checkpoint_that_cannot_be_read_is_rebuilt_from_the_events(mill, save, monkeypatch):
    monkeypatch.setattr(timeline, "CHECKPOINT_EVERY", 2)
    table = mill("hammer gnoll 1", "gnoll 2 is dazed, save ends", "done", save=save)
    table.close()
    with closing(sqlite3.connect(save)) as database, database:
        of_another_shape = zlib.compress(b'{"sheets": {}}')
        changed = database.execute(
            "UPDATE steps SET state = ? WHERE state NOT NULL", [of_another_shape]
        )
        assert changed.rowcount == 1

    with Table.resume(save) as resumed:
        assert resumed.view() == table.view()


def test_the_switches_apply_on_resume(mill, save):
    mill("Osk never uses Ward", "done", "done", save=save).close()

    with Table.resume(save, monsters="auto", dice="own") as resumed:
        assert resumed.view().turn == "Hedda"
        assert resumed.say("hammer gnoll 1").question.kind == "roll"


def test_a_save_needs_no_other_file(mill, mill_file, save, tmp_path):
    file = mill_file(title="Gone")
    mill("done", file=file, save=save).close()
    file.unlink()

    assert list(tmp_path.iterdir()) == [save]
    with Table.resume(save) as resumed:
        assert resumed.view().turn == "Osk"


def test_a_save_can_be_read_during_play_and_leaves_out_undone_lines(mill, save):
    mill("hammer gnoll 1", "undo", "anvil drop gnoll 2", "who is next?", save=save)

    assert [(step.line, step.echo) for step in read_save(save).steps[1:]] == [
        ("anvil drop gnoll 2", "Anvil Drop on Gnoll 2")
    ]


def test_saves_are_listed_and_other_files_are_passed_over(mill, save):
    mill("end the fight", save=save)
    save.with_name("notes.mapless").write_text("milk, dice")

    assert [(one.path, one.title, one.over) for one in list_saves(save.parent)] == [
        (save, "The old mill", True)
    ]


def test_a_save_of_format_1_still_resumes(save):
    """The fixture is never made again: it stands for the saves that users have.

    It has real dice, an amendment, undo and redo, a zone, automatic turns and a waiting question.
    """
    shutil.copy(Path(__file__).with_name("format-1.mapless"), save)
    assert all("Choking Cloud" in transcript(save, form) for form in FORMATS)

    with Table.resume(save) as resumed:
        view = resumed.view()
        assert (view.round, view.turn, view.zones[0].power) == (2, "Kael", "Choking Cloud")
        assert creature(resumed, "Kiln Dragon").conditions == ("quarry",)
        assert "Under way: Pip: total defense" in resumed.opening.text
        assert resumed.say("saved").events[0].succeeded
        while resumed.say("undo").status != "refused":
            pass
        assert (resumed.view().round, creature(resumed, "Kiln Dragon").hp) == (1, 300)


def test_the_effects_in_a_save_of_format_1_go_on_working(save):
    """Ada has marked the orc with a punishment, made it her quarry, and taken aim at it."""
    shutil.copy(Path(__file__).with_name("format-1-effects.mapless"), save)

    with Table.resume(save) as resumed:
        told = resumed.say("sword on the orc").text
        assert ("+2 Take Aim" in told, creature(resumed, "Orc").hp) == (True, 90 - 3 - 4)
        resumed.say("done")
        resumed.say("club on Bo")
        assert creature(resumed, "Orc").hp == 83 - 6


def test_a_save_of_format_2_resumes_with_its_summons_and_its_question(save):
    """Ada's seat has summoned a hound, and the DM is being asked about an unread condition."""
    shutil.copy(Path(__file__).with_name("format-2.mapless"), save)

    with Table.resume(save) as resumed:
        assert "the idol is awake" in resumed.opening.text
        resumed.say("yes")
        assert creature(resumed, "Ada").conditions == ("slowed",)
        resumed.say("done")
        assert resumed.seat("Ada").say("the ash hound attacks the orc").held == ()
        assert "Call Hound" in [
            event.power
            for event in resumed.seat("Ada").since(0)[-1].events
            if event.kind == "attack"
        ]


def test_a_record_with_a_field_of_a_later_version_says_to_upgrade(mill, save):
    mill("done", save=save).close()
    with closing(sqlite3.connect(save)) as database, database:
        entry = zlib.compress(b'{"line": "done", "talk": {"mood": "grim"}}')
        database.execute("UPDATE log SET entry = ? WHERE number = 1", [entry])

    with pytest.raises(BadInputError, match="Upgrade mapless"):
        Table.resume(save)
