from textwrap import dedent

import pytest

from assistant.content.loading import load_encounter
from assistant.errors import BadInputError


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(content):
        raw = content if isinstance(content, bytes) else dedent(content).lstrip("\n").encode()
        (tmp_path / "mill.yaml").write_bytes(raw)
        return load_encounter("mill.yaml")

    return load


@pytest.fixture
def fault(load):
    def fault(content):
        with pytest.raises(BadInputError) as raised:
            load(content)
        return str(raised.value)

    return fault


@pytest.fixture
def sheet(load):
    """The sheet of one creature, given as the inside of its braces."""
    return lambda fields: load(f"creatures:\n- {{name: Gnoll, {fields}}}").creatures[0].sheet
