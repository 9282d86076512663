"""How is he doing, and who is next?"""

from collections.abc import Iterator
from itertools import groupby

from assistant.display.status import effects, health, status_lines, turn_line
from assistant.lines import Line
from assistant.queries.asking import Asking
from assistant.wording import counted, listed, phrase, roster

NEXT_FEW = 3


def status(asking: Asking) -> list[Line]:
    sheets = asking.fight.sheets
    everyone = sorted(sheets, key=lambda name: sheets[name].side != "party")
    return status_lines(asking.targets or everyone, asking.secrecy)


def hit_points(asking: Asking) -> Iterator[str]:
    alike: dict[str, list[str]] = {}
    for name in asking.targets or asking.secrecy.seen(asking.fight.present()):
        alike.setdefault(health(name, asking.secrecy), []).append(name)
    for text, names in alike.items():
        yield f"{roster(names)}: {text}"


def defenses(asking: Asking) -> Iterator[str]:
    guarded = [name for name in asking.subjects if asking.secrecy.guards(name)]
    if guarded:
        yield phrase("secret_defenses", name=asking.said(*guarded))
    for name in (name for name in asking.subjects if name not in guarded):
        sheet = asking.fight.sheets[name]
        yield phrase(
            "defenses",
            name=name,
            **dict(asking.referee.defenses(name)),
            resist=listed([f"{amount} {kind}" for kind, amount in sheet.resist.items()]),
            vulnerable=listed([f"{amount} {kind}" for kind, amount in sheet.vulnerable.items()]),
            immune=listed(sheet.immune),
        )


def conditions(asking: Asking) -> Iterator[str]:
    fight, secrecy = asking.fight, asking.secrecy
    found = {}
    for name in asking.targets or secrecy.seen(fight.present()):
        is_hurt = not fight.is_up(name) or (asking.targets and fight.is_bloodied(name))
        found[name] = ([health(name, secrecy)] if is_hurt else []) + effects(name, secrecy)
    for name, texts in found.items():
        if texts or asking.targets:
            yield f"{name}: {' · '.join(texts) or phrase('no_conditions')}"
    if not asking.targets and not any(found.values()):
        yield phrase("nobody_has_conditions")


def surges(asking: Asking) -> Iterator[str]:
    """Asked about everyone, it leaves out the foes, who hardly ever spend one."""
    heroes = [name for name in asking.subjects if asking.fight.sheets[name].side == "party"]
    for name in heroes if len(heroes) > 1 else asking.subjects:
        sheet, state = asking.fight.sheets[name], asking.fight.statuses[name]
        if asking.secrecy.guards(name):
            yield phrase("secret_numbers", name=asking.said(name))
        else:
            yield phrase(
                "surges",
                name=name,
                surges=counted(state.surges, "surge"),
                value=sheet.surge_value,
                points=counted(state.action_points, "action point"),
            )


def order(asking: Asking) -> Iterator[Line | str]:
    yield turn_line(asking.secrecy)
    if upcoming := _upcoming(asking):
        yield phrase("order", names=" · ".join(upcoming))


def turn(asking: Asking) -> Iterator[Line | str]:
    yield turn_line(asking.secrecy)
    if upcoming := _upcoming(asking):
        yield phrase("order", names=" · ".join(upcoming[:NEXT_FEW]))


def _upcoming(asking: Asking) -> list[str]:
    """A squad is one item."""
    if asking.fight.clock.over:
        return []
    names = asking.secrecy.seen(asking.referee.upcoming())
    return [roster(squad) for _, squad in groupby(names, lambda one: asking.fight.sheets[one].kind)]
