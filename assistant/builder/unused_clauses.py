"""The clauses that were not used, and were not put right afterwards."""

import re

from assistant.builder.draft import EncounterDraft
from intents.descriptions.lexicon import lexicon

_MERE_GRAMMAR = ("the", "at", "is", "of", "with", "joint", "filler", "chatter", "verb", "amount")


def with_unused(draft: EncounterDraft, text: str) -> EncounterDraft:
    """Words that are part of a listed clause are not listed again."""
    if any(text in listed for listed in draft.unused):
        return draft
    return draft.but(unused=(*(listed for listed in draft.unused if listed not in text), text))


def mended(unused: tuple[str, ...], used: str) -> set[str]:
    """Those that have now been said in another way: half of their words were in what was used."""
    said = _topics(used)
    return {text for text in unused if 2 * len(_topics(text) & said) >= len(_topics(text))}


def _topics(text: str) -> set[str]:
    kinds = lexicon().phrases
    stems = lexicon().stems(re.sub(r"\d+|\b(?:band|level)s?\b", "", text.casefold()))
    return {stem for stem in stems if kinds.get((stem,), ("",))[0] not in _MERE_GRAMMAR}
