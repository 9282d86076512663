"""Reads card text into effects."""

from rules.notation.cards import read_aura, read_card, read_trait
from rules.notation.dice import read_dice

__all__ = ["read_aura", "read_card", "read_dice", "read_trait"]
