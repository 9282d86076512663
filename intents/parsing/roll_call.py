"""A whole line of names and their initiative counts."""

from intents.parsing.parts import Line, Piece, joined, piece_at, tagged

_LINKS = (
    "INITIATIVE", "ROLLED", "BE", "WAS", "AT", "TO", "MY", "have", "SET", "go", "is_at", "NATURAL",
    "TOTAL", "WITH", "THAT",
)  # fmt: skip
_SHORTEST_LIST = 3  # names, for a line that does not say "initiative"


def take_roll_call(line: Line) -> bool:
    """If it is one, its first clause takes the names, each with one count."""
    pieces = [piece for clause in line.clauses for piece in clause.core]
    is_announced, names = tagged(pieces, "INITIATIVE"), len(tagged(pieces, "NAMED"))
    if not is_announced and (names < _SHORTEST_LIST or tagged(pieces, "SIGNED", "AT")):
        return False
    if is_announced and names > 1:  # remarks between the counts are passed over
        talk = (c for c in line.clauses if not tagged(c.core, "CREATURE", "NUMBER", "INITIATIVE"))
        remarks = [p for c in talk if not tagged(c.core, "POWER", "DEED", "ATTACK") for p in c.core]
        pieces = [piece for piece in pieces if piece not in remarks]
    if not all(piece.has("CREATURE", "NUMBER", *_LINKS) for piece in pieces):
        return False
    told = _counts(pieces, line) if is_announced else tagged(pieces, "CREATURE", "NUMBER")
    if not told or len(tagged(told, "CREATURE")) != len(tagged(told, "NUMBER")):
        return False
    first = next(clause for clause in line.clauses if clause.core)
    first.intent, first.mood, first.details = "initiative", "declared", told
    first.flags.add("states")
    line.clauses[:] = [first]
    return True


def _counts(pieces: list[Piece], line: Line) -> list[Piece]:
    """ "Nat 1, so 5" is a 5. A die that is given alone gets its creature's bonus."""
    told: list[Piece] = []
    for index, piece in enumerate(pieces):
        last = piece_at(told, len(told) - 1)
        if piece.has("RESULT") and last.has("NUMBER"):
            told[-1] = piece
        elif piece.has("NUMBER") and last.has("NAMED") and _is_the_die(pieces, index):
            count = joined([piece], NUMBER="plain")
            sheet = line.roster.sheets[last.references[0].names[0]]
            count.number = (piece.number or 0) + sheet.initiative
            told.append(count)
        elif piece.has("CREATURE", "NUMBER"):
            told.append(piece)
    return told


def _is_the_die(pieces: list[Piece], index: int) -> bool:
    before, after = piece_at(pieces, index - 1), piece_at(pieces, index + 1)
    is_marked = before.has("nat", "natural") or after.has("on_the_die") or pieces[index].has("DIE")
    return is_marked and not pieces[index].has("SUM")
