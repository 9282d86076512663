"""The builder's sentences, from data/wording/building.yaml."""

import re

from assistant.wording import section_of


def say(name: str, /, **parts: object) -> str:
    return section_of("builder")[name].format(**parts)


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


def without_question(line: str) -> tuple[str, bool]:
    """A line without its closing "how hard is it?", and whether it had one."""
    idle = "|".join(say("idle_words").split(", "))
    asked = re.search(
        rf"(?:^|[,.;!?] )(?:(?:{idle}),? ){{0,4}}(?:{say('worth_question')})", line, re.I
    )
    return (line[: asked.start()], True) if asked else (line, False)


class WishError(Exception):
    """A clause that was understood, but cannot be done. The draft stays as it was."""

    def __init__(self, name: str, /, **parts: object) -> None:
        super().__init__(say(name, **parts))
        self.name = name
