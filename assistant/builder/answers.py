"""A line that only gives what the last one lacked: how many, or which band."""

from intents.descriptions.reader import read_description
from intents.descriptions.subjects import Known
from intents.descriptions.wishes import Creatures, Place, Rough, Wish


def answered(question: Creatures | Place, line: str, known: Known) -> list[Wish] | None:
    """None if the line says anything more."""
    if isinstance(question, Creatures):
        said, rest = _read_alone(f"{line} monsters", known)
        if said and said.count and not (said.words or said.where or said.particulars.level):
            return [question.but(count=said.count, verb="add"), *rest]
        return None
    for text in (line, f"band {line}"):
        said, rest = _read_alone(text, known)
        if said and said.where and not (said.words or said.side or said.count or rest):
            return [question.but(where=said.where)]
    return None


def _read_alone(text: str, known: Known) -> tuple[Creatures | None, list[Wish]]:
    match read_description(text, known):
        case [Creatures() as only, *rest] if all(isinstance(one, Rough) for one in rest):
            return only, rest
    return None, []
