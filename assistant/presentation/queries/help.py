"""Help by example, with this scene's names."""

from collections.abc import Iterator
from textwrap import wrap

from assistant.lines import Line
from assistant.presentation.blanks import creatures
from assistant.presentation.display.field import WIDTH
from assistant.presentation.display.suggestions import example, nearest_enemies
from assistant.presentation.queries.context import QueryContext
from assistant.wording import filled, phrase, section_of
from rules import survey


def examples(context: QueryContext) -> Iterator[Line | str]:
    fight = context.fight
    names = creatures(fight)
    heroes = [name for name in names if fight.sheets[name].side == "party"]
    hero = context.actor if context.actor in heroes or not heroes else heroes[0]
    foes = nearest_enemies(hero, fight) or [name for name in names if name not in heroes] or [hero]
    parts = {
        "example": example(hero, fight),
        "hero": hero,
        "foe": context.said(foes[0]),
        "far_foe": context.said(foes[-1]),
        "bands": bool(survey.bands(fight)),
        "distances": not survey.bands(fight),
    }
    yield phrase("help")
    rows = section_of("help")
    margin = max(map(len, rows)) + 2
    for heading, template in rows.items():
        # No-break spaces keep each example on one line.
        items = [one.strip().replace(" ", "\xa0") for one in filled(template, parts).split("|")]
        text = "\xa0· ".join(items)
        first, rest = heading.ljust(margin), " " * margin
        for row in wrap(
            text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
        ):
            yield Line(style="roll", text=row.replace("\xa0", " "))
