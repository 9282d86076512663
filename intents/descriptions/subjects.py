"""Tells whether a clause is about creatures, a place or the field."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from intents.descriptions.clauses import COUNTS, LOCATIONS, Clause
from intents.descriptions.lexicon import lexicon
from intents.descriptions.mark import NOUNS, Mark
from intents.descriptions.meanings import GROUND, TERRAIN

Subject = Literal["creatures", "place", "ground", "scenery", "unknown"]

_OF_BOTH = re.compile(r"\b(?:are|have|give|offer|provide|both)\b", re.I)
_WHEREABOUTS = ("over", "under", "beneath", "up", "down", "above")
OF_CREATURES = (
    "known", "role", "calling", "rank", "side", "level", "hp", "source", "ac", "speed", "plays",
    "bundled", "replaces", "resist", "vulnerable", "immune", "regeneration", "damage_taken",
    "everyone", "last_time", "levels_up", "half", "unflag",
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
    for at, clause in enumerate(clauses):
        before = subjects[at - 1] if at and clause.opener != "with" else None
        is_counted = clause.noun and clause.all(*COUNTS) and not clause.unread
        if subjects[at] == "unknown" and is_counted and before == "creatures":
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
        is_unplaced = subjects[at] == "place" and not clause.all(*LOCATIONS, *GROUND)
        if is_unplaced and before == "place" and clause.opener in ("then", "followed by"):
            clause.marks.append(Mark("position", "", clause.end, clause.end, "next"))
    return subjects


def _share_terrain(clause: Clause, previous: Clause) -> None:
    """As in "the gate and the keep have cover"."""
    if not previous.all(*TERRAIN, *LOCATIONS, "is") and not clause.all(*LOCATIONS):
        previous.marks += clause.all(*TERRAIN)


def _is_another_hero(previous: Clause, clause: Clause) -> bool:
    """As in "the party is Ida, Bo and Old Tom"."""
    is_name = all(one.name[:1].isupper() for one in (previous, clause))
    is_free = not clause.all("side", "is", "verb", "known", *COUNTS) and not clause.unread
    return previous.value("side") == "party" and is_name and is_free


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
    is_place = not lexicon().place_nouns.isdisjoint(head) or any(
        stems and set(stems) <= set(lexicon().stems(place)) for place in known.places
    )
    if clause.opener == "listed" or (
        is_place and not clause.all("level", "hp", "known", "last_time")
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
    is_on_the_field = named and any(named <= set(lexicon().stems(one)) for one in known.places)
    return "scenery" if is_about_a_place and is_plain_talk and not is_on_the_field else "unknown"


def _starts_with_a_verb(clause: Clause) -> bool:
    """ "Buff the brutes" names no creature called Buff, though "Grukk the brute" names Grukk."""
    after = [mark for mark in clause.marks if clause.noun and mark.start > clause.noun[-1].start]
    if len(after) < 2 or after[0].kind != "the" or clause.noun[0].start != clause.start:
        return False
    is_plural = lexicon().singular(after[-1].text) != after[-1].text
    return clause.noun[-1].kind == "word" and (is_plural or clause.name.islower())


def _names_a_creature(stems: tuple[str, ...], known: Known) -> bool:
    if not stems:
        return False
    names = (lexicon().stems(name) for name in known.creatures)
    return stems[-1] in known.nouns or any(stems[0] in name for name in names)
