"""Fits the tagger. Its roles share weights, which scikit-learn's regression cannot do."""

from collections import Counter

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_softmax
from sklearn.feature_extraction import DictVectorizer

from intents.gathering.roles import DETAIL, DICE, INERT, OPEN, RULINGS, TALK
from intents.judging.tagger import Tagger

ROLES = sorted(OPEN - {DICE})
FAMILIES = (
    {TALK, DETAIL},
    OPEN - INERT - RULINGS,
    RULINGS,
    {"damage", "heal", "temp_hp"},
    {"condition", "end_condition", "ongoing"},
    {"move", "position", "take_cover", "flee"},
)
# How far a weight is expected to stray from 0: a role's, a family's, and the patterns' role's.
SPREADS = np.array([0.38] * len(ROLES) + [0.14] * len(FAMILIES) + [0.09], dtype=np.float32)
FREE_SPREAD = 20  # for the cue that every clause has
RAREST_CUE = 2  # clauses
SMALLEST_WEIGHT = 0.025
STEPS = 130


def fit(clauses: list[tuple[set[str], str, str]]) -> Tagger:
    """Each clause is its cues, the role that the patterns found, and the right one."""
    counts = Counter(cue for seen, _, _ in clauses for cue in seen)
    table = DictVectorizer(dtype=np.float32)
    matrix = table.fit_transform(
        {cue: 1 for cue in sorted(seen) if counts[cue] >= RAREST_CUE} for seen, _, _ in clauses
    )
    one_hot = np.eye(len(ROLES), dtype=np.float32)
    found, right = (one_hot[[ROLES.index(one[part]) for one in clauses]] for part in (1, 2))
    members = np.vstack([one_hot, [[role in one for role in ROLES] for one in FAMILIES]])
    members = members.astype(np.float32)
    spreads = np.tile(SPREADS, (matrix.shape[1], 1))
    spreads[table.vocabulary_["always"]] *= FREE_SPREAD

    def weights_of(flat: np.ndarray) -> np.ndarray:
        shared = flat.reshape(spreads.shape).astype(np.float32) * spreads
        return np.hstack([shared[:, :-1] @ members, shared[:, -1:]])

    def loss(flat: np.ndarray) -> tuple[float, np.ndarray]:
        totals = matrix @ weights_of(flat)
        odds = log_softmax(totals[:, :-1] + found * totals[:, -1:], axis=1)
        errors = np.exp(odds) - right
        pulls = np.hstack([errors @ members.T, (errors * found).sum(axis=1, keepdims=True)])
        slope = ((matrix.T @ pulls) * spreads).ravel() + flat
        return flat @ flat / 2 - float((odds * right).sum(dtype=float)), slope

    options = {"maxiter": STEPS, "maxcor": 5}
    best = minimize(loss, np.zeros(spreads.size), jac=True, method="L-BFGS-B", options=options)
    weights = weights_of(best.x)
    weights[abs(weights) < SMALLEST_WEIGHT] = 0
    return Tagger(ROLES, table.vocabulary_, weights.round(2))
