"""Ready-made creatures: the user's own and the bundled ones."""

from collections.abc import Sequence
from dataclasses import dataclass

from assistant.bundled import bundled
from assistant.content.imports.library import Library
from assistant.content.loading import SUFFIXES, load_encounter
from intents.descriptions.lexicon import lexicon
from rules.model.sheet import Sheet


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

    def own_heroes(self, words: Sequence[str]) -> list[Sheet]:
        """The user's characters that have all of those words in their names."""
        wanted = set(lexicon().stems(" ".join(words)))
        heroes = (sheet for sheet in self.own if sheet.side == "party")
        return [sheet for sheet in heroes if wanted and wanted <= set(lexicon().stems(sheet.name))]

    def heroes(self) -> list[Sheet]:
        return [sheet for sheet in self.bundled if sheet.side == "party"]


def open_bestiary() -> Bestiary:
    files = sorted(str(file) for file in bundled("creatures").iterdir())
    encounters = (load_encounter(file) for file in files if file.endswith(SUFFIXES))
    sheets = [entrant.sheet for encounter in encounters for entrant in encounter.creatures]
    library = Library()
    return Bestiary(own=library.creatures(), bundled=sheets, fault=library.fault)
