"""What redaction leaves in the place of a secret, and how the words after it can tell."""

from rules.model.fight import Fight
from rules.model.sheet import Sheet

UNSEEN = "something unseen"  # stands for every hidden creature, and for whatever is theirs
UNKNOWN_POWER = "an unknown power"


class BlankSheet(Sheet):
    """A foe as the players know it. Its numbers are those usual for its level, and mean nothing."""


def is_blank(name: str | None, fight: Fight) -> bool:
    """Whether this creature's numbers have been withheld, so that they must not be shown."""
    return name == UNSEEN or isinstance(fight.sheets.get(name or ""), BlankSheet)


def creatures(fight: Fight) -> list[str]:
    """Everyone who is or was in the fight."""
    return [name for name in fight.sheets if name != UNSEEN]
