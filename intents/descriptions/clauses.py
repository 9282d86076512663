"""Splits a line into sentences and clauses, and sorts each clause's marks into their parts."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from intents.descriptions.marks import Mark

NOUNS = ("word", "known", "role", "calling", "rank", "feature", "quoted")
# These can stand among the words of a noun phrase without ending it.
ADJECTIVES = ("level", "size", "flag", "difficult", "side", "bundled", "height", "width", "hp")
LOCATIONS = ("band", "band_run", "position", "distance", "squares", "place")
COUNTS = ("number", "amount", "times")
_STRAY = (*NOUNS, "aside", "ordinal", "path", "called", "from")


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
        return self.line[self.start : self.end].strip()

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
    for mark in (*_with_free_text(marks, line), Mark("stop", "", len(line), len(line))):
        if mark.kind not in ("stop", "comma", "joint", "with"):
            pending.append(mark)
            continue
        if pending:
            sentence.append(_sorted_out(pending, line, opener))
            opener = ""
        pending, opener = [], "with" if mark.kind == "with" else opener or mark.text.strip()
        if mark.kind == "stop" and sentence:
            yield sentence
            sentence, opener = [], ""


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
            run = _take_noun_phrase(rest)
            clause.noun = [mark for mark in run if mark.kind in (*NOUNS, "of", "size")]
            clause.marks += [mark for mark in run if mark not in clause.noun]
        else:
            _sort_one(rest.pop(0), clause)
    if all(mark.kind == "size" for mark in clause.noun):
        clause.noun, clause.marks = [], clause.marks + clause.noun
    return clause


def _sort_one(mark: Mark, clause: Clause) -> None:
    is_second_count = mark.kind == "number" and clause.all("number")
    is_in_aside = any(unread.kind == "aside" for unread in clause.unread)
    if is_in_aside and mark.kind not in (*LOCATIONS, "at", "the"):
        clause.unread.append(mark)
    elif mark.kind in ("role", "rank", "calling", "feature"):
        clause.marks.append(mark)
    elif mark.kind in _STRAY or is_second_count:
        clause.unread.append(mark)
    elif mark.kind != "filler":
        clause.marks.append(mark)


def _take_noun_phrase(rest: list[Mark]) -> list[Mark]:
    run = [rest.pop(0)]
    while rest:
        goes_on = rest[0].kind == "of" and len(rest) > 1 and rest[1].kind in NOUNS
        if not goes_on and rest[0].kind not in (*NOUNS, *ADJECTIVES):
            break
        # In "brutes level 3 please", the phrase ended at the level.
        if rest[0].kind == "word" and run[-1].kind in ("level", "hp", "width", "height"):
            break
        run.append(rest.pop(0))
    return run


def _introduced(rest: list[Mark], line: str) -> Mark | None:
    """Takes "from party/", "called Old Tom" or "in the mill" off the front, as one mark."""
    first, *after = rest
    if first.kind == "path":
        return replace(rest.pop(0), kind="source")
    if first.kind == "from" and after and after[0].kind in ("quoted", "path"):
        return _take(rest, 2, "source", after[0].value)
    if first.kind == "from" and after and " " not in line[after[0].start : after[-1].end]:
        return _take(rest, len(rest), "source", line[after[0].start : after[-1].end])
    if first.kind == "called" and (length := _name_length(after)):
        name = line[after[0].start : after[length - 1].end].strip('"“”')
        return _take(rest, length + 1, "called", name)
    if first.kind in ("at", "spot"):
        skipped = 1 if after and after[0].kind in ("the", "amount") else 0
        words = after[skipped:]
        if first.kind == "at" and words and words[0].kind in ("word", "feature", "size", "quoted"):
            length = len(_take_noun_phrase(list(_until_adjective(words))))
            name = line[words[0].start : words[length - 1].end].strip('"“”')
            return _take(rest, 1 + skipped + length, "place", name)
        if first.kind == "spot" and words and words[0].kind in ("word", "feature"):
            rest[0] = replace(first, kind="at")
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
