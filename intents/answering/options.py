"""Reads a line as a pick among a question's options."""

from collections.abc import Sequence

from intents.answering.roll_answers import NOWHERE, SPACING
from intents.answering.stock_answers import stock_answers, without_padding
from intents.grounding.candidates import Context
from intents.grounding.creatures import Seeker
from intents.language.english import fold, stem
from intents.parsing.parts import Clause, Line, Piece, Reference, piece_at, tagged
from intents.parsing.roster import name_words
from intents.pipeline import parse
from intents.readings import LONGEST_LINE
from intents.scene import Scene

Picks = tuple[int, ...]

_PADDING = (
    *SPACING, "FILLER", "NUMBERED", "CORRECTION", "I", "LEAD", "USE", "AT", "TO", "WITH", "OF",
    "THAT", "MY", "THING", "WHO", "BE", "IN",
)  # fmt: skip
_FIRMEST_FIRST = ("always", "never", "no")  # "Okay, no" is a no.
_SHORTEST_STUB = 4  # letters of a longer word: "flash" for Flashpan


class OneOf(Picks):
    """The words meant a single option, but fit all of these."""


def fitting_options(
    text: str, labels: Sequence[str], notes: Sequence[str], scene: Scene
) -> Picks | None:
    """The positions, from 0, of all the options that the line fits. None if it is no answer.

    `notes` has, for each option, the other words that tell it apart: "daily, ranged 10".
    """
    if len(text) > LONGEST_LINE or not labels:
        return None
    plain = [fold(label) for label in labels]
    if (exact := fold(text).strip(" .!")) in plain:
        return (plain.index(exact),)
    picks = _by_stock_answer(text, labels)
    for words in dict.fromkeys((text, without_padding(text))):
        if picks is None:
            picks = _by_number(words, labels) or _by_description(words, labels, notes, scene)
    if picks is None:
        picks = _by_elimination(without_padding(text), labels, notes, scene)
    return picks if picks is None or isinstance(picks, OneOf) else tuple(dict.fromkeys(picks))


def _by_stock_answer(text: str, labels: Sequence[str]) -> Picks | None:
    said = set(stock_answers(text))
    everything = tuple(range(len(labels)))
    said |= {"roll it"} if "roll" in said else set()
    ranked = (*_FIRMEST_FIRST, *sorted(said - {"yes"}), "yes")
    if word := next((one for one in ranked if one in said and one in labels), None):
        return (labels.index(word),)
    if "none" in said:
        return ()
    if "all" in said or ("both" in said and len(labels) == 2):
        return everything
    return everything[-1:] if "last" in said else None


def _by_description(
    text: str, labels: Sequence[str], notes: Sequence[str], scene: Scene
) -> Picks | None:
    line = parse(text, scene, until="references")
    picks = _by_creature(line, labels) or _by_words(line, labels, notes)
    if not picks or len(picks) == 1:
        return picks
    # Any will do of those that nothing tells apart, once the words have ruled out the others.
    sheets = line.roster.sheets
    sorts = {(sheets[labels[at]].kind, notes[at]) if labels[at] in sheets else at for at in picks}
    references = [one for piece in line.pieces for one in piece.references]
    is_single = all(one.count == 1 for one in references) and len(references) < 2
    is_narrowed = len(picks) < len(labels) or bool(name_words(text)[:1] in (("a",), ("any",)))
    if len(sorts) == 1 and is_single and is_narrowed:
        return picks[:1]
    return OneOf(picks) if is_single else picks


def _by_elimination(
    text: str, labels: Sequence[str], notes: Sequence[str], scene: Scene
) -> Picks | None:
    """ "Not the daily"."""
    denial, _, rest = text.partition(" ")
    is_denied = denial == "not" and not rest.startswith("not ")
    ruled_out = fitting_options(rest, labels, notes, scene) if is_denied else None
    left = tuple(at for at in range(len(labels)) if at not in (ruled_out or ()))
    return left if ruled_out and len(left) == 1 else None


def _by_number(text: str, labels: Sequence[str]) -> Picks | None:
    pieces = parse(text, NOWHERE, until="mentions").pieces
    numbers = []
    for index, piece in enumerate(pieces):
        is_noun = piece.has("THING") and piece_at(pieces, index - 1).has("ORDINAL", "THAT", "THE")
        if piece.number is not None and not is_noun:
            numbers.append(piece.number)
        elif not piece.has(*_PADDING) or piece.has("rolled"):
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
    offered = whole = [_named_in(label, line) for label in labels]
    said = {name for piece in meat for one in piece.references for name in one.names}
    if len(said) > 1 and whole.count(said) == 1:
        return (whole.index(said),)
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
    return [] if reference.amiss else fitting


def _named_in(label: str, line: Line) -> set[str]:
    if label in line.roster.sheets:
        return {label}
    named = tagged(parse(label, line.scene, until="references").pieces, "NAMED")
    return {name for piece in named for one in piece.references for name in one.names}


def _by_words(line: Line, labels: Sequence[str], notes: Sequence[str]) -> Picks | None:
    """Words that the options show: "the beacon", "far", "the at-will"."""
    said: set[str] = set()
    for piece in line.pieces:
        if piece.has("POWER", "NAMED") or not piece.has(*_PADDING):
            said |= _stems(piece.powers[0] if piece.powers else piece.text)
    said -= {stem(word) for word in ("one", "power", "spell", "guy", "that", "who", "is")}
    if not said or all(word.isdigit() for word in said):
        return None
    named = [_stems(label) for label in labels]
    described = [words | _stems(note) for words, note in zip(named, notes, strict=True)]
    stubs = [{w[:end] for w in words for end in range(_SHORTEST_STUB, len(w))} for words in named]
    for fitting in (
        [at for at, words in enumerate(named) if said == words],
        [at for at, words in enumerate(named) if said <= words],
        [at for at, words in enumerate(described) if said <= words],
        [at for at, words in enumerate(described) if said <= words | stubs[at]],
    ):
        if fitting:
            return tuple(fitting)
    return None


def _stems(text: str) -> set[str]:
    return {stem(word) for word in name_words(text)} - {"the"}
