"""The builder's sentences, from data/wording/building.yaml."""

import re

from assistant.wording import section_of


def say(name: str, /, **parts: object) -> str:
    return section_of("builder")[name].format(**parts)


def is_command(words: str, line: str) -> bool:
    """Also among idle words, and said twice over: "ok that's all, save it"."""
    phrases = say(words).replace("'", "").split(", ")
    idle = "|".join(say("idle_words").split(", "))
    plain = re.sub(rf"['’]|\b(?:{idle})\b", "", line.casefold())
    parts = [" ".join(part.split()) for part in re.split(r"[,.;!]", plain) if part.strip()]
    return bool(parts) and all(part in phrases for part in parts)


class WishError(Exception):
    """A clause that was understood, but cannot be done. The draft stays as it was."""

    def __init__(self, name: str, /, **parts: object) -> None:
        super().__init__(say(name, **parts))
        self.name = name
