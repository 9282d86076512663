"""Gathers reports into passages: one power and all it did, or one squad's round."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import get_args

from assistant.narration.phrasebook import entry
from rules.model.card import AREA_SHAPES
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
from rules.model.fight import Fight
from rules.model.status import Lasting
from rules.model.terms import Shove


@dataclass
class Strike:
    """An attack roll, and the damage that came of it."""

    attack: Attacked
    damage: Damaged | None = None

    @property
    def is_hit(self) -> bool:
        return self.attack.outcome != "miss"


Result = Strike | Damaged | Healed | Moved | Affected | Saved | Checked
Aside = Noted | LeftToDm | Spoiled
Milestone = InitiativeSet | RoundBegan | TurnBegan | FightEnded


@dataclass
class Passage:
    """Told in this order. Without `uses` it is upkeep, or the rest of an interrupted power."""

    place: int  # for the phrasebook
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
            is_full = self.results or (self.overture and isinstance(report, Used))
            return not is_full and self.actors in ([], [report.actor])
        if isinstance(report, Attacked):
            powers = {use.power for use in self.uses} | {one.attack.power for one in self.strikes}
            return self.actors == [report.actor] and (report.power in powers or not self.results)
        return not (_leads_up(report) and (self.actors or self.results))

    def add(self, report: Report) -> None:
        match report:
            case Noted() if report.key in entry("arithmetic_notes"):
                self.asides.append(report)
            case Noted() | LeftToDm() | Spoiled() if not (self.actors or self.results):
                self.preface.append(report)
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
            case Damaged() | Healed() | Moved() | Affected() | Saved() | Checked():
                self.results.append(report)
            case Noted() | LeftToDm() | Spoiled():
                self.asides.append(report)

    def _awaiting(self, damage: Damaged) -> Strike | None:
        for strike in self.strikes:
            cause = "hit" if strike.is_hit else "miss"
            if (strike.attack.target, cause, strike.damage) == (damage.target, damage.cause, None):
                return strike
        return None


def _leads_up(report: Report) -> bool:
    return isinstance(report, Noted) and report.key in entry("lead_up_notes")


def _is_early(report: Report, passage: Passage | None) -> bool:
    """An area is laid before its power is reported, but the note on it reads better after."""
    if not (isinstance(report, Noted) and report.key in entry("area_notes")):
        return False
    return not (passage and passage.uses and not passage.results)


def is_own_move(report: Report) -> bool:
    return isinstance(report, Moved) and report.how not in get_args(Shove)


def gather(reports: Iterable[tuple[Report, int]]) -> Iterator[Passage | Milestone]:
    """Each report comes with the phrasebook's place at its moment."""
    passage: Passage | None = None
    early: list[Aside] = []
    for report, place in _with_implied_uses(reports):
        if _is_early(report, passage):
            assert isinstance(report, Noted)
            early.append(report)
            continue
        if passage and (isinstance(report, Milestone) or not passage.takes(report)):
            yield passage
            passage = None
        if isinstance(report, Milestone):
            yield from [Passage(place, asides=early)] if early else []
            yield report
        else:
            passage = passage or Passage(place)
            passage.add(report)
            passage.asides += early
        early = []
    if passage:
        yield passage
    if early:
        yield Passage(0, asides=early)


def _with_implied_uses(reports: Iterable[tuple[Report, int]]) -> Iterator[tuple[Report, int]]:
    """A second wind and total defense are reported only by what they do."""
    leader = None
    for report, place in reports:
        match report:
            case Used(occasion="granted") if report.actor == leader:
                report = report.but(occasion="turn")  # nobody told it to
            case Used(occasion="turn" | "charge"):
                leader = report.actor
            case TurnBegan():
                leader = report.actor
            case Healed(power="Second Wind" as power, target=actor):
                yield Used(actor=actor, power=power, shape="personal"), place
            case Affected(ended=False, lasting=Lasting(power="Total Defense" as power) as guard):
                yield Used(actor=guard.target, power=power, shape="personal"), place
        yield report, place


def in_squads(items: Iterable[Passage | Milestone], fight: Fight) -> list[Passage | Milestone]:
    """Merge the passages of like creatures who act in a row, over the turn starts between them."""
    merged: list[Passage | Milestone] = []
    squad: Passage | None = None
    for item in items:
        if isinstance(item, Passage) and squad and _belongs(item, squad, fight):
            squad.moves += item.moves
            squad.uses += item.uses
            squad.results += item.results
            squad.asides += item.preface + item.asides
            squad.results.sort(key=lambda result: not isinstance(result, Strike))
            if item.actors:
                while merged[-1] is not squad:
                    merged.pop()
            continue
        merged.append(item)
        if not isinstance(item, TurnBegan):
            squad = item if isinstance(item, Passage) else None
    return merged


def _belongs(passage: Passage, squad: Passage, fight: Fight) -> bool:
    kinds = {_kind(name, fight) for name in _subjects(squad) + _subjects(passage)}
    if len(kinds) != 1 or squad.is_area or passage.is_area:
        return False
    if not passage.actors:
        # Its upkeep can wait until the squad has been told, if it is an automatic turn's.
        subjects = _subjects(passage)
        return bool(subjects) and all(_is_automatic(name, fight) for name in subjects)
    if not squad.actors or _is_resumed(squad) or _is_resumed(passage):
        return False
    is_afresh = passage.overture or any(map(_leads_up, passage.preface))
    if is_afresh and not set(passage.actors).isdisjoint(squad.actors):
        return False
    moves_too_late = {move.actor for move in passage.moves} & {use.actor for use in squad.uses}
    powers = {(use.power, use.occasion) for use in squad.uses + passage.uses}
    unfinished = any(one.uses and not one.results for one in (squad, passage))
    return len(powers) <= 1 and not moves_too_late and not (unfinished and squad.uses)


def _is_resumed(passage: Passage) -> bool:
    return bool(passage.strikes) and not passage.uses


def _subjects(passage: Passage) -> list[str]:
    if passage.actors:
        return passage.actors
    names = [subject_of(result) for result in passage.results]
    return names + [
        aside.actor for aside in passage.preface if isinstance(aside, Noted) and aside.actor
    ]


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


def _kind(name: str, fight: Fight) -> str:
    return fight.sheets[name].kind if name in fight.sheets else name


def _is_automatic(name: str, fight: Fight) -> bool:
    return name in fight.statuses and fight.statuses[name].automatic
