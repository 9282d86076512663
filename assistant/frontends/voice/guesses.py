"""What a recogniser is given, and what it gives back."""

from typing import NamedTuple


class Guess(NamedTuple):
    text: str
    log_chance: float  # a token, on average
    tokens: int
    seconds: float = 0  # of speech, without its pauses


class Glossary(NamedTuple):
    """What a recogniser is told to expect."""

    for_lines: tuple[str, ...]
    for_single_words: tuple[str, ...]
    example: str = ""  # of a line
