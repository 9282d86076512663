"""Splits a line into sentences and clauses, and sorts each clause's marks into their parts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile

from intents.descriptions.lexicon import lexicon
from intents.descriptions.mark import NOUNS, Mark
from intents.descriptions.wishes import THEM

# These can stand among the words of a noun phrase without ending it.
ADJECTIVES = (
    "level", "size", "flag", "condition", "difficult", "side", "bundled", "height", "width", "hp",
)  # fmt: skip
LOCATIONS = ("band", "band_run", "last_bands", "position", "distance", "squares", "place")
COUNTS = ("number", "amount", "times", "each")
_LINKS = ("for", "with", "by", "to", "as", "into")
_DOING = re.compile(r"\w{3,}(?<![lw])(?<!spr)ing")  # not a halfling, a redwing or an offspring
_STRAY = (*NOUNS, "aside", "ordinal", "path", "called", "from", "over", "first_bands", "instead")


@dataclass
class Clause:
    line: str
    start: int
    end: int
    opener: str = ""  # the comma or joint before it
    noun: list[Mark] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)  # all else that was understood
    unread: list[Mark] = field(default_factory=list)

    @property
    def text(self) -> str:
        text = self.line[self.start : self.end].strip()
        return text + ")" * (text.count("(") - text.count(")"))

    @property
    def name(self) -> str:
        """The noun phrase, as it was typed."""
        return self.line[self.noun[0].start : self.noun[-1].end].strip('"“”') if self.noun else ""

    def all(self, *kinds: str) -> list[Mark]:
        found = (mark for mark in (*self.noun, *self.marks) if mark.kind in kinds)
        return sorted(found, key=lambda mark: mark.start)

    def last(self, kind: str) -> Mark | None:
        return next(reversed(self.all(kind)), None)

    def value(self, kind: str) -> str | None:
        return mark.value if (mark := self.last(kind)) else None

    def number(self, kind: str) -> int | None:
        return mark.numbers[0] if (mark := self.last(kind)) else None

    def absorb(self, other: "Clause") -> None:
        self.start, self.end = min(self.start, other.start), max(self.end, other.end)
        self.marks += other.marks
        self.unread += other.unread


def split_sentences(marks: list[Mark], line: str) -> Iterator[list[Clause]]:
    sentence: list[Clause] = []
    pending: list[Mark] = []
    opener = ""
    for mark in (
        *_with_free_text(list(_with_swaps(marks, line)), line),
        Mark("stop", "", len(line), len(line)),
    ):
        is_in_aside = mark.kind == "with" and any(one.kind in ("aside", "not") for one in pending)
        if is_in_aside or mark.kind not in ("stop", "comma", "joint", "with"):
            pending.append(mark)
            continue
        if any(one.kind != "filler" for one in pending):
            sentence.append(_sorted_out(pending, line, opener))
            opener = ""
        pending, opener = [], "with" if mark.kind == "with" else _opener(opener, mark)
        if mark.kind == "stop" and sentence:
            yield sentence
            sentence, opener = [], ""


def _opener(so_far: str, mark: Mark) -> str:
    """In ", then", the word says more than the comma."""
    return mark.text.strip().lower() if not so_far or mark.text.lower() == "then" else so_far


def _with_swaps(marks: list[Mark], line: str) -> Iterator[Mark]:
    """ "Swap the brutes for" and "instead of the brutes" become one mark, as does a new name."""
    rest = list(marks)
    while rest:
        mark = rest.pop(0)
        verb = mark.value if mark.kind == "verb" else mark.kind
        if verb not in ("swap", "instead", "rename"):
            yield mark
            continue
        article = 1 if rest and rest[0].kind == "the" else 0
        nouns = list(takewhile(lambda one: one.kind in NOUNS, rest[article:]))
        after = rest[article + len(nouns) :]
        is_linked = bool(after) and after[0].text.lower() in _LINKS
        is_linked = is_linked or (verb == "swap" and bool(after) and after[0].text.lower() == "and")
        if verb == "rename" and nouns:
            length = len(nouns) if is_linked else _before_capital(nouns)
            del rest[: article + length + is_linked]
            yield from (replace(mark, value="change"), *nouns[:length])
            yield replace(mark, kind="called", start=nouns[length - 1].end)
        elif nouns and (is_linked or verb == "instead"):
            del rest[: article + len(nouns) + (verb == "swap")]
            name = line[nouns[0].start : nouns[-1].end]
            yield replace(mark, kind="replaces", value=name, end=nouns[-1].end)
        else:
            yield replace(mark, kind="aside")


def _before_capital(nouns: list[Mark]) -> int:
    """In "call the lurker Shade", the old name ends where the new one starts."""
    capitals = (at for at, mark in enumerate(nouns) if at and mark.text[0].isupper())
    return next(capitals, max(1, len(nouns) - 1))


def _with_free_text(marks: list[Mark], line: str) -> Iterator[Mark]:
    """A title runs to a semicolon, and a description to the end of the line."""
    taken = 0
    for mark in marks:
        if mark.start < taken:
            continue
        if mark.kind in ("titled", "described"):
            rest = line[mark.end :]
            rest = rest.partition(";")[0] if mark.kind == "titled" else rest
            taken = mark.end + len(rest)
            yield Mark("stop", "", mark.start, mark.start)
            yield replace(mark, end=taken, value=rest.strip(' :"“”'))
        else:
            yield mark


def _sorted_out(marks: list[Mark], line: str, opener: str) -> Clause:
    clause = Clause(line, marks[0].start, marks[-1].end, opener)
    rest = list(marks)
    while rest:
        if whole := _introduced(rest, line):
            clause.marks.append(whole)
        elif rest[0].kind in (*NOUNS, "size") and not clause.noun and not clause.unread:
            run = _take_noun_phrase(rest, is_one=clause.value("amount") == "1")
            clause.noun = [mark for mark in run if mark.kind in (*NOUNS, "of", "over", "size")]
            clause.marks += [mark for mark in run if mark not in clause.noun]
        else:
            _sort_one(rest.pop(0), clause)
    if all(mark.kind == "size" for mark in clause.noun):
        clause.noun, clause.marks = [], clause.marks + clause.noun
    if _only_qualifies_the_party(clause):
        clause.noun, clause.unread = [], clause.unread + clause.noun
    return clause


def _only_qualifies_the_party(clause: Clause) -> bool:
    """ "The brave heroes" are no hero called Brave, though "a wolf ally" is a wolf."""
    side = clause.last("side")
    if not (side and side.value == "party" and clause.noun) or side.text.lower().startswith("all"):
        return False
    is_next = side.start == clause.noun[-1].end + 1 and " " not in side.text
    return is_next and all(mark.kind == "word" for mark in clause.noun)


def _sort_one(mark: Mark, clause: Clause) -> None:
    is_second_count = mark.kind == "number" and clause.all("number")
    is_in_aside = any(unread.kind == "aside" for unread in clause.unread)
    if is_in_aside and mark.kind not in (
        *LOCATIONS,
        "relation",
        "at",
        "the",
        "ruleset",
        "band_list",
    ):
        clause.unread.append(mark)
    elif mark.kind in ("role", "rank", "calling", "feature"):
        clause.marks.append(mark)
    elif mark.kind in _STRAY or is_second_count:
        clause.unread.append(mark)
    elif mark.kind != "filler":
        clause.marks.append(mark)


def _take_noun_phrase(rest: list[Mark], *, is_one: bool = False) -> list[Mark]:
    run = [rest.pop(0)]
    while rest:
        goes_on = rest[0].kind == "of" and len(rest) > 1 and rest[1].kind in NOUNS
        if rest[0].kind == "over" and (length := _object_length(rest[1:])):
            taken = rest[: length + 1]
            name = " ".join(mark.text for mark in taken if mark.kind in NOUNS)
            text = " ".join(mark.text for mark in taken)
            run.append(replace(_take(rest, length + 1, "over", name), text=text))
            continue
        if not goes_on and rest[0].kind not in (*NOUNS, *ADJECTIVES):
            break
        # In "brutes level 3 please", the phrase ended at the level.
        is_named = any(mark.kind in NOUNS for mark in run)
        ends = rest[0].kind == "word" or (is_named and rest[0].kind in ("role", "rank"))
        if ends and run[-1].kind in ("level", "hp", "width", "height"):
            break
        if is_named and _is_past_the_name(run[-1], rest, is_one=is_one):
            rest[0] = replace(rest[0], kind="aside")
            break
        run.append(rest.pop(0))
    return run


def _is_past_the_name(last: Mark, rest: list[Mark], *, is_one: bool) -> bool:
    """The last word of "rats scurry", "a troll snores" and "an ogre eating"."""
    words, word = lexicon(), rest[0].text
    if rest[0].kind != "word" or last.kind not in NOUNS or not word.islower():
        return False
    if words.stem(word) in words.place_nouns:
        return False
    is_last = len(rest) == 1 or rest[1].kind not in NOUNS
    is_doing = bool(_DOING.fullmatch(word)) or (is_one and words.singular(word) != word)
    return (is_last and is_doing) or (
        last.text.islower() and words.singular(last.text) != last.text
    )


def _object_length(marks: list[Mark]) -> int:
    """As in "a bridge over a deep chasm"."""
    article = 1 if marks and marks[0].kind in ("the", "amount") else 0
    nouns = len(list(takewhile(lambda mark: mark.kind in NOUNS, marks[article:])))
    return article + nouns if nouns else 0


def _introduced(rest: list[Mark], line: str) -> Mark | None:
    """Takes "from party/", "called Old Tom" or "in the mill" off the front, as one mark."""
    first, *after = rest
    if first.kind == "renamed":
        return replace(rest.pop(0), kind="called")
    if first.kind == "path":
        return replace(rest.pop(0), kind="source")
    if first.kind == "from" and any(one.kind in ("last_time", *LOCATIONS) for one in after[:2]):
        return replace(rest.pop(0), kind="at")
    if first.kind == "from" and after and after[0].kind in ("quoted", "path"):
        return _take(rest, 2, "source", after[0].value)
    if first.kind == "from" and after and " " not in line[after[0].start : after[-1].end]:
        return _take(rest, len(rest), "source", line[after[0].start : after[-1].end])
    if first.kind == "called" and (length := _name_length(after)):
        name = line[after[0].start : after[length - 1].end].strip('"“”')
        return _take(rest, length + 1, "called", name)
    if first.kind in ("at", "near", "spot"):
        skipped = 1 if after and after[0].kind in ("the", "amount") else 0
        words = after[skipped:]
        if first.kind != "at" and words and words[0].kind == "them":
            rest[: 1 + skipped + 1] = [
                first if first.kind == "spot" else replace(first, kind="relation")
            ]
            return replace(words[0], kind="place", value=THEM)
        if first.kind == "near" and words and words[0].kind in (*NOUNS, "side"):
            length = len(list(takewhile(lambda mark: mark.kind in NOUNS, words))) or 1
            name = line[words[0].start : words[length - 1].end].strip('"“”')
            name = words[0].value if words[0].kind == "side" else name
            place = _take(rest, 1 + skipped + length, "place", name)
            rest.insert(0, replace(first, kind="relation"))
            return place
        if first.kind == "at" and words and words[0].kind in ("word", "feature", "size", "quoted"):
            length = len(_take_noun_phrase(list(_until_adjective(words))))
            name = line[words[0].start : words[length - 1].end].strip('"“”')
            return _take(rest, 1 + skipped + length, "place", name)
        if first.kind == "spot" and words and words[0].kind in NOUNS:
            rest[0] = replace(first, kind="near", value="beside")
            return first
    return None


def _until_adjective(marks: list[Mark]) -> Iterator[Mark]:
    for mark in marks:
        if mark.kind in ADJECTIVES and mark.kind != "size":
            return
        yield mark


def _name_length(marks: list[Mark]) -> int:
    """A name goes on through words and capitals, and "the" before one: Grukk the Red."""
    length = 0
    for index, mark in enumerate(marks):
        if mark.kind in NOUNS or (mark.text[0].isupper() and not mark.numbers):
            length = index + 1
        elif mark.kind not in ("the", "of"):
            break
    return length


def _take(rest: list[Mark], length: int, kind: str, value: str) -> Mark:
    run = rest[:length]
    del rest[:length]
    return Mark(kind, value, run[0].start, run[-1].end, value)
