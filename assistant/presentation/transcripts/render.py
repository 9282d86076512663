"""Prints the story of a saved fight, through the templates of `data/templates/`."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FunctionLoader, StrictUndefined, select_autoescape

from assistant.bundled import bundled
from assistant.errors import BadInputError
from assistant.lines import Line, Style
from assistant.presentation.transcripts import escaping
from assistant.presentation.transcripts.as_json import as_json
from assistant.presentation.transcripts.story import tell_story
from assistant.saves.reading import read_save
from assistant.wording import listed

TEMPLATES = {
    "text": "story.txt",
    "markdown": "story.md",
    "bbcode": "story.bbcode",
    "html": "story.html",
}
FORMATS = (*TEMPLATES, "json")
PAGE_WIDTH = 80
CELL = re.compile(r" *\S.*?(?: {2,}|$)")  # with its padding


class Block(NamedTuple):
    """Lines of one style that follow one another."""

    style: Style
    texts: list[str]


def transcript(save: Path, format: str, *, players: bool = False, terse: bool = False) -> str:
    if format not in FORMATS:
        raise BadInputError(f'There is no format "{format}". Use {listed(FORMATS, "or")}.')
    story = tell_story(read_save(save), players=players, terse=terse)
    if format == "json":
        return as_json(story)
    page = _environment().get_template(TEMPLATES[format]).render(story=story, terse=terse)
    return page.strip() + "\n"


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FunctionLoader(lambda name: bundled("templates", name).read_text("utf-8")),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "blocks": _blocks,
        "cells": CELL.findall,
        "wrapped": _wrapped,
        "md": escaping.markdown,
        "fenced": escaping.fenced,
        "bb": escaping.bbcode,
    }
    return environment


def _blocks(lines: Sequence[Line]) -> Iterator[Block]:
    for style, run in groupby(lines, key=lambda line: line.style):
        yield Block(style, [line.text for line in run])


def _wrapped(text: str, indent: str = "") -> str:
    """A creature's number stays on the line with its name."""
    glued = re.sub(r"(?<=[^\W\d]) (?=\d)", "\N{NO-BREAK SPACE}", text)
    filled = textwrap.fill(
        glued, PAGE_WIDTH, initial_indent=indent, subsequent_indent=indent, break_on_hyphens=False
    )
    return filled.replace("\N{NO-BREAK SPACE}", " ")
