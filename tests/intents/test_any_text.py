"""The prompt reads a line at every keystroke, so no text at all may raise."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.intents.tables import ROWS, Setting

EVERY = 24  # letters, from another start in each row
WORDS = sorted({word for row in ROWS for word in row.sentence.split()})
SETTINGS = st.sampled_from(list(dict.fromkeys(row.setting for row in ROWS)))
SENTENCES = st.sampled_from([row.sentence for row in ROWS])
NUMBERS = st.from_regex(r"[-+#x]?\d{1,24}(d\d{1,4})?", fullmatch=True)
SALAD = st.lists(st.sampled_from(WORDS) | NUMBERS | st.text(max_size=2), max_size=14).map(" ".join)
SPLICES = st.builds(
    lambda first, second, cut: first[:cut] + second[cut:], SENTENCES, SENTENCES, st.integers(0, 40)
)


def assert_usable(reply):
    if reply.status == "done":
        assert reply.actions
    if reply.status == "ask":
        assert reply.question.text
    assert reply.status != "refused"


@pytest.mark.parametrize("kind", sorted({row.kind for row in ROWS}))
def test_a_sentence_is_read_wherever_it_is_cut(read, kind):
    prefixes = dict.fromkeys(
        (row.setting, row.sentence[:end].rstrip())
        for at, row in enumerate(ROWS)
        if row.kind == kind
        for end in range(at % EVERY, len(row.sentence), EVERY)
    )
    for setting, prefix in prefixes:
        try:
            assert_usable(read(setting, prefix))
        except Exception as error:
            error.add_note(f"reading {prefix!r} in {setting}")
            raise


@given(line=st.text())
def test_any_characters_are_read(read, line):
    assert_usable(read(Setting(), line))


@settings(max_examples=200)
@given(setting=SETTINGS, line=SALAD | SPLICES)
def test_the_words_of_the_game_are_read_in_any_order(read, setting, line):
    assert_usable(read(setting, line))
