"""A description in, wishes out. Whatever is not understood comes back as `Unread`."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

from intents.descriptions.clauses import COUNTS, LOCATIONS, Clause, split_sentences
from intents.descriptions.lexicon import lexicon
from intents.descriptions.marks import Mark, find_marks
from intents.descriptions.meanings import GROUND, TERRAIN, as_creatures, as_ground, as_place
from intents.descriptions.wishes import Caption, Creatures, Unread, Wish
from rules.model.terms import DEFENSES

Subject = Literal["creatures", "place", "ground", "unknown"]

_OF_CREATURES = (
    "known", "role", "calling", "rank", "side", "level", "hp", "source", "ac", "speed", "plays",
)  # fmt: skip


_NOT_OF_PLACES = (
    *_OF_CREATURES, *DEFENSES, "flag", "altitude", "spot", "dice", "number", "times", "initiative",
)  # fmt: skip


@dataclass(frozen=True)
class Known:
    """What the words of a description may refer to."""

    creatures: Collection[str] = ()  # names, in the bestiary or the encounter so far
    nouns: Collection[str] = ()  # single words for creatures: "ogre"
    places: Collection[str] = ()


def read_description(line: str, known: Known) -> list[Wish]:
    wishes: list[Wish] = []
    for sentence in split_sentences(find_marks(line, known.creatures), line):
        wishes += _read_sentence(sentence, known)
    return wishes


def _read_sentence(sentence: list[Clause], known: Known) -> Iterator[Wish]:
    if caption := next(iter(sentence[0].all("titled", "described")), None):
        text = sentence[0].text
        field: Literal["title", "description"] = (
            "title" if caption.kind == "titled" else "description"
        )
        yield (
            Caption(text=text, field=field, value=caption.value)
            if caption.value
            else Unread(text=text)
        )
        return
    _number_listed_bands(sentence)
    clauses = _gathered(sentence, known)
    subjects = [_subject(clause, known) for clause in clauses]
    _share_between_groups([c for c, s in zip(clauses, subjects, strict=True) if s == "creatures"])
    level = None
    for clause, subject in zip(clauses, subjects, strict=True):
        for wish in _read_clause(clause, subject):
            if isinstance(wish, Creatures):
                wish = wish.but(usual_level=level)
                level = wish.particulars.level or level
            yield wish


def _read_clause(clause: Clause, subject: Subject) -> Iterator[Wish]:
    if subject == "unknown" or clause.all("not"):
        yield Unread(text=clause.text)
        return
    if clause.all(*GROUND):
        yield as_ground(clause)
    unused = clause.unread
    if subject == "creatures":
        yield as_creatures(clause)
        unused += [mark for mark in clause.marks if mark.kind in (*TERRAIN, "feature")]
    else:
        if subject == "place":
            yield as_place(clause)
        unused += [mark for mark in clause.marks if mark.kind in _NOT_OF_PLACES]
    if unused:
        first, last = min(mark.start for mark in unused), max(mark.end for mark in unused)
        yield Unread(text=clause.text, words=clause.line[first:last])


def _subject(clause: Clause, known: Known) -> Subject:
    stems = lexicon().stems(" ".join(mark.text for mark in clause.noun if mark.kind != "of"))
    before_of = lexicon().stems(" ".join(mark.text for mark in clause.noun).partition(" of ")[0])
    head = before_of[-1] if before_of else None
    is_place = head in lexicon().place_nouns or any(
        stems and set(stems) <= set(lexicon().stems(place)) for place in known.places
    )
    if clause.opener == "listed" or (is_place and not clause.all("level", "hp", "known")):
        return "place"
    if clause.all(*_OF_CREATURES) or _names_a_creature(stems, known):
        return "creatures"
    starts_with_a_band = any(mark.start == clause.start for mark in clause.all(*LOCATIONS))
    if clause.all(*TERRAIN, "feature") or (clause.noun and starts_with_a_band and clause.all("is")):
        return "place"
    if clause.all(*GROUND):
        return "place" if clause.noun else "ground"
    is_counted = clause.noun and (clause.number("number") or 0) > 1
    return "creatures" if is_counted or clause.all("them", "called") else "unknown"


def _names_a_creature(stems: tuple[str, ...], known: Known) -> bool:
    if not stems:
        return False
    names = (lexicon().stems(name) for name in known.creatures)
    return stems[-1] in known.nouns or any(stems[0] in name for name in names)


def _number_listed_bands(sentence: list[Clause]) -> None:
    """In "three bands: road, ford, reeds", each name is the next band."""
    first, *rest = sentence
    if not first.all("band_list", "band_count") or not rest:
        return
    if rest[0].opener != ":" or any(clause.all(*LOCATIONS, "level") for clause in rest):
        return
    named = [clause for clause in rest if clause.noun and clause.opener != "with"]
    for number, clause in enumerate(named, start=1):
        clause.opener = "listed"
        clause.marks.append(Mark("band", "", clause.end, clause.end, numbers=(number,)))
    if not first.all("band_count"):
        first.marks.append(Mark("band_count", "", first.end, first.end, numbers=(len(named),)))


def _gathered(sentence: list[Clause], known: Known) -> list[Clause]:
    """A clause with no subject of its own ("difficult", "in band 3") joins its neighbour."""
    clauses: list[Clause] = []
    for clause in sentence:
        previous = clauses[-1] if clauses else None
        if previous and _is_proper_name(previous, known) and clause.all("amount", "level"):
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
            previous.marks = [replace(mark, leads=True) for mark in previous.marks]
            clause.absorb(clauses.pop())
        elif previous and not _has_subject(clause) and not _repeats_location(previous, clause):
            previous.absorb(clause)
            continue
        clauses.append(clause)
    return clauses


def _has_subject(clause: Clause) -> bool:
    if clause.opener == "with" and clause.all("level", "hp") and not clause.noun:
        return False
    return bool(clause.noun or clause.all("side", "source", "not", *GROUND))


def _describes(previous: Clause, clause: Clause) -> bool:
    """As in "four bandits, level 2 skirmishers" and "their chief, an elite soldier"."""
    is_plain = clause.noun and all(mark.kind in ("role", "rank") for mark in clause.noun)
    if not (is_plain and previous.noun and clause.opener in (",", "(", ":")):
        return False
    if previous.all("role", "rank", "level", "verb", *TERRAIN, *GROUND):
        return False
    is_same_one = previous.all("the") and clause.all("amount") and not previous.all(*LOCATIONS)
    return bool(clause.opener == "(" or is_same_one or not clause.all(*COUNTS))


def _repeats_location(previous: Clause, clause: Clause) -> bool:
    return bool(previous.all(*LOCATIONS) and clause.all(*LOCATIONS))


def _leads_into(previous: Clause, clause: Clause) -> bool:
    """As in "at the far end, two brutes", "band 3: a mill" and "my party: a level 2 fighter"."""
    if previous.noun or previous.all(*GROUND, *TERRAIN, *COUNTS, "source", "bundled", "them"):
        return False
    if previous.all("side"):
        return clause.opener == ":" and not previous.all(*LOCATIONS)
    return bool(previous.all(*LOCATIONS) and clause.noun and not clause.all(*LOCATIONS))


def _is_proper_name(clause: Clause, known: Known) -> bool:
    if not clause.noun or clause.unread or not all(mark.leads for mark in clause.marks):
        return False
    alone = replace(clause, marks=[])
    return clause.noun[0].text[0].isupper() and _subject(alone, known) == "unknown"


def _share_between_groups(groups: list[Clause]) -> None:
    """In "two brutes and six minions at the far end", the brutes are there too."""
    for previous, clause in pairwise(groups):
        for kinds in (LOCATIONS, ("side",)):
            if not clause.all(*kinds):
                clause.marks += [mark for mark in previous.all(*kinds) if mark.leads]
        is_removal = previous.value("verb") == "remove"
        if not clause.all("verb", "is") and (is_removal or not clause.all(*COUNTS)):
            clause.marks += previous.all("verb")
    for clause, following in reversed(list(pairwise(groups))):
        is_one_list = clause.value("side") == following.value("side") and not following.all("is")
        if is_one_list and not clause.all(*LOCATIONS, "is"):
            clause.marks += following.all(*LOCATIONS)
