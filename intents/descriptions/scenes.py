"""Finds the runs of clauses that list places, or that only set the scene."""

from collections.abc import Sequence
from itertools import takewhile

from intents.descriptions.clauses import COUNTS, LOCATIONS, Clause
from intents.descriptions.meanings import GROUND, TERRAIN
from intents.descriptions.subjects import OF_CREATURES, Subject

Told = tuple[Clause, Subject]

_BETWEEN_PLACES = (",", "and", "&", "then", "followed by")
_OF_THE_GAME = (
    *GROUND, *TERRAIN, *OF_CREATURES, "band", "band_run", "last_bands", "position", "distance",
    "squares", "number", "verb", "feature", "called",
)  # fmt: skip


def listed_places(told: Sequence[Told]) -> list[Clause]:
    """Those at the front, as in "a yard, a scullery and a loft". An odd word is a place too."""
    run = [told[0], *takewhile(lambda one: one[0].opener in _BETWEEN_PLACES, told[1:])]
    run = list(takewhile(_could_be_listed, run))
    places = sum(subject == "place" for _, subject in run)
    # "A cave, wet floor" is one place.
    goes_on = any(one.opener == "and" and subject == "place" for one, subject in told[2:3])
    is_list = len(run) > 2 or (len(run) == 2 and (run[1][0].opener != "," or goes_on))
    is_list = is_list and places >= (1 if len(run) > 2 else 2)
    return [clause for clause, _ in run] if is_list else []


def _could_be_listed(told: Told) -> bool:
    clause, subject = told
    is_placed = any(mark.value != "next" for mark in clause.all(*LOCATIONS))
    is_free = clause.noun and not (is_placed or clause.all(*GROUND, "verb", "is", "not"))
    return bool(is_free) and (subject == "place" or (subject != "creatures" and not clause.unread))


def scene_setting(told: Sequence[Told]) -> list[Clause]:
    """Those at the front that say nothing of the game: "an old mill, damp, long since left"."""
    (first, subject), *rest = told
    if subject not in ("place", "scenery") or (subject == "place" and first.all(*_OF_THE_GAME)):
        return []
    run = list(takewhile(_is_mere_talk, rest))
    # "Goblins" is a wish for some, but "goblins have moved in" is talk.
    while run and run[-1][1] != "unknown" and not run[-1][0].unread:
        run.pop()
    is_scene = run or subject == "scenery" or (first.unread and not first.all("is"))
    return [first, *(clause for clause, _ in run)] if is_scene else []


def _is_mere_talk(told: Told) -> bool:
    clause, subject = told
    return subject in ("unknown", "creatures") and not clause.all(*_OF_THE_GAME, *COUNTS)
