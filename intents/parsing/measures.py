"""Joins the pieces that make one number, one place or one duration."""

from collections.abc import Callable
from functools import partial

from spacy.language import Language
from spacy.tokens import Doc

from intents.parsing import sums
from intents.parsing.parts import Piece, joined, line_of, piece_at, tagged

Joiner = Callable[[list[Piece], int], tuple[Piece, int] | None]

_LONGEST_DURATION = 6  # pieces


@Language.component("measures")
def measures(doc: Doc) -> Doc:
    line = line_of(doc)
    for join in (_number, _place, sums.shown, partial(sums.summed, line.text)):
        line.pieces = regroup(line.pieces, join)
    sums.mark_results(line.pieces)
    return doc


@Language.component("durations")
def durations(doc: Doc) -> Doc:
    line = line_of(doc)
    line.pieces = regroup(line.pieces, _duration)
    return doc


def regroup(pieces: list[Piece], join: Joiner) -> list[Piece]:
    """`join` gives the piece that starts at an index, and the index after it."""
    grouped, index = [], 0
    while index < len(pieces):
        piece, index = join(pieces, index) or (pieces[index], index + 1)
        grouped.append(piece)
    return grouped


def _number(pieces: list[Piece], index: int) -> tuple[Piece, int] | None:
    first, second = pieces[index], piece_at(pieces, index + 1)
    if first.has("SOME") and second.has("NAME", "MORE", "ROLE"):
        first.number = int(first.tags["SOME"])
        first.mark("NUMBER", "plain")
        return None
    if not second.has("NUMBER:plain") or second.number is None:
        return None
    if first.has("minus", "plus") and not piece_at(pieces, index - 1).has("NUMBER", "ROLL"):
        sign = "-" if first.has("minus") else "+"
        whole = joined([first, second], NUMBER="signed", SIGNED=sign)
        whole.number = int(f"{sign}{second.number}")
        return whole, index + 2
    tens = first.number if first.has("NUMBER") and first.text.isalpha() else None
    if tens and tens >= 20 and second.text.isalpha() and second.number < 10:
        whole = joined([first, second], NUMBER="plain")
        whole.number = tens + second.number
        return whole, index + 2
    return None


def _place(pieces: list[Piece], index: int) -> tuple[Piece, int] | None:
    first, second = pieces[index], piece_at(pieces, index + 1)
    is_band = first.has("BAND") or (
        first.has("b") and piece_at(pieces, index - 1).has("to", "into", "in", "MOVE")
    )
    numbered = second if is_band and second.has("NUMBER:plain") else None
    numbered = numbered or (first if first.has("ORDINAL") and second.has("BAND") else None)
    if numbered and numbered.number is not None:
        place = joined([first, second], PLACE="")
        place.bands = (numbered.number,)
        return place, index + 2
    if not first.has("PLACE_WORD"):
        return None

    end, bands = index + 1, set(first.bands)
    while True:
        after = end + piece_at(pieces, end).has("OF")  # "the vats of pitch"
        if not bands & set(piece_at(pieces, after).bands):
            break
        bands &= set(pieces[after].bands)
        end = after + 1
    # A word with another sense is a place only where a place would stand.
    before = piece_at(pieces, index - 1)
    placed = before.has("THE", "THAT", "TO", "IN", "FROM")
    if first.has("NAME"):
        placed = bool(tagged(pieces[max(index - 2, 0) : index], "TO", "IN", "FROM", "BESIDE"))
    if end == index + 1 and len(first.tags) > 1 and not placed:
        return None
    if (
        first.has("NAME")
        and end == index + 1
        and (not first.has("PROP"))
        and piece_at(pieces, end).has("NAME", "NUMBER")
    ):
        return None
    place = joined(pieces[index:end], PLACE="", **({"PROP": ""} if first.has("PROP") else {}))
    place.bands = tuple(sorted(bands))
    return place, end


def _duration(pieces: list[Piece], index: int) -> tuple[Piece, int] | None:
    """ "Until the end of Tobin's next turn" keeps Tobin as its reference."""
    edge = pieces[index].tags.get("UNTIL_EDGE")
    if edge is None:
        return None
    for end in range(index + 1, min(index + _LONGEST_DURATION, len(pieces))):
        if pieces[end].words[-1].lemma in ("turn", "round"):
            inside = pieces[index + 1 : end + 1]
            is_next = any(word.text == "next" for piece in inside for word in piece.words)
            this_turn = edge == "end" and not is_next and tagged(inside, "this", "this_turn")
            until = "end of this turn" if this_turn else f"{edge} of next turn"
            mine = any(word.text == "my" for piece in inside for word in piece.words)
            whole = joined(pieces[index : end + 1], UNTIL=until, **({"MINE": ""} if mine else {}))
            whole.references = tuple(r for piece in inside for r in piece.references if r.named)
            return whole, end + 1
    return None
