"""Creatures from the files, folders and saved fights that a wish names."""

from pathlib import Path

from assistant.builder.draft import Group
from assistant.builder.words import WishError, say
from assistant.content.folders import shell_word
from assistant.content.imports.folders import files_at
from assistant.content.imports.formats import import_file
from assistant.content.imports.library import Library
from assistant.content.loading import SUFFIXES, load_encounter
from assistant.errors import BadInputError
from assistant.saves.folder import find_save, saves_folder, short_name
from assistant.saves.reading import list_saves, read_save
from assistant.saves.savefile import SUFFIX
from assistant.wording import listed
from intents.descriptions.lexicon import lexicon
from intents.descriptions.wishes import Creatures
from rules.model.terms import Side

MOST_NAMES_OFFERED = 6


def fetched(wish: Creatures, near: Path) -> tuple[list[Group], list[str], list[str]]:
    """The creatures, what to tell of them, and a message for each file that fails."""
    groups: list[Group] = []
    notes: list[str] = []
    faults: list[str] = []
    for source in wish.sources or [_last_fight(wish)]:
        try:
            path = _found(source, near)
            if path.suffix == SUFFIX:
                groups += _survivors(path)
                notes.append(say("from_a_fight", save=shell_word(short_name(path))))
            else:
                groups += _those_named(_groups_at(path, wish.side, faults), wish, source)
        except (WishError, BadInputError) as fault:
            if len(wish.sources) <= 1:
                raise
            faults.append(str(fault))
    named = groups if len(groups) == 1 else [one for one in groups if _fits(one, wish)]
    if len(named) == 1:
        told = named[0].but(name=wish.called or named[0].name, count=wish.count or named[0].count)
        groups[groups.index(named[0])] = told
    return groups, notes, faults


def _last_fight(wish: Creatures) -> str:
    """Of those with the wish's words in their name or title."""
    if wish.side != "party":
        raise WishError("only_the_party")
    wanted = set(lexicon().stems(" ".join(wish.words)))
    saves = [
        save
        for save in list_saves(saves_folder())
        if wanted <= set(lexicon().stems(f"{save.path.stem} {save.title}"))
    ]
    if not saves:
        raise WishError("no_earlier_fight")
    return str(saves[0].path)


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
        raise WishError("no_source", path=source) from None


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
        raise WishError("empty_source", path=path, side=say(f"side_{side or 'foes'}"))
    return groups


def _those_named(groups: list[Group], wish: Creatures, source: str) -> list[Group]:
    """ "The hexer from mon/" is one of them, and "my friends from party/" all."""
    if len(groups) < 2 or not wish.words:
        return groups
    fitting = [group for group in groups if _fits(group, wish)]
    if not fitting and wish.is_plural and all(group.side == "party" for group in groups):
        return groups
    if not fitting or (len(fitting) > 1 and (wish.count or not wish.is_plural)):
        names = [group.name for group in fitting or groups][:MOST_NAMES_OFFERED]
        raise WishError("which_of_source", path=source, names=listed(names, "and"))
    return fitting


def _fits(group: Group, wish: Creatures) -> bool:
    in_its_path = lexicon().stems(group.file.stem.replace("_", " ")) if group.file else ()
    wanted = set(lexicon().stems(" ".join(wish.words)))
    return bool(wanted) and wanted <= {*group.stems, *in_its_path}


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
