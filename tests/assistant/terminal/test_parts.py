import pytest
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.utils import get_cwidth

from assistant.frontends.terminal.completion import NameCompleter
from assistant.frontends.terminal.interactive import ForgivingHistory
from assistant.frontends.terminal.layout import lay_out, wrap
from assistant.frontends.terminal.prompt import LinePrompt
from assistant.frontends.terminal.toolbar import reading, status
from assistant.lines import Line
from assistant.replies import Name, Preview, Prompt

NAMES = [Name(text=text, kind="creature") for text in ("Orc Hewer 1", "Orc Slinger", "Šakal")]
TURN = Prompt(
    speaker="Ida",
    round=3,
    turn="Ida",
    over=False,
    asking=False,
    actions_left=("move", "minor"),
    action_points=1,
    health="12/31 hp, bloodied",
    conditions=("dazed", "prone"),
    upcoming="Orc Hewer 1",
)


def plain(fragments):
    return "".join(text for _, text in fragments)


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("hit or", ["hit Orc Hewer 1", "hit Orc Slinger"]),
        ("hit orc s", ["hit Orc Slinger"]),
        ("hit the hew", ["hit the Orc Hewer 1"]),
        ("help sak", ["help Šakal"]),
        ("hit ", ["hit Orc Hewer 1", "hit Orc Slinger", "hit Šakal"]),
        ("hit zeb", []),
    ],
)
def test_tab_completes_a_name_from_any_of_its_words(typed, completed):
    found = NameCompleter(lambda: NAMES).get_completions(Document(typed), CompleteEvent())

    assert [typed[: len(typed) + each.start_position] + each.text for each in found] == completed


@given(st.text(alphabet="ab 1狼é·", max_size=200), st.integers(10, 80))
def test_wrapping_loses_nothing_and_fits_the_width(text, width):
    rows = wrap(text, width, hang=4)

    assert all(get_cwidth(row) <= width for row in rows)
    assert "".join(rows).replace(" ", "") == text.replace(" ", "")


def test_a_number_stays_with_its_name():
    assert wrap("Ida hits Orc Hewer 12 hard", 19) == ["Ida hits Orc", "Hewer 12 hard"]


def test_a_list_breaks_between_its_items():
    assert wrap("Ida (23) · Bo (21) · Cy (20) · Old Orc (10)", 36) == [
        "Ida (23) · Bo (21) · Cy (20) ·",
        "Old Orc (10)",
    ]


def test_markup_stays_text_and_escape_codes_are_dropped():
    line = Line(style="prose", text="<b>[red]Ida\x1b[2J{0}")

    assert plain(lay_out([line], 80)) == "<b>[red]Ida{0}\n"


def test_a_narrow_toolbar_keeps_the_remaining_actions():
    assert status(TURN, 100).endswith("prone · one action left · 1 AP · next: Orc Hewer 1")
    assert status(TURN.but(conditions=("prone",)), 50).endswith("bloodied · move, minor left")


def test_a_long_reading_takes_two_rows_at_most():
    rows = plain(reading(Preview(status="done", text="shift " * 90), "", 80)).split("\n")

    assert len(rows) == 2
    assert rows[1].endswith("…")


def test_a_history_that_cannot_be_written_still_recalls_this_sitting(tmp_path):
    history = ForgivingHistory(tmp_path)
    history.append_string("I duck")

    assert history.get_strings() == ["I duck"]


def test_a_preview_that_ends_as_the_prompt_returns_leaves_it_alone(monkeypatch):
    prompt, redrawn = LinePrompt(lambda text: Preview(text=text)), []
    monkeypatch.setattr(prompt.app, "invalidate", lambda: redrawn.append(True))
    prompt._reading_now.acquire()
    prompt._look("next")

    assert (prompt._latest[0], redrawn) == ("next", [])
