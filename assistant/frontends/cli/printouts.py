"""The commands that print something and end. Neither waits for the other's imports."""

import sys


def print_appraisal(name: str) -> None:
    from assistant.content.appraisal import appraise
    from assistant.content.encounters.loading import load_encounter
    from assistant.frontends.terminal.screen import show

    show(appraise(load_encounter(name)))


def print_transcript(name: str | None, form: str, *, players: bool, terse: bool) -> None:
    from assistant.frontends.cli import shelf
    from assistant.presentation.transcripts.render import transcript

    path = shelf.saved_fights()[0].path if name is None else shelf.find_save(name)
    story = transcript(path, form, players=players, terse=terse)
    if sys.stdout.isatty():
        print(story, end="")
    else:
        # A file is UTF-8 whatever the locale, as the HTML page says that it is.
        sys.stdout.buffer.write(story.encode("utf-8", errors="replace"))
