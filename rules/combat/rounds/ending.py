"""The end of a fight."""

from rules.combat import economy, facts, lasting
from rules.combat.strikes import harm
from rules.model.changes import ClockChanged, TurnChanged, ZoneChanged
from rules.model.events import FightEnded, Noted
from rules.model.fight import Fight
from rules.model.terms import Side
from rules.play import Play
from rules.xp import earned


def check(play: Play) -> None:
    """It is over when one side has nobody left standing. One with a single side goes on."""
    fight = play.fight
    if fight.clock.over:
        return
    sheets = [sheet for sheet in fight.sheets.values() if not sheet.form]
    sides = {sheet.side for sheet in sheets}
    # A trap keeps a fight going only where there is nothing else to fight.
    sheets += [sheet for sheet in fight.sheets.values() if sheet.trap and sheet.side not in sides]
    standing: set[Side] = set()
    for sheet in sheets:
        if sheet.side not in standing and _is_in_the_running(fight, sheet.name):
            standing.add(sheet.side)
    if len(standing) < len({sheet.side for sheet in sheets}):
        end_fight(play, next(iter(standing), None))


def _is_in_the_running(fight: Fight, name: str) -> bool:
    is_awaited = fight.statuses[name].fate == "yet to arrive"
    return fight.is_up(name) or is_awaited or harm.is_rising(fight, name)


def end_fight(play: Play, winner: Side | None) -> None:
    fight = play.fight
    for effect in fight.all_lastings():
        fades = effect.until or effect.while_in or effect.source
        if fades or (fight.is_up(effect.target) and "prone" in facts.conditions_in(effect.riders)):
            lasting.end(play, effect, told=False)
    for zone in list(fight.zones.values()):
        play.record(ZoneChanged(zone=zone, ended=True))
    harm.dismiss_the_unbound(play)
    for name in fight.present():
        play.update(name, delayed=None, paused=None, readied=None)
    play.record(TurnChanged(turn=None))
    play.record(ClockChanged(clock=fight.clock.but(over=True, winner=winner, surprise=False)))
    heroes, xp = len(fight.heroes()), earned(fight)
    rounds = max(fight.clock.round, 1)
    play.record(FightEnded(winner=winner, rounds=rounds, xp=xp, xp_each=xp // max(heroes, 1)))
    dying = (name for name in fight.present() if fight.is_dying(name))
    if winner != "foes" and (unstable := tuple(n for n in dying if not fight.statuses[n].stable)):
        play.record(Noted(key="still_dying", targets=unstable))
    _count_milestone(play)


def _count_milestone(play: Play) -> None:
    """Every second fight since an extended rest earns each hero an action point."""
    fight, reached = play.fight, []
    for name in fight.present():
        status = fight.statuses[name]
        if (
            fight.sheets[name].side == "foes"
            or fight.sheets[name].owner
            or "fight" in status.last_used
        ):
            continue
        fights = status.fights_since_rest + 1
        is_milestone = fights % 2 == 0
        play.update(
            name, fights_since_rest=fights, action_points=status.action_points + is_milestone
        )
        economy.mark_used(play, name, "fight")  # reinforcements can end one fight twice
        reached += [name] * is_milestone
    if reached:
        play.record(Noted(key="milestone", targets=tuple(reached)))
