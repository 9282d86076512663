"""The one error that users are meant to see, and what they are told of any other."""

import os


class BadInputError(Exception):
    """Its text is the whole message: the file, the place and the cause."""


def bug_report(error: Exception, players: bool) -> str:
    """A few words to quote in a report. With MAPLESS_DEBUG set, the error is raised instead."""
    if os.environ.get("MAPLESS_DEBUG"):
        raise error
    return type(error).__name__ if players else f"{type(error).__name__}: {error}"[:200]
