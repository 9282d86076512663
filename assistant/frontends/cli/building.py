"""`mapless new`, at the prompt or from a pipe."""

import os
from collections.abc import Callable
from pathlib import Path

from assistant.builder.bestiary import open_bestiary
from assistant.builder.builder import Builder
from assistant.builder.existing_file import ExistingFile, open_existing
from assistant.builder.words import is_command, say
from assistant.content.files import edit_file, write_file
from assistant.content.folders import shell_word
from assistant.errors import BadInputError
from assistant.frontends.terminal.keyboard import Keyboard
from assistant.frontends.terminal.menus import choose
from assistant.frontends.terminal.screen import is_interactive, show, tell
from assistant.wording import counted

NextLine = Callable[[], str | None]


def build_file(path: Path, *, force: bool, edit: bool) -> None:
    path = path if path.suffix else path.with_name(f"{path.name or 'encounter'}.yaml")
    keyboard = Keyboard()
    original = open_existing(path) if edit else None
    if os.path.lexists(path) and not (force or edit):
        if not keyboard.is_typed:
            raise BadInputError(say("exists", file=path))
        original = _readable(path)
        choices = ("go_on", "replace", "keep") if original else ("keep", "replace")
        picked = choose(keyboard, say("exists_question", file=path), list(map(say, choices)))
        if picked is None or choices[picked] == "keep":
            return
        original, force = original if choices[picked] == "go_on" else None, True
    builder = Builder(path, open_bestiary(), original)
    next_line = _prompt(builder) if is_interactive() else lambda: keyboard.read(say("prompt"))
    if original:
        show(builder.overview())
    tell(say("opening_again" if original else "opening"))
    if builder.bestiary.fault:
        tell(builder.bestiary.fault, "ruling")
    while (line := next_line()) is not None and not is_command("done_words", line):
        if is_command("discard_words", line):
            tell(say("discarded"))
            return
        show(builder.say(line))
    if not builder.draft.groups:
        raise BadInputError(say("nothing_to_write", file=path))
    if original and builder.draft == original.draft:
        tell(say("unchanged", file=path))
        return
    _write(builder, keyboard, force=force or edit)
    _report(builder)


def _readable(path: Path) -> ExistingFile | None:
    try:
        return open_existing(path)
    except BadInputError as fault:
        tell(str(fault), "refusal")
        return None


def _write(builder: Builder, keyboard: Keyboard, *, force: bool) -> None:
    """Someone who is there to be asked does not lose their work to a folder that is read-only."""
    while True:
        try:
            if os.path.lexists(builder.path) and not force:
                raise BadInputError(say("exists", file=builder.path))
            if force and builder.original and not builder.original.is_still_there():
                raise BadInputError(say("changed_meanwhile", file=builder.path))
            is_edit = builder.original and builder.original.path == builder.path
            return (edit_file if is_edit else write_file)(builder.path, builder.file_text())
        except BadInputError as error:
            if not keyboard.is_typed:
                raise
            tell(str(error), "refusal")
            if not (other := (keyboard.read(say("elsewhere")) or "").strip()):
                raise BadInputError(say("discarded")) from None
            builder.path, force = Path(other), False


def _report(builder: Builder) -> None:
    draft = builder.draft
    for side in ("party", "foes"):
        if not draft.side(side):
            tell(say("written_without", side=say(f"side_{side}")), "ruling")
    if unused := builder.unused():
        tell(say("written_with_unread", count=counted(len(unused), "line")), "ruling")
    print(say("written", file=shell_word(builder.path)))


def _prompt(builder: Builder) -> NextLine:
    from assistant.frontends.terminal.layout import clip
    from assistant.frontends.terminal.prompt import Cue, LinePrompt

    # No reading while typing: half a path would read whatever folder it happened to name.
    prompt = LinePrompt(names=builder.names)

    def next_line() -> str | None:
        worth = builder.worth()
        print(flush=True)
        try:
            return prompt.ask(
                Cue(say("prompt"), say("hint"), lambda width: clip(f" {worth}", width))
            )
        except KeyboardInterrupt:
            return ""
        except EOFError:
            return None

    return next_line
