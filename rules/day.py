"""From one fight to the next."""

from rules.model.encounter import Encounter, Entrant, Start
from rules.model.fight import Fight
from rules.model.footing import Footing
from rules.xp import running_loot


def carry_over(encounter: Encounter, earlier: Fight) -> Encounter:
    """The encounter with the earlier fight's party in place of its own."""
    statuses = earlier.statuses
    party = [
        Entrant(sheet=sheet, automatic=was.automatic, own_dice=was.own_dice, carried=was)
        for name, sheet in earlier.sheets.items()
        if sheet.side == "party" and (was := statuses[name]).fate not in ("dead", "removed")
    ]
    return with_party(encounter, party).but(loot=running_loot(earlier))


def with_party(encounter: Encounter, heroes: list[Entrant]) -> Encounter:
    """A hero whom the file names stands where it says; any other stands with its first hero."""
    listed = {one.sheet.name: one for one in encounter.creatures if one.sheet.side == "party"}
    first = next(iter(listed.values()), None)
    with_the_party = Footing(band=first.footing.band) if first else Footing()
    foes = [one for one in encounter.creatures if one.sheet.side != "party"]
    taken = {one.sheet.name for one in foes}
    party = [
        hero.but(**_entrance(listed[name])) if name in listed else hero.but(footing=with_the_party)
        for hero in heroes
        if (name := hero.sheet.name) not in taken
    ]
    names = taken | {one.sheet.name for one in party}
    newcomers = [one.sheet.name for one in party if one.sheet.name not in listed]
    start = _joined(encounter.start, newcomers, list(listed), taken)
    return encounter.but(
        creatures=(*party, *foes),
        start=_among(start, names),
        suggestions=encounter.suggestions if names.issuperset(listed) else (),
    )


def _entrance(listed: Entrant) -> dict[str, object]:
    return {field: getattr(listed, field) for field in ("footing", "arrives", "rides")}


def _joined(start: Start, newcomers: list[str], heroes: list[str], foes: set[str]) -> Start:
    """Newcomers are as far from the foes as the first hero, and surprised if all heroes are."""
    if not heroes:
        return start
    distances = tuple(
        (name, foe, distance)
        for one, other, distance in start.distance
        for hero, foe in ((one, other), (other, one))
        if hero == heroes[0] and foe in foes
        for name in newcomers
    )
    is_ambush = set(heroes).issubset(start.surprised)
    return start.but(
        distance=(*start.distance, *distances),
        surprised=(*start.surprised, *(newcomers if is_ambush else ())),
    )


def _among(start: Start, names: set[str]) -> Start:
    return Start(
        order=tuple(name for name in start.order if name in names),
        adjacent=start.adjacent and tuple(p for p in start.adjacent if names.issuperset(p)),
        distance=tuple(pair for pair in start.distance if names.issuperset(pair[:2])),
        surprised=tuple(name for name in start.surprised if name in names),
    )
