"""Walking and rewriting the tree of a card."""

from collections.abc import Callable, Iterator
from functools import cache
from operator import is_
from typing import Any, TypeVar

from rules.model.base import Frozen, Names
from rules.model.expressions import Hole

Node = TypeVar("Node")


# `isinstance` is slow on pydantic's models, so each type is judged once.
_is_a: Callable[[type, type], bool] = cache(issubclass)


class _Branching(dict[type, bool]):
    def __missing__(self, kind: type) -> bool:
        return self.setdefault(kind, issubclass(kind, tuple | Frozen))


_BRANCHES = _Branching()


def nodes(tree: object, kind: type[Node]) -> Iterator[Node]:
    """Every node of a kind, however deep it lies, in the order of the card."""
    waiting: list[Any] = [tree]
    while waiting:
        node = waiting.pop()
        if _is_a(type(node), kind):
            yield node
        if _BRANCHES[type(node)]:
            parts = node if isinstance(node, tuple) else vars(node).values()
            waiting += [one for one in reversed(parts) if _BRANCHES[type(one)]]


def holes(tree: object) -> Names:
    return tuple(dict.fromkeys(hole.text for hole in nodes(tree, Hole)))


def rewritten(tree: Node, change: Callable[[Any], Any]) -> Node:
    """The tree with `change` applied to each node, from the leaves up."""
    result: Any = tree
    if isinstance(tree, tuple):
        items = tuple(rewritten(branch, change) for branch in tree)
        result = tree if all(map(is_, items, tree)) else items
    elif _BRANCHES[type(tree)]:
        branches = {
            name: new
            for name, old in vars(tree).items()
            if _BRANCHES[type(old)] and old and (new := rewritten(old, change)) is not old
        }
        result = change(result.but(**branches) if branches else tree)
    return result  # type: ignore[no-any-return]
