"""Tab completes the names of this scene."""

import re
from collections.abc import Callable, Iterator, Sequence

from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document

from assistant.plain_text import fold
from assistant.replies import Name

MOST_WORDS = 5


class NameCompleter(Completer):
    """The longest ending of the line that starts a name, or one of its words, is replaced."""

    def __init__(self, names: Callable[[], Sequence[Name]]) -> None:
        self.names = names

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterator[Completion]:
        before = document.text_before_cursor
        names = [(fold(name.text), name) for name in self.names()]
        starts = [found.start() for found in re.finditer(r"\w[\w'’-]*", before)][-MOST_WORDS:]
        for start in (*starts, len(before)):
            typed = fold(before[start:])
            if not typed and before[-1:].isalnum():
                return
            fitting = [name for folded, name in names if folded.startswith(typed)]
            fitting += [name for folded, name in names if typed and f" {typed}" in folded]
            for name in dict.fromkeys(fitting):
                yield Completion(name.text, start - len(before), display_meta=name.note)
            if fitting:
                return
