"""Real dice, as players report them: "24 and 13 vs AC, 9 damage", "rolled a 14", "nat 20"."""

from typing import Literal, NamedTuple

from intents.parsing.parts import NOTHING, Clause, Piece, piece_at, tagged
from intents.parsing.sums import D20
from rules.model.actions import Told, ToldRoll
from rules.model.terms import Outcome

Kind = Literal["die", "total", "amount", "faces", "unsure"]  # faces: damage dice, with no bonus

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


class Called(NamedTuple):
    number: int
    kind: Kind
    piece: Piece = NOTHING

    @property
    def is_sum(self) -> bool:
        return self.piece.has("SUM")


def told_in(clause: Clause, attacks: int | None = None) -> Told | None:
    """Numbers inside the declaration count only when they are marked as dice, or come last."""
    said = clause.core[clause.head :]
    numbers = [
        one
        for one in called_in(said)
        if one.kind != "unsure"
        or one.is_sum
        or (one.piece.text.isdigit() and _ends_it(said, one.piece))
    ]
    numbers += [one for one in called_in(clause.details) if one.kind != "unsure"]
    numbers += called_in(clause.dice)
    if attacks:
        numbers = past_the_attacks(numbers, attacks)
    extra = sum(p.number or 0 for p in _extra_damage(clause.dice))
    if extra and numbers and numbers[-1].kind == "amount":
        numbers[-1] = numbers[-1]._replace(number=numbers[-1].number + extra)
    ending = tagged(said[1:][-1:], "OUTCOME:critical")
    return as_told(numbers, outcomes([*ending, *clause.dice]))


def past_the_attacks(numbers: list[Called], attacks: int) -> list[Called]:
    """Bare numbers after the attack rolls are the damage: "25 and 27, 12 and 9"."""
    numbers = _said_once(numbers, attacks)
    later = [one._replace(kind="amount") if one.kind == "unsure" else one for one in numbers]
    return numbers[:attacks] + later[attacks:]


def _said_once(numbers: list[Called], attacks: int) -> list[Called]:
    """One roll may be given both ways: "rolled 12, so 23". A 1 or a 20 says more than its total."""
    if attacks != 1 or len(numbers) < 2:
        return numbers
    die, total = sorted(numbers[:2], key=lambda one: one.number)
    is_total = total.kind == "total" or total.piece.has("RESULT")
    is_die = die.kind == "die" or (die.kind == "unsure" and die is numbers[0] and not die.is_sum)
    if not (is_die and is_total):
        return numbers
    kept = die._replace(kind="die") if die.number in (1, D20) else total._replace(kind="total")
    return [kept, *numbers[2:]]


def _ends_it(said: list[Piece], number: Piece) -> bool:
    """The 25 of "Cleave the ogre 25 for 14" and of "Cleave 17 miss"."""
    at = said.index(number)
    is_last = all(piece.has("NUMBER", "for", "OUTCOME", "DAMAGE", "TYPE") for piece in said[at:])
    return is_last and piece_at(said, at - 1).has("CREATURE", "POWER", "HINT", "NUMBER", "SKILL")


def _extra_damage(pieces: list[Piece]) -> list[Piece]:
    """The +4 of "9 damage +4 quarry"."""
    damage = tagged(pieces, "DAMAGE")
    return tagged(pieces[pieces.index(damage[0]) :], "SIGNED:+") if damage else []


def called_in_answer(pieces: list[Piece]) -> list[Called]:
    """In an answer, every number is a die or an amount."""
    return [
        Called(piece.number, _kind(pieces, index), piece)
        for index, piece in enumerate(pieces)
        if piece.has("NUMBER") and piece.number is not None
    ]


def outcomes(pieces: list[Piece]) -> list[Outcome]:
    """ "Hit", "miss" and "crit", but not the "hit" of "18 to hit"."""
    return [
        piece.tags["OUTCOME"]
        for index, piece in enumerate(pieces)
        if piece.has("OUTCOME") and not piece_at(pieces, index - 1).has("to")
    ]


def as_told(numbers: list[Called], said: list[Outcome]) -> Told | None:
    """Damage dice with no bonus are left out, because a told amount is a total."""
    numbers = _shared([one for one in numbers if one.kind != "faces"])
    rolls = [_roll(one) for one in numbers if one.kind != "amount"]
    amounts = tuple(one.number for one in numbers if one.kind == "amount")
    d20s = tuple(rolls or [ToldRoll(outcome=outcome) for outcome in said])
    return Told(d20s=d20s, amounts=amounts) if d20s or amounts else None


def _roll(called: Called) -> ToldRoll:
    if called.piece.has("SUM:twenty"):
        return ToldRoll(number=D20, means="die")
    if called.is_sum or called.kind == "total":
        return ToldRoll(number=called.number, means="total")
    return ToldRoll(number=called.number, means="die" if called.kind == "die" else "unsure")


def _shared(numbers: list[Called]) -> list[Called]:
    """A bare number is of its neighbour's kind: "24 and 13 vs AC", "rolled 3 and 17"."""
    shared: list[Called] = []
    for index, (number, kind, piece) in enumerate(numbers):
        if kind == "unsure":
            later = next((k for _, k, _ in numbers[index:] if k != "unsure"), None)
            earlier = shared[-1].kind if shared else None
            if earlier == "amount" or (later == "amount" and earlier == "total"):
                kind = "amount"
            elif later == "total" or earlier in ("die", "total"):
                kind = "total" if later == "total" or earlier == "total" else "die"
        shared.append(Called(number, kind, piece))
    return shared


def called_in(pieces: list[Piece]) -> list[Called]:
    found: list[Called] = []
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
        found.append(Called(piece.number, _kind(pieces, index), piece))
    return found


def _kind(pieces: list[Piece], index: int) -> Kind:
    piece, before = pieces[index], piece_at(pieces, index - 1)
    after, beyond = piece_at(pieces, index + 1), piece_at(pieces, index + 2)
    if piece.has("DIE"):
        return "die"
    if piece.has("FACES"):
        return "faces"
    if piece.has("NUMBER:result"):
        return "total" if piece.has("TOTAL") else "amount"
    if after.has("on_the_dice") and tagged(pieces[:index], "on_the_die", "DEFENSE", "hit", "nat"):
        return "faces"  # the d20 has been given already
    leads = not piece_at(pieces, index - 2).has("NUMBER", "AT")
    # The "damage" of "2d6: 7" belongs to that number alone.
    before, after = (NOTHING if one.has("NUMBER") else one for one in (before, after))
    if (after.has("DAMAGE", "TYPE", "HP") and not beyond.has("NUMBER")) or (
        before.has("DAMAGE") and leads
    ):
        return "amount"
    if after.has("DAMAGE", "TYPE", "HP") and not before.has("DEFENSE", "STAT"):
        return "amount"
    past_the_list = next((one for one in pieces[index:] if not one.has("NUMBER", "AND")), NOTHING)
    if before.has("NATURAL") or after.has("on_the_die") or past_the_list.has("on_the_dice"):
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
