"""Where lines are shown: styled on a terminal, plain in a pipe."""

import os
import shutil
import sys
from collections.abc import Sequence

from assistant.content.text import printable
from assistant.lines import Line, Style


def is_terminal() -> bool:
    return sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def is_interactive() -> bool:
    return is_terminal() and sys.stdin is not None and sys.stdin.isatty()


def show(lines: Sequence[Line]) -> None:
    if not lines:
        return
    if not is_terminal():
        print(printable("\n".join(map(str, lines))), flush=True)
        return
    # Imported late, so that pipes do not wait for it.
    from prompt_toolkit import print_formatted_text
    from prompt_toolkit.formatted_text import FormattedText

    from assistant.frontends.terminal.layout import lay_out
    from assistant.frontends.terminal.theme import THEME

    fragments = lay_out(lines, shutil.get_terminal_size().columns)
    print_formatted_text(
        FormattedText(fragments), end="", style=THEME, include_default_pygments_style=False
    )


def tell(text: str, style: Style = "note") -> None:
    show([Line(style=style, text=text)])
