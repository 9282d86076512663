"""Splits a line into clauses, at punctuation and conjunctions, and wherever a new verb starts."""

from collections.abc import Iterator

from spacy.language import Language
from spacy.tokens import Doc

from intents.parsing.openings import core_of, read_opening
from intents.parsing.parts import Clause, Line, Piece, line_of, piece_at, tagged

_ENDS_SENTENCE = ("STOP", "OPEN", "CLOSE", "STAR")
_SEPARATORS = (*_ENDS_SENTENCE, "CUT", "COMMA", "COLON", "DASH", "THEN", "AND", "BUT", "SO", "OR")
_BEFORE_I = (
    "AUX",
    "WH",
    "WHO",
    "IF",
    "WHEN",
    "BECAUSE",
    "AS",
    "BEFORE",
    "AFTER",
    "STATIVE",
    "FIRST",
)
_ACTS = ("ATTACK", "MOVE", "CHARGE", "DEED", "CAST", "USE", "HEAL", "SKILL", "APPROACH", "RETREAT")
_NOT_AFTER_AN_OBJECT = ("AT", "TO", "FROM", "BESIDE", "FORWARD", "BODY", "WEAPON", "LABEL", "APART")
_MARKS_A_NOUN = ("MY", "A", "THE", "THAT", "WITH", "AS", "OF", "for", "NOT", "'s", "ORDINAL", "AT")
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
        separator = next((tag for tag in _SEPARATORS if tag in piece.tags), None)
        if piece.has("->", "→") and not piece_at(pieces, index + 1).has(
            "CREATURE", "PLACE", "NUMBER", "LABEL"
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
        ):
            if heading := _heading(current.pieces, separator):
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
        after.has("PLAYS", "ORDER", "SIGNED") or before.has("REMIND") or setting
    )


def _heading(
    pieces: list[Piece], separator: str
) -> tuple[list[Piece], set[str], Piece | None] | None:
    """What comes before "Minor:" or "Brenna:", and what it says of the clause after."""
    last = piece_at(pieces, len(pieces) - 1)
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
        cut = _next_start(clause)
        if cut is None:
            break
        rest = Clause(clause.pieces[cut:], clause.sentence, "RUN_ON", clause.ending)
        if rest.pieces[0].has("for"):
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
    if first.has("RETRACTION") and not (
        first.has("REWIND") and second.has("LAST", "LABEL", "ATTACK")
    ):
        clause.flags.add("retracts")
        return True
    if (
        not first.has("CORRECTION")
        or (second.has("OUTCOME", "SIGNED")
        and first.has("make_that", "make_it"))
    ):
        return False
    if first.has("no") and second.has(
        "POWER", "PLAIN", "FORM:ing", "MOVE", "LABEL", "DEED", "ATTACK"
    ):
        return False
    if first.has("wait") and second.has("until", "for", "AFTER"):
        return False
    clause.flags.add("corrects")
    if not first.has("wait", "sorry", "hang_on", "hold_on", "excuse_me", "oops", "you_know_what"):
        clause.flags.add("overrules")
    return True


def _next_start(clause: Clause) -> int | None:
    """Where a second clause begins with nothing to mark it, as in speech."""
    pieces = clause.pieces
    if clause.head >= len(clause.core):
        return None
    head = clause.core[clause.head]
    if (
        head.has("REMIND")
        or (clause.core[0].has("WH", "AUX", "question")
        and not clause.flags & {"asks", "led"})
    ):
        if head.has("REMIND") or not clause.core[0].has("do", "when"):
            return None
    describing = head.has("THING")
    for index in range(pieces.index(head) + 1, len(pieces)):
        describing = (
            describing
            or pieces[index - 1].has("THING", "POWERWORD")
            or (pieces[index].has("WHO")
            and not pieces[index - 1].has("CREATURE"))
        )
        if _starts_clause(pieces, index) and not (describing and pieces[index].has("WH", "WHO")):
            return index
        if not describing and not clause.has("DEED:ready") and _starts_action(clause, index):
            return index
    return None


def _starts_clause(pieces: list[Piece], index: int) -> bool:
    piece, before, after = pieces[index], pieces[index - 1], piece_at(pieces, index + 1)
    if piece.has("POWER") or piece.has("FILLER"):
        return False
    if (
        piece.has("BECAUSE", "IF", "WHEN", "FIRST", "RETRACTION", "ASK", "where")
        or (piece.has("who", "what", "would", "does")
        and after.has("AUX", "I", "it")
        and pieces[0].has("IF"))
    ):
        return not before.has("to", "TO") or not piece.has("where")
    if piece.has("CORRECTION") and not after.has("END"):
        return (
            (len(piece.words) > 1
            and not before.has("POWER"))
            or piece.has("sorry", "sry", "soz", "err")
        )
    if piece.has("BEFORE", "AFTER", "AS"):
        return after.has("I", "he", "she", "they", "YOU") or (
            after.form == "ing" and after.has(*_ACTS, "POWER")
        )
    if piece.has("without", "instead_of", "rather_than"):
        return after.form == "ing"
    if piece.has("LABEL:standard", "LABEL:minor", "LABEL:move", "LABEL:free"):
        return not before.has(*_MARKS_A_NOUN, "LABEL") and after.has(*_ACTS, "POWER", "PLAIN", "to")
    return (
        piece.has("I") and not before.has(*_BEFORE_I) and after.has("LEAD", "BE", *_ACTS, "POWER")
    )


def _starts_action(clause: Clause, index: int) -> bool:
    pieces = clause.pieces
    piece, before, after = pieces[index], pieces[index - 1], piece_at(pieces, index + 1)
    head = clause.core[clause.head]
    if piece.has("to"):
        is_stat = before.has("NUMBER", "MODIFIER", "harder") and (
            after.has("STAT") or clause.core[0].has("SIGNED") or before.has("harder")
        )
        return after.has(
            *_ACTS, "POWER", "STUNT", "SHOVE", "PLAIN", "SPOT:guard", "SKILL"
        ) and not (
            is_stat
            or after.has("CREATURE", "PLACE", "ORDER", "PLAYS")
            or (after.has("PLAIN")
            and head.has("MOVE"))
        )
    if not head.has(*_ACTS, "POWER") or head.has(
        "GIVE", "SET", "DEED:ready", "DEED:sustain", "DEED:save", "DEED:delay"
    ):
        return False
    if piece.has("for") and before.has("DEED:action_point"):
        return after.has("POWER", "ATTACK", "USAGE", "AGAIN", "A")
    if piece.has("action_point", "ap", "second_wind", "end_turn", "end_my_turn"):
        return not before.has(*_MARKS_A_NOUN)
    is_second = piece.has("POWER") and head.has("POWER") and piece.powers != head.powers
    if (
        is_second
        and not piece.has("WEAPON")
        and not head.has("WEAPON")
        and not before.has("NOT", "OF")
    ):
        return True
    if not before.has("CREATURE", "PLACE", "POWER", "DEED", "SQUARES", "RETREAT", "MOVE:shift"):
        return False
    if piece.has("POWER"):
        is_weapon = piece.has("WEAPON") and head.has("ATTACK", "POWER")
        return (
            not is_weapon
            and not before.has("DEED:ready", "DEED:sustain")
            and piece.powers != head.powers
        )
    if before.has("POWER") or piece.has(*_NOT_AFTER_AN_OBJECT):
        return False
    takes_object = after.has("CREATURE", "POWER", "MY", "TO", "FROM", "A")
    return piece.form == "base" and piece.has(*_ACTS) and takes_object and not head.has("DEED:aid")
