"""What the components find in a line, from words up to clauses."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from spacy.tokens import Doc

from intents.language.english import Form
from intents.language.patterns import Subject
from rules.model.base import Names

if TYPE_CHECKING:
    from intents.parsing.roster import Roster
    from intents.scene import Scene

Term = Any  # a word of the game that comes from `data/`; the model of an action checks it
Mood = Literal[
    "declared", "polite", "question", "supposed", "aside", "negated", "musing", "advice", "memory"
]
MEANT = ("declared", "polite")


@dataclass(slots=True)
class Word:
    text: str  # folded, spelt out and corrected
    lemma: str
    form: Form
    written: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Reference:
    """Words for one or more creatures. `names` is everyone they could fit, before context."""

    names: Names = ()
    count: int | None = 1  # None: all of them
    named: bool = False
    pronoun: str | None = None  # he, she, it, they, self, we, you; "that" for "that one"
    other: bool = False  # not the one last spoken of
    rest: bool = False  # those of a squad that have no orders yet
    ranked: str | None = None  # nearest, weakest...
    stated: int | None = None  # the count as said: "both", "the three"
    open: bool = False  # "a kobold", "number 2": the speaker has yet to say which
    numbered: bool = False  # "kobolds 2 and 3", dead or alive
    amiss: bool = False  # nobody fits, and `names` is who comes closest
    unknown: str = ""  # words that may be somebody's nickname


@dataclass(slots=True, eq=False)
class Piece:
    """A word or a phrase, with every sense that it may have."""

    words: Sequence[Word]
    tags: dict[str, Term] = field(default_factory=dict)
    keys: set[str] = field(default_factory=set)
    number: int | None = None
    creatures: Names = ()  # who answers to this word
    references: tuple[Reference, ...] = ()
    powers: Names = ()
    bands: tuple[int, ...] = ()
    inflection: Form | None = None  # of a power's name, used as a verb

    def __post_init__(self) -> None:
        self.keys |= {"_".join(w.text for w in self.words), "_".join(w.lemma for w in self.words)}
        self.keys.add(f"FORM:{self.words[0].form}")
        for tag, value in self.tags.items():
            self.mark(tag, value)

    def mark(self, tag: str, value: str = "") -> None:
        self.tags[tag] = value
        self.keys.add(tag)
        if value:
            self.keys.add(f"{tag}:{value.replace(' ', '_')}")

    def unmark(self, *tags: str) -> None:
        for tag in tags:
            value = self.tags.pop(tag, "")
            self.keys -= {tag, f"{tag}:{value.replace(' ', '_')}"}

    def inflect(self, form: Form) -> None:
        self.keys.remove(f"FORM:{self.form}")
        self.keys.add(f"FORM:{form}")
        self.inflection = form

    def has(self, *keys: str) -> bool:
        return not self.keys.isdisjoint(keys)

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def form(self) -> Form:
        return self.words[0].form if self.inflection is None else self.inflection

    @property
    def start(self) -> int:
        return self.words[0].start

    @property
    def end(self) -> int:
        return self.words[-1].end

    def __repr__(self) -> str:
        return f"<{self.text} {' '.join(self.tags)}>"


NOTHING = Piece([Word("", "", "base", "", 0, 0)], {"END": ""})


def piece_at(pieces: Sequence[Piece], index: int) -> Piece:
    return pieces[index] if 0 <= index < len(pieces) else NOTHING


def joined(pieces: Iterable[Piece], **tags: str) -> Piece:
    return Piece([word for piece in pieces for word in piece.words], tags)


def tagged(pieces: Iterable[Piece], *keys: str) -> list[Piece]:
    return [piece for piece in pieces if piece.has(*keys)]


def value_of(pieces: Iterable[Piece], tag: str) -> Term:
    return next((piece.tags[tag] for piece in pieces if tag in piece.tags), None)


@dataclass(slots=True, eq=False)
class Clause:
    """`flags` are what patterns test with `@name`. Each is named where it is set.

    `openings` sets how the clause starts (bare: no subject and no "going to"; led: "going to";
    labelled: "Minor:"). `purposes` sets its place in the line and the fight (alone, after_attack,
    settled: "now", or a duration). `powers` sets what the actor's powers can do (lasting, trips).
    """

    pieces: list[Piece]
    sentence: int = 0
    opener: str = "STOP"  # the tag of what parts it from the clause before
    ending: str = ""  # the punctuation after it
    core: list[Piece] = field(default_factory=list)  # without articles and fillers
    subject: Piece | None = None
    verb: int = 0  # in `core`
    head: int = 0  # the same, or past a verb like "use"
    flags: set[str] = field(default_factory=set)
    actor: str | None = None  # whose powers the words are matched with
    speaker: str | None = None
    mood: Mood = "declared"
    intent: str | None = None
    role: str = "talk"  # see `roles`
    details: list[Piece] = field(default_factory=list)  # what other clauses add to it
    dice: list[Piece] = field(default_factory=list)
    fallback: list[Piece] = field(default_factory=list)
    inner: Clause | None = None  # what is readied, or asked about
    trigger: Clause | None = None
    heading: Piece | None = None  # the "Brenna" of "Brenna: ..."
    topic: Piece | None = None  # who is named nearby, if it names nobody
    shaky: bool = False  # it may not be meant, so the DM is asked

    @property
    def do(self) -> Term:
        """Its intent, where that is the verb of its action."""
        return self.intent

    @property
    def predicate(self) -> list[Piece]:
        return self.core[self.verb :]

    @property
    def said(self) -> list[Piece]:
        """Everything about the action, other than who takes it."""
        return [*self.predicate, *self.details]

    def has(self, *keys: str) -> bool:
        return any(piece.has(*keys) for piece in (*self.pieces, *self.details))

    def ruling_words(self) -> Subject:
        """With a subject that was taken over from the clause before."""
        inherited = self.subject and self.subject not in self.core and "third_person" in self.flags
        rest = self.core[1:] if piece_at(self.core, 0).has("CREATURE:pronoun") else self.core
        pieces = [self.subject, *rest] if self.subject and inherited else self.core
        return Subject([piece.keys for piece in pieces], self.flags)

    def matching(self, start: int = 0) -> Subject:
        return Subject([piece.keys for piece in self.core[start:]], self.flags)


@dataclass(slots=True)
class Line:
    """The annotations of one `Doc`. Each component fills in the next field."""

    text: str
    scene: Scene
    roster: Roster
    speaker: str | None
    focus: str | None
    words: list[Word] = field(default_factory=list)
    pieces: list[Piece] = field(default_factory=list)
    clauses: list[Clause] = field(default_factory=list)
    declared: list[Clause] = field(default_factory=list)  # one for each action, in order of play
    unread: list[Clause] = field(default_factory=list)

    def from_clause(self, clause: Clause) -> list[Clause]:
        """The clause, and those that start after it."""
        end = clause.pieces[-1].end
        return [clause, *(one for one in self.clauses if one.pieces and one.pieces[0].start >= end)]

    def quote(self, pieces: Sequence[Piece]) -> str:
        """The pieces as they were typed."""
        return self.text[pieces[0].start : pieces[-1].end] if pieces else ""


Doc.set_extension("line", default=None, force=True)


def line_of(doc: Doc) -> Line:
    line: Line = doc._.line
    return line
