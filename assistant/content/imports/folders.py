"""The files that are meant by a folder, or by a pattern that no shell has expanded."""

import re
from collections.abc import Iterator
from glob import glob
from pathlib import Path

from assistant.content.imports.results import say
from assistant.errors import BadInputError

DEEPEST = 3  # folders
# Portraits, printed sheets and the like are kept beside the characters.
_NEVER_IMPORTED = (
    ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".pdf", ".doc", ".docx", ".xlsx", ".zip",
    ".css", ".db", ".ini", ".mapless",
)  # fmt: skip
_SAVED_WITH_A_PAGE = re.compile("(?<!database)_files$")


def files_at(path: Path) -> list[Path]:
    """A file stands for itself, whether or not it exists."""
    if path.is_dir():
        if not (found := list(_inside(path, DEEPEST))):
            raise BadInputError(say("empty_folder", path=path))
        return found
    matches = [] if path.exists() else sorted(glob(str(path)))  # noqa: PTH207  It may be absolute.
    return list(map(Path, matches)) or [path]


def _may_be_importable(file: Path) -> bool:
    """Of scripts, only the offline compendium's data files are."""
    if file.suffix.lower() == ".js":
        return bool(re.fullmatch(r"data\d+", file.stem))
    return file.suffix.lower() not in _NEVER_IMPORTED


def _inside(folder: Path, depth: int) -> Iterator[Path]:
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        if path.is_file() and _may_be_importable(path):
            yield path
        elif path.is_dir() and depth > 1 and not _SAVED_WITH_A_PAGE.search(path.name):
            yield from _inside(path, depth - 1)
