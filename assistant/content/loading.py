"""Finds an encounter file, and loads it."""

import re
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import TypeVar

from assistant.bundled import bundled
from assistant.content.encounters import limits
from assistant.content.encounters.creature_entry import CreatureEntry
from assistant.content.encounters.encounter_entry import FORMAT, EncounterEntry, Ruleset
from assistant.content.encounters.faults import ContentError, either
from assistant.content.encounters.roster import build_roster
from assistant.content.encounters.start import build_start
from assistant.content.encounters.validation import located, validate
from assistant.content.encounters.values import Entry, as_whole
from assistant.content.encounters.yaml_tree import Fields, parse_yaml
from assistant.content.text import read_text
from assistant.errors import BadInputError
from rules.model.encounter import Encounter
from rules.model.setting import Band, Options, Setting

EntryT = TypeVar("EntryT", bound=Entry)

SUFFIXES = (".yaml", ".yml")

# The fields of a file, a creature or the start that each rule set has no use for.
_IGNORED_BY = {"bands": {"width", "features", "spot", "distance"}, "distances": {"bands", "band"}}
_STAT_BLOCK = re.compile(r"^AC:? \d+[;,]? Fort", re.I | re.M)


def load_encounter(path_or_name: str | Path) -> Encounter:
    """From a file, or else from the bundled encounter of that name."""
    path = find_encounter(path_or_name)
    return parse_encounter(read_text(path, limits.FILE_BYTES, may_wait=True), path)


def parse_encounter(text: str, path: Path, *, is_upload: bool = False) -> Encounter:
    """`path` is for messages, the default title, and the files that the text names.

    An upload comes from another machine, and may name none.
    """
    if text.lstrip().startswith("<") and not text.lstrip().startswith("<<"):
        raise BadInputError(
            f"{path}: this seems to be XML or a web page, not an encounter. "
            "If it is a character or a monster, use: mapless import"
        )
    if _STAT_BLOCK.search(text) and not re.search(r"creatures\W*:", text, re.I):
        raise BadInputError(
            f"{path}: this seems to be a stat block, not an encounter. Use: mapless import"
        )
    tree = parse_yaml(text, str(path))
    if not isinstance(tree, Fields):
        what = "the file is empty" if tree is None else "this is not an encounter"
        raise BadInputError(f'{path}, line 1: {what}. An encounter has a list of "creatures:".')
    try:
        return build_encounter(tree, path, is_upload=is_upload)
    except ContentError as fault:
        raise located(fault, tree, str(path)) from None


def bundled_encounters() -> list[str]:
    folder = bundled("encounters")
    names = (file.name for file in folder.iterdir()) if folder.is_dir() else ()
    return sorted(name.removesuffix(".yaml") for name in names if name.endswith(".yaml"))


def find_encounter(path_or_name: str | Path) -> Path:
    name = str(path_or_name)
    try:
        for path in (Path(name + suffix).expanduser() for suffix in ("", *SUFFIXES)):
            if path.exists() and not path.is_dir():
                return path
        is_folder = Path(name).is_dir()
    except (OSError, RuntimeError):
        return Path(name)  # Reading it says what is wrong.
    names = bundled_encounters()
    if (bare := name.lower().removesuffix(".yaml")) in names:
        return Path(str(bundled("encounters", f"{bare}.yaml")))
    cause = "this is a folder, not a file" if is_folder else "there is no such file"
    offer = f" Give an encounter file, or a bundled fight: {either(names)}." if names else ""
    raise BadInputError(f"{name}: {cause}.{offer}")


def build_encounter(
    written: Mapping[str, object], path: Path, *, is_upload: bool = False
) -> Encounter:
    """From the fields of a file. A fault is a `ContentError`, which has no line yet."""
    # This comes first, because a newer file's other fields would only seem to be mistakes.
    if (as_whole(written.get("version")) or 0) > FORMAT:
        cause = f"this mapless reads version {FORMAT} of encounter files. Upgrade it to play this."
        raise ContentError(cause, "version")
    file = _in_one_ruleset(validate(EncounterEntry, written))
    setting = _setting(file)
    roster = build_roster(
        file, setting, _no_files if is_upload else partial(_imported, path.parent)
    )
    return Encounter(
        title=file.title or path.stem,
        description=file.description,
        suggestions=tuple(file.suggestions),
        setting=setting,
        creatures=roster,
        start=build_start(file.start, roster),
    )


def _no_files(_: CreatureEntry) -> CreatureEntry:
    raise ContentError('an uploaded encounter cannot use "file:". Write the creature out.', "file")


def _imported(folder: Path, entry: CreatureEntry) -> CreatureEntry:
    from assistant.content.imports.file_entries import imported_entry  # most files need no importer

    return imported_entry(entry, folder)


def _in_one_ruleset(file: EncounterEntry) -> EncounterEntry:
    """The other rule set's fields are left out, so that one word switches a file over."""
    ruleset = _ruleset(file)

    def without(entry: EntryT) -> EntryT:
        fields, ignored = type(entry).model_fields, _IGNORED_BY[ruleset] & entry.model_fields_set
        return entry.model_copy(update={name: fields[name].default for name in ignored})

    parts = {
        "ruleset": ruleset,
        "creatures": [without(entry) for entry in file.creatures],
        "start": file.start and without(file.start),
    }
    return without(file).model_copy(update=parts)


def _setting(file: EncounterEntry) -> Setting:
    options = Options(**dict(file.options)) if file.options else Options()
    setting = Setting(light=file.light, underwater=file.underwater, options=options)
    features = None if file.features is None else tuple(dict.fromkeys(file.features))
    bands = tuple(
        Band(**dict(band)).but(cover=band.cover or band.cover_height is not None)
        for band in file.bands
    )
    return setting.but(ruleset=file.ruleset, bands=bands, width=file.width, features=features)


def _ruleset(file: EncounterEntry) -> Ruleset:
    if file.ruleset:
        return file.ruleset
    speaks_of_distances = file.width or file.features or (file.start and file.start.distance)
    return "distances" if speaks_of_distances and not file.bands else "bands"
