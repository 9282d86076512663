"""Puts creatures where a wish says: in bands, or at a distance."""

import re

from assistant.builder.draft import EncounterDraft, Group
from assistant.builder.fields import FEWEST_BANDS_WITH_MARGINS, band_of
from assistant.builder.layout import free_band
from assistant.builder.places import bands_named, describe_place, find_bands, guess_band, lay_ground
from assistant.builder.words import WishError
from intents.descriptions.lexicon import lexicon
from intents.descriptions.wishes import THEM, Creatures, Ground, Particulars, Place, Position, Where
from rules.model.terms import DistanceClass, Side

_DISTANCE_OF: dict[str, DistanceClass] = {
    "near end": "short",
    "middle": "short-mid",
    "far end": "long",
    "front": "short",
    "back": "long",
}
_POSITION_OF: dict[str, Position] = {"long": "far end", "very-long": "far end", "mid": "middle"}
# A side's front is towards the other side.
_RANKS: dict[tuple[Side, Position | None], Position] = {
    ("foes", "front"): "middle",
    ("party", "front"): "middle",
    ("party", "back"): "near end",
}
_SPOTS = {"doorway": "doorway", "door": "doorway", "corner": "corner", "wall": "wall"}


def placed(
    draft: EncounterDraft, groups: list[Group], wish: Creatures
) -> tuple[EncounterDraft, list[Group], list[str]]:
    where, echo = wish.where, list[str]()
    if draft.ruleset is None and (wish.particulars.spot or (where and where.distance is not None)):
        draft, echo = lay_ground(draft, Ground(text="", ruleset="distances"))
    # Under Bands, to guard something is to stand by it.
    if draft.ruleset != "distances" and wish.particulars.spot not in (None, where and "guard"):
        raise WishError("distances_only")
    if where is None:
        return draft, groups, echo
    groups = [group.but(awaits=None) for group in groups]
    others = [] if bands_named(draft, where.place) else _referred_to(draft, where)
    latest = [group for group in draft.groups if group.name in draft.latest_names]
    company = latest if where.position == "there" else others
    if company and company[0].awaits:
        return draft, [group.but(awaits=company[0].awaits) for group in groups], echo
    if others and draft.ruleset == "distances":
        is_across = groups and groups[0].side != others[0].side
        distance = "close" if is_across else others[0].distance
        return draft, [group.but(distance=distance) for group in groups], echo
    if others:
        draft, where, echo = _beside(draft, others, where)
    elif groups and draft.ruleset != "distances":
        where = where.but(position=_RANKS.get((groups[0].side, where.position), where.position))
    if draft.ruleset == "distances":
        return (*_at_distance(draft, groups, where), echo)
    if isinstance(where.distance, str) and where.distance in _POSITION_OF:
        where = where.but(distance=None, position=_POSITION_OF[where.distance])
    if where.place and not (where.bands or where.position or bands_named(draft, where.place)):
        for name in re.split(" and (?:the )?", where.place):
            number = free_band(draft, groups[0].side if groups else wish.side)
            if number and not bands_named(draft, name):
                draft, guessed = guess_band(draft, Place(text="", name=name), number)
                echo += guessed
        if not bands_named(draft, where.place):
            return draft, [group.but(awaits=where.place) for group in groups], echo
    is_numbered = where.bands or where.position
    draft, bands, laid = find_bands(draft, where.but(place=None) if is_numbered else where)
    echo += laid
    is_nameless = not any(band.name for at, band in enumerate(draft.bands, 1) if at in bands)
    if where.place and is_numbered and is_nameless:
        draft, named = describe_place(
            draft, Place(text="", name=where.place, where=Where(bands=bands))
        )
        echo += named
    groups = [one.but(count=one.count * len(bands)) for one in groups] if wish.each else groups
    return draft, [part for group in groups for part in _spread(group, bands)], echo


def settled(draft: EncounterDraft) -> EncounterDraft:
    """Those who waited for a place go there, now that it has a band."""

    def arrived(group: Group) -> Group:
        bands = bands_named(draft, group.awaits)
        return group.but(band=bands[0], awaits=None) if bands else group

    return draft.with_each(arrived)


def _referred_to(draft: EncounterDraft, where: Where) -> list[Group]:
    """Who is meant in "behind the brutes" or "next to the party"."""
    if not (where.place and (where.relation or where.place == THEM)):
        return []
    if where.place == THEM:
        if latest := [group for group in draft.groups if group.name in draft.latest_names]:
            return latest
        raise WishError("nobody_like_that")
    if where.place in ("party", "foes"):
        side: Side = "party" if where.place == "party" else "foes"
        return draft.side(side) or [getattr(draft, side)]
    wanted = set(lexicon().stems(where.place))
    return [group for group in draft.groups if wanted <= group.stems]


def _beside(
    draft: EncounterDraft, others: list[Group], where: Where
) -> tuple[EncounterDraft, Where, list[str]]:
    """Those who had no band are given one, so that they stay where they were taken to be."""
    draft, (middle,), echo = find_bands(draft, Where(position="middle"))
    first, count = others[0], len(draft.bands)
    inset = 1 if count >= FEWEST_BANDS_WITH_MARGINS else 0
    band = band_of(first, draft) or (1 + inset if first.side == "party" else count - inset)
    groups = (one.but(band=one.band or band) if one in others else one for one in draft.groups)
    draft = draft.but(groups=tuple(groups))
    if not first.name:
        draft = draft.but(**{first.side: first.but(band=band)})
    backwards = 1 if band > middle or (band == middle and first.side == "foes") else -1
    step = {"behind": backwards, "ahead": -backwards}.get(where.relation or "", 0)
    return draft, Where(bands=(min(max(band + step, 1), count),)), echo


def _spread(group: Group, bands: tuple[int, ...]) -> list[Group]:
    each, extra = divmod(group.count, len(bands))
    counts = (each + (index < extra) for index in range(len(bands)))
    return [group.but(band=band, count=n) for band, n in zip(bands, counts, strict=True) if n]


def _at_distance(
    draft: EncounterDraft, groups: list[Group], where: Where
) -> tuple[EncounterDraft, list[Group]]:
    distance = _DISTANCE_OF.get(where.position or "") if where.distance is None else where.distance
    if where.bands or where.last_bands or (where.position and distance is None):
        raise WishError("bands_only")
    if distance is not None:
        groups = [group.but(distance=distance) for group in groups]
    stems = lexicon().stems(where.place or "")
    if stems and (spot := _SPOTS.get(stems[-1])):
        draft = draft.but(features=tuple(dict.fromkeys((*draft.features, spot))))
        there = Particulars.model_validate({"spot": spot})
        groups = [
            group if group.particulars.spot == "guard" else group.told(there) for group in groups
        ]
    elif stems and distance is None and not all(group.particulars.spot for group in groups):
        # Distances are measured from the party, so it needs none.
        groups = [one.but(awaits=where.place) if one.side == "foes" else one for one in groups]
    return draft, groups
