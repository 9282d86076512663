"""Reads a line as the real dice that were asked for."""

import re
from typing import cast

from intents.answering.stock_answers import mentions, stock_answers
from intents.grounding import dice
from intents.grounding.dice import Called
from intents.parsing.parts import Piece, piece_at, tagged
from intents.parsing.sums import die_at, is_said_of_dice
from intents.pipeline import parse
from intents.readings import LONGEST_LINE
from intents.scene import Referee, Scene
from rules.model.actions import Told, ToldRoll
from rules.model.fight import Fight
from rules.model.questions import RollRequest
from rules.model.terms import Outcome

# With no creature in it, nothing is ever asked of the referee.
NOWHERE = Scene(Fight(), cast("Referee", None))
SPACING = ("STOP", "COMMA", "AND", "THE", "A", "COLON", "DASH", "OPEN", "CLOSE", "CUT")

_ABOUT_DICE = (
    *SPACING, "FILLER", "NUMBER", "ROLLED", "NATURAL", "TOTAL", "DEFENSE", "DAMAGE", "TYPE",
    "OUTCOME", "AT", "TO", "I", "THAT", "BE", "WAS", "OF", "HP", "STAT", "BOTH", "ALL", "ORDINAL",
    "OTHER", "THEN", "BUT", "PRONOUN", "NOT", "AUX", "SO", "CORRECTION", "so_that",
)  # fmt: skip
_OF_THE_GAME = (
    "ATTACK", "MOVE", "DEED", "HEAL", "WEAPON", "CONDITION", "FATE", "RECEIVE", "SHAPE", "PLACE",
    "INITIATIVE", "LATER", "SIGNED", "IF", "need", "left",
)  # fmt: skip
_MOST_ASIDE = 4  # words that are not about dice
_OPPOSITE: dict[str, Outcome] = {"hit": "miss", "miss": "hit", "critical": "hit"}
_DICE = re.compile(r"(\d*)d(\d+)")


def read_told(text: str, request: RollRequest, *, amid_talk: bool = False) -> Told | None:
    """Real dice for a request. An empty `Told` means "roll for me"; None, that it is no answer.

    With `amid_talk`, words that are not about dice are passed over.
    """
    if len(text) > LONGEST_LINE:
        return None
    if {"roll", "any"} & set(stock_answers(text)):
        return Told()
    pieces = _without_named_dice(parse(text, NOWHERE, until="measures").pieces)
    if not all(piece.has(*_ABOUT_DICE) for piece in pieces):
        if not amid_talk or mentions(text, "UNDECIDED") or _is_about_something_else(pieces):
            return None
        pieces = [p for p in pieces if not p.has("THING", "ORDINAL") and _is_no_remark(p, pieces)]
    if "?" in text and not tagged(pieces, "NUMBER"):
        return None  # "did I hit?"
    core = _core(pieces)
    numbers = dice.called_in_answer(core)
    if mentions(text, "BONUS_INCLUDED") and len(numbers) == 1 and numbers[0].kind != "amount":
        numbers = [numbers[0]._replace(kind="total")]
    is_raw = mentions(text, "NO_BONUS_YET")
    if request.d20s:
        return _d20s(core, numbers, request.d20s)
    amounts = [_amount(one, request.word or "", is_raw) for one in _results(numbers, request)]
    return Told(amounts=tuple(amounts)) if amounts else None


def read_told_by_target(text: str, request: RollRequest, scene: Scene) -> Told | None:
    """ "9 on gnoll 2, 17 on gnoll 1", in the order in which they were asked for."""
    named = tagged(parse(text[:LONGEST_LINE], scene, until="references").pieces, "NAMED")
    meant = [
        [name for one in piece.references for name in one.names if name in request.targets]
        for piece in named
    ]
    if not named or not all(meant):
        return None
    for piece in reversed(named):
        text = f"{text[: piece.start]},{text[piece.end :]}"
    told = read_told(text, request)
    order = [name for names in meant for name in names]
    if told is None or order == list(request.targets[: len(order)]):
        return told
    if sorted(order) != sorted(request.targets) or len(told.d20s) != len(order):
        return None
    places = [order.index(name) for name in request.targets]
    amounts = (
        [told.amounts[at] for at in places] if len(told.amounts) == len(order) else told.amounts
    )
    return Told(d20s=tuple(told.d20s[at] for at in places), amounts=tuple(amounts))


def corrected_roll(text: str) -> tuple[int, int] | None:
    """The wrong number and the right one: "that 9 was a 19", "19, not 9"."""
    pieces = parse(text[:LONGEST_LINE], NOWHERE, until="measures").pieces
    core = [piece for piece in pieces if not piece.has(*SPACING, "FILLER")]
    at = [index for index, piece in enumerate(core) if piece.has("NUMBER:plain")]
    if len(at) != 2:
        return None
    first, second = (core[index].number or 0 for index in at)
    between = core[at[0] + 1 : at[1]]
    if piece_at(core, at[0] - 1).has("not"):
        return first, second
    if tagged(between[-1:], "NOT"):
        return second, first
    return (first, second) if tagged(between, "WAS", "BE", "should", "meant") else None


def _without_named_dice(pieces: list[Piece]) -> list[Piece]:
    """The "d8" of "oh, d8. 6 plus 9" is no roll."""
    kept, index = [], 0
    while index < len(pieces):
        if die := die_at(pieces, index):
            index = die[1]
        else:
            kept.append(pieces[index])
            index += 1
    return kept


def _is_about_something_else(pieces: list[Piece]) -> bool:
    aside = [piece for piece in pieces if not _is_about_dice(piece)]
    numbers = [at for at, one in enumerate(pieces) if one.has("NUMBER") and not one.has("THING")]
    return bool(
        tagged(pieces[:1], "WH", "AUX")
        or len(aside) > _MOST_ASIDE
        or (tagged(aside, *_OF_THE_GAME) and numbers[:1] != [0])
        or tagged(pieces, "has")
        or not all(_stands_alone(pieces, at) for at in numbers)
    )


def _is_about_dice(piece: Piece) -> bool:
    tags = ("CAME_UP", "NO_BONUS_YET", "BONUS_INCLUDED", "OF_A_ROLL")
    return piece.has(*_ABOUT_DICE) or any(is_said_of_dice(piece, tag) for tag in tags)


def _stands_alone(pieces: list[Piece], at: int) -> bool:
    """ "A lousy 3" is a roll; "sentry 3", "3 beers" and "back in 3" are not."""
    before, after = piece_at(pieces, at - 1), piece_at(pieces, at + 1)
    is_led = (
        at == 0 or _is_about_dice(before) or bool(tagged(pieces[max(at - 3, 0) : at], "a", "an"))
    )
    return is_led and not before.has("in", "OF") and (after.has("END") or _is_about_dice(after))


def _is_no_remark(piece: Piece, pieces: list[Piece]) -> bool:
    """Amid talk, "hit" and "miss" are mere remarks, unless the line starts with one."""
    return (
        not piece.has("OUTCOME")
        or piece is pieces[0]
        or piece_at(pieces, pieces.index(piece) - 1).has("to")
    )


def _core(pieces: list[Piece]) -> list[Piece]:
    """Without spacing, and without a number that is taken back: "15, no wait, 17"."""
    core: list[Piece] = []
    for index, piece in enumerate(pieces):
        before = piece_at(core, len(core) - 1)
        if piece.has("CORRECTION") and before.has("NUMBER") and tagged(pieces[index:], "NUMBER"):
            core.pop()
        elif piece.has("THING") and before.has("OTHER", "THAT", "ORDINAL"):
            continue  # the "one" of "the other one" is no die
        elif piece.has("NUMBER") and before.has("not"):
            core.pop()
        elif piece.has("ORDINAL") or not piece.has(*SPACING, "FILLER", "CORRECTION"):
            core.append(piece)
    return core


def _results(numbers: list[Called], request: RollRequest) -> list[Called]:
    """Of "6 on the die, so 15", the 15. Of "a 3 and a 4" for 2d6, their sum."""
    if len(numbers) <= request.amounts:
        return numbers
    sides = _sides(request.word or "")
    is_each_die = len(numbers) == len(sides) and all(
        one.number <= most for one, most in zip(numbers, sides, strict=True)
    )
    if is_each_die and request.amounts == 1:
        return [Called(sum(one.number for one in numbers), "faces")]
    marked = [one for one in numbers if one.kind == "amount"]
    if request.amounts == 1 and numbers[-1].number == numbers[0].number + _bonus(
        request.word or ""
    ):
        return [numbers[-1]._replace(kind="amount")]
    return marked or numbers


def _amount(called: Called, formula: str, is_raw: bool) -> int:
    """ "Rolled a 4" is the die if there is but one, or if no total could be so low."""
    least = len(_sides(formula)) + _bonus(formula)
    is_die = called.kind == "die" and (called.number < least or len(_sides(formula)) == 1)
    is_alone = called.kind == "faces" or is_die or (is_raw and called.kind != "amount")
    is_possible = called.number <= sum(_sides(formula)) and not called.is_sum
    return called.number + _bonus(formula) * (is_alone and is_possible)


def _sides(formula: str) -> list[int]:
    return [int(sides) for count, sides in _DICE.findall(formula) for _ in range(int(count or 1))]


def _bonus(formula: str) -> int:
    return sum(map(int, re.findall(r"-?\d+", _DICE.sub("", formula))))


def _d20s(core: list[Piece], numbers: list[Called], asked: int) -> Told | None:
    places = _in_order(core, asked)
    wanted = asked - sum(place is not None for place in places)
    told = dice.as_told(dice.past_the_attacks(numbers, wanted), [])
    rolled = iter(told.d20s if told else ())
    rolls = (ToldRoll(outcome=place) if place else next(rolled, None) for place in places)
    d20s, amounts = tuple(filter(None, rolls)), told.amounts if told else ()
    return Told(d20s=d20s, amounts=amounts) if d20s or amounts else None


def _in_order(core: list[Piece], wanted: int) -> list[Outcome | None]:
    """None for each number, and each outcome that stands for a die: "18, miss, crit"."""
    places: list[Outcome | None] = []
    for index, piece in enumerate(core):
        before = piece_at(core, index - 1)
        is_of_a_number = piece_at(core, index + 1).has("with", "on") and piece_at(
            core, index + 2
        ).has("NUMBER")
        if piece.has("NUMBER"):
            places.append(None)
        elif piece.has("OUTCOME") and not (before.has("to") or is_of_a_number):
            outcome = piece.tags["OUTCOME"]
            times = wanted if tagged(core, "BOTH", "ALL") else 1
            places += (
                [_OPPOSITE[outcome] if before.has("NOT") else outcome]
                * times
                * (len(places) < wanted)
            )
    return places
