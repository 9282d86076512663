"""What an import gives, and why one fails."""

from dataclasses import dataclass, field
from typing import Literal

from assistant.wording import section_of
from rules.model.base import Frozen, Names
from rules.model.sheet import Sheet
from rules.model.terms import ActionType, Usage

# Labels for what a player says that a power does besides its damage: on a hit, and in any case.
RIDER, ALSO = "Rider", "Also"
MOST_NAMED = 20

TextKind = Literal["power", "feat", "feature", "item", "companion", "trap"]


def say(name: str, /, **parts: object) -> str:
    return section_of("imports")[name].format(**parts)


def some_of(names: list[str]) -> str:
    if len(names) <= MOST_NAMED:
        return ", ".join(names)
    return say("and_more", names=", ".join(names[:MOST_NAMED]), count=len(names) - MOST_NAMED)


class UnimportableError(Exception):
    """The cause, as a sentence that follows the name of the file."""

    def __init__(self, name: str, /, **parts: object) -> None:
        super().__init__(say(name, **parts))


class CardLine(Frozen):
    label: str
    text: str
    nested: bool = False  # it belongs to the line before


class CardText(Frozen):
    """A power, feat, item or the like as it is printed. The library stores these."""

    name: str
    kind: TextKind = "power"
    origin: str | None = None  # the class, race or item that gives it
    level: int | None = None
    flavor: str | None = None
    usage: Usage | None = None
    action: ActionType | None = None
    range: str | None = None
    keywords: Names = ()
    lines: tuple[CardLine, ...] = ()
    cards: tuple["CardText", ...] = ()  # the powers that are printed inside it

    @property
    def is_whole(self) -> bool:
        """It says what the power does, and not only how far it reaches."""
        has_rules = any(line.label.casefold() in ("hit", "effect") for line in self.lines)
        return has_rules or self.kind != "power" or bool(self.origin and self.lines)

    def text(self, label: str) -> str:
        return "\n".join(line.text for line in self.lines if line.label == label)


@dataclass
class ImportResult:
    sheets: list[Sheet] = field(default_factory=list)
    cards: list[CardText] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # each names a part that was left out
    passed_over: list[str] = field(default_factory=list)  # entries that have no use in a fight

    def add(self, other: "ImportResult") -> None:
        self.sheets += other.sheets
        self.cards += other.cards
        self.notes += other.notes
        self.faults += other.faults
        self.passed_over += other.passed_over
