"""Creatures by name, initials and number: "Grask the Bold", "r2", "kobolds 2 to 5"."""

from intents.language.english import stem
from intents.parsing.parts import Piece, Reference, piece_at, tagged
from intents.referring import traits
from intents.referring.phrase import ADJECTIVES, BREAKS, GAME_VERBS, Phrase
from rules.model.base import Names

_UNITS = ("DAMAGE", "TYPE", "HP", "TEMP", "SQUARES", "BAND", "DEFENSE", "times")
_LONGEST_RUN = 400  # "kobolds 1 to 400"


def is_name(phrase: Phrase, piece: Piece) -> bool:
    """A name that is also a known word ("guard", "Mark") must stand where a name would."""
    if not piece.has("NAME"):
        return False
    if piece.has("NAME:akin") and not (
        phrase.modifiers or piece.form == "s" or phrase.peek(1).has("NUMBER")
    ):
        return phrase.peek(-1).has("AT", "POWER", "ATTACK", "CHARGE") and len(piece.tags) == 1
    senses = piece.tags.keys() - {"NAME", "PLACE_WORD", "ROLE", "SOMEONE", "MUNDANE", "PROP"}
    index = phrase.at
    before, after = piece_at(phrase.pieces, index - 1), piece_at(phrase.pieces, index + 1)
    if not senses or (after.has("NAME") and set(after.creatures) & set(piece.creatures)):
        return True
    word = piece.words[0]
    if piece.has("DEFENSE") and piece_at(phrase.pieces, index - 2).has("NUMBER"):
        return False  # "-2 to Will", with a Will at the table
    if after.has("NUMBER:plain") and any(
        phrase.line.roster.numbers[name] == after.number for name in piece.creatures
    ):
        return not _is_a_unit(phrase.pieces, index + 2)
    is_proper = (
        word.written.istitle() and not before.has("END", "STOP", "COLON") and not piece.has("POWER")
    )
    if is_proper and not before.has("I", "LEAD", "MY"):
        return True
    if stem(word.text) not in phrase.line.roster.last_words or before.has("I", "LEAD", "MY", "WE"):
        return False
    if before.has(
        "THE",
        "THAT",
        "ALL",
        "BOTH",
        "OTHER",
        "AT",
        "TO",
        "FROM",
        "BESIDE",
        "HEAL",
        "POWER",
        *ADJECTIVES,
    ):
        return not (before.has("to") and after.has("THE", "NAME", "PRONOUN"))
    if before.has(*BREAKS):
        is_squad = word.form == "s" and after.has(*GAME_VERBS, "BOTH", "ALL")
        return is_squad or after.has("BE", "FORM:s", "COLON")
    return before.has(*GAME_VERBS, "NUMBER") and not after.has("THE", "NAME", "PRONOUN")


def by_name(phrase: Phrase) -> Reference | None:
    if not is_name(phrase, phrase.peek()):
        return None
    run = [phrase.peek()]
    names = run[0].creatures
    phrase.at += 1
    while True:
        # "Grask the Bold"
        skip = 1 if phrase.peek().has("THE", "OF") and len(names) == 1 else 0
        following = phrase.peek(skip)
        shared = tuple(name for name in names if name in following.creatures)
        if not shared:
            break
        run.append(following)
        names = shared
        phrase.at += skip + 1
    words = [word for piece in run for word in piece.words]
    exact = phrase.line.roster.by_title.get(" ".join(stem(word.text) for word in words))
    last = words[-1]
    plural = last.form == "s" and last.text not in phrase.line.roster.words
    if phrase.peek().has("SOMEONE:any", "ROLE:minion") or (
        phrase.peek().has("THING") and phrase.modifiers
    ):
        noun = phrase.peek()
        if not noun.has("NUMBER") or not _have_numbers(phrase, names):
            plural = noun.form == "s"
            names = traits.narrowed(names, traits.noun_test(noun, phrase.line)) or names
            phrase.at += 1
    preferred = tuple(name for name in names if name in exact)
    numbered = by_number(phrase, preferred, quietly=True) or by_number(phrase, names)
    return numbered or Reference(preferred or names, None if plural else 1, named=True)


def by_initials(phrase: Phrase) -> Reference | None:
    """ "R2", but not the "a 2" of "rolled a 2", nor the "d6" of "a d6"."""
    letters, number = phrase.peek(), phrase.peek(1)
    if phrase.modifiers and phrase.modifiers[-1].has("a") and letters.has("NUMBER"):
        phrase.at -= 1
        letters, number = phrase.modifiers.pop(), letters
    names = phrase.line.roster.by_initials.get(letters.words[0].written.casefold())
    if not names or not number.has("NUMBER:plain") or letters.end != number.start:
        return None
    if (
        letters.has("d")
        and phrase.peek(-1).has("A", "AND", "MORE")
        and (not letters.words[0].written.isupper())
    ):
        return None
    if all(phrase.line.roster.numbers[name] != number.number for name in names):
        return None
    phrase.at += 1
    return by_number(phrase, names)


def _have_numbers(phrase: Phrase, names: Names) -> bool:
    return any(phrase.line.roster.numbers[name] is not None for name in names)


def by_number(phrase: Phrase, names: Names, *, quietly: bool = False) -> Reference | None:
    """Numbers are never fuzzy: with no Orc 7, "orc 7" is nobody."""
    numbers = phrase.line.roster.numbers
    start = phrase.at + (1 if phrase.peek().has("NUMBERED") else 0)
    if not _have_numbers(phrase, names) or not _is_tag(phrase, start, first=True):
        return None
    known = {numbers[name] for name in names}
    wanted, end = [phrase.pieces[start].number], start + 1
    while True:
        link = piece_at(phrase.pieces, end)
        step = 2 if link.has("COMMA") and piece_at(phrase.pieces, end + 1).has("AND") else 1
        step = 0 if link.has("NUMBER") else step
        following = piece_at(phrase.pieces, end + step).number
        linked = link.has("AND", "COMMA", "to", "through", "/", "NUMBER")
        if not linked or following not in known or not _is_tag(phrase, end + step, first=False):
            break
        assert following is not None
        assert wanted[-1] is not None
        hyphened = "-" in phrase.line.text[phrase.pieces[end - 1].end : link.start]
        spans = (link.has("to", "through") or hyphened) and following - wanted[-1] < _LONGEST_RUN
        if (
            not step
            and not hyphened
            and len(wanted) == 1
            and _is_singular(phrase.pieces[start - 1])
        ):
            break
        wanted += range(wanted[-1] + 1, following + 1) if spans else [following]
        end += step + 1
    chosen = tuple(name for number in wanted for name in names if numbers[name] == number)
    if not chosen and quietly:
        return None
    phrase.at = end
    if not chosen:
        return Reference(names, named=True, amiss=True)
    return Reference(chosen, None if len(wanted) > 1 else 1, named=True, numbered=True)


def _is_singular(noun: Piece) -> bool:
    """The 14 of "orc 2 14" is a roll. After "orcs", or with no noun, it is another orc."""
    return noun.form != "s" and not noun.has("COMMA")


def _is_a_unit(pieces: list[Piece], index: int) -> bool:
    """The "hp" of "guard 2 hp?" is what is asked, and measures nothing."""
    is_asked = piece_at(pieces, index + 1).has("?") and len(tagged(pieces, "NUMBER")) == 1
    return piece_at(pieces, index).has(*_UNITS) and not is_asked


def _is_tag(phrase: Phrase, index: int, *, first: bool) -> bool:
    """Whether a number tells creatures apart, and is no die, amount or count."""
    piece, after = piece_at(phrase.pieces, index), piece_at(phrase.pieces, index + 1)
    if not piece.has("NUMBER:plain"):
        return False
    beyond = piece_at(phrase.pieces, index + 2)
    if after.has("vs", "versus", "against", "to") and beyond.has("DEFENSE", "hit"):
        return False
    if first and _is_roll_call(phrase.pieces):
        return not after.has(*BREAKS, "NAME") or (
            after.has("COLON", "DASH") and beyond.has("NUMBER")
        )
    if (
        _is_a_unit(phrase.pieces, index + 1) and not after.has("POWER", "ATTACK", "LEAD", "MOVE")
    ) or (not first and after.has("SQUARES")):
        return False
    is_count = after.has("NAME", "MORE", "OF") or (after.has("POWER") and piece.text.isalpha())
    return first or not (is_count or (after.has("AT") and piece.text.isalpha()))


def _is_roll_call(pieces: list[Piece]) -> bool:
    """ "Pip 24, dragon 19, kobolds 14"."""
    if tagged(pieces, "INITIATIVE"):
        return True
    is_list = all(piece.has("NAME", "NUMBER", "COMMA", "AND", "STOP") for piece in pieces)
    return is_list and len(tagged(pieces, "NUMBER")) > 2 and len(tagged(pieces, "NAME")) > 2
