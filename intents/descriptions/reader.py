"""A description in, wishes out. Whatever is not understood comes back as `Unread`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from intents.descriptions.clauses import COUNTS, Clause, split_sentences
from intents.descriptions.gathering import (
    gathered,
    is_only_a_level,
    number_listed_bands,
    share_between_groups,
)
from intents.descriptions.mark import Mark
from intents.descriptions.marks import find_marks
from intents.descriptions.meanings import GROUND, TERRAIN, as_creatures, as_ground, as_place
from intents.descriptions.scenes import listed_places, scene_setting
from intents.descriptions.subjects import OF_CREATURES, Known, Subject, subjects_of
from intents.descriptions.wishes import (
    Budget,
    Caption,
    Creatures,
    Ground,
    Place,
    Places,
    Rough,
    Scenery,
    Unread,
    Wish,
)
from rules.model.terms import DEFENSES

_NOT_OF_PLACES = (
    *(kind for kind in OF_CREATURES if kind != "replaces"), *DEFENSES, "flag", "altitude", "spot",
    "dice", "number", "times", "initiative", "condition", "each",
)  # fmt: skip


def read_description(line: str, known: Known) -> list[Wish]:
    sentences: list[list[Clause]] = []
    marks = find_marks(line, known.creatures)
    for sentence in split_sentences(marks, line):
        if sentences and len(sentence) == 1 and is_only_a_level(sentence[0]):
            sentences[-1] += sentence
        else:
            sentences.append(sentence)
    wishes = [wish for sentence in sentences for wish in _read_sentence(sentence, known)]
    wishes = _with_party_level(wishes)
    used = (wish.text for wish in wishes if isinstance(wish, Creatures | Ground | Place))
    said = " ".join(used)
    ranges = (mark for mark in marks if mark.rough and mark.rough in said)
    return [*wishes, *(Rough(text=mark.rough, number=mark.numbers[0]) for mark in ranges)]


def _with_party_level(wishes: list[Wish]) -> list[Wish]:
    """In "a level 7 fight for five players", they are of that level too."""
    level = next((wish.level for wish in wishes if isinstance(wish, Budget)), None)
    return [
        wish.but(particulars=wish.particulars.but(level=wish.particulars.level or level))
        if isinstance(wish, Creatures) and wish.side == "party" and wish.count and not wish.sources
        else wish
        for wish in wishes
    ]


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
    told = list(zip(clauses, subjects, strict=True))
    while told:
        if run := listed_places(told):
            places = tuple(as_place(clause).but(where=None) for clause in run)
            yield Places(text=_text_of(run), places=places)
            yield from (words for clause in run for words in _unused(clause, _NOT_OF_PLACES))
        elif run := scene_setting(told):
            yield Scenery(text=_text_of(run))
        else:
            clause, subject = told[0]
            for wish in _read_clause(clause, subject):
                if isinstance(wish, Creatures):
                    wish = wish.but(usual_level=clause.number("usual_level") or level)
                    is_boss = wish.particulars.rank in ("elite", "solo")
                    level = level if is_boss else wish.particulars.level or level
                yield wish
        del told[: len(run) or 1]


def _text_of(run: list[Clause]) -> str:
    return replace(run[0], end=run[-1].end).text


def _read_clause(clause: Clause, subject: Subject) -> Iterator[Wish]:
    is_garbled = (
        subject == "creatures" and clause.unread and not (clause.noun or clause.all("side"))
    )
    if subject == "unknown" or clause.all("not") or (is_garbled and clause.all(*COUNTS)):
        yield Unread(text=clause.text)
        return
    if clause.all(*GROUND):
        yield as_ground(clause)
    if subject == "creatures":
        yield as_creatures(clause)
    elif subject == "place":
        yield as_place(clause)
    yield from _unused(clause, (*TERRAIN, "feature") if subject == "creatures" else _NOT_OF_PLACES)


def _unused(clause: Clause, kinds: tuple[str, ...]) -> Iterator[Unread]:
    is_of_a_fight = clause.all("last_time") and [mark.text for mark in clause.unread] == ["fight"]
    if unused := ([] if is_of_a_fight else clause.unread) + [
        mark for mark in clause.marks if _is_lost(mark, kinds)
    ]:
        first, last = min(mark.start for mark in unused), max(mark.end for mark in unused)
        yield Unread(text=clause.text, words=clause.line[first:last])


def _is_lost(mark: Mark, kinds: tuple[str, ...]) -> bool:
    """ "One door" says no more than "a door"."""
    return mark.kind in kinds and (mark.kind, mark.text.lower()) != ("number", "one")
