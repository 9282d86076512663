"""Ready-made creatures: the user's own, the bundled ones, and those in files that are named."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from assistant.builder.draft import Group
from assistant.builder.words import WishError, say
from assistant.bundled import bundled
from assistant.errors import BadInputError
from assistant.files.encounters import SUFFIXES, load_encounter
from assistant.imports.folders import files_at
from assistant.imports.formats import import_file
from assistant.imports.library import Library
from intents.descriptions.lexicon import lexicon
from rules.model.sheet import Sheet
from rules.model.terms import Side


@dataclass(frozen=True)
class Bestiary:
    own: Sequence[Sheet]
    bundled: Sequence[Sheet]
    fault: str | None = None  # why the user's own are missing

    @property
    def sheets(self) -> list[Sheet]:
        """The user's own creature hides a bundled one of its name."""
        return list({sheet.name.casefold(): sheet for sheet in (*self.bundled, *self.own)}.values())

    def named(self, words: Sequence[str]) -> Sheet | None:
        wanted = lexicon().stems(" ".join(words))
        return next((sheet for sheet in self.sheets if lexicon().stems(sheet.name) == wanted), None)

    def like(self, words: Sequence[str]) -> list[Sheet]:
        """The monsters that have all of those words in their names."""
        wanted = set(lexicon().stems(" ".join(words)))
        monsters = (sheet for sheet in self.sheets if sheet.side == "foes")
        return [sheet for sheet in monsters if wanted <= set(lexicon().stems(sheet.name))]

    def heroes(self) -> list[Sheet]:
        return [sheet for sheet in self.bundled if sheet.side == "party"]


def open_bestiary() -> Bestiary:
    files = sorted(str(file) for file in bundled("creatures").iterdir())
    encounters = (load_encounter(file) for file in files if file.endswith(SUFFIXES))
    sheets = [entrant.sheet for encounter in encounters for entrant in encounter.creatures]
    library = Library()
    return Bestiary(own=library.creatures(), bundled=sheets, fault=library.fault)


def groups_from(source: str, side: Side | None, near: Path) -> tuple[list[Group], list[str]]:
    """The creatures of a file or a folder, and a message for each file there that fails."""
    path = _found(source, near)
    faults: list[str] = []
    groups: list[Group] = []
    for file in files_at(path):
        try:
            groups += _groups_in(file, side)
        except BadInputError as fault:
            if file == path:
                raise
            faults.append(str(fault))
    if not groups and not faults:
        raise WishError("empty_source", path=source, side=say(f"side_{side or 'foes'}"))
    return groups, faults


def _found(source: str, near: Path) -> Path:
    try:
        given = Path(source).expanduser()
        return next(path for path in (given, near / given) if path.exists())
    except (StopIteration, OSError, RuntimeError, ValueError):
        raise WishError("no_source", path=source) from None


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
