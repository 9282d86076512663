"""The small deeds of a turn: standing, ducking, catching a breath, getting away (C6, C10)."""

from rules.combat import economy, happenings, lasting, movement
from rules.combat.strikes import harm, healing
from rules.combat.verbs import grabs
from rules.house_rules import battlefield
from rules.model.actions import Position, Simple
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.play import Play, RefusedError

FLEEING = "fleeing"


def stand(play: Play, name: str, action: Simple) -> None:
    play.forbid(economy.cannot_act(play.fight, name))
    if "prone" not in play.fight.conditions(name):
        raise RefusedError(Refusal(key="not_prone", actor=name, final=True))
    if "unable to stand" in play.fight.conditions(name):
        play.forbid(Refusal(key="cannot", rule="C9", actor=name, word="unable to stand"))
    economy.spend(play, economy.payer_of(play.fight, name), "move")
    lasting.relieve(play, name, "prone", told=False)
    play.record(Noted(key="stood", actor=name))
    happenings.tell(play, "stands", name)


def drop_prone(play: Play, name: str, action: Simple) -> None:
    economy.spend(play, name, "minor")
    harm.collapse(play, name)
    play.record(Noted(key="dropped_prone", actor=name))


def second_wind(play: Play, name: str, action: Simple) -> None:
    healing.catch_breath(play, name, economy.second_wind_cost(play.fight, name))


def total_defense(play: Play, name: str, action: Simple) -> None:
    economy.spend(play, name, "standard")
    healing.guard(play, name, "Total Defense")
    happenings.tell(play, "total_defense", name)


def escape(play: Play, name: str, action: Simple) -> None:
    """From a grab, or else from a zone."""
    fight = play.fight
    if grabs.holds_on(fight, name):
        grabs.escape(play, name, action.told)
        return
    zones = [zone for zone in fight.zones.values() if name in zone.inside]
    if not zones:
        raise RefusedError(Refusal(key="nothing_to_escape", actor=name, final=True))
    stride = movement.paid_stride(
        play, name, "crawl" if "prone" in fight.conditions(name) else "walk"
    )
    with movement.moving(play, stride):
        battlefield(fight).leave_zone(play, stride, zones[0])


def is_the_dms_to_say(fight: Fight, name: str) -> bool:
    """Foes who break on a hero's turn are simply gone, as those who surrender are."""
    acting = fight.sheets[fight.actor].side if fight.actor else None
    return fight.sheets[name].side == "foes" and acting == "party"


def flee(play: Play, name: str, action: Simple) -> None:
    if is_the_dms_to_say(play.fight, name):
        play.forbid(economy.cannot_act(play.fight, name))
        play.record(Noted(key="routed", targets=(name,)))
        harm.take_out(play, name, "fled")
        return
    stride = movement.paid_stride(play, name, "walk")
    economy.mark_used(play, name, FLEEING)
    with movement.moving(play, stride):
        has_left = battlefield(play.fight).flee(play, stride)
    if has_left and play.fight.is_present(name):
        play.record(Noted(key="fled", actor=name))
        harm.take_out(play, name, "fled")
    if not play.fight.is_present(name):
        stop_fleeing(play, name)


def is_fleeing(fight: Fight, name: str) -> bool:
    return economy.was_used(fight, name, FLEEING, "encounter")


def stop_fleeing(play: Play, name: str) -> None:
    if is_fleeing(play.fight, name):
        used = play.fight.statuses[name].last_used
        play.update(name, last_used={what: at for what, at in used.items() if what != FLEEING})


def take_cover(play: Play, name: str, action: Simple) -> None:
    play.forbid(economy.cannot_act(play.fight, name))
    if not play.has_just_moved(name):
        economy.spend(play, name, "move")
    battlefield(play.fight).take_cover(play, name)


def take_position(play: Play, name: str, action: Position) -> None:
    if action.spot in ("encircle", "line") and not play.performed and name == play.fight.actor:
        play.update_turn(just_moved=False)  # in a line of its own, it is a move that covers ground
    if play.has_just_moved(name) or name != play.fight.actor:
        with play.nested(gratis=name):
            stride = movement.paid_stride(play, name, "walk")
    else:
        stride = movement.paid_stride(play, name, "walk")
    with movement.moving(play, stride):
        battlefield(play.fight).take_position(play, stride, action)
