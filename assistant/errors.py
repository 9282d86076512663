"""The one error that users are meant to see."""


class BadInputError(Exception):
    """Its text is the whole message: the file, the place and the cause."""
