"""Which words of a line name which creatures, powers and places."""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np

from intents.cast import Entity, name_words
from intents.mentions import EXACT, INITIALS, JOINED, NAME, OTHER_NAME, WHOLE, Mentions
from intents.words import Word

NAMES_IT = 0.6  # how well a word must fit something that the reading has
_IN_FULL = 0.9  # and something that it has not


@dataclass(frozen=True)
class Span:
    """`name` is the creature's, if its number is said, or else the entity's."""

    start: int
    end: int
    entity: Entity
    name: str


def spans_in(mentions: Mentions, meant: Collection[str | int]) -> list[Span]:
    """`meant` has the reading's creatures, powers and bands, whose names may be said loosely."""
    entities, fits, text = mentions.entities, mentions.fits[1:-1], mentions.text
    is_meant = np.array([_is_among(entity, meant) for entity in entities])
    is_creature = np.array([entity.sort == "creatures" for entity in entities])
    loosely = fits[..., [NAME, OTHER_NAME, INITIALS]].max(2)
    loosely = np.maximum(loosely, fits[..., JOINED] * (fits[..., JOINED] > _IN_FULL))
    firmly = np.maximum(fits[..., WHOLE], fits[..., EXACT] * is_creature)
    scores = np.where(is_meant, (loosely > NAMES_IT) * (1 + loosely), (firmly > _IN_FULL) * firmly)
    scores = scores * (1 + fits[..., WHOLE])
    spans: list[Span] = []
    for word, row in zip(mentions.words, scores, strict=True):
        entity = entities[int(row.argmax())] if row.any() and name_words(word.text) else None
        if spans and (longer := _longer(spans[-1], word, entity, text)):
            spans[-1] = longer
        elif entity:
            spans.append(Span(word.start, word.end, entity, entity.name))
    return spans


def _longer(span: Span, word: Word, entity: Entity | None, text: str) -> Span | None:
    """With the word, if that is its number or the next word of its name."""
    gap, own = text[span.end : word.start].split(), span.entity
    if not gap and word.number is not None and word.number in (*own.members, own.number):
        return replace(span, end=word.end, name=own.members.get(word.number, span.name))
    is_joined = all(one.casefold() in own.name.casefold() for one in gap)
    is_next = entity is own and span.name == own.name and is_joined
    return replace(span, end=word.end) if is_next else None


def _is_among(entity: Entity, meant: Collection[str | int]) -> bool:
    names = [entity.number] if entity.sort == "band" else [entity.name, *entity.members.values()]
    return any(name in meant for name in names)
