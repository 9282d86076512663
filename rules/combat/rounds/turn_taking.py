"""A turn also ends when the next creature acts by name."""

from collections.abc import Callable

from rules.capacity import can_act, has_a_say
from rules.combat import economy
from rules.combat.rounds import initiative, turns
from rules.model.actions import Action, Simple
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice, Refusal
from rules.play import YES_OR_NO, Play, RefusedError


def hand_to(play: Play, name: str, play_turn: Callable[[Play], None]) -> None:
    """Make it this creature's turn, if nobody who has a say would lose theirs by it."""
    fight = play.fight
    if name in (fight.actor, play.gratis) or fight.actor is None:
        return
    if not fight.is_present(name):
        play.forbid(economy.cannot_act(fight, name))
    if fight.statuses[name].delayed:
        turns.stop_delaying(play, name)
        return
    if _is_with_the_squad(fight, name):
        _switch_within_squad(play, name)
        return
    skipped = _in_between(fight, name)
    holding_back = [one for one in skipped if initiative.are_squadmates(fight, one, fight.actor)]
    if others := [one for one in skipped if one not in holding_back]:
        refusal = Refusal(key="others_first", rule="C1", actor=name, others=(fight.actor,))
        play.forbid(refusal.but(targets=tuple(others)))
        play.gratis = name
        return
    if holding_back:
        play.warn(
            Choice(key="skip_squad", kind="ruling", targets=tuple(holding_back), options=YES_OR_NO)
        )
        play.record(Noted(key="held_back", targets=tuple(holding_back)))
    _play_on_until(play, name, play_turn)


def go_on_to_second_turn(play: Play, action: Action, play_turn: Callable[[Play], None]) -> None:
    """A solo whose two turns come together starts the second by acting again."""
    fight, name = play.fight, action.actor
    if name is None or name != fight.actor or name == play.gratis or play.overruled:
        return
    cost = economy.cost_of(fight, action)
    if cost not in economy.LADDER or not economy.cannot_spend(fight, name, cost):
        return
    able = (one for one in initiative.upcoming(fight) if can_act(fight, one))
    if sum(slot.name == name for slot in fight.clock.order) > 1 and next(able, None) == name:
        _play_on_until(play, name, play_turn)


def is_up_now(fight: Fight, action: Action, in_round: int) -> bool:
    """Whether its actor has the turn, or shares it with a squadmate."""
    name = action.actor or ""
    if fight.actor is None or fight.clock.round != in_round or name not in fight.sheets:
        return False
    return name == fight.actor or (fight.is_up(name) and _is_with_the_squad(fight, name))


def _play_on_until(play: Play, name: str, play_turn: Callable[[Play], None]) -> None:
    fight = play.fight
    began, upcoming = fight.statuses[name].turn_began, play.upcoming
    hindrance = economy.cannot_act(fight, name)
    play.upcoming = ()
    _end(play)
    while fight.actor and fight.actor != name and not _is_with_the_squad(fight, name):
        if fight.statuses[name].turn_began != began or not fight.is_present(name):
            break
        if fight.statuses[fight.actor].automatic and not play.rehearsing:
            play_turn(play)
        else:
            _end(play)
    play.upcoming = upcoming
    if fight.actor and fight.actor != name:
        if not _is_with_the_squad(fight, name):
            if hindrance:
                raise RefusedError(hindrance)
            play.turns_lost.add(name)
            return
        _switch_within_squad(play, name)


def _end(play: Play) -> None:
    play.performed.append(Simple(do="end_turn", actor=play.fight.actor))
    turns.end_turn(play)


def _is_with_the_squad(fight: Fight, name: str) -> bool:
    """Like monsters on one count act in any order."""
    return _place_in_squad(fight, name) is not None


def _place_in_squad(fight: Fight, name: str) -> int | None:
    clock = fight.clock
    current = clock.order[clock.index]
    if not initiative.are_squadmates(fight, name, current.name):
        return None
    places = (
        place
        for place, slot in enumerate(clock.order)
        if (slot.name, slot.count) == (name, current.count) and slot.due <= clock.round
    )
    return next(places, None)


def _switch_within_squad(play: Play, name: str) -> None:
    """One who has only moved can still be given an attack in a later line."""
    fight, place = play.fight, _place_in_squad(play.fight, name)
    assert place is not None
    has_more_to_do = "standard" in economy.actions_left(fight) and can_act(
        fight, fight.actor or name
    )
    (turns.pause if has_more_to_do else turns.finish)(play)
    if not fight.clock.over:
        turns.begin(play, place)


def _in_between(fight: Fight, name: str) -> list[str]:
    """Those whom a person plays, and whose turns come before this creature's."""
    between = []
    for other in initiative.upcoming(fight):
        if other == name:
            break
        status = fight.statuses[other]
        has_acted = status.paused is not None and status.paused.taken > 0
        if has_a_say(fight, other) and not (status.automatic or has_acted or other == fight.actor):
            between.append(other)
    while between and initiative.are_squadmates(fight, between[-1], name):
        if initiative.are_squadmates(fight, name, fight.actor or name):
            break
        between.pop()
    return between
