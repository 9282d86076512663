"""Where the user's saves, phrases, history and library are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    """It may not exist yet: whoever writes there makes it."""
    if chosen := os.environ.get("MAPLESS_HOME"):
        return Path(chosen).expanduser()
    return user_data_path("mapless", appauthor=False)
