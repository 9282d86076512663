"""What speech needs and may not have. Each lack is one message with its cure."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from assistant.wording import section_of


class MissingError(Exception):
    """Its text is the whole message. The fight goes on by keyboard."""


def sentence(name: str, /, **parts: object) -> str:
    return section_of("voice")[name].format(**parts)


def cause_of(error: BaseException) -> str:
    """A library's complaint, cut to fit in a sentence."""
    text = getattr(error, "strerror", None) or str(error) or type(error).__name__
    return text.strip().splitlines()[0].rstrip(".")[:160]


@contextmanager
def needing_extra(extra: Literal["voice", "speak"]) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise MissingError(sentence("no_extra", extra=extra)) from error
