"""How well a guess accounts for the words of its line."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from intents.cast import TRAITS
from intents.dice import AMOUNTS, D20S, numbers_in
from intents.lexicon import Floats
from intents.mentions import (
    CAPITALS,
    EXACT,
    INITIALS,
    JOINED,
    NAME,
    NUMBER,
    OTHER_NAME,
    WHOLE,
    Mentions,
)
from intents.model import Guess
from intents.steps import Pick


@dataclass(frozen=True)
class Signs:
    """`unread` is the first name in full, or else the first figure, that plays no part."""

    counts: dict[str, float] = field(default_factory=dict)
    unread: str = ""

    @property
    def is_flawed(self) -> bool:
        slips = ("numbers used twice", "squads taken for one")
        return bool(self.unread) or any(map(self.counts.get, slips))

    def __add__(self, other: "Signs") -> "Signs":
        names = self.counts | other.counts
        counts = {name: self.counts.get(name, 0) + other.counts.get(name, 0) for name in names}
        return Signs(counts, self.unread or other.unread)


def signs_of(guess: Guess, mentions: Mentions) -> Signs:
    powers, creatures = _names_left_out(guess, mentions)
    numbers = _numbers_left_out(guess, mentions)
    if any(step.verb == "fix" and step.numbers("amount") for step in guess.steps):
        numbers = numbers[1:]  # "17, not 7" names the wrong one too
    places = [*np.flatnonzero(powers + creatures > 0.9).tolist(), *numbers]
    words = [mentions.words[at - 1] for at in places]
    said = Counter(word.number for word in mentions.words) - _labels(guess, mentions)
    rolled = Counter(n for step in guess.steps for key in D20S + AMOUNTS for n in step.numbers(key))
    counts = {
        "words": len(mentions.words),
        "powers left out": float(powers.sum()),
        "creatures left out": float(creatures.sum()),
        "numbers left out": len(numbers),
        "numbers used twice": sum(max(count - said[n], 0) for n, count in rolled.items()),
        "squads taken for one": _squads_taken_for_one(guess, mentions),
        "powers that no word fits": _unfounded(guess, mentions, "power"),
        "creatures that no word fits": _unfounded(guess, mentions, "creatures"),
    }
    return Signs(counts, mentions.text[words[0].start : words[0].end] if words else "")


def _squads_taken_for_one(guess: Guess, mentions: Mentions) -> bool:
    """The line says "the kobolds", and the guess has no more than one creature in any place."""
    picks = [step.picks(key) for step in guess.steps for key in dict(step.parts)]
    if any(some[1:] or any(pick.quantity in ("*", "those") for pick in some) for some in picks):
        return False
    squads = {word for kind in mentions.entities if kind.is_numbered for word in kind.fields[0]}
    return any(word.text[-1:] == "s" and word.text[:-1] in squads for word in mentions.words)


def _labels(guess: Guess, mentions: Mentions) -> Counter[int | None]:
    """The numbers that follow a name, and pick the creature that is meant: "kobold 9"."""
    picks = (value for step in guess.steps for _, value in step.parts if isinstance(value, Pick))
    named = {pick.base for pick in picks if not pick.quantity}
    return Counter(
        word.number
        for at, word in enumerate(mentions.words)  # in `fits`, row `at` is the word before
        if word.number is not None
        and any(
            mentions.fits[at, kind, NAME] > 0.6
            and (
                entity.members.get(word.number) in named
                or (kind == mentions.actor and mentions.fits[at + 1, kind, NUMBER])
            )
            for kind, entity in enumerate(mentions.entities)
        )
    )


def _pointed(guess: Guess, sort: str) -> list[int]:
    return [token.at for token in guess.pointed if token.sort == sort]


def _quoted(guess: Guess, mentions: Mentions) -> list[int]:
    """The words that it points at, with all those inside a quotation."""
    values = (value for step in guess.steps for _, value in step.parts if isinstance(value, str))
    spans = [(at, at + len(one)) for one in values if (at := mentions.text.find(one)) >= 0]
    words = enumerate(mentions.words, 1)
    inside = [at for at, word in words if any(start <= word.start < end for start, end in spans)]
    return _pointed(guess, "word") + inside


def _names_left_out(guess: Guess, mentions: Mentions) -> tuple[Floats, Floats]:
    """For each word, how surely it names a power, or anything else, that plays no part."""
    fits = mentions.fits
    pointed = _pointed(guess, "entity") + ([] if mentions.actor is None else [mentions.actor])
    namings = fits[:, pointed][..., [NAME, OTHER_NAME, INITIALS, JOINED]]
    is_explained = namings.max((1, 2), initial=0) > 0.6
    is_explained[_quoted(guess, mentions)] = True
    shouted = fits[..., INITIALS] * mentions.shapes[:, CAPITALS, None]
    names = np.maximum(fits[..., WHOLE] * fits[..., EXACT], 0.8 * shouted) * ~is_explained[:, None]
    is_power = np.array([entity.sort == "power" for entity in mentions.entities], bool)
    return (names * is_power).max(1, initial=0), (names * ~is_power).max(1, initial=0)


def _numbers_left_out(guess: Guess, mentions: Mentions) -> list[int]:
    """Figures that stand alone. One on a label (F7), or the size of a burst, is not counted."""
    words, entities = mentions.words, [mentions.entities[at] for at in _pointed(guess, "entity")]
    entities += [] if mentions.actor is None else [mentions.entities[mentions.actor]]
    if all(step.verb == "dice" for step in guess.steps):  # "9 on orc 2" says whose roll it is
        is_named = mentions.fits[..., NAME].max(0) > 0.9
        entities += [one for one, named in zip(mentions.entities, is_named, strict=True) if named]
    meant = {number for entity in entities for number in (entity.number, *entity.members)}
    explained = {words[at - 1] for at in _quoted(guess, mentions)}
    # In "rolled 12, so 17" the first number is the working of the second.
    spoken = [word for word in words if word.text != ","]
    triples = zip(spoken, spoken[1:], spoken[2:], strict=False)
    explained |= {
        one for one, so, then in triples if so.text == "so" and then.number and then in explained
    }
    ends = {word.end for word in words if word.text.isalpha() or word.text in "+-"}
    return [
        words.index(first) + 1
        for number in numbers_in(words)
        if (first := number.words[0]).text[0].isdigit()
        and first.start not in ends
        and number.value not in meant
        and explained.isdisjoint(number.words)
    ]


def _unfounded(guess: Guess, mentions: Mentions, sort: str) -> float:
    """How far it points at things that neither the line nor the last lines bring up."""
    pointed = [at for at in _pointed(guess, "entity") if mentions.entities[at].sort == sort]
    said = mentions.fits[:, pointed][..., : INITIALS + 1].max((0, 2), initial=0)
    recalled = mentions.facts[pointed, TRAITS + 2 :].max(1, initial=0)
    return float((1 - np.maximum(said, recalled)).sum())
