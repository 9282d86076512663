"""The builder's sentences, from data/wording/building.yaml."""

from assistant.wording import section_of


def say(name: str, /, **parts: object) -> str:
    return section_of("builder")[name].format(**parts)


class WishError(Exception):
    """A clause that was understood, but cannot be done. The draft stays as it was."""

    def __init__(self, name: str, /, **parts: object) -> None:
        super().__init__(say(name, **parts))
        self.name = name
