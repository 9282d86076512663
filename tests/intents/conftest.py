from dataclasses import replace

import pytest


@pytest.fixture(autouse=True)
def bugs_raise(monkeypatch):
    """Otherwise `Table` turns an exception into a polite reply."""
    monkeypatch.setenv("MAPLESS_DEBUG", "1")


@pytest.fixture(scope="module")
def read():
    """Reads a line in a setting. Reading changes nothing, so settings share their fights."""
    tables = {}

    def read(setting, line):
        fight = replace(setting, actor=None, focus=None)
        if fight not in tables:
            tables[fight] = fight.open()
        return tables[fight].read(line, actor=setting.actor, focus=setting.focus)

    yield read
    for table in tables.values():
        table.close()
