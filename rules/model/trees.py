"""Walking and rewriting the tree of a card."""

from collections.abc import Callable, Iterator
from operator import is_
from typing import Any, TypeVar

from rules.model.base import Frozen, Names
from rules.model.expressions import Hole

Node = TypeVar("Node")
_BRANCHING = (tuple, Frozen)
_LEAVES = frozenset({str, int, bool})


def nodes(tree: object, kind: type[Node]) -> Iterator[Node]:
    """Every node of a kind, however deep it lies, in the order of the card."""
    waiting = [tree]
    while waiting:
        node = waiting.pop()
        if isinstance(node, kind):
            yield node
        if isinstance(node, _BRANCHING):
            branches = node if isinstance(node, tuple) else vars(node).values()
            waiting += [one for one in reversed(branches) if one and type(one) not in _LEAVES]


def holes(tree: object) -> Names:
    return tuple(dict.fromkeys(hole.text for hole in nodes(tree, Hole)))


def rewritten(tree: Node, change: Callable[[Any], Any]) -> Node:
    """The tree with `change` applied to each node, from the leaves up."""
    result: Any = tree
    if isinstance(tree, tuple):
        items = tuple(rewritten(branch, change) for branch in tree)
        result = tree if all(map(is_, items, tree)) else items
    elif isinstance(tree, Frozen):
        branches = {
            name: new
            for name, old in vars(tree).items()
            if old
            and isinstance(old, tuple | Frozen)
            and (new := rewritten(old, change)) is not old
        }
        result = change(tree.but(**branches) if branches else tree)
    return result  # type: ignore[no-any-return]
