"""Say so and ask, before a player spends an action on something that looks like a mistake."""

from rules.model.questions import Choice
from rules.play import YES_OR_NO, Play

GO_ON_FIRST = YES_OR_NO
STOP_FIRST = YES_OR_NO[::-1]


def caution(play: Play, choice: Choice) -> None:
    """Heeding a warning drops the whole declaration, so only the one who made it is warned."""
    name = choice.actor
    declared = name is not None and name == play.fight.actor and not play.depth
    if name and declared and not (play.unattended or play.fight.statuses[name].automatic):
        play.warn(choice)
