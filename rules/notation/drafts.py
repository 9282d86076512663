"""Parts that stand in a tree only while it is being read."""

from collections.abc import Callable
from typing import Any, TypeVar

from rules.model.base import Frozen
from rules.model.effects import BaseClause, Remark, Riders
from rules.model.expressions import IT, USER, Frequency, Reach, Tests, Trigger, Who
from rules.model.terms import ActionType, Until

Tree = TypeVar("Tree")
Draft = tuple[Any, ...]  # clauses, among which may be the parts below


class UnreadableError(Exception):
    """The words parse, but what they mean is in doubt, or is more than the rules can run."""


def require(holds: object) -> None:
    if not holds:
        raise UnreadableError


class Party(Who):
    """The doer or victim of a trigger. `depth` tells a watch's from those of the card around it."""

    depth: int


class Several(Who):
    """ "The target and each enemy adjacent to it": what is said of it is said of each member."""

    members: tuple[Who, ...]


class Span(BaseClause):
    """How long something lasts. After a phrase, it closes the open riders that came before."""

    until: Until | None = None
    whose: Who | None = None  # None: the bearer
    ends_on: tuple[Trigger, ...] = ()
    only_while: Tests = ()
    during: str | None = None  # as long as an earlier effect: a condition, "save ends" or "this"
    sole: bool = False
    both: bool = False
    used: bool = False


class ThisAttack(BaseClause):
    """Riders for the attack in hand: the last that the line made, the card's, or the trigger's."""

    riders: Riders
    by: Who = USER  # whose attack the words speak of


class Amend(BaseClause):
    """Changes what came before: "The bonus equals ...", "If the attack hits, ..."."""

    change: Callable[[Draft, Tests], Draft]
    alone: Draft = ()  # what it means if there is nothing to change
    of_an_attack: bool = False  # so it reaches into a choice among attacks
    timed: Callable[[Span], Draft] | None = None  # itself, with a duration that follows it


class About(BaseClause):
    """Says something of the whole card: the fields to set."""

    fields: dict[str, Any]
    text: str = ""


class Announced(BaseClause):
    """ "Make a secondary attack", whose lines come later."""

    reach: Reach | None = None
    centred: bool = False
    is_aimed: bool = False  # it said against whom


class Costs(BaseClause):
    """ "As a minor action", until a watch or an option takes it."""

    action: ActionType


class Gate(BaseClause):
    """ "When you attack with a spear, you gain the following": the rest needs its `only_if`."""


class Options(Remark):
    """One of these riders, as the user chooses."""

    text: str = ""
    riders: Riders
    labels: tuple[str, ...] = ()


class Ending(Frozen):
    """What may follow a clause: a condition, a duration, or "instead"."""

    tests: Tests = ()
    whilst: bool = False
    span: Span | None = None
    instead: bool = False
    aside: Draft = ()
    triggers: Any = None  # the very tuple that the context keeps
    limit: Frequency | None = None


class Reactor(Frozen):
    """The trigger in "the next enemy that hits you before the end of your next turn"."""

    triggers: Any  # the very tuple that the context keeps
    deadline: Span | None = None
    once: bool = False


PRONOUN = Several(members=())  # "it", until the verb shows who is meant
UNFINISHED: Any = (Span, ThisAttack, Amend, About, Several, Costs, Options, Announced, Gate)


def swapped(tree: Tree, old: Who, new: Who) -> Tree:
    """The tree with one creature for another. A selector keeps its own "it"."""
    result: Any = tree
    if isinstance(tree, tuple):
        result = tuple(swapped(branch, old, new) for branch in tree)
    elif isinstance(tree, Who) and tree.role == old.role and tree == old:
        result = new
    elif isinstance(tree, Frozen):
        branches = {
            name: swapped(branch, old, new)
            for name, branch in vars(tree).items()
            if branch
            and isinstance(branch, tuple | Frozen)
            and not (old is IT and name in ("then", "only_if") and _has_own_it(tree, name))
        }
        result = tree.but(**branches) if branches else tree
    return result  # type: ignore[no-any-return]


def _has_own_it(node: Frozen, branch: str) -> bool:
    return (isinstance(node, Who) and branch == "only_if") or (
        branch == "then" and hasattr(node, "rider")
    )


def fail() -> None:
    raise UnreadableError
