import sqlite3
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from assistant.saves.savefile import sqlite_uri


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\nas\games\mill.mapless"), "file:////nas/games/mill.mapless"),
        (PureWindowsPath(r"C:\My Games\mill.mapless"), "file:///C:/My%20Games/mill.mapless"),
        (PurePosixPath("/games/who? #1.mapless"), "file:///games/who%3F%20%231.mapless"),
    ],
)
def test_the_address_of_a_save_names_no_host(path, uri):
    assert sqlite_uri(path) == uri


def test_sqlite_opens_a_path_that_starts_with_two_slashes(tmp_path):
    shared = PurePosixPath(f"/{tmp_path}/mill.mapless")

    sqlite3.connect(sqlite_uri(shared), uri=True).close()

    assert (tmp_path / "mill.mapless").exists()
