"""What the rattling and invigorating keywords add to an attack (C11)."""

from rules.combat import bonuses, economy, immunity, lasting
from rules.combat.situation import Situation
from rules.combat.strikes import healing
from rules.model.effects import Modifier
from rules.model.sheet import Power
from rules.model.status import Lasting
from rules.play import Play

RATTLED = Modifier(amount=-2, to=("attack",))


def rattle(play: Play, user: str, power: Power, target: str) -> None:
    """The power has dealt damage to the target."""
    fight = play.fight
    if "rattling" not in power.keywords or not fight.sheets[user].is_trained("intimidate"):
        return
    if target != user and not immunity.is_immune(fight, target, "fear"):
        rattled = Lasting(id=0, target=target, riders=(RATTLED,), source=user, power="Rattling")
        lasting.impose(play, rattled.but(until="end of next turn", whose=user))


def invigorate(play: Play, user: str, power: Power) -> None:
    """The power has hit."""
    sheet, once = play.fight.sheets[user], f"{power.name} invigorated"
    if "invigorating" not in power.keywords or not sheet.is_trained("endurance"):
        return
    amount = sheet.ability_modifiers.get("constitution", 0)
    amount += bonuses.bonus(Situation(play.fight, user), user, "invigoration")
    if amount > 0 and not economy.was_used(play.fight, user, once, "turn"):
        economy.mark_used(play, user, once)
        healing.grant_temp_hp(play, user, amount, user, power.name)
