"""`mapless import`. Creatures go to standard output, and the report to standard error."""

import json
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from assistant.content.appraisal import left_to_dm
from assistant.content.encounters.writing import creatures_yaml
from assistant.content.files import write_file
from assistant.content.imports.folders import files_at
from assistant.content.imports.formats import import_text
from assistant.content.imports.library import Library
from assistant.content.imports.missing_cards import card_from
from assistant.content.imports.results import ImportResult, UnimportableError, say, some_of
from assistant.content.text import MAX_FILE_BYTES, decode, printable, read_text, tidy
from assistant.errors import BadInputError
from assistant.presentation.display.public_views import sheet_view
from assistant.wording import counted, section_of
from rules.model.sheet import Power, Sheet
from rules.notation.powers import NO_CARD

MANY_FILES = 5
MANY_CREATURES = 200  # more are a collection, which is only put in the library
STANDARD_INPUT = Path("-")


def import_files(
    paths: list[Path], *, as_json: bool, brief: bool, output: Path | None, force: bool, ask: bool
) -> bool:
    """Whether every file could be read."""
    if output and output.exists() and not force:
        raise BadInputError(say("exists", path=output))
    library = Library()
    files, unfound = _files_in(paths)
    piped = _read_piped() if STANDARD_INPUT in files else ""
    results = {file: _read(file, piped, library) for file in _with_progress(files)}
    replaced = library.keep(cards=[card for one in results.values() for card in one.cards])
    heroes = [file for file, one in results.items() if any(s.side == "party" for s in one.sheets)]
    # Characters are read again, now that the library has the other files' cards.
    if len(files) > 1:
        results |= {file: _read(file, piped, library) for file in heroes}
    if ask:
        _ask_ahead([sheet for file in heroes for sheet in results[file].sheets], library)
        results |= {file: _read(file, piped, library) for file in heroes}
    result = ImportResult()
    for one in results.values():
        result.add(one)
    sheets = result.sheets
    replaced += library.keep(sheets)
    is_collection = len(sheets) > MANY_CREATURES
    if as_json or (sheets and (output or not (brief or is_collection))):
        _write(_as_json(sheets) if as_json else creatures_yaml(_told_apart(sheets)), output)
    elif is_collection:
        result.notes = [say("not_listed")]
    report = () if is_collection else _summary(sheets) if brief else _report(sheets)
    faults = [*result.faults, *unfound]
    if result.passed_over:
        unused = say("unused", names=some_of(result.passed_over))
        (result.notes if sheets or result.cards else faults).append(unused)
    kept = [library.fault] if library.fault else [*_added(result), *replaced]
    for line in (*report, *result.notes, *kept, *faults):
        _tell(line)
    return not faults


def _added(result: ImportResult) -> Iterator[str]:
    if max(len(result.sheets), len(result.cards)) > MANY_CREATURES:
        kinds = Counter(["creature"] * len(result.sheets) + [card.kind for card in result.cards])
        yield say("totals", counts=", ".join(counted(n, kind) for kind, n in kinds.items()))
    elif result.cards and not result.sheets:
        yield say("cards", names=", ".join(card.name for card in result.cards))


def _files_in(paths: Iterable[Path]) -> tuple[list[Path], list[str]]:
    files, faults = [], []
    for path in paths:
        try:
            files += files_at(path)
        except BadInputError as fault:
            faults.append(str(fault))
    return files, faults


def _read(file: Path, piped: str, library: Library) -> ImportResult:
    name = say("standard_input") if file == STANDARD_INPUT else file
    try:
        result = import_text(piped if file == STANDARD_INPUT else read_text(file), library.card)
    except UnimportableError as fault:
        result = ImportResult(faults=[str(fault)])
    except BadInputError as fault:
        return ImportResult(faults=[str(fault)])
    return replace(result, faults=[f"{name}: {fault}" for fault in result.faults])


def _read_piped() -> str:
    return tidy(decode(sys.stdin.buffer.read(MAX_FILE_BYTES)))


def _with_progress(files: list[Path]) -> Iterable[Path]:
    if len(files) < MANY_FILES or not sys.stderr.isatty():
        return files
    from rich.console import Console
    from rich.progress import track

    return track(files, say("importing"), console=Console(stderr=True), transient=True)


def _ask_ahead(sheets: list[Sheet], library: Library) -> None:
    for sheet in sheets:
        for power in sheet.powers:
            if (
                power.needs_card
                and not library.card(power.name)
                and not _ask(sheet, power, library)
            ):
                return


def _ask(sheet: Sheet, power: Power, library: Library) -> bool:
    """False at the end of the input. A first line that is no range starts a pasted card."""
    while True:
        _tell(say("ask_ahead", name=sheet.name, power=power.name))
        text = sys.stdin.readline()
        if not text.strip():
            return bool(text)
        if not (card := card_from(text, power)):
            _tell(say("rest_of_card"))
            while (line := sys.stdin.readline()).strip():
                text += line
        if card := card or card_from(text, power):
            library.keep(cards=[card])
            return True
        _tell(say("not_a_range"))


def _told_apart(sheets: list[Sheet]) -> Iterator[Sheet]:
    """An encounter cannot have two creatures of one name."""
    seen: dict[str, int] = {}
    for sheet in sheets:
        count = seen[sheet.name.casefold()] = seen.get(sheet.name.casefold(), 0) + 1
        yield sheet if count == 1 else sheet.but(name=f"{sheet.name} ({count})")


def _as_json(sheets: list[Sheet]) -> str:
    return json.dumps([sheet_view(sheet).model_dump(mode="json") for sheet in sheets]) + "\n"


def _write(text: str, output: Path | None) -> None:
    if output:
        write_file(output, text)
        _tell(say("written", path=output))
    elif sys.stdout.isatty():
        print(text, end="", flush=True)
    else:
        sys.stdout.buffer.write(text.encode("utf-8"))
        sys.stdout.flush()


def _report(sheets: list[Sheet]) -> Iterator[str]:
    for sheet in sheets:
        yield _heading(sheet)
        left = list(left_to_dm(sheet))
        yield from (say("left", name=name, clause=text) for name, text in left if text != NO_CARD)
        yield from _lacking(sheet)
        if not left:
            yield say("all_automatic")


def _summary(sheets: list[Sheet]) -> Iterator[str]:
    words = section_of("import_summary")
    for sheet in sheets:
        yield _heading(sheet)
        yield words["numbers"].format(hp=sheet.max_hp, speed=sheet.speed, **dict(sheet.defenses))
        if names := dict.fromkeys(name for name, text in left_to_dm(sheet) if text != NO_CARD):
            yield words["left"].format(names=", ".join(names))
        yield from _lacking(sheet)
    if sheets:
        yield words["kept"]


def _heading(sheet: Sheet) -> str:
    role = "trap" if sheet.trap else sheet.role
    sort = role if sheet.rank == "standard" else f"{sheet.rank} {role}"
    powers = counted(len(sheet.powers), "power")
    return say("imported", name=sheet.name, level=sheet.level, sort=sort, powers=powers)


def _lacking(sheet: Sheet) -> Iterator[str]:
    if names := [power.name for power in sheet.powers if power.needs_card]:
        yield say("lacking", names=", ".join(names))


def _tell(line: str) -> None:
    print(printable(line), file=sys.stderr, flush=True)
