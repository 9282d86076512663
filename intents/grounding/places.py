"""Where a clause is headed: a band, some squares, toward or away from creatures."""

from dataclasses import dataclass, replace

from intents.grounding.candidates import Context, Option, rivals
from intents.grounding.creatures import Seeker, Side
from intents.language.english import stem
from intents.parsing.parts import Clause, Piece, piece_at, tagged
from intents.parsing.roster import name_words
from intents.readings import Doubt
from rules.model.base import Names

_PASSING = ("past", "around", "round", "over", "through", "under", "avoid", "WITH", "'s")


@dataclass(frozen=True)
class Course:
    to: Names = ()
    away_from: Names = ()
    band: int | None = None

    def __bool__(self) -> bool:
        return bool(self.to or self.away_from or self.band is not None)

    def steered(self, names: list[str], *, away: bool) -> "Course":
        return replace(self, away_from=tuple(names)) if away else replace(self, to=tuple(names))


def squares_in(pieces: list[Piece], *, bare: bool = False) -> int | None:
    """ "4 squares" or "20 feet"; with `bare`, the 2 of "shift 2" too."""
    for index, piece in enumerate(pieces):
        after = piece_at(pieces, index + 1)
        if piece.has("NUMBER:plain") and piece.number is not None:
            if after.has("SQUARES"):
                return max(piece.number // int(after.tags["SQUARES"]), 1)
            if bare and after.has("END", "TO", "FROM", "RETREAT", "FORWARD", "BESIDE"):
                return piece.number
    return None


def bands_in(pieces: list[Piece], actor: str | None, context: Context) -> list[Option[int | None]]:
    """The band named as a destination. Of two with one name, the nearer is likelier."""
    places = [
        piece
        for index, piece in enumerate(pieces)
        if piece.has("PLACE")
        and not piece_at(pieces, index - 1).has("FROM", "across", "through", "past", "leave")
    ]
    if not places:
        return [Option(None)]
    place = places[-1]
    here = context.fight.footings[actor].band if actor else None
    bands: list[int | None] = sorted(
        [band for band in place.bands if band != here] or place.bands,
        key=lambda band: abs((band or 0) - (here or 0)),
    )
    return rivals(bands, Doubt("reading", context.line.quote([place])))


def courses(
    clause: Clause, pieces: list[Piece], actor: str, context: Context
) -> list[Option[Course]]:
    found = [
        replace(Option(Course(band=band.value)), cost=band.cost, doubt=band.doubt)
        for band in bands_in(pieces, actor, context)
    ]
    if found[0].value.band is None and (band := _relative_band(pieces, actor, context)) is not None:
        return [Option(Course(band=band))]
    for is_away, piece in _steering(pieces).items():
        side: Side = "enemy" if is_away or not piece.has("NAMED", "she", "her", "him") else "any"
        side = "ally" if piece.references[0].rest and not is_away else side  # "to the others"
        is_thing = piece.has("it") and not context.line.focus and not context.actions
        if is_thing and not is_away:
            continue
        seeker = Seeker(context, clause, actor, side, near_first=is_away)
        if is_away:
            seeker = replace(
                seeker, reach=lambda name: 1.5 * (not context.fight.are_adjacent(actor, name))
            )
        is_between = piece_at(pieces, pieces.index(piece) - 1).words[-1].text == "between"
        if is_between and not is_away and len(piece.references) == 2:
            # Whoever steps between a friend and a foe goes to the friend.
            piece = replace(piece, references=piece.references[:1])
        found = [
            Option(
                old.value.steered([name for name in new.value if name != actor], away=is_away),
                old.cost + new.cost,
                new.doubt or old.doubt,
                old.unsure or new.unsure,
                new.lesson,
            )
            for old in found
            for new in seeker.find(piece)
        ] or found
    return found


def _steering(pieces: list[Piece]) -> dict[bool, Piece]:
    """The creatures to go away from (True) and toward (False). A name beats a pronoun."""
    steering: dict[bool, Piece] = {}
    retreats = piece_at(pieces, 0).has("RETREAT") and not pieces[0].has("back")
    for index, piece in enumerate(pieces):
        before, after = piece_at(pieces, index - 1), piece_at(pieces, index + 1)
        if not piece.has("CREATURE") or piece.has("CREATURE:self", "WE"):
            continue
        if (
            before.has(*_PASSING)
            and not before.has("FROM", "APPROACH")
            and not piece_at(pieces, index - 2).has(
                "close", "close_in", "engage", "up", "catch_up", "APPROACH"
            )
        ):
            continue
        if before.words[-1].text == "past":
            continue
        is_away = before.has("FROM") or (
            before.has("OF") and piece_at(pieces, index - 2).has("RETREAT", "clear")
        )
        is_away = is_away or (retreats and index == 1)
        if (after.has("BODY") and piece.has("MY")) or (
            piece.has("party") and not before.has("TO", "BESIDE")
        ):
            continue
        if is_away not in steering or (piece.has("NAMED") and not steering[is_away].has("NAMED")):
            steering[is_away] = piece
    return steering


def _relative_band(pieces: list[Piece], actor: str, context: Context) -> int | None:
    """ "Back one band": forward is toward most of the enemy."""
    fight = context.fight
    here = fight.footings[actor].band
    named = tagged(pieces, "BAND")
    if here is None or not named:
        return None
    before = piece_at(pieces, pieces.index(named[0]) - 1)
    count = before.number if before.has("NUMBER") and before.number else 1
    if tagged(pieces, "left", "north"):
        return here - count
    if tagged(pieces, "south"):
        return here + count
    marks = [name for piece in tagged(pieces, "NAMED") for name in piece.references[0].names]
    lean = sum((fight.footings[name].band or here) - here for name in marks or fight.enemies(actor))
    backward = tagged(pieces, "RETREAT", "FROM")
    if not lean or not (backward or marks or tagged(pieces, "FORWARD", "APPROACH")):
        return None
    return here + count * (1 if lean > 0 else -1) * (-1 if backward else 1)


def zone_in(pieces: list[Piece], context: Context) -> str | None:
    """The power whose zone the words name: "the cloud", "the zone"."""
    laid = [zone.power for zone in context.fight.zones.values()]
    for piece in pieces:
        named = [
            power
            for power in laid
            if power in piece.powers or stem(piece.text) in map(stem, name_words(power))
        ]
        if (named and not piece.has("CREATURE", "OF")) or (laid and piece.has("ZONE")):
            return (named or laid)[-1]
    return None


def nearer_edge(names: Names, context: Context) -> int | None:
    """The band just off the end of the field that the first of them is nearer to."""
    last = len(context.fight.setting.bands)
    here = next((context.fight.footings[name].band for name in names), None)
    return None if here is None or not last else 0 if 2 * here <= last else last + 1
