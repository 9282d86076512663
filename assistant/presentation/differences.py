"""What an undo or a correction changed: in the state, and in what had happened."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from assistant.lines import Line
from assistant.presentation.blanks import creatures
from assistant.presentation.display.public_events import public_events
from assistant.presentation.display.status import effects, health
from assistant.presentation.redaction import Redactor
from assistant.presentation.rendering import Snapshot
from assistant.wording import capitalized, name_list, phrase, roster
from rules.model.events import Event
from rules.model.fight import Fight


def state_changes(before: Snapshot, known: Redactor) -> Iterator[Line]:
    """Every creature whose hit points or effects differ. Those that differ alike go together."""
    was = before.known(known.players).fight
    gained: dict[str, list[str]] = defaultdict(list)
    lost: dict[str, list[str]] = defaultdict(list)
    for name in creatures(known.fight):
        if name in was.statuses:
            old, new = ([health(name, one), *effects(name, one)] for one in (was, known.fight))
            gained[", ".join(Counter(new) - Counter(old))].append(name)
            lost[", ".join(Counter(old[1:]) - Counter(new[1:]))].append(name)
    for key, changes in (("now", gained), ("no_longer", lost)):
        if parts := [f"{roster(names)}: {text}" for text, names in changes.items() if text]:
            yield Line(style="note", text=capitalized(phrase(key, changes=" · ".join(parts))))


def unhappened(
    start: Fight, old: Sequence[Event], new: Sequence[Event], known: Redactor
) -> Iterator[Line]:
    """What was told of one history, and is no part of the one that replaces it."""
    if gone := Counter(_deeds(start, old, known)) - Counter(_deeds(start, new, known)):
        yield Line(style="note", text=phrase("unhappened", what="; ".join(gone.elements())))


def _deeds(start: Fight, events: Sequence[Event], known: Redactor) -> Iterator[str]:
    for event in public_events(known.reports(events, start), known.state(start.after(events))):
        if event.kind in ("attack", "damage", "heal", "save", "move"):
            facts = dict(event)
            names = {key: facts.get(key) for key in ("actor", "target")}
            said = {key: name and name_list([name], known.fight) for key, name in names.items()}
            yield phrase(f"past_{event.kind}", **facts | said, failed=not facts.get("succeeded"))
