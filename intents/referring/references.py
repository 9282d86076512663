"""Finds the phrases that stand for creatures: "raiders 1 and 2", "the bloodied one", "him"."""

from dataclasses import replace

from spacy.language import Language
from spacy.tokens import Doc

from intents.parsing.measures import regroup
from intents.parsing.parts import Line, Piece, Reference, joined, line_of, piece_at
from intents.referring.noun_phrases import noun_phrase

VERBS = ("ATTACK", "MOVE", "DEED", "CHARGE", "POWER", "USE", "CAST", "APPROACH", "RETREAT", "HEAL")
_AFTER_A_SUBJECT = (*VERBS, "BE", "LEAD", "SUFFER", "GAIN", "REGAIN", "BECOME", "FATE", "WAS")
_BREAKS = ("END", "STOP", "COMMA", "COLON", "DASH", "CUT", "THEN", "AND", "BUT", "SO", "OPEN")
_PERSONS = {"I": "self", "WE": "we", "YOU": "you"}
_PARTS = ("BODY", "PLAIN", "WEAPON", "PROP", "LABEL", "USAGE", "POTION", "HP", "DEFENSE", "ATTACK")


@Language.component("references")
def references(doc: Doc) -> Doc:
    line = line_of(doc)

    def find(pieces: list[Piece], index: int) -> tuple[Piece, int] | None:
        found = _pronoun(pieces, index) or noun_phrase(line, pieces, index)
        return (creature_piece(pieces[index : found[1]], found[0]), found[1]) if found else None

    line.pieces = regroup(regroup(line.pieces, find), _list)
    _mark_nicknames(line)
    return doc


def creature_piece(pieces: list[Piece], *found: Reference) -> Piece:
    whole = pieces[0] if len(pieces) == 1 and not found[0].named else joined(pieces)
    whole.references = found
    pronoun = found[0].pronoun if len(found) == 1 else None
    whole.mark("CREATURE", "self" if pronoun == "self" else "pronoun" if pronoun else "")
    whole.unmark("FILLER", "PLAIN", "DEED")
    if pronoun == "you":
        whole.unmark("YOUR")
        whole.mark("YOU")
    if any(reference.named for reference in found):
        whole.mark("NAMED")
    if len(found) > 1 or found[0].count != 1:
        whole.mark("PLURAL")
    if found[0].stated or pieces[0].has("A"):
        whole.mark("COUNTED")
    if (any(piece.has("MORE", "another") for piece in pieces) and not pieces[0].has("THE")) or (
        pieces[0].has("A") and piece_at(pieces, 1).has("ORDINAL")
    ):
        whole.mark("NEWCOMER")
    return whole


def _pronoun(pieces: list[Piece], index: int) -> tuple[Reference, int] | None:
    piece, following = pieces[index], piece_at(pieces, index + 1)
    if following.has("NUMBER") and following.start == piece.end:
        return None  # "i4" is Imp 4
    for tag, person in _PERSONS.items():
        if tag in piece.tags:
            return Reference(pronoun=person, count=None if tag == "WE" else 1), index + 1
    is_object = piece_at(pieces, index - 1).has("on", "at") and following.has(
        "END", "STOP", "FILLER"
    )
    if piece.has("that", "this") and is_object and piece_at(pieces, index - 2).has("POWER"):
        return Reference(pronoun="that"), index + 1
    if (
        piece.has("his", "her", "its")
        and following.has("MATE")
        and not piece_at(pieces, index + 2).has("NAME")
    ):
        return Reference(other=True), index + 2
    if piece.has("YOUR") and following.has("BODY"):
        return Reference(pronoun="you"), index + 1
    if piece.has("this") and following.has("BE") and piece_at(pieces, index + 2).has("LEAD"):
        return Reference(pronoun="that"), index + 1
    pronoun = piece.tags.get("PRONOUN")
    if pronoun is None or piece.has("EVERYONE"):
        return None
    if piece.has("MY") and not following.has("BODY"):
        # "Her sword" is not her; "give her a potion" and "curse her" are.
        owns = following.has(*_PARTS, "POWER", "DEED", "NAME", "SHAPE", "BASIC", "ORDINAL", "ROLE")
        if not piece.has("her") or (owns and not following.has("AT", "TO", "WITH", "AGAIN")):
            return None
    return Reference(pronoun=pronoun, count=None if pronoun == "they" else 1), index + 1


def _list(pieces: list[Piece], index: int) -> tuple[Piece, int] | None:
    """ "Vex, Nessa and the ogre", unless the last of them starts a clause of its own."""
    if not pieces[index].has("CREATURE") or pieces[index].has("YOU", "MY"):
        return None
    leads = piece_at(pieces, index - 1).has(*_BREAKS)
    end, closed = index + 1, index + 1
    while piece_at(pieces, end).has("AND", "COMMA"):
        step = 2 if pieces[end].has("COMMA") and piece_at(pieces, end + 1).has("AND") else 1
        member, after = piece_at(pieces, end + step), piece_at(pieces, end + step + 1)
        if not member.has("CREATURE") or (member.has("CREATURE:pronoun", "I") and not leads):
            break
        if (
            not leads
            and not (piece_at(pieces, index - 1).has("GIVE") and after.has("NUMBER"))
            and after.has(*_AFTER_A_SUBJECT, "FORM:s", "NUMBER")
            and not after.has("AT", "WITH")
        ):
            break
        if (member.has("COUNTED") and after.has("AT")) or member.references[0].rest:
            break
        end += step + 1
        is_roll_of_names = (
            leads
            and member.has("NAMED")
            and after.has("COMMA")
            and piece_at(pieces, end + 1).has("THAT", "NUMBER", "YOU")
        )
        if pieces[end - 2].has("AND") or is_roll_of_names:
            closed = end
    if closed == index + 1:
        return None
    members = [reference for piece in pieces[index:closed] for reference in piece.references]
    return creature_piece(pieces[index:closed], *members), closed


def _mark_nicknames(line: Line) -> None:
    """Unknown words where a target would stand: "cleave the vampire", "shoot at ugly"."""
    pieces = line.pieces
    for index, piece in enumerate(pieces):
        if not piece.has("PLAIN") or piece.form in ("ing", "past"):
            continue
        start = index
        while index - start < 3 and piece_at(pieces, start - 1).has(
            "THE", "THAT", "RANKED", "STATE", "OTHER"
        ):
            start -= 1
        aimed = ("on", "at", "vs", "against", "POWER", "CHARGE", "attack", "shoot", "stab", "hit")
        verb = piece_at(pieces, start - 1)
        if verb.has(*aimed, *["ATTACK"] * (start < index)) and (verb.form != "s" or start < index):
            end = index + 2 if piece_at(pieces, index + 1).has("PLAIN") else index + 1
            if piece_at(pieces, end).has(*_BREAKS, "WITH", "NUMBER", "AGAIN", "FILLER"):
                if line.focus and pieces[start].has("THAT"):
                    pieces[start].unmark("THAT")
                    pieces[index] = creature_piece([piece], Reference(pronoun="that"))
                    continue
                piece.mark("UNKNOWN")
                piece.references = (replace(Reference(), unknown=line.quote(pieces[index:end])),)
