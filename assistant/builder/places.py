"""Wishes about the field: its rule set, its extent and its terrain."""

import re

from assistant.builder.draft import EncounterDraft
from assistant.builder.layout import free_band, inserted, middle_bands, resized, swapped
from assistant.builder.words import WishError, say
from assistant.content.encounters import limits
from assistant.wording import capitalized, counted
from intents.descriptions.lexicon import lexicon
from intents.descriptions.wishes import Ground, Place, Places, Where
from rules.model.setting import Band

USUAL_BANDS = 7

Change = tuple[EncounterDraft, list[str]]  # with what to echo


def lay_ground(draft: EncounterDraft, wish: Ground) -> Change:
    echo = []
    if wish.ruleset == "distances" or wish.width is not None:
        echo += (
            [] if draft.ruleset == "distances" and not wish.ruleset else [say("ground_distances")]
        )
        draft = draft.but(ruleset="distances")
    if wish.width is not None:
        draft = draft.but(width=wish.width or None)
        wide = say("ground_width", width=counted(wish.width, "square"))
        echo.append(wide if wish.width else say("ground_open"))
    if wish.bands is not None or wish.ruleset == "bands":
        count = len(draft.bands) or USUAL_BANDS if wish.bands is None else wish.bands
        before, draft = draft, _with_bands(draft, count)
        echo.append(counted(count, "band") if count else say("ground_open_field"))
        if draft.guessed_bands != before.guessed_bands:
            echo += [band_text(at, draft.bands[at - 1]) for at in draft.guessed_bands]
    if wish.flanking is not None:
        draft = draft.but(flanking=wish.flanking)
        echo.append(say("flanking_on" if wish.flanking else "flanking_off"))
    return draft, echo


def _with_bands(draft: EncounterDraft, count: int) -> EncounterDraft:
    if not 0 <= count <= limits.BANDS:
        raise WishError("band_limit", limit=limits.BANDS)
    return resized(draft, count).but(ruleset="bands")


def list_places(draft: EncounterDraft, wish: Places) -> Change:
    """They go side by side in the middle of the field, until they are given bands."""
    new = [place for place in wish.places if not bands_named(draft, place.name)]
    is_for_distances = draft.ruleset is None and any(place.features for place in new)
    numbers: dict[str, int] = {}
    echo: list[str] = []
    if new and draft.ruleset != "distances" and not is_for_distances:
        if not draft.bands:
            draft, echo = lay_ground(draft, Ground(text="", bands=max(USUAL_BANDS, len(new))))
        free = middle_bands(draft.bands, len(new))
        numbers = {place.text: number for place, number in zip(new, free, strict=True)}
    elif is_for_distances:
        draft, echo = lay_ground(draft, Ground(text="", ruleset="distances"))
    for place in wish.places:
        where = Where(bands=(numbers[place.text],)) if place.text in numbers else None
        draft, said = describe_place(draft, place.but(where=where))
        echo += said
    if numbers and len(numbers) < len(draft.bands):
        echo.append(say("guessed", name=new[0].name))
    return draft.but(guessed_bands=(*draft.guessed_bands, *numbers.values())), echo


def describe_place(draft: EncounterDraft, wish: Place) -> Change:
    is_unplaced_feature = wish.features and not wish.where and not bands_named(draft, wish.name)
    if draft.ruleset == "distances" or (is_unplaced_feature and draft.ruleset is None):
        return _describe_for_distances(draft, wish)
    named = bands_named(draft, wish.name)
    if wish.replaces:
        return _replace_place(draft, wish, bands_named(draft, wish.replaces), named)
    if wish.removed and not named and wish.where is None:
        raise WishError("nothing_like_that")
    if wish.name and not named and (number := _new_band(draft, wish)):
        return _add_band(draft, wish, number)
    # "A graveyard at night" says nothing of any band.
    is_nowhere = wish.where and wish.where.place and not bands_named(draft, wish.where.place)
    is_only_named = wish == Place(
        text=wish.text, name=wish.name, where=wish.where if is_nowhere else None
    ) and not (wish.where and (wish.where.bands or wish.where.position))
    is_in_the_air = wish == Place(
        text=wish.text, name=wish.name, where=Where(position="everywhere")
    )
    if (is_only_named or is_in_the_air) and wish.name and not named:
        return set_scene(draft, wish.text)
    if wish.where is None and not named and (wish.name or not draft.latest_bands):
        if wish.name and (number := free_band(draft, None)):
            return guess_band(draft, wish, number)
        raise WishError("which_band")
    draft, numbers, echo = find_bands(draft, wish.where or Where(bands=named or draft.latest_bands))
    if not draft.bands:
        draft, laid = lay_ground(draft, Ground(text="", bands=max(USUAL_BANDS, *numbers)))
        echo += laid
    is_loose = len(named) == 1 and (wish.moved or named[0] in draft.guessed_bands)
    if is_loose and len(numbers) == 1 and numbers != named:
        draft = swapped(draft, named[0], numbers[0])
        if draft.bands[named[0] - 1] != Band():
            echo.append(band_text(named[0], draft.bands[named[0] - 1]))
        named = numbers
    elif wish.name and wish.where and not named and wish.where.position != "everywhere":
        draft, told = _make_way(draft, numbers)
        echo += told
    if wish.removed or (wish.name and wish.where):
        draft = draft.but(
            guessed_bands=tuple(at for at in draft.guessed_bands if at not in numbers)
        )
    bands = list(draft.bands)
    for number in numbers:
        is_new_name = wish.where is not None and number not in named
        # "Mud everywhere, difficult" takes no band's name away.
        if wish.where and wish.where.position == "everywhere" and bands[number - 1].name:
            is_new_name = False
        bands[number - 1] = (
            Band() if wish.removed else _changed(bands[number - 1], wish, is_new_name)
        )
        echo.append(band_text(number, bands[number - 1]))
    return draft.but(bands=tuple(bands)), echo


def guess_band(draft: EncounterDraft, wish: Place, number: int) -> Change:
    draft, echo = describe_place(draft, wish.but(where=Where(bands=(number,))))
    guessed = (*draft.guessed_bands, number)
    return draft.but(guessed_bands=guessed), [*echo, say("guessed_one", name=wish.name)]


def _new_band(draft: EncounterDraft, wish: Place) -> int | None:
    """The number for "a loft behind the mill", or for "another band"."""
    where = wish.where
    if where and where.relation and (beside := bands_named(draft, where.place)):
        return beside[0] if where.relation == "ahead" else beside[-1] + 1
    if wish.is_new_band and (where is None or where.position in ("far end", "back")):
        return len(draft.bands) + 1
    return 1 if wish.is_new_band and where and where.position in ("near end", "front") else None


def _add_band(draft: EncounterDraft, wish: Place, number: int) -> Change:
    """A plain band on that side will do. Otherwise the field grows by one."""
    there = number - 1 if wish.where and wish.where.relation == "ahead" else number
    echo = []
    if wish.is_new_band or there < 1 or draft.bands[there - 1 : there] != (Band(),):
        draft, there = inserted(draft, number).but(ruleset="bands"), number
        echo.append(counted(len(draft.bands), "band"))
    draft, said = describe_place(draft, wish.but(where=Where(bands=(there,)), is_new_band=False))
    return draft, echo + said


def _make_way(draft: EncounterDraft, numbers: tuple[int, ...]) -> Change:
    """A place whose band was a guess moves to the nearest plain one."""
    echo = []
    for taken in (number for number in numbers if number in draft.guessed_bands):
        plain = (at for at, band in enumerate(draft.bands, start=1) if band == Band())
        if free := sorted((abs(at - taken), at) for at in plain if at not in numbers):
            draft = swapped(draft, taken, free[0][1])
            echo.append(band_text(free[0][1], draft.bands[free[0][1] - 1]))
    return draft, echo


def _replace_place(
    draft: EncounterDraft, wish: Place, old: tuple[int, ...], new: tuple[int, ...]
) -> Change:
    """Two places of the field change bands. A new one takes over the old one's."""
    if not old:
        raise WishError("nothing_like_that")
    if not new or new == old:
        draft = draft.but(guessed_bands=tuple(at for at in draft.guessed_bands if at not in old))
        return describe_place(draft, wish.but(replaces=None, where=Where(bands=old)))
    draft = swapped(draft, old[0], new[0])
    return draft, [band_text(at, draft.bands[at - 1]) for at in sorted((old[0], new[0]))]


def _changed(band: Band, wish: Place, is_new_name: bool) -> Band:
    said = wish.model_dump(include={"difficult", "cover", "cover_height"}, exclude_none=True)
    if wish.cover_height is not None:
        said.setdefault("cover", True)
    if wish.cover is False:
        said["cover_height"] = None
    if wish.name and is_new_name:
        said["name"] = wish.name
    return band.but(**said)


def _describe_for_distances(draft: EncounterDraft, wish: Place) -> Change:
    if wish.where and (wish.where.bands or wish.where.last_bands):
        raise WishError("bands_only")
    if wish.difficult:
        raise WishError("no_terrain")
    draft, echo = lay_ground(draft, Ground(text="", ruleset=None if draft.ruleset else "distances"))
    features = (*wish.features, *(("cover",) if wish.cover or wish.cover_height else ()))
    if features:
        kept = (
            each
            for each in (*draft.features, *features)
            if not wish.removed or each not in features
        )
        draft = draft.but(features=tuple(dict.fromkeys(kept)))
        echo.append(say("features", features=", ".join(draft.features) or "-"))
    if wish.name and not wish.features:
        draft, noted = set_scene(draft, wish.text)
        echo += noted
    return draft, echo


def set_scene(draft: EncounterDraft, text: str) -> Change:
    spelled = re.sub(r"(?i)^(it|there)s\b", r"\1's", text)
    sentences = (draft.description, f"{capitalized(spelled)}.")
    description = " ".join(filter(None, sentences))
    return draft.but(description=description), [say("scenery", name=text)]


def find_bands(
    draft: EncounterDraft, where: Where
) -> tuple[EncounterDraft, tuple[int, ...], list[str]]:
    """A position on a field of unsaid length makes it the usual length."""
    if where.distance is not None:
        raise WishError("distances_only")
    echo: list[str] = []
    if not draft.bands and (draft.ruleset is None or where.position not in (None, "there")):
        draft, echo = lay_ground(draft, Ground(text="", bands=USUAL_BANDS))
    count = len(draft.bands)
    positions = {
        "near end": (1,),
        "far end": (count,),
        "middle": ((count + 1) // 2,),
        "both ends": (1, count),
        "everywhere": tuple(range(1, count + 1)),
        "there": draft.latest_bands,
        "front": (1,),
        "back": (count,),
        "next": (max(draft.latest_bands, default=0) + 1,),
        "rest": tuple(at for at, band in enumerate(draft.bands, start=1) if band == Band()),
    }
    named = bands_named(draft, where.place)
    if where.place and not named:
        raise WishError("no_such_place", name=where.place)
    last = tuple(range(max(1, count - where.last_bands + 1), count + 1))
    numbers = where.bands or last or positions.get(where.position or "") or named
    if not all(1 <= number <= (count or limits.BANDS) for number in numbers):
        raise WishError("no_such_band", count=count or limits.BANDS)
    numbers = tuple(at for at in dict.fromkeys(numbers) if at not in where.except_bands)
    if not numbers:
        raise WishError("where_is_it")
    return draft.but(latest_bands=numbers), numbers, echo


def bands_named(draft: EncounterDraft, name: str | None) -> tuple[int, ...]:
    wanted = set(lexicon().stems(name or "")) - {"the"}
    found = tuple(
        number
        for number, band in enumerate(draft.bands, start=1)
        if wanted and wanted <= set(lexicon().stems(band.name or ""))
    )
    one, _, other = (name or "").partition(" and ")
    if found or not other:
        return found
    both = bands_named(draft, one), bands_named(draft, other)
    return (*both[0], *both[1]) if all(both) else ()


def band_text(number: int, band: Band) -> str:
    cover = say("cover_if_asked" if band.cover == "if asked" else "cover")
    details = (
        band.name,
        band.difficult and say("difficult"),
        say("cover_height", feet=band.cover_height) if band.cover_height else band.cover and cover,
    )
    terrain = ", ".join(detail for detail in details if detail)
    return say("place", band=say("band", band=number), terrain=terrain or say("plain_band"))
