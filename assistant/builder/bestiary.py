"""Ready-made creatures: the user's own and the bundled ones."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from assistant.bundled import bundled
from assistant.content.imports.library import Library, Listing
from assistant.content.loading import SUFFIXES, load_encounter
from intents.descriptions.lexicon import lexicon
from rules.model.sheet import Sheet
from rules.model.terms import Side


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
        return {sheet.name: lexicon().stems(sheet.name) for sheet in self.sheets}

    def is_own(self, sheet: Sheet) -> bool:
        return not any(sheet is one for one in self.bundled)

    def named(self, words: Sequence[str]) -> Sheet | None:
        wanted = lexicon().stems(" ".join(words))
        return next(_in_full(one for one in self.sheets if self._stems[one.name] == wanted), None)

    def like(self, words: Sequence[str], side: Side = "foes") -> list[Sheet]:
        """Those of that side that have all of those words in their names."""
        wanted = set(lexicon().stems(" ".join(words)))
        alike = (one for one in self.sheets if wanted and wanted <= set(self._stems[one.name]))
        return list(_in_full(one for one in alike if one.side == side))

    def own_heroes(self, words: Sequence[str]) -> list[Sheet]:
        return list(filter(self.is_own, self.like(words, "party")))

    def heroes(self) -> list[Sheet]:
        return [sheet for sheet in self.bundled if sheet.side == "party"]


def _in_full(listed: Iterable[Sheet | Listing]) -> Iterator[Sheet]:
    sheets = (one if isinstance(one, Sheet) else Library().creature(one.name) for one in listed)
    return filter(None, sheets)


def open_bestiary() -> Bestiary:
    files = sorted(str(file) for file in bundled("creatures").iterdir())
    encounters = (load_encounter(file) for file in files if file.endswith(SUFFIXES))
    sheets = [entrant.sheet for encounter in encounters for entrant in encounter.creatures]
    library = Library()
    return Bestiary(own=library.listings(), bundled=sheets, fault=library.fault)
