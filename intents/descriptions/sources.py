"""Matches the files that a sentence names with the creatures that it names."""

from itertools import takewhile

from intents.descriptions.clauses import COUNTS, Clause
from intents.descriptions.lexicon import lexicon
from intents.descriptions.mark import Mark
from intents.descriptions.subjects import Known, subject_of


def is_file_of(previous: Clause, clause: Clause) -> bool:
    """As in "a rat (rat.monster)" and "the hexer is in the loft, mon/hexer.txt"."""
    if not ((previous.noun or previous.all("side")) and _is_only_files(clause)) or previous.all(
        "source"
    ):
        return False
    return clause.opener in ("(", ":", "=") or _is_named_in(previous, clause.all("source")[0])


def with_files_shared(clauses: list[Clause], known: Known) -> list[Clause]:
    """As in "the cleric and the shaman from a.dnd4e, b.dnd4e", or "from party/"."""

    def lacks_a_file(clause: Clause) -> bool:
        is_free = clause.noun and not clause.all("source", "level", "is")
        return bool(is_free) and subject_of(clause, known) not in ("place", "scenery")

    for at, clause in enumerate(clauses):
        if not (clause.noun and clause.all("source")):
            continue
        before = list(takewhile(lacks_a_file, reversed(clauses[:at])))[::-1]
        after = list(takewhile(_is_only_files, clauses[at + 1 :]))
        files = [mark for one in (clause, *after) for mark in one.all("source")]
        if len(files) == 1 and "." not in files[0].value.rpartition("/")[2]:
            for one in before:
                one.marks += files
        elif 1 < len(files) <= len(before) + 1:
            for one in after:
                clause.absorb(one)
            clause.marks = [mark for mark in clause.marks if mark not in files]
            _hand_out(files, [*before, clause][-len(files) :])
            return clauses[: at + 1] + with_files_shared(clauses[at + 1 + len(after) :], known)
    return clauses


def _hand_out(files: list[Mark], clauses: list[Clause]) -> None:
    """By name, and what is left in order."""
    for clause in sorted(clauses, key=lambda one: not any(_is_named_in(one, f) for f in files)):
        file = next((file for file in files if _is_named_in(clause, file)), files[0])
        files.remove(file)
        clause.marks.append(file)


def _is_only_files(clause: Clause) -> bool:
    return bool(clause.all("source")) and not clause.noun and not clause.all("side", *COUNTS)


def _is_named_in(clause: Clause, file: Mark) -> bool:
    return any(stem in file.value.casefold() for stem in lexicon().stems(clause.name)[-1:])
