"""The two lines under the prompt, as functions of the state."""

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.utils import get_cwidth

from assistant.content.text import printable
from assistant.frontends.terminal.layout import clip, wrap
from assistant.frontends.terminal.words import sentence
from assistant.replies import Preview, Prompt, Question
from rules.capacity import ONE_ACTION

READING_ROWS = 2
SURPRISE_ROUND = 0
SEPARATOR = " · "


def reading(preview: Preview, hint: str, width: int) -> StyleAndTextTuples:
    read = preview.text.removesuffix(" ?")  # the sign in front says so
    text = (
        sentence(f"reading_{preview.status}", text=read)
        if read or preview.status == "unclear"
        else hint
    )
    rows = wrap(f"  {' '.join(printable(text).split())}", width - 1, hang=4)
    if len(rows) > READING_ROWS:
        rows[READING_ROWS - 1 :] = [clip(" ".join(rows[READING_ROWS - 1 :]), width - 1)]
    return [("class:reading", "\n".join(rows))]


def hint_for(state: Prompt, question: Question | None) -> str:
    if question and question.kind == "roll":
        return sentence("hint_rolling")
    if question:
        takes_first = question.options and question.default == 1
        return sentence("hint_asking" if takes_first else "hint_open")
    return sentence("hint_over" if state.over else "hint")


def status(state: Prompt, width: int) -> str:
    """As much as fits. The turn's remaining actions are the last to go."""
    parts = _parts(state)
    while len(parts) > 2 and get_cwidth(SEPARATOR.join(parts.values())) > width - 2:
        del parts[max(parts)]
    return f" {clip(printable(SEPARATOR.join(parts.values())), width - 2)}"


def _actions(state: Prompt) -> str:
    if not state.actions_left:
        return sentence("no_actions_left")
    if state.round == SURPRISE_ROUND or not set(ONE_ACTION).isdisjoint(state.conditions):
        return sentence("one_action_left")
    return sentence("actions_left", actions=", ".join(state.actions_left))


def _parts(state: Prompt) -> dict[int, str]:
    """In the order shown; the higher its key, the sooner a part is left out."""
    if state.over or state.turn is None:
        return {0: sentence("over" if state.over else "round", round=state.round)}
    points = state.action_points
    parts = {
        5: sentence("round", round=state.round),
        1: f"{state.turn} {state.health}".strip(),
        2: ", ".join(state.conditions),
        0: _actions(state),
        3: sentence("action_points", count=points) if points else "",
        4: sentence("upcoming", name=state.upcoming) if state.upcoming else "",
    }
    return {rank: text for rank, text in parts.items() if text}
