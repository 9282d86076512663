"""What an import gives, and why one fails."""

from dataclasses import dataclass, field

from assistant.wording import section_of
from rules.model.base import Frozen, Names
from rules.model.sheet import Sheet
from rules.model.terms import ActionType, Usage

# Labels for what a player says that a power does besides its damage: on a hit, and in any case.
RIDER, ALSO = "Rider", "Also"


def say(name: str, /, **parts: object) -> str:
    return section_of("imports")[name].format(**parts)


class UnimportableError(Exception):
    """The cause, as a sentence that follows the name of the file."""

    def __init__(self, name: str, /, **parts: object) -> None:
        super().__init__(say(name, **parts))


class CardLine(Frozen):
    label: str
    text: str
    nested: bool = False  # it belongs to the line before


class CardText(Frozen):
    """A hero's power as it is printed, with formulas for numbers. The library stores these."""

    name: str
    usage: Usage | None = None
    action: ActionType | None = None
    range: str | None = None
    keywords: Names = ()
    lines: tuple[CardLine, ...] = ()

    @property
    def is_whole(self) -> bool:
        """It says what the power does, and not only how far it reaches."""
        return any(line.label.casefold() in ("hit", "effect") for line in self.lines)


@dataclass
class ImportResult:
    sheets: list[Sheet] = field(default_factory=list)
    cards: list[CardText] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    is_partial: bool = False  # a note names something that was left out
