"""Where everyone stands when a fight opens, or when they join it (D1, D12)."""

from collections import defaultdict
from collections.abc import Callable
from itertools import pairwise

from rules.distances.classes import CLOSE, SHORT, SHORT_MID, class_of, squares_of
from rules.distances.formations import ONE_PARTY, formation, has_room, loosely
from rules.distances.gaps import relocate
from rules.distances.layout import Pairs, fill_in
from rules.distances.zones import step_out
from rules.model.actions import Spawn
from rules.model.encounter import Start
from rules.model.events import Noted
from rules.model.fight import Fight
from rules.model.terms import Side
from rules.play import Play


def deploy(play: Play, start: Start) -> None:
    """Creatures of which the file says the same are laid out as one, and then form up."""
    fight = play.fight
    given = _given(fight, start)
    squads = _squads(fight, given)
    sides = {leader: fight.sheets[leader].side for leader in squads}
    table = fill_in(sides, {pair: n for pair, n in given.items() if squads.keys() >= set(pair)})
    placed = {name for pair in given for name in pair}
    forms_up = fight.setting.options.spread and start.adjacent is None
    laid: dict[str, str] = {}
    for leader, squad in squads.items():
        free = forms_up and leader not in placed
        spacing: Callable[[int, int], int] = formation(fight, len(squad)) if free else loosely
        nearest = min((n for other, n in table[leader].items() if other != leader), default=SHORT)
        outsiders = {name: table[leader][its_leader] for name, its_leader in laid.items()}
        for place, name in enumerate(squad):
            fellows = {squad[i]: min(spacing(i, place), 2 * nearest + 1) for i in range(place)}
            play.set_gaps(name, outsiders | fellows)
            if free and (len(squad) <= ONE_PARTY or not has_room(fight)):
                play.update_footing(name, unspread=not fight.footings[name].spot)
        laid |= dict.fromkeys(squad, leader)
    _send_ahead(play, given)
    _report_contradictions(play, given)


def _given(fight: Fight, start: Start) -> Pairs:
    given = {(one, other): squares_of(distance) for one, other, distance in start.distance}
    given |= dict.fromkeys(start.adjacent or (), 0)
    placed = {name for pair in given for name in pair}
    lines: dict[Side, list[str]] = defaultdict(list)
    for name in fight.present():
        if fight.footings[name].spot == "line" and name not in placed:
            lines[fight.sheets[name].side].append(name)
    for line in lines.values():
        given |= dict.fromkeys(pairwise(line), 0)
    return {
        (one, other): squares
        for (one, other), squares in given.items()
        if one != other and fight.is_present(one) and fight.is_present(other)
    }


def _squads(fight: Fight, given: Pairs) -> dict[str, list[str]]:
    """Allies with the same given distances, by the first of them. The hidden form up apart."""
    said: dict[str, set[tuple[str, int]]] = defaultdict(set)
    for (one, other), squares in given.items():
        said[one].add((other, squares))
        said[other].add((one, squares))
    squads: dict[tuple[Side, bool, frozenset[tuple[str, int]]], list[str]] = defaultdict(list)
    hidden = {name for name in fight.present() if fight.statuses[name].secret}
    for name in sorted(fight.present(), key=hidden.__contains__):
        squads[fight.sheets[name].side, name in hidden, frozenset(said[name])].append(name)
    return {squad[0]: squad for squad in squads.values()}


def _send_ahead(play: Play, given: Pairs) -> None:
    """Those whom the file puts nearer to an enemy than their guards are in front of them (D11)."""
    fight = play.fight
    both_ways = {**given, **{(other, one): squares for (one, other), squares in given.items()}}
    guards = [name for name in fight.present() if fight.footings[name].spot]
    for (name, enemy), squares in both_ways.items():
        own = (one for one in guards if not fight.are_enemies(name, one))
        if fight.are_enemies(name, enemy) and any(
            both_ways.get((guard, enemy), 0) > squares for guard in own
        ):
            play.update_footing(name, ventured=True)


def _report_contradictions(play: Play, given: Pairs) -> None:
    for (one, other), squares in given.items():
        real = class_of(play.fight.gaps[one][other])
        if real != class_of(squares):
            play.record(
                Noted(key="start_shortened", rule="D1", actor=one, targets=(other,), word=real)
            )


def admit(play: Play, name: str, spawn: Spawn) -> None:
    """A newcomer is short-mid from its enemies, unless the DM says, and close to its allies."""
    fight = play.fight
    others = [other for other in fight.present() if other != name]
    enemies = [other for other in others if fight.are_enemies(name, other)]
    away = squares_of(spawn.distance) if spawn.distance else SHORT_MID
    wanted = dict.fromkeys(enemies, max(1, away))
    if enemies and away == 0:
        wanted[enemies[0]] = 0
    wanted |= {ally: CLOSE for ally in reversed(others) if ally not in wanted}
    if wanted:
        relocate(play, name, wanted)


def withdraw(play: Play, name: str) -> None:
    play.set_gaps(name, dict.fromkeys(play.fight.gaps.get(name, {})))
    for zone in list(play.fight.zones.values()):
        step_out(play, name, zone)
