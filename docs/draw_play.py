"""Draws play.svg from the screen of a real session.

Run: uv run python docs/draw_play.py
"""

import os
import sys
import tempfile
import time
from html import escape
from itertools import groupby
from pathlib import Path

import pexpect
import pyte

SEED = 1
PLAYED = ("I shift away from the two orcs and throw a close burst 2", "done")
BEING_TYPED = "I shout to Vesna and charge the first hewer"
FIRST_ROW = "Round 1"

COLUMNS, ROWS = 80, 100
CELL_WIDTH, CELL_HEIGHT, MARGIN = 8.4, 18, 16
BACKGROUND, FOREGROUND, DIM = "#1d2025", "#dfe2e7", "#9199a4"
COLOURS = {"red": "#f07178", "green": "#98c379", "magenta": "#d19aea"}
QUIET_SECONDS, PATIENCE_SECONDS = 0.3, 60
SGR_DIM, SGR_ITALIC = 2, 3


class Screen(pyte.Screen):
    def select_graphic_rendition(self, *codes, **options):
        """pyte has no dim, and the prompt has no italics, so one stands in for the other."""
        super().select_graphic_rendition(*(SGR_ITALIC if c == SGR_DIM else c for c in codes))


def play(home: str) -> Screen:
    screen = Screen(COLUMNS, ROWS)
    stream = pyte.Stream(screen)
    environment = {"MAPLESS_HOME": home, "TERM": "xterm", "NO_COLOR": ""}
    session = pexpect.spawn(
        str(Path(sys.executable).with_name("mapless")),
        ["play", "farm", "--seed", str(SEED)],
        env=os.environ | environment,
        encoding="utf-8",
        dimensions=(ROWS, COLUMNS),
    )
    screen.write_process_input = session.send

    def wait_for(under_cursor: str) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            if session.expect([pexpect.TIMEOUT, "(?s).+"], timeout=QUIET_SECONDS):
                stream.feed(session.after)
            elif screen.display[screen.cursor.y + 1].strip().startswith(under_cursor):
                return
            if time.monotonic() > deadline:
                sys.exit("\n".join(screen.display))

    for line in (*PLAYED, BEING_TYPED):
        wait_for("Say what happens")
        session.send(line)
        wait_for("→")
        if line in PLAYED:
            session.send("\r")
    session.close(force=True)
    return screen


def row_as_svg(cells: list[pyte.screens.Char], top: float) -> str:
    parts = []
    for look, run in groupby(enumerate(cells), key=lambda cell: cell[1]._replace(data="")):
        columns, characters = zip(*run, strict=True)
        text = "".join(character.data for character in characters)
        left = MARGIN + columns[0] * CELL_WIDTH
        colour = DIM if look.italics else COLOURS.get(look.fg, FOREGROUND)
        if look.reverse:
            size = f'width="{len(columns) * CELL_WIDTH:g}" height="{CELL_HEIGHT}"'
            parts.append(f'<rect x="{left:g}" y="{top:g}" {size} fill="{colour}"/>')
            colour = BACKGROUND
        if text := text.rstrip():
            weight = ' font-weight="bold"' if look.bold else ""
            line = ' text-decoration="underline"' if look.underscore else ""
            parts.append(
                f'<text x="{left:g}" y="{top + 13.5:g}" textLength="{len(text) * CELL_WIDTH:g}" '
                f'fill="{colour}"{weight}{line}>{escape(text).replace(" ", "&#160;")}</text>'
            )
    return "".join(parts)


def as_svg(screen: Screen) -> str:
    first = next(number for number, row in enumerate(screen.display) if FIRST_ROW in row)
    last = max(number for number, row in enumerate(screen.display) if row.strip())
    rows = [[screen.buffer[y][x] for x in range(COLUMNS)] for y in range(first, last + 1)]
    width, height = 2 * MARGIN + COLUMNS * CELL_WIDTH, 2 * MARGIN + len(rows) * CELL_HEIGHT
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height}" '
            f'viewBox="0 0 {width:g} {height}" font-size="14" '
            'font-family="Menlo, Consolas, DejaVu Sans Mono, monospace">',
            "<title>The first turns of the sample fight</title>",
            f'<rect width="100%" height="100%" rx="8" fill="{BACKGROUND}"/>',
            *(row_as_svg(row, MARGIN + y * CELL_HEIGHT) for y, row in enumerate(rows)),
            "</svg>\n",
        ]
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        Path(__file__).with_name("play.svg").write_text(as_svg(play(folder)), "utf-8")
