"""A line that only gives what the last one lacked: how many, what kind, or which band."""

from typing import NamedTuple

from intents.descriptions.lexicon import lexicon
from intents.descriptions.reader import read_description
from intents.descriptions.subjects import Known
from intents.descriptions.wishes import Creatures, Particulars, Place, Rough, Wish

ANSWERABLE = ("how_many", "which_monster", "which_band")


class Question(NamedTuple):
    name: str  # one of ANSWERABLE
    wish: Creatures | Place


def answered(question: Question, line: str, known: Known) -> list[Wish] | None:
    """None if the line says anything more."""
    name, wish = question
    if isinstance(wish, Place):
        return _with_band(wish, line, known)
    if name == "which_monster":
        return _with_kind(wish, line, known)
    said, rest = _read_alone(f"{line} monsters", known)
    if (
        said
        and said.count
        and not (said.words or said.where or said.more or said.particulars.level)
    ):
        return [wish.but(count=said.count, verb="recount"), *rest]
    return None


def _with_band(wish: Place, line: str, known: Known) -> list[Wish] | None:
    for text in (line, f"band {line}"):
        said, rest = _read_alone(text, known)
        if said and said.where and not (said.words or said.side or said.count or rest):
            return [wish.but(where=said.where)]
    return None


def _with_kind(wish: Creatures, line: str, known: Known) -> list[Wish] | None:
    """ "Three goblins" are then "anklers", or "level 2 brutes"."""
    said, _ = _read_alone(line, known)
    if not said or said.count or said.where or said.side or said.verb == "remove":
        return None
    if said.particulars == Particulars() and not said.words:
        return None
    new = (
        word for word in said.words if lexicon().stem(word) not in map(lexicon().stem, wish.words)
    )
    particulars = wish.particulars.but(**said.particulars.model_dump(exclude_none=True))
    return [wish.but(words=(*wish.words, *new), particulars=particulars)]


def _read_alone(text: str, known: Known) -> tuple[Creatures | None, list[Wish]]:
    match read_description(text, known):
        case [Creatures() as only, *rest] if all(isinstance(one, Rough) for one in rest):
            return only, rest
    return None, []
