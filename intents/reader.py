"""The way in: a line and a scene give ranked readings. Importing this loads spaCy."""

from dataclasses import replace
from typing import Literal

from intents.grounding.queries import query_in
from intents.parsing.parts import Line
from intents.pipeline import parse
from intents.ranking import rank
from intents.readings import Highlight, Interpretation, Reading
from intents.scene import Scene

LONGEST_LINE = 2000  # characters; no turn takes more, and a longer line is not read

_HIGHLIGHTS: dict[str, Literal["creature", "power", "place"]] = {
    "NAMED": "creature",
    "POWER": "power",
    "OTHERS_POWER": "power",
    "PLACE": "place",
}


def interpret(
    text: str, scene: Scene, *, actor: str | None = None, focus: str | None = None
) -> Interpretation:
    """`actor` is who "I" is (default: whose turn it is); `focus` is the creature last spoken of."""
    if len(text) > LONGEST_LINE:
        return Interpretation("unclear")
    line = parse(text, scene, actor, focus)
    heard = rank(line) if line.roster.names else Interpretation("chat")
    if not heard.readings and (query := query_in(line)):
        heard = Interpretation("act", (Reading((query,)),))
    return replace(heard, highlights=_highlights(line))


def _highlights(line: Line) -> tuple[Highlight, ...]:
    found = []
    for piece in line.pieces:
        if kind := next((kind for tag, kind in _HIGHLIGHTS.items() if tag in piece.tags), None):
            start = next(
                (w.start for w in piece.words if w.text not in ("the", "a", "an")), piece.start
            )
            found.append(Highlight(start, piece.end, kind))
    return tuple(found)
