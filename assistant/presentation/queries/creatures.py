"""How is he doing, and what are his numbers?"""

from collections.abc import Iterator

from assistant.lines import Line
from assistant.presentation.display.status import health, status_lines
from assistant.presentation.narration.lastings import signed
from assistant.presentation.queries.asking import Asking
from assistant.presentation.queries.powers import power_rows
from assistant.wording import counted, defense_name, listed, phrase, roster
from rules.capacity import speed_of
from rules.combat.economy import cannot_spend_action_point
from rules.combat.bonuses import skill_bonus
from rules.model.terms import DAMAGE_TYPES, SKILLS


def status(asking: Asking) -> list[Line]:
    sheets = asking.fight.sheets
    everyone = sorted(sheets, key=lambda name: sheets[name].side != "party")
    return status_lines(asking.targets or everyone, asking.secrecy)


def sheet(asking: Asking) -> Iterator[Line | str]:
    for name in _one_of_each_kind(asking):
        yield from status_lines([name], asking.secrecy)
        if not asking.secrecy.guards(name):
            yield _defenses(asking, name)
        yield from power_rows(asking, name)


def standing(asking: Asking) -> Iterator[str]:
    """Asked whether anyone is down, it means the party."""
    fight = asking.fight
    names = asking.targets or asking.secrecy.seen(fight.sheets)
    sides = {
        side: [name for name in names if fight.sheets[name].side == side]
        for side in ("party", "foes")
    }
    texts = [
        phrase(
            "standing",
            side=phrase(f"side_{side}"),
            count=sum(map(fight.is_up, members)),
            total=len(members),
            up=roster(filter(fight.is_up, members)),
            down=roster(name for name in members if not fight.is_up(name)),
        )
        for side, members in sides.items()
        if members
    ]
    if asking.asks("dead"):
        yield from asking.led(any(fight.statuses[name].fate == "dead" for name in names), texts)
    elif asking.asks("down"):
        yield from asking.led(not all(map(fight.is_up, asking.targets or sides["party"])), texts)
    else:
        yield from asking.led(any(map(fight.is_up, names)), texts)


def hit_points(asking: Asking) -> Iterator[str]:
    fight = asking.fight
    names = asking.targets or asking.secrecy.seen(fight.present())
    if not asking.targets and asking.asks("hurt"):
        names = [name for name in names if not fight.are_enemies(name, asking.actor)]
        names.sort(key=lambda one: not asking.secrecy.guards(one) and _share_left(asking, one))
    fits = {name: _is_in_state(asking, name) for name in names}
    is_known = None not in fits.values()
    if is_known and not asking.targets:
        names = [name for name in names if fits[name]]
    alike: dict[str, list[str]] = {}
    for name in names:
        alike.setdefault(health(name, asking.secrecy), []).append(name)
    texts = [f"{roster(group)}: {text}" for text, group in alike.items()] or [phrase("nobody_is")]
    yield from asking.led(any(fits.values()), texts) if is_known else texts


def _share_left(asking: Asking, name: str) -> float:
    return asking.fight.statuses[name].hp / asking.fight.sheets[name].max_hp


def _is_in_state(asking: Asking, name: str) -> bool | None:
    """None if no state was asked about, or if it would tell of a secret number."""
    fight, is_open = asking.fight, not asking.secrecy.guards(name)
    states = {
        "bloodied": fight.is_bloodied(name),
        "dead": fight.statuses[name].fate == "dead",
        "alive": fight.statuses[name].fate != "dead",
        "down": not fight.is_up(name),
        "up": fight.is_up(name),
        "temporary hit points": fight.statuses[name].temp_hp > 0 if is_open else None,
        "hurt": _share_left(asking, name) < 1 if is_open else None,
    }
    return next((states[term] for term in asking.query.terms if term in states), None)


def defenses(asking: Asking) -> Iterator[str]:
    guarded = [name for name in asking.subjects if asking.secrecy.guards(name)]
    if guarded:
        yield phrase("secret_defenses", name=asking.said(*guarded))
    names = [name for name in asking.subjects if name not in guarded]
    if asking.asks("resistance", "vulnerability", "immunity"):
        names = [name for name in names if name in _one_of_each_kind(asking)]
        holds = any(_has_trait_asked(asking, name) for name in names)
        yield from asking.led(holds, [_resistances(asking, name) for name in names])
    else:
        yield from (_defenses(asking, name) for name in names)


def _defenses(asking: Asking, name: str) -> str:
    values = dict(asking.referee.defenses(name))
    lowest = [defense_name(one) for one in values if values[one] == min(values.values())]
    return phrase(
        "defenses",
        name=name,
        **values,
        **_resistance_parts(asking, name),
        lowest=listed(lowest) if asking.asks("lowest") else None,
    )


def _resistance_parts(asking: Asking, name: str) -> dict[str, str]:
    sheet = asking.fight.sheets[name]
    return {
        "resist": listed([f"{amount} {kind}" for kind, amount in sheet.resist.items()]),
        "vulnerable": listed([f"{amount} {kind}" for kind, amount in sheet.vulnerable.items()]),
        "immune": listed(sheet.immune),
    }


def _resistances(asking: Asking, name: str) -> str:
    parts = {
        key: text or phrase("nothing") for key, text in _resistance_parts(asking, name).items()
    }
    return phrase("resistances", name=asking.fight.sheets[name].kind, **parts)


def _has_trait_asked(asking: Asking, name: str) -> bool:
    sheet = asking.fight.sheets[name]
    traits = {
        "resistance": {*sheet.resist, *sheet.immune},
        "vulnerability": set(sheet.vulnerable),
        "immunity": set(sheet.immune),
    }
    has = {kind for trait, kinds in traits.items() if asking.asks(trait) for kind in kinds}
    wanted = {term for term in asking.query.terms if term not in traits}
    is_covered = "all" in has and not wanted.isdisjoint(DAMAGE_TYPES)
    return is_covered or bool(has & wanted if wanted else has)


def numbers(asking: Asking) -> Iterator[str]:
    fight = asking.fight
    for name in _one_of_each_kind(asking):
        sheet = fight.sheets[name]
        if asking.secrecy.guards(name):
            yield phrase("secret_numbers", name=asking.said(name))
        elif skills := [skill for skill in SKILLS if asking.asks(skill)]:
            bonuses = (f"{one.title()} {signed(skill_bonus(fight, name, one))}" for one in skills)
            yield f"{name}: {', '.join(bonuses)}."
        else:
            speed = speed_of(fight, name)
            text = phrase(
                "numbers",
                name=name,
                level=sheet.level,
                rank=None if sheet.rank == "standard" else sheet.rank,
                role=None if sheet.rank == "minion" else sheet.role,
                kinds=", ".join([sheet.size, *sheet.keywords]),
                speed=speed,
                usual=None if speed == sheet.speed else sheet.speed,
                fly=sheet.fly or None,
                shift=sheet.shift,
                initiative=signed(sheet.initiative),
                bloodied=sheet.bloodied_value or None,
            )
            ranks = [rank for rank in ("minion", "elite", "solo") if asking.asks(rank)]
            yield asking.yes_or_no(sheet.rank in ranks, text) if ranks else text


def _one_of_each_kind(asking: Asking) -> list[str]:
    first: dict[str, str] = {}
    for name in asking.subjects:
        first.setdefault(asking.fight.sheets[name].kind, name)
    return list(first.values())


def surges(asking: Asking) -> Iterator[str]:
    """Asked about everyone, it leaves out the foes, who hardly ever spend one."""
    heroes = [name for name in asking.subjects if asking.fight.sheets[name].side == "party"]
    for name in heroes if len(heroes) > 1 else asking.subjects:
        sheet, state = asking.fight.sheets[name], asking.fight.statuses[name]
        if asking.secrecy.guards(name):
            yield phrase("secret_numbers", name=asking.said(name))
        else:
            text = phrase(
                "surges",
                name=name,
                surges=counted(state.surges, "surge"),
                value=sheet.surge_value,
                points=counted(state.action_points, "action point"),
            )
            if asking.asks("action point"):
                yield asking.yes_or_no(not cannot_spend_action_point(asking.fight, name), text)
            else:
                yield asking.yes_or_no(state.surges > 0, text) if asking.query.yes_if else text
