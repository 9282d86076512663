import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from assistant import Table
from assistant.content.folders import shell_word
from assistant.frontends.cli import run

pytestmark = pytest.mark.usefixtures("ford")

HURT_ZOE = "Zoë takes 7 damage\n"


def hp_of_zoe(save):
    with Table.resume(save) as table:
        return next(each.hp for each in table.view().creatures if each.name == "Zoë")


def test_json_is_one_reply_a_line_and_the_opening_events_lead(mapless):
    ran = mapless("play ford.yaml --json", "pass the crisps\n\nI attack bandit 1\ndone")

    assert (ran.status, ran.err) == (0, "")
    assert [reply["status"] for reply in ran.replies] == ["chat", "chat", "done", "done"]
    assert ran.replies[0]["events"]
    assert not ran.replies[1]["events"]


def test_the_same_seed_and_lines_give_the_same_fight(mapless):
    lines = "I attack bandit 1\ndone\nbandit 1 attacks Zoë\n"

    assert mapless("play ford --json --seed 3", lines) == mapless(
        "play ford --json --seed 3", lines
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_piped_lines_can_be_in_any_usual_encoding(mapless, encoding, line_end):
    ran = mapless("play ford --json", (HURT_ZOE * 2).replace("\n", line_end).encode(encoding))

    assert [reply["actions"][0]["targets"] for reply in ran.replies] == [["Zoë"], ["Zoë"]]


def test_an_endless_line_gets_one_reply_and_play_goes_on(mapless):
    ran = mapless("play ford --json", "a" * 300_000 + "\n" + HURT_ZOE)

    assert [reply["status"] == "done" for reply in ran.replies] == [False, True]


def test_piped_text_shows_each_line_after_its_prompt_without_escape_codes(mapless):
    ran = mapless("play ford", "\x1b[2Jdone\nquit\nnever read\n")

    assert "Zoë › done" in ran.out
    assert "\x1b" not in ran.out
    assert "never read" not in ran.out
    assert ran.out.endswith("mapless resume ford-1\n")


def test_each_fight_gets_a_save_of_its_own(mapless, data_folder):
    mapless("play ford", HURT_ZOE)
    mapless("play ford")
    mapless("resume ford-1", HURT_ZOE)

    assert hp_of_zoe(data_folder / "saves" / "ford-1.mapless") == 16
    assert hp_of_zoe(data_folder / "saves" / "ford-2.mapless") == 30


def test_save_never_overwrites_a_fight(mapless):
    mapless("play ford --save mine.mapless", HURT_ZOE)

    assert mapless("play ford --save mine.mapless").status == 2
    assert hp_of_zoe("mine.mapless") == 23


def test_the_party_can_come_from_an_earlier_fight(mapless):
    mapless("play ford", HURT_ZOE)
    mapless("play ford --party ford-1 --save next.mapless")

    assert hp_of_zoe("next.mapless") == 23


def test_with_nothing_saved_it_starts_the_sample_fight(mapless):
    assert mapless().out.endswith("mapless resume farm-1\n")


@pytest.mark.parametrize(
    ("answer", "fight"),
    [("", "ford-1"), ("yes", "ford-1"), ("no", "farm-1"), ("2", "farm-1"), ("I duck", "farm-1")],
)
def test_with_an_unfinished_fight_it_offers_that_first(mapless, answer, fight):
    mapless("play ford")
    ran = mapless("", f"{answer}\n")

    assert "Toll at the ford is unfinished" in ran.out
    assert ran.out.endswith(f"mapless resume {fight}\n")


def test_resume_lists_the_saved_fights_last_played_first(mapless, data_folder):
    mapless("play ford")
    mapless("play ford")
    os.utime(data_folder / "saves" / "ford-1.mapless", (86_400 * 14, 86_400 * 14))
    ran = mapless("resume", "9\n2\n")

    assert "2 Toll at the ford · round 1 · 1" in ran.out
    assert "January 1970 · ford-1" in ran.out
    assert "from 1 to 2" in ran.out
    assert ran.out.endswith("mapless resume ford-1\n")


def test_resume_under_json_takes_the_last_fight_without_asking(mapless):
    mapless("play ford")
    mapless("play ford")

    assert [reply["status"] for reply in mapless("resume --json", HURT_ZOE).replies] == ["done"]


def test_players_see_no_hidden_creature_in_play_or_in_the_transcript(mapless):
    assert "Hag" not in mapless("play ford --players", HURT_ZOE).out
    assert "Hag" not in mapless("transcript --players").out
    assert "Hag" in mapless("transcript ford-1 --format Markdown").out


def test_a_fight_for_the_players_resumes_so_until_the_dm_says_otherwise(mapless):
    mapless("play ford --players", HURT_ZOE)

    assert "Hag" not in mapless("resume ford-1").out
    assert "Hag" not in mapless("", "yes\n").out
    assert "Hag" in mapless("resume ford-1 --no-players").out
    assert "Hag" in mapless("resume ford-1").out


def test_monsters_auto_overrides_the_file(mapless):
    (reply,) = mapless("play ford --json --monsters auto", "done\n").replies

    assert "Bandit 1" in [event["actor"] for event in reply["events"] if event["kind"] == "attack"]


def test_dice_own_asks_for_the_roll(mapless):
    (reply,) = mapless("play ford --json --dice own", "I attack bandit 1\n").replies

    assert reply["question"]["kind"] == "roll"


def test_a_script_never_uses_the_learned_phrases(mapless, data_folder):
    data_folder.mkdir()
    (data_folder / "phrases.yaml").write_text("not: [even valid")

    assert mapless("play ford", HURT_ZOE).status == 0


def test_check_gives_xp_level_and_what_is_left_to_the_dm(mapless):
    ran = mapless("check ford.yaml")

    assert "350 XP: a level 8 encounter, deadly for 1 hero of level 2." in ran.out
    assert "Marsh Hag, Reed Walker: She leaves no tracks in mud" in ran.out


def test_the_schema_is_json(mapless):
    assert json.loads(mapless("schema").out)["required"] == ["creatures"]


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("check gone.yaml", "gone.yaml"),
        ("play gone.yaml --json", "gone.yaml"),
        ("play ford --party gone", "gone"),
        ("play ford --save ford.yaml/under", "ford.yaml/under"),
        ("resume ford.yaml", "ford.yaml"),
        ("resume", "no saved fight"),
        ("transcript ford.yaml", "ford.yaml"),
        ("new ford.yaml", "--force"),
        ("new empty.yaml", "nothing was written"),
        (f"resume {'x' * 300}", "xxx"),
    ],
)
def test_bad_input_is_one_message_and_status_2(mapless, command, named):
    ran = mapless(command)

    assert ran.status == 2
    assert named in ran.err
    assert len(ran.err.splitlines()) == 1


def test_a_wrong_flag_is_status_2_and_names_the_choices(mapless):
    ran = mapless("play ford --dice loaded")

    assert ran.status == 2
    assert "own" in ran.err


def test_a_closed_pipe_is_no_error():
    reading, writing = os.pipe()
    os.close(reading)
    command = [Path(sys.executable).with_name("mapless"), "schema"]
    ran = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)

    assert (ran.returncode, ran.stderr) == (0, b"")


def test_new_writes_a_file_that_can_be_played(mapless):
    built = mapless("new den", "the sample party\nthree level 1 brutes in the middle\n")

    assert built.out.endswith("mapless play den.yaml\n")
    assert "300 XP" in mapless("check den.yaml").out
    assert "Brute 1" in mapless("play den.yaml").out


def test_new_writes_nothing_when_told_to_discard(mapless, tmp_path):
    assert mapless("new den.yaml", "a brute\ndiscard\n").status == 0
    assert not (tmp_path / "den.yaml").exists()


def test_piped_output_is_utf_8_in_any_locale(ford, tmp_path):
    command = [Path(sys.executable).with_name("mapless"), "check", tmp_path / "ford.yaml"]
    plain = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    ran = subprocess.run(command, env=os.environ | plain, capture_output=True, check=True)

    assert "Party: Zoë" in ran.stdout.decode("utf-8")


def test_new_says_when_the_library_cannot_be_used(mapless, data_folder):
    data_folder.mkdir()
    (data_folder / "library.sqlite").write_text("a shopping list " * 20)
    ran = mapless("new den.yaml", "a brute\n")

    assert (ran.status, "the library cannot be used" in ran.out) == (0, True)


@pytest.mark.usefixtures("ford")
def test_a_transcript_goes_to_a_file_in_the_format_of_its_ending(mapless, tmp_path):
    mapless("play ford --save a.mapless", "done\n")

    assert mapless("transcript a -o a.html") == (0, "", "")
    assert (tmp_path / "a.html").read_text("utf-8") == mapless("transcript a --format html").out
    assert "--force" in mapless("transcript a -o a.html").err
    assert mapless("transcript a -o a.html --force").status == 0
    assert "the saved fight itself" in mapless("transcript a -o a.mapless --force").err


@pytest.mark.usefixtures("ford")
def test_play_mentions_an_unfinished_fight_of_the_same_encounter(mapless):
    assert mapless("play ford").err == ""
    assert mapless("play ford").err.endswith("mapless resume ford-1\n")
    assert mapless("play crypt").err == ""


@pytest.mark.parametrize(
    ("platform", "path", "typed"),
    [
        ("win32", r"C:\games\mill.mapless", r"C:\games\mill.mapless"),
        ("win32", r"C:\D&D games\mill.mapless", r'"C:\D&D games\mill.mapless"'),
        ("linux", "D&D games/mill.mapless", "'D&D games/mill.mapless'"),
    ],
)
def test_a_command_to_copy_is_quoted_for_the_shell(monkeypatch, platform, path, typed):
    monkeypatch.setattr("assistant.content.folders.sys", SimpleNamespace(platform=platform))

    assert shell_word(path) == typed


@pytest.mark.parametrize(("token", "cause"), [("", "MAPLESS_DISCORD_TOKEN"), ("abc", "extra")])
def test_the_bot_says_what_it_lacks(token, cause, monkeypatch, capsys):
    monkeypatch.setenv("MAPLESS_DISCORD_TOKEN", token)
    monkeypatch.setattr("assistant.frontends.cli.commands.find_spec", lambda _: None)

    assert run(["discord"]) == 2
    assert cause in capsys.readouterr().err
