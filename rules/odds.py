"""Look before you leap: what a declaration would probably do, without touching the real dice."""

from collections import Counter
from dataclasses import dataclass

from rules.combat.listener import LISTENER
from rules.combat.swing import chance_to_hit
from rules.dice import SeededDice
from rules.engine import carry_out, rehearse
from rules.model.actions import Actions
from rules.model.base import Names
from rules.model.events import Attacked, Event, Moved, Term, Used
from rules.model.expressions import AREA_SHAPES
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.play import CalledOffError, Play, RefusedError

TRIALS = 120


@dataclass(frozen=True)
class Forecast:
    """Chances are from 0 to 1. Those for hits and bands are exact; those for areas are sampled."""

    to_hit: dict[str, float]
    modifiers: tuple[Term, ...]  # on the first attack roll
    to_change_band: float | None
    band_rolls: tuple[int, ...]  # the most that each d6 may show
    is_area: bool
    certain: Names
    enemies_caught: dict[str, float]
    ally_risk: dict[str, float]

    @property
    def likely_enemies(self) -> float:
        return sum(self.enemies_caught.values())


def forecast(fight: Fight, actions: Actions, samples: int = TRIALS) -> Forecast | Refusal:
    actor = (actions[0].actor if actions else None) or fight.actor
    try:
        rehearsal = rehearse(fight, actions, gratis=actor).events
    except RefusedError as error:
        return error.refusal
    is_area = bool(_areas(rehearsal, actor))
    trials = _trials(fight, actions, actor, samples) if is_area else []
    caught = Counter(
        name
        for events in trials
        for name in dict.fromkeys(name for area in _areas(events, actor) for name in area.targets)
    )
    share = {name: times / len(trials) for name, times in caught.items()}
    foes = {name for name in share if actor and fight.are_enemies(actor, name)}
    return Forecast(
        to_hit=_to_hit([rehearsal, *trials], actor),
        modifiers=next(
            (e.terms for e in rehearsal if isinstance(e, Attacked) and e.actor == actor), ()
        ),
        to_change_band=_to_change_band(rehearsal, actor),
        band_rolls=tuple(
            move.needed for move in _band_moves(rehearsal, actor) if move.needed is not None
        ),
        is_area=is_area,
        certain=tuple(name for name in share if share[name] == 1),
        enemies_caught={name: share[name] for name in share if name in foes},
        ally_risk={name: share[name] for name in share if name not in foes},
    )


def provoked(fight: Fight, actions: Actions) -> list[Used] | Refusal:
    """What enemies would do about it: opportunity attacks, and powers that it would set off."""
    actor = actions[0].actor or fight.actor or ""
    play = Play(fight.copy(), SeededDice(0), LISTENER, rehearsing=True, gratis=actor)
    try:
        carry_out(play, actions)
    except RefusedError as error:
        if not play.events:
            return error.refusal
    answers = []
    for event in play.events:
        if isinstance(event, Attacked) and event.actor == actor:
            break  # what follows answers a hit or a miss, which is not known yet
        if isinstance(event, Used) and event.occasion in ("opportunity", "trigger"):
            answers.append(event)
    return [use for use in answers if fight.are_enemies(actor, use.actor)]


def _trials(fight: Fight, actions: Actions, actor: str | None, samples: int) -> list[list[Event]]:
    trials = []
    for seed in range(samples):
        play = Play(
            fight.copy(), SeededDice(seed), LISTENER, unattended=True, gratis=actor, quiet=True
        )
        try:
            carry_out(play, actions)
        except (RefusedError, CalledOffError):
            continue
        trials.append(play.events)
    return trials


def _areas(events: list[Event], actor: str | None) -> list[Used]:
    return [
        e for e in events if isinstance(e, Used) and e.actor == actor and e.shape in AREA_SHAPES
    ]


def _to_hit(runs: list[list[Event]], actor: str | None) -> dict[str, float]:
    chances: dict[str, float] = {}
    for events in runs:
        for event in events:
            if isinstance(event, Attacked) and event.actor == actor:
                bonus = event.bonus + sum(term.amount for term in event.terms)
                chances.setdefault(event.target, chance_to_hit(bonus, event.defense_value))
    return chances


def _band_moves(events: list[Event], actor: str | None) -> list[Moved]:
    return [e for e in events if isinstance(e, Moved) and e.actor == actor and e.band is not None]


def _to_change_band(events: list[Event], actor: str | None) -> float | None:
    moves = _band_moves(events, actor)
    if not moves:
        return None
    chance = 1.0
    for move in moves:
        chance *= 1 if move.needed is None else min(max(move.needed, 0), 6) / 6
    return chance
