from pathlib import Path

import pytest

FORGE = Path(__file__).with_name("forge.yaml")


def rows():
    lines = []
    for row in Path(__file__).with_name("answers.txt").read_text("utf-8").splitlines():
        if row.startswith("["):
            lines = row.strip("[]").split(" | ")
        elif " → " in row and not row.startswith("# "):
            yield pytest.param(lines, *row.split(" → "), id=row)


@pytest.mark.parametrize(("lines", "answer", "expected"), list(rows()))
def test_an_answer_is_taken_as_its_table_says(mill, lines, answer, expected):
    table = mill(*lines[:-1], file=FORGE, terse=True)
    asked = table.say(lines[-1]).question
    assert asked
    reply = table.say(answer)

    assert "Dropped" not in reply.text
    assert (reply.question == asked) == (expected == "WAITS"), reply.text
    assert expected == "WAITS" or expected in " ".join(reply.text.split()), reply.text
