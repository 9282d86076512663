"""Move actions (C10)."""

from dataclasses import replace

from rules.capacity import fly_speed
from rules.combat import economy
from rules.combat.cards import using
from rules.combat.movement import go, headed, paid_stride
from rules.kit import card_of
from rules.model.actions import Move, Use
from rules.model.effects import Movement
from rules.model.events import Moved
from rules.model.questions import Refusal
from rules.play import Play


def move(play: Play, name: str, action: Move) -> None:
    how, sheet = action.how, play.fight.sheets[name]
    climb = (
        0
        if action.altitude is None or fly_speed(play.fight, name)
        else sheet.movement.get("climb", 0)
    )
    if action.altitude is not None and how in ("walk", "fly"):
        how = "walk" if climb else "fly"
    if how == "teleport":
        _teleport_by_power(play, name, action)
        return
    stride = paid_stride(play, name, how)
    if climb:
        stride = replace(stride, squares=max(1, stride.squares - sheet.speed + climb))
    stride = replace(stride, stated=action.squares, wade=action.wade, altitude=action.altitude)
    go(play, headed(play.fight, stride, action))


def double_move(play: Play, name: str, action: Move) -> None:
    """The second move action is kept if the first gets there."""
    fight = play.fight
    before = fight.turn.taken if fight.turn else 0
    if not (
        economy.cannot_spend(fight, name, "move") or economy.can_spare(play, name, "move", "move")
    ):
        play.forbid(Refusal(key="no_second_move", rule="C2", actor=name))
    second, start = (action.squares or 0) // 2, len(play.events)
    move(play, name, action.but(squares=action.squares and action.squares - second))
    moves = [one for one in play.events[start:] if isinstance(one, Moved) and one.actor == name]
    if moves and not (action.to or action.away_from):  # it goes on the way that it set out
        action = action.but(to=moves[0].to, away_from=moves[0].away_from)
    is_paid = fight.turn is not None and fight.turn.taken > before + 1
    is_there = any(fight.are_adjacent(name, one) for one in action.to)
    if not (is_paid or is_there or action.squares == 1):
        play.attempt(lambda: move(play, name, action.but(squares=second or None)))


def _teleport_by_power(play: Play, name: str, action: Move) -> None:
    """Nobody teleports without a speed or a power that says so."""
    fight = play.fight
    if "teleport" in fight.sheets[name].movement:
        stride = replace(paid_stride(play, name, "teleport"), stated=action.squares)
        go(play, headed(fight, stride, action))
        return
    able = [
        power
        for power in fight.sheets[name].powers
        if not (card := card_of(fight, power)).attack
        if any(isinstance(one, Movement) and one.how == "teleport" for one in card.effect)
    ]
    if able:
        power = min(able, key=lambda one: economy.cannot_use(fight, name, one) is not None)
        heading = {"to": action.to, "away_from": action.away_from, "band": action.band}
        using.use(play, name, Use(actor=name, power=power.name).but(**heading))
        return
    play.forbid(Refusal(key="cannot_teleport", rule="C10", actor=name))
    go(play, headed(fight, paid_stride(play, name, "teleport"), action))
