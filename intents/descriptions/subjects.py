"""Tells whether a clause is about creatures, a place or the field."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from intents.descriptions.clauses import COUNTS, LOCATIONS, Clause
from intents.descriptions.lexicon import lexicon
from intents.descriptions.mark import NOUNS, Mark, is_plural
from intents.descriptions.meanings import GROUND, TERRAIN
from intents.descriptions.neighbours import in_squares

Subject = Literal["creatures", "place", "ground", "scenery", "unknown"]

_OF_BOTH = re.compile(r"\b(?:are|have|give|offer|provide|both)\b", re.I)
_FULL_NAME = re.compile(r"[A-Z]\w+ [A-Z]")
_WHEREABOUTS = ("over", "under", "beneath", "up", "down", "above")
OF_CREATURES = (
    "known", "role", "calling", "rank", "side", "level", "hp", "source", "ac", "speed", "plays",
    "bundled", "replaces", "resist", "vulnerable", "immune", "regeneration", "damage_taken",
    "everyone", "last_time", "levels_up", "half", "unflag", "the_rest",
)  # fmt: skip


@dataclass(frozen=True)
class Known:
    """What the words of a description may refer to."""

    creatures: Collection[str] = ()  # names, in the bestiary or the encounter so far
    nouns: Collection[str] = ()  # single words for creatures: "ogre"
    places: Collection[str] = ()


def subjects_of(clauses: list[Clause], known: Known) -> list[Subject]:
    """A word that nothing knows is what the list that it stands in is made of."""
    subjects = [subject_of(clause, known) for clause in clauses]
    _find_heroes(clauses, subjects)
    for at, clause in enumerate(clauses):
        before = subjects[at - 1] if at and clause.opener != "with" else None
        is_counted = clause.noun and clause.all(*COUNTS) and not clause.unread
        is_among_places = not clause.all("verb", *LOCATIONS) and any(
            one in ("place", "scenery") for one in subjects[max(0, at - 1) : at + 2]
        )
        is_monster = _is_brought_in(clause) and not is_among_places
        if subjects[at] == "unknown" and (is_monster or (is_counted and before == "creatures")):
            subjects[at] = "creatures"
        is_located = clause.noun and clause.all("the") and clause.all("band", "position")
        if subjects[at] == "unknown" and before == "place" and is_located and not clause.unread:
            subjects[at] = "place"
        if (
            before == "place" == subjects[at]
            and clause.opener == "and"
            and _OF_BOTH.search(clause.text)
        ):
            _share_terrain(clause, clauses[at - 1])
        if before == "creatures" and _is_another_hero(clauses[at - 1], clause):
            subjects[at] = "creatures"
            clause.marks += clauses[at - 1].all("side")
        if subjects[at] == "creatures":
            _take_place_from_name(clause)
            clause.marks = list(map(_as_distance, clause.marks))
        is_unplaced = subjects[at] == "place" and not clause.all(*LOCATIONS, *GROUND)
        if is_unplaced and before == "place" and clause.opener in ("then", "followed by"):
            clause.marks.append(Mark("position", "", clause.end, clause.end, "next"))
    return subjects


def _find_heroes(clauses: list[Clause], subjects: list[Subject]) -> None:
    """A row of bare names is the party: "Ana, Bo and Cy, all level 2"."""
    is_bare = (
        one.name[:1].isupper() and not one.all(*COUNTS, "the", "role", "known") for one in clauses
    )
    if all(is_bare) and subjects.count("unknown") >= 2 and "place" not in subjects:
        clauses[0].marks.append(Mark("side", "", clauses[0].end, clauses[0].end, "party"))
        subjects[0] = "creatures"


def _share_terrain(clause: Clause, previous: Clause) -> None:
    """As in "the gate and the keep have cover"."""
    if not previous.all(*TERRAIN, *LOCATIONS, "is") and not clause.all(*LOCATIONS):
        previous.marks += clause.all(*TERRAIN)


def _is_another_hero(previous: Clause, clause: Clause) -> bool:
    """As in "the party is Ida, Bo and Old Tom"."""
    is_name = all(one.name[:1].isupper() for one in (previous, clause))
    is_free = not clause.all("side", "is", "verb", "known", *COUNTS) and not clause.unread
    return previous.value("side") == "party" and is_name and is_free


def _as_distance(mark: Mark) -> Mark:
    """ "50 ft" is the height of a wall, but how far off a wolf is."""
    if mark.kind != "height" or not mark.text.lower().endswith(("ft", "feet")):
        return mark
    return replace(mark, kind="squares", numbers=(in_squares(mark.numbers[0]),))


def _take_place_from_name(clause: Clause) -> None:
    """A bridge over a gorge is one place, but a troll under a bridge is a troll."""
    for mark in clause.all("over"):
        clause.noun = [one for one in clause.noun if one.start < mark.start]
        if mark.text.split()[0].lower() in _WHEREABOUTS:
            clause.marks.append(replace(mark, kind="place"))
        else:
            clause.unread.append(mark)


def subject_of(clause: Clause, known: Known) -> Subject:
    stems = lexicon().stems(" ".join(mark.text for mark in clause.noun if mark.kind in NOUNS))
    before_of = list(takewhile(lambda mark: mark.kind not in ("of", "over"), clause.noun))
    head = lexicon().stems(before_of[-1].text)[-1:] if before_of else ()
    is_place = not lexicon().place_nouns.isdisjoint(head) or _is_on_the_field(set(stems), known)
    replaced = set(lexicon().stems(clause.value("replaces") or ""))
    is_place = is_place or _is_on_the_field(replaced, known)
    if (
        clause.opener == "listed"
        or clause.all("new_band")
        or (is_place and not clause.all("level", "hp", "known", "last_time"))
    ):
        return "place"
    is_the_rest = not clause.noun and clause.value("position") == "rest"
    if _starts_with_a_verb(clause) or (is_the_rest and not clause.all(*TERRAIN)):
        return "unknown"
    if clause.all(*OF_CREATURES) or _names_a_creature(stems, known):
        return "creatures"
    located = (mark.start for mark in clause.all(*LOCATIONS))
    starts_with_a_band = clause.noun and min(located, default=clause.end) < clause.noun[0].start
    if clause.all(*TERRAIN, "feature") or (starts_with_a_band and clause.all("is")):
        return "place"
    if clause.all(*GROUND):
        return "place" if clause.noun else "ground"
    number = clause.last("number")
    is_counted = clause.noun and number and number.numbers[0] > 1
    is_counted = is_counted and number and number.start < clause.noun[0].start
    is_removed = clause.noun and clause.value("verb") == "remove"
    is_referred_to = clause.all("them", "each", "more", "flag", *LOCATIONS) and not clause.noun
    if is_counted or is_referred_to or clause.all("called", "times") or is_removed:
        return "creatures"
    words = set(lexicon().stems(clause.text))
    is_about_a_place = words & lexicon().place_nouns and words.isdisjoint(known.nouns)
    is_plain_talk = not clause.all("band", "band_run", "position", "verb", "number")
    # "A bouncer at the bar" may be someone, if the bar is a band.
    named = set(lexicon().stems(clause.value("place") or ""))
    is_scene = is_about_a_place and is_plain_talk and not _is_on_the_field(named, known)
    return "scenery" if is_scene else "unknown"


def _is_on_the_field(stems: set[str], known: Known) -> bool:
    return bool(stems) and any(stems <= set(lexicon().stems(one)) for one in known.places)


def _is_brought_in(clause: Clause) -> bool:
    """A word that nothing knows is a monster in "a grell", "some grells" and "add grells"."""
    if not clause.noun or (clause.unread and not clause.all("some")):
        return False
    start = clause.noun[0].start
    if any(mark.start < start for mark in clause.all("the", "them")):
        return False
    is_led = any(mark.start < start for mark in clause.all(*COUNTS, "some", "more"))
    is_someone = is_plural(clause.name) or bool(_FULL_NAME.match(clause.name))
    is_wanted = clause.value("verb") == "add" or (is_someone and clause.all(*LOCATIONS))
    # "A scullery in band 2" may as well name the band.
    return bool(is_wanted or (is_led and not clause.all("band", "band_run")))


def _starts_with_a_verb(clause: Clause) -> bool:
    """ "Buff the brutes" names no creature called Buff, though "Grukk the brute" names Grukk."""
    after = [mark for mark in clause.marks if clause.noun and mark.start > clause.noun[-1].start]
    if len(after) < 2 or after[0].kind != "the" or clause.noun[0].start != clause.start:
        return False
    return clause.noun[-1].kind == "word" and (is_plural(after[-1].text) or clause.name.islower())


def _names_a_creature(stems: tuple[str, ...], known: Known) -> bool:
    if not stems:
        return False
    names = (lexicon().stems(name) for name in known.creatures)
    return (
        stems[-1] in known.nouns
        or stems[-1] in lexicon().usual_roles
        or any(stems[0] in name for name in names)
    )
