"""Gathers reports into passages: one power and all it did."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from typing import get_args

from assistant.presentation.phrasebook import entry
from rules.model.events import (
    Affected,
    Attacked,
    Checked,
    Damaged,
    FightEnded,
    Healed,
    InitiativeSet,
    LeftToDm,
    Moved,
    Noted,
    Report,
    RoundBegan,
    Saved,
    Spoiled,
    TurnBegan,
    Used,
)
from rules.model.expressions import AREA_SHAPES
from rules.model.status import Lasting
from rules.model.terms import Shove


@dataclass
class Strike:
    """An attack roll, and the damage that came of it."""

    attack: Attacked
    damage: Damaged | None = None
    hurts_anyway: bool = False  # other damage came with it

    @property
    def is_hit(self) -> bool:
        return self.attack.outcome != "miss"


Result = Strike | Damaged | Healed | Moved | Affected | Saved | Checked
Aside = Noted | LeftToDm | Spoiled
Milestone = InitiativeSet | RoundBegan | TurnBegan | FightEnded


@dataclass
class Passage:
    """Told in this order. Without `uses` it is upkeep, or the rest of an interrupted power."""

    preface: list[Aside] = field(default_factory=list)
    moves: list[Moved] = field(default_factory=list)
    overture: Used | None = None  # a power that consists of the uses: "uses claw twice"
    uses: list[Used] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    asides: list[Aside] = field(default_factory=list)
    is_use_first: bool = False  # the power gave the move

    @property
    def strikes(self) -> list[Strike]:
        return [result for result in self.results if isinstance(result, Strike)]

    @property
    def results_of_power(self) -> list[Result]:
        """What follows a check or a save is no doing of the power before it."""
        return list(takewhile(lambda one: not isinstance(one, Checked | Saved), self.results))

    @property
    def damages(self) -> list[Damaged]:
        found = (one.damage if isinstance(one, Strike) else one for one in self.results)
        return [one for one in found if isinstance(one, Damaged)]

    @property
    def actors(self) -> list[str]:
        deeds: list[Moved | Used | Attacked] = [*self.moves, *self.uses]
        deeds += [strike.attack for strike in self.strikes]
        return list(dict.fromkeys(deed.actor for deed in deeds))

    @property
    def is_area(self) -> bool:
        return any(use.shape in AREA_SHAPES for use in self.uses)

    def takes(self, report: Report) -> bool:
        """Whether the report goes on with what this passage is about."""
        if isinstance(report, Used) or is_own_move(report):
            assert isinstance(report, Used | Moved)
            if isinstance(report, Used) and self.uses and report.occasion != "granted":
                return False
            has_news = not all(map(_is_small_print, self.results))
            is_full = has_news or (self.overture and isinstance(report, Used))
            return not is_full and self.actors in ([], [report.actor])
        if isinstance(report, Attacked):
            powers = {use.power for use in self.uses} | {one.attack.power for one in self.strikes}
            return self.actors == [report.actor] and (report.power in powers or not self.results)
        return not (leads_up(report) and (self.actors or self.results))

    def add(self, report: Report) -> None:
        match report:
            case Noted() if report.key in entry("arithmetic_notes"):
                self.asides.append(report)
            case Noted() | LeftToDm() | Spoiled() if not (self.actors or self.results):
                self.preface.append(report)
            case Noted() if report.key in entry("leaving_notes") and not (
                self.uses or self.results
            ):
                self.preface.append(report)  # it gets out before it goes anywhere else
            case Used():
                self.overture = self.uses.pop() if self.uses else None
                self.uses.append(report)
            case Moved() if is_own_move(report):
                self.moves.append(report)
                self.is_use_first = self.is_use_first or bool(self.uses)
            case Attacked():
                self.results.append(Strike(report))
            case Damaged() if strike := self._awaiting(report):
                strike.damage = report
            case Damaged():
                for strike in self.strikes:
                    strike.hurts_anyway |= (
                        strike.attack.target == report.target and report.amount > 0
                    )
                self.results.append(report)
            case Healed() | Moved() | Affected() | Saved() | Checked():
                self.results.append(report)
            case Noted() | LeftToDm() | Spoiled():
                self.asides.append(report)

    def _awaiting(self, damage: Damaged) -> Strike | None:
        for strike in self.strikes:
            cause = "hit" if strike.is_hit else "miss"
            if (strike.attack.target, cause, strike.damage) == (damage.target, damage.cause, None):
                return strike
        return None


def _is_small_print(result: Result) -> bool:
    """A bonus or a penalty that comes and goes with an aura or a zone."""
    if not (isinstance(result, Affected) and result.lasting.while_in):
        return False
    return all(rider.rider != "condition" for rider in result.lasting.riders)


def leads_up(report: Report) -> bool:
    return isinstance(report, Noted) and report.key in entry("lead_up_notes")


def _is_early(report: Report, passage: Passage | None) -> bool:
    """An area is laid before its power is reported, but the note on it reads better after."""
    if not (isinstance(report, Noted) and report.key in entry("area_notes")):
        return False
    return not (passage and passage.uses and not passage.results)


def is_own_move(report: Report) -> bool:
    return isinstance(report, Moved) and report.how not in get_args(Shove)


def gather(reports: Iterable[Report]) -> Iterator[Passage | Milestone]:
    passage: Passage | None = None
    early: list[Aside] = []
    leader, is_opening = None, False
    for report in _with_implied_uses(reports):
        if isinstance(report, TurnBegan) or getattr(report, "occasion", None) in ("turn", "charge"):
            leader = getattr(report, "actor", None)
        if isinstance(report, InitiativeSet | TurnBegan):
            is_opening = isinstance(report, InitiativeSet)  # there is nothing yet to react to
        if _is_early(report, passage):
            assert isinstance(report, Noted)
            early.append(report)
            continue
        if passage and (isinstance(report, Milestone) or not passage.takes(report)):
            yield passage
            passage = None
        if isinstance(report, Milestone):
            yield from [Passage(asides=early)] if early else []
            yield report
        else:
            passage = passage or Passage()
            if isinstance(report, Used) and _is_its_own_doing(
                report, report.actor if is_opening else leader
            ):
                report = report.but(occasion="turn")
            passage.add(report)
            passage.asides += early
        early = []
    if passage:
        yield passage
    if early:
        yield Passage(asides=early)


def _is_its_own_doing(use: Used, leader: str | None) -> bool:
    """In its own turn nobody told it to, and it answers nobody."""
    return use.actor == leader and use.occasion in ("granted", "trigger") and not use.through


def _with_implied_uses(reports: Iterable[Report]) -> Iterator[Report]:
    """A second wind and total defense are reported only by what they do."""
    for report, following in pairwise([*reports, Report()]):
        if _mends_own_roll(report, following):
            continue
        match report:
            case Healed(power="Second Wind" as power, target=actor):
                yield Used(actor=actor, power=power, shape="personal")
            case Affected(ended=False, lasting=Lasting(power="Total Defense" as power) as guard):
                yield Used(actor=guard.target, power=power, shape="personal")
        yield report


def _mends_own_roll(report: Report, following: Report) -> bool:
    """The arithmetic names such a power, and the attack stays one passage."""
    if not (isinstance(report, Used) and report.occasion == "trigger"):
        return False
    if isinstance(following, Attacked):
        return following.actor == report.actor and report.power in (t.why for t in following.terms)
    is_reroll = isinstance(following, Noted) and following.key == "rerolled"
    return is_reroll and getattr(following, "actor", None) == report.actor


def subject_of(result: Result) -> str:
    """Whom it happened to."""
    match result:
        case Strike():
            return result.attack.target
        case Affected():
            return result.lasting.target
        case Damaged() | Healed():
            return result.target
        case _:
            return result.actor
