"""What moving costs and sets off (C10). Where it gets a creature is the battlefield's business."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from rules.battlefield import Shoving, Stride
from rules.capacity import ROOTED, can_act, first_of, is_flying, speed_of
from rules.combat import economy, immunity, lasting
from rules.combat.cards import powers, regions, triggers
from rules.combat.cards.happenings import Happening
from rules.combat.kit import card_of
from rules.combat.strikes import opportunity
from rules.house_rules import battlefield
from rules.model.actions import Charge, Heading, Move, Use
from rules.model.effects import Afflicted, Movement
from rules.model.events import Moved
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.status import Lasting
from rules.model.terms import ActionType, Gait
from rules.play import Play, RefusedError

RUNNING_BONUS = 2


@dataclass
class Walker:
    """The core's `Mover`. `reserved` is an action that its owner has yet to pay for."""

    play: Play
    name: str
    how: Gait
    provokes: bool = True
    is_move_action: bool = True
    reserved: tuple[ActionType, ...] = ()
    answered: str | None = None
    spared: tuple[str, ...] = ()  # enemies from whom it provokes nothing

    def provoke(self, attackers: Iterable[str]) -> bool:
        fight = self.play.fight
        was_prone = "prone" in fight.conditions(self.name)
        # Powers come first, or a plain attack would use up the opportunity action that one needs.
        if self._interrupted_by("moves", was_prone) and self.provokes:
            threats = dict.fromkeys([*attackers, *opportunity.threatening(fight, self.name)])
            opportunity.provoke(self.play, self.name, [n for n in threats if n not in self.spared])
        return self._interrupted_by("moves", was_prone)

    def slip(self) -> bool:
        return self._interrupted_by("shifts", "prone" in self.play.fight.conditions(self.name))

    def has_spare_move(self) -> bool:
        return self.is_move_action and economy.can_spare(
            self.play, self.name, "move", *self.reserved
        )

    def spend_move(self) -> None:
        economy.spend(self.play, self.name, "move")

    def _interrupted_by(self, event: str, was_prone: bool) -> bool:
        fight = self.play.fight
        if self.answered is None and fight.is_present(self.name):
            self.answered = event
            triggers.before(self.play, Happening(event, self.name))
            if event == "shifts" and fight.is_present(self.name):
                triggers.before(self.play, Happening("moves", self.name))
        if self.play.overruled:
            return fight.is_up(self.name)
        felled = not was_prone and "prone" in fight.conditions(self.name)
        return can_act(fight, self.name) and not felled and not first_of(fight, self.name, ROOTED)


def move(play: Play, name: str, action: Move) -> None:
    how, sheet = action.how, play.fight.sheets[name]
    climb = 0 if action.altitude is None or sheet.fly else sheet.movement.get("climb", 0)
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


def get_beside(play: Play, name: str, other: str) -> bool:
    """For a standard action that needs a neighbour: spend a move on it. False: it went badly."""
    fight = play.fight
    if other == name or fight.clock.over or fight.are_adjacent(name, other):
        return True
    play.forbid(economy.cannot_act(fight, name))
    is_near = battlefield(fight).can_close(fight, name, other, speed_of(fight, name), 1)
    if not (is_near and economy.can_spare(play, name, "move", "standard")):
        play.forbid(Refusal(key="not_adjacent", rule="C10", actor=name, targets=(other,)))
        return True
    close_in(play, name, other, 1, then="standard")
    return can_act(fight, name) and fight.are_adjacent(name, other)


def close_in(play: Play, name: str, target: str, reach: int, then: ActionType) -> None:
    stride = paid_stride(play, name, "walk", reserved=(then,))
    go(play, replace(stride, to=(target,), reach=reach))


def paid_stride(play: Play, name: str, how: Gait, reserved: tuple[ActionType, ...] = ()) -> Stride:
    """Spend a move action, and say how far it can go."""
    fight = play.fight
    play.forbid(economy.cannot_act(fight, name))
    play.forbid(cannot_move(fight, name, how))
    if how == "walk" and is_flying(fight, name):
        how = "fly"
    if how == "fly" and not fight.sheets[name].fly:
        play.forbid(Refusal(key="cannot_fly", rule="C10", actor=name))
    economy.spend(play, name, "move")
    speed = speed_of(fight, name, flying=how == "fly") or fight.sheets[name].speed * play.overruled
    squares = {"run": speed + RUNNING_BONUS, "crawl": speed // 2, "shift": fight.sheets[name].shift}
    squares["teleport"] = fight.sheets[name].movement.get("teleport") or speed
    if how == "run":
        start_running(play, name)
    walker = Walker(play, name, how, reserved=reserved)
    return Stride(
        name, how, squares.get(how, speed), walker, provoking_next=provokes_next(play, name)
    )


def cannot_move(fight: Fight, name: str, how: Gait) -> Refusal | None:
    conditions = fight.conditions(name)
    if how == "teleport":
        held = Refusal(key="cannot", rule="C9", actor=name, word="unable to teleport")
        return held if "unable to teleport" in conditions else None
    if rooted := first_of(fight, name, ROOTED):
        return Refusal(key="rooted", rule="C9", actor=name, word=rooted)
    if "prone" in conditions and how != "crawl":
        return Refusal(key="prone", rule="C9", actor=name)
    if "unable to shift" in conditions and how == "shift":
        return Refusal(key="cannot", rule="C9", actor=name, word="unable to shift")
    return None


def start_running(play: Play, name: str) -> None:
    running = (Afflicted(condition="running"),)
    effect = Lasting(id=0, target=name, riders=running, source=name, whose=name)
    lasting.impose(play, effect.but(until="start of next turn"))


def go(play: Play, stride: Stride) -> None:
    with moving(play, stride):
        battlefield(play.fight).move(play, stride)


@contextmanager
def moving(play: Play, stride: Stride) -> Iterator[None]:
    """Afterwards, zones take note, grabs let go, and reactions to the move are offered."""
    was_beside = play.fight.adjacent(stride.name)
    with regions.crossing(play):
        yield
    lasting.let_go(play)
    if play.fight.is_up(stride.name):
        walker = stride.mover
        slipped = isinstance(walker, Walker) and walker.answered == "shifts"
        moved = Happening("moves", stride.name, was_beside=tuple(was_beside))
        if slipped or stride.how == "shift":
            triggers.after(play, replace(moved, event="shifts"))
        triggers.after(play, moved)
    for enemy in play.fight.adjacent_enemies(stride.name):
        if enemy not in was_beside:
            triggers.after(play, Happening("approaches", stride.name, enemy))


def force(play: Play, shoving: Shoving) -> None:
    fight, victim = play.fight, shoving.victim
    if not (fight.is_present(victim) and fight.is_present(shoving.by)):
        return
    if unmoved := immunity.why_unmoved(fight, victim, shoving.how, shoving.shape):
        play.record(unmoved)
        return
    if shoving.by == fight.actor and not cannot_move(fight, shoving.by, "walk"):
        shoving = replace(shoving, mover=Walker(play, shoving.by, "walk"))
    gratis, play.gratis = play.gratis, None  # an attack may be free, but a move during it is not
    try:
        with regions.crossing(play):
            battlefield(fight).force(play, shoving)
    finally:
        play.gratis = gratis
    lasting.let_go(play)


def headed(fight: Fight, stride: Stride, heading: Heading) -> Stride:
    stride = replace(stride, to=heading.to, away_from=heading.away_from, band=heading.band)
    stride = stride.among_those_present(fight)
    if heading.to and not stride.to and heading.to != (stride.name,):
        gone = heading.to[0]
        raise RefusedError(
            Refusal(key="gone", actor=gone, word=fight.statuses[gone].fate, final=True)
        )
    return stride


def provokes_next(play: Play, name: str) -> bool:
    fight = play.fight
    for action in play.upcoming:
        if action.actor != name or isinstance(action, Move | Charge):
            return False
        power = fight.sheets[name].power(action.power or "") if isinstance(action, Use) else None
        if power and powers.provokes(card_of(fight, power)):
            return True
    return False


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
        powers.use(play, name, Use(actor=name, power=power.name).but(**heading))
        return
    play.forbid(Refusal(key="cannot_teleport", rule="C10", actor=name))
    go(play, headed(fight, paid_stride(play, name, "teleport"), action))
