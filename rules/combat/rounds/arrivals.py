"""Creatures joining a fight: at its start, or as reinforcements."""

from rules import by_level
from rules.combat import lasting
from rules.combat.rounds import initiative, turns
from rules.combat.strikes import harm
from rules.house_rules import battlefield
from rules.model.actions import Relate, Spawn
from rules.model.changes import (
    ClockChanged,
    FootingChanged,
    SettingChanged,
    SheetChanged,
    StatusChanged,
)
from rules.model.encounter import Encounter, Entrant
from rules.model.events import InitiativeSet, Noted
from rules.model.fight import Fight
from rules.model.questions import Refusal
from rules.model.status import Clock, Status
from rules.play import Play, RefusedError

MOST_CREATURES = 1000
CARRIED = (
    "hp", "temp_hp", "surges", "failed_death_saves", "stable", "action_points",
    "fights_since_rest", "spent", "standing_orders",
)  # fmt: skip


def assemble(play: Play, encounter: Encounter) -> None:
    fight, start = play.fight, encounter.start
    play.record(SettingChanged(setting=encounter.setting))
    for entrant in encounter.creatures:
        _enter(play, entrant)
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
    order = tuple(initiative.as_listed(fight, initiative.roll(play, fight.sheets, 1), start.order))
    play.record(ClockChanged(clock=Clock(order=order)))
    play.record(InitiativeSet(order=order))


def spawn(play: Play, action: Spawn) -> None:
    """Numbers never change: newcomers count on from the highest that their kind has had."""
    fight, like = play.fight, action.like.casefold()
    kin = [s for s in fight.sheets.values() if like in (s.kind.casefold(), s.name.casefold())]
    is_new = not kin and action.sheet is not None
    kin = kin or list(filter(None, [action.sheet]))
    if not kin:
        raise RefusedError(Refusal(key="no_such_creature", word=action.like, final=True))
    if not 0 < action.count <= MOST_CREATURES - len(fight.sheets):
        raise RefusedError(Refusal(key="too_many_creatures", limit=MOST_CREATURES, final=True))
    if action.beside and not fight.is_present(action.beside):
        fate = fight.statuses[action.beside].fate
        raise RefusedError(Refusal(key="gone", actor=action.beside, word=fate, final=True))
    model = kin[0]
    highest = _highest_number(fight, model.kind)
    names = tuple(f"{model.kind} {highest + n + 1}" for n in range(action.count))
    if is_new and action.count == 1:
        names = (model.name,)
    # A new kind is played as the rest of its side is.
    peers = (name for name, sheet in fight.sheets.items() if sheet.side == model.side)
    status = fight.statuses.get(next(peers, "") if is_new else model.name, Status(hp=0))
    for name in names:
        sheet = model.but(name=name)
        _enter(play, Entrant(sheet=sheet, automatic=status.automatic, own_dice=status.own_dice))
        battlefield(fight).admit(play, name, action)
    play.record(Noted(key="arrived", targets=names))
    if action.beside:
        others = (action.beside,)
        battlefield(fight).decree(play, Relate(do="adjacent", targets=names, others=others))
    initiative.join(play, names)
    turns.fight_on(play, names[0])


def _highest_number(fight: Fight, kind: str) -> int:
    """One with no number counts as the first."""
    tails = (name.removeprefix(kind).strip() for name in fight.sheets if name.startswith(kind))
    return max((int(tail or 1) for tail in tails if tail.isdecimal() or not tail), default=0)


def _enter(play: Play, entrant: Entrant) -> None:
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
