"""How many published cards need no DM: `python benchmarks/cards.py PAGES [CHARACTER...]`.

PAGES has folders `power`, `monster`, `feat` and `item` of saved Compendium pages. A quarter,
by the hash of the file's name, is a reserve: whoever works on the grammar sees only its totals.
Character Builder files are completed from the library in MAPLESS_HOME.
"""

import argparse
import random
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from assistant.content.imports.fitting import as_power, inner_cards
from assistant.content.imports.formats import import_file, import_text
from assistant.content.imports.library import Library
from assistant.content.imports.results import CardText, UnimportableError
from assistant.content.imports.weapons import weapon_named
from assistant.content.text import read_text
from assistant.errors import BadInputError
from rules.binding import card_for, region_for, riders_for
from rules.model.card import Card
from rules.model.expressions import Hole, UnreadTest
from rules.model.sheet import Aura, Defenses, Power, Sheet, Trait
from rules.model.terms import ABILITIES
from rules.model.trees import nodes
from rules.notation import in_english, read_aura, read_card, read_trait

KINDS = ("power", "monster", "feat", "item")
LINES = (
    "range", "trigger", "requirement", "target", "before", "attack", "hit", "crit", "miss",
    "effect", "sustain", "special", "augments",
)  # fmt: skip
HERO = Sheet(
    name="Hero",
    kind="Hero",
    side="party",
    max_hp=50,
    defenses=Defenses(ac=15, fortitude=15, reflex=15, will=15),
    ability_modifiers=dict.fromkeys(ABILITIES, 3),
    ability_scores=dict.fromkeys(ABILITIES, 16),
    builds=("adventurer",),
    trained=("athletics",),
    weapons=(weapon_named("longsword").but(hand="main"),),
)

Part = Power | Trait | Aura


class Entry(NamedTuple):
    """What is counted as one: a power with the cards inside it, an item with all that it does."""

    rows: tuple[str, ...]
    owner: Sheet
    parts: tuple[Part, ...]


def is_reserved(page: Path) -> bool:
    return sha256(page.name.encode()).digest()[0] % 4 == 0


def entries_of(page: Path, kind: str) -> Iterator[Entry]:
    """A page that is not imported counts against its kind."""
    try:
        found = import_text(read_text(page), lambda *_: None)
    except (UnimportableError, BadInputError):
        found = None
    if kind == "power" and not (found and found.cards):
        yield Entry(("hero powers",), HERO, (Power(name=page.stem, needs_card=True),))
    for sheet in found.sheets if found else ():
        for power in sheet.powers:
            row = "monsters' attacks" if power.attack else "monsters' other powers"
            yield Entry((row,), sheet, (power,))
        for part in (*sheet.traits, *sheet.auras):
            yield Entry(("monsters' traits and auras",), sheet, (part,))
    for card in found.cards[:1] if found and kind != "monster" else ():
        hero, is_heroic = HERO.but(level=card.level or 1), (card.level or 0) <= 10
        if kind == "power":
            rows = ("hero powers", *["of the heroic tier"] * (is_heroic and bool(card.level)))
            inner = (as_power(one).but(parent=card.name) for one in inner_cards(card))
            yield Entry(rows, hero, (as_power(card), *inner))
        elif is_heroic and (parts := tuple(_parts_of(card))):
            yield Entry((f"heroic {kind}s",), hero, parts)


def _parts_of(card: CardText) -> Iterator[Part]:
    source: Any = card.kind
    if text := card.text("Property") or card.text("Benefit"):
        yield Trait(name=card.name, effect=text, source=source, level=card.level)
    for inner in card.cards:
        keywords = (*inner.keywords, *["item"] * (source == "item"))
        yield as_power(inner.but(keywords=keywords, level=card.level))


def tree_of(part: Part, owner: Sheet, fitted: bool) -> Any:
    if isinstance(part, Power):
        return (card_for if fitted else read_card)(part, owner)
    if isinstance(part, Trait):
        return (riders_for if fitted else read_trait)(part, owner)
    return (region_for if fitted else read_aura)(part, owner)


def holes_of(entry: Entry, fitted: bool = True) -> list[object]:
    trees = tuple(tree_of(part, entry.owner, fitted) for part in entry.parts)
    cards = list(nodes(trees, Card))
    empty = (card for card in cards if not (card.attack or card.effect or card.before))
    return [*nodes(trees, Hole), *empty, *(text for card in cards for text in card.cautions)]


def printed(part: Part) -> str:
    if not isinstance(part, Power):
        return part.effect
    head = ", ".join((part.usage, f"{part.action} action", *part.keywords))
    lines = (f"{name.title()}: {text}" for name in LINES if (text := getattr(part, name)))
    return "\n".join((head, *lines))


def show(entry: Entry) -> None:
    for part in entry.parts:
        owner = "" if entry.owner.kind == HERO.kind else f"{entry.owner.name}: "
        reading = in_english(tree_of(part, entry.owner, fitted=False))
        print(f"\n## {owner}{part.name} ({type(part).__name__.lower()})")
        print(re.sub("(?m)^", "card    | ", printed(part)))
        print(re.sub("(?m)^", "read as | ", reading))


def characters(files: list[Path]) -> Iterator[Entry]:
    for file in files:
        try:
            sheets = import_file(file, Library()).sheets
        except BadInputError:
            continue
        for sheet in sheets:
            for power in (one for one in sheet.powers if not one.needs_card):
                row = "items' powers" if "item" in power.keywords else "own powers"
                yield Entry((f"real characters' {row}",), sheet, (power,))


def report(entries: list[Entry]) -> None:
    rows: dict[str, list[tuple[bool, bool, bool]]] = defaultdict(list)
    for entry in entries:
        left = holes_of(entry)
        asks = bool(left) and all(isinstance(hole, UnreadTest) for hole in left)
        for row in entry.rows:
            rows[row].append((not left, asks, not left and not holes_of(entry, fitted=False)))
    print("| | entries | need no DM | only a yes or no | need no DM in any build |")
    print("| --- | --- | --- | --- | --- |")
    for row, results in rows.items():
        shares = (f"{sum(column) / len(results):.1%}" for column in zip(*results, strict=True))
        print(f"| {row} | {len(results):,} | {' | '.join(shares)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pages", type=Path)
    parser.add_argument("characters", type=Path, nargs="*")
    parser.add_argument("--working", action="store_true", help="the pages outside the reserve")
    parser.add_argument("--sample", type=int, help="at most this many pages of each kind")
    parser.add_argument("--show", type=int, help="print N automatic entries and their readings")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    lot, started = random.Random(arguments.seed), time.process_time()
    entries: list[Entry] = []
    for kind in KINDS:
        pages = sorted((arguments.pages / kind).glob("*.html"))
        pages = [page for page in pages if is_reserved(page) != arguments.working]
        pages = lot.sample(pages, min(arguments.sample or len(pages), len(pages)))
        entries += (entry for page in pages for entry in entries_of(page, kind))
    if arguments.show:
        lot.shuffle(entries)
        automatic = (entry for entry in entries if not holes_of(entry, fitted=False))
        for _, entry in zip(range(arguments.show), automatic, strict=False):
            show(entry)
    else:
        report([*entries, *characters(arguments.characters)])
        print(f"\n{time.process_time() - started:.0f} s of processor time")


if __name__ == "__main__":
    main()
