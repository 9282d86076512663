"""What is shown for a line that was taken as table talk."""

import re

from assistant.frontends.terminal.words import sentence
from assistant.lines import Line
from assistant.replies import Reply


def with_hint(reply: Reply, line: str, *, names_talk: bool) -> tuple[Line, ...]:
    """`names_talk` says that it was talk, or a question asked again would look like a fault."""
    if reply.status != "chat" or any(one.style != "question" for one in reply.lines):
        return reply.lines
    if re.search(sentence("stopping_words"), line, re.IGNORECASE):
        hint = sentence("how_to_stop")
    elif re.search(sentence("asking_words"), line.strip(), re.IGNORECASE):
        hint = sentence("cannot_answer")
    elif names_talk:
        hint = sentence("table_talk")
    else:
        return reply.lines
    return (Line(style="echo", text=hint), *reply.lines)
