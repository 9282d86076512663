"""Every example in the tables of docs/what-you-can-say.md is read as the page says."""

import re
from pathlib import Path

import pytest

from assistant import Table

PAGE = (Path(__file__).parents[2] / "docs" / "what-you-can-say.md").read_text("utf-8")
EXAMPLES = re.findall(r"^\| (\w+) \| `(.+)` \| (.+) \|$", PAGE, re.MULTILINE)


@pytest.fixture(scope="module")
def farm():
    with Table.open("farm", seed=1) as table:
        yield table


def as_the_page_puts_it(reply, who):
    if reply.status == "chat":
        return "*talk*"
    if reply.status == "ask":
        labels = [option.label.removeprefix(f"{who}: ") for option in reply.question.options]
        return "*asks:* " + " or ".join(labels)
    return reply.text.strip().removeprefix(f"{who}: ")


@pytest.mark.parametrize(("who", "line", "reading"), EXAMPLES, ids=[row[1] for row in EXAMPLES])
def test_an_example_is_read_as_the_page_says(farm, who, line, reading):
    reply = farm.read(line, actor=None if who == "DM" else who)

    assert as_the_page_puts_it(reply, who) == reading


def test_no_row_of_the_page_goes_untested():
    rows = re.findall(r"^\| (?!who \||---).*", PAGE, re.MULTILINE)

    assert len(EXAMPLES) == len(rows) > 0
