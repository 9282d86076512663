"""`file:` in an encounter."""

from pathlib import Path
from typing import Any

from assistant.content.encounters.creature_entry import CreatureEntry, TraitEntry
from assistant.content.encounters.faults import ContentError
from assistant.content.encounters.validation import validate
from assistant.content.encounters.values import plain_word
from assistant.content.encounters.writing import creature_fields
from assistant.content.imports.formats import import_file
from assistant.content.imports.library import Library
from assistant.content.imports.results import say
from assistant.errors import BadInputError
from rules.model.sheet import Sheet


def imported_entry(entry: CreatureEntry, folder: Path) -> CreatureEntry:
    """The entry's own fields win. Its powers, auras and traits amend those of the same name."""
    imported = validate(CreatureEntry, creature_fields(_sheet(entry, folder)))
    own: dict[str, Any] = {name: getattr(entry, name) for name in entry.model_fields_set}
    for listed in ("powers", "auras", "traits"):
        merged = {plain_word(one.name): one for one in getattr(imported, listed)}
        for one in own.get(listed, ()):
            old = merged.get(plain_word(one.name))
            merged[plain_word(one.name)] = _amended(old, one) if old else one
        own[listed] = list(merged.values())
    if own.get("level", imported.level) != imported.level:
        warning = say("level_kept", level=imported.level, wanted=entry.level)
        own["traits"].append(TraitEntry(name=say("trait_level"), effect=warning))
    if entry.defenses:
        own["defenses"] = _amended(imported.defenses, entry.defenses)
    return imported.model_copy(update=own)


def _amended(old: Any, new: Any) -> Any:
    changes = {name: getattr(new, name) for name in new.model_fields_set - {"name"}}
    return old.model_copy(update=({"needs_card": False} if "range" in changes else {}) | changes)


def _sheet(entry: CreatureEntry, folder: Path) -> Sheet:
    # An encounter written on Windows is played elsewhere too.
    path = folder / Path(str(entry.file).replace("\\", "/")).expanduser()
    try:
        result = import_file(path, Library())
    except BadInputError as fault:
        raise ContentError(str(fault), "file") from None
    named = [sheet for sheet in result.sheets if plain_word(sheet.name) == plain_word(entry.name)]
    if len(named or result.sheets) != 1:
        raise ContentError(say("only_one", path=path, count=len(result.sheets)), "file")
    return (named or result.sheets)[0]
