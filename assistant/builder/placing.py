"""Puts creatures where a wish says: in bands, or at a distance."""

from assistant.builder.draft import Draft, Group
from assistant.builder.places import describe_place, find_bands, lay_ground
from assistant.builder.words import WishError
from intents.descriptions.lexicon import lexicon
from intents.descriptions.wishes import Creatures, Ground, Particulars, Place, Where
from rules.model.terms import DistanceClass

_DISTANCE_OF: dict[str, DistanceClass] = {
    "near end": "short",
    "middle": "short-mid",
    "far end": "long",
}
_SPOTS = {"doorway": "doorway", "door": "doorway", "corner": "corner", "wall": "wall"}


def placed(
    draft: Draft, groups: list[Group], wish: Creatures
) -> tuple[Draft, list[Group], list[str]]:
    where, echo = wish.where, list[str]()
    if draft.ruleset is None and (wish.particulars.spot or (where and where.distance is not None)):
        draft, echo = lay_ground(draft, Ground(text="", ruleset="distances"))
    if draft.ruleset != "distances" and wish.particulars.spot:
        raise WishError("distances_only")
    if where is None:
        return draft, groups, echo
    if draft.ruleset == "distances":
        return (*_at_distance(draft, groups, where), echo)
    if where.place and (where.bands or where.position):
        place = Place(text="", name=where.place, where=where.but(place=None))
        draft, echo = describe_place(draft, place)
    draft, bands, laid = find_bands(draft, where)
    return draft, [part for group in groups for part in _spread(group, bands)], echo + laid


def _spread(group: Group, bands: tuple[int, ...]) -> list[Group]:
    each, extra = divmod(group.count, len(bands))
    counts = (each + (index < extra) for index in range(len(bands)))
    return [group.but(band=band, count=n) for band, n in zip(bands, counts, strict=True) if n]


def _at_distance(draft: Draft, groups: list[Group], where: Where) -> tuple[Draft, list[Group]]:
    distance = _DISTANCE_OF.get(where.position or "") if where.distance is None else where.distance
    if where.bands or (where.position and distance is None):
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
        raise WishError("bands_only")
    return draft, groups
