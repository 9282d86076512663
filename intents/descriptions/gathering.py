"""Joins the clauses of a sentence that belong together, and shares what is said of a list."""

import re
from dataclasses import replace
from itertools import pairwise

from intents.descriptions.clauses import COUNTS, LOCATIONS, Clause
from intents.descriptions.lexicon import lexicon
from intents.descriptions.mark import Mark
from intents.descriptions.meanings import GROUND, TERRAIN
from intents.descriptions.sources import is_file_of, with_files_shared
from intents.descriptions.subjects import Known, subject_of

_SUBJECTS = (
    "side",
    "source",
    "not",
    "bundled",
    "everyone",
    "last_time",
    "the_rest",
    "half",
    "new_band",
)
_SAME_SIDE = (",", "and", "&", "plus", "with", "led by")


def number_listed_bands(sentence: list[Clause]) -> None:
    """In "three bands: road, ford, reeds", each name is the next band."""
    first, *rest = sentence
    if not first.all("band_list", "band_count") or not rest:
        return
    named = [clause for clause in rest if clause.noun and clause.opener != "with"]
    is_one_each = len(named) == first.number("band_count")
    is_list = rest[0].opener != "," or (is_one_each and not any(c.all("number") for c in rest))
    is_placed = any(clause.all(*LOCATIONS, "level") for clause in rest)
    if not is_list or is_placed or rest[0].opener not in (":", ",", "(", "-", "–", "—"):
        return
    for number, clause in enumerate(named, start=1):
        clause.opener = "listed"
        clause.marks.append(Mark("band", "", clause.end, clause.end, numbers=(number,)))
    if not first.all("band_count"):
        first.marks.append(Mark("band_count", "", first.end, first.end, numbers=(len(named),)))


def gathered(sentence: list[Clause], known: Known) -> list[Clause]:
    """A clause with no subject of its own ("difficult", "in band 3") joins its neighbour."""
    clauses: list[Clause] = []
    for clause in sentence:
        previous = clauses[-1] if clauses else None
        if previous and is_file_of(previous, clause):
            previous.absorb(clause)
            continue
        if previous and _keeps_company(previous, clause, known):
            beside = replace(clause.noun[0], kind="relation", value="beside")
            place = replace(beside, kind="place", value=clause.name)
            previous.absorb(replace(clause, marks=[beside, place]))
            continue
        if previous and _is_part_of(previous, clause, known):
            previous.noun.append(replace(clause.noun[-1], kind="over", start=previous.noun[-1].end))
            previous.absorb(clause)
            continue
        if previous and _only_adds_to(previous, clause, known):
            ranks = clause.all("rank")
            previous.absorb(replace(clause, marks=clause.marks + ranks))
            previous.unread += [mark for mark in clause.noun if mark not in ranks]
            continue
        if previous and _is_proper_name(previous, known) and _says_what_it_is(clause):
            clauses.pop()
            previous.marks.append(replace(previous.noun[0], kind="called", value=previous.name))
            clause.absorb(previous)
        elif previous and _describes(previous, clause):
            described = [mark for mark in clause.marks if mark.kind not in COUNTS] + clause.noun
            previous.marks += clause.all(*COUNTS) if not previous.all(*COUNTS) else []
            previous.marks = [mark for mark in previous.marks if mark.kind != "the"]
            previous.absorb(replace(clause, marks=described))
            continue
        elif previous and _leads_into(previous, clause):
            if previous.noun:
                kin = lexicon().singular(previous.name)
                previous.marks.append(replace(previous.noun[0], kind="kin", value=kin))
            previous.marks = [replace(mark, spreads=True) for mark in previous.marks]
            clause.absorb(clauses.pop())
        elif previous and previous.noun and is_only_a_level(clause):
            clause.marks = [replace(mark, spreads=True) for mark in clause.all("level")]
            previous.absorb(clause)
            continue
        elif previous and not _has_subject(clause) and not _stands_apart(previous, clause):
            previous.absorb(clause)
            continue
        clauses.append(clause)
    return with_files_shared(clauses, known)


def _is_part_of(previous: Clause, clause: Clause, known: Known) -> bool:
    """As in "band 5 is an island with a hut"."""
    if not (previous.noun and clause.noun and previous.all("band", "band_run", "position")):
        return False
    is_next = clause.line[previous.noun[-1].end : clause.start].strip() == "with"
    is_place = subject_of(previous, known) == subject_of(clause, known) == "place"
    return is_next and is_place and not clause.all(*LOCATIONS, "feature")


def _only_adds_to(previous: Clause, clause: Clause, known: Known) -> bool:
    """As in "a level 5 lurker, elite", and "two orcs with bows in the trees"."""
    if (
        not clause.noun
        or clause.all(*COUNTS, "the", "some")
        or subject_of(previous, known) != "creatures"
    ):
        return False
    if clause.opener == "with":
        subject = subject_of(replace(clause, marks=[]), known)
        return subject in ("unknown", "scenery") and not clause.all("level", "source")
    is_rank = [mark.kind for mark in clause.noun] == [
        "rank"
    ] and clause.name.lower() == clause.value("rank")
    return is_rank and clause.opener in (",", "(") and not previous.all("rank")


def _keeps_company(previous: Clause, clause: Clause, known: Known) -> bool:
    """As in "an ogre with the archers"."""
    is_bare = [mark.text.lower() for mark in clause.marks] == ["the"] and not clause.unread
    if clause.opener != "with" or not (is_bare and clause.noun) or previous.all(*LOCATIONS):
        return False
    return subject_of(previous, known) == subject_of(clause, known) == "creatures"


def is_only_a_level(clause: Clause) -> bool:
    kinds = {mark.kind for mark in clause.marks} - {"the", "at"}
    return kinds == {"level"} and not clause.noun and not clause.unread


def _has_subject(clause: Clause) -> bool:
    if clause.opener == "with" and clause.all("level", "hp") and not clause.noun:
        return False
    if clause.all("them") and clause.all("called") and clause.value("verb") == "change":
        return True
    return bool(clause.noun or clause.all(*_SUBJECTS, *GROUND))


def _describes(previous: Clause, clause: Clause) -> bool:
    """As in "four bandits, level 2 skirmishers" and "their chief, an elite soldier"."""
    is_plain = clause.noun and all(mark.kind in ("role", "rank") for mark in clause.noun)
    if not (is_plain and previous.noun and clause.opener in (",", "(", ":")):
        return False
    settled = () if clause.opener == "(" else ("role", "rank")
    if previous.all(*settled, "level", *TERRAIN, *GROUND):
        return False
    if previous.all("verb") and not (previous.all(*COUNTS) and clause.all("level")):
        return False
    is_same_one = previous.all("the") and clause.all("amount") and not previous.all(*LOCATIONS)
    return bool(clause.opener == "(" or is_same_one or not clause.all(*COUNTS))


def _stands_apart(previous: Clause, clause: Clause) -> bool:
    """A second place or a second count is of others: "six ogres, two in the mill"."""
    is_share = previous.all(*COUNTS) and clause.all("number") and clause.all(*LOCATIONS, "them")
    return bool(is_share or (previous.all(*LOCATIONS) and clause.all(*LOCATIONS)))


def _leads_into(previous: Clause, clause: Clause) -> bool:
    """As in "at the far end, two brutes", "band 3: a mill" and "my party: a level 2 fighter"."""
    if previous.all(*GROUND, *TERRAIN, *COUNTS, "source", "bundled", "them"):
        return False
    if previous.noun:  # "orcs: two brutes and six minions"
        is_plural = lexicon().singular(previous.name) != previous.name
        return is_plural and clause.opener == ":" and bool(clause.noun and clause.all(*COUNTS))
    if is_only_a_level(previous):  # "level 5, four heroes"
        return not clause.all("level")
    if previous.value("verb") == "recount":  # "no wait, three"
        return all(mark.kind == "verb" for mark in previous.marks)
    if previous.all("side"):
        return clause.opener == ":" and not previous.all(*LOCATIONS)
    return bool(previous.all(*LOCATIONS) and clause.noun and not clause.all(*LOCATIONS))


def _says_what_it_is(clause: Clause) -> bool:
    """After a name, "a lurker" does, but "all level 3" is of a whole list."""
    return bool(clause.all("amount", "level")) and not clause.text.lower().startswith(
        ("all ", "both ")
    )


def _is_proper_name(clause: Clause, known: Known) -> bool:
    if not clause.noun or clause.unread or not all(mark.spreads for mark in clause.marks):
        return False
    alone = replace(clause, marks=[])
    return clause.noun[0].text[0].isupper() and subject_of(alone, known) == "unknown"


def share_between_groups(groups: list[Clause]) -> None:
    """In "two brutes and six minions at the far end", the brutes are there too."""
    for previous, clause in pairwise(groups):
        for kinds in (LOCATIONS, ("side",), ("kin",)):
            if not clause.all(*kinds):
                clause.marks += [mark for mark in previous.all(*kinds) if mark.spreads]
        if clause.opener == "with" and not clause.all(*LOCATIONS):
            clause.marks += previous.all(*LOCATIONS, "relation")
        is_with_foes = previous.value("side") != "party" and not previous.all("calling", "bundled")
        if is_with_foes and clause.all("calling") and clause.opener in _SAME_SIDE:
            is_theirs = clause.all(*COUNTS) or clause.text.lower().startswith("their")
            is_stated = clause.all("side", "is", "called", "source") or not is_theirs
            clause.marks += [] if is_stated else [Mark("side", "", clause.end, clause.end, "foes")]
        is_removal = previous.value("verb") == "remove"
        if not clause.all("verb", "is") and (is_removal or not clause.all(*COUNTS)):
            clause.marks += previous.all("verb")
    for clause, following in reversed(list(pairwise(groups))):
        is_one_list = clause.value("side") == following.value("side") and not following.all("is")
        if is_one_list and following.noun and not clause.all(*LOCATIONS, "is"):
            clause.marks += following.all(*LOCATIONS, "relation")
        is_of_all = re.search(r"\b(?:at|all|both) (?:level|lvl)", following.text, re.I)
        levels = (one for one in following.all("level", "usual_level") if one.spreads or is_of_all)
        clause.marks += [
            replace(mark, kind="usual_level", spreads=True) for mark in levels if is_one_list
        ]
