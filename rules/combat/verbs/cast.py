"""The DM's word on who joins the fight, comes back to it, or goes by another name."""

from typing import Any

from rules import by_level, rescaling, xp
from rules.combat import lasting
from rules.combat.rounds import absences, arrivals, turns
from rules.combat.verbs import rulings
from rules.model import actions, changes
from rules.model.base import Frozen, Names
from rules.model.events import Healed, Noted
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.sheet import Sheet
from rules.model.status import Absence
from rules.play import Play, RefusedError

LAST_ROUND = 100
LONGEST_NAME = 80
HIGHEST_LEVEL = len(by_level.XP)
# Fields that may hold a creature's name by chance: a summon is called after its power.
NOT_CREATURES = ("power", "riders", "kind", "spent", "standing_orders", "last_power", "items")


def join(play: Play, action: actions.Join) -> None:
    fight = play.fight
    _check_round(action.round)
    if not 0 <= (action.level or 0) <= HIGHEST_LEVEL:
        raise RefusedError(Refusal(key="absurd_number", limit=HIGHEST_LEVEL, final=True))
    sheet = action.sheet or _by_level(fight, action)
    sheet = rescaling.at_level(sheet, sheet.level if action.level is None else action.level)
    sheet = rescaling.at_rank(sheet, action.rank or sheet.rank)
    sheet = sheet.but(side=action.side, max_hp=rulings.sane(action.hp or sheet.max_hp))
    if action.called:
        name = _free_name(fight, action.called)
        sheet = sheet.but(name=name, kind=name, aliases=(*sheet.aliases, sheet.kind))
    elif any(one.kind == sheet.kind and one.side != sheet.side for one in fight.sheets.values()):
        kind = f"{'Allied' if sheet.side == 'party' else 'Enemy'} {sheet.kind}"
        sheet = sheet.but(name=kind, kind=kind)
    where = {field: getattr(action, field) for field in ("count", "band", "beside", "round")}
    names = arrivals.enlist(play, sheet, actions.Spawn(like=sheet.kind, **where))
    if not action.sheet:
        play.record(Noted(key="made_up", actor=names[0], number=sheet.level, word=sheet.role))


def _by_level(fight: Fight, action: actions.Join) -> Sheet:
    usual = xp.party_level([fight.sheets[name].level for name in fight.heroes()] or [1])
    level = usual if action.level is None else action.level
    role, rank = action.role or "skirmisher", action.rank or "standard"
    name = arrivals.titled(action.words[:LONGEST_NAME] or role)
    ranges = (False, True) if role in ("artillery", "controller") else (False,)
    return Sheet(
        name=name,
        kind=name,
        side=action.side,
        pronouns="they" if action.called else "it",
        level=level,
        role=role,
        rank=rank,
        max_hp=by_level.hit_points(level, role, rank),
        surges=by_level.tier(level),
        defenses=by_level.defenses(level, role),
        initiative=by_level.initiative(level, role),
        powers=tuple(by_level.basic_attack(level, role, rank, ranged=one) for one in ranges),
    )


def put_off(play: Play, action: actions.Arrive) -> None:
    """A round that has come already means now."""
    fight = play.fight
    _check_round(action.round)
    names = rulings.subjects(fight, action, even_the_gone=True)
    if action.round <= fight.clock.round:
        bring_back(play, actions.Return(targets=names))
        return
    for name in names:
        _refuse_the_dead(fight, name)
        absences.send_off(play, name, action.round)
    play.record(Noted(key="awaited", targets=names, number=action.round))


def bring_back(play: Play, action: actions.Return) -> None:
    fight = play.fight
    named = rulings.subjects(fight, action, even_the_gone=True)
    names = tuple(name for name in named if not fight.is_present(name))
    if not names:
        raise RefusedError(Refusal(key="still_here", actor=named[0], final=True))
    absences.check_landmark(fight, action.beside)
    is_new = all(fight.statuses[name].fate == "yet to arrive" for name in names)
    for name in names:
        _refuse_the_dead(fight, name)
        status = fight.statuses[name]
        way_in = status.absence or Absence(band=fight.footings[name].band, secret=status.secret)
        if action.beside or action.band is not None:
            way_in = way_in.but(band=action.band, beside=action.beside)
        play.update(name, hp=status.hp or 1, tampered=0)
        absences.come_in(play, name, way_in)
    play.record((Noted(key="arrived") if is_new else Noted(key="returned")).but(targets=names))
    turns.fight_on(play, names[0])


def raise_up(play: Play, action: actions.Rise) -> None:
    fight = play.fight
    named = rulings.subjects(fight, action, even_the_gone=True)
    names = [name for name in named if fight.statuses[name].hp <= 0 or _is_dead(fight, name)]
    if not names:
        raise RefusedError(Refusal(key="not_fallen", actor=named[0], final=True))
    for name in names:
        sheet = fight.sheets[name]
        hp = min(max(rulings.sane(action.amount or sheet.surge_value), 1), sheet.max_hp)
        play.record(Healed(target=name, amount=hp, hp=hp, revived=True))
        rulings.set_hp(play, name, hp)
        play.update(name, failed_death_saves=0)
        lasting.relieve(play, name, "prone", told=False)


def rename(play: Play, action: actions.Rename) -> None:
    """A sheet of the new name takes its place. The old one stays, for past events to name."""
    fight = play.fight
    old, *others = rulings.subjects(fight, action, even_the_gone=True)
    if others:
        raise RefusedError(Refusal(key="one_name_each", final=True))
    new, was = _free_name(fight, action.name), fight.copy()

    def renamed(value: Any) -> Any:
        match value:
            case str():
                return new if value == old else value
            case tuple():
                return tuple(map(renamed, value))
            case dict():
                return {renamed(key): item for key, item in value.items()}
            case Frozen():
                fields = (one for one in value if one[0] not in NOT_CREATURES)
                return value.but(**{field: renamed(item) for field, item in fields})
        return value

    sheet = was.sheets[old]
    play.record(changes.SheetChanged(sheet=sheet.but(name=new, aliases=(*sheet.aliases, old))))
    play.record(changes.StatusChanged(name=new, status=was.statuses[old]))
    play.record(changes.FootingChanged(name=new, footing=was.footings[old]))
    play.record(changes.SheetChanged(sheet=sheet.but(form="former name", trap=None, aliases=())))
    play.update(old, fate="removed")
    play.set_gaps(old, dict.fromkeys(was.gaps.get(old, {})))
    play.set_gaps(new, was.gaps.get(old, {}))
    for name in fight.cast():
        if fight.sheets[name].owner == old:
            play.record(changes.SheetChanged(sheet=fight.sheets[name].but(owner=new)))
        play.update(name, **dict(renamed(fight.statuses[name])))
        play.update_footing(name, **dict(renamed(fight.footings[name])))
    for effect in (one for one in was.all_lastings() if renamed(one) != one):
        play.record(changes.LastingChanged(lasting=effect, ended=True))
        play.record(changes.LastingChanged(lasting=renamed(effect)))
    for zone in was.zones.values():
        play.record(changes.ZoneChanged(zone=renamed(zone)))
    play.record(changes.ClockChanged(clock=renamed(was.clock)))
    play.record(changes.TurnChanged(turn=renamed(was.turn)))
    play.record(changes.LootChanged(loot=renamed(was.loot)))
    play.record(Noted(key="renamed", actor=old, targets=(new,)))


def _free_name(fight: Fight, wanted: str) -> str:
    name = " ".join(wanted.split())
    name = arrivals.titled(name) if name.islower() else name
    taken: Names = tuple(one.casefold() for one in fight.cast())
    if not 0 < len(name) <= LONGEST_NAME or not name.isprintable():
        raise RefusedError(Refusal(key="unfit_name", limit=LONGEST_NAME, final=True))
    if name.casefold() in taken:
        raise RefusedError(Refusal(key="name_taken", word=name, final=True))
    return name


def _is_dead(fight: Fight, name: str) -> bool:
    return fight.statuses[name].fate == "dead"


def _refuse_the_dead(fight: Fight, name: str) -> None:
    if _is_dead(fight, name):
        raise RefusedError(Refusal(key="dead_must_rise", actor=name, final=True))


def _check_round(number: int | None) -> None:
    if not 0 <= (number or 0) <= LAST_ROUND:
        raise RefusedError(Refusal(key="absurd_number", limit=LAST_ROUND, final=True))
