"""What the model is shown: a line's words, how each fits each entity, and the talk so far."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz
from rapidfuzz.distance import OSA, Postfix, Prefix
from rapidfuzz.process import cdist

from intents.cast import FIELDS, TRAITS, Cast, Entity
from intents.lexicon import Floats, Lexicon, hashes
from intents.steps import QUESTIONS, TOPICS, VERBS
from intents.words import Word, words_of

MOST_WORDS = 126
MOST_KINDS = 24
# The last axis of `Mentions.fits`. The first four are by spelling, and the next four by meaning.
NAME, OTHER_NAME, SORT, DOES = range(FIELDS)
INITIALS, WHOLE, BEST, JOINED, NUMBER, EXACT = range(2 * FIELDS, 14)
FITS = 14
FACTS = TRAITS + 12
SHAPES, CAPITALS = 8, 5  # of a word: how many, and the one for being all in capitals
CUE_NAMES = (
    "party",
    "focus",
    *QUESTIONS,
    *(f"{v}!" for v in VERBS),
    *(f"{t}?" for t in sorted(TOPICS)),
)
CUES = len(CUE_NAMES)
_CUE_AT = {cue: at for at, cue in enumerate(CUE_NAMES)}


@dataclass(frozen=True)
class Said:
    """What an earlier line came to."""

    verbs: tuple[str, ...] = ()
    topic: str | None = None
    actors: tuple[str, ...] = ()
    creatures: tuple[str, ...] = ()
    powers: tuple[str, ...] = ()
    bands: tuple[int, ...] = ()


@dataclass(frozen=True)
class Context:
    actor: str | None = None
    asked: str | None = None  # one of QUESTIONS
    options: tuple[str, ...] = ()
    earlier: tuple[Said, ...] = ()  # the latest first


@dataclass
class Mentions:
    """The arrays have a row before the first word, and one after the last."""

    text: str
    words: list[Word]
    entities: list[Entity]
    actor: int | None  # of `entities`
    fits: Floats  # word, entity, FITS
    facts: Floats  # entity, FACTS
    owns: Floats  # entity, entity: the first is a kind that has the second
    shapes: Floats  # word, SHAPES
    cues: Floats

    @property
    def spellings(self) -> list[str]:
        return ["[CLS]", *("dice" if w.is_dice else w.text for w in self.words), "[SEP]"]

    def inputs(
        self, lexicon: Lexicon, spellings: list[str] | None = None
    ) -> dict[str, NDArray[Any]]:
        spellings = spellings or self.spellings
        return {
            "vectors": np.array([lexicon.vector(word) for word in spellings]),
            "hashes": np.array([hashes(word) for word in spellings], np.int64),
            "shapes": self.shapes,
            "cues": self.cues,
            "fits": self.fits,
            "facts": self.facts,
        }


def find_mentions(
    text: str, cast: Cast, context: Context, lexicon: Lexicon, words: list[Word] | None = None
) -> Mentions:
    """`words` are those of the text to look at, if not all."""
    words = (words or words_of(text))[:MOST_WORDS] or [Word(".", 0, 0)]
    fits = _fits(words, cast, lexicon)
    facts = np.concatenate([cast.traits, _standing(cast, context)], 1)
    kept = _candidates(cast, fits, facts)
    entities = [cast.entities[at] for at in kept]
    actor = kept.index(cast.kind_of[context.actor]) if context.actor in cast.kind_of else None
    fits = np.pad(fits[:, kept], ((1, 1), (0, 0), (0, 0)))
    if actor is not None and context.actor:
        own = context.actor.rpartition(" ")[2]
        fits[1:-1, actor, NUMBER] = [str(word.number) == own for word in words]
    owns = np.zeros((len(kept), len(kept)), np.float32)
    place = {at: index for index, at in enumerate(kept)}
    for index, entity in enumerate(entities):
        owns[[place[owner] for owner in entity.owners if owner in place], index] = 1
    cues = _cues(context, actor is not None and "party" in entities[actor].traits)
    return Mentions(
        text, words, entities, actor, fits, facts[kept], owns, _shapes(text, words), cues
    )


def _fits(words: list[Word], cast: Cast, lexicon: Lexicon) -> Floats:
    texts = [word.text for word in words]
    spelled = _spelled_alike(texts, cast)
    meant = np.array([lexicon.sense(text) for text in texts]) @ cast.senses.T
    fits = np.zeros((len(words), len(cast.entities), FITS), np.float32)
    for first, likeness in ((0, spelled), (FIELDS, np.clip((meant - 0.15) / 0.6, 0, 1))):
        best = np.maximum.reduceat(likeness[:, cast.columns], cast.starts, 1)
        fits[..., first : first + FIELDS] = best.reshape(len(words), -1, FIELDS)
    for at, word in enumerate(words):
        is_label = at + 1 < len(words) and words[at + 1].number is not None
        if len(word.text) > 1 or is_label:
            fits[at, cast.by_initials.get(word.text, []), INITIALS] = 1
        fits[at, :, NUMBER] = cast.numbers == word.number
    around = spelled.copy()
    for gap in (1, 2, 3):
        around[gap:] = np.maximum(around[gap:], spelled[:-gap] * (1.03 - 0.03 * gap))
        around[:-gap] = np.maximum(around[:-gap], spelled[gap:] * (1.03 - 0.03 * gap))
    named = fits[..., NAME]
    fits[..., WHOLE] = named * (around @ cast.name_shares)
    strength = named * (around @ (cast.name_shares > 0)) + 0.1 * fits[..., WHOLE]
    fits[..., BEST] = named * (strength >= strength.max(1, keepdims=True) - 0.02)
    pairs = [one + other for one, other in zip(texts, [*texts[1:], ""], strict=True)]
    alone, paired = (cdist(one, cast.joined, scorer=fuzz.ratio) for one in (texts, pairs))
    paired[1:] = np.maximum(paired[1:], paired[:-1])
    fits[..., JOINED] = np.clip((np.maximum(alone, paired) - 70) / 30, 0, 1)
    fits[..., EXACT] = np.maximum(named, fits[..., OTHER_NAME]) > 0.99
    return fits


def _spelled_alike(texts: list[str], cast: Cast) -> Floats:
    """From 0 to 1, for each word of the line and of the cast. A clipped word counts."""
    alike = np.clip(
        (cdist(texts, cast.words, scorer=OSA.normalized_similarity) - 0.45) / 0.55, 0, 1
    )
    shorter = np.minimum(np.array([len(text) for text in texts])[:, None], cast.lengths)
    for scorer, least, worth in ((Prefix.similarity, 3, 0.75), (Postfix.similarity, 4, 0.65)):
        shared = cdist(texts, cast.words, scorer=scorer)
        alike = np.maximum(alike, worth * ((shared >= least) & (shared == shorter)))
        alike = np.maximum(alike, 0.55 * (shared > least + 1))
    return np.asarray(alike, np.float32)


def _standing(cast: Cast, context: Context) -> Floats:
    """What each entity is to the speaker, the question and the last lines."""
    facts = np.zeros((len(cast.entities), FACTS - TRAITS), np.float32)

    def mark(column: int, *names: str | int) -> None:
        for name in names:
            found = (cast.bands.get(name),) if isinstance(name, int) else (
                cast.kind_of.get(name), cast.powers.get(name)
            )  # fmt: skip
            facts[[at for at in found if at is not None], column] = 1

    if (actor := cast.kind_of.get(context.actor or "")) is not None:
        is_hero = "party" in cast.entities[actor].traits
        for at, entity in enumerate(cast.entities):
            facts[at, 0] = at == actor or actor in entity.owners
            facts[at, 1] = bool(entity.members) and ("party" in entity.traits) == is_hero
    mark(2, *context.options)
    mark(3, *context.options[:1])
    for column, said in zip((4, 5, 6), context.earlier, strict=False):
        mark(column, *said.creatures, *said.powers, *said.bands)
    mark(7, *(name for said in context.earlier[:1] for name in said.actors))
    mark(8, *next((said.creatures[-1:] for said in context.earlier if said.creatures), ()))
    blows = [said for said in context.earlier if {"use", "charge"}.intersection(said.verbs)]
    mark(9, *next(((*s.creatures, *s.powers) for s in blows if context.actor in s.actors), ()))
    mark(10, *next((said.actors for said in blows if context.actor in said.creatures), ()))
    mark(11, *(name for said in blows[:1] for name in (*said.actors, *said.creatures)))
    return facts


def _candidates(cast: Cast, fits: Floats, facts: Floats) -> list[int]:
    """The entities that the line could mean: nobody reads out another hero's whole sheet."""
    named = fits[..., [NAME, OTHER_NAME, INITIALS, JOINED]].max(0)
    bearing = np.delete(facts[:, TRAITS:], 1, 1).max(1)
    pull = np.maximum(named.max(1), bearing) + facts[:, TRAITS]
    ranked = [int(at) for at in np.argsort(-pull, kind="stable")]
    kinds = [at for at in ranked if cast.entities[at].members][:MOST_KINDS]
    bands = [at for at in ranked if cast.entities[at].sort == "band"][:MOST_KINDS]
    doers = {at for at in kinds if pull[at] > 0.6 or "party" not in cast.entities[at].traits}
    powers = [
        at
        for at in ranked
        if (owners := cast.entities[at].owners) and (pull[at] > 0.6 or doers.intersection(owners))
    ]
    return sorted(kinds + bands + powers[:80])


def _shapes(text: str, words: list[Word]) -> Floats:
    rows = [
        [
            word.number is not None,
            word.is_dice,
            (word.number or 0) > 20,
            0 < (word.number or 0) < 9,
            text[word.start : word.end].istitle(),
            text[word.start : word.end].isupper(),
            "\n" in text[before.end : word.start],
            before.end == word.start,
        ]
        for before, word in zip([Word("", -1, -1), *words], words, strict=False)
    ]
    return np.pad(np.array(rows, np.float32), ((1, 1), (0, 0)))


def _cues(context: Context, is_hero: bool) -> Floats:
    last = context.earlier[0] if context.earlier else Said()
    has_focus = any(said.creatures for said in context.earlier)
    held = ["party" * is_hero, "focus" * has_focus, context.asked or "", f"{last.topic}?"]
    cues = np.zeros(CUES, np.float32)
    cues[[_CUE_AT[c] for c in held + [f"{verb}!" for verb in last.verbs] if c in _CUE_AT]] = 1
    return cues
