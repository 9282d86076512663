"""Refuses a power whose range or attack line cannot be read at all.

Any other clause can be left to the DM, but a power without these two could only be misplayed.
"""

from assistant.content.encounters.faults import ContentError, quote
from rules.model.sheet import Power
from rules.notation.headers import leading_reach, read_attack, read_reaches
from rules.notation.words import tidy

RANGES = "melee 1, ranged 10, close burst 2, close blast 3, area burst 1 within 10 or personal"


def check_head(power: Power) -> None:
    reach = tidy(power.range or "")
    if reach and not (read_reaches(reach) or leading_reach(reach)):
        cause = f"{{owner}} cannot be read: {quote(power.range)}. Write it like {RANGES}."
        raise ContentError(cause, "range")
    if power.attack and not read_attack(tidy(power.attack), None)[0]:
        cause = (
            f"{{owner}} cannot be read: {quote(power.attack)}. "
            'Write it like "+7 vs AC", against AC, Fortitude, Reflex or Will.'
        )
        raise ContentError(cause, "attack")
