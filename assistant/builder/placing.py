"""Puts creatures where a step says: in bands, or at a distance."""

from typing import get_args

from assistant.builder.draft import Group
from assistant.builder.fields import FEWEST_BANDS_WITH_MARGINS, band_of
from assistant.builder.places import (
    FEATURES,
    FEET_IN_A_SQUARE,
    bands_named,
    bands_said,
    lay_bands,
    need,
    note_guess,
    plain_bands,
)
from assistant.builder.referring import side_named, those_named
from assistant.builder.words import say
from assistant.builder.work import OpenChoice, Work, flag, number, with_parts, words
from assistant.content.nouns import stems
from intents.steps import Step
from rules.model.terms import DistanceClass, Spot

# Either rule set takes the other's words for these.
_DISTANCE_OF = {"near_end": "short", "middle": "short-mid", "far_end": "long"}
_END_OF = {
    "short-mid": "middle", "mid": "middle", "mid-long": "far_end", "long": "far_end",
    "very-long": "far_end",
}  # fmt: skip


def placed(work: Work, groups: list[Group], step: Step) -> list[Group]:
    feet = number(step, "ft")
    squares = number(step, "sq") if feet is None else feet // FEET_IN_A_SQUARE
    distance, spot = flag(step, get_args(DistanceClass)), flag(step, get_args(Spot))
    if squares is not None or (work.draft.ruleset is None and (distance or spot)):
        need(work, "distances")
    if work.draft.ruleset == "distances":
        return _at_distance(work, groups, step, distance if squares is None else squares, spot)
    if distance in _END_OF:
        step = with_parts(step, _END_OF[distance])
    elif distance and not step.all("at"):
        step = with_parts(step, *["ahead"] * (distance != "adjacent"), at="party")
    if spot and not step.all("at"):
        work.notes.append(say("no_features", feature=spot))
    bands = bands_said(work, step)
    if bands and (name := words(step, "at")) and not _company(work, name):
        _name_band(work, bands[0], name)
    bands = bands or [at for one in step.all("at") for at in _bands_at(work, str(one), step)]
    if not bands:
        return groups
    work.set(latest_bands=tuple(bands))
    return [part for group in groups for part in _spread(group, bands)]


def _company(work: Work, name: str) -> list[Group]:
    """Who is meant in "behind the brutes" or "next to the party"."""
    if side := side_named(name):
        return work.draft.side(side) or [getattr(work.draft, side)]
    return those_named(work.draft, name)


def _bands_at(work: Work, name: str, step: Step) -> list[int]:
    count = lay_bands(work)
    way = ("behind" in step.flags) - ("ahead" in step.flags)
    if not (bands := bands_named(work.draft, name)) and (others := _company(work, name)):
        bands = [_settled(work, others, count)]
        middle = (count + 1) // 2
        faces_up = bands[0] < middle or (bands[0] == middle and others[0].side == "party")
        way = -way if faces_up else way
    bands = bands or [_new_place(work, name, step)]
    return [min(max(band + way, 1), count) for band in bands]


def _settled(work: Work, others: list[Group], count: int) -> int:
    """Those who had no band are given one, so that they stay where they were taken to be."""
    inset = count >= FEWEST_BANDS_WITH_MARGINS
    usual = 1 + inset if others[0].side == "party" else count - inset
    band = band_of(others[0], work.draft) or usual
    work.draft = work.draft.with_each(
        lambda one: one.but(band=one.band or band) if one in others else one
    )
    return band


def _new_place(work: Work, name: str, step: Step) -> int:
    """A plain and empty band: the first for the party, else the nearest past the middle."""
    draft = work.draft
    free = set(plain_bands(draft.bands)) - {group.band for group in draft.everyone}
    if not free:
        numbered = enumerate(draft.bands, 1)
        options = {band.name or say("band", band=at): at for at, band in numbered}
        steps = {label: with_parts(step, band=at) for label, at in options.items()}
        raise OpenChoice(say("which_band", name=name), steps)
    aim = 1 if side_named(words(step)) == "party" else len(draft.bands) / 2 + 0.9
    band = min(free, key=lambda at: abs(at - aim))
    _name_band(work, band, name)
    note_guess(work, name, band)
    return band


def _name_band(work: Work, at: int, name: str) -> None:
    bands = list(work.draft.bands)
    if not (bands[at - 1].name or bands_named(work.draft, name)):
        bands[at - 1] = bands[at - 1].but(name=name)
    work.set(bands=tuple(bands))


def _spread(group: Group, bands: list[int]) -> list[Group]:
    each, extra = divmod(group.count, len(bands))
    counts = (each + (index < extra) for index in range(len(bands)))
    return [group.but(band=band, count=n) for band, n in zip(bands, counts, strict=True) if n]


def _at_distance(
    work: Work, groups: list[Group], step: Step, distance: object, spot: Spot | None
) -> list[Group]:
    if step.all("band") or "both_ends" in step.flags:
        need(work, "bands")
    name = words(step, "at")
    named = {"doorway" if stem == "door" else stem for stem in stems(name)}
    feature = next((one for one in FEATURES if one in named or one == spot), None)
    if distance is None:
        distance = _DISTANCE_OF.get(flag(step, _DISTANCE_OF))
    if feature:
        work.set(features=tuple(dict.fromkeys((*work.draft.features, feature))))
    elif name and distance is None:
        others = _company(work, name)
        distance = others and ("close" if others[0].side == "party" else others[0].distance)
        if not distance:
            distance = None
            work.faults.append(say("how_far", name=name))
    groups = [one.told(spot=spot or feature) for one in groups] if spot or feature else groups
    return groups if distance is None else [one.but(distance=distance) for one in groups]
