"""How is he doing, and what are his numbers?"""

from collections.abc import Iterator

from assistant.lines import Line
from assistant.presentation.blanks import creatures
from assistant.presentation.display.effects import signed
from assistant.presentation.display.status import health, status_lines
from assistant.presentation.queries.context import QueryContext
from assistant.presentation.queries.powers import power_rows
from assistant.wording import counted, defense_name, listed, phrase, roster, sharing
from rules.capacity import speed_of
from rules.combat.bonuses import skill_bonus
from rules.combat.economy import cannot_spend_action_point
from rules.combat.evaluation import applying, number
from rules.combat.situation import Situation
from rules.model.effects import Resistance
from rules.model.terms import DAMAGE_TYPES, SKILLS


def status(context: QueryContext) -> list[Line]:
    sheets = context.fight.sheets
    everyone = sorted(creatures(context.fight), key=lambda name: sheets[name].side != "party")
    return status_lines(context.targets or everyone, context.fight)


def sheet(context: QueryContext) -> Iterator[Line | str]:
    for name in context.one_of_each_kind(context.subjects):
        yield from status_lines([name], context.fight)
        if not context.is_blank(name):
            yield _defenses(context, name)
        yield from power_rows(context, name)


def standing(context: QueryContext) -> Iterator[str]:
    """Asked whether anyone is down, it means the party."""
    fight = context.fight
    names = context.targets or list(filter(fight.is_creature, creatures(fight)))
    awaited = [name for name in names if fight.statuses[name].fate == "yet to arrive"]
    names = [name for name in names if name not in awaited]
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
    texts += [phrase("yet_to_arrive", names=roster(awaited))] if awaited else []
    if context.asks("dead"):
        yield from context.led(any(fight.statuses[name].fate == "dead" for name in names), texts)
    elif context.asks("down"):
        yield from context.led(not all(map(fight.is_up, context.targets or sides["party"])), texts)
    else:
        yield from context.led(any(map(fight.is_up, names)), texts)


def hit_points(context: QueryContext) -> Iterator[str]:
    fight = context.fight
    names = context.targets or fight.present()
    if not context.targets and context.asks("hurt"):
        names = [name for name in names if not fight.are_enemies(name, context.actor)]
        names.sort(key=lambda one: not context.is_blank(one) and _share_left(context, one))
    fits = {name: _is_in_state(context, name) for name in names}
    is_known = None not in fits.values()
    if is_known and not context.targets:
        names = [name for name in names if fits[name]]
    alike = sharing(names, lambda name: health(name, fight))
    texts = [f"{roster(group)}: {text}" for text, group in alike.items()] or [phrase("nobody_is")]
    yield from context.led(any(fits.values()), texts) if is_known else texts


def _share_left(context: QueryContext, name: str) -> float:
    return context.fight.statuses[name].hp / context.fight.sheets[name].max_hp


def _is_in_state(context: QueryContext, name: str) -> bool | None:
    """None if no state was asked about, or if it would tell of a secret number."""
    fight, is_open = context.fight, not context.is_blank(name)
    states = {
        "bloodied": fight.is_bloodied(name),
        "dead": fight.statuses[name].fate == "dead",
        "alive": fight.statuses[name].fate != "dead",
        "down": not fight.is_up(name),
        "up": fight.is_up(name),
        "temporary hit points": fight.statuses[name].temp_hp > 0 if is_open else None,
        "hurt": _share_left(context, name) < 1 if is_open else None,
    }
    return next((states[term] for term in context.query.terms if term in states), None)


def defenses(context: QueryContext) -> Iterator[str]:
    guarded = [name for name in context.subjects if context.is_blank(name)]
    if guarded:
        yield phrase("secret_defenses", name=context.said(*guarded))
    names = [name for name in context.subjects if name not in guarded]
    if context.asks("resistance", "vulnerability", "immunity"):
        names = [name for name in names if name in context.one_of_each_kind(context.subjects)]
        holds = any(_has_trait_asked(context, name) for name in names)
        yield from context.led(holds, [_resistances(context, name) for name in names])
    else:
        yield from (_defenses(context, name) for name in names)


def _defenses(context: QueryContext, name: str) -> str:
    values = dict(context.referee.defenses(name))
    lowest = [defense_name(one) for one in values if values[one] == min(values.values())]
    return phrase(
        "defenses",
        name=name,
        **values,
        **_resistance_parts(context, name),
        lowest=listed(lowest) if context.asks("lowest") else None,
    )


def _resistance_parts(context: QueryContext, name: str) -> dict[str, str]:
    resist, vulnerable = _in_force(context, name)
    return {
        "resist": listed([f"{amount} {kind}" for kind, amount in resist.items()]),
        "vulnerable": listed([f"{amount} {kind}" for kind, amount in vulnerable.items()]),
        "immune": listed(context.fight.sheets[name].immune),
    }


def _in_force(context: QueryContext, name: str) -> tuple[dict[str, int], dict[str, int]]:
    """Its resistances and its vulnerabilities, with those that effects give or take away."""
    sheet = context.fight.sheets[name]
    resist, vulnerable = (
        {str(k): n for k, n in d.items()} for d in (sheet.resist, sheet.vulnerable)
    )
    riders = list(applying(Situation(context.fight, name), name, Resistance))
    for rider, at, _, _ in riders:
        known = vulnerable if rider.vulnerable else resist
        if not rider.lost:
            known[rider.type] = max(known.get(rider.type, 0), number(at, rider.amount))
    lost = {one.rider.type for one in riders if one.rider.lost}
    return {kind: n for kind, n in resist.items() if lost.isdisjoint((kind, "all"))}, vulnerable


def _resistances(context: QueryContext, name: str) -> str:
    parts = {
        key: text or phrase("nothing") for key, text in _resistance_parts(context, name).items()
    }
    return phrase("resistances", name=context.fight.sheets[name].kind, **parts)


def _has_trait_asked(context: QueryContext, name: str) -> bool:
    sheet = context.fight.sheets[name]
    resist, vulnerable = _in_force(context, name)
    traits = {
        "resistance": {*resist, *sheet.immune},
        "vulnerability": set(vulnerable),
        "immunity": set(sheet.immune),
    }
    has = {kind for trait, kinds in traits.items() if context.asks(trait) for kind in kinds}
    wanted = {term for term in context.query.terms if term not in traits}
    is_covered = "all" in has and not wanted.isdisjoint(DAMAGE_TYPES)
    return is_covered or bool(has & wanted if wanted else has)


def numbers(context: QueryContext) -> Iterator[str]:
    fight = context.fight
    for name in context.one_of_each_kind(context.subjects):
        sheet = fight.sheets[name]
        if context.is_blank(name):
            yield phrase("secret_numbers", name=context.said(name))
        elif skills := [skill for skill in SKILLS if context.asks(skill)]:
            bonuses = (f"{one.title()} {signed(skill_bonus(fight, name, one))}" for one in skills)
            yield f"{name}: {', '.join(bonuses)}."
        else:
            speed = speed_of(fight, name)
            text = phrase(
                "numbers",
                name=name,
                level=sheet.level,
                rank=None if sheet.rank == "standard" else sheet.rank,
                role="trap" if sheet.trap else None if sheet.rank == "minion" else sheet.role,
                kinds=", ".join([sheet.size, *sheet.keywords]),
                speed=speed,
                usual=None if speed == sheet.speed else sheet.speed,
                fly=sheet.fly or None,
                shift=sheet.shift,
                initiative=signed(sheet.initiative),
                bloodied=sheet.bloodied_value or None,
            )
            ranks = [rank for rank in ("minion", "elite", "solo") if context.asks(rank)]
            yield context.yes_or_no(sheet.rank in ranks, text) if ranks else text


def surges(context: QueryContext) -> Iterator[str]:
    """Asked about everyone, it leaves out the foes, who hardly ever spend one."""
    heroes = [name for name in context.subjects if context.fight.sheets[name].side == "party"]
    for name in heroes if len(heroes) > 1 else context.subjects:
        sheet, state = context.fight.sheets[name], context.fight.statuses[name]
        if context.is_blank(name):
            yield phrase("secret_numbers", name=context.said(name))
        else:
            text = phrase(
                "surges",
                name=name,
                surges=counted(state.surges, "surge"),
                value=sheet.surge_value,
                points=counted(state.action_points, "action point"),
            )
            if context.asks("action point"):
                yield context.yes_or_no(not cannot_spend_action_point(context.fight, name), text)
            else:
                yield context.yes_or_no(state.surges > 0, text) if context.query.yes_if else text
