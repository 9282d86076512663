"""The singulars of creatures' names, of which `inflection` mangles many: thiefe, slafe, lamium."""

import re
from functools import cache

from assistant.bundled import bundled_yaml

_HISSING = ("sses", "ches", "shes", "xes")
_NOT_PLURAL = ("ss", "us", "is", "'s")
_COMPOUND_ENDINGS = ("wolves", "men")


@cache
def singular(word: str) -> str:
    """Keeps the letter case of the word's beginning."""
    lower, irregular = word.lower(), bundled_yaml("wording", "names.yaml")["singulars"]
    if lower in irregular:
        return word[0] + str(irregular[lower])[1:]
    for ending in _COMPOUND_ENDINGS:
        if lower.endswith(ending) and len(lower) > len(ending) + 2:
            return word[: -len(ending)] + str(irregular[ending])
    if len(lower) < 3 or not lower.endswith("s") or lower.endswith(_NOT_PLURAL):
        return word
    if lower.endswith("ies"):
        return f"{word[:-3]}y"
    return word[:-2] if lower.endswith(_HISSING) else word[:-1]


def stems(text: str) -> tuple[str, ...]:
    """Its words in the singular and in lower case, without articles."""
    words = re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", text.casefold()))
    return tuple(singular(word) for word in words if word not in ("a", "an", "the"))
