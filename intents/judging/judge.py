"""How likely a proposal is to be what was meant, given the evidence."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import exp
from typing import Any

from intents.judging.evidence import Evidence

# A leaf is its value. A fork is [what to look at, the most that goes left, left, right].
Tree = Any

# The speech that it learns from is written, and has more actions to overlook than real speech has.
_PATTERNS_IN_SPEECH = 0.8  # log odds
_LONG_LINE = 3  # clauses


@dataclass(frozen=True)
class Judge:
    """Gradient-boosted decision trees."""

    trees: Sequence[Tree]

    def chance(self, evidence: Evidence) -> float:
        is_speech = evidence["clauses"] >= _LONG_LINE
        score = _PATTERNS_IN_SPEECH if is_speech and evidence["by patterns"] else 0.0
        for node in self.trees:
            while isinstance(node, list):
                node = node[2] if evidence.get(node[0], 0) <= node[1] else node[3]
            score += node
        return 1 / (1 + exp(-score))
