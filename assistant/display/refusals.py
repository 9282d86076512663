"""A refusal teaches: the rule in a line, and what would work."""

from assistant.display.echo import alternatives
from assistant.display.secrecy import Secrecy
from assistant.lines import Line
from assistant.wording import phrase, word
from rules.model.questions import Refusal

MOST_REMEDIES = 3


def refusal_lines(refusal: Refusal, secrecy: Secrecy, *, can_overrule: bool = True) -> list[Line]:
    """A remedy that would give a secret away is left out."""
    fight = secrecy.fight
    open_ones = (one for one in refusal.remedies if secrecy.actions(one) == one)
    remedies = alternatives(open_ones, refusal.actor, fight)
    advice = phrase(
        "advice",
        remedies=phrase("or").join(remedies[:MOST_REMEDIES]),
        can_overrule=can_overrule and not refusal.final,
    )
    lines = [Line(style="refusal", text=word("refusals", secrecy.veiled(refusal), fight))]
    return lines + ([Line(style="note", text=advice.strip())] if advice else [])
