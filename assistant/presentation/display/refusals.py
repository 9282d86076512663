"""A refusal teaches: the rule in a line, and what would work."""

from assistant.lines import Line
from assistant.presentation.display.echo import echo
from assistant.wording import phrase, word
from rules.model.actions import Actions
from rules.model.fight import Fight
from rules.model.questions import Refusal


def refusal_lines(refusal: Refusal, fight: Fight, *, is_declared: bool = True) -> list[Line]:
    """What was only asked about can be neither overruled nor mended by number."""
    labels = list(remedies(refusal, fight))
    advice = phrase(
        "advice",
        remedies=numbered(labels) if is_declared else phrase("or").join(labels),
        can_overrule=is_declared and not refusal.final,
    )
    lines = [Line(style="refusal", text=word("refusals", refusal, fight))]
    return lines + ([Line(style="note", text=advice.strip())] if advice else [])


def remedies(refusal: Refusal, fight: Fight) -> dict[str, Actions]:
    """The remedies by their labels."""
    found: dict[str, Actions] = {}
    for remedy in refusal.remedies:
        # The refusal has named the actor already.
        unnamed = [one.but(actor=None) if one.actor == refusal.actor else one for one in remedy]
        found.setdefault(echo(unnamed, fight), remedy)
    return found


def numbered(labels: list[str]) -> str:
    return "; ".join(f"({number}) {label}" for number, label in enumerate(labels, 1))
