"""The row of bands: its ends, its terrain, and who stands in each (B2, B5, B21)."""

from rules.battlefield import Cover
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.setting import Band
from rules.model.terms import Shape, Size
from rules.play import Play

FIRST_BAND = 1
FEET_TALL: dict[Size, float] = {
    "tiny": 1.5, "small": 3.5, "medium": 6, "large": 10, "huge": 20, "gargantuan": 30,
}  # fmt: skip


def band_of(fight: Fight, name: str) -> int:
    band = fight.footings[name].band
    return FIRST_BAND if band is None else band


def home_of(fight: Fight, name: str) -> int:
    """Where its side started."""
    home = fight.footings[name].home_band
    return band_of(fight, name) if home is None else home


def bands_apart(fight: Fight, one: str, other: str) -> int:
    return abs(band_of(fight, one) - band_of(fight, other))


def altitude_apart(fight: Fight, one: str, other: str) -> int:
    return abs(fight.footings[one].altitude - fight.footings[other].altitude)


def heading(start: int, goal: int) -> int:
    """1 up the row, -1 down it, or 0."""
    return (goal > start) - (goal < start)


def is_on_field(fight: Fight, band: int) -> bool:
    """An open field goes on both ways (B2)."""
    return not fight.setting.bands or FIRST_BAND <= band <= len(fight.setting.bands)


def require_band(play: Play, band: int, *, or_exit: bool = False) -> None:
    """Refuse a band that is not there. One step past either end is the way out (B2)."""
    last = len(play.fight.setting.bands)
    if not (is_on_field(play.fight, band) or (or_exit and band in (FIRST_BAND - 1, last + 1))):
        play.forbid(Refusal(key="no_such_band", rule="B2", number=band, limit=last, final=True))


def toward_farther_end(fight: Fight, name: str) -> int:
    """The way with more field ahead; with no more either way, toward the other side's home."""
    band, last = band_of(fight, name), len(fight.setting.bands)
    if last and band - FIRST_BAND != last - band:
        return heading(band - FIRST_BAND, last - band)
    enemies = fight.enemies(name)
    return (heading(band, home_of(fight, enemies[0])) if enemies else 0) or 1


def terrain_of(fight: Fight, band: int) -> Band:
    setting = fight.setting
    if setting.bands and is_on_field(fight, band):
        return setting.bands[band - FIRST_BAND]
    return setting.open_terrain.get(band, Band())


def is_in_play(fight: Fight, name: str) -> bool:
    return fight.is_present(name) and "removed from play" not in fight.conditions(name)


def creatures_in(fight: Fight, band: int, altitude: int = 0) -> list[str]:
    """Those in a band and within a square of an altitude (B5), the dying included."""
    return [
        name
        for name, footing in fight.footings.items()
        if footing.band == band
        and abs(footing.altitude - altitude) <= 1
        and is_in_play(fight, name)
    ]


def band_mates(fight: Fight, name: str) -> list[str]:
    """Everyone else whom it could be next to."""
    near = creatures_in(fight, band_of(fight, name), fight.footings[name].altitude)
    return [other for other in near if other != name]


def can_touch(fight: Fight, one: str, other: str) -> bool:
    """Adjacency needs one band, and altitudes at most 1 apart (B5)."""
    return bands_apart(fight, one, other) == 0 and altitude_apart(fight, one, other) <= 1


def take_cover(play: Play, name: str) -> None:
    """B21. Saying so is asking, so cover that is there "if asked" is found too."""
    band = band_of(play.fight, name)
    terrain = terrain_of(play.fight, band)
    if not terrain.cover and terrain.cover_height is None:
        play.forbid(Refusal(key="no_cover_in_band", rule="B21", actor=name, band=band))
    play.update_footing(name, covered=True)
    note = Noted(key="takes_cover_in_band", rule="B21", actor=name)
    is_full = _cover_tops(play.fight, name)
    play.record(note.but(key="takes_full_cover_in_band") if is_full else note)


def cover(fight: Fight, attacker: str, target: str, shape: Shape) -> Cover | None:
    """Cover helps against the non-adjacent, and is superior if it tops the creature (B21)."""
    if not fight.footings[target].covered or fight.are_adjacent(attacker, target):
        return None
    return "superior cover" if _cover_tops(fight, target) else "cover"


def _cover_tops(fight: Fight, name: str) -> bool:
    sheet = fight.sheets[name]
    height = FEET_TALL[sheet.size] if sheet.height is None else sheet.height
    cover_height = terrain_of(fight, band_of(fight, name)).cover_height
    return cover_height is not None and height < cover_height
