"""The line being typed, with its reading, its completions and a toolbar under it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from threading import Lock, Thread

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, has_completions, has_focus, is_done
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import History
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, merge_key_bindings
from prompt_toolkit.layout import AnyContainer, ConditionalContainer, HSplit, Layout, VSplit, Window
from prompt_toolkit.layout.controls import BufferControl, FormattedTextControl
from prompt_toolkit.layout.menus import CompletionsMenu
from prompt_toolkit.layout.processors import BeforeInput
from prompt_toolkit.widgets import SearchToolbar

from assistant.content.text import printable
from assistant.frontends.terminal.completion import NameCompleter
from assistant.frontends.terminal.highlighting import NameLexer
from assistant.frontends.terminal.theme import THEME
from assistant.frontends.terminal.toolbar import reading
from assistant.replies import Name, Preview

MENU_ROWS = 6
REFRESH_SECONDS = 0.5  # for a line typed while the reader was still loading
SHORTEST_RECALLED = 4  # so that Up finds the last declaration, not "1" or "yes"


@dataclass(frozen=True)
class Cue:
    """What surrounds one line. `status` is given the width that it has."""

    prompt: str
    hint: str
    status: Callable[[int], str]


class LinePrompt:
    def __init__(
        self,
        preview: Callable[[str], Preview] = lambda _: Preview(),
        names: Callable[[], Sequence[Name]] = tuple,
        history: History | None = None,
    ) -> None:
        self._read = preview
        self._reading_now = Lock()
        self._latest = ("", Preview())
        self.cue = Cue("", "", lambda _: "")
        self._aside: Callable[[str], str] = str
        self.buffer = Buffer(history=history, completer=NameCompleter(names), multiline=False)
        self.app: Application[str] = Application(
            layout=self._layout(),
            key_bindings=self._keys(),
            style=THEME,
            include_default_pygments_style=False,
            refresh_interval=REFRESH_SECONDS,
        )

    def ask(self, cue: Cue, when_shown: Callable[[], None] | None = None, begun: str = "") -> str:
        """Raises `KeyboardInterrupt` for Ctrl-C, and `EOFError` for Ctrl-D on an empty line."""
        self.cue = cue
        self._latest = ("", Preview())
        self.buffer.reset(Document(begun))

        def shown(_: object) -> None:
            self.app.after_render -= shown
            if when_shown:
                when_shown()

        self.app.after_render += shown
        return self.app.run()

    def extend(self, keys: KeyBindings, aside: Callable[[str], str]) -> None:
        """These keys come before the prompt's own, and `aside` rewrites its hint."""
        self.app.key_bindings = merge_key_bindings([self._keys(), keys])
        self._aside = aside

    def accept(self) -> None:
        if len(self.buffer.text.strip()) >= SHORTEST_RECALLED:
            self.buffer.append_to_history()
        self.app.exit(result=self.buffer.text.strip())

    def withdraw(self) -> None:
        """Makes `ask` return nothing, with what was typed left in the buffer. For any thread."""
        self.soon(lambda: self.app.exit(result=""))

    def soon(self, act: Callable[[], None]) -> None:
        """Acts in the prompt's own thread, if it is still asking."""

        def if_asking() -> None:
            if self.app.is_running and not self.app.is_done:
                act()

        with suppress(RuntimeError):  # It has just returned by itself.
            if loop := self.app.loop:
                loop.call_soon_threadsafe(if_asking, context=self.app.context)

    def _preview(self, text: str) -> Preview:
        """No key waits for it: until a thread has read the line, the last reading stands."""
        known, preview = self._latest
        if not text.strip():
            return Preview()
        is_due = text != known or not (preview.text or preview.highlights)
        if is_due and self._reading_now.acquire(blocking=False):
            Thread(target=self._look, args=(text,), name="mapless-preview", daemon=True).start()
        return preview if text.startswith(known) else preview.but(highlights=())

    def _look(self, text: str) -> None:
        earlier = self._latest
        try:
            self._latest = (text, self._read(text))
        finally:
            self._reading_now.release()
        if self._latest != earlier or self.buffer.text != text:
            self.soon(self.app.invalidate)  # from here, it would race with the prompt's return

    def _width(self) -> int:
        return self.app.output.get_size().columns

    def _reading(self) -> StyleAndTextTuples:
        text = self.buffer.text
        hint = "" if text else self._aside(self.cue.hint)
        return reading(self._preview(text), hint, self._width())

    def _layout(self) -> Layout:
        search = SearchToolbar(ignore_case=True)
        line = BufferControl(
            self.buffer,
            lexer=NameLexer(self._preview, lambda: self.buffer.text),
            input_processors=[BeforeInput(lambda: printable(self.cue.prompt), "class:prompt")],
            search_buffer_control=search.control,
            preview_search=True,
        )
        status = FormattedTextControl(lambda: self.cue.status(self._width()))
        under: list[AnyContainer] = [
            search,
            Window(FormattedTextControl(self._reading), dont_extend_height=True),
            Window(status, height=1, style="class:status"),
            VSplit([CompletionsMenu(max_height=MENU_ROWS), Window()]),
        ]
        typed = Window(line, wrap_lines=True, dont_extend_height=True)
        return Layout(HSplit([typed, ConditionalContainer(HSplit(under), ~is_done)]), typed)

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        buffer = self.buffer
        typing = has_focus(buffer)

        @keys.add("enter", filter=typing)
        def accept(event: KeyPressEvent) -> None:
            self.accept()

        @keys.add("tab", filter=typing & ~has_completions)
        def complete(event: KeyPressEvent) -> None:
            # At once, and not in the background, where a quick next key would overtake it.
            found = list(buffer.completer.get_completions(buffer.document, CompleteEvent()))
            if len(found) == 1:
                buffer.apply_completion(found[0])
            elif found:
                buffer.complete_state = CompletionState(buffer.document, found)
                buffer.go_to_completion(0)

        @keys.add("c-c", filter=typing)
        @keys.add("<sigint>")
        def drop(event: KeyPressEvent) -> None:
            event.app.exit(exception=KeyboardInterrupt)

        @keys.add("c-d", filter=typing & Condition(lambda: not buffer.text))
        def leave(event: KeyPressEvent) -> None:
            event.app.exit(exception=EOFError)

        @keys.add("c-z")
        def suspend(event: KeyPressEvent) -> None:
            event.app.suspend_to_background()

        return keys
