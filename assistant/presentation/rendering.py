"""Words what a line brought about, once for each audience: the DM, or the players."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from assistant.errors import bug_report
from assistant.events import PublicEvent
from assistant.lines import Line
from assistant.presentation.display.public_events import public_events
from assistant.presentation.history import StoryMemories
from assistant.presentation.narration.narrator import Narrator
from assistant.presentation.redaction import Redactor
from assistant.saves.entries import SeatName, Step
from assistant.saves.timeline import Moment
from assistant.wording import name_list, phrase
from rules.model.events import Event
from rules.model.fight import Fight

Words = Callable[[Redactor], Iterable[Line]]


@dataclass(frozen=True)
class Snapshot:
    """The true state at one moment."""

    fight: Fight
    powers_seen: frozenset[tuple[str, str]]

    def known(self, players: bool) -> Redactor:
        return Redactor(self.fight, players, self.powers_seen)


@dataclass(frozen=True)
class Message:
    """Lines that are not worded yet. Unless it is public, only `seat` and the DM are shown it."""

    words: Words
    snapshot: Snapshot
    seat: SeatName = None
    is_public: bool = False


@dataclass
class Narration:
    before: Fight
    events: list[Event]
    moment: Moment | None  # the story so far,
    under_way: Step | None = None  # and what has been told already of the step after it


@dataclass(frozen=True)
class Rendered:
    lines: Sequence[Line]
    events: Sequence[PublicEvent] = ()
    seat: SeatName = None
    is_public: bool = True


def render(
    output: Message | Narration, known: Redactor, memories: StoryMemories, *, seed: int, terse: bool
) -> list[Rendered]:
    """`known` is what the audience knows once the whole line is over."""
    if isinstance(output, Message):
        lines = list(output.words(output.snapshot.known(known.players)))
        return [Rendered(lines, (), output.seat, output.is_public)]
    known = Redactor(output.before, known.players, known.powers_seen).after(output.events)
    reports = known.reports(output.events, output.before)
    try:
        if terse:
            narrator = Narrator(terse=True)
        else:
            memory = memories.at(output.moment, output.under_way, seed, players=known.players)
            narrator = Narrator(memory)
        told = narrator.narrate(known.fight, reports)
    except Exception as error:  # the same dice would meet it again, so it must not block play
        bug = bug_report(error, known.players)
        told = [Line(style="note", text=phrase("bug_in_narration", bug=bug))]
    parts = [Rendered(told, public_events(reports, known.fight))]
    if owners := known.withheld_rulings(output.events):
        # A DM who shares the players' screen must still learn that there is something to rule on.
        text = phrase("ruling_withheld", owners=name_list(owners, known.fight))
        is_turn_last = bool(told) and told[-1].style == "turn"
        last = [Rendered([told.pop()])] if is_turn_last else []
        parts += [Rendered([Line(style="ruling", text=text)], is_public=False), *last]
    return parts
