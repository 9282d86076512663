"""A shift clears all adjacent enemies, unless two came from opposite sides (D10)."""

from collections.abc import Collection

from rules.battlefield import Stride
from rules.distances.flanking import pincers
from rules.model.events import Noted
from rules.model.questions import Choice
from rules.play import Play


def held_by(play: Play, stride: Stride, staying: Collection[str] = ()) -> dict[str, int]:
    """The flanker that a shifting creature stays adjacent to, as a gap to keep (D10)."""
    pair = pincers(play.fight, stride.name) if stride.how == "shift" else ()
    if not pair or set(pair).intersection(staying):
        return {}
    options = tuple(one for one in pair if one in stride.away_from) or pair
    which = Choice(key="shift_clear_of_which", rule="D10", actor=stride.name, options=options)
    (cleared,) = play.ask(
        which.but(key="shift_pinned_provoking") if stride.provoking_next else which
    )
    holder = next(one for one in pair if one != cleared)
    play.record(Noted(key="still_pinned", rule="D10", actor=stride.name, targets=(holder,)))
    return {holder: 0}
