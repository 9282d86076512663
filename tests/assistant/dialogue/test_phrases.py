from pathlib import Path

import pytest

from assistant import BadInputError
from assistant.content.phrases import add_phrases, load_phrases


def test_a_word_that_the_dm_resolved_is_remembered_on_request(mill, tmp_path):
    file = tmp_path / "phrases.yaml"
    table = mill(phrases=file)
    options = table.say("I use my bonky thing on gnoll 1").question.options
    number = next(n for n, one in enumerate(options, 1) if one.actions[0].power == "Anvil Drop")

    assert "Shall I remember" in table.say(str(number)).text
    assert not file.exists()
    table.say("remember")
    assert mill(phrases=file).read("bonky thing on gnoll 2").actions[0].power == "Anvil Drop"
    assert mill().read("bonky thing on gnoll 2").status != "done"


def test_picking_one_of_several_targets_teaches_nothing(mill, tmp_path):
    table = mill(phrases=tmp_path / "phrases.yaml")
    table.say("hammer the gnoll")

    assert "remember" not in table.say("2").text


def test_learning_keeps_the_users_own_edits_and_comments(tmp_path):
    file = tmp_path / "phrases.yaml"
    file.write_bytes("\ufeff# ours\r\nVersion: 1\r\nPhrases:\r\n  Ugly: Gnoll 1\r\n".encode())
    add_phrases(file, {"ugly": "Gnoll 2", "no": "Ward"})

    assert load_phrases(file) == {"ugly": "Gnoll 2", "no": "Ward"}
    assert "# ours" in file.read_text("utf-8")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2\nphrases: {}", "line 1: this mapless reads version 1"),
        ("version: 1\nphrases:\n  ugly: [a, b]", "line 3: a file of phrases"),
        ("version: 1\nfrases: {}", "line 2: a file of phrases"),
    ],
)
def test_a_broken_file_is_bad_input_with_its_line(mill, tmp_path, text, message):
    (tmp_path / "phrases.yaml").write_text(text)

    with pytest.raises(BadInputError, match=message):
        mill(phrases=tmp_path / "phrases.yaml")


def test_a_file_of_version_1_still_teaches_and_is_what_is_written(mill, tmp_path):
    """The fixture is never made again: it stands for the files that users have."""
    fixture = Path(__file__).with_name("phrases-1.yaml")
    (use,) = mill(phrases=fixture).read("bonky thing on ugly").actions
    add_phrases(tmp_path / "new" / "phrases.yaml", load_phrases(fixture))

    assert (use.power, use.targets) == ("Anvil Drop", ("Hyena Slinger",))
    written = (tmp_path / "new" / "phrases.yaml").read_text("utf-8")
    assert sorted(written.splitlines()) == sorted(fixture.read_text("utf-8").splitlines())


@pytest.mark.parametrize("meaning", ["anvil drop", "ANVIL DROP.", "\uff21nvil Drop"])
def test_a_meaning_may_be_typed_loosely_and_a_blank_one_is_forgotten(mill, tmp_path, meaning):
    file = tmp_path / "phrases.yaml"
    file.write_text(f"phrases:\n  ugly:\n  Bonky Thing: {meaning}\n", "utf-8")
    reply = mill(phrases=file).read("bonky thing on gnoll 2")

    assert (reply.status, reply.actions[0].power) == ("done", "Anvil Drop")
