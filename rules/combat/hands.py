"""The minor actions that nobody declares: fetching a potion and loading a crossbow (C2)."""

from rules.binding import weapon_of
from rules.combat import economy
from rules.kit import card_of
from rules.model.events import Noted
from rules.model.sheet import Power
from rules.play import Play

UNLOADED = "unloaded"


def prepare(play: Play, name: str, power: Power) -> bool:
    """Fetch or load what the power needs. False if fetching it leaves no action to use it."""
    fight = play.fight
    if name != fight.actor or name == play.gratis or power.action not in economy.LADDER:
        return True
    if _needs_loading(play, name, power):
        reload(play, name)
    in_hand = f"{power.name} {economy.uses_left(fight, name, power)} in hand"
    is_at_hand = economy.was_used(fight, name, in_hand, "encounter")
    if not power.is_consumable or is_at_hand or fight.sheets[name].has_feat("quick draw"):
        return True
    play.forbid(economy.cannot_use(fight, name, power))
    economy.spend(play, name, "minor")
    economy.mark_used(play, name, in_hand)
    if play.overruled or not economy.cannot_spend(play.fight, name, power.action):
        return True
    play.record(Noted(key="only_fetched", actor=name, power=power.name))
    return False


def discharge(play: Play, name: str, power: Power) -> None:
    if _needs_loading(play, name, power):
        economy.mark_used(play, name, UNLOADED)


def reload(play: Play, name: str, *, if_able: bool = False) -> None:
    is_empty = economy.was_used(play.fight, name, UNLOADED, "encounter")
    if is_empty and not (if_able and economy.cannot_spend(play.fight, name, "minor")):
        economy.spend(play, name, "minor")
        economy.forget(play, name, UNLOADED)


def _needs_loading(play: Play, name: str, power: Power) -> bool:
    sheet = play.fight.sheets[name]
    weapon = weapon_of(sheet, power) if "weapon" in power.keywords else None
    if weapon is None or "load minor" not in weapon.kinds or sheet.has_feat("speed loader"):
        return False
    card = card_of(play.fight, power)
    return card.attack is not None and card.reach.shape != "melee"
