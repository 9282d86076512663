"""Real dice, as players report them: "24 and 13 vs AC, 9 damage", "rolled a 14", "nat 20"."""

from typing import Literal

from intents.parsing.parts import Clause, Piece, piece_at, tagged
from rules.model.actions import Told, ToldRoll
from rules.model.terms import Outcome

Kind = Literal["die", "total", "amount", "unsure"]

_NOT_DICE_AFTER = ("SHAPE", "level", "DC", "within", "SHOVE", "MOVE", "RETREAT", "back", "range")
_NOT_DICE_BEFORE = (
    "SQUARES",
    "BAND",
    "WEAPON",
    "ATTACK",
    "POWER",
    "OF",
    "times",
    "PLAIN",
    "DEED",
    "TEMP",
)


def told_in(clause: Clause, attacks: int | None = None) -> Told | None:
    """Numbers inside the declaration count only when they are marked as dice, or come last."""
    said = clause.core[clause.head :]
    numbers = [
        (number, kind)
        for number, kind, piece in _numbers(said)
        if kind != "unsure" or (piece.text.isdigit() and _ends_it(said, piece))
    ]
    numbers += [(number, kind) for number, kind, _ in _numbers(clause.details) if kind != "unsure"]
    numbers += [(number, kind) for number, kind, _ in _numbers(clause.dice)]
    if attacks:  # "25 and 27, 12 and 9"
        numbers[attacks:] = [(n, "amount" if k == "unsure" else k) for n, k in numbers[attacks:]]
    extra = sum(p.number or 0 for p in _extra_damage(clause.dice))
    if extra and numbers and numbers[-1][1] == "amount":
        numbers[-1] = (numbers[-1][0] + extra, "amount")
    ending = tagged(said[1:][-1:], "OUTCOME:critical")
    return as_told(numbers, outcomes([*ending, *clause.dice]))


def _ends_it(said: list[Piece], number: Piece) -> bool:
    """The 25 of "Cleave the ogre 25 for 14" and of "Cleave 17 miss"."""
    at = said.index(number)
    is_last = all(piece.has("NUMBER", "for", "OUTCOME", "DAMAGE", "TYPE") for piece in said[at:])
    return is_last and piece_at(said, at - 1).has("CREATURE", "POWER", "HINT", "NUMBER")


def _extra_damage(pieces: list[Piece]) -> list[Piece]:
    """The +4 of "9 damage +4 quarry"."""
    damage = tagged(pieces, "DAMAGE")
    return tagged(pieces[pieces.index(damage[0]) :], "SIGNED:+") if damage else []


def numbers_in(pieces: list[Piece], *, is_answer: bool = False) -> list[tuple[int, Kind]]:
    """In an answer, every number is a die or an amount."""
    if not is_answer:
        return [(number, kind) for number, kind, _ in _numbers(pieces)]
    counted = [(index, piece.number) for index, piece in enumerate(pieces) if piece.has("NUMBER")]
    return [(number, _kind(pieces, index)) for index, number in counted if number is not None]


def outcomes(pieces: list[Piece]) -> list[Outcome]:
    """ "Hit", "miss" and "crit", but not the "hit" of "18 to hit"."""
    return [
        piece.tags["OUTCOME"]
        for index, piece in enumerate(pieces)
        if piece.has("OUTCOME") and not piece_at(pieces, index - 1).has("to")
    ]


def as_told(numbers: list[tuple[int, Kind]], said: list[Outcome]) -> Told | None:
    rolls = [
        ToldRoll(number=number, means=kind) for number, kind in _shared(numbers) if kind != "amount"
    ]
    amounts = tuple(number for number, kind in _shared(numbers) if kind == "amount")
    d20s = tuple(rolls or [ToldRoll(outcome=outcome) for outcome in said])
    return Told(d20s=d20s, amounts=amounts) if d20s or amounts else None


def _shared(numbers: list[tuple[int, Kind]]) -> list[tuple[int, Kind]]:
    """A bare number is of its neighbour's kind: "24 and 13 vs AC", "rolled 3 and 17"."""
    shared: list[tuple[int, Kind]] = []
    for index, (number, kind) in enumerate(numbers):
        if kind == "unsure":
            later = next((k for _, k in numbers[index:] if k != "unsure"), None)
            earlier = shared[-1][1] if shared else None
            if earlier == "amount" or (later == "amount" and earlier == "total"):
                kind = "amount"
            elif later == "total" or earlier in ("die", "total"):
                kind = "total" if later == "total" or earlier == "total" else "die"
        shared.append((number, kind))
    return shared


def _numbers(pieces: list[Piece]) -> list[tuple[int, Kind, Piece]]:
    found: list[tuple[int, Kind, Piece]] = []
    for index, piece in enumerate(pieces):
        before, after = piece_at(pieces, index - 1), piece_at(pieces, index + 1)
        if piece.number is None or not piece.has("NUMBER") or piece.has("SIGNED"):
            continue
        if before.has(*_NOT_DICE_AFTER) or (
            after.has(*_NOT_DICE_BEFORE) and not after.has("TYPE", "OUTCOME")
        ):
            continue
        if piece.has("THING") and not before.has("NATURAL", "ROLLED"):
            continue
        found.append((piece.number, _kind(pieces, index), piece))
    return found


def _kind(pieces: list[Piece], index: int) -> Kind:
    piece, before = pieces[index], piece_at(pieces, index - 1)
    after, beyond = piece_at(pieces, index + 1), piece_at(pieces, index + 2)
    if piece.has("NUMBER:result"):
        return "total" if piece.has("TOTAL") else "amount"
    leads = not piece_at(pieces, index - 2).has("NUMBER", "AT")
    if (after.has("DAMAGE", "TYPE", "HP") and not beyond.has("NUMBER")) or (
        before.has("DAMAGE") and leads
    ):
        return "amount"
    if after.has("DAMAGE", "TYPE", "HP") and not before.has("DEFENSE", "STAT"):
        return "amount"
    if before.has("NATURAL") or after.has("on_the_die", "on_the_dice"):
        return "die"
    against = after.has("AT", "to") and beyond.has("DEFENSE", "hit")
    if (
        against
        or after.has("TOTAL", "DEFENSE")
        or before.has("TOTAL")
        or (before.has("DEFENSE") and (leads or piece_at(pieces, index - 2).has("ATTACK")))
    ):
        return "total"
    if before.has("for"):
        return "amount"
    return "die" if before.has("rolled", "roll") else "unsure"
