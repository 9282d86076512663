"""What the rest of a declaration says about a move that names no heading."""

from rules.kit import card_of
from rules.model.actions import Action, Charge, Maneuver, Position, Simple, Use
from rules.model.fight import Fight
from rules.play import Play


def known_enemies(fight: Fight, name: str) -> list[str]:
    """Nobody heads for a creature that the players do not know of, while there is another."""
    enemies = fight.enemies(name)
    return [one for one in enemies if not fight.statuses[one].secret] or enemies


def _next_by(play: Play, name: str) -> list[Action]:
    return [action for action in play.upcoming if action.actor in (name, None)]


def next_attack(play: Play, name: str) -> Use | Charge | Maneuver | None:
    attacks = (one for one in _next_by(play, name) if isinstance(one, Use | Charge | Maneuver))
    return next((attack for attack in attacks if attack.targets), None)


def strikes_from_afar(play: Play, name: str) -> bool:
    """Whether its next attack works without closing to melee."""
    follows = next_attack(play, name)
    named = follows.power if isinstance(follows, Use) else None
    power = play.fight.sheets[name].power(named) if named else None
    if power is None:
        return False
    reach = card_of(play.fight, power).reach
    return reach.shape != "melee" and reach.squares > 1


def is_settling_in(play: Play, name: str) -> bool:
    """Whether it is on its way to a position or to cover."""
    return any(
        isinstance(action, Position) or (isinstance(action, Simple) and action.do == "take_cover")
        for action in _next_by(play, name)[:1]
    )
