"""The terminal's own sentences, from data/wording/terminal.yaml."""

from assistant.wording import section_of


def sentence(name: str, /, **parts: object) -> str:
    return section_of("terminal")[name].format(**parts)


def is_one_of(name: str, typed: str) -> bool:
    """Whether the whole line is one of the words listed under that name."""
    return " ".join(typed.casefold().split()).strip(".!/") in sentence(name).split(", ")
