"""Getting out of a grab, and dragging off a creature that is held (C10)."""

from dataclasses import replace

from rules import by_level
from rules.battlefield import Stride
from rules.capacity import can_act, speed_of
from rules.combat import bonuses, economy, happenings, immunity, lasting, movement
from rules.combat.facts import grabbed_by
from rules.combat.situation import Situation
from rules.combat.strikes import harm
from rules.combat.strikes.real_dice import Cup, beat
from rules.combat.verbs import checks
from rules.house_rules import battlefield
from rules.model.actions import Move, Relate, Told
from rules.model.effects import Afflicted
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal, RollRequest
from rules.model.status import Lasting
from rules.model.terms import Defense, Skill
from rules.play import YES_OR_NO, Play, RefusedError

OPPOSED_BY: dict[Skill, Defense] = {"athletics": "fortitude", "acrobatics": "reflex"}
EACH_FURTHER_GRABBER, MOST_FOR_GRABBERS = 2, 8
BARBS = 2  # damage, with half the wearer's level on top


def holds_on(fight: Fight, name: str) -> list[Lasting]:
    """Its grabs, or else one other effect that can be escaped."""
    others = [
        effect
        for effect in fight.lastings_on(name)
        if any(getattr(rider, "escape_dc", None) is not None for rider in effect.riders)
    ]
    return fight.imposing(name, "grabbed") or others[:1]


def escape(play: Play, name: str, told: Told | None) -> None:
    """One check frees it from every grab: against the highest DC, +2 for each further grabber."""
    fight = play.fight
    holds = holds_on(fight, name)
    economy.spend(play, name, "move")
    holders = tuple(dict.fromkeys(hold.source for hold in holds))
    for holder in filter(None, holders):
        happenings.tell(play, "struggles", name, holder)
    if not (can_act(fight, name) and holds_on(fight, name)):
        return
    crowd = min(EACH_FURTHER_GRABBER * (len(holders) - 1), MOST_FOR_GRABBERS)
    dcs = {
        skill: max(_escape_dc(fight, hold, defense) for hold in holds) + crowd
        for skill, defense in OPPOSED_BY.items()
    }
    skill = min(dcs, key=lambda one: dcs[one] - bonuses.skill_bonus(fight, name, one))
    ease = bonuses.bonus(Situation(fight, name, play=play), name, "escape")
    grabbers = tuple(filter(None, holders))
    if not checks.roll_check(play, name, skill, dcs[skill], grabbers, told, ease):
        return
    if "grabbed" in fight.conditions(name):
        lasting.relieve(play, name, "grabbed")
        for holder in filter(None, holders):
            _tear_on_barbs(play, name, holder)
            _tear_on_barbs(play, holder, name)
    else:
        lasting.end(play, holds[0])
    for holder in grabbers:
        happenings.tell(play, "escapes", name, holder)
    _slip_away(play, name, tuple(one for one in holders if one and fight.are_adjacent(name, one)))


def _tear_on_barbs(play: Play, wearer: str, other: str) -> None:
    sheet = play.fight.sheets[wearer]
    if "barbed" in sheet.worn:
        harm.hurt(play, other, BARBS + sheet.level // 2, (), "effect")


def _stated_dc(hold: Lasting) -> int | None:
    return next(
        (r.escape_dc for r in hold.riders if isinstance(r, Afflicted) and r.escape_dc), None
    )


def _escape_dc(fight: Fight, hold: Lasting, defense: Defense) -> int:
    if stated := _stated_dc(hold):
        return stated
    if hold.source:
        return bonuses.current_defense(fight, hold.source, defense)
    return by_level.difficulty_class(fight.sheets[hold.target].level, "moderate")


def _slip_away(play: Play, name: str, holders: tuple[str, ...]) -> None:
    """The shift that an escape gives. The rest of the line, if any, shows whether it is wanted."""
    if not (holders and play.fight.is_up(name)) or movement.cannot_move(play.fight, name, "shift"):
        return
    later = [one for one in play.upcoming if one.actor == name and one.do != "end_turn"]
    if later:
        is_wanted = later[0].do in ("move", "flee") or movement.provokes_next(play, name)
    else:
        offer = Choice(key="shift_after_escape", actor=name, targets=holders, options=YES_OR_NO)
        is_wanted = play.agrees(offer)
    if is_wanted:
        walker = movement.Walker(play, name, "shift", is_move_action=False)
        play.attempt(lambda: movement.go(play, Stride(name, "shift", 1, walker, away_from=holders)))


def drag(play: Play, name: str, victim: str, action: Move) -> None:
    """A standard action and a Strength check against Fortitude, for half its speed."""
    fight = play.fight
    if victim not in grabbed_by(fight, name):
        raise RefusedError(Refusal(key="not_holding", actor=name, targets=(victim,), final=True))
    play.forbid(movement.cannot_move(fight, name, "walk"))
    economy.spend(play, name, "standard")
    if unmoved := immunity.why_unmoved(fight, victim, "pull", None):
        play.record(unmoved)
        return
    if not _overpowers(play, name, victim):
        return
    walker = movement.Walker(play, name, "walk", is_move_action=False, spared=(victim,))
    stride = Stride(name, "walk", speed_of(fight, name) // 2, walker, stated=action.squares)
    stride = movement.headed(fight, stride, action)
    stride = replace(stride, to=tuple(one for one in stride.to if one != victim), towing=victim)
    with movement.moving(play, stride):
        battlefield(fight).move(play, stride)
        if fight.is_up(name) and fight.is_present(victim) and not fight.are_adjacent(name, victim):
            battlefield(fight).decree(
                play, Relate(do="adjacent", targets=(victim,), others=(name,))
            )


def _overpowers(play: Play, name: str, victim: str) -> bool:
    fight = play.fight
    if not fight.are_enemies(name, victim) and "helpless" in fight.conditions(victim):
        return True
    bonus = bonuses.strength_bonus(fight, name)
    request = RollRequest(
        key="roll_check", actor=name, power="Strength", word=f"d20{bonus:+}", d20s=1
    )
    needed = bonuses.current_defense(fight, victim, "fortitude")
    die, succeeded = beat(play, request, Cup(), bonus, needed)
    note = Noted(key="drags") if succeeded else Noted(key="drag_fails")
    total = "as called" if die is None else str(die + bonus)
    play.record(note.but(actor=name, targets=(victim,), word=total))
    return succeeded
