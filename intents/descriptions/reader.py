"""A description in, wishes out. Whatever is not understood comes back as `Unread`."""

from collections.abc import Iterator
from typing import Literal

from intents.descriptions.clauses import COUNTS, Clause, split_sentences
from intents.descriptions.gathering import (
    gathered,
    is_only_a_level,
    number_listed_bands,
    share_between_groups,
)
from intents.descriptions.marks import find_marks
from intents.descriptions.meanings import GROUND, TERRAIN, as_creatures, as_ground, as_place
from intents.descriptions.subjects import OF_CREATURES, Known, Subject, subjects_of
from intents.descriptions.wishes import Budget, Caption, Creatures, Place, Unread, Wish
from rules.model.terms import DEFENSES

_NOT_OF_PLACES = (
    *OF_CREATURES, *DEFENSES, "flag", "altitude", "spot", "dice", "number", "times", "initiative",
    "condition", "each",
)  # fmt: skip


def read_description(line: str, known: Known) -> list[Wish]:
    sentences: list[list[Clause]] = []
    for sentence in split_sentences(find_marks(line, known.creatures), line):
        if sentences and len(sentence) == 1 and is_only_a_level(sentence[0]):
            sentences[-1] += sentence
        else:
            sentences.append(sentence)
    return [wish for sentence in sentences for wish in _read_sentence(sentence, known)]


def _read_sentence(sentence: list[Clause], known: Known) -> Iterator[Wish]:
    if caption := next(iter(sentence[0].all("titled", "described")), None):
        text = sentence[0].text
        field: Literal["title", "description"] = (
            "title" if caption.kind == "titled" else "description"
        )
        yield (
            Caption(text=text, field=field, value=caption.value)
            if caption.value
            else Unread(text=text)
        )
        return
    if budget := sentence[0].last("budget"):
        said = {"difficulty": budget.value} if budget.value else {"level": budget.numbers[0]}
        yield Budget.model_validate({"text": sentence[0].text, **said})
        return
    number_listed_bands(sentence)
    clauses = gathered(sentence, known)
    subjects = subjects_of(clauses, known)
    share_between_groups([c for c, s in zip(clauses, subjects, strict=True) if s == "creatures"])
    level = None
    for clause, subject in zip(clauses, subjects, strict=True):
        for wish in _read_clause(clause, subject):
            if isinstance(wish, Creatures):
                wish = wish.but(usual_level=clause.number("usual_level") or level)
                level = wish.particulars.level or level
            yield wish


def _read_clause(clause: Clause, subject: Subject) -> Iterator[Wish]:
    is_garbled = subject == "creatures" and not clause.noun and clause.unread
    if subject == "unknown" or clause.all("not") or (is_garbled and clause.all(*COUNTS)):
        yield Unread(text=clause.text)
        return
    if subject == "scenery":
        yield Place(text=clause.text, name=clause.text)
        return
    if clause.all(*GROUND):
        yield as_ground(clause)
    unused = clause.unread
    if subject == "creatures":
        yield as_creatures(clause)
        unused += [mark for mark in clause.marks if mark.kind in (*TERRAIN, "feature")]
    else:
        if subject == "place":
            yield as_place(clause)
        unused += [mark for mark in clause.marks if mark.kind in _NOT_OF_PLACES]
    if unused:
        first, last = min(mark.start for mark in unused), max(mark.end for mark in unused)
        yield Unread(text=clause.text, words=clause.line[first:last])
