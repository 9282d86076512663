"""What moving costs and sets off (C10). Where it gets a creature is the battlefield's business."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from rules.battlefield import Shoving, Stride
from rules.capacity import ROOTED, can_act, first_of, fly_speed, is_flying
from rules.combat import bonuses, economy, facts, happenings, immunity, lasting, regions
from rules.combat.evaluation import ruled, rules_on
from rules.combat.happenings import Happening
from rules.combat.situation import Act, Situation
from rules.house_rules import battlefield
from rules.kit import card_of, roster_of
from rules.model.actions import Charge, Heading, Move, Relate, Use
from rules.model.changes import ZoneChanged
from rules.model.effects import Afflicted, Rider
from rules.model.events import Noted
from rules.model.expressions import Moment
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.status import Lasting
from rules.model.terms import ActionType, Gait
from rules.play import Play, RefusedError
from rules.purposes import provokes

RUNNING_BONUS = 2
FAR = 3  # squares; with no map, a move that may go further is taken to go at least so far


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
    occasion: str = "turn"
    riders: tuple[tuple[str, Rider], ...] = ()

    @property
    def act(self) -> Act:
        return Act(self.name, occasion=self.occasion, how=self.how, riders=self.riders)

    def provoke(self, attackers: Iterable[str]) -> bool:
        fight = self.play.fight
        was_prone = "prone" in fight.conditions(self.name)
        # Powers come first, or a plain attack would use up the opportunity action that one needs.
        if (
            self._interrupted_by("moves", was_prone)
            and self.provokes
            and fight.is_creature(self.name)
        ):
            self.play.listener.provoke(self.play, self.name, attackers, self.act, self.spared)
        return self._interrupted_by("moves", was_prone)

    def slip(self) -> bool:
        return self._interrupted_by("shifts", "prone" in self.play.fight.conditions(self.name))

    def is_sure_footed(self) -> bool:
        at = Situation(self.play.fight, self.name, act=self.act)
        return not at.fight.is_creature(self.name) or bool(
            ruled(at, self.name, "ignores difficult terrain")
        )

    def has_spare_move(self) -> bool:
        """A spirit or a conjuration never takes a second action from its owner unbidden."""
        fight = self.play.fight
        if not (self.is_move_action and fight.is_creature(self.name)):
            return False
        payer = economy.payer_of(fight, self.name)
        return economy.can_spare(self.play, payer, "move", *self.reserved)

    def spend_move(self) -> None:
        economy.spend(self.play, economy.payer_of(self.play.fight, self.name), "move")

    def _interrupted_by(self, event: Moment, was_prone: bool) -> bool:
        fight = self.play.fight
        if self.answered is None and fight.is_present(self.name):
            self.answered = event
            self.play.halted.discard(self.name)
            act = self.act.but(how="shift") if event == "shifts" else self.act
            leaving = [
                Happening("leaves", act.but(victim=one)) for one in fight.adjacent(self.name)
            ]
            events: dict[Moment, None] = dict.fromkeys((event, "moves"))
            for happening in (*(Happening(one, act) for one in events), *leaving):
                if fight.is_present(self.name) and fight.is_creature(self.name):
                    happenings.before(self.play, happening)
        if self.name in self.play.halted:
            return False
        if self.play.overruled:
            return fight.is_up(self.name)
        felled = not was_prone and "prone" in fight.conditions(self.name)
        return can_act(fight, self.name) and not felled and not first_of(fight, self.name, ROOTED)


def get_beside(play: Play, name: str, other: str, then: ActionType = "standard") -> bool:
    """For an action that needs a neighbour: spend a move on it. False: it went badly."""
    fight = play.fight
    if other == name or fight.clock.over or fight.are_adjacent(name, other):
        return True
    play.forbid(economy.cannot_act(fight, name))
    is_near = battlefield(fight).can_close(fight, name, other, bonuses.speed(fight, name), 1)
    if not (is_near and can_move_first(play, name, then)):
        play.forbid(Refusal(key="not_adjacent", rule="C10", actor=name, targets=(other,)))
        return True
    close_in(play, name, other, 1, then=then)
    return can_act(fight, name) and fight.are_adjacent(name, other)


def can_move_first(play: Play, name: str, then: ActionType) -> bool:
    payer = economy.payer_of(play.fight, name)
    return _comes_along(play.fight, name) or economy.can_spare(play, payer, "move", then)


def _comes_along(fight: Fight, name: str) -> bool:
    """One move action moves both a spirit or a beast and its owner."""
    owner = economy.payer_of(fight, name)
    is_paired = fight.sheets[name].form in (None, "spirit", "beast")
    return is_paired and economy.was_used(fight, owner, f"brings {name}", "turn")


def _pay_for_a_move(play: Play, name: str) -> None:
    fight, owner = play.fight, economy.payer_of(play.fight, name)
    if _comes_along(fight, name):
        last_used = fight.statuses[owner].last_used
        play.update(
            owner,
            last_used={key: tick for key, tick in last_used.items() if key != f"brings {name}"},
        )
        return
    economy.spend(play, owner, "move")
    pair = [
        one for one in facts.owned_by(fight, owner) if fight.sheets[one].form in ("spirit", "beast")
    ]
    for other in (owner, *pair) if name in (owner, *pair) and pair else ():
        if other != name:
            economy.mark_used(play, owner, f"brings {other}")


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
    if how == "fly" and not fly_speed(fight, name):
        play.forbid(Refusal(key="cannot_fly", rule="C10", actor=name))
    if not (fight.sheets[name].speed or fly_speed(fight, name)) and fight.sheets[name].owner:
        play.forbid(Refusal(key="zone_is_fixed", rule="C13", power=name))
    _pay_for_a_move(play, name)
    sheet, at = fight.sheets[name], Situation(fight, name, act=Act(name, how=how))
    speed = bonuses.speed(fight, name, how=how) or sheet.speed * play.overruled
    squares = {"run": speed + RUNNING_BONUS, "crawl": speed // 2}
    if how in ("shift", "teleport"):
        own = sheet.shift if how == "shift" else sheet.movement.get("teleport") or speed
        squares[how] = bonuses.over_the_ground(fight, name, how, own + bonuses.bonus(at, name, how))
        if squares[how] <= 0:
            play.forbid(Refusal(key="cannot", rule="C9", actor=name, word="unable to shift"))
            squares[how] = 1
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
    towed = _towed(play.fight, stride)
    if towed and isinstance(stride.mover, Walker):
        stride.mover.spared += towed
        stride = replace(stride, towing=towed[0])
    with moving(play, stride):
        battlefield(play.fight).move(play, stride)
        for victim in filter(play.fight.is_present, towed if play.fight.is_up(stride.name) else ()):
            if not play.fight.are_adjacent(stride.name, victim):
                place(play, Relate(do="adjacent", targets=(victim,), others=(stride.name,)))
                play.record(Noted(key="towed", actor=stride.name, targets=(victim,)))
        if stride.to and not play.fight.is_creature(stride.name):  # no melee holds it back
            left = tuple(one for one in play.fight.adjacent(stride.name) if one not in stride.to)
            if left and any(play.fight.are_adjacent(stride.name, one) for one in stride.to):
                apart = Relate(do="adjacent", targets=(stride.name,), others=left, holds=False)
                place(play, apart.but(actor=stride.name))


def _towed(fight: Fight, stride: Stride) -> tuple[str, ...]:
    held = facts.grabbed_by(fight, stride.name)
    at = Situation(fight, stride.name, act=Act(stride.name, how=stride.how))
    if not (held and ruled(at, stride.name, "tows")):
        return ()
    return tuple(one for one in held if not immunity.why_unmoved(fight, one, "pull", None))


def place(play: Play, relation: Relate) -> None:
    """Settle how creatures stand, where something else tells of it."""
    told = len(play.events)
    battlefield(play.fight).decree(play, relation)
    play.events[told:] = [one for one in play.events[told:] if not isinstance(one, Noted)]


@contextmanager
def moving(play: Play, stride: Stride) -> Iterator[None]:
    """Afterwards, zones take note, grabs let go, and reactions to the move are offered."""
    was_beside, was_from = play.fight.adjacent(stride.name), _gaps_that_matter(play.fight, stride)
    with regions.crossing(play):
        yield
    lasting.let_go(play)
    fight, name, walker = play.fight, stride.name, stride.mover
    if not (fight.is_up(name) and fight.is_creature(name)):
        return
    economy.mark_used(play, name, facts.MOVED)
    for squares in range(2, min(stride.squares, FAR) + 1):
        economy.remember(play, name, f"moved {squares}")
    slipped = isinstance(walker, Walker) and walker.answered == "shifts"
    how = "shift" if slipped else stride.how
    act = (walker.act if isinstance(walker, Walker) else Act(name)).but(
        how=how, was_beside=tuple(was_beside), was_from=was_from
    )
    for bar in rules_on(Situation(fight, name), name, "no approaching"):
        if facts.has_moved(fight, act, bar.at.user) == "nearer":
            held = Refusal(key="cannot_approach", rule="C11", actor=name, power=bar.at.label)
            play.forbid(held.but(targets=(bar.at.user,)))
    if how in ("shift", "teleport"):
        happenings.after(play, Happening("shifts" if how == "shift" else "teleports", act))
    happenings.after(play, Happening("moves", act))
    for other in was_beside:
        if not fight.are_adjacent(name, other):
            happenings.after(play, Happening("leaves", act.but(victim=other)))
    for other in fight.adjacent(name):
        if other not in was_beside and fight.is_up(other) and fight.is_up(name):
            happenings.after(play, Happening("approaches", act.but(victim=other)))


def _gaps_that_matter(fight: Fight, stride: Stride) -> dict[str, int]:
    """From the mover to each creature that may be waiting for it to come nearer, or go farther."""
    watches = (*fight.watches.values(), *fight.lastings.get(stride.name, ()))
    names = [name for one in watches for name in (one.source, one.chosen, one.target) if name]
    names += roster_of(fight).listeners.get("moves", ())
    return {
        name: battlefield(fight).squares_between(fight, stride.name, name)
        for name in dict.fromkeys(names)
        if fight.is_present(name) and fight.is_present(stride.name)
    }


def force(play: Play, shoving: Shoving, act: Act | None = None) -> None:
    """A teleport is forced too, but nothing holds it back."""
    fight, victim = play.fight, shoving.victim
    act = act or Act(shoving.by, victim, how=shoving.how)
    if not (fight.is_present(victim) and fight.is_present(shoving.by)):
        return
    is_teleport = act.how == "teleport"
    if not is_teleport and (
        unmoved := immunity.why_unmoved(fight, victim, shoving.how, shoving.shape, act)
    ):
        play.record(unmoved)
        return
    happening = Happening("forces", act)
    squares = shoving.squares if is_teleport else _squares_forced(play, happening, shoving.squares)
    if not (fight.is_present(victim) and fight.is_present(shoving.by)):
        return
    if squares <= 0:
        play.record(Noted(key="stands_firm", actor=victim))
        return
    shoving = replace(shoving, squares=squares)
    if shoving.by == fight.actor and not is_teleport and not cannot_move(fight, shoving.by, "walk"):
        shoving = replace(shoving, mover=Walker(play, shoving.by, "walk"))
    start = len(play.events)
    gratis, play.gratis = play.gratis, None  # an attack may be free, but a move during it is not
    try:
        with regions.crossing(play):
            battlefield(fight).force(play, shoving)
    finally:
        play.gratis = gratis
    lasting.let_go(play)
    for at, event in enumerate(play.events[start:], start) if is_teleport else ():
        if event.kind == "move" and event.actor == victim:
            play.events[at] = event.but(teleported=True)
    if not is_teleport:
        happenings.after(play, happening)


def _squares_forced(play: Play, happening: Happening, squares: int) -> int:
    act = happening.act
    doer, victim = act.doer or "", act.victim or ""
    at = Situation(play.fight, doer, victim, act, play=play, rulings={})
    squares += bonuses.bonus(at, doer, "forcing") + bonuses.bonus(at, victim, "being forced")
    if act.is_attack and act.power and facts.is_through(act.power, act.weapon, "forceful"):
        squares += 1
    if squares > 0:
        happenings.before(play, happening)
    for _, relief in happening.softeners:
        squares = 0 if relief == "all" else squares // 2 if relief == "half" else squares - relief
    return squares


def swap(play: Play, one: str, other: str) -> None:
    """Each takes the other's place: its neighbours, its band and its zones."""
    fight = play.fight
    if one == other or not (fight.is_present(one) and fight.is_present(other)):
        return
    rows = {name: dict(fight.gaps.get(name, {})) for name in (one, other)}
    footings = dict(fight.footings)
    rest = {*rows[one], *rows[other]} - {one, other}
    with regions.crossing(play):
        for name, place in ((one, other), (other, one)):
            play.set_gaps(name, {third: rows[place].get(third) for third in sorted(rest)})
            there = footings[place]
            play.update_footing(
                name, band=there.band, spot=there.spot, covered=there.covered, behind=(), between=()
            )
        for zone in list(fight.zones.values()):
            inside = tuple({one: other, other: one}.get(name, name) for name in zone.inside)
            if set(inside) != set(zone.inside):
                play.record(ZoneChanged(zone=zone.but(inside=inside)))
        play.record(Noted(key="swapped", actor=one, targets=(other,)))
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
        if power and provokes(card_of(fight, power)):
            return True
    return False
