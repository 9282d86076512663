"""Chooses bands for places that were only listed, and moves places with whoever is in them."""

from collections.abc import Sequence

from assistant.builder.draft import EncounterDraft
from assistant.builder.words import WishError
from assistant.content.encounters import limits
from rules.model.setting import Band
from rules.model.terms import Side


def middle_bands(bands: Sequence[Band], count: int) -> list[int]:
    """The numbers of that many plain bands, side by side if they can be."""
    plain = [number for number, band in enumerate(bands, start=1) if band == Band()]
    if len(plain) < count:
        raise WishError("no_room", count=count)
    return plain[(len(plain) - count) // 2 :][:count]


def swapped(draft: EncounterDraft, one: int, other: int) -> EncounterDraft:
    numbers = {one: other, other: one}
    bands = (draft.bands[numbers.get(at, at) - 1] for at in range(1, len(draft.bands) + 1))
    return _renumbered(draft.but(bands=tuple(bands)), numbers)


def inserted(draft: EncounterDraft, number: int) -> EncounterDraft:
    """With a plain band of that number. Those from there on move up, with whoever is in them."""
    if len(draft.bands) >= limits.BANDS:
        raise WishError("band_limit", limit=limits.BANDS)
    bands = (*draft.bands[: number - 1], Band(), *draft.bands[number - 1 :])
    return _renumbered(draft.but(bands=bands), {at: at + 1 for at in range(number, len(bands))})


def free_band(draft: EncounterDraft, side: Side | None) -> int | None:
    """A plain and empty one: the first for the party, else the nearest past the middle."""
    taken = {group.band for group in draft.everyone}
    free = [at for at, band in enumerate(draft.bands, 1) if band == Band() and at not in taken]
    aim = 1 if side == "party" else len(draft.bands) / 2 + 0.9
    return min(free, key=lambda at: abs(at - aim), default=None)


def resized(draft: EncounterDraft, count: int) -> EncounterDraft:
    """Guessed places make way. Whatever was given its band has to fit."""
    guessed = sorted(draft.guessed_bands)
    bands = [Band() if at in guessed else band for at, band in enumerate(draft.bands, start=1)]
    used = [number for number, band in enumerate(bands, start=1) if band != Band()]
    if count:
        used += [one.band for one in draft.everyone if one.band and one.band not in guessed]
    if max(used, default=0) > count:
        raise WishError("too_few_bands", band=max(used))
    bands = [*bands, *[Band()] * count][:count]
    numbers = dict(zip(guessed, middle_bands(bands, len(guessed)), strict=True))
    for old, new in numbers.items():
        bands[new - 1] = draft.bands[old - 1]
    return _renumbered(draft.but(bands=tuple(bands)), numbers)


def _renumbered(draft: EncounterDraft, numbers: dict[int, int]) -> EncounterDraft:
    draft = draft.but(guessed_bands=tuple(numbers.get(at, at) for at in draft.guessed_bands))
    return draft.with_each(lambda one: one.but(band=numbers.get(one.band or 0, one.band)))
