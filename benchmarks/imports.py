"""Measures the importers on real files: `python benchmarks/imports.py [FOLDER] [--pages DIR]`.

FOLDER holds `expected.json`, the files that it names, and stat blocks under `pages/`. DIR holds
saved Compendium pages under `monster/` and `power/`, whose every word is accounted for.
Exits with 1 if a value is wrong or a page of FOLDER fails.
"""

import argparse
import json
import sys
import tempfile
import textwrap
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from import_accounting import lost_words, printed_name

from assistant.content.imports.formats import import_file, import_text
from assistant.content.imports.library import Library
from assistant.content.imports.pages import page_rows
from assistant.content.imports.results import CardText, UnimportableError
from assistant.content.text import read_text
from assistant.errors import BadInputError
from assistant.presentation.display.public_views import sheet_view
from rules.model.sheet import Sheet

NO_LIBRARY = Library(Path(tempfile.gettempdir()) / "mapless-has-no-library" / "none")
PASTE_WIDTH = 60


def wrong_values(expected: dict[str, Any], sheet: Sheet) -> Iterator[str]:
    view = sheet_view(sheet).model_dump(mode="json")
    powers = {power["name"]: power for power in view["powers"]}
    for name, value in expected.items():
        if name != "powers" and view[name] != value:
            yield f"{name} is {view[name]}, not {value}"
    for wanted in expected.get("powers", ()):
        power = powers.get(wanted["name"], {})
        power["usage"] = power.get("usage", "").rstrip(" 123456")
        for name, value in wanted.items():
            if power.get(name) != value:
                yield f"{wanted['name']}: {name} is {power.get(name)}, not {value}"


def as_pasted(page: Path) -> str:
    """The page's visible text, wrapped as a PDF would be."""
    rows = page_rows(read_text(page))
    return "\n".join(
        textwrap.fill(row.text.replace("✦", ""), PASTE_WIDTH, break_on_hyphens=False)
        for row in rows
    )


def numbers(sheet: Sheet) -> object:
    view = sheet_view(sheet)
    attacks = [(p.name, p.attack_bonus, p.defense, p.damage) for p in view.powers if p.defense]
    return view.but(powers=(), traits=()), attacks


def survives_pasting(page: Path, sheet: Sheet) -> bool:
    try:
        return numbers(import_text(as_pasted(page), NO_LIBRARY.card).sheets[0]) == numbers(sheet)
    except UnimportableError:
        return False


def account_for(folder: Path) -> list[str]:
    faults, totals = [], Counter[str]()
    for file in sorted(folder.iterdir()):
        page = read_text(file)
        totals["pages"] += 1
        try:
            result = import_text(page, NO_LIBRARY.card)
        except UnimportableError as fault:
            faults.append(f"{file}: {fault}")
            continue
        imported: list[Sheet | CardText] = [*result.sheets, *result.cards]
        lost = lost_words(page, imported)
        totals["under their own names"] += imported[0].name == printed_name(page)
        totals["with a word lost"] += bool(lost)
        faults += [f"{file}: lost {' '.join(lost)}"] * bool(lost)
    print(f"{folder.name}:", ", ".join(f"{n} {what}" for what, n in totals.items()))
    return faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("../shared/imports"))
    parser.add_argument("--pages", type=Path)
    arguments = parser.parse_args()
    faults: list[str] = []

    def imported(file: Path) -> list[Sheet]:
        try:
            return import_file(file, NO_LIBRARY).sheets
        except BadInputError as fault:
            faults.append(str(fault))
            return []

    expected = json.loads((arguments.folder / "expected.json").read_text("utf-8"))
    for name, values in expected.items():
        for sheet in imported(arguments.folder / name):
            faults += (f"{name}: {fault}" for fault in wrong_values(values, sheet))
    print(f"expected.json: {len(expected)} files, {len(faults)} wrong values")

    files = sorted((arguments.folder / "pages").iterdir())
    pages = {file: sheet for file in files for sheet in imported(file)}
    print(f"pages: {len(pages)} of {len(files)} import")
    same = sum(survives_pasting(file, sheet) for file, sheet in pages.items())
    print(f"as wrapped text: {same} of {len(pages)} give the same numbers and attacks")
    for kind in ("monster", "power") if arguments.pages else ():
        print(*account_for(arguments.pages / kind), sep="\n")
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
