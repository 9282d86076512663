"""Measures the importers on real files: `python benchmarks/imports.py [FOLDER] [--show N]`.

FOLDER holds `expected.json`, the files that it names, and stat blocks under `pages/`.
Exits with 1 if a value is wrong, a page fails, or too few attack powers run by themselves.
"""

import argparse
import json
import random
import sys
import tempfile
import textwrap
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from assistant.content.imports.formats import import_file, import_text
from assistant.content.imports.library import Library
from assistant.content.imports.pages import page_rows
from assistant.content.imports.results import UnimportableError
from assistant.content.text import read_text
from assistant.errors import BadInputError
from assistant.presentation.display.viewing import sheet_view
from rules.model.sheet import Power, Sheet
from rules.notation import read_aura, read_card, read_trait

LEAST_AUTOMATIC = 0.7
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
    return view.but(powers=()), attacks


def survives_pasting(page: Path, sheet: Sheet) -> bool:
    try:
        return numbers(import_text(as_pasted(page), lambda _: None).sheets[0]) == numbers(sheet)
    except UnimportableError:
        return False


def share(label: str, runs_itself: list[bool]) -> float:
    part = sum(runs_itself) / max(len(runs_itself), 1)
    print(f"{label}: {sum(runs_itself)} of {len(runs_itself)} need no DM ({part:.1%})")
    return part


def has_roll(power: Power) -> bool:
    """Also one whose roll was too garbled to be put in the attack line."""
    return bool(power.attack) or " vs" in f"{power.effect} {power.special}"


def show(attacks: list[tuple[Sheet, Power]], count: int) -> None:
    automatic = [(sheet, power) for sheet, power in attacks if not read_card(power, sheet).manual]
    for sheet, power in random.Random(1).sample(automatic, min(count, len(automatic))):
        print(f"\n{sheet.name}: {power.model_dump(exclude_defaults=True)}")
        print(f"  {read_card(power, sheet)!r}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=Path("../shared/imports"))
    parser.add_argument("--show", type=int, default=0, help="print N powers beside their effects")
    arguments = parser.parse_args()
    library = Library(Path(tempfile.gettempdir()) / "mapless-has-no-library" / "none")
    faults: list[str] = []

    def imported(file: Path) -> list[Sheet]:
        try:
            return import_file(file, library).sheets
        except BadInputError as fault:
            faults.append(str(fault))
            return []

    expected = json.loads((arguments.folder / "expected.json").read_text("utf-8"))
    for name, values in expected.items():
        for sheet in imported(arguments.folder / name):
            faults += (f"{name}: {fault}" for fault in wrong_values(values, sheet))
    print(f"expected.json: {len(expected)} files, {len(faults)} wrong values")

    files = sorted((arguments.folder / "pages").iterdir())
    started = time.perf_counter()
    pages = {file: sheet for file in files for sheet in imported(file)}
    sheets = list(pages.values())
    powers = [(sheet, power) for sheet in sheets for power in sheet.powers]
    attacks = [(sheet, power) for sheet, power in powers if has_roll(power)]
    runs = {(sheet.name, power): not read_card(power, sheet).manual for sheet, power in powers}
    seconds = time.perf_counter() - started
    print(f"pages: {len(pages)} of {len(files)} import, in {seconds:.1f} s")
    automatic = share("attack powers", [runs[sheet.name, power] for sheet, power in attacks])
    share("other powers", [runs[s.name, power] for s, power in powers if not has_roll(power)])
    share("auras", [not read_aura(aura, s).manual for s in sheets for aura in s.auras])
    share("traits", [not read_trait(trait, s).manual for s in sheets for trait in s.traits])
    same = sum(survives_pasting(file, sheet) for file, sheet in pages.items())
    print(f"as wrapped text: {same} of {len(pages)} give the same numbers and attacks")
    show(attacks, arguments.show)
    print(*faults, sep="\n", end="\n" if faults else "")
    return 1 if faults or automatic < LEAST_AUTOMATIC else 0


if __name__ == "__main__":
    sys.exit(main())
