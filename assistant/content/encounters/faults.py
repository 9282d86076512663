"""A fault in what a file says, tied to the keys that lead to it."""

from collections.abc import Iterable
from difflib import get_close_matches

Place = tuple[str | int, ...]

MOST_CHOICES_LISTED = 12
LONGEST_QUOTE = 60


class ContentError(ValueError):
    """`{owner}` at the start of `cause` stands for whatever holds the place: "Brenna"."""

    def __init__(self, cause: str, *place: str | int) -> None:
        super().__init__(cause)
        self.cause = cause
        self.place: Place = place

    def under(self, *outer: str | int) -> "ContentError":
        return ContentError(self.cause, *outer, *self.place)


def quote(value: object) -> str:
    if isinstance(value, dict):
        return "a set of fields"
    if isinstance(value, list):
        return "a list"
    text = " ".join(str(value).split())
    return f'"{text[:LONGEST_QUOTE]}…"' if len(text) > LONGEST_QUOTE else f'"{text}"'


def either(choices: Iterable[str]) -> str:
    *most, last = choices
    return f"{', '.join(most)} or {last}" if most else last


def suggest(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or else all of them if they are few."""
    spellings = {choice.casefold(): choice for choice in known}
    if not spellings:
        return ""
    word = word.casefold()[:LONGEST_QUOTE]
    near = get_close_matches(word, spellings, n=1, cutoff=0.65)
    near = near or [choice for choice in spellings if len(word) > 2 and word in choice][:1]
    if near:
        return f'Did you mean "{spellings[near[0]]}"?'
    if len(spellings) <= MOST_CHOICES_LISTED:
        return f"It can be {either(spellings.values())}."
    nearest = get_close_matches(word, spellings, n=1, cutoff=0)[0]
    return f'The nearest is "{spellings[nearest]}".'
