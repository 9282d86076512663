"""A query, with all that its answer may draw on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from assistant.display.secrecy import Secrecy
from assistant.saves.timeline import Timeline
from assistant.wording import name_list
from rules.model.actions import Query
from rules.model.events import Event
from rules.model.fight import Fight
from rules.referee import Referee


@dataclass(frozen=True)
class Asking:
    query: Query
    timeline: Timeline
    told: Sequence[Event]  # of a declaration that is still waiting
    secrecy: Secrecy  # with `told` applied: people ask about what they have heard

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

    def past(self) -> Iterator[Sequence[Event]]:
        """The events of each step, latest first."""
        yield self.told
        yield from (moment.step.events for moment in self.timeline.now.backwards())
