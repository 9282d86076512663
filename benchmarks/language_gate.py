"""Fails if a figure of the reserve cases has fallen under the one in docs/reading.md, or if a line
of real speech raises an exception.

Run: uv run python benchmarks/language_gate.py FOLDER   (it holds score.py and the cases)
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from assistant import Table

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


def main(folder: Path) -> int:
    os.environ["MAPLESS_DEBUG"] = "1"  # or `read` would turn a bug into a message
    read_unlabelled(folder)
    command = [sys.executable, folder / "score.py", "--json"]
    scores = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
    failed = False
    for name in RESERVES:
        figures = zip(COLUMNS, measured(scores[name]), documented(name), strict=True)
        for column, now, stated in figures:
            has_fallen = (now - stated if column == "wrong" else stated - now) > LEEWAY
            failed |= has_fallen
            print(f"{name}, {column}: {now:.1f}% (documented {stated}%){' FALLEN' * has_fallen}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
