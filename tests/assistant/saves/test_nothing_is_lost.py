import os
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from assistant import BadInputError, Table
from assistant.saves.reading import read_save

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals and file permissions")

# Forks a player for each save named on its input, so that the reader is loaded only once.
PLAYERS = """
import ctypes, os, resource, signal, sys
from assistant import BadInputError, Table

Table.open(sys.argv[1]).say("done")

def play(table, how):
    if how == "full":
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (table.save_path.stat().st_size, limits[1]))
    while (reply := table.say("set Hedda to 12")).status == "done":
        print("answered", flush=True)
    print(reply.text, flush=True)
    resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    print(table.say("done").status, flush=True)

def obey_permissions():
    # Root gives up CAP_DAC_OVERRIDE. Another user might not be able to read this clone.
    libc = ctypes.CDLL(None)
    header, sets = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    libc.capget(header, sets)
    sets[0] &= ~2
    libc.capset(header, sets)

for order in sys.stdin:
    how, path = order.strip().split(" ", 1)
    if child := os.fork():
        os.waitpid(child, 0)
        print("ended", flush=True)
        continue
    print(os.getpid(), flush=True)
    try:
        if how == "guest":
            os.chdir(path)
            path = "fight.mapless"
            if os.getuid() == 0:
                obey_permissions()
        play(Table.resume(path), how)
    except BadInputError as error:
        print(error, flush=True)
    finally:
        os._exit(0)
"""


class Players:
    def __init__(self, process):
        self.process = process

    def start(self, how, path):
        print(how, path, file=self.process.stdin, flush=True)
        return int(next(filter(str.isdigit, iter(self.line, None))))

    def line(self):
        line = self.process.stdout.readline()
        assert line, "the players' process has died"
        return line.strip()

    def rest(self):
        return list(iter(self.line, "ended"))


@pytest.fixture(scope="module")
def players(request):
    command = [sys.executable, "-c", PLAYERS, str(request.path.parents[1] / "mill.yaml")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as one:
        yield Players(one)


@pytest.fixture
def save(mill, tmp_path):
    mill(save=tmp_path / "fight.mapless").close()
    return tmp_path / "fight.mapless"


def lines_in(save):
    return len(read_save(save).steps) - 1


def refusal_of(save):
    before = save.read_bytes()
    with pytest.raises(BadInputError) as caught:
        Table.resume(save)
    assert save.read_bytes() == before
    assert str(caught.value).startswith(f"{save}: ")
    return str(caught.value)


@posix_only
def test_killed_at_any_moment_it_keeps_every_line_that_was_answered(players, save):
    for attempt in range(8):
        kept = lines_in(save)
        player = players.start("play", save)
        assert players.line() == "answered"
        time.sleep(attempt * 0.0017)
        os.kill(player, signal.SIGKILL)
        answered = 1 + players.rest().count("answered")

        Table.resume(save).close()
        assert lines_in(save) - kept in (answered, answered + 1)


@posix_only
def test_on_a_full_disk_the_line_is_refused_and_play_goes_on_once_there_is_room(players, save):
    players.start("full", save)
    *answered, message, afterwards = players.rest()

    assert "could not be saved" in message
    assert "full" in message
    assert afterwards == "done"
    assert lines_in(save) == len(answered) + 1


@posix_only
def test_a_read_only_folder_is_found_before_play_begins(players, save):
    before = save.read_bytes()
    save.chmod(0o666)
    save.parent.chmod(0o555)
    players.start("guest", save.parent)
    output = players.rest()
    save.parent.chmod(0o755)

    assert "read-only" in output[0]
    assert save.read_bytes() == before


@posix_only
def test_a_second_process_is_turned_away_and_the_first_plays_on(players, save):
    with Table.resume(save) as first:
        first.say("done")
        players.start("play", save)

        assert "in use by another mapless" in players.rest()[0]
        assert first.say("done").status == "done"
    assert lines_in(save) == 2


def test_a_save_never_overwrites(mill, save):
    before = save.read_bytes()

    with pytest.raises(BadInputError, match="never overwrites"):
        mill(save=save)
    assert save.read_bytes() == before


def test_a_save_from_a_newer_version_says_to_upgrade(save):
    with closing(sqlite3.connect(save)) as database:
        database.execute("PRAGMA user_version = 99")

    assert "newer mapless" in refusal_of(save)


@pytest.mark.parametrize("content", [b"", b"title: a fight\n", b"\x89PNG" * 500])
def test_another_file_is_not_a_save(save, content):
    save.write_bytes(content)

    assert "not a fight saved by mapless" in refusal_of(save)


def test_another_database_is_not_a_save(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as database:
        database.execute("CREATE TABLE log (entry)")

    assert "not a fight saved by mapless" in refusal_of(tmp_path / "other.db")


def test_a_truncated_save_is_damaged(save):
    save.write_bytes(save.read_bytes()[:-5000])

    assert "damaged" in refusal_of(save)


def test_a_flipped_byte_is_noticed_or_harmless(save):
    sound, steps = save.read_bytes(), read_save(save).steps
    noticed = 0
    for place in range(16, len(sound), 97):
        save.write_bytes(sound[:place] + bytes([sound[place] ^ 0x55]) + sound[place + 1 :])
        try:
            assert read_save(save).steps == steps
        except BadInputError:
            noticed += 1

    assert noticed > 10


@pytest.mark.parametrize(
    ("name", "message"), [("nowhere.mapless", "no such file"), (".", "folder")]
)
def test_a_path_that_is_no_file_is_named(tmp_path, name, message):
    with pytest.raises(BadInputError, match=message):
        Table.resume(tmp_path / name)
