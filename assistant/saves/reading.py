"""Reads saves: to resume one, to tell its story, or to list them."""

from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from assistant.saves.entries import Played, Step
from assistant.saves.faults import SaveError, explained
from assistant.saves.savefile import SUFFIX, Contents, SaveFile
from assistant.saves.timeline import Moment, Timeline
from rules.model.encounter import Encounter


@dataclass(frozen=True)
class SavedFight:
    """`steps` are those that stand: undone ones are left out, and amended ones are as amended.

    The first is the opening. The state is their events, folded into an empty `Fight`.
    """

    encounter: Encounter
    seed: int
    started: datetime
    steps: tuple[Step, ...]
    timeline: Timeline


@dataclass(frozen=True)
class Listing:
    path: Path
    title: str
    round: int
    over: bool
    played: datetime


def read_save(path: Path | str) -> SavedFight:
    """Works while the fight is being played, and in a read-only folder."""
    with closing(SaveFile.open(Path(path), to_play=False)) as save:
        contents = save.read()
    header, timeline = contents.header, replayed(contents, save.path)
    with explained(save.path):
        return SavedFight(header.encounter, header.seed, header.started, timeline.steps(), timeline)


def list_saves(folder: Path) -> list[Listing]:
    """The fights saved in a folder, last played first. Files that cannot be read are left out."""
    found = []
    for path in folder.glob(f"*{SUFFIX}"):
        with suppress(SaveError, OSError), closing(SaveFile.open(path, to_play=False)) as save:
            played = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
            found.append(Listing(path, *save.outline(), played))
    return sorted(found, key=lambda listing: (listing.played, listing.path), reverse=True)


def replayed(contents: Contents, path: Path) -> Timeline:
    operations = [operation for entry in contents.entries for operation in entry.operations]
    steps = iter(contents.steps)
    if not operations or not isinstance(operations[0], Played):
        raise SaveError(path, "damaged")
    try:
        timeline = Timeline(Moment(operations[0], next(steps), None))
        for operation in operations[1:]:
            if isinstance(operation, Played):
                timeline = timeline.on_to(Moment(operation, next(steps), timeline.now))
            else:
                timeline = timeline.after(operation)
    except (IndexError, StopIteration) as error:
        raise SaveError(path, "damaged") from error
    if next(steps, None):
        raise SaveError(path, "damaged")
    return timeline
