"""Where the user's saves, phrases, history and library are kept, and how a path is typed."""

import os
import re
import shlex
import sys
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """It may not exist yet: whoever writes there makes it."""
    if chosen := os.environ.get("MAPLESS_HOME"):
        return Path(chosen).expanduser()
    return user_data_path("mapless", appauthor=False)


def shell_word(path: str | Path) -> str:
    """Quoted for a command that the user will copy. cmd.exe knows only double quotes."""
    if sys.platform != "win32":
        return shlex.quote(str(path))
    return str(path) if re.fullmatch(r"[\w.:/\\-]+", str(path)) else f'"{path}"'
