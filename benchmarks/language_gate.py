"""Fails if a figure has fallen under the one in docs/reading.md, or if a line of real speech raises
an exception.

Run: uv run python -m benchmarks.language_gate [FOLDER]   (it holds score.py and the reserves)
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from assistant import Table
from benchmarks.language.conversations import FRESH, measure

PAGE = Path(__file__).parents[1] / "docs" / "reading.md"
RESERVES = ("typed-reserve", "spoken-reserve")
COLUMNS = ("right", "right or asked", "talk left alone", "wrong")
LEEWAY = 2  # points


def documented(name: str) -> list[float]:
    row = next(line for line in PAGE.read_text("utf-8").splitlines() if f"| `{name}`" in line)
    return [float(figure) for figure in re.findall(r"([\d.]+)%", row)]


def measured(summary: dict) -> list[float]:
    right, asked = (summary["declarations"][outcome] for outcome in ("right", "asked"))
    return [right, right + asked, summary["chat"]["right"], summary["all"]["wrong"]]


def read_unlabelled(folder: Path) -> None:
    lines = (folder / "unlabelled.txt").read_text("utf-8").splitlines()
    with Table.open(folder / "scenes" / "spoken-1.yaml", seed=1) as table:
        for line in lines:
            table.read(line)
    print(f"{len(lines)} unlabelled lines read without an exception")


def reserves(folder: Path) -> dict[str, list[float]]:
    read_unlabelled(folder)
    files = [folder / f"{name}.jsonl" for name in RESERVES]
    command = [sys.executable, folder / "score.py", "--json", *files]
    scores = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    return {name: measured(scores[name]) for name in RESERVES}


def main(folder: Path | None) -> int:
    os.environ["MAPLESS_DEBUG"] = "1"  # or `read` would turn a bug into a message
    sets = {file.stem: measure(file)[1] for file in sorted(FRESH.glob("*.txt"))}
    failed = False
    for name, figures in (sets | (reserves(folder) if folder else {})).items():
        for column, now, stated in zip(COLUMNS, figures, documented(name), strict=True):
            has_fallen = (now - stated if column == "wrong" else stated - now) > LEEWAY
            failed |= has_fallen
            print(f"{name}, {column}: {now:.1f}% (documented {stated}%){' FALLEN' * has_fallen}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else None))
