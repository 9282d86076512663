"""The creatures of a file, counted out and placed."""

from collections import Counter
from collections.abc import Callable, Sequence

from assistant.content.encounters import limits
from assistant.content.encounters.creature_entry import CreatureEntry
from assistant.content.encounters.encounter_entry import EncounterEntry
from assistant.content.encounters.faults import ContentError, quote, suggest
from assistant.content.encounters.sheets import build_sheet
from assistant.content.encounters.values import plain_word
from rules.model.encounter import Entrant
from rules.model.footing import Footing
from rules.model.setting import Band, Setting
from rules.model.sheet import Power
from rules.notation.cards import attack_is_readable
from rules.notation.headers import leading_reach, read_reaches
from rules.notation.words import tidy

RANGES = "melee 1, ranged 10, close burst 2, close blast 3, area burst 1 within 10 or personal"


def build_roster(
    file: EncounterEntry, setting: Setting, imported: Callable[[CreatureEntry], CreatureEntry]
) -> tuple[Entrant, ...]:
    """`imported` fills in an entry that has a `file:`."""
    if not file.creatures:
        raise ContentError("there are no creatures.", "creatures")
    roster: dict[str, Entrant] = {}
    places: dict[str, int] = {}
    numbered: Counter[str] = Counter()
    counted = Counter(plain_word(entry.name) for entry in file.creatures if entry.count)
    for index, written in enumerate(file.creatures):
        try:
            entry = written if written.file is None else imported(written)
            entrant = _entrant(entry, file, setting)
            _check_written_powers(written, entrant)
            is_one_of_several = (entry.count or 1) > 1 or counted[plain_word(written.name)] > 1
            copies = _copies(entrant, entry.count, numbered) if is_one_of_several else [entrant]
            for copy in copies:
                _enlist(copy, roster)
                places[copy.sheet.name] = index
        except ContentError as fault:
            raise fault.under("creatures", index) from None
    owners = {name: file.creatures[index].owner for name, index in places.items()}
    entrants = [_owned(one, owners[one.sheet.name], places) for one in roster.values()]
    return _mounted(_with_companions(entrants), places)


def _with_companions(roster: list[Entrant]) -> list[Entrant]:
    """Each starts where its owner does. One that the file lists by itself takes its place."""
    taken = {plain_word(one.sheet.name) for one in roster}
    owners = {one.sheet.owner for one in roster}
    beasts = []
    for owner in roster:
        if (beast := owner.sheet.companion) and owner.sheet.name not in owners:
            is_taken = plain_word(beast.name) in taken
            name = f"{owner.sheet.name}'s {beast.name}" if is_taken else beast.name
            taken.add(plain_word(name))
            beast = beast.but(name=name, owner=owner.sheet.name, form="beast")
            beasts.append(owner.but(sheet=beast, damage_taken=0, conditions=(), rides=None))
    return roster + beasts


def _owned(entrant: Entrant, wanted: str | None, places: dict[str, int]) -> Entrant:
    if wanted is None:
        return entrant
    others = [name for name in places if name != entrant.sheet.name]
    owner = next((name for name in others if plain_word(name) == plain_word(wanted)), None)
    if owner is None:
        cause = f"there is nobody called {quote(wanted)} to own it. {suggest(wanted, others)}"
        raise ContentError(cause, "creatures", places[entrant.sheet.name], "owner")
    return entrant.but(sheet=entrant.sheet.but(owner=owner, form="beast"))


def _mounted(roster: list[Entrant], places: dict[str, int]) -> tuple[Entrant, ...]:
    """Each rider gets the first free mount of that name or kind."""
    free = [one.sheet for one in roster if not one.rides]
    for at, entrant in enumerate(roster):
        if entrant.rides:
            wanted = plain_word(entrant.rides)
            mount = next((s for s in free if wanted in map(plain_word, (s.name, s.kind))), None)
            if mount is None:
                cure = suggest(entrant.rides, (one.name for one in free))
                cause = f"there is no free mount called {quote(entrant.rides)}. {cure}"
                raise ContentError(cause, "creatures", places[entrant.sheet.name], "rides")
            free.remove(mount)
            roster[at] = entrant.but(rides=mount.name)
    return tuple(roster)


def _check_written_powers(written: CreatureEntry, entrant: Entrant) -> None:
    for index, entry in enumerate(written.powers):
        try:
            if power := entrant.sheet.power(entry.name):
                _check_range_and_attack(power)
        except ContentError as fault:
            raise fault.under("powers", index) from None


def _check_range_and_attack(power: Power) -> None:
    """Any other clause can be left to the DM, but without these it could only be misplayed."""
    reach = tidy(power.range or "")
    if reach and not (read_reaches(reach) or leading_reach(reach)):
        cause = f"{{owner}} cannot be read: {quote(power.range)}. Write it like {RANGES}."
        raise ContentError(cause, "range")
    if power.attack and not attack_is_readable(power):
        cause = (
            f"{{owner}} cannot be read: {quote(power.attack)}. "
            'Write it like "+7 vs AC", against AC, Fortitude, Reflex or Will.'
        )
        raise ContentError(cause, "attack")


def _copies(entrant: Entrant, count: int | None, numbered: Counter[str]) -> list[Entrant]:
    """A second entry of the same name goes on counting, so a squad can start in two bands."""
    if count is None:
        return [entrant]
    name = entrant.sheet.name
    first = numbered[plain_word(name)] + 1
    numbered[plain_word(name)] += count
    return [
        entrant.but(sheet=entrant.sheet.but(name=f"{name} {number}", kind=name))
        for number in range(first, first + count)
    ]


def _enlist(entrant: Entrant, roster: dict[str, Entrant]) -> None:
    name = entrant.sheet.name
    if plain_word(name) in roster:
        cause = f'two creatures are called {quote(name)}. Rename one, or give each a "count".'
        raise ContentError(cause, "name")
    if len(roster) == limits.CREATURES:
        raise ContentError(f"this is over the limit of {limits.CREATURES:,} creatures.", "count")
    roster[plain_word(name)] = entrant


def _entrant(entry: CreatureEntry, file: EncounterEntry, setting: Setting) -> Entrant:
    sheet = build_sheet(entry)
    plays = entry.plays or (file.monsters if sheet.side == "foes" else "dm")
    footing = Footing(band=_band(entry, setting.bands), spot=entry.spot, altitude=entry.altitude)
    is_a_hidden_trap = sheet.trap is not None and sheet.trap.detect is not None
    return Entrant(
        sheet=sheet,
        footing=footing,
        damage_taken=entry.damage_taken,
        conditions=tuple(dict.fromkeys(entry.conditions)),
        automatic=plays == "auto",
        own_dice=entry.dice == "own",
        secret=entry.hidden if "hidden" in entry.model_fields_set else is_a_hidden_trap,
        arrives=entry.arrives,
        rides=entry.rides,
    )


def _band(entry: CreatureEntry, bands: Sequence[Band]) -> int | None:
    if entry.band is None:
        return None
    if isinstance(entry.band, str):
        return _band_named(entry.band, bands)
    last = len(bands) or limits.BANDS
    if not 1 <= entry.band <= last:
        cause = f"{entry.name} is in band {entry.band}, but the bands go from 1 to {last}."
        raise ContentError(cause, "band")
    return entry.band


def _band_named(name: str, bands: Sequence[Band]) -> int:
    wanted = plain_word(name).removeprefix("the ")
    numbers = [
        number
        for number, band in enumerate(bands, start=1)
        if band.name and plain_word(band.name).removeprefix("the ") == wanted
    ]
    if len(numbers) == 1:
        return numbers[0]
    if numbers:
        cause = f"bands {numbers[0]} and {numbers[1]} are both {quote(name)}. Give the number."
    else:
        cure = suggest(name, (band.name for band in bands if band.name)) or "Give a number."
        cause = f"there is no band called {quote(name)}. {cure}"
    raise ContentError(cause, "band")
