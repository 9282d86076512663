"""The fights in the user's data folder, which are known by short names such as farm-2."""

import os
import re
from pathlib import Path

from assistant.content.folders import data_folder
from assistant.saves.savefile import SUFFIX

LONGEST_STEM = 40


def saves_folder() -> Path:
    return data_folder() / "saves"


def new_save_path(encounter: str) -> Path:
    stem = re.sub(r"\W+", "-", Path(encounter).stem.lower())[:LONGEST_STEM].strip("-") or "fight"
    numbers = (
        path.stem.removeprefix(f"{stem}-") for path in saves_folder().glob(f"{stem}-*{SUFFIX}")
    )
    last = max((int(number) for number in numbers if number.isdecimal()), default=0)
    return saves_folder() / f"{stem}-{last + 1}{SUFFIX}"


def find_save(name: str) -> Path:
    """A file here comes before a name in the data folder. What is not found is left as given."""
    for folder in (Path(), saves_folder()):
        for suffix in ("", SUFFIX):
            # Unlike `Path.is_file`, this takes a name that is too long as a missing file.
            if os.path.isfile(path := folder / f"{name}{suffix}"):  # noqa: PTH113
                return path
    return Path(name)


def short_name(path: Path) -> str:
    """The least that `find_save` needs to find it."""
    is_short = path.parent == saves_folder() and find_save(path.stem) == path
    return path.stem if is_short else str(path)
