"""Who is caught by a burst or a blast (B13–B15)."""

from collections import Counter
from collections.abc import Sequence

from rules.bands import adjacency, shares
from rules.bands.cautions import STOP_FIRST, caution
from rules.bands.ground import band_mates, band_of, creatures_in, require_band
from rules.bands.ranges import band_out_of_range
from rules.battlefield import Area
from rules.model.base import Names
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.play import Play


def catch(play: Play, area: Area) -> Names:
    fight = play.fight
    _check_aim(play, area)
    if area.reach.shape == "close blast":
        _hold_if_stranded(play, area)
        caught = _blast(play, area)
    elif area.reach.shape == "close burst":
        caught = _burst_on(play, area, area.caster, [])
    elif centre := _centre_of(fight, area):
        is_one_square = area.reach.shape == "area burst" and not area.reach.size
        caught = {centre} if is_one_square else _burst_on(play, area, centre, [centre])
    else:
        band = band_of_area(fight, area)
        near = list(neighbours_of_space(play, area.caster, band))
        caught = _spread(play, area, near, creatures_in(fight, band))
    in_order = tuple(name for name in fight.statuses if name in caught)
    if area.aimed_at:
        _explain(play, area, in_order)
    return in_order


def _explain(play: Play, area: Area, caught: Names) -> None:
    """Why it misses someone who was named, or gets a neighbour who was not."""
    fight, band = play.fight, band_of_area(play.fight, area)
    is_close = area.reach.shape in ("close burst", "close blast")
    centre = area.caster if is_close else _centre_of(fight, area)
    if centre is None:
        return

    def why(name: str) -> Noted | None:
        is_beside = fight.are_adjacent(centre, name)
        if name == area.caster or (name in caught) == (name in area.aimed_at):
            return None
        if name in caught:
            is_affected = area.affects == "creature" or _is_wanted(fight, area, name)
            return Noted(key="caught_beside") if is_beside and is_affected else None
        if not fight.is_present(name) or band_of(fight, name) != band:
            return Noted(key="outside_the_band")
        return Noted(key="left_out_of_blast") if is_beside else Noted(key="outside_the_area")

    reasons: dict[Noted, Names] = {}
    for name in dict.fromkeys((*area.aimed_at, *caught)):
        if note := why(name):
            reasons[note] = (*reasons.get(note, ()), name)
    for note, names in reasons.items():
        play.record(note.but(targets=names, others=(centre,), power=area.power))


def _hold_if_stranded(play: Play, area: Area) -> None:
    """The move before it has left everyone named beyond its reach, so the power is kept."""
    fight, caster = play.fight, area.caster
    has_moved = any((one.do, one.actor) == ("move", caster) for one in play.performed)
    if play.rehearsing or play.depth or fight.statuses[caster].automatic or not has_moved:
        return
    heads = _head_count(fight, band_mates(fight, caster))
    further = shares.rounded_down(max(shares.burst_percents(_size_of(area)), default=0), heads)
    named = tuple(name for name in area.aimed_at if fight.are_enemies(caster, name))
    if named and not further and not any(fight.are_adjacent(caster, name) for name in named):
        stranded = Refusal(key="blast_falls_short", rule="B15", actor=caster, targets=named)
        play.forbid(stranded.but(power=area.power))


def band_of_area(fight: Fight, area: Area) -> int:
    """An area never leaves its band. Unaimed, it goes to the most enemies within range."""
    own = band_of(fight, area.caster)
    if area.reach.shape in ("close burst", "close blast"):
        return own
    if area.aimed_at:
        return band_of(fight, _centre_of(fight, area) or area.aimed_at[0])
    if area.band is not None:
        return area.band
    wanted = fight.allies(area.caster) if area.affects == "ally" else fight.enemies(area.caster)
    crowds = Counter(band_of(fight, name) for name in wanted if adjacency.is_counted(fight, name))
    in_range = (
        band
        for band, _ in crowds.most_common()
        if not band_out_of_range(fight, area.caster, band, area.reach.squares)
    )
    return next(in_range, own)


def neighbours_of_space(play: Play, caster: str, band: int) -> Names:
    """A space gets the shares of a creature on the caster's side (B14)."""
    enemies, allies = adjacency.by_side(play.fight, caster, creatures_in(play.fight, band))
    return (
        *play.draw(enemies, shares.enemy_share(len(enemies)), caster),
        *play.draw(allies, shares.ally_share(len(allies)), caster),
    )


def _check_aim(play: Play, area: Area) -> None:
    fight, band = play.fight, band_of_area(play.fight, area)
    if area.reach.shape in ("close burst", "close blast"):
        aimed = [band_of(fight, name) for name in area.aimed_at]
        if area.band is not None:
            aimed.append(area.band)
        if aimed and band not in aimed:
            elsewhere = Refusal(
                key="close_area_stays_in_band", rule="B13", actor=area.caster, power=area.power,
                band=aimed[0],
            )  # fmt: skip
            play.forbid(elsewhere)
    elif not _centre_of(fight, area):
        require_band(play, band)
        play.forbid(band_out_of_range(fight, area.caster, band, area.reach.squares))


def _centre_of(fight: Fight, area: Area) -> str | None:
    """Of the creatures named, the one with most of the others beside it."""
    named = [name for name in area.aimed_at if fight.is_present(name)]
    return max(named, key=lambda one: len(set(fight.adjacent(one)) & set(named)), default=None)


def _size_of(area: Area) -> int:
    """A wall is a zone of size 1 (B24)."""
    return 1 if area.reach.shape == "wall" else area.reach.size


def _is_wanted(fight: Fight, area: Area, name: str) -> bool:
    return fight.are_enemies(area.caster, name) != (area.affects == "ally")


def _burst_on(play: Play, area: Area, centre: str, caught: list[str]) -> set[str]:
    """Everyone next to the centre, once it is topped up, and a share of the band (B13, B14)."""
    adjacency.top_up_aloud(play, centre)
    mates = band_mates(play.fight, centre)
    near = [name for name in mates if play.fight.are_adjacent(centre, name)]
    return _spread(play, area, caught + near, mates)


def _spread(play: Play, area: Area, caught: list[str], crowd: list[str]) -> set[str]:
    sure = set(caught)
    pool = [name for name in crowd if name not in sure]
    heads = _head_count(play.fight, crowd)
    _caution_if_futile(play, area, caught, pool, heads)
    return sure.union(_draw_further(play, area, pool, heads))


def _head_count(fight: Fight, crowd: Sequence[str]) -> int:
    """The dying and the unknown swell no share, though they can be caught in one."""
    return sum(adjacency.is_counted(fight, name) for name in crowd)


def _draw_further(play: Play, area: Area, pool: list[str], heads: int) -> list[str]:
    """A rolled share of the band, rounded down, drawn from those not yet caught (B13)."""
    percents = shares.burst_percents(_size_of(area))
    if not pool or not percents or not shares.rounded_down(percents[-1], heads):
        return []
    percent = percents[play.roll(len(percents), "share", area.caster, lucky=len(percents)) - 1]
    count = min(len(pool), shares.rounded_down(percent, heads))
    play.record(
        Noted(
            key="area_share", rule="B13", actor=area.caster, power=area.power, number=percent,
            limit=heads, word=str(count),
        )
    )  # fmt: skip
    return play.draw(pool, count, area.caster)


def _caution_if_futile(
    play: Play, area: Area, sure: Sequence[str], pool: Sequence[str], heads: int
) -> None:
    further = shares.rounded_down(max(shares.burst_percents(_size_of(area)), default=0), heads)
    possible = [*sure, *pool] if further else sure
    if area.affects != "ally" and not any(_is_wanted(play.fight, area, n) for n in possible):
        futile = Choice(
            key="area_catches_no_enemy", rule="B13", actor=area.caster, power=area.power,
            options=STOP_FIRST,
        )  # fmt: skip
        caution(play, futile)


def _blast(play: Play, area: Area) -> set[str]:
    """Some of the adjacent, by choice, and a burst's share of the rest (B15)."""
    fight, caster = play.fight, area.caster
    mates = band_mates(fight, caster)
    near = [name for name in mates if fight.are_adjacent(caster, name)]
    pool = [name for name in mates if not fight.are_adjacent(caster, name)]
    heads = _head_count(fight, mates)
    best = shares.rounded(shares.BLAST_PERCENTS[-1], _head_count(fight, near))
    can_pick = max(best, fight.setting.options.blast_minimum) > 0
    _caution_if_futile(play, area, near if can_pick else [], pool, heads)
    caught = {*_pick_adjacent(play, area, near), *_draw_further(play, area, pool, heads)}
    # Allies beside a target are the caster's to include: those named, or all for a helpful power.
    return caught.union(
        ally
        for ally in mates
        if not fight.are_enemies(caster, ally)
        and (ally in area.aimed_at or area.affects == "ally")
        and not caught.isdisjoint(fight.adjacent(ally))
    )


def _pick_adjacent(play: Play, area: Area, near: list[str]) -> list[str]:
    """10, 20 or 30% of the adjacent, rounded: first those named, then those it is meant for."""
    fight = play.fight
    named = tuple(name for name in near if name in area.aimed_at)
    wanted = tuple(n for n in near if n not in named and _is_wanted(fight, area, n))
    heads = _head_count(fight, near)
    count = min(fight.setting.options.blast_minimum, len(named + wanted))
    if shares.rounded(shares.BLAST_PERCENTS[-1], heads) > count:
        percent = shares.BLAST_PERCENTS[play.roll(6, "blast", area.caster, lucky=6) - 1]
        count = max(count, shares.rounded(percent, heads))
    # Those whom the power does not affect can fill its share, and nobody need choose among them.
    bystanders = tuple(name for name in near if name not in named + wanted)
    picked: list[str] = []
    for group in (named, wanted, bystanders if area.affects == "creature" else ()):
        if (room := count - len(picked)) > 0:
            which = Choice(
                key="blast_which_neighbours", rule="B15", actor=area.caster, power=area.power,
                options=tuple(sorted(group, key=fight.is_dying)), number=room, least=room,
                most=room, default=room,
            )  # fmt: skip
            picked += play.ask(which)
    return picked
