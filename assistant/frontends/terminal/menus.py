"""Numbered choices that come before a fight."""

from collections.abc import Sequence

from assistant.frontends.terminal.keyboard import Keyboard
from assistant.frontends.terminal.screen import show, tell
from assistant.frontends.terminal.words import is_one_of, sentence
from assistant.lines import Line


def choose(
    keyboard: Keyboard, question: str, labels: Sequence[str], *, no: int | None = None
) -> int | None:
    """The index picked, or None to leave. Enter and "yes" take the first, and "no" takes `no`.

    A piped line that is no answer is the fight's first line: it is put back, and means "no".
    """
    options = (Line(style="roll", text=f"{n:>2} {label}") for n, label in enumerate(labels, 1))
    show([Line(style="question", text=question), *options])
    while (line := keyboard.read(sentence("pick_prompt"))) is not None:
        if is_one_of("leave_words", line):
            break
        if (picked := _picked(line.strip(), labels, no)) is not None:
            return picked
        if not keyboard.is_typed and not line.strip().isdecimal():
            keyboard.put_back(line)
            return no or 0
        tell(sentence("pick_again", count=len(labels)))
    return None


def _picked(answer: str, labels: Sequence[str], no: int | None) -> int | None:
    if not answer or is_one_of("yes_words", answer):
        return 0
    if is_one_of("no_words", answer):
        return no
    if answer.isdecimal():
        return next((index for index in range(len(labels)) if answer == str(index + 1)), None)
    named = [index for index, label in enumerate(labels) if answer.casefold() in label.casefold()]
    return named[0] if len(named) == 1 else None
