"""Ready-made creatures: the user's own and the bundled ones."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from assistant.builder.words import known
from assistant.bundled import bundled, bundled_yaml
from assistant.content.imports.library import Library, Listing
from assistant.content.loading import SUFFIXES, load_encounter
from assistant.content.nouns import stems
from rules.model.sheet import Sheet


@dataclass(frozen=True)
class Bestiary:
    own: Sequence[Sheet | Listing]  # a listing is read in full only when it is wanted
    bundled: Sequence[Sheet]
    fault: str | None = None  # why the user's own are missing

    @cached_property
    def sheets(self) -> list[Sheet | Listing]:
        """The user's own creature hides a bundled one of its name."""
        everyone: list[Sheet | Listing] = [*self.bundled, *self.own]
        return list({sheet.name.casefold(): sheet for sheet in everyone}.values())

    @cached_property
    def _stems(self) -> dict[str, tuple[str, ...]]:
        return {sheet.name: stems(sheet.name) for sheet in self.sheets}

    @cached_property
    def nouns(self) -> set[str]:
        """The words that are known to name creatures."""
        common = bundled_yaml("wording", "names.yaml")["common_nouns"].split()
        heads = (name[-1] for name in self._stems.values() if name)
        return {*common, *known("nouns").split(), *heads}

    def knows(self, words: str) -> bool:
        endings = tuple(known("noun_endings").split())
        return any(stem in self.nouns or stem.endswith(endings) for stem in stems(words))

    def is_own(self, sheet: Sheet | Listing) -> bool:
        return not any(sheet is one for one in self.bundled)

    def named(self, words: str) -> Sheet | None:
        wanted = stems(words)
        found = (one for one in self.sheets if self._stems[one.name] == wanted)
        return next(filter(None, map(in_full, found)), None)

    def like(self, words: str) -> list[Sheet | Listing]:
        """Those that have all of those words in their names."""
        wanted = set(stems(words))
        return [one for one in self.sheets if wanted and wanted <= set(self._stems[one.name])]

    def heroes(self) -> list[Sheet]:
        return [sheet for sheet in self.bundled if sheet.side == "party"]


def in_full(sheet: Sheet | Listing) -> Sheet | None:
    return sheet if isinstance(sheet, Sheet) else Library().creature(sheet.name)


def open_bestiary() -> Bestiary:
    files = sorted(str(file) for file in bundled("creatures").iterdir())
    encounters = (load_encounter(file) for file in files if file.endswith(SUFFIXES))
    sheets = [entrant.sheet for encounter in encounters for entrant in encounter.creatures]
    library = Library()
    return Bestiary(own=library.listings(), bundled=sheets, fault=library.fault)
