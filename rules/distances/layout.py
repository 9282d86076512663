"""Fills in the pairs that a file does not give, so that no three contradict each other (D1)."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from rules.distances.classes import CLOSE, SHORT_MID
from rules.model.terms import Side

Pairs = Mapping[tuple[str, str], int]
UNKNOWN = 10**6


class Layout:
    """The longest that each gap can be, given the ways through other creatures."""

    def __init__(self, names: Sequence[str]) -> None:
        # -1 to itself, so that a way through a third creature is always the two gaps plus 1.
        self.most = {one: dict.fromkeys(names, UNKNOWN) | {one: -1} for one in names}

    def fix(self, one: str, other: str, squares: int) -> None:
        """Set a gap, and shorten every other that has a quicker way through it."""
        from_one, from_other = dict(self.most[one]), dict(self.most[other])
        starts = [name for name in self.most if from_one[name] + squares + 1 < from_other[name]]
        ends = [name for name in self.most if from_other[name] + squares + 1 < from_one[name]]
        for start in starts:
            for end in ends:
                way = from_one[start] + squares + from_other[end] + 2
                if way < self.most[start][end]:
                    self.most[start][end] = self.most[end][start] = way

    def least(self, one: str, other: str, given: Pairs) -> int:
        """The shortest gap that is no short cut between any pair that was given."""
        near, far = self.most[one], self.most[other]
        return max(
            (self.most[a][b] - min(near[a] + far[b], near[b] + far[a]) - 2 for a, b in given),
            default=0,
        )


def fill_in(sides: Mapping[str, Side], given: Pairs) -> dict[str, dict[str, int]]:
    """Allies are close and the sides at short-mid, as nearly as the given pairs allow (D1).

    Where the given pairs contradict each other, the longer gives way.
    """
    layout = Layout(list(sides))
    for (one, other), squares in given.items():
        layout.fix(one, other, squares)
    missing = [pair for pair in combinations(sides, 2) if not {pair, pair[::-1]} & given.keys()]
    for one, other in sorted(missing, key=lambda pair: sides[pair[0]] != sides[pair[1]]):
        usual = CLOSE if sides[one] == sides[other] else SHORT_MID
        if layout.most[one][other] > usual:
            layout.fix(one, other, max(usual, layout.least(one, other, given)))
    return layout.most
