"""What the grammar makes of a phrase, before pronouns and durations are settled."""

from dataclasses import dataclass, field
from typing import Literal

from rules.model.effects import Allegiance, Clauses, Frequency, Proviso, Rider, Trigger
from rules.model.terms import Stat, Until

Pointer = Literal["user", "target", "it", "that", "triggering", "one", "each"]


class UnreadableError(Exception):
    """The words are not wholly understood, so they must be left to the DM."""


def require(understood: object) -> None:
    if not understood:
        raise UnreadableError


@dataclass(frozen=True)
class Noun:
    """ "You", "it", "each bloodied enemy within 2 squares of the target"."""

    points: Pointer
    side: Allegiance = "creature"
    around: Literal["user", "target", "it", "either", "area"] | None = None
    within: int | None = None
    or_user: bool = False
    other: bool = False
    only_if: tuple[Proviso, ...] = ()

    @property
    def is_group(self) -> bool:
        return self.points in ("one", "each")

    @property
    def is_bare(self) -> bool:
        return not (self.around or self.or_user or self.other or self.only_if)


@dataclass(frozen=True)
class Deed:
    """A verb and what goes with it. `on` is its object; without one it befalls the subject."""

    clauses: Clauses = ()
    riders: tuple[Rider, ...] = ()
    on: Noun | None = None
    harmful: bool = False
    has_verb: bool = True
    dealt: bool = False  # the subject deals the damage
    extra: bool = False
    choices: bool = False  # the clauses are alternatives


@dataclass(frozen=True)
class Fact:
    """A proviso, and whom the text says it of."""

    proviso: Proviso
    about: Noun | None = None
    already: bool = False  # before this line's own effects


@dataclass(frozen=True)
class Span:
    """A duration as written. With no `until`, the effect lasts until it is undone."""

    until: Until | None
    whose: Noun | None = None
    reaches_back: bool = False  # "save ends both"
    with_grab: bool = False
    with_last: bool = False  # "until this effect ends"


@dataclass(frozen=True)
class Event:
    """`subject` does or suffers each trigger; `in_area` if that must be in the zone or aura."""

    triggers: tuple[Trigger, ...]
    subject: Noun
    in_area: bool = False
    only_if: tuple[Proviso, ...] = ()  # of the creature hit, and the attack
    of_subject: tuple[Proviso, ...] = ()  # "any living creature", in a zone or aura


@dataclass(frozen=True)
class Frame:
    """All that a phrase says besides who does what."""

    span: Span | None = None
    facts: tuple[Fact, ...] = ()
    ongoing_facts: bool = False  # "while", not "if"
    event: Event | None = None
    against: Noun | None = None
    attack_provisos: tuple[Proviso, ...] = ()
    once_per: Frequency | None = None
    timing: Literal["before", "after", "either"] | None = None
    adjustment: tuple[int, tuple[Stat, ...]] | None = None
    instead: bool = False
    each_different: bool = False
    spread: int = 0  # "against two targets"
    at_nearest_ally: bool = False
    on_hit: bool = False  # of the attack that the sentence before makes
    until_attack: bool = False
    until_reused: bool = False
    unprovoking: bool = False
    escape_dc: int | None = None
    inside: bool = False

    def __or__(self, other: "Frame") -> "Frame":
        merged = dict(vars(self))
        for name in other.said():
            if name in ("facts", "attack_provisos"):
                merged[name] += getattr(other, name)
            else:
                require(name not in self.said() or merged[name] == getattr(other, name))
                merged[name] = getattr(other, name)
        return Frame(**merged)

    def said(self) -> set[str]:
        return {name for name, value in vars(self).items() if value}


@dataclass(frozen=True)
class Phrase:
    """An `opening` governs the rest of its sentence, and a `closing` only this phrase."""

    deed: Deed
    subject: Noun | None = None
    opening: Frame = field(default_factory=Frame)
    closing: Frame = field(default_factory=Frame)
