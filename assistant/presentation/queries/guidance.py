"""Help by example, with this scene's names."""

from collections.abc import Iterator
from textwrap import wrap

from assistant.lines import Line
from assistant.presentation.display.field import WIDTH
from assistant.presentation.display.suggestions import example, nearest_enemies
from assistant.presentation.queries.asking import Asking
from assistant.wording import filled, phrase, section_of


def examples(asking: Asking) -> Iterator[Line | str]:
    fight, secrecy = asking.fight, asking.secrecy
    names = secrecy.seen(fight.sheets)
    heroes = [name for name in names if fight.sheets[name].side == "party"]
    hero = asking.actor if asking.actor in heroes or not heroes else heroes[0]
    foes = (
        nearest_enemies(hero, secrecy) or [name for name in names if name not in heroes] or [hero]
    )
    parts = {
        "example": example(hero, secrecy),
        "hero": hero,
        "foe": asking.said(foes[0]),
        "far_foe": asking.said(foes[-1]),
        "bands": fight.setting.ruleset == "bands",
        "distances": fight.setting.ruleset == "distances",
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
