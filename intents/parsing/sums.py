"""Joins the arithmetic of a real roll into one number: "12 plus 5", "a 4 on the d6".

The piece is tagged SUM if a bonus is in it, DIE if it is what a d20 shows, and FACES if it is what
other dice show, with no bonus yet.
"""

from intents.language.vocabulary import answer_words
from intents.parsing.parts import Piece, joined, piece_at, tagged

D20 = 20
_SIDES = (4, 6, 8, 10, 12, D20)
_BEFORE_A_SUM = (
    "END", "STOP", "COMMA", "COLON", "DASH", "OPEN", "CUT", "AND", "SO", "THEN", "FILLER", "A",
    "ROLLED", "NATURAL", "TOTAL", "NUMBER", "ROLL", "DAMAGE", "DEFENSE", "OUTCOME", "BE", "WAS",
    "POWER", "SKILL", "NAME", "for", "with", "him", "her", "it", "said", "CORRECTION",
)  # fmt: skip
_AFTER_A_SUM = (
    "END", "STOP", "COMMA", "COLON", "DASH", "CLOSE", "CUT", "AND", "SO", "THEN", "FILLER",
    "TOTAL", "NUMBER", "DAMAGE", "TYPE", "HP", "DEFENSE", "OUTCOME", "AT", "TO", "NAME", "healing",
)  # fmt: skip


def is_said_of_dice(piece: Piece, tag: str) -> bool:
    """Whether all its words are listed under that tag of `answers.yaml`."""
    return all(tag in answer_words().tags(word.text) for word in piece.words)


def shown(pieces: list[Piece], index: int) -> tuple[Piece, int] | None:
    """ "The d8 came up 6", and "6 on the d8"."""
    if die := die_at(pieces, index):
        name, after = die
        at = _past(pieces, after, "CAME_UP")
        number, end = piece_at(pieces, at), at + 1
        if at == after and not piece_at(pieces, end).has("END", "STOP", "COMMA", "AND", "SIGNED"):
            return None
    else:
        number = pieces[index]
        die = die_at(pieces, _past(pieces, index + 1, "ON_THE"))
        if die is None or not piece_at(pieces, index + 1).has("on", "from", "off"):
            return None
        name, end = die
    if not number.has("NUMBER:plain") or number.has("THING"):
        return None
    is_d20, has_bonus = "d20" in name, any(sign in name for sign in "+-")
    whole = joined(pieces[index:end], NUMBER="result")
    whole.number = number.number
    if is_d20:
        whole.mark("TOTAL" if has_bonus else "DIE")
    else:
        whole.mark("DAMAGE")
        whole.keys |= set() if has_bonus else {"FACES"}
    return whole, end


def die_at(pieces: list[Piece], index: int) -> tuple[str, int] | None:
    """The dice that are named here, and the index after them."""
    first, second = piece_at(pieces, index), piece_at(pieces, index + 1)
    if first.has("ROLL"):
        return first.text, index + 1
    if first.text == "d" and second.number in _SIDES and second.start == first.end:
        return f"d{second.number}", index + 2
    if first.has("damage", "healing") and second.has("die", "dice"):
        return "dice", index + 2
    return None


def summed(text: str, pieces: list[Piece], index: int) -> tuple[Piece, int] | None:
    """ "15 +3", "6+9=15". A stated result wins over the arithmetic."""
    first, before = pieces[index], piece_at(pieces, index - 1)
    if first.number is None or not first.has("NUMBER:plain", "DIE", "FACES"):
        return None
    if not (first.has("DIE", "FACES") or before.has(*_BEFORE_A_SUM)) or _is_listed(pieces, index):
        return None
    total, end = first.number, index + 1
    is_natural = before.has("NATURAL") or first.has("DIE")
    start = end = end + piece_at(pieces, end).has("on_the_die", "on_the_dice")
    while term := _term(text, pieces, end, total):
        total, end = total + term[0], term[1]
    if end == start:
        return None
    at = _past(pieces, end, "MAKES")
    result = piece_at(pieces, at)
    is_stated = at > end and result.has("NUMBER:plain") and result.number is not None
    if is_stated and (result.number == total or pieces[end].has("=", "BE", "equal", "make")):
        total, end = result.number or 0, at + 1
    elif not piece_at(pieces, end).has(*_AFTER_A_SUM) or _is_explained(pieces, end):
        return None
    whole = joined(pieces[index:end], NUMBER="plain", SUM="")
    whole.number = total
    if first.has("FACES"):
        whole.mark("NUMBER", "result")
    elif first.number in (1, D20) and is_natural:  # the die decides, whatever is added to it
        whole.number = first.number
        whole.unmark("SUM")
        whole.mark("DIE")
    elif first.number == D20:
        whole.keys.add("SUM:twenty")
    return whole, end


def mark_results(pieces: list[Piece]) -> None:
    """The 23 of "rolled 12, so that's 23" follows from the number before it."""
    for index, piece in enumerate(pieces):
        link = index + 1
        while piece_at(pieces, link).has("COMMA", "on_the_die", "which"):
            link += 1
        at = _past(pieces, link, "MAKES")
        is_drawn = piece_at(pieces, link).words[0].lemma in ("so", "=", "make") or tagged(
            pieces[link:at], "total"
        )
        if piece.has("NUMBER") and is_drawn and piece_at(pieces, at).has("NUMBER"):
            pieces[at].keys.add("RESULT")


def _term(text: str, pieces: list[Piece], index: int, so_far: int) -> tuple[int, int] | None:
    """What is added here, and the index after it."""
    sign, number = piece_at(pieces, index), piece_at(pieces, index + 1)
    if sign.has("SIGNED") and sign.number is not None:
        return sign.number, index + 1
    if sign.has("+", "plus", "minus") and number.has("NUMBER:plain") and number.number is not None:
        return -number.number if sign.has("minus") else number.number, index + 2
    is_hyphened = text[pieces[index - 1].end : sign.start] == "-"
    if is_hyphened and sign.text.isdigit() and sign.number and sign.number < so_far:
        return -sign.number, index + 1
    return None


def _is_listed(pieces: list[Piece], index: int) -> bool:
    """The numbers of "orc 2 +2 to hit" and "orcs 1, 2 + 3" are names."""
    at = index - 1
    while piece_at(pieces, at).has("COMMA", "AND") or (
        piece_at(pieces, at).has("NUMBER") and at < index - 1
    ):
        at -= 1
    name = piece_at(pieces, at)
    is_its_number = any(one.endswith(f" {pieces[index].number}") for one in name.creatures)
    return is_its_number and (at == index - 1 or name.words[-1].form == "s")


def _is_explained(pieces: list[Piece], index: int) -> bool:
    """The "+2 for flanking" of "rolled 14 +2 for flanking" is only a part of the bonus."""
    return piece_at(pieces, index).has("for") and not piece_at(pieces, index + 1).has("NUMBER")


def _past(pieces: list[Piece], index: int, tag: str) -> int:
    while index < len(pieces) and is_said_of_dice(pieces[index], tag):
        index += 1
    return index
