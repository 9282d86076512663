"""Prints the story of a saved fight, through the templates of `data/templates/`."""

import re
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, get_args

from jinja2 import Environment, FunctionLoader, StrictUndefined, select_autoescape

from assistant.bundled import bundled
from assistant.errors import BadInputError
from assistant.lines import Line, Style
from assistant.plain_text import blanked
from assistant.presentation.display.public_views import fight_view
from assistant.presentation.history import hit_point_changes, scenes
from assistant.presentation.narration.memory import StoryMemory
from assistant.presentation.narration.narrator import Narrator
from assistant.presentation.queries.rewards import loot_lines
from assistant.presentation.transcripts.as_json import as_json
from assistant.presentation.transcripts.chart import graphs
from assistant.presentation.transcripts.story import Part, Story, chapters_of
from assistant.saves.reading import read_save
from assistant.wording import listed, phrase
from rules.model.terms import DistanceClass

TEMPLATES = {
    "text": "story.txt",
    "markdown": "story.md",
    "bbcode": "story.bbcode",
    "html": "story.html",
}
FORMATS = (*TEMPLATES, "json")
PAGE_WIDTH = 80
CELL = re.compile(r" *\S.*?(?: {2,}|$)")  # with its padding
MARKDOWN_INLINE = re.compile(r"[\\`*_\[\]<>|~&#$]")
MARKDOWN_LEADER = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")
SHORTEST_FENCE = 3


class Block(NamedTuple):
    """Lines of one style that follow one another."""

    style: Style
    texts: list[str]


def transcript(save: Path, format: str, *, players: bool = False, terse: bool = False) -> str:
    if format not in FORMATS:
        raise BadInputError(f'There is no format "{format}". Use {listed(FORMATS, "or")}.')
    saved = read_save(save)
    told = list(scenes(saved.steps, players=players))
    narrator = Narrator(StoryMemory(str(saved.seed)), terse, for_posting=format != "json")
    story = Story(
        title=blanked(saved.encounter.title),
        description=blanked(saved.encounter.description or ""),
        started=saved.started,
        seed=None if players else saved.seed,
        fight=told[-1].fight,
        chapters=chapters_of(told, narrator),
        graphs=graphs(hit_point_changes(saved.steps, players=players)),
    )
    if format == "json":
        return as_json(story)
    if (won := loot_lines(story.fight)) and story.fight.loot and story.chapters:
        tally = Line(style="note", text=blanked(phrase("won_so_far", shares=" · ".join(won))))
        story.chapters[-1].parts.append(Part(None, [tally], []))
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
        "view": lambda fight: fight_view("", fight),
        "wrapped": _wrapped,
        "md": markdown,
        "fenced": fenced,
        "bb": bbcode,
    }
    environment.globals["distances"] = get_args(DistanceClass)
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


# These keep users' text from being read as markup. Jinja itself escapes HTML.


def markdown(text: str) -> str:
    return MARKDOWN_LEADER.sub(r"\1\\\2", MARKDOWN_INLINE.sub(r"\\\g<0>", text.strip()))


def fenced(rows: Iterable[str]) -> str:
    """A Markdown code block, with a fence that nothing inside can close."""
    text = "\n".join(rows)
    longest = max(map(len, re.findall("`+", text)), default=0)
    fence = "`" * max(SHORTEST_FENCE, longest + 1)
    return f"{fence}text\n{text}\n{fence}"


def bbcode(text: str) -> str:
    """Forums share no escape for a bracket, so a look-alike stands in."""
    return text.replace("[", "［").replace("]", "］")
