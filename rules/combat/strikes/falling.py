"""Falls, and flyers that can no longer stay up (C10)."""

from rules.capacity import can_act, fly_speed, is_flying
from rules.combat import bonuses, lasting
from rules.combat.happenings import Blow
from rules.combat.situation import Act
from rules.combat.strikes import harm
from rules.combat.strikes.real_dice import Cup, beat
from rules.house_rules import battlefield
from rules.model.events import Checked, Noted
from rules.model.expressions import DiceSum
from rules.model.questions import RollRequest
from rules.play import Play

FEET_IN_A_SQUARE = 5
SQUARES_A_DIE = 2
MOST_DICE = 50


def fall(play: Play, name: str, squares: int) -> None:
    """1d10 for every 10 feet, and prone if it hurts. A flyer takes its fly speed off the height."""
    fight = play.fight
    was_flying = is_flying(fight, name)
    count = min((squares - fly_speed(fight, name) * was_flying) // SQUARES_A_DIE, MOST_DICE)
    battlefield(fight).set_altitude(play, name, 0)
    play.record(Noted(key="fell", actor=name, number=squares * FEET_IN_A_SQUARE))
    if count > 0 and _hit_the_ground(play, name, DiceSum(dice=((count, 10),))):
        lasting.afflict(play, name, "prone")
    elif was_flying and fight.conditions(name) & {"prone", "unconscious"} == {"prone"}:
        lasting.relieve(play, name, "prone", told=False)
        play.record(Noted(key="lands_upright", actor=name))


def _hit_the_ground(play: Play, name: str, dice: DiceSum) -> int:
    blow = Blow(name, "fall", Act(how="fall"), dice=str(dice))
    blow.add(play.roll_sum(dice, "fall", name), ())
    if eased := _break_fall(play, name):
        blow.softeners.append(("Acrobatics", eased))
    return harm.deal(play, blow)


def ground_flyers(play: Play) -> None:
    """A flyer falls when it is knocked prone, or is stunned and cannot hover."""
    fight = play.fight
    for name in list(fight.lastings):
        if not (fight.is_present(name) and is_flying(fight, name)):
            continue
        conditions = fight.conditions(name)
        stalls = "stunned" in conditions and "hover" not in fight.sheets[name].movement
        if stalls or conditions & {"prone", "unconscious"}:
            fall(play, name, fight.footings[name].altitude)


def enforce_altitude_limit(play: Play, name: str) -> None:
    fight = play.fight
    limit, altitude = (
        fight.sheets[name].movement.get("altitude limit"),
        fight.footings[name].altitude,
    )
    if limit and altitude > limit and fight.is_present(name) and is_flying(fight, name):
        fall(play, name, altitude)


def _break_fall(play: Play, name: str) -> int:
    """The damage that a creature trained in Acrobatics takes off a fall: half its check."""
    fight = play.fight
    if not (fight.sheets[name].is_trained("acrobatics") and can_act(fight, name)):
        return 0
    bonus = bonuses.skill_bonus(fight, name, "acrobatics")
    request = RollRequest(
        key="roll_check", actor=name, power="Acrobatics", word=f"d20{bonus:+}", d20s=1
    )
    die, _ = beat(play, request, Cup(), bonus, None)
    play.record(Checked(actor=name, skill="acrobatics", die=die, bonus=bonus))
    return max(0, (die or 0) + bonus) // 2
