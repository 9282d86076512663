"""Reads one phrase for creatures: its determiners, adjectives, noun, numbers and qualifiers."""

from intents.parsing.parts import Line, Piece, Reference
from intents.referring import traits
from intents.referring.modifiers import filtered, modified, read_modifiers, read_owner
from intents.referring.names import by_initials, by_name
from intents.referring.nouns import by_noun, without_a_noun
from intents.referring.phrase import Phrase
from intents.referring.qualifiers import qualified, without_exceptions


def noun_phrase(line: Line, pieces: list[Piece], start: int) -> tuple[Reference, int] | None:
    """Also gives the index after it."""
    phrase = Phrase(line, pieces, start, at=start)
    owner = read_owner(phrase)
    read_modifiers(phrase)
    reference = by_name(phrase) or by_initials(phrase) or by_noun(phrase) or without_a_noun(phrase)
    if reference is None:
        return None
    reference = without_exceptions(phrase, qualified(phrase, modified(phrase, reference)))
    if owner:
        reference = filtered(phrase, reference, traits.claimed_by(owner, phrase.line))
    if not (reference.named or reference.pronoun or phrase.described):
        return None
    return reference, phrase.at
