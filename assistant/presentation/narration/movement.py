"""Moves, and being moved, in words."""

from collections import defaultdict

from assistant.presentation.narration.mentions import Mention, Writer
from assistant.presentation.narration.passages import Passage
from assistant.presentation.phrasebook import entry, fixed
from rules.model.base import Names
from rules.model.events import Moved


def is_closing(move: Moved) -> bool:
    """Whether it does no more than walk up to someone."""
    plain = move.how == "walk" and move.succeeded and move.band is None and not move.away_from
    return plain and move.altitude is None and _arrives(move)


def is_aimless(move: Moved) -> bool:
    """Whether it goes nowhere that could be named."""
    return move.succeeded and not (move.to or move.away_from) and move.band is move.altitude is None


def as_seen(move: Moved, writer: Writer) -> Moved:
    """Nobody goes up to an enemy who was next to it already, or to one who is out of play."""
    sheets = writer.fight.sheets
    sides = {sheets[name].side for name in (move.actor, *move.to[:1]) if name in sheets}
    was_beside = move.distance == "adjacent" and len(sides) > 1 and not move.adjacent
    is_gone = any(writer.memory.bearing(name, "removed from play") for name in move.to)
    is_idle = move.how != "charge" and (was_beside or is_gone)
    return move.but(to=(), distance=None) if is_idle else move


def closing(actor: Mention, others: Mention, writer: Writer) -> str:
    sheets = writer.fight.sheets
    if len({sheets[name].side for name in (*actor.names, *others.names) if name in sheets}) == 1:
        return writer.predicate("join", actor=actor, others=others)
    crowd = ["crowd_in"] if len(actor.names) > 2 else []
    return writer.predicate(*crowd, "close_in", actor=actor, others=others)


def moving(move: Moved, actor: Mention, writer: Writer, unsaid: Names = ()) -> str:
    """What follows the mover's name. Those `unsaid` are about to be named as its targets."""
    if not move.succeeded:
        return _balked(move, actor, writer)
    is_implied = bool(unsaid) and unsaid == move.to and _arrives(move)
    if is_closing(move):
        if is_implied:
            return writer.predicate("step_in", actor=actor)
        return closing(actor, writer.mention(move.to), writer)
    way = "in" if is_implied else "nowhere"
    move = move.but(to=()) if is_implied else move
    if unsaid and unsaid == move.away_from:
        move, way = move.but(away_from=()), "back"
        if move.how == "shift" and not (move.to or move.band or move.altitude):
            return writer.predicate("step_back", actor=actor)
    verb = writer.predicate(f"gaits.{move.how}", actor=actor)
    headings = _headings(move, writer) or [fixed("headings", way)]
    return " ".join([verb, *headings]) + ("" if unsaid else _range(move, writer))


def shoved(move: Moved, victims: list[str], passage: Passage, writer: Writer) -> str:
    """A whole clause about forced movement."""
    aims = tuple(name for name in move.to if name != move.by)
    falls_short = move.distance not in (None, "adjacent")
    neighbours = move.adjacent or (() if falls_short else aims)
    if not (move.succeeded or move.band is not None or neighbours or move.away_from):
        return writer.clause("shove_held", about=victims, limit=2)
    how = "teleport" if move.teleported else move.how
    doers = {use.actor for use in passage.uses} | {one.attack.actor for one in passage.strikes}
    by = [name for name in [move.by] if name and name not in (*doers, *victims)]
    path = f"shoves_by.{how}" if by and not move.teleported else f"shoves.{how}"
    if how == "push" and move.distance is None and writer.fight.setting.ruleset == "distances":
        path = "jostled_by" if by else "jostled"  # one square changes no distance (D7)
    clause = writer.clause(path, about=victims, by=writer.mention(by))
    if move.succeeded and move.band is not None:
        clause += f" {_entering(move.band, writer)}"
    if aims and falls_short:
        clause += fixed("shove_toward", others=writer.mention(aims))
    if neighbours:
        clause += fixed("shove_beside", others=writer.mention(neighbours))
    if not move.succeeded and move.band is not None:
        clause += fixed("shove_short", place=writer.place(move.band))
    return clause + ("" if move.teleported and not aims else _range(move, writer))


def new_neighbours(passage: Passage, writer: Writer) -> list[str]:
    """Enemies whom moves brought creatures next to, unasked: they decide opportunity attacks."""
    movers: defaultdict[Names, list[str]] = defaultdict(list)
    for actor, move in {move.actor: move for move in passage.moves}.items():
        attacked = (name for use in passage.uses if use.actor == actor for name in use.targets)
        known = {*move.to, *attacked}
        if others := tuple(name for name in move.adjacent if name not in known):
            movers[others].append(actor)
    return [
        writer.clause("beside", about=names, others=writer.mention(others), limit=2)
        for others, names in movers.items()
    ]


def _arrives(move: Moved) -> bool:
    return bool(move.to) and move.distance in (None, "adjacent")


def _headings(move: Moved, writer: Writer) -> list[str]:
    headings = []
    if move.away_from:
        headings.append(fixed("headings", "away", others=writer.mention(move.away_from)))
    if move.band is not None:
        headings.append(_entering(move.band, writer))
    if move.how == "wade":
        headings.append(fixed("headings", "among") + ("," if move.to else ""))
    if move.to:
        reaches = _arrives(move) and (move.band is None or set(move.to) <= set(move.adjacent))
        key = "toward" if not reaches else "shift_to" if move.how == "shift" else "next_to"
        if move.how == "charge":
            key = "charge_on" if headings else "charge"
        headings.append(fixed("headings", key, others=writer.mention(move.to)))
    if move.altitude is not None:
        key = "aloft" if move.altitude else "landed"
        headings.append(fixed("headings", key, number=move.altitude))
    return headings


def _entering(band: int, writer: Writer) -> str:
    place = writer.place(band)
    is_surface = place.casefold().endswith(tuple(entry("surfaces")))
    return fixed("headings", "onto" if is_surface else "into", place=place)


def _range(move: Moved, writer: Writer) -> str:
    if move.distance in (None, "adjacent"):
        return ""
    return writer.clause("now_at", about=(), distance=entry("distances", move.distance))


def _balked(move: Moved, actor: Mention, writer: Writer) -> str:
    if move.band is None:
        return writer.predicate("balked.other", actor=actor)
    bands = writer.fight.setting.bands
    is_difficult = 1 <= move.band <= len(bands) and bands[move.band - 1].difficult
    key = "difficult" if is_difficult else "band"
    return writer.predicate(
        f"balked.{key}", "balked.band", actor=actor, place=writer.place(move.band)
    )
