"""Falls, and flyers that can no longer stay up (C10)."""

from rules.capacity import is_flying
from rules.combat import lasting
from rules.combat.strikes import harm
from rules.house_rules import battlefield
from rules.model.effects import DiceSum
from rules.model.events import Noted
from rules.play import Play

FEET_IN_A_SQUARE = 5
SQUARES_A_DIE = 2
MOST_DICE = 50


def fall(play: Play, name: str, squares: int, *, softened_by: int = 0) -> None:
    """1d10 for every 10 feet, and prone if there is any."""
    battlefield(play.fight).set_altitude(play, name, 0)
    play.record(Noted(key="fell", actor=name, number=squares * FEET_IN_A_SQUARE))
    count = min((squares - softened_by) // SQUARES_A_DIE, MOST_DICE)
    if count > 0:
        dice = DiceSum(dice=((count, 10),))
        harm.hurt(play, name, play.roll_sum(dice, "fall", name), (), "fall", str(dice))
        lasting.afflict(play, name, "prone")


def ground_the_prone(play: Play) -> None:
    """A flyer that is knocked prone falls. Its fly speed comes off the height that hurts."""
    fight = play.fight
    for name in list(fight.lastings):
        if is_flying(fight, name) and "prone" in fight.conditions(name):
            fall(play, name, fight.footings[name].altitude, softened_by=fight.sheets[name].fly)
