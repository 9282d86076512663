"""Reads card text into effects, and prints them back. The grammar is in `data/cards/`."""

from rules.notation.cards import read_aura, read_card, read_line, read_trait
from rules.notation.dice import read_dice
from rules.notation.english import in_a_question, in_english

__all__ = [
    "in_a_question",
    "in_english",
    "read_aura",
    "read_card",
    "read_dice",
    "read_line",
    "read_trait",
]
