from contextlib import ExitStack
from pathlib import Path

import pytest
import yaml

import assistant

MILL = Path(__file__).with_name("mill.yaml")


@pytest.fixture
def mill_file(tmp_path):
    """Writes the mill with other top-level fields, or with more creatures."""

    def write(*more, **fields):
        if not (more or fields):
            return MILL
        scene = yaml.safe_load(MILL.read_text("utf-8")) | fields
        scene["creatures"] += more
        if scene.get("ruleset") == "distances":
            del scene["bands"]
            for creature in scene["creatures"]:
                creature.pop("band", None)
        (tmp_path / "scene.yaml").write_text(yaml.safe_dump(scene, sort_keys=False), "utf-8")
        return tmp_path / "scene.yaml"

    return write


@pytest.fixture
def mill(mill_file):
    """Opens the mill, and says some lines that must all be carried out. A bug fails the test."""
    with ExitStack() as stack:

        def open_table(*lines, file=None, seed=1, **switches):
            table = stack.enter_context(
                assistant.Table.open(file or mill_file(), seed=seed, **switches)
            )
            for line in lines:
                reply = table.say(line)
                assert reply.status == "done", f"{line}\n{reply.text}"
            return table

        yield open_table
