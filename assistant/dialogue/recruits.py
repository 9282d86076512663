"""Finds the creature that a newcomer's words name, in the library or among the bundled ones."""

import re
from collections.abc import Iterator

from inflection import singularize

from assistant.bundled import bundled
from assistant.content.imports.library import Library, Listing
from assistant.content.loading import SUFFIXES, load_encounter
from assistant.dialogue.transaction import Transaction
from assistant.saves.entries import AskedReading, Candidate
from rules import xp
from rules.model.actions import Actions, Join
from rules.model.fight import Fight
from rules.model.sheet import Sheet

MOST_OFFERED = 5


def with_sheets(tx: Transaction, line: str, deeds: Actions) -> Actions | None:
    """The deeds, with a sheet for each newcomer that has one. None if the DM is asked which."""
    filled = list(deeds)
    for place, deed in enumerate(deeds):
        if not isinstance(deed, Join) or deed.sheet:
            continue
        found = _fitting(deed, tx.fight)
        if len(found) > 1:
            picks = (deed.but(words=one.name) for one in found[:MOST_OFFERED])
            lines = ((*deeds[:place], pick, *deeds[place + 1 :]) for pick in picks)
            candidates = tuple(Candidate(actions=one) for one in lines)
            tx.ask(AskedReading(line=line, candidates=candidates, about="reading"))
            return None
        if deed.count > 1 and not found:
            filled[place] = deed.but(words=singularize(deed.words))
        for one in found:
            sheet = one if isinstance(one, Sheet) else Library().creature(one.name)
            filled[place] = deed.but(sheet=sheet)
    return tuple(filled)


def _fitting(wish: Join, fight: Fight) -> list[Sheet | Listing]:
    """The one of that very name; or else all that have its words, the nearest in level first."""
    wanted = _stems(wish.words)
    if not wanted:
        return []
    first_word = min(wanted, key=len)[:3]
    known = [one for one in _known(fight) if first_word in one.name.casefold()]
    alike = {one.name: one for one in reversed(known) if wanted <= _stems(one.name)}
    if exact := [one for one in alike.values() if _stems(one.name) == wanted]:
        return exact[:1]
    said = {"role": wish.role, "rank": wish.rank}.items()
    suited = (one for one in alike.values() if all(it in (None, getattr(one, n)) for n, it in said))
    if wish.role and not wish.rank:  # nobody who asks for "a soldier" expects 1 hit point
        suited = (one for one in suited if one.rank != "minion")
    levels = [fight.sheets[name].level for name in fight.heroes()]
    level = wish.level or xp.party_level(levels or [1])
    return sorted(suited, key=lambda one: (abs(one.level - level), one.name))


def _known(fight: Fight) -> Iterator[Sheet | Listing]:
    """Of two that share a name, the first counts."""
    cast = (fight.sheets[name] for name in fight.cast())
    yield from (sheet.but(name=sheet.kind) for sheet in cast if not sheet.owner)
    yield from Library().listings()
    for file in sorted(map(str, bundled("creatures").iterdir())):
        if file.endswith(SUFFIXES):
            yield from (entrant.sheet for entrant in load_encounter(file).creatures)


def _stems(words: str) -> set[str]:
    return set(map(singularize, re.findall(r"\w+", words.casefold()))) - {"a", "an", "the"}
