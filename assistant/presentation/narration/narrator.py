"""Events in, lines out: prose to read aloud, with the arithmetic under it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from assistant.lines import Line
from assistant.presentation.narration.aftermath import is_news, tell_aftermath
from assistant.presentation.narration.asides import aside_lines
from assistant.presentation.narration.deeds import tell_deeds
from assistant.presentation.narration.milestones import milestone_lines
from assistant.presentation.narration.movement import new_neighbours
from assistant.presentation.narration.passages import Milestone, Passage, gather
from assistant.presentation.narration.phrasebook import Phrasebook
from assistant.presentation.narration.secrets import as_players_see, is_secret
from assistant.presentation.narration.squads import in_squads
from assistant.presentation.narration.tally import Tally
from assistant.presentation.narration.voice import Voice
from assistant.wording import capitalized
from rules.model.changes import StatusChanged
from rules.model.events import Affected, Attacked, Event, Noted, Report, TurnBegan, Used
from rules.model.fight import Fight


def narrate(
    before: Fight,
    events: Iterable[Event],
    *,
    seed: str | Phrasebook,
    players: bool = False,
    terse: bool = False,
) -> list[Line]:
    """Tell the events, which may start or stop in the middle of a power.

    One `seed` for a whole fight keeps neighbouring passages from sharing phrases; one
    phrasebook tells several stretches as if they were one. `players` hides monsters' numbers and
    secret creatures, and `terse` leaves out the prose.
    """
    fight = before.copy()
    reports = list(_reports(fight, events, players))
    items = in_squads(gather(reports), fight)
    book = Phrasebook(seed) if isinstance(seed, str) else seed
    tally = Tally(fight, players, terse)
    announced = _turn_to_announce(items, fight)
    lines: list[Line] = []
    for item in items:
        voice = Voice(book, fight)
        if isinstance(item, Passage):
            book.place = item.place
            lines += _passage_lines(item, voice, tally)
        elif item is announced or not isinstance(item, TurnBegan):
            lines += milestone_lines(item, voice, terse=terse)
    return lines


def _reports(fight: Fight, events: Iterable[Event], players: bool) -> Iterator[tuple[Report, int]]:
    """Fold the events into `fight`, and yield what can be told, with the phrasebook's place."""
    shown: set[str] = set()
    for event, following in pairwise([*events, None]):
        assert event is not None
        if isinstance(event, Used):
            shown.add(event.power)
        if players and isinstance(event, Attacked) and _reveals(following, event.target, fight):
            # An attack gives its target away, so the roll is no secret either.
            fight.statuses[event.target] = fight.statuses[event.target].but(secret=False)
            yield Noted(key="revealed", targets=(event.target,)), fight.clock.round
        if not isinstance(event, Report):
            fight.apply(event)
        elif report := as_players_see(event, fight, shown) if players else event:
            extra_actions = fight.turn.extra if fight.turn else 0
            yield report, fight.clock.round + fight.clock.index + extra_actions


def _reveals(event: Event | None, name: str, fight: Fight) -> bool:
    is_seen = isinstance(event, StatusChanged) and event.name == name and not event.status.secret
    return is_seen and is_secret(name, fight)


def _turn_to_announce(items: list[Passage | Milestone], fight: Fight) -> TurnBegan | None:
    """Only a turn that waits for someone to speak: the others are plain from their deeds."""
    last = next((item for item in reversed(items) if isinstance(item, TurnBegan)), None)
    if last is None or fight.clock.over or last.actor != fight.actor:
        return None
    return None if fight.statuses[last.actor].automatic else last


def _passage_lines(passage: Passage, voice: Voice, tally: Tally) -> Iterator[Line]:
    yield from aside_lines(passage.preface, passage, voice.fight)
    if not tally.terse:
        sentences = [*tell_deeds(passage, voice), *tell_aftermath(passage, voice)]
        sentences += new_neighbours(passage, voice)
        if sentences:
            yield Line(style="prose", text=" ".join(f"{capitalized(one)}." for one in sentences))
    results = [
        result
        for result in passage.results
        if not isinstance(result, Affected) or is_news(result, passage, voice)
    ]
    yield from (Line(style="roll", text=text) for text in tally.lines(passage, results))
    yield from aside_lines(passage.asides, passage, voice.fight)
