"""Spots the speaker's initials and single words for a power, so that clauses can be cut at them."""

from spacy.language import Language
from spacy.tokens import Doc

from intents.language.english import is_common, word_list
from intents.parsing.parts import Line, Piece, line_of, piece_at, tagged
from intents.parsing.repertoire import Profile, repertoire

_NEVER_A_HINT = ("CREATURE", "NUMBER", "MY", "AT", "TO", "WITH", "LEAD", "BE", "LABEL", "PLACE")
_NEVER_INITIALS = ("NAMED", "NUMBER", "PLACE", "DEED", "BASIC", "DEFENSE", "HP", "COVER")


@Language.component("shorthand")
def shorthand(doc: Doc) -> Doc:
    line = line_of(doc)
    if line.speaker is None:
        return doc
    profiles = repertoire(line.roster.sheets[line.speaker], line.scene.referee)
    for index, piece in enumerate(line.pieces):
        if len(piece.words) == 1 and not piece.has("POWER"):
            if with_initials(
                piece,
                profiles,
                is_first=piece_at(line.pieces, index - 1).has("END", "COLON", "LABEL", "STOP"),
            ):
                piece.unmark(
                    "CREATURE",
                    "PRONOUN",
                    "WH",
                    "AUX",
                    "SO",
                    "AS",
                    "OR",
                    "BE",
                    "FILLER",
                    "LABEL",
                    "AT",
                )  # "SO", "HoW"
                piece.keys |= {"OWN_WORD", "OWN_INITIALS"}
            elif with_word(piece, profiles, line):
                piece.keys.add("OWN_WORD")
    return doc


def with_initials(
    piece: Piece, profiles: tuple[Profile, ...], *, is_first: bool = False
) -> list[Profile]:
    word = piece.words[0]
    is_shouted = word.written[1:] != word.written[1:].lower() and not piece.has(*_NEVER_INITIALS)
    is_shouted = is_shouted and (is_first or not piece.has(*_NEVER_A_HINT))
    is_no_word = piece.has("PLAIN", "DC") and (len(word.text) < 3 or not is_common(word.text))
    return (
        [one for one in profiles if word.text in one.initials] if is_shouted or is_no_word else []
    )


def with_word(piece: Piece, profiles: tuple[Profile, ...], line: Line) -> list[Profile]:
    word = piece.words[0]
    if piece.has(*_NEVER_A_HINT) or word.lemma in word_list("common power words"):
        return []
    named = [profile for profile in profiles if profile.answers_to(word.text)]
    alike = [profile for profile in profiles if word.lemma in profile.synonyms]
    return named or ([] if alike and tagged(line.pieces, "POWER", "WEAPON") else alike)
