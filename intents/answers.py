"""Reads a line as the answer to a question: a pick, real dice, or "cancel"."""

from collections.abc import Sequence

from intents.grounding import dice
from intents.grounding.candidates import Context
from intents.grounding.creatures import Seeker
from intents.language.english import fold, stem
from intents.parsing.parts import Clause, Line, Piece, tagged
from intents.parsing.roster import name_words
from intents.pipeline import parse
from intents.reader import LONGEST_LINE
from intents.scene import Scene
from rules.model.actions import Told, ToldRoll
from rules.model.fight import Fight
from rules.model.questions import RollRequest

_SPACING = ("STOP", "COMMA", "AND", "THE", "A", "COLON", "DASH", "OPEN", "CLOSE", "CUT")
_PADDING = (
    *_SPACING,
    "FILLER",
    "NUMBERED",
    "option",
    "I",
    "LEAD",
    "AT",
    "THAT",
    "MY",
    "pick",
    "choose",
    "go_with",
    "use",
    "take",
    "OF",
    "CORRECTION",
    "THING",
    "WITH",
    "TO",
)
_ABOUT_DICE = (
    *_SPACING, "FILLER", "NUMBER", "ROLLED", "NATURAL", "TOTAL", "DEFENSE", "DAMAGE", "TYPE", "OUTCOME", "AT",
    "TO", "I", "THAT", "BE", "it", "OF", "HP", "STAT", "BOTH", "ALL", "ORDINAL", "THING", "OTHER", "THEN", "WAS",
    "that_hits", "it_hits", "that_misses", "it_misses", "TIMES", "ATTACK", "he", "she", "they", "BUT",
)  # fmt: skip
_NOWHERE = Scene(Fight(), referee=None)  # type: ignore[arg-type]  # no creature, so nothing is asked of it


def pick_options(
    text: str, labels: Sequence[str], scene: Scene, most: int
) -> tuple[int, ...] | None:
    """The positions of the options picked, from 0. None if the line is no answer."""
    if len(text) > LONGEST_LINE:
        return None
    plain = [fold(label) for label in labels]
    if fold(text).strip(" .!") in plain:
        return (plain.index(fold(text).strip(" .!")),)
    line = parse(text, scene, until="references")
    pieces = [piece for piece in line.pieces if not piece.has(*_SPACING) or piece.has("CREATURE")]
    if not pieces:
        return None
    for reader in (_by_assent, _by_number, _by_quantity, _by_creature, _by_words):
        picks = reader(pieces, labels, line)
        if picks is not None:
            picks = tuple(dict.fromkeys(picks))
            return picks if len(picks) <= most else None
    return None


def _meat(pieces: list[Piece]) -> list[Piece]:
    return [
        p
        for p in pieces
        if p.has("NAMED", "ORDINAL", "POWER")
        or not p.has(*_PADDING)
        or p.has("NUMBER")
        and len(pieces) == 1
    ]


def _by_assent(pieces: list[Piece], labels: Sequence[str], line: Line) -> tuple[int, ...] | None:
    if not all(
        piece.has("YES", "NO", "REFUSAL", "ASSENT", "FILLER", "ORDER", "I", "it", "use")
        for piece in pieces
    ):
        return None
    for keys, word in (
        (("ORDER:always",), "always"),
        (("ORDER:never",), "never"),
        (("NO", "REFUSAL"), "no"),
        (("YES", "ASSENT"), "yes"),
    ):
        if tagged(pieces, *keys) and word in labels:
            return (labels.index(word),)
    return None


def _by_number(pieces: list[Piece], labels: Sequence[str], line: Line) -> tuple[int, ...] | None:
    if all(
        piece.has("THING", "LAST", "the_last_one") or piece.text == "the last one"
        for piece in pieces
    ) and any("last" in piece.text for piece in pieces):
        return (len(labels) - 1,)
    words = [
        word.text
        for piece in pieces
        for word in piece.words
        if word.text not in ("the", "number", "option")
    ]
    if (
        len(words) == 2
        and words[1] == "one"
        and (nth := parse(words[0], _NOWHERE, until="mentions").pieces[0]).has("ORDINAL")
    ):
        pieces = [nth]
    meat = _meat(pieces)
    numbers = [piece.number for piece in meat]
    if not meat or not all(number is not None and 1 <= number <= len(labels) for number in numbers):
        return None
    return tuple(number - 1 for number in numbers if number)


def _by_quantity(pieces: list[Piece], labels: Sequence[str], line: Line) -> tuple[int, ...] | None:
    words = " ".join(piece.text for piece in pieces if not piece.has("FILLER"))
    tags = parse(words, _NOWHERE, until="mentions").pieces
    if len(tags) == 1 and tags[0].has("NOBODY"):
        return ()
    if len(tags) == 1 and tags[0].has("EVERY_OPTION") and ("both" not in words or len(labels) == 2):
        return tuple(range(len(labels)))
    return None


def _by_creature(pieces: list[Piece], labels: Sequence[str], line: Line) -> tuple[int, ...] | None:
    meat = [
        piece
        for piece in pieces
        if piece.has("CREATURE") and not piece.has("I") or not piece.has(*_PADDING)
    ]
    if not meat or not all(piece.has("CREATURE") for piece in meat):
        return None
    offered = [_named_in(label, line) for label in labels]
    common = set.intersection(*offered) if len(offered) > 1 else set()
    picks: list[int] = []
    for reference in (reference for piece in meat for reference in piece.references):
        names = (
            set(reference.names or ([line.speaker] if reference.pronoun == "self" else [])) - common
        )
        if reference.amiss:
            return None
        fitting = [index for index, named in enumerate(offered) if named & names]
        if reference.ranked and line.speaker and fitting:
            pool = [name for index in fitting for name in offered[index] & names]
            seeker = Seeker(Context(line), Clause(meat, core=meat), line.speaker)
            best = seeker.foremost(pool, reference.ranked)
            fitting = [index for index in fitting if offered[index] & set(best)][:1]
        if not fitting or (reference.count is not None and len(fitting) > reference.count):
            return None
        picks += fitting
    return tuple(picks)


def _named_in(label: str, line: Line) -> set[str]:
    if label in line.roster.sheets:
        return {label}
    pieces = parse(label, line.scene, until="references").pieces
    return {name for piece in tagged(pieces, "NAMED") for r in piece.references for name in r.names}


def _by_words(pieces: list[Piece], labels: Sequence[str], line: Line) -> tuple[int, ...] | None:
    """Words that only one option has: "the beacon", "far"."""
    said = {
        stem(word)
        for piece in _meat(pieces)
        for word in (
            name_words(piece.powers[0]) if piece.has("POWER") else [w.text for w in piece.words]
        )
    } - {"the"}
    owned = [{stem(word) for word in name_words(label)} for label in labels]
    fitting = [index for index, words in enumerate(owned) if said and said <= words]
    exact = [index for index in fitting if owned[index] - {"the"} == said]
    chosen = exact or fitting
    return (chosen[0],) if len(chosen) == 1 else None


def read_told(text: str, request: RollRequest) -> Told | None:
    """Real dice for a request. An empty `Told` means "roll for me"; None, that it is no answer."""
    if len(text) > LONGEST_LINE:
        return None
    pieces = parse(text, _NOWHERE, until="measures").pieces
    core = [piece for piece in pieces if not piece.has(*_SPACING, "FILLER") or piece.has("ORDINAL")]
    if core and all(
        piece.has("DICE:auto", "roll", "it", "YOU", "auto", "them", "for", "me") for piece in core
    ):
        return Told()
    if not all(piece.has(*_ABOUT_DICE) for piece in pieces):
        return None
    numbers = dice.numbers_in(core)
    if not request.d20s:
        amounts = tuple(number for number, _ in numbers)
        return Told(amounts=amounts) if amounts else None
    rolls = _in_order(core, request.d20s)
    told = dice.as_told(_spilling(numbers, request.d20s - sum(r.number is None for r in rolls)), [])
    numbered = iter(told.d20s if told else ())
    d20s = tuple(filter(None, (roll if roll.outcome else next(numbered, None) for roll in rolls)))
    amounts = told.amounts if told else ()
    return Told(d20s=d20s, amounts=amounts) if d20s or amounts else None


def _in_order(core: list[Piece], wanted: int) -> list[ToldRoll]:
    """A place for each number, and each outcome that stands for a die: "18, miss, crit"."""
    rolls: list[ToldRoll] = []
    for index, piece in enumerate(core):
        said = (
            dice.outcomes(core[max(index - 1, 0) : index + 1])[-1:] if piece.has("OUTCOME") else []
        )
        said = (
            said
            or ["hit"] * piece.has("that_hits", "it_hits")
            or ["miss"] * piece.has("that_misses", "it_misses")
        )  # type: ignore[list-item]
        if piece.has("NUMBER") and not piece.has("THING"):
            rolls.append(ToldRoll(number=0))
        elif (
            said
            and not (index and core[index - 1].has("to"))
            and not (len(rolls) >= wanted and rolls[-1].number is not None)
        ):
            rolls += [ToldRoll(outcome=said[0])] * (wanted if tagged(core, "BOTH", "ALL") else 1)
    return rolls or [ToldRoll(number=0)]


def _spilling(numbers: list[tuple[int, dice.Kind]], d20s: int) -> list[tuple[int, dice.Kind]]:
    """Bare numbers past those asked for are the damage: "17, 9"."""
    return [
        (number, "amount" if kind == "unsure" and index >= d20s else kind)
        for index, (number, kind) in enumerate(numbers)
    ]


def is_cancel(text: str) -> bool:
    if len(text) > LONGEST_LINE:
        return False
    pieces = parse(text, _NOWHERE, until="mentions").pieces
    meat = [
        p
        for p in pieces
        if p.has("CANCEL", "RETRACTION")
        or not p.has(*_SPACING, "FILLER", "CORRECTION", "it", "THAT")
    ]
    return bool(meat) and all(piece.has("CANCEL", "RETRACTION") for piece in meat)
