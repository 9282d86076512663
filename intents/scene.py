"""What the reader may know of the fight. It looks, and never changes anything."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from rules.model.actions import Actions
from rules.model.base import Names
from rules.model.card import Card
from rules.model.fight import Fight
from rules.model.questions import Question
from rules.model.sheet import Power
from rules.model.terms import ActionType


class Referee(Protocol):
    """Dice-free answers from the rules."""

    def card(self, power: Power) -> Card: ...

    def actions_left(self) -> tuple[ActionType, ...]: ...

    def is_spent(self, actor: str, power: Power) -> bool: ...

    def reach(self, actor: str, power: Power, target: str) -> Literal["now", "move", "no"]:
        """Whether the power reaches from here, after the one move that melee takes, or not."""

    def can_charge(self, actor: str, target: str) -> bool: ...

    def squares_between(self, one: str, other: str) -> int: ...


@dataclass(frozen=True)
class Scene:
    fight: Fight
    referee: Referee
    unseen: frozenset[str] = frozenset()  # creatures that must never be found or offered
    phrases: Mapping[str, str] = field(default_factory=dict)  # learned: to a power or creature
    latest: Callable[[], "Latest | None"] = lambda: None  # asked for late: it is dear to find
    earlier: tuple[Actions, ...] = ()  # what the last few lines came to, the latest first
    question: "OpenQuestion | None" = None  # the one that waits
    waiting: Actions = ()  # the line that a question holds up, or that was just refused
    rivals: tuple[Actions, ...] = ()  # its other readings, while it is in doubt


@dataclass(frozen=True)
class Latest:
    """The line that was played last, and the scene that it met."""

    actions: Actions
    scene: Scene
    caught: Names = ()  # by its last area, named or not


@dataclass(frozen=True)
class OpenQuestion:
    """A question that the line may answer."""

    kind: Literal["reading", "choice", "roll", "ruling"]
    names: Names = ()  # every option, as an answer would name it
    notes: Names = ()  # for each, the other words that it may be known by
    most: int = 1
    default: int = 1
    of_rules: Question | None = None
    about: str = ""  # what is in doubt, if it is about a line's reading
    correctable: frozenset[int] = frozenset()  # real dice that may still be put right

    @property
    def wants_dice(self) -> bool:
        """It asks for a roll, or about one that was given."""
        doubts = ("die_or_total", "impossible_roll", "impossible_amount")
        return self.kind == "roll" or (self.of_rules is not None and self.of_rules.key in doubts)
