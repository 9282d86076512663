"""The prompt reads a line at every keystroke, so no text at all may raise."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant import Table
from training.generator import generated
from training.notation import read_lines
from training.scenes import FILES

ROWS = (FILES.with_name("lines") / "single-tables.txt").read_text("utf-8").splitlines()
TEXTS = [line.text for line in read_lines(ROWS)]
TEXTS += [line.text for line in generated(100, Random(1))]
WORDS = sorted({word for text in TEXTS for word in text.split()})
SENTENCES = st.sampled_from(TEXTS)
NUMBERS = st.from_regex(r"[-+#x]?\d{1,24}(d\d{1,4})?", fullmatch=True)
SALAD = st.lists(st.sampled_from(WORDS) | NUMBERS | st.text(max_size=2), max_size=14).map(" ".join)
CUTS = st.integers(0, 40)
BEGINNINGS = st.builds(lambda text, cut: text[:cut], SENTENCES, CUTS)
SPLICES = st.builds(lambda one, other, cut: one[:cut] + other[cut:], SENTENCES, SENTENCES, CUTS)
# A scene, and what has been said: a blow to correct, a roll or a choice that waits.
MOMENTS = [
    ("tollbridge", []),
    ("tollbridge", ["Hoarfrost on Bandit 1"]),
    ("tollbridge", ["the party: real dice", "Hoarfrost on Bandit 1"]),
    ("tollbridge", ["I stab the bandit"]),
    ("wolfden", []),
]


@pytest.fixture(scope="module", params=MOMENTS, ids=str)
def table(request):
    scene, lines = request.param
    with Table.open(FILES / f"{scene}.yaml", seed=1) as table:
        for line in lines:
            table.say(line)
        yield table


def assert_usable(reply):
    if reply.status == "ask":
        assert reply.question.text
    assert reply.status != "refused"


@given(line=st.text())
def test_any_characters_are_read(bridge, line):
    reply = bridge.read(line)

    assert_usable(reply)
    assert reply.actions or reply.status != "done"


@settings(max_examples=80)
@given(line=SALAD | SPLICES | BEGINNINGS)
def test_the_words_of_the_game_are_read_in_any_order(table, line):
    assert_usable(table.read(line))
