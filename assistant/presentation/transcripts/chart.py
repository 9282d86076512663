"""Hit points over the course of a fight, as one small stepped graph for each creature."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from assistant.presentation.history import HitPointChange
from rules.model.status import Clock
from rules.model.terms import Side

HEIGHT = 100  # a graph's units: rounds across, per cent of hit points up


@dataclass(frozen=True)
class Graph:
    label: str
    side: Side
    max_hp: int
    points: tuple[tuple[float, int], ...]  # rounds gone by, and hit points from then on

    @property
    def last(self) -> int:
        return self.points[-1][1]

    @property
    def lowest(self) -> int:
        return min(hp for _, hp in self.points)

    def outline(self, rounds: int) -> str:
        """An SVG path, left to right."""
        (start, first), *rest = self.points
        steps = "".join(f"H{time:.3f}V{self._depth(hp)}" for time, hp in rest)
        return f"M{start:.3f} {self._depth(first)}{steps}H{rounds}"

    def area(self, rounds: int) -> str:
        return f"{self.outline(rounds)}V{HEIGHT}H{self.points[0][0]:.3f}Z"

    def _depth(self, hp: int) -> int:
        return HEIGHT - round(HEIGHT * min(hp, self.max_hp) / max(self.max_hp, 1))


def graphs(changes: Iterable[HitPointChange]) -> list[Graph]:
    """Heroes one by one, then foes by kind."""
    groups: defaultdict[str, list[HitPointChange]] = defaultdict(list)
    for change in changes:
        sheet = change.sheet
        groups[sheet.name if sheet.side == "party" else sheet.kind].append(change)
    return sorted(map(_graph, groups.values()), key=lambda graph: graph.side != "party")


def _rounds_gone(clock: Clock) -> float:
    if not clock.order or not clock.tick or clock.round < 1:
        return 0
    return clock.round - 1 + (clock.index + 0.5) / len(clock.order)


def _graph(history: list[HitPointChange]) -> Graph:
    current: dict[str, int] = {}
    totals: dict[float, int] = {}
    latest = 0.0
    for change in history:
        current[change.sheet.name] = change.hp
        # A delay can move the clock back within a round.
        latest = max(latest, _rounds_gone(change.clock))
        totals[latest] = sum(current.values())
    points: list[tuple[float, int]] = []
    for time, total in totals.items():
        if not points or points[-1][1] != total:
            points.append((time, total))
    sheets = list({change.sheet.name: change.sheet for change in history}.values())
    label = f"{sheets[0].kind} ×{len(sheets)}" if len(sheets) > 1 else sheets[0].name
    return Graph(label, sheets[0].side, sum(one.max_hp for one in sheets), tuple(points))
