"""A query, with all that its answer may draw on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from assistant.presentation.display.secrecy import Secrecy
from assistant.saves.entries import Pending
from assistant.saves.timeline import Moment, Timeline
from assistant.wording import capitalized, name_list, phrase
from rules.model.actions import Query
from rules.model.events import Event
from rules.model.fight import Fight
from rules.referee import Referee

FURTHEST_BACK = 100  # steps


@dataclass(frozen=True)
class Happened:
    """An event, and where it stands in the story."""

    step: Sequence[Event]
    index: int
    start: Moment | None  # what its step began from
    round: int

    @property
    def event(self) -> Event:
        return self.step[self.index]

    @property
    def before(self) -> Fight:
        return (self.start.fight if self.start else Fight()).after(self.step[: self.index])


@dataclass(frozen=True)
class Asking:
    query: Query
    timeline: Timeline
    told: Sequence[Event]  # of a declaration that is still waiting
    secrecy: Secrecy  # with `told` applied: people ask about what they have heard
    pending: Pending | None = None

    @property
    def fight(self) -> Fight:
        return self.secrecy.fight

    @property
    def referee(self) -> Referee:
        return Referee(self.fight)

    @property
    def actor(self) -> str:
        """Who asks. Between fights, or on a hidden creature's turn, that is the first hero."""
        sheets = self.fight.sheets
        heroes = (name for name in self.fight.present() if sheets[name].side == "party")
        named = (name for name in (self.query.actor, *heroes, *sheets) if name and name in sheets)
        return next((name for name in named if name not in self.secrecy.unseen), next(iter(sheets)))

    @property
    def targets(self) -> list[str]:
        return self.secrecy.seen(name for name in self.query.targets if name in self.fight.sheets)

    @property
    def subjects(self) -> list[str]:
        """Whom it is about: those named, or else whoever asks."""
        return self.targets or [self.actor]

    def said(self, *names: str) -> str:
        return name_list(names, self.fight)

    def asks(self, *terms: str) -> bool:
        return any(term in self.query.terms for term in terms)

    def yes_or_no(self, holds: bool, text: str) -> str:
        """Leads with the one word that was asked for, if one was."""
        if self.query.yes_if is None:
            return text
        return phrase("yes" if holds == self.query.yes_if else "no", text=capitalized(text))

    def led(self, holds: bool, texts: Sequence[str]) -> list[str]:
        return [self.yes_or_no(holds, texts[0]), *texts[1:]] if texts else []

    def as_players_know_it(self) -> Fight:
        """A hidden creature in the count of an area would give itself away."""
        fight, unseen = self.fight.copy(), self.secrecy.unseen
        for name in unseen:
            fight.statuses[name] = fight.statuses[name].but(fate="removed")
        if unseen:
            fight.gaps = {
                name: {one: gap for one, gap in row.items() if unseen.isdisjoint((name, one))}
                for name, row in fight.gaps.items()
            }
        return fight

    def past(self) -> Iterator[Happened]:
        """What has happened lately, latest first."""
        now, in_round = self.timeline.now, self.fight.clock.round
        steps = ((one.step.events, one.previous) for one in now.backwards())
        for events, start in chain([(self.told, now)], islice(steps, FURTHEST_BACK)):
            for index in reversed(range(len(events))):
                yield Happened(events, index, start, in_round)
                in_round -= events[index].kind == "round"
