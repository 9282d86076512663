"""Creatures joining a fight: at its start, or as reinforcements."""

from rules import by_level
from rules.combat import lasting, regions
from rules.combat.rounds import absences, initiative, turns
from rules.combat.strikes import harm
from rules.house_rules import battlefield
from rules.model.actions import Spawn
from rules.model.base import Names
from rules.model.changes import (
    ClockChanged,
    FootingChanged,
    LootChanged,
    SettingChanged,
    SheetChanged,
    StatusChanged,
)
from rules.model.encounter import Encounter, Entrant
from rules.model.events import InitiativeSet, Noted
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.sheet import Sheet
from rules.model.status import Absence, Clock, Status
from rules.play import Play, RefusedError

MOST_CREATURES = 1000
CARRIED = (
    "hp", "temp_hp", "surges", "failed_death_saves", "stable", "action_points",
    "fights_since_rest", "spent", "standing_orders",
)  # fmt: skip


def assemble(play: Play, encounter: Encounter) -> None:
    fight, start = play.fight, encounter.start
    play.record(SettingChanged(setting=encounter.setting))
    if encounter.loot:
        play.record(LootChanged(loot=encounter.loot))
    for entrant in encounter.creatures:
        enter(play, entrant)
    late = [one for one in encounter.creatures if one.arrives]
    for entrant in late:  # so that the field is laid out as if they were not there
        play.update(entrant.sheet.name, secret=True)
    battlefield(fight).deploy(play, start)
    for entrant in encounter.creatures:
        name = entrant.sheet.name
        for condition in entrant.conditions:
            lasting.afflict(play, name, condition)
        if fight.is_dying(name) and entrant.sheet.side == "foes":
            harm.take_out(play, name, "dead")
        elif fight.is_dying(name):
            harm.collapse(play, name)
            lasting.pass_out(play, name)
    for name in start.surprised:
        lasting.afflict(play, name, "surprised")
    for entrant in late:
        play.update(entrant.sheet.name, secret=entrant.secret)
        absences.send_off(play, entrant.sheet.name, entrant.arrives)
    regions.refresh(play)  # an aura may give a bonus to initiative
    order = tuple(initiative.as_listed(fight, initiative.roll(play, fight.sheets, 1), start.order))
    play.record(ClockChanged(clock=Clock(order=order)))
    play.record(InitiativeSet(order=order))


def spawn(play: Play, action: Spawn) -> None:
    fight, like = play.fight, action.like.casefold()
    cast = (fight.sheets[name] for name in fight.cast())
    kin = [one for one in cast if like in (one.kind.casefold(), one.name.casefold())]
    model = next(iter(kin), action.sheet)
    if model is None:
        raise RefusedError(Refusal(key="no_such_creature", word=action.like, final=True))
    enlist(play, model, action)


def enlist(play: Play, model: Sheet, action: Spawn) -> Names:
    """Numbers never change: newcomers count on from the highest that their kind has had."""
    fight = play.fight
    if not 0 < action.count <= MOST_CREATURES - len(fight.sheets):
        raise RefusedError(Refusal(key="too_many_creatures", limit=MOST_CREATURES, final=True))
    absences.check_landmark(fight, action.beside)
    highest = _highest_number(fight, model.kind)
    names = tuple(f"{model.kind} {highest + n + 1}" for n in range(action.count))
    if action.count == 1 and not highest and model.name not in fight.sheets:
        names = (model.name,)
    # A new kind is played as the rest of its side is.
    peers = [name for name, sheet in fight.sheets.items() if sheet.side == model.side]
    peer = model.name if model.name in peers else next(iter(peers), "")
    status = fight.statuses.get(peer, Status(hp=0))
    way_in = Absence(band=action.band, distance=action.distance, beside=action.beside)
    is_later = (action.round or 0) > fight.clock.round
    for name in names:
        entrant = Entrant(sheet=model.but(name=name), automatic=status.automatic)
        enter(play, entrant.but(own_dice=status.own_dice))
        if is_later:
            absences.await_round(play, name, way_in.but(round=action.round))
        else:
            absences.come_in(play, name, way_in.but(secret=bool(model.trap and model.trap.detect)))
    note = Noted(key="awaited", number=action.round) if is_later else Noted(key="arrived")
    play.record(note.but(targets=names))
    initiative.join(play, names)
    turns.fight_on(play, names[0])
    return names


def titled(words: str) -> str:
    small = ("of", "the")
    return " ".join(one if one in small else one[0].upper() + one[1:] for one in words.split())


def _highest_number(fight: Fight, kind: str) -> int:
    """One with no number counts as the first."""
    tails = (name.removeprefix(kind).strip() for name in fight.sheets if name.startswith(kind))
    return max((int(tail or 1) for tail in tails if tail.isdecimal() or not tail), default=0)


def enter(play: Play, entrant: Entrant) -> None:
    sheet, carried = entrant.sheet, entrant.carried
    usual_points = 1 if sheet.side == "party" else by_level.ACTION_POINTS[sheet.rank]
    status = Status(
        hp=sheet.max_hp - entrant.damage_taken,
        surges=sheet.surges,
        action_points=usual_points if sheet.action_points is None else sheet.action_points,
        automatic=entrant.automatic,
        own_dice=entrant.own_dice,
        secret=entrant.secret,
    )
    if carried:
        status = status.but(**{field: getattr(carried, field) for field in CARRIED})
    play.record(SheetChanged(sheet=sheet))
    play.record(StatusChanged(name=sheet.name, status=status))
    play.record(FootingChanged(name=sheet.name, footing=entrant.footing))
