"""A prompt to type at while the rules load and the fight opens."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple, TypeVar

from assistant.frontends.terminal.prompt import Cue, LinePrompt
from assistant.frontends.terminal.words import sentence

Result = TypeVar("Result")


class Typed(NamedTuple):
    text: str = ""
    entered: bool = False
    leaving: bool = False


def type_ahead_of(work: Callable[[], Result]) -> tuple[Result, Typed]:
    """What the work gives or raises, and whatever was typed in the meantime."""
    prompt = LinePrompt()
    prompt.app.erase_when_done = True
    started: list[Future[Result]] = []
    with ThreadPoolExecutor(max_workers=1) as worker:

        def start() -> None:
            started.append(worker.submit(work))
            started[0].add_done_callback(lambda _: prompt.withdraw())

        cue = Cue(sentence("prompt", speaker="").lstrip(), "", lambda _: sentence("opening"))
        try:
            line = prompt.ask(cue, when_shown=start)
            typed = Typed(line or prompt.buffer.text, entered=bool(line))
        except KeyboardInterrupt:
            typed = Typed()
        except EOFError:
            typed = Typed(leaving=True)
        return (started[0].result() if started else work()), typed
