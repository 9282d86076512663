"""A power that is described, and not named, is no likelier than another of that description."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from intents.cast import TRAITS
from intents.mentions import DOES, INITIALS, JOINED, NAME, OTHER_NAME, SORT, Mentions
from intents.model import Guess
from intents.steps import Step
from rules.model.terms import DAMAGE_TYPES

_NAMES_IT, _DESCRIBES_IT = 0.5, 0.9
_KINDS = {"standard", "basic", "healing"}  # the verb tells these apart, where no word does


def with_twins(guess: Guess, mentions: Mentions) -> Iterator[Guess]:
    """ "The cold one" shares its chance among the cold powers, whichever the model prefers."""
    entities = mentions.entities
    powers = [t.at for t in guess.pointed if t.sort == "entity" and entities[t.at].owners]
    twins = _twins(powers[0], mentions) if len(powers) == 1 else []
    if not twins:
        yield guess
        return
    for name in (entities[at].name for at in sorted(powers + twins)):
        steps = tuple(
            Step(step.verb, tuple((k, name if k == "power" else v) for k, v in step.parts))
            for step in guess.steps
        )
        yield replace(guess, chance=guess.chance / (len(twins) + 1), steps=steps)


def _twins(power: int, mentions: Mentions) -> list[int]:
    fits, entities = mentions.fits, mentions.entities
    is_named = fits[:, power, [NAME, OTHER_NAME, INITIALS, JOINED]].max() > _NAMES_IT
    is_recalled = mentions.facts[power, TRAITS + 2 :].any()
    describes = fits[..., [SORT, DOES]].max(2) > _DESCRIBES_IT
    if is_named or is_recalled or not (fits[:, power, SORT] > _DESCRIBES_IT).any():
        return []
    alike = np.flatnonzero(describes[describes[:, power]].all(0)).tolist()
    own = entities[power]
    said = {mentions.spellings[at] for at in np.flatnonzero(describes[:, power])}
    kinds = _KINDS if said.isdisjoint(DAMAGE_TYPES) else _KINDS - {"basic"}
    return [
        at
        for at in alike
        if at != power
        and entities[at].owners == own.owners
        and entities[at].traits & kinds == own.traits & kinds
    ]
