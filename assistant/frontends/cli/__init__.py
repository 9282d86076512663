"""The `mapless` command."""

import gc
import os
import sys
import threading
from contextlib import suppress
from io import TextIOWrapper

from assistant.errors import BadInputError

BAD_INPUT = 2
INTERRUPTED = 130
OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding=_encoding_for(stream), errors="replace")
    # The reader's matrices are small, so more threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Start-up makes many lasting objects, and collecting among them at the usual rate is slow.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    code = run(sys.argv[1:])
    with suppress(OSError):
        sys.stderr.flush()
    if threading.active_count() > 1:
        # The reader is still loading, and Python cannot shut down cleanly around an import.
        os._exit(code)
    sys.exit(code)


def _encoding_for(stream: TextIOWrapper) -> str:
    """Files and pipes get UTF-8, whatever the locale, so that no name loses its accents."""
    is_chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
    return stream.encoding if is_chosen else "utf-8"


def run(arguments: list[str]) -> int:
    """The exit status."""
    try:
        return _run_command(arguments)
    except BadInputError as error:
        return _complain(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        if error.filename:
            return _complain(f"{error.filename}: {str(error.strerror).lower()}.")
        # Python would otherwise try to write the rest as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return 0
        return _complain(f"The output cannot be written: {str(error.strerror).lower()}.")


def _run_command(arguments: list[str]) -> int:
    from assistant.frontends.cli.commands import app

    try:
        app(arguments, prog_name="mapless")
    except SystemExit as leaving:
        # typer has already turned a closed pipe into a failure, but `| head` is none.
        if isinstance(leaving.__context__, BrokenPipeError):
            raise leaving.__context__ from None
        sys.stdout.flush()
        return leaving.code if isinstance(leaving.code, int) else 0
    return 0


def _complain(message: str) -> int:
    from assistant.content.text import printable

    print(printable(message), file=sys.stderr)
    return BAD_INPUT
