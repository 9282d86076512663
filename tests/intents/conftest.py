from pathlib import Path

import pytest

from assistant import Table


@pytest.fixture(scope="module")
def bridge():
    """At Šakal's turn, for reading only: reading changes nothing."""
    with Table.open(Path(__file__).with_name("tollbridge.yaml"), seed=1) as table:
        yield table
