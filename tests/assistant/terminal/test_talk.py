import pytest

from assistant.frontends.terminal.hints import with_hint
from assistant.replies import Reply


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("ok lets stop here for tonight", '"quit"'),
        ("shall we call it a night", '"quit"'),
        ("how do i exit", '"quit"'),
        ("whats the airspeed of a swallow", '"help"'),
        ("the moon is out?", '"help"'),
        ("stop hogging the crisps", "table talk"),
        ("whoa", "table talk"),
    ],
)
def test_talk_that_wants_something_gets_a_hint(line, hint):
    (shown,) = with_hint(Reply(status="chat"), line, names_talk=True)

    assert hint in shown.text
