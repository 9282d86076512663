"""How likely each role is for each clause, and the likeliest ways to cast a whole line."""

import heapq
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from intents.gathering.roles import Roles, can_play, is_settled
from intents.judging.cues import cues
from intents.parsing.parts import Line

Odds = Mapping[str, float]  # log probabilities, by role


@dataclass(frozen=True)
class Tagger:
    """A logistic regression. Its last column of weights is for the role that the patterns found."""

    roles: Sequence[str]
    rows: Mapping[str, int]  # each cue's row of `weights`
    weights: np.ndarray

    def odds(self, line: Line) -> list[Odds]:
        return [
            {clause.role: 0.0} if is_settled(clause, clause.role) else self._odds(seen, clause.role)
            for clause, seen in zip(line.clauses, cues(line), strict=True)
        ]

    def _odds(self, seen: Iterable[str], found: str) -> Odds:
        rows = sorted(self.rows[cue] for cue in seen if cue in self.rows)
        total = self.weights[rows].sum(axis=0)
        scores = total[:-1]
        scores[self.roles.index(found)] += total[-1]
        scores -= np.logaddexp.reduce(scores)
        return dict(zip(self.roles, scores.tolist(), strict=True))


def castings(line: Line, odds: Sequence[Odds], within: float) -> Iterator[Roles]:
    """Likeliest first, down to `within` nats below the likeliest."""
    choices = []
    for clause, chances in zip(line.clauses, odds, strict=True):
        floor = max(chances.values(), default=0.0) - within
        able = [
            role
            for role, chance in chances.items()
            if role == clause.role or (chance >= floor and can_play(clause, role))
        ]
        able = sorted(able or [clause.role], key=lambda role: -chances.get(role, floor))
        top = chances.get(able[0], floor)
        choices.append([(top - chances.get(role, floor), role) for role in able])

    first = (0,) * len(choices)
    waiting, seen = [(0.0, first)], {first}
    while waiting:
        loss, picks = heapq.heappop(waiting)
        yield tuple(options[pick][1] for options, pick in zip(choices, picks, strict=True))
        for at, pick in enumerate(picks):
            if pick + 1 == len(choices[at]):
                continue
            other = (*picks[:at], pick + 1, *picks[at + 1 :])
            more = loss + choices[at][pick + 1][0] - choices[at][pick][0]
            if other not in seen and more <= within:
                seen.add(other)
                heapq.heappush(waiting, (more, other))
