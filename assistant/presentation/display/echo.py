"""A reading in one line. `data/wording/echo.yaml` has a template for each verb."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from assistant.wording import (
    band_name,
    counted,
    filled,
    listed,
    name_list,
    phrase,
    roster,
    section_of,
)
from rules.combat.strikes.real_dice import D20, of_one_kind
from rules.model.actions import (
    Action,
    Query,
    Ready,
    Rewind,
    SpendSurge,
    Strike,
    Timed,
    Told,
    ToldRoll,
    Use,
)
from rules.model.events import Attacked, Checked, Event, Report, Saved
from rules.model.fight import Fight

CREATURE_LISTS = {"targets", "to", "away_from", "others", "fallback", "watching", "catches"}
CREATURES = {"actor", "by", "whose", "after", "before", "beside", "attacker", "dragging"}
BANDS = {"band", "shove_band"}
ABOUT_TERMS = {"rule", "hindrance"}  # other topics are only narrowed by theirs
TOLD = {"die": "told_die", "total": "told_total", "unsure": "told_unsure"}


def echo(
    actions: Sequence[Action],
    fight: Fight,
    events: Sequence[Event | Report] = (),
    *,
    named: bool = False,
) -> str:
    """`events` are what came of the actions; they tell how a bare number was taken.

    Whoever's turn it is goes unnamed when acting alone, unless `named`.
    """
    parts = []
    speaker = None if named else fight.actor
    for actor, group in groupby(actions, lambda one: _doer(one, fight)):
        parts.append((actor, " → ".join(_action(action, fight, events) for action in group)))
    clauses = []
    for text, alike in groupby(parts, lambda part: part[1]):
        actors = [actor for actor, _ in alike if actor]
        is_named = actors and (
            actors != [speaker] or len({actor for actor, _ in parts if actor}) > 1
        )
        clauses.append(f"{name_list(actors, fight)}: {text}" if is_named else text)
    return "; ".join(clauses) or phrase("secret_ruling")


def told_text(
    told: Told,
    events: Sequence[Event | Report] = (),
    *,
    was_asked: bool = False,
    is_damage: bool = True,
) -> str:
    """Asked for a d20, a player who gives a bare number that fits one means the die."""
    by_default = "die" if was_asked else "unsure"
    texts = []
    rolls = of_one_kind(told.d20s)
    for (means, outcome), alike in groupby(rolls, lambda one: _taken(one, events, by_default)):
        numbers = [str(roll.number) for roll in alike]
        if means is None:
            texts += [outcome or ""] * len(numbers)
        else:
            texts.append(phrase(TOLD[means], number=listed(numbers), outcome=outcome))
    if amounts := listed(list(map(str, told.amounts))):
        texts.append(phrase("told_amount", number=amounts, is_damage=is_damage))
    return ", ".join(texts)


def _doer(action: Action, fight: Fight) -> str | None:
    """A ruling is nobody's. A question is its asker's where that is not plain from the turn."""
    is_out_of_turn = action.do == "query" and fight.actor not in (None, action.actor)
    return action.actor if action.do in section_of("deeds") or is_out_of_turn else None


def _action(action: Action, fight: Fight, events: Sequence[Event | Report]) -> str:
    template = section_of("deeds").get(action.do) or section_of("rulings")[action.do]
    parts: dict[str, object] = {}
    for name, value in action:
        parts[name] = _part(name, value, fight, events)
    if isinstance(action, Use) and action.told and not _is_attack(action, fight):
        parts["told"] = told_text(action.told, events, is_damage=bool(action.told.d20s))
    if isinstance(action, Timed | Strike) and action.until:
        parts["until"] = filled(str(parts["until"]), {"whose": None} | parts)
    if isinstance(action, SpendSurge | Rewind):
        parts |= {"single": action.count == 1, "several": (action.count or 1) > 1}
    if isinstance(action, Query) and action.topic not in ABOUT_TERMS:
        parts["terms"] = None
    if isinstance(action, Query) and action.about:
        about = [one.but(actor=None) if one.actor == action.actor else one for one in action.about]
        parts["about"] = echo(about, fight)
    if isinstance(action, Ready) and action.then:
        parts["then"] = _action(action.then, fight, events)
    return filled(template, parts).strip(" ,")


def _is_attack(use: Use, fight: Fight) -> bool:
    sheet = fight.sheets.get(use.actor or "")
    power = sheet.power(use.power or "") if sheet else None
    return power is None or bool(power.attack)


def _part(name: str, value: object, fight: Fight, events: Sequence[Event | Report]) -> object:
    match value:
        case Told():
            return told_text(value, events)
        case tuple() if name in CREATURE_LISTS:
            return name_list(value, fight)
        case tuple() if name == "about":
            return None
        case tuple():
            return " and ".join(value)
        case dict():
            alike = groupby(value, value.get)
            return ", ".join(f"{roster(names)} ({count})" for count, names in alike)
        case str() if name in CREATURES:
            return name_list([value], fight)
        case str():
            return section_of("terms").get(f"{name} {value}", value)
        case int() if name in BANDS:
            return band_name(value, fight)
        case int() if name == "squares":
            return counted(value, "square")
        case 0 if name == "bonus":
            return None
    return value


def _taken(
    roll: ToldRoll, events: Iterable[Event | Report], by_default: str
) -> tuple[str | None, str | None]:
    """What its number means, if it has one, and the outcome that was called."""
    if roll.number is None:
        return None, roll.outcome
    if roll.means == "unsure":
        return _taken_as(roll.number, events) or by_default, roll.outcome
    return roll.means, roll.outcome


def _taken_as(number: int, events: Iterable[Event | Report]) -> str | None:
    for event in events:
        if isinstance(event, Attacked) and event.told in ("die", "total"):
            if number == (event.die if event.told == "die" else event.total):
                return event.told
        elif isinstance(event, Saved | Checked) and event.die is not None:
            meanings = {event.die + event.bonus: "total", min(event.die, D20): "die"}
            if number in meanings:
                return meanings[number]
    return None
