"""The facts of the moment, against which a card's tests and values are worked out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from rules.model.base import Names
from rules.model.effects import Rider, Types
from rules.model.expressions import Who
from rules.model.fight import Fight
from rules.model.sheet import Power, Weapon
from rules.model.status import Lasting
from rules.model.terms import Defense, Outcome, Shape
from rules.play import Play


class Changeable:
    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed. `dataclasses.replace` is several times slower."""
        copy = object.__new__(type(self))
        copy.__dict__ = self.__dict__ | changes
        return copy


@dataclass(eq=False)
class Act(Changeable):
    """What is being done: an attack, a blow, a save, a move, or the use of a power."""

    doer: str | None = None
    victim: str | None = None
    power: Power | None = None
    shape: Shape | None = None
    occasion: str = "turn"
    is_attack: bool = False
    is_basic: bool = False
    weapon: Weapon | None = None
    augment: int = 0
    targets: Names = ()
    riders: tuple[tuple[str, Rider], ...] = ()  # on the doer, for this act alone
    caught: Names | None = None  # everyone in its area, on either side
    defense: Defense | None = None
    advantage: bool | None = None  # as it was when the attack was rolled
    outcome: Outcome | None = None
    die: int | None = None
    types: Types = ()
    amount: int = 0  # of damage
    is_ongoing: bool = False
    effect: Lasting | None = None  # that is imposed, or saved against
    how: str | None = None  # a gait, a shove or a skill
    is_sighting: bool = False  # it only asks who can see whom
    was_beside: Names = ()  # whom the doer was next to before it moved
    was_from: Mapping[str, int] = field(default_factory=dict)  # and how far from each, in squares
    hand: str = "main"
    granted_by: str | None = None  # the power that had it made


@dataclass(kw_only=True)
class Progress:
    """How one use of a power has gone so far."""

    targets: Names = ()
    caught: Names | None = None  # everyone in its area, on either side
    range: int | None = None
    hits: list[str] = field(default_factory=list)
    misses: list[str] = field(default_factory=list)
    is_spread: bool = False  # its attacks had to go to different creatures
    primary: Names = ()  # in a secondary attack, the targets of the first
    secondary: Names = ()  # those of the secondary attacks that are over
    saves: int = 0  # that it gave, and that succeeded
    check: int = 0  # its latest skill check
    expended_level: int = 0  # of the power that was given up for it
    dealt: int = 0  # by its latest blow
    chosen: dict[Who, Names] = field(default_factory=dict)  # "one ally" is the same throughout


NO_ACT = Act()


@dataclass
class Situation(Changeable):
    """The roles of `Who`, filled in. With no `play`, a hole is not asked about, and never holds."""

    fight: Fight
    user: str
    target: str | None = None
    act: Act = NO_ACT
    cause: Act | None = None  # the trigger, if there is one
    label: str = ""  # the name of the power or trait
    bearer: str | None = None  # None: the user
    it: str | None = None  # None: the target
    chosen: str | None = None
    progress: Progress | None = None
    play: Play | None = None
    rulings: dict[object, Any] | None = None  # the DM's answers so far, so that none is asked twice

    @classmethod
    def attacking(cls, fight: Fight, user: str, target: str, shape: Shape | None = None) -> Self:
        return cls(fight, user, target, Act(user, target, shape=shape, is_attack=True))
