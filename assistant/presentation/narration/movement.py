"""Moves, and being moved, in words."""

from collections import defaultdict

from assistant.presentation.narration.passages import Passage
from assistant.presentation.narration.phrasebook import entry, fixed
from assistant.presentation.narration.voice import Mention, Voice
from rules.model.base import Names
from rules.model.events import Moved


def is_closing(move: Moved, voice: Voice) -> bool:
    """Whether it does no more than walk up to someone."""
    plain = move.how == "walk" and move.succeeded and move.band is None and not move.away_from
    return plain and move.altitude is None and _arrives(move)


def closing(actor: Mention, others: Mention, voice: Voice) -> str:
    key = "crowd_in" if len(actor.names) > 2 else "close_in"
    return voice.predicate(key, actor=actor, others=others)


def moving(move: Moved, actor: Mention, voice: Voice) -> str:
    """What follows the mover's name."""
    if not move.succeeded:
        return _balked(move, actor, voice)
    if is_closing(move, voice):
        return closing(actor, voice.mention(move.to), voice)
    verb = voice.predicate("gaits", move.how, actor=actor)
    headings = _headings(move, voice) or [fixed("headings", "nowhere")]
    return " ".join([verb, *headings]) + _range(move)


def shoved(move: Moved, victims: list[str], voice: Voice) -> str:
    """A whole clause about forced movement."""
    aims = tuple(name for name in move.to if name != move.by)
    falls_short = move.distance not in (None, "adjacent")
    neighbours = move.adjacent or (() if falls_short else aims)
    if not (move.succeeded or move.band is not None or neighbours or move.away_from):
        return voice.clause("shove_held", about=victims)
    clause = voice.clause("shoves", move.how, about=victims)
    if move.succeeded and move.band is not None:
        clause += f" {_entering(move.band, voice)}"
    if aims and falls_short:
        clause += fixed("shove_toward", others=voice.mention(aims))
    if neighbours:
        clause += fixed("shove_beside", others=voice.mention(neighbours))
    if not move.succeeded and move.band is not None:
        clause += fixed("shove_short", place=voice.place(move.band))
    return clause + _range(move)


def new_neighbours(passage: Passage, voice: Voice) -> list[str]:
    """Enemies whom moves brought creatures next to, unasked: they decide opportunity attacks."""
    movers: defaultdict[Names, list[str]] = defaultdict(list)
    for actor, move in {move.actor: move for move in passage.moves}.items():
        attacked = (name for use in passage.uses if use.actor == actor for name in use.targets)
        known = {*move.to, *attacked}
        if others := tuple(name for name in move.adjacent if name not in known):
            movers[others].append(actor)
    return [
        voice.clause("beside", about=names, others=voice.mention(others))
        for others, names in movers.items()
    ]


def _arrives(move: Moved) -> bool:
    return bool(move.to) and move.distance in (None, "adjacent")


def _headings(move: Moved, voice: Voice) -> list[str]:
    headings = []
    if move.away_from:
        headings.append(fixed("headings", "away", others=voice.mention(move.away_from)))
    if move.band is not None:
        headings.append(_entering(move.band, voice))
    if move.how == "wade":
        headings.append(fixed("headings", "among") + ("," if move.to else ""))
    if move.to:
        reaches = _arrives(move) and (move.band is None or set(move.to) <= set(move.adjacent))
        key = "next_to" if reaches else "toward"
        if move.how == "charge":
            key = "charge_on" if headings else "charge"
        headings.append(fixed("headings", key, others=voice.mention(move.to)))
    if move.altitude is not None:
        key = "aloft" if move.altitude else "landed"
        headings.append(fixed("headings", key, number=move.altitude))
    return headings


def _entering(band: int, voice: Voice) -> str:
    place = voice.place(band)
    is_surface = place.casefold().endswith(tuple(entry("surfaces")))
    return fixed("headings", "onto" if is_surface else "into", place=place)


def _range(move: Moved) -> str:
    if move.distance in (None, "adjacent"):
        return ""
    return fixed("now_at", distance=entry("distances", move.distance))


def _balked(move: Moved, actor: Mention, voice: Voice) -> str:
    if move.band is None:
        return voice.predicate("balked", "other", actor=actor)
    bands = voice.fight.setting.bands
    is_difficult = 1 <= move.band <= len(bands) and bands[move.band - 1].difficult
    key = "difficult" if is_difficult else "band"
    return voice.predicate("balked", key, actor=actor, place=voice.place(move.band))
