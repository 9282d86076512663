"""The builder's sentences and commands, and the words that it knows for creatures."""

import re
from collections.abc import Collection
from typing import Any

from assistant.bundled import bundled_yaml
from assistant.wording import section_of


def say(name: str, /, **parts: object) -> str:
    return section_of("builder")[name].format(**parts)


def known(section: str) -> Any:
    return bundled_yaml("building.yaml")[section]


def meaning(section: str, stems: Collection[str]) -> Any:
    """The first heading of a section of data/building.yaml that lists one of these."""
    rows = known(section).items()
    return next((name for name, listed in rows if set(stems) & set(listed.split())), None)


def is_command(words: str, line: str) -> bool:
    """Also among idle words, and said twice over: "ok that's all, save it"."""
    phrases = "|".join(map(re.escape, _parts(say(words))))
    parts = _parts(line)
    return bool(parts) and all(re.fullmatch(f"(?:(?:{phrases}) ?){{1,3}}", part) for part in parts)


def _parts(text: str) -> list[str]:
    idle = "|".join(sorted(say("idle_words").split(", "), key=len, reverse=True))
    plain = re.sub(rf"['’]|\b(?:{idle})\b", "", text.casefold())
    parts = re.split(r"[,.;!]|(?<=[\w ])(?<!, )\?", plain)
    return [" ".join(part.split()) for part in parts if part.strip()]
