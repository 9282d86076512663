"""A query, with all that its answer may draw on."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass

from assistant.presentation.blanks import UNKNOWN_POWER, creatures, is_blank
from assistant.wording import capitalized, name_list, phrase, sharing
from rules.model.actions import Query
from rules.model.events import Report, RoundBegan
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.model.sheet import Power
from rules.offers import Stakes
from rules.referee import Referee


@dataclass(frozen=True)
class PastStep:
    """One transaction of the rules."""

    reports: Sequence[Report]
    fight_before: Callable[[int | None], Fight]  # the report at this index, or else the whole step


@dataclass(frozen=True)
class Happened:
    """A report, and where it stands in the story."""

    within: PastStep
    index: int
    round: int

    @property
    def step(self) -> Sequence[Report]:
        return self.within.reports

    @property
    def event(self) -> Report:
        return self.step[self.index]

    def before(self) -> Fight:
        return self.within.fight_before(self.index)

    def before_its_step(self) -> Fight:
        return self.within.fight_before(None)


@dataclass(frozen=True)
class QueryContext:
    query: Query
    fight: Fight  # as far as it has been told: people ask about what they have heard
    history: Callable[[], Iterable[PastStep]]  # latest first
    offer: Choice | None = None  # of a triggered power, if one is waiting
    stakes: Stakes | None = None

    @property
    def referee(self) -> Referee:
        return Referee(self.fight)

    @property
    def actor(self) -> str:
        """Who asks. Between fights, or when nobody is up, that is the first hero."""
        fight, names = self.fight, creatures(self.fight)
        heroes = (name for name in fight.present() if fight.sheets[name].side == "party")
        return next(name for name in (self.query.actor, *heroes, *names) if name and name in names)

    @property
    def targets(self) -> list[str]:
        return [name for name in self.query.targets if name in creatures(self.fight)]

    @property
    def others(self) -> list[str]:
        return [name for name in self.query.others if name in creatures(self.fight)]

    @property
    def subjects(self) -> list[str]:
        """Whom it is about: those named, or else whoever asks."""
        return self.targets or [self.actor]

    @property
    def names_a_secret(self) -> bool:
        actions = (self.query, *self.query.about)
        return any(getattr(action, "power", None) == UNKNOWN_POWER for action in actions)

    def is_blank(self, name: str) -> bool:
        return is_blank(name, self.fight)

    def powers_of(self, name: str) -> Sequence[Power]:
        return self.fight.sheets[name].powers

    def one_of_each_kind(self, names: Iterable[str]) -> list[str]:
        kinds = sharing(names, lambda name: self.fight.sheets[name].kind)
        return [first for first, *_ in kinds.values()]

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

    def past(self) -> Iterator[Happened]:
        """What has happened lately, latest first."""
        in_round = self.fight.clock.round
        for step in self.history():
            for index in reversed(range(len(step.reports))):
                yield Happened(step, index, in_round)
                in_round -= isinstance(step.reports[index], RoundBegan)
