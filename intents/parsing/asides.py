"""Takes out quoted speech and stage directions, which declare nothing."""

from spacy.language import Language
from spacy.tokens import Doc

from intents.parsing.parts import Piece, joined, line_of, tagged

# Brackets that hold one of these are part of the declaration: "(Cleave, 18 vs AC)".
_MECHANICAL = (
    "POWER",
    "NAME",
    "NUMBER",
    "ROLL",
    "DEED",
    "SKILL",
    "LABEL",
    "UNTIL",
    "BASIC",
    "MOVE:shift",
    "free",
    "move",
)


@Language.component("asides")
def asides(doc: Doc) -> Doc:
    line = line_of(doc)
    line.pieces = _without_directions(_without_speech(_without_song(line.pieces)))
    _mark_slips(line.pieces)
    return doc


def _mark_slips(pieces: list[Piece]) -> None:
    """The star of "orc 1 *orc 2" and the "er" of "orc 1, er, orc 2" are corrections."""
    has_one_star = len(tagged(pieces, "STAR")) == 1
    for index, piece in enumerate(pieces):
        before = [p for p in pieces[max(index - 2, 0) : index] if not p.has("COMMA")][-1:]
        after = [p for p in pieces[index + 1 : index + 3] if not p.has("COMMA")][:1]
        is_between_names = tagged(before, "NAME", "NUMBER") and tagged(after, "NAME", "NUMBER")
        if (piece.has("STAR") and has_one_star and before and after) or (
            piece.has("er", "erm") and is_between_names
        ):
            pieces[index] = joined([piece], CORRECTION="", SLIP="")


def _without_song(pieces: list[Piece]) -> list[Piece]:
    """After "(singing)" come lyrics, until the speaker is going to do something again."""
    kept: list[Piece] = []
    singing = False
    for index, piece in enumerate(pieces):
        following = pieces[index + 1 : index + 4]
        resumes = (piece.has("I") and bool(tagged(following, "LEAD", "CAST"))) or (
            piece.has("POWER") and len(piece.words) > 1
        )
        singing = singing and not resumes
        if not singing:
            kept.append(piece)
        if (
            piece.has("CLOSE")
            and index > 1
            and pieces[index - 1].has("sing")
            and pieces[index - 2].has("OPEN")
        ):
            singing = True
            kept.append(joined([piece], STOP=""))
    return kept


def _without_speech(pieces: list[Piece]) -> list[Piece]:
    kept: list[Piece] = []
    speech: list[Piece] | None = None
    for piece in pieces:
        if not piece.has("QUOTE"):
            (kept if speech is None else speech).append(piece)
        elif speech is None:
            speech = []
        else:
            is_name = len(speech) == 1 and speech[0].has("POWER", "NAME", "PLAIN")
            kept += speech if is_name else [joined([piece], STOP="")]
            speech = None
    return kept


def _without_directions(pieces: list[Piece]) -> list[Piece]:
    kept: list[Piece] = []
    opened: int | None = None
    for piece in pieces:
        if piece.has("CLOSE") and opened is not None:
            inside = kept[opened + 1 :]
            if tagged(inside, *_MECHANICAL):
                kept.append(piece)
            else:
                del kept[opened:]
            opened = None
            continue
        if piece.has("OPEN"):
            opened = len(kept)
        kept.append(piece)
    return kept
