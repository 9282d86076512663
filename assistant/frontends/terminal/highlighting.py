"""Marks the names that the reader has found in the line so far."""

from collections.abc import Callable

from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.formatted_text.utils import split_lines
from prompt_toolkit.lexers import Lexer

from assistant.replies import Preview


class NameLexer(Lexer):
    def __init__(self, preview: Callable[[str], Preview], text: Callable[[], str]) -> None:
        self.preview = preview
        self.text = text

    def invalidation_hash(self) -> Preview:
        """The same text gains its names once the reader has loaded."""
        return self.preview(self.text())

    def lex_document(self, document: Document) -> Callable[[int], StyleAndTextTuples]:
        text = document.text
        fragments: StyleAndTextTuples = []
        done = 0
        for span in sorted(self.preview(text).highlights, key=lambda span: span.start):
            if span.start >= done:
                fragments.append(("", text[done : span.start]))
                fragments.append((f"class:name.{span.kind}", text[span.start : span.end]))
                done = span.end
        rows = list(split_lines([*fragments, ("", text[done:])]))
        return lambda number: rows[number] if number < len(rows) else []
