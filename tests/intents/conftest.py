from pathlib import Path

import pytest

from assistant import Table


@pytest.fixture(autouse=True)
def bugs_raise(monkeypatch):
    """Otherwise `Table` turns an exception into a polite reply."""
    monkeypatch.setenv("MAPLESS_DEBUG", "1")


@pytest.fixture(scope="module")
def bridge():
    """At Šakal's turn, for reading only: reading changes nothing."""
    with Table.open(Path(__file__).with_name("tollbridge.yaml"), seed=1) as table:
        yield table
