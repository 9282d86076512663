"""Where creatures start, and where newcomers arrive."""

from collections import Counter
from collections.abc import Iterable

from rules.bands import adjacency
from rules.bands.ground import FIRST_BAND, band_of, can_touch, heading, home_of, require_band
from rules.model.actions import Spawn
from rules.model.changes import SettingChanged
from rules.model.encounter import Start
from rules.model.fight import Fight
from rules.model.terms import Side
from rules.play import Play


def deploy(play: Play, start: Start) -> None:
    """Starting in a band is not entering it, so nobody is drawn until the first turn."""
    fight = play.fight
    pairs = start.adjacent or ()
    bands = {name: footing.band for name, footing in fight.footings.items()}
    homes = _home_bands(fight)
    _spread_along(bands, pairs)
    for one, _ in pairs:
        if bands[one] is None:
            bands[one] = homes[fight.sheets[one].side]
            _spread_along(bands, pairs)
    placed = {
        name: homes[fight.sheets[name].side] if band is None else band
        for name, band in bands.items()
    }
    homes |= _commonest_by_side(fight, placed.items())
    for name, band in placed.items():
        play.update_footing(name, band=band, home_band=homes[fight.sheets[name].side])
    for one, other in pairs:
        if one != other and can_touch(fight, one, other):
            adjacency.join(play, one, [other])
    if start.adjacent is not None:
        play.record(SettingChanged(setting=fight.setting.but(pinned="before the first turn")))


def admit(play: Play, name: str, spawn: Spawn) -> None:
    """In the band named, or else with its own kind, or else where its side started."""
    fight = play.fight
    sheet = fight.sheets[name]
    placed = [other for other, footing in fight.footings.items() if footing.band is not None]
    side = [other for other in placed if not fight.are_enemies(name, other)]
    kin = [o for o in side if fight.sheets[o].kind == sheet.kind and fight.is_present(o)]
    home = home_of(fight, (side or placed)[0]) if placed else FIRST_BAND
    band = spawn.band
    if band is None:
        band = band_of(fight, kin[0]) if kin else home
    require_band(play, band)
    play.update_footing(name, band=band, home_band=home)
    if not spawn.beside:  # the DM has said whom it stands by
        adjacency.top_up_aloud(play, name)


def _commonest_by_side(fight: Fight, bands: Iterable[tuple[str, int | None]]) -> dict[Side, int]:
    known = ((name, band) for name, band in bands if not fight.statuses[name].secret)
    counts = Counter((fight.sheets[name].side, band) for name, band in known if band is not None)
    return {side: band for (side, band), _ in reversed(counts.most_common())}


def _home_bands(fight: Fight) -> dict[Side, int]:
    """Where most of a side is. One that the file does not place starts a band from the other.

    On an open field, or one of a single band, it starts in the same band.
    """
    homes = _commonest_by_side(fight, ((n, f.band) for n, f in fight.footings.items()))
    count = len(fight.setting.bands)
    middle = max(FIRST_BAND, (count + 1) // 2)
    known = next(iter(homes.values()), None)
    if known is None:
        known = homes["party"] = middle
    facing = known + (heading(known, middle) or 1) if count > 1 else known
    return {"party": homes.get("party", facing), "foes": homes.get("foes", facing)}


def _spread_along(bands: dict[str, int | None], pairs: tuple[tuple[str, str], ...]) -> None:
    """A creature with no band takes that of one it starts next to."""
    while unplaced := {
        one: bands[other]
        for pair in pairs
        for one, other in (pair, pair[::-1])
        if bands[one] is None and bands[other] is not None
    }:
        bands.update(unplaced)
