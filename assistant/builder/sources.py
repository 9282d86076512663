"""Creatures from the files, folders and saved fights that a step names."""

from pathlib import Path

from assistant.builder.draft import Group
from assistant.builder.referring import is_plural, side_named
from assistant.builder.words import say
from assistant.builder.work import StepError, Work
from assistant.content.folders import shell_word
from assistant.content.imports.folders import files_at
from assistant.content.imports.formats import import_file
from assistant.content.imports.library import Library
from assistant.content.loading import SUFFIXES, load_encounter
from assistant.content.nouns import stems
from assistant.errors import BadInputError
from assistant.saves.folder import find_save, saves_folder, short_name
from assistant.saves.reading import list_saves, read_save
from assistant.saves.savefile import SUFFIX
from assistant.wording import listed
from rules.model.terms import Side

MOST_NAMES_OFFERED = 6


def creatures_from(work: Work, source: str, who: str) -> list[Group]:
    """`who` is a side, or picks among them by name. A file that fails is noted, and passed over."""
    path, side = _found(source, work.folder), side_named(who)
    if path.suffix == SUFFIX:
        work.notes.append(say("from_a_fight", save=shell_word(short_name(path))))
        groups = _survivors(path)
    else:
        if (path, side) not in work.files:
            faults: list[str] = []
            work.files[path, side] = _groups_at(path, side, faults), faults
        groups, faults = work.files[path, side]
        work.faults += faults
    if side or not who or len(groups) < 2:
        return groups
    fitting = [group for group in groups if _fits(group, who)]
    fitting = [group for group in fitting if stems(group.name) == stems(who)] or fitting
    if not fitting or (len(fitting) > 1 and not is_plural(who)):
        names = [group.name for group in fitting or groups][:MOST_NAMES_OFFERED]
        raise StepError("which_of_source", path=source, names=listed(names, "and"))
    return fitting


def last_fight(words: str) -> str:
    """Of those with these words in their name or title."""
    for save in list_saves(saves_folder()):
        if set(stems(words)) <= set(stems(f"{save.path.stem} {save.title}")):
            return str(save.path)
    raise StepError("no_earlier_fight")


def _survivors(save: Path) -> list[Group]:
    fight = read_save(save).timeline.now.fight
    return [
        Group(name=name, side="party", model=sheet)
        for name, sheet in fight.sheets.items()
        if sheet.side == "party" and fight.statuses[name].fate not in ("dead", "removed")
    ]


def _found(source: str, near: Path) -> Path:
    try:
        given = Path(source).expanduser()
        paths = (given, near / given, find_save(source))
        return next(path for path in paths if path.exists() or files_at(path) != [path])
    except (StopIteration, OSError, RuntimeError, ValueError):
        raise StepError("no_source", path=source) from None


def _groups_at(path: Path, side: Side | None, faults: list[str]) -> list[Group]:
    groups: list[Group] = []
    for file in files_at(path):
        try:
            groups += _groups_in(file, side)
        except BadInputError as fault:
            if file == path:
                raise
            faults.append(str(fault))
    if not groups and not faults:
        raise StepError("empty_source", path=path, side=say(f"side_{side or 'foes'}"))
    return groups


def _fits(group: Group, who: str) -> bool:
    return set(stems(who)) <= {*group.stems, *stems(group.file.stem if group.file else "")}


def _groups_in(file: Path, side: Side | None) -> list[Group]:
    if file.suffix.lower() in SUFFIXES:
        sheets, can_point = [each.sheet for each in load_encounter(file).creatures], False
    else:
        sheets = import_file(file, Library()).sheets
        can_point = len(sheets) == 1
    # A file of both sides gives the side asked for; any other gives all it has.
    if side and len({sheet.side for sheet in sheets}) > 1:
        sheets = [sheet for sheet in sheets if sheet.side == side]
    kinds: dict[str, Group] = {}
    for sheet in sheets:
        group = Group(name=sheet.kind, side=side or sheet.side, count=0, model=sheet)
        group = kinds.get(sheet.kind, group.but(file=file) if can_point else group)
        kinds[sheet.kind] = group.but(count=group.count + 1)
    return list(kinds.values())
