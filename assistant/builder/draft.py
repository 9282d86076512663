"""An encounter in the making. Drafts never change, so undo is the draft before."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from intents.descriptions.lexicon import lexicon
from intents.descriptions.wishes import Particulars
from rules.model.base import Frozen, Names
from rules.model.setting import Band
from rules.model.sheet import Sheet
from rules.model.terms import DistanceClass, Feature, Rank, Role, Side

SHORTEST_NAME = 4


class Group(Frozen):
    """One entry of `creatures:`."""

    name: str = ""
    alias: str | None = None  # "dragon", for a dragon called Grukk
    side: Side
    count: int = 1
    model: Sheet | None = None  # None: its numbers follow from level, role and rank
    file: Path | None = None  # where `model` came from, if `file:` can point there
    entry: int | None = None  # its place in the file that is being gone on from
    particulars: Particulars = Particulars()
    follows_party: bool = False  # no level was said, so it has the party's
    band: int | None = None
    distance: DistanceClass | int | None = None
    awaits: str | None = None  # the place that it is in, until that has a band

    @property
    def level(self) -> int:
        if self.particulars.level is not None:
            return self.particulars.level
        return self.model.level if self.model else 1

    @property
    def rank(self) -> Rank:
        return self.model.rank if self.model else self.particulars.rank or "standard"

    @property
    def role(self) -> Role:
        return self.model.role if self.model else self.particulars.role or "skirmisher"

    @property
    def stems(self) -> set[str]:
        """The words that can refer to it."""
        said, model = self.particulars, self.model
        sorts = (model.role, model.rank, *model.aliases) if model else (said.role, said.rank)
        return set(lexicon().stems(" ".join(filter(None, (self.name, self.alias, *sorts)))))

    @property
    def short_names(self) -> set[str]:
        """ "Croc" and "necro"."""
        stems = lexicon().stems(self.name)
        return {stem[:length] for stem in stems for length in range(SHORTEST_NAME, len(stem))}

    def told(self, particulars: Particulars) -> "Group":
        said = particulars.model_dump(exclude_none=True)
        for name, value in said.items():
            if isinstance(value, dict):
                said[name] = (getattr(self.particulars, name) or {}) | value
            elif isinstance(value, tuple):
                said[name] = tuple(
                    dict.fromkeys((*(getattr(self.particulars, name) or ()), *value))
                )
        follows_party = self.follows_party and "level" not in said
        return self.but(particulars=self.particulars.but(**said), follows_party=follows_party)


class EncounterDraft(Frozen):
    title: str | None = None
    description: str | None = None
    ruleset: Literal["bands", "distances"] | None = None
    bands: tuple[Band, ...] = ()
    guessed_bands: tuple[int, ...] = ()  # their places were listed, with no numbers
    width: int | None = None
    features: tuple[Feature, ...] = ()
    flanking: bool = True
    groups: tuple[Group, ...] = ()
    # What was said of a whole side, for those who join it later.
    party: Group = Group(side="party")
    foes: Group = Group(side="foes")
    latest_bands: tuple[int, ...] = ()  # "there"
    latest_names: Names = ()  # "them"
    the_rest: tuple[Group, ...] = ()  # those whom a change to some of them left out
    unused: Names = ()

    def side(self, side: Side) -> list[Group]:
        return [group for group in self.groups if group.side == side]

    @property
    def everyone(self) -> tuple[Group, ...]:
        return (*self.groups, self.party, self.foes)

    def with_each(self, change: Callable[[Group], Group]) -> "EncounterDraft":
        *groups, party, foes = map(change, self.everyone)
        return self.but(groups=tuple(groups), party=party, foes=foes)
