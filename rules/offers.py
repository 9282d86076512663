"""What taking an offered power would change, as far as the dice already rolled can tell."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from rules.dice import SeededDice
from rules.engine import resolve
from rules.model.actions import Told
from rules.model.base import Frozen
from rules.model.events import Attacked, Damaged, Event
from rules.model.fight import Fight
from rules.model.questions import Answer, Choice, Question
from rules.outcomes import Declaration, Resolved, Waiting


class Stakes(Frozen):
    """The attack or damage that waits on an offer, and what a yes would make of it."""

    blow: Attacked | Damaged | None = None
    if_taken: Attacked | Damaged | None = None  # None: a new die would decide it


def stakes(fight: Fight, declaration: Declaration, dice: SeededDice) -> Stakes:
    """`declaration` waits on a yes or a no, and `dice` stand where it began."""
    rolled = replace(dice)
    offer = resolve(fight, declaration, rolled)
    if not isinstance(offer, Waiting):
        return Stakes()

    def certain(answer: str) -> list[Event]:
        answered = declaration.but(answers=declaration.answers | {offer.slot: (answer,)})
        low, high = (
            _played_out(fight, answered, _Loaded(dice, rolled.position, is_high))
            for is_high in (False, True)
        )
        return low[: _shared(low, high)]

    declined, taken = certain("no"), certain("yes")
    before = _shared(declined, taken)
    blow = _blow(declined[before:], offer.question)
    return Stakes(blow=blow, if_taken=blow and _blow(taken[before:], offer.question, like=blow))


def _blow(
    events: Sequence[Event], offer: Question, like: Attacked | Damaged | None = None
) -> Attacked | Damaged | None:
    """The first attack or damage from the creature that set the offer off."""
    for event in events:
        if isinstance(event, Attacked | Damaged) and event.target in offer.targets:
            is_theirs = not offer.others or event.actor in offer.others
            if is_theirs and (like is None or event.kind == like.kind):
                return event
    return None


@dataclass
class _Loaded:
    """The real dice as far as they have been rolled. Looking further would foretell them."""

    real: SeededDice
    rolled_until: int
    is_high: bool

    def roll(self, sides: int, purpose: str) -> int:
        if self.real.position < self.rolled_until:
            return self.real.roll(sides, purpose)
        return sides if self.is_high else 1


def _played_out(fight: Fight, declaration: Declaration, dice: _Loaded) -> list[Event]:
    while True:
        outcome = resolve(fight, declaration, replace(dice, real=replace(dice.real)))
        if not isinstance(outcome, Waiting):
            return list(outcome.events) if isinstance(outcome, Resolved) else []
        answers = declaration.answers | {outcome.slot: _passive(outcome.question)}
        declaration = declaration.but(answers=answers)


def _passive(question: Question) -> Answer:
    if not isinstance(question, Choice):
        return Told()
    return ("no",) if "always" in question.options else question.first


def _shared(one: Sequence[Event], other: Sequence[Event]) -> int:
    """How many events the two start with in common."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))
