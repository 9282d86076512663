"""Words what a line brought about, once for each audience: the DM, or the players."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from assistant.errors import bug_report
from assistant.events import PublicEvent
from assistant.lines import Line
from assistant.presentation.display.publishing import public_events
from assistant.presentation.display.secrecy import Secrecy
from assistant.presentation.narration.narrator import narrate
from assistant.saves.entries import Seat
from assistant.wording import phrase
from rules.model.events import Event
from rules.model.fight import Fight

Words = Callable[[Secrecy], Iterable[Line]]


@dataclass(frozen=True)
class Snapshot:
    """The true state at one moment."""

    fight: Fight
    powers_seen: frozenset[tuple[str, str]]

    def known(self, players: bool) -> Secrecy:
        return Secrecy(self.fight, players, self.powers_seen)


@dataclass(frozen=True)
class Message:
    """Lines that are not worded yet. Unless it is public, only `seat` and the DM are shown it."""

    words: Words
    snapshot: Snapshot
    seat: Seat = None
    is_public: bool = False


@dataclass
class Narration:
    before: Fight
    events: list[Event] = field(default_factory=list)


@dataclass(frozen=True)
class Rendered:
    lines: Sequence[Line]
    events: Sequence[PublicEvent] = ()
    seat: Seat = None
    is_public: bool = True


def render(output: Message | Narration, known: Secrecy, *, seed: int, terse: bool) -> Rendered:
    """`known` is what the audience knows once the whole line is over."""
    if isinstance(output, Message):
        lines = output.words(output.snapshot.known(known.players))
        return Rendered([*map(known.veiled, lines)], (), output.seat, output.is_public)
    events = public_events(output.before, output.events, known)
    try:
        told = narrate(
            output.before, output.events, seed=str(seed), players=known.players, terse=terse
        )
    except Exception as error:  # the same dice would meet it again, so it must not block play
        bug = bug_report(error, known.players)
        told = [Line(style="note", text=phrase("bug_in_narration", bug=bug))]
    return Rendered(told, events)
