from pathlib import Path

import pytest

from assistant.content.imports.formats import import_file
from assistant.content.imports.library import Library


@pytest.fixture
def samples():
    return Path(__file__).with_name("samples")


@pytest.fixture
def sample_text(samples):
    return lambda name: (samples / name).read_text("utf-8")


@pytest.fixture
def imported(samples):
    return lambda name: import_file(samples / name, Library()).sheets[0]


@pytest.fixture
def from_text(tmp_path):
    """Imports text or bytes from a file whose name tells nothing."""

    def read(content):
        file = tmp_path / "saved.dat"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_file(file, Library())

    return read
