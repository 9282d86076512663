"""Splits a line into clauses, at punctuation and conjunctions, and wherever a new verb starts."""

from collections.abc import Iterator
from itertools import dropwhile

from spacy.language import Language
from spacy.tokens import Doc

from intents.parsing.openings import core_of, read_opening
from intents.parsing.parts import Clause, Line, Piece, line_of, piece_at, tagged
from intents.parsing.run_ons import next_start

_ENDS_SENTENCE = ("STOP", "OPEN", "CLOSE", "STAR")
SEPARATORS = (*_ENDS_SENTENCE, "CUT", "COMMA", "COLON", "DASH", "THEN", "AND", "BUT", "SO", "OR")
MOST_CLAUSES = 80


@Language.component("clauses")
def clauses(doc: Doc) -> Doc:
    line = line_of(doc)
    for fragment in _fragments(line):
        line.clauses += _divided(fragment)
    return doc


def _fragments(line: Line) -> Iterator[Clause]:
    pieces = line.pieces
    current = Clause([])
    for index, piece in enumerate(pieces):
        separator = next((tag for tag in SEPARATORS if tag in piece.tags), None)
        if (
            piece.has("->", "→")
            and not piece_at(pieces, index + 1).has("CREATURE", "PLACE", "NUMBER", "LABEL")
        ) or (
            piece.has("next") and current.pieces and piece_at(pieces, index + 1).has("POWER", "I")
        ):
            separator = "THEN"
        if separator is None or piece.has("POWER", "CREATURE") or _binds(pieces, index):
            current.pieces.append(piece)
            continue
        if (
            separator in ("COLON", "DASH")
            or piece.has(">")
            or (
                separator == "CLOSE"
                and len(current.pieces) == 1
                and not current.pieces[0].has("CREATURE", "DEED")
            )
        ) and (heading := _heading(current.pieces, separator, piece_at(pieces, index + 1))):
            before, flags, speaker = heading
            if before:
                current.pieces = before
                yield current
            speaker = speaker or (current.heading if not before else None)
            current = Clause([], current.sentence + 1, flags=flags, heading=speaker)
            continue
        sentence = current.sentence + (separator in _ENDS_SENTENCE)
        if current.pieces:
            current.ending = piece.text
            yield current
            current = Clause([], sentence, separator)
        elif separator != "COMMA":
            current.sentence, current.opener = sentence, separator
    if current.pieces:
        yield current


def _binds(pieces: list[Piece], index: int) -> bool:
    """Separators that part no clauses: "cold and fire damage", "monsters: auto"."""
    before, after = piece_at(pieces, index - 1), piece_at(pieces, index + 1)
    if pieces[index].has("AND", "/"):
        pairs = ("TYPE", "DEFENSE", "SKILL")
        return any(before.has(tag) and after.has(tag) and not after.has("ATTACK") for tag in pairs)
    setting = before.has("HP", "DEFENSE") and after.has("NUMBER")
    return pieces[index].has("COLON") and (
        after.has("PLAYS", "ORDER", "SIGNED") or before.has("REMIND", "SPAWN") or setting
    )


def _heading(
    pieces: list[Piece], separator: str, following: Piece
) -> tuple[list[Piece], set[str], Piece | None] | None:
    """What comes before "Minor:" or "Brenna:", and what it says of the clause after."""
    last = piece_at(pieces, len(pieces) - 1)
    if len(pieces) == 1 and last.has("dm", "gm", "ruling", "retcon"):
        return [], {"ruled"}, None
    if last.has("DEED:action_point") and not following.has("NO", "NOT", "NUMBER", "none", "unused"):
        return None  # "AP: Cleave" spends one
    if last.has("LABEL", "HEADING"):
        if len(pieces) > 1 and (separator == "DASH" or not last.has("LABEL", "move", "free")):
            return None
        if len(pieces) == 3 and pieces[0].has("NAMED") and pieces[1].has("'s"):
            return [], set(), pieces[0]
        if last.has("target", "targets"):
            return None
        start = len(pieces) - 1
        while piece_at(pieces, start - 1).has("MY", "AS", "A", "for", "WITH", "LABEL", "->", "to"):
            start -= 1
        before = [] if all(p.has("HEADING", "LABEL") for p in pieces[:start]) else pieces[:start]
        moving = last.has("LABEL:move", "move", "ma")
        return before, {"labelled", "moving"} if moving else {"labelled"}, None
    if len(pieces) == 1 and last.has("NAMED") and separator != "DASH":
        return [], set(), last
    return None


def _divided(clause: Clause) -> Iterator[Clause]:
    for _ in range(MOST_CLAUSES):
        flags = set(clause.flags)
        _open(clause)
        cut = next_start(clause)
        if cut is None:
            break
        rest = Clause(clause.pieces[cut:], clause.sentence, "RUN_ON", clause.ending)
        if rest.pieces[0].has("for", "into"):
            rest.pieces = rest.pieces[1:]
        elif rest.pieces[0].has("to"):
            rest.opener, rest.pieces = "PURPOSE", rest.pieces[1:]
        clause.pieces, clause.ending, clause.flags = clause.pieces[:cut], "", flags
        _open(clause)
        yield clause
        clause = rest
    yield clause


def _open(clause: Clause) -> None:
    clause.core = core_of(clause.pieces)
    while clause.core and _is_marker(clause):
        clause.core.pop(0)
    if tagged(clause.pieces, "actually", "instead"):
        clause.flags.add("corrects")
    read_opening(clause)


def _is_marker(clause: Clause) -> bool:
    """ "No wait", "scratch that": noted as a flag, and taken off the front."""
    first, second = clause.core[0], piece_at(clause.core, 1)
    if first.has("never_mind") and (second.form == "ing" or second.has("DETERMINED", "MY")):
        clause.flags.add("negated")
        return True
    if first.has("RETRACTION") and not (
        first.has("REWIND") and second.has("LAST", "LABEL", "ATTACK")
    ):
        clause.flags.add("retracts")
        return True
    if first.has("RULES") and _opens_a_ruling(clause.core):
        clause.flags.add("ruled")
        return True
    is_verdict = second.has("OUTCOME", "SIGNED") or (
        second.has("NUMBER") and clause.has("DAMAGE") and clause.core[-1].has("DAMAGE")
    )
    if not first.has("CORRECTION") or (is_verdict and first.has("make_that", "make_it")):
        return False
    if first.has("no") and second.has(
        "POWER", "PLAIN", "FORM:ing", "MOVE", "LABEL", "DEED", "ATTACK", "POTION", "USAGE"
    ):
        return False
    if first.has("wait") and second.has("until", "for", "AFTER"):
        return False
    clause.flags.add("corrects")
    if not first.has("wait", "sorry", "hang_on", "hold_on", "excuse_me", "oops", "you_know_what"):
        clause.flags.add("overrules")
    return True


def _opens_a_ruling(core: list[Piece]) -> bool:
    """ "Let's say the door holds" rules on something; "I'll say, run!" is speech."""
    rest = list(dropwhile(lambda piece: piece.has("RULES"), core))
    if rest:
        return rest[0].has("CREATURE", "THAT", "there", "PLACE") or not core[-len(rest) - 1].has(
            "say"
        )
    return not core[-1].has("say")
