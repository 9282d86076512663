"""Push, pull and slide (D7)."""

from rules.battlefield import Shoving
from rules.capacity import speed_of
from rules.distances import travel
from rules.distances.classes import forced_further, forced_nearer, reach_of
from rules.distances.gaps import gap, relocate
from rules.distances.zones import cross_zones, step_in, step_out
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.questions import Choice
from rules.play import YES_OR_NO, Play

CHANGES_DISTANCE = 2
TO_GET_ROUND = 2


def force(play: Play, shoving: Shoving) -> None:
    fight, victim = play.fight, shoving.victim
    if shoving.squares <= 0 or not fight.is_present(victim):
        return
    obstacle = None if play.overruled else _obstacle(play, shoving)
    if obstacle:
        play.record(obstacle)
        return
    was_beside = fight.adjacent_enemies(victim)
    spot = fight.footings[victim].spot
    cornered = spot == "corner"
    # A push from the wall spends its first square on getting the victim out of the corner.
    squares = shoving.squares - (cornered and shoving.how == "push")
    travel.give_up_ground(play, victim)
    play.update_footing(victim, half_cornered=cornered and shoving.squares == 1, approach={})
    if squares >= CHANGES_DISTANCE and _anchor(fight, shoving):
        _carry(play, shoving, squares)
    else:
        travel.report(play, victim, shoving.how, was_beside, by=shoving.by)
    if spot:
        play.record(Noted(key="position_broken", rule="D9", targets=(victim,)))
    if shoving.zone and shoving.zone.id in fight.zones:
        cross = step_out if victim in shoving.zone.inside else step_in
        cross(play, victim, fight.zones[shoving.zone.id])


def _obstacle(play: Play, shoving: Shoving) -> Noted | None:
    """A hard corner stops a pull; a corner or a wall can stop a push (D7)."""
    fight = play.fight
    attacker, victim = fight.footings[shoving.by], fight.footings[shoving.victim]
    note = Noted(key="no_pull_round_corner", rule="D7", actor=shoving.by, targets=(shoving.victim,))
    if shoving.how == "pull" and shoving.by in victim.hard_corners:
        return note
    if shoving.how != "push" or not fight.setting.options.positions:
        return None
    on_its_wall = attacker.spot == "wall" or attacker.altitude > victim.altitude
    if victim.spot == "corner" and not on_its_wall:
        return note.but(key="no_push_in_corner")
    if victim.spot == "wall" and not _gets_round(play, shoving):
        return note.but(key="no_push_off_wall")
    return None


def _gets_round(play: Play, shoving: Shoving) -> bool:
    """It has moved 2 squares this turn, or spends a move action on them now (D7)."""
    fight, name, mover = play.fight, shoving.by, shoving.mover
    if travel.squares_moved(fight, name) >= TO_GET_ROUND:
        return True
    if not (mover and speed_of(fight, name) >= TO_GET_ROUND and mover.has_spare_move()):
        return False
    offer = Choice(
        key="get_round", rule="D7", actor=name, targets=(shoving.victim,), options=YES_OR_NO
    )
    if not play.agrees(offer):
        return False
    mover.spend_move()
    travel.leave_post(play, name, keep_guard=True)
    travel.count_squares(play, name, TO_GET_ROUND)
    play.record(Noted(key="got_round", rule="D7", actor=name, targets=(shoving.victim,)))
    return True


def _anchor(fight: Fight, shoving: Shoving) -> str | None:
    """T is the attacker, or the creature that the victim is to end next to (D5)."""
    named = (one for one in (shoving.next_to, shoving.by) if one and one != shoving.victim)
    return next((one for one in named if fight.is_present(one)), None)


def _carry(play: Play, shoving: Shoving, squares: int) -> None:
    fight, victim = play.fight, shoving.victim
    anchor = _anchor(fight, shoving)
    assert anchor
    was_beside = fight.adjacent_enemies(victim)
    now = gap(fight, victim, anchor)
    if _goes_away(play, shoving, now):
        relocate(play, victim, {anchor: forced_further(now, squares)})
        travel.report(play, victim, shoving.how, was_beside, away_from=(anchor,), by=shoving.by)
    else:
        arrives = shoving.next_to == anchor and now <= reach_of(squares)
        relocate(play, victim, {anchor: 0 if arrives else forced_nearer(now, squares)})
        play.update_footing(victim, ventured=fight.are_enemies(victim, anchor))
        travel.report(play, victim, shoving.how, was_beside, to=(anchor,), by=shoving.by)
    if shoving.zone is None:
        cross_zones(play, victim, squares, anchor if fight.are_adjacent(victim, anchor) else None)


def _goes_away(play: Play, shoving: Shoving, now: int) -> bool:
    """The attacker picks the direction, which only a slide leaves in doubt (D7)."""
    if shoving.next_to or shoving.how == "pull":
        return False
    if shoving.how == "push" or shoving.zone:
        return True
    if shoving.wish:
        return shoving.wish == "far"
    choice = Choice(
        key="slide_which_way",
        rule="D7",
        actor=shoving.by,
        targets=(shoving.victim,),
        options=("further off", "nearer" if now else "round beside"),
    )
    return play.ask(choice) == ("further off",)
