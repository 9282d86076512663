"""Trains the reader's tagger and judge on the cases here, and writes data/language/learned.json.

uv run python -m benchmarks.language.train
"""

import json
from dataclasses import dataclass, field
from itertools import islice

from sklearn.ensemble import GradientBoostingClassifier
from sklearn.feature_extraction import DictVectorizer

from benchmarks.language import regression
from benchmarks.language.cases import HERE, Case, load
from intents.gathering.roles import (
    DICE,
    INERT,
    TALK,
    Roles,
    is_settled,
    recast,
    roles_of,
)
from intents.judging.cues import cues
from intents.judging.evidence import Evidence, evidence
from intents.judging.judge import Judge
from intents.judging.learned import FILE, SCALE
from intents.judging.proposals import Proposal, propose
from intents.judging.tagger import Tagger, castings
from intents.parsing.parts import Line
from intents.pipeline import parse
from intents.ranking import rank
from intents.reader import beyond_doubt
from intents.readings import Interpretation

LESSONS = [HERE / f"{name}.jsonl" for name in ("typed", "speech", "talk")]
SEED = 4
FOLDS = 4
CASTINGS_SEARCHED = 40
MENU = 4
# The roles that can lead to a verb, where there is more than the one of its own name.
ROLES_OF_VERB = {
    "improvise": {"stunt"},
    "move": {"move", "take_cover"},
    "condition": {"condition", "ongoing"},
}


@dataclass
class Example:
    case: Case
    line: Line
    cues: list[set[str]]
    roles: Roles | None = None  # a casting that gives the labelled reading
    proposals: list[Proposal] = field(default_factory=list)
    evidence: list[Evidence] = field(default_factory=list)


def examples_of(cases: list[Case]) -> list[Example]:
    lines = ((case, parse(case.text, case.scene, case.actor, case.focus)) for case in cases)
    examples = [Example(case, line, cues(line)) for case, line in lines]
    for example in examples:
        found = roles_of(example.line.clauses)
        if example.case.is_talk:
            example.roles = tuple(role if role == DICE else TALK for role in found)
        elif is_meant(rank(recast(example.line, found)), example.case):
            example.roles = found
    return examples


def is_meant(heard: Interpretation, case: Case) -> bool:
    if not heard.readings:
        return case.is_talk
    if case.kind == "ask" and heard.verdict == "ask":
        return True
    offered = heard.readings[: MENU if heard.verdict == "ask" else 1]
    return any(case.is_read_by(reading.actions) for reading in offered)


def find_roles(examples: list[Example]) -> None:
    """Labels name actions, not clauses: take the likeliest casting that gives those actions."""
    tagger = fit_tagger(examples)
    for example in examples:
        if example.roles or example.case.kind != "declaration":
            continue
        verbs = {action["do"] for label in example.case.labels for action in label}
        useful = INERT.union(*(ROLES_OF_VERB.get(verb, {verb}) for verb in verbs))
        odds = [
            {role: chance for role, chance in one.items() if role in useful}
            for one in tagger.odds(example.line)
        ]
        tried = islice(castings(example.line, odds, within=25), CASTINGS_SEARCHED)
        fitting = (one for one in tried if is_meant(rank(recast(example.line, one)), example.case))
        example.roles = next(fitting, None)


def fit_tagger(examples: list[Example]) -> Tagger:
    return regression.fit(
        [
            (seen, clause.role, role)
            for one in examples
            if one.roles
            for clause, seen, role in zip(one.line.clauses, one.cues, one.roles, strict=True)
            if not is_settled(clause, clause.role)
        ]
    )


def folds(examples: list[Example]) -> list[tuple[list[Example], list[Example]]]:
    """Each scene is left out of one fold, so that it meets a model which never saw its lines."""
    scenes = sorted({example.case.scene_file.name for example in examples})
    left_out = [set(scenes[fold::FOLDS]) for fold in range(FOLDS)]
    return [
        (
            [one for one in examples if one.case.scene_file.name not in names],
            [one for one in examples if one.case.scene_file.name in names],
        )
        for names in left_out
    ]


def weigh(examples: list[Example], tagger: Tagger) -> None:
    """Only the lines that reach the judge get proposals."""
    for example in examples:
        if beyond_doubt(example.line):
            continue
        odds = tagger.odds(example.line)
        example.proposals = proposals = propose(example.line, odds)
        example.evidence = [evidence(one, proposals, example.line, odds) for one in proposals]


def fit_judge(examples: list[Example]) -> Judge:
    table = DictVectorizer(sparse=False)
    matrix = table.fit_transform(one for example in examples for one in example.evidence)
    truth = [is_meant(one.heard, example.case) for example in examples for one in example.proposals]
    model = GradientBoostingClassifier(
        init="zero",
        n_estimators=160,
        learning_rate=0.07,
        max_depth=5,
        min_samples_leaf=15,
        max_features=0.25,
        random_state=SEED,
    ).fit(matrix, truth)

    def branch(tree, node: int = 0):
        if tree.children_left[node] < 0:
            return round(model.learning_rate * float(tree.value[node, 0, 0]), 4)
        name, most = table.feature_names_[tree.feature[node]], round(float(tree.threshold[node]), 4)
        sides = (tree.children_left[node], tree.children_right[node])
        return [name, most, *(branch(tree, side) for side in sides)]

    return Judge([branch(one.tree_) for one in model.estimators_[:, 0]])


def write(tagger: Tagger, judge: Judge) -> None:
    whole = (tagger.weights * SCALE).round().astype(int)
    cues = {
        cue: [columns.tolist(), whole[row, columns].tolist()]
        for cue, row in sorted(tagger.rows.items())
        if (columns := whole[row].nonzero()[0]).size
    }
    stored = {"roles": tagger.roles, "cues": cues, "trees": judge.trees}
    file = HERE.parents[1] / "data" / "language" / FILE
    file.write_text(json.dumps(stored, separators=(",", ":")) + "\n", "utf-8")


def main() -> None:
    examples = examples_of(load(*LESSONS))
    find_roles(examples)
    for seen, unseen in folds(examples):
        weigh(unseen, fit_tagger(seen))
    write(fit_tagger(examples), fit_judge(examples))
    print(f"{len(examples)} lines, {sum(bool(one.roles) for one in examples)} of them readable")


if __name__ == "__main__":
    main()
