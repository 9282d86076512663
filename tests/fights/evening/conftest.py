from contextlib import ExitStack
from pathlib import Path

import pytest

from assistant import Table

KILN = Path(__file__).with_name("kiln.yaml")
INITIATIVE = "initiative: Pip 24, Sorrel 21, dragon 19, Kael 17, kobolds 14, Mira 12, Brenna 6"


@pytest.fixture
def kiln():
    """Opens the kiln with Pip up, and says some lines that must all be carried out."""
    with ExitStack() as stack:

        def open_table(*lines, seed=6, **switches):
            table = stack.enter_context(Table.open(KILN, seed=seed, **switches))
            for line in (INITIATIVE, *lines):
                reply = table.say(line)
                assert reply.status == "done", f"{line}\n{reply.text}"
            return table

        yield open_table
