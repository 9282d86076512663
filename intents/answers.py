"""Reads a line as the answer to a question: a pick, real dice, or "cancel"."""

from collections.abc import Sequence
from typing import cast

from intents.grounding import dice
from intents.grounding.candidates import Context
from intents.grounding.creatures import Seeker
from intents.language.english import fold, stem
from intents.language.vocabulary import answer_words, vocabulary
from intents.parsing.parts import Clause, Line, Piece, Reference, piece_at, tagged
from intents.parsing.roster import name_words
from intents.parsing.tokens import plain_words
from intents.pipeline import parse
from intents.readings import LONGEST_LINE
from intents.scene import Referee, Scene
from rules.model.actions import Told, ToldRoll
from rules.model.fight import Fight
from rules.model.questions import RollRequest
from rules.model.terms import Outcome

Picks = tuple[int, ...]

_SPACING = ("STOP", "COMMA", "AND", "THE", "A", "COLON", "DASH", "OPEN", "CLOSE", "CUT")
_PADDING = (
    *_SPACING, "FILLER", "NUMBERED", "CORRECTION", "I", "LEAD", "USE", "AT", "TO", "WITH", "OF",
    "THAT", "MY", "THING", "option", "pick", "choose",
)  # fmt: skip
_ABOUT_DICE = (
    *_SPACING, "FILLER", "NUMBER", "ROLLED", "NATURAL", "TOTAL", "DEFENSE", "DAMAGE", "TYPE",
    "OUTCOME", "AT", "TO", "I", "THAT", "BE", "WAS", "OF", "HP", "STAT", "BOTH", "ALL", "ORDINAL",
    "OTHER", "THEN", "BUT", "PRONOUN", "NOT", "AUX",
)  # fmt: skip
_OPPOSITE: dict[str, Outcome] = {"hit": "miss", "miss": "hit", "critical": "hit"}
# With no creature in it, nothing is ever asked of the referee.
_NOWHERE = Scene(Fight(), cast("Referee", None))


def pick_options(text: str, labels: Sequence[str], scene: Scene, most: int) -> Picks | None:
    """The positions of the options picked, from 0. None if the line is no answer."""
    if len(text) > LONGEST_LINE or not labels:
        return None
    plain = [fold(label) for label in labels]
    if (exact := fold(text).strip(" .!")) in plain:
        return (plain.index(exact),)
    picks = _by_stock_answer(text, labels)
    if picks is None:
        picks = _by_number(text, labels)
    if picks is None:
        line = parse(text, scene, until="references")
        picks = _by_creature(line, labels) or _by_words(line, labels)
    if picks is None or len(set(picks)) > most:
        return None
    return tuple(dict.fromkeys(picks))


def _stock_answers(text: str, tag: str) -> list[str]:
    """The answers that make up the whole line, fillers aside: "oh, yes please"."""
    forms = [(word, word) for word in plain_words(text[:LONGEST_LINE])]
    found, index = [], 0
    while index < len(forms):
        length, tags = answer_words().longest(forms, index)
        if tag in tags:
            found.append(tags[tag])
        else:
            length, tags = vocabulary().longest(forms, index)
            if not tags.keys() & {"FILLER", "CORRECTION"}:
                return []
        index += length
    return found


def _by_stock_answer(text: str, labels: Sequence[str]) -> Picks | None:
    said = set(_stock_answers(text, "ANSWER"))
    everything = tuple(range(len(labels)))
    if "none" in said:
        return ()
    if "all" in said or ("both" in said and len(labels) == 2):
        return everything
    if "last" in said:
        return everything[-1:]
    # "Okay, no" is a no.
    word = next((word for word in ("always", "never", "no", "yes") if word in said), None)
    return (labels.index(word),) if word in labels else None


def _by_number(text: str, labels: Sequence[str]) -> Picks | None:
    pieces = parse(text, _NOWHERE, until="mentions").pieces
    numbers = []
    for index, piece in enumerate(pieces):
        is_noun = piece.has("THING") and piece_at(pieces, index - 1).has("ORDINAL", "THAT", "THE")
        if piece.number is not None and not is_noun:
            numbers.append(piece.number)
        elif not piece.has(*_PADDING):
            return None
    if numbers and all(1 <= number <= len(labels) for number in numbers):
        return tuple(number - 1 for number in numbers)
    return None


def _by_creature(line: Line, labels: Sequence[str]) -> Picks | None:
    meat = [
        piece
        for piece in line.pieces
        if not piece.has(*_PADDING) or (piece.has("CREATURE") and not piece.has("I"))
    ]
    if not meat or not all(piece.has("CREATURE") for piece in meat):
        return None
    offered = [_named_in(label, line) for label in labels]
    in_all = set.intersection(*offered) if len(offered) > 1 else set()
    offered = [named - in_all for named in offered]
    picks: list[int] = []
    for piece in meat:
        for reference in piece.references:
            if not (fitting := _offering(reference, piece, offered, line)):
                return None
            picks += fitting
    return tuple(picks)


def _offering(reference: Reference, piece: Piece, offered: list[set[str]], line: Line) -> list[int]:
    names = {line.speaker or ""} if reference.pronoun == "self" else set(reference.names)
    names &= set().union(*offered)
    if reference.ranked and line.speaker:
        seeker = Seeker(Context(line), Clause([piece], core=[piece]), line.speaker)
        tied = seeker.foremost(sorted(names), reference.ranked)
        is_all_one = len({line.roster.sheets[name].kind for name in tied}) == 1
        names = set(tied[:1] if is_all_one else tied)
    fitting = [index for index, named in enumerate(offered) if named & names]
    is_open = reference.count is not None and len(fitting) > reference.count
    return [] if reference.amiss or is_open else fitting


def _named_in(label: str, line: Line) -> set[str]:
    if label in line.roster.sheets:
        return {label}
    named = tagged(parse(label, line.scene, until="references").pieces, "NAMED")
    return {name for piece in named for one in piece.references for name in one.names}


def _by_words(line: Line, labels: Sequence[str]) -> Picks | None:
    """Words that only one option has: "the beacon", "far"."""
    said: set[str] = set()
    for piece in line.pieces:
        if piece.has("POWER", "NAMED") or not piece.has(*_PADDING):
            words = name_words(piece.powers[0]) if piece.powers else [w.text for w in piece.words]
            said |= {stem(word) for word in words} - {"the"}
    owned = [{stem(word) for word in name_words(label)} - {"the"} for label in labels]
    fitting = [index for index, words in enumerate(owned) if said and said <= words]
    chosen = [index for index in fitting if owned[index] == said] or fitting
    return (chosen[0],) if len(chosen) == 1 else None


def read_told(text: str, request: RollRequest) -> Told | None:
    """Real dice for a request. An empty `Told` means "roll for me"; None, that it is no answer."""
    if len(text) > LONGEST_LINE:
        return None
    if "roll" in _stock_answers(text, "ANSWER"):
        return Told()
    pieces = parse(text, _NOWHERE, until="measures").pieces
    if not all(piece.has(*_ABOUT_DICE) for piece in pieces):
        return None
    core = [piece for piece in pieces if not piece.has(*_SPACING, "FILLER") or piece.has("ORDINAL")]
    # The "one" of "the other one" is no die.
    core = [
        p
        for index, p in enumerate(core)
        if not (p.has("THING") and piece_at(core, index - 1).has("OTHER", "THAT", "ORDINAL"))
    ]
    numbers = dice.numbers_in(core, is_answer=True)
    if not request.d20s:
        return Told(amounts=tuple(number for number, _ in numbers)) if numbers else None

    places = _in_order(core, request.d20s)
    wanted = request.d20s - sum(place is not None for place in places)
    # Bare numbers past those asked for are the damage: "17, 9".
    told = dice.as_told(
        [
            (number, "amount" if kind == "unsure" and index >= wanted else kind)
            for index, (number, kind) in enumerate(numbers)
        ],
        [],
    )
    rolled = iter(told.d20s if told else ())
    rolls = (ToldRoll(outcome=place) if place else next(rolled, None) for place in places)
    d20s, amounts = tuple(filter(None, rolls)), told.amounts if told else ()
    return Told(d20s=d20s, amounts=amounts) if d20s or amounts else None


def _in_order(core: list[Piece], wanted: int) -> list[Outcome | None]:
    """None for each number, and each outcome that stands for a die: "18, miss, crit"."""
    places: list[Outcome | None] = []
    for index, piece in enumerate(core):
        before = piece_at(core, index - 1)
        if piece.has("NUMBER"):
            places.append(None)
        elif piece.has("OUTCOME") and not before.has("to") and len(places) < wanted:
            outcome = piece.tags["OUTCOME"]
            times = wanted if tagged(core, "BOTH", "ALL") else 1
            places += [_OPPOSITE[outcome] if before.has("NOT") else outcome] * times
    return places


def is_cancel(text: str) -> bool:
    return bool(_stock_answers(text, "CANCEL"))
