"""What one clause could mean, and what the clauses before it have settled."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from intents.parsing.parts import Line
from intents.readings import Doubt, Lesson
from rules.model.actions import Action, Actions, Aimed, Heading, Move
from rules.model.base import Names
from rules.model.fight import Fight

T = TypeVar("T")

# Readings whose costs are this close are rivals, and the DM is asked.
MARGIN = 1.0
UNLIKELY = 1.5  # loses to a better reading without a question
RANK_STEP = 0.01  # only orders the options
MOST_OPTIONS = 12


@dataclass(frozen=True)
class Option(Generic[T]):
    """One way to take some words. `doubt` says what it differs from its rivals in."""

    value: T
    cost: float = 0.0
    doubt: Doubt | None = None
    unsure: bool = False  # to be confirmed even with no rival
    lesson: Lesson | None = None

    def giving(self, *actions: Action) -> "Candidate":
        return Option(actions, self.cost, self.doubt, self.unsure, self.lesson)


Candidate = Option[Actions]


def made_of(actions: Iterable[Action], *parts: Option[Any]) -> Candidate:
    """A candidate that takes on the costs and doubts of the choices it was made from."""
    doubted = [part for part in parts if part.unsure] or [part for part in parts if part.doubt]
    return Option(
        tuple(actions),
        sum(part.cost for part in parts),
        doubted[0].doubt if doubted else None,
        any(part.unsure for part in parts),
        next((part.lesson for part in parts if part.lesson), None),
    )


def only(*actions: Action) -> list[Candidate]:
    return [Option(actions)]


def rivals(values: Iterable[T], doubt: Doubt, *, unsure: bool = False) -> list[Option[T]]:
    """Equally good values, likeliest first."""
    listed = list(values)[:MOST_OPTIONS]
    said = doubt if unsure or len(listed) > 1 else None
    return [Option(value, RANK_STEP * rank, said, unsure) for rank, value in enumerate(listed)]


@dataclass(frozen=True)
class Context:
    line: Line
    actions: Actions = ()

    @property
    def fight(self) -> Fight:
        return self.line.scene.fight

    def after(self, actions: Actions) -> "Context":
        return replace(self, actions=(*self.actions, *actions))

    def spoken_of(self, *, even_fled_from: bool) -> list[Names]:
        """Whom the earlier actions were aimed at, latest first."""
        found: list[Names] = []
        references = (reference for piece in self.line.pieces for reference in piece.references)
        mentioned = {name for reference in references for name in reference.names}
        for action in reversed(self.actions):
            if isinstance(action, Aimed):
                found.append(action.targets)
            if isinstance(action, Heading):
                # Where a move was only presumed to lead, nobody spoke of anyone.
                ways = (action.to, action.away_from if even_fled_from else ())
                found += [names for names in ways if not mentioned.isdisjoint(names)]
        return [names for names in found if names]

    def last_move(self, actor: str) -> Move | None:
        moves = (one for one in reversed(self.actions) if isinstance(one, Move))
        return next((move for move in moves if move.actor == actor), None)
