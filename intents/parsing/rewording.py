"""Puts roundabout wordings plainly: "Cleave is my standard" becomes "I use Cleave"."""

from spacy.language import Language
from spacy.tokens import Doc

from intents.language.english import uninflect
from intents.language.patterns import END, Keys
from intents.language.rewordings import Swap, known_rewordings
from intents.language.vocabulary import vocabulary
from intents.parsing.clauses import SEPARATORS
from intents.parsing.mentions import PUNCTUATION
from intents.parsing.parts import Piece, Reference, Word, line_of
from intents.referring.references import creature_piece

_START: Keys = frozenset({"START", "BREAK"})
_END: Keys = frozenset({END, "BREAK"})


@Language.component("rewording")
def rewording(doc: Doc) -> Doc:
    line = line_of(doc)
    places, phrases, present = _matchable(line.pieces)
    for known in known_rewordings():
        if swaps := known.swaps(phrases, present):
            for swap in reversed(swaps):
                _replace(line.pieces, places, swap)
            places, phrases, present = _matchable(line.pieces)
    return doc


def _matchable(pieces: list[Piece]) -> tuple[list[int], list[Keys], Keys]:
    """The phrases that patterns see, where each is among the pieces, and all their keys."""
    places = [at for at, piece in enumerate(pieces) if not _is_passed_over(piece)]
    phrases = [_START, *(_keys(pieces[at]) for at in places), _END]
    present = frozenset().union(*phrases, *(piece.keys for piece in pieces))
    return [-1, *places, len(pieces)], phrases, present


def _is_passed_over(piece: Piece) -> bool:
    return piece.has("A", "THE", "FILLER") and not piece.has("POWER", "CREATURE")


def _keys(piece: Piece) -> Keys:
    parts_clauses = piece.has(*SEPARATORS) and not piece.has("POWER", "CREATURE")
    return piece.keys | {"BREAK"} if parts_clauses else piece.keys


def _replace(pieces: list[Piece], places: list[int], swap: Swap) -> None:
    if swap.start == swap.end:
        first = last = places[swap.start - 1] + 1
        start = end = pieces[first - 1].end if first else 0
    else:
        first, last = places[swap.start], places[swap.end - 1] + 1
        start, end = pieces[first].start, pieces[last - 1].end
    pieces[first:last] = [_piece(phrase, start, end) for phrase in swap.words]


def _piece(phrase: str, start: int, end: int) -> Piece:
    """It stands where the words that it replaces do, so that those are what is quoted back."""
    known = vocabulary()
    words = [Word(w, *uninflect(w, known.words), w, start, end) for w in phrase.split("_")]
    tags = known.longest([(word.text, word.lemma) for word in words], 0)[1]
    piece = Piece(words, {PUNCTUATION[phrase]: ""} if phrase in PUNCTUATION else tags)
    return creature_piece([piece], Reference(pronoun="self")) if piece.has("I") else piece
