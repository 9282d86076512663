"""An encounter in the making. Drafts never change, so undo is the draft before."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from assistant.content.nouns import stems
from rules.model.base import Frozen, Names
from rules.model.setting import Band
from rules.model.sheet import Power, Sheet, Trait
from rules.model.terms import Condition, DistanceClass, Feature, Rank, Role, Side, Size, Spot

Ruleset = Literal["bands", "distances"]


class Particulars(Frozen):
    """Whatever was said of some creatures."""

    level: int | None = None
    role: Role | None = None
    rank: Rank | None = None
    size: Size | None = None
    hp: int | None = None
    defenses: dict[str, int] = {}  # noqa: RUF012  pydantic copies mutable defaults.
    speed: int | None = None
    altitude: int | None = None
    arrives: int | None = None
    spot: Spot | None = None
    plays: Literal["dm", "auto"] | None = None
    dice: Literal["own"] | None = None
    hidden: bool = False
    surprised: bool = False
    flying: bool = False
    bloodied: bool = False
    damage_taken: int | None = None
    regeneration: int | None = None
    conditions: tuple[Condition, ...] = ()
    resist: dict[str, int] = {}  # noqa: RUF012
    vulnerable: dict[str, int] = {}  # noqa: RUF012
    immune: Names = ()
    # What it carries.
    powers: tuple[Power, ...] = ()
    traits: tuple[Trait, ...] = ()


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
        return set(stems(" ".join(filter(None, (self.name, self.alias, *sorts)))))

    def told(self, **facts: object) -> "Group":
        return self.but(particulars=self.particulars.but(**facts))


class EncounterDraft(Frozen):
    title: str | None = None
    description: str | None = None
    ruleset: Ruleset | None = None
    bands: tuple[Band, ...] = ()
    guessed_bands: tuple[int, ...] = ()  # their places were given no numbers
    width: int | None = None
    features: tuple[Feature, ...] = ()
    light: Literal["dark"] | None = None
    sight: Literal["fog"] | None = None
    flanking: bool = True
    groups: tuple[Group, ...] = ()
    # What was said of a whole side, for those who join it later.
    party: Group = Group(side="party")
    foes: Group = Group(side="foes")
    latest_bands: tuple[int, ...] = ()  # "there"
    latest: tuple[Group, ...] = ()  # "them"
    the_rest: tuple[Group, ...] = ()  # those whom a change to some of them left out
    unused: Names = ()

    def side(self, side: Side) -> list[Group]:
        return [group for group in self.groups if group.side == side]

    @property
    def everyone(self) -> tuple[Group, ...]:
        return (*self.groups, self.party, self.foes)

    def with_each(self, change: Callable[[Group], Group]) -> "EncounterDraft":
        *groups, party, foes = map(change, self.everyone)
        latest, rest = (tuple(map(change, some)) for some in (self.latest, self.the_rest))
        return self.but(groups=tuple(groups), party=party, foes=foes, latest=latest, the_rest=rest)
